"""Events that get in each other's way, because they share a cause or a chain."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from itertools import chain, islice
from typing import Final

from campaign.board.checks.script.outline import Outline, fixed_round, quoted, repeats
from campaign.board.spec.script import ScriptedEvent
from campaign.board.words.possibilities import ends_of
from campaign.core.problems import Problem

# An event is compared with this many of the nearest that could disturb it, which keeps the check linear.
_MOST_COMPARED: Final = 64


class _Entry:
    """An event with its lists as sets. An empty filter lets everything through."""

    def __init__(self, outline: Outline, number: int, event: ScriptedEvent) -> None:
        self.number, self.event, self.name = number, event, f"event {number + 1}"
        round_ = fixed_round(event)
        areas = set(event.area)
        if event.task and not areas:
            areas = {outline.scenario.tasks[task].area for task in event.task}
        self.kinds = set(map(outline.kind_of, event.creature))
        # Single creatures narrow the cause down only where no whole kind is named beside them.
        self.singles = set(event.creature) if self.kinds.isdisjoint(event.creature) else set()
        names = event.encounter or event.task or event.flag or event.counter or event.ability + event.item
        self.filters: list[set[Hashable]] = [
            {round_} if round_ else set(), set(areas), set(event.hero), set(names), set(self.kinds),
            set(self.singles),
        ]  # fmt: skip
        self.when, self.unless = set(event.when), set(event.unless)
        self.sets = {flag for each in (event, *event.choices) for flag in each.set}
        self.unsets = {flag for each in (event, *event.choices) for flag in each.unset} - set(event.set)
        self.changes: set[tuple[str, Hashable]] = {
            *(("open", ends_of(link)) for link in event.open),
            *(("shut", ends_of(link)) for link in event.shut),
            *(("set", flag) for flag in event.set),
            *(("unset", flag) for flag in event.unset),
            *(("bring", group.area) for group in event.bring),
        }

    def meets(self, other: _Entry) -> bool:
        """Whether one cause can set both off. An `if` or an `every` may well keep them apart."""
        if any(each.if_ or each.every for each in (self.event, other.event)):
            return False
        pairs = zip(self.filters, other.filters, strict=True)
        return all(not (one and two) or not one.isdisjoint(two) for one, two in pairs) and (
            self.when.isdisjoint(other.unless) and self.unless.isdisjoint(other.when)
        )

    def covers(self, other: _Entry) -> bool:
        """Whether every cause of the other is a cause of this one, flags aside."""
        pairs = zip(self.filters, other.filters, strict=True)
        return all(not one or (two and two <= one) for one, two in pairs)

    def comes_with(self, other: _Entry) -> bool:
        return self.covers(other) and self.when <= other.when and self.unless <= other.unless


def timing_problems(outline: Outline) -> Iterator[Problem]:
    entries = [_Entry(outline, number, event) for number, event in enumerate(outline.scenario.events)]
    earlier: dict[tuple[str, Hashable], list[_Entry]] = defaultdict(list)
    for entry in entries:
        event = entry.event
        concerns = ["end", *(("flag", flag) for flag in (*event.when, *event.unless)), *_undone_by(event)]
        rivals = chain.from_iterable(reversed(earlier.get((event.on, key), ())) for key in concerns)
        met = (each for each in dict.fromkeys(islice(rivals, _MOST_COMPARED)) if each.meets(entry))
        yield from islice((problem for rival in met for problem in _clashes(outline, rival, entry)), 1)
        marks: list[Hashable] = [*(("flag", flag) for flag in entry.sets | entry.unsets), *entry.changes]
        for key in [*marks, "end"] if event.end or _fells_party(outline, event) else marks:
            earlier[event.on, key].append(entry)
    yield from _repeats(outline, entries)


def _undone_by(event: ScriptedEvent) -> list[tuple[str, Hashable]]:
    return [
        *(("shut", ends_of(link)) for link in event.open),
        *(("open", ends_of(link)) for link in event.shut),
        *(("set", flag) for flag in event.unset),
        *(("bring", area) for area in event.clear),
    ]


def _fells_party(outline: Outline, event: ScriptedEvent) -> bool:
    heroes = outline.heroes
    hits_all = len(heroes) == 1 or event.on == "round"
    return hits_all and not outline.words.harms and event.hurt >= max(hero.health for hero in heroes.values())


def _clashes(outline: Outline, first: _Entry, second: _Entry) -> Iterator[Problem]:
    path, event = ("events", second.number), second.event
    shared = f"{first.name} has the same cause and"
    if (first.event.end or _fells_party(outline, first.event)) and first.comes_with(second):
        how = "ends the scenario" if first.event.end else "downs the whole party"
        message = f"this event can never happen: {shared} {how} first; move this event above it"
        yield Problem(path, message, warning=True)
    read_first = "every `when` and `unless` is read before the first of them happens"
    for key, verb, flags in (("unless", "sets", first.sets), ("when", "unsets", first.unsets)):
        if stale := flags & getattr(second, key):
            message = (
                f"{shared} {verb} `{min(stale)}`, but this event still happens, as {read_first}; "
                "test the flag with `if`, which is read when the event's turn comes, "
                "or move this event above it if both should happen"
            )
            yield Problem((*path, key), message, warning=True)
    # A repeating event catches up at its next cause, and one that changes the flag back is a step in a cycle.
    if first.covers(second) and not (event.repeat and event.on == "round"):
        for key, verb, flags in (
            ("when", "sets", first.sets - second.unsets if second.when else set()),
            ("unless", "unsets", first.unsets - second.sets if second.unless else set()),
        ):
            if early := flags & getattr(second, key):
                flag = min(early)
                mend = (
                    f'write `on = "flag-set"` and `flag = "{flag}"`'
                    if key == "when"
                    else "test the flag with `if`"
                )
                message = (
                    f"{shared} {verb} `{flag}`, but this event does not follow it, as {read_first}; {mend}, "
                    "or move this event above it if it is meant for the next time"
                )
                yield Problem((*path, key), message, warning=True)
    if first.comes_with(second) and second.comes_with(first) and repeats(first.event) <= repeats(event):
        for verb, name in _undone_by(event):
            if (verb, name) in first.changes and not (verb == "set" and name in second.sets):
                what = quoted(sorted(name), "and") if isinstance(name, frozenset) else f"`{name}`"
                message = (
                    f"{first.name} has the same cause, so this event at once undoes its `{verb}` for {what}; "
                    "give one of them another cause, or a `when`"
                )
                yield Problem(path, message, warning=True)


def _single_cause(outline: Outline, event: ScriptedEvent) -> tuple[str, Hashable] | None:
    """The event's cause, if that comes only once in a run."""
    names: Iterable[Hashable] = ()
    if event.on == "round":
        names = [event.round] if event.round and not event.every else []
    elif event.on == "task-done":
        names = event.task or outline.scenario.tasks
    elif event.on == "cache-searched":
        names = event.area
    elif event.on == "duel-won":
        names = event.encounter or outline.encounters
    found = list(islice(names, 2))
    if len(found) != 1 or (event.on == "duel-won" and outline.encounters[str(found[0])].champion):
        return None
    return event.on, found[0]


def _repeats(outline: Outline, entries: list[_Entry]) -> Iterator[Problem]:
    causes = [_single_cause(outline, entry.event) for entry in entries]
    sole_cause = {
        flag: next(iter(found))
        for flag, setters in outline.setters.items()
        if flag not in outline.inherited.possible
        and flag not in outline.words.sets
        and len(found := {causes[int(path[1])] if path[0] == "events" else None for path, _ in setters}) == 1
    }
    crowds = _Crowds(outline)
    for entry, cause in zip(entries, causes, strict=True):
        path, event = ("events", entry.number), entry.event
        if cause and (flag := next((each for each in event.when if sole_cause.get(each) == cause), None)):
            message = (
                f"this event can never happen: its cause comes once, and `{flag}` is set only after it; "
                f'write `on = "flag-set"` and `flag = "{flag}"`'
            )
            yield Problem(path, message, warning=True)
        if event.repeat and cause and event.on == "round":
            message = (
                f"round {event.round} comes once, so `repeat` does nothing; to go on from that round, "
                "write `every = 1` in its place"
            )
            yield Problem((*path, "repeat"), message, warning=True)
        elif repeats(event) and (crowd := crowds.of(entry)):
            message = f"an event is set off once in a chain, so this happens only once when {crowd}"
            yield Problem((*path, "repeat"), message, warning=True)


class _Crowds:
    """The effects that bring one kind of cause about several times at a stroke."""

    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        own = [(path, effects) for path, effects in outline.effects if path[0] == "events"]
        self.cleared = {area: int(path[1]) + 1 for path, effects in own for area in effects.clear}
        self.several = [(int(path[1]) + 1, set(each.set)) for path, each in own if len(set(each.set)) > 1]
        self.blow = next(
            (int(path[1]) + 1 for path, each in own if each.hurt and getattr(each, "on", "") == "round"), None
        )

    def of(self, entry: _Entry) -> str | None:
        """The end of a message: the effect, and the mend."""
        outline, event = self.outline, entry.event
        if event.on == "creature-defeated":
            kinds = entry.kinds - outline.champions.keys()
            count = sum(outline.supply[kind] for kind in kinds) if event.creature else outline.headcount
            if count < 2 or (len(event.creature) == 1 and entry.singles):
                return None
            for area in islice(filter(self.cleared.__contains__, event.area or self.cleared), _MOST_COMPARED):
                if outline.can_meet(kinds or [""], [area]):
                    return (
                        f"the `clear` of event {self.cleared[area]} defeats several creatures in `{area}`; "
                        'write `on = "defeated"`, which happens for each of them'
                    )
        elif event.on == "flag-set" and len(event.flag) != 1:
            wanted = set(event.flag)
            for number, flags in self.several[:_MOST_COMPARED]:
                if not wanted or len(flags & wanted) > 1:
                    return f"event {number} sets several flags; write an event for each `flag`"
        elif (
            event.on == "hero-downed" and self.blow and len(event.hero) != 1 and len(outline.party_sizes) > 2
        ):
            return (
                f"the `hurt` of event {self.blow} downs several heroes; "
                + 'write `on = "defeated"`, which happens for each'
            )
        return None
