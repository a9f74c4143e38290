"""A decision's options, asked one pick at a time: the hero, then the action, then the target."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final

from campaign.board.present.speech.phrases import some
from campaign.cli.plain.console import number_in
from campaign.cli.plain.names import Named, ambiguity, matches
from campaign.core.options import Option, Pick, Refused
from campaign.core.wording import listed, sentence

# A shorter sentence is quicker to hear again than to look up by its numbers.
_WORDS_WORTH_SHARING: Final = 5
_MOST_PREVIEWED: Final = 4
_SAME_RISK: Final = "The risk already told remains."


@dataclass(frozen=True, slots=True)
class Entry:
    """One numbered line: a whole play, or the `picks` that several plays share."""

    picks: tuple[Pick, ...]
    options: tuple[Option, ...]
    depth: int

    @property
    def play(self) -> Option | None:
        return self.options[0] if len(self.options) == 1 else None

    def below(self) -> list[Entry]:
        return _entries(self.options, self.depth + len(self.picks))


class Menu:
    """`gloss` gives a few words on what a pick stands for, or none."""

    def __init__(self, options: Sequence[Option], *, in_steps: bool, gloss: Callable[[Pick], str]) -> None:
        self._gloss = gloss
        self._standing_risk = next((option.note for option in options if option.id == "end"), "")
        top = _entries(options, 0) if in_steps else [Entry((), (option,), 0) for option in options]
        self._only: tuple[Pick, ...] = ()
        # Nobody is asked to choose among one hero.
        if len(branches := [entry for entry in top if not entry.play]) == 1 and len(top) <= 2:
            self._only = branches[0].picks
            top = [*branches[0].below(), *(entry for entry in top if entry.play)]
        self._top = top
        self._path: list[Entry] = []

    def _here(self, path: list[Entry]) -> list[Entry]:
        return path[-1].below() if path else self._top

    def back(self) -> bool:
        return bool(self._path and self._path.pop())

    def lines(self, prompt: str) -> list[str]:
        entries = self._here(self._path)
        if self._path:
            head = [
                sentence(
                    f"{', '.join(pick.label for each in self._path for pick in each.picks)}: which, or back?"
                )
            ]
        else:
            head = [prompt, *([sentence(self._worded(self._only))] if self._only else [])]
        notes, shared = _share([self._note(entry.play) if entry.play else "" for entry in entries])
        numbered = [
            f"{number}. {sentence(self._label(entry))} {note}".rstrip()
            for number, (entry, note) in enumerate(zip(entries, notes, strict=True), 1)
        ]
        return [*head, *numbered, *shared]

    def _note(self, option: Option) -> str:
        """The first question has told the risk of ending the phase, so the later ones only refer to it."""
        told = _sentences(self._standing_risk) if self._path else []
        parts = _sentences(option.note)
        if len(self._standing_risk.split()) > _WORDS_WORTH_SHARING and told and set(told) <= set(parts):
            own = [part for part in parts if part not in told]
            return " ".join([*own, _SAME_RISK])
        return option.note

    def _worded(self, picks: tuple[Pick, ...]) -> str:
        return ", ".join(pick.label + self._gloss(pick) for pick in picks)

    def _label(self, entry: Entry) -> str:
        if entry.play:
            return self._worded(entry.picks) if entry.depth and entry.picks else entry.play.label
        if not entry.depth and self._gloss(entry.picks[0]):
            return self._worded(entry.picks)
        below = [_name(each) for each in entry.below()]
        # Labels with colons of their own run together in a list.
        if any(":" in label for label in below):
            return f"{self._worded(entry.picks)} ({len(below)} choices)"
        return f"{self._worded(entry.picks)}: {some(below, 'or', _MOST_PREVIEWED)}"

    def follow(self, line: str) -> Option | bool:
        """Take the steps that a line names, by numbers or by names: `2`, `2 1 3`, `teal move strand`.

        Gives the play that they reach; else whether they led to a further question. Raises Refused.
        """
        words = line.split()
        path = self._walk(self._path, words)
        if path is None and self._path and not words[0].isdecimal():
            path = self._walk([], words)
        if path is None and not self._path:
            path = self._walk_from_any(words)
        if path is None:
            return False
        if play := path[-1].play:
            return play
        self._path = path
        return True

    def _walk_from_any(self, words: list[str]) -> list[Entry] | None:
        """The hero need not be named for what only one of them can do."""
        paths = [path for entry in self._top if not entry.play and (path := self._walk([entry], words))]
        if len(paths) > 1:
            raise Refused(f"first choose {some([_name(path[0]) for path in paths], 'or')}")
        return paths[0] if paths else None

    def _walk(self, path: list[Entry], words: list[str]) -> list[Entry] | None:
        if not path and self._only:
            words = _without(self._only, words) or words
        while words:
            if path and path[-1].play:
                return None
            entries = self._here(path)
            place = number_in(words[0], len(entries))
            step = _named(entries, words) if place is None else (entries[place], words[1:])
            if step is None:
                return None
            path, words = [*path, step[0]], step[1]
        return path

    def numbers_of(self, option_id: str) -> str:
        """What to type for an option, from the first question, to which the menu returns."""
        self._path, entries, numbers = [], self._top, []
        while True:
            number, entry = next(
                each
                for each in enumerate(entries, 1)
                if any(option.id == option_id for option in each[1].options)
            )
            numbers.append(str(number))
            if entry.play:
                return " ".join(numbers)
            entries = entry.below()


def _entries(options: Sequence[Option], depth: int) -> list[Entry]:
    groups: dict[Pick | str, list[Option]] = {}
    for option in options:
        groups.setdefault(option.picks[depth] if depth < len(option.picks) else option.id, []).append(option)
    return [Entry(_common(group, depth), tuple(group), depth) for group in groups.values()]


def _common(options: list[Option], depth: int) -> tuple[Pick, ...]:
    """The picks that leave no choice are taken together."""
    columns = list(zip(*(option.picks[depth:] for option in options), strict=False))
    count = next((place for place, picks in enumerate(columns) if len(set(picks)) > 1), len(columns))
    return options[0].picks[depth : depth + count]


def _name(entry: Entry) -> str:
    return entry.picks[0].label if entry.picks else entry.options[0].label


def _named(entries: list[Entry], words: list[str]) -> tuple[Entry, list[str]] | None:
    """The entry that the first words name, and the words that are left."""
    candidates = [Named(_name(entry), (_name(entry),), entry) for entry in entries]
    for length, typed in _starts(words):
        if len(found := matches(typed, candidates)) > 1:
            raise ambiguity(typed, found)
        if found:
            return found[0].value, _without(found[0].value.picks[1:], _after_joiner(words[length:]))
    return None


def _without(picks: tuple[Pick, ...], words: list[str]) -> list[str]:
    """A player may name picks that the menu takes for granted."""
    for pick in picks:
        named = [Named(pick.label, (pick.label,), pick)]
        starts = (
            length for length, typed in _starts(words) if not typed.isdecimal() and matches(typed, named)
        )
        words = _after_joiner(words[next(starts, 0) :])
    return words


def _starts(words: list[str]) -> list[tuple[int, str]]:
    return [(length, " ".join(words[:length])) for length in range(min(len(words), 12), 0, -1)]


def _after_joiner(words: list[str]) -> list[str]:
    return words[1:] if len(words) > 1 and words[0].lower() in ("to", "on", "at") else words


def _sentences(note: str) -> list[str]:
    return re.split(r"(?<=[.!?]) +(?=[^a-z\d])", sentence(note)) if note else []


def _share(notes: list[str]) -> tuple[list[str], list[str]]:
    """Each note without the sentences that another has too, and those sentences with their numbers."""
    split = [_sentences(note) for note in notes]
    holders: dict[str, list[str]] = {}
    for number, parts in enumerate(split, 1):
        for part in dict.fromkeys(parts):
            holders.setdefault(part, []).append(str(number))
    common = {
        part: numbers
        for part, numbers in holders.items()
        if len(numbers) > 1 and len(part.split()) >= _WORDS_WORTH_SHARING
    }
    groups: dict[str, list[str]] = {}
    for part, numbers in common.items():
        groups.setdefault("all" if len(numbers) == len(notes) else listed(numbers), []).append(part)
    own = [" ".join(part for part in parts if part not in common) for parts in split]
    return own, [f"For {numbers}: {' '.join(parts)}" for numbers, parts in groups.items()]
