"""What a run starts from: its content, the player's choices, and the seed."""

from __future__ import annotations

from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Final

from campaign.core.data import Data
from campaign.core.reader import Reader
from campaign.story.bundle import Bundle
from campaign.story.mode import Mode, RunSetup

# By `RunSetup.mode`. Each is imported only when it is played, as a quick duel has no use for the map game.
_MODES: Final = {
    "duel": "campaign.story.quick_duel:QuickDuel",
    "adventure": "campaign.story.adventure:Adventure",
    "expedition": "campaign.story.expedition.mode:Expedition",
}


def _mode_named(name: str) -> type[Mode]:
    mode: type[Mode] = resolve_name(_MODES[name])
    return mode


@dataclass(frozen=True, slots=True)
class Origin:
    bundle: Bundle
    setup: RunSetup
    seed: int

    def start(self) -> Mode:
        return _mode_named(self.setup.mode).start(self.bundle, self.setup, self.seed)

    def restore(self, saved: Reader) -> Mode:
        return _mode_named(self.setup.mode).restore(self.bundle, self.setup, saved, self.seed)

    def to_data(self) -> Data:
        """All but the content. The seed is text because it may outgrow a TOML integer."""
        return {"seed": str(self.seed), self.setup.mode: self.setup.to_data()}


def restore_origin(saved: Reader, bundle: Bundle) -> Origin:
    seed = saved["seed"]
    digits = seed.text().removeprefix("-")
    seed.require(digits.isascii() and digits.isdigit() and len(digits) <= 100, "must be a whole number")
    name = next((name for name in _MODES if name in saved), "")
    saved.require(name, "names no mode of play")
    return Origin(bundle, _mode_named(name).restore_setup(bundle, saved[name]), int(seed.value))
