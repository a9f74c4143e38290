"""The definitions that one file can use: its own, those that it includes, and those that `extends` brings."""

from __future__ import annotations

from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any, TypeAlias

from campaign.board.spec.pieces import Creature
from campaign.content import limits
from campaign.content.format.recovery import Recovered, recover
from campaign.content.loading.documents import Document, dotted
from campaign.content.loading.file_set import FileSet
from campaign.content.reuse.bestiary import SECTIONS, Bestiary
from campaign.content.reuse.shipped import definitions_in, needed_by, shipped_creatures
from campaign.content.toml.positions import composed
from campaign.core.data import KeyPath
from campaign.core.problems import Problem, no_such
from campaign.core.spec import toml_name

_Place: TypeAlias = tuple[str, str]
"""A section and an id."""


@dataclass(frozen=True, slots=True)
class _Entry:
    """A definition that is not the file's own. `scope` wrote it, or brought it for its creature `heir`."""

    value: Any
    file: Path
    scope: Scope
    heir: str | None = None


class Scope:
    """Making one replaces `recovered.value` by a definition with no `include` or `extends` left in it."""

    def __init__(
        self,
        file_set: FileSet,
        document: Document,
        recovered: Recovered[Any],
        bestiaries: dict[Document, Scope | None],
        campaign: Scope | None = None,
        chain: tuple[Document, ...] = (),
    ) -> None:
        """`bestiaries` holds those that this load has read, and `chain` the files that led to this one."""
        self.file_set, self.document, self.recovered, self.campaign = file_set, document, recovered, campaign
        written: Any = recovered.value
        self.written: Any = written
        self.foreign: dict[_Place, _Entry] = {}
        self.files = {document.path}
        self.extended: set[str] = set()
        self.inherited: dict[str, set[str]] = {}
        self.creatures: dict[str, Creature] = {}
        includes = getattr(written, "include", ())
        if not includes and all(each.extends is None for each in written.creatures.values()):
            return
        for place, reference in enumerate(includes):
            if bestiary := self._open(("include", place), reference, bestiaries, (*chain, document)):
                self._include(("include", place), bestiary)
        for name in written.creatures:
            self._creature(name, ())
        tables: dict[str, Any] = {section: dict(getattr(written, section)) for section in SECTIONS}
        tables["creatures"] |= self.creatures
        for (section, name), entry in self.foreign.items():
            tables[section].setdefault(name, entry.value)
        recovered.value = replace(written, **tables, **({"include": ()} if includes else {}))
        self._require_room(tables)

    def takes(self, problem: Problem) -> bool:
        """Whether the problem is about what the file did not write; if so, it is noted where it belongs."""
        if len(problem.path) < 2:
            return False
        section, name, rest = str(problem.path[0]), str(problem.path[1]), problem.path[2:]
        if (section, name) in self.foreign and name not in getattr(self.written, section):
            if not problem.warning:
                self.foreign[section, name].scope._own(problem, self.foreign[section, name].heir, self)
            return True
        if section == "creatures" and rest and rest[0] in self.inherited.get(name, ()):
            if not problem.warning:
                self._own(problem, None, self)
            return True
        # To be extended is a use.
        return section == "creatures" and not rest and problem.warning and name in self.extended

    def _own(self, problem: Problem, heir: str | None, user: Scope) -> None:
        path, message = problem.path, str(problem.message)
        if path[0] == "creatures" and path[2:] and path[2] in self.inherited.get(str(path[1]), ()):
            heir = heir or str(path[1])
        if heir:
            path, message = ("creatures", heir, "extends"), f"in the inherited `{dotted(path)}`: {message}"
        elif not self.recovered.trusts(problem):
            return
        self._note(path, message if user is self else f"as included by {user.document.name}: {message}")

    def _note(self, path: KeyPath, message: str) -> None:
        self.file_set.note(self.document, [Problem(self.recovered.as_written(path), message)])

    def _lose(self, path: KeyPath) -> None:
        """So that what comes of a problem which has been reported is not reported too."""
        self.recovered.lost.add(path)
        self.recovered.lost_definitions |= path[0] == "include"

    def _open(
        self, at: KeyPath, reference: str, known: dict[Document, Scope | None], chain: tuple[Document, ...]
    ) -> Scope | None:
        document = None
        if not self.recovered.has_lost(at):
            document = self.file_set.follow(
                self.document, self.recovered.as_written(at), reference, "bestiary"
            )
        if document in chain:
            self._note(at, f"`{reference}` leads back to this file; bestiaries cannot include each other")
        elif document and len(chain) > limits.LONGEST_EXTENDS:
            self._note(at, f"the chain of `include` is too long; the limit is {limits.LONGEST_EXTENDS}")
        elif document:
            if document not in known:
                read: Recovered[Any] = recover(Bestiary, document.data)
                self.file_set.note(document, read.problems)
                known[document] = read.value and Scope(self.file_set, document, read, known, None, chain)
            if scope := known[document]:
                if scope.recovered.lost:
                    self._lose(at)
                return scope
        self._lose(at)
        return None

    def _entries(self) -> dict[_Place, _Entry]:
        return self.foreign | {
            (section, name): _Entry(getattr(self.recovered.value, section)[name], self.document.path, self)
            for section in SECTIONS
            for name in getattr(self.written, section)
        }

    def _include(self, at: KeyPath, bestiary: Scope) -> None:
        self.files |= bestiary.files
        for (section, name), entry in bestiary._entries().items():
            # A chapter has what its campaign includes, as the campaign has changed it.
            if self.campaign and entry.scope.document.path in self.campaign.files:
                continue
            own, other = getattr(self.written, section).get(name), self.foreign.get((section, name))
            shown, file = dotted((section, name)), entry.scope.document.name
            if other and other.file != entry.file:
                self._note(at, f"`{shown}` is in both {other.scope.document.name} and {file}; rename one")
            elif own is not None and getattr(own, "extends", None) != name:
                mend = f', or change that one with `extends = "{name}"`' * (section == "creatures")
                self._note((section, name), f"`{shown}` is in {file} too; rename this one{mend}")
            self.foreign.setdefault((section, name), entry)

    def _creature(self, name: str, heirs: tuple[str, ...]) -> Creature:
        if name in self.creatures:
            return self.creatures[name]
        own: Creature = self.written.creatures[name]
        whole = replace(own, extends=None)
        if own.extends is not None and (found := self._base(name, own.extends, heirs)):
            base, shipped_file = found
            # An id that differs is another creature, which does not go by its base's name.
            given = self._keys_of(name) | ({"name"} if own.extends.rpartition(":")[2] != name else set())
            taken = [each for each in fields(Creature) if toml_name(each) not in given]
            values = {each.name: getattr(base, each.name) for each in taken}
            self.inherited[name] = set(map(toml_name, taken))
            whole = replace(whole, **values)
            if shipped_file:
                self._bring(name, Creature(**values), shipped_file)
        elif own.extends is not None:
            self._lose(("creatures", name, "extends"))
        self.creatures[name] = whole
        return whole

    def _keys_of(self, name: str) -> set[str]:
        tables = self.recovered.data["creatures"]
        return set(tables.get(name) or next(tables[each] for each in tables if composed((each,)) == (name,)))

    def _base(self, name: str, base: str, heirs: tuple[str, ...]) -> tuple[Creature, Path | None] | None:
        """The creature, with its file if it is a shipped one. Its own id means one from further out."""
        at = ("creatures", name, "extends")
        if self.recovered.has_lost(at):
            return None
        if base != name and base in self.written.creatures:
            self.extended.add(base)
            if base in heirs:
                self._note(at, f"`{base}` leads back to `{name}`; creatures cannot extend each other")
            elif len(heirs) >= limits.LONGEST_EXTENDS:
                self._note(at, f"the chain of `extends` is too long; the limit is {limits.LONGEST_EXTENDS}")
            else:
                return self._creature(base, (*heirs, name)), None
            return None
        if entry := self.foreign.get(("creatures", base)):
            return entry.value, None
        whole = self.campaign.recovered.value if self.campaign else None
        lent = whole.creatures if whole else {}
        if self.campaign and base in lent:
            self.campaign.extended.add(base)
            return lent[base], None
        if base in (shipped := shipped_creatures(base)):
            file, shipped_id = shipped[base]
            return definitions_in(file).creatures[shipped_id], file
        if not any(scope and scope.recovered.lost_definitions for scope in (self, self.campaign)):
            included = (each for section, each in self.foreign if section == "creatures")
            known = [each for each in (*self.written.creatures, *included, *lent, *shipped) if each != name]
            mend = "name another one of this file, its bestiaries or its campaign, or a shipped one"
            self._note(at, no_such("creature to extend called", base, known, mend=mend))
        return None

    def _bring(self, heir: str, inherited: Creature, file: Path) -> None:
        def is_extended_here(section: str, name: str) -> bool:
            own = self.written.creatures.get(name) if section == "creatures" else None
            return own is not None and (own.extends or "").rpartition(":")[2] == name

        lent = self.campaign._entries() if self.campaign else {}
        for place, value in needed_by(inherited, file, is_extended_here).items():
            other = self.foreign.get(place) or lent.get(place)
            if place[1] in getattr(self.written, place[0]) or (other and other.file != file):
                message = (
                    f"this creature comes with `{dotted(place)}`, and that id is taken; rename the other"
                )
                self._note(("creatures", heir, "extends"), message)
            elif other is None:
                self.foreign[place] = _Entry(value, file, self, heir)

    def _require_room(self, tables: dict[str, Any]) -> None:
        """A save is read by the rules for one file, so the sum must keep to them."""
        for each in fields(self.written):
            if each.name in tables and len(tables[each.name]) > (most := each.metadata["spec"].most):
                self._note((), f"with those that it reuses, the file has more than {most:,} `{each.name}`")
