"""The format version, and the steps that bring an older save up to it."""

from collections.abc import Callable

from campaign.core.data import Data

STEPS: list[Callable[[Data], Data]] = []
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
