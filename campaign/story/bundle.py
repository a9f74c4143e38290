"""All the content that one run needs."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from campaign.board.spec.scenario import Scenario
    from campaign.board.spec.script import Encounter
    from campaign.story.spec.campaign import Campaign
    from campaign.story.spec.expedition import ExpeditionRules


@dataclass(frozen=True, slots=True)
class CardSet:
    """`cards` is an instance of the duel's `card_set` definition, with any set that it extends merged in."""

    duel: str
    cards: Any


@dataclass(frozen=True, slots=True)
class Bundle:
    """Checked content with every file name resolved to a key, so that nothing in it leads back to a file.

    Each chapter's `scenario` is a key of `scenarios`, and each encounter's `cards` a key of `card_sets`.
    A lone scenario has no campaign; a quick duel has only its card set; an expedition generates its
    scenarios.
    """

    campaign: Campaign | None = None
    scenarios: dict[str, Scenario] = field(default_factory=dict)
    card_sets: dict[str, CardSet] = field(default_factory=dict)
    expedition: ExpeditionRules | None = None

    def cards_for(self, encounter: Encounter) -> CardSet:
        return self.card_sets[encounter.cards or encounter.duel]
