"""What happens on a map besides the moves: arrivals, events and encounters."""

from dataclasses import replace
from typing import Final, Literal, Self, TypeAlias

from campaign.board.spec.limits import (
    LAST_ROUND,
    LONGEST_LIST,
    MOST_COUNTED,
    MOST_CREATURES,
    MOST_HEALTH,
    MOST_HEROES,
)
from campaign.board.spec.words import Condition, EffectSpec, Target
from campaign.core.registry import DuelName
from campaign.core.spec import Halves, Id, Prose, definition, key
from campaign.core.tactics import Level

MOST_HEAD_START: Final = 5

Trigger: TypeAlias = Literal[
    "round",
    "round-end",
    "enters",
    "hero-enters",
    "creature-enters",
    "leaves",
    "arrives",
    "attacks",
    "hits",
    "defends",
    "hurt",
    "defeated",
    "creature-defeated",
    "hero-downed",
    "uses",
    "takes",
    "revealed",
    "expires",
    "counted",
    "cache-searched",
    "task-done",
    "duel-won",
    "duel-lost",
    "flag-set",
    "about-to-be-hit",
    "about-to-be-hurt",
    "about-to-be-downed",
]


@definition
class Bearing:
    """How a creature behaves, and what it has with it. A spawn's keys replace those of its kind."""

    mind: Id | None = key(
        "How it decides: one of `minds`, or a ready one. Without any, it hunts the nearest enemy.",
        default=None,
        names="mind",
    )
    with_: dict[Id, tuple[Id, ...]] = key(
        "What its mind's rules are `given`: areas, terrains, heroes or creatures by id; `home`; or a "
        "group such as `enemies`.",
        default_factory=dict,
        most=LONGEST_LIST,
    )
    route: tuple[Id, ...] = key("The stops of its `patrol`, which loop.", default=(), most=1000, names="area")
    side: Id | None = key(
        "Whose side it is on: `heroes`, `creatures` or one of `sides`. Without any, `creatures`.",
        default=None,
        names="side",
    )
    statuses: tuple[Id, ...] = key(
        "Statuses that it starts with.", default=(), most=LONGEST_LIST, names="status"
    )
    items: tuple[Id, ...] = key(
        "Items that it carries, and drops when it is defeated.", default=(), most=LONGEST_LIST, names="item"
    )


@definition
class Crowd(Bearing):
    """How many creatures arrive together."""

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
class Group(Crowd):
    """Creatures of one kind that arrive together."""

    creature: Id = key("Their kind.", names="creature")


def group_size(group: Crowd, party_size: int) -> int:
    if not group.min_party <= party_size <= group.max_party:
        return 0
    return group.count + int(group.per_hero * (party_size - 1))


@definition
class Spawn(Group):
    """Creatures that arrive when a round starts. They are numbered in file order: `archer-1`, `archer-2`."""

    area: Id = key("Where they arrive.", names="area")
    or_creature: tuple[Id, ...] = key(
        "Kinds that may come in place of `creature`. The run's seed picks one when the map starts.",
        default=(),
        most=LONGEST_LIST,
        names="creature",
    )
    or_area: tuple[Id, ...] = key(
        "Areas that may take the place of `area`. The run's seed picks one when the map starts.",
        default=(),
        most=LONGEST_LIST,
        names="area",
    )
    round: int = key("The round in which they arrive.", default=1, low=1, high=LAST_ROUND)
    every: int | None = key(
        "As many come again after every so many rounds.", default=None, low=1, high=LAST_ROUND
    )
    until: int | None = key(
        "The last round in which `every` brings any.", default=None, low=1, high=LAST_ROUND
    )
    when: tuple[Id, ...] = key("They come only while these flags are set.", default=(), names="flag")
    unless: tuple[Id, ...] = key("They stay away while one of these flags is set.", default=(), names="flag")

    def possibilities(self) -> list[Self]:
        """Each spawn that the seed can make of it."""
        return [
            replace(self, creature=creature, area=area, or_creature=(), or_area=())
            for creature in (self.creature, *self.or_creature)
            for area in (self.area, *self.or_area)
        ]


@definition
class Reinforcement(Group):
    """Creatures that an effect brings. Those brought in the enemy phase arrive when the next round starts."""

    area: Id | None = key(
        "Where they arrive. Without it, where the cause happened.", default=None, names="area"
    )


@definition
class Link:
    """A link of the map, named by its two ends in either order."""

    from_: Id = key("One end.", names="area")
    to: Id = key("The other end.", names="area")


@definition
class Effects:
    """What happens, in the order of these keys. "The hero" is the one who caused it, or else every hero."""

    title: str = key("A heading for `say` and `lesson`.", default="")
    say: Prose = key(
        "Story text for the player to read. `{hero}`, `{self}`, `{target}`, `{cause}`, `{here}` and a "
        "counter's id in braces stand for their names and values.",
        default="",
    )
    lesson: Prose = key("Text that teaches. Players can switch lessons off.", default="")
    open: tuple[Link, ...] = key("Links to open.", default=())
    shut: tuple[Link, ...] = key("Links to shut.", default=())
    clear: tuple[Id, ...] = key(
        "Areas whose creatures are all defeated, but for champions.", default=(), names="area"
    )
    bring: tuple[Reinforcement, ...] = key("Creatures to bring.", default=(), most=100)
    give: tuple[Id, ...] = key("Items for the party's pack.", default=(), most=100, names="item")
    improve: tuple[Id, ...] = key(
        "Improvements for the hero. Nobody gains the same one twice.", default=(), names="improvement"
    )
    heal: Halves = key("Health that the hero regains, if standing.", default=0.0, low=0, high=MOST_HEALTH)
    hurt: Halves = key("Health that the hero loses.", default=0.0, low=0, high=MOST_HEALTH)
    effects: tuple[EffectSpec, ...] = key("Any other effects, in order.", default=(), most=LONGEST_LIST)
    unset: tuple[Id, ...] = key("Flags to clear.", default=())
    set: tuple[Id, ...] = key("Flags to set. In a campaign, later chapters can read them.", default=())
    end: Literal["won", "lost"] | None = key("Ends the scenario at once.", default=None)


@definition
class Choice(Effects):
    """One answer that the player can give to an event."""

    label: str = key("The answer as the player sees it.")
    when: tuple[Id, ...] = key("It is offered only while these flags are set.", default=(), names="flag")
    unless: tuple[Id, ...] = key(
        "It is not offered while one of these flags is set.", default=(), names="flag"
    )
    if_: Condition | None = key("It is offered only while this is true.", default=None)
    cost: dict[Id, int] = key(
        "Counters that it takes. It is offered only if they can be paid.",
        default_factory=dict,
        low=1,
        high=MOST_COUNTED,
        names="counter",
    )


@definition
class ScriptedEvent(Effects):
    """Effects that follow a cause. Keys such as `area` narrow the cause down; without them any will do."""

    on: Trigger = key("The cause. `round` is the start of a round, after its arrivals.", default="round")
    round: int | None = key(
        "Only in this round; with `every`, from this round on.", default=None, low=1, high=LAST_ROUND
    )
    every: int | None = key(
        "Only in every so many rounds, and in each of them.", default=None, low=1, high=LAST_ROUND
    )
    area: tuple[Id, ...] = key("Only in one of these areas.", default=(), names="area")
    hero: tuple[Id, ...] = key("Only for one of these heroes.", default=(), names="hero")
    creature: tuple[Id, ...] = key(
        "Only for these kinds or single creatures (`archer-2`).", default=(), names="creature"
    )
    encounter: tuple[Id, ...] = key(
        "For `duel-won` and `duel-lost`: only these encounters.", default=(), names="encounter"
    )
    task: tuple[Id, ...] = key("For `task-done`: only these tasks.", default=(), names="task")
    flag: tuple[Id, ...] = key("For `flag-set`: only these flags.", default=(), names="flag")
    ability: tuple[Id, ...] = key("For `uses`: only these abilities.", default=(), names="ability")
    item: tuple[Id, ...] = key("For `uses` and `takes`: only these items.", default=(), names="item")
    counter: tuple[Id, ...] = key("For `counted`: only these counters.", default=(), names="counter")
    when: tuple[Id, ...] = key(
        "Only while these flags are set. It is tested before any event of the cause happens.",
        default=(),
        names="flag",
    )
    unless: tuple[Id, ...] = key(
        "Not while one of these flags is set. It is tested with `when`.", default=(), names="flag"
    )
    if_: Condition | None = key("Only if this is true when the event's turn comes.", default=None)
    repeat: bool = key("Whether it happens each time, not just the first.", default=False)
    uses: int | None = key(
        "How often it can happen, in place of `repeat`.", default=None, low=1, high=LAST_ROUND
    )
    announced: bool = key(
        "Whether players know of it beforehand: forecasts, hints and the map then reckon with it.",
        default=False,
    )
    ask: str = key("The question that `choices` answer.", default="")
    choices: tuple[Choice, ...] = key(
        "Answers for the player to pick from, after the effects.", default=(), most=9
    )


@definition
class OwnEvent(ScriptedEvent):
    """An event that belongs to a figure or an area, and follows what happens to it or in it."""

    who: Target | None = key(
        "It follows what happens to these instead. The owner stays `self`, and that one is the `target`.",
        default=None,
    )
    repeat: bool = key("Whether it happens each time, not just the first.", default=True)
    announced: bool = key("Whether players are told of it with its owner.", default=True)


@definition
class Reward(Effects):
    """What winning an encounter brings."""

    cards: tuple[Id, ...] = key("Cards of the encounter's duel that the party keeps.", default=(), most=100)


@definition
class Toll(Effects):
    """A price that settles an encounter without a duel, for one action of a hero who could challenge it.

    The encounter then counts as won and its champion leaves, but neither `win` nor `duel-won` follows.
    """

    cost: dict[Id, int] = key(
        "Counters that it takes.", default_factory=dict, low=1, high=MOST_COUNTED, names="counter"
    )
    items: tuple[Id, ...] = key(
        "Items that it takes, from the hero or the pack.", default=(), most=LONGEST_LIST, names="item"
    )


@definition
class HeadStart:
    """Points that one side of a duel starts with. `self` is the hero who duels, and `target` any champion.

    The two sides' points cancel out, and at most 5 are left. Each duel's rule book says what a point is.
    """

    name: str = key("What the stakes call it, such as `Wounded`.")
    for_: Literal["hero", "opponent"] = key("Who gets the points.", default="hero")
    amount: int = key("How many points.", default=1, low=1, high=MOST_HEAD_START)
    if_: Condition | None = key("It counts only while this is true.", default=None)
    per: Target | None = key("The `amount` counts once for each of these.", default=None)
    per_counter: Id | None = key(
        "The `amount` counts once for each point of this counter.", default=None, names="counter"
    )
    at_most: int | None = key("The highest that the total can be.", default=None, low=1, high=MOST_HEAD_START)
    duel: DuelName | None = key("It counts only in this duel.", default=None)


@definition
class Encounter:
    """A duel that waits in an `area`, or walks the map as a `champion`."""

    id: Id | None = key("Its name in goals and events. Without it, `encounter-1` and so on.", default=None)
    area: Id | None = key("It starts when a hero first enters this area.", default=None, names="area")
    champion: Id | None = key(
        "A kind of creature that ignores strikes, and that a hero in its area can challenge.",
        default=None,
        names="creature",
    )
    waits: bool = key(
        "Whether it waits in its `area` to be challenged, and does not start on entering. One with a `toll` "
        "always waits.",
        default=False,
    )
    duel: DuelName = key("The game that is played.")
    opponent: str = key("Who sits across the table.", default="")
    text: Prose = key("What the player reads before the duel. The stakes are worded for you.", default="")
    ai: Level = key("How well the opponent plays.", default="normal")
    cards: str | None = key(
        "A card file, beside or below this one. Without it, the shipped cards.", default=None
    )
    deck: Id | None = key(
        "The opponent's ready deck or team, from those cards; or a deck file beside or below this one.",
        default=None,
    )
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
    clear_win: Effects | None = key(
        "What a clear win brings, after `win`. Each duel's rule book says what is clear.", default=None
    )
    heavy_loss: Effects | None = key(
        "What follows `loss` if the opponent wins clearly, or the hero concedes.", default=None
    )
    head_starts: tuple[HeadStart, ...] = key("How the map sets its start.", default=(), most=LONGEST_LIST)
    toll: Toll | None = key("What a hero can pay in place of the duel.", default=None)

    def results(self) -> dict[str, Effects]:
        """The effects of the ways in which it can go, by their keys."""
        names = ("win", "loss", "clear_win", "heavy_loss", "toll")
        return {name: effects for name in names if (effects := getattr(self, name))}
