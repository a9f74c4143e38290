"""The settings, each of which applies as it is changed."""

from dataclasses import replace
from functools import partial
from typing import Final

from campaign.tui.screens.browser import Browser
from campaign.tui.settings import CHOICES
from campaign.tui.widgets.menu import MenuItem, stepped, worded

_ABOUT: Final = {
    "theme": ("Theme", "Dark, light, or high contrast. With NO_COLOR set, the terminal's own colours apply."),
    "ascii": ("ASCII only", "Draws with plain ASCII, for a font or a terminal that lacks lines and signs."),
    "reduced_motion": ("Reduced motion", "Nothing slides, flashes or tumbles. Moves still come one by one."),
    "speed": ("Speed", "How fast the enemy phase and the computer's turns play out. Any key skips ahead."),
    "safest_ties": (
        "Safest ties",
        "When a creature has two equally good steps, the game picks the one that is safest for the party "
        "instead of asking you. A run keeps the choice that it began with.",
    ),
    "skip_obvious": (
        "Skip obvious choices",
        "On the map, the game ends a phase in which nobody can act, and settles a tie or an order of attacks "
        "that cannot matter. It still waits if a hero could fall. In a duel, it passes a step with nothing "
        "to play.",
    ),
    "always_ask": (
        "Always ask rivals",
        "In a card battle between people, each is asked to react even with no reaction in hand, so that a "
        "handover gives nothing away. A duel keeps the choice that it began with.",
    ),
}


class SettingsScreen(Browser):
    def __init__(self) -> None:
        super().__init__("Settings")

    def items(self) -> list[MenuItem]:
        return [
            MenuItem(
                label, note=note, value=worded(getattr(self.settings, name)), turn=partial(self._turn, name)
            )
            for name, (label, note) in _ABOUT.items()
        ]

    def _turn(self, name: str, step: int) -> None:
        value = stepped(CHOICES[name], getattr(self.settings, name), step)
        self.game_app.change_settings(replace(self.settings, **{name: value}))
        self.refill()
