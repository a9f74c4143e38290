"""Rules of a mind that can never match, or that send a creature to and fro."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from campaign.board.checks.script.conditions import implies
from campaign.board.checks.script.outline import Outline, quoted
from campaign.board.spec.minds import Mind, MindRule
from campaign.board.spec.script import Bearing
from campaign.board.spec.walk import ids_in
from campaign.board.spec.words import Condition, Modifier
from campaign.board.words.effects.memory import Remember
from campaign.core.data import KeyPath
from campaign.core.problems import Problem, reportable
from campaign.core.spelling import closest


def mind_problems(outline: Outline) -> Iterator[Problem]:
    scenario = outline.scenario
    has_routes = any(isinstance(part, Bearing) and part.route for _, part in outline.parts)
    has_gains = any(isinstance(part, Modifier) and part.add for _, part in outline.parts)
    ranges: dict[str | None, list[int]] = defaultdict(list)
    for kind in scenario.creatures.values():
        ranges[kind.mind].append(kind.range)
    for spawn in scenario.spawns:
        ranges[spawn.mind].append(scenario.creatures[spawn.creature].range)
    for name, mind in scenario.minds.items():
        reach = None if has_gains else max(ranges[name], default=None)
        for place, rule in enumerate(mind.rules):
            path = ("minds", name, "rules", place)
            cause = _shadow(mind.rules[:place], rule)
            if not cause and rule.do == "patrol" and not has_routes:
                cause = "no creature has a `route`; give one to the kind or to its spawn"
            if cause:
                yield Problem(path, f"this rule can never match: {cause}", warning=True)
            elif message := _to_and_fro(mind.rules[:place], rule, reach):
                yield Problem(path, f"the creature may step to and fro for ever: {message}", warning=True)
    yield from reportable(_given_problems(outline))


def _shadow(earlier: Sequence[MindRule], rule: MindRule) -> str:
    for number, first in enumerate(earlier, 1):
        # Only for a move does the pick decide whether the rule can be carried out.
        pick = rule.pick if rule.do in ("attack", "use") else first.pick
        is_alike = replace(first, if_=rule.if_, then=rule.then, pick=pick) == rule
        if (first.do == "wait" or is_alike) and implies(rule.if_, first.if_):
            how = "waits" if first.do == "wait" else "does the same"
            return f"rule {number} comes first and {how} whenever this one holds; move this one above it"
    return ""


def _to_and_fro(earlier: Sequence[MindRule], rule: MindRule, reach: int | None) -> str:
    """`reach` is the longest range of the creatures with this mind, if that is known."""
    if rule.do not in ("approach", "flee") or rule.through is not None or rule.then:
        return ""
    for number, first in enumerate(earlier, 1):
        if {first.do, rule.do} != {"approach", "flee"} or first.to != rule.to or first.through or first.then:
            continue
        # The first rule stops applying at `gap` links, and there the second sends the creature back.
        own = first.if_ or Condition()
        gap = 0 if own.enemy_within is None or first.do == "approach" else own.enemy_within + 1
        there = replace(own, enemy_within=gap if gap or first.do == "approach" else None)
        is_blocked = any(
            each.do in ("wait", "use")
            or (
                each.do == "attack" and (reach is None or reach >= gap or own.given_keys != ("enemy_within",))
            )
            for each in earlier
        )
        if not is_blocked and implies(there, rule.if_):
            shot = f"an `attack` with a `range` of {gap}" if gap else "an `attack`"
            return (
                f"this rule undoes the step of rule {number}; put {shot} before it, "
                "or a `wait` for the distance that it should keep"
            )
    return ""


def _given_problems(outline: Outline) -> Iterator[Problem]:
    given: dict[str, None] = {"home": None}
    keys: list[tuple[KeyPath, str]] = []
    read: list[tuple[KeyPath, str]] = []
    for path, part in outline.parts:
        if isinstance(part, Bearing | Mind):
            keys += [((*path, "with", name), name) for name in part.with_]
            given |= dict.fromkeys(part.with_)
        elif isinstance(part, Remember):
            given[part.as_] = None
        read += [(place, name) for kind, place, name in ids_in(part, path) if kind == "given"]
    for path, name in read:
        if name not in given:
            meant = closest(name, given)
            mend = f"did you mean `{meant}`?" if meant else f'add `with = {{ {name} = "..." }}` to the spawn'
            yield Problem(path, f"nobody is given `{name}`, so this names nothing; {mend}", warning=True)
    wanted = dict.fromkeys(name for _, name in read)
    for path, name in keys:
        if name not in wanted and name != "home":
            meant = closest(name, wanted)
            mend = f"did you mean `{meant}`?" if meant else f"use {quoted(wanted)}" if wanted else "remove it"
            yield Problem(path, f"no rule asks to be given `{name}`; {mend}", warning=True)
