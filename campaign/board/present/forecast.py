"""What the creatures will do, why, and how a hero's action would change it. Nothing here changes the game."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Final, NamedTuple

from campaign.board.figures import CreatureFigure, HeroFigure
from campaign.board.paths.routes import Course
from campaign.board.rules import encounters, enemy_phase, events
from campaign.board.rules.actions import Verb, decode
from campaign.board.rules.dead_ends import dead_end
from campaign.board.rules.defence import chance_to_defend
from campaign.board.spec.health import HIT, points
from campaign.board.state import MapState
from campaign.core.data import Data
from campaign.core.wording import counted, listed, sentence

SPOILS_GOAL: Final = "puts the goal out of reach"


@dataclass(frozen=True, slots=True)
class Intent:
    """`heroes` are all the nearest, and `steps` every closer neighbour, both in the order of their ids."""

    creature: str
    area: str
    action: str
    distance: int | None
    heroes: tuple[str, ...]
    steps: tuple[str, ...]

    def aim_data(self) -> Data:
        """The intent without its creature and area."""
        heroes, steps = list(self.heroes), list(self.steps)
        return {"action": self.action, "distance": self.distance, "heroes": heroes, "steps": steps}

    def to_data(self) -> Data:
        return {"creature": self.creature, "area": self.area, **self.aim_data()}


class Attack(NamedTuple):
    """`certain` is false where a tie lets the player send the attack to another hero."""

    creature: str
    chance_to_defend: Fraction
    certain: bool


@dataclass(frozen=True, slots=True)
class Danger:
    """`at_risk` is the health that the hero loses if every one of the attacks hits."""

    hero: str
    attacks: tuple[Attack, ...]
    at_risk: float


@dataclass(frozen=True, slots=True)
class Preview:
    """`changed` names the creatures that would do something else, or be gone."""

    intents: list[Intent]
    changed: tuple[str, ...]
    dangers: list[Danger]
    note: str


def intents(game: MapState) -> list[Intent]:
    """What each face-up creature would do if its turn came now."""
    return [intent_of(game, creature, course) for creature, course in game.courses()]


def intent_of(game: MapState, creature: CreatureFigure, course: Course) -> Intent:
    action, distance, nearest, steps = course
    areas = game.board.areas
    return Intent(
        creature.id,
        areas[creature.area],
        action,
        None if action == "wait" else distance,
        tuple(hero.id for hero in game.heroes_among(nearest)),
        tuple(areas[step] for step in steps),
    )


def explain(game: MapState, creature: CreatureFigure, course: Course) -> str:
    action, distance, nearest, steps = course
    if action == "wait":
        return "No open way leads to a standing hero, so it waits."
    names = [hero.name for hero in game.heroes_among(nearest)]
    who = f"hero, {names[0]}, is" if len(names) == 1 else f"heroes, {listed(names)}, are"
    where = f"{distance} away" if distance else "in its area"
    cause = f"The nearest {who} {where} and its range is {creature.kind.range}"
    chooser = "the safest is taken" if game.safest_ties else "you will choose"
    if action == "attack":
        return f"{cause}, so it attacks" + (f"; they are equally near, and {chooser}." if names[1:] else ".")
    if len(steps) == 1:
        return f"{cause}, so it moves to {game.board.area_name(steps[0])}."
    return f"{cause}, so it moves; {len(steps)} ways are equally short, and {chooser}."


def threatened(game: MapState) -> dict[str, list[str]]:
    """The areas within the range of a face-up creature, each with those creatures."""
    threats: dict[str, list[str]] = {}
    for creature in game.creatures:
        if not creature.face_down:
            for area in _within(game, creature.area, creature.kind.range):
                threats.setdefault(game.board.areas[area], []).append(creature.id)
    return threats


def _within(game: MapState, origin: int, reach: int) -> list[int]:
    distances = {origin: 0}
    found = [origin]
    for area in found:
        if distances[area] < reach:
            for other in game.routes.neighbours[area]:
                if other not in distances:
                    distances[other] = distances[area] + 1
                    found.append(other)
    return found


def dangers(game: MapState) -> list[Danger]:
    """The attacks that each standing hero faces as things stand."""
    attackers = [(creature, course[2]) for creature, course in game.courses() if course[0] == "attack"]
    found = []
    for hero in game.standing():
        bit = 1 << hero.number
        attacks = tuple(
            Attack(creature.id, defence_chance(game, creature, hero), nearest == bit)
            for creature, nearest in attackers
            if nearest & bit
        )
        found.append(Danger(hero.id, attacks, points(min(hero.health, HIT * len(attacks)))))
    return found


def defence_chance(game: MapState, creature: CreatureFigure, hero: HeroFigure) -> Fraction:
    return chance_to_defend(hero.defending_status, creature.kind.spec.attack, game.board.rules.die)


def percent(chance: Fraction) -> str:
    return f"{round(chance * 100)}%"


def preview(game: MapState, action: int) -> Preview:
    """The position after a hero's action. For any other action, `end` included, the present one."""
    after = _after(game, action)
    coming = {intent.creature: intent for intent in intents(after)}
    changed = tuple(
        intent.creature for intent in intents(game) if _differs(intent, coming.get(intent.creature))
    )
    faced = dangers(after)
    return Preview(list(coming.values()), changed, faced, _warned(game, after, _note(after, faced, action)))


def forecast(game: MapState, action: int) -> str:
    """The note of `preview` alone."""
    after = _after(game, action)
    return _warned(game, after, _note(after, dangers(after), action))


def goal_warning(game: MapState, action: int) -> str:
    """For an answer or a creature's step. The game is not run on from there, so no die is rolled."""
    verb, _, target, place = decode(action)
    after = game.copy()
    if after.question:
        events.answer(after, after.question, target)
    elif verb is Verb.STEP:
        enemy_phase.step(after, after.creatures[place], target)
    return _warned(game, after, "")


def _warned(game: MapState, after: MapState, note: str) -> str:
    """The note, led by a warning if a play that leads to `after` throws the goal away."""
    if after is game:
        return note
    what, reason = "This", dead_end(after)
    if after.duel and not reason:
        for result, won in (("A win", True), ("A loss", False)):
            settled = after.copy()
            encounters.settle(settled, after.duel, won)
            if found := dead_end(settled):
                what, reason = "Either result" if reason else result, found
    if not reason or dead_end(game):
        return note
    return f"{what} {SPOILS_GOAL}: {reason}! {note}".strip()


def _after(game: MapState, action: int) -> MapState:
    if game.phase != "hero" or decode(action)[0] in (Verb.END, Verb.CHOOSE):
        return game
    after = game.copy()
    after.apply(action)
    return after


def _differs(intent: Intent, later: Intent | None) -> bool:
    """Being a link nearer or further is no change of mind."""
    if later is None:
        return True
    return (intent.action, intent.heroes, intent.steps) != (later.action, later.heroes, later.steps)


def _note(game: MapState, faced: list[Danger], action: int) -> str:
    if game.outcome:
        return "This wins the scenario." if game.outcome.winners else "This loses the scenario."
    if game.duel:
        return f"A duel with {game.duel.opponent} starts. {' '.join(game.duel.stakes)}"
    heroes = {hero.id: hero for hero in game.heroes}
    actor_first = sorted(faced, key=lambda danger: heroes[danger.hero].number != decode(action)[1])
    lines = [_danger_text(heroes[danger.hero], danger) for danger in actor_first if danger.attacks]
    return " ".join([*_breaches(game), *lines]) or "No hero would be attacked."


def _breaches(game: MapState) -> list[str]:
    guarded = game.board.guarded
    if not guarded:
        return []
    return [
        f"{creature.name} would get through to {game.board.area_name(steps[0])}!"
        for creature, (_, _, _, steps) in game.courses()
        if steps and guarded.issuperset(steps)
    ][:1]


def _danger_text(hero: HeroFigure, danger: Danger) -> str:
    count = counted(len(danger.attacks), "attack")
    if not all(attack.certain for attack in danger.attacks):
        count = f"up to {count}"
    chances = sorted({attack.chance_to_defend for attack in danger.attacks})
    odds = percent(chances[0]) if len(chances) == 1 else f"{percent(chances[0])[:-1]}-{percent(chances[-1])}"
    fall = ", could fall" if danger.at_risk == points(hero.health) else ""
    return sentence(f"{hero.name}: {count}, {odds} to defend, {danger.at_risk} health at risk{fall}")
