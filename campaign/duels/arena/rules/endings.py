"""The ways in which a duel ends."""

from __future__ import annotations

from campaign.core.game import Outcome
from campaign.duels.arena.state import ArenaState


def check_life(game: ArenaState) -> None:
    """A18: of two seats at or below 0, the one less far below wins."""
    first, second = game.sides[0].life, game.sides[1].life
    if first <= 0 and second <= 0:
        end_by_life(game, "life", "Both seats have run out of life")
    elif first <= 0 or second <= 0:
        lose(game, 0 if first <= 0 else 1, "life", "has no life left")


def lose(game: ArenaState, seat: int, ending: str, cause: str) -> None:
    game.outcome = Outcome((1 - seat,), ending, f"{game.names[1 - seat]} wins: {game.names[seat]} {cause}.")


def end_by_life(game: ArenaState, ending: str, cause: str) -> None:
    lead = game.sides[0].life - game.sides[1].life
    if lead == 0:
        game.outcome = Outcome((), ending, f"{cause}, and their life is equal: a draw.")
    else:
        winner = 0 if lead > 0 else 1
        game.outcome = Outcome(
            (winner,), ending, f"{cause}, and {game.names[winner]} wins by {abs(lead)} life."
        )
