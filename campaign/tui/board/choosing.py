"""Offering the map's plays, and showing what each would change before it is made."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from campaign.board.present.preview import preview
from campaign.board.rules.actions import Verb
from campaign.core.wording import capitalised, counted, sentence
from campaign.tui.board.descriptions import area_summary
from campaign.tui.board.display import MapDisplay, game_of
from campaign.tui.board.drawing.painter import Overlay
from campaign.tui.board.drawing.piece_rows import Emphasis
from campaign.tui.board.options import MapOption, ShortestPaths, orders_of
from campaign.tui.board.shown_map import ShownMap, changed_minds, foreseen
from campaign.tui.play.choosing import Chooser
from campaign.tui.style.glyphs import POINTER
from campaign.tui.widgets.menu import MenuItem
from campaign.tui.widgets.prose import Paragraph

_NUMBERED: Final = (Verb.MOVE, Verb.STEP, Verb.DEFEND)
_DIGIT_KEYS: Final = 9


class MapChooser:
    """The pointer and the menu move together: an area highlights its play, and a play points at its area."""

    def __init__(self, display: MapDisplay, chooser: Chooser) -> None:
        """The menu and the note are those of `chooser`, which gets the play that is taken."""
        self._display, self._chooser = display, chooser
        self._menu = chooser.menu
        self.hero = next(iter(self._position.heroes))
        self.pointed = self.home
        self.listed: list[MapOption] = []
        self._orders: list[MapOption] = []
        self._ways = ShortestPaths(self._display.map_shape, self._position, self.pointed)
        self._forecasts: dict[int, tuple[ShownMap, tuple[str, ...]]] = {}
        self._is_steering = False

    @property
    def _position(self) -> ShownMap:
        return self._display.position

    @property
    def home(self) -> str:
        """Where the chosen hero stands."""
        return self._position.heroes[self.hero].area

    @property
    def selected(self) -> MapOption | None:
        """The play that Enter would make."""
        index = self._menu.index
        return (
            self.listed[index]
            if self._chooser.live and self._menu.highlighted and index < len(self.listed)
            else None
        )

    def with_verb(self, *verbs: Verb) -> list[MapOption]:
        return [order for order in self.listed if order.play.verb in verbs] if self._chooser.live else []

    def heroes_in_turn(self) -> list[str]:
        """The party in its order, starting with the chosen hero."""
        party = list(self._position.heroes)
        start = party.index(self.hero)
        return party[start:] + party[:start]

    def follow_frame(self, before: ShownMap) -> None:
        """List the plays of the frame on display, for the hero who should act next."""
        frame = self._display.frame
        options = frame.options if self._chooser.live else ()
        self._orders = orders_of(game_of(frame), options, self._position, self._display.map_shape)
        self._forecasts = {}
        able = {order.giver for order in self._orders}
        moved = [
            name for name, hero in self._position.heroes.items() if hero.area != before.heroes[name].area
        ]
        party = self.heroes_in_turn() if before.round == self._position.round else list(self._position.heroes)
        # A hero who has just moved goes on, or has had a move taken back. If none can act, watch who did.
        hero = next((each for each in (*moved, *party) if each in able), next(iter(moved), self.hero))
        is_walking = hero == self.hero and hero in moved and hero in able
        self._list_orders_of(hero, self.pointed if is_walking else "")

    def _list_orders_of(self, hero: str, pointed: str = "") -> None:
        self.hero = hero
        self.pointed = pointed or self.home
        self.listed = [order for order in self._orders if order.giver in (None, hero)]
        self._ways = ShortestPaths(self._display.map_shape, self._position, self.home)
        self._display.map.follow(
            self.home, self.pointed, *self._display.map_shape.neighbours[self.home][:_DIGIT_KEYS]
        )

    def choose_hero(self, hero: str) -> None:
        self._list_orders_of(hero)
        self.fill_menu()
        self.go_to(self.home)

    def _choose_next_able_hero(self) -> None:
        able = {order.giver for order in self._orders}
        self.choose_hero(next(hero for hero in self.heroes_in_turn()[1:] if hero in able))

    def fill_menu(self) -> None:
        listed = self.listed if self._chooser.live else []
        items = [MenuItem(order.label, partial(self._chooser.choose, order.option.id)) for order in listed]
        if listed and len(listed) < len(self._orders):
            items.append(MenuItem("Next hero", self._choose_next_able_hero))
        self._steer(partial(self._menu.offer, items))
        if self._display.is_playing_out:
            self._chooser.note.say()
        elif not listed or any(order.giver for order in self._orders):
            self.point(self.pointed)
        else:
            self._menu.highlight(0)
        self._chooser.refilled()

    def question(self) -> str:
        """The prompt of the hero phase."""
        hero = self._position.heroes[self.hero]
        if any(order.giver for order in self.listed):
            question = f"{hero.name} has {counted(hero.actions, 'action')}. Arrows point, Enter goes."
        elif len(self._orders) > 1:
            question = f"{hero.name} cannot act now."
        else:
            question = "Nobody has an action left."
        return capitalised(question)

    def go_to(self, area: str) -> None:
        self._display.map.follow(area)
        self.point(area)

    def point(self, area: str, order: MapOption | None = None) -> None:
        """Point at an area, and highlight `order` or else the play that has to do with that area."""
        self.pointed = area
        if order := order or self.order_at(area) or self._step_toward(area):
            self._steer(partial(self._menu.highlight, self.listed.index(order)))
        elif not self._menu.resting:
            self._menu.resting = True
            self._menu.redraw()
        self._explain_pointer()

    def order_at(self, area: str) -> MapOption | None:
        verbs = _NUMBERED if area == self.home else (*_NUMBERED, Verb.STRIKE)
        return next((order for order in self.with_verb(*verbs) if order.area == area), None)

    def _step_toward(self, area: str) -> MapOption | None:
        moves = self.with_verb(Verb.MOVE)
        way = self._ways.to(area) if moves else []
        return next((order for order in moves if [order.area] == way[1:2]), None)

    def _steer(self, change_menu: Callable[[], None]) -> None:
        """Change the menu without its moving the pointer in turn."""
        self._is_steering = True
        change_menu()
        self._is_steering = False

    def follow_highlight(self) -> None:
        if self._is_steering:
            return
        order, position = self.selected, self._position
        self.pointed = (order and order.area) or self.home
        creature = [position.creatures[order.play.creature].area] if order and order.play.creature else []
        hero = [position.heroes[order.play.hero].area] if order and order.play.hero else []
        self._display.map.follow(
            self.pointed, *creature, *hero, *(each.area for each in self.with_verb(Verb.STEP))
        )
        self._explain_pointer()

    def highlight_option(self, option_id: str) -> None:
        for order in self._orders:
            if order.option.id == option_id:
                self.choose_hero(order.giver or self.hero)
                self._menu.highlight(self.listed.index(order))

    def forecast(self, order: MapOption | None) -> tuple[ShownMap, tuple[str, ...]]:
        """What the map shows while `order` is highlighted, and the creatures that stand out in it."""
        target = (order.play.creature,) if order and order.play.creature else ()
        if order is None or not order.giver:
            return self._position, target
        if order.action not in self._forecasts:
            after = foreseen(self._position, preview(game_of(self._display.frame), order.action))
            self._forecasts[order.action] = after, (*target, *changed_minds(self._position, after))
        return self._forecasts[order.action]

    def _explain_pointer(self) -> None:
        order = self.selected
        position, stressed = self.forecast(order)
        numbers: dict[str, str] = {}
        for number, each in enumerate(self.listed[:_DIGIT_KEYS] if self._chooser.live else (), 1):
            if each.play.verb in _NUMBERED:
                numbers.setdefault(each.area, str(number))
        hero = (order and order.play.hero) or (self.hero if position.phase == "hero" else "")
        trail = self._ways.to(self.pointed) if order and order.play.verb is Verb.MOVE else ()
        self._display.show(position, Overlay(self.pointed, Emphasis(hero, stressed), numbers, trail))
        self._chooser.note.say(*self._notes(order, position, trail))

    def _notes(self, order: MapOption | None, position: ShownMap, trail: Sequence[str]) -> list[Paragraph]:
        name, text = (
            self._display.map_shape.names[self.pointed],
            game_of(self._display.frame).scenario.areas[self.pointed].text,
        )
        where = f"{name}, {len(trail) - 1} away: " if len(trail) > 2 else f"{name}: "
        about = Paragraph(
            area_summary(self.pointed, position, self._display.map_shape, text), "", where, "bold"
        )
        if order is None:
            return [about]
        play = Paragraph(order.option.note or sentence(order.label), "$hero", f"{POINTER} ", "bold $lit")
        return [play, about] if order.area else [play]
