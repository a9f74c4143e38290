"""The map screen: what its keys and the mouse do."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Final

from textual.app import ComposeResult

from campaign.board.present.options import VERB_LABELS
from campaign.board.present.preview import SPOILS_GOAL
from campaign.board.rules.actions import Verb
from campaign.core.duel import CardFace
from campaign.core.events import Event
from campaign.core.wording import sentence
from campaign.runs.frame import Frame
from campaign.tui.board.choosing import MapChooser
from campaign.tui.board.descriptions import by_urgency, cards_of, goal_and_legend, reasons
from campaign.tui.board.display import MapDisplay, game_of, view_of
from campaign.tui.board.keys import MAP_KEYS
from campaign.tui.board.navigation import area_toward, area_under
from campaign.tui.board.options import MapOption
from campaign.tui.keys import bindings
from campaign.tui.play.director import Director
from campaign.tui.play.screen import PlayScreen
from campaign.tui.widgets.dialog import Dialog
from campaign.tui.widgets.prose import Paragraph

# The keys that apply while a play with this verb is on the list.
_NEEDS: Final = {
    "defend_all": Verb.DEFEND_ALL,
    "safest": Verb.SAFEST,
    **dict.fromkeys(("end", "strike", "brace", "rest"), Verb.END),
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

    def compose_table(self) -> ComposeResult:
        yield from (self.panels.banner, self.panels.party, self.map)

    def on_mount(self) -> None:
        self.query_one("#panes").mount(self.panels.die, before=0)

    def visible_cards(self, frame: Frame) -> Mapping[str, CardFace]:
        return cards_of(game_of(frame), view_of(frame), self.panels.position_in(frame))

    def event_style(self, event: Event) -> str:
        if event.type == "creature-attacked":
            return "$good" if event.facts["defended"] else "$foe"
        return _EVENT_STYLES.get(event.type, "")

    def show(self, frame: Frame) -> None:
        before = self.panels.position
        self.panels.take_frame(frame)
        self.pointer.follow_frame(before)

    async def play_events(self, frame: Frame) -> None:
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

    def highlight_moved(self) -> None:
        self.pointer.follow_highlight()

    def highlight_option(self, option_id: str) -> None:
        self.pointer.highlight_option(option_id)

    def update_prompt(self) -> None:
        if self.pointer.with_verb(Verb.END):
            self.prompt.ask(self.pointer.question(), "bold", self.director.alert)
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
        # A first click on a far area only looks at it.
        elif self.pointer.selected and (self.pointer.selected.area == area or is_again):
            self.choose(self.pointer.selected.option.id)

    def pick_hero(self, thing: str) -> None:
        if thing and not self.panels.is_playing_out:
            self.pointer.choose_hero(thing.partition(" ")[2])

    def _aimed_at(self, thing: str) -> MapOption | None:
        """The play that a click on a piece makes: striking it, or settling an attack by it or on it."""
        orders = [
            order
            for order in self.pointer.with_verb(Verb.STRIKE, Verb.DEFEND)
            if thing == f"creature {order.play.creature}"
            or (thing == f"hero {order.play.hero}" and not order.giver)
        ]
        return self.pointer.selected if self.pointer.selected in orders else next(iter(orders), None)

    def choose(self, option_id: str) -> None:
        if self.map.shows_overview:
            self.map.toggle_overview()
        super().choose(option_id)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in _NEEDS:
            return bool(self.pointer.with_verb(_NEEDS[action]))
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
        if self.live and not self.pointer.with_verb(Verb.END, Verb.STEP):
            self.action_browse(across + down)
            return
        favoured = (
            self.pointer.with_verb(Verb.STEP, Verb.MOVE)
            if self.pointer.pointed == self.pointer.home
            else self.pointer.with_verb(Verb.STEP)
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
        """Numbers shift as the list changes, and a repeated one must not throw actions away."""
        order = self.pointer.listed[number - 1] if self.live and number <= len(self.pointer.listed) else None
        can_act = any(each.giver for each in self.pointer.listed)
        if order and order.play.verb is Verb.END and can_act and order is not self.pointer.selected:
            self.menu.highlight(number - 1)
            warning = Paragraph(f"Actions are left. Press {number} again to end the phase.", "bold $lit")
            self.note.say(warning, *self.note.paragraphs)
        else:
            super().action_digit(number)

    def action_next_hero(self, step: int) -> None:
        self.pointer.choose_hero(self.pointer.heroes_in_turn()[step])

    def action_end(self) -> None:
        self._give(Verb.END)

    def action_defend_all(self) -> None:
        self._give(Verb.DEFEND_ALL)

    def action_safest(self) -> None:
        self._give(Verb.SAFEST)

    def action_brace(self) -> None:
        self._give(Verb.BRACE)

    def action_rest(self) -> None:
        self._give(Verb.REST)

    def action_strike(self) -> None:
        strikes = [order for order in self.pointer.with_verb(Verb.STRIKE) if not order.is_echo]
        # A strike that spoils the goal shows its warning first, and takes a second press.
        is_unwarned = any(
            SPOILS_GOAL in each.option.note and each != self.pointer.selected for each in strikes
        )
        if len(strikes) < 2 and not is_unwarned:
            self._give(Verb.STRIKE)
            return
        if self.pointer.selected in strikes:
            order = strikes[(strikes.index(self.pointer.selected) + 1) % len(strikes)]
        else:
            order = next((each for each in strikes if each.area == self.pointer.pointed), strikes[0])
        self.menu.highlight(self.pointer.listed.index(order))

    def _give(self, verb: Verb) -> None:
        """Make the first play with this verb, or say why the chosen hero has none."""
        if orders := self.pointer.with_verb(verb):
            self.choose(orders[0].option.id)
            return
        for barred in self.frame.unavailable:
            hero, *deed = barred.picks
            if hero.thing == self.pointer.hero and all(pick.label == VERB_LABELS[verb] for pick in deed):
                self.flash(sentence(barred.reason))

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
