"""What every win needs and a run can lose for good, so that it goes on with no way to win."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from math import inf
from typing import Final, NamedTuple

from campaign.board.checks.script.needs import Fact
from campaign.board.checks.script.outline import Outline, quoted, repeats
from campaign.board.checks.script.timeline import Timeline
from campaign.board.spec.limits import LAST_ROUND
from campaign.board.words.possibilities import Ends, ends_of
from campaign.core.data import KeyPath
from campaign.core.problems import Problem

# Each risk costs a pass over the scenario, so a larger one has fewer of them tried.
_MOST_STEPS: Final = 200_000
_FEWEST_TRIED: Final = 2


class _Risk(NamedTuple):
    """A turn of events after which `lost` is gone. It is real only if `given` can come about without that."""

    path: KeyPath
    lost: set[KeyPath | Ends]
    message: str
    given: Fact | None = None


def lost_chance_problems(outline: Outline, timeline: Timeline) -> Iterator[Problem]:
    """An author who ends a run as lost, or limits its rounds, is taken to mean that a run can fail."""
    if not timeline.can_be_won() or any(effects.end == "lost" for _, effects in outline.effects):
        return
    if "lost" in outline.words.endings or outline.scenario.goal.lost_if:
        return
    risks = [*_lures(outline), *_absent_heroes(outline)]
    if outline.scenario.goal.round_limit == LAST_ROUND:
        risks += [*_answers(outline), *_missed_events(outline), *_shut_links(outline)]
        yield from _unset_goal_flags(outline)
    rules = timeline.rules
    if not risks or Timeline(outline, rules, set().union(*(risk.lost for risk in risks))).can_be_won():
        return
    size = len(timeline.rounds) + sum(map(len, outline.neighbours.values()))
    size += sum(1 + len(rule.gives) + sum(len(need.facts) for need in rule.needs) for rule in rules)
    for risk in islice(risks, max(_FEWEST_TRIED, _MOST_STEPS // size)):
        after = Timeline(outline, rules, risk.lost)
        if not after.can_be_won() and (risk.given is None or risk.given in after.rounds):
            yield Problem(risk.path, f"a run can be left with no way to win: {risk.message}", warning=True)


def _lures(outline: Outline) -> Iterator[_Risk]:
    """A lure is safe if one kind that it takes never runs out, or outlasts all that the party can do.

    With words that hurt or shield, what the party can defeat is not known.
    """
    if outline.words.harms:
        return
    supply = {
        kind: count for kind, count in outline.supply.items() if count and kind not in outline.champions
    }
    safe = {kind for kind, count in supply.items() if count == inf or not outline.can_be_struck_down(kind)}
    for name, task in outline.scenario.tasks.items():
        if task.kind == "lure" and not (safe.intersection(task.creatures) if task.creatures else safe):
            message = (
                f"the party can defeat {quoted(task.creatures or supply, 'and')} before `{name}` is done; "
                'give the creature `traits = "invulnerable"`, or let its spawn bring more with `every`'
            )
            yield _Risk(("tasks", name), {("tasks", name)}, message)


def _absent_heroes(outline: Outline) -> Iterator[_Risk]:
    if not outline.inherited.picks_party:
        return
    events = list(enumerate(outline.scenario.events))
    for hero in outline.scenario.heroes:
        others: list[KeyPath] = [
            ("events", at) for at, event in events if event.hero and hero not in event.hero
        ]
        if others:
            message = (
                f"a win needs an event that names its `hero`, and a party of only `{hero}` sets none off; "
                "remove `hero`, or add a way for the others"
            )
            yield _Risk((*others[0], "hero"), {*others}, message)


def _answers(outline: Outline) -> Iterator[_Risk]:
    for number, event in enumerate(outline.scenario.events):
        paths: list[KeyPath] = [("events", number, "choices", place) for place in range(len(event.choices))]
        if len(paths) > 1 and not repeats(event):
            for path in paths:
                message = (
                    "the question is asked once, and a win needs another answer; "
                    'add `repeat = true` to the event, or `end = "lost"` to this choice'
                )
                yield _Risk(path, {other for other in paths if other != path}, message, ("part", path))


def _missed_events(outline: Outline) -> Iterator[_Risk]:
    for number, event in enumerate(outline.scenario.events):
        path: KeyPath = ("events", number)
        if not any(each.set or each.open or each.bring or each.end for each in (event, *event.choices)):
            continue
        if event.round is not None and not event.every and event.on not in ("round", "flag-set"):
            message = (
                f"a win needs this event, which can be missed after round {event.round}; "
                "remove `round`, or give the goal a `round_limit`"
            )
            yield _Risk((*path, "round"), {path}, message)
        for flag in event.unless:
            if flag in outline.setters and flag not in outline.unset and event.on != "round":
                message = (
                    f"a win needs this event, which cannot happen once `{flag}` is set; "
                    'let an event `unset` the flag, or add `end = "lost"` where it is set'
                )
                yield _Risk((*path, "unless"), {path}, message, ("flag", flag))


def _shut_links(outline: Outline) -> Iterator[_Risk]:
    """A link that shuts behind a hero is left alone: only the clock can shut one before the party."""
    for path, effects in outline.effects:
        event = outline.event_at(path)
        is_timed = event is not None and event.on == "round" and not event.when
        if is_timed and (links := set(map(ends_of, effects.shut)) - outline.opened):
            message = (
                f"nothing opens the link between {quoted(min(map(sorted, links)), 'and')} again, and a party "
                "may not have crossed it; let an event `open` it, or give the goal a `round_limit`"
            )
            yield _Risk((*path, "shut"), {*links}, message, ("part", path))


def _unset_goal_flags(outline: Outline) -> Iterator[Problem]:
    if len(outline.required) < 2 or any(effects.end for _, effects in outline.effects):
        return
    once: dict[str, KeyPath] = {}
    for flag in (demand.names[0] for demand in outline.required if demand.kind == "flags"):
        match outline.setters.get(flag, ()):
            case [(path, _)] if (
                flag not in outline.words.sets and (event := outline.event_at(path)) and not repeats(event)
            ):
                once[flag] = path
    for path, effects in outline.effects:
        event = outline.event_at(path)
        if event is None or not (event.on == "round" and event.round in (None, 1) and not event.when):
            for flag in effects.unset:
                if once.get(flag, path) != path:
                    message = (
                        f"a run can be left with no way to win: the goal needs `{flag}`, which is set once; "
                        'add `repeat = true` where it is set, or `end = "lost"` here'
                    )
                    yield Problem((*path, "unset"), message, warning=True)
