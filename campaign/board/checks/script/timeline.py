"""The first round in which each part of a script can happen, and the parts that never can."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator

from campaign.board.checks.script.needs import Fact, Rule
from campaign.board.checks.script.outline import Demand, Outline, quoted
from campaign.board.words.possibilities import Ends
from campaign.core.data import KeyPath
from campaign.core.problems import Problem


class Timeline:
    """Each fact is taken up once, earliest first. The parts and links in `without` are left out."""

    def __init__(self, outline: Outline, rules: list[Rule], without: Collection[KeyPath | Ends] = ()) -> None:
        self.outline = outline
        self.rules = rules
        self.without = without
        self.rounds: dict[Fact, int] = {}
        self.too_late: dict[KeyPath, str] = {}
        scenario = outline.scenario
        has_free_actions = outline.words.hastens or any(item.actions for item in scenario.items.values())
        self._pace = len(scenario.areas) if has_free_actions else scenario.rules.actions
        self._opened: dict[str, list[str]] = defaultdict(list)
        self._news: dict[int, list[Fact]] = defaultdict(list)
        self._unmet = [set(range(len(rule.needs))) for rule in rules]
        self._waiting: dict[Fact, list[tuple[int, int]]] = defaultdict(list)
        self._news[1] += [("area", area) for area in outline.starts]
        self._news[1] += [(kind, f) for f in outline.inherited.possible for kind in ("flag", "overnight")]
        for number, rule in enumerate(rules):
            for place, need in enumerate(rule.needs):
                for fact in need.facts:
                    self._waiting[fact].append((number, place))
            if not rule.needs:
                self._happen(rule, 1)
        round_ = 1
        while self._news:
            while self._news[round_]:
                if (fact := self._news[round_].pop()) not in self.rounds:
                    self._learn(fact, round_)
            del self._news[round_]
            round_ += 1

    def _learn(self, fact: Fact, round_: int) -> None:
        self.rounds[fact] = round_
        match fact:
            case ("entered", str(area)) if area:
                self._news[round_].append(("entered", ""))
                if area not in self.outline.last_areas:
                    self._news[round_].append(("area", area))
            case ("area", str(area)):
                if self.outline.scenario.areas[area].cache:
                    self._news[round_].append(("cache", ""))
                for other in (*self.outline.neighbours[area], *self._opened.get(area, ())):
                    if not (self.without and frozenset((area, other)) in self.without):
                        self._enter(other, round_)
            case ("link", frozenset() as link):
                for near, far in ((min(link), max(link)), (max(link), min(link))):
                    self._opened[near].append(far)
                    if ("area", near) in self.rounds:
                        self._enter(far, round_)
            case ("flag", flag):
                self._news[round_ + 1].append(("overnight", flag))
        for number, place in self._waiting.pop(fact, ()):
            if place in (unmet := self._unmet[number]):
                unmet.remove(place)
                if not unmet:
                    self._happen(self.rules[number], round_)

    def _enter(self, area: str, round_: int) -> None:
        if ("entered", area) not in self.rounds:
            walk = -(-self.outline.distances[area] // self._pace)
            self._news[max(round_, walk)].append(("entered", area))

    def _happen(self, rule: Rule, round_: int) -> None:
        round_ = max(round_, rule.first)
        if missed := next((why for last, why in rule.deadlines if last < round_), None):
            self.too_late[rule.path] = f"the earliest round for it is {round_}, and {missed}"
        elif rule.path not in self.without:
            self._news[round_] += [("part", rule.path), *rule.gives]

    def can_happen(self, path: KeyPath) -> bool:
        return ("part", path) in self.rounds

    def idle_parts(self) -> Iterator[Problem]:
        """What hangs on an event or a duel that never happens is not reported again."""
        for rule, unmet in zip(self.rules, self._unmet, strict=True):
            lack = rule.needs[min(unmet)].lack if unmet else self.too_late.get(rule.path)
            if lack and rule.noun:
                yield Problem(rule.path, f"{rule.noun}: {lack}", warning=True)

    def unmet_demand(self) -> Demand | None:
        """A condition that stands between the party and every win by the goal, if there is one."""
        if demand := next(filter(self._is_unmet, self.outline.required), None):
            return demand
        unmet = [next(filter(self._is_unmet, way), None) for way in self.outline.alternatives]
        return unmet[0] if unmet and all(unmet) else None

    def can_be_won(self) -> bool:
        has_goal = bool(self.outline.required or self.outline.alternatives)
        return (
            bool(self.outline.scenario.goals)
            or ("won", "") in self.rounds
            or (has_goal and self.unmet_demand() is None)
        )

    def _is_unmet(self, demand: Demand) -> bool:
        last = self.outline.last_round[0]
        if demand.kind == "if":
            return False
        if demand.kind == "survive":
            return demand.rounds > last
        if demand.kind == "defeat":
            # A spawn that stays away counts as defeated; a creature that is to be brought does not.
            kinds = self.outline.brought.intersection(map(self.outline.kind_of, demand.names))
            return any(("kind", kind) not in self.rounds for kind in kinds)
        facts = {
            "reach": ("area", "entered"),
            "gather": ("area", "entered"),
            "win": ("encounter",),
            "tasks": ("task",),
            "flags": ("flag", "closing"),
        }[demand.kind]
        return all(self.rounds.get((kind, name), last + 1) > last for kind in facts for name in demand.names)

    def goal_problems(self) -> Iterator[Problem]:
        if self.can_be_won():
            return
        if demand := self.unmet_demand():
            wanted = quoted(demand.names) or f"round {demand.rounds}"
            cause = (
                f"the scenario always ends before `{demand.kind}` is met for {wanted}; mend what leads to it"
            )
        else:
            cause = 'nothing with `end = "won"` can ever happen; mend it, or give the goal a condition'
        yield Problem(demand.path if demand else ("goal",), f"no run can be won: {cause}", warning=True)
