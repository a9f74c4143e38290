"""What a run starts from: its content, the player's choices, and the seed."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from campaign.core.data import Data
from campaign.core.reader import Reader
from campaign.story.bundle import Bundle
from campaign.story.mode import Mode
from campaign.story.quick_duel import DuelChoice, restore_duel_choice, restore_quick_duel, start_quick_duel

if TYPE_CHECKING:
    from campaign.story.setup import AdventureSetup


@dataclass(frozen=True, slots=True)
class Origin:
    """The map game is imported only where it is played, since a quick duel has no use for networkx."""

    bundle: Bundle
    setup: DuelChoice | AdventureSetup
    seed: int

    def start(self) -> Mode:
        if isinstance(self.setup, DuelChoice):
            return start_quick_duel(self.bundle, self.setup, self.seed)
        from campaign.story.adventure import start_adventure

        return start_adventure(self.bundle, self.setup, self.seed)

    def restore(self, saved: Reader) -> Mode:
        if isinstance(self.setup, DuelChoice):
            return restore_quick_duel(self.bundle, self.setup, saved)
        from campaign.story.adventure import restore_adventure

        return restore_adventure(self.bundle, saved, self.seed)

    def to_data(self) -> Data:
        """All but the content. The seed is text because it may outgrow a TOML integer."""
        kind = "duel" if isinstance(self.setup, DuelChoice) else "adventure"
        return {"seed": str(self.seed), kind: self.setup.to_data()}


def restore_origin(saved: Reader, bundle: Bundle) -> Origin:
    seed = saved["seed"]
    digits = seed.text().removeprefix("-")
    seed.require(digits.isascii() and digits.isdigit() and len(digits) <= 100, "must be a whole number")
    if "duel" in saved:
        return Origin(bundle, restore_duel_choice(saved["duel"], bundle), int(seed.value))
    from campaign.story.setup import restore_setup

    saved["adventure"].require(bundle.scenarios, "has no scenario to play")
    return Origin(bundle, restore_setup(saved["adventure"], bundle), int(seed.value))
