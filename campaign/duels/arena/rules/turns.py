"""Making a play, and running on through the turn to the next decision (A7 to A10)."""

from __future__ import annotations

from campaign.duels.arena.present import log
from campaign.duels.arena.rules import actions, combat, endings, setup
from campaign.duels.arena.rules.actions import place_of, slot_of
from campaign.duels.arena.rules.cards import CARD_SHIFT, CompiledCard
from campaign.duels.arena.rules.effects import enter, flip, play_action
from campaign.duels.arena.rules.legal import elementals, has_room, may_sacrifice
from campaign.duels.arena.rules.pieces import destroy, draw_action, lift
from campaign.duels.arena.rules.strength import arena_tally
from campaign.duels.arena.state import FACE_UP, NOBODY, ArenaState, Spot, creatures_of, without


def make_play(game: ArenaState, action: int) -> None:
    if game.log is None:
        _make_move(game, action)
    else:
        totals, logged = log.combat_totals(game), len(game.log)
        _make_move(game, action)
        log.restate_if_stale(game, totals, game.log[logged:])
    while game.outcome is None and not rests(game):
        pass
    if game.log is not None:
        log.ended_if_over(game)


def _make_move(game: ArenaState, action: int) -> None:
    move = action & actions.MOVE_MASK
    seat = game.decider
    if move == actions.DECLINE:
        _decline(game)
    elif move == actions.PLAY:
        play_action(game, seat, game.compiled.card_in(action), place_of(action), slot_of(action))
        if game.step >= actions.DEFENCE:
            combat.step_on(game, False)
    elif move == actions.PLACE:
        _place(
            game,
            game.compiled.card_in(action),
            place_of(action),
        )
    elif move == actions.LAY:
        _lay_from_hand(game, game.compiled.card_in(action))
    elif move == actions.FLIP:
        flip(game, game.contested, seat)
        combat.step_on(game, False)
    elif move == actions.ENGAGE:
        combat.engage(game)
    elif move == actions.SACRIFICE:
        _sacrifice(game, action >> CARD_SHIFT)
    else:
        game.first = {actions.GO_FIRST: seat, actions.GO_SECOND: 1 - seat}[move]


def rests(game: ArenaState) -> bool:
    """Whether a seat has to decide now. If not, the duel moves on by one step."""
    if game.invited:
        return _rests_on_invitation(game)
    step = game.step
    if step >= actions.DEFENCE:
        return combat.rests(game)
    if step <= actions.WHO_STARTS:
        if step < actions.WHO_STARTS or game.first == NOBODY:
            return True
        _begin_turn(game, game.first)
        return False
    game.decider = seat = game.active
    side = game.sides[seat]
    if step == actions.ACTION_PHASE:
        if (side.hand and game.plays < actions.MOST_PLAYS_IN_PHASE and arena_tally(game)) or may_sacrifice(
            game, seat
        ):
            return True
        _begin_turn(game, 1 - seat)
    elif step == actions.SECOND_CUBE:
        if game.second_cube and side.reserve and has_room(game, seat):
            return True
        game.step = actions.ACTION_PHASE
    elif step == actions.SUMMONING:
        if side.reserve:
            return True
        endings.lose(game, seat, "no-cube", "has no cube left to place")
    elif side.field_hand:
        return True
    else:
        if not has_room(game, seat):
            _lay(game, game.compiled.blank, FACE_UP)
        game.step = actions.SUMMONING
    return False


def _rests_on_invitation(game: ArenaState) -> bool:
    seat = game.invited[0]
    standing = creatures_of(game.spots[game.invited_to].tally, seat)
    if game.sides[seat].reserve and 0 < standing < actions.MOST_ON_A_SIDE:
        game.decider = seat
        return True
    game.invited = game.invited[1:]
    return False


def _begin_turn(game: ArenaState, seat: int) -> None:
    if game.turn >= game.compiled.turn_limit:
        endings.end_by_life(game, "turn-limit", f"Turn {game.compiled.turn_limit} was the last")
        return
    game.turn += 1
    game.active = game.decider = seat
    game.step = actions.FIELD_PHASE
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


def _decline(game: ArenaState) -> None:
    if game.log is not None:
        log.declined(game)
    if game.invited:
        game.invited = game.invited[1:]
    elif game.step >= actions.DEFENCE:
        combat.step_on(game, True)
    elif game.step == actions.ACTION_PHASE:
        _begin_turn(game, 1 - game.active)
    elif game.step == actions.SECOND_CUBE:
        game.step = actions.ACTION_PHASE
    else:
        assert game.step == actions.FIELD_PHASE
        _keep_field(game)


def _keep_field(game: ArenaState) -> None:
    side = game.sides[game.active]
    game.step = actions.SUMMONING
    if len(side.field_hand) > actions.MOST_FIELDS_IN_HAND:
        oldest = side.field_hand[0]
        side.field_hand = side.field_hand[1:]
        side.scrapped += (oldest,)
        game.disclosures += 1
        if game.log is not None:
            log.discarded(game, game.active, oldest)


def _lay_from_hand(game: ArenaState, field: CompiledCard) -> None:
    side = game.sides[game.decider]
    game.second_cube = game.drew_field and field is side.field_hand[-1]
    side.field_hand = side.field_hand[:-1] if game.second_cube else without(side.field_hand, field)
    _lay(game, field, 1 << game.decider)
    if game.step == actions.OPENING_FIELD:
        setup.tuck_fields(game)
    else:
        game.step = actions.SUMMONING


def _lay(game: ArenaState, field: CompiledCard, known: int) -> None:
    game.fields_laid += 1
    game.spots.append(Spot(game.fields_laid, field, game.decider, known))
    if game.log is not None:
        log.laid(game, game.spots[-1])


def _place(game: ArenaState, card: CompiledCard, place: int) -> None:
    seat = game.decider
    if game.invited:
        game.invited = game.invited[1:]
        enter(game, place, card, seat, False)
    elif game.step == actions.OPENING_CUBE:
        setup.choose_cube(game, card)
    else:
        if game.step == actions.SECOND_CUBE:
            game.second_cube = False
        game.step = actions.SECOND_CUBE
        enter(game, place, card, seat, True)
        spot = game.spots[place]
        if spot.has_both() and game.outcome is None:
            combat.begin(game, place)


def _sacrifice(game: ArenaState, chosen: int) -> None:
    """A22: destroy the three chosen elementals, and every enemy creature."""
    seat = game.active
    doomed = [each for number, each in enumerate(elementals(game, seat)) if chosen >> number & 1]
    doomed += [
        (place, cube) for place, spot in enumerate(game.spots) for cube in spot.cubes if cube.seat != seat
    ]
    if game.log is not None:
        log.sacrificed(game)
    for place, cube in doomed:
        destroy(game, lift(game, place, game.spots[place].cubes.index(cube)))
