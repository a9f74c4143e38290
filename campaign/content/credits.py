"""The keys with which any file may say who made it, and which game it needs."""

import re

from campaign import __version__
from campaign.content.format.recovery import Recovered, recover
from campaign.core.data import Data
from campaign.core.problems import Problem
from campaign.core.spec import definition, key

# `license` is taken too, so that the message can give the spelling.
_KEYS = ("author", "version", "licence", "license", "needs_game")


@definition
class Credits:
    """Any file may have these keys above its first header. They change nothing in play."""

    author: str = key("Who made it.", default="")
    version: str = key('Its own version, such as `"1.2"`.', default="")
    licence: str = key('The terms on which others may use it, such as `"CC-BY-4.0"`.', default="")
    needs_game: str = key(
        'The oldest version of the game that can play it, such as `"1.0"`. An older game refuses the file.',
        default="",
    )

    @property
    def line(self) -> str:
        parts = (
            self.version and f"version {self.version}",
            self.author and f"by {self.author}",
            self.licence,
        )
        return ", ".join(filter(None, parts))

    @property
    def needs_newer_game(self) -> bool:
        return _numbers(self.needs_game) > _numbers(__version__)


def take_credits(data: Data) -> tuple[Credits, list[Problem]]:
    """Remove the keys from a file's data, so that no other definition need list them."""
    written = {name: data.pop(name) for name in _KEYS if name in data}
    if not written:
        return Credits(), []
    recovered: Recovered[Credits] = recover(Credits, written)
    found, problems = recovered.value or Credits(), recovered.problems
    if found.needs_newer_game:
        cause = f"the file needs version {found.needs_game} of the game, and this is {__version__}"
        return found, [Problem(("needs_game",), f"{cause}; upgrade the game to open it")]
    is_version = re.fullmatch(r"[0-9]+(\.[0-9]+){0,2}", found.needs_game)
    if found.needs_game and not is_version and not recovered.has_lost(("needs_game",)):
        message = f'`{found.needs_game}` is no version of the game; write one such as "{__version__}"'
        problems.append(Problem(("needs_game",), message))
    return found, problems


def _numbers(version: str) -> list[int]:
    """Always three, so that 1.0 equals 1.0.0."""
    return [*map(int, re.findall(r"[0-9]+", version)), 0, 0, 0][:3]
