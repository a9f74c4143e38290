"""A frame's options as the map offers them: one flat list for the chosen hero, each tied to a place."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final

from campaign.board.game import MapGame
from campaign.board.paths.graph import area_name
from campaign.board.rules.actions import Play, Verb
from campaign.board.spec.scenario import Scenario
from campaign.core.options import Option
from campaign.tui.board.layout.map_layout import MapShape, link_between
from campaign.tui.board.shown_map import ShownMap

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
class MapOption:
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


def orders_of(
    game: MapGame, options: Sequence[Option], position: ShownMap, map_shape: MapShape
) -> list[MapOption]:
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
            orders.append(MapOption(option, action, play, label, area, likeness in seen))
            seen.add(likeness)

    def place(order: MapOption) -> tuple[bool, int, tuple[int, ...]]:
        slot = map_shape.slots[order.area][::-1] if order.play.area else ()
        return order.is_echo, _PLACES.get(order.play.verb, 1), slot

    return sorted(orders, key=place)


def _label(option: Option, play: Play, position: ShownMap, scenario: Scenario) -> str:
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


class ShortestPaths:
    """The shortest open ways from one area, found only as far out as they are asked for."""

    def __init__(self, map_shape: MapShape, position: ShownMap, start: str) -> None:
        self._map_shape = map_shape
        self._shut = position.shut
        self._came_from = {start: start}
        self._frontier = deque([start])

    def to(self, end: str) -> list[str]:
        """The areas from the start to `end`, with both; none if there is no way."""
        while end not in self._came_from and self._frontier:
            area = self._frontier.popleft()
            for other in self._map_shape.neighbours[area]:
                if other not in self._came_from and link_between(area, other) not in self._shut:
                    self._came_from[other] = area
                    self._frontier.append(other)
        way = [end] if end in self._came_from else []
        while way and self._came_from[way[-1]] != way[-1]:
            way.append(self._came_from[way[-1]])
        return way[::-1]
