"""The arena's screen: what can be read, and how events are acted out."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import Final, cast

from textual.app import ComposeResult

from campaign.core.duel import CardFace
from campaign.core.events import Event
from campaign.duels.arena.present import outlook
from campaign.duels.arena.present.options import VERB_LABELS
from campaign.duels.arena.present.view_types import ArenaView, CardView, CubeView, FieldView
from campaign.runs.frame import Frame
from campaign.tui.tables.arena.context import ArenaAnimation
from campaign.tui.tables.arena.table import ArenaTable
from campaign.tui.tables.duel_screen import DuelScreen

_EVENT_STYLES: Final = {
    "turn-started": "bold",
    "combat-started": "$danger",
    "engaged": "bold $lit",
    "field-flipped": "$magic",
    "field-captured": "$goal",
    "card-drawn": "$muted",
    "declined": "$muted",
}
_PILES: Final = ("hand", "field_hand", "reserve", "captured", "known_reserve", "destroyed", "discards")


class ArenaScreen(DuelScreen):
    BEAT = 0.7
    VERBS = VERB_LABELS

    @cached_property
    def table(self) -> ArenaTable:
        return ArenaTable()

    def compose_table(self) -> ComposeResult:
        yield self.table

    def visible_cards(self, frame: Frame) -> Mapping[str, CardFace]:
        view = cast(ArenaView, frame.view)
        piles = [seat[pile] for pile in _PILES for seat in view["seats"]]
        faces = {}
        for spot in view["fields"]:
            faces[spot["key"]] = _field_face(view, spot)
            faces |= {cube["key"]: _cube_face(view, spot, cube) for cube in spot["cubes"]}
        return faces | {card_id: _face(view["cards"][card_id]) for pile in piles for card_id in pile or ()}

    def show(self, frame: Frame) -> None:
        self.table.animation = ArenaAnimation()
        super().show(frame)

    def event_style(self, event: Event) -> str:
        return _EVENT_STYLES.get(event.type, "")

    async def play_event(self, event: Event, frame: Frame) -> None:
        if not self.fresh and (seconds := self._act_out(event, frame)):
            self.redraw_tables()
            await self.pause(seconds)
            self.table.animation.shown = None

    def _act_out(self, event: Event, frame: Frame) -> float:
        """Change what is drawn, and return how long it should stay."""
        animation, facts, view = self.table.animation, event.facts, cast(ArenaView, frame.view)
        combat = cast(ArenaView, self.frame.view)["combat"]
        if event.type == "field-flipped" and facts["card"] in view["cards"]:
            animation.shown = f"Field {facts['field']} is flipped", view["cards"][facts["card"]]
            return 2.0
        if (
            event.type == "action-played"
            and facts["seat"] != frame.viewer
            and facts["played"] in view["cards"]
        ):
            animation.shown = f"{view['seats'][facts['seat']]['name']} plays", view["cards"][facts["played"]]
            return 1.6
        if event.type == "dice-rolled" and combat:
            animation.dice = facts
            return 1.4 if facts["critical"] else 0.8
        if event.type == "engaged" and combat and combat["field"] == facts["field"]:
            animation.result = facts
            return 1.2
        if event.type == "life-changed":
            animation.life[facts["seat"]] = facts["life"]
            return 0.5
        return 0


def _face(card: CardView, name: str = "", stats: str = "", more: str = "") -> CardFace:
    return CardFace(
        name or card["name"], card["kind"], stats or card["stats"], card["text"] + more, card["flavour"]
    )


def _field_face(view: ArenaView, spot: FieldView) -> CardFace:
    state = f"{'face up' if spot['flipped'] else 'face down'}, laid by {view['seats'][spot['owner']]['name']}"
    if spot["card"] is None:
        fields = outlook.candidates(view, spot)
        lines = [f"{outlook.candidates_text(view, fields)} Either player may flip it in a combat.".lstrip()]
        text = "\n".join(lines + [f"{field['name']}: {field['text']}" for field in fields if field["likely"]])
        return CardFace(f"Field {spot['number']}", "field", state, text)
    card = view["cards"][spot["card"]]
    return _face(card, f"Field {spot['number']}: {card['name']}", state)


def _cube_face(view: ArenaView, spot: FieldView, cube: CubeView) -> CardFace:
    card = view["cards"][cube["card"]]
    marks = [view["cards"][card_id] for card_id in cube["actions"]]
    under = "".join(f" Under {mark['name']}: {mark['text']}" for mark in marks)
    stats = f"{cube['affinity']} {card['strength']}, of {view['seats'][cube['seat']]['name']}"
    return _face(card, stats=stats, more=f"{under} {outlook.defence_text(spot)}".rstrip())
