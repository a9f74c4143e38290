"""A position as plain data, and its strict reading."""

from __future__ import annotations

from collections import Counter
from typing import Final

from campaign.core.data import Data
from campaign.core.fields import (
    DICE,
    FLAG,
    Codec,
    Field,
    list_of,
    number,
    read_fields,
    table,
    word,
    write_fields,
)
from campaign.core.reader import LARGEST, Reader, progress_data, restore_progress
from campaign.duels.arena.rules import actions
from campaign.duels.arena.rules.cards import CompiledCard, CompiledCards, in_order
from campaign.duels.arena.rules.legal import has_room
from campaign.duels.arena.rules.turns import rests
from campaign.duels.arena.spec.vocabulary import ACTION, BLANK_ID, CREATURE, FIELD
from campaign.duels.arena.state import FACE_UP, FLIPPED, NOBODY, TRODDEN, ArenaState, Cube, Side, Spot, Stacks

_MOST_IN_A_PILE: Final = 200
_SEAT: Final = number(high=1)
_FIELDS: Final = (
    Field("dice", DICE, "rng"),
    Field("step", word(actions.STEPS)),
    Field("active", _SEAT),
    Field("fields_laid", number()),
    Field("drew_field", FLAG),
    Field("second_cube", FLAG),
    Field("actions_played", number(high=actions.MOST_PLAYS_IN_COMBAT), "plays"),
    Field("first", _SEAT, absent=NOBODY),
)
_COMBAT_FIELDS: Final = (Field("passed", FLAG), Field("weaker", _SEAT, absent=NOBODY))


def _card(compiled: CompiledCards, kind: str) -> Codec:
    def read(saved: Reader) -> CompiledCard:
        card = saved.lookup(compiled.by_id)
        saved.require(card.kind == kind, f"is no {kind}")
        return card

    return Codec(lambda card: card.id, read)


def _pile(compiled: CompiledCards, kind: str) -> Codec:
    return list_of(_card(compiled, kind), most=_MOST_IN_A_PILE, into=tuple)


def _stacks(compiled: CompiledCards) -> Codec:
    fields = [Field(key, _pile(compiled, ACTION)) for key in ("actions", "discards", "recycled")]
    return list_of(table(Stacks, [Field("fields", _pile(compiled, FIELD)), *fields]), 1, 2)


def _side_fields(compiled: CompiledCards) -> list[Field]:
    cubes, fields = _pile(compiled, CREATURE), _pile(compiled, FIELD)
    captured = Codec(_field_data, lambda saved: _read_field(compiled, saved))
    return [
        Field("life", number(-LARGEST, compiled.full_life)),
        Field("reserve", cubes),
        Field("known_reserve", cubes, "shown"),
        Field("destroyed", cubes, "fallen"),
        Field("hand", _pile(compiled, ACTION)),
        Field("field_hand", fields),
        Field("discarded_fields", fields, "scrapped"),
        Field("captured", list_of(captured, into=tuple)),
        Field("tucked", number(high=actions.OPENING_FIELDS - 1)),
        Field("opening_cube", _card(compiled, CREATURE), "chosen", absent=None),
    ]


def to_data(game: ArenaState) -> Data:
    data = progress_data(game) | write_fields(game, _FIELDS)
    fields = _side_fields(game.compiled)
    data["seats"] = [{"name": game.names[seat]} | write_fields(game.sides[seat], fields) for seat in (0, 1)]
    data["stacks"] = _stacks(game.compiled).write(
        side.stacks for side in game.sides[: 1 if game.shared else 2]
    )
    data["fields"] = [_spot_data(spot) for spot in game.spots]
    if game.compiled.is_short:
        data["short"] = True
    if game.contested != NOBODY:
        data["combat"] = {"field": game.spots[game.contested].number} | write_fields(game, _COMBAT_FIELDS)
        if game.step >= actions.EXCHANGE:
            data["combat"]["due"] = game.due
    if game.invited:
        data["invitation"] = {"seats": list(game.invited), "field": game.spots[game.invited_to].number}
    return data


def _field_data(spot: Spot) -> Data:
    return {"number": spot.number, "card": spot.field.id, "owner": spot.owner}


def _spot_data(spot: Spot) -> Data:
    return _field_data(spot) | {
        "flipped": spot.known & FLIPPED != 0,
        "known_to_both": spot.is_known_to(1 - spot.owner),
        "trodden": spot.known & TRODDEN != 0,
        "cubes": [
            {"card": cube.card.id, "seat": cube.seat, "actions": [mark.id for mark in cube.marks]}
            for cube in spot.cubes
        ],
    }


def read_sides(compiled: CompiledCards, saved: Reader) -> list[Side]:
    stacks = _stacks(compiled).read(saved["stacks"])
    sides = [Side(0, stacks[0]), Side(0, stacks[-1])]
    for side, seat in zip(sides, saved["seats"].each(2, 2), strict=True):
        read_fields(side, _side_fields(compiled), seat)
        side.reserve = tuple(in_order(side.reserve))
        is_in_reserve = Counter(side.shown) <= Counter(side.reserve)
        seat["known_reserve"].require(is_in_reserve, "names a cube that is not there")
        has_it = side.chosen is None or side.chosen in side.reserve
        seat.require(has_it, "has chosen a cube that it does not have")
    return sides


def _read_field(compiled: CompiledCards, saved: Reader) -> Spot:
    """Face up and empty, as a captured field is."""
    field = compiled.blank if saved["card"].value == BLANK_ID else _card(compiled, FIELD).read(saved["card"])
    return Spot(saved["number"].number(1), field, _SEAT.read(saved["owner"]), FACE_UP)


def _read_spot(compiled: CompiledCards, saved: Reader) -> Spot:
    spot = _read_field(compiled, saved)
    known = FACE_UP if saved["flipped"].flag() else 1 << spot.owner
    known |= saved["known_to_both"].flag() << (1 - spot.owner)
    known |= TRODDEN if saved["trodden"].flag() else 0
    creature, marks = _card(compiled, CREATURE), _pile(compiled, ACTION)
    cubes = tuple(
        Cube(creature.read(each["card"]), _SEAT.read(each["seat"]), marks.read(each["actions"]))
        for each in saved["cubes"].each(most=2 * actions.MOST_ON_A_SIDE)
    )
    saved.require(known & FLIPPED or spot.field is not compiled.blank, "is blank, and so cannot be face down")
    saved.require(
        known & (FLIPPED | TRODDEN) or len(cubes) < 2, "holds two creatures, and so must be trodden"
    )
    return Spot(spot.number, spot.field, spot.owner, known, cubes)


def read_position(game: ArenaState, saved: Reader) -> None:
    """Fill in a game that has its sides, and refuse what could not be played on."""
    restore_progress(game, saved)
    read_fields(game, _FIELDS, saved)
    game.spots = [_read_spot(game.compiled, each) for each in saved["fields"].each(most=_MOST_IN_A_PILE)]
    if "combat" in saved or game.step >= actions.DEFENCE:
        combat = saved["combat"]
        combat.require(game.step >= actions.DEFENCE, "does not fit the step")
        game.contested = _place_numbered(game, combat["field"])
        read_fields(game, _COMBAT_FIELDS, combat)
        game.due = _SEAT.read(combat["due"]) if game.step >= actions.EXCHANGE else 0
    if "invitation" in saved:
        game.invited = list_of(_SEAT, 1, 24, into=tuple).read(saved["invitation"]["seats"])
        game.invited_to = _place_numbered(game, saved["invitation"]["field"])
    _check_pieces(game, saved)
    _check_step(game, saved)


def _place_numbered(game: ArenaState, saved: Reader) -> int:
    numbers = [spot.number for spot in game.spots]
    saved.require(saved.number() in numbers, "is no field of the arena")
    return numbers.index(saved.number())


def _check_pieces(game: ArenaState, saved: Reader) -> None:
    numbers = {spot.number for spot in game.spots}
    is_numbered = len(numbers) == len(game.spots) and max(numbers, default=0) <= game.fields_laid
    saved["fields"].require(is_numbered, "are not numbered in the order they were laid")
    for seat, side in enumerate(game.sides):
        standing = sum(cube.seat == seat for spot in game.spots for cube in spot.cubes)
        cubes = len(side.reserve) + len(side.fallen) + standing
        saved["seats"].require(
            cubes == game.compiled.source.rules.reserve, f"cannot give a seat {cubes} cubes"
        )
        hands = game.sides[0].hand + game.sides[1].hand if game.shared else side.hand
        is_held = Counter(side.stacks.recycled) <= Counter(hands + side.stacks.actions)
        saved["stacks"].require(is_held, "name a recycled card that is not there")
    for place, spot in enumerate(game.spots):
        is_sprung = spot.known & FLIPPED or not (spot.field.is_trap and spot.known & TRODDEN)
        is_quiet = place == game.contested or not spot.has_both()
        saved["fields"].require(game.outcome or is_quiet, "hold both seats' creatures with no combat")
        saved["fields"].require(is_sprung, "hold a trap that should have gone off")


def _check_step(game: ArenaState, saved: Reader) -> None:
    step = saved["step"]
    is_opening = game.step <= actions.WHO_STARTS
    step.require(
        is_opening == (game.turn == 0) and game.turn <= game.compiled.turn_limit, "does not fit the turn"
    )
    step.require(
        game.step != actions.FIELD_PHASE or game.sides[game.active].field_hand, "needs a field in hand"
    )
    if game.outcome:
        return
    saved["seats"].require(
        min(side.life for side in game.sides) > 0, "has a seat with no life, yet no outcome"
    )
    step.require(_fits_the_opening(game) if is_opening else _fits_the_turn(game), "does not fit the table")
    trial = game.copy()
    is_resting = rests(trial) and (trial.step, trial.decider) == (game.step, game.decider)
    step.require(is_resting, "is not one at which that seat decides")


def _fits_the_opening(game: ArenaState) -> bool:
    laid = game.decider if game.step == actions.OPENING_FIELD else 2
    is_waiting = game.step == actions.OPENING_CUBE and game.decider == 1
    return (
        [spot.owner for spot in game.spots] == [0, 1][:laid]
        and all(len(spot.cubes) == (game.step == actions.WHO_STARTS) for spot in game.spots)
        and [len(side.field_hand) for side in game.sides]
        == [0] * laid + [actions.OPENING_FIELDS] * (2 - laid)
        and [side.chosen is not None for side in game.sides] == [is_waiting, False]
        and not any(side.fallen for side in game.sides)
        and not (game.invited or game.drew_field or game.second_cube)
    )


def _fits_the_turn(game: ArenaState) -> bool:
    return (
        game.first != NOBODY
        and all(side.chosen is None for side in game.sides)
        and (game.step != actions.SUMMONING or has_room(game, game.active))
        and (game.step >= actions.SECOND_CUBE or not game.invited)
    )
