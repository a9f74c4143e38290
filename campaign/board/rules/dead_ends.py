"""Whether the goal has become impossible, and why. The game goes on all the same: this only informs."""

from collections.abc import Iterator

from campaign.board.figures import HeroFigure
from campaign.board.paths.graph import area_name
from campaign.board.rules.goals import Condition, conditions, counts_for_all, holds, quarry
from campaign.board.rules.prospects import Prospects, Stock
from campaign.board.spec.goal import Aim
from campaign.board.spec.parts import kind_and_number
from campaign.board.state import MapState
from campaign.core.wording import counted, listed


def dead_end(game: MapState) -> str:
    """Why no play can win any more, as a clause. Empty wherever a win cannot be ruled out."""
    if game.outcome:
        return ""
    prospects = Prospects(game)
    while (reason := _goal_obstacle(prospects)) and prospects.widen():
        pass
    return reason


def _goal_obstacle(prospects: Prospects) -> str:
    goal = prospects.game.scenario.goal
    if prospects.can_win_by_event:
        return ""
    if not any(True for aim in goal.aims() for _ in conditions(prospects.board, aim)):
        return "nothing that wins the scenario can still happen"
    for aim in (goal, *goal.all):
        if reason := _aim_obstacle(prospects, aim):
            return reason
    reasons = [_aim_obstacle(prospects, aim) for aim in goal.any]
    return listed(list(dict.fromkeys(reasons))) if reasons and all(reasons) else ""


def _aim_obstacle(prospects: Prospects, aim: Aim) -> str:
    return next(filter(None, (_obstacle(prospects, each) for each in conditions(prospects.board, aim))), "")


def _obstacle(prospects: Prospects, condition: Condition) -> str:
    game, board, names = prospects.game, prospects.board, condition.names
    if holds(game, condition):
        return ""
    match condition.kind:
        case "reach" | "gather":
            places = listed([area_name(game.scenario, name) for name in names], "or")
            if not any(prospects.can_visit(board.numbers[name]) for name in names):
                return f"no way to {places} can open"
            stranded = [
                hero.name
                for hero in game.standing()
                if condition.kind == "gather"
                and not prospects.is_near(hero.area, names)
                and not _may_fall(prospects, hero)
            ]
            return f"{listed(stranded)} cannot get to {places}" if stranded else ""
        case "survive":
            return "the round limit comes first" if condition.rounds > game.scenario.goal.round_limit else ""
        case "defeat":
            return _defeat_obstacle(prospects, names)
        case "win":
            return "" if prospects.can_meet(names[0]) else f"{board.opponent(names[0])} cannot be challenged"
        case "task":
            return _task_obstacle(prospects, board.task_ids.index(names[0]))
        case "flag":
            is_possible = names[0] in prospects.flags
            return "" if is_possible else f'nothing can still bring about "{names[0].replace("-", " ")}"'


def _may_fall(prospects: Prospects, hero: HeroFigure) -> bool:
    """A party gathers without those who are down."""
    board, here = prospects.board, [prospects.board.areas[hero.area]]
    if hero.id in board.scenario.goal.protect:
        return False
    places = [*(stock.area for stock in prospects.stocks), *board.encounters_at]
    is_duelling = prospects.game.challenge is not None
    return prospects.can_hurt_heroes or is_duelling or any(prospects.is_near(area, here) for area in places)


def _quarry(game: MapState, names: tuple[str, ...]) -> Iterator[Stock]:
    """What a `defeat` condition asks for, of the creatures on the map and those that are sure to come."""
    for creature in quarry(game, names):
        yield Stock(creature.kind, creature.area, 1, creature.health, creature)
    board = game.board
    coming = [(arrival.kind, arrival.area, 1) for arrival in game.waiting]
    coming += [
        (wave.spawn.creature, board.numbers[wave.spawn.area], wave.count)
        for wave in board.waves
        if wave.spawn.round > game.turn and not wave.spawn.when and not wave.spawn.unless
    ]
    for name, area, count in coming:
        kind = board.kinds[name]
        if name in names if names else counts_for_all(kind):
            yield Stock(kind, area, count, kind.health)


def _defeat_obstacle(prospects: Prospects, names: tuple[str, ...]) -> str:
    game = prospects.game
    head = health = 0
    # Whether it takes items to remove a creature is the same for all of its kind in its area.
    takes_items: dict[tuple[str, int | None], bool] = {}
    for stock in _quarry(game, names):
        if (lot := (stock.kind.id, stock.area)) not in takes_items:
            takes_items[lot] = not prospects.can_remove_without_items(stock)
        if takes_items[lot]:
            if not prospects.can_remove(stock):
                return f"nothing is left that can defeat {(stock.figure or stock.kind).name}"
            head += int(stock.head)
            health += int(stock.head) * stock.health
    if head and health > prospects.item_damage(head):
        return f"too few items are left to defeat the {head} creatures that no strike can hurt"
    for name in names:
        if name in game.board.lurking - game.slain and not any(
            map(prospects.can_remove, prospects.among((name,)))
        ):
            kind = game.board.kinds[kind_and_number(game.scenario, name)[0]]
            return f"nothing can still bring {kind.name} within reach"
    return ""


def _task_obstacle(prospects: Prospects, task: int) -> str:
    if prospects.can_finish(task):
        return ""
    board, left = prospects.board, prospects.work_left(task)
    spec, name = board.tasks[task], f'"{board.task_name(task)}"'
    if not prospects.can_visit(board.numbers[spec.area]):
        return f"no way to {area_name(board.scenario, spec.area)} can open"
    if not prospects.allows(spec.when):
        return f"what {name} waits for cannot happen"
    if spec.kind == "hold":
        return f"{name} takes {counted(left, 'more round')}, and time runs out first"
    prey = int(prospects.prey(task))
    rest = f"only {prey}" if prey else "none"
    return f"{name} needs {counted(left, 'more creature')}, and {rest} can still be lured"
