"""How a game offers its actions to a person."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Pick:
    """One level of a menu. `thing` is the key, in the view, of what is picked: a card, a spot, an area."""

    label: str
    thing: str = ""


class LateText:
    """Text that is slow to write, and so is written when it is first read."""

    def __init__(self, write: Callable[[], str]) -> None:
        self._write = write
        self._text: str | None = None

    def __str__(self) -> str:
        if self._text is None:
            self._text = self._write()
        return self._text

    def __repr__(self) -> str:
        return repr(str(self))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, (str, LateText)) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))


@dataclass(frozen=True, slots=True)
class Option:
    """One whole legal play.

    `id` is its short text form, which scripts, saves and tests use. `picks` is the way to it through a menu
    ("Play an action", the card, the target). A game hears nothing of a half-chosen play, so cancelling one
    cannot lose anything. A screen's menu lists a lower `rank` first. `warning` is set where the play is
    sure to lose the game, and says how.
    """

    id: str
    label: str
    picks: tuple[Pick, ...] = ()
    remark: str | LateText = ""
    rank: int = 0
    warning: str = ""

    @property
    def note(self) -> str:
        """What would follow, such as the damage of an attack."""
        return str(self.remark)


@dataclass(frozen=True, slots=True)
class Unavailable:
    """A branch of the menu that a player would look for and cannot take now."""

    picks: tuple[Pick, ...]
    reason: str


class Refused(Exception):
    """An answer that is not allowed now. The message is the reason, written for the player."""
