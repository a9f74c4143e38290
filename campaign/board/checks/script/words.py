"""Words that do nothing where they stand: bounds, counters, roles, tags and braces."""

import re
from collections.abc import Iterator
from typing import Any, Final

from campaign.board.checks.script.conditions import contradiction
from campaign.board.checks.script.outline import Outline
from campaign.board.spec.script import Effects, Link, OwnEvent, ScriptedEvent, Trigger
from campaign.board.spec.traits import CREATURE_TRAITS, HERO_TRAITS
from campaign.board.spec.walk import ids_in, walk
from campaign.board.spec.words import Condition, EffectSpec, Selector
from campaign.board.words.effects.memory import Count
from campaign.board.words.effects.story import Avert, Each, Say
from campaign.core.data import KeyPath
from campaign.core.problems import Problem, reportable
from campaign.core.spelling import closest

_BRACES: Final = re.compile(r"\{([\w-]+)\}")
_IN_BRACES: Final = ("hero", "self", "target", "cause", "here")
_TARGET_KEYS: Final = (
    "to",
    "into",
    "from_",
    "at",
    "per",
    "of",
    "is_",
    "count",
    "terrain_of",
    "figures",
    "areas",
)
# The triggers that fill each role which not all of them have.
_FILLED_BY: Final[dict[str, tuple[Trigger, ...]]] = {
    "target": ("attacks", "hits", "uses", "duel-won", "duel-lost"),
    "origin": ("enters", "hero-enters", "creature-enters", "leaves"),
    "cause": (
        "hurt", "defends", "defeated", "creature-defeated", "hero-downed", "duel-won", "duel-lost",
        "flag-set", "about-to-be-hit", "about-to-be-hurt", "about-to-be-downed",
    ),
}  # fmt: skip


def word_problems(outline: Outline) -> Iterator[Problem]:
    for check in (_conditions, _counters, _reactions, _roles, _tags, _braces):
        yield from (Problem(path, message, warning=True) for path, message in reportable(check(outline)))


def _conditions(outline: Outline) -> Iterator[tuple[KeyPath, str]]:
    for path, part in outline.parts:
        if isinstance(part, Selector) and None not in (part.within, part.beyond):
            if (part.beyond or 0) >= (part.within or 0):
                yield (*path, "beyond"), "nothing is both `within` and `beyond` these; raise `within`"
        elif isinstance(part, Condition):
            bound = next((key for key in ("at_least", "at_most") if key in part.given_keys), None)
            if bound and part.counter is None and part.count is None and not part.any:
                yield (*path, bound), f"`{bound}` has nothing to bound; add `counter`, `count` or `any`"
            elif cause := contradiction(part):
                yield path, f"this can never hold: {cause}"


def _counters(outline: Outline) -> Iterator[tuple[KeyPath, str]]:
    """Other chapters may change a campaign's counter, so nothing is said of those."""
    kinds = {
        name: kind
        for name, kind in outline.scenario.counters.items()
        if name not in outline.inherited.counters
    }
    highest = {name: kind.start for name, kind in kinds.items()}
    changed = set()
    wanted: list[tuple[KeyPath, str, int]] = []
    for path, part in outline.parts:
        if isinstance(part, Count) and part.counter in kinds:
            changed.add(part.counter)
            grows = part.amount > 0 and (part.do == "count" or part.per or part.per_counter)
            top = kinds[part.counter].at_most
            highest[part.counter] = max(highest[part.counter], top if grows else min(part.amount, top))
        elif isinstance(part, Condition) and part.counter is not None:
            least = part.at_least if part.at_least is not None else int(part.at_most is None)
            wanted.append(((*path, "counter"), part.counter, least))
        elif isinstance(cost := getattr(part, "cost", None), dict):
            changed.update(cost)
            wanted += [((*path, "cost", name), name, amount) for name, amount in cost.items()]
    for name, kind in kinds.items():
        if name not in changed:
            message = f"nothing changes the counter `{name}`"
            yield ("counters", name), f'{message}; add the effect `{{ do = "count", counter = "{name}" }}`'
        elif kind.start > kind.at_most:
            yield ("counters", name, "start"), "`start` is above `at_most`; raise `at_most`"
    for path, name, least in wanted:
        if name in changed and least > highest.get(name, least):
            mend = "raise its `at_most`" if least > kinds[name].at_most else "let an effect `count` it up"
            yield path, f"`{name}` never gets above {highest[name]}, so it never reaches {least}; {mend}"


def _reactions(outline: Outline) -> Iterator[tuple[KeyPath, str]]:
    triggers = {path: part.on for path, part in outline.parts if isinstance(part, ScriptedEvent)}
    for path, part in outline.parts:
        if isinstance(part, ScriptedEvent) and part.choices and part.on.startswith("about-to-be"):
            yield (*path, "choices"), "nothing is asked while a thing is about to land; use `if` instead"
        # A card is drawn for whichever event draws it.
        elif isinstance(part, Avert) and path[0] != "decks":
            on = triggers.get(path[: path.index("effects")] if "effects" in path else (), "")
            if part.do == "reroll" and on != "about-to-be-hit":
                yield path, '`reroll` does nothing here; put it in an event with `on = "about-to-be-hit"`'
            elif not on.startswith("about-to-be"):
                yield path, "`cancel` does nothing here; put it in an event on `about-to-be-hurt` or the like"


def _missing_roles(path: KeyPath, event: ScriptedEvent) -> set[str]:
    missing = {role for role, triggers in _FILLED_BY.items() if event.on not in triggers}
    if path[0] == "statuses":
        missing.discard("cause")
    if isinstance(event, OwnEvent):
        return missing - {"target"} if event.who else missing
    return missing | {"self", "here"} if event.on in ("round", "round-end") else missing


def _roles(outline: Outline) -> Iterator[tuple[KeyPath, str]]:
    for at, event in outline.parts:
        if not isinstance(event, ScriptedEvent):
            continue
        missing = _missing_roles(at, event)
        loops: list[KeyPath] = []
        for path, part in walk(event, at):
            loops = [each for each in loops if path[: len(each)] == each]
            is_in_loop = any(path[: len(each) + 1] == (*each, "effects") for each in loops)
            if isinstance(part, Each):
                loops.append(path)
            for key, role in _roles_named(part):
                if role in missing and not (role == "target" and is_in_loop):
                    mend = "name the figures or areas, as in `{ area = ... }` or `heroes`"
                    yield (*path, key), f"an event on `{event.on}` has no `{role}`; {mend}"


def _roles_named(part: Any) -> Iterator[tuple[str, str]]:
    """Within a selector or a condition `self` and `here` may be those of each candidate, and are left out."""
    if isinstance(part, Effects | Say):
        key, text = ("text", part.text_) if isinstance(part, Say) else ("say", part.say)
        yield from ((key, role) for role in _BRACES.findall(text))
    elif isinstance(part, EffectSpec | Selector | Condition) and not isinstance(part, Link):
        is_direct = isinstance(part, EffectSpec) and part.do not in ("bring", "join")
        for key in _TARGET_KEYS:
            role = getattr(part, key, None)
            if isinstance(role, str) and (is_direct or role in _FILLED_BY):
                yield key.removesuffix("_"), role


def _tags(outline: Outline) -> Iterator[tuple[KeyPath, str]]:
    """A tag that nobody has can be meant, to bar a terrain to all. Only a near miss is reported."""
    tags = (tag for _, part in outline.parts for tag in getattr(part, "tags", ()))
    known = dict.fromkeys([*tags, *HERO_TRAITS, *CREATURE_TRAITS])
    named = (each for path, part in outline.parts for each in ids_in(part, path) if each[0] == "trait")
    for _, path, name in reportable(each for each in named if each[2] not in known):
        if meant := closest(name, known):
            yield path, f"nobody has the trait or tag `{name}`; did you mean `{meant}`?"


def _braces(outline: Outline) -> Iterator[tuple[KeyPath, str]]:
    known = dict.fromkeys([*_IN_BRACES, *outline.scenario.counters])
    for path, part in outline.parts:
        keys = ("title", "say", "lesson") if isinstance(part, Effects) else ()
        for key in ("title", "text_") if isinstance(part, Say) else keys:
            if word := next((each for each in _BRACES.findall(getattr(part, key)) if each not in known), ""):
                meant = closest(word, known)
                mend = (
                    f"did you mean `{{{meant}}}`?" if meant else "name a counter, or a role such as `{hero}`"
                )
                yield (*path, key.removesuffix("_")), f"`{{{word}}}` is shown as it is written; {mend}"
