"""Problems in definitions, placed by key. The loader adds the file and the line."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Literal, TypeAlias, TypeVar

from campaign.core.data import KeyPath
from campaign.core.spelling import closest

T = TypeVar("T")

MOST_PROBLEMS = 1_000
_MOST_LISTED = 8

Code: TypeAlias = Literal["unknown-name", "bad-key", "out-of-reach", "other"]
"""What the loader must know of a problem, to underline it and to leave out what only follows from another.

`unknown-name`: a reference to something that is not defined. `bad-key`: a key that is unknown, or unfit as
an id. `out-of-reach`: an area or a goal that the party cannot get to, perhaps because of a misspelt name.
"""


class UnknownName(str):
    """The message of `no_such`. It keeps its facts, and a `Problem` that is made from it takes them over."""

    kind: str
    name: str
    suggestion: str | None


@dataclass(frozen=True, slots=True)
class Problem:
    """`message` gives the cause, then the likely mend. It is for people: code reads the other fields.

    `name` is the name or key at fault, `kind` what it should name (such as "area"), and `suggestion` what
    was probably meant.
    """

    path: KeyPath
    message: str
    warning: bool = False
    code: Code = "other"
    kind: str = ""
    name: str = ""
    suggestion: str | None = None

    def __post_init__(self) -> None:
        if isinstance(self.message, UnknownName):
            object.__setattr__(self, "code", "unknown-name")
            for fact in ("kind", "name", "suggestion"):
                object.__setattr__(self, fact, getattr(self.message, fact))


class Unplayable(Problem):
    """An error that the rules cannot run with. Only these and unknown names keep a save from opening.

    Content that a release has played is never unplayable, so a stricter check yields a plain `Problem`.
    """

    __slots__ = ()


def no_such(
    kind: str, name: str, known: Collection[str], *, suggestion: str | None = None, mend: str = ""
) -> str:
    """The message for a name that refers to nothing: "no area `wod`; did you mean `wood`?".

    `suggestion` is for a caller that knows what was meant. `mend` is the advice to give if nobody does.
    """
    if suggestion := suggestion or closest(name, known):
        mend = f"did you mean `{suggestion}`?"
    elif not mend:
        mend = use_one_of(known) or "check the spelling, or define it"
    message = UnknownName(f"no {kind} `{name}`; {mend}")
    message.kind, message.name, message.suggestion = kind, name, suggestion
    return message


def reportable(found: Iterable[T]) -> list[T]:
    """The first items, up to one more than is ever reported. Suggesting a name for each would take long."""
    return list(islice(found, MOST_PROBLEMS + 1))


def use_one_of(known: Collection[str]) -> str:
    """The advice that lists the names; empty if there are none, or too many."""
    return "use one of " + ", ".join(f"`{name}`" for name in known) if 0 < len(known) <= _MOST_LISTED else ""
