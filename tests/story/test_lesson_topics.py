"""The topics that an encounter's lessons can be keyed to."""

import pytest

from campaign.content.loading.loader import shipped_cards
from campaign.content.rule_books import rules_on
from campaign.core.duel import DuelSetup, Entrant
from campaign.core.registry import DUELS, duel_named
from campaign.core.rng import stream


def topics_met(name, seed):
    duel, cards, rng = duel_named(name), shipped_cards(name), stream(seed)
    loadout = next(iter(duel.decks(cards).values())).cards
    game = duel.start(cards, DuelSetup((Entrant("Ann", loadout), Entrant("Bob", loadout))), rng)
    while not game.outcome:
        yield game.topic()
        game.apply(rng.choice(game.actions()))


@pytest.mark.parametrize("name", DUELS)
def test_a_duel_lists_just_the_topics_that_its_games_come_to(name):
    assert {topic for seed in range(20) for topic in topics_met(name, seed)} == set(DUELS[name].topics)
    assert all(rules_on(name, topic) for topic in DUELS[name].topics)
