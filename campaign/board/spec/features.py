"""Abilities, and the things that bring rules of their own to a figure or an area."""

from campaign.board.spec.limits import LAST_ROUND, LONGEST_LIST, MOST_COUNTED
from campaign.board.spec.looks import Colour, Look, Texture
from campaign.board.spec.script import Effects, HeadStart, OwnEvent
from campaign.board.spec.words import Condition, EffectSpec, Modifier, Target
from campaign.core.spec import Halves, Id, Prose, definition, key


@definition
class Ability:
    """Something that a hero can do with actions, or a creature with its turn."""

    name: str = key("What it is called. Without it, the id.", default="")
    text: Prose = key("A line of flavour. What it does is worded for you.", default="")
    actions: int = key(
        "The actions that it costs a hero. One that is free can be used once a round.",
        default=1,
        low=0,
        high=9,
    )
    cooldown: int = key(
        "The rounds from one use to the next: 1 is once a round.", default=0, low=0, high=LAST_ROUND
    )
    uses: int | None = key(
        "How often each figure can use it on one map.", default=None, low=1, high=LAST_ROUND
    )
    cost: dict[Id, int] = key(
        "Counters that each use takes.", default_factory=dict, low=1, high=MOST_COUNTED, names="counter"
    )
    if_: Condition | None = key("It is ready only while this is true of its user.", default=None)
    aim: Target | None = key("What it can be used on; one of them becomes the `target`.", default=None)
    effects: tuple[EffectSpec, ...] = key("What it does, in order.", fewest=1, most=LONGEST_LIST)


@definition
class Feature:
    """Anything that brings rules of its own."""

    name: str = key("What it is called. Without it, the id.", default="")
    abilities: tuple[Id, ...] = key(
        "Abilities that it gives a hero. A creature uses those that its mind names.",
        default=(),
        most=LONGEST_LIST,
        names="ability",
    )
    events: tuple[OwnEvent, ...] = key("What it sets off.", default=(), most=LONGEST_LIST)
    modifiers: tuple[Modifier, ...] = key("What holds because of it.", default=(), most=LONGEST_LIST)
    head_starts: tuple[HeadStart, ...] = key(
        "Head starts in a duel whose hero, champion or area has it.", default=(), most=LONGEST_LIST
    )


@definition
class StatusKind(Feature):
    """Something that a figure or an area has for a while. In its rules, `cause` is whoever added it."""

    symbol: str = key("The character that marks it on the map.", default="")
    text: Prose = key("A line of flavour. What it does is worded for you.", default="")


@definition
class Terrain(Feature):
    """A kind of ground. Its rules apply to the figures in each area that has it."""

    text: Prose = key("A line of flavour. What it does is worded for you.", default="")
    look: Look | None = key(
        "How it is drawn. Without it, the look that has the terrain's id, or else `plain`.", default=None
    )
    colour: Colour | None = key("A colour in place of that of its `look`.", default=None)
    texture: Texture | None = key("A texture in place of that of its `look`.", default=None)
    cost: int = key(
        "The steps, or a hero's actions, that entering takes. The first step of a turn is always allowed.",
        default=1,
        low=1,
        high=9,
    )
    cover: Halves = key("Armour for those in it.", default=0.0, low=0, high=100)
    height: int = key("Added to the range of those in it.", default=0, low=-100, high=100)
    room: int | None = key("How many standing figures fit in.", default=None, low=0, high=1000)
    needs: tuple[Id, ...] = key(
        "Only figures with one of these `traits` or `tags` can walk in. Any can be pushed in.",
        default=(),
        names="trait",
    )


@definition
class CounterKind:
    """A number that effects change and conditions read. It never falls below 0."""

    name: str = key("What it is called. Without it, the id.", default="")
    start: int = key("Its first value.", default=0, low=0, high=MOST_COUNTED)
    at_most: int = key("Its highest value.", default=MOST_COUNTED, low=1, high=MOST_COUNTED)
    shown: bool = key("Whether players see it.", default=False)
    each: bool = key("Whether each figure and each area has its own.", default=False)
    singular: str = key("What one is called, as in `1 Penny`. Without it, the name.", default="")

    def noun(self, counter: str, amount: int) -> str:
        """What so many are called, given its id."""
        return self.singular if amount == 1 and self.singular else self.name or counter

    def amount_text(self, counter: str, amount: int) -> str:
        return f"{amount} {self.noun(counter, amount)}"


@definition
class Side:
    """A faction. It is the enemy of every other side, the heroes included, unless they are at peace."""

    name: str = key("What it is called. Without it, the id.", default="")
    peace: tuple[Id, ...] = key(
        "Sides that are neither its enemies nor its allies.", default=(), names="side"
    )


@definition
class Deck:
    """Cards that `draw` takes at random. None comes again before all have come."""

    name: str = key("What it is called. Without it, the id.", default="")
    cards: tuple[Effects, ...] = key("What each card does.", fewest=1, most=LONGEST_LIST)
    reshuffle: bool = key("Whether it starts again once it is empty.", default=True)
