"""How far a mind's rules look, which says when a creature has to decide again.

A key that is not known here is taken to look at everything, so a new word costs time and never correctness.
"""

from __future__ import annotations

from typing import Final

from campaign.board.compile import HEROES
from campaign.board.paths.searches import FAR
from campaign.board.rules.decisions.cache import Scope
from campaign.board.rules.figures import CreatureFigure
from campaign.board.spec.minds import MindRule
from campaign.board.spec.words import Condition, Selector, Target
from campaign.board.state import MapState
from campaign.board.words.selectors import given_names, names_areas

_NOTHING: Final = Scope()
_DETAILS: Final = Scope(details=True)
_EVERYTHING: Final = Scope(FAR, FAR, True)

_OWN_KEYS: Final = frozenset(
    {
        "health_at_most", "health_at_least", "health_percent_at_most", "range_at_least", "wounded",
        "vulnerable", "trait", "status", "carries", "round_at_least", "round_at_most", "at_least", "at_most",
    }
)  # fmt: skip
_STORY_KEYS: Final = frozenset({"flag", "pack", "task", "won", "defeated", "survived", "counter"})
_LOGIC_KEYS: Final = frozenset({"any", "all", "not_"})
_WHO_KEYS: Final = frozenset({"figures", "side", "kind", "hero", "downed", "given", "only", "most"})
_WHERE_KEYS: Final = frozenset({"areas", "area", "terrain", "terrain_of", "within", "beyond", "of", "pick"})


def _joined(one: Scope, other: Scope) -> Scope:
    return Scope(
        max(one.heroes, other.heroes),
        max(one.creatures, other.creatures),
        one.details or other.details,
        one.anchors + other.anchors,
        max(one.berth, other.berth),
    )


def _parts(condition: Condition) -> list[Condition]:
    return [*condition.any, *condition.all, *([] if condition.not_ is None else [condition.not_])]


def _ignores_places(condition: Condition) -> bool:
    """Apart from its own `of`."""
    for name in condition.given_keys:
        is_known = name in _OWN_KEYS or name in _STORY_KEYS or name in _LOGIC_KEYS or name == "of"
        if not is_known and not (name == "is_" and condition.is_ in ("heroes", "creatures")):
            return False
    return all(part.of is None and _ignores_places(part) for part in _parts(condition))


class ScopeReader:
    """Reads rules for one creature. It `has_rivals` if some other creature is its enemy."""

    def __init__(self, state: MapState, creature: CreatureFigure, has_rivals: bool) -> None:
        self.state = state
        self.creature = creature
        self.has_rivals = has_rivals

    def rules(self, last: int, tried: int) -> Scope:
        """Of the `if` of each rule up to the `last`, and of the verb of those with a bit in `tried`."""
        scope = _NOTHING
        for number, rule in enumerate(self.state.board.minds[self.creature.mind].rules[: last + 1]):
            scope = _joined(scope, self._condition(rule.if_))
            if tried >> number & 1:
                scope = _joined(scope, self._verb(rule))
        return scope._replace(anchors=tuple(dict.fromkeys(scope.anchors)))

    def _verb(self, rule: MindRule) -> Scope:
        if rule.do == "wait":
            return _NOTHING
        if rule.do == "attack":
            return self._attack(rule.to or "enemies")
        scope = _NOTHING if rule.to is None else self._selector(rule.to)
        if rule.do == "use":
            ability = self.state.scenario.abilities[rule.ability or ""]
            scope = _joined(_joined(scope, _DETAILS), self._condition(ability.if_))
            return scope if ability.aim is None else _joined(scope, self._selector(ability.aim))
        if rule.pick in ("weakest", "strongest"):
            scope = _joined(scope, _DETAILS)
        if rule.through is None:
            return scope
        berth = berth_of(rule.through)
        if berth is not None and berth[0] == "enemies" and not self.has_rivals:
            return _joined(scope, Scope(berth=berth[1]))
        return _joined(scope, self._areas(rule.through))

    def _attack(self, target: Target) -> Scope:
        scope, reach = self._selector(target), self.creature.stats.range
        named = self._around(target, reach)
        if named.heroes < 0 and named.creatures < 0:
            # An area stands for whoever is in it.
            return _joined(scope, Scope(reach, reach))
        if named.creatures < 0:
            # While no hero is in range, it does not matter which of them the selector names.
            return Scope(reach, scope.creatures, scope.details, scope.anchors)
        return _joined(scope, Scope(reach, reach))

    def _condition(self, condition: Condition | None) -> Scope:
        if condition is None:
            return _NOTHING
        if condition.of is not None:
            if not _ignores_places(condition):
                return _EVERYTHING
            return _joined(self._selector(condition.of), _DETAILS)
        scope = _NOTHING
        for name in condition.given_keys:
            scope = _joined(scope, self._key(condition, name))
        for part in _parts(condition):
            scope = _joined(scope, self._condition(part))
        return scope

    def _key(self, condition: Condition, name: str) -> Scope:
        if name in _OWN_KEYS or name in _LOGIC_KEYS:
            return _NOTHING
        if name in _STORY_KEYS:
            return _DETAILS
        if name == "enemy_within":
            return self._around("enemies", condition.enemy_within or 0)
        if name == "at":
            return self._areas(condition.at or "here")
        if name == "count":
            return self._selector(condition.count or "self")
        return self._selector(condition.is_ or "self") if name == "is_" else _EVERYTHING

    def _areas(self, target: Target) -> Scope:
        """Where areas are wanted, a figure stands for its area."""
        is_given = isinstance(target, Selector) and target.given is not None
        scope = self._selector(target, True)
        return (
            _joined(scope, self._around(target, FAR)) if is_given or not names_areas(target, True) else scope
        )

    def _selector(self, target: Target, wants_areas: bool = False) -> Scope:
        """What decides who or what it names."""
        if isinstance(target, str):
            return _NOTHING
        keys = frozenset(target.given_keys)
        origins, terrains = self._anchors(target.of), self._anchors(target.terrain_of)
        only = target.only
        if (
            origins is None
            or terrains is None
            or not keys <= _WHO_KEYS | _WHERE_KEYS
            or (only is not None and (only.of is not None or not _ignores_places(only)))
        ):
            return _EVERYTHING
        scope = _DETAILS if only is not None or target.pick is not None else _NOTHING
        if keys.isdisjoint(_WHERE_KEYS) or (target.given is None and names_areas(target, wants_areas)):
            return scope
        radius = FAR if target.within is None else target.within
        return _joined(scope, self._around(target, radius)._replace(anchors=origins))

    def _anchors(self, target: Target | None) -> tuple[str, ...] | None:
        """The fixed areas that it names, other than the creature's own. None if it may name any others."""
        if target is None or isinstance(target, str):
            return (
                () if target in (None, "self", "here") else self._given("home") if target == "home" else None
            )
        if target.given_keys == ("given",):
            return self._given(target.given or "")
        return target.area if target.given_keys == ("area",) else None

    def _given(self, name: str) -> tuple[str, ...] | None:
        """The areas that it knows by a name. None if it knows anything else by it."""
        found: list[str] = []
        for value in given_names(self.state, self.creature, name):
            if value == "home" and name != "home":
                home = self._given("home")
                if home is None:
                    return None
                found += home
            elif value == "home" or value in self.state.board.numbers:
                found.append(value)
            else:
                return None
        return tuple(found)

    def _around(self, target: Target, radius: int) -> Scope:
        """The figures that it may name, as far as `radius`."""
        group = "everyone"
        if isinstance(target, str):
            group = target
        elif target.given is not None:
            if self._given(target.given) is not None:
                return _NOTHING
            group = given_group(self.state, self.creature, target.given) or group
        elif target.downed:
            group = "heroes"
        elif target.figures is not None:
            group = target.figures
        elif target.side in (("allies",), ("enemies",)):
            group = target.side[0]
        elif bool(target.kind) != bool(target.hero):
            group = "creatures" if target.kind else "heroes"
        heroes = group != "creatures" and (group != "allies" or self.creature.side == HEROES)
        creatures = group != "heroes" and (group != "enemies" or self.has_rivals)
        return Scope(radius if heroes else -1, radius if creatures else -1)


def berth_of(through: Target) -> tuple[Target, int] | None:
    """From whom and how far, if a `through` says only to keep away."""
    if isinstance(through, Selector) and through.given_keys == ("beyond", "of"):
        return through.of or "self", through.beyond or 0
    return None


def given_group(state: MapState, creature: CreatureFigure, name: str) -> str | None:
    """`allies` or `enemies`, if that is all that the creature knows by this name."""
    values = given_names(state, creature, name)
    return values[0] if values in (("allies",), ("enemies",)) else None
