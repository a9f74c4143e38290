"""Making a play, and running on through the turn to the next decision (A7 to A10)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from campaign.duels.arena.compile import CARD_SHIFT, CompiledCard
from campaign.duels.arena.present import log
from campaign.duels.arena.rules import combat, endings, setup
from campaign.duels.arena.rules.actions import (
    ACTION_PHASE,
    DECLINE,
    DEFENCE,
    ENGAGE,
    FIELD_PHASE,
    FLIP,
    GO_FIRST,
    LAY,
    MOST_FIELDS_IN_HAND,
    MOST_ON_A_SIDE,
    MOST_PLAYS_IN_PHASE,
    MOVE_MASK,
    OPENING_CUBE,
    OPENING_FIELD,
    PLACE,
    PLACE_MASK,
    PLACE_SHIFT,
    PLAY,
    SACRIFICE,
    SECOND_CUBE,
    SLOT_MASK,
    SLOT_SHIFT,
    SUMMONING,
    WHO_STARTS,
)
from campaign.duels.arena.rules.effects import affect_creature, draw_action, enter, flip, play_action
from campaign.duels.arena.rules.legal import elementals, has_room, may_sacrifice
from campaign.duels.arena.rules.strength import arena_tally
from campaign.duels.arena.spec.vocabulary import DESTROY
from campaign.duels.arena.state import FACE_UP, NOBODY, Spot, creatures_of, without

if TYPE_CHECKING:
    from campaign.duels.arena.game import ArenaGame


def make_play(game: ArenaGame, action: int) -> None:
    move = action & MOVE_MASK
    seat = game.decider
    recount = None if game.log is None else log.Recount(game, game.log)
    if move == DECLINE:
        _decline(game)
    elif move == PLAY:
        card = game.compiled.cards[action >> CARD_SHIFT]
        play_action(game, seat, card, action >> PLACE_SHIFT & PLACE_MASK, action >> SLOT_SHIFT & SLOT_MASK)
        if game.step >= DEFENCE:
            combat.step_on(game, False)
    elif move == PLACE:
        _place(game, game.compiled.cards[action >> CARD_SHIFT], action >> PLACE_SHIFT & PLACE_MASK)
    elif move == LAY:
        _lay_from_hand(game, game.compiled.cards[action >> CARD_SHIFT])
    elif move == FLIP:
        flip(game, game.contested, seat)
        combat.step_on(game, False)
    elif move == ENGAGE:
        combat.engage(game)
    elif move == SACRIFICE:
        _sacrifice(game, action >> CARD_SHIFT)
    else:
        game.first = seat if move == GO_FIRST else 1 - seat
    if recount is not None:
        recount.tell_if_stale()
    while game.outcome is None and not rests(game):
        pass
    if game.log is not None:
        log.ended_if_over(game)


def rests(game: ArenaGame) -> bool:
    """Whether a seat has to decide now. If not, the duel moves on by one step."""
    if game.invited:
        return _rests_on_invitation(game)
    step = game.step
    if step >= DEFENCE:
        return combat.rests(game)
    if step <= WHO_STARTS:
        if step < WHO_STARTS or game.first == NOBODY:
            return True
        _begin_turn(game, game.first)
        return False
    game.decider = seat = game.active
    side = game.sides[seat]
    if step == ACTION_PHASE:
        if (side.hand and game.plays < MOST_PLAYS_IN_PHASE and arena_tally(game)) or may_sacrifice(
            game, seat
        ):
            return True
        _begin_turn(game, 1 - seat)
    elif step == SECOND_CUBE:
        if game.second_cube and side.reserve and has_room(game, seat):
            return True
        game.step = ACTION_PHASE
    elif step == SUMMONING:
        if side.reserve:
            return True
        endings.lose(game, seat, "no-cube", "has no cube left to place")
    elif side.field_hand:
        return True
    else:
        if not has_room(game, seat):
            _lay(game, game.compiled.blank, FACE_UP)
        game.step = SUMMONING
    return False


def _rests_on_invitation(game: ArenaGame) -> bool:
    seat = game.invited[0]
    if (
        game.sides[seat].reserve
        and 0 < creatures_of(game.spots[game.invited_to].tally, seat) < MOST_ON_A_SIDE
    ):
        game.decider = seat
        return True
    game.invited = game.invited[1:]
    return False


def _begin_turn(game: ArenaGame, seat: int) -> None:
    if game.turn >= game.compiled.turn_limit:
        endings.reach_turn_limit(game)
        return
    game.turn += 1
    game.active = game.decider = seat
    game.step = FIELD_PHASE
    game.plays = 0
    game.second_cube = False
    if game.log is not None:
        log.turn_began(game)
    draw_action(game, seat)
    side = game.sides[seat]
    stack = side.stacks.fields
    game.drew_field = len(stack) > 0
    if stack:
        side.field_hand += stack[-1:]
        side.stacks.fields = stack[:-1]
        game.disclosures += 1
        if game.log is not None:
            log.drew(game, seat, stack[-1])


def _decline(game: ArenaGame) -> None:
    if game.log is not None:
        log.declined(game)
    if game.invited:
        game.invited = game.invited[1:]
    elif game.step >= DEFENCE:
        combat.step_on(game, True)
    elif game.step == ACTION_PHASE:
        _begin_turn(game, 1 - game.active)
    elif game.step == SECOND_CUBE:
        game.step = ACTION_PHASE
    else:
        _keep_field(game)


def _keep_field(game: ArenaGame) -> None:
    side = game.sides[game.active]
    game.step = SUMMONING
    if len(side.field_hand) > MOST_FIELDS_IN_HAND:
        oldest = side.field_hand[0]
        side.field_hand = side.field_hand[1:]
        side.scrapped += (oldest,)
        game.disclosures += 1
        if game.log is not None:
            log.discarded(game, game.active, oldest)


def _lay_from_hand(game: ArenaGame, field: CompiledCard) -> None:
    side = game.sides[game.decider]
    game.second_cube = game.drew_field and field is side.field_hand[-1]
    side.field_hand = side.field_hand[:-1] if game.second_cube else without(side.field_hand, field)
    _lay(game, field, 1 << game.decider)
    if game.step == OPENING_FIELD:
        setup.tuck_fields(game)
    else:
        game.step = SUMMONING


def _lay(game: ArenaGame, field: CompiledCard, known: int) -> None:
    game.fields_laid += 1
    game.spots.append(Spot(game.fields_laid, field, game.decider, known))
    if game.log is not None:
        log.laid(game, game.spots[-1])


def _place(game: ArenaGame, card: CompiledCard, place: int) -> None:
    seat = game.decider
    if game.invited:
        game.invited = game.invited[1:]
        enter(game, place, card, seat, False)
    elif game.step == OPENING_CUBE:
        setup.choose_cube(game, card)
    else:
        if game.step == SECOND_CUBE:
            game.second_cube = False
        game.step = SECOND_CUBE
        enter(game, place, card, seat, True)
        spot = game.spots[place]
        if spot.has(1 - seat) and spot.has(seat) and game.outcome is None:
            combat.begin(game, place)


def _sacrifice(game: ArenaGame, chosen: int) -> None:
    """A22."""
    seat = game.active
    doomed = [each for number, each in enumerate(elementals(game, seat)) if chosen >> number & 1]
    doomed += [
        (place, cube) for place, spot in enumerate(game.spots) for cube in spot.cubes if cube.seat != seat
    ]
    if game.log is not None:
        log.sacrificed(game)
    for place, cube in doomed:
        affect_creature(game, DESTROY, place, cube)
