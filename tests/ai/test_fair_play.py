"""The computer knows what its seat knows, and nothing else."""

import pytest

from campaign.ai.players import choose, tactics_for
from campaign.ai.question import Question
from campaign.content.loading.loader import shipped_cards
from campaign.core.duel import DuelSetup, Entrant
from campaign.core.registry import DUELS, duel_named
from campaign.core.rng import stream
from campaign.core.tactics import LEVELS, Effort
from tests.runs.playing import new_run, play_on

TABLES = [
    *((name, 2, variant) for name, listing in DUELS.items() for variant in ["standard", *listing.variants]),
    ("card-battle", 3, "standard"),
    ("card-battle", 4, "standard"),
]


@pytest.fixture(autouse=True)
def brief_search(monkeypatch):
    """A short search is swayed by a single changed card, so it shows a leak sooner than a long one."""
    for name in DUELS:
        monkeypatch.setattr(type(tactics_for(name)), "effort", lambda *_: Effort(steps=150, turns=3))


def positions(name, seats, variant, seed):
    duel, cards, rng = duel_named(name), shipped_cards(name), stream(seed, "positions")
    decks = list(duel.decks(cards).values())
    entrants = tuple(Entrant(f"Seat {seat}", rng.choice(decks).cards) for seat in range(seats))
    game = duel.start(cards, DuelSetup(entrants, variant), rng.split())
    while game.outcome is None:
        if len(game.actions()) > 1 and rng.chance(40):
            yield game
        game.apply(choose(game, "random" if rng.chance(20) else "normal", rng))


def check_secrets_change_no_move(game, seed):
    reshuffled = game.sample(game.decider, stream(seed, "reshuffle"))
    assert reshuffled.to_data() != game.to_data()
    for level in LEVELS:
        assert choose(game, level, stream(seed)) == choose(reshuffled, level, stream(seed)), level
    hints = [Question(world, "hard", stream(seed), 0, explained=True).solve() for world in (game, reshuffled)]
    assert hints[0] == hints[1]


@pytest.mark.parametrize(("name", "seats", "variant"), TABLES)
def test_reshuffling_the_secrets_changes_no_move_and_no_hint(name, seats, variant):
    checked = [
        check_secrets_change_no_move(game, number)
        for seed in range(14 if (name, variant) == ("monster-box", "short") else 2)
        for number, game in enumerate(positions(name, seats, variant, seed))
    ]
    assert len(checked) > 10


def test_future_dice_change_no_move_and_no_hint_on_the_map():
    run, checked = new_run("map"), 0
    while not run.ending:
        if run.match.game.kind == "map":
            check_secrets_change_no_move(run.match.game, checked := checked + 1)
        play_on(run, 1)
    assert checked > 10


@pytest.mark.parametrize("name", DUELS)
def test_thinking_leaves_the_game_as_it_was(name):
    for game in positions(name, 2, "standard", seed=3):
        before = game.to_data()
        assert all(choose(game, level, stream(1)) in game.actions() for level in LEVELS)
        assert game.to_data() == before
