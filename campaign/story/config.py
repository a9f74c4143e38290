"""What holds for all the games of an adventure: its content, its setup and its players."""

from __future__ import annotations

from collections.abc import Mapping

from campaign.board.spec.features import CounterKind
from campaign.board.spec.pieces import Hero, Improvement, Item
from campaign.board.spec.scenario import Scenario
from campaign.board.team.roster import Roster
from campaign.core.tactics import Level
from campaign.story.bundle import Bundle
from campaign.story.party.collection import CardPool
from campaign.story.setup import (
    AdventureSetup,
    Member,
    chapters_of,
    default_party,
    difficulties_of,
    heroes_of,
)
from campaign.story.spec.campaign import Campaign
from campaign.story.spec.difficulty import Difficulty


class AdventureConfig:
    """The content and the player's setup, with every default filled in."""

    def __init__(self, bundle: Bundle, setup: AdventureSetup) -> None:
        self.bundle = bundle
        self.setup = setup
        self.campaign: Campaign | None = bundle.campaign
        self.chapters: Mapping[str, Scenario] = chapters_of(bundle)
        self.difficulties: Mapping[str, Difficulty] = difficulties_of(bundle)
        members = setup.party or tuple(Member(hero) for hero in default_party(bundle))
        self.played_by = {member.hero: member.played_by for member in members}
        # None until the players are named.
        self.roster: Roster | None = None
        self.party: Mapping[str, Hero] = {hero: heroes_of(bundle)[hero] for hero in self.played_by}
        self.card_pools: Mapping[str, CardPool] = card_pools_of(bundle)
        source = bundle.campaign or self.chapters[""]
        self.title = source.title
        self.items: Mapping[str, Item] = source.items
        self.improvements: Mapping[str, Improvement] = source.improvements
        lasting = bundle.campaign.counters if bundle.campaign else {}
        self.counters: Mapping[str, CounterKind] = {
            name: kind for name, kind in lasting.items() if not kind.each
        }

    def hero_name(self, hero: str) -> str:
        return self.party[hero].name or hero

    def credited(self, hero: str, name: str) -> str:
        """A hero's name with the player's."""
        player = self.roster and self.roster.owner(hero)
        return f"{name} ({player.name})" if player else name

    def seat(self, roster: Roster) -> None:
        self.roster = roster
        for hero in self.played_by:
            player = roster.owner(hero)
            self.played_by[hero] = (
                "person" if player == roster.players[0] else "friend" if player else "computer"
            )

    def level_of(self, hero: str) -> Level | None:
        """The level at which the computer plays a hero; None where a person does."""
        return self.setup.companion_level if self.played_by[hero] == "computer" else None


def card_pools_of(bundle: Bundle) -> dict[str, CardPool]:
    """The party's cards for each duel: those that the campaign names, or else the first encounter's."""
    files = dict(bundle.campaign.cards) if bundle.campaign else {}
    for scenario in chapters_of(bundle).values():
        for encounter in scenario.encounters:
            if encounter.cards is not None:
                files.setdefault(encounter.duel, encounter.cards)
    owned = bundle.campaign.decks if bundle.campaign else {}
    return {duel: CardPool(bundle.card_sets[file], owned.get(duel, ())) for duel, file in files.items()}
