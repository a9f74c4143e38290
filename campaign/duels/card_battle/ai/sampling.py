"""Dealing again all that a seat cannot know."""

from campaign.core.rng import Rng
from campaign.duels.card_battle.rules.piles import deal
from campaign.duels.card_battle.state import MUSTER, OPENING, BattleState, Side


def redeal(world: BattleState, viewer: int, rng: Rng) -> None:
    """Shuffle the deck with the unseen part of the enemies' hands. Shown cards stay where they are."""
    unknown = world.seating.foes[viewer] if 0 <= viewer < len(world.seats) else range(len(world.seats))
    others = [seat for number, seat in enumerate(world.seats) if number in unknown and seat.hand]
    unseen = world.deck
    for seat in others:
        unseen += hidden_cards(seat)
    unseen.sort()
    world.rng = rng.split()
    if world.phase == OPENING:
        _redeal_opening(world, others, rng)
        return
    rng.shuffle(unseen)
    if world.phase == MUSTER and world.active in unknown:
        _keep_a_creature_for(world.seats[world.active], world, others)
    for seat in others:
        cut = len(unseen) - len(seat.hand) + len(seat.shown)
        seat.hold(seat.shown + unseen[cut:], world.compiled)
        del unseen[cut:]


def _keep_a_creature_for(seat: Side, world: BattleState, others: list[Side]) -> None:
    """A seat that is choosing its new guard is known to hold one: deal to it first, with one on top."""
    unseen, first_action = world.deck, world.compiled.first_action
    if not seat.shown or seat.shown[0] >= first_action:
        others.remove(seat)
        others.insert(0, seat)
        creature = next(place for place, card in enumerate(unseen) if card < first_action)
        unseen.append(unseen.pop(creature))


def hidden_cards(seat: Side) -> list[int]:
    cards = seat.hand.copy()
    for card in seat.shown:
        cards.remove(card)
    return cards


def _redeal_opening(world: BattleState, others: list[Side], rng: Rng) -> None:
    """Before the first turn every hand is known to hold two creatures, and the picks are still secret."""
    first_action = world.compiled.first_action
    for seat, hand in zip(others, deal(world.deck, len(others), first_action, rng), strict=True):
        seat.hold(seat.shown + hand, world.compiled)
        if seat.opening:
            creatures = [card for card in seat.hand if card < first_action]
            rng.shuffle(creatures)
            seat.opening = (creatures[0], creatures[1])
