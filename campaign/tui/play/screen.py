"""The base of the screens on which a game is played."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import ClassVar, Final

from textual import events
from textual.app import ComposeResult
from textual.containers import Container, Horizontal, Vertical

from campaign.board.team.roster import Player
from campaign.core.duel import CardFace
from campaign.core.events import Event
from campaign.core.wording import capitalised
from campaign.runs.frame import Frame
from campaign.runs.run import Run
from campaign.tui.keys import KEYS, bindings
from campaign.tui.page import Page
from campaign.tui.play.card_reader import CardReader
from campaign.tui.play.choosing import Chooser
from campaign.tui.play.director import Director
from campaign.tui.play.key_list import key_list
from campaign.tui.play.log import LogTail
from campaign.tui.play.picks import Picker, Spotlight
from campaign.tui.play.prompt import Prompt
from campaign.tui.play.table import Table
from campaign.tui.screens.settings import SettingsScreen
from campaign.tui.settings import PACES
from campaign.tui.style.text import flowed
from campaign.tui.style.themes import player_colour
from campaign.tui.widgets.dialog import Dialog
from campaign.tui.widgets.menu import MenuItem
from campaign.tui.widgets.picture import RIGHT_BUTTON
from campaign.tui.widgets.prose import Paragraph, card_paragraphs

# The events that wait to be read, and the heading of one that brings no title.
TOLD: Final = {"story": "", "lesson": "Lesson", "stakes": "The stakes"}
NEVER_SKIPPING: Final = ("game_menu", "full_note", "cards", "history", "rules", "leave")


class PlayScreen(Page):
    """A game's screen writes `compose_table`, and whichever of the hooks after it the game needs."""

    BINDINGS = bindings(KEYS, "skip", "accept", "undo", "hint", "cancel", *NEVER_SKIPPING)

    BEAT: ClassVar[float] = 0.9
    """The seconds, at normal speed, for which each of the computer's moves stays in sight."""

    VERBS: ClassVar[tuple[str, ...]] = ()
    """The first menu's labels, in order. One that closes keeps its place, and so no key changes meaning."""

    def __init__(self, director: Director, frame: Frame) -> None:
        super().__init__()
        self.director, self.frame = director, frame
        self.chooser = Chooser(self.menu, self.choose, self.menu_refilled)
        self.note, self.card_pane = self.chooser.note, self.chooser.card_pane
        self.prompt = Prompt()
        self.log_tail = LogTail(director.game_log)
        # True until the first frame's events are played: there is no earlier position to animate from.
        self.fresh = True
        self.ready = asyncio.Event()
        self._pausing = False

    def compose_table(self) -> ComposeResult:
        raise NotImplementedError

    def visible_cards(self, frame: Frame) -> Mapping[str, CardFace]:
        """All that can be read in full, by `Pick.thing`."""
        return {}

    def show(self, frame: Frame) -> None:
        """`self.frame` has become `frame`."""
        self.redraw_tables()

    def spotlight_moved(self) -> None:
        self.redraw_tables()

    async def play_events(self, frame: Frame) -> None:
        """Act out what led to `frame`, while `self.frame` is still the one before."""
        for event in frame.events:
            await self.report(event)
            await self.play_event(event, frame)

    async def play_event(self, event: Event, frame: Frame) -> None:
        """Act out one event: change what is drawn, and `pause`."""

    def event_style(self, event: Event) -> str:
        """How the event stands in the log while it is news."""
        return ""

    def offer_options(self) -> None:
        """Fill the menu with the frame's options, or empty it if the screen is not `live`."""
        frame = self.frame
        self.chooser.offer(Picker(frame.options, frame.unavailable, self.VERBS) if self.live else Picker())

    def standing_answer(self) -> str:
        """The id of an option to take without asking: by the player's order, or because it cannot matter."""
        return ""

    def drop_orders(self) -> None:
        """The player has taken a choice back, so that nothing given before it is to go on."""

    async def asked(self) -> None:
        """The frame's question waits for the player."""

    def preparations(self, run: Run) -> Iterable[Callable[[], object]]:
        """Short pieces of work that would make the next key quicker, to be done while none comes."""
        return (run.prepare_undo,)

    def highlight_moved(self) -> None:
        if self.chooser.follow_highlight():
            self.spotlight_moved()

    def highlight_option(self, option_id: str) -> None:
        self.chooser.highlight_option(option_id)

    def pick_thing(self, thing: str) -> bool:
        return self.chooser.pick_thing(thing)

    @property
    def live(self) -> bool:
        """Whether the frame's options may be chosen."""
        return self.chooser.live

    @property
    def cards(self) -> Mapping[str, CardFace]:
        return self.chooser.cards

    @property
    def picker(self) -> Picker:
        return self.chooser.picker

    @property
    def spotlight(self) -> Spotlight:
        return self.chooser.spotlight

    def compose_page(self) -> ComposeResult:
        with Container(id="table"):
            yield from self.compose_table()
        with Vertical(id="dock"):
            yield self.prompt
            with Horizontal(id="panes"):
                yield self.director.controls() or self.menu
                yield self.card_pane
                yield self.log_tail
            yield self.note

    def on_mount(self) -> None:
        self.chooser.cards = self.visible_cards(self.frame)
        self.show(self.frame)
        self.stand_by()
        self.ready.set()

    def redraw_tables(self) -> None:
        for table in self.query(Table):
            table.redraw()

    @property
    def skipping(self) -> bool:
        """Whether pauses take no time now."""
        return self.director.hurry.is_set() or not PACES[self.settings.speed]

    @property
    def motion(self) -> bool:
        """Whether things may slide, flash and tumble, rather than just change."""
        return not (self.skipping or self.settings.reduced_motion)

    async def pause(self, seconds: float) -> None:
        """Hold the picture for `seconds` at normal speed. Any key ends this pause and those that follow."""
        if self.skipping or not seconds:
            return
        self.stand_by()
        self._pausing = True
        with suppress(TimeoutError):
            await asyncio.wait_for(self.director.hurry.wait(), seconds * PACES[self.settings.speed])
        self._pausing = False
        await self.uncovered()

    async def report(self, event: Event) -> None:
        """Put an event in the log. A story, a lesson or the stakes of a duel wait until they are read."""
        text = flowed(event.text) if event.type in ("story", "lesson") else event.text
        self.director.game_log.add(
            text.replace("\n\n", "\n"), self.event_style(event), was_read=event.type in TOLD
        )
        if event.type in TOLD and self.director.tells_stories:
            title = event.facts.get("title") or TOLD[event.type] or self.frame.progress.chapter
            await self.tell(Dialog(title, text, look=f"low {event.type}"))

    async def tell(self, dialog: Dialog) -> None:
        """Put up a dialog, and wait until it is closed."""
        if not self.live:
            self.stand_by()
        await self.uncovered()
        self.app.push_screen(dialog)
        await self.uncovered()

    def take_frame(self, frame: Frame, *, asking: bool) -> None:
        """Show a position, and if `asking` its options."""
        self.frame, self.fresh = frame, False
        self.game_app.clicks.question_changed()
        self.chooser.cards = self.visible_cards(frame)
        self.chooser.live = asking and bool(frame.options)
        self.show(frame)
        self._update_dock()

    def stand_by(self) -> None:
        """Take the last question off the screen."""
        self.chooser.live = False
        self._update_dock()

    def _update_dock(self) -> None:
        self.menu.display = self.live
        self.log_tail.set_class(not self.live and self.director.takes_answers, "-alone")
        self.offer_options()
        self.log_tail.redraw()

    def menu_refilled(self) -> None:
        self.update_prompt()
        self.refresh_bindings()

    def update_prompt(self) -> None:
        if self.live:
            crumbs = [pick.label for pick in self.picker.path]
            if not (self.picker.can_cancel and crumbs):
                # Where a verb was the only choice, the question has said it already.
                crumbs = [self.frame.prompt, *(label for label in crumbs if label not in self.VERBS)]
            self.put_question(capitalised(" › ".join(filter(None, crumbs))), self.frame.player)
        else:
            self.prompt.ask(capitalised(self.director.status(self.frame)), "$muted", self.director.alert)

    def put_question(self, question: str, player: Player | None) -> None:
        """Where the players have names, it says to whom."""
        roster = self.frame.roster
        if player:
            question = f"{player.name} · {question}"
        elif roster and len(roster.players) > 1:
            question = f"Everyone · {question}"
        self.prompt.ask(
            question, f"bold {player_colour(player.colour)}" if player else "bold", self.director.alert
        )

    def choose(self, option_id: str) -> None:
        """Play an option of the present frame. One that the game refuses flashes its reason."""
        if self.live:
            self.director.answer(option_id)

    def flash(self, text: str, style: str = "bold $danger") -> None:
        self.chooser.flash(text, style)

    def click_thing(self, thing: str, event: events.Click) -> None:
        """Pick a thing on the table. With the right button, or if it is no pick, read its card."""
        if thing and (event.button == RIGHT_BUTTON or not self.pick_thing(thing)):
            self.read_card(thing)

    def read_card(self, thing: str) -> None:
        if card := self.cards.get(thing):
            self.app.push_screen(Dialog(card.name, card_paragraphs(card)[1:], look="card"))

    def on_key(self, event: events.Key) -> None:
        if self.live and event.key == KEYS["undo"].keys and not self.frame.can_undo:
            # The key is out of the footer and unbound. Asking anyway brings the reason.
            self.director.undo()
        if self.live or any(event.key == KEYS[name].keys for name in NEVER_SKIPPING):
            return
        self.action_skip()
        if self._pausing:
            # The key that ends a pause must not go on to answer the question after it.
            event.stop()

    def on_click(self) -> None:
        if self._pausing and self.is_active:
            self.action_skip()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "full_note":
            return self.note.is_cut_short
        return {
            "accept": self.live,
            "hint": self.live,
            "undo": self.live and self.frame.can_undo,
            "skip": not self.live and self.director.takes_answers,
            "cancel": self.picker.can_cancel,
            "cards": bool(self.cards),
        }.get(action, True)

    def action_cancel(self) -> None:
        self.chooser.cancel()

    def action_skip(self) -> None:
        self.director.hurry.set()

    def action_undo(self) -> None:
        self.director.undo()

    def action_hint(self) -> None:
        self.director.hint()

    def action_game_menu(self) -> None:
        push, where = self.app.push_screen, self.frame.progress
        items = [
            MenuItem("Back to the game"),
            *self.director.menu_items(),
            MenuItem("Keys", lambda: push(key_list(self))),
            MenuItem("Settings", lambda: push(SettingsScreen())),
            *self._ways_out(),
        ]
        push(Dialog(" · ".join(dict.fromkeys(filter(None, (where.title, where.chapter)))), (), items))

    def action_leave(self) -> None:
        items = [*reversed(self._ways_out()), MenuItem("Stay")]
        self.app.push_screen(Dialog("Leave?", self.director.leaving_note, items))

    def _ways_out(self) -> list[MenuItem]:
        app = self.game_app
        return [MenuItem("Leave for the title screen", app.go_to_title), MenuItem("Quit", app.exit)]

    def action_cards(self) -> None:
        self.app.push_screen(CardReader(self.cards, self.spotlight.lit))

    def action_full_note(self) -> None:
        self.app.push_screen(Dialog("In full", self.note.paragraphs, look="low"))

    def action_history(self) -> None:
        lines = self.director.game_log.latest() or [Paragraph("Nothing has happened yet.", "$muted")]
        self.app.push_screen(Dialog("The log", lines, look="large", start=len(lines)))

    def action_rules(self) -> None:
        self.open_rules(self.frame.topic)

    def open_rules(self, topic: str) -> None:
        from campaign.tui.screens.rules import RulesScreen

        self.app.push_screen(RulesScreen(self.frame.kind, topic))
