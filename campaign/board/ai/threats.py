"""What the coming enemy phase would cost the party. It is played by the rules, but for the orange die."""

from __future__ import annotations

from functools import lru_cache
from math import fsum
from typing import Final, NamedTuple

from campaign.board.ai.evaluation import Evaluation, health_cost, hit_cost
from campaign.board.ai.objectives import is_prey, leads_through
from campaign.board.compile import CREATURES, HEROES
from campaign.board.game import MapGame
from campaign.board.rules import enemy_phase, rounds
from campaign.board.rules.defence import STANCES, Stance, chance_to_defend
from campaign.board.rules.features import all_holdings
from campaign.board.rules.figures import CreatureFigure, Figure, HeroFigure, area_of
from campaign.board.rules.minds import intents
from campaign.board.spec.health import HIT
from campaign.board.state import Blow, Intent, MapState

_LURED: Final = 2.5
_NEARING_GUARD: Final = 3.0
_CLOSING_IN: Final = 2
# With more creatures, playing the phase out takes too long, and their intents have to do.
_CROWD: Final = 40


class Attack(NamedTuple):
    """On whichever of the `targets` can best take it."""

    targets: tuple[Figure, ...]
    chance_to_hit: dict[Stance, float]
    damage: int


class EnemyTurn(NamedTuple):
    """The attacks on heroes, and the worth of all else that happens."""

    attacks: list[Attack]
    value: float


@lru_cache(maxsize=256)
def chances_to_hit(points: tuple[int, ...], die: tuple[int, ...]) -> dict[Stance, float]:
    return {stance: 1 - float(chance_to_defend(stance, points, die)) for stance in STANCES}


def play_enemy_phase(world: MapGame) -> tuple[list[Intent], list[Blow]]:
    """Run on to the next hero phase. Gives the creatures' turns, and the attacks, which hurt nobody."""
    turns: list[Intent] = []
    blows: list[Blow] = []
    world.turns_taken, world.blows, world.delegated = turns, blows, "all"
    enemy_phase.begin(world)
    rounds.run_to_decision(world)
    world.turns_taken = world.blows = None
    return turns, blows


class Threats:
    def __init__(self, evaluation: Evaluation) -> None:
        self.evaluation = evaluation
        self.weights = evaluation.weights
        start = evaluation.start
        distances = start.routes.distances
        self.lures = [(lure, distances(lure.area)) for lure in evaluation.lures]
        self.guards = (
            [distances(area) for area in sorted(start.goal.guarded)[:8]] if self.weights.caution else []
        )
        # Whether the party can gain by the enemy phase, and not only lose.
        self.has_gains = bool(self.lures) or any(
            each.kind == "escort" or (each.kind == "wait" and not each.effort)
            for each in evaluation.plan.objectives
        )
        self._is_siege = bool(evaluation.plan.wait and self.weights.room)
        self._is_scripted = bool(
            self.has_gains or self.guards or start.board.has_known_events or start.goal.spec.lost_if
        )

    def is_simple(self, state: MapState) -> bool:
        """Whether the intents tell all. `Board.is_plain` would say more than players know."""
        if len(state.creatures) > _CROWD:
            return True
        if self._is_scripted:
            return False
        for creature in state.creatures:
            if creature.mind or creature.side != CREATURES or creature.stats.speed > 1:
                return False
        return not state.board.owned_triggers or not any(each[1].events for each in all_holdings(state))

    def enemy_turn(self, state: MapGame, value: float) -> EnemyTurn:
        """`value` is that of the position."""
        if self.is_simple(state):
            turns = intents(state)
            attacks = [
                Attack(
                    tuple([each for each in turn.targets if isinstance(each, Figure)]),
                    turn.creature.kind.chance_to_hit,
                    turn.creature.stats.damage,
                )
                for turn in turns
                if turn.action == "attack" and all(isinstance(each, HeroFigure) for each in turn.targets)
            ]
            return EnemyTurn(attacks, self._moves(state, turns))
        world = state.copy()
        # Arrivals come whatever the party does.
        world.horizon = 0
        turns, blows = play_enemy_phase(world)
        turn = self.of_blows(world, blows)
        return EnemyTurn(
            turn.attacks, turn.value + self._moves(state, turns) + self.evaluation.value(world) - value
        )

    def of_blows(self, state: MapState, blows: list[Blow]) -> EnemyTurn:
        attacks, value, evaluation = [], 0.0, self.evaluation
        for target, points, damage in blows:
            chances = chances_to_hit(points, state.board.rules.die)
            loss = min(target.health, max(0, damage - target.stats.armour)) if target.can_be_hurt else 0
            if isinstance(target, HeroFigure):
                attacks.append(Attack((target,), chances, damage))
            elif target.side == HEROES and loss:
                cost = evaluation.care_for(target) * health_cost(target.health - loss, target.health)
                cost += evaluation.fall_cost(state, target) if loss == target.health else 0.0
                value -= self.weights.caution * chances["steady"] * cost
            elif isinstance(target, CreatureFigure) and state.board.are_enemies(HEROES, target.side):
                value += chances["steady"] * evaluation.threat(target) * loss / target.stats.health
        return EnemyTurn(attacks, value)

    def _moves(self, state: MapState, turns: list[Intent]) -> float:
        """The worth of where the creatures are heading."""
        value = -self._encirclement(state, turns) if self._is_siege else 0.0
        for turn in turns:
            if turn.action != "move" or turn.distance is None or turn.creature.side == HEROES:
                continue
            creature, target = turn.creature, turn.targets[0]
            stats = creature.stats
            # One that comes into range is welcome if it can be struck first.
            if (
                turn.distance - stats.speed <= stats.range
                and isinstance(target, HeroFigure)
                and (not creature.can_be_hurt or stats.range > target.stats.range)
            ):
                chance = creature.kind.chance_to_hit["steady"]
                value -= self.weights.foresight * chance * hit_cost(target.health)
            if self.lures or self.guards:
                value += max([self._course(creature, area_of(each), turn.distance) for each in turn.targets])
        return value

    def _encirclement(self, state: MapState, turns: list[Intent]) -> float:
        """The attacks that each hero would have to run into, on the least beset way out of their area."""
        cost, routes, exits = 0.0, state.routes, state.ground.exits
        for hero in state.standing():
            pursuers = [
                (turn.creature, turn.distance)
                for turn in turns
                if turn.distance
                and turn.targets
                and turn.distance <= turn.creature.stats.range + _CLOSING_IN
                and isinstance(turn.targets[0], HeroFigure)
                and turn.targets[0].id == hero.id
            ]
            if not pursuers:
                continue
            ways = []
            # A dead end is no way out.
            for step in [each for each in exits[hero.area] if len(exits[each]) > 1] or exits[hero.area]:
                row = routes.distances(step)
                met = [each for each, distance in pursuers if row[each.area] < distance]
                ways.append(fsum([each.kind.chance_to_hit["steady"] for each in met]))
            cost += min(ways, default=0.0) * hit_cost(hero.health)
        return self.weights.room * cost

    def _course(self, creature: CreatureFigure, area: int, distance: int) -> float:
        value = 0.0
        for lure, gate in self.lures:
            if leads_through(gate, creature, area, distance) and is_prey(creature, lure):
                value = max(value, _LURED / gate[creature.area])
        for gate in self.guards:
            if leads_through(gate, creature, area, distance):
                steps = max(2, gate[creature.area])
                value -= _NEARING_GUARD / (steps * steps)
        return value

    def cost(self, state: MapState, attacks: list[Attack], mover: str) -> float:
        """Of the attacks on heroes. Any but the `mover` who has actions left can still brace."""
        if not attacks:
            return 0.0
        faced: dict[str, list[tuple[float, int]]] = {}
        heroes = {hero.id: hero for hero in state.heroes}
        for targets, chances, damage in attacks:
            least, picked, odds = 0.0, "", (0.0, 0)
            for target in targets:
                hero = heroes.get(target.id)
                if hero is None or not hero.health:
                    continue
                chance = chances["braced" if hero.actions and hero.id != mover else hero.defending_stance]
                loss = max(0, damage - target.stats.armour) if target.can_be_hurt else 0
                risk = chance * loss * hit_cost(hero.health)
                if not picked or risk < least:
                    least, picked, odds = risk, hero.id, (chance, loss)
            if picked and odds[1]:
                faced.setdefault(picked, []).append(odds)
        cost = 0.0
        for name, blows in faced.items():
            cost += self._harm(state, heroes[name], blows)
        return self.weights.caution * cost

    def _harm(self, state: MapState, hero: HeroFigure, blows: list[tuple[float, int]]) -> float:
        expected, most = 0.0, 0
        for chance, loss in blows:
            expected += chance * min(loss, hero.health)
            most += loss
        cost = expected * hit_cost(hero.health) / HIT * self.evaluation.care_for(hero)
        if most >= hero.health:
            cost += self.evaluation.fall_cost(state, hero) * _chance_to_fall(hero.health, blows)
        return cost


def _chance_to_fall(health: int, blows: list[tuple[float, int]]) -> float:
    standing, fallen = {health: 1.0}, 0.0
    for chance, loss in blows[:_CROWD]:
        after: dict[int, float] = {}
        for left, share in standing.items():
            after[left] = after.get(left, 0.0) + share * (1 - chance)
            if left > loss:
                after[left - loss] = after.get(left - loss, 0.0) + share * chance
            else:
                fallen += share * chance
        standing = after
    return fallen
