"""What is kept off the path of a key, and that nothing is lost by it."""

import pyte
import pytest

from campaign.runs.run import Run
from campaign.runs.saves.slot import SaveSlot
from campaign.runs.starting import last_good_save
from campaign.tui.board.preview.page import PreviewPage
from campaign.tui.board.preview.watched_file import read_watched_file
from campaign.tui.terminal.bindings import active_binding, shown_bindings
from tests.runs.playing import CROSSING, new_open_run
from tests.tui.driving import LARGE, SMALL, _key, drive, duel_open_run
from tests.tui.open_runs import saga_open_run


def note_calls(monkeypatch, happened, owner, name, word, then=lambda: None):
    original = getattr(owner, name)

    def noted(*arguments):
        happened.append(word)
        then()
        return original(*arguments)

    monkeypatch.setattr(owner, name, noted)


def test_an_answer_is_drawn_then_saved_and_a_key_typed_during_the_save_comes_next(monkeypatch):
    happened, typed = [], ["u", "b"]

    async def script(player):
        def type_on():
            if typed:
                player.app.post_message(_key(typed.pop(0)))

        await player.read_on()
        await player.press("b", "u")
        player.app.changed_rows.write = lambda text: happened.append("draw")
        note_calls(monkeypatch, happened, Run, "answer", "answer")
        note_calls(monkeypatch, happened, Run, "undo", "undo")
        note_calls(monkeypatch, happened, SaveSlot, "write", "save", type_on)
        await player.press("b")
        await player.until(lambda: happened.count("save") == 3)

    drive(script, new_open_run("map"))
    assert happened == ["answer", "draw", "save", "undo", "draw", "save", "answer", "draw", "save"]


@pytest.mark.parametrize("keys", ["bub", "be"])
def test_keys_that_come_together_are_each_saved_before_the_next_is_taken(keys, monkeypatch):
    happened = []

    async def script(player):
        await player.read_on()
        note_calls(monkeypatch, happened, Run, "answer", "answer")
        note_calls(monkeypatch, happened, Run, "undo", "answer")
        note_calls(monkeypatch, happened, SaveSlot, "write", "save")
        await player.burst(*keys)

    drive(script, new_open_run("map"))
    assert happened == ["answer", "save"] * len(keys)


def test_an_answer_is_saved_while_what_follows_is_still_played_out():
    open_run = new_open_run("campaign")

    async def script(player):
        await player.read_on()
        step = player.frame.step
        await player.press("e", settle=False)
        assert not player.asked
        assert last_good_save(open_run.path).record.step == step + 1

    drive(script, open_run, speed="slow")


def test_a_save_that_fails_after_its_answer_is_drawn_is_told(monkeypatch):
    def fail(slot, content):
        raise OSError(28, "No space left on device")

    async def script(player):
        await player.read_on()
        with monkeypatch.context() as patch:
            patch.setattr(SaveSlot, "write", fail)
            await player.press("b")
            assert player.labels == ["Play on", "Save elsewhere"]
            await player.take("Play on")
            assert "NOT SAVED" in player.text
        await player.press("u")
        assert "NOT SAVED" not in player.text

    drive(script, new_open_run("map"))


class Glass:
    """A terminal that is sent what the app would write."""

    def __init__(self, app):
        self.screen, self.app = pyte.Screen(*app.size), app
        self.stream = pyte.Stream(self.screen)
        self.take(app.screen, app.screen._compositor.render_full_update())

    def take(self, screen, update):
        if update is not None:
            self.stream.feed(update.render_segments(self.app.console))
        self.app.post_display_hook()

    @property
    def cells(self):
        screen = self.screen
        return [[screen.buffer[y][x] for x in range(screen.columns)] for y in range(screen.lines)]


@pytest.mark.parametrize(("kind", "size"), [("map", SMALL), ("map", LARGE), ("arena", LARGE)])
def test_rows_drawn_at_once_leave_the_terminal_as_a_whole_redraw_would(kind, size, monkeypatch):
    happened = []
    monkeypatch.setenv("COLORTERM", "truecolor")

    async def script(player):
        await player.read_on()
        glass = Glass(player.app)
        monkeypatch.setattr(player.app, "_display", glass.take)
        player.app.changed_rows.write = lambda text: happened.append(glass.stream.feed(text))
        for turn in range(4):
            if turn == 3:
                player.app.inform("A notice lies over the table.")
                await player.until(lambda: "A notice" in player.text)
            await player.press("right")
            assert glass.cells == Glass(player.app).cells
            await player.play_on(most=1)
            assert glass.cells == Glass(player.app).cells

    drive(script, new_open_run(kind), size=size)
    assert happened


@pytest.mark.parametrize(
    "opening",
    [
        lambda app: app.play(saga_open_run()),
        lambda app: app.play(duel_open_run("arena")),
        lambda app: app.push_screen(PreviewPage(CROSSING, read_watched_file(CROSSING))),
        None,
    ],
)
def test_the_quick_look_at_the_bindings_agrees_with_textuals(opening):
    async def script(player):
        for key in ("down", "enter", "enter", "?", "escape"):
            screen, active = player.screen, player.screen.active_bindings
            for name in (*screen._bindings.key_to_bindings, "enter", "f9"):
                assert active_binding(screen, name) == (active[name].binding if name in active else None)
            shown = [each.binding for each in active.values() if each.enabled and each.binding.show]
            assert shown_bindings(screen) == shown
            await player.press(key)

    drive(script, opening=opening)


def test_what_the_map_prepares_changes_no_picture():
    def pictures(*, prepares):
        async def script(player):
            def look():
                seen.append(player.text)
                for prepare in player.screen.preparations(player.run) if prepares else ():
                    prepare()

            await player.read_on()
            for key in "bu":
                look()
                await player.press(key)
            await player.play_on(most=5, each=look)

        seen = []
        drive(script, new_open_run("campaign"))
        return seen

    assert pictures(prepares=True) == pictures(prepares=False)
