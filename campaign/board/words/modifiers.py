"""Modifiers: working them into the figures' numbers, and telling them."""

from __future__ import annotations

from typing import Final

from campaign.board.compile import Stats
from campaign.board.rules.features import all_holdings
from campaign.board.rules.figures import Figure
from campaign.board.spec.health import halves
from campaign.board.spec.words import Ban, Modifier, Target
from campaign.board.state import MapState
from campaign.board.words.context import NO_ROLES, Context, Voice, condition_text, holds
from campaign.board.words.selectors import figures, target_text
from campaign.core.wording import listed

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
    everyone: list[Figure] = [*state.heroes, *state.creatures]
    for figure in everyone:
        figure.stats = figure.base
    found: dict[Figure, list[Modifier]] = {}
    for modifier in state.scenario.modifiers:
        _collect(state, NO_ROLES, modifier, "everyone", found)
    for owner, feature, cause in all_holdings(state):
        if feature.modifiers:
            origin = state.find(cause)
            context = Context(owner, None, origin if isinstance(origin, Figure) else None)
            for modifier in feature.modifiers:
                _collect(state, context, modifier, "self", found)
    for figure, modifiers in found.items():
        figure.stats = _modified(figure.base, modifiers)


def _collect(
    state: MapState,
    context: Context,
    modifier: Modifier,
    default: Target,
    found: dict[Figure, list[Modifier]],
) -> None:
    if holds(state, context, modifier.if_):
        for figure in figures(state, context, modifier.to or default):
            found.setdefault(figure, []).append(modifier)


def _modified(base: Stats, modifiers: list[Modifier]) -> Stats:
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
