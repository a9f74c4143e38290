"""The goal, and the tasks that it can ask for (M18)."""

from campaign.board.compile import HEROES
from campaign.board.present import log
from campaign.board.rules.figures import CreatureFigure, HeroFigure
from campaign.board.rules.goals.endings import finish, judge_bonus_goals
from campaign.board.rules.triggers import queue_events
from campaign.board.spec.words import Condition
from campaign.board.state import MapState
from campaign.board.words.context import NO_ROLES, Context, condition_text, holds, voice_of
from campaign.core.wording import sentence


def judge(state: MapState) -> bool:
    """Settle whatever goal is met or lost now. Says whether any was."""
    lost_if = state.goal.spec.lost_if
    if lost_if is not None and holds(state, NO_ROLES, lost_if):
        finish(state, False, "goal-lost", sentence(condition_text(voice_of(state), lost_if)))
    elif state.board.bonus_goals and judge_bonus_goals(state, at_end=False):
        pass
    elif goal_is_met(state):
        finish(state, True, "goal", "The goal is reached.")
    else:
        return False
    return True


def goal_is_met(state: MapState) -> bool:
    goal = state.goal
    if not all_hold(state, goal.required):
        return False
    if goal.ways:
        return any(all_hold(state, way) for way in goal.ways)
    # A goal without conditions is won by an event alone.
    return bool(goal.required)


def all_hold(state: MapState, conditions: tuple[Condition, ...]) -> bool:
    for condition in conditions:  # noqa: SIM110 - this runs after every step, and a generator costs more
        if not holds(state, NO_ROLES, condition):
            return False
    return True


def is_open(state: MapState, task: int) -> bool:
    """Whether a task can be advanced."""
    spec = state.board.tasks[task]
    if state.task_is_done(task) or not state.allows(spec.when):
        return False
    return spec.if_ is None or holds(state, Context(state.board.numbers[spec.area]), spec.if_)


def open_tasks(state: MapState, area: int, kind: str) -> list[int]:
    board = state.board
    return [
        task
        for task in board.tasks_at.get(area, ())
        if board.tasks[task].kind == kind and is_open(state, task)
    ]


def advance_task(state: MapState, task: int, hero: HeroFigure | None = None) -> None:
    board = state.board
    state.progress = tuple([done + (number == task) for number, done in enumerate(state.progress)])
    state.credit(hero, work=1)
    log.task_advanced(state, task)
    if state.task_is_done(task):
        queue_events(
            state,
            "task-done",
            Context(hero, here=board.numbers[board.tasks[task].area]),
            board.task_ids[task],
        )


def catching_task(state: MapState, creature: CreatureFigure, area: int) -> int | None:
    """The lure that would catch `creature` in `area`."""
    if area in state.board.tasks_at and creature.kind.encounter is None:
        for task in open_tasks(state, area, "lure"):
            kinds = state.board.tasks[task].creatures
            if creature.kind.id in kinds if kinds else state.board.are_enemies(HEROES, creature.side):
                return task
    return None


def breaks_in(state: MapState, creature: CreatureFigure, area: int) -> bool:
    """Whether the scenario is lost if `creature` gets to stay in `area`."""
    return area in state.goal.guarded and state.board.are_enemies(HEROES, creature.side)
