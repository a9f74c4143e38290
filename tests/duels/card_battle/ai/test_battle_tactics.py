import pytest

from campaign.ai.players import choose
from campaign.core.rng import stream
from campaign.duels.card_battle.duel import DUEL
from tests.duels.card_battle.positions import new_game, side, table

TACTICS = DUEL.tactics


def play_out(seed, levels, each=None):
    game, rng = new_game(len(levels), seed), stream(seed, "players")
    game.log = None
    while game.outcome is None:
        if each:
            each(game)
        game.apply(choose(game, levels[game.decider], rng))
    return game


@pytest.mark.parametrize(
    ("better", "worse", "fewest"), [("normal", "random", 54), ("normal", "easy", 39), ("easy", "random", 39)]
)
def test_each_level_beats_the_ones_below(better, worse, fewest):
    assert sum(play_out(seed, (better, worse)).outcome.winners == (0,) for seed in range(60)) >= fewest


@pytest.mark.parametrize("seats", [2, 4])
def test_the_rules_of_thumb_read_no_secret_and_change_nothing(seats):
    def check(game):
        before, world = game.to_data(), game.sample(game.decider, stream(game.turn))
        for choice in (TACTICS.playout, TACTICS.normal, TACTICS.easy):
            assert choice(game, stream(1)) == choice(world, stream(1))
        assert TACTICS.candidates(game) == TACTICS.candidates(world)
        assert sum(TACTICS.evaluate(game, seat) for seat in range(seats)) == pytest.approx(1)
        assert game.to_data() == before

    play_out(3, ["normal"] * seats, check)


def test_the_estimate_of_winning_matches_how_often_a_seat_wins():
    favoured = []
    for seed in range(150):
        chances = {}
        game = play_out(
            seed, ("normal", "normal"), lambda g, c=chances: c.setdefault(g.turn, TACTICS.evaluate(g, 0))
        )
        favoured += [(max(p, 1 - p), (p > 0.5) == (game.outcome.winners == (0,))) for p in chances.values()]
    expected, won = (sum(column) / len(favoured) for column in zip(*favoured, strict=True))
    assert expected > 0.65
    assert won == pytest.approx(expected, abs=0.06)


def test_of_plain_attackers_only_the_strongest_is_searched():
    game = table(side("wall!", "striker!", "gnat+hares-foot!"), side("wall"))
    attacks = {game.option_id(action) for action in TACTICS.candidates(game)} - {
        "guard:0.left",
        "guard:0.right",
    }
    assert attacks == {"attack:0.left@1.guard", "attack:0.right@1.guard"}


def test_the_note_on_an_upgrade_without_a_bonus_says_what_it_does():
    game = table(side("striker", hand="hares-foot"), side("wall"))
    (option,) = [each for each in game.options() if each.id.startswith("play:")]
    assert option.note.startswith("Lucky: ")
