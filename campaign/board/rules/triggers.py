"""Which events follow a cause. Most go on the agenda; those that react before a thing lands run at once."""

from __future__ import annotations

from typing import Final

from campaign.board.compile import CompiledEvent
from campaign.board.rules.features import Holding, all_holdings, holdings
from campaign.board.rules.figures import CreatureFigure, Figure, HeroFigure, Thing
from campaign.board.spec.script import OwnEvent
from campaign.board.state import MapState, QueuedEvent
from campaign.board.tracing.observer import observer
from campaign.board.words.context import Context, holds, roles_of
from campaign.board.words.running import run_effects
from campaign.board.words.selectors import includes

LONGEST_CHAIN: Final = 5000
"""Each new creature may set an event off again, so a chain also ends after this many events."""

_DEEPEST_REACTION: Final = 4
_ROUND_TRIGGERS: Final = ("round", "round-end")
# In one chain, the scenario's events with these triggers happen once for each figure, and all others once.
_ONCE_FOR_EACH: Final = frozenset(
    {"enters", "leaves", "arrives", "attacks", "hits", "defends", "hurt", "defeated", "uses", "takes"}
)


def queue_events(state: MapState, trigger: str, context: Context, name: str | None = None) -> None:
    """Put every event that follows on the agenda: the scenario's in file order, then those of its owners.

    `name` is the encounter, task, flag, counter, ability or item that the cause is about.
    """
    if trigger in state.board.triggers and state.outcome is None:
        if state.log is not None:
            observer(state).cause(state, trigger, context, name)
        for event, roles in following(state, trigger, context, name):
            queue(state, event, roles)


def queue(state: MapState, event: CompiledEvent, roles: Context) -> None:
    if not may_happen(state, event, roles.subject) or (state.sight == "sampled" and not event.is_known):
        if state.log is not None:
            observer(state).event(state, event, roles, "barred")
        return
    queued = QueuedEvent(
        event.number,
        state.ref(roles.subject),
        state.ref(roles.target),
        state.ref(roles.cause),
        roles.here,
        roles.origin,
    )
    if state.chain:
        link = chain_link(state, queued)
        if link in state.chain or (link[1] and len(state.chain) > LONGEST_CHAIN):
            if state.log is not None:
                observer(state).event(state, event, roles, "chained")
            return
        state.chain |= {link}
    # An event with an `if` is spent only once that has held.
    if event.spec.if_ is None:
        spend(state, event, roles.subject)
    state.agenda += (queued,)


def chain_link(state: MapState, queued: QueuedEvent) -> tuple[int, str]:
    """What may happen only once in a chain of events, so that every chain ends."""
    event = state.board.events[queued.event]
    # So a figure slides on over several areas of ice, and into none of them twice.
    if event.section and event.trigger == "enters":
        return queued.event, f"{queued.subject} in {queued.here}"
    is_for_each = event.section or event.spec.on in _ONCE_FOR_EACH
    return queued.event, (queued.subject or "") if is_for_each else ""


def react(state: MapState, trigger: str, context: Context) -> list[str]:
    """Run the events that answer something which is about to land. Gives their `cancel` or `reroll`."""
    answers: list[str] = []
    if trigger not in state.board.triggers or len(state.reacting) >= _DEEPEST_REACTION:
        return answers
    for event, roles in following(state, trigger, context, None):
        reaction = (event.number, state.ref(roles.subject))
        if answers or reaction in state.reacting:
            continue
        if not may_happen(state, event, roles.subject):
            if state.log is not None:
                observer(state).event(state, event, roles, "barred")
            continue
        if state.sight != "true" and not event.spec.announced:
            continue
        if holds(state, roles.at_depth(1), event.spec.if_) and not state.halted:
            if state.log is not None:
                observer(state).event(state, event, roles, "fired")
            spend(state, event, roles.subject)
            state.disclosures += not event.spec.announced
            state.reacting += (reaction,)
            run_effects(state, roles.answering(answers), state.board.effects(event.spec))
            state.reacting = state.reacting[:-1]
        elif state.log is not None:
            observer(state).event(state, event, roles, "failed")
    return answers


def _keeper(event: CompiledEvent, subject: Thing | None) -> Thing | None:
    """Who counts an event's uses. An item's go with the item, whoever holds it."""
    return subject if event.section in ("heroes", "creatures", "improvements", "statuses") else None


def is_spent(state: MapState, event: CompiledEvent, subject: Thing | None = None) -> bool:
    uses = event.uses
    if uses is None:
        return False
    if uses == 1 and not event.section:
        return event.number in state.fired
    return state.memory_of(_keeper(event, subject)).uses.get(f"event:{event.number}", 0) >= uses


def spend(state: MapState, event: CompiledEvent, subject: Thing | None) -> None:
    if not event.section:
        state.fired |= {event.number}
    if event.uses is not None and (event.uses > 1 or event.section):
        keeper, name = _keeper(event, subject), f"event:{event.number}"
        memory = state.memory_of(keeper)
        state.set_memory(keeper, memory._replace(uses={**memory.uses, name: memory.uses.get(name, 0) + 1}))


def may_happen(state: MapState, event: CompiledEvent, subject: Thing | None = None) -> bool:
    spec = event.spec
    return not is_spent(state, event, subject) and state.allows(spec.when, spec.unless)


def following(
    state: MapState, trigger: str, context: Context, name: str | None, round_: int | None = None
) -> list[tuple[CompiledEvent, Context]]:
    """The events that a cause fits in the present round, or in another, each with its roles."""
    board, turn = state.board, round_ or state.turn
    found = [
        (event, context)
        for event in board.events_on.get(trigger, ())
        if _fits(state, event, context, name, turn)
    ]
    if trigger not in board.owned_triggers:
        return found
    if trigger in _ROUND_TRIGGERS:
        for owner, feature, cause in all_holdings(state):
            for event in feature.events.get(trigger, ()):
                roles = roles_of(state, owner, cause)
                if _fits(state, event, roles, name, turn) and _is_in_force(state, event, owner, turn):
                    found.append((event, roles))
        return found
    for owner, feature, cause in _near_holdings(state, context):
        for event in feature.events.get(trigger, ()):
            if not _watches(event) and _fits(state, event, context, name, turn):
                found.append((event, context.caused_by(context.cause or roles_of(state, owner, cause).cause)))
    if trigger in board.watched_triggers and context.subject is not None:
        found += _watchers(state, trigger, context, context.subject, name)
    return found


def _near_holdings(state: MapState, context: Context) -> list[Holding]:
    """Those of the figure that a cause is about, and of the area where it happens."""
    subject, area = context.subject, context.area
    held = holdings(state, subject) if isinstance(subject, Figure) else []
    return held if area is None else held + holdings(state, area)


def _watches(event: CompiledEvent) -> bool:
    return isinstance(event.spec, OwnEvent) and event.spec.who is not None


def _watchers(
    state: MapState, trigger: str, context: Context, subject: Thing, name: str | None
) -> list[tuple[CompiledEvent, Context]]:
    found = []
    for owner, feature, _ in all_holdings(state):
        for event in feature.events.get(trigger, ()):
            spec = event.spec
            if (
                isinstance(spec, OwnEvent)
                and spec.who is not None
                and _fits(state, event, context, name, state.turn)
            ):
                roles = Context(owner, subject, context.cause, context.area, context.origin)
                if includes(state, roles, spec.who, subject):
                    found.append((event, roles))
    return found


def _is_in_force(state: MapState, event: CompiledEvent, owner: Thing, round_: int) -> bool:
    """A status counts whole rounds, so one that came after the hero phase waits for the next."""
    if event.section != "statuses":
        return True
    statuses = state.memory_of(owner).statuses
    return any(each.id == event.owner and each.first <= round_ <= (each.last or round_) for each in statuses)


def _fits(state: MapState, event: CompiledEvent, context: Context, name: str | None, round_: int) -> bool:
    spec, subject = event.spec, context.subject
    if not event.comes_in(round_):
        return False
    if event.for_heroes is not None and event.for_heroes != isinstance(subject, HeroFigure):
        return False
    if spec.hero and ((hero := context.hero) is None or hero.id not in spec.hero):
        return False
    if spec.area and ((area := context.area) is None or state.board.areas[area] not in spec.area):
        return False
    if spec.creature and not (isinstance(subject, CreatureFigure) and subject.is_among(spec.creature)):
        return False
    names = spec.encounter or spec.task or spec.flag or spec.counter or spec.ability + spec.item
    return not names or name in names
