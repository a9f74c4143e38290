"""What a mode says of a finished run, for the records."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class RunFacts:
    """All in words for people. What a mode does not have stays empty."""

    kind: str
    """`expedition`, `campaign`, `scenario` or `duel`."""
    title: str
    cause: str
    """What ended the run, in a sentence."""
    place: str = ""
    """The chapter or the map on which it ended."""
    heroes: tuple[str, ...] = ()
    difficulty: str = ""
    """In a duel, the level of the computer."""
    deck: str = ""
    level: int | None = None
    """On the ladder of expeditions."""
    score: int | None = None
    share: str = ""
    """A line from which a friend plays the same run."""
    file: str = ""
    """The name of an author's expedition file. Its ladder is not the shipped one."""
