"""A scenario made on the spot."""

import secrets
from functools import partial
from typing import Final

from campaign.content.generator.expedition import generate_scenario
from campaign.content.loading.loader import bundle_of
from campaign.tui.screens.browser import Browser
from campaign.tui.screens.new_run import NewRunScreen
from campaign.tui.widgets.menu import MenuItem

_AREAS: Final = {"A short walk": 12, "A day's march": 24, "A long road": 40, "A whole province": 60}
_FRESH_SEEDS: Final = 10**6


class SingleMapScreen(Browser):
    def __init__(self) -> None:
        super().__init__("One map")

    def items(self) -> list[MenuItem]:
        seed = secrets.randbelow(_FRESH_SEEDS) if self.game_app.seed is None else self.game_app.seed
        return [
            MenuItem(label, partial(self._generate, seed, areas), _about(seed, areas), f"{areas} areas")
            for label, areas in _AREAS.items()
        ]

    def _generate(self, seed: int, areas: int) -> None:
        self.app.push_screen(NewRunScreen(bundle_of(generate_scenario(seed, areas))))


def _about(seed: int, areas: int) -> str:
    return (
        f"A new map of {areas} areas, with its own creatures, duels and goal.\n\n"
        "To keep it, change it or pass it on, write it to a file:\n\n"
        f"campaign generate FILE --areas\xa0{areas} --seed\xa0{seed}"
    )
