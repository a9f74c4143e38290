"""The goal as the player reads it: in a sentence, step by step, and with every way to lose (M18)."""

from campaign.board.compile import is_no_trap
from campaign.board.present.text import cause_text, consequences, flags_text
from campaign.board.present.view_types import BonusView, GoalView
from campaign.board.rules.goals.dead_ends import dead_end
from campaign.board.rules.goals.progress import all_hold
from campaign.board.spec.limits import LAST_ROUND
from campaign.board.spec.script import Effects, ScriptedEvent
from campaign.board.spec.words import Condition
from campaign.board.state import MapState
from campaign.board.words.conditions import bounds
from campaign.board.words.context import condition_text, voice_of
from campaign.board.words.effects.story import End
from campaign.core.wording import counted, listed, sentence


def goal_view(state: MapState) -> GoalView:
    goal, reason = state.goal, dead_end(state)
    steps = [(_step_text(state, condition), all_hold(state, (condition,))) for condition in goal.required]
    if goal.ways:
        either = ", or ".join(_steps_text(state, way) for way in goal.ways)
        steps.append((either, any(all_hold(state, way) for way in goal.ways)))
    asked = [condition for way in (goal.required, *goal.ways) for condition in way]
    areas = dict.fromkeys(area for condition in asked for area in _areas(state, condition))
    return {
        "text": goal.spec.text or _whole_text(state, [text for text, _ in steps]),
        "steps": [{"text": sentence(text), "done": done} for text, done in steps],
        "areas": [area for area in areas if state.board.numbers[area] not in state.hidden],
        "guard": [area for area in goal.spec.guard if state.board.numbers[area] not in state.hidden],
        "protect": [
            each.id for each in (*state.heroes, *state.creatures) if each.is_among(goal.spec.protect)
        ],
        "losses": _ways_to_lose(state),
        "cautions": _cautions(state),
        "impossible": {"reason": sentence(reason), "concede": ":concede"} if reason else None,
        "bonuses": [_bonus(state, name) for name in state.board.bonus_goals],
    }


def losses_text(goal: GoalView) -> str:
    return f"You lose if {', or if '.join(goal['losses'])}."


def _bonus(state: MapState, name: str) -> BonusView:
    bonus, voice = state.scenario.bonus_goals[name], voice_of(state)
    text = _steps_text(state, state.board.bonus_goals[name]) or "win"
    if bonus.lost_if is not None:
        text += f", before {condition_text(voice, bonus.lost_if)}"
    reward = listed(consequences(voice, bonus.reward)) if bonus.reward else ""
    return {
        "id": name,
        "text": bonus.text or sentence(text),
        "reward": reward and sentence(reward),
        "met": state.bonuses.get(name),
    }


def _protected(state: MapState) -> tuple[list[str], list[str]]:
    """The names of the heroes, and of the creatures, that the party must protect."""
    protect, voice = state.goal.spec.protect, voice_of(state)
    heroes = [hero.name for hero in state.heroes if hero.id in protect]
    kinds = state.board.kinds
    creatures = [
        name
        for name in protect
        if name not in state.board.heroes and (name in kinds or name.rpartition("-")[0] in kinds)
    ]
    return heroes, [voice.name("creatures", name) for name in creatures]


def _whole_text(state: MapState, steps: list[str]) -> str:
    goal = state.goal.spec
    deadline = "" if goal.round_limit == LAST_ROUND else f" by the end of round {goal.round_limit}"
    text = sentence((listed(steps) or "find a way to win") + deadline)
    if protected := [name for names in _protected(state) for name in names]:
        text += f" Keep {listed(protected)} standing."
    return text + (
        f" Keep the creatures out of {voice_of(state).names('areas', goal.guard)}." if goal.guard else ""
    )


def _steps_text(state: MapState, conditions: tuple[Condition, ...]) -> str:
    return listed([_step_text(state, condition) for condition in conditions])


def _step_text(state: MapState, condition: Condition) -> str:
    """As an order, where the condition is one of those that a goal's own keys stand for."""
    board = state.board
    match condition.given_keys:
        case ("reached",):
            return f"reach {voice_of(state).names('areas', condition.reached, 'or')}"
        case ("gathered",):
            return f"bring every standing hero to {voice_of(state).name('areas', condition.gathered or '')}"
        case ("survived",):
            return f"survive {counted(condition.survived or 0, 'round')}"
        case ("defeated",):
            names = () if condition.defeated == "all" else condition.defeated
            return f"defeat {listed([_quarry_text(state, name) for name in names]) or 'every creature'}"
        case ("won",):
            return f"beat {listed([board.opponent(name) for name in condition.won])}"
        case ("task",):
            return listed([_task_text(state, board.task_numbers[name]) for name in condition.task])
        case ("flag",):
            return listed([flag.replace("-", " ") for flag in condition.flag])
        case _ if target := _counter_target(state, condition):
            return f"bring {target[0]} up to {target[1]}"
    return f"see that {condition_text(voice_of(state), condition)}"


def _counter_target(state: MapState, condition: Condition) -> tuple[str, int] | None:
    """The counter's name and the value, where the condition only asks that the counter gets that far."""
    if condition.counter is None or not set(condition.given_keys) <= {"counter", "at_least"}:
        return None
    return voice_of(state).name("counters", condition.counter), bounds(condition)[0]


def _task_text(state: MapState, task: int) -> str:
    board = state.board
    name, area = board.task_name(task), voice_of(state).name("areas", board.tasks[task].area)
    return f"{name[:1].lower()}{name[1:]} ({area}, {state.progress[task]} of {board.amounts[task]})"


def _quarry_text(state: MapState, name: str) -> str:
    kind = state.board.kinds.get(name)
    if kind is None:
        return name
    return (
        kind.name
        if kind.encounter is not None or state.last_numbers.get(name, 0) <= 1
        else f"every {kind.name}"
    )


def _areas(state: MapState, condition: Condition) -> list[str]:
    """The areas where the party still has business for this condition."""
    board = state.board
    areas = [*condition.reached, *([] if condition.gathered is None else [condition.gathered])]
    areas += [
        state.scenario.tasks[name].area
        for name in condition.task
        if not state.task_is_done(board.task_numbers[name])
    ]
    areas += [
        area
        for name in condition.won
        if name not in state.won and (area := board.encounters[name].area) is not None
    ]
    return areas + [area for part in (*condition.all, *condition.any) for area in _areas(state, part)]


def _cautions(state: MapState) -> list[str]:
    """The ways to lose that are this scenario's own, bar the round limit, as briefly as a banner needs."""
    protected = listed([name for names in _protected(state) for name in names])
    guarded = voice_of(state).names("areas", state.goal.spec.guard)
    cautions = [f"{verb} {whom}" for verb, whom in (("Protect", protected), ("Guard", guarded)) if whom]
    return cautions + [f"Lost if {way}" for way in _scripted_losses(state)]


def _ways_to_lose(state: MapState) -> list[str]:
    """Each is a clause that follows "You lose if"."""
    goal, (heroes, creatures) = state.goal.spec, _protected(state)
    ways = [
        f"{listed(names, 'or')} is {fate}"
        for names, fate in ((heroes, "downed"), (creatures, "defeated"))
        if names
    ]
    if goal.guard:
        ways.append(f"a creature steps into {voice_of(state).names('areas', goal.guard, 'or')}")
    ways += _scripted_losses(state)
    if goal.round_limit != LAST_ROUND:
        ways.append(f"round {goal.round_limit} ends without a win")
    return ways if heroes else [*ways, "every hero is down"]


def _loses(state: MapState, table: Effects) -> bool:
    return any(isinstance(each, End) and each.result == "lost" for each in state.board.effects(table))


def _scripted_losses(state: MapState) -> list[str]:
    """An answer that loses says so when it is offered."""
    voice, lost_if = voice_of(state), state.goal.spec.lost_if
    ways = []
    if lost_if is not None:
        target = _counter_target(state, lost_if)
        ways.append(f"{target[0]} reaches {target[1]}" if target else condition_text(voice, lost_if))
    ways += [
        cause_text(voice, event) + _circumstances(state, event)
        for number, event in enumerate(state.scenario.events)
        if _loses(state, event)
        and (event.announced or is_no_trap(event))
        and number not in state.fired
        and (event.every or (event.round or LAST_ROUND) >= state.turn + (event.on == "round"))
    ]
    ways += [
        f"the duel with {state.board.opponent(name)} is {result}"
        for name, encounter in state.board.encounters.items()
        for result, effects in (
            ("lost", encounter.loss),
            ("won", encounter.win),
            ("clearly lost or conceded", encounter.heavy_loss),
        )
        if effects and _loses(state, effects) and name not in state.won and encounter.area not in voice.unseen
    ]
    return list(dict.fromkeys(ways))


def _circumstances(state: MapState, event: ScriptedEvent) -> str:
    text = f" in round {event.round}" if event.round and event.on not in ("round", "round-end") else ""
    if event.when:
        text += f" after {flags_text(event.when, 'and')}"
    if event.unless:
        text += f" before {flags_text(event.unless, 'or')}"
    return text if event.if_ is None else f"{text} while {condition_text(voice_of(state), event.if_)}"
