"""Effects on items. A hero keeps an item in the party's pack, unless it is `carried`."""

from __future__ import annotations

from typing import Literal

from campaign.board.present import log
from campaign.board.rules.changes import items
from campaign.board.rules.figures import Figure, Thing
from campaign.board.spec.limits import LONGEST_LIST
from campaign.board.state import MapState
from campaign.board.words.context import Context, Voice
from campaign.board.words.effect import AimedEffect
from campaign.core.spec import Id, definition, key


def _owners(effect: AimedEffect, state: MapState, context: Context) -> list[Thing | None]:
    """With nobody to take the default role it is the party, once, and not each hero."""
    if effect.to == "hero":
        return [context.hero]
    if effect.to is None:
        return [context.subject if context.target is None else context.target]
    return [*effect.things(state, context)]


def _found(state: MapState, owner: Thing | None, wanted: tuple[str, ...]) -> list[tuple[str, Thing | None]]:
    """Those of the wanted items that someone has at hand; without names, all."""
    held = [
        entry
        for each in ([owner] if owner is not None else state.heroes)
        for entry in items.at_hand(state, each)
    ]
    return [entry for entry in held if not wanted or entry[0] in wanted]


@definition
class Give(AimedEffect):
    """Give new items to figures, or lay them in areas."""

    do: Literal["give"] = key("What happens.")
    item: tuple[Id, ...] = key("The items.", fewest=1, most=LONGEST_LIST, names="item")

    def apply(self, state: MapState, context: Context) -> None:
        for owner in _owners(self, state, context):
            for item in self.item:
                items.give(state, item, owner)

    def text(self, voice: Voice) -> str:
        return f"gives {voice.names('items', self.item)}{self.whom(voice, 'to')}"


@definition
class Take(AimedEffect):
    """Take one copy of each item out of the game, from figures or areas."""

    do: Literal["take"] = key("What happens.")
    item: tuple[Id, ...] = key("The items.", fewest=1, most=LONGEST_LIST, names="item")

    def apply(self, state: MapState, context: Context) -> None:
        for owner in _owners(self, state, context):
            for wanted in self.item:
                for item, keeper in _found(state, owner, (wanted,))[:1]:
                    items.take_away(state, item, keeper)
                    log.item_lost(state, item, keeper)

    def text(self, voice: Voice) -> str:
        return f"takes away {voice.names('items', self.item)}{self.whom(voice, 'from')}"


@definition
class Steal(AimedEffect):
    """`self` takes one item from a figure or from the ground: what is carried first, and then
    from the pack.
    """

    do: Literal["steal"] = key("What happens.")
    item: tuple[Id, ...] = key(
        "Only one of these. Without it, any.", default=(), most=LONGEST_LIST, names="item"
    )

    def _loot(self, state: MapState, context: Context) -> list[tuple[str, Thing | None]]:
        return [
            entry for owner in _owners(self, state, context) for entry in _found(state, owner, self.item)
        ][:1]

    def apply(self, state: MapState, context: Context) -> None:
        for item, keeper in self._loot(state, context):
            items.take_away(state, item, keeper)
            log.item_lost(state, item, keeper)
            items.give(state, item, context.subject)

    def text(self, voice: Voice) -> str:
        return f"steals {voice.names('items', self.item, 'or') or 'an item'}{self.whom(voice, 'from')}"

    def refusal(self, state: MapState, context: Context) -> str:
        return "" if self._loot(state, context) else "there is nothing to steal"


@definition
class Drop(AimedEffect):
    """Make figures drop what they carry."""

    do: Literal["drop"] = key("What happens.")
    item: tuple[Id, ...] = key("Only these. Without it, all.", default=(), most=LONGEST_LIST, names="item")

    def _load(self, figure: Figure) -> tuple[str, ...]:
        return tuple(item for item in figure.memory.items if not self.item or item in self.item)

    def apply(self, state: MapState, context: Context) -> None:
        for figure in self.figures(state, context):
            items.drop(state, figure, self._load(figure))

    def text(self, voice: Voice) -> str:
        return f"makes{self.whom(voice, needed=True)} drop {voice.names('items', self.item) or 'everything'}"

    def refusal(self, state: MapState, context: Context) -> str:
        return "" if any(map(self._load, self.figures(state, context))) else "nothing would be dropped"
