"""Whether the goal is met (M18)."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from campaign.board.board import Board, Kind
from campaign.board.figures import CreatureFigure
from campaign.board.spec.goal import Aim
from campaign.board.spec.parts import kind_and_number
from campaign.board.state import MapState


class Condition(NamedTuple):
    """One thing that an aim asks for. `defeat` without names means all creatures."""

    kind: Literal["reach", "gather", "survive", "defeat", "win", "task", "flag"]
    names: tuple[str, ...] = ()
    rounds: int = 0


def conditions(board: Board, aim: Aim) -> Iterator[Condition]:
    for task in board.scenario.tasks if aim.tasks == "all" else aim.tasks:
        yield Condition("task", (task,))
    for encounter in board.encounters if aim.win == "all" else aim.win:
        yield Condition("win", (encounter,))
    for flag in aim.flags:
        yield Condition("flag", (flag,))
    if aim.defeat:
        yield Condition("defeat", () if aim.defeat == "all" else aim.defeat)
    if aim.survive:
        yield Condition("survive", rounds=aim.survive)
    if aim.reach:
        yield Condition("reach", aim.reach)
    if aim.gather is not None:
        yield Condition("gather", (aim.gather,))


def goal_is_met(game: MapState) -> bool:
    goal = game.scenario.goal
    if not _aim_is_met(game, goal) or not all(_aim_is_met(game, aim) for aim in goal.all):
        return False
    if goal.any:
        return any(_aim_is_met(game, aim) for aim in goal.any)
    # A goal without conditions is won by an event alone.
    return any(True for aim in goal.aims() for _ in conditions(game.board, aim))


def _aim_is_met(game: MapState, aim: Aim) -> bool:
    return all(holds(game, condition) for condition in conditions(game.board, aim))


def holds(game: MapState, condition: Condition) -> bool:
    board, names = game.board, condition.names
    match condition.kind:
        case "reach":
            return any(hero.health and board.areas[hero.area] in names for hero in game.heroes)
        case "gather":
            return all(board.areas[hero.area] in names for hero in game.standing())
        case "survive":
            return game.turn - (game.phase != "over") >= condition.rounds
        case "defeat":
            return _are_defeated(game, names)
        case "win":
            return names[0] in game.won
        case "task":
            return game.task_is_done(board.task_ids.index(names[0]))
        case "flag":
            return names[0] in game.flags


def quarry(game: MapState, names: tuple[str, ...]) -> Iterator[CreatureFigure]:
    """The creatures on the map that a `defeat` condition asks for."""
    for creature in game.creatures:
        if creature.is_among(names) if names else counts_for_all(creature.kind):
            yield creature


def counts_for_all(kind: Kind) -> bool:
    return kind.encounter is not None or kind.can_be_hurt


def _are_defeated(game: MapState, names: tuple[str, ...]) -> bool:
    board = game.board
    if any(quarry(game, names)):
        return False
    coming = [
        wave
        for wave in board.waves
        if wave.last_round > game.turn and game.allows(wave.spawn.when, wave.spawn.unless)
    ]
    if not names:
        kinds = [*(wave.spawn.creature for wave in coming), *(arrival.kind for arrival in game.waiting)]
        return not any(counts_for_all(board.kinds[kind]) for kind in kinds)
    for name in names:
        kind, number = kind_and_number(game.scenario, name)
        if name in board.lurking - game.slain or any(wave.brings(kind, number) for wave in coming):
            return False
        if any(arrival.kind == kind and number in (None, arrival.number) for arrival in game.waiting):
            return False
    return True
