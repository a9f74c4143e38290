"""A campaign: scenarios joined into chapters, with the party and all that it can win."""

import re
from collections.abc import Collection, Mapping
from typing import Final, Literal

from campaign.board.spec.limits import MOST_COUNTED, MOST_HEROES
from campaign.board.spec.pieces import Creature, Hero, Improvement, Item
from campaign.board.spec.scenario import Definitions
from campaign.core.spec import Id, Prose, definition, key
from campaign.story.spec.difficulty import Difficulty

MOST_CHAPTERS: Final = 200


def with_counters(text: str, counters: Mapping[str, int]) -> str:
    """An author's text with the value of each counter whose id it has in braces."""
    return re.sub(r"\{([^{}]+)\}", lambda found: str(counters.get(found[1], found[0])), text)


@definition
class Conditional:
    """Something that holds only for certain flags and counters."""

    when: tuple[Id, ...] = key("Only if all of these flags are set.", default=())
    unless: tuple[Id, ...] = key("Not if one of these flags is set.", default=())
    at_least: dict[Id, int] = key(
        "Only if each of these counters is at least so high.",
        default_factory=dict,
        low=0,
        high=MOST_COUNTED,
        most=100,
        names="counter",
    )
    at_most: dict[Id, int] = key(
        "Only if each of these counters is at most so high.",
        default_factory=dict,
        low=0,
        high=MOST_COUNTED,
        most=100,
        names="counter",
    )

    @property
    def reads_counters(self) -> bool:
        return bool(self.at_least or self.at_most)

    def holds(self, flags: Collection[str], counters: Mapping[str, int]) -> bool:
        return (
            all(flag in flags for flag in self.when)
            and not any(flag in flags for flag in self.unless)
            and all(counters.get(name, 0) >= least for name, least in self.at_least.items())
            and all(counters.get(name, 0) <= most for name, most in self.at_most.items())
        )


@definition
class Branch(Conditional):
    """Another way on from a chapter that was won."""

    next: Id = key("The chapter or ending that follows.")


@definition
class Answer(Conditional):
    """One answer to the question that a chapter asks at camp."""

    label: str = key("The answer as the player sees it.")
    note: str = key("A line on what it will mean, shown before it is picked.", default="")
    say: Prose = key("What the player reads after picking it.", default="")
    set: tuple[Id, ...] = key("Flags to set, for `branches` and later chapters to read.", default=())
    cost: dict[Id, int] = key(
        "Counters that it takes. It is offered only if they can be paid.",
        default_factory=dict,
        low=1,
        high=MOST_COUNTED,
        most=100,
        names="counter",
    )
    gain: dict[Id, int] = key(
        "Counters that it adds to.", default_factory=dict, low=1, high=MOST_COUNTED, most=100, names="counter"
    )
    give: tuple[Id, ...] = key("Items for the party's pack.", default=(), most=100, names="item")

    def is_offered(self, flags: Collection[str], counters: Mapping[str, int]) -> bool:
        can_pay = all(counters.get(name, 0) >= amount for name, amount in self.cost.items())
        return can_pay and self.holds(flags, counters)


@definition
class Chapter:
    """One scenario of a campaign, and the camp after it."""

    scenario: str = key("Its scenario file, beside or below the campaign file.")
    teaches: str = key("What it teaches. Such a chapter is listed among the lessons.", default="")
    recap: str = key("Its line in the story so far, once it is won.", default="")
    camp: Prose = key("What the player reads at camp after winning it.", default="")
    rewards: tuple[Id, ...] = key("The rewards of which the party picks one at camp.", default=(), most=9)
    draw: dict[Id, int] = key(
        "How many more rewards the run's seed draws from each pool, as in `{ relics = 3 }`.",
        default_factory=dict,
        low=1,
        high=9,
        most=9,
    )
    ask: str = key("The question that `choices` answer.", default="")
    choices: tuple[Answer, ...] = key("Answers for the player to pick from at camp.", default=(), most=9)
    branches: tuple[Branch, ...] = key(
        "Ways on that depend on flags. The first that holds is taken instead of `next`.", default=(), most=100
    )
    next: Id | None = key("The chapter or ending that follows a win.", default=None)
    next_if_lost: Id | None = key(
        "The chapter or ending that can follow a loss. Without it, the party tries again or the run ends.",
        default=None,
    )
    camp_if_lost: Prose = key("What the player reads at camp after losing it, such as advice.", default="")
    recap_if_lost: str = key("Its line in the story so far, if the party went on after a loss.", default="")


@definition
class CampReward:
    """Something that the party can pick at camp. One that was taken is not offered again."""

    name: str = key("What it is called. Without it, the id.", default="")
    text: Prose = key("A line of flavour. What it brings is worded for you.", default="")
    give: tuple[Id, ...] = key("Items for the party's pack.", default=(), most=100)
    improve: tuple[Id, ...] = key("Improvements for one hero, whom the player picks.", default=(), most=100)
    gain: dict[Id, int] = key(
        "Counters that it adds to.", default_factory=dict, low=1, high=MOST_COUNTED, most=100, names="counter"
    )
    pool: tuple[Id, ...] = key("The pools from which a chapter can `draw` it.", default=(), most=100)
    hero: Id | None = key(
        "It is offered only to a party with this hero, who gains its improvements.",
        default=None,
        names="hero",
    )
    everyone: bool = key("Whether every hero gains the improvements.", default=False)
    cards: dict[Id, tuple[Id, ...]] = key("Cards that the party keeps, by duel.", default_factory=dict)


@definition
class Epilogue(Conditional):
    """A paragraph that an ending gains from what the party did."""

    text: Prose = key("The paragraph.")


@definition
class Finale:
    """An end of the story."""

    title: str = key("Its name.")
    text: Prose = key("What the player reads.", default="")
    result: Literal["won", "lost"] = key("Whether the run counts as won.", default="won")
    epilogues: tuple[Epilogue, ...] = key("Paragraphs that follow `text`.", default=(), most=100)


@definition
class _Opening:
    """The keys with which a campaign file begins."""

    format: Literal[1] = key("The version of the file format.")
    title: str = key("The campaign's name.")
    summary: str = key("One line for lists of campaigns.", default="")
    include: tuple[str, ...] = key(
        "Bestiary files beside or below this one, whose definitions join its own.", default=(), most=100
    )
    start: Id | None = key("The first chapter. Without it, the first in the file.", default=None)
    party: tuple[Id, ...] = key(
        "The heroes who go unless the player picks others. Without it, the first two.",
        default=(),
        most=MOST_HEROES,
    )
    heroes: dict[Id, Hero] = key(
        "The heroes to choose from, by id. Each camp tops the pack up with their `items`.", fewest=1, most=100
    )


@definition
class Campaign(Definitions, _Opening):
    """Chapters that branch, and the party that carries its winnings through them."""

    creatures: dict[Id, Creature] = key(
        "Kinds of creature that every chapter can use, by id.", default_factory=dict, most=1000
    )
    items: dict[Id, Item] = key(
        "Items that every chapter can use, by id. Only these stay in the pack between chapters.",
        default_factory=dict,
        most=1000,
    )
    improvements: dict[Id, Improvement] = key(
        "Improvements that every chapter can use, by id. Only these outlast a chapter.",
        default_factory=dict,
        most=1000,
    )
    cards: dict[Id, str] = key(
        "A card file for each duel, used by the party and by every encounter that names no other. "
        "Without one, the shipped cards.",
        default_factory=dict,
    )
    decks: dict[Id, tuple[Id, ...]] = key(
        "For each duel, the ready decks that the party owns. It starts with the first, and can change at "
        "camp. Without any, the first deck of the cards.",
        default_factory=dict,
    )
    rewards: dict[Id, CampReward] = key("What camps can offer, by id.", default_factory=dict, most=1000)
    difficulties: dict[Id, Difficulty] = key(
        "The difficulties by id, easiest first. Without any: `easy`, `normal` and `hard`.",
        default_factory=dict,
        most=9,
    )
    difficulty: Id | None = key(
        "The difficulty unless the player picks another. Without it, `normal`, or else the first.",
        default=None,
    )
    chapters: dict[Id, Chapter] = key("The chapters, by id.", fewest=1, most=MOST_CHAPTERS)
    endings: dict[Id, Finale] = key("The ends of the story, by id.", default_factory=dict, most=100)

    @property
    def first_chapter(self) -> str:
        return next(iter(self.chapters)) if self.start is None else self.start
