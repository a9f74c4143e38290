"""What a party takes away from a map."""

from __future__ import annotations

from dataclasses import replace

from campaign.board.game import MapGame
from campaign.board.state import Contribution
from campaign.story.config import AdventureConfig
from campaign.story.party.state import PartyState, Totals


def with_cards_won(config: AdventureConfig, party_state: PartyState, game: MapGame) -> PartyState:
    """Cards can be used from the next duel on, on the same map too."""
    for duel, card in game.cards_won():
        party_state = party_state.with_card(config, duel, card)
    return party_state


def after_map(config: AdventureConfig, party_state: PartyState, chapter: str, game: MapGame) -> PartyState:
    """The party state after a finished map.

    A lost one leaves nothing but its figures, and uses nothing up.
    """
    tally = game.tally
    played = Totals(game.turn, tally.defeated, tally.attacks, tally.hits, tally.duels_won, tally.duels_lost)
    contributions = {
        hero: own.plus(party_state.contributions.get(hero, Contribution()))
        for hero, own in game.contributions.items()
        if hero in config.party
    }
    party_state = replace(
        party_state,
        totals=party_state.totals + played,
        contributions={**party_state.contributions, **contributions},
    )
    if not (game.outcome and game.outcome.winners):
        return party_state
    for hero in (*game.heroes, *game.absent):
        if hero.id in config.party:
            lasting = (each for each in hero.improvements if each in config.improvements)
            party_state = party_state.with_improvements(hero.id, lasting)
    held = (*game.pack, *(item for hero in game.heroes for item in hero.memory.items))
    party_state = replace(
        party_state, flags=game.flags, pack=tuple(item for item in held if item in config.items)
    )
    party_state = party_state.with_counts(
        config, {name: game.counter(name) - value for name, value in party_state.counters.items()}
    )
    return with_cards_won(config, party_state, game).restocked(config).with_step(chapter, won=True)
