"""A map laid out on a sheet of character cells: a box for each area and a line for each link."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, TypeAlias

from campaign.board.present.geography import FloorPlan
from campaign.board.present.view_types import Geography
from campaign.tui.board.layout.boxes import MARGIN, Box, Cell, Scale, Size, extent, place_boxes
from campaign.tui.board.layout.lattice import MOST_LINKS_PER_AREA, MOST_UNCROSSED_LINKS_PER_AREA, Slot
from campaign.tui.board.layout.placement import lay_out
from campaign.tui.board.layout.regions import Regions
from campaign.tui.board.layout.routing import Router
from campaign.tui.style.text import width_of

Link: TypeAlias = tuple[str, str]

ROOM, TILE, CHIP = 3, 2, 1
"""The steps of the zoom, and the heights at which areas are drawn. A room grows to use the window."""
_TALLEST, _WIDEST = 7, 31

# For maps on which areas of one size do not fit: from the best looking to the most compact.
_SCALES = (
    Scale(TILE, 9, 21, (3, 2)),
    Scale(TILE, 9, 19, (3, 1)),
    Scale(TILE, 7, 15, (2, 1)),
    Scale(TILE, 7, 11, (2, 1)),
    Scale(TILE, 7, 9, (2, 1)),
    Scale(TILE, 7, 9, (1, 1)),
    Scale(TILE, 7, 7, (2, 1)),
    Scale(CHIP, 7, 11, (2, 1)),
    Scale(CHIP, 7, 9, (2, 1)),
    Scale(CHIP, 7, 7, (2, 1)),
)
_WHEN_PANNING = {
    ROOM: Scale(ROOM, 15, 19, (4, 3)),
    TILE: Scale(TILE, 9, 15, (3, 2)),
    CHIP: Scale(CHIP, 7, 11, (3, 2)),
}
# A map with more links than this is routed a block at a time, as each block first comes into view.
_MOST_LINKS_AT_ONCE = 600
_MOST_LINKS_TO_FUSS_OVER = 150
_MOST_LINKS_LOST = 16
_FEWEST_CELLS_PER_AREA = 14
_BLOCK: Size = (32, 16)
_LONGEST_LINK = 240


def link_between(one: str, other: str) -> Link:
    return (one, other) if one < other else (other, one)


@dataclass(frozen=True, slots=True)
class MapShape:
    """The shape of the map that players know, whatever the window.

    `links` and `neighbours` hold the shut and the one-way links too; `one_way` has each of those as it is
    walked. `plots` are the `slots`, and those kept for the areas that start `hidden`. `map_layouts` holds the
    last of each scale.
    """

    names: Mapping[str, str]
    texts: Mapping[str, str]
    links: tuple[Link, ...]
    slots: Mapping[str, Slot]
    neighbours: Mapping[str, list[str]]
    one_way: frozenset[tuple[str, str]]
    link_looks: Mapping[Link, str]
    unexplored: frozenset[str]
    plots: Mapping[str, Slot]
    hidden: frozenset[str]
    degrees: Mapping[str, int]
    map_layouts: dict[Scale, MapLayout] = field(default_factory=dict, repr=False, compare=False)

    @property
    def span(self) -> Size:
        """The columns and the rows."""
        columns, rows = zip(*self.plots.values(), strict=True)
        return max(columns) + 1, max(rows) + 1

    @property
    def is_dense(self) -> bool:
        return len(self.links) > MOST_UNCROSSED_LINKS_PER_AREA * len(self.plots)

    @property
    def is_high(self) -> bool:
        """Whether, in a small window, it needs the row in which the party's threats are named."""
        return self.span[1] > 4


def map_shape_of(geography: Geography, plan: FloorPlan, earlier: MapShape | None = None) -> MapShape:
    """`earlier` is a shape of the same plan. It is given back if nothing in it has changed."""
    areas = geography["areas"]
    pairs = {
        link_between(area["id"], other)
        for area in areas
        for other in (*area["links"], *area["shut"], *area["no_entry"])
    }
    links = tuple(sorted(pairs))
    neighbours: dict[str, list[str]] = {area["id"]: [] for area in areas}
    for one, other in links:
        neighbours[one].append(other)
        neighbours[other].append(one)
    unexplored = frozenset(area["id"] for area in areas if area["unexplored"])
    barred = {(other, area["id"]) for area in areas if not area["unexplored"] for other in area["no_entry"]}
    planned = {link_between(*link) for link in plan.links if link[0] != link[1]}
    plots = earlier.plots if earlier else lay_out(plan.positions, planned)
    shape = MapShape(
        names={area["id"]: area["name"] for area in areas},
        texts={area["id"]: area["text"] for area in areas},
        links=links,
        slots={area: plots[area] for area in neighbours},
        neighbours=neighbours,
        one_way=frozenset(barred),
        link_looks={
            link_between(area["id"], other): look
            for area in areas
            for other, look in area["link_looks"].items()
        },
        unexplored=unexplored,
        plots=plots,
        hidden=plan.hidden,
        degrees=Counter(area for link in planned for area in link),
    )
    return earlier if earlier and earlier == shape else shape


class Stroke(NamedTuple):
    """One cell of a link.

    `sides` holds the two of `n`, `e`, `s` and `w` through which the line leaves the cell.
    """

    link: Link
    sides: str


HEADINGS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
_SIDES = {heading: side for side, heading in HEADINGS.items()}


def side_toward(cell: Cell, other: Cell) -> str:
    return _SIDES[other[0] - cell[0], other[1] - cell[1]]


class MapLayout:
    """`routes` runs from the edge of a link's first area to the edge of its second.

    `strokes` is by row and column. `plots` are the `boxes`, and the room kept for areas still unknown.
    """

    def __init__(self, map_shape: MapShape, scale: Scale, boxes: dict[str, Box]) -> None:
        self.map_shape = map_shape
        self.scale = scale
        self.plots = boxes
        self.boxes = boxes = {area: boxes[area] for area in map_shape.names}
        self.size = extent(self.plots)
        self.routes: dict[Link, list[Cell]] = {}
        self.undrawn: set[Link] = set()
        self.incomplete: set[str] = set()
        self.strokes: defaultdict[int, dict[int, tuple[Stroke, ...]]] = defaultdict(dict)
        self.areas_in_row: defaultdict[int, list[str]] = defaultdict(list)
        for area in sorted(boxes, key=boxes.__getitem__):
            for y in range(boxes[area].y, boxes[area].bottom):
                self.areas_in_row[y].append(area)
        self._is_tangle = len(map_shape.links) > MOST_LINKS_PER_AREA * len(boxes)
        self._router = self._fresh_router()
        self._waiting: dict[Cell, list[Link]] = {}
        if len(map_shape.links) <= _MOST_LINKS_AT_ONCE:
            self._route_all()
        else:
            self._queue_by_block()

    @cached_property
    def bounds(self) -> Box:
        """The sheet without those margins that no link uses."""
        if len(self.map_shape.links) > _MOST_LINKS_AT_ONCE:
            return Box(0, 0, *self.size)
        cells = [cell for route in self.routes.values() for cell in route]
        cells += [MARGIN, (self.size[0] - MARGIN[0] - 1, self.size[1] - MARGIN[1] - 1)]
        xs, ys = zip(*cells, strict=True)
        return Box(min(xs), min(ys), max(xs) + 1 - min(xs), max(ys) + 1 - min(ys))

    @cached_property
    def regions(self) -> Regions:
        columns, rows = self.map_shape.span
        pitch = (max(self.size[0] / columns, 10), max(self.size[1] / rows, 3))
        return Regions({area: box.centre for area, box in self.boxes.items()}, pitch)

    def whole_way(self, start: str, end: str) -> list[Cell]:
        """`way`, drawn on into both boxes as far as the row or the column of their centres."""
        if not (way := self.way(start, end)):
            return []
        return [*_inward(self.boxes[start], *way[1::-1])[::-1], *way, *_inward(self.boxes[end], *way[-2:])]

    def fits(self, window: Size) -> bool:
        return self.bounds.width <= window[0] and self.bounds.height <= window[1]

    def way(self, start: str, end: str) -> list[Cell]:
        """The cells of a link in the direction of travel, with one of each box; none if it is undrawn."""
        route = self.routes.get(link_between(start, end), [])
        return route if start < end else route[::-1]

    def reveal(self, window: Box) -> None:
        """Route what is still waiting in this part of the sheet."""
        found = {link for block in _blocks(window) for link in self._waiting.pop(block, ())}
        for link in sorted(found - self.routes.keys() - self.undrawn, key=self._awkwardness):
            self._route(link)

    def _fresh_router(self) -> Router:
        return Router(self.plots.values(), self.size, walled=self.scale.height >= ROOM)

    def _route_all(self) -> None:
        order = sorted(self.map_shape.links, key=self._awkwardness)
        for tries_left in (2, 1, 0):
            for link in order:
                self._route(link)
            if not tries_left or not 0 < len(self.undrawn) <= 8:
                return
            # Those that were walled in go first next time.
            order.sort(key=lambda link: link not in self.undrawn)
            self._router = self._fresh_router()
            for stale in (self.routes, self.undrawn, self.incomplete, self.strokes):
                stale.clear()

    def _queue_by_block(self) -> None:
        for link in self.map_shape.links:
            (x1, y1), (x2, y2) = (self.boxes[area].centre for area in link)
            if abs(x1 - x2) + 2 * abs(y1 - y2) > _LONGEST_LINK:
                self._give_up(link)
                continue
            for block in _blocks(Box(min(x1, x2), min(y1, y2), abs(x1 - x2) + 1, abs(y1 - y2) + 1)):
                self._waiting.setdefault(block, []).append(link)

    def _give_up(self, link: Link) -> None:
        self.undrawn.add(link)
        self.incomplete.update(link)

    def _awkwardness(self, link: Link) -> tuple[int, bool, Link]:
        (x1, y1), (x2, y2) = (self.map_shape.slots[area] for area in link)
        return abs(x1 - x2) + abs(y1 - y2), x1 != x2 and y1 != y2, link

    def _route(self, link: Link) -> None:
        # In a tangle, an area that has lost one link is walled in, and searching again for each is slow.
        is_tangle = self._is_tangle or (self.map_shape.is_dense and len(self.undrawn) > _MOST_LINKS_LOST)
        is_hopeless = is_tangle and not self.incomplete.isdisjoint(link)
        route = None if is_hopeless else self._router.route(self.boxes[link[0]], self.boxes[link[1]])
        if route is None:
            self._give_up(link)
            return
        self.routes[link] = route
        for before, (x, y), after in zip(route, route[1:], route[2:], strict=False):
            sides = "".join(sorted(side_toward((x, y), other) for other in (before, after)))
            self.strokes[y][x] = (*self.strokes[y].get(x, ()), Stroke(link, sides))


def _inward(box: Box, outside: Cell, door: Cell) -> list[Cell]:
    across, down = door[0] - outside[0], door[1] - outside[1]
    steps = abs(box.centre[0] - door[0] if across else box.centre[1] - door[1])
    return [(door[0] + across * step, door[1] + down * step) for step in range(1, steps + 1)]


def _blocks(window: Box) -> Iterator[Cell]:
    for x in range(window.x // _BLOCK[0], window.right // _BLOCK[0] + 1):
        for y in range(window.y // _BLOCK[1], window.bottom // _BLOCK[1] + 1):
            yield x, y


def map_layout_for(map_shape: MapShape, window: Size, zoom: int | None = None) -> MapLayout:
    """The best looking map layout that fits the window; failing that, one to pan.

    `zoom` fixes an area's height.
    """
    could_fit = len(map_shape.names) * _FEWEST_CELLS_PER_AREA <= window[0] * window[1]
    is_simple = len(map_shape.links) <= _MOST_LINKS_TO_FUSS_OVER and not map_shape.is_dense
    for scale in (*_even_scales(map_shape, window), *_SCALES) if could_fit else ():
        boxes = _boxes(map_shape, scale, window)
        width, height = extent(boxes)
        is_small_enough = width - 2 * MARGIN[0] <= window[0] and height - 2 * MARGIN[1] <= window[1]
        # The tightest scales leave no room for the links of a large map, and finding that out is slow.
        is_promising = scale.gap[1] > 1 or is_simple
        if zoom in (None, scale.zoom) and is_small_enough and is_promising:
            map_layout = _routed(map_shape, scale, boxes)
            if map_layout.fits(window) and not map_layout.undrawn:
                return map_layout
    scale = _WHEN_PANNING[zoom or TILE]
    map_layout = _routed(map_shape, scale, _boxes(map_shape, scale, window))
    if map_layout.undrawn and len(map_shape.links) <= _MOST_LINKS_TO_FUSS_OVER:
        scale = replace(scale, narrowest=scale.narrowest + 4, gap=(scale.gap[0] + 4, scale.gap[1] + 3))
        map_layout = _routed(map_shape, scale, _boxes(map_shape, scale, window))
    return map_layout


def _even_scales(map_shape: MapShape, window: Size) -> Iterator[Scale]:
    """Areas of one size, as large as the window allows, so that any of them can hold a fight."""
    columns, rows = map_shape.span
    for gap, least in (((7, 2), (25, 6)), ((3, 1), (11, ROOM)), ((3, 2), (11, ROOM)), ((2, 1), (9, TILE))):
        width = min((window[0] + gap[0]) // columns - gap[0], _WIDEST)
        height = min((window[1] + gap[1]) // rows - gap[1], _TALLEST)
        width -= 1 - width % 2
        if width >= least[0] and height >= least[1]:
            yield Scale(height, width, width, gap)
            if height >= ROOM and least[1] == TILE:
                yield Scale(TILE, width, width, gap)


def _boxes(map_shape: MapShape, scale: Scale, window: Size) -> dict[str, Box]:
    """An area that starts hidden has a size that says nothing of it, and that stays when it is revealed."""
    widths = {
        area: scale.width_for(scale.widest, 0)
        if area in map_shape.hidden
        else scale.width_for(width_of(map_shape.names[area]), map_shape.degrees[area])
        for area in map_shape.plots
    }
    return place_boxes(map_shape.plots, widths, scale, window)


def _routed(map_shape: MapShape, scale: Scale, boxes: dict[str, Box]) -> MapLayout:
    """Resizing the window seldom moves the boxes of a large map, and then its links are not routed again."""
    if scale not in map_shape.map_layouts or map_shape.map_layouts[scale].plots != boxes:
        map_shape.map_layouts[scale] = MapLayout(map_shape, scale, boxes)
    return map_shape.map_layouts[scale]
