"""The computer's levels, for any game."""

from functools import cache
from pkgutil import resolve_name
from typing import Any

from campaign.ai.search import search
from campaign.core.game import Game
from campaign.core.registry import duel_named
from campaign.core.rng import Rng
from campaign.core.tactics import DuelTactics, Level, Tactics

# Imported on demand, so that a worker which plays a duel never loads the map game.
_OTHER_GAMES = {
    "map": "campaign.board.ai.tactics:TACTICS",
    "camp": "campaign.story.camp.ai.tactics:TACTICS",
    "trail": "campaign.story.expedition.trail.tactics:TACTICS",
}


@cache
def tactics_for(kind: str) -> Tactics[Any]:
    if kind not in _OTHER_GAMES:
        return duel_named(kind).tactics
    tactics: Tactics[Any] = resolve_name(_OTHER_GAMES[kind])
    return tactics


def choose(game: Game, level: Level, rng: Rng) -> int:
    """The deciding seat's action. The true position goes no further than this function."""
    actions = game.actions()
    if len(actions) == 1:
        return actions[0]
    if level == "random":
        return rng.choice(actions)
    tactics = tactics_for(game.kind)
    world = game.sample(game.decider, rng)
    match level:
        case "easy":
            return tactics.easy(world, rng)
        case "normal":
            return tactics.normal(world, rng)
        case "hard":
            if isinstance(tactics, DuelTactics):
                return search(world, tactics, rng)
            return tactics.hard(world, rng)
