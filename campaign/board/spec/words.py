"""The keys of selectors, conditions and modifiers. `campaign.board.words` gives each its meaning and text."""

from __future__ import annotations

from dataclasses import fields
from functools import cached_property
from typing import Any, Literal, TypeAlias

from campaign.board.spec.limits import LAST_ROUND, LONGEST_LIST, LONGEST_RANGE, MOST_COUNTED, MOST_HEALTH
from campaign.board.spec.traits import CreatureTrait, HeroTrait
from campaign.core.spec import Halves, Id, definition, key

FigureRole: TypeAlias = Literal["self", "target", "cause", "hero"]
FigureGroup: TypeAlias = Literal["heroes", "creatures", "allies", "enemies", "everyone"]
AreaRole: TypeAlias = Literal["here", "origin", "home"]
Role: TypeAlias = FigureRole | FigureGroup | AreaRole
Pick: TypeAlias = Literal["nearest", "farthest", "weakest", "strongest"]
Ban: TypeAlias = Literal["move", "attack", "use", "brace", "rest", "pushed", "hurt", "targeted"]


class SparseTable:
    """A definition with many keys, of which an author gives a few."""

    @cached_property
    def given_keys(self) -> tuple[str, ...]:
        """The fields that differ from their defaults, in the order of their declaration."""
        table: Any = self
        return tuple(field.name for field in fields(table) if getattr(self, field.name) != field.default)


@definition
class Selector(SparseTable):
    """Figures or areas. Each key narrows the choice down, and a lone role may stand for the whole table.

    Where figures are needed, an area stands for those in it; where areas are needed, a figure for its own.
    """

    figures: FigureRole | FigureGroup | None = key(
        "A role or a group. `self`: whom the rule is about. `target`: whom it aims at. `cause`: who brought "
        "it about. `hero`: whichever of `self` and `cause` is a hero, or else every hero. `allies` and "
        "`enemies` are those of `self`, or else of the heroes; nobody is their own ally.",
        default=None,
    )
    side: tuple[Id, ...] = key("Figures of these sides; or `allies`, or `enemies`.", default=(), names="side")
    kind: tuple[Id, ...] = key("These kinds or single creatures (`archer-2`).", default=(), names="creature")
    hero: tuple[Id, ...] = key("These heroes, besides any `kind`.", default=(), names="hero")
    downed: bool = key("Whether it takes downed heroes in place of standing figures.", default=False)
    areas: AreaRole | Literal["all"] | None = key(
        "`here`: where the rule applies. `origin`: the area just left. `home`: where `self` started. "
        "`all`: any area.",
        default=None,
    )
    area: tuple[Id, ...] = key("These areas.", default=(), names="area")
    terrain: tuple[Id, ...] = key("Areas of these terrains.", default=(), names="terrain")
    terrain_of: Role | Selector | None = key("Areas of the same terrain as these.", default=None)
    given: Id | None = key(
        "Whatever `self` knows by this name, from a `with` or from `remember`.", default=None, names="given"
    )
    within: int | None = key(
        "At most this many links from `of`, by shooting distance.", default=None, low=0, high=LONGEST_RANGE
    )
    beyond: int | None = key("More than this many links from `of`.", default=None, low=0, high=LONGEST_RANGE)
    of: Role | Selector | None = key("Where distances are counted from. Without it, `here`.", default=None)
    only: Condition | None = key("Only those of which this is true.", default=None)
    pick: Pick | Literal["random"] | None = key(
        "Which come first. `weakest` and `strongest` go by present health.", default=None
    )
    most: int | None = key("How many at most. With `pick` it is 1, else all.", default=None, low=1, high=1000)

    @cached_property
    def has_figure_keys(self) -> bool:
        return any(name in self.given_keys for name in ("figures", "side", "kind", "hero", "downed"))

    @cached_property
    def has_area_keys(self) -> bool:
        return any(name in self.given_keys for name in ("areas", "area", "terrain", "terrain_of"))


Target: TypeAlias = Role | Selector


@definition
class Condition(SparseTable):
    """Something that is true or false.

    Every key given must hold, and describes `self` unless `of` is given.
    """

    of: Role | Selector | None = key("The other keys must hold for at least one of these.", default=None)
    flag: tuple[Id, ...] = key("These flags are set.", default=(), names="flag")
    round_at_least: int | None = key("It is this round or a later one.", default=None, low=1, high=LAST_ROUND)
    round_at_most: int | None = key(
        "It is this round or an earlier one.", default=None, low=1, high=LAST_ROUND
    )
    health_at_most: Halves | None = key("It has at most this health.", default=None, low=0, high=MOST_HEALTH)
    health_at_least: Halves | None = key(
        "It has at least this health.", default=None, low=0, high=MOST_HEALTH
    )
    health_percent_at_most: int | None = key(
        "It has at most this share of its full health.", default=None, low=0, high=100
    )
    range_at_least: int | None = key(
        "Its range, apart from modifiers, is at least this.", default=None, low=1, high=LONGEST_RANGE
    )
    wounded: bool | None = key("Whether it has lost any health.", default=None)
    vulnerable: bool | None = key(
        "Whether damage can hurt it: no champion, and not invulnerable.", default=None
    )
    trait: tuple[Id, ...] = key(
        "It has one of these `traits` or `tags`, apart from those that modifiers grant.",
        default=(),
        names="trait",
    )
    status: tuple[Id, ...] = key("The figure or area has one of these statuses.", default=(), names="status")
    carries: Literal["anything"] | tuple[Id, ...] = key(
        "The figure carries, or the area holds, one of these items.", default=(), names="item"
    )
    pack: Literal["anything"] | tuple[Id, ...] = key(
        "These items are in the party's pack.", default=(), names="item"
    )
    is_: Role | Selector | None = key("It is one of these.", default=None)
    at: Role | Selector | None = key("It is in one of these areas.", default=None)
    enemy_within: int | None = key(
        "A standing enemy is at most this many links away, by shooting distance.",
        default=None,
        low=0,
        high=LONGEST_RANGE,
    )
    task: tuple[Id, ...] = key("These tasks are done.", default=(), names="task")
    won: tuple[Id, ...] = key("These encounters are won.", default=(), names="encounter")
    defeated: Literal["all"] | tuple[Id, ...] = key(
        "No creature is left of `all`, or of these, as in the goal's `defeat`.", default=(), names="creature"
    )
    survived: int | None = key("This many rounds are over.", default=None, low=1, high=LAST_ROUND)
    reached: tuple[Id, ...] = key("A standing hero is in one of these areas.", default=(), names="area")
    gathered: Id | None = key("Every standing hero is in this area.", default=None, names="area")
    counter: Id | None = key(
        "This counter lies between `at_least` and `at_most`.", default=None, names="counter"
    )
    count: Role | Selector | None = key(
        "The number of these lies between `at_least` and `at_most`.", default=None
    )
    any: tuple[Condition, ...] = key(
        "One of these holds; or `at_least` of them.", default=(), most=LONGEST_LIST
    )
    at_least: int | None = key(
        "For `counter`, `count` or `any`. Without either bound, it is 1.",
        default=None,
        low=0,
        high=MOST_COUNTED,
    )
    at_most: int | None = key("For `counter`, `count` or `any`.", default=None, low=0, high=MOST_COUNTED)
    all: tuple[Condition, ...] = key("Each of these holds.", default=(), most=LONGEST_LIST)
    not_: Condition | None = key("This does not hold.", default=None)
    chance: int | None = key(
        "True so many times in a hundred, by the run's dice. Only in the `if` of an event or an effect.",
        default=None,
        low=1,
        high=99,
    )

    @cached_property
    def tested_keys(self) -> tuple[str, ...]:
        """Those of `given_keys` that do more than qualify others."""
        return tuple(name for name in self.given_keys if name not in ("of", "at_least", "at_most"))


@definition
class Gains:
    """Numbers to add. A negative one takes away, and no total falls below 0."""

    damage: Halves = key("To the damage of its strikes or attacks.", default=0.0, low=-100, high=100)
    armour: Halves = key("Taken off each strike or attack on it.", default=0.0, low=-100, high=100)
    range: int = key("To its range.", default=0, low=-100, high=100)
    speed: int = key("To a creature's steps in one move.", default=0, low=-9, high=9)
    actions: int = key("To the actions that a hero gets when a round starts.", default=0, low=-9, high=9)


@definition
class Modifier:
    """What holds for as long as its owner does. Modifiers add up, and none reads what another has changed."""

    to: Role | Selector | None = key(
        "Whom it affects. Without it, the figure that has it, or those in the area that has it.", default=None
    )
    if_: Condition | None = key("It holds only while this is true of its owner.", default=None)
    add: Gains | None = key("Numbers that it changes.", default=None)
    grant: tuple[HeroTrait | CreatureTrait, ...] = key("Traits that they have meanwhile.", default=())
    forbid: tuple[Ban, ...] = key(
        "What they cannot do: `move`, `attack` (or strike), `use` (abilities and items), `brace`, `rest`. "
        "What they cannot be: `pushed` (or pulled), `hurt`, `targeted` (by an enemy's strike, aim or mind).",
        default=(),
    )
    taunt: bool = key("Whether enemies that can attack or approach one of them must pick it.", default=False)


@definition
class EffectSpec:
    """One thing that happens. The verbs are in `campaign.board.words.effects`, each with its own keys."""

    do: str = key("What happens.")
    if_: Condition | None = key("It happens only if this is true.", default=None)
