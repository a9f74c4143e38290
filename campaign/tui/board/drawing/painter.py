"""Draw the part of a map layout that lies in a window, with a position on it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from campaign.tui.board.drawing import legend
from campaign.tui.board.drawing.ground import Ground
from campaign.tui.board.drawing.legend import Span
from campaign.tui.board.drawing.looks import UNEXPLORED, Look, look_of
from campaign.tui.board.drawing.overhang import overhang_of
from campaign.tui.board.drawing.piece_rows import Emphasis, Token, creature_style, row_width, tokens_in
from campaign.tui.board.drawing.plates import Plate, Row
from campaign.tui.board.layout.boxes import Box, Cell
from campaign.tui.board.layout.map_layout import (
    CHIP,
    HEADINGS,
    Link,
    MapLayout,
    MapShape,
    link_between,
    side_toward,
)
from campaign.tui.board.shown_map import Feature, ShownMap
from campaign.tui.style.text import clipped, width_of
from campaign.tui.widgets.canvas import Canvas, Cutting

_NUMBER_STYLE = "bold reverse $hero"
_LINK_STYLES = {"path": "$muted", "bridge": "$foreground 80%", "stairs": "$muted"}
_NARROWEST_PADDED = 19
_PLATES_KEPT = 6
# A link is drawn on into its areas, so it may be in view though its route is this far outside.
_WIDEST_PLATE, _TALLEST_PLATE = 16, 4
_SIDES = {
    (*one, *other): "".join(sorted(first + second))
    for first, one in HEADINGS.items()
    for second, other in HEADINGS.items()
}


@dataclass(frozen=True, slots=True)
class Overlay:
    """What the screen adds to a position.

    `numbers` are the keys of the choices, by area; `trail` is the way that the hero would go; `sprite` is a
    piece or a shot in flight.
    """

    pointed: str = ""
    emphasis: Emphasis = field(default_factory=Emphasis)
    numbers: Mapping[str, str] = field(default_factory=dict)
    trail: Sequence[str] = ()
    sprite: tuple[Cell, Span] | None = None


@dataclass(slots=True)
class Memory:
    """What has been drawn over one ground, and can be drawn again without working it out.

    `plates` has an area's latest few, each with all that it depends on.
    """

    links: dict[tuple[Link, str, bool], list[tuple[int, int, str, str]]] = field(default_factory=dict)
    plates: dict[str, list[tuple[object, Box, Box, Cutting]]] = field(default_factory=dict)


def short_name(name: str, width: int) -> str:
    """A name cut to `width`, giving up an article before any letter that tells it from others."""
    if width_of(name) > width and name.lower().startswith("the "):
        name = name[4:5].upper() + name[5:]
    return clipped(name, width)


def _under_name(plate: Box) -> Box:
    return plate._replace(y=plate.y + 1, height=plate.height - 1)


def looks_of(position: ShownMap, map_shape: MapShape) -> dict[str, Look]:
    looks = {name: look_of(terrain) for name, terrain in position.terrains.items()}
    found = {area: looks[name] for area, name in position.terrain.items()}
    return found | dict.fromkeys(map_shape.unexplored, UNEXPLORED)


class MapPainter:
    """`origin` is the cell of the map layout that lies in the canvas's top left corner.

    Without `ground` the map is drawn on nothing.
    """

    def __init__(
        self,
        canvas: Canvas,
        map_layout: MapLayout,
        position: ShownMap,
        overlay: Overlay,
        origin: Cell,
        ground: Ground | None = None,
        memory: Memory | None = None,
    ) -> None:
        self._canvas = canvas
        self._map_layout = map_layout
        self._map_shape = map_layout.map_shape
        self._position = position
        self._overlay = overlay
        self._ground = ground
        self._memory = memory or Memory()
        self._window = Box(*origin, canvas.width, canvas.height)

    def paint(self) -> None:
        self.paint_ground()
        self.paint_over_ground()

    def paint_ground(self) -> None:
        """The terrain, every link and every name. It is worth keeping from key to key."""
        window, map_layout = self._window, self._map_layout
        map_layout.reveal(window)
        labels = {area: self._label(area) for area in self._visible()}
        links = {
            stroke.link: None
            for y in range(window.y - _TALLEST_PLATE, window.bottom + _TALLEST_PLATE)
            for x, strokes in map_layout.strokes.get(y, {}).items()
            if window.x - _WIDEST_PLATE <= x < window.right + _WIDEST_PLATE
            for stroke in strokes
        }
        if self._ground:
            used = defaultdict(set)
            for x, y in (cell for link in links for cell in map_layout.whole_way(*link)):
                used[y].add(x)
            for box in labels.values():
                used[box.y].update(range(box.x, box.right))
            self._ground.paint(self._canvas, used)
        for link in links:
            self._paint_link(link, _LINK_STYLES[self._map_shape.link_looks.get(link, "path")])
        for area, label in labels.items():
            box = map_layout.boxes[area]
            self._canvas.mark(box.x - window.x, box.y - window.y, box.width, box.height, f"area {area}")
            self._paint_name(area, label, self._marks(area, ()), is_hatched=False)
            self._paint_floor(area, _under_name(label), [])

    def paint_over_ground(self) -> None:
        """The lit links, the arrows, and the areas that hold anything or have emphasis."""
        map_layout, position, overlay = self._map_layout, self._position, self._overlay
        visible, hatched = self._visible(), self._hatched()
        steps = self._steps(visible)
        around = self._map_shape.neighbours.get(overlay.pointed, [])
        styles = {link_between(overlay.pointed, other): "$lit" for other in around}
        styles |= {link_between(*step): style for step, style in steps.items()}
        for link in sorted(styles, key=lambda link: overlay.pointed in link):
            self._paint_link(link, styles[link])
        marked = {overlay.pointed, *overlay.numbers, *position.arrivals, *position.features, *hatched}
        marked.update(area for link in styles for area in link)
        marked.update(hero.area for hero in position.heroes.values())
        plates = {
            area: self._stamp_area(area, is_hatched=area in hatched)
            for area in visible
            if area in marked or position.creatures_in(area)
        }
        for (start, end), style in steps.items():
            way = map_layout.whole_way(start, end)
            plate = plates.get(end, map_layout.boxes[end])
            if place := next((place for place, cell in enumerate(way) if plate.holds(*cell)), 0):
                head = legend.ARROWHEADS[side_toward(way[place - 1], way[place])]
                self._put(way[place - 1], (head, style))
        if overlay.sprite:
            self._put(*overlay.sprite)

    def _visible(self) -> list[str]:
        map_layout, window = self._map_layout, self._window
        rows = range(window.y, window.bottom)
        areas = {area: None for y in rows for area in map_layout.areas_in_row.get(y, ())}
        return [
            area
            for area in areas
            if window.x - map_layout.boxes[area].width < map_layout.boxes[area].x < window.right
        ]

    def _hatched(self) -> set[str]:
        """The reach of the creatures pointed at; or else the threats to the chosen hero's next step."""
        position, overlay = self._position, self._overlay
        hero = position.heroes.get(overlay.emphasis.hero)
        asked = {each.id for each in position.creatures_in(overlay.pointed)}
        if asked and not (hero and hero.area == overlay.pointed):
            return {area for area, foes in position.threatened.items() if not asked.isdisjoint(foes)}
        near = (hero.area, *self._map_shape.neighbours[hero.area]) if hero else ()
        return {area for area in (*near, overlay.pointed) if area in position.threatened}

    def _put(self, cell: Cell, span: Span) -> None:
        text, style = span
        behind = self._ground.behind(*cell) if self._ground else ""
        self._canvas.text(cell[0] - self._window.x, cell[1] - self._window.y, text, style + behind)

    def _steps(self, visible: Sequence[str]) -> dict[tuple[str, str], str]:
        """The links that carry an arrow, each from where to where, with its style."""
        nearby = {*visible, *(other for area in visible for other in self._map_shape.neighbours[area])}
        steps = {
            (area, step): creature_style(creature)
            for area in sorted(nearby)
            for creature in self._position.creatures_in(area)
            if creature.plan
            for step in creature.plan.steps
        }
        return steps | dict.fromkeys(pairwise(self._overlay.trail), "bold $hero")

    def _paint_link(self, link: Link, style: str) -> None:
        key, known = (link, style, self._overlay.pointed in link), self._memory.links
        if key not in known:
            runs = known[key] = []
            for (x, y), (sign, own) in sorted(
                dict(self._link_cells(link, style)).items(), key=lambda each: each[0][::-1]
            ):
                whole = own + (self._ground.behind(x, y) if self._ground else "")
                if runs and (runs[-1][0] + len(runs[-1][2]), runs[-1][1], runs[-1][3]) == (x, y, whole):
                    runs[-1] = (runs[-1][0], y, runs[-1][2] + sign, whole)
                else:
                    runs.append((x, y, sign, whole))
        for x, y, text, whole in known[key]:
            self._canvas.text(x - self._window.x, y - self._window.y, text, whole)

    def _link_cells(self, link: Link, style: str) -> Iterator[tuple[Cell, Span]]:
        """Where two links cross, the upright one passes over, unless the other is lit."""
        map_layout, look = self._map_layout, self._map_shape.link_looks.get(link)
        is_lit, is_shut = self._overlay.pointed in link, link in self._position.shut
        lines = legend.LIT_LINE if is_lit else legend.OPEN_LINE
        lines = legend.SHUT_LINE if is_shut else legend.BRIDGE_LINE if look == "bridge" else lines
        way = map_layout.whole_way(*link)
        for before, (x, y), after in zip(way, way[1:], way[2:], strict=False):
            sides = _SIDES[before[0] - x, before[1] - y, after[0] - x, after[1] - y]
            if is_lit or sides != "ew" or len(map_layout.strokes[y].get(x, ())) < 2:
                yield (x, y), (lines[sides], style)
        start, end = link[::-1] if link[::-1] in self._map_shape.one_way else link
        is_one_way = (start, end) in self._map_shape.one_way
        if not (is_shut or is_one_way or look == "stairs"):
            return
        route = map_layout.way(start, end)
        clear = [
            (cell, to) for cell, to in pairwise(route[1:]) if len(map_layout.strokes[cell[1]][cell[0]]) == 1
        ]
        if clear:
            cell, to = clear[(len(clear) - 1) // 2]
            sign = (
                legend.SHUT
                if is_shut
                else legend.ONE_WAY[side_toward(cell, to)]
                if is_one_way
                else legend.STAIRS
            )
            yield cell, (sign, "bold $danger" if is_shut else "bold $foreground")

    def _label(self, area: str, extra: int = 0) -> Box:
        """The least that an area takes up: its name with `extra` cells, and the ends of all its links."""
        box = self._map_layout.boxes[area]
        if box.height == CHIP:
            return box
        middle_x, middle_y = box.centre
        reach = (width_of(self._map_shape.names[area]) + extra + 4) // 2
        for other in self._map_shape.neighbours[area]:
            if way := self._map_layout.way(area, other):
                (x, y), (outside_x, _) = way[:2]
                if x == outside_x:
                    reach = max(reach, abs(x - middle_x))
                elif y != middle_y:
                    return box
        reach = min(reach, box.width // 2)
        return Box(middle_x - reach, middle_y, 2 * reach + 1, 1)

    def _marks(self, area: str, features: Sequence[Feature]) -> list[Span]:
        marks = list(dict.fromkeys(feature.sign for feature in features))
        return [*marks, (legend.UNDRAWN, "$muted")] if area in self._map_layout.incomplete else marks

    def _stamp_area(self, area: str, *, is_hatched: bool) -> Box:
        """`_paint_area`, from memory where nothing in the area has changed."""
        position, overlay = self._position, self._overlay
        heroes, creatures = position.heroes_in(area), position.creatures_in(area)
        overhang = self._overhang(area) if heroes or creatures else (0, 0)
        looks = (
            (overhang, is_hatched, area == overlay.pointed, overlay.numbers.get(area)),
            (position.features.get(area), position.arrivals.get(area)),
            (heroes or creatures) and (heroes, creatures, position.dangers, position.dire),
            [(each.id == overlay.emphasis.hero, position.may_fall(each.id)) for each in heroes],
            [each.id in overlay.emphasis.creatures for each in creatures],
        )
        kept = self._memory.plates.setdefault(area, [])
        if found := next((each for each in kept if each[0] == looks), None):
            _, plate, floor, cutting = found
            self._canvas.paste(cutting)
        else:
            plate, floor = self._paint_area(area, overhang, is_hatched=is_hatched)
            cutting = [
                row
                for x, y, width, height in (plate._replace(height=1), floor)
                for row in self._canvas.cutting(x - self._window.x, y - self._window.y, width, height)
            ]
            kept[:] = [(looks, plate, floor, cutting), *kept[: _PLATES_KEPT - 1]]
        if self._ground and self._ground.is_faint:
            for part in (plate._replace(height=1), floor):
                self._clear_beside(area, part)
        elif floor.width > plate.width:
            self._clear_beside(area, floor)
        return plate

    def _overhang(self, area: str) -> tuple[int, int]:
        """It never leaves the window, where it would be cut."""
        box, position = self._map_layout.boxes[area], self._position
        if box.height == CHIP or box.width > _NARROWEST_PADDED:
            return 0, 0

        def is_bare(other: str) -> bool:
            figures = position.heroes_in(other) or position.creatures_in(other)
            has_rows = figures or position.features.get(other) or position.arrivals.get(other)
            return not has_rows and self._label(other).height == 1

        left, right = overhang_of(area, self._map_layout, is_bare)
        return min(left, max(box.x - self._window.x, 0)), min(right, max(self._window.right - box.right, 0))

    def _clear_beside(self, area: str, plate: Box) -> None:
        """A texture that touched the words could be read as part of them."""
        for y in range(plate.y, plate.bottom):
            for x in (plate.x - 1, plate.right):
                if y != self._map_layout.boxes[area].centre[1] and x not in self._map_layout.strokes[y]:
                    self._put((x, y), (" ", ""))

    def _paint_area(self, area: str, overhang: tuple[int, int], *, is_hatched: bool) -> tuple[Box, Box]:
        """Returns the cells that it took of its box, and those of the rows under its name."""
        box, position, emphasis = self._map_layout.boxes[area], self._position, self._overlay.emphasis
        if box.height == CHIP:
            features = [*position.features.get(area, ()), *position.arrivals.get(area, ())]
            row = tokens_in(area, position, self._map_layout, emphasis, box.width - 2)
            self._paint_name(area, box, self._marks(area, features)[:1], is_hatched, row)
            return box, _under_name(box)
        padding = 2 if box.width > _NARROWEST_PADDED else 0
        room = box.width - padding + sum(overhang)
        rows, features = Plate(area, position, self._map_layout, emphasis, room).rows(box.height - 1)
        marks = self._marks(area, features)
        label = self._label(area, sum(width_of(sign) + 1 for sign, _ in marks))
        width = min(max([label.width, *(row_width(row) + 2 for row in rows)]) | 1, box.width)
        height = max(label.height, 1 + len(rows))
        top = max(box.y, min(label.y - (height - 1) // 2, box.bottom - height))
        plate = Box(box.centre[0] - width // 2, top, width, height)
        floor = _under_name(plate)
        if (wide := min(max(map(row_width, rows), default=0), room)) > width:
            x = max(box.x - overhang[0], min(box.centre[0] - wide // 2, box.right + overhang[1] - wide))
            floor = floor._replace(x=x, width=wide)
        self._paint_name(area, plate, marks, is_hatched)
        self._paint_floor(area, floor, rows)
        return plate, floor

    def _paint_floor(self, area: str, floor: Box, rows: Sequence[Row]) -> None:
        x, y = floor.x - self._window.x, floor.y - self._window.y
        # Brackets round an empty floor show where the links that meet it end.
        blank = " " * floor.width if rows else f"[{' ' * (floor.width - 2)}]"
        for line in range(floor.height):
            self._canvas.text(x, y + line, blank, "$line on $background", thing=f"area {area}")
        indent = int(all(row_width(row) < floor.width for row in rows))
        for line, row in enumerate(rows):
            self._paint_tokens(x + indent, y + line, row, floor.width - indent, "$background")

    def _paint_name(
        self, area: str, plate: Box, marks: Sequence[Span], is_hatched: bool, pieces: Sequence[Token] = ()
    ) -> None:
        """A key or a bracket, the name, the signs, and a bracket. The brackets give way to a long name."""
        canvas, number = self._canvas, self._overlay.numbers.get(area, "")
        x, y, width = plate.x - self._window.x, plate.y - self._window.y, plate.width
        name, is_pointed = self._map_shape.names[area], area == self._overlay.pointed
        style = "bold reverse $lit" if is_pointed else f"{self._name_style(area, marks)} on $panel"
        marks = marks[: max(1, (width - width_of(name) - 3) // 2)]
        tail = [*pieces, *(Token(*mark) for mark in marks)]
        is_roomy = width_of(name) + row_width(tail) + 2 <= width or self._map_layout.scale.height == CHIP
        left, right = bool(number) or is_roomy, is_hatched or (is_roomy and not (pieces and marks))
        room = width - left - right - row_width(tail)
        name = short_name(name, room - bool(pieces)) if room > 2 else ""
        canvas.text(x, y, " " * width, style)
        canvas.text(x + left + max(room - width_of(name), 0) // 2, y, name, style)
        self._paint_tokens(x + left + max(room, 0), y, tail, width - left - right, "$panel")
        edge = "bold $foe on $panel" if is_hatched else style if is_pointed else "$line on $panel"
        if left:
            canvas.text(
                x, y, *((number, _NUMBER_STYLE) if number else (legend.THREAT if is_hatched else "[", edge))
            )
        if right:
            canvas.text(x + width - 1, y, legend.THREAT if is_hatched else "]", edge)

    def _name_style(self, area: str, marks: Sequence[Span]) -> str:
        if area in self._map_shape.unexplored:
            return "italic $muted"
        if legend.GOAL in marks:
            return "bold $goal"
        return "bold $hero" if self._position.heroes_in(area) else ""

    def _paint_tokens(self, x: int, y: int, row: Sequence[Token], width: int, behind: str) -> None:
        end = x + width
        for token in row:
            x = self._canvas.text(
                x, y, clipped(token.text, end - x), f"{token.style} on {behind}", thing=token.thing
            )
