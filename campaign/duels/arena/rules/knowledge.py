"""What a seat has seen of the opponent's deck, and what it can work out from that (A1, A3)."""

from __future__ import annotations

from campaign.duels.arena.rules.cards import CompiledCard, in_order
from campaign.duels.arena.state import ArenaState, Pile


def shown_by(game: ArenaState, owner: int, watcher: int) -> list[CompiledCard]:
    side = game.sides[owner]
    seen = [*side.shown, *side.fallen]
    for spot in game.spots:
        seen += [cube.card for cube in spot.cubes if cube.seat == owner]
    if not game.shared:
        seen += side.stacks.discards + side.stacks.recycled + side.scrapped
        for spot in (*game.spots, *game.sides[0].captured, *game.sides[1].captured):
            if spot.owner == owner and spot.is_known_to(watcher):
                seen.append(spot.field)
    return seen


def split_at_tucked(game: ArenaState, seat: int) -> tuple[Pile, Pile, Pile]:
    """The seat's field stack: below, at and above the cards that it put under it (A5)."""
    side = game.sides[seat]
    start = game.sides[1].tucked if game.shared and seat == 0 else 0
    stack = side.stacks.fields
    return stack[:start], stack[start : start + side.tucked], stack[start + side.tucked :]


def unseen_fields(game: ArenaState, watcher: int) -> dict[CompiledCard, bool]:
    """What a field that the opponent laid could be, and for each whether it is likely.

    With shared stacks the list is exact. Otherwise any field of the set is possible, and the likely ones
    are those still unseen of the ready decks that hold every card that the opponent has shown.
    """
    if game.shared:
        below, _, above = split_at_tucked(game, watcher)
        laid = [spot.field for spot in game.spots if not spot.is_known_to(watcher)]
        return dict.fromkeys(in_order((*below, *above, *game.sides[1 - watcher].field_hand, *laid)), True)
    seen = shown_by(game, 1 - watcher, watcher)
    likely = {
        field
        for deck in game.compiled.ready_decks
        if deck.members.issuperset(card for card in seen if card is not game.compiled.blank)
        for field in deck.fields
        if deck.fields.count(field) > seen.count(field)
    }
    return {field: field in likely for field in game.compiled.everything.fields}
