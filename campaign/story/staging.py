"""A chapter's scenario, made ready for a party."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from campaign.board.definitions.pieces import Hero, improved
from campaign.board.scenario import Scenario
from campaign.board.setup import MapSetup
from campaign.story.campaign import Campaign
from campaign.story.difficulty import goal_at, hero_at
from campaign.story.ledger import Ledger
from campaign.story.premise import Premise


def furnished(scenario: Scenario, campaign: Campaign, party: Iterable[str] | None = None) -> Scenario:
    """The scenario with the campaign's definitions under its own, and the party in place of its heroes.

    Without `party` every hero of the campaign is there, which is what a check needs.
    """
    own_areas = tuple(hero.area for hero in scenario.heroes.values() if hero.area is not None)
    heroes = campaign.heroes if party is None else party
    return replace(
        scenario,
        start=scenario.start or own_areas,
        heroes={hero: replace(campaign.heroes[hero], area=None, items=()) for hero in heroes},
        creatures=campaign.creatures | scenario.creatures,
        items=campaign.items | scenario.items,
        improvements=campaign.improvements | scenario.improvements,
    )


def hero_now(premise: Premise, ledger: Ledger, hero: str) -> Hero:
    """A hero with the difficulty and all improvements worked in."""
    result = hero_at(premise.difficulties[ledger.difficulty], premise.party[hero])
    for improvement in ledger.improvements.get(hero, ()):
        result = improved(result, premise.improvements[improvement])
    return result


def staged(premise: Premise, ledger: Ledger, chapter: str) -> Scenario:
    """The scenario that this party plays. The heroes' own items are in the ledger's pack already."""
    scenario = premise.chapters[chapter]
    if premise.campaign:
        scenario = furnished(scenario, premise.campaign, premise.party)
    difficulty = premise.difficulties[ledger.difficulty]
    heroes = {hero: replace(hero_at(difficulty, scenario.heroes[hero]), items=()) for hero in premise.party}
    return replace(scenario, heroes=heroes, goal=goal_at(difficulty, scenario.goal))


def map_setup(premise: Premise, ledger: Ledger) -> MapSetup:
    return MapSetup(
        companions=tuple(hero for hero in premise.party if premise.level_of(hero)),
        flags=tuple(sorted(ledger.flags)),
        pack=ledger.pack,
        improvements=tuple(
            (hero, each) for hero, held in sorted(ledger.improvements.items()) for each in held
        ),
        lessons=premise.setup.lessons,
        safest_ties=premise.setup.safest_ties,
    )
