"""The card sets of The Last Dry Mile, and which of their cards are its own."""

from functools import cache
from pathlib import Path

from campaign.content.loading.loader import load_duel, shipped_cards
from campaign.core.registry import duel_named

_FOLDER = Path(__file__).parents[2] / "scenarios" / "last-dry-mile" / "cards"


@cache
def campaign_cards(duel):
    return load_duel(duel, _FOLDER / f"{duel}.toml").card_sets[duel].cards


def own_card_ids(duel):
    """Those that it adds to the shipped set, or changes."""
    faces = duel_named(duel).faces
    shipped = faces(shipped_cards(duel))
    return {card for card, face in faces(campaign_cards(duel)).items() if face != shipped.get(card)}
