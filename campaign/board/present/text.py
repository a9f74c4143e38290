"""Definitions in words, generated from their data so that the two cannot disagree."""

from collections.abc import Sequence

from campaign.board.board import Board, group_size
from campaign.board.paths.graph import area_name
from campaign.board.spec.pieces import Improvement, Item
from campaign.board.spec.script import Effects, Link
from campaign.core.wording import counted, listed, sentence


def any_of(attack: Sequence[int]) -> str:
    return listed([str(point) for point in attack], "or")


def item_effect(item: Item) -> str:
    parts = []
    if item.heal:
        parts.append(f"regain {item.heal:g} health")
    if item.damage:
        whom = "every creature in one area" if item.blast else "a creature"
        where = f"within {counted(item.range, 'link')}" if item.range else "right here"
        parts.append(f"deal {item.damage:g} damage to {whom} {where}")
    if item.brace:
        parts.append("brace every hero in the area")
    if item.actions:
        parts.append(f"gain {counted(item.actions, 'action')}")
    return sentence(listed(parts) or "a keepsake")


def improvement_effect(improvement: Improvement) -> str:
    gains = {"health": improvement.health, "range": improvement.range, "damage": improvement.damage}
    parts = [f"+{amount:g} {what}" for what, amount in gains.items() if amount]
    return sentence(listed([*parts, *improvement.traits]) or "no change")


def stakes(board: Board, name: str) -> tuple[str, ...]:
    """What winning and losing an encounter bring, a sentence each."""
    encounter = board.encounters[name]
    gains = [] if encounter.champion is None else ["defeats the champion"]
    if any(aim.win == "all" or name in aim.win for aim in board.scenario.goal.aims()):
        gains.append("counts towards the goal")
    if encounter.win:
        gains += consequences(board, encounter.win)
        if encounter.win.cards:
            gains.append(f"earns {counted(len(encounter.win.cards), 'card')}")
    cost = f"{board.rules.duel_loss:g} health and " if board.rules.duel_loss else ""
    losses = [f"costs {cost}the rest of the hero's actions"]
    if encounter.loss:
        losses += consequences(board, encounter.loss)
    return f"A win {listed(gains) or 'ends the encounter'}.", f"A loss {listed(losses)}."


def consequences(board: Board, effects: Effects) -> list[str]:
    """What the player will notice of some effects, each as the rest of a sentence: "opens the way ..."."""
    scenario = board.scenario
    parts = [f"opens {_way(board, link)}" for link in effects.open]
    parts += [f"shuts {_way(board, link)}" for link in effects.shut]
    parts += [f"clears {area_name(scenario, area)} of creatures" for area in effects.clear]
    for group in effects.bring:
        if count := group_size(group, board.party_size):
            parts.append(f"brings {board.kinds[group.creature].name}" + (f" x{count}" if count > 1 else ""))
    gifts = [board.item_name(item) for item in effects.give]
    gifts += [scenario.improvements[name].name or name for name in effects.improve]
    if gifts:
        parts.append(f"gives {listed(gifts)}")
    if effects.heal:
        parts.append(f"restores {effects.heal:g} health")
    if effects.hurt:
        parts.append(f"takes {effects.hurt:g} health")
    if effects.end:
        parts.append("wins the scenario" if effects.end == "won" else "loses the scenario")
    return parts


def _way(board: Board, link: Link) -> str:
    return f"the way from {area_name(board.scenario, link.from_)} to {area_name(board.scenario, link.to)}"
