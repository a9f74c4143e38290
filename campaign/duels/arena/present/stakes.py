"""What a preview says when the duel itself hangs on a play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from campaign.duels.arena.present.forecast import after_engaging
from campaign.duels.arena.rules.strength import rules_on
from campaign.duels.arena.spec.vocabulary import NO_TOLLS

if TYPE_CHECKING:
    from campaign.duels.arena.game import ArenaGame


def result_for(ended: ArenaGame, seat: int) -> str:
    """As in "loses the duel"."""
    assert ended.outcome
    winners = ended.outcome.winners
    return f"{'wins' if seat in winners else 'loses' if winners else 'draws'} the duel"


def stakes(game: ArenaGame, seat: int) -> str:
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
