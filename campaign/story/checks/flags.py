"""Which flags a party can hold in each chapter, and the conditions of a campaign that can never hold."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping

from campaign.board.checks.possibilities import all_possibilities, flags_read
from campaign.board.checks.scenario import Inheritance
from campaign.board.checks.script.outline import is_certain
from campaign.board.spec.scenario import Scenario
from campaign.core.data import KeyPath
from campaign.core.problems import Problem
from campaign.story.chapters.map_setup import with_campaign
from campaign.story.chapters.routes import Route, routes_from
from campaign.story.spec.campaign import Campaign, Conditional


class FlagFlow:
    """A set of flags is the bits of an integer, which is cheap to carry along every route."""

    def __init__(self, campaign: Campaign, scenarios: Mapping[str, Scenario]) -> None:
        self.campaign = campaign
        self.scenarios = {key: with_campaign(each, campaign) for key, each in scenarios.items()}
        self.places: dict[str, int] = {}
        self.sets, self.unsets, self.sure = {}, {}, {}
        for key, scenario in self.scenarios.items():
            possibilities = all_possibilities(scenario)
            self.sets[key], self.unsets[key] = (
                self._bits(possibilities.sets),
                self._bits(possibilities.unsets),
            )
            sure = [
                flag
                for each in scenario.events
                if is_certain(each) and each.round in (None, 1)
                for flag in each.set
            ]
            if "won" not in possibilities.endings and not scenario.goals:
                sure += [flag for aim in (scenario.goal, *scenario.goal.all) for flag in aim.flags]
            self.sure[key] = self._bits(sure)
        self.answers = {
            name: self._bits(flag for answer in chapter.choices for flag in answer.set)
            for name, chapter in campaign.chapters.items()
        }
        self.routes = {name: list(routes_from(name, chapter)) for name, chapter in campaign.chapters.items()}
        self.asked = {
            route.condition.when: self._bits(route.condition.when)
            for routes in self.routes.values()
            for route in routes
        }
        self.possible = self._spread(lambda route, held: self._after(route.chapter, held), int.__or__)
        self.lingering = self._spread(self._lingering_after, int.__or__)
        self.certain = self._spread(self._certain_after, int.__and__)

    def _bits(self, flags: Iterable[str]) -> int:
        places = [self.places.setdefault(flag, len(self.places)) for flag in flags]
        bits = bytearray(len(self.places) // 8 + 1)
        for place in places:
            bits[place // 8] |= 1 << place % 8
        return int.from_bytes(bits, "little")

    def _among(self, flags: Iterable[str], bits: int) -> set[str]:
        digits = f"{bits:b}"[::-1]
        return {flag for flag in flags if digits[(at := self.places.get(flag, len(digits))) : at + 1] == "1"}

    def _key(self, chapter: str) -> str:
        return self.campaign.chapters[chapter].scenario

    def _after(self, chapter: str, held: int) -> int:
        return held | self.sets[self._key(chapter)] | self.answers[chapter]

    def _lingering_after(self, route: Route, held: int) -> int:
        key = self._key(route.chapter)
        return (held | self.sets[key]) & ~self.unsets[key] | self.answers[route.chapter]

    def _certain_after(self, route: Route, held: int) -> int:
        key = self._key(route.chapter)
        return (held | self.sure[key]) & ~self.unsets[key] | self.asked[route.condition.when]

    def _spread(
        self, after_win: Callable[[Route, int], int], join: Callable[[int, int], int]
    ) -> dict[str, int]:
        """The flags on arriving at each chapter and ending. A lost chapter leaves them as they were."""
        held = {self.campaign.first_chapter: 0}
        queue = deque(held)
        while queue:
            name = queue.popleft()
            for route in self.routes.get(name, ()):
                flags = after_win(route, held[name]) if route.won else held[name]
                flags = join(held.get(route.to, flags), flags)
                if held.get(route.to) != flags:
                    held[route.to] = flags
                    if route.to not in queue:
                        queue.append(route.to)
        return held

    def inheritance(self, key: str) -> Inheritance:
        """For a scenario, which may be that of several chapters. Only the flags that it names are given."""
        scenario = self.scenarios[key]
        possibilities = all_possibilities(scenario)
        named = {flag for _, flag in flags_read(scenario)} | possibilities.sets | possibilities.unsets
        chapters = [name for name in self.campaign.chapters if self._key(name) == key]
        if not chapters or any(name not in self.possible for name in chapters):
            # No way leads here, which has a warning of its own.
            return Inheritance(possible=named, counters=self.campaign.counters)
        possible, lingering, certain = 0, 0, -1
        for name in chapters:
            possible |= self.possible[name]
            lingering |= self.lingering[name]
            certain &= self.certain[name]
        can, may_still, must = (self._among(named, bits) for bits in (possible, lingering, certain))
        return Inheritance(can, may_still, must, picks_party=True, counters=self.campaign.counters)

    def problems(self) -> Iterator[Problem]:
        ever = 0
        for name in self.campaign.chapters:
            ever = self._after(name, ever)
        for name, chapter in self.campaign.chapters.items():
            if name not in self.possible:
                continue
            key = chapter.scenario
            before, sure = (
                self.possible[name] | self.sets[key],
                (self.certain[name] | self.sure[key]) & ~self.unsets[key],
            )
            at: KeyPath = ("chapters", name)
            yield from self._idle(
                (*at, "choices"), chapter.choices, "this choice is never offered", ever & ~before, sure
            )
            later = ever & ~(before | self.answers[name])
            yield from self._idle(
                (*at, "branches"), chapter.branches, "this branch is never taken", later, sure
            )
            yield from _shadowed((*at, "branches"), chapter.branches)
        for name, finale in self.campaign.endings.items():
            if name in self.possible:
                at, elsewhere = ("endings", name, "epilogues"), ever & ~self.possible[name]
                yield from self._idle(
                    at, finale.epilogues, "this epilogue is never shown", elsewhere, self.certain[name]
                )

    def _idle(
        self, path: KeyPath, parts: tuple[Conditional, ...], verdict: str, absent: int, sure: int
    ) -> Iterator[Problem]:
        """`absent` leaves out the flags that nothing sets at all, which have a warning of their own."""
        missing = self._among((flag for part in parts for flag in part.when), absent)
        held = self._among((flag for part in parts for flag in part.unless), sure)
        for place, part in enumerate(parts):
            if flags := set(part.when) & set(part.unless):
                cause = f"`{min(flags)}` is in both `when` and `unless`; remove it from one"
            elif flags := missing.intersection(part.when):
                cause = f"nothing on the way here sets `{min(flags)}`; `set` it earlier"
            elif flags := held.intersection(part.unless):
                cause = f"`{min(flags)}` is always set by then; remove it from `unless`"
            else:
                continue
            yield Problem((*path, place), f"{verdict}: {cause}", warning=True)


def _shadowed(path: KeyPath, branches: tuple[Conditional, ...]) -> Iterator[Problem]:
    conditions = [(set(branch.when), set(branch.unless)) for branch in branches]
    for place, (when, unless) in enumerate(conditions):
        for number, (first_when, first_unless) in enumerate(conditions[:place]):
            # A branch without conditions has a warning of its own.
            is_sure = not branches[number].reads_counters
            if is_sure and (first_when or first_unless) and first_when <= when and first_unless <= unless:
                message = (
                    f"this branch is never taken: branch {number + 1} comes first and holds too; "
                    "move this one above it"
                )
                yield Problem((*path, place), message, warning=True)
                break
