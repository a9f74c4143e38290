"""The monster box's screen: picking cards on the table, and acting out scans and attacks."""

from __future__ import annotations

from collections.abc import Mapping
from copy import deepcopy
from typing import TYPE_CHECKING, Final, cast

from textual.app import ComposeResult

from campaign.core.data import Data
from campaign.core.duel import CardFace
from campaign.core.events import Event
from campaign.core.wording import sentence
from campaign.duels.monster_box.game import BoxGame
from campaign.duels.monster_box.present.forecast import attack_view
from campaign.duels.monster_box.present.options import VERB_LABELS, spend_id, spend_in
from campaign.duels.monster_box.present.view_types import (
    AttackView,
    BoxView,
    ConditionView,
    FaceView,
    MonsterView,
)
from campaign.duels.monster_box.rules.actions import RETREAT_CARDS
from campaign.duels.monster_box.rules.damage import ability_of
from campaign.duels.monster_box.spec.cards import ELEMENTS, FIGURE_HEIGHT
from campaign.runs.frame import Frame
from campaign.runs.passing import UNTIL_FULL
from campaign.tui.keys import BOX_KEYS, bindings
from campaign.tui.tables.duel_screen import DuelScreen
from campaign.tui.tables.monster_box.animation import BoxAnimation, monster_thing
from campaign.tui.tables.monster_box.log import CardLog
from campaign.tui.tables.monster_box.table import BoxTable

if TYPE_CHECKING:
    from campaign.tui.play.director import Director

_STYLES: Final = {
    "turn-began": "bold",
    "attack-landed": "$danger",
    "knocked-out": "bold $foe",
    "monster-scanned": "$hero",
    "recovery-played": "$good",
    "comeback-drawn": "$goal",
    "comeback-played": "bold $goal",
    "effect": "$magic",
}
# Seconds for which the events that have no picture of their own stay in sight.
_HOLDS: Final = {
    "effect": 0.6,
    "health-lost": 0.6,
    "comeback-played": 0.8,
    "endured": 0.8,
    "knocked-out": 0.8,
}
_DRAIN_STEPS: Final = 6


class BoxScreen(DuelScreen):
    BINDINGS = bindings(BOX_KEYS)
    # Most of the computer's moves are single draws.
    BEAT = 0.35
    VERBS = VERB_LABELS

    def __init__(self, director: Director, frame: Frame) -> None:
        super().__init__(director, frame)
        self.animation = BoxAnimation(_view(frame))
        self._card_log = CardLog(director.game_log)

    def compose_table(self) -> ComposeResult:
        yield BoxTable(self.animation, self.click_on)

    def visible_cards(self, frame: Frame) -> Mapping[str, CardFace]:
        view, cards = _view(frame), {}
        for seat, side in enumerate(view["seats"]):
            for element, monster in side["monsters"].items():
                if "id" in monster:
                    conditions = side["conditions"] if element == side["active"] else []
                    cards[monster_thing(view, seat, monster["id"])] = _monster_card(monster, conditions)
            if side["comeback"] and "id" in side["comeback"]:
                cards[side["comeback"]["id"]] = _card(side["comeback"])
        return cards | {card_id: _card(face) for card_id, face in view["cards"].items()}

    def event_style(self, event: Event) -> str:
        return _STYLES.get(event.type, "")

    async def report(self, event: Event) -> None:
        await super().report(self._card_log.folded(event, _view(self.frame)))

    def show(self, frame: Frame) -> None:
        self.animation.show(_view(frame))
        self.redraw_tables()

    def spotlight_moved(self) -> None:
        """The picked cards are those of the highlighted play, so the table and the menu cannot disagree."""
        if self._is_own_turn:
            world, spend = self.frame.world, spend_in(self._highlighted())
            self.animation.attack = None
            if self._open_branch() == "attack" and isinstance(world, BoxGame):
                self.animation.attack = attack_view(world, spend)
            self.animation.pick_spend(spend)
        self.redraw_tables()

    @property
    def _is_own_turn(self) -> bool:
        return self.live and _view(self.frame)["phase"] == "main"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return (
            self._is_own_turn
            if action in ("draw", "fill", "pick")
            else super().check_action(action, parameters)
        )

    def action_draw(self) -> None:
        self.choose("draw")

    def action_fill(self) -> None:
        is_offered = UNTIL_FULL in self.frame.options
        self.choose(UNTIL_FULL.id if is_offered else "draw")

    def action_pick(self, element: str) -> None:
        """One more card of the element; when all are picked, none."""
        places = self.animation.places_of(element)
        if free := [place for place in places if place not in self.animation.picked]:
            self._toggle({free[0]})
        elif places:
            self._toggle(set(places))
        else:
            self.flash(f"You have no {element} card.")

    def click_on(self, thing: str) -> bool:
        """Act on a left click, and say whether it meant a play."""
        view = _view(self.frame)
        match thing.split():
            case _ if thing in self.cards:
                return self._click_card(thing)
            case ["place", seat, number] if self.live and int(seat) == view["seat"]:
                card = view["seats"][view["seat"]]["field"][int(number)]
                if card not in ELEMENTS or self._open_branch() == "discard" or not self._is_own_turn:
                    return self._click_field_card(card)
                self._toggle({int(number)})
                return True
            case ["ability", number] if self._is_own_turn:
                return self._pick_ability(int(number))
            case ["sum"] if self._is_own_turn:
                self.choose(f"attack:{spend_id(self.animation.spend)}")
                return True
        return False

    def _click_card(self, thing: str) -> bool:
        comeback = _view(self.frame)["seats"][self.frame.decider]["comeback"]
        if self._is_own_turn and comeback and comeback.get("id") == thing and not comeback["played"]:
            self.highlight_option("comeback")
            return True
        return self.pick_thing(thing)

    def _click_field_card(self, card: str) -> bool:
        if self._open_branch() in ("discard", "recover"):
            return self.pick_thing(card)
        if card not in ELEMENTS:
            self.highlight_option(f"recover:{card}")
        return card not in ELEMENTS

    def _highlighted(self) -> str:
        """The id of the highlighted play; empty at the top of the menu."""
        return self.spotlight.options[0].id if self.picker.path and self.spotlight.options else ""

    def _open_branch(self) -> str:
        return self._highlighted().partition(":")[0]

    def _toggle(self, places: set[int]) -> None:
        """Pick or drop cards, and bring the menu to the play that they make."""
        animation = self.animation
        animation.picked ^= places
        if self._open_branch() == "retreat":
            animation.picked = animation.picked if len(animation.picked) <= RETREAT_CARDS else places
            monster = self._highlighted().rpartition(":")[0]
            self.highlight_option(f"{monster}:{spend_id(animation.spend)}")
        elif animation.picked:
            self.highlight_option(f"attack:{spend_id(animation.spend)}")
        else:
            while self.picker.can_cancel:
                self.action_cancel()
        self.redraw_tables()

    def _pick_ability(self, number: int) -> bool:
        world = self.frame.world
        if not isinstance(world, BoxGame) or self._open_branch() == "retreat":
            return False
        side = world.sides[world.decider]
        ability = side.monster().abilities[number]
        for option in self.frame.options:
            if option.id.startswith("attack:") and ability_of(side, spend_in(option.id)) is ability:
                self.highlight_option(option.id)
                return True
        self.flash(sentence(f"no attack that you can make now sets off {ability.name}"))
        return True

    async def play_events(self, frame: Frame) -> None:
        # The animations change the view as they go.
        self.animation.view = deepcopy(_view(self.frame))
        await super().play_events(frame)

    async def play_event(self, event: Event, frame: Frame) -> None:
        if self.fresh or self.skipping:
            return
        if event.type == "monster-scanned":
            await self._scan(event.facts["seat"], event.facts["played"], _view(frame))
        elif event.type == "cards-spent":
            places = self.animation.places_of(event.facts["played"])
            if self.animation.picked.isdisjoint(places):
                self.animation.picked.update(places[: event.facts["count"]])
            self.redraw_tables()
        elif event.type == "attack-landed":
            await self._strike(event.facts)
        else:
            await self.pause(_HOLDS.get(event.type, 0))

    async def _scan(self, seat: int, monster_id: str, view_after: BoxView) -> None:
        side = self.animation.view["seats"][seat]
        for element, monster in view_after["seats"][seat]["monsters"].items():
            if monster.get("id") == monster_id:
                side["monsters"][element] = monster.copy()
                side["active"], side["conditions"] = element, []
        for rows in range(FIGURE_HEIGHT if self.motion else 0):
            self.animation.scanned[seat] = rows
            await self._hold(0.09)
        self.animation.scanned.clear()
        await self._hold(0.3)

    async def _strike(self, facts: Data) -> None:
        animation, seat = self.animation, 1 - facts["seat"]
        side = animation.view["seats"][seat]
        assert side["active"], "an attack has a target"
        target = side["monsters"][side["active"]]
        animation.attack = cast("AttackView", {"health_after": facts["health"], **facts})
        await self._hold(0.2 if facts["seat"] == self.frame.viewer else 1.0)
        before, animation.cries[seat] = target["health"], f"-{facts['damage']}"
        for step in range(1, _DRAIN_STEPS if self.motion else 0):
            target["health"] = before + (facts["health"] - before) * step // _DRAIN_STEPS
            await self._hold(0.06)
        target["health"] = facts["health"]
        await self._hold(0.5)
        animation.cries.clear()
        animation.cards[:] = [
            card for place, card in enumerate(animation.cards) if place not in animation.picked
        ]
        animation.picked, animation.attack = set(), None
        self.redraw_tables()

    async def _hold(self, seconds: float) -> None:
        self.redraw_tables()
        await self.pause(seconds)


def _view(frame: Frame) -> BoxView:
    return cast("BoxView", frame.view)


def _card(face: FaceView) -> CardFace:
    return CardFace(face["name"], face["kind"], face["stats"], face["text"])


def _monster_card(monster: MonsterView, conditions: list[ConditionView]) -> CardFace:
    """The printed card, with the monster's present health and conditions."""
    stats = monster["stats"]
    if monster["health"] < monster["full_health"]:
        stats += f", {monster['health']} left"
    chart = ", ".join(f"{more:+} on {element}" for element, more in monster["chart"].items() if more)
    lines = [monster["text"], *(condition["text"] for condition in conditions)]
    lines += [f"Its attacks do {chart}."] if chart else []
    return CardFace(monster["name"], monster["kind"], stats, "\n".join(lines), monster["flavour"])
