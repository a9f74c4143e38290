from collections import Counter
from itertools import permutations

import pytest

from campaign.ai.players import choose
from campaign.ai.simulation.duels import DuelRecord, DuelSeries, Player, player_at
from campaign.ai.simulation.figures import wilson_interval, win_rate
from campaign.ai.simulation.jobs import play_games
from campaign.content.loading.loader import shipped_cards
from campaign.core.registry import DUELS

TEAMS = ("lamplighters", "dyke-wardens", "ferry-thieves", "sunken-choir")


def series(*players, duel="monster-box", **how):
    players = tuple(player_at(player) if isinstance(player, str) else player for player in players)
    return DuelSeries(duel, shipped_cards(duel), players, seed=1, **how)


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [
        (81, 263, (0.2553, 0.3662)),
        (15, 148, (0.0624, 0.1605)),
        (0, 20, (0, 0.1611)),
        (1, 29, (0.0061, 0.1718)),
    ],
)
def test_intervals_are_wilsons(wins, games, interval):
    assert wilson_interval(wins, games) == pytest.approx(interval, abs=0.0001)


def test_no_games_give_no_rate():
    assert win_rate(0, 0) == {"games": 0, "wins": 0, "win_rate": None, "interval": None}


def test_players_change_seats_from_game_to_game():
    seats = []

    def watched(game, rng):
        seats.append(game.decider)
        return choose(game, "normal", rng)

    for number in range(4):
        seats.clear()
        series(Player("watched", watched), "normal").play(number)
        assert set(seats) == {number % 2}


def test_every_pairing_of_decks_is_played_from_both_seats():
    pairings = Counter((series("easy", "easy").decks_of_game(number), number % 2) for number in range(24))
    assert pairings == Counter((pair, seat) for pair in permutations(TEAMS, 2) for seat in (0, 1))


def test_a_named_deck_stays_with_its_player_and_meets_all_the_others():
    pairings = {series("easy", "easy", decks=TEAMS[3:]).decks_of_game(number) for number in range(6)}
    assert pairings == {(TEAMS[3], other) for other in TEAMS[:3]}


def test_wins_and_played_cards_go_to_the_player_whatever_its_seat():
    duels = series("random", "normal", decks=TEAMS[:2])
    for record in map(duels.play, range(4)):
        assert record.won == (False, True)
        assert "wick-moth" in record.played[0] - record.played[1]


def test_the_report_adds_the_records_up():
    def record(won, played, turns, ending="knockout"):
        dealt = frozenset({"fire", "wick-moth", "last-ferry"})
        return DuelRecord(TEAMS[:2], won, tuple(map(frozenset, played)), dealt, won[1], turns, ending)

    report = series("easy", "normal").report(
        [
            record((True, False), ({"fire", "wick-moth"}, {"fire"}), 10),
            record((True, False), ({"wick-moth"}, ()), 12),
            record((False, True), ({"wick-moth"}, ()), 14),
            record((False, False), ((), ()), 200, "turn-limit"),
        ]
    )
    assert (report["games"], report["wins"], report["draws"], report["first_seat_wins"]) == (4, [2, 1], 1, 1)
    assert (report["mean_turns"], report["median_turns"], report["most_turns"]) == (59, 13, 200)
    assert report["endings"] == {"knockout": 3, "turn-limit": 1}
    assert {deck: figures["win_rate"] for deck, figures in report["decks"].items()} == {
        TEAMS[0]: 0.5,
        TEAMS[1]: 0.25,
    }
    assert {
        card: (figures["play_rate"], figures["win_rate"]) for card, figures in report["cards"].items()
    } == {
        "wick-moth": (0.75, 0.6667),
        "fire": (0.25, 0.5),
        "last-ferry": (0, None),
    }


@pytest.mark.parametrize("duel", DUELS)
def test_records_do_not_depend_on_the_number_of_jobs(duel):
    play = series("normal", "easy", duel=duel).play
    records = list(play_games(play, 6, jobs=2))
    assert records == list(play_games(play, 6, jobs=1))
    assert len(set(records)) == 6
    assert all(cards and cards <= record.dealt for record in records for cards in record.played)
