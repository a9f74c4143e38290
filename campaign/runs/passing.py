"""The answers that a front end gives for a person in a duel: passes, and a row of draws.

They are ordinary answers, so the rules, the history and `--json` know nothing of this.
"""

from dataclasses import replace
from typing import Final

from campaign.core.options import Option, Pick
from campaign.core.registry import DUELS
from campaign.runs.frame import Frame
from campaign.story.match import is_shared


def _order(option_id: str, label: str, note: str) -> Option:
    return Option(option_id, label, (Pick(label),), note)


_DRAW: Final = "draw"
_FOR_THE_TURN: Final = _order(
    "pass-for-the-turn",
    "Do not ask again this turn",
    "You pass now, and at every moment until this turn ends.",
)
UNTIL_FULL: Final = _order(
    "draw-until-full", "Draw until full", "Draws until your field is full or your points are spent."
)
# By the topics at which a seat responds to another: the options that decline to.
_DECLINES: Final = {"Reactions": ("pass",), "Combat": ("pass", "skip", "wait")}
# What is no choice when it is the only option.
_EMPTY_STEPS: Final = ("end", "pass", "skip", "engage")
# The topics at which it is the hidden hand that leaves a seat without a choice.
_TELLING_TOPICS: Final = (*_DECLINES, "Action phase")


class Passes:
    """It remembers each seat's standing order, and the turn for which it was given."""

    def __init__(self) -> None:
        self._orders: dict[int, tuple[int, Option]] = {}

    def offered(self, frame: Frame) -> Frame:
        """The frame, with one more option if a standing order could answer it."""
        orders = [each for each in (_FOR_THE_TURN, UNTIL_FULL) if _answer_by(each, frame)]
        return replace(frame, options=(*_plays(frame), *orders)) if orders else frame

    def taken(self, frame: Frame, option_id: str) -> str:
        """The answer that the game is to get for the option that the person chose."""
        for order in (_FOR_THE_TURN, UNTIL_FULL):
            if option_id == order.id and (answer := _answer_by(order, frame)):
                self._orders[frame.decider] = _turn_of(frame), order
                return answer
        return option_id

    def answer(self, frame: Frame, *, skips_obvious: bool = True) -> str:
        """The id of the option to take without asking. Empty where the person is to decide."""
        if frame.kind not in DUELS:
            self.forget()
            return ""
        turn, order = self._orders.get(frame.decider, (0, None))
        if order and turn == _turn_of(frame) and (answer := _answer_by(order, frame)):
            return answer
        if order is UNTIL_FULL:
            del self._orders[frame.decider]
        ids = [option.id for option in _plays(frame)]
        # At a shared keyboard, a pass that took no time would tell the others that the hand has no answer.
        would_tell = is_shared(frame.seats) and frame.topic in _TELLING_TOPICS
        is_empty = len(ids) == 1 and ids[0] in _EMPTY_STEPS
        return ids[0] if is_empty and skips_obvious and not would_tell else ""

    def forget(self) -> None:
        self._orders.clear()


def _plays(frame: Frame) -> list[Option]:
    return [option for option in frame.options if option not in (_FOR_THE_TURN, UNTIL_FULL)]


def _answer_by(order: Option, frame: Frame) -> str:
    ids = [option.id for option in frame.options]
    if frame.kind not in DUELS:
        return ""
    if order is UNTIL_FULL:
        # In a short duel, one draw fills the field already.
        return _DRAW if _DRAW in ids and frame.view.get("variant") != "short" else ""
    if any(each.startswith("place:") for each in ids):
        # An invitation to add a cube comes once, and is always put to the person.
        return ""
    return next((each for each in _DECLINES.get(frame.topic, ()) if each in ids), "")


def _turn_of(frame: Frame) -> int:
    return frame.world.turn if frame.world else 0
