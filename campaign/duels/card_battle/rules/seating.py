"""Who sits where. Nothing here changes during a game, so all copies share it."""

from functools import cache
from typing import Final

from campaign.core.duel import Entrant
from campaign.duels.card_battle.rules.actions import NOWHERE
from campaign.duels.card_battle.rules.cards import CompiledCards
from campaign.duels.card_battle.spec.vocabulary import (
    ALLIED,
    AT_ME,
    ENEMIES,
    ENEMY_GUARDS,
    ENEMY_REAR,
    EVERYONE,
    FALLING,
    HOSTILE,
    MINE,
    MOMENTS,
    OWN,
    OWN_GUARD,
    OWN_REAR,
    ROLLED,
    SHORT_VICTORIES,
    VICTORIES,
)


class _Geometry:
    """What follows from the teams alone."""

    def __init__(self, teams: tuple[int, ...]) -> None:
        count = len(teams)
        self.orders: list[tuple[int, ...]] = []
        self.foes: list[tuple[int, ...]] = []
        self.relations: list[list[int]] = []
        self.scopes: list[list[tuple[int, ...]]] = []
        for seat in range(count):
            order = tuple((seat + ahead) % count for ahead in range(count))
            foes = tuple(other for other in order if teams[other] != teams[seat])
            self.orders.append(order)
            self.foes.append(foes)
            self.relations.append([_relation(seat, other, foes) for other in range(count)])
            self.scopes.append(_scopes(seat, foes, order))
        self.cues = _cues(self.relations)


_geometry_of: Final = cache(_Geometry)


class Seating:
    """`teams` names each seat's team by its first seat. `scopes` gives, by seat, the spots of each scope.

    `feints` has, for a seat that is always asked, the `answers` bits of every reaction that it might hold.
    """

    __slots__ = (
        "compiled",
        "cues",
        "entrants",
        "feints",
        "first",
        "foes",
        "head_starts",
        "names",
        "orders",
        "relations",
        "scopes",
        "teams",
        "variant",
        "victories",
    )  # fmt: skip

    def __init__(
        self,
        compiled: CompiledCards,
        entrants: tuple[Entrant, ...],
        variant: str,
        first: int,
        head_starts: tuple[int, ...] = (),
    ) -> None:
        self.compiled = compiled
        self.entrants = entrants
        self.variant = variant
        self.first = first
        self.victories: int = SHORT_VICTORIES if variant == "short" else VICTORIES
        self.head_starts: tuple[int, ...] = head_starts or (0,) * len(entrants)
        self.names: list[str] = [entrant.name for entrant in entrants]
        count = len(entrants)
        given = [entrant.team for entrant in entrants]
        self.teams: list[int] = [
            seat if given[seat] is None else given.index(given[seat]) for seat in range(count)
        ]
        geometry = _geometry_of(tuple(self.teams))
        self.orders = geometry.orders
        self.foes = geometry.foes
        self.relations = geometry.relations
        self.scopes = geometry.scopes
        self.cues = geometry.cues
        self.feints: list[int] = [0] * count
        for seat, entrant in enumerate(entrants):
            if entrant.always_asked:
                for card in (*compiled.deck(variant), *self.signatures(seat)):
                    self.feints[seat] |= compiled.cards[card].answers

    def allies(self, seat: int) -> list[int]:
        """The other seats of a seat's team. Allies see each other's hands."""
        return [other for other, team in enumerate(self.teams) if team == self.teams[seat] and other != seat]

    def signatures(self, seat: int) -> list[int]:
        """The cards that a seat brings. Only the standard game has their reactions."""
        cards = sorted(self.compiled.by_id[card_id].number for card_id in self.entrants[seat].loadout)
        return [card for card in cards if self.variant == "standard" or card < self.compiled.first_reaction]


def _relation(seat: int, other: int, foes: tuple[int, ...]) -> int:
    if other == seat:
        return MINE
    return HOSTILE if other in foes else ALLIED


def _cues(relations: list[list[int]]) -> list[list[list[list[int]]]]:
    """By moment, acting seat, seat aimed at and answering seat: the bit that `answers` must have."""
    seats = range(len(relations))

    def cue(moment: int, actor: int, aimed_at: int, seat: int) -> int:
        if moment <= ROLLED and aimed_at == seat:
            return AT_ME << 4 * moment
        is_fall = moment == FALLING and aimed_at in seats
        return relations[seat][aimed_at if is_fall else actor] << 4 * moment

    aims = range(NOWHERE // 3 + 1)
    return [
        [[[cue(moment, actor, aimed_at, seat) for seat in seats] for aimed_at in aims] for actor in seats]
        for moment in range(len(MOMENTS))
    ]


def _spots(seats: tuple[int, ...], places: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(3 * seat + place for seat in seats for place in places)


def _scopes(seat: int, foes: tuple[int, ...], everyone: tuple[int, ...]) -> list[tuple[int, ...]]:
    scopes = {
        OWN: _spots((seat,), (0, 1, 2)),
        OWN_GUARD: _spots((seat,), (0,)),
        OWN_REAR: _spots((seat,), (1, 2)),
        ENEMIES: _spots(foes, (0, 1, 2)),
        ENEMY_GUARDS: _spots(foes, (0,)),
        ENEMY_REAR: _spots(foes, (1, 2)),
        EVERYONE: _spots(everyone, (0, 1, 2)),
    }
    return [scopes[scope] for scope in range(len(scopes))]
