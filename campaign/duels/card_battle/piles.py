"""Cards on their way between the deck, the hands and the discards."""

from __future__ import annotations

from bisect import insort

from campaign.core.rng import Rng
from campaign.duels.card_battle import narration
from campaign.duels.card_battle.state import NO_CARD, Position, Seat
from campaign.duels.card_battle.vocabulary import HAND_SIZE


def deal(deck: list[int], first_action: int, hands_to_come: int, rng: Rng) -> list[int]:
    """C3: take a hand with two creatures or more. It leaves two for every hand to come, so dealing ends."""
    spare = sum(card < first_action for card in deck) - 2 * hands_to_come
    while True:
        rng.shuffle(deck)
        hand = deck[-HAND_SIZE:]
        if 2 <= sum(card < first_action for card in hand) <= spare:
            del deck[-HAND_SIZE:]
            return hand


def draw(game: Position, seat: int) -> None:
    """C20: an empty deck is refilled from the discards; with none, nothing is drawn."""
    if not game.deck:
        if not game.discards:
            return
        _refill(game)
    card = game.deck.pop()
    holder = game.seats[seat]
    insort(holder.hand, card)
    holder.alert |= game.library.cards[card].answers
    game.disclosures += 1
    if game.log is not None:
        narration.drew(game, seat, card)


def _refill(game: Position) -> None:
    game.deck, game.discards = game.discards, []
    game.rng.shuffle(game.deck)
    if game.log is not None:
        narration.tell(game, "deck-refilled", "The discards are shuffled into a new deck.")


def turn_up(game: Position, seat: int, kind: int) -> int:
    """C9: turn up cards until one is of `kind`, and shuffle the others back. NO_CARD if none is left."""
    cards = game.library.cards
    passed: list[int] = []
    found = NO_CARD
    while found == NO_CARD and (game.deck or game.discards):
        if not game.deck:
            _refill(game)
        card = game.deck.pop()
        if cards[card].kind == kind:
            found = card
        else:
            passed.append(card)
    if passed:
        game.deck += passed
        game.rng.shuffle(game.deck)
    game.disclosures += 1
    if game.log is not None:
        narration.turned_up(game, seat, passed, found)
    return found


def latest_discard(game: Position, kind: int) -> int:
    """The place of the topmost card of `kind` among the discards, or NO_CARD."""
    cards = game.library.cards
    for place in range(len(game.discards) - 1, -1, -1):
        if cards[game.discards[place]].kind == kind:
            return place
    return NO_CARD


def give_up(game: Position, seat: Seat, card: int) -> None:
    """Take a card out of a hand, for all to see."""
    seat.hand.remove(card)
    if card in seat.shown:
        seat.shown.remove(card)
    if card >= game.library.first_reaction:
        seat.hold(seat.hand, game.library)
    game.disclosures += 1


def take_openly(game: Position, seat: Seat, card: int) -> None:
    seat.hold([*seat.hand, card], game.library)
    insort(seat.shown, card)
