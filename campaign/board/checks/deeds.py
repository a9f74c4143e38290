"""What some effects can do, whether they are written as short keys or as words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

from campaign.board.spec.scenario import Definitions, Scenario
from campaign.board.spec.script import Effects, Link
from campaign.board.spec.walk import ids_in, walk
from campaign.board.spec.words import EffectSpec, Modifier, Selector, Target
from campaign.board.words.effects.figures import Become, Bring, Join, Move, Remove, SetSide, Swap
from campaign.board.words.effects.health import AddActions, Damage, Defeat
from campaign.board.words.effects.places import Reveal, SetLink
from campaign.board.words.effects.story import End, SetFlag, UnsetFlag
from campaign.board.words.translation import effects_of
from campaign.core.data import KeyPath

Ends: TypeAlias = frozenset[str]


def ends_of(link: Link) -> Ends:
    return frozenset((link.from_, link.to))


@dataclass(slots=True)
class Deeds:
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

    def add(self, part: object) -> None:
        match part:
            case SetFlag():
                self.sets.update(part.flag)
            case UnsetFlag():
                self.unsets.update(part.flag)
            case SetLink():
                (self.opens if part.do == "open" else self.shuts).add(ends_of(part))
            case Bring():
                self.brings.add("" if part.given else part.creature or "")
            case Become():
                self.brings.add(part.creature)
                self.harms = True
            case Reveal():
                self.reveals.update(() if part.to == "here" else _areas_of(part.to))
            case Move() | Join():
                place = part.into if isinstance(part, Move) else part.at
                self.landings.update(() if place == "here" and part.do == "join" else _areas_of(place))
                self.hastens = True
            case Swap():
                self.landings.add("")
                self.hastens = True
            case End():
                self.endings.add(part.result)
            case Damage() | Defeat() | Remove() | SetSide():
                self.harms = True
            case Modifier():
                self.harms = True
                self.hastens |= part.add is not None and part.add.actions > 0
            case EffectSpec():
                self.hastens |= isinstance(part, AddActions) or part.do in ("push", "pull")


def _areas_of(target: Target | None) -> tuple[str, ...]:
    return target.area if isinstance(target, Selector) and target.area else ("",)


def _deeds(parts: Iterable[object]) -> Deeds:
    deeds = Deeds()
    for part in parts:
        deeds.add(part)
    return deeds


def _words_in(table: Effects) -> Iterator[object]:
    return (part for effect in effects_of(table) for _, part in walk(effect))


def deeds_of(table: Effects) -> Deeds:
    """Those of one event, choice, reward or card."""
    return _deeds(_words_in(table))


def all_deeds(definitions: Definitions) -> Deeds:
    parts = (part for _, part in walk(definitions))
    return _deeds(
        word for part in parts for word in (effects_of(part) if isinstance(part, Effects) else (part,))
    )


def deeds_outside(scenario: Scenario, followed: Iterable[KeyPath], *, words_too: bool = False) -> Deeds:
    """What happens outside the tables at these paths; with `words_too`, in their `effects` as well."""
    tables, deeds = set(followed), Deeds()
    for path, part in walk(scenario):
        if isinstance(part, Effects):
            for effect in () if path in tables else effects_of(part):
                deeds.add(effect)
        elif words_too or "effects" not in path or path[: path.index("effects")] not in tables:
            deeds.add(part)
    sides = {each.side for each in (*scenario.creatures.values(), *scenario.spawns)}
    deeds.harms |= bool(scenario.guests or scenario.minds or sides - {None})
    return deeds


def flags_read(definitions: Definitions) -> Iterator[tuple[KeyPath, str]]:
    for path, part in walk(definitions):
        yield from ((place, name) for kind, place, name in ids_in(part, path) if kind == "flag")
