"""A position as saved data, and the strict way back."""

from __future__ import annotations

from typing import Final

from campaign.core.data import Data
from campaign.core.fields import FLAG, Field, number, read_fields, text_in, word, write_fields
from campaign.core.reader import Reader, progress_data, restore_progress
from campaign.duels.monster_box.compile import CompiledCards
from campaign.duels.monster_box.rules.actions import FIELD_SIZE, SLOTS, cards_of, spend_of, spends_within
from campaign.duels.monster_box.rules.conditions import CONDITIONS, Condition
from campaign.duels.monster_box.spec.cards import ELEMENTS
from campaign.duels.monster_box.state import BRACING, NONE, OPENING, PHASES, SCANNING, BoxState, Side

_MOST_POINTS: Final = 100
_GAME_FIELDS: Final = (
    Field("variant", text_in(("standard", "named", "short"))),
    Field("first", number(high=1)),
    Field("current", number(high=1)),
    Field("phase", word(PHASES)),
    Field("points", number(high=_MOST_POINTS)),
    Field("retreated", FLAG),
)
# Every save has these. Any other condition is written only while it holds, so older saves still open.
_ALWAYS_WRITTEN: Final = ("shield", "thorns", "charge", "blight", "snared", "hushed", "enduring")
_SIDE_FIELDS: Final = (
    Field("active", word(ELEMENTS), absent=NONE),
    Field("opening_wound", number(), absent=0),
    Field("extra_points", number(-_MOST_POINTS, _MOST_POINTS)),
    Field("must_scan", FLAG),
)


def position_data(game: BoxState) -> Data:
    compiled = game.compiled
    return {
        **progress_data(game),
        **write_fields(game, _GAME_FIELDS),
        "dice": game.rng.to_text(),
        "declared": _counts_data(compiled, list(cards_of(game.declared))),
        "deck": _counts_data(compiled, game.deck),
        "discards": _counts_data(compiled, game.discards),
        "seats": [_side_data(compiled, side) for side in game.sides],
    }


def _counts_data(compiled: CompiledCards, counts: list[int]) -> Data:
    return {compiled.kind_ids[kind]: count for kind, count in enumerate(counts) if count}


def _side_data(compiled: CompiledCards, side: Side) -> Data:
    data = {
        "name": side.name,
        **write_fields(side, _SIDE_FIELDS),
        **_conditions_data(side),
        "field": _counts_data(compiled, side.field),
    }
    data["monsters"] = [
        {"id": side.team[slot].id, "health": side.health[slot], "face_up": side.is_face_up(slot)}
        for slot in SLOTS
    ]
    if side.comeback != NONE:
        data["comeback"] = {"id": compiled.comeback_ids[side.comeback], "played": side.comeback_played}
    return data


def _conditions_data(side: Side) -> Data:
    return {
        condition.key: amount if condition.has_amount else amount > 0
        for condition, amount in zip(CONDITIONS, side.conditions, strict=True)
        if amount or condition.key in _ALWAYS_WRITTEN
    }


def _read_condition(condition: Condition, saved: Reader) -> int:
    if condition.key not in saved and condition.key not in _ALWAYS_WRITTEN:
        return 0
    return saved[condition.key].number() if condition.has_amount else int(saved[condition.key].flag())


def read_counts(compiled: CompiledCards, saved: Reader) -> list[int]:
    counts = [0] * len(compiled.kind_ids)
    for card_id, count in saved.entries():
        counts[compiled.kind_ids.index(card_id.word(compiled.kind_ids))] = count.number()
    return counts


def read_side(compiled: CompiledCards, saved: Reader) -> Side:
    side = Side(saved["name"].text(), [], [], read_counts(compiled, saved["field"]))
    saved["field"].require(side.room() >= 0, f"holds more than {FIELD_SIZE} cards")
    for slot, entry in enumerate(saved["monsters"].each(3, 3)):
        monster = entry["id"].lookup(compiled.monsters)
        entry["id"].require(monster.slot == slot, f"must be a {ELEMENTS[slot]} monster")
        side.team.append(monster)
        side.health.append(entry["health"].number(high=monster.health))
        side.face_up |= int(entry["face_up"].flag()) << slot
        entry.require(side.is_face_up(slot) or side.health[slot] == monster.health, "is hurt but face down")
    if "comeback" in saved:
        side.comeback = compiled.comeback_ids.index(saved["comeback"]["id"].word(compiled.comeback_ids))
        side.comeback_played = saved["comeback"]["played"].flag()
        saved["comeback"].require(side.standing() <= 1, "belongs to a seat with one monster left")
    read_fields(side, _SIDE_FIELDS, saved)
    side.conditions = [_read_condition(condition, saved) for condition in CONDITIONS]
    return side


def read_turn(game: BoxState, saved: Reader) -> None:
    """Fill in a game that has its sides and piles, and refuse what play could not have led to."""
    restore_progress(game, saved)
    read_fields(game, _GAME_FIELDS, saved)
    game.declared = _read_declared(game, saved["declared"])
    saved["turn"].require((game.turn == 0) == (game.phase == OPENING), "does not fit the phase")
    saved["turn"].require(game.turn <= game.compiled.turn_limit, "is past the turn limit")
    _check_cards(game, saved)
    for seat, saved_side in enumerate(saved["seats"].each()):
        if game.phase == OPENING:
            _check_opening(game, seat, saved_side)
        else:
            _check_box(game, game.sides[seat], saved_side)
    if game.outcome is None:
        saved["decider"].require(_decider_fits(game), "does not fit the phase")


def _read_declared(game: BoxState, saved: Reader) -> int:
    counts, field = read_counts(game.compiled, saved), game.sides[game.current].field
    if not any(counts):
        saved.require(game.phase != BRACING or game.outcome, "is missing its cards")
        return 0
    is_held = all(count <= held for count, held in zip(counts, field, strict=True))
    saved.require(
        is_held and spend_of(counts) in spends_within(spend_of(field)), "names cards that are not held"
    )
    saved.require(game.phase == BRACING, "does not fit the phase")
    return spend_of(counts)


def _check_cards(game: BoxState, saved: Reader) -> None:
    one, other = game.sides
    piles = zip(game.deck, game.discards, one.field, other.field, strict=True)
    saved["deck"].require(
        [sum(counts) for counts in piles] == game.compiled.full_deck, "has lost or gained cards"
    )
    saved["deck"].require(any(game.deck), "is empty")
    saved["seats"].require(one.comeback == NONE or one.comeback != other.comeback, "share one comeback card")


def _check_opening(game: BoxState, seat: int, saved: Reader) -> None:
    side = game.sides[seat]
    has_chosen = seat == game.first != game.decider
    saved.require((side.active != NONE) == has_chosen, "has chosen out of order")
    face_up = 1 << side.active if has_chosen and game.named else 0
    is_untouched = (
        side.face_up == face_up and side.standing() == 3 and not any(side.field) and not side.must_scan
    )
    saved.require(is_untouched, "has played before the duel began")


def _check_box(game: BoxState, side: Side, saved: Reader) -> None:
    saved.require(side.active != NONE and side.is_face_up(side.active), "has no monster face up in the box")
    if game.outcome is None:
        saved.require(side.must_scan or side.health[side.active], "has a knocked-out monster in the box")
        saved.require(not side.must_scan or (game.phase == SCANNING and side.waiting()), "cannot scan now")


def _decider_fits(game: BoxState) -> bool:
    if game.phase == SCANNING:
        return game.sides[game.decider].must_scan
    return game.phase == OPENING or (game.decider != game.current) == (game.phase == BRACING)
