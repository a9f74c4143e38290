"""Putting an expedition together with the files that it extends and borrows from, and checking the whole."""

from __future__ import annotations

from dataclasses import fields, replace
from typing import Any, Final

from campaign.board.spec.scenario import Definitions
from campaign.content import limits
from campaign.content.folders import SHIPPED_SCENARIOS
from campaign.content.loading.assembly import Assembly
from campaign.content.loading.documents import Document, dotted
from campaign.content.ready_minds import with_ready
from campaign.core.problems import Problem, no_such
from campaign.core.registry import DUELS
from campaign.story.bundle import Bundle
from campaign.story.checks.expedition import expedition_problems
from campaign.story.spec.campaign import Campaign
from campaign.story.spec.expedition import ExpeditionRules

_BORROWED: Final = (*(each.name for each in fields(Definitions)), "party", "heroes", "rewards", "cards")
_OWN_ONLY: Final = ("extends", "borrows", "remove")
_KEYS: Final = tuple(each.name for each in fields(ExpeditionRules) if each.name not in _OWN_ONLY)


class ExpeditionAssembly(Assembly):
    def expedition(self, document: Document) -> Bundle:
        # The file from which each key, or each entry of a table, comes.
        self._sources: dict[tuple[str | int, ...], Document] = {}
        self._keys: dict[str, Any] = {"format": 1}
        self._read(document, (document,))
        if self.file_set.has_errors:
            return Bundle()
        rules = with_ready(ExpeditionRules(**self._keys))
        part = self._part(document, ExpeditionRules)
        cards = {duel: rules.cards.get(duel) or self._cards(part, (), duel, duel) or duel for duel in DUELS}
        card_sets = {key: each for key, each in self.card_sets.items() if key in cards.values()}
        bundle = Bundle(card_sets=card_sets, expedition=replace(rules, cards=cards))
        for problem in () if self.file_set.has_errors else expedition_problems(bundle):
            self._place(problem, document)
        return bundle

    def _read(self, document: Document, chain: tuple[Document, ...]) -> None:
        part = self._part(document, ExpeditionRules)
        own: ExpeditionRules | None = part.recovered.value
        if own is None:
            return
        if own.extends and (parent := self._follow(part, ("extends",), own.extends, "expedition")):
            if parent in chain or len(chain) > limits.LONGEST_EXTENDS:
                cause = "in a circle" if parent in chain else f"more than {limits.LONGEST_EXTENDS} deep"
                self.file_set.note(document, [Problem(("extends",), f"the files extend each other {cause}")])
            else:
                self._read(parent, (*chain, parent))
        if own.borrows and (lender := self._follow(part, ("borrows",), own.borrows, "campaign")):
            lent = self._part(lender, Campaign)
            if lent.recovered.value is not None:
                self._merge(lent, _BORROWED)
        self._remove(document, own)
        self._merge(part, _KEYS)

    def _merge(self, part: Any, names: tuple[str, ...]) -> None:
        for name in names:
            value = getattr(part.recovered.value, name)
            if name == "cards":
                value = self._card_keys(part, value)
            if isinstance(value, dict):
                self._keys[name] = self._keys.get(name, {}) | value
                self._sources |= {(name, entry): part.document for entry in value}
            elif part.recovered.as_written((name,))[0] in part.document.data:
                self._keys[name] = value
                self._sources[name,] = part.document

    def _card_keys(self, part: Any, files: dict[str, str]) -> dict[str, str]:
        unknown = (
            Problem(("cards", duel), no_such("duel", duel, DUELS)) for duel in files if duel not in DUELS
        )
        self.file_set.note(part.document, unknown)
        return {
            duel: self._cards(part, ("cards", duel), file, duel) or duel
            for duel, file in files.items()
            if duel in DUELS
        }

    def _remove(self, document: Document, own: ExpeditionRules) -> None:
        tables = {name: table for name, table in self._keys.items() if isinstance(table, dict)}
        for name, entries in own.remove.items():
            if name not in tables:
                self.file_set.note(document, [Problem(("remove", name), no_such("table", name, tables))])
                continue
            for place, entry in enumerate(entries):
                if tables[name].pop(entry, None) is None:
                    message = no_such("inherited entry", entry, tables[name])
                    self.file_set.note(document, [Problem(("remove", name, place), message, warning=True)])
        # Advice about a reward or a hero goes with it.
        if appraisals := tables.get("appraisals"):
            rewards, heroes = own.remove.get("rewards", ()), own.remove.get("heroes", ())
            self._keys["appraisals"] = {
                name: replace(each, suits=tuple(hero for hero in each.suits if hero not in heroes))
                for name, each in appraisals.items()
                if name not in rewards
            }

    def _place(self, problem: Problem, document: Document) -> None:
        """A problem in a shipped file comes of what the author's file changed, so it is shown there."""
        source = self._sources.get(problem.path[:2]) or self._sources.get(problem.path[:1], document)
        if source.path.is_relative_to(SHIPPED_SCENARIOS) and not document.path.is_relative_to(
            SHIPPED_SCENARIOS
        ):
            at = next(name for name in reversed(_OWN_ONLY) if name in document.data)
            source, problem = (
                document,
                Problem((at,), f"in the inherited `{dotted(problem.path)}`: {problem.message}"),
            )
        self.file_set.note(source, [problem])
