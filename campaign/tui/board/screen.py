"""The map screen: what its keys and the mouse do."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Final

from textual import events
from textual.app import ComposeResult

from campaign.board.present.options import VERB_LABELS
from campaign.board.rules.actions import Verb
from campaign.core.duel import CardFace
from campaign.core.events import Event
from campaign.core.wording import sentence
from campaign.runs.frame import Frame, Prepared
from campaign.runs.run import Run
from campaign.tui.board.autopilot import is_news
from campaign.tui.board.choosing import MapChooser
from campaign.tui.board.descriptions import Cards, by_urgency, goal_and_legend, reasons
from campaign.tui.board.display import MapDisplay, game_of, view_of
from campaign.tui.board.navigation import area_toward, area_under
from campaign.tui.board.options import MapOption
from campaign.tui.keys import KEYS, MAP_KEYS, bindings
from campaign.tui.play.director import Director
from campaign.tui.play.screen import NEVER_SKIPPING, PlayScreen
from campaign.tui.terminal.bindings import active_binding
from campaign.tui.widgets.dialog import Dialog

# The keys that apply while a play with this verb is on the list.
_NEEDS: Final = {
    "defend_all": Verb.DEFEND_ALL,
    "safest": Verb.SAFEST,
    "order": Verb.END,
}
_EVENT_STYLES: Final = {
    "goal-impossible": "bold $foe",
    "chapters-skipped": "$danger",
    "round-started": "bold",
    "creature-arrived": "$danger",
    "creature-defeated": "$good",
    "hero-downed": "bold $foe",
    "task-done": "$good",
    "encounter-won": "$good",
    "encounter-lost": "$foe",
}
# These only skip: what they would take cannot be known before it is shown.
_NOT_KEPT: Final = ("enter", "space", "full_stop", "escape")
_MOST_TYPED_AHEAD: Final = 8
_MOST_PREPARED: Final = 24
# Among more creatures, each preparation would keep a key waiting for longer than it could save.
_CROWD: Final = 50
_LOOKING: Final = ("cursor", "why", "legend", "zoom", "next_foe", "find_goal")


class MapScreen(PlayScreen):
    CSS_PATH = "map.tcss"
    BEAT = 0.3
    BINDINGS = bindings(MAP_KEYS)

    def __init__(self, director: Director, frame: Frame) -> None:
        super().__init__(director, frame)
        self.panels = MapDisplay(frame, self.card_pane, self.hover, self.pick, self.pick_hero)
        self.map = self.panels.map
        self.pointer = MapChooser(self.panels, self.chooser)
        self._under_mouse = self._last_clicked = ""
        self._typed: deque[str] = deque()

    def compose_table(self) -> ComposeResult:
        yield from (self.panels.banner, self.panels.party, self.map)

    def on_mount(self) -> None:
        self.query_one("#panes").mount(self.panels.die, before=0)

    def visible_cards(self, frame: Frame) -> Mapping[str, CardFace]:
        return Cards(view_of(frame), self.panels.position_in(frame))

    def event_style(self, event: Event) -> str:
        if event.type == "creature-attacked":
            return "$good" if event.facts["defended"] else "$foe"
        return _EVENT_STYLES.get(event.type, "")

    def show(self, frame: Frame) -> None:
        before = self.panels.position
        self.panels.take_frame(frame)
        self.pointer.follow_frame(before)

    async def play_events(self, frame: Frame) -> None:
        if any(map(is_news, frame.events)):
            self.pointer.standing.clear()
        if self.fresh:
            await super().play_events(frame)
            return
        self.panels.is_playing_out = True
        for beat in self.panels.beats_to(frame, still=not self.motion):
            if beat.told:
                # These wait to be read, so the map behind them must have caught up.
                if beat.told.type in ("story", "lesson"):
                    self.panels.show_beat(beat)
                await self.report(beat.told)
            elif not self.skipping:
                self.panels.show_beat(beat)
                await self.pause(beat.seconds)
        self.panels.is_playing_out = False

    def offer_options(self) -> None:
        self.pointer.fill_menu()

    def menu_refilled(self) -> None:
        super().menu_refilled()
        # It only grows, since each change of width lays the screen out anew.
        width = min(self.menu.whole_width, self.size.width * 2 // 3)
        if width > self.menu.size.width > 0:
            self.menu.styles.min_width = width

    def standing_answer(self) -> str:
        return self.pointer.standing_answer(skips_obvious=self.settings.skip_obvious)

    def drop_orders(self) -> None:
        self.pointer.standing.clear()

    async def on_key(self, event: events.Key) -> None:  # type: ignore[override]
        """Keys act here, in the order of their coming, so that none falls between two questions."""
        if not self.director.takes_answers:
            return
        if self.live:
            if not (active := active_binding(self, event.key)):
                return
            await self.app.run_action(active.action, self)
            if self.live:
                self.draw_now()
        else:
            if event.key == "escape":
                self.drop_orders()
            if event.key in (*_NOT_KEPT, *(KEYS[name].keys for name in NEVER_SKIPPING)):
                return
            if len(self._typed) < _MOST_TYPED_AHEAD:
                self._typed.append(event.key)
            self.action_skip()
        event.stop()
        event.prevent_default()

    async def asked(self) -> None:
        """What was typed ahead is meant for the hero phase. A tie or a story's question drops it."""
        while self._typed and self.live:
            key = self._typed.popleft()
            active = active_binding(self, key) if self.is_active else None
            if active and (self.pointer.with_verb(Verb.END) or key == MAP_KEYS["defend_all"].keys):
                await self.app.run_action(active.action, self)

    def preparations(self, run: Run) -> Iterable[Callable[[], object]]:
        if len(self.panels.position.creatures) > _CROWD:
            return []
        orders = [entry.orders[0] for entry in self.pointer.entries[:_MOST_PREPARED] if entry.orders]
        answers = [partial(run.prepare_answer, order.option.id) for order in orders if order.giver]
        return [
            *(partial(str, order.option.remark) for order in orders),
            *(partial(self.pointer.forecast, order) for order in orders),
            partial(self._read_ahead, run.prepare_undo),
            *(partial(self._read_ahead, prepare) for prepare in answers),
        ]

    def _read_ahead(self, prepare: Callable[[], Prepared | None]) -> None:
        if ready := prepare():
            self.panels.read_ahead(ready)

    def highlight_moved(self) -> None:
        self.pointer.follow_highlight()

    def highlight_option(self, option_id: str) -> None:
        self.pointer.highlight_option(option_id)

    def update_prompt(self) -> None:
        if self.pointer.with_verb(Verb.END):
            self.put_question(self.pointer.question(), self.pointer.player)
        else:
            super().update_prompt()

    def hover(self, thing: str) -> None:
        has_moved, self._under_mouse = thing != self._under_mouse, thing
        if has_moved and not self.panels.is_playing_out and (area := area_under(thing, self.panels.position)):
            self.pointer.point(area, self._aimed_at(thing))

    def pick(self, thing: str) -> None:
        area = area_under(thing, self.panels.position)
        if not area or self.panels.is_playing_out:
            return
        is_again, self._last_clicked = area == self._last_clicked, area
        aimed = self._aimed_at(thing)
        self.pointer.point(area, aimed)
        if self.map.shows_overview:
            self.action_overview()
        elif thing.startswith("hero ") and not aimed:
            self.pick_hero(thing)
        elif aimed:
            self.pointer.play(aimed)
        # A first click on a far area only looks at it.
        elif self.pointer.selected and (self.pointer.selected.area == area or is_again):
            self.pointer.play(self.pointer.selected)

    def pick_hero(self, thing: str) -> None:
        if aimed := thing and self._aimed_at(thing):
            self.pointer.play(aimed)
        elif thing and not self.panels.is_playing_out:
            self.pointer.choose_hero(thing.partition(" ")[2])

    def _aimed_at(self, thing: str) -> MapOption | None:
        """The play that a click on a piece makes: a strike, the open entry's aim, or a creature's turn."""
        verbs = tuple(Verb) if self.pointer.opened else (Verb.STRIKE, Verb.DEFEND, Verb.AIM)
        orders = [
            order
            for order in self.pointer.listed
            if order.play.verb in verbs
            and (
                thing == order.target
                or (order.play.verb is Verb.DEFEND and thing == f"creature {order.play.creature}")
            )
        ]
        return self.pointer.selected if self.pointer.selected in orders else next(iter(orders), None)

    def choose(self, option_id: str) -> None:
        if self.map.shows_overview:
            self.map.toggle_overview()
        super().choose(option_id)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in _NEEDS:
            return bool(self.pointer.with_verb(_NEEDS[action]))
        if action == "cancel":
            return self.live and self.pointer.opened is not None
        if action == "party":
            return self.live and self.frame.roster is not None
        if action == "browse":
            return self.live
        if action == "next_hero":
            return not self.panels.is_playing_out and len(self.panels.position.heroes) > 1
        if action in ("overview", "pan"):
            return not self.panels.is_playing_out and self.map.has_more
        if action in _LOOKING:
            return not self.panels.is_playing_out
        return super().check_action(action, parameters)

    def action_cursor(self, across: int, down: int) -> None:
        aims_at_areas = all(order.play.area for order in self.pointer.listed)
        is_list = self.pointer.opened and not aims_at_areas
        if self.live and (is_list or not self.pointer.with_verb(Verb.END, Verb.STEP)):
            self.action_browse(across + down)
            return
        favoured = (
            self.pointer.listed
            if self.pointer.opened
            else (
                self.pointer.with_verb(Verb.STEP, Verb.MOVE)
                if self.pointer.pointed == self.pointer.home
                else self.pointer.with_verb(Verb.STEP)
            )
        )
        self.pointer.go_to(
            area_toward(
                self.map.map_layout, self.pointer.pointed, (across, down), [each.area for each in favoured]
            )
        )

    def action_browse(self, step: int) -> None:
        index = self.menu.index + step if self.menu.highlighted else min(step, 0)
        self.menu.highlight(index % len(self.menu.items))

    def action_accept(self) -> None:
        if self.map.shows_overview:
            self.action_overview()
        elif self.menu.highlighted:
            self.menu.take()
        else:
            # Enter also closes each story, and one press too many must not start a move.
            self.flash("Point at an area with the arrows, or go through the list with Space.", "$lit")

    def action_digit(self, number: int) -> None:
        entries = self.pointer.entries if self.live else []
        if number <= len(entries) and not entries[number - 1].key:
            super().action_digit(number)

    def action_cancel(self) -> None:
        self.pointer.close()

    def action_next_hero(self, step: int) -> None:
        self.pointer.choose_hero(self.pointer.heroes_in_turn()[step])

    def action_defend_all(self) -> None:
        self.pointer.press("defend_all")

    def action_party(self) -> None:
        self.director.open_party()

    def action_safest(self) -> None:
        self.pointer.press("safest")

    def action_order(self, key: str) -> None:
        """Take the entry of the menu that has this key, or say why the chosen hero has none."""
        if self.pointer.press(key) or (key == "work_on" and self.pointer.press("work")):
            return
        hero, verb = self.pointer.hero, key.partition("_")[0]
        self.flash(
            sentence(
                game_of(self.frame).refusal(f"{verb}:{hero}:") if verb != "strike" else self._no_strike()
            )
        )

    def _no_strike(self) -> str:
        for barred in self.frame.unavailable:
            hero, *deed = barred.picks
            if hero.thing == self.pointer.hero and all(
                pick.label == VERB_LABELS[Verb.STRIKE] for pick in deed
            ):
                return barred.reason
        return "there is nothing to strike"

    def action_next_foe(self) -> None:
        areas = [creature.area for creature in by_urgency(self.panels.position.creatures.values())]
        self._visit(areas, "No creature is on the map.")

    def action_find_goal(self) -> None:
        goal = view_of(self.frame)["goal"]
        self._visit([*goal["areas"], *goal["guard"]], goal["text"])

    def _visit(self, areas: Sequence[str], otherwise: str) -> None:
        areas = list(dict.fromkeys(areas))
        if areas:
            self.pointer.go_to(
                areas[
                    (areas.index(self.pointer.pointed) + 1) % len(areas)
                    if self.pointer.pointed in areas
                    else 0
                ]
            )
        else:
            self.flash(otherwise)

    def action_why(self) -> None:
        """It explains the intents that the map shows, which are those after the highlighted play."""
        game, order, title = game_of(self.frame), self.pointer.selected, "Why"
        position, stressed = self.pointer.forecast(order)
        if order and order.giver:
            game, title = game.copy(), f"Why, after “{order.label}”"
            game.apply(order.action)
        asked = [*(each.id for each in position.creatures_in(self.pointer.pointed)), *stressed]
        self.app.push_screen(Dialog(title, reasons(game, position, asked), look="low"))

    def action_legend(self) -> None:
        lines = goal_and_legend(view_of(self.frame), self.panels.position)
        self.app.push_screen(Dialog(view_of(self.frame)["title"], lines, look="large"))

    def action_overview(self) -> None:
        self.map.follow(self.pointer.pointed)
        self.map.toggle_overview()

    def action_zoom(self) -> None:
        self.map.zoom()

    def action_pan(self, across: int, down: int) -> None:
        self.map.pan_far(across, down)
