"""What the screens of all duels share."""

from dataclasses import replace
from functools import partial
from typing import Final

from campaign.core.options import Option
from campaign.runs.frame import Frame
from campaign.runs.passing import Passes
from campaign.tui.keys import DUEL_KEYS, bindings
from campaign.tui.play.director import Director
from campaign.tui.play.screen import PlayScreen

SIGNS_TOPIC: Final = "Reading the table"


class DuelScreen(PlayScreen):
    BINDINGS = bindings(DUEL_KEYS)

    def __init__(self, director: Director, frame: Frame) -> None:
        super().__init__(director, frame)
        self._passes = Passes()
        self.chooser.may_cover_log = True

    def menu_rank(self, frame: Frame, option: Option) -> tuple[int, ...]:
        """Lower ranks are listed first, and equal ones in the game's order, on which seeded play depends."""
        return (option.rank,)

    def take_frame(self, frame: Frame, *, asking: bool) -> None:
        options = tuple(sorted(frame.options, key=partial(self.menu_rank, frame)))
        super().take_frame(self._passes.offered(replace(frame, options=options)), asking=asking)

    def standing_answer(self) -> str:
        return self._passes.answer(self.frame, skips_obvious=self.settings.skip_obvious)

    def drop_orders(self) -> None:
        self._passes.forget()

    def choose(self, option_id: str) -> None:
        if self.live:
            super().choose(self._passes.taken(self.frame, option_id))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "signs":
            return self.live or not self.director.takes_answers
        return super().check_action(action, parameters)

    def action_signs(self) -> None:
        self.open_rules(SIGNS_TOPIC)
