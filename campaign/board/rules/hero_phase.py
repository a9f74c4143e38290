"""What heroes can do, and what comes of it (M5 to M8)."""

from typing import Final

from campaign.board.compile import HEROES
from campaign.board.present import log
from campaign.board.rules import abilities, strikes
from campaign.board.rules.actions import Verb, ability_in, decode, encode, thing_code, thing_of
from campaign.board.rules.changes import health, items, movement
from campaign.board.rules.encounters import (
    can_pay_toll,
    encounters_in,
    meet_on_entering,
    pay_toll,
    possible_allies,
)
from campaign.board.rules.figures import CreatureFigure, HeroFigure
from campaign.board.rules.goals.progress import advance_task, open_tasks
from campaign.board.rules.triggers import queue_events
from campaign.board.spec.health import halves
from campaign.board.state import Challenge, MapState
from campaign.board.words.context import Context

MOST_FREE_USES: Final = 100
"""A repeating event can hand back an item that costs no action, and a phase must still end."""

MOST_EXTRA_ACTIONS: Final = 500
"""So can a repeating event hand back the action that set it off."""


def hero_actions(state: MapState) -> list[int]:
    actions: list[int] = []
    for hero in state.heroes:
        if hero.health and hero.seat == state.acting:
            if hero.actions:
                actions += [encode(Verb.MOVE, hero.number, area) for area in steps_of(state, hero)]
            actions += actions_in_place(state, hero)
    actions.append(encode(Verb.END))
    return actions


def steps_of(state: MapState, hero: HeroFigure) -> tuple[int, ...]:
    """The areas that a hero can move to."""
    if "move" in hero.stats.forbidden:
        return ()
    ground = state.ground
    steps, passage = ground.exits[hero.area], ground.passage(hero.stats.traits)
    if ground.room or passage.barred:
        steps = tuple([area for area in steps if passage.admits(area) and state.has_room(area)])
    return steps + ground.doors.get(hero.area, ())


def actions_in_place(state: MapState, hero: HeroFigure) -> list[int]:
    """All that a hero can do but move."""
    actions = _basic_actions(state, hero) if hero.actions else []
    if state.board.item_ids:
        actions += _item_actions(state, hero)
    for name in abilities.abilities_of(state, hero):
        ability = state.scenario.abilities[name]
        if ability.actions <= hero.actions and abilities.is_ready(state, hero, name):
            number = state.board.ability_ids.index(name)
            targets = abilities.useful_targets(state, hero, ability)
            actions += [
                encode(Verb.ABILITY, hero.number, number, thing_code(state, thing)) for thing in targets
            ]
    return actions


def threats_to(state: MapState, hero: HeroFigure) -> list[CreatureFigure]:
    """The enemies that have the hero in range."""
    distances, board = state.routes.distances(hero.area), state.board
    return [
        creature
        for creature in state.creatures
        if distances[creature.area] <= creature.stats.range and board.are_enemies(HEROES, creature.side)
    ]


def braced_with(state: MapState, hero: HeroFigure) -> list[HeroFigure]:
    """Who would be braced by the hero's action, and is not yet."""
    covered = [hero, *state.beside(hero)] if "guardian" in hero.stats.traits else [hero]
    return [other for other in covered if other.stance == "steady"]


def _basic_actions(state: MapState, hero: HeroFigure) -> list[int]:
    me, board, stats = hero.number, state.board, hero.stats
    threats = threats_to(state, hero)
    actions = [encode(Verb.STRIKE, me, 0, place) for place in strikes.strike_targets(state, hero)]
    can_brace = "brace" not in stats.forbidden and not any(
        "dreadful" in each.stats.traits for each in threats
    )
    if can_brace and braced_with(state, hero):
        actions.append(encode(Verb.BRACE, me))
    if (
        hero.health < stats.health
        and (not threats or "hardy" in stats.traits)
        and "rest" not in stats.forbidden
    ):
        actions.append(encode(Verb.REST, me))
    for other in state.heroes:
        if other.area == hero.area and other.number != me:
            if not other.health:
                actions.append(encode(Verb.REVIVE, me, other.number))
            elif "healer" in stats.traits and other.health < other.stats.health:
                actions.append(encode(Verb.TEND, me, other.number))
    if hero.area in board.tasks_at:
        actions += [encode(Verb.WORK, me, task) for task in open_tasks(state, hero.area, "work")]
    for name in encounters_in(state, hero.area):
        if name not in state.tried:
            seconds = [me, *(ally.number for ally in possible_allies(state, hero, name))]
            actions += [encode(Verb.CHALLENGE, me, board.encounter_ids.index(name), ally) for ally in seconds]
        if can_pay_toll(state, hero, name):
            actions.append(encode(Verb.PAY, me, board.encounter_ids.index(name)))
    return actions


def _item_actions(state: MapState, hero: HeroFigure) -> list[int]:
    me, board, carried = hero.number, state.board, hero.memory.items
    is_deft = "deft" in hero.stats.traits
    actions = []
    if (hero.actions or is_deft) and hero.area in board.caches and hero.area not in state.searched:
        actions.append(encode(Verb.SEARCH, me))
    if "use" not in hero.stats.forbidden:
        for item in sorted({*state.pack, *carried}):
            use = board.item_uses.get(item)
            if use is None:
                continue
            if state.free_uses < MOST_FREE_USES if is_deft or not use.actions else hero.actions:
                number, targets = board.item_ids.index(item), abilities.useful_targets(state, hero, use)
                actions += [encode(Verb.USE, me, number, thing_code(state, thing)) for thing in targets]
    if hero.actions and state.places:
        lying = sorted(set(state.memory_of(hero.area).items))
        actions += [encode(Verb.TAKE, me, board.item_ids.index(item)) for item in lying]
    for item in sorted(set(carried)):
        number = board.item_ids.index(item)
        if hero.actions:
            actions += [encode(Verb.PASS, me, number, ally.number) for ally in state.beside(hero)]
        actions.append(encode(Verb.DROP, me, number))
    return actions


def cost_of(state: MapState, action: int) -> int:
    """In actions. A move into hard terrain takes what the hero has left, if that is less."""
    verb, number, target, _ = decode(action)
    hero = state.heroes[number]
    if verb is Verb.MOVE:
        return min(hero.actions, state.ground.cost(target))
    if verb is Verb.DROP or (verb in (Verb.USE, Verb.SEARCH) and "deft" in hero.stats.traits):
        return 0
    return ability_in(state, verb, target).actions if verb in (Verb.USE, Verb.ABILITY) else 1


def perform(state: MapState, action: int) -> None:
    verb, number, target, place = decode(action)
    board, hero, cost = state.board, state.heroes[number], cost_of(state, action)
    hero.actions -= cost
    match verb:
        case Verb.MOVE:
            _move(state, hero, target)
        case Verb.STRIKE:
            strikes.strike(state, hero, state.creatures[place])
        case Verb.BRACE:
            brace(state, braced_with(state, hero))
        case Verb.REST | Verb.TEND:
            health.heal(state, hero if verb is Verb.REST else state.heroes[target], halves(board.rules.rest))
        case Verb.REVIVE:
            health.revive(state, state.heroes[target], revived_health(state, hero), hero)
        case Verb.SEARCH:
            _search(state, hero)
        case Verb.USE:
            state.free_uses += not cost
            abilities.use_item(state, hero, board.item_ids[target], thing_of(state, place))
        case Verb.ABILITY:
            abilities.use_ability(state, hero, board.ability_ids[target], thing_of(state, place))
        case Verb.TAKE | Verb.DROP | Verb.PASS:
            items.take_away(state, board.item_ids[target], hero.area if verb is Verb.TAKE else hero)
            receiver = hero if verb is Verb.TAKE else state.heroes[place]
            items.give(state, board.item_ids[target], hero.area if verb is Verb.DROP else receiver)
        case Verb.WORK:
            advance_task(state, target, hero)
        case Verb.PAY:
            pay_toll(state, hero, board.encounter_ids[target])
        case Verb.CHALLENGE:
            ally = None if place == number else state.heroes[place].id
            state.challenge = Challenge(board.encounter_ids[target], hero.id, ally)
        case _:
            raise ValueError(f"{verb.name} is no action of a hero")


def brace(state: MapState, heroes: list[HeroFigure]) -> None:
    for hero in heroes:
        if hero.stance == "steady":
            hero.stance = "braced"
            log.hero_braced(state, hero)


def is_winded_by(state: MapState, hero: HeroFigure, moves: int) -> bool:
    """M7."""
    return moves >= max(2, state.board.rules.actions) and "tireless" not in hero.stats.traits


def is_grasped(state: MapState, area: int) -> bool:
    return any(
        creature.area == area
        and "grasping" in creature.stats.traits
        and state.board.are_enemies(HEROES, creature.side)
        for creature in state.creatures
    )


def _move(state: MapState, hero: HeroFigure, area: int) -> None:
    hero.moves += 1
    if is_grasped(state, hero.area):
        hero.actions = 0
    if is_winded_by(state, hero, hero.moves):
        hero.stance = "winded"
    if area in state.hidden and state.sight != "true":
        # Nobody can imagine what lies there, so the hero stays at the door.
        state.visited |= {area}
        state.halted = state.sight == "forecast"
        return
    movement.move(state, hero, area, "walks")
    meet_on_entering(state, hero)


def revived_health(state: MapState, helper: HeroFigure) -> int:
    return halves(state.board.rules.revive) * (2 if "healer" in helper.stats.traits else 1)


def _search(state: MapState, hero: HeroFigure) -> None:
    state.searched |= {hero.area}
    state.disclosures += 1
    log.cache_searched(state, hero)
    if state.sight == "true":
        for item in state.scenario.areas[state.board.areas[hero.area]].cache:
            items.give(state, item, hero)
    queue_events(state, "cache-searched", Context(hero, here=hero.area))
