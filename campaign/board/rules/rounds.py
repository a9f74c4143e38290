"""The order of a round (M4), and running on from one decision to the next."""

from campaign.board.present import log
from campaign.board.rules import enemy_phase
from campaign.board.rules.changes import arrivals
from campaign.board.rules.changes.statuses import expire_statuses
from campaign.board.rules.decisions.lineup import Lineup
from campaign.board.rules.encounters import start_duel
from campaign.board.rules.events import run_next_event
from campaign.board.rules.goals import progress
from campaign.board.rules.goals.endings import finish
from campaign.board.rules.triggers import queue_events
from campaign.board.state import COMPANIONS, PEOPLE, MapState
from campaign.board.words.context import NO_ROLES
from campaign.board.words.modifiers import apply_modifiers


def run_to_decision(state: MapState) -> None:
    kept: list[Lineup] = []
    while True:
        apply_modifiers(state)
        state.effects_run = 0
        if state.outcome or state.question or state.duel or state.halted or not _run_one_step(state, kept):
            break
    state.legal, state.effects_run = None, 0
    state.decider = state.acting if state.phase == "hero" and state.question is None else PEOPLE


def _run_one_step(state: MapState, kept: list[Lineup]) -> bool:
    """False when a player has to decide."""
    if state.agenda:
        run_next_event(state)
        return True
    if state.chain or state.fallen:
        state.chain, state.fallen = frozenset(), ()
    if state.challenge is not None:
        start_duel(state, state.challenge)
    elif (state.phase == "over" and expire_statuses(state)) or progress.judge(state):
        pass
    elif state.phase == "hero":
        return False
    elif state.phase == "enemy":
        return _run_enemy_phase(state, kept)
    elif state.turn >= state.goal.spec.round_limit:
        finish(state, False, "round-limit", f"Time ran out with round {state.turn}.")
    else:
        start_round(state)
    return True


def _run_enemy_phase(state: MapState, kept: list[Lineup]) -> bool:
    played = enemy_phase.play_on(state, kept)
    if state.phase == "over":
        for area in sorted({hero.area for hero in state.standing()}):
            for task in progress.open_tasks(state, area, "hold"):
                progress.advance_task(state, task)
        queue_events(state, "round-end", NO_ROLES)
    return played


def end_turn(state: MapState) -> None:
    """Companions hand over to the people, and the people to the creatures."""
    if state.acting == COMPANIONS:
        state.acting = PEOPLE
    else:
        enemy_phase.begin(state)


def start_round(state: MapState) -> None:
    state.turn += 1
    state.phase, state.delegated, state.tried = "hero", "none", frozenset()
    state.free_uses = state.extra_actions = 0
    state.acting = COMPANIONS if any(hero.seat == COMPANIONS for hero in state.standing()) else PEOPLE
    log.round_started(state)
    for creature in state.creatures:
        creature.face_down = False
        if "regenerating" in creature.stats.traits and creature.health < creature.stats.health:
            creature.health = creature.stats.health
            log.creature_regenerated(state, creature)
    waiting, state.waiting = state.waiting, ()
    for arrival in waiting:
        arrivals.place(state, arrival)
    for wave in arrivals.waves_in(state, state.turn):
        for arrival in arrivals.arrivals_of(state, wave):
            # The first round's creatures are the opening position, not news.
            arrivals.place(state, arrival, quietly=state.turn == 1)
    apply_modifiers(state)
    for hero in state.heroes:
        hero.stance, hero.moves = "steady", 0
        hero.actions = max(0, state.board.rules.actions + hero.stats.extra_actions) if hero.health else 0
    queue_events(state, "round", NO_ROLES)
