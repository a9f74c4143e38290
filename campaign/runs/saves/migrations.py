"""The format version, and the steps that bring an older save up to it."""

from collections.abc import Callable

from campaign.core.data import Data


def _with_visited_areas(document: Data) -> Data:
    """Format 2 holds the rule language, whose keys all have defaults, and notes where heroes have been.

    Of an older map only the areas where they stand, or have searched, are known.
    """
    states = [
        document.get("state"),
        *(part.get("state") for part in _tables(document.get("undo"), document.get("chapter_starts"))),
    ]
    for game in _tables(*(state.get("map") for state in _tables(*states))):
        stood_in = [hero.get("area") for hero in _tables(game.get("heroes"))]
        searched = game.get("searched")
        known = [*stood_in, *(searched if isinstance(searched, list) else ())]
        game["visited"] = sorted({area for area in known if isinstance(area, str)})
    return document


def _tables(*values: object) -> list[Data]:
    """The tables among some values and lists of them. Anything else is reported when the save is read."""
    flat = [each for value in values for each in (value if isinstance(value, list) else [value])]
    return [each for each in flat if isinstance(each, dict)]


STEPS: list[Callable[[Data], Data]] = [_with_visited_areas]
"""The first step takes a whole parsed save from version 1 to 2, the next from 2 to 3, and so on."""

STATE_REVERSALS: list[Callable[[Data], Data]] = []
"""One for each step that renames, moves or recodes a field of a state, in the order of the steps.

It gives a copy of a state as it was before that step, so that fingerprints stay as they are.
"""


def current_version() -> int:
    return len(STEPS) + 1


def migrated(document: Data, version: int) -> Data:
    for step in STEPS[version - 1 :]:
        document = step(document)
    return document


def state_in_first_format(state: Data) -> Data:
    for reversal in reversed(STATE_REVERSALS):
        state = reversal(state)
    return state
