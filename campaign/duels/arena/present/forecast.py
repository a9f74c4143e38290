"""A play tried on a copy of the game, for previews and hints. No trial learns a field's hidden face."""

from __future__ import annotations

from typing import TYPE_CHECKING

from campaign.duels.arena.rules import combat
from campaign.duels.arena.rules.actions import ATTACK, place_of, slot_of
from campaign.duels.arena.rules.effects import enter, flip, play_action
from campaign.duels.arena.state import NOBODY, Spot

if TYPE_CHECKING:
    from campaign.duels.arena.game import ArenaGame


def after_playing(game: ArenaGame, action: int) -> ArenaGame:
    trial = game.copy()
    play_action(trial, game.decider, game.compiled.card_in(action), place_of(action), slot_of(action))
    return trial


def after_flipping(game: ArenaGame) -> ArenaGame:
    trial = game.copy()
    flip(trial, game.contested, game.decider)
    return trial


def after_placing(game: ArenaGame, action: int) -> ArenaGame:
    """With the cube's power and a known trap resolved. An attack stands at the attacker's step."""
    place = place_of(action)
    trial = _as_known(game, place)
    trial.invited = ()
    enter(trial, place, game.compiled.card_in(action), game.decider, not game.invited)
    spot = trial.spots[place]
    if not game.invited and spot.has(0) and spot.has(1):
        trial.contested, trial.step, trial.plays = place, ATTACK, 0
    return trial


def after_engaging(game: ArenaGame) -> ArenaGame:
    """With no critical hit. Where there is no combat to settle, the game itself."""
    if not is_fought(game):
        return game
    trial = _as_known(game, game.contested)
    combat.settle(trial, NOBODY)
    return trial


def is_fought(game: ArenaGame) -> bool:
    """Whether a combat is under way, with creatures on both sides."""
    if game.outcome or game.contested == NOBODY:
        return False
    return game.spots[game.contested].has(0) and game.spots[game.contested].has(1)


def is_lost(game: ArenaGame, seat: int) -> bool:
    return game.outcome is not None and game.outcome.winners == (1 - seat,)


def _as_known(game: ArenaGame, place: int) -> ArenaGame:
    trial, spot = game.copy(), game.spots[place]
    if not spot.is_known_to(game.decider):
        trial.spots[place] = Spot(spot.number, game.compiled.blank, spot.owner, spot.known, spot.cubes)
    return trial
