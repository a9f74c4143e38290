"""The ways from chapter to chapter, and what a party has earned along them."""

from __future__ import annotations

from collections import deque
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace

from campaign.core.data import KeyPath
from campaign.story.camp.offers import offered_rewards
from campaign.story.chapters.presets import preset_counters, preset_flags
from campaign.story.config import AdventureConfig
from campaign.story.party.state import PartyState, fresh_party_state
from campaign.story.spec.campaign import Campaign, Chapter, Conditional


@dataclass(frozen=True, slots=True)
class Route:
    """One way on from a chapter. `key` is where the chapter names it."""

    chapter: str
    to: str
    key: KeyPath
    condition: Conditional
    won: bool = True


def routes_from(name: str, chapter: Chapter) -> Iterator[Route]:
    if chapter.next is not None:
        yield Route(name, chapter.next, ("next",), Conditional())
    for place, branch in enumerate(chapter.branches):
        yield Route(name, branch.next, ("branches", place, "next"), branch)
    if chapter.next_if_lost is not None:
        yield Route(name, chapter.next_if_lost, ("next_if_lost",), Conditional(), won=False)


def after_win(chapter: Chapter, flags: Collection[str], counters: Mapping[str, int]) -> str | None:
    """The chapter or ending that follows."""
    return next((branch.next for branch in chapter.branches if branch.holds(flags, counters)), chapter.next)


def ways_in(campaign: Campaign) -> dict[str, Route | None]:
    """The last route of a shortest way to all that can be reached, through lost chapters only at need."""
    reached: dict[str, Route | None] = {campaign.first_chapter: None}
    after_wins: deque[Route] = deque()
    after_losses: deque[Route] = deque()
    name = campaign.first_chapter
    while True:
        if name in campaign.chapters:
            for route in routes_from(name, campaign.chapters[name]):
                (after_wins if route.won else after_losses).append(route)
        while name in reached:
            if not (after_wins or after_losses):
                return reached
            route = (after_wins or after_losses).popleft()
            name = route.to
        reached[name] = route


def way_to(campaign: Campaign, chapter: str) -> list[Route]:
    """The shortest way from the first chapter."""
    reached = ways_in(campaign)
    way: list[Route] = []
    while route := reached.get(way[-1].chapter if way else chapter):
        way.append(route)
    return way[::-1]


def earned_before(config: AdventureConfig, chapter: str, seed: int = 0) -> PartyState:
    """What a party would hold that came here the shortest way, won every duel and took each first reward.

    The setup's presets go over that.
    """
    party_state, presets = _earned(config, chapter, seed), config.setup.presets
    return replace(
        party_state,
        flags=preset_flags(
            presets, party_state.flags, {**config.counters, **config.chapters[chapter].counters}
        ),
        counters={**party_state.counters, **preset_counters(presets, config.counters)},
    )


def _earned(config: AdventureConfig, chapter: str, seed: int) -> PartyState:
    party_state = fresh_party_state(config)
    if config.campaign is None:
        return party_state
    for route in way_to(config.campaign, chapter):
        if route.won:
            party_state = _with_duel_winnings(party_state, config, route.chapter)
            party_state = _with_first_reward(party_state, config, config.campaign, route.chapter, seed)
            party_state = replace(party_state, flags=_flags_for(route, config.campaign, party_state))
        party_state = party_state.with_step(route.chapter, won=route.won)
    return party_state


def _with_duel_winnings(party_state: PartyState, config: AdventureConfig, chapter: str) -> PartyState:
    for encounter in config.chapters[chapter].encounters:
        if win := encounter.win:
            lasting = [improvement for improvement in win.improve if improvement in config.improvements]
            party_state = party_state.with_improvements(party_state.least_improved(config.party), lasting)
            party_state = replace(party_state, flags=party_state.flags | set(win.set))
            for card in win.cards:
                party_state = party_state.with_card(config, encounter.duel, card)
    return party_state


def _with_first_reward(
    party_state: PartyState, config: AdventureConfig, campaign: Campaign, chapter: str, seed: int
) -> PartyState:
    offered = offered_rewards(config, campaign, party_state, chapter, seed)
    if not offered:
        return party_state
    reward = campaign.rewards[offered[0]]
    heroes = (
        list(config.party) if reward.everyone else [reward.hero or party_state.least_improved(config.party)]
    )
    return party_state.with_reward(config, offered[0], reward, heroes)


def _flags_for(route: Route, campaign: Campaign, party_state: PartyState) -> frozenset[str]:
    """The flags after the first answer that leads this way; or else with those that the route asks for."""
    chapter, flags, counters = campaign.chapters[route.chapter], party_state.flags, party_state.counters
    for answer in chapter.choices:
        answered = flags | set(answer.set)
        if answer.is_offered(flags, counters) and after_win(chapter, answered, counters) == route.to:
            return answered
    return (flags | set(route.condition.when)) - set(route.condition.unless)
