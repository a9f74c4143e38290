"""What the rules tell an observer. They look for one only while they keep a log, so playouts pay nothing."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Final, Literal, TypeAlias

from campaign.board.compile import CompiledEvent
from campaign.board.rules.figures import Figure, HeroFigure
from campaign.board.state import Intent, MapState
from campaign.board.words.context import Context

Verdict: TypeAlias = Literal["fired", "barred", "chained", "failed"]
"""An event is `barred` by its flags or uses, `chained` by its own earlier run, or `failed` by its `if`."""


class Observer:
    """It hears of each thing just before the effects, and must change nothing."""

    def cause(self, state: MapState, trigger: str, context: Context, name: str | None) -> None:
        """Something has happened that events may follow."""

    def event(self, state: MapState, event: CompiledEvent, roles: Context, verdict: Verdict) -> None: ...

    def choice(self, state: MapState, event: CompiledEvent, number: int) -> None: ...

    def turn(self, state: MapState, intent: Intent) -> None: ...

    def ability(self, state: MapState, user: Figure, name: str) -> None: ...

    def fall(self, state: MapState, hero: HeroFigure) -> None: ...


_NOBODY: Final = Observer()
_CURRENT: Final[ContextVar[Observer]] = ContextVar("observer", default=_NOBODY)


def observer(state: MapState) -> Observer:
    return _CURRENT.get() if state.sight == "true" else _NOBODY


@contextmanager
def observed_by(new: Observer) -> Iterator[None]:
    """It hears of every map that is played inside, since a map's first events run while it is being made."""
    token = _CURRENT.set(new)
    try:
        yield
    finally:
        _CURRENT.reset(token)
