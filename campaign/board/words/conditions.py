"""The keys of a condition: for each its test, and the clause that tells it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, TypeAlias

from campaign.board.compile import opponent_name
from campaign.board.rules.figures import Figure, area_of
from campaign.board.rules.goals.quarry import are_defeated
from campaign.board.spec.health import halves
from campaign.board.spec.scenario import Scenario
from campaign.board.spec.words import Condition, Target
from campaign.board.state import MapState
from campaign.board.words.context import (
    CONDITION_WORDS,
    ConditionWord,
    Context,
    Voice,
    condition_text,
    holds,
    joined,
    keys_hold,
    keys_text,
)
from campaign.board.words.selectors import areas, includes, select, target_text
from campaign.core.wording import counted, listed

Test: TypeAlias = Callable[[MapState, Context, Condition], bool]
Text: TypeAlias = Callable[[Voice, Condition, bool], str]

FEW_TARGETS: Final = 8
"""Up to this many, their own searches are read, which all share. With more, one goes out from the figure."""

_ANY_ITEM: Final = "an item"


def _word(key: str, text: Text) -> Callable[[Test], Test]:
    def register(test: Test) -> Test:
        CONDITION_WORDS[key] = ConditionWord(test, text)
        return test

    return register


def _is(who: str, negated: bool, what: str) -> str:
    return f"{who} is {'not ' if negated else ''}{what}"


def _has(who: str, negated: bool, what: str) -> str:
    if what == _ANY_ITEM:
        return f"{who} has {'no item' if negated else what}"
    return f"{who} {'does not have' if negated else 'has'} {what}"


def _named(target: Target | None) -> Target:
    """The value of a key whose word runs only when it is given."""
    assert target is not None
    return target


@_word(
    "of",
    lambda v, c, no: keys_text(
        v._replace(subject=target_text(v, _named(c.of), "every" if no else "a")), c, no
    ),
)
def _of(state: MapState, context: Context, c: Condition) -> bool:
    return any(keys_hold(state, context.about(thing), c) for thing in select(state, context, _named(c.of)))


def _are(names: list[str], negated: bool, what: str) -> str:
    """Of names that must all be so."""
    if negated or len(names) == 1:
        return _is(listed(names, "or"), negated, what)
    return f"{listed(names)} are {what}"


@_word("flag", lambda v, c, no: _are([f"“{flag.replace('-', ' ')}”" for flag in c.flag], no, "in effect"))
def _flag(state: MapState, context: Context, c: Condition) -> bool:
    return state.flags.issuperset(c.flag)


@_word("round_at_least", lambda v, c, no: f"round {c.round_at_least} has {'not ' if no else ''}begun")
def _round_at_least(state: MapState, context: Context, c: Condition) -> bool:
    return state.turn >= (c.round_at_least or 0)


@_word("round_at_most", lambda v, c, no: _is(f"round {c.round_at_most}", not no, "past"))
def _round_at_most(state: MapState, context: Context, c: Condition) -> bool:
    return state.turn <= (c.round_at_most or 0)


@_word(
    "health_at_most",
    lambda v, c, no: f"{v.subject} has {'over' if no else 'at most'} {c.health_at_most:g} health",
)
def _health_at_most(state: MapState, context: Context, c: Condition) -> bool:
    return isinstance(context.subject, Figure) and context.subject.health <= halves(c.health_at_most or 0)


@_word(
    "health_at_least",
    lambda v, c, no: f"{v.subject} has {'under' if no else 'at least'} {c.health_at_least:g} health",
)
def _health_at_least(state: MapState, context: Context, c: Condition) -> bool:
    return isinstance(context.subject, Figure) and context.subject.health >= halves(c.health_at_least or 0)


@_word(
    "health_percent_at_most",
    lambda v, c, no: (
        f"{v.subject} has {'over' if no else 'at most'} {c.health_percent_at_most}% of full health"
    ),
)
def _health_percent_at_most(state: MapState, context: Context, c: Condition) -> bool:
    figure = context.subject
    return (
        isinstance(figure, Figure)
        and 100 * figure.health <= (c.health_percent_at_most or 0) * figure.base.health
    )


@_word(
    "range_at_least",
    lambda v, c, no: f"{v.subject} has a range of {'under' if no else 'at least'} {c.range_at_least}",
)
def _range_at_least(state: MapState, context: Context, c: Condition) -> bool:
    return isinstance(context.subject, Figure) and context.subject.base.range >= (c.range_at_least or 0)


@_word("wounded", lambda v, c, no: _is(v.subject, False, "wounded" if c.wounded != no else "unhurt"))
def _wounded(state: MapState, context: Context, c: Condition) -> bool:
    figure = context.subject
    return isinstance(figure, Figure) and (figure.health < figure.base.health) == c.wounded


@_word("vulnerable", lambda v, c, no: f"{v.subject} {'can' if c.vulnerable != no else 'cannot'} be hurt")
def _vulnerable(state: MapState, context: Context, c: Condition) -> bool:
    return isinstance(context.subject, Figure) and context.subject.can_be_hurt == c.vulnerable


@_word(
    "trait",
    lambda v, c, no: _has(v.subject, no, "the trait " + listed([f"“{each}”" for each in c.trait], "or")),
)
def _trait(state: MapState, context: Context, c: Condition) -> bool:
    return isinstance(context.subject, Figure) and not context.subject.base.traits.isdisjoint(c.trait)


@_word("status", lambda v, c, no: _is(v.subject, no, v.names("statuses", c.status, "or")))
def _status(state: MapState, context: Context, c: Condition) -> bool:
    if context.subject is None:
        return False
    return any(status.id in c.status for status in state.memory_of(context.subject).statuses)


@_word(
    "carries",
    lambda v, c, no: _has(
        v.subject, no, _ANY_ITEM if c.carries == "anything" else v.names("items", c.carries, "or")
    ),
)
def _carries(state: MapState, context: Context, c: Condition) -> bool:
    items = () if context.subject is None else state.memory_of(context.subject).items
    return bool(items) if c.carries == "anything" else any(item in c.carries for item in items)


@_word(
    "pack",
    lambda v, c, no: _has("the party", no, _ANY_ITEM if c.pack == "anything" else v.names("items", c.pack)),
)
def _pack(state: MapState, context: Context, c: Condition) -> bool:
    if c.pack == "anything":
        return bool(state.pack)
    return all(state.pack.count(item) >= c.pack.count(item) for item in c.pack)


@_word("is_", lambda v, c, no: _is(v.subject, no, target_text(v, _named(c.is_), "a")))
def _is_one_of(state: MapState, context: Context, c: Condition) -> bool:
    return context.subject is not None and includes(state, context, _named(c.is_), context.subject)


@_word("at", lambda v, c, no: _is(v.subject, no, "in " + target_text(v, _named(c.at), "a", wants_areas=True)))
def _at(state: MapState, context: Context, c: Condition) -> bool:
    area = context.here if context.subject is None else area_of(context.subject)
    return area is not None and area in areas(state, context, _named(c.at))


def _enemy_within_text(voice: Voice, c: Condition, negated: bool) -> str:
    where = f"within {counted(c.enemy_within, 'link')}" if c.enemy_within else "in the same area"
    return f"{voice.subject} has {'no' if negated else 'an'} enemy {where}"


@_word("enemy_within", _enemy_within_text)
def _enemy_within(state: MapState, context: Context, c: Condition) -> bool:
    area, reach = context.here if context.subject is None else area_of(context.subject), c.enemy_within or 0
    if area is None:
        return False
    enemies = state.enemies_of(context.side)
    if len(enemies) <= FEW_TARGETS:
        return any(state.routes.distances(enemy.area)[area] <= reach for enemy in enemies)
    near = state.ground.within(area, reach)
    return any(enemy.area in near for enemy in enemies)


@_word("task", lambda v, c, no: _are([f"“{v.name('tasks', task)}”" for task in c.task], no, "done"))
def _task(state: MapState, context: Context, c: Condition) -> bool:
    return all(state.task_is_done(state.board.task_numbers[name]) for name in c.task)


def _won_text(voice: Voice, c: Condition, negated: bool) -> str:
    scenario = voice.definitions
    opponents = [opponent_name(scenario, name) if isinstance(scenario, Scenario) else name for name in c.won]
    return _are(opponents, negated, "beaten")


@_word("won", _won_text)
def _won(state: MapState, context: Context, c: Condition) -> bool:
    return all(name in state.won for name in c.won)


@_word(
    "defeated",
    lambda v, c, no: (
        f"{'some' if no else 'no'} "
        f"{'enemy' if c.defeated == 'all' else v.names('creatures', c.defeated, 'or')} is left"
    ),
)
def _defeated(state: MapState, context: Context, c: Condition) -> bool:
    return are_defeated(state, () if c.defeated == "all" else c.defeated)


@_word("survived", lambda v, c, no: _is(f"round {c.survived}", no, "over"))
def _survived(state: MapState, context: Context, c: Condition) -> bool:
    return state.turn - (state.phase != "over") >= (c.survived or 0)


@_word(
    "reached", lambda v, c, no: f"{'no' if no else 'a'} hero stands in {v.names('areas', c.reached, 'or')}"
)
def _reached(state: MapState, context: Context, c: Condition) -> bool:
    ids = state.board.areas
    return any(hero.health and ids[hero.area] in c.reached for hero in state.heroes)


@_word("gathered", lambda v, c, no: _is("the party", no, f"gathered in {v.name('areas', c.gathered or '')}"))
def _gathered(state: MapState, context: Context, c: Condition) -> bool:
    ids = state.board.areas
    return all(ids[hero.area] == c.gathered for hero in state.heroes if hero.health)


def bounds(c: Condition) -> tuple[int, int | None]:
    return (int(c.at_most is None) if c.at_least is None else c.at_least), c.at_most


def _is_within_bounds(c: Condition, number: int) -> bool:
    low, high = bounds(c)
    return low <= number and (high is None or number <= high)


def _bounds_text(c: Condition, negated: bool) -> str:
    low, high = bounds(c)
    if high is None:
        return f"{'under' if negated else 'at least'} {low}"
    if low == high or low:
        return ("not " if negated else "") + (str(low) if low == high else f"from {low} to {high}")
    return f"{'over' if negated else 'at most'} {high}"


@_word("counter", lambda v, c, no: f"{v.name('counters', c.counter or '')} is {_bounds_text(c, no)}")
def _counter(state: MapState, context: Context, c: Condition) -> bool:
    return _is_within_bounds(c, state.counter(c.counter or "", context.subject))


def _count_text(voice: Voice, c: Condition, negated: bool) -> str:
    counted_things = _named(c.count)
    is_given = not isinstance(counted_things, str) and counted_things.given is not None
    if bounds(c) in ((1, None), (0, 0)):
        is_wanted = (bounds(c) == (1, None)) != negated
        one = target_text(voice, counted_things, "a" if is_wanted else "no", is_counted=True)
        return f"{voice.subject} has {one}" if is_given else f"there is {one}"
    many = f"{_bounds_text(c, negated)} {target_text(voice, counted_things, '', is_counted=True)}"
    return f"{voice.subject} has {many}" if is_given else f"there are {many}"


@_word("count", _count_text)
def _count(state: MapState, context: Context, c: Condition) -> bool:
    return _is_within_bounds(c, len(select(state, context, _named(c.count))))


def _any_text(voice: Voice, c: Condition, negated: bool) -> str:
    if c.counter is not None or c.count is not None or bounds(c) == (1, None):
        clauses = [condition_text(voice, each, negated) for each in c.any]
        return joined(voice, clauses, "and" if negated else "or")
    alternatives = "; ".join([condition_text(voice, each) for each in c.any])
    return f"{_bounds_text(c, negated)} of these are true ({alternatives})"


@_word("any", _any_text)
def _any(state: MapState, context: Context, c: Condition) -> bool:
    """The bounds belong to `counter` or `count`, where one of them is given."""
    if c.counter is not None or c.count is not None or bounds(c) == (1, None):
        return any(holds(state, context, each) for each in c.any)
    return _is_within_bounds(c, sum([holds(state, context, each) for each in c.any]))


@_word(
    "all", lambda v, c, no: joined(v, [condition_text(v, each, no) for each in c.all], "or" if no else "and")
)
def _all(state: MapState, context: Context, c: Condition) -> bool:
    return all(holds(state, context, each) for each in c.all)


@_word("not_", lambda v, c, no: condition_text(v, c.not_ or c, not no))
def _not(state: MapState, context: Context, c: Condition) -> bool:
    return not holds(state, context, c.not_)


@_word("chance", lambda v, c, no: f"a {100 - (c.chance or 0) if no else c.chance}% chance comes up")
def _chance(state: MapState, context: Context, c: Condition) -> bool:
    """A rule that is only looked at may come true."""
    return not context.depth or state.roll(100) < (c.chance or 0)


_MISSING: Final = set(Condition.__dataclass_fields__) - {"at_least", "at_most"} - set(CONDITION_WORDS)
if _MISSING:
    raise TypeError(f"these keys of a condition have no test: {sorted(_MISSING)}")
