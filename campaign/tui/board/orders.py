"""A frame's options as the map offers them: one flat list for the chosen hero, each tied to a place."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final

from campaign.board.game import MapGame
from campaign.board.graph import area_name
from campaign.board.plays import Play, Verb
from campaign.board.scenario import Scenario
from campaign.core.options import Option, Pick
from campaign.tui.board.chart import Atlas, link_between
from campaign.tui.board.position import Position

NEXT_HERO: Final = Pick("Next hero")
# After the moves come the deeds of one place, which have no key of their own, and then these.
_PLACES: Final = {
    **dict.fromkeys((Verb.MOVE, Verb.STEP, Verb.DEFEND), 0),
    **{verb: place for place, verb in enumerate((Verb.STRIKE, Verb.BRACE, Verb.REST, Verb.USE, Verb.END), 2)},
}
_SHORT_LABELS: Final = {
    Verb.END: "End the phase",
    Verb.SAFEST: "Safest way for all",
    Verb.DEFEND_ALL: "Defend all",
}


@dataclass(frozen=True, slots=True)
class Order:
    """`area` is where the play takes effect; empty if that is where the hero stands, or nowhere.

    An echo is an earlier order again, at another creature of the same kind, place and health.
    """

    option: Option
    action: int
    play: Play
    label: str
    area: str
    is_echo: bool

    @property
    def giver(self) -> str | None:
        """The hero who must be chosen for this order to be on the list."""
        return None if self.play.verb is Verb.DEFEND else self.play.hero


def orders_of(game: MapGame, options: Sequence[Option], position: Position, atlas: Atlas) -> list[Order]:
    """By verb, with moves in reading order, and echoes last so that a crowd buries nothing."""
    offered = {option.id: option for option in options}
    orders, seen = [], set()
    for action in game.actions() if options else ():
        play = game.play(action)
        if option := offered.get(play.id):
            target = position.creatures[play.creature] if play.creature else None
            area = play.area or (target.area if target else "")
            likeness = (replace(play, creature=None), target and (target.kind, target.area, target.health))
            label = _label(option, play, position, game.scenario)
            orders.append(Order(option, action, play, label, area, likeness in seen))
            seen.add(likeness)

    def place(order: Order) -> tuple[bool, int, tuple[int, ...]]:
        slot = atlas.slots[order.area][::-1] if order.play.area else ()
        return order.is_echo, _PLACES.get(order.play.verb, 1), slot

    return sorted(orders, key=place)


def _label(option: Option, play: Play, position: Position, scenario: Scenario) -> str:
    if play.area:
        return f"{'Go' if play.verb is Verb.MOVE else 'Send it'} to {area_name(scenario, play.area)}"
    if play.verb is Verb.DEFEND and play.creature and play.hero:
        return f"{position.creatures[play.creature].name} on {position.heroes[play.hero].name}"
    if play.verb is Verb.USE:
        item, *target = (pick.label for pick in option.picks[2:])
        return f"{item} on {target[0]}" if target else f"Use {item}"
    if play.verb is Verb.WORK:
        return option.picks[-1].label
    if play.hero:
        return " ".join(pick.label for pick in option.picks[1:])
    return _SHORT_LABELS.get(play.verb, option.label)


def flattened(orders: Sequence[Order], hero: str) -> list[Option]:
    """The options with a pick each, and those of the other heroes behind one last entry."""
    own = [order for order in orders if order.giver in (None, hero)]
    others = [order.option for order in orders if order.giver not in (None, hero)]
    return [
        *(replace(order.option, picks=(Pick(order.label, order.option.id),)) for order in own),
        *(replace(option, picks=(NEXT_HERO, Pick(option.id))) for option in others),
    ]


class Ways:
    """The shortest open ways from one area, found only as far out as they are asked for."""

    def __init__(self, atlas: Atlas, position: Position, start: str) -> None:
        self._atlas = atlas
        self._shut = position.shut
        self._came_from = {start: start}
        self._frontier = deque([start])

    def to(self, end: str) -> list[str]:
        """The areas from the start to `end`, with both; none if there is no way."""
        while end not in self._came_from and self._frontier:
            area = self._frontier.popleft()
            for other in self._atlas.neighbours[area]:
                if other not in self._came_from and link_between(area, other) not in self._shut:
                    self._came_from[other] = area
                    self._frontier.append(other)
        way = [end] if end in self._came_from else []
        while way and self._came_from[way[-1]] != way[-1]:
            way.append(self._came_from[way[-1]])
        return way[::-1]
