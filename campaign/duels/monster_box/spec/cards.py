"""The card set of the monster box, as authors write it."""

from __future__ import annotations

from typing import Literal, TypeAlias, get_args, get_type_hints

from campaign.core.spec import Id, Prose, definition, key

Element: TypeAlias = Literal["fire", "water", "plant"]
ELEMENTS: tuple[Element, ...] = ("fire", "water", "plant")
Counted: TypeAlias = Literal["foe-card", "kept-card", "fallen-friend", "foe-ailment", "own-wound"]

FIGURE_WIDTH = 18
FIGURE_HEIGHT = 5


@definition
class HealthEffect:
    """An effect that is measured in health. Only an attack can knock out: these stop at `last_health`."""

    do: Literal["heal", "mend", "shield", "thorns", "charge", "blight", "splash", "recoil"] = key(
        "`heal` restores your monster, and `mend` your waiting ones. `shield` weakens the next attack on "
        "your monster, `thorns` wounds whoever makes it, and `charge` strengthens your monster's next "
        "attack. `blight` wounds the foe after each of its turns in the box. `splash` turns the foe's "
        "waiting monsters face up and wounds them. `recoil` wounds your monster."
    )
    amount: int = key("How much health or damage.", low=1, high=5000)


@definition
class CountedEffect:
    """An effect that moves cards or points."""

    do: Literal["draw", "fetch", "strip", "steal", "haste", "slow"] = key(
        "`draw` draws cards for no points, and `fetch` takes cards of your monster's element from the deck. "
        "`strip` discards the foe's cards of its own monster's element, and `steal` takes its cards of your "
        "monster's element. `haste` gives you points: next turn after an attack, at once from a comeback "
        "card. `slow` takes points from the foe's next turn."
    )
    count: int = key("How many cards or points.", low=1, high=8)


@definition
class PlainEffect:
    """An effect that needs no number."""

    do: Literal["snare", "hush", "cure", "endure", "slip", "drag"] = key(
        "On the foe's next turn, `snare` stops its monster from retreating and `hush` silences its "
        "abilities. `cure` ends blight, snare and hush on your monster. With `endure` it survives the next "
        "attack. After an attack, `slip` makes you scan another monster for no cards, and `drag` makes the "
        "foe do so."
    )


Effect: TypeAlias = HealthEffect | CountedEffect | PlainEffect
VERB_WORDS = [word for effect in get_args(Effect) for word in get_args(get_type_hints(effect)["do"])]


@definition
class Cost:
    """The cards that an attack must spend, no more and no fewer, for an ability to happen."""

    fire: int = key("Fire cards.", default=0, low=0, high=8)
    water: int = key("Water cards.", default=0, low=0, high=8)
    plant: int = key("Plant cards.", default=0, low=0, high=8)
    any: int = key("Further attack cards, of whatever element.", default=0, low=0, high=8)


@definition
class Bonus:
    """Damage that depends on the position."""

    amount: int = key("The damage added for each thing counted.", low=1, high=5000)
    per: Counted = key(
        "What is counted: the foe's attack cards, the attack cards that you keep back, your knocked-out "
        "monsters, the foe's ailments (blight, snare, hush, slow), or each full 200 health that your "
        "monster has lost."
    )


@definition
class Ability:
    """What happens when a monster attacks with just the right cards."""

    name: str = key("The ability's name.")
    spend: Cost = key("The cards that it needs, such as `{ fire = 2, any = 1 }`.")
    damage: int | None = key("Replaces the 100 for each card.", default=None, low=0, high=10000)
    bonus: Bonus | None = key("More damage, counted from the position.", default=None)
    pierces: bool = key("Whether it ignores a shield and a loss from the type chart.", default=False)
    effects: tuple[Effect, ...] = key("What follows the damage, in order.", default=(), most=4)


@definition
class Monster:
    """A monster. It joins a game only through a team or a loadout that names it."""

    name: str = key("The monster's name.")
    element: Element = key("Its type.")
    health: int = key("Its full health.", low=100, high=10000)
    abilities: tuple[Ability, ...] = key("No attack may fit two of them.", default=(), most=3)
    figure: Prose = key(
        f"Its picture in the box: plain ASCII, at most {FIGURE_HEIGHT} lines of {FIGURE_WIDTH} characters.",
        default="",
    )
    flavour: str = key("A line of story, which changes no rule.", default="")

    def figure_lines(self) -> list[str]:
        return [line.rstrip() for line in self.figure.strip("\n").splitlines()]


@definition
class Recovery:
    """A recovery card, shuffled into the shared deck."""

    name: str = key("The card's name.")
    heals: int = key("The health that it restores.", default=200, low=1, high=5000)
    cures: bool = key("Whether it also ends blight, snare and hush.", default=False)
    copies: int = key("How many the deck holds.", default=6, low=0, high=20)


@definition
class Comeback:
    """A comeback card. A seat that falls to one monster draws one of the set at random."""

    name: str = key("The card's name.")
    effects: tuple[Effect, ...] = key("What it does, in order; not `slip` or `drag`.", fewest=1, most=4)


@definition
class Team:
    """A ready team."""

    name: str = key("The team's name.")
    summary: str = key("How it plays, in a line.", default="")
    monsters: tuple[Id, ...] = key("Three monsters, one of each element.", fewest=3, most=3)


@definition
class ChartRow:
    """What a monster of one type adds to its damage against each type. A loss is negative."""

    fire: int = key("Against a fire monster.", default=0, low=-5000, high=5000)
    water: int = key("Against a water monster.", default=0, low=-5000, high=5000)
    plant: int = key("Against a plant monster.", default=0, low=-5000, high=5000)


@definition
class Chart:
    """The type chart, by the type of the attacking monster."""

    fire: ChartRow = key("When fire attacks.", default_factory=lambda: ChartRow(plant=200, water=-200))
    water: ChartRow = key("When water attacks.", default_factory=lambda: ChartRow(fire=200, plant=-200))
    plant: ChartRow = key("When plant attacks.", default_factory=lambda: ChartRow(water=200, fire=-200))


@definition
class BoxRules:
    """The numbers of the monster box's house rules."""

    turn_limit: int = key("After this many turns, more health wins.", default=200, low=1, high=1000)
    retreat_points: int = key("The points that a retreat costs besides its cards.", default=0, low=0, high=6)
    last_health: int = key("No effect takes a monster below this health.", default=100, low=1, high=1000)


@definition
class MonsterBoxCards:
    """A card set for the monster box. The attack cards `fire`, `water` and `plant` are always in the deck."""

    rules: BoxRules = key("The numbers of the house rules.", default_factory=BoxRules)
    chart: Chart = key("The type chart.", default_factory=Chart)
    monsters: dict[Id, Monster] = key("The monsters, by id.", fewest=3, most=500)
    recoveries: dict[Id, Recovery] = key("The recovery cards, by id.", default_factory=dict, most=12)
    comebacks: dict[Id, Comeback] = key("The comeback cards, by id.", fewest=2, most=100)
    teams: dict[Id, Team] = key("The ready teams, by id. The first is the default.", fewest=1, most=100)
