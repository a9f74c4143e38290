"""The map screen: pointing at areas, seeing what a play would change, and making it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Final

from campaign.board.menu import VERB_LABELS
from campaign.board.plays import Verb
from campaign.board.preview import preview
from campaign.core.wording import counted, sentence
from campaign.runs.frame import Frame
from campaign.tui.board import readings
from campaign.tui.board.keys import MAP_KEYS
from campaign.tui.board.orders import NEXT_HERO, Order, Ways, flattened, giver_of, orders_of
from campaign.tui.board.painter import Overlay
from campaign.tui.board.pointing import area_toward, area_under
from campaign.tui.board.position import Position, foreseen
from campaign.tui.board.stage import MapStage, game_of
from campaign.tui.board.tokens import Emphasis
from campaign.tui.dialog import Dialog
from campaign.tui.keys import bindings
from campaign.tui.play.picks import Picker
from campaign.tui.widgets.menu import Item
from campaign.tui.widgets.prose import Paragraph

if TYPE_CHECKING:
    from campaign.tui.play.director import Director

_NUMBERED: Final = (Verb.MOVE, Verb.STEP, Verb.DEFEND)
_PARTY_ORDERS: Final = {"end": Verb.END, "defend_all": Verb.DEFEND_ALL, "safest": Verb.SAFEST}


class MapScreen(MapStage):
    """The pointer and the menu move together: an area highlights the play that leads there, and a play its area."""

    BINDINGS = bindings(MAP_KEYS)

    def __init__(self, director: Director, frame: Frame) -> None:
        super().__init__(director, frame)
        self.hero = next(iter(self.position.heroes))
        self.pointed = self.position.heroes[self.hero].area
        self._orders: list[Order] = []
        self._listed: list[Order] = []
        self._ways = Ways(self.atlas, self.position, self.pointed)
        self._forecasts: dict[int, tuple[Position, tuple[str, ...]]] = {}
        self._under_mouse = ""
        self._is_steering = False

    # What is on offer

    def show(self, frame: Frame) -> None:
        before, self.position = self.position, self.position_in(frame)
        self._orders = orders_of(
            game_of(frame), frame.options if self.live else (), self.position, self.atlas
        )
        self._forecasts = {}
        able = [giver for order in self._orders if (giver := giver_of(order))]
        hero = self.hero
        if able and (hero not in able or before.round != self.position.round):
            hero = next(
                each
                for each in self._heroes_from(0 if before.round != self.position.round else None)
                if each in able
            )
        was_walking = hero == self.hero and before.heroes[hero].area != self.position.heroes[hero].area
        self._list_orders_of(hero, keep_pointer=was_walking and hero in able)

    def _heroes_from(self, first: int | None = None) -> list[str]:
        """The party in its order, starting at the chosen hero unless told where."""
        party = list(self.position.heroes)
        start = party.index(self.hero) if first is None else first
        return party[start:] + party[:start]

    def _list_orders_of(self, hero: str, *, keep_pointer: bool = False) -> None:
        self.hero, home = hero, self.position.heroes[hero].area
        self._listed = [order for order in self._orders if giver_of(order) in (None, hero)]
        self._ways = Ways(self.atlas, self.position, home)
        self.picker = Picker(flattened(self._orders, hero))
        self.pointed = self.pointed if keep_pointer else home
        self.map.follow(self.pointed, home, *self.atlas.neighbours[home][:9])

    def offer_branches(self, index: int = 0) -> None:
        listed = self._listed if self.live else []
        items = [Item(order.label, partial(self.choose, order.option.id)) for order in listed]
        if len(self.picker.branches) > len(listed):
            items.append(Item(NEXT_HERO.label, self._next_able_hero))
        self._steer(partial(self.menu.offer, items))
        if any(map(giver_of, listed)) or (self.live and len(items) > len(listed)):
            self.point(self.pointed)
        elif listed:
            self.menu.highlight(0)
        elif not self.is_playing_out:
            self.point(self.pointed)
        else:
            self.note.say()
        self.update_prompt()
        self.refresh_bindings()

    def update_prompt(self) -> None:
        if not (self.live and self.position.phase == "hero" and not self.frame.view["question"]):
            super().update_prompt()
            return
        hero = self.position.heroes[self.hero]
        question = f"{hero.name} has {counted(hero.actions, 'action')}. Arrows point, Enter goes."
        if not any(map(giver_of, self._listed)):
            question = (
                f"{hero.name} cannot act now." if len(self._orders) > 1 else "Nobody has an action left."
            )
        self.prompt.ask(question, "bold", self.director.alert)

    @property
    def selected(self) -> Order | None:
        """The play that Enter would make."""
        index = self.menu.index
        return (
            self._listed[index] if self.live and self.menu.highlighted and index < len(self._listed) else None
        )

    def _with_verb(self, *verbs: Verb) -> list[Order]:
        return [order for order in self._listed if order.play.verb in verbs] if self.live else []

    # Pointing

    def point(self, area: str, order: Order | None = None) -> None:
        """Point at an area, and highlight `order` or else the play that has to do with that area."""
        self.pointed = area
        order = order or self._order_at(area) or self._step_toward(area)
        if order:
            self._steer(partial(self.menu.highlight, self._listed.index(order)))
        elif not self.menu.resting:
            self.menu.resting = True
            self.menu.redraw()
        self._display()

    def _steer(self, change_menu: partial[None]) -> None:
        """Change the menu without its moving the pointer in turn."""
        self._is_steering = True
        change_menu()
        self._is_steering = False

    def highlight_moved(self) -> None:
        if not self._is_steering:
            order = self.selected
            self.pointed = (order and order.area) or self.position.heroes[self.hero].area
            self.map.follow(self.pointed, *self._concerned(order))
            self._display()

    def highlight_option(self, option_id: str) -> None:
        for order in self._orders:
            if order.option.id == option_id:
                self._choose_hero(giver_of(order) or self.hero)
                self.menu.highlight(self._listed.index(order))

    def _concerned(self, order: Order | None) -> list[str]:
        """Where the pieces of a play stand."""
        play = order and order.play
        creature = [self.position.creatures[play.creature].area] if play and play.creature else []
        hero = [self.position.heroes[play.hero].area] if play and play.hero else []
        return [*creature, *hero, *(each.area for each in self._with_verb(Verb.STEP))]

    def _order_at(self, area: str) -> Order | None:
        is_home = area == self.position.heroes[self.hero].area
        here = self._with_verb(*_NUMBERED) if is_home else self._with_verb(*_NUMBERED, Verb.STRIKE)
        return next((order for order in here if order.area == area), None)

    def _step_toward(self, area: str) -> Order | None:
        moves = self._with_verb(Verb.MOVE)
        way = self._ways.to(area) if moves else []
        return next((order for order in moves if [order.area] == way[1:2]), None)

    def _display(self) -> None:
        order = self.selected
        position, stressed = self._forecast(order)
        is_move = order is not None and order.play.verb is Verb.MOVE
        numbered = [
            (each.area, str(n)) for n, each in enumerate(self._listed[:9], 1) if each.play.verb in _NUMBERED
        ]
        hero = (order and order.play.hero) or (self.hero if position.phase == "hero" else "")
        trail = self._ways.to(self.pointed) if is_move else ()
        numbers = dict(reversed(numbered)) if self.live else {}
        self.display_position(position, Overlay(self.pointed, Emphasis(hero, stressed), numbers, trail))
        self.note.say(*self._notes(order, trail))

    def _forecast(self, order: Order | None) -> tuple[Position, tuple[str, ...]]:
        """What the map shows while `order` is highlighted, and the creatures that stand out in it."""
        if order is None or not giver_of(order):
            return self.position, (order.play.creature,) if order and order.play.creature else ()
        if order.action not in self._forecasts:
            outlook = preview(game_of(self.frame), order.action)
            target = (order.play.creature,) if order.play.creature else ()
            self._forecasts[order.action] = foreseen(self.position, outlook), (*target, *outlook.changed)
        return self._forecasts[order.action]

    def _notes(self, order: Order | None, trail: Sequence[str]) -> list[Paragraph]:
        name = self.atlas.names[self.pointed]
        text = game_of(self.frame).scenario.areas[self.pointed].text
        where = f"{name}, {len(trail) - 1} away: " if len(trail) > 2 else f"{name}: "
        about = Paragraph(
            readings.area_summary(self.pointed, self.position, self.atlas, text), "", where, "bold"
        )
        if order is None:
            return [about]
        play = Paragraph(order.option.note, "$hero", f"{sentence(order.label)} ", "bold $lit")
        return [play, about] if order.area else [play]

    # The mouse

    def hover(self, thing: str) -> None:
        moved, self._under_mouse = thing != self._under_mouse, thing
        if moved and thing and not self.is_playing_out:
            self.point(*self._meaning_of(thing))

    def _meaning_of(self, thing: str) -> tuple[str, Order | None]:
        """The area of a thing on the map, and the play that a click on it makes."""
        kind, _, name = thing.partition(" ")
        area = area_under(thing, self.position) or self.pointed
        aimed = []
        if kind == "creature":
            aimed = [each for each in self._with_verb(Verb.STRIKE, Verb.DEFEND) if each.play.creature == name]
        elif kind == "hero":
            aimed = [each for each in self._with_verb(Verb.DEFEND) if each.play.hero == name]
        order = self.selected if self.selected in aimed else next(iter(aimed), None)
        return area, order or self._order_at(area)

    def pick(self, thing: str) -> None:
        if not thing or self.is_playing_out:
            return
        area, order = self._meaning_of(thing)
        if self.map.shows_overview:
            self.point(area)
            self.action_overview()
        elif thing.startswith("hero ") and not (order and order.play.verb is Verb.DEFEND):
            self.pick_hero(thing)
        elif order:
            self.pointed = area
            self.choose(order.option.id)
        else:
            self.point(area)

    def pick_hero(self, thing: str) -> None:
        if thing and not self.is_playing_out:
            self._choose_hero(thing.partition(" ")[2])

    # The keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in _PARTY_ORDERS:
            return bool(self._with_verb(_PARTY_ORDERS[action]))
        if action in ("strike", "brace", "rest"):
            return bool(self._with_verb(Verb.END))
        if action == "browse":
            return self.live
        if action == "next_hero":
            return not self.is_playing_out and len(self.position.heroes) > 1
        if action in ("cursor", "why", "legend", "overview", "zoom", "pan", "next_foe", "find_goal"):
            return not self.is_playing_out
        return super().check_action(action, parameters)

    def action_cursor(self, across: int, down: int) -> None:
        start, favoured = self.pointed, [order.area for order in self._with_verb(Verb.MOVE)]
        if steps := self._with_verb(Verb.STEP):
            favoured = [order.area for order in steps]
        elif self.live and not self._with_verb(Verb.END):
            self.action_browse(across + down)
            return
        elif start != self.position.heroes[self.hero].area:
            favoured = []
        self._go_to(area_toward(self.map.chart, start, (across, down), favoured))

    def _go_to(self, area: str) -> None:
        self.map.follow(area)
        self.point(area)

    def action_browse(self, step: int) -> None:
        index = self.menu.index + step if self.menu.highlighted else min(step, 0)
        self.menu.highlight(index % len(self.menu.items))

    def action_accept(self) -> None:
        if self.map.shows_overview:
            self.action_overview()
        elif self.menu.highlighted:
            self.menu.take()
        else:
            self.action_browse(1)

    def choose(self, option_id: str) -> None:
        self.map.shows_overview = False
        super().choose(option_id)

    def _choose_hero(self, hero: str) -> None:
        self._list_orders_of(hero)
        self.offer_branches()
        self._go_to(self.pointed if any(map(giver_of, self._listed)) else self.position.heroes[hero].area)

    def action_next_hero(self, step: int) -> None:
        self._choose_hero(self._heroes_from()[step % len(self.position.heroes)])

    def _next_able_hero(self) -> None:
        able = set(map(giver_of, self._orders)) - {self.hero}
        self._choose_hero(next(hero for hero in self._heroes_from() if hero in able))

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
        strikes = self._with_verb(Verb.STRIKE)
        if len(strikes) < 2:
            self._give(Verb.STRIKE)
            return
        here = [order for order in strikes if order.area == self.pointed] or strikes
        order = (
            strikes[(strikes.index(self.selected) + 1) % len(strikes)]
            if self.selected in strikes
            else here[0]
        )
        self.menu.highlight(self._listed.index(order))

    def _give(self, verb: Verb) -> None:
        """Make the chosen hero's one play with this verb, or say why there is none."""
        if orders := self._with_verb(verb):
            self.choose(orders[0].option.id)
            return
        reasons = (
            each.reason
            for each in self.frame.unavailable
            if each.picks[0].thing == self.hero
            and [pick.label for pick in each.picks[1:2]] in ([], [VERB_LABELS[verb]])
        )
        self.flash(sentence(next(reasons, f"{self.position.heroes[self.hero].name} cannot do that now")))

    def action_next_foe(self) -> None:
        self._visit(
            [each.area for each in readings.by_urgency(self.position.creatures.values())],
            "No creature is on the map.",
        )

    def action_find_goal(self) -> None:
        goal = self.frame.view["goal"]
        self._visit([*goal["areas"], *goal["guard"]], goal["text"])

    def _visit(self, areas: Sequence[str], otherwise: str) -> None:
        areas = list(dict.fromkeys(areas))
        if areas:
            self._go_to(areas[(areas.index(self.pointed) + 1) % len(areas) if self.pointed in areas else 0])
        else:
            self.flash(otherwise)

    def action_why(self) -> None:
        game, order, title = game_of(self.frame), self.selected, "Why they do what they do"
        first = [each.id for each in self.position.creatures_in(self.pointed)]
        position, stressed = self._forecast(order)
        if order and giver_of(order) and order.area == self.pointed:
            game, title = game.copy(), f"Why, after “{order.label}”"
            game.apply(order.action)
        else:
            position = self.position
        self.app.push_screen(Dialog(title, readings.reasons(game, position, first or stressed), look="low"))

    def action_legend(self) -> None:
        lines = readings.goal_and_legend(self.frame.view, self.position)
        self.app.push_screen(Dialog(self.frame.view["title"], lines, look="large"))

    def action_overview(self) -> None:
        self.map.follow(self.pointed)
        self.map.toggle_overview()
        self._display()

    def action_zoom(self) -> None:
        self.map.zoom()

    def action_pan(self, across: int, down: int) -> None:
        self.map.pan_far(across, down)


SCREEN = MapScreen
