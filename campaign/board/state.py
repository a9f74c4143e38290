"""Everything that changes during a map game. The rules, in the modules beside this one, work on it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final, Literal, NamedTuple, Self, TypeAlias

from campaign.board.board import Board
from campaign.board.figures import CreatureFigure, HeroFigure
from campaign.board.paths.routes import Course, Ends
from campaign.board.paths.searches import NOWHERE
from campaign.board.spec.scenario import Scenario
from campaign.board.spec.script import Encounter
from campaign.core.events import Event
from campaign.core.game import Game
from campaign.core.rng import Rng

PEOPLE: Final = 0
COMPANIONS: Final = 1

Phase: TypeAlias = Literal["hero", "enemy", "over"]
"""`over` lasts from the last creature's turn to the start of the next round."""

Haste: TypeAlias = Literal["none", "steps", "all"]
"""What the player has left to the game for the rest of this enemy phase."""


class Cue(NamedTuple):
    """A scenario event that is about to happen, with the hero and the area of its cause."""

    event: int
    hero: int | None
    area: int | None


class Arrival(NamedTuple):
    kind: str
    area: int
    number: int


class Challenge(NamedTuple):
    encounter: str
    hero: int
    ally: int | None = None


class Tally(NamedTuple):
    attacks: int = 0
    hits: int = 0
    defeated: int = 0
    downed: int = 0
    duels_won: int = 0
    duels_lost: int = 0


@dataclass(frozen=True, slots=True)
class PendingDuel:
    """The duel that the map waits for (M17). An `ally` takes a second seat at a card battle."""

    id: str
    encounter: Encounter
    hero: str
    ally: str | None
    opponent: str
    stakes: tuple[str, ...]


class MapState(Game):
    """Apart from the figures and the dice, values are replaced and never changed, so copies share them."""

    __slots__ = (
        "acting", "agenda", "board", "born", "chain", "challenge", "creatures", "duel", "fired", "flags",
        "free_uses", "haste", "heroes", "legal", "lessons", "met", "pack", "phase", "progress",
        "question", "rng", "routes", "safest_ties", "searched", "shut", "slain",
        "tally", "tried", "waiting", "won",
    )  # fmt: skip

    def __init__(self, board: Board, rng: Rng, log: list[Event] | None = None) -> None:
        super().__init__(log)
        self.board = board
        self.rng = rng
        self.lessons = True
        self.safest_ties = False
        self.phase: Phase = "over"
        # The seat whose heroes act in the hero phase.
        self.acting = PEOPLE
        self.haste: Haste = "none"
        self.legal: list[int] | None = None
        self.heroes: list[HeroFigure] = []
        self.creatures: list[CreatureFigure] = []
        self.shut: frozenset[Ends] = board.index.shut_at_start
        self.routes = board.index.routes(self.shut)
        self.pack: tuple[str, ...] = ()
        # Items used in this round at no cost in actions. They are counted only where the pack can refill.
        self.free_uses = 0
        self.flags: frozenset[str] = frozenset()
        self.searched: frozenset[int] = frozenset()
        self.progress = (0,) * len(board.tasks)
        self.tally = Tally()
        # The highest number given to a creature of each kind, and those that come with the next round.
        self.born = board.spawned
        self.waiting: tuple[Arrival, ...] = ()
        # The board's lurking names of which a creature has fallen.
        self.slain: frozenset[str] = frozenset()
        # Events: those that have happened, are about to, wait for an answer, and belong to the present chain.
        self.fired: frozenset[int] = frozenset()
        self.agenda: tuple[Cue, ...] = ()
        self.question: Cue | None = None
        self.chain: frozenset[int] = frozenset()
        # Encounters: those that have ever started, were lost this round, are won, and the one at hand.
        self.met: frozenset[str] = frozenset()
        self.tried: frozenset[str] = frozenset()
        self.won: tuple[str, ...] = ()
        self.challenge: Challenge | None = None
        self.duel: PendingDuel | None = None

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.log = None
        twin.rng = self.rng.copy()
        twin.heroes = [hero.copy() for hero in self.heroes]
        twin.creatures = [creature.copy() for creature in self.creatures]
        twin.decider, twin.turn, twin.disclosures = self.decider, self.turn, self.disclosures
        twin.outcome, twin.board, twin.legal = self.outcome, self.board, self.legal
        twin.lessons, twin.safest_ties = self.lessons, self.safest_ties
        twin.phase, twin.acting, twin.haste = self.phase, self.acting, self.haste
        twin.shut, twin.routes = self.shut, self.routes
        twin.pack, twin.flags, twin.searched = self.pack, self.flags, self.searched
        twin.progress, twin.tally, twin.free_uses = self.progress, self.tally, self.free_uses
        twin.born, twin.waiting, twin.slain = self.born, self.waiting, self.slain
        twin.fired, twin.agenda = self.fired, self.agenda
        twin.question, twin.chain = self.question, self.chain
        twin.met, twin.tried, twin.won = self.met, self.tried, self.won
        twin.challenge, twin.duel = self.challenge, self.duel
        return twin

    @property
    def scenario(self) -> Scenario:
        return self.board.scenario

    def standing(self) -> list[HeroFigure]:
        return [hero for hero in self.heroes if hero.health]

    def beside(self, hero: HeroFigure) -> list[HeroFigure]:
        """The other heroes who stand in a hero's area."""
        return [ally for ally in self.heroes if ally.area == hero.area and ally.health and ally.id != hero.id]

    def heroes_among(self, bits: int) -> list[HeroFigure]:
        """The heroes of a course, in the order of their ids."""
        return sorted((hero for hero in self.heroes if bits >> hero.number & 1), key=lambda hero: hero.id)

    def courses(self) -> list[tuple[CreatureFigure, Course]]:
        """Each face-up creature with what it would do now."""
        face_up = [creature for creature in self.creatures if not creature.face_down]
        prey = tuple([hero.area if hero.health else NOWHERE for hero in self.heroes])
        plan = self.routes.plan(prey, [(creature.area, creature.kind.range) for creature in face_up])
        return list(zip(face_up, plan, strict=True))

    def allows(self, when: Iterable[str], unless: Iterable[str] = ()) -> bool:
        return self.flags.issuperset(when) and self.flags.isdisjoint(unless)

    def task_is_done(self, task: int) -> bool:
        return self.progress[task] >= self.board.amounts[task]

    def open_tasks(self, area: int, kind: str) -> list[int]:
        """The tasks of one kind that can be advanced in `area`."""
        tasks = self.board.tasks
        return [
            task
            for task in self.board.tasks_at.get(area, ())
            if tasks[task].kind == kind and not self.task_is_done(task) and self.allows(tasks[task].when)
        ]
