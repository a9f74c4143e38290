"""A combat, from the cube that starts it to the capture (A11 to A18, A30)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from campaign.duels.arena.compile import CompiledCard
from campaign.duels.arena.present import log
from campaign.duels.arena.rules import endings
from campaign.duels.arena.rules.actions import (
    ATTACK,
    CALL,
    DEFENCE,
    EXCHANGE,
    LAST_FLIP,
    MOST_PLAYS_IN_COMBAT,
    SECOND_CUBE,
)
from campaign.duels.arena.rules.effects import change_life, resolve, send_to_reserve
from campaign.duels.arena.rules.strength import StrengthSum, has_power, has_trait, rules_on
from campaign.duels.arena.spec.vocabulary import (
    DESTROY,
    ENDURE,
    KEEN,
    NO_CAPTURE,
    NO_CRITICAL_HIT,
    NO_TOLLS,
    RECALL,
    REVERSED_VICTORY,
)
from campaign.duels.arena.state import FACE_UP, FLIPPED, NOBODY, Cube, Spot

if TYPE_CHECKING:
    from campaign.duels.arena.game import ArenaGame

CRITICAL_HIT: Final = 200
CRITICAL_ROLL: Final = 6
KEEN_ROLL: Final = 4


def begin(game: ArenaGame, place: int) -> None:
    spot = game.spots[place]
    game.contested = place
    game.step = DEFENCE
    strength_sum = StrengthSum(game, spot)
    lead = strength_sum.total(0) - strength_sum.total(1)
    game.weaker = NOBODY if lead == 0 else 1 if lead > 0 else 0
    if game.log is not None:
        log.combat_began(game, spot, strength_sum)


def step_on(game: ArenaGame, passed: bool) -> None:
    """The deciding seat has made its play, or declined to."""
    if game.step == CALL:
        game.step = EXCHANGE
    elif game.step < LAST_FLIP:
        game.step += 1
    elif game.step == LAST_FLIP:
        game.step = CALL
        game.due = 1 - game.active
    elif passed and game.passed:
        engage(game)
    else:
        game.step = CALL
        game.passed = passed
        game.due = 1 - game.decider


def rests(game: ArenaGame) -> bool:
    """Whether a seat has to decide now. If not, the combat moves on by one step.

    A seat is skipped only for what everybody can see, or skipping it would give its cards away.
    """
    spot = game.spots[game.contested]
    if not (spot.has(0) and spot.has(1)):
        _break_off(game, spot)
        return False
    if game.step == CALL:
        return _rests_before_play(game)
    if game.step == EXCHANGE:
        game.decider = game.due
        return True
    game.decider = game.active if game.step == ATTACK else 1 - game.active
    nothing_to_do = game.step == LAST_FLIP or (game.step == DEFENCE and not game.sides[game.decider].hand)
    if nothing_to_do and spot.known & FLIPPED:
        step_on(game, True)
        return False
    return True


def _rests_before_play(game: ArenaGame) -> bool:
    """A14. A seat that has just passed has declined to engage as well, so it is not asked again."""
    if game.plays >= MOST_PLAYS_IN_COMBAT:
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
        game.step = EXCHANGE
        game.decider = game.due
    return True


def _break_off(game: ArenaGame, spot: Spot) -> None:
    """A30. It was the survivors' next combat all the same, so the actions on them end."""
    game.spots[game.contested] = spot.holding(tuple([Cube(cube.card, cube.seat) for cube in spot.cubes]))
    if game.log is not None:
        log.broke_off(game, spot)
    _close(game)


def _close(game: ArenaGame) -> None:
    game.step = SECOND_CUBE
    game.contested = game.weaker = NOBODY
    game.plays = 0
    game.passed = False


def engage(game: ArenaGame) -> None:
    spot = game.spots[game.contested]
    settle(game, NOBODY if rules_on(spot) & NO_CRITICAL_HIT else _roll_for_critical_hit(game, spot))


def settle(game: ArenaGame, struck: int) -> None:
    """All that follows the dice. `struck` is the seat that took a critical hit, if any."""
    spot = game.spots[game.contested]
    strength_sum = StrengthSum(game, spot)
    rules = strength_sum.rules
    if struck != NOBODY:
        strength_sum.totals[struck] -= CRITICAL_HIT
    lead = strength_sum.lead(0)
    winner = NOBODY if lead == 0 else 0 if lead > 0 else 1
    if game.log is not None:
        log.engaged(game, spot, struck, CRITICAL_HIT, winner, rules & REVERSED_VICTORY != 0)
    if winner != NOBODY:
        change_life(game, 1 - winner, -(abs(lead) // 2), "the combat")
    if not rules & NO_TOLLS:
        change_life(game, 0, -game.sides[1].toll(), "captured fields")
        change_life(game, 1, -game.sides[0].toll(), "captured fields")
    captures = winner != NOBODY and not rules & NO_CAPTURE
    _clear_field(game, spot, winner, captures)
    endings.check_life(game)
    if winner != NOBODY:
        _resolve_aftermath(game, spot, rules, winner, captures)
    _close(game)


def _roll_for_critical_hit(game: ArenaGame, spot: Spot) -> int:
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
    return any(cube.seat == seat and has_trait(spot, cube, KEEN) for cube in spot.cubes)


def _clear_field(game: ArenaGame, spot: Spot, winner: int, captures: bool) -> None:
    """A16."""
    for cube in spot.cubes:
        side = game.sides[cube.seat]
        lives = cube.seat == winner or has_trait(spot, cube, ENDURE)
        if lives:
            send_to_reserve(side, cube.card)
        else:
            side.fallen += (cube.card,)
        if game.log is not None:
            log.affected(game, RECALL if lives else DESTROY, cube)
    if not captures:
        game.spots[game.contested] = spot.holding(())
        return
    del game.spots[game.contested]
    game.sides[winner].captured += (Spot(spot.number, spot.field, spot.owner, FACE_UP),)
    game.disclosures += 1
    if game.log is not None:
        log.captured(game, winner, spot)


def _resolve_aftermath(game: ArenaGame, spot: Spot, rules: int, winner: int, captures: bool) -> None:
    for cube in spot.cubes:
        if has_power(cube, rules):
            _resolve_result(game, cube.card, spot, cube, winner)
        for mark in cube.marks:
            _resolve_result(game, mark, spot, cube, winner)
    field = spot.field
    flipped = spot.known & FLIPPED != 0
    for effects, seat, applies in (
        (field.on_win, winner, flipped),
        (field.on_loss, 1 - winner, flipped),
        (field.on_capture, winner, captures),
    ):
        if effects and applies and game.outcome is None:
            resolve(
                game, field, effects, NOBODY, spot, tuple([cube for cube in spot.cubes if cube.seat == seat])
            )


def _resolve_result(game: ArenaGame, source: CompiledCard, spot: Spot, cube: Cube, winner: int) -> None:
    effects = source.on_win if cube.seat == winner else source.on_loss
    if effects and game.outcome is None:
        resolve(game, source, effects, NOBODY, spot, (cube,))
