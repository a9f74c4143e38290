"""The names that people give themselves while they set a run up."""

from __future__ import annotations

from campaign.core.options import Refused
from campaign.story.bundle import Bundle
from campaign.story.config import AdventureConfig
from campaign.story.party.players import naming_line
from campaign.story.setup import AdventureSetup, heroes_of


class PlayerNames:
    """A name is kept under the friend's hero, or under "" for the first player, while the party changes."""

    def __init__(self, bundle: Bundle) -> None:
        self._bundle = bundle
        self._names: dict[str, str] = {}

    def asked(self, setup: AdventureSetup) -> list[tuple[str, str, str]]:
        """Each player's key, what to ask for, and the name so far. One who plays alone is not asked."""
        heroes, keys = heroes_of(self._bundle), _keys(setup)
        return [
            (
                key,
                f"{heroes[key].name or key}'s player" if key else "Your name",
                self._names.get(key, f"Player {number}"),
            )
            for number, key in enumerate(keys if len(keys) > 1 else (), 1)
        ]

    def give(self, setup: AdventureSetup, key: str, name: str) -> None:
        """Raises Refused, and then changes nothing."""
        self._line(setup, self._names | {key: name})
        self._names[key] = name

    def problem(self, setup: AdventureSetup) -> str | None:
        """A change of the party can bring two equal names together."""
        try:
            self.line(setup)
        except Refused as refusal:
            return str(refusal)
        return None

    def line(self, setup: AdventureSetup) -> str:
        """What to tell the new run; empty if nobody has given a name."""
        return self._line(setup, self._names)

    def _line(self, setup: AdventureSetup, names: dict[str, str]) -> str:
        given = [names.get(key, "") for key, _, _ in self.asked(setup)]
        return naming_line(AdventureConfig(self._bundle, setup), given) if any(given) else ""


def _keys(setup: AdventureSetup) -> list[str]:
    """In the order of `first_roster`."""
    own = [""] if any(member.played_by == "person" for member in setup.party) else []
    return [*own, *(member.hero for member in setup.party if member.played_by == "friend")]
