"""What happens on a map besides the moves: arrivals, events and encounters."""

from typing import Final, Literal, TypeAlias

from campaign.board.spec.goal import LAST_ROUND
from campaign.board.spec.pieces import MOST_HEALTH
from campaign.core.registry import DuelName
from campaign.core.spec import Halves, Id, Prose, definition, key
from campaign.core.tactics import Level

MOST_HEROES: Final = 4
MOST_CREATURES: Final = 50_000

Trigger: TypeAlias = Literal[
    "round",
    "hero-enters",
    "creature-enters",
    "creature-defeated",
    "hero-downed",
    "cache-searched",
    "task-done",
    "duel-won",
    "duel-lost",
    "flag-set",
]


@definition
class Group:
    """Creatures of one kind that arrive together."""

    creature: Id = key("Their kind.")
    count: int = key("How many come for a lone hero.", default=1, low=0, high=MOST_CREATURES)
    per_hero: Halves = key(
        "How many more for each hero after the first, rounded down.", default=0.0, low=0, high=1000
    )
    min_party: int = key(
        "They come only for a party of at least this size.", default=1, low=1, high=MOST_HEROES
    )
    max_party: int = key(
        "They come only for a party of at most this size.", default=MOST_HEROES, low=1, high=MOST_HEROES
    )


@definition
class Spawn(Group):
    """Creatures that arrive when a round starts. They are numbered in file order: `archer-1`, `archer-2`."""

    area: Id = key("Where they arrive.")
    round: int = key("The round in which they arrive.", default=1, low=1, high=LAST_ROUND)
    every: int | None = key(
        "As many come again after every so many rounds.", default=None, low=1, high=LAST_ROUND
    )
    until: int | None = key(
        "The last round in which `every` brings any.", default=None, low=1, high=LAST_ROUND
    )
    when: tuple[Id, ...] = key("They come only while these flags are set.", default=())
    unless: tuple[Id, ...] = key("They stay away while one of these flags is set.", default=())


@definition
class Reinforcement(Group):
    """Creatures that an effect brings. Those brought in the enemy phase arrive when the next round starts."""

    area: Id | None = key("Where they arrive. Without it, where the cause happened.", default=None)


@definition
class Link:
    """A link of the map, named by its two ends in either order."""

    from_: Id = key("One end.")
    to: Id = key("The other end.")


@definition
class Effects:
    """What happens, in the order of these keys. "The hero" is the one who caused it, or else every hero."""

    title: str = key("A heading for `say` and `lesson`.", default="")
    say: Prose = key("Story text for the player to read.", default="")
    lesson: Prose = key("Text that teaches. Players can switch lessons off.", default="")
    open: tuple[Link, ...] = key("Links to open.", default=())
    shut: tuple[Link, ...] = key("Links to shut.", default=())
    clear: tuple[Id, ...] = key("Areas whose creatures are all defeated, but for champions.", default=())
    bring: tuple[Reinforcement, ...] = key("Creatures to bring.", default=(), most=100)
    give: tuple[Id, ...] = key("Items for the party's pack.", default=(), most=100)
    improve: tuple[Id, ...] = key("Improvements for the hero. Nobody gains the same one twice.", default=())
    heal: Halves = key("Health that the hero regains, if standing.", default=0.0, low=0, high=MOST_HEALTH)
    hurt: Halves = key("Health that the hero loses.", default=0.0, low=0, high=MOST_HEALTH)
    unset: tuple[Id, ...] = key("Flags to clear.", default=())
    set: tuple[Id, ...] = key("Flags to set. In a campaign, later chapters can read them.", default=())
    end: Literal["won", "lost"] | None = key("Ends the scenario at once.", default=None)


@definition
class Choice(Effects):
    """One answer that the player can give to an event."""

    label: str = key("The answer as the player sees it.")
    when: tuple[Id, ...] = key("It is offered only while these flags are set.", default=())
    unless: tuple[Id, ...] = key("It is not offered while one of these flags is set.", default=())


@definition
class ScriptedEvent(Effects):
    """Effects that follow a cause. Keys such as `area` narrow the cause down; without them any will do."""

    on: Trigger = key("The cause. `round` is the start of a round, after its arrivals.", default="round")
    round: int | None = key("Only in this round.", default=None, low=1, high=LAST_ROUND)
    area: tuple[Id, ...] = key("Only in one of these areas.", default=())
    hero: tuple[Id, ...] = key("Only for one of these heroes.", default=())
    creature: tuple[Id, ...] = key("Only for these kinds or single creatures (`archer-2`).", default=())
    encounter: tuple[Id, ...] = key("For `duel-won` and `duel-lost`: only these encounters.", default=())
    task: tuple[Id, ...] = key("For `task-done`: only these tasks.", default=())
    flag: tuple[Id, ...] = key("For `flag-set`: only these flags.", default=())
    when: tuple[Id, ...] = key("Only while these flags are set.", default=())
    unless: tuple[Id, ...] = key("Not while one of these flags is set.", default=())
    repeat: bool = key("Whether it happens each time, not just the first.", default=False)
    ask: str = key("The question that `choices` answer.", default="")
    choices: tuple[Choice, ...] = key(
        "Answers for the player to pick from, after the effects.", default=(), most=9
    )


@definition
class Reward(Effects):
    """What winning an encounter brings."""

    cards: tuple[Id, ...] = key("Cards of the encounter's duel that the party keeps.", default=(), most=100)


@definition
class Encounter:
    """A duel that waits in an `area`, or walks the map as a `champion`."""

    id: Id | None = key("Its name in goals and events. Without it, `encounter-1` and so on.", default=None)
    area: Id | None = key("It starts when a hero first enters this area.", default=None)
    champion: Id | None = key(
        "A kind of creature that ignores strikes, and that a hero in its area can challenge.", default=None
    )
    duel: DuelName = key("The game that is played.")
    opponent: str = key("Who sits across the table.", default="")
    text: Prose = key("What the player reads before the duel. The stakes are worded for you.", default="")
    ai: Level = key("How well the opponent plays.", default="normal")
    cards: str | None = key(
        "A card file, beside or below this one. Without it, the shipped cards.", default=None
    )
    deck: Id | None = key("The opponent's ready deck or team, from those cards.", default=None)
    loadout: tuple[Id, ...] = key(
        "The opponent's cards one by one, instead of `deck`.", default=(), most=1000
    )
    variant: Id = key("A variant of the duel, such as `learner`.", default="standard")
    first: Literal["hero", "opponent"] | None = key(
        "Who starts. Without it, the duel's rules say.", default=None
    )
    lessons: dict[Id, Prose] = key(
        "Texts that teach the duel, each shown when the rule book heading of that name first applies.",
        default_factory=dict,
    )
    win: Reward | None = key("What a win brings.", default=None)
    loss: Effects | None = key("What a loss brings, besides the lost health and actions.", default=None)
