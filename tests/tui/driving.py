"""Driving the app in tests, as a player would.

async def script(player):
    await player.press("down", "enter")
    assert "Victory" in player.text

drive(script, duel_open_run("arena"))
"""

import asyncio
import itertools
import os
import time
from dataclasses import replace
from pathlib import Path

from rich.cells import cell_len
from textual import events
from textual.css.stylesheet import Stylesheet
from textual.keys import key_to_character

from campaign.content.loading.loader import load_duel
from campaign.runs.starting import start_run
from campaign.story.quick_duel import DuelChoice, table_of
from campaign.tui.app import CampaignApp
from campaign.tui.play.screen import PlayScreen
from campaign.tui.settings import Settings
from campaign.tui.terminal.key_presses import REPEAT_GAP
from campaign.tui.widgets.dialog import Dialog
from campaign.tui.widgets.picture import Picture

SMALL, LARGE = (80, 24), (120, 40)
SIZES = (SMALL, LARGE)
_PATIENCE = 60
# The times of the presses and clicks: so far apart that each is a fresh one.
_PRESS_TIMES = itertools.count(step=10)


_parse_rules, _parsed_rules = Stylesheet._parse_rules, {}


def _parse_rules_once(stylesheet, *source, **how):
    """Textual keeps what it has parsed for one app only, and the tests start hundreds."""
    key = (source, tuple(how.items()), tuple(stylesheet._variables.items()))
    if key not in _parsed_rules:
        _parsed_rules[key] = _parse_rules(stylesheet, *source, **how)
    return _parsed_rules[key]


Stylesheet._parse_rules = _parse_rules_once


def duel_open_run(duel, *, seed=1, seats=2, people=1, level="normal", bundle=None, **choice):
    return start_run(
        bundle or load_duel(duel), DuelChoice(duel, table_of(seats, people, level), **choice), seed
    )


def drive(script, open_run=None, *, size=SMALL, opening=None, seed=1, settle=True, **settings):
    """Run `script(player)` in the app, with notifications and tooltips on, and return what it returns.

    The app opens on the open run, on what `opening(app)` puts up, or else on the title. Other keywords are
    settings; the speed is `instant`, and every choice is asked, unless given.
    """
    chosen = replace(Settings(speed="instant", skip_obvious=False), **settings)
    app = CampaignApp((lambda app: app.play(open_run)) if open_run else opening, seed=seed, settings=chosen)
    return drive_app(script, app, size, settle)


def drive_app(script, app, size=SMALL, settle=True):
    async def session():
        async with app.run_test(size=size, tooltips=True, notifications=True) as pilot:
            player = Player(app, pilot)
            await (player.settle() if settle else player.drawn())
            try:
                return await script(player)
            finally:
                # A real run does this before it takes the screens apart; `run_test` only does it afterwards.
                app.workers.cancel_all()

    return asyncio.run(session())


class Player:
    """Each act waits until the app wants the next, unless it is told `settle=False`."""

    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot

    @property
    def screen(self):
        return self.app.screen

    @property
    def run(self):
        return self.app.director.run

    @property
    def frame(self):
        return self.app.director.screens.top.frame

    @property
    def asked(self):
        """Whether a game's screen is on top and offers its options."""
        return isinstance(self.screen, PlayScreen) and self.screen.live

    @property
    def labels(self):
        return [item.label for item in self.screen.menu.items]

    @property
    def strips(self):
        # Textual has no public way to the cells of a screen.
        return self.screen._compositor.render_strips()

    @property
    def lines(self):
        return [strip.text for strip in self.strips]

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.lines)

    async def until(self, condition):
        deadline = time.monotonic() + _PATIENCE
        while not condition():
            if self.app.crash:
                raise self.app.crash
            assert time.monotonic() < deadline, f"waited in vain on this screen:\n{self.text}"
            await asyncio.sleep(0.002)

    async def settle(self):
        """Wait until the computer has moved, and the screen is drawn."""
        await self.drawn()
        while not self._rests():
            await self.until(self._rests)
            await self.drawn()

    async def drawn(self):
        """Wait until every message is handled. Unlike the pilot's pause, it never sleeps on the clock."""
        quiet = 0
        while quiet < 6 and self.app.return_code is None:
            await asyncio.sleep(0)
            screen = self.screen
            pumps = (self.app, *screen.walk_children(with_self=True))
            if screen.is_mounted and not any(each.message_queue_size for each in pumps):
                # What Textual's frame timer would do within a sixtieth of a second.
                screen._on_timer_update()
            busy = not screen.is_mounted or any(each.message_queue_size for each in pumps)
            quiet = 0 if busy else quiet + 1
        if self.app.crash:
            raise self.app.crash

    def _rests(self):
        director = self.app.director
        if director is None or self.app.return_code is not None:
            return True
        return director.at_rest or (director.screens and not isinstance(self.screen, PlayScreen))

    async def _send(self, *messages, settle):
        for message in messages:
            message.set_sender(self.app)
            self.app.post_message(message)
        await (self.settle() if settle else self.drawn())

    async def press(self, *keys, settle=True):
        for key in keys:
            await self._send(_key(key), settle=settle)

    async def burst(self, *keys):
        """Keys that arrive together."""
        await self._send(*map(_key, keys), settle=True)

    async def hold(self, key, repeats=12):
        """Press a key, and keep it down until it has repeated so often."""
        start = next(_PRESS_TIMES)
        for seconds in (0, *(0.5 + n / 30 for n in range(repeats))):
            event = _key(key)
            event.time = start + seconds
            await self._send(event, settle=True)
        await asyncio.sleep(2 * REPEAT_GAP)
        await self.settle()

    async def click(self, x, y, button=1, settle=True):
        kinds = (events.MouseMove, events.MouseDown, events.MouseUp)
        await self._send(*(_mouse(kind, x, y, button) for kind in kinds), settle=settle)

    async def double_click(self, x, y):
        """The second click comes when the screen has answered the first."""
        start = next(_PRESS_TIMES)
        for seconds in (0, 0.2):
            halves = [_mouse(kind, x, y, 1) for kind in (events.MouseDown, events.MouseUp)]
            for event in halves:
                event.time = start + seconds
            await self._send(*halves, settle=True)

    async def hover(self, x, y):
        await self._send(_mouse(events.MouseMove, x, y, 0), settle=False)

    async def resize(self, width, height, settle=True):
        await self._send(events.Resize.from_dimensions((width, height), None), settle=False)
        await self.until(
            lambda: self.app.return_code is not None or self.screen.outer_size == (width, height)
        )
        await self._send(settle=settle)

    def place_of(self, thing):
        """Where on the screen a picture has marked `thing`."""
        for picture in self.screen.query(Picture):
            place = picture.canvas.place_of(thing)
            if place:
                return picture.content_region.x + place[0], picture.content_region.y + place[1]
        raise AssertionError(f"nothing is marked {thing!r} on this screen:\n{self.text}")

    def place_of_text(self, text):
        """The last place where `text` stands."""
        for y, line in reversed(list(enumerate(self.lines))):
            if text in line:
                return cell_len(line[: line.index(text)]), y
        raise AssertionError(f"{text!r} is not on this screen:\n{self.text}")

    async def click_thing(self, thing, button=1):
        await self.click(*self.place_of(thing), button)

    async def click_text(self, text):
        await self.click(*self.place_of_text(text))

    async def take(self, which, mouse=False):
        """Take a menu item, named by its place or the start of its label."""
        menu = self.screen.menu
        if isinstance(which, str):
            places = [n for n, label in enumerate(self.labels) if label.startswith(which)]
            assert places, f"no {which!r} among {self.labels}"
            which = places[0]
        if mouse:
            while menu.canvas.place_of(f"item {which}") is None:
                await self.click_thing("page 1" if which > menu.index else "page -1")
            await self.click_thing(f"item {which}")
        elif which < 9 and not self.screen.focused and menu.items[which].key is None:
            await self.press(str(which + 1))
        else:
            on_map = self.asked and self.frame.kind == "map"
            while menu.index != which or menu.resting:
                await self.press("space" if on_map else "down")
            await self.press("enter")

    async def choose(self, option_id, mouse=False):
        """Play an option through the menu of picks."""
        screen, step = self.screen, self.frame.step
        if self.frame.kind == "map":
            assert option_id in [each.id for each in self.frame.options], f"{option_id!r} is not offered"
            pointer = screen.pointer
            while option_id not in [each.option.id for each in pointer.listed]:
                await self.take("Next hero", mouse)
            while self.screen is screen and self.frame.step == step:
                ids = [[each.option.id for each in entry.orders] for entry in pointer.entries]
                place = next(n for n, each in enumerate(ids) if option_id in each)
                if pointer.entries[place].order and ids[place][0] != option_id:
                    screen.highlight_option(option_id)
                    await self.press("enter")
                else:
                    await self.take(place, mouse)
            if self.screen is not screen and self.labels[-1:] == ["End it, and lose"]:
                await self.take(1, mouse)
            return
        while screen.picker.can_cancel:
            await (self.click_text("Esc cancel") if mouse else self.press("escape"))
        while self.screen is screen and self.frame.step == step:
            branches = screen.picker.branches
            places = [n for n, each in enumerate(branches) if option_id in [o.id for o in each.options]]
            assert places, f"{option_id!r} is not in the menu"
            await self.take(places[0], mouse)

    async def read_on(self, mouse=False):
        """Close the dialogs that are up, each by its first item."""
        while isinstance(self.screen, Dialog):
            await self.take(0, mouse)

    async def play_on(self, mouse=False, most=2000, each=None, level="normal"):
        """Make a `level` player's moves until the run ends, or `most` are made. `each()` precedes each."""
        for _ in range(most):
            await self.read_on(mouse)
            if not self.asked:
                return
            if each:
                each()
            await self.choose(self.run.question(level).solve().option_id, mouse)


def _key(key):
    name = {"?": "question_mark", " ": "space"}.get(key, key)
    event = events.Key(name, key if len(key) == 1 else key_to_character(key))
    event.time = next(_PRESS_TIMES)
    return event


def _mouse(kind, x, y, button):
    event = kind(None, x, y, 0, 0, button, False, False, False, x, y)
    event.time = next(_PRESS_TIMES)
    return event


def assert_snapshot(player, test_file, name, text=None):
    """Hold the screen's text against snapshots/NAME-80x24.txt. UPDATE_SNAPSHOTS=1 writes the file instead."""
    width, height = player.app.size
    text = text or player.text
    path = Path(test_file).parent / "snapshots" / f"{name}-{width}x{height}.txt"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.parent.mkdir(exist_ok=True)
        path.write_text(text + "\n", encoding="utf-8")
    assert text + "\n" == path.read_text(encoding="utf-8")
