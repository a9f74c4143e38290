"""Friends give their names before they set out."""

import io

from campaign.cli.plain import new_runs
from campaign.content.loading.loader import load_target
from campaign.story.party.naming import PlayerNames
from campaign.story.setup import AdventureSetup, Member
from campaign.tui.screens.new_run import NewRunScreen
from tests.tui.board.maps import road, written
from tests.tui.driving import drive


def three_heroes(tmp_path):
    heroes = {name.lower(): {"name": name, "area": "a"} for name in ("Scout", "Warden", "Cook")}
    return load_target(written(tmp_path, road(heroes=heroes)))


def names_in(run):
    return [(player.name, player.heroes) for player in run.mode.roster.players]


def test_the_new_run_screen_asks_once_a_friend_plays(tmp_path):
    async def script(player):
        assert "Your name" not in player.labels
        await player.press("down", "down", "right")
        await player.take("Your name")
        await player.press(*"Ann", "enter")
        await player.take("Warden's player")
        await player.press(*"ann", "enter")
        assert "ann is playing already" in player.text
        await player.press("ctrl+u", *"Bo", "enter")
        await player.take("Set out")
        assert names_in(player.run) == [("Ann", ("scout", "cook")), ("Bo", ("warden",))]

    drive(script, opening=lambda app: app.push_screen(NewRunScreen(three_heroes(tmp_path))))


def test_the_plain_menu_asks_too(tmp_path, monkeypatch):
    played = []
    monkeypatch.setattr(new_runs, "play_plain", lambda open_run: played.append(open_run.run))
    typed = ["3", "a friend", "Warden's player", "Bo", "Set out"]
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("\n".join([*typed, ""]).encode())))
    new_runs.PartyMenu(three_heroes(tmp_path)).set_out(1)
    assert names_in(played[0]) == [("Player 1", ("scout", "cook")), ("Bo", ("warden",))]


def test_a_change_of_party_that_brings_equal_names_together_is_a_problem(tmp_path):
    def with_friends(*heroes):
        return AdventureSetup(party=(Member("scout"), *(Member(hero, "friend") for hero in heroes)))

    names = PlayerNames(three_heroes(tmp_path))
    for hero in ("warden", "cook"):
        names.give(with_friends(hero), hero, "Bo")
    assert names.problem(with_friends("cook")) is None
    assert names.problem(with_friends("warden", "cook")) == "Bo is playing already"
