"""What all games share, tried on the duels."""

import asyncio
from dataclasses import replace

import pytest

from campaign.ai.worker import Worker
from campaign.core.game import ONLOOKER
from campaign.core.registry import DUELS
from campaign.runs.listing import list_saves
from campaign.runs.saves.slot import SaveSlot
from campaign.runs.starting import last_good_save
from campaign.tui.play.game_screens import screen_for
from campaign.tui.play.log import MOST_ENTRIES, GameLog
from campaign.tui.screens.ending import EndingScreen
from campaign.tui.screens.title import TitleScreen
from tests.tui.driving import drive, duel_open_run
from tests.tui.open_runs import TO_CAMP, saga_open_run


@pytest.fixture(autouse=True)
def quick_thought(monkeypatch):
    """Hints and stand-ins by rule of thumb: the search has its own tests."""

    async def solve(self, question):
        return replace(question, level="normal").solve()

    monkeypatch.setattr(Worker, "solve", solve)


@pytest.fixture
def gate(monkeypatch, quick_thought):
    """The computer thinks until this is set."""
    opened, solve = asyncio.Event(), Worker.solve

    async def slowly(self, question):
        await opened.wait()
        return await solve(self, question)

    monkeypatch.setattr(Worker, "solve", slowly)
    return opened


def at_own_turn(duel="card-battle", **choice):
    """A duel in which the person has a real choice, a few moves in."""
    open_run = duel_open_run(duel, **choice)
    run = open_run.run
    while run.computer or run.match.game.turn < 3 or len(run.match.game.actions()) < 4:
        run.reply(run.question("normal").solve())
    return open_run


def at_computers_turn():
    open_run = at_own_turn()
    while not open_run.run.computer:
        open_run.run.reply(open_run.run.question("normal").solve())
    return open_run


def test_each_decision_is_saved_before_the_next_is_taken():
    open_run = duel_open_run("card-battle")

    def check():
        assert last_good_save(open_run.path).record.now.fingerprint() == open_run.run.fingerprint

    drive(lambda player: player.play_on(most=4, each=check), open_run)


@pytest.mark.parametrize("duel", DUELS)
def test_cancelling_at_every_prompt_changes_nothing(duel):
    async def open_each(player):
        for place, branch in enumerate(player.screen.picker.branches[:4]):
            if not branch.is_last:
                await player.take(place)
                assert "Esc cancel" in player.lines[-1]
                opened.append(branch)
                await open_each(player)
                await player.press("escape")
                assert player.screen.menu.index == place

    async def script(player):
        while not opened:
            await player.play_on(most=1)
            before = player.run.record()
            await open_each(player)
            assert player.run.record() == before

    opened = []
    drive(script, at_own_turn(duel))


def test_an_unavailable_play_says_why_and_does_nothing():
    async def script(player):
        step = player.frame.step
        while not (closed := [n for n, each in enumerate(player.screen.picker.branches) if not each.options]):
            await player.play_on(most=1)
            step = player.frame.step
        reason = player.screen.picker.branches[closed[0]].reason
        await player.take(closed[0], mouse=True)
        assert reason[1:40] in player.text
        assert player.frame.step == step

    drive(script, at_own_turn())


def test_undo_is_offered_only_when_it_can_be_done():
    async def script(player):
        assert "undo" not in player.lines[-1]
        before = player.run.fingerprint
        await player.choose("reward:grit")
        assert player.run.fingerprint != before
        await player.click_text("u undo")
        assert player.run.fingerprint == before
        assert "undone" in player.text

    drive(script, saga_open_run(*TO_CAMP))


def test_undo_says_why_when_it_cannot_be_done():
    async def script(player):
        await player.press("u")
        assert "Nothing can be taken back" in player.text

    drive(script, duel_open_run("card-battle"))


@pytest.mark.parametrize("duel", ["card-battle", "monster-box"])
def test_a_step_keeps_its_number_while_others_close(duel):
    async def script(player):
        places, closed = {}, set()

        def note_places():
            branches = player.screen.picker.branches
            assert branches[player.screen.menu.index].options
            for place, branch in enumerate(branches if len(branches) >= len(player.screen.VERBS) else ()):
                if len(branch.route) == 1 and branch.pick.label in player.screen.VERBS:
                    assert places.setdefault(branch.pick.label, place) == place
                    closed.update([] if branch.options else [place])

        await player.play_on(most=14, each=note_places)
        assert min(closed) < max(places.values())

    drive(script, at_own_turn(duel))


def test_a_question_is_not_followed_by_its_own_verb():
    async def script(player):
        assert "will stand on it. ─" in player.text

    drive(script, duel_open_run("arena"))


@pytest.mark.parametrize("duel", DUELS)
def test_one_key_says_what_the_signs_on_a_table_mean(duel):
    async def script(player):
        await player.click_text("m signs")
        assert player.screen.menu.highlighted.label.strip() == "Reading the table"

    drive(script, at_own_turn(duel))


@pytest.mark.parametrize("duel", DUELS)
def test_a_play_is_acted_out_before_the_curtain_and_shows_no_secret_of_the_next_person(duel, monkeypatch):
    open_run, acted = duel_open_run(duel, people=2), []
    screen = screen_for(duel)
    play_event = screen.play_event

    async def watched(self, event, frame):
        if open_run.run.match.viewer != self.frame.viewer:
            assert self.is_active
            assert frame.view == open_run.run.match.game.view(ONLOOKER)
            acted.append(event.type)
        await play_event(self, event, frame)

    monkeypatch.setattr(screen, "play_event", watched)
    drive(lambda player: player.play_on(most=28), open_run)
    assert {"attack-declared", "attack-landed", "combat-started"} & set(acted)


def test_a_hint_gives_a_reason_and_enter_plays_it():
    async def script(player):
        before = player.run.record()
        await player.press("h")
        await player.until(lambda: "Hint: " in player.text)
        assert player.run.record() == before
        [hinted] = player.screen.spotlight.options
        assert hinted.label[1:30] in player.text
        await player.press("enter")
        assert player.run.record().history[len(before.history)].answer == hinted.id

    drive(script, at_own_turn())


def test_a_hint_that_comes_after_the_move_is_dropped(gate):
    async def script(player):
        await player.press("h")
        assert "Thinking of a hint" in player.text
        await player.choose("reward:grit")
        gate.set()
        await player.settle()
        assert "hint…" not in player.text
        assert "Hint:" not in player.text

    drive(script, saga_open_run(*TO_CAMP))


def test_conceding_asks_first_and_loses_the_duel():
    async def script(player):
        await player.press("escape")
        await player.take("Concede")
        await player.press("enter")
        assert player.asked
        await player.click_text("Esc menu")
        await player.take("Concede", mouse=True)
        await player.take("Concede", mouse=True)
        assert "Defeat" in player.text
        await player.read_on()
        assert player.run.ending.result == "lost"

    drive(script, at_own_turn())


def test_the_computer_finishes_a_duel_and_a_rematch_is_a_new_run():
    async def script(player):
        await player.press("escape")
        await player.take("Let the computer finish")
        assert player.run.ending
        await player.read_on()
        assert isinstance(player.screen, EndingScreen)
        await player.take("Rematch")
        assert not player.run.ending
        assert len(list_saves()) == 2

    drive(script, at_own_turn("monster-box"))


def test_keys_work_while_the_computer_thinks_and_a_stale_answer_is_dropped(gate):
    async def script(player):
        await player.until(lambda: "Waiting for" in player.text)
        moves = len(player.run.record().history)
        await player.press("?")
        assert "Rules" in player.text
        await player.press("escape", "escape", settle=False)
        await player.take("Concede")
        gate.set()
        await player.take("Concede")
        assert [move.answer for move in player.run.record().history[moves:]] == [":concede"]

    drive(script, at_computers_turn(), settle=False)


def test_the_computers_move_stays_in_sight_until_a_key_that_answers_nothing(monkeypatch):
    monkeypatch.setattr("campaign.tui.play.screen.PACES", {"slow": 10_000})

    async def script(player):
        await player.until(lambda: "Any key skips" in player.text)
        before = player.run.record()
        await player.drawn()
        assert player.run.record() == before
        await player.press("enter")
        assert player.asked
        assert (player.frame.step, player.screen.picker.can_cancel) == (before.step, False)
        assert not player.screen.skipping

    drive(script, at_computers_turn(), speed="slow", settle=False)


@pytest.mark.parametrize("duel", DUELS)
def test_the_rules_open_at_the_present_step(duel):
    async def script(player):
        await player.press("?")
        assert player.screen.menu.highlighted.label.strip() == player.frame.topic
        await player.press("escape")
        assert player.asked

    drive(script, at_own_turn(duel))


def test_any_visible_card_can_be_read_in_full():
    async def script(player):
        card = max(player.screen.cards.values(), key=lambda each: len(each.text))
        await player.press("i")
        await player.take(player.labels.index(card.name), mouse=True)
        assert [each.text for each in player.screen.prose.paragraphs][:3:2] == [card.name, card.text]
        assert card.text.split()[-1] in player.text

    drive(script, at_own_turn())


def test_a_note_that_is_cut_short_can_be_read_in_full():
    async def script(player):
        player.screen.flash("Short.")
        await player.drawn()
        assert "full text" not in player.text
        player.screen.flash("Long. " * 60 + "Last word.")
        await player.drawn()
        assert "Last word." not in player.text
        await player.click_text("t full text")
        assert "Last word." in player.text

    drive(script, saga_open_run(*TO_CAMP))


def test_the_log_is_bounded_and_marks_the_news():
    game_log = GameLog()
    for number in range(3 * MOST_ENTRIES):
        game_log.add(f"Line {number}")
    game_log.mark_read()
    game_log.add("news")
    assert len(game_log.latest()) == MOST_ENTRIES
    assert [(each.lead, each.text) for each in game_log.latest()[-2:]] == [
        ("· ", "Line 1199"),
        ("• ", "News"),
    ]


def test_a_named_save_is_kept_beside_the_run():
    async def script(player):
        await player.press("escape")
        await player.take("Make a named save")
        await player.press(*"q1", "enter")
        assert player.asked
        assert sorted(save.summary.name for save in list_saves()) == ["", "q1"]

    drive(script, at_own_turn())


def test_a_full_disk_warns_once_lets_play_go_on_and_offers_another_place(monkeypatch, tmp_path):
    open_run, write = at_own_turn(), SaveSlot.write

    def write_but_not_home(slot, content):
        if tmp_path not in slot.path.parents:
            raise OSError(28, "No space left on device")
        write(slot, content)

    monkeypatch.setattr(SaveSlot, "write", write_but_not_home)
    monkeypatch.setenv("HOME", str(tmp_path))

    async def script(player):
        assert player.labels == ["Play on", "Save elsewhere"]
        assert "no space left" in player.screen.prose.paragraphs[0].text
        await player.play_on(most=1)
        assert player.asked
        assert "NOT SAVED" in player.text
        await player.press("escape")
        await player.take("Save elsewhere")
        await player.take("Save there", mouse=True)
        assert "NOT SAVED" not in player.text
        assert last_good_save(tmp_path / open_run.path.name).record.now == player.run.record().now

    drive(script, open_run)


def test_leaving_frees_the_run_and_continue_returns_to_the_same_decision():
    async def script(player):
        before = player.frame
        await player.press("q")
        await player.take("Leave for the title")
        assert isinstance(player.screen, TitleScreen)
        await player.take("Continue")
        assert (player.frame.view, player.frame.options) == (before.view, before.options)

    drive(script, at_own_turn())


def test_a_small_window_gets_a_notice_and_takes_no_move():
    async def script(player):
        before = player.text
        await player.resize(60, 20)
        assert "This window is 60x20" in player.text
        await player.press("enter", "enter", "enter", "escape")
        await player.click(2, 13)
        await player.resize(80, 24)
        assert player.text == before

    drive(script, at_own_turn())


def test_a_screen_under_a_dialog_follows_a_resize():
    async def script(player):
        await player.press("i")
        await player.resize(120, 40)
        await player.press("escape")
        assert player.screen.has_class("-wide", "-tall")
        assert player.lines[39].endswith("Esc menu ")

    drive(script, at_own_turn())
