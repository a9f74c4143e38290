"""The registry of duels: every listed part exists, and a fourth duel needs one folder and one line."""

import json
import lzma
from pathlib import Path

import pytest

from campaign.content.loading.loader import shipped_cards
from campaign.content.rule_books import rules_on
from campaign.core.registry import DUELS, duel_named
from campaign.story.bundle import Bundle, CardSet
from campaign.tui.play.game_screens import screen_for
from campaign.tui.tables.duel_screen import DuelScreen
from tests import program
from tests.duels.high_card import LISTING
from tests.duels.high_card.duel import HighCards
from tests.program import messages_of
from tests.tui.driving import drive, duel_open_run

ROOT = Path(__file__).parents[2]
COURT = ["lay:queen", "lay:king", "lay:ace"]
INN = """\
format = 1
title = "The inn"
areas = { road = { links = ["inn"] }, inn = {} }
heroes = { ann = { area = "road" } }
encounters = [{ id = "cards", area = "inn", duel = "High Card", deck = "pips", win = { end = "won" } }]
goal = { survive = 9 }
"""


@pytest.fixture
def with_high_card(monkeypatch, tmp_path):
    """Runs a command in a program that registers the duel before it imports anything else."""
    monkeypatch.setattr(program, "PROGRAM", [*program.PROGRAM[:-1], "tests.duels.high_card"])
    monkeypatch.chdir(tmp_path)

    def output(*arguments, lines=()):
        done = program.campaign(*arguments, lines=lines, PYTHONPATH=str(ROOT))
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    return output


@pytest.mark.parametrize("name", DUELS)
def test_every_part_of_a_listing_exists(name):
    duel = duel_named(name)
    assert duel.name == name
    assert issubclass(screen_for(name), DuelScreen)
    assert duel.decks(shipped_cards(name))
    assert all(rules_on(name, topic) for topic in DUELS[name].topics)


def test_a_fourth_duel_is_played_saved_and_resumed(with_high_card):
    start = ("duel", "high-card", "--ai", "hard", "--json", "--save", "run.toml")
    left = messages_of(with_high_card(*start, lines=COURT[:1]))[-1]
    resumed, *_, end = messages_of(with_high_card("resume", "run.toml", "--json", lines=COURT[1:]))
    assert (resumed["game"], resumed["view"]["hands"][0]) == ("high-card", ["king", "ace"])
    assert resumed["view"] == left["view"]
    assert end["result"] == "won"
    assert "6 actions leads to the saved state" in with_high_card("replay", "run.toml", "--verify")


def test_a_fourth_duel_has_a_starter_and_is_played_plain(with_high_card):
    with_high_card("new", "mine.toml", "--kind", "high-card")
    start = ("duel", "high-card", "--plain", "--cards", "mine.toml", "--decks", "mixed,court")
    said = with_high_card(*start, lines=["rules", 1, 1, 1])
    assert "Seat 1 holds two, king, ace." in said
    assert "the higher one takes the trick" in said
    assert "Result: " in said


def test_a_fourth_duel_is_an_encounter_that_can_be_saved_halfway(with_high_card):
    Path("inn.toml").write_text(INN)
    said = with_high_card(
        "play", "inn.toml", "--plain", "--save", "run.toml", lines=["move:ann:inn", COURT[0]]
    )
    assert "a game of high card" in said
    assert messages_of(with_high_card("resume", "run.toml", "--json", lines=COURT[1:]))[-1]["result"] == "won"


def test_a_fourth_duel_is_simulated(with_high_card):
    report = json.loads(with_high_card("simulate", "high-card", "--games", 8, "--json"))
    assert {deck: figures["wins"] for deck, figures in report["decks"].items()} == {"court": 8, "pips": 0}


def test_a_fourth_duel_leaves_a_released_campaign_save_whole(with_high_card):
    packed = ROOT / "tests/runs/released/format-1/camp-rewards.toml.xz"
    Path("run.toml").write_bytes(lzma.decompress(packed.read_bytes()))
    assert messages_of(with_high_card("resume", "run.toml", "--json"))[0]["game"] == "camp"
    assert "leads to the saved state" in with_high_card("replay", "run.toml", "--verify")


def test_a_fourth_duel_is_drawn_by_its_own_screen(monkeypatch):
    monkeypatch.setitem(DUELS, "high-card", LISTING)
    # Made by hand, as this process may have learnt the card files' duel names already.
    cards = HighCards(ranks={"two": 2, "king": 13, "ace": 14}, decks={"all": ("two", "king", "ace")})
    bundle = Bundle(card_sets={"high-card": CardSet("high-card", cards)})

    async def script(player):
        assert "Player holds two king ace" in player.text
        await player.choose("lay:king")
        assert "Player holds two ace" in player.text

    drive(script, duel_open_run("high-card", bundle=bundle))
