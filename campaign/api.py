"""What `import campaign` offers: playing from Python, with no screen and no save."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from campaign.ai.bots import Bot, Decision, decision_in
from campaign.content.loading.loader import load_duel, load_target
from campaign.content.problems import BadFile
from campaign.core.events import Event
from campaign.core.options import Option, Refused
from campaign.core.problems import no_such
from campaign.core.registry import DUELS
from campaign.core.tactics import LEVELS, Level
from campaign.runs import run as runs
from campaign.runs.origin import Origin
from campaign.story.bundle import Bundle
from campaign.story.chapters.presets import Preset
from campaign.story.match import Seat
from campaign.story.mode import Ending, RunSetup
from campaign.story.quick_duel import DuelChoice
from campaign.story.setup import AdventureSetup, party_of

__all__ = [
    "BadFile",
    "Bot",
    "Content",
    "Decision",
    "Ending",
    "Event",
    "Option",
    "Refused",
    "Run",
    "load",
    "start",
]


@dataclass(frozen=True, slots=True, repr=False)
class Content:
    """A checked scenario, campaign or duel, from `load`. Any number of runs can start from it."""

    _bundle: Bundle
    _duel: str = ""


def load(target: Path | str | None = None) -> Content:
    """A file, or the name of a shipped scenario or of a duel. None is the shipped campaign.

    Raises BadFile.
    """
    if isinstance(target, str) and target in DUELS:
        return Content(load_duel(target), target)
    return Content(load_target(target))


def start(
    content: Content,
    *,
    seed: int,
    party: Sequence[str] = (),
    difficulty: str = "",
    chapter: str = "",
    set: Mapping[str, int] | None = None,
    opponent: Level | None = None,
) -> Run:
    """A run with one life and no lessons. Raises ValueError for a choice that the content does not offer."""
    setup: RunSetup
    if content._duel:
        if party or difficulty or chapter or set:
            raise ValueError("`party`, `difficulty`, `chapter` and `set` do not apply to a duel")
        level = _checked(opponent or "normal")
        setup = DuelChoice(content._duel, (Seat("Player"), Seat("Computer", level)))
    elif opponent:
        raise ValueError("`opponent` applies only to a duel")
    else:
        setup = AdventureSetup(
            party=party_of(content._bundle, [party] if isinstance(party, str) else party),
            difficulty=difficulty,
            one_life=True,
            lessons=False,
            chapter=chapter,
            presets=tuple(Preset(name, int(value)) for name, value in (set or {}).items()),
        )
    if problem := setup.problem(content._bundle):
        raise ValueError(problem)
    return Run(runs.Run.begin(Origin(content._bundle, setup, seed)))


class Run:
    """A run from `start`. The computer has always made its moves, so it waits for you or is over."""

    def __init__(self, run: runs.Run) -> None:
        self._run = run
        self._events: list[Event] = []
        self._catch_up()

    @property
    def decision(self) -> Decision:
        """What is asked. Raises Refused once the run is over."""
        if self.ending:
            raise Refused("the run is over")
        return decision_in(self._run.match.game, self._news)

    @property
    def ending(self) -> Ending | None:
        return self._run.ending

    @property
    def events(self) -> tuple[Event, ...]:
        """All that the player has been told, oldest first."""
        return tuple(self._events)

    def answer(self, option_id: str) -> None:
        """Raises Refused, with the reason, and then changes nothing."""
        self._run.answer(option_id)
        self._catch_up()

    def play(self, player: Bot | Level) -> Ending:
        """Let a bot, or a level of the computer, answer until the run ends."""
        while (ending := self.ending) is None:
            if isinstance(player, str):
                self.answer(self._run.question(_checked(player)).solve().option_id)
            else:
                self.answer(player.choose(self.decision))
        return ending

    def _catch_up(self) -> None:
        self._run.let_computer_play()
        self._news = [event for batch in self._run.mode.take_event_batches() for event in batch.events]
        self._events += self._news


def _checked(level: Level) -> Level:
    if level not in LEVELS:
        raise ValueError(no_such("level", level, LEVELS))
    return level
