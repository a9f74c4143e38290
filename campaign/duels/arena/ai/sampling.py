"""Worlds that a seat cannot tell from the true one.

Nobody is told what the opponent brought. Its unseen cards are guessed from the ready deck that best fits the
cards it has shown. Only the shared stacks of the variant are an open list.
"""

from __future__ import annotations

from campaign.core.rng import Rng
from campaign.duels.arena.rules.cards import CompiledCard, CompiledCards, Loadout, in_order
from campaign.duels.arena.rules.knowledge import shown_by, split_at_tucked
from campaign.duels.arena.state import TRODDEN, ArenaState, Pile, Side, Spot


def deal_secrets_again(world: ArenaState, seat: int, rng: Rng) -> None:
    """Replace, in a copy of the true position, all that `seat` cannot know."""
    world.rng = rng.split()
    own, other = world.sides[seat], world.sides[1 - seat]
    seen = shown_by(world, 1 - seat, seat)
    deck = _likeliest_deck(world.compiled, seen, rng)
    everything = world.compiled.everything

    unseen_cubes = _guess(
        deck.creatures, everything.creatures, seen, len(other.reserve) - len(other.shown), rng
    )
    other.reserve = tuple(in_order((*other.shown, *unseen_cubes)))
    if other.chosen is not None:
        other.chosen = rng.choice(other.reserve)

    hidden = [place for place, spot in enumerate(world.spots) if not spot.is_known_to(seat)]
    below, tucked, above = split_at_tucked(world, seat)
    if world.shared:
        laid = [world.spots[place].field for place in hidden]
        fields = _shuffled((*below, *above, *other.field_hand, *laid), rng)
        actions = _shuffled(other.hand + other.stacks.actions, rng)
    else:
        own.stacks.fields = tucked + tuple(_shuffled(above, rng))
        own.stacks.actions = tuple(_shuffled(own.stacks.actions, rng))
        below = tucked = ()
        count = len(hidden) + len(other.field_hand) + len(other.stacks.fields)
        fields = _guess(deck.fields, everything.fields, seen, count, rng)
        recycled = other.stacks.recycled
        count = len(other.hand) + len(other.stacks.actions) - len(recycled)
        # The stack is dealt from the end: since a refill it holds nothing but recycled cards.
        actions = _guess(deck.actions, everything.actions, seen, count, rng) + _shuffled(recycled, rng)
    _lay_again(world, hidden, fields)
    _deal_again(other, fields, actions, len(below), tucked)


def _likeliest_deck(compiled: CompiledCards, seen: list[CompiledCard], rng: Rng) -> Loadout:
    if not compiled.ready_decks:
        return compiled.everything
    fits = [len(deck.members.intersection(seen)) for deck in compiled.ready_decks]
    best = max(fits)
    return rng.choice([deck for place, deck in enumerate(compiled.ready_decks) if fits[place] == best])


def _guess(
    likely: list[CompiledCard], possible: list[CompiledCard], seen: list[CompiledCard], count: int, rng: Rng
) -> list[CompiledCard]:
    guessed = likely.copy()
    for card in seen:
        if guessed and card.kind == guessed[0].kind and card in guessed:
            guessed.remove(card)
    while len(guessed) < count:
        guessed.append(rng.choice(possible))
    rng.shuffle(guessed)
    return guessed[:count]


def _shuffled(cards: Pile, rng: Rng) -> list[CompiledCard]:
    shuffled = in_order(cards)
    rng.shuffle(shuffled)
    return shuffled


def _lay_again(world: ArenaState, hidden: list[int], fields: list[CompiledCard]) -> None:
    """Take a card from `fields` for each hidden spot, first for those that are known to be no trap."""
    trodden = [place for place in hidden if world.spots[place].known & TRODDEN]
    for place in trodden + [place for place in hidden if place not in trodden]:
        field = fields[-1]
        if field.is_trap and place in trodden:
            safe = [card for card in fields if not card.is_trap]
            if not safe:
                safe = [card for card in world.compiled.everything.fields if not card.is_trap]
                fields[-1] = safe[-1]
            field = safe[-1]
        fields.remove(field)
        spot = world.spots[place]
        world.spots[place] = Spot(spot.number, field, spot.owner, spot.known, spot.cubes)


def _deal_again(
    side: Side, fields: list[CompiledCard], actions: list[CompiledCard], below: int, tucked: Pile
) -> None:
    held = len(side.field_hand)
    side.field_hand = tuple(fields[:held])
    side.stacks.fields = (*fields[held : held + below], *tucked, *fields[held + below :])
    held = len(side.hand)
    side.hand = tuple(actions[:held])
    side.stacks.actions = tuple(actions[held:])
