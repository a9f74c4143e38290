"""Modifiers: working them into the figures' numbers, and telling them."""

from __future__ import annotations

from typing import Final

from campaign.board.compile import Stats
from campaign.board.rules.features import area_features, figure_features
from campaign.board.rules.figures import Figure
from campaign.board.spec.health import halves
from campaign.board.spec.words import Ban, Modifier, Target
from campaign.board.state import MapState
from campaign.board.words.context import NO_ROLES, Context, Voice, condition_text, holds, roles_of
from campaign.board.words.selectors import figures, target_text
from campaign.core.wording import listed

_NONE: Final[list[Modifier]] = []

BAN_TEXTS: Final[dict[Ban, str]] = {
    "move": "move",
    "attack": "attack",
    "use": "use abilities or items",
    "brace": "brace",
    "rest": "rest",
    "pushed": "be pushed or pulled",
    "hurt": "be hurt",
    "targeted": "be targeted",
}


def apply_modifiers(state: MapState) -> None:
    """Set every figure's `stats` afresh.

    All modifiers are found before any is applied, so none reads another.
    """
    if not state.board.has_modifiers:
        return
    for hero in state.heroes:
        hero.stats = hero.own_stats
    for creature in state.creatures:
        creature.stats = creature.kind.stats
    passing = _passing_modifiers(state)
    for figure in state.figures():
        own, modifiers = figure_features(state, figure), passing.pop(figure, _NONE) if passing else _NONE
        if own.stats is None or not _are_same(modifiers, own.passing):
            own.stats, own.passing = _modified(own.base, own.constant + modifiers), modifiers
        figure.stats = own.stats
    # Those that are down or gone have no features.
    for figure, modifiers in passing.items():
        figure.stats = _modified(figure.base, modifiers)


def _are_same(these: list[Modifier], those: list[Modifier]) -> bool:
    return these is those or (
        len(these) == len(those) and all(these[place] is those[place] for place in range(len(these)))
    )


def _passing_modifiers(state: MapState) -> dict[Figure, list[Modifier]]:
    """All that hold now, but for each figure's constant ones."""
    found: dict[Figure, list[Modifier]] = {}
    for modifier in state.scenario.modifiers:
        _collect(state, NO_ROLES, modifier, modifier.to or "everyone", found)
    ground = area_features(state)
    for area, modifier, cause in ground.reaching:
        _collect(state, roles_of(state, area, cause), modifier, modifier.to or "self", found)
    for figure in state.figures():
        for modifier, cause in figure_features(state, figure).others:
            _collect(state, roles_of(state, figure, cause), modifier, modifier.to or "self", found)
        if figure.area in ground.local:
            for modifier, cause in ground.local[figure.area]:
                if modifier.if_ is None or holds(state, roles_of(state, figure.area, cause), modifier.if_):
                    found.setdefault(figure, []).append(modifier)
    return found


def _collect(
    state: MapState, context: Context, modifier: Modifier, to: Target, found: dict[Figure, list[Modifier]]
) -> None:
    if holds(state, context, modifier.if_):
        for figure in figures(state, context, to):
            found.setdefault(figure, []).append(modifier)


def _modified(base: Stats, modifiers: list[Modifier]) -> Stats:
    if not modifiers:
        return base
    reach, damage, armour, speed, actions = base.range, base.damage, base.armour, base.speed, 0
    traits, forbidden, taunts = base.traits, base.forbidden, False
    for modifier in modifiers:
        if gains := modifier.add:
            reach += gains.range
            damage += halves(gains.damage)
            armour += halves(gains.armour)
            speed += gains.speed
            actions += gains.actions
        if modifier.grant:
            traits = traits.union(modifier.grant)
        if modifier.forbid:
            forbidden = forbidden.union(modifier.forbid)
        taunts = taunts or modifier.taunt
    return Stats(
        base.health,
        max(0, reach),
        max(0, damage),
        max(0, armour),
        max(0, speed),
        traits,
        actions,
        forbidden,
        taunts,
    )


def modifier_text(voice: Voice, modifier: Modifier) -> str:
    """A clause such as "every ally within 1 link has +1 armour"."""
    parts = []
    if gains := modifier.add:
        numbers = [
            f"{getattr(gains, name):+g} {name}" for name in gains.__dataclass_fields__ if getattr(gains, name)
        ]
        numbers = [
            number.replace("+1 actions", "+1 action").replace("-1 actions", "-1 action") for number in numbers
        ]
        parts += [f"has {listed(numbers)}"] if numbers else []
    if modifier.grant:
        parts.append(f"counts as {listed(modifier.grant)}")
    if modifier.forbid:
        parts.append(f"cannot {listed([BAN_TEXTS[ban] for ban in modifier.forbid], 'or')}")
    if modifier.taunt:
        parts.append("is the target of every enemy that can attack or approach it")
    whom = (voice.default or voice.subject) if modifier.to is None else target_text(voice, modifier.to)
    text = f"{whom} {', and '.join(parts) or 'is unchanged'}"
    return text if modifier.if_ is None else f"while {condition_text(voice, modifier.if_)}, {text}"
