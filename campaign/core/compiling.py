"""Compiling a card set once for all the games that start from it."""

from collections.abc import Callable
from typing import Final, TypeVar

Source = TypeVar("Source")
Compiled = TypeVar("Compiled")

_MOST_KEPT: Final = 8


def remembered(compile_: Callable[[Source], Compiled]) -> Callable[[Source], Compiled]:
    """Keeps the last few results. Definitions hold tables and so have no hash: they are known by identity."""
    recent: list[tuple[Source, Compiled]] = []

    def compiled(source: Source) -> Compiled:
        for known, result in recent:
            if known is source:
                return result
        recent.insert(0, (source, compile_(source)))
        del recent[_MOST_KEPT:]
        return recent[0][1]

    return compiled
