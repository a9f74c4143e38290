"""The way through a menu to one option. The game hears nothing until the last pick."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from campaign.core.options import Option, Pick, Unavailable

Route: TypeAlias = tuple[Pick, ...]


@dataclass(frozen=True, slots=True)
class MenuBranch:
    """One entry of the menu. `options` are all that lie behind it; without any, `reason` says why."""

    route: Route
    options: tuple[Option, ...]
    is_last: bool
    reason: str = ""

    @property
    def pick(self) -> Pick:
        return self.route[-1]

    @property
    def option(self) -> Option | None:
        """What taking this entry plays, if it is the last pick of a play."""
        return self.options[0] if self.is_last and self.options else None


@dataclass(frozen=True, slots=True)
class Spotlight:
    """What a table should light up. All but `options` are `Pick.thing`s."""

    lit: str = ""
    chosen: tuple[str, ...] = ()
    pickable: frozenset[str] = frozenset()
    # The options behind the highlighted entry: just one at the last pick.
    options: tuple[Option, ...] = ()

    def emphasis(self, thing: str, otherwise: str = "") -> str:
        """The style for a thing's name, which tells its part in the play even without colour."""
        if thing and thing == self.lit:
            return "bold reverse $lit"
        if thing in self.chosen:
            return "bold underline $lit"
        return f"underline {otherwise}".strip() if thing in self.pickable else otherwise


class Picker:
    """Levels that offer no choice are passed over, but a play is never made without being taken.

    First picks whose labels are among the `verbs` stand in that order, whether open or closed.
    """

    def __init__(
        self,
        options: Sequence[Option] = (),
        unavailable: Sequence[Unavailable] = (),
        verbs: Sequence[str] = (),
    ) -> None:
        self._places = {verb: place for place, verb in enumerate(verbs)}
        self._routes = dict(zip(_distinct_routes(options), options, strict=True))
        self._reasons = {each.picks: each.reason for each in unavailable if each.picks}
        self._trail: list[list[MenuBranch]] = [self._first_choice(())]

    @property
    def branches(self) -> list[MenuBranch]:
        return self._trail[-1]

    @property
    def path(self) -> Route:
        """The picks that all the present branches have behind them."""
        routes = [branch.route[:-1] for branch in self.branches]
        shared = [picks[0] for picks in zip(*routes, strict=False)]
        while any(route[: len(shared)] != tuple(shared) for route in routes):
            shared.pop()
        return tuple(shared)

    @property
    def first_open(self) -> int:
        return next((place for place, branch in enumerate(self.branches) if branch.options), 0)

    @property
    def can_cancel(self) -> bool:
        return len(self._trail) > 1

    def enter(self, branch: MenuBranch) -> None:
        self._trail.append(self._first_choice(branch.route))

    def cancel(self) -> int:
        """Go back one level, and return the place there of the branch that was entered."""
        return self._place_of(self._trail.pop()[0].route)

    def walk_to(self, route: Route) -> int:
        """Open the menus on the way to `route`, and return its place in the last one."""
        del self._trail[1:]
        while True:
            place = self._place_of(route)
            branch = self.branches[place]
            if branch.is_last or len(branch.route) >= len(route):
                return place
            self.enter(branch)

    def route_of(self, option_id: str) -> Route | None:
        return next((route for route, option in self._routes.items() if option.id == option_id), None)

    def routes_to(self, thing: str) -> list[Route]:
        """The shortest ways on from here that end in picking `thing`, open ones before closed ones."""
        path = self.path
        for routes in (self._routes, self._reasons):
            found = {
                route[: depth + 1]: None
                for route in routes
                if route[: len(path)] == path
                for depth in range(len(path), len(route))
                if route[depth].thing == thing
            }
            if found:
                shortest = min(map(len, found))
                return [route for route in found if len(route) == shortest]
        return []

    def narrow_to(self, routes: Sequence[Route]) -> None:
        """Offer just these branches, wherever in the menus they lie."""
        self._trail.append(
            [each for route in routes for each in self._below(route[:-1]) if each.route == route]
        )

    def _place_of(self, route: Route) -> int:
        places = (
            n for n, each in enumerate(self.branches) if each.route[: len(route)] == route[: len(each.route)]
        )
        return next(places, 0)

    def _first_choice(self, path: Route) -> list[MenuBranch]:
        branches = self._below(path)
        while len(branches) == 1 and not branches[0].is_last:
            branches = self._below(branches[0].route)
        return branches

    def _below(self, path: Route) -> list[MenuBranch]:
        depth = len(path) + 1
        behind: dict[Route, list[Option]] = {}
        for route, option in self._routes.items():
            if len(route) >= depth and route[: depth - 1] == path:
                behind.setdefault(route[:depth], []).append(option)
        closed: dict[Route, list[Route]] = {}
        for route in self._reasons:
            if len(route) >= depth and route[: depth - 1] == path and route[:depth] not in behind:
                closed.setdefault(route[:depth], []).append(route)
        branches = [
            *(MenuBranch(route, tuple(options), route in self._routes) for route, options in behind.items()),
            *(
                MenuBranch(route, (), routes == [route], self._reasons.get(route) or self._reasons[routes[0]])
                for route, routes in closed.items()
            ),
        ]
        last = len(self._places)
        return sorted(branches, key=lambda branch: self._places.get(branch.route[0].label, last))


def _distinct_routes(options: Sequence[Option]) -> list[Route]:
    """Where an option's picks are missing, shared, or the start of another's, its label ends them."""
    passed = Counter(option.picks[:depth] for option in options for depth in range(len(option.picks) + 1))
    routes = [
        option.picks if option.picks and passed[option.picks] == 1 else (*option.picks, Pick(option.label))
        for option in options
    ]
    uses = Counter(routes)
    return [
        route if uses[route] == 1 else (*route[:-1], Pick(f"{option.label} ({option.id})"))
        for route, option in zip(routes, options, strict=True)
    ]
