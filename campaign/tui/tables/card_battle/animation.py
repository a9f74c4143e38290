"""The table as it stands between two frames, while their events are acted out."""

from copy import deepcopy
from dataclasses import dataclass, field
from typing import Final

from campaign.core.data import Data
from campaign.core.events import Event

_FIGURES: Final = {
    "add-attack": (("attack", "boost"), 1),
    "lower-attack": (("attack",), -1),
    "add-health": (("health", "max_health"), 1),
}


@dataclass(slots=True)
class BattleAnimation:
    """`tags` holds a word for each spot that is in the thick of it, `caption` what is happening."""

    view: Data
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
        elif event.type == "power-used":
            self._change(facts["spot"], "power", spent=True)
        elif event.type == "creature-wounded":
            self._change(facts["spot"], f"-{facts['damage']}", health=facts["health"])
        elif event.type == "creature-healed":
            self._change(facts["spot"], f"+{facts['amount']}", health=facts["health"])
        elif event.type == "creature-changed" and facts["change"] in _FIGURES:
            self._raise(facts["spot"], *_FIGURES[facts["change"]], facts["amount"])
        elif event.type == "creature-defeated":
            self.tags[facts["spot"]] = "falls"
        elif event.type == "guard-changed":
            self._swap(facts["spot"], facts["from"])
        elif facts.get("spot") and "played" in facts:
            self.tags[facts["spot"]] = "target"

    def _place(self, spot: str) -> tuple[list[Data | None], int]:
        seat, _, place = spot.partition(".")
        return self.view["seats"][int(seat)]["spots"], ("guard", "left", "right").index(place)

    def _change(self, spot: str, tag: str, **changes: object) -> None:
        spots, place = self._place(spot)
        if creature := spots[place]:
            creature.update(changes)
            self.tags[spot] = tag

    def _raise(self, spot: str, figures: tuple[str, ...], sign: int, amount: int) -> None:
        spots, place = self._place(spot)
        if creature := spots[place]:
            self._change(
                spot, f"{sign * amount:+d}", **{f: max(0, creature[f] + sign * amount) for f in figures}
            )

    def _swap(self, guard: str, rear: str) -> None:
        spots, place = self._place(rear)
        leaving = None if self.tags.pop(guard, "") == "falls" else spots[0]
        spots[0], spots[place] = spots[place], leaving
        for creature, spot in ((spots[0], guard), (leaving, rear)):
            if creature:
                creature["spot"] = spot
        self.tags.pop(rear, None)


def animation_of(view: Data) -> BattleAnimation:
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
