"""One line in the log for a run of draws, of discards, or of the cards spent on an attack."""

from collections import Counter
from dataclasses import replace
from typing import Final

from campaign.core.events import Event
from campaign.core.wording import capitalised, listed
from campaign.duels.monster_box.present.view_types import BoxView
from campaign.duels.monster_box.spec.cards import ELEMENTS
from campaign.tui.play.log import GameLog

_DEEDS: Final = {"cards-drawn": "draws", "card-discarded": "discards", "cards-spent": "spends"}


class CardLog:
    """Each draw is a separate play with its own event, so only the screen can join them into one line."""

    def __init__(self, game_log: GameLog) -> None:
        self._game_log = game_log
        self._last: Event | None = None
        self._cards: Counter[str] = Counter()

    def folded(self, event: Event, view: BoxView) -> Event:
        """The event to log. If it continues the log's last line, it replaces that line and covers both."""
        if event.type not in _DEEDS:
            return event
        if self._continues(event):
            self._game_log.retract()
            self._cards.update(_cards_of(event))
            name = view["seats"][event.facts["seat"]]["name"]
            event = replace(event, text=f"{name} {_DEEDS[event.type]} {self._listed(view)}.")
        else:
            self._cards = Counter(_cards_of(event))
        self._last = event
        return event

    def _continues(self, event: Event) -> bool:
        last, entries = self._last, self._game_log.entries
        if last is None or (last.type, last.facts["seat"]) != (event.type, event.facts["seat"]):
            return False
        return bool(entries) and entries[-1].text == capitalised(last.text)

    def _listed(self, view: BoxView) -> str:
        return listed(
            [
                f"{self._cards[card]} {card if card in ELEMENTS else face['name']}"
                for card, face in view["cards"].items()
                if self._cards[card]
            ]
        )


def _cards_of(event: Event) -> list[str]:
    facts = event.facts
    if event.type == "cards-spent":
        return [facts["played"] for _ in range(facts["count"])]
    return list(facts["cards"]) if event.type == "cards-drawn" else [facts["card"]]
