"""Cards on their way between the deck, the hands and the discards."""

from campaign.core.rng import Rng
from campaign.duels.card_battle.present import log
from campaign.duels.card_battle.spec.vocabulary import HAND_SIZE
from campaign.duels.card_battle.state import NO_CARD, BattleState, Side


def deal(deck: list[int], hands: int, first_action: int, rng: Rng) -> list[list[int]]:
    """C3: hands with two creatures or more. Each leaves two for every hand to come, so dealing ends.

    `deck` comes sorted, and is left shuffled.
    """
    creatures = _place_of(deck, first_action)
    rng.shuffle(deck)
    dealt: list[list[int]] = []
    while len(dealt) < hands:
        hand = sorted(deck[-HAND_SIZE:])
        del deck[-HAND_SIZE:]
        held = _place_of(hand, first_action)
        if 2 <= held <= creatures - 2 * (hands - len(dealt) - 1):
            creatures -= held
            dealt.append(hand)
        else:
            _shuffle_in(deck, hand, rng)
    return dealt


def _place_of(cards: list[int], card: int) -> int:
    """Where a card is or belongs among sorted cards. Compiled, this is faster than `bisect`."""
    place = 0
    for held in cards:
        if held >= card:
            break
        place += 1
    return place


def _shuffle_in(deck: list[int], cards: list[int], rng: Rng) -> None:
    """The deck is in random order already, so random places for these cards are as good as a shuffle."""
    for card in cards:
        deck.insert(rng.below(len(deck) + 1), card)


def draw(game: BattleState, seat: int) -> None:
    """C20: an empty deck is refilled from the discards; with none, nothing is drawn."""
    if not game.deck:
        if not game.discards:
            return
        _refill(game)
    card = game.deck.pop()
    _take(game, game.seats[seat], card)
    game.disclosures += 1
    if game.log is not None:
        log.drew(game, seat, card)


def _take(game: BattleState, seat: Side, card: int) -> None:
    seat.hand.insert(_place_of(seat.hand, card), card)
    seat.alert |= game.compiled.cards[card].answers


def _refill(game: BattleState) -> None:
    game.deck, game.discards = game.discards, []
    game.rng.shuffle(game.deck)
    if game.log is not None:
        log.tell(game, "deck-refilled", "The discards are shuffled into a new deck.")


def turn_up(game: BattleState, seat: int, kind: int) -> int:
    """C9: turn up cards until one is of `kind`, and shuffle the others back. NO_CARD if none is left."""
    cards = game.compiled.cards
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
    _shuffle_in(game.deck, passed, game.rng)
    game.disclosures += 1
    if game.log is not None:
        log.turned_up(game, seat, passed, found)
    return found


def latest_discard(game: BattleState, kind: int) -> int:
    """The place of the topmost card of `kind` among the discards, or NO_CARD."""
    cards = game.compiled.cards
    for place in range(len(game.discards) - 1, -1, -1):
        if cards[game.discards[place]].kind == kind:
            return place
    return NO_CARD


def give_up(game: BattleState, seat: int, card: int) -> None:
    """Take a card out of a hand, for all to see."""
    side = game.seats[seat]
    side.hand.pop(_place_of(side.hand, card))
    if side.shown and card in side.shown:
        side.shown.remove(card)
    if card >= game.compiled.first_reaction:
        side.update_alert(game.compiled)
    game.shown_by |= 1 << seat


def take_openly(game: BattleState, seat: Side, card: int) -> None:
    _take(game, seat, card)
    seat.shown.insert(_place_of(seat.shown, card), card)


def fetch(game: BattleState, seat: int, card: int) -> None:
    if card != NO_CARD:
        take_openly(game, game.seats[seat], card)
        if game.log is not None:
            log.fetched(game, seat, card)


def lose_at_random(game: BattleState, seat: int, count: int, thief: int | None) -> None:
    """The cards go to the thief's hand, or without a thief to the discards."""
    loser = game.seats[seat]
    for _ in range(min(count, len(loser.hand))):
        card = loser.hand[game.rng.below(len(loser.hand))]
        game.disclosures += 1
        give_up(game, seat, card)
        if thief is None:
            game.discards.append(card)
        else:
            take_openly(game, game.seats[thief], card)
        if game.log is not None:
            log.card_lost(game, seat, card, thief)
