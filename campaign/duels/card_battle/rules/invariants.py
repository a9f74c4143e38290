"""Whether the parts of a restored position fit together well enough to play on."""

from __future__ import annotations

from collections import Counter

from campaign.core.reader import Reader
from campaign.duels.card_battle.ai.sampling import hidden_cards
from campaign.duels.card_battle.present.names import aims_at_seat
from campaign.duels.card_battle.rules.actions import NOWHERE
from campaign.duels.card_battle.rules.battlefield import successors
from campaign.duels.card_battle.rules.turns import can_attack
from campaign.duels.card_battle.spec import vocabulary as words
from campaign.duels.card_battle.state import ATTACKING, MUSTER, NO_CARD, OPENING, BattleState, Pending


def check_state(game: BattleState, saved: Reader) -> None:
    for number, seat in enumerate(saved["seats"].each()):
        _check_hand(game, number, seat)
        if game.outcome is None:
            _check_battlefield(game, number, seat)
    for depth, pending in enumerate(saved["stack"].each()):
        pending.require(_fits_stack(game, game.stack[depth], depth), "could not be waiting here")
    saved["stack"].require(game.outcome is None or not game.stack, "must be empty after the end")
    if game.outcome is None:
        teams = {game.seating.teams[number] for number, seat in enumerate(game.seats) if not seat.out}
        saved["seats"].require(len(teams) > 1, "must hold two sides")
        saved["turn"].require(game.turn <= game.compiled.turn_limit, "is past the turn limit")
        saved["phase"].require(_fits_phase(game), "does not fit the battlefield")
        is_asked = game.decider == _due_to_decide(game) and not game.seats[game.decider].out
        saved["decider"].require(is_asked, "is not the seat that has to decide")


def _check_hand(game: BattleState, number: int, saved: Reader) -> None:
    seat = game.seats[number]
    held = Counter(seat.hand)
    saved["shown"].require(Counter(seat.shown) <= held, "must be part of the hand")
    has_picks = game.phase == OPENING and len(seat.opening) == 2 and Counter(seat.opening) <= held
    saved["opening"].require(has_picks or not seat.opening, "must be two creatures of the opening hand")
    if game.phase == OPENING and (seat.hand or not seat.out):
        dealt = hidden_cards(seat)
        is_dealt = len(dealt) == words.HAND_SIZE and dealt[1] < game.compiled.first_action
        saved["hand"].require(is_dealt, "is not an opening hand")


def _check_battlefield(game: BattleState, number: int, saved: Reader) -> None:
    seat = game.seats[number]
    spots = game.occupied_by(number)
    saved["pile"].require(len(seat.pile) < words.VICTORIES, "would have won already")
    saved["out"].require(not seat.out or not (spots or seat.hand), "is set for a seat that has cards")
    falling = [pending.target for pending in game.stack if pending.moment == words.FALLING]
    stand = all(game.creature(spot).health > 0 or spot in falling for spot in spots)
    saved.require(stand, "has a creature without health")
    if not (game.stack and game.stack[-1].moment == words.GUARDLESS and game.stack[-1].seat == number):
        saved.require(not spots or spots[0] == 3 * number, "has creatures but no guard")


def _fits_stack(game: BattleState, pending: Pending, depth: int) -> bool:
    moment = pending.moment
    if moment <= words.ROLLED:
        has_attacker = pending.source == NOWHERE or game.spots[pending.source] is not None
        return depth == 0 and has_attacker and pending.target != NOWHERE
    if pending.source != NOWHERE:
        return False
    if moment == words.GUARDLESS:
        is_open = game.spots[3 * pending.seat] is None and bool(successors(game, pending.seat))
        return depth == len(game.stack) - 1 and pending.target == NOWHERE and is_open
    if pending.card != NO_CARD:
        card = game.compiled.cards[pending.card]
        if moment == words.ACTION_PLAYED and depth > 0:
            return False
        if moment == words.REACTION_PLAYED and not (
            depth and card.answers >> 4 * game.stack[depth - 1].moment & 15
        ):
            return False
        if aims_at_seat(card):
            return pending.target != NOWHERE
    return pending.target == NOWHERE or game.spots[pending.target] is not None


def _fits_phase(game: BattleState) -> bool:
    if game.phase == OPENING:
        return not game.stack and not any(game.spots)
    if game.phase == MUSTER:
        holds_one = any(card < game.compiled.first_action for card in game.seats[game.active].hand)
        return (
            holds_one
            and game.spots[3 * game.active] is None
            and not game.stack
            and game.steps[words.CREATURE] > 0
        )
    return game.phase != ATTACKING or bool(game.stack) or can_attack(game)


def _due_to_decide(game: BattleState) -> int | None:
    if game.phase == OPENING:
        order = game.seating.orders[game.seating.first]
        return next((n for n in order if not game.seats[n].opening and not game.seats[n].out), None)
    if not game.stack:
        return game.active
    top = game.stack[-1]
    if top.moment == words.GUARDLESS:
        return top.seat
    if top.moment <= words.ROLLED and (top.source == NOWHERE or game.spots[top.target] is None):
        return None
    if top.asked == len(game.seats) or (top.moment == words.FALLING and top.target == NOWHERE):
        return None
    return game.seating.orders[game.active][top.asked]
