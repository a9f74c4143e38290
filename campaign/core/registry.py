"""The kinds of duel: what each can do, and where its parts are. Reading this table imports none of them."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Annotated, Any, Final, TypeAlias

if TYPE_CHECKING:
    from campaign.core.duel import Duel

DuelName: TypeAlias = Annotated[str, "duel"]
"""In a definition, a key that takes the name of any registered duel."""

FEWEST_SEATS: Final = 2


@dataclass(frozen=True, slots=True, kw_only=True)
class DuelListing:
    title: str
    in_sentence: str
    """Its name as it follows "at" in a sentence."""
    summary: str
    most_seats: int = FEWEST_SEATS
    allies: bool = False
    """Whether a second hero may take a seat beside the first in an encounter."""
    signature_cards: bool = False
    """Whether all seats share one deck, so that a won card goes to a hero and not into the party's deck."""
    variants: dict[str, str]
    """What each variant but `standard` changes."""
    topics: tuple[str, ...]
    """The rule book's headings that a game can be at, and so can teach a lesson on."""
    has_dice: bool = True
    head_start: str = ""
    """What a point of head start does, as it follows "Each point". Without it, the duel gets none."""
    clear_win: str = ""
    """When `Duel.is_clear` holds, as it follows "if"."""

    # Code is named as `module:attribute`, and imported when it is first needed.
    duel: str
    screen: str
    # A relative path starts in `scenarios/cards/`, `campaign/content/starters/` and `docs/rules/`.
    cards: str | Path
    starter: str | Path
    rule_book: str | Path

    @property
    def all_variants(self) -> list[str]:
        return ["standard", *self.variants]


DUELS: Final = {
    "card-battle": DuelListing(
        title="Card battle",
        in_sentence="a card battle",
        summary="Keep a guard up, strike from behind it, and be first to defeat five creatures.",
        most_seats=4,
        allies=True,
        signature_cards=True,
        variants={
            "learner": "The deck has no reactions.",
            "short": "House rule: two victories win, and there are no reactions.",
        },
        head_start="adds health to both opening creatures of whoever is ahead: 3, or 2 in a short game",
        clear_win="the loser has under half of the victories that win",
        topics=(
            "Setting up",
            "Your turn",
            "The attack",
            "When a guard falls",
            "An empty battlefield",
            "Reactions",
        ),
        duel="campaign.duels.card_battle.duel:DUEL",
        screen="campaign.tui.tables.card_battle.screen:BattleScreen",
        cards="card-battle.toml",
        starter="card-battle.toml",
        rule_book="card-battle.md",
    ),
    "arena": DuelListing(
        title="Arena",
        in_sentence="the arena",
        summary=(
            "Lay hidden fields, fight over them with cubes, and let each capture wear the other side down."
        ),
        variants={
            "shared-deck": "Both seats draw from the same two stacks.",
            "short": "House rule: each seat has a quarter of the life.",
        },
        head_start="takes a twelfth of the life from whoever is behind, and deals the other an action card",
        clear_win="the winner keeps more than half of the full life",
        topics=("Setting up", "Field phase", "Summoning phase", "Action phase", "Combat"),
        duel="campaign.duels.arena.duel:DUEL",
        screen="campaign.tui.tables.arena.screen:ArenaScreen",
        cards="arena.toml",
        starter="arena.toml",
        rule_book="arena.md",
    ),
    "monster-box": DuelListing(
        title="Monster box",
        in_sentence="the monster box",
        summary="Gather the cards that your monster's abilities need, and knock out three in turn.",
        variants={
            "named": "Seats name their first monster instead of pointing at it.",
            "short": "House rule: the first knockout wins, and a draw spends all the points that it can.",
        },
        head_start="takes 160 health from the first monster of whoever is behind",
        clear_win="the winner has two monsters left; in a short game, if none has lost half its health",
        topics=("Set-up", "A turn", "Recovery cards", "Knockouts"),
        has_dice=False,
        duel="campaign.duels.monster_box.duel:DUEL",
        screen="campaign.tui.tables.monster_box.screen:BoxScreen",
        cards="monster-box.toml",
        starter="monster-box.toml",
        rule_book="monster-box.md",
    ),
}

# A hero has room for one signature card, so this fails at once if a second duel asks for them.
(SIGNATURE_DUEL,) = (name for name, listing in DUELS.items() if listing.signature_cards)


def duel_named(name: str) -> Duel[Any, Any]:
    duel: Duel[Any, Any] = resolve_name(DUELS[name].duel)
    return duel
