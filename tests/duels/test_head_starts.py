"""Head starts, clear wins and the short variant in each duel."""

from statistics import median

import pytest

from campaign.content.loading.loader import shipped_cards
from campaign.core.duel import DuelSetup, Entrant
from campaign.core.game import Outcome
from campaign.core.registry import duel_named
from campaign.core.rng import stream
from tests.harness import play_randomly

EACH_DUEL = pytest.mark.parametrize("name", ["card-battle", "arena", "monster-box"])


def start(name, variant="standard", head_starts=(), seed=1):
    duel, cards = duel_named(name), shipped_cards(name)
    loadout = () if name == "card-battle" else next(iter(duel.decks(cards).values())).cards
    setup = DuelSetup((Entrant("Ann", loadout), Entrant("Bob", loadout)), variant, 0, head_starts)
    return duel.start(cards, setup, stream(seed), [])


def opened(game):
    while not game.turn:
        game.apply(game.actions()[0])
    return game


def test_a_point_in_the_card_battle_adds_health_to_the_opening_creatures():
    plain, game = (opened(start("card-battle", head_starts=points)) for points in ((), (2, 0)))
    pairs = zip(game.spots, plain.spots, strict=True)
    assert [each.health - usual.health for each, usual in pairs if each] == [6, 6, 0, 0]


def test_a_point_in_the_arena_takes_life_and_deals_a_card():
    game = start("arena", head_starts=(0, 2))
    assert [(side.life, len(side.hand)) for side in game.sides] == [(1250, 3), (1500, 5)]


def test_a_point_in_the_monster_box_wounds_the_first_monster():
    game = opened(start("monster-box", head_starts=(2, 0)))
    assert [side.lost_health() for side in game.sides] == [0, 320]


@EACH_DUEL
def test_a_short_game_with_a_head_start_keeps_the_protocol(name):
    duel, game = duel_named(name), start(name, "short", (0, 5))
    assert game.view(0)["variant"] == "short"
    play_randomly(
        game, restore=lambda saved: duel.restore(shipped_cards(name), saved), census=duel.census, seed=1
    )


@EACH_DUEL
def test_a_short_game_takes_under_twenty_decisions(name):
    counts, rng = [], stream(0)
    for seed in range(41):
        game = start(name, "short", seed=seed)
        game.log = None
        counts.append(0)
        while not game.outcome:
            counts[-1] += game.decider == 0
            game.apply(duel_named(name).tactics.normal(game.sample(game.decider, rng), rng))
    assert median(counts) < 20


@pytest.mark.parametrize("is_clear", [True, False])
def test_the_margin_of_a_clear_win(is_clear):
    battle, arena, box = games = [start(name) for name in ("card-battle", "arena", "monster-box")]
    battle.seats[1].pile = [0] * (2 if is_clear else 3)
    arena.sides[0].life, arena.sides[1].life = 750 + is_clear, 0
    box.sides[0].health = [0, int(is_clear), 1]
    for game in games:
        game.outcome = Outcome((0,), "won", "")
        assert duel_named(game.kind).is_clear(game) == is_clear
