"""What each part of a script needs in order to happen, and what it then makes possible.

Every need errs toward "can", so that a part whose need is never met is sure never to happen.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Final, NamedTuple, TypeAlias

from campaign.board.checks.script.outline import Outline, fixed_round, quoted
from campaign.board.spec.goal import Task
from campaign.board.spec.limits import LAST_ROUND
from campaign.board.spec.parts import kind_and_number
from campaign.board.spec.script import Choice, Effects, Encounter, ScriptedEvent, Spawn
from campaign.board.words.possibilities import ends_of
from campaign.core.data import KeyPath

Fact: TypeAlias = tuple[str, object]
"""A kind and a name, where the name "" stands for any. The kinds that are not plain:

`entered`: a hero steps into the area. `area`: a hero is there, and the scenario goes on.
`raised`: the flag changes to set. `flag`: it is set, and the scenario goes on. `closing`: it is set as the
goal is met. `overnight`: it is set when a round starts. `part`: what is at this path happens.
"""

# All other causes can follow from another event at once, before the goal is looked at.
_BY_A_TURN: Final = ("hero-enters", "creature-enters", "cache-searched", "task-done", "duel-lost")
# Comparing every flag of a long list with every other would not be linear.
_MOST_COMPANION_FLAGS: Final = 16


class Need(NamedTuple):
    """One of the facts is enough, so a need without any is never met. `lack` gives the cause and the mend."""

    facts: Sequence[Fact]
    lack: str


@dataclass(slots=True)
class Rule:
    """A part of the script. It happens no earlier than round `first`, and no later than any deadline."""

    path: KeyPath
    noun: str
    needs: list[Need]
    gives: list[Fact]
    first: int = 1
    deadlines: list[tuple[int, str]] = field(default_factory=list)


def _never(lack: str) -> Need:
    return Need((), lack)


def _any(kind: str, names: Collection[str], lack: str) -> Need:
    return Need([(kind, name) for name in names or ("",)], lack)


class Rulebook:
    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        self.scenario = scenario = outline.scenario
        self.caches = {name for name, area in scenario.areas.items() if area.cache}
        is_settled = not (scenario.goals or outline.words.harms)
        self.guarded = set(scenario.goal.guard if is_settled else ()) - {
            t.area for t in scenario.tasks.values() if t.kind == "lure"
        }
        self.has_clear = any(effects.clear for _, effects in outline.effects)
        lures = [task for task in scenario.tasks.values() if task.kind == "lure"]
        self.lured = {kind for task in lures for kind in task.creatures or ("",)}
        self.companions: dict[str, set[str]] = {}

    def rules(self) -> Iterator[Rule]:
        scenario = self.scenario
        yield self._words()
        for place, spawn in enumerate(scenario.spawns):
            yield from (self._spawn(("spawns", place), each) for each in spawn.possibilities())
        for name, task in scenario.tasks.items():
            yield self._task(name, task)
        for place, (name, encounter) in enumerate(self.outline.encounters.items()):
            yield from self._encounter(("encounters", place), name, encounter)
        for place, event in enumerate(scenario.events):
            yield self._event(("events", place), event)
            for number, choice in enumerate(event.choices):
                yield self._choice(("events", place, "choices", number), event, choice)

    def _words(self) -> Rule:
        words = self.outline.words
        gives: list[Fact] = [(kind, flag) for flag in words.sets for kind in ("flag", "overnight", "raised")]
        gives += [("link", link) for link in words.opens]
        gives += [("kind", kind) for kind in self.outline.summoned]
        gives += [("entered", area) for area in self.outline.landings]
        others = {
            "raised": words.sets,
            "kind": words.brings,
            "harm": words.harms,
            "won": "won" in words.endings,
        }
        return Rule((), "", [], gives + [(kind, "") for kind, is_given in others.items() if is_given])

    def _spawn(self, path: KeyPath, spawn: Spawn) -> Rule:
        needs = list(self._flags(spawn.when, spawn.unless, "overnight"))
        gives: list[Fact] = [("kind", spawn.creature), ("kind", "")] if self.outline.largest(spawn) else []
        deadlines = self._deadlines(spawn.unless, 0)
        if spawn.every is None:
            deadlines.append(
                (spawn.round, f"it is tried only in round {spawn.round}; use an event's `bring`")
            )
        elif spawn.until is not None:
            deadlines.append((spawn.until, f"its waves end in round {spawn.until}; raise `until`"))
        return Rule(path, "these creatures can never arrive", needs, gives, spawn.round, deadlines)

    def _task(self, name: str, task: Task) -> Rule:
        needs = list(self._flags(task.when, (), "flag"))
        if task.kind != "lure":
            needs.append(self._visit("area", [task.area]))
        elif task.creatures and all(kind in self.outline.champions for kind in task.creatures):
            needs.append(_never("a lure catches no champion; name another kind in `creatures`"))
        else:
            needs += self._creatures(task.creatures, [task.area])
        first = task.amount if task.kind == "hold" else 1
        gives: list[Fact] = [("task", name), ("task", "")]
        return Rule(("tasks", name), "this task can never be done", needs, gives, first, self._deadlines())

    def _encounter(self, path: KeyPath, name: str, encounter: Encounter) -> Iterator[Rule]:
        if encounter.area is None:
            needs = list(self._creatures([encounter.champion or ""], ()))
        else:
            needs = [
                Need([("entered", encounter.area), ("area", encounter.area)], self._far([encounter.area]))
            ]
        gives: list[Fact] = [("encounter", name), ("encounter", ""), ("harm", "")]
        yield Rule(path, "this duel can never start", needs, gives, 1, self._deadlines())
        for key, effects in encounter.results().items():
            yield Rule((*path, key), "", [Need([("part", path)], "")], self._gifts((*path, key), effects))

    def _event(self, path: KeyPath, event: ScriptedEvent) -> Rule:
        seen = (
            ("overnight",) if event.on == "round" else ("flag", "closing")[: 1 + (event.on not in _BY_A_TURN)]
        )
        needs = [*self._cause(event), *self._flags(event.when, event.unless, *seen)]
        deadlines = self._deadlines(event.unless, event.on in _BY_A_TURN)
        if event.round is not None and event.every is None:
            deadlines.append((event.round, f"it is only for round {event.round}; raise or remove `round`"))
        if event.on == "flag-set" and event.flag:
            last = max(self._last_raised.get(flag, LAST_ROUND) for flag in event.flag)
            deadlines.append((last, f"{quoted(event.flag)} is set by round {last}; use `when` for `flag`"))
        gives = self._gifts(path, event)
        return Rule(path, "this event can never happen", needs, gives, event.round or 1, deadlines)

    def _choice(self, path: KeyPath, event: ScriptedEvent, choice: Choice) -> Rule:
        needs = [Need([("part", path[:2])], ""), *self._flags(choice.when, choice.unless, "flag", "closing")]
        if event.end:
            needs.append(_never("the event's `end` comes before its question; move `end` into the choices"))
        own = self._settled(event)
        for flag in choice.unless:
            if own.get(flag) is True:
                needs.append(_never(f"`{flag}` is always set when the question is asked; mend `unless`"))
        for flag in choice.when:
            if own.get(flag) is False:
                needs.append(_never(f"`{flag}` is never set when the question is asked; mend `when`"))
        gives = self._gifts(path, choice)
        return Rule(path, "this choice is never offered", needs, gives, 1, self._deadlines(choice.unless))

    def _settled(self, event: ScriptedEvent) -> dict[str, bool]:
        """The flags whose state is known once the event's own effects are over."""
        setters, unset = self.outline.setters, self.outline.unset
        own_paths = len(event.choices) + 1
        known = {flag: True for flag in event.when if flag not in unset}
        known |= {
            flag: False
            for flag in event.unless
            if flag not in self.outline.words.sets
            and len(found := setters.get(flag, ())) <= own_paths
            and all(self.outline.event_at(path) is event for path, _ in found)
        }
        return known | dict.fromkeys(event.unset, False) | dict.fromkeys(event.set, True)

    def _gifts(self, path: KeyPath, effects: Effects) -> list[Fact]:
        if effects.end:
            return [("won", "")] if effects.end == "won" else []
        outline = self.outline
        is_closing = outline.meets_goal(path, effects)
        gifts: list[Fact] = [("closing" if is_closing else "flag", flag) for flag in effects.set]
        held = set(getattr(effects, "when", ()))
        for flag in effects.set:
            if flag in outline.unset or not (flag in held or outline.set_for_good.get(flag) == 0):
                gifts += [("raised", flag), ("raised", "")]
        gifts += [("link", ends_of(link)) for link in effects.open]
        for group in filter(outline.largest, effects.bring):
            gifts += [("kind", group.creature), ("kind", "")]
        return [*gifts, ("harm", "")] if effects.hurt else gifts

    @cached_property
    def _last_raised(self) -> dict[str, int]:
        def last(path: KeyPath) -> int:
            event = self.outline.event_at(path)
            return (event and fixed_round(event)) or LAST_ROUND

        return {
            flag: max(last(path) for path, _ in found)
            for flag, found in self.outline.setters.items()
            if flag not in self.outline.words.sets
        }

    def _deadlines(self, unless: Sequence[str] = (), lead: int = 0) -> list[tuple[int, str]]:
        """`lead` is 1 for what comes after the events of a round's start, and so sees their flags."""
        deadlines = [self.outline.last_round]
        for flag in unless:
            if (round_ := self.outline.set_for_good.get(flag)) is not None:
                since = f"from round {round_}" if round_ else "before this chapter"
                deadlines.append(
                    (round_ - lead, f"`{flag}` is always set {since}; `unset` it, or mend `unless`")
                )
        return deadlines

    def _flags(self, when: Sequence[str], unless: Sequence[str], *kinds: str) -> Iterator[Need]:
        barred = set(unless)
        for flag in when:
            if flag in barred:
                yield _never(f"`{flag}` is in both `when` and `unless`; remove it from one")
            elif barred and (both := barred & self._companions_of(flag)):
                yield _never(f"`{min(both)}` is set whenever `{flag}` is; remove it from `unless`")
            yield Need([(kind, flag) for kind in kinds], self.unset_flag(flag))

    def _companions_of(self, flag: str) -> set[str]:
        """The flags that are set whenever this one is."""
        if flag not in self.companions:
            sets = [
                {*each.set[:_MOST_COMPANION_FLAGS], *getattr(each, "when", ())[:_MOST_COMPANION_FLAGS]}
                for _, each in self.outline.setters.get(flag, ())
            ]
            is_own = (
                sets and flag not in self.outline.inherited.possible and flag not in self.outline.words.sets
            )
            self.companions[flag] = set.intersection(*sets) - self.outline.unset if is_own else set()
        return self.companions[flag]

    def unset_flag(self, flag: str) -> str:
        if flag in self.outline.setters:
            return (
                f"nothing can set the flag `{flag}` before it and before the scenario ends; `set` it earlier"
            )
        return f"neither this chapter nor an earlier one sets the flag `{flag}`; `set` it in one of them"

    def _far(self, areas: Collection[str]) -> str:
        if not areas:
            return "no hero can move; link the areas"
        if any(area in self.outline.distances for area in areas) and self.outline.last_areas:
            return (
                f"no hero can get to {quoted(areas)} and stay, as the scenario ends on the way; "
                "move it nearer, or make the end wait for it"
            )
        return (
            f"no hero can get to {quoted(areas)} before the scenario ends; link it, or `open` a way earlier"
        )

    def _visit(self, kind: str, areas: Collection[str]) -> Need:
        return _any(kind, areas, self._far(areas))

    def _cause(self, event: ScriptedEvent) -> Iterator[Need]:
        match event.on:
            case "hero-enters":
                yield self._visit("entered", event.area)
            case "creature-enters":
                yield from self._creatures(event.creature, event.area)
                if event.area and self.guarded.issuperset(event.area):
                    yield _never(
                        f"the scenario is lost as a creature enters {quoted(event.area)}, which the goal "
                        "guards; put the text in the scenario's `defeat`, or name an area before it"
                    )
            case "creature-defeated":
                yield from self._creatures(event.creature, event.area)
                yield from self._defeat(event)
            case "hero-downed":
                yield from self._downing(event)
            case "cache-searched":
                if not (self.caches.intersection(event.area) if event.area else self.caches):
                    yield _never(f"there is no cache in {quoted(event.area) or 'any area'}; add a `cache`")
                elif event.area:
                    yield self._visit("area", [area for area in event.area if area in self.caches])
                else:
                    yield Need(
                        [("cache", "")], "no hero can get to a cache before the scenario ends; move one"
                    )
            case "task-done":
                yield self._placed("task", event.task, event.area, self._task_areas)
            case "duel-won" | "duel-lost":
                yield from self._duelling(event)
            case "flag-set":
                yield from self._raising(event)
        if event.hero and event.area and event.on != "creature-defeated":
            homes = [self.outline.heroes[hero].area for hero in event.hero]
            regions = self.outline.regions
            if all(homes) and {regions[home or ""] for home in homes}.isdisjoint(
                map(regions.get, event.area)
            ):
                yield _never(
                    f"no way leads {quoted(event.hero)} to {quoted(event.area)}; mend `hero` or `area`"
                )

    def _duelling(self, event: ScriptedEvent) -> Iterator[Need]:
        yield self._placed("encounter", event.encounter, event.area, self._encounter_areas)
        key = "win" if event.on == "duel-won" else "loss"
        duels = self.outline.encounters
        results = (getattr(duels[name], key) for name in event.encounter or duels)
        if all(result and result.end for result in results):
            yield _never(f"the encounter's `{key}` ends the scenario first; move its `end` here")

    @cached_property
    def _task_areas(self) -> dict[str, str | None]:
        return {name: task.area for name, task in self.scenario.tasks.items()}

    @cached_property
    def _encounter_areas(self) -> dict[str, str | None]:
        return {name: encounter.area for name, encounter in self.outline.encounters.items()}

    def _placed(
        self, kind: str, names: Sequence[str], areas: Sequence[str], at: dict[str, str | None]
    ) -> Need:
        if not at:
            return _never(f"the scenario has no {kind}; add one, or change `on`")
        if areas:
            wanted = {None, *areas}
            if not (there := [name for name in names or at if at[name] in wanted]):
                which = f"the {kind} {quoted(names)} is not" if names else f"no {kind} is"
                return _never(f"{which} in {quoted(areas)}; mend or remove `area`")
            names = there if names or len(there) <= len(areas) else ()
        which = f"the {kind} {quoted(names)} is" if names else f"every {kind} is"
        return _any(kind, names, f"{which} out of the party's reach; mend that first")

    def _creatures(self, names: Sequence[str], areas: Sequence[str]) -> Iterator[Need]:
        singles = [kind_and_number(self.scenario, name) for name in names]
        kinds = [kind for kind, number in singles if (number or 1) <= self.outline.supply[kind]]
        lack = f"{quoted(names)} never arrives" if names else "no creature ever arrives"
        lack += "; add it to `[[spawns]]`, or raise a `count`"
        yield _never(lack) if names and not kinds else _any("kind", kinds, lack)
        if areas and not self.outline.can_meet(kinds or [""], areas):
            yield _never(f"no way leads {quoted(names) or 'a creature'} to {quoted(areas)}; mend `area`")

    def _defeat(self, event: ScriptedEvent) -> Iterator[Need]:
        kinds = set(map(self.outline.kind_of, event.creature))
        beatable = self._beatable if event.hero else self._removable
        if self.outline.headcount and not (kinds & beatable if kinds else beatable):
            if event.hero and (kinds & self._removable if kinds else self._removable):
                yield _never("only a lure defeats such a creature, and no hero causes that; remove `hero`")
            else:
                yield _never(
                    f"nothing can defeat {quoted(sorted(kinds)) or 'any creature'}; "
                    "let strikes hurt it, or add a `lure` task that catches it"
                )

    @cached_property
    def _beatable(self) -> set[str]:
        """The kinds that a hero can be the end of."""
        outline = self.outline
        return {
            kind
            for kind, count in outline.supply.items()
            if count and (self.has_clear or kind in outline.champions or outline.can_be_struck_down(kind))
        }

    @cached_property
    def _removable(self) -> set[str]:
        return self._beatable | (set(self.scenario.creatures) if "" in self.lured else self.lured)

    def _downing(self, event: ScriptedEvent) -> Iterator[Need]:
        mend = "put the text in the scenario's `defeat`"
        if len(self.outline.heroes) == 1:
            yield _never(f"the scenario is lost as its only hero falls; {mend}, or add a hero")
        elif self._protected.issuperset(heroes := event.hero or self.outline.heroes):
            yield _never(f"the scenario is lost as {quoted(heroes)} falls; {mend}, or mend `protect`")
        yield Need([("kind", ""), ("harm", "")], "nothing can hurt a hero; add `[[spawns]]`, or change `on`")
        if event.area:
            yield Need(
                [(kind, area) for area in event.area for kind in ("area", "entered")], self._far(event.area)
            )

    @cached_property
    def _protected(self) -> set[str]:
        return set(() if self.scenario.goals else self.scenario.goal.protect)

    def _raising(self, event: ScriptedEvent) -> Iterator[Need]:
        barred, flags = set(event.unless), quoted(event.flag)
        if event.flag and barred.issuperset(event.flag):
            yield _never(f"{flags} is already set when `unless` is read; remove it from `unless`")
        elif event.flag and barred and all(barred & self._companions_of(flag) for flag in event.flag):
            yield _never(f"a flag in `unless` is set whenever {flags} is; remove it from `unless`")
        if not event.flag:
            lack = "nothing in this scenario can set a flag before it ends; `set` one in an event"
        elif any(flag in self.outline.setters for flag in event.flag):
            lack = (
                f"nothing can change {flags} from unset to set while the scenario goes on; "
                "`unset` it first, or move these effects to where it is `set`"
            )
        else:
            lack = (
                f"`flag-set` follows only a flag that this scenario sets, and it never sets {flags}; "
                f'for a flag from an earlier chapter write `on = "round"` and `when = "{event.flag[0]}"`'
            )
        yield _any("raised", event.flag, lack)
