"""What lies on the table, and the small moves that all rules are made of."""

from __future__ import annotations

from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Final

from campaign.core.events import Event
from campaign.core.game import Game
from campaign.core.rng import Rng
from campaign.duels.monster_box.compile import CompiledCards, CompiledMonster
from campaign.duels.monster_box.rules.actions import FIELD_SIZE, SLOTS
from campaign.duels.monster_box.rules.conditions import CONDITIONS, Conditions

NONE: Final = -1

OPENING: Final = 0
MAIN: Final = 1
BRACING: Final = 2
SCANNING: Final = 3
PHASES: Final = ("opening", "main", "bracing", "scanning")


@dataclass(slots=True, eq=False)
class Side(Conditions):
    """One seat's pieces. Monsters are listed by slot, and `field` counts cards by kind."""

    name: str
    team: list[CompiledMonster]
    health: list[int]
    field: list[int]
    # One bit for each slot whose monster the other seat has seen.
    face_up: int = 0
    # The slot of the monster in the box.
    active: int = NONE
    must_scan: bool = False
    comeback: int = NONE
    comeback_played: bool = False
    # The points that the seat's next turn gains or loses.
    extra_points: int = 0
    # What the other seat's head start takes from the first monster, once that is scanned.
    opening_wound: int = 0

    def copy(self) -> Side:
        twin = Side(self.name, self.team, self.health.copy(), self.field.copy(), *_plain_values(self))
        for name in CONDITIONS:
            setattr(twin, name, getattr(self, name))
        return twin

    def monster(self) -> CompiledMonster:
        return self.team[self.active]

    def is_face_up(self, slot: int) -> bool:
        return self.face_up >> slot & 1 == 1

    def standing(self) -> int:
        return 3 - self.health.count(0)

    def waiting(self) -> list[int]:
        """The slots of the monsters that could be scanned."""
        return [slot for slot in SLOTS if slot != self.active and self.health[slot] > 0]

    def attack_cards(self) -> int:
        return self.field[0] + self.field[1] + self.field[2]

    def room(self) -> int:
        return FIELD_SIZE - sum(self.field)

    def lost_health(self) -> int:
        return self.team[self.active].health - self.health[self.active]

    def lost_in(self, slot: int) -> int:
        return self.team[slot].health - self.health[slot]

    def holds_comeback(self) -> bool:
        return self.comeback != NONE and not self.comeback_played

    def heal(self, slot: int, amount: int) -> int:
        """Returns the health gained."""
        gained = min(amount, self.lost_in(slot))
        self.health[slot] += gained
        return gained


# All that follows `field`: numbers and flags, which a copy can share.
_plain_values: Final = attrgetter(*[each.name for each in fields(Side)[len(CONDITIONS) + 4 :]])


class BoxState(Game):
    """The state of a duel.

    Every card outside the deck lies face up, so the deck's order is its only secret. It is therefore kept as
    a count by kind, and a draw picks from it at random: the same as taking the top of a shuffled pile.
    """

    __slots__ = (
        "compiled",
        "current",
        "deck",
        "declared",
        "discards",
        "first",
        "phase",
        "points",
        "retreated",
        "rng",
        "sides",
        "variant",
    )

    def __init__(
        self,
        compiled: CompiledCards,
        sides: list[Side],
        deck: list[int],
        discards: list[int],
        rng: Rng,
        log: list[Event] | None,
    ) -> None:
        super().__init__(log)
        self.compiled = compiled
        self.sides = sides
        self.deck = deck
        self.discards = discards
        self.rng = rng
        self.variant = "standard"
        self.first = 0
        # The seat whose turn it is. The other one decides while it braces or scans.
        self.current = 0
        self.phase = OPENING
        self.points = 0
        self.retreated = False
        # The spend of an attack that has not landed yet. Its cards are still on the field.
        self.declared = 0

    @property
    def named(self) -> bool:
        return self.variant == "named"

    def is_at_last_monster(self, side: Side) -> bool:
        """Whether the seat's next knockout loses the duel."""
        return self.variant == "short" or side.standing() == 1

    def draw_card(self, side: Side) -> int:
        """Returns the kind drawn."""
        deck = self.deck
        place = self.rng.below(sum(deck))
        kind = 0
        while place >= deck[kind]:
            place -= deck[kind]
            kind += 1
        self.disclosures += 1
        self.take_from_deck(side, kind, 1)
        return kind

    def take_from_deck(self, side: Side, kind: int, count: int) -> None:
        self.deck[kind] -= count
        side.field[kind] += count
        if self.deck[kind] == 0 and sum(self.deck) == 0:
            # B4. Two fields cannot hold the whole deck, so there are always discards by now.
            self.deck, self.discards = self.discards, self.deck
            if self.log is not None:
                self.log.append(Event("deck-shuffled", "The discards are shuffled into a new deck."))

    def discard(self, side: Side, kind: int, count: int) -> None:
        side.field[kind] -= count
        self.discards[kind] += count

    def discard_spend(self, side: Side, spend: int) -> None:
        self.discard(side, 0, spend // 100)
        self.discard(side, 1, spend // 10 % 10)
        self.discard(side, 2, spend % 10)

    def turn_face_up(self, side: Side, slot: int) -> None:
        if not side.is_face_up(slot):
            side.face_up |= 1 << slot
            self.disclosures += 1

    def wear_down(self, side: Side, slot: int, amount: int) -> int:
        """Damage from an effect. Unlike an attack, it cannot knock a monster out. Returns the health lost."""
        lost = max(0, min(amount, side.health[slot] - self.compiled.last_health))
        side.health[slot] -= lost
        return lost
