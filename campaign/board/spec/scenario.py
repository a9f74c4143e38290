"""A scenario: one map, with all that stands and happens on it."""

from typing import Literal

from campaign.board.spec.features import Ability, CounterKind, Deck, Side, StatusKind, Terrain
from campaign.board.spec.goal import BonusGoal, Goal, Task
from campaign.board.spec.limits import (
    LONGEST_LIST,
    MOST_AREAS,
    MOST_CREATURES,
    MOST_GUESTS,
    MOST_HEALTH,
    MOST_HEROES,
)
from campaign.board.spec.looks import LinkLook
from campaign.board.spec.minds import Mind
from campaign.board.spec.pieces import Creature, Hero, Improvement, Item
from campaign.board.spec.script import Encounter, HeadStart, ScriptedEvent, Spawn
from campaign.board.spec.words import Modifier
from campaign.core.spec import Halves, Id, Prose, definition, key


@definition
class Area:
    """A place on the map."""

    name: str = key("What it is called. Without it, the id.", default="")
    text: Prose = key("What the party sees there.", default="")
    links: tuple[Id, ...] = key(
        "Its neighbours. A link runs both ways, so naming it from one end is enough.", default=()
    )
    shut: tuple[Id, ...] = key("Neighbours whose links start shut, until an event opens them.", default=())
    one_way: tuple[Id, ...] = key(
        "Neighbours that can be walked to from here, but not back. Shots cross both ways.", default=()
    )
    link_looks: dict[Id, LinkLook] = key(
        "How its links are drawn, by neighbour. Any other link is a `path`.",
        default_factory=dict,
        names="area",
    )
    at: tuple[float, ...] | None = key(
        "Where it is drawn, as `[x, y]`: any scale, and y grows downward.", default=None, fewest=2, most=2
    )
    terrain: Id | None = key("Its kind of ground, from `terrains`.", default=None, names="terrain")
    hidden: Literal["unexplored", "secret"] | None = key(
        "`unexplored`: the party sees the way in, and nothing else until a hero enters. `secret`: there is "
        "no sign of it, and no way in, until an effect reveals it.",
        default=None,
    )
    cache: tuple[Id, ...] = key(
        "Items that a hero finds by searching here.", default=(), most=100, names="item"
    )
    items: tuple[Id, ...] = key("Items that lie here in plain sight.", default=(), most=100, names="item")
    statuses: tuple[Id, ...] = key("Statuses that it starts with.", default=(), most=100, names="status")


@definition
class Rules:
    """The numbers of the map's house rules."""

    actions: int = key("The actions of each hero in a round.", default=2, low=1, high=9)
    die: tuple[int, ...] = key("The faces of the orange die.", default=(1, 2, 3, 4, 5, 6), fewest=1, most=100)
    rest: Halves = key("The health that resting or tending restores.", default=1.5, low=0.5, high=MOST_HEALTH)
    revive: Halves = key("The health of a revived hero.", default=1.5, low=0.5, high=MOST_HEALTH)
    duel_loss: Halves = key(
        "The health that a duel costs unless it is won.", default=3.0, low=0, high=MOST_HEALTH
    )


@definition
class Definitions:
    """What a scenario defines for itself, or a campaign for all its chapters."""

    creatures: dict[Id, Creature] = key(
        "The kinds of creature, by id.", default_factory=dict, most=MOST_CREATURES
    )
    items: dict[Id, Item] = key("What caches and rewards can hold, by id.", default_factory=dict, most=1000)
    improvements: dict[Id, Improvement] = key("What heroes can gain, by id.", default_factory=dict, most=1000)
    minds: dict[Id, Mind] = key("How creatures decide, by id.", default_factory=dict, most=1000)
    abilities: dict[Id, Ability] = key("What figures can do, by id.", default_factory=dict, most=1000)
    statuses: dict[Id, StatusKind] = key(
        "What figures and areas can have for a while, by id.", default_factory=dict, most=1000
    )
    terrains: dict[Id, Terrain] = key("The kinds of ground, by id.", default_factory=dict, most=1000)
    counters: dict[Id, CounterKind] = key(
        "Numbers that the script keeps, by id. A campaign's last from chapter to chapter.",
        default_factory=dict,
        most=1000,
    )
    sides: dict[Id, Side] = key(
        "Factions besides `heroes` and `creatures`, by id.", default_factory=dict, most=LONGEST_LIST
    )
    head_starts: dict[Id, HeadStart] = key(
        "Head starts that hold for every encounter, by id.", default_factory=dict, most=LONGEST_LIST
    )


@definition
class _Setting:
    """The keys with which a scenario file begins."""

    format: Literal[1] = key("The version of the file format.")
    title: str = key("The scenario's name.")
    summary: str = key("One line for lists of scenarios.", default="")
    include: tuple[str, ...] = key(
        "Bestiary files beside or below this one, whose definitions join its own.", default=(), most=100
    )
    intro: Prose = key("What the player reads before the first round.", default="")
    victory: Prose = key("What the player reads after a win.", default="")
    defeat: Prose = key("What the player reads after a loss.", default="")
    start: tuple[Id, ...] = key(
        "Where a campaign's party starts, and any hero without an `area`: the first hero in the first "
        "area, and so on around.",
        default=(),
        most=MOST_HEROES,
        names="area",
    )
    rules: Rules = key("Changes to the numbers of the house rules.", default_factory=Rules)
    areas: dict[Id, Area] = key("The places of the map, by id.", fewest=1, most=MOST_AREAS)
    heroes: dict[Id, Hero] = key(
        "The party, by id. A campaign brings its own.", default_factory=dict, most=MOST_HEROES
    )
    guests: dict[Id, Hero] = key(
        "Heroes for this map alone, by id. One with an `area` is "
        "there from the start; any other has to `join`.",
        default_factory=dict,
        most=MOST_GUESTS,
    )


@definition
class Scenario(Definitions, _Setting):
    """A map with heroes, creatures, encounters and a goal."""

    tasks: dict[Id, Task] = key("Jobs on the map, by id.", default_factory=dict, most=1000)
    decks: dict[Id, Deck] = key("Cards for `draw`, by id.", default_factory=dict, most=LONGEST_LIST)
    spawns: tuple[Spawn, ...] = key(
        "Which creatures arrive, where and when.", default=(), most=MOST_CREATURES
    )
    encounters: tuple[Encounter, ...] = key("The duels on the map.", default=(), most=1000)
    events: tuple[ScriptedEvent, ...] = key("What happens when.", default=(), most=1000)
    modifiers: tuple[Modifier, ...] = key(
        "What holds throughout. One without `to` affects everyone.", default=(), most=LONGEST_LIST
    )
    goal: Goal = key("How the scenario is won and lost.")
    goals: dict[Id, Goal] = key(
        "Goals that `set-goal` can put in its place, by id.", default_factory=dict, most=LONGEST_LIST
    )
    bonus_goals: dict[Id, BonusGoal] = key("What else is worth doing, by id.", default_factory=dict, most=9)


def encounters_by_id(scenario: Scenario) -> dict[str, Encounter]:
    return {encounter_id(encounter, place): encounter for place, encounter in enumerate(scenario.encounters)}


def encounter_id(encounter: Encounter, place: int) -> str:
    return f"encounter-{place + 1}" if encounter.id is None else encounter.id
