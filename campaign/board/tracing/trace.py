"""The author's trace: a line for each event and mind rule that is tested, with why it fired or did not."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Final

from campaign.board.compile import CompiledEvent
from campaign.board.present.text import cause_text
from campaign.board.rules import abilities
from campaign.board.rules.figures import CreatureFigure, Figure, HeroFigure
from campaign.board.rules.triggers import following, is_spent
from campaign.board.spec.minds import MindRule
from campaign.board.spec.words import Condition
from campaign.board.state import Intent, MapState
from campaign.board.tracing.observer import Observer, Verdict
from campaign.board.tracing.parts import event_part, rule_part
from campaign.board.words.context import CONDITION_WORDS, Context, Voice, condition_text, holds
from campaign.core.wording import listed

_OBSTACLES: Final = {
    "attack": "no target is in range",
    "approach": "it has no step toward a target",
    "flee": "it has no step to a safer area",
    "patrol": "it has no step along a route",
    "use": "the ability has no target",
}


class Trace(Observer):
    def __init__(self, write: Callable[[str], object]) -> None:
        self._write = write
        self._heading = ""

    def cause(self, state: MapState, trigger: str, context: Context, name: str | None) -> None:
        fitting = {event.number for event, _ in following(state, trigger, context, name)}
        for event in state.board.events_on.get(trigger, ()):
            is_about_such = event.for_heroes in (None, isinstance(context.subject, HeroFigure))
            if is_about_such and event.number not in fitting and not is_spent(state, event):
                wanted = cause_text(_voice(state, context), event.spec)
                self._say(state, f"{_tested(state, event, context)}: no, it waits until {wanted}")

    def event(self, state: MapState, event: CompiledEvent, roles: Context, verdict: Verdict) -> None:
        self._say(state, f"{_tested(state, event, roles)}: {_event_reason(state, event, roles, verdict)}")

    def turn(self, state: MapState, intent: Intent) -> None:
        for line in turn_lines(state, intent):
            self._say(state, f"{intent.creature.id}, {line}")

    def _say(self, state: MapState, line: str) -> None:
        if (heading := f"{state.scenario.title}, round {state.turn}") != self._heading:
            self._heading = heading
            self._write(heading)
        self._write(f"  {line}")


def turn_lines(state: MapState, intent: Intent) -> Iterator[str]:
    """Each rule down to the one that the creature follows."""
    creature = intent.creature
    context = Context(creature)
    for number, rule in enumerate(state.board.minds[creature.mind].rules):
        name = rule_part(state.board, creature.mind, number).name
        if number == intent.rule:
            yield f"{name}: {_fires(state, context, rule.if_)}"
            return
        if rule.if_ is not None and not holds(state, context, rule.if_):
            yield f"{name}: no, {_failure(state, context, rule.if_)}"
        else:
            yield f"{name}: no, {_obstacle(state, creature, rule)}"
    yield "no rule is left, so it waits"


def _tested(state: MapState, event: CompiledEvent, roles: Context) -> str:
    who = f" for {roles.subject.id}" if isinstance(roles.subject, Figure) else ""
    where = "" if roles.area is None else f" in {state.board.areas[roles.area]}"
    return f"{event_part(state.board, event).name}{who}{where}"


def _event_reason(state: MapState, event: CompiledEvent, roles: Context, verdict: Verdict) -> str:
    spec = event.spec
    if verdict == "fired":
        return _fires(state, roles, spec.if_)
    if verdict == "chained":
        return "no, it has happened already in this chain of events"
    if is_spent(state, event, roles.subject):
        return "no, it has happened as often as it can"
    if verdict == "failed" and spec.if_ is not None:
        return f"no, {_failure(state, roles, spec.if_)}"
    flags = [f"flag `{flag}` is not set" for flag in spec.when if flag not in state.flags]
    flags += [f"flag `{flag}` is set" for flag in spec.unless if flag in state.flags]
    return f"no, {listed(flags)}"


def _fires(state: MapState, context: Context, condition: Condition | None) -> str:
    return "fires" if condition is None else f"fires, as {condition_text(_voice(state, context), condition)}"


def _failure(state: MapState, context: Context, condition: Condition) -> str:
    """The keys that do not hold. They are only looked at, so no die is rolled again."""
    voice, context = _voice(state, context), context.at_depth(0)
    if holds(state, context, condition):
        return "its `chance` did not come up"
    if condition.of is not None:
        return condition_text(voice, condition, negated=True)
    words = [CONDITION_WORDS[key] for key in condition.given_keys if key in CONDITION_WORDS]
    return listed(
        [word.text(voice, condition, True) for word in words if not word.test(state, context, condition)]
    )


def _obstacle(state: MapState, creature: CreatureFigure, rule: MindRule) -> str:
    verb = rule.do if rule.do in ("attack", "use") else "move"
    if verb in creature.stats.forbidden:
        return f"it is forbidden to {verb}"
    if verb == "move" and creature.stats.speed <= 0:
        return "its speed is 0"
    if rule.ability is not None and not abilities.is_ready(state, creature, rule.ability):
        return f"`{rule.ability}` is not ready: {abilities.why_unready(state, creature, rule.ability)}"
    return _OBSTACLES.get(rule.do, "it cannot be carried out")


def _voice(state: MapState, context: Context) -> Voice:
    """An author may hear the names of hidden areas."""
    subject = context.subject.id if isinstance(context.subject, Figure) else "it"
    return Voice(state.scenario, subject, party_size=state.board.party_size)
