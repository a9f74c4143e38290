"""The rewards that a camp offers: those that its chapter names, and those that the seed draws."""

from __future__ import annotations

from campaign.board.words.translation import use_of
from campaign.core.rng import stream
from campaign.story.config import AdventureConfig
from campaign.story.party.state import PartyState
from campaign.story.spec.campaign import Campaign, CampReward


def offered_rewards(
    config: AdventureConfig, campaign: Campaign, party_state: PartyState, chapter: str, seed: int
) -> list[str]:
    """The same for the same seed and party, so a save need not hold them."""
    spec = campaign.chapters[chapter]
    open_ = {
        name: reward
        for name, reward in campaign.rewards.items()
        if name not in party_state.rewards and (reward.hero is None or reward.hero in config.party)
    }
    offered = [name for name in dict.fromkeys(spec.rewards) if name in open_]
    # A saved campaign need not keep the order of its tables, so the draws go by id.
    for pool, count in sorted(spec.draw.items()):
        names = sorted(
            name
            for name, reward in open_.items()
            if pool in reward.pool and name not in offered and not _is_held(config, party_state, reward)
        )
        stream(seed, "rewards", chapter, pool).shuffle(names)
        offered += names[:count]
    return offered


def takers(config: AdventureConfig, party_state: PartyState, reward: CampReward) -> list[str]:
    """The heroes who may have a reward's improvements, and to whom they would be new."""
    return [
        hero
        for hero in config.party
        if (reward.everyone or reward.hero in (None, hero))
        and not set(reward.improve) <= set(party_state.improvements.get(hero, ()))
    ]


def _is_held(config: AdventureConfig, party_state: PartyState, reward: CampReward) -> bool:
    """A second item is of use only if it can be used up."""
    if reward.improve and not takers(config, party_state, reward):
        return True
    return any(item in party_state.pack and use_of(config.items[item]) is None for item in reward.give)
