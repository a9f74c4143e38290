"""The known map, with the ways across it."""

from collections import deque
from collections.abc import Iterable

from campaign.board.present.view_types import Geography


class Atlas:
    def __init__(self, geography: Geography) -> None:
        self.areas = {area["id"]: area for area in geography["areas"]}
        self.terrains = geography["terrains"]

    def is_explored(self, area: str) -> bool:
        return area in self.areas and not self.areas[area]["unexplored"]

    def name(self, area: str) -> str:
        """An unexplored area is named after a neighbour, since even its id may give it away."""
        if self.is_explored(area):
            return self.areas[area]["name"]
        beside = next(filter(self.is_explored, self._linked(area)), None) if area in self.areas else None
        return "an unexplored area" + (f" off {self.name(beside)}" if beside else "")

    def names(self, areas: Iterable[str]) -> list[str]:
        return [self.name(area) for area in areas]

    def _linked(self, area: str) -> list[str]:
        return [*self.areas[area]["links"], *self.areas[area]["shut"], *self.areas[area]["no_entry"]]

    def is_one_way(self, origin: str, area: str) -> bool:
        """Nothing is known of the ways out of an unexplored area."""
        return self.is_explored(area) and origin in self.areas[area]["no_entry"]

    def way(self, origin: str, goal: str, *, through_shut: bool = False) -> list[str] | None:
        """The areas entered on a walk of the fewest links, or None if no such walk is known."""
        came_from, queue = {origin: origin}, deque([origin] if origin in self.areas else [])
        while queue and goal not in came_from:
            here = self.areas[queue.popleft()]
            for area in [*here["links"], *(here["shut"] if through_shut else ())]:
                if area not in came_from:
                    came_from[area] = here["id"]
                    queue.append(area)
        if goal not in came_from:
            return None
        steps = []
        while goal != origin:
            steps.append(goal)
            goal = came_from[goal]
        return steps[::-1]
