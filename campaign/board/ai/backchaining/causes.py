"""Ways to set off an effect: by an event, a prize, an ability or an item."""

from __future__ import annotations

from dataclasses import replace

from campaign.board.ai.backchaining.jobs import (
    to_count,
    to_duel,
    to_finish,
    to_get,
    to_pay,
    to_prize,
    to_set,
    to_slay,
)
from campaign.board.ai.backchaining.places import to_bring, to_reach, to_stand_in
from campaign.board.ai.backchaining.ways import MOST_COMPARED, Chain, Way, is_open, meanwhile
from campaign.board.ai.objectives import UNKNOWN, Objective
from campaign.board.ai.sources import Source
from campaign.board.compile import CompiledEvent
from campaign.board.rules.abilities import abilities_of, uses_left
from campaign.board.rules.features import all_holdings
from campaign.board.rules.figures import CreatureFigure, Figure, HeroFigure, Thing, area_of
from campaign.board.rules.goals.quarry import quarry
from campaign.board.rules.triggers import is_spent
from campaign.board.spec.features import Ability
from campaign.board.spec.words import Condition, Selector, Target
from campaign.board.words.context import Context, holds
from campaign.board.words.selectors import areas, names_areas, select


def to_set_off(chain: Chain, source: Source, at: Thing | None) -> Way:
    state = chain.state
    if source.event is not None:
        return _to_trigger(chain, source, source.event, at)
    if source.encounter:
        if source.encounter in state.won:
            return [UNKNOWN]
        toll = chain.board.encounters[source.encounter].toll
        is_for_sale = toll is not None and source.effect in chain.board.effects(toll)
        return to_duel(chain, source.encounter) if is_for_sale else to_prize(chain, source.encounter)
    return _to_use(chain, source.ability, source.item, source.conditions, at)


def _to_use(chain: Chain, name: str, item: str, conditions: tuple[Condition, ...], at: Thing | None) -> Way:
    state = chain.state
    if item:
        ability = chain.board.item_uses.get(item)
        users = [hero for hero in state.standing() if item in state.pack or item in hero.memory.items]
        if not users:
            return to_get(chain, item, ())
    else:
        ability = state.scenario.abilities[name]
        users = [
            hero
            for hero in state.standing()
            if name in abilities_of(state, hero) and uses_left(state, hero, name) != 0
        ]
        if not users:
            givers = [each for each, kind in state.scenario.items.items() if name in kind.abilities]
            ways = [to_get(chain, each, ()) for each in givers]
            for terrain, places in state.ground.areas_of.items():
                if name in state.scenario.terrains[terrain].abilities:
                    ways.append(meanwhile(to_stand_in(chain, places, ())))
            return chain.cheapest(ways)
    if ability is None:
        return [UNKNOWN]
    return chain.cheapest([_to_aim(chain, hero, ability, conditions, at) for hero in users])


def _to_aim(
    chain: Chain, hero: HeroFigure, ability: Ability, conditions: tuple[Condition, ...], at: Thing | None
) -> Way:
    way = (
        to_pay(chain, ability.cost, hero)
        + chain.meet(ability.if_, hero, True)
        + chain.all_of(conditions, hero)
    )
    aim = ability.aim
    if is_open(way) or any(each.kind == "finish" for each in way):
        return meanwhile(way)
    reach = 0
    if isinstance(aim, Selector) and aim.within is not None:
        reach = aim.within
        pool = select(chain.state, Context(hero), replace(aim, within=None, pick=None, most=None))
        if at is None or (at not in pool and area_of(at) not in pool):
            if not (near := chain.nearest(pool)) or (chain.is_enemy(at) and not names_areas(aim)):
                return [UNKNOWN]
            at = near[0]
    area = hero.area if at is None else area_of(at)
    return way + to_reach(chain, Objective("stand", area, 1, heroes=(hero.id,), leeway=reach))


def _owners(chain: Chain, event: CompiledEvent) -> list[Thing]:
    feature = chain.board.features[event.section][event.owner]
    return chain.nearest([owner for owner, each, _ in all_holdings(chain.state) if each is feature])


def _to_trigger(chain: Chain, source: Source, event: CompiledEvent, at: Thing | None) -> Way:
    state, spec, choice = chain.state, event.spec, source.choice
    if is_spent(state, event) or not state.allows((), spec.unless):
        return [UNKNOWN]
    if spec.round is not None and spec.every is None and spec.round < state.turn + (spec.on == "round"):
        return [UNKNOWN]
    first = to_set(chain, spec.when)
    conditions = [*source.conditions, *([] if spec.if_ is None else [spec.if_])]
    if choice is not None:
        first += to_set(chain, choice.when) + to_pay(chain, choice.cost, None)
        conditions += [] if choice.if_ is None else [choice.if_]
    if is_open(first):
        return first
    if not event.section:
        return _to_fire(chain, source, event, conditions, None, at)
    owners = _owners(chain, event)
    if not owners and event.section == "items":
        return to_get(chain, event.owner, ())
    return chain.cheapest([_to_fire(chain, source, event, conditions, owner, at) for owner in owners])


def _to_fire(
    chain: Chain,
    source: Source,
    event: CompiledEvent,
    conditions: list[Condition],
    owner: Thing | None,
    at: Thing | None,
) -> Way:
    state, board, spec, trigger = chain.state, chain.board, event.spec, event.trigger
    places = [owner] if isinstance(owner, int) else [board.numbers[name] for name in spec.area]
    places = [area_of(each) for each in chain.nearest(places)]
    if trigger in ("enters", "leaves"):
        is_for_creature = event.for_heroes is False or spec.creature or isinstance(owner, CreatureFigure)
        if is_for_creature or (event.for_heroes is None and chain.is_enemy(at)):
            pool = [owner] if isinstance(owner, CreatureFigure) else state.creatures
            fitting = [each for each in pool if not spec.creature or each.is_among(spec.creature)]
            chosen = [each for each in fitting if each is at] or chain.nearest_creatures(fitting)
            return chain.cheapest([to_bring(chain, each, places) or [UNKNOWN] for each in chosen])
        heroes = [owner] if isinstance(owner, HeroFigure) else state.standing()
        heroes = [hero for hero in heroes if not spec.hero or hero.id in spec.hero]
        return _to_enter(chain, heroes, places, conditions)
    if chain.is_enemy(at) and source.effect.do in ("damage", "defeat", "remove"):
        assert isinstance(at, Figure)
        aimed: Target | None = getattr(source.effect, "to", None)
        if aimed is not None and isinstance(aimed, Selector) and names_areas(aimed):
            if lure := to_bring(chain, at, areas(state, Context(owner), aimed)):
                return lure
        elif aimed is None or at not in select(state, Context(owner), aimed):
            return to_bring(chain, at, [owner]) if isinstance(owner, int) else [UNKNOWN]
    is_about_hero = owner is None and trigger not in ("round", "round-end", "defeated", "hurt")
    subject = state.standing()[0] if is_about_hero and state.standing() else owner
    if trigger in ("defeated", "hurt", "hits", "attacks"):
        prey = [owner] if isinstance(owner, CreatureFigure) else quarry(state, spec.creature)
        foes = [
            each for each in chain.nearest_creatures(prey) if chain.is_enemy(each) and not event.for_heroes
        ]
        return chain.cheapest([to_slay(chain, each) for each in foes])
    first = chain.all_of(conditions, subject)
    if is_open(first):
        return first
    if trigger in ("round", "round-end", "expires"):
        rounds = max(0, (spec.round or 0) - state.turn)
        return [*first, Objective("wait", effort=rounds * board.rules.actions)]
    return meanwhile(first) + chain.cheapest(_causes(chain, event, places))


def _causes(chain: Chain, event: CompiledEvent, places: list[int]) -> list[Way]:
    state, board, spec, trigger = chain.state, chain.board, event.spec, event.trigger
    if trigger == "cache-searched":
        caches = sorted(board.caches - state.searched - state.hidden)
        near = chain.nearest([area for area in caches if not spec.area or area in places])
        return [to_reach(chain, Objective("search", area_of(each), 1)) for each in near]
    if trigger == "task-done":
        tasks = [board.task_numbers[name] for name in spec.task or board.task_ids]
        return [to_finish(chain, task) for task in tasks if not state.task_is_done(task)]
    if trigger == "duel-won":
        return [to_prize(chain, name) for name in spec.encounter or board.encounter_ids]
    if trigger == "flag-set":
        return [to_set(chain, (flag,)) for flag in spec.flag if flag not in state.flags]
    if trigger == "counted":
        return [to_count(chain, name, 1, None) for name in spec.counter]
    if trigger == "takes":
        return [to_get(chain, item, spec.hero) for item in spec.item]
    if trigger == "uses":
        at = places[0] if places else None
        ways = [_to_use(chain, name, "", (), at) for name in spec.ability]
        return ways + [_to_use(chain, "", item, (), at) for item in spec.item]
    return []


def _to_enter(chain: Chain, heroes: list[HeroFigure], places: list[int], conditions: list[Condition]) -> Way:
    state = chain.state
    ways: list[Way] = []
    for area in places:
        able = [
            hero
            for hero in heroes
            if all(holds(state, Context(hero, here=area), each) for each in conditions)
        ]
        if outside := tuple([hero.id for hero in able if hero.area != area]):
            ways.append(to_reach(chain, Objective("enter", area, 1, heroes=outside)))
        elif able:
            # Only entering counts, so one who stands there has to step out first.
            exits = state.ground.exits[area][:MOST_COMPARED]
            ways += [to_reach(chain, Objective("enter", each, 2, heroes=(able[0].id,))) for each in exits]
        else:
            for hero in heroes:
                first = meanwhile(chain.all_of(conditions, hero))
                ways.append([*first, Objective("enter", area, 1, later=True)])
    return chain.cheapest(ways)
