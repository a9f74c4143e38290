"""Ways to make a condition hold, or fail."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from campaign.board.ai.backchaining.jobs import (
    to_count,
    to_defeat,
    to_duel,
    to_finish,
    to_get,
    to_hand,
    to_set,
    to_slay,
)
from campaign.board.ai.backchaining.places import to_bring, to_stand_in
from campaign.board.ai.backchaining.ways import MOST_COMPARED, Chain, Way
from campaign.board.ai.objectives import UNKNOWN, Check, Objective, wanted_bounds
from campaign.board.paths.searches import NOWHERE
from campaign.board.rules.figures import CreatureFigure, Figure, HeroFigure, Thing
from campaign.board.rules.goals.quarry import quarry
from campaign.board.spec.words import Condition, Selector, Target
from campaign.board.words.context import CONDITION_WORDS, Context
from campaign.board.words.selectors import areas, names_areas, select

# What comes of these keys is measured by their own objectives or by their parts.
_UNCHECKED: Final = (
    "task", "won", "defeated", "reached", "gathered", "survived", "round_at_least", "round_at_most",
    "any", "all", "not_", "at", "chance",
)  # fmt: skip


def meet(chain: Chain, condition: Condition | None, subject: Thing | None, wanted: bool) -> Way:
    """How to make a condition hold, or fail, and keep it so."""
    if condition is None:
        return []
    if condition.of is None:
        return _keys(chain, condition, subject, wanted)
    check = Objective("condition", check=Check(condition, "of", chain.state.ref(subject), wanted))
    if wanted:
        return [check, *_enough(chain, condition.of, subject, condition, 1)]
    things = chain.nearest(select(chain.state, Context(subject), condition.of))
    return [check, *[each for thing in things for each in _keys(chain, condition, thing, False)]]


def _keys(chain: Chain, condition: Condition, subject: Thing | None, wanted: bool) -> Way:
    ways = [_key(chain, condition, key, subject, wanted) for key in condition.tested_keys]
    return [each for way in ways for each in way] if wanted else chain.cheapest(ways)


def _key(chain: Chain, condition: Condition, key: str, subject: Thing | None, wanted: bool) -> Way:
    state = chain.state
    if key == "not_":
        return meet(chain, condition.not_, subject, not wanted)
    if key == "all" or key == "any":
        parts = condition.all if key == "all" else condition.any
        needed = len(parts) if key == "all" else 1
        if key == "any" and condition.counter is None and condition.count is None:
            needed = wanted_bounds(condition, True)[0]
        ways = [meet(chain, part, subject, wanted) for part in parts]
        return chain.cheapest(ways, needed if wanted else len(parts) - needed + 1)
    way: Way = []
    if key not in _UNCHECKED:
        way.append(Objective("condition", check=Check(condition, key, state.ref(subject), wanted)))
    if key == "count" and condition.count is not None:
        return way + _count(chain, condition.count, subject, *wanted_bounds(condition, wanted))
    if wanted and key == "gathered":
        return to_stand_in(chain, [chain.board.numbers[condition.gathered or ""]], ())
    if wanted and key == "reached":
        return to_stand_in(chain, [chain.board.numbers[name] for name in condition.reached], ())
    if wanted and key == "at" and condition.at is not None and isinstance(subject, Figure):
        return to_bring(chain, subject, areas(state, Context(subject), condition.at))
    if CONDITION_WORDS[key].test(state, Context(subject), condition) == wanted:
        return way
    if key == "counter":
        name = condition.counter or ""
        low, high = wanted_bounds(condition, wanted)
        now = state.counter(name, subject)
        return way + to_count(chain, name, low - now if now < low else high - now, subject)
    return way + (
        _to_make(chain, condition, key, subject) if wanted else _to_undo(chain, condition, key, subject)
    )


def _to_make(chain: Chain, condition: Condition, key: str, subject: Thing | None) -> Way:
    state = chain.state
    if key == "task":
        return [each for name in condition.task for each in to_finish(chain, chain.board.task_numbers[name])]
    if key == "won":
        return [each for name in condition.won if name not in state.won for each in to_duel(chain, name)]
    if key == "flag":
        return to_set(chain, condition.flag)
    if key == "defeated":
        return to_defeat(chain, () if condition.defeated == "all" else condition.defeated)
    if key == "survived" or key == "round_at_least":
        last = condition.survived if key == "survived" else (condition.round_at_least or 1) - 1
        return [Objective("wait", effort=((last or 0) - state.turn + 1) * chain.board.rules.actions)]
    if key == "pack":
        missing = [item for item in condition.pack if state.pack.count(item) < condition.pack.count(item)]
        return [each for item in missing for each in to_get(chain, item, ())]
    if key == "carries" and subject is not None:
        items = chain.board.item_ids if condition.carries == "anything" else condition.carries
        return chain.cheapest([to_hand(chain, item, subject) for item in items])
    if key == "status":
        return chain.to_cause(("add-status",), "status", condition.status, subject)
    if key in ("health_at_most", "health_percent_at_most", "wounded") and chain.is_enemy(subject):
        assert isinstance(subject, CreatureFigure)
        return to_slay(chain, subject)
    if key in ("health_at_least", "wounded") and isinstance(subject, Figure):
        return to_stand_in(chain, [subject.area], ())
    return [UNKNOWN]


def _to_undo(chain: Chain, condition: Condition, key: str, subject: Thing | None) -> Way:
    if key == "flag":
        return chain.to_cause(("unset-flag",), "flag", condition.flag, None)
    if chain.is_enemy(subject):
        assert isinstance(subject, CreatureFigure)
        return to_slay(chain, subject)
    if key == "status":
        return chain.to_cause(("remove-status",), "status", condition.status, subject)
    if key == "enemy_within":
        return chain.cheapest(
            [to_slay(chain, each) for each in chain.nearest_creatures(quarry(chain.state, ()))]
        )
    return [UNKNOWN]


def _count(chain: Chain, target: Target, subject: Thing | None, low: int, high: int) -> Way:
    found = select(chain.state, Context(subject), target)
    if len(found) <= high:
        return _enough(chain, target, subject, None, low) if low else []
    only = None if isinstance(target, str) else target.only
    ways: list[Way] = []
    for thing in chain.nearest(found):
        if isinstance(thing, CreatureFigure) and chain.is_enemy(thing):
            ways.append(to_slay(chain, thing))
        elif only is not None:
            ways.append(meet(chain, only, thing, False))
        elif isinstance(thing, int):
            ways.append(chain.to_cause(("set-terrain",), "", (), thing))
    return chain.cheapest(ways, max(1, min(len(ways), len(found) - high)))


def _enough(chain: Chain, target: Target, subject: Thing | None, keys: Condition | None, count: int) -> Way:
    """How to have so many things that a selector names, and of which some `keys` hold."""
    state, context = chain.state, Context(subject)
    places: list[int] | None = None
    only: Condition | None = None
    if isinstance(target, Selector):
        only = target.only
        if not names_areas(target) and (target.area or target.terrain or target.within is not None):
            where = Selector(
                area=target.area,
                areas=target.areas,
                terrain=target.terrain,
                within=target.within,
                of=target.of,
            )
            places = areas(state, context, where)
            target = replace(target, area=(), areas=None, terrain=(), within=None, of=None)
        target = replace(target, only=None)
    ways: list[Way] = []
    for thing in chain.nearest(select(state, context, target)):
        way = meet(chain, only, thing, True) + ([] if keys is None else _keys(chain, keys, thing, True))
        if places is not None and isinstance(thing, Figure):
            way += to_bring(chain, thing, places)
        if isinstance(thing, HeroFigure):
            way = _for_hero(chain, way, thing, target, [only, keys])
        ways.append(way)
    return chain.cheapest(ways, min(count, MOST_COMPARED))


def _for_hero(chain: Chain, way: Way, hero: HeroFigure, target: Target, asked: list[Condition | None]) -> Way:
    """Where any hero would do, the job is left open, so that two such jobs go to two heroes."""
    is_any = target == "heroes" or (isinstance(target, Selector) and not target.hero)
    if is_any and all(each is None or set(each.given_keys) <= {"of", "at"} for each in asked):
        return [each._replace(heroes=()) for each in way]
    own = chain.reach.rows[chain.state.standing().index(hero)] if hero.health else None
    walk = sum([min(own[each.area], 100) for each in way if own is not None and each.area != NOWHERE])
    # The check of the whole condition covers the hero's own, and lets another hero take over.
    return [*[each for each in way if each.check is None], Objective("condition", effort=walk)]
