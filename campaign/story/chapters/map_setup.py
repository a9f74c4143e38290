"""A chapter's scenario, made ready for a party."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import fields, replace

from campaign.board.spec.pieces import Hero, improved
from campaign.board.spec.scenario import Definitions, Scenario
from campaign.board.spec.script import Spawn
from campaign.board.spec.setup import MapSetup
from campaign.core.rng import Rng, stream
from campaign.story.config import AdventureConfig
from campaign.story.party.state import PartyState
from campaign.story.spec.campaign import Campaign
from campaign.story.spec.difficulty import goal_at, hero_at


def with_campaign(scenario: Scenario, campaign: Campaign, party: Iterable[str] | None = None) -> Scenario:
    """The scenario with the campaign's definitions under its own, and the party in place of its heroes.

    Without `party` every hero of the campaign is there, which is what a check needs.
    """
    own_areas = tuple(hero.area for hero in scenario.heroes.values() if hero.area is not None)
    heroes = campaign.heroes if party is None else party
    return replace(
        scenario,
        start=scenario.start or own_areas,
        heroes={hero: replace(campaign.heroes[hero], area=None, items=()) for hero in heroes},
        **{
            each.name: getattr(campaign, each.name) | getattr(scenario, each.name)
            for each in fields(Definitions)
        },
    )


def hero_now(config: AdventureConfig, party_state: PartyState, hero: str) -> Hero:
    """A hero with the difficulty and all improvements worked in."""
    result = hero_at(config.difficulties[party_state.difficulty], config.party[hero])
    for improvement in party_state.improvements.get(hero, ()):
        result = improved(result, config.improvements[improvement])
    return result


def scenario_for_party(
    config: AdventureConfig, party_state: PartyState, chapter: str, seed: int = 0
) -> Scenario:
    """The scenario that this party plays. The heroes' own items are in the party state's pack already."""
    scenario = config.chapters[chapter]
    if config.campaign:
        scenario = with_campaign(scenario, config.campaign, config.party)
    difficulty = config.difficulties[party_state.difficulty]
    heroes = {hero: replace(hero_at(difficulty, scenario.heroes[hero]), items=()) for hero in config.party}
    goals = {name: goal_at(difficulty, goal) for name, goal in scenario.goals.items()}
    lot = stream(seed, "spawns", chapter)
    spawns = tuple(_settled(spawn, lot) for spawn in scenario.spawns)
    return replace(
        scenario, heroes=heroes, goal=goal_at(difficulty, scenario.goal), goals=goals, spawns=spawns
    )


def _settled(spawn: Spawn, lot: Rng) -> Spawn:
    """The seed settles it again for a restored map, and for another try."""
    return lot.choice(spawn.possibilities()) if spawn.or_creature or spawn.or_area else spawn


def map_setup(config: AdventureConfig, party_state: PartyState) -> MapSetup:
    return MapSetup(
        companions=tuple(hero for hero in config.party if config.level_of(hero)),
        flags=tuple(sorted(party_state.flags)),
        pack=party_state.pack,
        counters=tuple(party_state.counters.items()),
        improvements=tuple(
            (hero, each) for hero, held in sorted(party_state.improvements.items()) for each in held
        ),
        wounds=tuple(party_state.wounds.items()),
        lessons=config.setup.lessons,
        safest_ties=config.setup.safest_ties,
    )
