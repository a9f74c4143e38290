"""How a game offers its actions to a person."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Pick:
    """One level of a menu. `thing` is the key, in the view, of what is picked: a card, a spot, an area."""

    label: str
    thing: str = ""


@dataclass(frozen=True, slots=True)
class Option:
    """One whole legal play.

    `id` is its short text form, which scripts, saves and tests use. `picks` is the way to it through a menu
    ("Play an action", the card, the target). A game hears nothing of a half-chosen play, so cancelling one
    cannot lose anything. `note` says what would follow, such as the damage of an attack. A screen's menu
    lists a lower `rank` first. `warning` is set where the play is sure to lose the game, and says how.
    """

    id: str
    label: str
    picks: tuple[Pick, ...] = ()
    note: str = ""
    rank: int = 0
    warning: str = ""


@dataclass(frozen=True, slots=True)
class Unavailable:
    """A branch of the menu that a player would look for and cannot take now."""

    picks: tuple[Pick, ...]
    reason: str


class Refused(Exception):
    """An answer that is not allowed now. The message is the reason, written for the player."""
