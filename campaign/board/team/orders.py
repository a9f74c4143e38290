"""A companion's standing order: giving it, saying it, and what it demands (T3)."""

from __future__ import annotations

from typing import Final

from campaign.board.compile import HEROES
from campaign.board.paths.searches import FAR
from campaign.board.present.log import name_of
from campaign.board.rules.actions import Verb, decode, encode
from campaign.board.rules.figures import HeroFigure, Thing, area_of
from campaign.board.rules.hero_phase import actions_in_place, steps_of, threats_to
from campaign.board.state import COMPANIONS, MapState
from campaign.board.team.teamwork import ORDER_KINDS, Order, OrderKind, Teamwork
from campaign.core.options import Refused
from campaign.core.wording import listed

FREE: Final = "free"
_WORDS: Final = {"follow": "follow", "hold": "hold", "guard": "guard", "hunt": "hunt", "go": "go to"}


def targets(state: MapState, hero: HeroFigure, kind: OrderKind) -> dict[str, Thing]:
    """What an order of this kind may name, by id. Players know of each."""
    if kind == "hunt":
        return {each.id: each for each in state.creatures if state.board.are_enemies(HEROES, each.side)}
    if kind in ("follow", "guard"):
        return {each.id: each for each in state.heroes if each.id != hero.id}
    return {name: area for area, name in enumerate(state.board.areas) if area not in state.hidden}


def target_of(state: MapState, hero: HeroFigure) -> tuple[Order, Thing] | None:
    """The hero's order and what it names. None without one, or if that has left the map."""
    order = state.teamwork and state.teamwork.order_of(hero.id)
    thing = targets(state, hero, order.kind).get(order.target) if order else None
    return None if not order or thing is None else (order, thing)


def order_text(state: MapState, hero: HeroFigure) -> str:
    found = target_of(state, hero)
    return f"{_WORDS[found[0].kind]} {name_of(state, found[1])}" if found else "do as you think best"


def give_order(state: MapState, work: Teamwork, hero: HeroFigure, word: str, target: str) -> None:
    """It also lifts what the companion was forbidden. Raises Refused."""
    if hero.seat != COMPANIONS:
        raise Refused(f"{hero.name} is no companion")
    orders = [order for order in work.orders if order.hero != hero.id]
    kind = next((kind for kind in ORDER_KINDS if kind == word), None)
    if kind is None and word != FREE:
        raise Refused(f"the orders are {listed([*ORDER_KINDS, FREE])}")
    if kind in (None, "hold") and target:
        raise Refused(f"`{word}` takes no target")
    if kind:
        target = state.board.areas[hero.area] if kind == "hold" else target
        if target not in (known := targets(state, hero, kind)):
            raise Refused(f"`{kind}` needs one of these: {', '.join(list(known)[:20]) or 'there is none'}")
        orders.append(Order(hero.id, kind, target))
    bans = tuple(ban for ban in work.bans if ban.hero != hero.id)
    state.teamwork = work._replace(orders=tuple(orders), bans=bans, companions_done=False)


def leeway(hero: HeroFigure, order: Order) -> int:
    """How many steps from its target the companion may stay."""
    return int(order.kind == "follow")


def _distances(state: MapState, hero: HeroFigure, thing: Thing) -> list[int]:
    return state.ground.walk_to(area_of(thing), state.ground.passage(hero.stats.traits))


def _is_near(state: MapState, hero: HeroFigure, order: Order, thing: Thing, area: int) -> bool:
    return state.routes.distances(area_of(thing))[area] <= leeway(hero, order)


def duties(state: MapState, hero: HeroFigure) -> list[int]:
    """The actions of which the order demands one now. Empty where the companion may choose."""
    found = target_of(state, hero)
    if found is None or not hero.actions:
        return []
    order, thing = found
    strikes = {
        state.creatures[decode(action)[3]].id: action
        for action in actions_in_place(state, hero)
        if decode(action)[0] is Verb.STRIKE
    }
    if order.kind == "hunt" and order.target in strikes:
        return [strikes[order.target]]
    if not _is_near(state, hero, order, thing, hero.area):
        distances = _distances(state, hero, thing)
        nearer = [area for area in steps_of(state, hero) if distances[area] < min(FAR, distances[hero.area])]
        least = min([distances[area] + state.ground.cost(area) for area in nearer], default=0)
        return [
            encode(Verb.MOVE, hero.number, area)
            for area in nearer
            if distances[area] + state.ground.cost(area) == least
        ]
    if order.kind == "guard" and isinstance(thing, HeroFigure) and thing.health:
        return [strikes[each.id] for each in threats_to(state, thing) if each.id in strikes]
    return []


def strays(state: MapState, hero: HeroFigure, action: int) -> bool:
    """Whether the action is a move that the order does not allow."""
    verb, _, area, _ = decode(action)
    if verb is not Verb.MOVE or (found := target_of(state, hero)) is None:
        return False
    distances = _distances(state, hero, found[1])
    return not _is_near(state, hero, *found, area) and distances[area] >= distances[hero.area]
