"""A play tried on a copy of the game, for previews and hints. No trial learns a field's hidden face."""

from __future__ import annotations

from collections.abc import Iterator

from campaign.duels.arena.rules import combat
from campaign.duels.arena.rules.actions import ATTACK, place_of, slot_of
from campaign.duels.arena.rules.cards import CompiledCard
from campaign.duels.arena.rules.effects import enter, flip, play_action
from campaign.duels.arena.rules.legal import actions_are_suspended, may_flip, plays
from campaign.duels.arena.rules.strength import StrengthSum, rules_on
from campaign.duels.arena.spec.vocabulary import NO_TOLLS
from campaign.duels.arena.state import NOBODY, ArenaState, Spot


def after_playing(game: ArenaState, action: int) -> ArenaState:
    trial = game.copy()
    play_action(trial, game.decider, game.compiled.card_in(action), place_of(action), slot_of(action))
    return trial


def after_flipping(game: ArenaState) -> ArenaState:
    trial = game.copy()
    flip(trial, game.contested, game.decider)
    return trial


def after_placing(game: ArenaState, action: int) -> ArenaState:
    """With the cube's power and a known trap resolved. An attack stands at the attacker's step."""
    place = place_of(action)
    trial = _as_known(game, place)
    trial.invited = ()
    enter(trial, place, game.compiled.card_in(action), game.decider, not game.invited)
    spot = trial.spots[place]
    if not game.invited and spot.has_both():
        trial.contested, trial.step, trial.plays = place, ATTACK, 0
    return trial


def clash(game: ArenaState, action: int) -> tuple[int, int] | None:
    """The attacker's and the defender's strength once this cube is placed, if a combat follows."""
    trial = after_placing(game, action)
    if not trial.is_fought():
        return None
    strength_sum = StrengthSum(trial, trial.spots[place_of(action)])
    return strength_sum.total(game.decider), strength_sum.total(1 - game.decider)


def after_each_card(game: ArenaState) -> Iterator[tuple[CompiledCard, ArenaState]]:
    """Each card that the seat could use in this combat, with the result: the known field, then actions."""
    seat, spot = game.decider, game.spots[game.contested]
    if spot.is_known_to(seat) and may_flip(game, seat):
        yield spot.field, after_flipping(game)
    for action in [] if actions_are_suspended(game) else plays(game, seat):
        yield game.compiled.card_in(action), after_playing(game, action)


def after_engaging(game: ArenaState) -> ArenaState:
    """With no critical hit. Where there is no combat to settle, the game itself."""
    if not game.is_fought():
        return game
    trial = _as_known(game, game.contested)
    combat.settle(trial, NOBODY)
    return trial


def is_lost(game: ArenaState, seat: int) -> bool:
    return game.outcome is not None and game.outcome.winners == (1 - seat,)


def _as_known(game: ArenaState, place: int) -> ArenaState:
    trial, spot = game.copy(), game.spots[place]
    if not spot.is_known_to(game.decider):
        trial.spots[place] = Spot(spot.number, game.compiled.blank, spot.owner, spot.known, spot.cubes)
    return trial


def result_for(ended: ArenaState, seat: int) -> str:
    """As in "loses the duel"."""
    assert ended.outcome
    winners = ended.outcome.winners
    return f"{'wins' if seat in winners else 'loses' if winners else 'draws'} the duel"


def stakes(game: ArenaState, seat: int) -> str:
    """A sentence if the duel is over in this trial, or engaging would end it; otherwise nothing.

    It goes first in a note, whose end a small screen cuts off.
    """
    if game.outcome:
        return f"It {result_for(game, seat)}."
    ended = after_engaging(game)
    if not ended.outcome:
        return ""
    engaging = f"As it stands, engaging {result_for(ended, seat)}"
    if seat in ended.outcome.winners:
        return f"{engaging}."
    life = game.sides[seat].life
    toll = 0 if rules_on(game.spots[game.contested]) & NO_TOLLS else game.sides[1 - seat].toll()
    share = f" ({toll} from captured fields)" if toll else ""
    return f"{engaging}: you take {life - ended.sides[seat].life}{share} with {life} life."
