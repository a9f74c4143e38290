"""Everything that changes during a map game. The modules of `rules` and `words` work on it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, Literal, NamedTuple, TypeAlias

from campaign.board.compile import Board
from campaign.board.paths.ground import Ground
from campaign.board.paths.routes import Ends
from campaign.board.rules.figures import NO_MEMORY, CreatureFigure, Figure, Held, HeroFigure, Memory, Thing
from campaign.board.spec.scenario import Scenario
from campaign.board.spec.script import Encounter
from campaign.board.spec.words import Modifier
from campaign.board.team.teamwork import Teamwork
from campaign.core.events import Event
from campaign.core.game import Game
from campaign.core.rng import Rng

PEOPLE: Final = 0
COMPANIONS: Final = 1

ROUNDS_FORESEEN: Final = 2
"""Players see the arrivals of this many rounds ahead."""

Phase: TypeAlias = Literal["hero", "enemy", "over"]
"""`over` lasts from the last creature's turn to the start of the next round."""

Delegated: TypeAlias = Literal["none", "steps", "all"]
"""What the player has left to the game for the rest of this enemy phase."""

Sight: TypeAlias = Literal["true", "sampled", "forecast"]
"""In a `sampled` world nothing happens that players do not know of. A `forecast` also rolls no die."""

Action: TypeAlias = Literal["attack", "move", "use", "wait"]


@dataclass(slots=True, init=False, unsafe_hash=True)
class QueuedEvent:
    """An event that is about to happen, with the roles of its cause. Figures and areas go by their `ref`."""

    event: int
    subject: str | None
    target: str | None
    cause: str | None
    here: int | None
    origin: int | None

    # Written out, like that of `Intent`, because a generated one is not compiled.
    def __init__(
        self,
        event: int,
        subject: str | None,
        target: str | None,
        cause: str | None,
        here: int | None,
        origin: int | None,
    ) -> None:
        self.event, self.subject, self.target = event, subject, target
        self.cause, self.here, self.origin = cause, here, origin


class Arrival(NamedTuple):
    """A creature that is not on the map yet."""

    kind: str
    area: int
    number: int
    side: str
    memory: Memory


class Challenge(NamedTuple):
    encounter: str
    hero: str
    ally: str | None = None


class Movement(NamedTuple):
    """A move of several steps that is under way, with the `ref` of each target that it follows."""

    creature: str
    mind: str
    rule: int
    steps_left: int
    targets: tuple[str, ...]


@dataclass(slots=True, init=False)
class Intent:
    """What a creature does with its turn, by the rule of this number.

    `targets` holds all equal picks and `steps` all equally good first steps, in the order of their ids.
    """

    creature: CreatureFigure
    action: Action
    rule: int | None
    distance: int | None
    targets: tuple[Thing, ...]
    steps: tuple[int, ...]

    def __init__(
        self,
        creature: CreatureFigure,
        action: Action,
        rule: int | None = None,
        distance: int | None = None,
        targets: tuple[Thing, ...] = (),
        steps: tuple[int, ...] = (),
    ) -> None:
        self.creature, self.action, self.rule = creature, action, rule
        self.distance, self.targets, self.steps = distance, targets, steps

    def of(self, creature: CreatureFigure) -> Intent:
        return Intent(creature, self.action, self.rule, self.distance, self.targets, self.steps)


Blow: TypeAlias = tuple[Figure, tuple[int, ...], int]
"""An attack that is about to be defended: its target, its attack points, and its damage before armour."""


class Tally(NamedTuple):
    attacks: int = 0
    hits: int = 0
    defeated: int = 0
    downed: int = 0
    duels_won: int = 0
    duels_lost: int = 0


class Contribution(NamedTuple):
    """What one hero has done and borne. No rule reads it. Damage and harm are in halves."""

    dealt: int = 0
    taken: int = 0
    defeated: int = 0
    work: int = 0
    revives: int = 0

    def plus(self, other: Contribution) -> Contribution:
        return Contribution(*(mine + theirs for mine, theirs in zip(self, other, strict=True)))


@dataclass(frozen=True, slots=True)
class PendingDuel:
    """The duel that the map waits for (M17). An `ally` takes a second seat where the duel has one."""

    id: str
    encounter: Encounter
    hero: str
    ally: str | None
    opponent: str
    stakes: tuple[str, ...]
    # The hero's points; the opponent's are negative.
    head_start: int = 0


class AreaFeatures:
    """What each area has, in the order of their numbers, and what that was found from.

    Its modifiers are sorted into those that affect the figures in their area, and those that name others.
    """

    __slots__ = ("ground", "held", "local", "places", "reaching")

    def __init__(self, ground: Ground, places: dict[int, Memory], held: dict[int, list[Held]]) -> None:
        self.ground = ground
        self.places = places
        self.held = held
        self.local: dict[int, list[tuple[Modifier, str | None]]] = {}
        self.reaching: list[tuple[int, Modifier, str | None]] = []
        for area, features in held.items():
            for feature, cause in features:
                for modifier in feature.modifiers:
                    if modifier.to is None:
                        self.local.setdefault(area, []).append((modifier, cause))
                    else:
                        self.reaching.append((area, modifier, cause))


class MapState(Game):
    """Apart from the figures and the dice, values are replaced and never changed, so copies share them."""

    __slots__ = (
        "absent",
        "acting",
        "agenda",
        "area_features",
        "blows",
        "board",
        "bonuses",
        "chain",
        "challenge",
        "contributions",
        "counted_until",
        "creatures",
        "decks",
        "delegated",
        "dormant",
        "duel",
        "effects_run",
        "extra_actions",
        "fallen",
        "fired",
        "flags",
        "free_uses",
        "goal",
        "ground",
        "halted",
        "heroes",
        "hidden",
        "horizon",
        "last_numbers",
        "legal",
        "lessons",
        "memory",
        "met",
        "moving",
        "pack",
        "paid",
        "phase",
        "places",
        "progress",
        "question",
        "reacting",
        "rng",
        "routes",
        "safest_ties",
        "searched",
        "shut",
        "sight",
        "skipped",
        "slain",
        "tally",
        "teamwork",
        "terrain",
        "tried",
        "turns_taken",
        "visited",
        "waiting",
        "won",
    )  # fmt: skip

    def __init__(
        self, board: Board, rng: Rng, log: list[Event] | None = None, like: MapState | None = None
    ) -> None:
        """A map before its first round; or, with `like`, a copy of that position."""
        super().__init__(log)
        self.board = board
        self.rng = rng
        # These last for one step of the rules at most: the effects run, which are limited, and the events
        # that are reacting, which cannot react again.
        self.effects_run: int = 0 if like is None else like.effects_run
        self.reacting: tuple[tuple[int, str | None], ...] = ()
        # A forecast notes each creature's turn here.
        self.turns_taken: list[Intent] | None = None
        # While the computer looks ahead, attacks are noted here, and neither rolled nor landed.
        self.blows: list[Blow] | None = None
        if like is None:
            self._begin()
        else:
            self._take_over(like)

    def _begin(self) -> None:
        board = self.board
        self.lessons = True
        self.safest_ties = False
        self.phase: Phase = "over"
        # The seat whose heroes act in the hero phase.
        self.acting = PEOPLE
        # None until the players are named: then all heroes of one seat share a turn, and nobody asks.
        self.teamwork: Teamwork | None = None
        self.delegated: Delegated = "none"
        self.legal: list[int] | None = None
        # A world that is not the true one has no arrivals after the round `horizon`. A forecast is `halted`
        # where it would need a die or a secret, and has `skipped` the events that nobody announced.
        self.sight: Sight = "true"
        self.horizon = 0
        self.halted = False
        # Unless it is 0, `defeated` overlooks creatures in hidden areas, and those due after this round.
        self.counted_until = 0
        self.skipped: frozenset[int] = frozenset()

        self.heroes: list[HeroFigure] = []
        self.creatures: list[CreatureFigure] = []
        self.moving: Movement | None = None
        # Heroes who have left the map, and creatures that left it in the present chain of events.
        self.absent: tuple[HeroFigure, ...] = ()
        self.fallen: tuple[CreatureFigure, ...] = ()
        # Creatures that come with the next round, and those that wait in hidden areas.
        self.waiting: tuple[Arrival, ...] = ()
        self.dormant: tuple[Arrival, ...] = ()
        # The highest number given to a creature of each kind.
        self.last_numbers = board.spawned
        # Those of the board's `awaited` names of which a creature has been defeated.
        self.slain: frozenset[str] = frozenset()

        self.shut: frozenset[Ends] = board.index.shut_at_start
        self.hidden = board.hidden
        # The terrain of each area where an effect has changed it.
        self.terrain: dict[int, str] = {}
        self.ground = board.ground(self.shut, self.hidden, self.terrain)
        self.routes = self.ground.routes
        self.places: dict[int, Memory] = {}
        self.area_features: AreaFeatures | None = None
        self.searched: frozenset[int] = frozenset()
        # Where heroes have been. No rule reads it: the computer explores by it.
        self.visited: frozenset[int] = frozenset()

        self.goal = board.goals[""]
        # Each bonus goal that is settled: whether it was met.
        self.bonuses: dict[str, bool] = {}
        self.pack: tuple[str, ...] = ()
        # Items used in this round at no cost in actions, and actions that effects have given in it.
        self.free_uses = 0
        self.extra_actions = 0
        self.flags: frozenset[str] = frozenset()
        self.memory = NO_MEMORY
        # The cards that have been drawn from each deck since it was shuffled.
        self.decks: dict[str, tuple[int, ...]] = {}
        self.progress = (0,) * len(board.tasks)
        self.tally = Tally()
        self.contributions: dict[str, Contribution] = {}

        # Events: those that have happened, are about to, wait for an answer, and belong to the present chain.
        self.fired: frozenset[int] = frozenset()
        self.agenda: tuple[QueuedEvent, ...] = ()
        self.question: QueuedEvent | None = None
        self.chain: frozenset[tuple[int, str]] = frozenset()
        # Encounters: those that have ever started, were lost this round, are won, and the one at hand.
        self.met: frozenset[str] = frozenset()
        self.tried: frozenset[str] = frozenset()
        # Those of `won` that a toll has settled.
        self.paid: frozenset[str] = frozenset()
        self.won: tuple[str, ...] = ()
        self.challenge: Challenge | None = None
        self.duel: PendingDuel | None = None

    def _take_over(self, other: MapState) -> None:
        self.heroes = [hero.copy() for hero in other.heroes]
        self.creatures = [creature.copy() for creature in other.creatures]
        self.decider, self.turn, self.disclosures = other.decider, other.turn, other.disclosures
        self.outcome, self.legal, self.teamwork = other.outcome, other.legal, other.teamwork
        self.lessons, self.safest_ties = other.lessons, other.safest_ties
        self.phase, self.acting, self.delegated = other.phase, other.acting, other.delegated
        self.sight, self.horizon, self.halted = other.sight, other.horizon, other.halted
        self.moving, self.absent, self.skipped = other.moving, other.absent, other.skipped
        self.fallen = tuple([creature.copy() for creature in other.fallen]) if other.fallen else ()
        self.waiting, self.dormant, self.counted_until = other.waiting, other.dormant, other.counted_until
        self.last_numbers, self.slain = other.last_numbers, other.slain
        self.shut, self.hidden, self.terrain = other.shut, other.hidden, other.terrain
        self.ground, self.routes, self.places = other.ground, other.routes, other.places
        self.searched, self.visited, self.area_features = other.searched, other.visited, other.area_features
        self.goal, self.bonuses = other.goal, other.bonuses
        self.pack, self.free_uses, self.flags = other.pack, other.free_uses, other.flags
        self.memory, self.decks, self.extra_actions = other.memory, other.decks, other.extra_actions
        self.progress, self.tally, self.contributions = other.progress, other.tally, other.contributions
        self.fired, self.agenda = other.fired, other.agenda
        self.question, self.chain = other.question, other.chain
        self.met, self.tried, self.won = other.met, other.tried, other.won
        self.paid = other.paid
        self.challenge, self.duel = other.challenge, other.duel

    @property
    def scenario(self) -> Scenario:
        return self.board.scenario

    def update_ground(self) -> None:
        """After a change to `shut`, `hidden` or `terrain`."""
        self.ground = self.board.ground(self.shut, self.hidden, self.terrain)
        self.routes = self.ground.routes

    def standing(self) -> list[HeroFigure]:
        return [hero for hero in self.heroes if hero.health]

    def figures(self) -> list[Figure]:
        """The standing heroes, then the creatures."""
        figures: list[Figure] = [hero for hero in self.heroes if hero.health]
        figures.extend(self.creatures)
        return figures

    def enemies_of(self, side: str) -> list[Figure]:
        are_enemies = self.board.are_enemies
        return [figure for figure in self.figures() if figure.side != side and are_enemies(side, figure.side)]

    def beside(self, hero: HeroFigure) -> list[HeroFigure]:
        """The other heroes who stand in a hero's area."""
        return [ally for ally in self.heroes if ally.area == hero.area and ally.health and ally.id != hero.id]

    def hero(self, name: str | None) -> HeroFigure | None:
        for hero in self.heroes:
            if hero.id == name:
                return hero
        return None

    def ref(self, thing: Thing | None) -> str | None:
        """A name for a figure or an area that outlasts this copy of the position."""
        if thing is None:
            return None
        return "area:" + self.board.areas[thing] if isinstance(thing, int) else thing.ref

    def find(self, ref: str | None) -> Thing | None:
        """The inverse of `ref`. None for a figure that left the map before the present chain of events."""
        if ref is None:
            return None
        kind, _, name = ref.partition(":")
        if kind == "hero":
            return self.hero(name)
        if kind == "area":
            return self.board.numbers.get(name)
        for creatures in (self.creatures, self.fallen):
            for creature in creatures:
                if creature.id == name:
                    return creature
        return None

    def memory_of(self, thing: Thing | None) -> Memory:
        """Of a figure, of an area, or with None of the whole map."""
        if thing is None:
            return self.memory
        return self.places.get(thing, NO_MEMORY) if isinstance(thing, int) else thing.memory

    def set_memory(self, thing: Thing | None, memory: Memory) -> None:
        if thing is None:
            self.memory = memory
        elif isinstance(thing, int):
            self.places = {**self.places, thing: memory}
            if memory == NO_MEMORY:
                del self.places[thing]
        else:
            thing.memory = memory

    def counter(self, name: str, owner: Thing | None = None) -> int:
        """`owner` matters only for a counter of which each figure and area has its own."""
        kind = self.scenario.counters[name]
        return self.memory_of(owner if kind.each else None).counters.get(name, kind.start)

    def credit(self, figure: Figure | None, **amounts: int) -> None:
        """Add to a hero's `Contribution`. An imagined world keeps none."""
        if self.sight == "true" and isinstance(figure, HeroFigure):
            self.contributions = {
                **self.contributions,
                figure.id: Contribution(**amounts).plus(self.contributions.get(figure.id, Contribution())),
            }

    def is_known(self, link: Ends) -> bool:
        """Whether players see a link: from an area in sight, to any that is no secret."""
        unseen = [area for area in link if area in self.hidden]
        return not unseen or (len(unseen) == 1 and unseen[0] not in self.board.secret)

    def has_room(self, area: int) -> bool:
        room = self.ground.room.get(area)
        return room is None or sum([figure.area == area for figure in self.figures()]) < room

    def roll(self, sides: int) -> int:
        """A number below `sides`, for a rule that leaves something to chance."""
        if self.sight == "forecast":
            self.halted = True
            return 0
        self.disclosures += 1
        return self.rng.below(sides)

    def allows(self, when: tuple[str, ...], unless: tuple[str, ...] = ()) -> bool:
        return (not when or self.flags.issuperset(when)) and (not unless or self.flags.isdisjoint(unless))

    def task_is_done(self, task: int) -> bool:
        return self.progress[task] >= self.board.amounts[task]
