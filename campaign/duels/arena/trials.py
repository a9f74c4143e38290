"""A play tried on a copy of the game, for previews and hints."""

from __future__ import annotations

from typing import TYPE_CHECKING

from campaign.duels.arena.codes import place_of, slot_of
from campaign.duels.arena.effects import flip, play_action

if TYPE_CHECKING:
    from campaign.duels.arena.game import ArenaGame


def after_playing(game: ArenaGame, action: int) -> ArenaGame:
    trial = game.copy()
    play_action(trial, game.decider, game.book.card_in(action), place_of(action), slot_of(action))
    return trial


def after_flipping(game: ArenaGame) -> ArenaGame:
    trial = game.copy()
    flip(trial, game.contested, game.decider)
    return trial
