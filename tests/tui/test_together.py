"""The screens for several people: the curtain, teams, joining a duel, and the replay's controls."""

import asyncio
import string

import pytest
from textual import events

from campaign.content.loading.loader import load_duel
from campaign.core.game import ONLOOKER
from campaign.runs.replay import Replay
from campaign.runs.starting import start_run
from campaign.story.quick_duel import DuelChoice, in_teams, table_of
from campaign.tui.play.curtain import Curtain
from campaign.tui.screens.quick_duel import QuickDuelScreen
from campaign.tui.terminal.key_presses import REPEAT_GAP
from tests.runs.test_joining import WALK_IN, crossing
from tests.tui.driving import _key, _mouse, drive, duel_open_run
from tests.tui.open_runs import played_out, saga_open_run

HALVES = (events.MouseDown, events.MouseUp)
LIFTING = ("enter", "space", "1")
NAMED_KEYS = "escape tab shift+tab backspace delete up down left right pageup pagedown home end f1 ctrl+p"
OTHER_KEYS = [*NAMED_KEYS.split(), *string.ascii_letters, *"023456789?.,/;[]=+-"]


def hand_of(player, seat=None):
    game = player.run.match.game
    return [card["name"] for card in game.view(game.decider if seat is None else seat)["hand"]]


def assert_covered(player):
    assert any(isinstance(screen, Curtain) for screen in player.app.screen_stack)
    assert player.frame.view == player.run.match.game.view(ONLOOKER)
    assert not player.run.record().history


def test_no_other_key_lifts_a_curtain():
    async def script(player):
        for key in OTHER_KEYS:
            await player.press(key)
            assert_covered(player)
            assert not any(name in player.text for name in hand_of(player))
            if not isinstance(player.screen, Curtain):
                assert "Quit" in player.labels
                await player.press("escape")
                assert isinstance(player.screen, Curtain)

    drive(script, duel_open_run("card-battle", people=2, seed=5))


def test_no_click_beside_its_item_lifts_a_curtain():
    async def script(player):
        curtain, item = player.screen, player.screen.menu.region
        choose, _ = player.place_of_text(" Enter choose ")
        for y in range(23):
            clicks = [_mouse(kind, x, y, 1) for x in range(80) if not item.contains(x, y) for kind in HALVES]
            await player._send(*clicks, settle=True)
            assert player.screen is curtain
        for x in set(range(80)) - set(range(choose, choose + len(" Enter choose "))):
            await player.click(x, 23)
            assert_covered(player)
            if player.screen is not curtain:
                await player.press("escape")

    drive(script, duel_open_run("card-battle", people=2, seed=5))


@pytest.mark.parametrize("key", LIFTING)
def test_lifting_a_curtain_shows_the_hand_and_plays_nothing(key):
    async def script(player):
        await player.hold(key)
        assert player.asked and not player.run.record().history
        assert hand_of(player)[0] in player.text

    drive(script, duel_open_run("card-battle", people=2, seed=5))


def test_the_second_half_of_a_double_press_leaves_the_curtain_down():
    async def script(player):
        await player.press("enter", "enter")
        first, second = _key("enter"), _key("enter")
        second.time = first.time + 0.3
        await player._send(first, settle=True)
        curtain = player.screen
        assert isinstance(curtain, Curtain)
        await player._send(second, settle=True)
        await asyncio.sleep(2 * REPEAT_GAP)
        await player.settle()
        assert player.screen is curtain
        await player.press("enter")
        assert player.asked

    drive(script, duel_open_run("card-battle", people=2, seed=5))


def test_partners_chosen_at_the_setup_share_a_side_and_meet_no_curtain():
    async def script(player):
        for label, times in (("Seats", 1), ("Teams", 1), ("Seat 2", 2)):
            for _ in range(times):
                await player.take(label)
        await player.take("Start")
        assert [(seat.level, seat.team) for seat in player.frame.seats] == [
            (None, 1),
            (None, 1),
            ("normal", 2),
        ]
        deciders = set()
        for _ in range(8):
            assert player.asked
            me = player.frame.decider
            deciders.add(me)
            assert f"Player {me + 1}: " in player.text and f"Player {2 - me} ally" in player.text
            assert hand_of(player, 1 - me)[0] in next(line for line in player.lines if "holds:" in line)
            assert player.place_of("seat:0")[1] == player.place_of("seat:1")[1] > player.place_of("seat:2")[1]
            await player.choose(player.run.question("normal").solve().option_id)
        assert deciders == {0, 1}

    drive(script, opening=lambda app: app.push_screen(QuickDuelScreen()))


def test_a_curtain_falls_between_teams_only():
    choice = DuelChoice("card-battle", in_teams(table_of(3, 3, "normal"), (1, 1, 2)))

    async def script(player):
        seen = set()
        for _ in range(12):
            await player.read_on()
            before = player.frame.decider
            await player.choose(player.run.question("normal").solve().option_id)
            after = player.run.match.game.decider
            assert isinstance(player.screen, Curtain) == ((before == 2) != (after == 2))
            seen.add((before, after))
        assert (0, 1) in seen

    drive(script, start_run(load_duel("card-battle"), choice, 1))


@pytest.mark.parametrize(("answer", "seats"), [("Scout plays alone", 2), ("Smith joins", 3)])
def test_a_hero_near_by_is_asked_before_any_card_shows(answer, seats):
    async def script(player):
        await player.read_on()
        player.app.director.answer(WALK_IN)
        await player.until(lambda: "Who joins?" in player.text)
        assert player.frame.kind == "map"
        await player.take(answer)
        await player.until(lambda: player.frame.kind == "card-battle")
        await player.settle()
        await player.read_on()
        assert player.asked and len(player.frame.seats) == seats

    drive(script, start_run(*crossing(), 1))


@pytest.mark.parametrize(("smith", "is_asked"), [({"area": "yard"}, False), ({}, True)])
def test_who_joins_is_asked_only_if_the_challenge_could_not_name_everyone_near(smith, is_asked):
    async def script(player):
        await player.read_on()
        player.app.director.answer(WALK_IN)
        await player.settle()
        challenge = next(each.id for each in player.frame.options if each.id.startswith("challenge:scout"))
        player.app.director.answer(challenge)
        await player.until(lambda: "Who joins?" in player.text or player.frame.kind == "card-battle")
        assert ("Who joins?" in player.text) == is_asked

    drive(script, start_run(*crossing(waits=True, **smith), 1))


def test_whoever_only_watches_is_offered_the_result():
    async def script(player):
        player.run.concede()
        player.app.director._changed.set()
        await player.until(lambda: "Skip to the result" in player.text)
        assert player.run.match.game.turn < 10
        await player.take("Skip")
        await player.until(lambda: player.run.ending)

    drive(script, duel_open_run("card-battle", seats=3, level="easy"))


def test_a_replay_jumps_by_round_and_duel_and_keeps_its_whole_log():
    record = played_out(saga_open_run()).run.record()

    async def script(player):
        director = player.app.director
        await player.press("d")
        start = director.replay.position
        assert player.frame.kind == "monster-box" and start
        assert director.game_log.entries[0].text == first_line
        turn = director.replay.game.turn
        await player.press("r")
        assert director.replay.game.turn == turn + 1
        await player.press("D")
        assert director.replay.position == start
        await player.press("R")
        assert player.frame.kind == "map"

    first_line = Replay(record).seek(0).all_events()[0].text
    drive(script, opening=lambda app: app.replay(Replay(record)))


def test_a_replay_plays_by_itself_to_the_ending():
    run = duel_open_run("arena").run
    for _ in range(5):
        run.reply(run.question("normal").solve())
    run.concede()

    async def script(player):
        await player.press("s")
        await player.click_text("[fast]")
        await player.press("a", settle=False)
        await player.until(lambda: "The ending" in player.text)
        assert run.ending.title in player.text
        await player.press("escape")
        assert "Decision 6 of 6" in player.text and "[auto] [fastest]" in player.text

    drive(script, opening=lambda app: app.replay(Replay(run.record())))
