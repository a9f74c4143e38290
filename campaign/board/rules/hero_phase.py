"""What heroes can do, and what comes of it (M5 to M8)."""

from typing import Final

from campaign.board.figures import CreatureFigure, HeroFigure
from campaign.board.present import log
from campaign.board.rules import changes, strikes
from campaign.board.rules.actions import Verb, decode, encode
from campaign.board.rules.encounters import encounters_in, meet_on_entering, possible_allies
from campaign.board.rules.triggers import cue_events
from campaign.board.spec.health import halves
from campaign.board.spec.pieces import Item
from campaign.board.state import Challenge, MapState

MOST_FREE_USES: Final = 100
"""A repeating event can hand back an item that costs no action, and a phase must still end."""


def hero_actions(game: MapState) -> list[int]:
    actions: list[int] = []
    for hero in game.heroes:
        if hero.health and hero.seat == game.acting:
            if hero.actions:
                actions += [
                    encode(Verb.MOVE, hero.number, area) for area in game.routes.neighbours[hero.area]
                ]
            actions += deeds(game, hero)
    actions.append(encode(Verb.END))
    return actions


def deeds(game: MapState, hero: HeroFigure) -> list[int]:
    """All that a hero can do but move. A planner may ask this of a copy of the figure, placed elsewhere."""
    actions = _paid_actions(game, hero) if hero.actions else []
    return actions + _item_actions(game, hero) if game.pack or game.board.caches else actions


def company(game: MapState, hero: HeroFigure) -> list[HeroFigure]:
    """The hero, and the others who stand in the same area."""
    return [hero, *game.beside(hero)]


def threats_to(game: MapState, hero: HeroFigure) -> list[CreatureFigure]:
    """The creatures that have the hero in range."""
    distances = game.routes.distances(hero.area)
    return [creature for creature in game.creatures if distances[creature.area] <= creature.kind.range]


def braced_with(game: MapState, hero: HeroFigure) -> list[HeroFigure]:
    """Who would be braced by the hero's action, and is not yet."""
    covered = company(game, hero) if "guardian" in hero.traits else [hero]
    return [other for other in covered if other.status == "steady"]


def _paid_actions(game: MapState, hero: HeroFigure) -> list[int]:
    me, board = hero.number, game.board
    threats = threats_to(game, hero)
    actions = [encode(Verb.STRIKE, me, 0, place) for place in strikes.strike_targets(game, hero)]
    if braced_with(game, hero) and not any("dreadful" in creature.kind.traits for creature in threats):
        actions.append(encode(Verb.BRACE, me))
    if hero.health < hero.max_health and (not threats or "hardy" in hero.traits):
        actions.append(encode(Verb.REST, me))
    for other in game.heroes:
        if other.area == hero.area and other.number != me:
            if not other.health:
                actions.append(encode(Verb.REVIVE, me, other.number))
            elif "healer" in hero.traits and other.health < other.max_health:
                actions.append(encode(Verb.TEND, me, other.number))
    if hero.area in board.tasks_at:
        actions += [encode(Verb.WORK, me, task) for task in game.open_tasks(hero.area, "work")]
    for name in encounters_in(game, hero.area):
        if name not in game.tried:
            seconds = [me, *(ally.number for ally in possible_allies(game, hero, name))]
            actions += [encode(Verb.CHALLENGE, me, board.encounter_ids.index(name), ally) for ally in seconds]
    return actions


def _item_actions(game: MapState, hero: HeroFigure) -> list[int]:
    can_pay = hero.actions or "deft" in hero.traits
    actions = []
    if can_pay and hero.area in game.board.caches and hero.area not in game.searched:
        actions.append(encode(Verb.SEARCH, hero.number))
    for number, name in enumerate(game.board.item_ids):
        if name in game.pack and (can_pay or game.scenario.items[name].actions):
            if game.free_uses >= MOST_FREE_USES and not costs_an_action(
                game, encode(Verb.USE, hero.number, number)
            ):
                continue
            targets = _uses(game, hero, game.scenario.items[name])
            actions += [encode(Verb.USE, hero.number, number, place) for place in targets]
    return actions


def _uses(game: MapState, hero: HeroFigure, item: Item) -> list[int]:
    """The item's targets; one that needs none has a single use, if it would change anything."""
    if item.damage:
        return strikes.item_targets(game, hero, item)
    heals = item.heal and hero.health < hero.max_health
    braces = item.brace and any(other.status == "steady" for other in company(game, hero))
    return [0] if heals or braces or item.actions else []


def costs_an_action(game: MapState, action: int) -> bool:
    verb, number, target, _ = decode(action)
    if verb is Verb.USE and game.scenario.items[game.board.item_ids[target]].actions:
        return False
    return verb not in (Verb.USE, Verb.SEARCH) or "deft" not in game.heroes[number].traits


def perform(game: MapState, action: int) -> None:
    verb, number, target, place = decode(action)
    hero = game.heroes[number]
    if costs_an_action(game, action):
        hero.actions -= 1
    elif verb is Verb.USE and game.board.refills_pack:
        game.free_uses += 1
    match verb:
        case Verb.MOVE:
            _move(game, hero, target)
        case Verb.STRIKE:
            _strike(game, hero, game.creatures[place])
        case Verb.BRACE:
            changes.brace_heroes(game, braced_with(game, hero))
        case Verb.REST:
            changes.heal_hero(game, hero, halves(game.board.rules.rest))
        case Verb.TEND:
            changes.heal_hero(game, game.heroes[target], halves(game.board.rules.rest))
        case Verb.REVIVE:
            _revive(game, hero, game.heroes[target])
        case Verb.SEARCH:
            _search(game, hero)
        case Verb.USE:
            _use(game, hero, game.board.item_ids[target], place)
        case Verb.WORK:
            changes.advance_task(game, target, hero)
        case _:
            game.challenge = Challenge(
                game.board.encounter_ids[target], number, None if place == number else place
            )


def is_winded_by(game: MapState, hero: HeroFigure, moves: int) -> bool:
    """M7."""
    return moves >= max(2, game.board.rules.actions) and "tireless" not in hero.traits


def is_grasped(game: MapState, area: int) -> bool:
    return any(creature.area == area and "grasping" in creature.kind.traits for creature in game.creatures)


def _move(game: MapState, hero: HeroFigure, area: int) -> None:
    origin, hero.area = hero.area, area
    hero.moves += 1
    if is_grasped(game, origin):
        hero.actions = 0
    if is_winded_by(game, hero, hero.moves):
        hero.status = "winded"
    log.hero_moved(game, hero, origin)
    cue_events(game, "hero-enters", hero=hero, area=area)
    meet_on_entering(game, hero)


def _strike(game: MapState, hero: HeroFigure, target: CreatureFigure) -> None:
    log.hero_struck(game, hero, target)
    for creature in strikes.struck_with(game, hero, target):
        changes.damage_creature(game, creature, strikes.strike_damage(hero, creature, hero.moves > 0), hero)
        if creature.health and "forceful" in hero.traits:
            area = strikes.driven_to(game, hero.area, creature)
            if area is not None:
                changes.displace_creature(game, creature, area, "creature-pushed")


def revived_health(game: MapState, hero: HeroFigure, fallen: HeroFigure) -> int:
    return min(fallen.max_health, halves(game.board.rules.revive) * (2 if "healer" in hero.traits else 1))


def _revive(game: MapState, hero: HeroFigure, fallen: HeroFigure) -> None:
    fallen.health = revived_health(game, hero, fallen)
    log.hero_revived(game, fallen, hero)


def _search(game: MapState, hero: HeroFigure) -> None:
    game.searched |= {hero.area}
    game.disclosures += 1
    log.cache_searched(game, hero)
    changes.give_items(game, game.scenario.areas[game.board.areas[hero.area]].cache)
    cue_events(game, "cache-searched", hero=hero, area=hero.area)


def _use(game: MapState, hero: HeroFigure, name: str, place: int) -> None:
    item, used = game.scenario.items[name], game.pack.index(name)
    game.pack = game.pack[:used] + game.pack[used + 1 :]
    log.item_used(game, hero, name)
    hero.actions += item.actions
    changes.heal_hero(game, hero, halves(item.heal))
    if item.brace:
        changes.brace_heroes(game, company(game, hero))
    if item.damage:
        for creature in strikes.blasted_with(game, item, game.creatures[place]):
            changes.damage_creature(game, creature, halves(item.damage), hero)
