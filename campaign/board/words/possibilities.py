"""What effects could ever do, as `check` needs to know it without a position."""

from dataclasses import dataclass, field
from typing import TypeAlias

from campaign.board.spec.script import Link
from campaign.board.spec.words import Selector, Target

Ends: TypeAlias = frozenset[str]


def ends_of(link: Link) -> Ends:
    return frozenset((link.from_, link.to))


def areas_named(target: Target | None) -> tuple[str, ...]:
    return target.area if isinstance(target, Selector) and target.area else ("",)


@dataclass(slots=True)
class Possibilities:
    """It errs toward "can". Among kinds and areas, "" stands for any."""

    sets: set[str] = field(default_factory=set)
    unsets: set[str] = field(default_factory=set)
    opens: set[Ends] = field(default_factory=set)
    shuts: set[Ends] = field(default_factory=set)
    brings: set[str] = field(default_factory=set)
    reveals: set[str] = field(default_factory=set)
    # The areas into which figures are put without walking there.
    landings: set[str] = field(default_factory=set)
    endings: set[str] = field(default_factory=set)
    # Whether figures can be hurt or taken off the map, other than by the strikes that their own numbers give.
    harms: bool = False
    # Whether heroes can get farther in a round than their actions take them.
    hastens: bool = False
