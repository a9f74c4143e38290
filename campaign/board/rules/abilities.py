"""Using an ability or an item: whether it is ready, at what it can be aimed, and what it costs."""

from __future__ import annotations

from campaign.board.present import log
from campaign.board.rules.changes import items
from campaign.board.rules.changes.counters import can_pay, pay
from campaign.board.rules.features import holdings
from campaign.board.rules.figures import Figure, HeroFigure, Thing
from campaign.board.rules.triggers import queue_events
from campaign.board.spec.features import Ability
from campaign.board.state import MapState
from campaign.board.tracing.observer import observer
from campaign.board.words.context import Context, condition_text, holds, voice_of
from campaign.board.words.running import effects_refusal, run_effects
from campaign.board.words.selectors import select
from campaign.core.wording import counted


def abilities_of(state: MapState, hero: HeroFigure) -> list[str]:
    """The hero's own, then those of improvements, items, statuses and the area."""
    if not state.board.has_abilities:
        return []
    held = holdings(state, hero) + holdings(state, hero.area)
    return list(dict.fromkeys([name for _, feature, _ in held for name in feature.abilities]))


def uses_left(state: MapState, user: Figure, name: str) -> int | None:
    uses = state.scenario.abilities[name].uses
    return None if uses is None else uses - user.memory.uses.get("ability:" + name, 0)


def is_ready(state: MapState, user: Figure, name: str) -> bool:
    ability = state.scenario.abilities[name]
    return (
        "use" not in user.stats.forbidden
        and user.memory.ready.get(name, 0) <= state.turn
        and uses_left(state, user, name) != 0
        and can_pay(state, user, ability.cost)
        and holds(state, Context(user), ability.if_)
    )


def why_unready(state: MapState, user: Figure, name: str) -> str:
    """Empty if the ability is ready."""
    if is_ready(state, user, name):
        return ""
    ability, voice = state.scenario.abilities[name], voice_of(state)._replace(subject=user.name)
    if "use" in user.stats.forbidden:
        return f"{user.name} cannot use abilities now"
    if uses_left(state, user, name) == 0:
        return "it is used up"
    if (wait := user.memory.ready.get(name, 0) - state.turn) > 0:
        return f"it is ready again in {counted(wait, 'round')}"
    if ability.if_ is not None and can_pay(state, user, ability.cost):
        return condition_text(voice, ability.if_, True)
    return f"it costs {voice.amounts(ability.cost)}"


def can_be_targeted(state: MapState, user: Figure, thing: Thing) -> bool:
    if isinstance(thing, int):
        return thing not in state.hidden
    return "targeted" not in thing.stats.forbidden or not state.board.are_enemies(user.side, thing.side)


def candidates(state: MapState, user: Figure, ability: Ability) -> list[Thing]:
    """What its `aim` allows. One without an aim is used on its user."""
    if ability.aim is None:
        return [user]
    return [
        thing for thing in select(state, Context(user), ability.aim) if can_be_targeted(state, user, thing)
    ]


def roles(user: Figure, ability: Ability, target: Thing) -> Context:
    return Context(user, None if ability.aim is None else target)


def useful_targets(state: MapState, user: Figure, ability: Ability) -> list[Thing]:
    """A hero is offered only the uses that would do something."""
    found = candidates(state, user, ability)
    return [
        thing for thing in found if not effects_refusal(state, roles(user, ability, thing), ability.effects)
    ]


def use_ability(state: MapState, user: Figure, name: str, target: Thing) -> None:
    ability, memory = state.scenario.abilities[name], user.memory
    # A free ability could otherwise be used for ever.
    if cooldown := max(ability.cooldown, int(ability.actions == 0 or _gives_actions(ability))):
        memory = memory._replace(ready={**memory.ready, name: state.turn + cooldown})
    if ability.uses is not None:
        memory = memory._replace(
            uses={**memory.uses, "ability:" + name: memory.uses.get("ability:" + name, 0) + 1}
        )
    user.memory = memory
    if state.log is not None:
        observer(state).ability(state, user, name)
    log.ability_used(state, user, name, None if ability.aim is None else target)
    pay(state, user, ability.cost)
    _take_effect(state, user, name, ability, target)


def _gives_actions(ability: Ability) -> bool:
    return any(effect.do == "add-actions" for effect in ability.effects)


def use_item(state: MapState, hero: HeroFigure, item: str, target: Thing) -> None:
    items.take_away(state, item, hero if item in hero.memory.items else None)
    log.item_used(state, hero, item)
    _take_effect(state, hero, item, state.board.item_uses[item], target)


def _take_effect(state: MapState, user: Figure, name: str, ability: Ability, target: Thing) -> None:
    context = roles(user, ability, target)
    queue_events(state, "uses", Context(user, context.target, None, user.area), name)
    run_effects(state, context, ability.effects)
