"""A combat, from the cube that starts it to the capture (A11 to A18, A30)."""

from __future__ import annotations

from typing import Final

from campaign.duels.arena.present import log
from campaign.duels.arena.rules import actions, endings
from campaign.duels.arena.rules.cards import CompiledCard, Effects
from campaign.duels.arena.rules.effects import resolve
from campaign.duels.arena.rules.pieces import change_life, destroy, recall
from campaign.duels.arena.rules.strength import StrengthSum, has_power, has_trait, rules_on
from campaign.duels.arena.spec import vocabulary as words
from campaign.duels.arena.state import FACE_UP, FLIPPED, NOBODY, ArenaState, Cube, Spot

CRITICAL_HIT: Final = 200
CRITICAL_ROLL: Final = 6
KEEN_ROLL: Final = 4


def begin(game: ArenaState, place: int) -> None:
    spot = game.spots[place]
    game.contested = place
    game.step = actions.DEFENCE
    strength_sum = StrengthSum(game, spot)
    lead = strength_sum.total(0) - strength_sum.total(1)
    game.weaker = NOBODY if lead == 0 else 1 if lead > 0 else 0
    if game.log is not None:
        log.combat_began(game, spot, strength_sum)


def step_on(game: ArenaState, passed: bool) -> None:
    """The deciding seat has made its play, or declined to."""
    if game.step == actions.CALL:
        game.step = actions.EXCHANGE
    elif game.step < actions.LAST_FLIP:
        game.step += 1
    elif game.step == actions.LAST_FLIP:
        game.step = actions.CALL
        game.due = 1 - game.active
    elif passed and game.passed:
        engage(game)
    else:
        game.step = actions.CALL
        game.passed = passed
        game.due = 1 - game.decider


def rests(game: ArenaState) -> bool:
    """Whether a seat has to decide now. If not, the combat moves on by one step.

    A seat is skipped only for what everybody can see, or skipping it would give its cards away.
    """
    spot = game.spots[game.contested]
    if not spot.has_both():
        _break_off(game, spot)
        return False
    if game.step == actions.CALL:
        return _rests_before_play(game)
    if game.step == actions.EXCHANGE:
        game.decider = game.due
        return True
    game.decider = game.active if game.step == actions.ATTACK else 1 - game.active
    nothing_to_do = game.step == actions.LAST_FLIP or (
        game.step == actions.DEFENCE and not game.sides[game.decider].hand
    )
    if nothing_to_do and spot.known & FLIPPED:
        step_on(game, True)
        return False
    return True


def _rests_before_play(game: ArenaState) -> bool:
    """A14. A seat that has just passed has declined to engage as well, so it is not asked again."""
    if game.plays >= actions.MOST_PLAYS_IN_COMBAT:
        engage(game)
        return False
    if not game.sides[game.due].hand:
        game.due = 1 - game.due
        if game.passed or not game.sides[game.due].hand:
            engage(game)
            return False
    if game.weaker == 1 - game.due and not game.passed:
        game.decider = game.weaker
    else:
        game.step = actions.EXCHANGE
        game.decider = game.due
    return True


def _break_off(game: ArenaState, spot: Spot) -> None:
    """A30. A side has no creature left. It counts as a combat, so the survivors' actions end."""
    game.spots[game.contested] = spot.holding(tuple([Cube(cube.card, cube.seat) for cube in spot.cubes]))
    if game.log is not None:
        log.broke_off(game, spot)
    _close(game)


def _close(game: ArenaState) -> None:
    game.step = actions.SECOND_CUBE
    game.contested = game.weaker = NOBODY
    game.plays = 0
    game.passed = False


def engage(game: ArenaState) -> None:
    spot = game.spots[game.contested]
    settle(game, NOBODY if rules_on(spot) & words.NO_CRITICAL_HIT else _roll_for_critical_hit(game, spot))


def settle(game: ArenaState, struck: int) -> None:
    """All that follows the dice. `struck` is the seat that took a critical hit, if any."""
    spot = game.spots[game.contested]
    strength_sum = StrengthSum(game, spot)
    rules = strength_sum.rules
    if struck != NOBODY:
        strength_sum.add(struck, "Critical hit", -CRITICAL_HIT)
    lead = strength_sum.lead(0)
    winner = NOBODY if lead == 0 else 0 if lead > 0 else 1
    if game.log is not None:
        log.engaged(game, spot, struck, CRITICAL_HIT, winner, rules & words.REVERSED_VICTORY != 0)
    if winner != NOBODY:
        change_life(game, 1 - winner, -(abs(lead) // 2), "the combat")
    if not rules & words.NO_TOLLS:
        change_life(game, 0, -game.sides[1].toll(), "captured fields")
        change_life(game, 1, -game.sides[0].toll(), "captured fields")
    captures = winner != NOBODY and not rules & words.NO_CAPTURE
    _clear_field(game, spot, winner, captures)
    endings.check_life(game)
    if winner != NOBODY:
        _resolve_aftermath(game, spot, rules, winner, captures)
    _close(game)


def _roll_for_critical_hit(game: ArenaState, spot: Spot) -> int:
    """A15: the seat that is struck, if any."""
    game.disclosures += 1
    first, second = game.rng.roll(), game.rng.roll()
    roller = NOBODY if first == second else 0 if first > second else 1
    again = 0 if roller == NOBODY else game.rng.roll()
    hits = again >= CRITICAL_ROLL or (again >= KEEN_ROLL and is_keen(spot, roller))
    if game.log is not None:
        log.rolled(game, first, second, again, CRITICAL_HIT if hits else 0)
    return 1 - roller if hits else NOBODY


def is_keen(spot: Spot, seat: int) -> bool:
    return any(cube.seat == seat and has_trait(spot, cube, words.KEEN) for cube in spot.cubes)


def _clear_field(game: ArenaState, spot: Spot, winner: int, captures: bool) -> None:
    """A16: the cubes leave, and the winner takes the field."""
    for cube in spot.cubes:
        if cube.seat == winner or has_trait(spot, cube, words.ENDURE):
            recall(game, cube)
        else:
            destroy(game, cube)
    if not captures:
        game.spots[game.contested] = spot.holding(())
        return
    game.spots.pop(game.contested)
    game.sides[winner].captured += (Spot(spot.number, spot.field, spot.owner, FACE_UP),)
    game.disclosures += 1
    if game.log is not None:
        log.captured(game, winner, spot)


def _resolve_aftermath(game: ArenaState, spot: Spot, rules: int, winner: int, captures: bool) -> None:
    for cube in spot.cubes:
        if (cube.card.on_win or cube.card.on_loss) and has_power(cube, rules):
            _resolve_result(game, cube.card, spot, cube, winner)
        for mark in cube.marks:
            if mark.on_win or mark.on_loss:
                _resolve_result(game, mark, spot, cube, winner)
    field = spot.field
    if spot.known & FLIPPED:
        _resolve_field(game, spot, field.on_win, winner)
        _resolve_field(game, spot, field.on_loss, 1 - winner)
    if captures:
        _resolve_field(game, spot, field.on_capture, winner)


def _resolve_field(game: ArenaState, spot: Spot, effects: Effects, seat: int) -> None:
    if effects and game.outcome is None:
        subjects = tuple([cube for cube in spot.cubes if cube.seat == seat])
        resolve(game, spot.field, effects, NOBODY, spot, subjects)


def _resolve_result(game: ArenaState, source: CompiledCard, spot: Spot, cube: Cube, winner: int) -> None:
    effects = source.on_win if cube.seat == winner else source.on_loss
    if effects and game.outcome is None:
        resolve(game, source, effects, NOBODY, spot, (cube,))
