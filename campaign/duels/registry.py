"""The kinds of duel. Menus read this table without importing any duel's rules."""

from dataclasses import dataclass
from importlib import import_module
from typing import Any, Literal, TypeAlias

from campaign.core.duel import Duel

DuelName: TypeAlias = Literal["card-battle", "arena", "monster-box"]


@dataclass(frozen=True, slots=True)
class DuelListing:
    """`variants` maps each variant but `standard` to what it changes.

    `topics` are the rule book's headings that a game of this duel can be at, and so can teach a lesson on.
    """

    title: str
    summary: str
    most_seats: int
    variants: dict[str, str]
    topics: tuple[str, ...]


DUELS: dict[str, DuelListing] = {
    "card-battle": DuelListing(
        "Card battle",
        "Keep a guard up, strike from behind it, and be first to defeat five creatures.",
        most_seats=4,
        variants={"learner": "The deck has no reactions."},
        topics=(
            "Setting up",
            "Your turn",
            "The attack",
            "When a guard falls",
            "An empty battlefield",
            "Reactions",
        ),
    ),
    "arena": DuelListing(
        "Arena",
        "Lay hidden fields, fight over them with cubes, and let each capture wear the other side down.",
        most_seats=2,
        variants={"shared-deck": "Both seats draw from the same two stacks."},
        topics=("Setting up", "Field phase", "Summoning phase", "Action phase", "Combat"),
    ),
    "monster-box": DuelListing(
        "Monster box",
        "Gather the cards that your monster's abilities need, and knock out three in turn.",
        most_seats=2,
        variants={"named": "Seats name their first monster instead of pointing at it."},
        topics=("Set-up", "A turn", "Recovery cards", "Knockouts"),
    ),
}


def duel_named(name: str) -> Duel[Any, Any]:
    """The `DUEL` of the folder that has this name."""
    duel: Duel[Any, Any] = import_module(f"campaign.duels.{name.replace('-', '_')}.duel").DUEL
    return duel
