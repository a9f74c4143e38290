"""Effects on what figures and areas remember: statuses, counters and given names."""

from __future__ import annotations

from typing import ClassVar, Literal

from campaign.board.rules.changes import statuses
from campaign.board.rules.changes.counters import set_counter
from campaign.board.rules.figures import Figure, Thing
from campaign.board.spec.limits import LAST_ROUND, MOST_COUNTED
from campaign.board.state import MapState
from campaign.board.words.context import Context, Voice
from campaign.board.words.effect import AimedEffect, CountingEffect
from campaign.core.spec import Id, definition, key
from campaign.core.wording import counted


def _has(state: MapState, owner: Thing, status: str) -> bool:
    return any(held.id == status for held in state.memory_of(owner).statuses)


@definition
class AddStatus(AimedEffect):
    """Give figures or areas a status. One that has it already keeps it for the longer time."""

    marks: ClassVar[bool] = True

    do: Literal["add-status"] = key("What happens.")
    status: Id = key("The status.", names="status")
    rounds: int | None = key(
        "How many rounds it lasts. This one counts only in the hero phase. Without it, until it is removed.",
        default=None,
        low=1,
        high=LAST_ROUND,
    )

    def apply(self, state: MapState, context: Context) -> None:
        cause = context.subject if isinstance(context.subject, Figure) else context.cause
        for owner in self.owners(state, context):
            statuses.add_status(state, owner, self.status, self.rounds, cause)

    def text(self, voice: Voice) -> str:
        time = "" if self.rounds is None else f" for {counted(self.rounds, 'round')}"
        return f"makes{self.whom(voice, needed=True)} “{voice.name('statuses', self.status)}”{time}"

    def refusal(self, state: MapState, context: Context) -> str:
        owners = self.owners(state, context)
        is_new = any(self.rounds is not None or not _has(state, owner, self.status) for owner in owners)
        return "" if is_new else "nothing would change"


@definition
class RemoveStatus(AimedEffect):
    """Take a status from figures or areas. It does not count as `expires`."""

    do: Literal["remove-status"] = key("What happens.")
    status: Id = key("The status.", names="status")

    def apply(self, state: MapState, context: Context) -> None:
        for owner in self.owners(state, context):
            statuses.remove_status(state, owner, self.status)

    def text(self, voice: Voice) -> str:
        return f"removes the status “{voice.name('statuses', self.status)}”{self.whom(voice, 'from')}"

    def refusal(self, state: MapState, context: Context) -> str:
        return (
            ""
            if any(_has(state, owner, self.status) for owner in self.owners(state, context))
            else "nobody has that status"
        )


@definition
class Count(CountingEffect):
    """`count` adds to a counter, and `set-counter` gives it a value.

    `to` matters only if each has its own.
    """

    do: Literal["count", "set-counter"] = key("What happens.")
    counter: Id = key("The counter.", names="counter")
    amount: int = key(
        "What is added, which may be negative; or the value.", default=1, low=-MOST_COUNTED, high=MOST_COUNTED
    )

    def apply(self, state: MapState, context: Context) -> None:
        amount = int(self.total(state, context, self.amount))
        owners: list[Thing | None] = [context.subject]
        if state.scenario.counters[self.counter].each:
            owners = [*self.owners(state, context)]
        for owner in owners:
            start = state.counter(self.counter, owner) if self.do == "count" else 0
            set_counter(state, self.counter, owner, start + amount)

    def text(self, voice: Voice) -> str:
        kind, name = voice.definitions.counters.get(self.counter), voice.name("counters", self.counter)
        if kind is None or not kind.shown:
            return ""
        whose = self.whom(voice, "for") if kind.each else ""
        if self.do == "set-counter":
            return f"sets {name} to {self.amount}{whose}{self.per_text(voice)}"
        change = f"adds {self.amount} to" if self.amount >= 0 else f"takes {-self.amount} from"
        return f"{change} {name}{whose}{self.per_text(voice)}"


@definition
class Remember(AimedEffect):
    """`self` knows these figures or areas by a name from now on, which selectors read with `given`."""

    do: Literal["remember"] = key("What happens.")
    as_: Id = key("The name.")

    def apply(self, state: MapState, context: Context) -> None:
        if refs := tuple(state.ref(thing) or "" for thing in self.things(state, context)):
            memory = state.memory_of(context.subject)
            state.set_memory(context.subject, memory._replace(given={**memory.given, self.as_: refs}))

    def text(self, voice: Voice) -> str:
        return f"remembers{self.whom(voice, needed=True)} as its {self.as_.replace('-', ' ')}"
