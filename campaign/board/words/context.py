"""What all words share: the roles that a rule runs with, the voice that it is told in, and
testing a condition.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final, NamedTuple

from campaign.board.compile import HEROES
from campaign.board.rules.figures import Figure, HeroFigure, Thing, area_of
from campaign.board.spec.features import CounterKind
from campaign.board.spec.minds import DEFAULT_MIND
from campaign.board.spec.parts import kind_and_number
from campaign.board.spec.scenario import Definitions, Scenario
from campaign.board.spec.words import Condition
from campaign.board.state import MapState
from campaign.core.wording import listed, mid_sentence


class Context:
    """The roles of a rule, which never change. `subject` is what authors call `self`.

    One is made for nearly every test and effect, and compiled code makes this class far faster than a tuple.
    """

    __slots__ = ("answers", "cause", "depth", "here", "origin", "subject", "target")

    def __init__(
        self,
        subject: Thing | None = None,
        target: Thing | None = None,
        cause: Figure | None = None,
        here: int | None = None,
        origin: int | None = None,
        depth: int = 0,
        answers: list[str] | None = None,
    ) -> None:
        self.subject = subject
        self.target = target
        self.cause = cause
        self.here = here
        self.origin = origin
        # How many effects this one is nested in, from 1. At 0 a rule is only looked at, and rolls no die.
        self.depth = depth
        # Where `cancel` and `reroll` leave their word, while something is about to land.
        self.answers = answers

    @property
    def side(self) -> str:
        return self.subject.side if isinstance(self.subject, Figure) else HEROES

    @property
    def hero(self) -> HeroFigure | None:
        if isinstance(self.subject, HeroFigure):
            return self.subject
        return self.cause if isinstance(self.cause, HeroFigure) else None

    @property
    def area(self) -> int | None:
        """Where the rule applies."""
        return area_of(self.subject) if self.here is None and self.subject is not None else self.here

    def about(self, subject: Thing) -> Context:
        return Context(subject, self.target, self.cause, None, self.origin, self.depth, self.answers)

    def aimed_at(self, target: Thing) -> Context:
        return Context(self.subject, target, self.cause, self.here, self.origin, self.depth, self.answers)

    def caused_by(self, cause: Figure | None) -> Context:
        return Context(self.subject, self.target, cause, self.here, self.origin, self.depth, self.answers)

    def at_depth(self, depth: int) -> Context:
        return Context(self.subject, self.target, self.cause, self.here, self.origin, depth, self.answers)

    def answering(self, answers: list[str]) -> Context:
        return Context(self.subject, self.target, self.cause, self.here, self.origin, self.depth, answers)


NO_ROLES: Final = Context()


def roles_of(state: MapState, owner: Thing, cause: str | None) -> Context:
    """For a rule of one of the owner's features. `cause` is the `ref` of whoever added a status."""
    found = None if cause is None else state.find(cause)
    return Context(owner, None, found if isinstance(found, Figure) else None)


USER: Final = "the user"
"""What an ability's text calls `self`."""


class Voice(NamedTuple):
    """How a rule is put into words: what its roles are called, and where the names of things are found."""

    definitions: Definitions
    subject: str = "it"
    target: str = "the target"
    # Whom an effect without `to` affects. Empty where that goes without saying.
    default: str = ""
    party_size: int = 1
    # The ids of areas that must not be named.
    unseen: frozenset[str] = frozenset()

    def name(self, section: str, name: str) -> str:
        """What the entry of this id in a table such as `items` is called."""
        definitions = self.definitions
        if section == "areas" and name in self.unseen:
            return "an unseen place"
        entry: Any = getattr(definitions, section, {}).get(name)
        if entry is None and isinstance(definitions, Scenario):
            kind, number = kind_and_number(definitions, name)
            if section == "creatures" and number and definitions.creatures[kind].name:
                return f"{definitions.creatures[kind].name} {number}"
            entry = definitions.guests.get(name) if section == "heroes" else None
        if entry is None and (section, name) == ("minds", "hunter"):
            entry = DEFAULT_MIND
        if entry is not None and entry.name:
            return mid_sentence(entry.name) if section in ("items", "creatures") else str(entry.name)
        return f"area {name}" if section == "areas" and name.isdigit() else name

    def _counter(self, counter: str) -> CounterKind:
        return self.definitions.counters.get(counter) or CounterKind()

    def for_each(self, counter: str) -> str:
        return f" for each {self._counter(counter).noun(counter, 1)}"

    def amount(self, counter: str, amount: int) -> str:
        return self._counter(counter).amount_text(counter, amount)

    def amounts(self, counts: dict[str, int]) -> str:
        return listed([self.amount(counter, amount) for counter, amount in counts.items()])

    def names(self, section: str, names: tuple[str, ...], joiner: str = "and") -> str:
        return listed(list(dict.fromkeys([self.name(section, name) for name in names])), joiner)


def voice_of(state: MapState) -> Voice:
    board = state.board
    unseen = frozenset([board.areas[area] for area in state.hidden])
    return Voice(board.scenario, party_size=board.party_size, unseen=unseen)


@dataclass(frozen=True, slots=True)
class ConditionWord:
    """One key of a condition. `text` gets whether the key is negated, and gives a whole clause."""

    test: Callable[[MapState, Context, Condition], bool]
    text: Callable[[Voice, Condition, bool], str]


CONDITION_WORDS: Final[dict[str, ConditionWord]] = {}
"""Filled by `conditions`.

Selectors hold conditions and conditions hold selectors, so both come through here.
"""


def holds(state: MapState, context: Context, condition: Condition | None) -> bool:
    if condition is None:
        return True
    if condition.of is not None:
        return CONDITION_WORDS["of"].test(state, context, condition)
    return keys_hold(state, context, condition)


def keys_hold(state: MapState, context: Context, condition: Condition) -> bool:
    """All keys but `of`."""
    for name in condition.tested_keys:
        test = CONDITION_WORDS[name].test
        if not test(state, context, condition):
            return False
    return True


def condition_text(voice: Voice, condition: Condition, negated: bool = False) -> str:
    if condition.of is not None:
        return CONDITION_WORDS["of"].text(voice, condition, negated)
    return keys_text(voice, condition, negated)


def keys_text(voice: Voice, condition: Condition, negated: bool) -> str:
    clauses = [CONDITION_WORDS[name].text(voice, condition, negated) for name in condition.tested_keys]
    return joined(voice, clauses, "or" if negated else "and") or ("never" if negated else "always")


def joined(voice: Voice, clauses: list[str], joiner: str) -> str:
    """Clauses that all describe the subject name it once: "it is wounded and has an item"."""
    lead = voice.subject + " "
    if all(clause.startswith(lead) for clause in clauses):
        clauses = clauses[:1] + [clause.removeprefix(lead) for clause in clauses[1:]]
    return listed(clauses, joiner)
