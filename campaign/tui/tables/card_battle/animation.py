"""The table as it stands between two frames, while their events are acted out."""

from copy import deepcopy
from dataclasses import dataclass, field
from typing import Final, Literal

from campaign.core.events import Event
from campaign.duels.card_battle.present.names import PLACES
from campaign.duels.card_battle.present.view_types import BattleView, CreatureView

_FIGURES: Final[dict[str, tuple[tuple[Literal["attack", "boost", "health", "max_health"], ...], int]]] = {
    "add-attack": (("attack", "boost"), 1),
    "lower-attack": (("attack",), -1),
    "add-health": (("health", "max_health"), 1),
}


@dataclass(slots=True)
class BattleAnimation:
    """`tags` holds a label for each spot that the action involves; `caption` says what is happening."""

    view: BattleView
    caption: str = ""
    face: str | None = None
    is_rolling: bool = False
    tags: dict[str, str] = field(default_factory=dict)

    def act_out(self, event: Event) -> None:
        """Change the picture as far as the event tells; the next frame brings the rest."""
        facts, self.caption = event.facts, event.text
        if event.type == "attack-declared":
            self.tags, self.face = {facts["spot"]: "attacks", facts["target"]: "target"}, None
        elif event.type == "die-rolled":
            self.face, self.is_rolling = facts["face"], True
        elif event.type == "turn-began":
            self.tags, self.is_rolling = {}, False
        elif event.type in ("power-used", "creature-wounded", "creature-healed", "creature-changed"):
            self._change(event)
        elif event.type == "creature-defeated":
            self.tags[facts["spot"]] = "falls"
        elif event.type == "guard-changed":
            self._swap(facts["spot"], facts["from"])
        elif facts.get("spot") and "played" in facts:
            self.tags[facts["spot"]] = "target"

    def _place(self, spot: str) -> tuple[list[CreatureView | None], int]:
        seat, _, place = spot.partition(".")
        return self.view["seats"][int(seat)]["spots"], PLACES.index(place)

    def _change(self, event: Event) -> None:
        facts, spot = event.facts, event.facts["spot"]
        spots, place = self._place(spot)
        if not (creature := spots[place]):
            return
        if event.type == "power-used":
            self.tags[spot], creature["spent"] = "power", True
        elif "health" in facts:
            self.tags[spot] = f"-{facts['damage']}" if "damage" in facts else f"+{facts['amount']}"
            creature["health"] = facts["health"]
        elif facts["change"] in _FIGURES:
            figures, sign = _FIGURES[facts["change"]]
            self.tags[spot] = f"{sign * facts['amount']:+d}"
            for figure in figures:
                creature[figure] = max(0, creature[figure] + sign * facts["amount"])

    def _swap(self, guard: str, rear: str) -> None:
        spots, place = self._place(rear)
        leaving = None if self.tags.pop(guard, "") == "falls" else spots[0]
        spots[0], spots[place] = spots[place], leaving
        for creature, spot in ((spots[0], guard), (leaving, rear)):
            if creature:
                creature["spot"] = spot
        self.tags.pop(rear, None)


def animation_of(view: BattleView) -> BattleAnimation:
    """A frame's own picture, with whatever waits on the stack marked."""
    animation = BattleAnimation(deepcopy(view), face=view["last_roll"])
    for pending in view["stack"]:
        if pending["source"]:
            animation.tags[pending["source"]] = "attacks"
        if pending["target"]:
            animation.tags[pending["target"]] = (
                "falls" if pending["moment"] == "about-to-be-defeated" else "target"
            )
        if pending["moment"] == "attack-declared":
            animation.face = None
        animation.is_rolling |= pending["moment"] == "die-rolled"
        card = pending["card"]
        animation.caption = f"{card['name']}: {card['text']}" if card else pending["text"]
    if len(chain := [pending["card"]["name"] for pending in view["stack"] if pending["card"]]) > 1:
        animation.caption = f"The last resolves first: {' ‹ '.join(chain)}"
    return animation
