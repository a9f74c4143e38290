"""Whether the goal has become impossible, and why. The game goes on all the same: this only informs."""

from collections.abc import Iterator
from typing import Final

from campaign.board.compile import CREATURES
from campaign.board.paths.graph import area_name
from campaign.board.rules.figures import HeroFigure
from campaign.board.rules.goals.progress import all_hold
from campaign.board.rules.goals.prospects import Prospects, Stock, regions
from campaign.board.rules.goals.quarry import counts_for_all, quarry
from campaign.board.spec.parts import kind_and_number
from campaign.board.spec.words import Condition
from campaign.board.state import MapState
from campaign.core.wording import counted, listed

_MOST_REMEMBERED: Final = 64


def dead_end(state: MapState) -> str:
    """Why no play can win any more, as a clause. Empty wherever a win cannot be ruled out."""
    # Effects, minds and hidden areas can do more than prospects reckon with, so there a win is never ruled
    # out.
    if state.outcome or not state.board.is_plain or state.board.hidden or state.places:
        return ""
    # Every option's note asks, and most options change nothing that matters here.
    known, key = state.board.dead_ends, _all_that_matters(state)
    if key not in known:
        if len(known) >= _MOST_REMEMBERED:
            known.clear()
        prospects = Prospects(state)
        while (reason := _goal_obstacle(prospects)) and prospects.widen():
            pass
        known[key] = reason
    return known[key]


def _all_that_matters(state: MapState) -> tuple[object, ...]:
    """Of a hero's area only its region counts, unless the goal asks for that very area."""
    region = regions(state.board, state.shut)
    asked = [each for way in (state.goal.required, *state.goal.ways) for each in way]
    return (
        tuple(
            [
                (hero.id, region[hero.area], hero.health > 0, hero.stats, hero.memory.items)
                for hero in state.heroes
            ]
        ),
        tuple([(each.id, each.area, each.health, each.memory.items) for each in state.creatures]),
        tuple([all_hold(state, (condition,)) for condition in asked]),
        tuple([(arrival.kind, arrival.area) for arrival in state.waiting]),
        tuple(state.memory.uses.items()),
        (state.turn, state.shut, state.flags, state.pack, state.progress, state.searched, state.slain),
        (state.won, state.challenge, state.fired, state.agenda, state.question, state.skipped),
    )


def _goal_obstacle(prospects: Prospects) -> str:
    goal = prospects.state.goal
    if prospects.can_win_by_event:
        return ""
    if not goal.required and not any(goal.ways):
        return "nothing that wins the scenario can still happen"
    if reason := _first_obstacle(prospects, goal.required):
        return reason
    reasons = [_first_obstacle(prospects, way) for way in goal.ways]
    return listed(list(dict.fromkeys(reasons))) if reasons and all(reasons) else ""


def _first_obstacle(prospects: Prospects, conditions: tuple[Condition, ...]) -> str:
    return next(filter(None, (_obstacle(prospects, each) for each in conditions)), "")


def _obstacle(prospects: Prospects, condition: Condition) -> str:
    """For a condition that one of a goal's own keys stands for."""
    state, board = prospects.state, prospects.board
    if all_hold(state, (condition,)):
        return ""
    if names := condition.reached if condition.gathered is None else (condition.gathered,):
        places = listed([area_name(state.scenario, name) for name in names], "or")
        if not any(prospects.can_visit(board.numbers[name]) for name in names):
            return f"no way to {places} can open"
        stranded = [
            hero.name
            for hero in state.standing()
            if not condition.reached
            and not prospects.is_near(hero.area, names)
            and not _may_fall(prospects, hero)
        ]
        return f"{listed(stranded)} cannot get to {places}" if stranded else ""
    if condition.survived:
        return "the round limit comes first" if condition.survived > state.goal.spec.round_limit else ""
    if condition.defeated:
        return _defeat_obstacle(prospects, () if condition.defeated == "all" else condition.defeated)
    reasons = [
        f"{board.opponent(name)} cannot be challenged"
        for name in condition.won
        if not prospects.can_meet(name)
    ]
    reasons += [_task_obstacle(prospects, board.task_numbers[name]) for name in condition.task]
    missing = [flag.replace("-", " ") for flag in condition.flag if flag not in prospects.flags]
    return next(iter(reasons + [f'nothing can still bring about "{flag}"' for flag in missing]), "")


def _may_fall(prospects: Prospects, hero: HeroFigure) -> bool:
    """A party gathers without those who are down."""
    board, here = prospects.board, [prospects.board.areas[hero.area]]
    if hero.id in board.scenario.goal.protect:
        return False
    places = [*(stock.area for stock in prospects.stocks), *board.encounters_at]
    is_duelling = prospects.state.challenge is not None
    return prospects.can_hurt_heroes or is_duelling or any(prospects.is_near(area, here) for area in places)


def _quarry(state: MapState, names: tuple[str, ...]) -> Iterator[Stock]:
    """What a `defeat` condition asks for, of the creatures on the map and those that are sure to come."""
    for creature in quarry(state, names):
        yield Stock(creature.kind, creature.area, 1, creature.health, creature)
    board = state.board
    coming = [(arrival.kind, arrival.area, 1) for arrival in state.waiting]
    coming += [
        (wave.spawn.creature, board.numbers[wave.spawn.area], wave.count)
        for wave in board.waves
        if wave.spawn.round > state.turn and not wave.spawn.when and not wave.spawn.unless
    ]
    for name, area, count in coming:
        kind = board.kinds[name]
        if name in names if names else counts_for_all(state, kind, CREATURES):
            yield Stock(kind, area, count, kind.stats.health)


def _defeat_obstacle(prospects: Prospects, names: tuple[str, ...]) -> str:
    state = prospects.state
    head = health = 0
    # Whether it takes items to remove a creature is the same for all of its kind in its area.
    takes_items: dict[tuple[str, int | None], bool] = {}
    for stock in _quarry(state, names):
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
        if name in state.board.awaited - state.slain and not any(
            map(prospects.can_remove, prospects.among((name,)))
        ):
            kind = state.board.kinds[kind_and_number(state.scenario, name)[0]]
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
