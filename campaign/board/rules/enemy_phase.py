"""The creatures' turns (M9 to M14)."""

from campaign.board.figures import CreatureFigure, HeroFigure
from campaign.board.paths.routes import Course
from campaign.board.present import log
from campaign.board.rules import changes
from campaign.board.rules.actions import Verb, encode
from campaign.board.rules.defence import roll_defence
from campaign.board.rules.ties import safest_step, safest_target
from campaign.board.spec.health import HIT
from campaign.board.state import MapState


def begin(game: MapState) -> None:
    game.phase = "enemy"
    changes.brace_heroes(game, [hero for hero in game.standing() if hero.defending_status == "braced"])
    for hero in game.heroes:
        hero.actions = 0
    log.enemy_phase(game)


def play_on(game: MapState) -> bool:
    """Let creatures act until the others must look again (M13). False when the player has to decide."""
    courses = game.courses()
    if not courses:
        game.phase = "over"
        return True
    for creature, (action, _, _, steps) in courses:
        if action == "wait":
            creature.face_down = True
            log.creature_waited(game, creature)
        elif action == "move":
            if len(steps) > 1 and _player_settles_steps(game):
                return False
            step(game, creature, steps[0] if len(steps) == 1 else safest_step(game, creature, steps))
            if game.agenda or game.outcome or not creature.health:
                return True
    return _play_attacks(game, [(creature, course) for creature, course in courses if course[0] == "attack"])


def _player_settles_steps(game: MapState) -> bool:
    return not game.safest_ties and game.haste == "none"


def _play_attacks(game: MapState, attacks: list[tuple[CreatureFigure, Course]]) -> bool:
    if game.haste != "all" and sum(len(_targets(game, *attack)) for attack in attacks) > 1:
        return False
    for creature, (_, _, nearest, _) in attacks:
        hero = safest_target(game, creature, game.heroes_among(nearest))
        defend(game, creature, hero)
        if not hero.health:
            break
    return True


def _targets(game: MapState, creature: CreatureFigure, course: Course) -> list[HeroFigure]:
    """The heroes among whom the player picks the creature's target."""
    heroes = game.heroes_among(course[2])
    return [safest_target(game, creature, heroes)] if game.safest_ties else heroes


def enemy_actions(game: MapState) -> list[int]:
    """The steps of the first creature that has yet to move; once none has, every attack."""
    places = [place for place, creature in enumerate(game.creatures) if not creature.face_down]
    defences: list[int] = []
    for place, (creature, course) in zip(places, game.courses(), strict=True):
        if course[0] == "move":
            return [*(encode(Verb.STEP, 0, area, place) for area in course[3]), encode(Verb.SAFEST)]
        if course[0] == "attack":
            defences += [
                encode(Verb.DEFEND, hero.number, 0, place) for hero in _targets(game, creature, course)
            ]
    return [encode(Verb.DEFEND_ALL), *defences]


def step(game: MapState, creature: CreatureFigure, area: int) -> None:
    """M11."""
    creature.face_down = True
    changes.displace_creature(game, creature, area, "creature-moved")


def defend(game: MapState, creature: CreatureFigure, hero: HeroFigure) -> None:
    """M14."""
    creature.face_down = True
    rolls, defended = roll_defence(hero.status, creature.kind.spec.attack, game.board.rules.die, game.rng)
    game.disclosures += 1
    game.tally = game.tally._replace(attacks=game.tally.attacks + 1, hits=game.tally.hits + (not defended))
    log.creature_attacked(game, creature, hero, rolls, defended)
    if not defended:
        hero.health = max(0, hero.health - HIT)
        if not hero.health:
            changes.down_hero(game, hero)
