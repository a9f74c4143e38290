"""Directing a replay: the normal screens, with a slider where the menu would be."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from functools import partial
from typing import Final

from textual import events

from campaign.core.options import Refused
from campaign.runs.frame import Frame
from campaign.runs.replay import Landmark, Replay
from campaign.story.mode import Ending
from campaign.tui.base_app import BaseApp
from campaign.tui.keys import KEYS, REPLAY_KEYS, bindings
from campaign.tui.play.director import Director
from campaign.tui.play.game_screens import GameScreens
from campaign.tui.play.log import GameLog
from campaign.tui.review.screen import ReviewScreen
from campaign.tui.screens.ending import last_words
from campaign.tui.screens.starting import bad_files_shown
from campaign.tui.widgets.canvas import Canvas
from campaign.tui.widgets.dialog import Dialog
from campaign.tui.widgets.menu import MenuItem, stepped
from campaign.tui.widgets.picture import Picture
from campaign.tui.widgets.text_dialog import TextDialog

# The seconds for which each decision stays in sight, and whether its events are acted out first.
SPEEDS: Final = {"slow": (2.0, True), "normal": (0.7, True), "fast": (0.3, False), "fastest": (0.03, False)}


class ReplayDirector(Director):
    def __init__(self, app: BaseApp, replay: Replay) -> None:
        super().__init__(app)
        self.screens = GameScreens(self)
        self.replay = replay
        self.wanted = replay.position
        self.game_log = GameLog(most=None)
        self.is_playing = False
        self.speed = "normal"
        self._sought = asyncio.Event()

    async def direct(self) -> None:
        if self.replay.notice:
            self.app.warn(self.replay.notice)
        shown: Frame | None = None
        before, divergence = self.replay.position, self.replay.divergence
        while True:
            self._sought.clear()
            self.hurry.clear()
            if self.is_playing and not SPEEDS[self.speed][1]:
                self.hurry.set()
            frame = self.replay.seek(self.wanted)
            self.wanted = position = self.replay.position
            if self.replay.divergence is not divergence:
                self.app.warn(f"The replay ends early: {self.replay.divergence}.")
            await (self._step(frame) if self.wanted == before + 1 else self._jump(frame, shown))
            shown, before, divergence = frame, position, self.replay.divergence
            self.is_playing = self.is_playing and position < self.replay.length
            self.screens.top.query_one(ReplayBar).arrive()
            if frame.ending and not self._sought.is_set():
                await self._show_ending(frame.ending)
            await self._await_next(position)

    async def _await_next(self, position: int) -> None:
        """Until somebody seeks, or the replay goes on by itself."""
        while self.wanted == position:
            self._sought.clear()
            self.at_rest = not self.is_playing
            with suppress(TimeoutError):
                await asyncio.wait_for(
                    self._sought.wait(), SPEEDS[self.speed][0] if self.is_playing else None
                )
            await self.screens.dialogs_closed()
            if self.is_playing and not self._sought.is_set():
                self.wanted += 1

    async def _show_ending(self, ending: Ending) -> None:
        look = {"won": "good", "lost": "bad", "draw": ""}[ending.result]
        await self.screens.top.tell(Dialog("The ending", last_words(ending), look=f"large {look}"))

    async def _step(self, frame: Frame) -> None:
        self.game_log.mark_read()
        for each in (*frame.earlier, frame):
            game_screen = await self.screens.show(each)
            await game_screen.play_events(each)
            game_screen.take_frame(each, asking=False)
            if each is not frame:
                await game_screen.pause(2 * game_screen.BEAT)

    async def _jump(self, frame: Frame, shown: Frame | None) -> None:
        self.game_log.clear()
        for line in self.replay.log_before(self.replay.position):
            self.game_log.add(line)
        self.game_log.mark_read()
        for event in frame.all_events():
            self.game_log.add(event.text)
        elsewhere = shown is not None and shown.progress != frame.progress
        game_screen = await self.screens.show(frame, afresh=elsewhere)
        game_screen.take_frame(frame, asking=False)

    def seek(self, position: int) -> None:
        position = max(0, min(position, self.replay.length))
        if position != self.wanted:
            self.wanted, self.at_rest = position, False
            self.hurry.set()
            self._sought.set()

    def skip_to(self, landmark: Landmark, step: int) -> None:
        replay, here = self.replay, self.replay.position
        if step < 0:
            position = replay.previous_start(landmark, self.wanted)
        elif (position := replay.next_start(landmark, self.wanted)) is None and landmark == "round":
            position = replay.length
        if position is None or position == self.wanted:
            # Looking ahead has moved the cursor.
            replay.seek(here)
            self.screens.top.flash(f"There is no {'earlier' if step < 0 else 'later'} {landmark}.", "$muted")
        else:
            self.seek(position)

    def toggle_playing(self) -> None:
        self.is_playing = not self.is_playing
        if self.is_playing:
            self.seek(0 if self.wanted == self.replay.length else self.wanted + 1)
        self.is_playing = self.is_playing and bool(self.replay.length)
        self._sought.set()

    def change_speed(self) -> None:
        self.speed = stepped(list(SPEEDS), self.speed, 1)

    def play_on(self) -> None:
        with bad_files_shown(self.app):
            self.app.play(self.replay.play_on())

    def review(self) -> None:
        self.app.push_screen(ReviewScreen(self.replay.record, self.replay.position))

    def ask_where_to(self) -> None:
        chapters = [
            MenuItem(title, partial(self.seek, position)) for title, position in self.replay.chapter_starts()
        ]
        if len(chapters) < 2:
            self._ask_for_position()
        else:
            by_number = MenuItem("A decision, by its number", self._ask_for_position)
            self.app.push_screen(Dialog("Go to", (), [by_number, *chapters]))

    def _ask_for_position(self) -> None:
        def go(text: str) -> None:
            if not (text.isascii() and text.isdigit()):
                raise Refused("That is not a whole number.")
            self.seek(int(text))

        last = str(self.replay.length)
        self.app.push_screen(TextDialog("Go to", f"Which decision, from 0 to {last}?", last, "Go", go))

    def status(self, frame: Frame) -> str:
        return f"Replay · {frame.outcome.text if frame.outcome else frame.prompt}".strip(" ·")

    @property
    def leaving_note(self) -> str:
        return "A replay changes nothing in its run."

    def controls(self) -> ReplayBar:
        return ReplayBar(self)

    def menu_items(self) -> list[MenuItem]:
        return [
            MenuItem("Play on from here, as a new run", self.play_on),
            MenuItem("Go to…", self.ask_where_to),
            MenuItem("Review the duel", self.review),
        ]


class ReplayBar(Picture, can_focus=True):
    """It holds the focus, so that its keys come before those of the game's screen."""

    BINDINGS = bindings(KEYS, *REPLAY_KEYS)

    def __init__(self, director: ReplayDirector) -> None:
        super().__init__()
        self._director = director

    def arrive(self) -> None:
        self.screen.set_focus(self)
        self.redraw()

    def draw(self, canvas: Canvas) -> None:
        replay, width = self._director.replay, canvas.width - 2
        canvas.text(1, 0, f"Decision {replay.position} of {replay.length}", "bold")
        state = "[pause]" if self._director.is_playing else "[auto]"
        speed = f"[{self._director.speed}]"
        x = canvas.text(width - len(state) - len(speed), 0, state, "$hero", thing="autoplay")
        canvas.text(x + 1, 0, speed, "$hero", thing="replay_speed")
        knob = round((width - 1) * replay.position / max(1, replay.length))
        for x in range(width):
            sign, style = ("●", "bold $lit") if x == knob else ("━", "$lit") if x < knob else ("─", "$line")
            canvas.text(1 + x, 1, sign, style, thing=f"to({round(replay.length * x / max(1, width - 1))})")
        x = 1
        for landmark in ("round", "duel"):
            x = canvas.text(x, 2, f"[◂ {landmark}]", "$hero", thing=f"skip_to('{landmark}', -1)") + 1
            x = canvas.text(x, 2, f"[{landmark} ▸]", "$hero", thing=f"skip_to('{landmark}', 1)") + 1
        x = 1
        for label, action in (
            ("-10", "seek(-10)"),
            ("◂ back", "earlier"),
            ("on ▸", "later"),
            ("+10", "seek(10)"),
        ):
            x = canvas.text(x, 3, f"[{label}]", "$hero", thing=action) + 1
        canvas.text(x, 3, "[play on]", "$hero", thing="play_on")

    def clicked(self, thing: str, event: events.Click) -> None:
        if thing:
            self.call_later(self.run_action, thing)

    def action_to(self, position: int) -> None:
        self._director.seek(position)

    def action_seek(self, step: int) -> None:
        self._director.seek(self._director.wanted + step)

    def action_earlier(self) -> None:
        self.action_seek(-1)

    def action_later(self) -> None:
        self.action_seek(1)

    def action_last(self) -> None:
        self._director.seek(self._director.replay.length)

    def action_skip_to(self, landmark: Landmark, step: int) -> None:
        self._director.skip_to(landmark, step)

    def action_autoplay(self) -> None:
        self._director.toggle_playing()
        self.redraw()

    def action_replay_speed(self) -> None:
        self._director.change_speed()
        self.redraw()

    def action_go_to(self) -> None:
        self._director.ask_where_to()

    def action_play_on(self) -> None:
        self._director.play_on()

    def action_review(self) -> None:
        self._director.review()
