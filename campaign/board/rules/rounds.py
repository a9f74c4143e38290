"""The order of a round (M4), and running on from one decision to the next."""

from campaign.board.board import Wave
from campaign.board.present import log
from campaign.board.rules import changes, enemy_phase
from campaign.board.rules.encounters import start_duel
from campaign.board.rules.events import run_next_event
from campaign.board.rules.goals import goal_is_met
from campaign.board.rules.triggers import cue_events
from campaign.board.state import COMPANIONS, PEOPLE, Arrival, MapState


def run_to_decision(game: MapState) -> None:
    while game.outcome is None and game.question is None and game.duel is None and _run_one_step(game):
        pass
    game.legal = None
    game.decider = game.acting if game.phase == "hero" and game.question is None else PEOPLE


def _run_one_step(game: MapState) -> bool:
    """False when a player has to decide."""
    if game.agenda:
        run_next_event(game)
        return True
    game.chain = frozenset()
    if game.challenge is not None:
        start_duel(game, game.challenge)
    elif goal_is_met(game):
        changes.finish(game, True, "goal", "The goal is reached.")
    elif game.phase == "hero":
        return False
    elif game.phase == "enemy":
        return _run_enemy_phase(game)
    elif game.turn >= game.scenario.goal.round_limit:
        changes.finish(game, False, "round-limit", f"Time ran out with round {game.turn}.")
    else:
        start_round(game)
    return True


def _run_enemy_phase(game: MapState) -> bool:
    played = enemy_phase.play_on(game)
    if game.phase == "over":
        for area in sorted({hero.area for hero in game.standing()}):
            for task in game.open_tasks(area, "hold"):
                changes.advance_task(game, task)
    return played


def end_turn(game: MapState) -> None:
    """Companions hand over to the people, and the people to the creatures."""
    if game.acting == COMPANIONS:
        game.acting = PEOPLE
    else:
        enemy_phase.begin(game)


def start_round(game: MapState) -> None:
    game.turn += 1
    game.free_uses = 0
    game.phase, game.haste, game.tried = "hero", "none", frozenset()
    game.acting = COMPANIONS if any(hero.seat == COMPANIONS for hero in game.standing()) else PEOPLE
    log.round_started(game)
    for hero in game.heroes:
        hero.status, hero.moves = "steady", 0
        hero.actions = game.board.rules.actions if hero.health else 0
    for creature in game.creatures:
        creature.face_down = False
        if "regenerating" in creature.kind.traits and creature.health < creature.kind.health:
            creature.health = creature.kind.health
            log.creature_healed(game, creature)
    waiting, game.waiting = game.waiting, ()
    for arrival in waiting:
        changes.place_creature(game, arrival)
    for wave in waves_in(game, game.turn):
        for arrival in _arrivals(game, wave):
            # The first round's creatures are the opening position, not news.
            changes.place_creature(game, arrival, quietly=game.turn == 1)
    cue_events(game, "round")


def waves_in(game: MapState, round_: int) -> list[Wave]:
    """The spawns that come in a round, as the flags stand."""
    return [
        wave
        for wave in game.board.waves
        if wave.comes_in(round_) and game.allows(wave.spawn.when, wave.spawn.unless)
    ]


def _arrivals(game: MapState, wave: Wave) -> list[Arrival]:
    kind, area = wave.spawn.creature, game.board.numbers[wave.spawn.area]
    if game.turn > wave.spawn.round:
        return changes.new_arrivals(game, kind, area, wave.count)
    return [
        Arrival(kind, area, wave.first_number + place) for place in range(changes.room_for(game, wave.count))
    ]
