"""Ways to finish a task, win a duel, defeat a creature, get an item, set a flag and change a counter."""

from __future__ import annotations

from typing import Any

from campaign.board.ai.backchaining.places import to_reach
from campaign.board.ai.backchaining.ways import MOST_COMPARED, Chain, Way, is_open, meanwhile
from campaign.board.ai.objectives import UNKNOWN, Check, Objective, is_prey
from campaign.board.paths.searches import NOWHERE
from campaign.board.rules.features import all_holdings
from campaign.board.rules.figures import CreatureFigure, HeroFigure, Thing, area_of
from campaign.board.rules.goals.quarry import quarry
from campaign.board.rules.strikes import strike_damage
from campaign.board.spec.words import Condition
from campaign.board.words.context import Context, holds


def to_finish(chain: Chain, number: int) -> Way:
    state, board = chain.state, chain.board
    task, left = board.tasks[number], board.amounts[number] - state.progress[number]
    area, purpose = board.numbers[task.area], f"task {number}"
    if left <= 0:
        return []
    if area in state.hidden or purpose in chain.ways:
        return chain.ways.get(purpose, [UNKNOWN])
    chain.ways[purpose] = [UNKNOWN]
    effort = left if task.kind == "work" else left * board.rules.actions
    job = Objective(task.kind, area, effort, number=number, prey=task.creatures)
    first, beside = to_set(chain, task.when), chain.meet(task.if_, area, True)
    if is_open(first + beside):
        # Whoever has to stand by at the task is free for other jobs until it can be begun.
        early = ("finish", "condition") if is_open(first) else ("finish",)
        way = [*first, *[each for each in beside if each.kind not in early], job._replace(later=True)]
    else:
        way = first + meanwhile(beside) + to_reach(chain, job)
    chain.ways[purpose] = way
    return way


def to_duel(chain: Chain, name: str) -> Way:
    encounter = chain.board.encounters[name]
    if encounter.area is None:
        champions = chain.nearest_creatures(quarry(chain.state, (encounter.champion or "",)))
        return chain.cheapest([to_slay(chain, each) for each in champions])
    if name in chain.state.won or chain.board.numbers[encounter.area] in chain.state.hidden:
        return [UNKNOWN]
    return to_reach(chain, Objective("duel", chain.board.numbers[encounter.area], 1, name))


def to_prize(chain: Chain, name: str) -> Way:
    return [each._replace(for_prize=True) if each.name == name else each for each in to_duel(chain, name)]


def to_defeat(chain: Chain, names: tuple[str, ...]) -> Way:
    if creatures := chain.nearest_creatures(quarry(chain.state, names)):
        return [each for creature in creatures for each in to_slay(chain, creature)]
    return chain.to_cause(("bring", "become"), "creature", names, None) if names else [UNKNOWN]


def to_slay(chain: Chain, creature: CreatureFigure) -> Way:
    state = chain.state
    if creature.kind.encounter is not None:
        return to_reach(chain, Objective("duel", creature.area, 1, creature.kind.encounter))
    hunt = Objective("hunt", creature.area, (creature.health + 1) // 2, creature.id)
    able = [hero for hero in state.standing() if strike_damage(hero, creature, False)]
    if creature.can_be_hurt and able:
        reach = max([hero.stats.range for hero in able])
        damage = sum([strike_damage(hero, creature, False) for hero in able])
        strikes = min(hunt.effort, -(-creature.health * len(able) // damage))
        way = to_reach(
            chain, hunt._replace(effort=strikes, heroes=tuple([hero.id for hero in able]), leeway=reach)
        )
        if "shielding" not in creature.stats.traits:
            shields = [
                each
                for each in state.creatures
                if each.area == creature.area and "shielding" in each.stats.traits and each.can_be_hurt
            ]
            way += [each for shield in shields[:2] for each in to_slay(chain, shield)]
        return way
    ways = [
        to_finish(chain, number)
        for number, task in enumerate(chain.board.tasks)
        if task.kind == "lure"
        and not state.task_is_done(number)
        and is_prey(creature, Objective("lure", prey=task.creatures))
    ]
    if creature.can_be_hurt:
        ways.append(chain.to_cause(("damage", "defeat", "remove"), "", (), creature))
    else:
        ways.append(chain.to_cause(("defeat", "remove", "become"), "", (), creature))
        ways += _to_expose(chain, creature)
    return [hunt._replace(area=NOWHERE), *chain.cheapest(ways)]


def _to_expose(chain: Chain, creature: CreatureFigure) -> list[Way]:
    """Ways to end a modifier that may be what keeps harm off the creature."""
    ways: list[Way] = []
    for owner, feature, _ in all_holdings(chain.state):
        for modifier in feature.modifiers:
            if "hurt" not in modifier.forbid and "invulnerable" not in modifier.grant:
                continue
            if modifier.if_ is not None and (owner is creature or modifier.to is not None):
                ways += _once(chain, f"expose {creature.id} {len(ways)}", modifier.if_, owner)
            if modifier.to is not None and isinstance(owner, CreatureFigure) and owner.can_be_hurt:
                ways.append(to_slay(chain, owner))
    for modifier in chain.state.scenario.modifiers:
        if modifier.if_ is not None and ("hurt" in modifier.forbid or "invulnerable" in modifier.grant):
            ways += _once(chain, f"expose {creature.id} {len(ways)}", modifier.if_, None)
    if statuses := tuple([status.id for status in creature.memory.statuses]):
        ways.append(chain.to_cause(("remove-status",), "status", statuses, creature))
    return ways[:MOST_COMPARED]


def _once(chain: Chain, purpose: str, condition: Condition, subject: Thing | None) -> list[Way]:
    if purpose not in chain.ways and holds(chain.state, Context(subject), condition):
        chain.ways[purpose] = [UNKNOWN]
        chain.ways[purpose] = meanwhile(chain.meet(condition, subject, False))
    return [chain.ways[purpose]] if purpose in chain.ways else []


def to_get(chain: Chain, item: str, heroes: tuple[str, ...]) -> Way:
    state = chain.state
    lying = [area for area in sorted(state.places) if item in state.places[area].items]
    ways = [
        to_reach(chain, Objective("take", area_of(each), 1, item, heroes=heroes))
        for each in chain.nearest(lying)
    ]
    bearers = [each for each in state.creatures if item in each.memory.items and chain.is_enemy(each)]
    ways += [to_slay(chain, each) for each in chain.nearest_creatures(bearers)]
    return chain.cheapest([*ways, chain.to_cause(("give",), "item", (item,), None)])


def to_hand(chain: Chain, item: str, receiver: Thing) -> Way:
    """How an item gets to a figure, or onto the ground of an area."""
    for hero in chain.state.standing():
        if item in hero.memory.items:
            return to_reach(chain, Objective("stand", area_of(receiver), 2, heroes=(hero.id,)))
    return to_get(chain, item, (receiver.id,) if isinstance(receiver, HeroFigure) else ())


def to_set(chain: Chain, flags: tuple[str, ...]) -> Way:
    way: Way = []
    for flag in flags:
        if flag not in chain.state.flags:
            check = Check(Condition(flag=(flag,)), "flag", None, True)
            way += [
                Objective("condition", check=check),
                *chain.to_cause(("set-flag",), "flag", (flag,), None),
            ]
    return way


def to_count(chain: Chain, name: str, change: int, owner: Thing | None) -> Way:
    def helps(effect: Any) -> bool:
        if effect.counter != name:
            return False
        start = chain.state.counter(name, owner) if effect.do == "set-counter" else 0
        return bool((effect.amount - start) * change > 0)

    purpose = f"count {name} {change > 0} {chain.state.ref(owner)}"
    return chain.search(purpose, ("count", "set-counter"), helps, owner, min(abs(change), 3))


def to_pay(chain: Chain, cost: dict[str, int], payer: Thing | None) -> Way:
    way: Way = []
    for name, amount in cost.items():
        if chain.state.counter(name, payer) < amount:
            way += chain.meet(Condition(counter=name, at_least=amount), payer, True)
    return way


def to_win_by_effect(chain: Chain) -> Way:
    ending = chain.to_cause(("end",), "result", ("won",), None)
    others = tuple([name for name in chain.state.scenario.goals if name != chain.state.goal.id])
    return chain.cheapest([ending, chain.to_cause(("set-goal",), "goal", others, None)])
