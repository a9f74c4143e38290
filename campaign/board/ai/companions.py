"""Companions who keep to their orders and to what they were refused, and the plans that they show."""

from __future__ import annotations

from typing import Final, NamedTuple

from campaign.board.ai.objectives import Objective
from campaign.board.ai.search import END, Search
from campaign.board.ai.weights import NORMAL
from campaign.board.game import MapGame
from campaign.board.rules.actions import Verb, decode
from campaign.board.rules.figures import HeroFigure, area_of
from campaign.board.state import COMPANIONS
from campaign.board.team import orders, requests
from campaign.board.team.turns import companions_are_due
from campaign.core.rng import stream

_MOST_STEPS_SHOWN: Final = 12


class CompanionPlan(NamedTuple):
    """`steps` are what it would do if its turn came now, in words."""

    hero: str
    name: str
    order: str
    steps: tuple[str, ...]

    @property
    def text(self) -> str:
        return ", then ".join(self.steps)


class _ObedientSearch(Search):
    def __init__(self, state: MapGame) -> None:
        posts = {}
        for hero in state.standing():
            if found := orders.target_of(state, hero):
                posts[hero.id] = Objective("stand", area_of(found[1]), leeway=orders.leeway(hero, found[0]))
        super().__init__(state, NORMAL, posts)

    def best(self) -> int:
        state = self.state
        for hero in self.movers():
            if duties := [each for each in orders.duties(state, hero) if not _is_banned(state, hero, each)]:
                return max(duties, key=lambda action: self._after(self._idle, action).value)
        return super().best()

    def _candidates(self, state: MapGame, hero: HeroFigure, origin: int) -> list[int]:
        return [
            action
            for action in super()._candidates(state, hero, origin)
            if not (orders.strays(state, hero, action) or _is_banned(state, hero, action))
        ]


def _is_banned(state: MapGame, hero: HeroFigure, action: int) -> bool:
    banned = [ban.concern for ban in state.teamwork.bans if ban.hero == hero.id] if state.teamwork else []
    return bool(banned) and requests.concern(state, action) in banned


def bound_action(world: MapGame) -> int | None:
    """The action where the people's word decides it, at any level. None where the computer is free."""
    work = world.teamwork
    if work and work.request:
        return requests.default_answer(work.request)
    if work and world.decider == COMPANIONS and (work.orders or work.bans):
        return _ObedientSearch(world.copy()).best()
    return None


def plans(game: MapGame) -> list[CompanionPlan]:
    """One for each companion. They come from what players know, and stop at a duel or a secret."""
    if (work := game.teamwork) is None:
        return []
    companions = [hero for hero in game.standing() if hero.seat == COMPANIONS]
    is_open = game.phase == "hero" and not (game.outcome or game.question or game.duel)
    steps = _steps(game) if is_open and companions_are_due(game, work) else None
    return [
        CompanionPlan(
            hero.id,
            hero.name,
            orders.order_text(game, hero),
            () if steps is None or not hero.actions else tuple(steps.get(hero.id, ["wait"])),
        )
        for hero in companions
    ]


def _steps(game: MapGame) -> dict[str, list[str]]:
    world = game.sample(COMPANIONS, stream(0, "plans"))
    world.teamwork = world.teamwork and world.teamwork._replace(request=None)
    world.acting = world.decider = COMPANIONS
    world.legal = None
    steps: dict[str, list[str]] = {}
    for _ in range(_MOST_STEPS_SHOWN):
        if (action := _ObedientSearch(world.copy()).best()) == END:
            break
        verb, number, target, _ = decode(action)
        hero = world.heroes[number]
        asks = "ask to " if requests.concern(world, action) else ""
        steps.setdefault(hero.id, []).append(asks + world.option(action).label.removeprefix(f"{hero.name}: "))
        world.apply(action)
        if (
            world.decider != COMPANIONS
            or world.duel
            or world.outcome
            or (verb is Verb.MOVE and target in world.hidden)
        ):
            break
    return steps
