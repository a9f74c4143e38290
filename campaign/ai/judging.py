"""What one decision cost, judged by what its seat could know.

A search picks the move to compare with. Both moves are then played out in fresh worlds, because the worlds
in which a move won its race flatter it.
"""

from __future__ import annotations

from dataclasses import dataclass
from math import sqrt
from typing import Any, Final

from campaign.ai.players import choose
from campaign.ai.question import Question
from campaign.ai.search import race
from campaign.core.game import Game
from campaign.core.registry import duel_named
from campaign.core.rng import Rng, stream
from campaign.core.tactics import DuelTactics, Effort

# As parts of `hard`'s budget: a brief search, its comparison, and the comparison after a whole search.
_BRIEF_SEARCH: Final = 30
_BRIEF_COMPARISON: Final = 36
_CLOSE_COMPARISON: Final = 6
_FEWEST_WORLDS: Final = 24
# A gap within this many standard errors may be the playouts' own luck, and nobody is blamed for it.
_ERRORS_TO_BLAME: Final = 1.5
# Dealing a world and judging where a playout ends cost about as much as this many steps.
_STEPS_AROUND_PLAYOUT: Final = 3


@dataclass(frozen=True, slots=True)
class Judgement:
    """`win_chance` is the seat's before it chose, and `loss` how much of that its move gave away.

    `played` and `best` are option ids, and `reason` speaks for `best`.
    """

    played: str
    played_label: str
    best: str
    best_label: str
    reason: str
    win_chance: float
    loss: float
    close: bool


@dataclass(frozen=True, slots=True)
class Judging:
    """`hint` is the question that a hint would have asked, so a judging holds no secret either.

    A `close` one compares the move with that very hint, and takes about ten times as long.
    """

    hint: Question
    played: str
    close: bool = False

    @property
    def takes_thought(self) -> bool:
        return True

    def solve(self) -> Judgement:
        world, rng = self.hint.world, stream(0, "judging", self.hint.rng.to_text(), self.close)
        tactics = duel_named(world.kind).tactics
        played, effort = world.action_for(self.played), tactics.effort(world)
        if self.close or len(world.actions()) == 1:
            best = choose(world, "hard", self.hint.rng.copy())
        else:
            brief = Effort(effort.steps // _BRIEF_SEARCH, effort.turns)
            best = race(world, tactics, rng, lambda: world.sample(world.decider, rng), brief)
        part = _CLOSE_COMPARISON if self.close else _BRIEF_COMPARISON
        chance, loss = _compare(world, tactics, played, best, rng, part)
        return Judgement(
            self.played,
            world.option(played).label,
            world.option_id(best),
            world.option(best).label,
            tactics.reason(world, best),
            round(chance, 3),
            round(loss, 3),
            self.close,
        )


def share_of_win(ended: Game, seat: int) -> float:
    assert ended.outcome
    return float(seat in ended.outcome.winners) if ended.outcome.winners else 1 / ended.seat_count


def _compare(
    world: Game, tactics: DuelTactics[Any], played: int, best: int, rng: Rng, part: int
) -> tuple[float, float]:
    """The win chance and the loss. Both moves meet the same worlds and the same dice."""
    effort = tactics.effort(world)
    worlds, spent = 0, 0
    kept = gaps = squares = 0.0
    while worlds < _FEWEST_WORLDS or spent < effort.steps // part:
        deal, choices = world.sample(world.decider, rng), rng.split()
        results = {}
        for action in dict.fromkeys((played, best)):
            results[action], steps = _play_out(deal.copy(), action, tactics, choices.copy(), effort.turns)
            spent += steps
        gap = results[best] - results[played]
        worlds, kept, gaps, squares = worlds + 1, kept + results[played], gaps + gap, squares + gap * gap
    mean = gaps / worlds
    error = sqrt(max(0.0, squares / worlds - mean * mean) / (worlds - 1))
    loss = mean if mean > _ERRORS_TO_BLAME * error else 0.0
    return min(1.0, kept / worlds + loss), loss


def _play_out(game: Game, action: int, tactics: DuelTactics[Any], rng: Rng, turns: int) -> tuple[float, int]:
    """The mover's win chance after so many turns, and the steps that it took."""
    seat, last_turn, steps = game.decider, game.turn + turns, _STEPS_AROUND_PLAYOUT
    game.apply(action)
    while game.outcome is None and game.turn < last_turn:
        game.apply(tactics.playout(game, rng))
        steps += 1
    return share_of_win(game, seat) if game.outcome else tactics.evaluate(game, seat), steps
