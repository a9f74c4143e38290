"""What a view's figures lead to, in words that the table and `--plain` share."""

from __future__ import annotations

from typing import Final

from campaign.core.wording import listed
from campaign.duels.arena.present.view_types import (
    ArenaView,
    FieldView,
    HarmView,
    StrengthView,
    UnseenFieldView,
)
from campaign.duels.arena.rules.strength import AFFINITY_PENALTY

TRIANGLE: Final = (
    "Elemental beats arcane, arcane beats technological, and technological beats elemental. "
    f"The beaten cube loses {AFFINITY_PENALTY} strength."
)


def is_floored(strength: StrengthView) -> bool:
    """Whether a side's terms add up to less than 0, so that its total was raised to 0."""
    return sum(term["amount"] for term in strength["terms"]) < 0


def sum_text(strength: StrengthView) -> str:
    """As in "650: Marsh King +500, Power +150"."""
    terms = ", ".join(f"{term['source']} {term['amount']:+}" for term in strength["terms"])
    return f"{strength['total']}: {terms}" + "; strength stops at 0" * is_floored(strength)


def defence_text(spot: FieldView) -> str:
    if spot["defence"] is None:
        return ""
    text = f"Before affinity, it would defend at {sum_text(spot['defence'])}."
    flipped = spot["defence_if_flipped"]
    return text if flipped is None else f"{text} With the field flipped, at {flipped}."


def harm_text(harm: HarmView) -> str:
    """As in "375 (300 from captured fields)"."""
    return str(harm["total"]) + f" ({harm['toll']} from captured fields)" * (harm["toll"] > 0)


def candidates(view: ArenaView, spot: FieldView) -> list[UnseenFieldView]:
    """What a field that the viewer does not know could be."""
    return [field for field in view["unseen_fields"] if spot["may_be_trap"] or not field["trap"]]


def candidates_text(view: ArenaView, fields: list[UnseenFieldView]) -> str:
    likely = listed([_named(field) for field in fields if field["likely"]], "or")
    if view["variant"] == "shared-deck":
        return f"It is {likely}." if likely else ""
    traps = [field["name"] for field in fields if field["trap"]]
    anything = f"any of the set's {len(fields)} fields" + (
        f", of which these are traps: {listed(traps)}." if traps else " that are not traps."
    )
    if not likely:
        return f"It could be {anything}" if fields else ""
    return f"From a ready deck, it is {likely}. From another deck, it could be {anything}"


def _named(field: UnseenFieldView) -> str:
    return field["name"] + " (a trap)" * field["trap"]
