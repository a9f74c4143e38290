"""All that a seat may see. Cards are named by id, and `cards` holds the face of each that is named."""

from __future__ import annotations

from collections.abc import Iterable

from campaign.duels.arena.present.view_types import (
    ArenaView,
    CardView,
    CombatView,
    FieldView,
    HarmView,
    SeatView,
    StrengthView,
    TermView,
    UnseenFieldView,
)
from campaign.duels.arena.rules.actions import BOOST_FROM, FIELD_PHASE, STEPS
from campaign.duels.arena.rules.cards import CompiledCard, in_order
from campaign.duels.arena.rules.knowledge import unseen_fields
from campaign.duels.arena.rules.strength import StrengthSum, Term, arena_tally
from campaign.duels.arena.spec import vocabulary as words
from campaign.duels.arena.state import FLIPPED, NOBODY, TALLY_OF, TRODDEN, ArenaState, Cube, Spot, count_of


class _Faces:
    """Collects the face of each card that a view names."""

    def __init__(self) -> None:
        self.by_id: dict[str, CardView] = {}

    def show(self, card: CompiledCard) -> str:
        if card.id not in self.by_id:
            self.by_id[card.id] = _card_data(card)
        return card.id

    def show_all(self, cards: Iterable[CompiledCard]) -> list[str]:
        return [self.show(card) for card in cards]


def _card_data(card: CompiledCard) -> CardView:
    face = card.face
    data = CardView(name=face.name, kind=face.kind, stats=face.stats, text=face.text, flavour=face.flavour)
    if card.kind == words.CREATURE:
        data["strength"], data["affinity"] = card.strength, words.AFFINITIES[card.affinity]
    elif card.kind == words.ACTION:
        data["from_turn"] = card.first_turn
    return data


def field_key(spot: Spot) -> str:
    return f"field:{spot.number}"


def cube_key(spot: Spot, slot: int) -> str:
    return f"cube:{spot.number}:{slot}"


def view_of(game: ArenaState, viewer: int) -> ArenaView:
    faces = _Faces()
    return {
        "variant": "shared-deck" if game.shared else "short" if game.compiled.is_short else "standard",
        "viewer": viewer if viewer >= 0 else None,
        "turn": game.turn,
        "turn_limit": game.compiled.turn_limit,
        "active": game.active if game.turn else None,
        "step": STEPS[game.step],
        "invited": list(game.invited),
        "actions_played": game.plays,
        "second_cube": game.second_cube,
        "tiers": [
            {"tier": tier, "from_turn": turn, "open": max(game.turn, 1) >= turn}
            for tier, turn in words.FIRST_TURN_OF_TIER.items()
        ],
        "seats": [_seat_data(game, seat, viewer, faces) for seat in (0, 1)],
        "fields": [_spot_data(game, spot, viewer, faces) for spot in game.spots],
        "combat": _combat_data(game),
        "unseen_fields": _unseen_data(game, viewer),
        "shared_cards": faces.show_all(in_order(dealt_cards(game))) if game.shared else None,
        "cards": faces.by_id,
    }


def dealt_cards(game: ArenaState) -> list[CompiledCard]:
    """Every field and action of the duel, wherever it lies."""
    cards = [spot.field for spot in (*game.spots, *game.sides[0].captured, *game.sides[1].captured)]
    for side in game.sides:
        cards += side.hand + side.field_hand + side.scrapped
    for side in game.sides[: 1 if game.shared else 2]:
        cards += side.stacks.fields + side.stacks.actions + side.stacks.discards
    return [card for card in cards if card is not game.compiled.blank]


def _seat_data(game: ArenaState, seat: int, viewer: int, faces: _Faces) -> SeatView:
    side = game.sides[seat]
    is_own = seat == viewer
    tally = arena_tally(game)
    standing = {name: count_of(tally, seat, affinity) for affinity, name in enumerate(words.AFFINITIES)}
    has_drawn = is_own and game.step == FIELD_PHASE and game.active == seat and game.drew_field
    return {
        "name": game.names[seat],
        "life": side.life,
        "full_life": game.compiled.full_life,
        "captured": faces.show_all(spot.field for spot in side.captured),
        "toll": side.toll(),
        "standing": standing,
        "boosts": [name for name, count in standing.items() if count >= BOOST_FROM],
        "reserve_count": len(side.reserve),
        "reserve": faces.show_all(side.reserve) if is_own else None,
        "known_reserve": faces.show_all(side.shown),
        "opening_cube": faces.show(side.chosen) if is_own and side.chosen else None,
        "destroyed": faces.show_all(side.fallen),
        "hand_count": len(side.hand),
        "hand": faces.show_all(side.hand) if is_own else None,
        "field_hand_count": len(side.field_hand),
        "field_hand": faces.show_all(side.field_hand) if is_own else None,
        "drawn_field": faces.show(side.field_hand[-1]) if has_drawn else None,
        "field_stack": len(side.stacks.fields),
        "action_stack": len(side.stacks.actions),
        "discards": faces.show_all(side.stacks.discards + side.scrapped),
    }


def _spot_data(game: ArenaState, spot: Spot, viewer: int, faces: _Faces) -> FieldView:
    strength_sum = StrengthSum(game, spot)
    defence = _defence(game, spot)
    flipped = _defence(game, spot.learning(FLIPPED)) if spot.is_known_to(viewer) else None
    differs = defence and flipped and flipped["total"] != defence["total"]
    return {
        "key": field_key(spot),
        "number": spot.number,
        "owner": spot.owner,
        "flipped": spot.known & FLIPPED != 0,
        "card": faces.show(spot.field) if spot.is_known_to(viewer) else None,
        "strength": [strength_sum.total(seat) if spot.has(seat) else None for seat in (0, 1)],
        "cubes": [
            {
                "key": cube_key(spot, slot),
                "seat": cube.seat,
                "card": faces.show(cube.card),
                "affinity": words.AFFINITIES[cube.affinity],
                "actions": faces.show_all(cube.marks),
            }
            for slot, cube in enumerate(spot.cubes)
        ],
        "defence": defence,
        "defence_if_flipped": flipped["total"] if flipped and differs else None,
        "may_be_trap": not spot.is_known_to(viewer) and not spot.known & TRODDEN,
    }


def _defence(game: ArenaState, spot: Spot) -> StrengthView | None:
    """Measured against a twin of the first cube without its power, so that only being attacked counts."""
    if not spot.cubes or spot.has_both():
        return None
    first = spot.cubes[0]
    twin = Cube(first.card, 1 - first.seat)
    twin.traits = twin.given_traits = words.SILENCE
    twin.affinity, twin.tally = first.affinity, TALLY_OF[twin.seat][first.affinity]
    trial = game.copy()
    trial.active, trial.plays = twin.seat, 0
    return strength_data(trial, spot.holding((*spot.cubes, twin)))[first.seat]


def _unseen_data(game: ArenaState, viewer: int) -> list[UnseenFieldView]:
    if viewer < 0 or all(spot.is_known_to(viewer) for spot in game.spots):
        return []
    return [
        {"name": field.name, "text": field.face.text, "trap": field.is_trap, "likely": likely}
        for field, likely in unseen_fields(game, viewer).items()
    ]


def harm_data(game: ArenaState) -> list[HarmView]:
    """A16 and A17, by seat."""
    strength_sum = StrengthSum(game, game.spots[game.contested])
    tolls = [0 if strength_sum.rules & words.NO_TOLLS else side.toll() for side in reversed(game.sides)]
    return [
        {"total": toll + max(0, -strength_sum.lead(seat)) // 2, "toll": toll}
        for seat, toll in enumerate(tolls)
    ]


def _combat_data(game: ArenaState) -> CombatView | None:
    if game.contested == NOBODY:
        return None
    spot = game.spots[game.contested]
    return {
        "field": spot.number,
        "attacker": game.active,
        "weaker": None if game.weaker == NOBODY else game.weaker,
        "lower_wins": StrengthSum(game, spot).rules & words.REVERSED_VICTORY != 0,
        "strength": strength_data(game, spot),
        "harm": harm_data(game),
    }


def strength_data(game: ArenaState, spot: Spot, more: tuple[Term, ...] = ()) -> list[StrengthView]:
    """Each side's strength, term by term."""
    terms: list[Term] = []
    StrengthSum(game, spot, terms)
    sides: list[StrengthView] = []
    for seat in (0, 1):
        own = [(source, amount) for whose, source, amount in (*terms, *more) if whose == seat]
        listed = [TermView(source=source, amount=amount) for source, amount in own]
        sides.append({"total": max(0, sum(amount for _, amount in own)), "terms": listed})
    return sides


def reversal_text(rules: int) -> str:
    """What follows two totals, where the rules on their field make the lower one win."""
    return "; the lower wins" if rules & words.REVERSED_VICTORY else ""
