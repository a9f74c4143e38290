"""Problems with their file and line, printed as compilers print them. Quick to import."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from campaign.core.data import Data

# Control characters, marks that change the direction of text, and lone surrogates.
CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_WIDEST_SOURCE = 100


def visible(text: str) -> str:
    """`text` with each control character spelled out, so that it is safe to print."""
    return CONTROL.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def shortened(text: str, most: int = 60) -> str:
    return text if len(text) <= most else text[: most - 3] + "..."


@dataclass(frozen=True, slots=True)
class LocatedProblem:
    """`line` and `column` count from 1; `line` is None when the problem is not in what a file holds.

    `source` is the offending line, and `column` and `width` mark the offending part of it. `key` is the
    dotted key of the value. Every text is safe to print.
    """

    file: str
    line: int | None
    message: str
    warning: bool = False
    source: str = ""
    column: int | None = None
    width: int = 1
    key: str = ""

    def __post_init__(self) -> None:
        for name in ("file", "message", "source", "key"):
            object.__setattr__(self, name, visible(getattr(self, name)))

    @property
    def severity(self) -> str:
        return "warning" if self.warning else "error"

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        return f"{place}: {self.severity}: {self.message}"

    def report(self) -> str:
        """The message, then the source line with the offending part underlined."""
        if not self.source:
            return str(self)
        number = f"{self.line:>5}"
        lines = [str(self), f"{number} | {self.source}"]
        if self.column is not None:
            from rich.cells import cell_len

            start = self.column - 1
            marked = cell_len(self.source[start : start + self.width])
            lines.append(f"{' ' * len(number)} | {' ' * cell_len(self.source[:start])}{'^' * max(marked, 1)}")
        return "\n".join(lines)

    def to_data(self) -> Data:
        return {
            "file": self.file,
            "line": self.line,
            "severity": self.severity,
            "message": self.message,
            "key": self.key,
            "source": self.source,
        }


class BadFile(Exception):
    """One or more files cannot be used. As text, it is the full report of each problem."""

    def __init__(self, problems: Iterable[LocatedProblem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(problem.report() for problem in self.problems)


def bad_file(file: object, message: str, line: int = 1) -> BadFile:
    """The exception for one problem in what a file holds. A problem of the whole file is put on line 1."""
    return BadFile([LocatedProblem(str(file), line, message)])


def bad_path(file: object, message: str) -> BadFile:
    """The exception for a file that is missing, in the way, or cannot be opened or written."""
    return BadFile([LocatedProblem(str(file), None, message)])


def quoting(
    file: str, line: int, message: str, source: str, span: tuple[int, int] = (0, 0), *, warning: bool = False
) -> LocatedProblem:
    """A problem with its source line, in which `span` is underlined. A long line is cut around that."""
    start, end = span
    cut = max(0, start - _WIDEST_SOURCE // 2) if len(source) > _WIDEST_SOURCE else 0
    stop = cut + _WIDEST_SOURCE
    before, marked, after = (
        visible(part.replace("\t", " "))
        for part in (source[cut:start], source[start : min(end, stop)], source[end:stop])
    )
    before = "..." + before if cut else before
    shown = before + marked + after + ("..." if len(source) > stop else "")
    column = len(before) + 1 if end > start else None
    return LocatedProblem(file, line, message, warning, shown.rstrip(), column, len(marked))
