"""The end of a scenario."""

from campaign.board.present import log
from campaign.board.state import COMPANIONS, PEOPLE, MapState
from campaign.board.words.context import NO_ROLES, holds
from campaign.board.words.running import run_effects
from campaign.core.game import Outcome


def finish(state: MapState, won: bool, ending: str, text: str) -> None:
    if won:
        judge_bonus_goals(state, at_end=True)
    if state.outcome is not None:
        return
    state.outcome = Outcome((PEOPLE, COMPANIONS) if won else (), ending, text)
    state.agenda, state.question, state.challenge, state.duel, state.moving = (), None, None, None, None
    if closing := state.scenario.victory if won else state.scenario.defeat:
        log.story(state, "story", "", closing, NO_ROLES)
    log.scenario_ended(state, state.outcome)


def judge_bonus_goals(state: MapState, *, at_end: bool) -> bool:
    """Settle those that are met or missed now. Says whether any was."""
    settled = len(state.bonuses)
    for name, conditions in state.board.bonus_goals.items():
        bonus = state.scenario.bonus_goals[name]
        if name in state.bonuses or state.outcome is not None:
            continue
        if bonus.lost_if is not None and holds(state, NO_ROLES, bonus.lost_if):
            state.bonuses = {**state.bonuses, name: False}
            log.bonus_settled(state, name, False)
        elif (at_end or (conditions and not bonus.at_end)) and all(
            holds(state, NO_ROLES, each) for each in conditions
        ):
            state.bonuses = {**state.bonuses, name: True}
            log.bonus_settled(state, name, True)
            if bonus.reward is not None:
                run_effects(state, NO_ROLES, state.board.effects(bonus.reward))
    return len(state.bonuses) > settled
