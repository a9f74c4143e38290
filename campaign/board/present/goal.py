"""The goal as the player reads it: in a sentence, and step by step."""

from campaign.board.paths.graph import area_name
from campaign.board.present.losses import scripted_losses, ways_to_lose
from campaign.board.rules.dead_ends import dead_end
from campaign.board.rules.goals import Condition, conditions, holds
from campaign.board.spec.goal import LAST_ROUND
from campaign.board.state import MapState
from campaign.core.data import Data
from campaign.core.wording import counted, listed, sentence


def goal_view(game: MapState) -> Data:
    goal, board = game.scenario.goal, game.board
    required = [condition for aim in (goal, *goal.all) for condition in conditions(board, aim)]
    ways = [list(conditions(board, aim)) for aim in goal.any]
    steps = [(condition_text(game, condition), holds(game, condition)) for condition in required]
    if ways:
        either = ", or ".join(listed([condition_text(game, condition) for condition in way]) for way in ways)
        steps.append((either, any(all(holds(game, condition) for condition in way) for way in ways)))
    asked = [condition for way in (required, *ways) for condition in way]
    return {
        "text": goal.text or _whole_text(game, [text for text, _ in steps]),
        "steps": [{"text": sentence(text), "done": done} for text, done in steps],
        "areas": list(dict.fromkeys(area for condition in asked for area in _areas(game, condition))),
        "guard": list(goal.guard),
        "protect": [hero.id for hero in game.heroes if hero.id in goal.protect],
        "losses": ways_to_lose(game),
        "cautions": _cautions(game),
        "impossible": _impossible(game),
    }


def losses_text(goal: Data) -> str:
    """The ways to lose of a `goal_view`, in one sentence."""
    return f"You lose if {', or if '.join(goal['losses'])}."


def _cautions(game: MapState) -> list[str]:
    """The ways to lose that are this scenario's own, bar the round limit, as briefly as a banner needs."""
    goal = game.scenario.goal
    protected = listed([hero.name for hero in game.heroes if hero.id in goal.protect])
    guarded = listed([area_name(game.scenario, area) for area in goal.guard])
    cautions = [f"{verb} {whom}" for verb, whom in (("Protect", protected), ("Guard", guarded)) if whom]
    return cautions + [f"Lost if {way}" for way in scripted_losses(game)]


def _impossible(game: MapState) -> Data | None:
    reason = dead_end(game)
    return {"reason": sentence(reason), "concede": ":concede"} if reason else None


def _whole_text(game: MapState, steps: list[str]) -> str:
    goal = game.scenario.goal
    deadline = "" if goal.round_limit == LAST_ROUND else f" by the end of round {goal.round_limit}"
    text = sentence((listed(steps) or "find a way to win") + deadline)
    if protected := [hero.name for hero in game.heroes if hero.id in goal.protect]:
        text += f" Keep {listed(protected)} standing."
    if goal.guard:
        text += (
            f" Keep the creatures out of {listed([area_name(game.scenario, area) for area in goal.guard])}."
        )
    return text


def condition_text(game: MapState, condition: Condition) -> str:
    board, names = game.board, condition.names
    match condition.kind:
        case "reach":
            return f"reach {listed([area_name(game.scenario, area) for area in names], 'or')}"
        case "gather":
            return f"bring every standing hero to {area_name(game.scenario, names[0])}"
        case "survive":
            return f"survive {counted(condition.rounds, 'round')}"
        case "defeat":
            return f"defeat {listed([_quarry_text(game, name) for name in names]) or 'every creature'}"
        case "win":
            return f"beat {board.opponent(names[0])}"
        case "task":
            task = board.task_ids.index(names[0])
            name, area = board.task_name(task), area_name(game.scenario, board.tasks[task].area)
            return f"{name[:1].lower()}{name[1:]} ({area}, {game.progress[task]} of {board.amounts[task]})"
        case "flag":
            return names[0].replace("-", " ")


def _quarry_text(game: MapState, name: str) -> str:
    kind = game.board.kinds.get(name)
    if kind is None:
        return name
    return kind.name if kind.encounter is not None or game.born.get(name, 0) <= 1 else f"every {kind.name}"


def _areas(game: MapState, condition: Condition) -> tuple[str, ...]:
    """The areas where the party still has business for this condition."""
    if condition.kind in ("reach", "gather"):
        return condition.names
    if condition.kind not in ("task", "win") or holds(game, condition):
        return ()
    name = condition.names[0]
    area = game.scenario.tasks[name].area if condition.kind == "task" else game.board.encounters[name].area
    return () if area is None else (area,)
