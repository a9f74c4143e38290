"""Running the events on the agenda, and the answers to their questions."""

from campaign.board.present import log
from campaign.board.rules.changes.counters import can_pay, pay
from campaign.board.rules.figures import Figure
from campaign.board.rules.triggers import chain_link, is_spent, spend
from campaign.board.state import MapState, QueuedEvent
from campaign.board.tracing.observer import observer
from campaign.board.words.context import Context, holds
from campaign.board.words.running import run_effects


def roles(state: MapState, queued: QueuedEvent) -> Context:
    cause = state.find(queued.cause)
    return Context(
        state.find(queued.subject),
        state.find(queued.target),
        cause if isinstance(cause, Figure) else None,
        queued.here,
        queued.origin,
    )


def run_next_event(state: MapState) -> None:
    queued, state.agenda = state.agenda[0], state.agenda[1:]
    event, context = state.board.events[queued.event], roles(state, queued)
    if state.sight != "true" and not (event.is_known if state.sight == "sampled" else event.spec.announced):
        state.skipped |= {event.number}
        return
    # Its effects must not fall on the party in place of a hero who has left the map.
    if context.subject is None and queued.subject is not None:
        return
    if event.spec.if_ is not None:
        if is_spent(state, event, context.subject) or not holds(state, context.at_depth(1), event.spec.if_):
            if state.log is not None:
                observer(state).event(state, event, context, "failed")
            return
        spend(state, event, context.subject)
    if state.log is not None:
        observer(state).event(state, event, context, "fired")
    state.chain |= {chain_link(state, queued)}
    state.disclosures += not event.spec.announced
    run_effects(state, context, state.board.effects(event.spec))
    if state.outcome is None and not state.halted and open_choices(state, queued):
        state.question = queued


def open_choices(state: MapState, queued: QueuedEvent) -> list[int]:
    choices = state.board.events[queued.event].spec.choices
    if not choices:
        return []
    context = roles(state, queued)
    return [
        number
        for number, choice in enumerate(choices)
        if state.allows(choice.when, choice.unless)
        and holds(state, context, choice.if_)
        and can_pay(state, context.subject, choice.cost)
    ]


def answer(state: MapState, queued: QueuedEvent, number: int) -> None:
    choice, context = state.board.events[queued.event].spec.choices[number], roles(state, queued)
    state.question = None
    state.disclosures += 1
    if state.log is not None:
        observer(state).choice(state, state.board.events[queued.event], number)
    log.choice_made(state, choice.label)
    pay(state, context.subject, choice.cost)
    run_effects(state, context, state.board.effects(choice))
