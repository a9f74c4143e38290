"""The passes that a front end makes for a person in a duel.

They are ordinary answers, so the rules, the history and `--json` know nothing of this.
"""

from dataclasses import replace
from typing import Final

from campaign.core.options import Option, Pick
from campaign.core.registry import DUELS
from campaign.runs.frame import Frame
from campaign.story.match import is_shared

_PASS: Final = "pass"
_END: Final = "end"
_LABEL: Final = "Do not ask again this turn"
_FOR_THE_TURN: Final = Option(
    "pass-for-the-turn", _LABEL, (Pick(_LABEL),), "You pass now, and at every moment until this turn ends."
)


class Passes:
    """It remembers which seats want no more questions on reactions, and in which turn."""

    def __init__(self) -> None:
        self._quiet: dict[int, int] = {}

    def offered(self, frame: Frame) -> Frame:
        """The frame, with one more option if it asks for a reaction."""
        return replace(frame, options=(*frame.options, _FOR_THE_TURN)) if _asks_to_react(frame) else frame

    def taken(self, frame: Frame, option_id: str) -> str:
        """The answer that the game is to get for the option that the person chose."""
        if option_id != _FOR_THE_TURN.id or not _asks_to_react(frame):
            return option_id
        self._quiet[frame.decider] = _turn_of(frame)
        return _PASS

    def answer(self, frame: Frame) -> str:
        """The id of the option to take without asking. Empty where the person is to decide."""
        if frame.kind not in DUELS or not frame.options:
            return ""
        self._quiet = {seat: turn for seat, turn in self._quiet.items() if turn == _turn_of(frame)}
        if _asks_to_react(frame) and frame.decider in self._quiet:
            return _PASS
        ids = [option.id for option in frame.options if option is not _FOR_THE_TURN]
        # At a shared keyboard, a pass that took no time would tell the others that the hand has no answer.
        is_empty = ids == [_END] or (ids == [_PASS] and not is_shared(frame.seats))
        return ids[0] if is_empty else ""

    def forget(self) -> None:
        self._quiet.clear()


def _asks_to_react(frame: Frame) -> bool:
    return frame.topic == "Reactions" and any(option.id == _PASS for option in frame.options)


def _turn_of(frame: Frame) -> int:
    return frame.world.turn if frame.world else 0
