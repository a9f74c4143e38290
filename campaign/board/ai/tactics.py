"""The computer as a party on the map, or as the companions in one."""

from typing import Final

from campaign.board.ai import reasons
from campaign.board.ai.errands import Mission, mission_of
from campaign.board.ai.orders import is_lurable
from campaign.board.ai.planner import Plan, Planner
from campaign.board.ai.temper import HEEDLESS, RASH, STEADY, Temper
from campaign.board.ai.worth import effects_worth
from campaign.board.game import MapGame
from campaign.board.rules.actions import Verb, decode, encode
from campaign.board.rules.ties import safest_step
from campaign.core.rng import Rng
from campaign.core.tactics import Tactics

_SECOND_BEST_PERCENT: Final = 15


class PartyTactics(Tactics[MapGame]):
    def normal(self, world: MapGame, rng: Rng) -> int:
        return decide(world, STEADY, rng)

    def easy(self, world: MapGame, rng: Rng) -> int:
        """Underrates attacks, never looks a round ahead, and now and then takes the second-best turn."""
        return decide(world, RASH, rng, second_best=rng.chance(_SECOND_BEST_PERCENT))

    def reason(self, world: MapGame, action: int) -> str:
        return reasons.reason(world, action)


TACTICS: Final = PartyTactics()


def run_for_goal(world: MapGame, rng: Rng) -> int:
    """A baseline: does what the goal asks by the shortest way, and ignores every attack."""
    return decide(world, HEEDLESS, rng)


def decide(state: MapGame, temper: Temper, rng: Rng, *, second_best: bool = False) -> int:
    if state.question:
        return _answer(state, state.question.event, rng)
    if state.phase != "hero":
        return _settle_tie(state)
    plans = _next_plans(state, temper)
    if not plans:
        return encode(Verb.END)
    return plans[min(second_best, len(plans) - 1)][1]


def _next_plans(state: MapGame, temper: Temper) -> list[Plan]:
    """The plans of the first hero who has anything to gain. One who has begun a turn finishes it first."""
    able = {decode(action)[1] for action in state.actions()[:-1]}
    if not able:
        return []
    mission = mission_of(state)
    for hero in sorted(state.heroes, key=lambda hero: hero.actions):
        if hero.number in able and (plans := Planner(state, mission, hero, temper).plans()):
            return plans
    return []


def _answer(state: MapGame, event: int, rng: Rng) -> int:
    unasked = state.copy()
    unasked.fired -= {event}
    mission, choices = mission_of(unasked), state.scenario.events[event].choices
    worth = {action: effects_worth(mission, choices[decode(action)[2]]) for action in state.actions()}
    return rng.choice([action for action in worth if worth[action] == max(worth.values())])


def _settle_tie(state: MapGame) -> int:
    first = state.actions()[0]
    verb, _, _, place = decode(first)
    if verb is Verb.DEFEND_ALL:
        return first
    mission = mission_of(state)
    if not state.goal.guarded and not any(errand.kind == "lure" for errand in mission.errands):
        return encode(Verb.SAFEST)
    return encode(Verb.STEP, 0, _best_step(state, mission, place), place)


def _best_step(state: MapGame, mission: Mission, place: int) -> int:
    """The safest of the steps that lead nearest to a lure, and furthest from what the party guards."""
    creature, guarded = state.creatures[place], state.goal.guarded
    lures = [
        errand.area for errand in mission.errands if errand.kind == "lure" and is_lurable(creature, errand)
    ]

    def drift(step: int) -> tuple[bool, int, int]:
        distances = state.routes.distances(step)
        to_lure = min((distances[area] for area in lures), default=0)
        return step in guarded, to_lure, -min((distances[area] for area in guarded), default=0)

    steps = [decode(action)[2] for action in state.actions()[:-1]]
    best = min(map(drift, steps))
    return safest_step(state, creature, [step for step in steps if drift(step) == best])
