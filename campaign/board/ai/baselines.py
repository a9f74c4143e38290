"""Simple players that a scenario's difficulty is measured against. Each is handed a sampled world."""

from campaign.board.ai.plan import Plan
from campaign.board.ai.search import END
from campaign.board.ai.tactics import decide
from campaign.board.ai.weights import RUNNER, WITHOUT_ABILITIES
from campaign.board.game import MapGame
from campaign.board.rules.actions import Verb, decode
from campaign.core.rng import Rng


def run_for_goal(world: MapGame, rng: Rng) -> int:
    """Does what the goal asks by the shortest way, and ignores every attack."""
    return decide(world, RUNNER, rng)


def without_abilities(world: MapGame, rng: Rng) -> int:
    """`normal`, but no hero ever uses an ability."""
    return decide(world, WITHOUT_ABILITIES, rng)


def strike_work_walk(world: MapGame, rng: Rng) -> int:
    """Strikes if it can; else works, challenges or picks up; else walks to the nearest goal or task."""
    if world.phase != "hero" or world.question is not None:
        return decide(world, RUNNER, rng)
    actions = world.actions()
    strikes = [action for action in actions if decode(action)[0] is Verb.STRIKE]
    if strikes:
        return min(strikes, key=lambda action: world.creatures[decode(action)[3]].health)
    for action in actions:
        if decode(action)[0] in (Verb.WORK, Verb.CHALLENGE, Verb.TAKE):
            return action
    assignments = Plan(world, RUNNER).assignments
    best, most = END, 0
    for action in actions:
        verb, number, area, _ = decode(action)
        hero = world.heroes[number]
        if verb is not Verb.MOVE or (job := assignments[hero.id].objective) is None:
            continue
        distances = assignments[hero.id].distances
        gain = 1 if job.kind == "explore" and job.number == area else distances[hero.area] - distances[area]
        if gain > most:
            best, most = action, gain
    return best
