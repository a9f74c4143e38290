"""What the creatures will do if the heroes do no more, and what that threatens. Nothing here changes the
game.

A forecast knows only what the players do. It rolls no die, and leaves out every event that is not announced.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from campaign.board.ai.sampling import imagine
from campaign.board.compile import HEROES
from campaign.board.rules import enemy_phase, rounds
from campaign.board.rules.defence import chance_to_defend
from campaign.board.rules.figures import CreatureFigure, Figure
from campaign.board.rules.minds import intents
from campaign.board.spec.health import points
from campaign.board.state import Intent, MapState
from campaign.core.game import Outcome


class Forecast(NamedTuple):
    """Each face-up creature's intent as it will be when its turn comes.

    `harm` is the health, in halves, that each hero loses to no die before the next hero phase.
    """

    intents: list[Intent]
    harm: dict[str, int]
    outcome: Outcome | None = None


class Attack(NamedTuple):
    """`certain` is false where a tie lets the player send the attack to another target."""

    creature: str
    chance_to_defend: Fraction
    certain: bool
    damage: float = 1.5


@dataclass(frozen=True, slots=True)
class Danger:
    """`at_risk` is the health that the hero loses if every attack hits.

    `harm` is the part that no die averts.
    """

    hero: str
    attacks: tuple[Attack, ...]
    at_risk: float
    harm: float = 0


def forecast(state: MapState) -> Forecast:
    """The enemy phase is played out, with ties taken the safest way, unless no turn can change another."""
    now = intents(state)
    is_simple = state.board.is_plain and not state.board.has_announcements
    if is_simple or state.outcome or state.question or state.duel or state.halted:
        return Forecast(now, {})
    world = imagine(state, "forecast")
    taken: list[Intent] = []
    world.turns_taken = taken
    world.delegated = "all"
    if world.phase == "hero":
        enemy_phase.begin(world)
    rounds.run_to_decision(world)
    played = {intent.creature.id: intent for intent in taken}
    harm = {
        hero.id: hero.health - later.health
        for hero in state.heroes
        if (later := world.hero(hero.id)) is not None and later.health < hero.health
    }
    return Forecast([played.get(intent.creature.id, intent) for intent in now], harm, world.outcome)


def threatened(state: MapState) -> dict[str, list[str]]:
    """The areas within the range of a face-up enemy, each with those creatures."""
    threats: dict[str, list[str]] = {}
    for creature in state.creatures:
        if not creature.face_down and state.board.are_enemies(HEROES, creature.side):
            for area in state.ground.within(creature.area, creature.stats.range):
                threats.setdefault(state.board.areas[area], []).append(creature.id)
    return threats


def dangers(state: MapState, ahead: Forecast | None = None) -> list[Danger]:
    """What each standing hero faces as things stand."""
    ahead = ahead or forecast(state)
    attackers = [intent for intent in ahead.intents if intent.action == "attack"]
    found = []
    for hero in state.standing():
        attacks, harm = [], ahead.harm.get(hero.id, 0)
        at_risk = harm
        for intent in attackers:
            for target in intent.targets:
                if isinstance(target, Figure) and target.ref == hero.ref:
                    creature, damage = intent.creature, hit_damage(intent.creature, target)
                    chance = defence_chance(state, creature, target)
                    attacks.append(Attack(creature.id, chance, len(intent.targets) == 1, points(damage)))
                    at_risk += damage
        found.append(Danger(hero.id, tuple(attacks), points(min(hero.health, at_risk)), points(harm)))
    return found


def hit_damage(creature: CreatureFigure, target: Figure) -> int:
    return max(0, creature.stats.damage - target.stats.armour) if target.can_be_hurt else 0


def defence_chance(state: MapState, creature: CreatureFigure, target: Figure) -> Fraction:
    return chance_to_defend(target.defending_stance, creature.kind.spec.attack, state.board.rules.die)


def percent(chance: Fraction) -> str:
    return f"{round(chance * 100)}%"
