"""What some effects can do, whether they are written as short keys or as words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from campaign.board.spec.scenario import Definitions, Scenario
from campaign.board.spec.script import Bearing, Effects
from campaign.board.spec.walk import ids_in, walk
from campaign.board.spec.words import Modifier
from campaign.board.words.effect import Effect
from campaign.board.words.possibilities import Possibilities
from campaign.board.words.translation import effects_of
from campaign.core.data import KeyPath


def _possibilities(parts: Iterable[object]) -> Possibilities:
    possibilities = Possibilities()
    for part in parts:
        for word in effects_of(part) if isinstance(part, Effects) else (part,):
            if isinstance(word, Effect):
                word.note(possibilities)
        if isinstance(part, Modifier):
            possibilities.harms = True
            possibilities.hastens |= part.add is not None and part.add.actions > 0
        elif isinstance(part, Bearing) and (part.side or part.mind):
            possibilities.harms = True
    return possibilities


def all_possibilities(definition: Definitions | Effects) -> Possibilities:
    return _possibilities(part for _, part in walk(definition))


def possibilities_outside(
    scenario: Scenario, followed: Iterable[KeyPath], *, words_too: bool = False
) -> Possibilities:
    """What happens outside the tables at these paths; with `words_too`, in their `effects` as well."""
    tables = set(followed)

    def is_outside(path: KeyPath) -> bool:
        is_in_effects = "effects" in path and path[: path.index("effects")] in tables
        return path not in tables and (words_too or not is_in_effects)

    possibilities = _possibilities(part for path, part in walk(scenario) if is_outside(path))
    possibilities.harms |= bool(scenario.guests)
    return possibilities


def flags_read(definitions: Definitions) -> Iterator[tuple[KeyPath, str]]:
    for path, part in walk(definitions):
        yield from ((place, name) for kind, place, name in ids_in(part, path) if kind == "flag")
