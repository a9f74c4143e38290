"""Running a list of effects, and asking whether it would do anything."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from campaign.board.spec.words import EffectSpec
from campaign.board.state import MapState
from campaign.board.words.context import Context, holds
from campaign.board.words.effect import as_effect
from campaign.board.words.modifiers import apply_modifiers

# Effects hold effects, and a card may draw from its own deck. These bounds end whatever an author writes.
DEEPEST_EFFECT: Final = 10
MOST_EFFECTS_AT_ONCE: Final = 20_000


def run_effects(state: MapState, context: Context, effects: Sequence[EffectSpec]) -> None:
    if not effects or context.depth >= DEEPEST_EFFECT:
        return
    context = context.at_depth(context.depth + 1)
    for effect in effects:
        state.effects_run += 1
        if state.outcome is not None or state.effects_run > MOST_EFFECTS_AT_ONCE:
            return
        if holds(state, context, effect.if_) and not state.halted:
            as_effect(effect).apply(state, context)
            apply_modifiers(state)


def effects_refusal(state: MapState, context: Context, effects: Sequence[EffectSpec]) -> str:
    """Why none of the effects would do anything; empty if one would."""
    first = ""
    for effect in effects:
        if holds(state, context, effect.if_):
            reason = as_effect(effect).refusal(state, context)
            if not reason:
                return ""
            first = first or reason
    return first or "it would do nothing now"
