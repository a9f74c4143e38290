"""Offering the map's plays, and showing what each would change before it is made."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Final, cast

from campaign.board.present.preview import SPOILS_GOAL, preview
from campaign.board.present.view_types import AreaView, MapView
from campaign.board.rules.actions import Verb
from campaign.board.team.roster import Player
from campaign.core.wording import capitalised, counted, sentence
from campaign.tui.board.autopilot import StandingOrders, obvious_answer
from campaign.tui.board.descriptions import area_summary
from campaign.tui.board.display import MapDisplay, game_of
from campaign.tui.board.drawing.painter import Overlay
from campaign.tui.board.drawing.piece_rows import Emphasis
from campaign.tui.board.navigation import ShortestPaths
from campaign.tui.board.options import NUMBERED, Entry, MapOption, brief_label, by_item, entries_of, orders_of
from campaign.tui.board.players import plan_text
from campaign.tui.board.shown_map import HeroPiece, ShownMap, changed_minds, foreseen
from campaign.tui.keys import MAP_KEYS
from campaign.tui.play.choosing import Chooser
from campaign.tui.style.glyphs import POINTER
from campaign.tui.widgets.dialog import confirmation
from campaign.tui.widgets.menu import MenuItem
from campaign.tui.widgets.prose import Paragraph

_DIGIT_KEYS: Final = 9
# The cells of a column of the menu that are not its label's, and the fewest that leave a label readable.
_COLUMN_MARGIN: Final = 4
_LEAST_LABEL: Final = 18
# These cost no action and are nearly always on offer, so they are no reason to stay with a hero.
_CHORES: Final = (Verb.DROP, Verb.PASS, Verb.USE)


class MapChooser:
    """The pointer and the menu move together: an area highlights its play, and a play points at its area."""

    def __init__(self, display: MapDisplay, chooser: Chooser) -> None:
        """The menu and the note are those of `chooser`, which gets the play that is taken."""
        self._display, self._chooser = display, chooser
        self._menu = chooser.menu
        self.hero = next(iter(self._position.heroes))
        self.pointed = self.home
        self.entries: list[Entry] = []
        # The entry of the hero's menu whose items or targets are being picked among.
        self.opened: Entry | None = None
        self.standing = StandingOrders()
        self._has_ended_unasked = False
        self._turn_of: Player | None = None
        self._orders: list[MapOption] = []
        self._hero_menu: list[Entry] = []
        self._ground: object = None
        self._areas: dict[str, AreaView] = {}
        self._links: dict[str, list[str]] = {}
        self._ways = ShortestPaths({}, self.pointed, ())
        self._forecasts: dict[int, tuple[ShownMap, tuple[str, ...]]] = {}
        self._is_steering = False

    @property
    def _position(self) -> ShownMap:
        return self._display.position

    @property
    def home(self) -> str:
        """Where the chosen hero stands."""
        return (self._position.heroes.get(self.hero) or next(iter(self._position.heroes.values()))).area

    @property
    def _view(self) -> MapView:
        return cast(MapView, self._display.frame.view)

    @property
    def player(self) -> Player | None:
        """Who plays the chosen hero; for a guest or a companion, whose turn it is."""
        frame = self._display.frame
        return (frame.roster and frame.roster.owner(self.hero)) or frame.player

    @property
    def entry(self) -> Entry | None:
        """The highlighted one."""
        index = self._menu.index
        is_lit = self._chooser.live and self._menu.highlighted and index < len(self.entries)
        return self.entries[index] if is_lit else None

    @property
    def selected(self) -> MapOption | None:
        """The play that Enter would make."""
        return self.entry.order if self.entry else None

    @property
    def listed(self) -> list[MapOption]:
        """The plays that the menu leads to."""
        return [order for entry in self.entries for order in entry.orders] if self._chooser.live else []

    def with_verb(self, *verbs: Verb) -> list[MapOption]:
        """Among all that the chosen hero can do."""
        orders = self._orders if self._chooser.live else []
        return [order for order in orders if order.play.verb in verbs and order.giver in (None, self.hero)]

    def heroes_in_turn(self) -> list[str]:
        """The party in its order, starting with the chosen hero."""
        party = list(self._position.heroes)
        start = party.index(self.hero)
        return party[start:] + party[:start]

    def follow_frame(self, before: ShownMap) -> None:
        """List the plays of the frame on display, for the hero who should act next."""
        frame = self._display.frame
        options = frame.options if self._chooser.live else ()
        game = game_of(frame)
        self._orders = orders_of(game, options, self._view, self._display.map_shape.slots)
        if game.ground is not self._ground:
            self._ground, self._areas = game.ground, {area["id"]: area for area in game.geography()["areas"]}
            self._links = {name: area["links"] for name, area in self._areas.items()}
        if self.hero not in self._position.heroes:
            self.hero = next(iter(self._position.heroes))
        self._forecasts = {}
        able = self._busy_heroes() or {order.giver for order in self._orders}
        moved = [
            name
            for name, hero in self._position.heroes.items()
            if hero.area != before.heroes.get(name, hero).area
        ]
        party = self.heroes_in_turn() if before.round == self._position.round else list(self._position.heroes)
        if frame.player and frame.player != self._turn_of:
            self._turn_of = frame.player
            party = [*(each for each in (*moved, *party) if each in frame.player.heroes), *party]
            moved = [each for each in moved if each in frame.player.heroes]
        # A hero who has just moved goes on, or has had a move taken back. If none can act, watch who did.
        hero = next((each for each in (*moved, *party) if each in able), next(iter(moved), self.hero))
        is_walking = hero == self.hero and hero in moved and hero in able
        self._list_orders_of(hero, self.pointed if is_walking else "")

    def _busy_heroes(self) -> set[str | None]:
        """Those who have an action left, or something worth doing without one."""
        heroes = self._position.heroes
        return {
            order.giver
            for order in self._orders
            if order.giver and (heroes[order.giver].actions or order.play.verb not in _CHORES)
        }

    def _list_orders_of(self, hero: str, pointed: str = "") -> None:
        self.hero = hero
        self.pointed = pointed or self.home
        orders = [order for order in self._orders if order.giver in (None, hero)]
        shown = next(each for each in self._view["heroes"] if each["id"] == hero)
        self.entries = self._hero_menu = entries_of(
            orders, shown, self._view, self._display.frame.unavailable
        )
        self.opened = None
        self._ways = self._ways_of(hero)
        self._display.map.follow(
            self.home, self.pointed, *self._display.map_shape.neighbours[self.home][:_DIGIT_KEYS]
        )

    def _ways_of(self, hero: str) -> ShortestPaths:
        steps = [order.area for order in self._orders if order.giver == hero and order.play.verb is Verb.MOVE]
        return ShortestPaths(self._links, self._position.heroes[hero].area, steps)

    def choose_hero(self, hero: str) -> None:
        self._list_orders_of(hero)
        self.fill_menu()
        self.go_to(self.home)

    def _choose_next_able_hero(self) -> None:
        able = {order.giver for order in self._orders}
        self.choose_hero(next(hero for hero in self.heroes_in_turn()[1:] if hero in able))

    def fill_menu(self) -> None:
        listed = self.entries if self._chooser.live else []
        items = [
            MenuItem(label, partial(self.take, entry), dimmed=not entry.orders, key=self._key(entry.key))
            for entry, label in zip(listed, self._labels(listed), strict=True)
        ]
        if listed and self.opened:
            items.append(MenuItem("Back", self.close, key=self._key("back")))
        elif listed and any(order.giver not in (None, self.hero) for order in self._orders):
            items.append(MenuItem("Next hero", self._choose_next_able_hero, key=self._key("next_hero")))
        is_pointing = not listed or (not self.opened and any(order.giver for order in self._orders))
        self._steer(partial(self._menu.offer, items, resting=is_pointing))
        if listed and not self._menu.size.width:
            self._menu.call_after_refresh(self._relabel)
        if self._display.is_playing_out:
            self._chooser.note.say()
        elif is_pointing:
            self.point(self.pointed)
        else:
            self._menu.highlight(0)
        self._chooser.refilled()

    def _labels(self, entries: Sequence[Entry]) -> list[str]:
        """One long label must not cost a hero's menu its second column, and hide half of the plays."""
        width, rows = self._menu.size
        room = width // 2 - _COLUMN_MARGIN
        if self.opened or room < _LEAST_LABEL or sum(bool(entry.orders) for entry in entries) <= rows:
            return [entry.label for entry in entries]
        return [brief_label(entry, room) for entry in entries]

    def _relabel(self) -> None:
        """For a menu that was filled before it had a size."""
        menu, labels = self._menu, self._labels(self.entries) if self._chooser.live else []
        items = [replace(item, label=label) for item, label in zip(menu.items, labels, strict=False)]
        items += menu.items[len(items) :]
        self._steer(partial(menu.offer, items, menu.index, resting=menu.resting))

    def _key(self, name: str) -> str | None:
        if not name:
            return None
        label = self._menu.game_app.keymap.label(name) if name in MAP_KEYS or name == "back" else " "
        return label.replace("Escape", "Esc")

    def take(self, entry: Entry, order: MapOption | None = None) -> None:
        """Make the entry's play, or `order` among them; or else open it."""
        order = order or entry.order
        if not self._chooser.live:
            return
        if not entry.orders:
            self._chooser.flash(entry.note)
        elif order is None:
            self._open(entry)
        elif order.option.warning:
            play = partial(self._chooser.choose, order.option.id)
            text = f"This loses the scenario. {order.option.warning}"
            self._menu.app.push_screen(confirmation("End the phase?", text, "End it, and lose", play))
        else:
            aim = ""
            if (self.opened or entry).key == "work_on":
                aim = order.play.other or ""
            elif order.play.verb is Verb.MOVE and self._ways.to(self.pointed)[1:2] == [order.area]:
                aim = self.pointed if self.pointed != order.area else ""
            self._has_ended_unasked &= not order.giver and order.play.verb is not Verb.END
            self.standing.give(game_of(self._display.frame), order, aim)
            self._chooser.choose(order.option.id)

    def _open(self, entry: Entry) -> None:
        self.opened, self.entries = entry, by_item(entry.orders)
        self.fill_menu()

    def close(self) -> None:
        self.choose_hero(self.hero)

    def press(self, key: str) -> bool:
        """Take the entry that has this key, or go on through what it has opened. False if there is none."""
        entry = next((each for each in self._hero_menu if each.key == key), None)
        if entry is None:
            return False
        if key == "end" and self._has_ended_unasked:
            # It was most likely meant for the phase before, and would throw this one's actions away.
            self._has_ended_unasked = False
            self._chooser.flash(
                f"The last phase ended by itself. Press {self._key(key)} again to end this one."
            )
            return True
        if key == "end" and (forgotten := self._forgotten_hero()):
            self.choose_hero(forgotten.id)
            left = counted(forgotten.actions, "action")
            self._chooser.flash(f"{forgotten.name} has {left} left. Press {self._key(key)} again to end.")
            return True
        if self.opened is entry:
            self._menu.highlight((self._menu.index + 1) % len(self.entries))
            return True
        if self.opened:
            self.close()
            return self.press(key)
        order, pointed = entry.order, self.pointed
        if order and SPOILS_GOAL in order.option.note and entry is not self.entry:
            # Its warning is shown first, and it takes a second press.
            self._menu.highlight(self.entries.index(entry))
        else:
            self.take(entry)
            if self.opened and (aimed := self.order_at(pointed)):
                self._menu.highlight(self._place_of(aimed))
        return True

    def _forgotten_hero(self) -> HeroPiece | None:
        """One with actions left, while the menu is that of a hero who has none."""
        heroes, able = self._position.heroes, {order.giver for order in self._orders}
        if heroes[self.hero].actions:
            return None
        return next((hero for hero in heroes.values() if hero.actions and hero.id in able), None)

    def _place_of(self, order: MapOption) -> int:
        return next(place for place, entry in enumerate(self.entries) if order in entry.orders)

    def play(self, order: MapOption) -> None:
        """Make one of the `listed` plays."""
        self.take(self.entries[self._place_of(order)], order)

    def standing_answer(self, *, skips_obvious: bool) -> str:
        game = game_of(self._display.frame)
        ordered = self.standing.answer(game, self._view, self._orders, self._ways_of)
        answer = ordered or (obvious_answer(game, self._view, self._orders) if skips_obvious else "")
        self._has_ended_unasked |= answer == "end"
        return answer

    def question(self) -> str:
        """The prompt of the hero phase."""
        hero = self._position.heroes[self.hero]
        if self.opened:
            question = f"{hero.name}: {self.opened.label} Enter takes it, Esc goes back."
        elif any(order.giver for order in self.listed):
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
        order = order or self.order_at(area) or self._step_toward(area)
        if order and self.entries[self._place_of(order)].order:
            self._bring_forward(order)
            self._steer(partial(self._menu.highlight, self._place_of(order)))
        elif not self._menu.resting:
            self._menu.resting = True
            self._menu.redraw()
        self._explain_pointer()

    def _bring_forward(self, order: MapOption) -> None:
        """Let this play stand for its entry, in place of a like one."""
        place = self._place_of(order)
        entry = self.entries[place]
        if (first := entry.orders[0]) is not order:
            label = entry.label.replace(first.label, order.label)
            self.entries[place] = entry = replace(
                entry, label=label, orders=sorted(entry.orders, key=lambda each: each is not order)
            )
            items = list(self._menu.items)
            items[place] = replace(items[place], label=label, choose=partial(self.take, entry))
            self._menu.items = items

    def order_at(self, area: str) -> MapOption | None:
        verbs = tuple(Verb) if self.opened else NUMBERED if area == self.home else (*NUMBERED, Verb.STRIKE)
        return next((order for order in self.listed if order.area == area and order.play.verb in verbs), None)

    def _step_toward(self, area: str) -> MapOption | None:
        moves = [] if self.opened else self.with_verb(Verb.MOVE)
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
                while (entry := self.entries[self._place_of(order)]).order is None:
                    self._open(entry)
                self._bring_forward(order)
                self._menu.highlight(self._place_of(order))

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
        for number, entry in enumerate(self.entries[:_DIGIT_KEYS] if self._chooser.live else (), 1):
            if not entry.key and entry.order:
                numbers.setdefault(entry.order.area, str(number))
        hero = (order and order.play.hero) or (self.hero if position.phase == "hero" else "")
        trail = self._ways.to(self.pointed) if order and order.play.verb is Verb.MOVE else ()
        self._display.show(position, Overlay(self.pointed, Emphasis(hero, stressed), numbers, trail))
        self._chooser.note.say(*self._notes(order, position, trail))

    def _notes(self, order: MapOption | None, position: ShownMap, trail: Sequence[str]) -> list[Paragraph]:
        name = self._display.map_shape.names[self.pointed]
        where = f"{name}, {len(trail) - 1} away: " if len(trail) > 2 else f"{name}: "
        about = Paragraph(area_summary(self.pointed, position, self._display.map_shape), "", where, "bold")
        entry = self.entry
        if entry is None:
            return [about]
        said = (
            entry.note
            if order is None or entry.key == "work_on"
            else order.option.note or sentence(order.label)
        )
        item = self._menu.items[self._menu.index]
        if order and (item.label != entry.label or self._menu.is_clipped(item)):
            said = f"{sentence(entry.label)} {order.option.note}"
        style = "bold $foe" if order and order.option.warning else "$hero" if entry.orders else "$danger"
        play = Paragraph(said, style, f"{POINTER} ", "bold $lit")
        if order and order.play.verb is Verb.END:
            return [play, *(Paragraph(plan_text(hero)) for hero in position.heroes.values() if hero.plan)]
        return [play, about] if order and order.area else [play]
