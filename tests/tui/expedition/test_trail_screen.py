"""The screen between the maps of an expedition."""

import io
from dataclasses import replace
from functools import cache

from campaign.cli.plain.play import play_plain
from campaign.content.loading.loader import load_expedition
from campaign.runs.starting import start_run
from campaign.story.expedition.route import Stop
from campaign.story.expedition.setup import ExpeditionSetup
from campaign.story.expedition.trail.game import TrailGame
from campaign.story.expedition.trail.state import Offer
from campaign.tui.play.announcements import result_of
from tests.tui.driving import drive

shipped = cache(load_expedition)


def stop(kind, subject, *onward):
    return Stop(kind, "marsh", subject, onward)


BOSS = (stop("boss", "eel-king"),)
OMEN = (stop("omen", "well", 0, 1, 2),)


def on_trail(*route, rewards=(), **changes):
    open_run = start_run(shipped(), ExpeditionSetup(), 1)
    mode = open_run.run.mode
    party_state = replace(mode.trail.party_state, rewards=rewards)
    mode._trail = TrailGame(replace(mode.trail, route=route, party_state=party_state, **changes), [])
    return open_run


def test_the_lowest_way_may_lead_to_a_stage_with_fewer_lanes():
    async def script(player):
        assert player.labels == ["A rest (way 1)", "A pedlar", "A rest (way 3)"]
        await player.press("down", "down", "enter")
        assert "A dry barn" in player.text

    last = (stop("rest", "barn", 0), stop("pedlar", "", 0), stop("rest", "barn", 0))
    drive(script, on_trail(OMEN, last, BOSS, path=(0,)))


def test_a_small_screen_shows_each_way_and_its_goal_before_the_boss():
    async def script(player):
        for quest in ("hunt", "stand"):
            assert shipped().expedition.quests[quest].text[:20] in player.text
        assert "At the end" not in player.text
        await player.resize(120, 40)
        assert "At the end: The Eel King" in player.text

    fork = (stop("fight", "hunt", 0), stop("fight", "stand", 0))
    drive(script, on_trail((stop("omen", "well", 0, 1),), fork, BOSS, path=(0,)))


def test_an_offer_is_named_once_with_its_partners_and_back_comes_last():
    async def script(player):
        note = player.frame.options[0].note
        assert "Firebrand" not in note and "Goes with A tar brush." in note
        await player.take("Ability: Firebrand")
        assert player.labels == ["Teal", "Maud", "Back"]
        await player.take("Maud")
        assert "· Firebrand: At" in player.text

    offers = (Offer("firebrand", "abilities"),)
    route = (stop("fight", "hunt", 0),), BOSS
    drive(script, on_trail(*route, rewards=("tar-brush",), path=(0,), step="spoils", offers=offers))


def test_plain_play_lists_back_last_too(capsys, monkeypatch):
    offers = (Offer("firebrand", "abilities"),)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"1\nquit\n")))
    play_plain(on_trail((stop("fight", "hunt", 0),), BOSS, path=(0,), step="spoils", offers=offers))
    assert "\n3. Back." in capsys.readouterr().out


def test_walking_on_from_a_duel_is_not_called_a_victory():
    open_run = on_trail((stop("duel", "hermit", 0),), BOSS)
    open_run.run.answer("go:1")
    open_run.run.answer("end")
    (left,) = (frame for frame in open_run.frame().earlier if frame.kind == "map")
    assert left.events[-1].type == "duel-declined"

    async def script(player):
        await player.app.push_screen(result_of(left, left.outcome, print))
        await player.press("down")
        assert "The party leaves the prize." in player.text and "Victory" not in player.text

    drive(script, open_run)
