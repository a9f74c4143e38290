"""An expedition file: the lands, foes, rewards and hardships from which runs are made."""

from typing import Final, Literal, TypeAlias

from campaign.board.spec.limits import MOST_COUNTED, MOST_HEROES
from campaign.board.spec.pieces import Hero
from campaign.board.spec.scenario import Definitions, Rules
from campaign.board.spec.script import Group
from campaign.core.registry import DuelName
from campaign.core.spec import Halves, Id, Prose, definition, key
from campaign.core.tactics import Level
from campaign.story.spec.campaign import CampReward

StopKind: TypeAlias = Literal["fight", "elite", "duel", "pedlar", "rest", "omen", "boss"]
Place: TypeAlias = Literal["open", "chokepoint", "hazard", "loop", "goal", "wave"]
GoalKind: TypeAlias = Literal["cross", "work", "hold", "hunt", "lure", "champion", "survive"]

MOST_STAGES: Final = 18
MOST_LANES: Final = 3
MOST_LEVELS: Final = 99


@definition
class Stage:
    """One step of the route."""

    stops: tuple[StopKind, ...] = key(
        "The stops that lie side by side here. The seed orders and links them.", fewest=1, most=MOST_LANES
    )
    budget: int = key(
        "What the bands on its maps may cost, against two heroes. Each hero more or less changes it by "
        "40 in a hundred.",
        default=10,
        low=0,
        high=200,
    )
    health_percent: int = key(
        "The health of its creatures, in hundredths of their own.", default=100, low=1, high=1000
    )
    damage: Halves = key("Added to the damage of its creatures.", default=0.0, low=0, high=100)


@definition
class Band:
    """Creatures that are placed together, and whose minds suit each other."""

    name: str = key("What it is called. Without it, the id.", default="")
    members: tuple[Group, ...] = key("Its creatures.", fewest=1, most=9)
    cost: int = key("How much of a map's budget it takes.", low=1, high=200)
    place: Place = key(
        "Where it stands: in the `open`, at a `chokepoint`, in a `hazard`, on a `loop`, which is the "
        "`route` of its members, or at the `goal`. A `wave` arrives later, at the edge of the map.",
        default="open",
    )
    from_stage: int = key("The first stage in which it can come.", default=1, low=1, high=MOST_STAGES)


@definition
class Opponent:
    """Somebody who plays a duel: for a prize, as a champion, or as the herald of a boss."""

    name: str = key("Who sits across the table.")
    text: Prose = key("What the player reads before the duel.", default="")
    duel: DuelName = key("The game that is played.")
    variant: Id = key("A variant of the duel.", default="short")
    deck: Id | None = key("A ready deck or team. Without it, one by lot.", default=None)
    ai: Level = key("How well the opponent plays.", default="normal")


@definition
class Land:
    """A country with its own ground and creatures."""

    name: str = key("What it is called in a sentence, such as `the Harrow Wood`.")
    text: Prose = key("What the player reads on the route.", default="")
    moods: tuple[str, ...] = key("First words for the names of areas.", fewest=5, most=100)
    places: tuple[str, ...] = key("Second words for the names of areas.", fewest=5, most=100)
    ground: tuple[Id, ...] = key("Its usual terrains, which lie in patches.", fewest=1, most=9)
    vantage: Id = key("A terrain that is worth holding. It lies before a chokepoint.")
    hazard: Id = key("A terrain to keep out of. There is always a way round it.")
    bands: tuple[Id, ...] = key("The bands that live here.", fewest=1, most=100)
    elites: tuple[Id, ...] = key(
        "Bands of which an elite stop has one, paid from its budget. The first member must be defeated.",
        fewest=1,
        most=100,
    )
    horror: Id = key("The invulnerable creature of a `lure` quest.")
    opponents: tuple[Id, ...] = key("Who plays duels here.", fewest=1, most=100)


@definition
class Quest:
    """What a map is played for. In its texts, `{land}` and `{place}` stand for their names."""

    goal: GoalKind = key(
        "`cross`: gather at the far end. `work`: do three tasks. `hold`: hold the chokepoint. `hunt`: defeat "
        "all. `lure`: catch the land's horror. `champion`: win a duel. `survive`: last out."
    )
    name: str = key("What the route calls it, such as `A crossing`.")
    text: Prose = key("What the route says of its goal, such as `Defeat every creature.`", default="")
    title: str = key("The map's title.")
    intro: Prose = key("What the player reads before the first round.", default="")
    task: str = key("For `work`, `hold` and `lure`: the job as an order.", default="")
    amount: int = key("The actions, rounds or creatures that it takes.", default=1, low=1, high=20)
    rounds: int = key("The round limit.", default=12, low=2, high=99)
    budget_percent: int = key("Its share of the stage's budget.", default=100, low=0, high=1000)
    wave_percent: int = key("How much of that goes to waves.", default=30, low=0, high=100)
    champion: Id | None = key("For `champion`: the creature, which takes the opponent's name.", default=None)
    alarm: int | None = key(
        "The round in which every creature becomes a hunter.", default=None, low=2, high=99
    )
    cleared: Prose = key(
        "With this, the map is also won when a round ends with no creature left or to come. The player then "
        "reads it.",
        default="",
    )


@definition
class Boss:
    """The last map of a run. It is won when the first member of the band is defeated."""

    name: str = key("What the route calls it, and the map's title.")
    text: Prose = key("What the player reads on the route, and before the first round.", default="")
    victory: Prose = key("What the player reads after a win.", default="")
    land: Id = key("Where it lives.")
    band: Id = key("The boss and its guard, beyond the stage's budget.")
    herald: Id = key("An opponent who waits on the way, and need not be played.")
    herald_damage: Halves = key(
        "What beating the herald takes from the boss.", default=6.0, low=0.5, high=999
    )
    rounds: int = key("The round limit.", default=16, low=2, high=99)


@definition
class Pool:
    """Rewards of one sort: those that name it as their `pool`, or name one of `includes`."""

    name: str = key("What one of them is called, such as `Relic`.")
    includes: tuple[Id, ...] = key("Other pools that count as this one.", default=(), most=100)
    price: int = key("What a pedlar asks for one.", default=5, low=1, high=MOST_COUNTED)


@definition
class Appraisal:
    """What the computer and the hints make of a reward. It changes no rule."""

    worth: int = key(
        "From 0 to 10. A reward without an appraisal is worth 5 if it improves a hero, and 2 if not.",
        low=0,
        high=10,
    )
    style: str = key(
        "A way to play, such as `fire`. Each of the party's rewards in that style adds 1 to the worth.",
        default="",
    )
    suits: tuple[Id, ...] = key("Heroes for whom it is worth 1 more.", default=(), most=100)


@definition
class Spoils:
    """What a stop brings. Each pool that is named gives one reward to choose from."""

    coin: int = key("Coin for the party.", default=0, low=0, high=MOST_COUNTED)
    offer: tuple[Id, ...] = key('The pools, such as `["relics", "relics"]`.', default=(), most=8)


@definition
class Deed(Spoils):
    """One thing that the party can do at a rest or an omen. What it costs and brings is worded for you."""

    label: str = key("The answer as the player sees it.")
    say: Prose = key("What the player reads after picking it.", default="")
    price: int = key("The coin that it takes.", default=0, low=0, high=MOST_COUNTED)
    hurt: Halves = key("Health that each hero loses, but never the last half.", default=0.0, low=0, high=1000)
    heal: Halves = key("Health that each hero regains.", default=0.0, low=0, high=1000)
    give: tuple[Id, ...] = key("Items for the party's pack.", default=(), most=100)
    improve: tuple[Id, ...] = key("Improvements for every hero, good or bad.", default=(), most=100)


@definition
class Scene:
    """A rest or an omen."""

    title: str = key("Its name.")
    text: Prose = key("What the player reads.", default="")
    choices: tuple[Deed, ...] = key("What the party can do. One must have no `price`.", fewest=1, most=9)


@definition
class Hardship:
    """What one level of the ladder adds to those below it. What it changes is worded for you."""

    name: str = key("What it is called.")
    level: int = key("The lowest level that has it.", low=1, high=MOST_LEVELS)
    budget_percent: int = key("Added to the budget of every map.", default=0, low=0, high=1000)
    price_percent: int = key("Added to a pedlar's prices.", default=0, low=0, high=1000)
    healing_percent: int = key("Taken off all healing between maps.", default=0, low=0, high=100)
    hero_health: Halves = key("Taken off the health of every hero.", default=0.0, low=0, high=100)
    rounds: int = key("Taken off every round limit.", default=0, low=0, high=10)
    opponent_levels: int = key("How many levels better duel opponents play.", default=0, low=0, high=2)
    elite_statuses: tuple[Id, ...] = key("Statuses for the leader of each elite band.", default=(), most=9)
    boss_statuses: tuple[Id, ...] = key("Statuses for the boss.", default=(), most=9)


@definition
class _Opening:
    """The keys with which an expedition file begins."""

    format: Literal[1] = key("The version of the file format.")
    title: str = key("The expedition's name.", default="Expedition")
    extends: str | None = key(
        "An expedition file beside or below this one, or `expedition` for the shipped one. This file's "
        "entries join its tables, in place of those with the same id.",
        default=None,
    )
    borrows: str | None = key(
        "A campaign file whose heroes, definitions, rewards and cards join this file's in the same way.",
        default=None,
    )
    remove: dict[Id, tuple[Id, ...]] = key(
        'Inherited entries to leave out, by table, as in `{ lands = "marsh" }`.',
        default_factory=dict,
        most=100,
    )


@definition
class ExpeditionRules(Definitions, _Opening):
    """All from which the seed makes a run. The file must say `kind = "expedition"`."""

    party: tuple[Id, ...] = key(
        "The heroes who go unless the player picks others. Without it, the first two.",
        default=(),
        most=MOST_HEROES,
    )
    heroes: dict[Id, Hero] = key("The heroes to choose from, by id.", default_factory=dict, most=100)
    rules: Rules = key("Changes to the numbers of the map's house rules.", default=Rules())
    coin: Id = key("The counter that holds the party's coin.", default="coin")
    mend: Halves = key("Health that each hero regains after a map.", default=0.0, low=0, high=1000)
    caches: tuple[Id, ...] = key("Items of which each map hides one.", default=(), most=100)
    cards: dict[Id, str] = key(
        "A card file for each duel. Without one, the shipped cards.", default_factory=dict
    )
    route: tuple[Stage, ...] = key("The stages, from first to last.", default=(), most=MOST_STAGES)
    lands: dict[Id, Land] = key("The lands, by id.", default_factory=dict, most=100)
    bands: dict[Id, Band] = key("The bands, by id.", default_factory=dict, most=1000)
    quests: dict[Id, Quest] = key("The quests, by id.", default_factory=dict, most=100)
    bosses: dict[Id, Boss] = key("The bosses, by id.", default_factory=dict, most=100)
    opponents: dict[Id, Opponent] = key("The duellists, by id.", default_factory=dict, most=100)
    rewards: dict[Id, CampReward] = key("What the pools hold, by id.", default_factory=dict, most=1000)
    appraisals: dict[Id, Appraisal] = key(
        "What rewards are worth, by the reward's id.", default_factory=dict, most=1000
    )
    pools: dict[Id, Pool] = key("The sorts of reward, by id.", default_factory=dict, most=100)
    spoils: dict[Id, Spoils] = key(
        "What a `fight`, an `elite` and a won `duel` bring, and what a `pedlar` has for sale.",
        default_factory=dict,
        most=9,
    )
    rests: dict[Id, Scene] = key("The rests, by id.", default_factory=dict, most=100)
    omens: dict[Id, Scene] = key("The omens, by id.", default_factory=dict, most=1000)
    hardships: dict[Id, Hardship] = key("The ladder's hardships, by id.", default_factory=dict, most=1000)
