"""A position as plain data, and its strict reading."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, Final

from campaign.core.data import Data
from campaign.core.reader import LARGEST, Reader, progress_data, restore_progress
from campaign.duels.arena.compile import CompiledCard, CompiledCards, in_order
from campaign.duels.arena.rules import actions
from campaign.duels.arena.rules.legal import has_room
from campaign.duels.arena.rules.turns import rests
from campaign.duels.arena.spec.vocabulary import ACTION, BLANK_ID, CREATURE, FIELD
from campaign.duels.arena.state import FACE_UP, FLIPPED, NOBODY, TRODDEN, Cube, Pile, Side, Spot, Stacks

if TYPE_CHECKING:
    from campaign.duels.arena.game import ArenaGame

_MOST_IN_A_PILE: Final = 200


def to_data(game: ArenaGame) -> Data:
    data = progress_data(game)
    data.update(
        dice=game.rng.to_text(),
        step=actions.STEPS[game.step],
        active=game.active,
        fields_laid=game.fields_laid,
        drew_field=game.drew_field,
        second_cube=game.second_cube,
        actions_played=game.plays,
        seats=[_side_data(name, side) for name, side in zip(game.names, game.sides, strict=True)],
        stacks=[_stacks_data(side.stacks) for side in game.sides[: 1 if game.shared else 2]],
        fields=[_spot_data(spot) for spot in game.spots],
    )
    if game.first != NOBODY:
        data["first"] = game.first
    if game.contested != NOBODY:
        data["combat"] = {"field": game.spots[game.contested].number, "passed": game.passed}
        if game.step >= actions.EXCHANGE:
            data["combat"]["due"] = game.due
        if game.weaker != NOBODY:
            data["combat"]["weaker"] = game.weaker
    if game.invited:
        data["invitation"] = {"seats": list(game.invited), "field": game.spots[game.invited_to].number}
    return data


def _ids(pile: Pile) -> list[str]:
    return [card.id for card in pile]


def _side_data(name: str, side: Side) -> Data:
    data: Data = {
        "name": name,
        "life": side.life,
        "reserve": _ids(side.reserve),
        "known_reserve": _ids(side.shown),
        "destroyed": _ids(side.fallen),
        "hand": _ids(side.hand),
        "field_hand": _ids(side.field_hand),
        "discarded_fields": _ids(side.scrapped),
        "captured": [
            {"number": spot.number, "card": spot.field.id, "owner": spot.owner} for spot in side.captured
        ],
        "tucked": side.tucked,
    }
    if side.chosen is not None:
        data["opening_cube"] = side.chosen.id
    return data


def _stacks_data(stacks: Stacks) -> Data:
    return {
        "fields": _ids(stacks.fields),
        "actions": _ids(stacks.actions),
        "discards": _ids(stacks.discards),
        "recycled": _ids(stacks.recycled),
    }


def _spot_data(spot: Spot) -> Data:
    return {
        "number": spot.number,
        "card": spot.field.id,
        "owner": spot.owner,
        "flipped": spot.known & FLIPPED != 0,
        "known_to_both": spot.is_known_to(1 - spot.owner),
        "trodden": spot.known & TRODDEN != 0,
        "cubes": [
            {"card": cube.card.id, "seat": cube.seat, "actions": _ids(cube.marks)} for cube in spot.cubes
        ],
    }


def _card(compiled: CompiledCards, saved: Reader, kind: str) -> CompiledCard:
    card = saved.lookup(compiled.by_id)
    saved.require(card.kind == kind, f"is no {kind}")
    return card


def _pile(compiled: CompiledCards, saved: Reader, kind: str) -> Pile:
    return tuple(_card(compiled, each, kind) for each in saved.each(most=_MOST_IN_A_PILE))


def _field(compiled: CompiledCards, saved: Reader) -> CompiledCard:
    return compiled.blank if saved.value == BLANK_ID else _card(compiled, saved, FIELD)


def read_sides(compiled: CompiledCards, saved: Reader) -> list[Side]:
    stacks = [
        Stacks(
            _pile(compiled, each["fields"], FIELD),
            _pile(compiled, each["actions"], ACTION),
            _pile(compiled, each["discards"], ACTION),
            _pile(compiled, each["recycled"], ACTION),
        )
        for each in saved["stacks"].each(1, 2)
    ]
    first, second = saved["seats"].each(2, 2)
    return [_read_side(compiled, first, stacks[0]), _read_side(compiled, second, stacks[-1])]


def _read_side(compiled: CompiledCards, saved: Reader, stacks: Stacks) -> Side:
    side = Side(
        saved["life"].number(-LARGEST, compiled.full_life),
        stacks,
        tuple(in_order(_pile(compiled, saved["reserve"], CREATURE))),
        _pile(compiled, saved["known_reserve"], CREATURE),
        _pile(compiled, saved["destroyed"], CREATURE),
        _pile(compiled, saved["hand"], ACTION),
        _pile(compiled, saved["field_hand"], FIELD),
        _pile(compiled, saved["discarded_fields"], FIELD),
        tuple(
            Spot(
                each["number"].number(1),
                _field(compiled, each["card"]),
                each["owner"].number(high=1),
                FACE_UP,
            )
            for each in saved["captured"].each()
        ),
        _card(compiled, saved["opening_cube"], CREATURE) if "opening_cube" in saved else None,
        saved["tucked"].number(high=actions.OPENING_FIELDS - 1),
    )
    saved["known_reserve"].require(
        Counter(side.shown) <= Counter(side.reserve), "names a cube that is not there"
    )
    saved.require(
        side.chosen is None or side.chosen in side.reserve, "has chosen a cube that it does not have"
    )
    return side


def _read_spot(compiled: CompiledCards, saved: Reader) -> Spot:
    owner = saved["owner"].number(high=1)
    field = _field(compiled, saved["card"])
    known = FACE_UP if saved["flipped"].flag() else 1 << owner
    known |= saved["known_to_both"].flag() << (1 - owner)
    known |= TRODDEN if saved["trodden"].flag() else 0
    cubes = tuple(
        Cube(
            _card(compiled, each["card"], CREATURE),
            each["seat"].number(high=1),
            _pile(compiled, each["actions"], ACTION),
        )
        for each in saved["cubes"].each(most=2 * actions.MOST_ON_A_SIDE)
    )
    saved.require(known & FLIPPED or field is not compiled.blank, "is blank, and so cannot be face down")
    saved.require(
        known & (FLIPPED | TRODDEN) or len(cubes) < 2, "holds two creatures, and so must be trodden"
    )
    return Spot(saved["number"].number(1), field, owner, known, cubes)


def read_position(game: ArenaGame, saved: Reader) -> None:
    """Fill in a game that has its sides, and refuse what could not be played on."""
    restore_progress(game, saved)
    game.step = actions.STEPS.index(saved["step"].word(actions.STEPS))
    game.active = saved["active"].number(high=1)
    game.first = saved["first"].number(high=1) if "first" in saved else NOBODY
    game.fields_laid = saved["fields_laid"].number()
    game.drew_field = saved["drew_field"].flag()
    game.second_cube = saved["second_cube"].flag()
    game.plays = saved["actions_played"].number(high=actions.MOST_PLAYS_IN_COMBAT)
    game.spots = [_read_spot(game.compiled, each) for each in saved["fields"].each(most=_MOST_IN_A_PILE)]
    if "combat" in saved or game.step >= actions.DEFENCE:
        combat = saved["combat"]
        combat.require(game.step >= actions.DEFENCE, "does not fit the step")
        game.contested = _place_numbered(game, combat["field"])
        game.passed = combat["passed"].flag()
        game.due = combat["due"].number(high=1) if game.step >= actions.EXCHANGE else 0
        game.weaker = combat["weaker"].number(high=1) if "weaker" in combat else NOBODY
    if "invitation" in saved:
        game.invited = tuple(seat.number(high=1) for seat in saved["invitation"]["seats"].each(1, 24))
        game.invited_to = _place_numbered(game, saved["invitation"]["field"])
    _check_pieces(game, saved)
    _check_step(game, saved)


def _place_numbered(game: ArenaGame, saved: Reader) -> int:
    numbers = [spot.number for spot in game.spots]
    saved.require(saved.number() in numbers, "is no field of the arena")
    return numbers.index(saved.number())


def _check_pieces(game: ArenaGame, saved: Reader) -> None:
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
        is_quiet = place == game.contested or not (spot.has(0) and spot.has(1))
        saved["fields"].require(game.outcome or is_quiet, "hold both seats' creatures with no combat")
        saved["fields"].require(is_sprung, "hold a trap that should have gone off")


def _check_step(game: ArenaGame, saved: Reader) -> None:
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


def _fits_the_opening(game: ArenaGame) -> bool:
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


def _fits_the_turn(game: ArenaGame) -> bool:
    return (
        game.first != NOBODY
        and all(side.chosen is None for side in game.sides)
        and (game.step != actions.SUMMONING or has_room(game, game.active))
        and (game.step >= actions.SECOND_CUBE or not game.invited)
    )
