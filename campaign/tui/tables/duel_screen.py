"""What the screens of all duels share."""

from typing import Final

from campaign.tui.keys import Key, bindings
from campaign.tui.play.screen import PlayScreen

SIGNS_TOPIC: Final = "Reading the table"
_KEYS: Final = {"signs": Key("m", "signs", "Say what the signs on the table mean")}


class DuelScreen(PlayScreen):
    BINDINGS = bindings(_KEYS)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "signs":
            return self.live or not self.director.takes_answers
        return super().check_action(action, parameters)

    def action_signs(self) -> None:
        self.open_rules(SIGNS_TOPIC)
