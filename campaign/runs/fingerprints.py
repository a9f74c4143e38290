"""The fingerprint of a state, by which `replay --verify` tells whether a history still plays as it did.

A history holds the fingerprints of every release that has added to it, so the recipe never changes: it covers
the fields that format 1 stored in release 1.0. A later field is left out, and shows only by its effects.
"""

from __future__ import annotations

import json
import zlib
from typing import Any, Final, TypeAlias

from campaign.core.data import Data
from campaign.runs.saves.migrations import state_in_first_format

_Fields: TypeAlias = "dict[str, _Fields | None]"
"""The fields of a table, or of each table in a list. None takes a field's whole value."""


def _fields(whole: str, **tables: _Fields) -> _Fields:
    return {**dict.fromkeys(whole.split()), **tables}


_GAME: Final = _fields("decider turn disclosures", outcome=_fields("winners ending text"))
_CUE: Final = _fields("event hero area")
_MAP: Final = _GAME | _fields(
    "dice lessons safest_ties phase acting haste shut_links pack flags searched slain events_fired "
    "event_chain encounters_met encounters_tried encounters_won tasks numbered",
    agenda=_CUE,
    question=_CUE,
    challenge=_fields("encounter hero ally"),
    tally=_fields("attacks hits defeated downed duels_won duels_lost"),
    waiting=_fields("kind number area"),
    heroes=_fields("id companion area halves status actions moves improvements"),
    creatures=_fields("kind number area halves face_down"),
)
_KIT: Final = _fields("deck cards won")
_PARTY: Final = _fields(
    "difficulty flags pack rewards signature_cards improvements signatures",
    story=_fields("chapter won"),
    totals=_fields("rounds defeated attacks hits duels_won duels_lost retries"),
    kits={"arena": _KIT, "monster-box": _KIT},
)
_ADVENTURE: Final = _fields(
    "chapters_begun chapter",
    setup=_fields(
        "difficulty one_life lessons chapter encounter single_chapter safest_ties companion_level",
        party=_fields("hero played_by"),
    ),
    party=_PARTY,
    map=_MAP,
    camp=_fields("chapter won stage duel held answered left_by", party=_PARTY),
)

_ARENA: Final = _GAME | _fields(
    "dice step active fields_laid drew_field second_cube actions_played first",
    seats=_fields(
        "name life reserve known_reserve destroyed hand field_hand discarded_fields tucked opening_cube",
        captured=_fields("number card owner"),
    ),
    stacks=_fields("fields actions discards recycled"),
    fields=_fields("number card owner flipped known_to_both trodden", cubes=_fields("card seat actions")),
    combat=_fields("field passed weaker due"),
    invitation=_fields("seats field"),
)
_BATTLER: Final = _fields("card health spent boost granted growth upgrades")
_CARD_BATTLE: Final = _GAME | _fields(
    "variant first rng phase active extra_steps hushed deck discards reacted last_face",
    steps=_fields("creature action upgrade power guard attack"),
    stack=_fields("moment seat asked blocked cancelled target source face card"),
    seats=_fields(
        "name team loadout hand shown pile opening out", guard=_BATTLER, left=_BATTLER, right=_BATTLER
    ),
)
_MONSTER_BOX: Final = _GAME | _fields(
    "variant dice first current phase points retreated declared deck discards",
    seats=_fields(
        "name field must_scan extra_points shield thorns charge blight snared hushed enduring active",
        monsters=_fields("id health face_up"),
        comeback=_fields("id played"),
    ),
)
# A saved duel does not name its kind, so each is known by a field that only it has.
_DUELS: Final = {"fields_laid": _ARENA, "extra_steps": _CARD_BATTLE, "retreated": _MONSTER_BOX}


def fingerprint_of(state: Data) -> str:
    return f"{zlib.crc32(json.dumps(covered(state), sort_keys=True).encode()):08x}"


def covered(state: Data) -> Data:
    """The state as release 1.0 would have stored it. A kind of duel that came later is covered whole."""
    state = state_in_first_format(state)
    duel, is_on_a_map = state.get("duel", {}), "map" in state
    game = duel.get("game", {}) if is_on_a_map else duel
    of_game = next((fields for sign, fields in _DUELS.items() if sign in game), None)
    kept: Data = _kept(
        state, _ADVENTURE | {"duel": {"taught": None, "game": of_game} if is_on_a_map else of_game}
    )
    return kept


def _kept(value: Any, fields: _Fields) -> Any:
    if isinstance(value, list):
        return [_kept(each, fields) for each in value]
    return {
        name: each if (inner := fields[name]) is None else _kept(each, inner)
        for name, each in value.items()
        if name in fields
    }


def worded_like(state: Data, saved: Data) -> Data:
    """`state` with the sentence in which `saved` tells the game's outcome, since a release may reword it."""
    reworded = dict(state)
    for name, part in state.items():
        if isinstance(part, dict) and isinstance(other := saved.get(name), dict):
            reworded[name] = part | {"text": other["text"]} if name == "outcome" else worded_like(part, other)
    return reworded
