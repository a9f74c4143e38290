"""The route, drawn from left to right: a sign for each stop, and the links between them."""

from collections.abc import Callable
from typing import Final

from textual import events

from campaign.story.expedition.trail.view import StopView, TrailView
from campaign.story.spec.expedition import MOST_LANES, StopKind
from campaign.tui.widgets.canvas import Canvas
from campaign.tui.widgets.picture import Picture

SIGNS: Final[dict[StopKind, tuple[str, str]]] = {
    "fight": ("F", "$foreground"),
    "elite": ("E", "$foe"),
    "duel": ("D", "$magic"),
    "pedlar": ("$", "$lit"),
    "rest": ("R", "$good"),
    "omen": ("?", "$hero"),
    "boss": ("B", "$danger"),
}
_WIDEST_STAGE: Final = 10


def _row(lane: int, lanes: int) -> int:
    """Lanes lie two rows apart, around the middle."""
    return MOST_LANES - lanes + 2 * lane


class RoutePicture(Picture):
    """`choose` is given the id of the option that a clicked stop stands for."""

    def __init__(self, choose: Callable[[str], None]) -> None:
        super().__init__()
        self._choose = choose
        self._view: TrailView | None = None
        self._highlighted = ""

    def show(self, view: TrailView, highlighted: str) -> None:
        self._view, self._highlighted = view, highlighted
        self.redraw()

    def clicked(self, thing: str, event: events.Click) -> None:
        if thing:
            self._choose(thing)

    def draw(self, canvas: Canvas) -> None:
        if (view := self._view) is None:
            return
        route = view["route"]
        pitch = min(_WIDEST_STAGE, (canvas.width - 5) // max(1, len(route) - 1))
        left = (canvas.width - pitch * (len(route) - 1) - 3) // 2
        lit = {int(self._highlighted[3:])} if self._highlighted.startswith("go:") else set[int]()
        for number, stage in enumerate(route):
            x, is_ahead = left + number * pitch, number >= view["stage"]
            following = route[number + 1] if number + 1 < len(route) else []
            for lane, stop in enumerate(stage):
                y, is_lit = _row(lane, len(stage)), is_ahead and lane + 1 in lit
                for onward in stop["onward"]:
                    states = {stop["state"], following[onward - 1]["state"]}
                    ink = "$good" if states == {"visited"} else "bold $lit" if is_lit else "$muted"
                    if "missed" not in states:
                        _link(canvas, x + 3, y, pitch - 3, _row(onward - 1, len(following)), ink)
                _stop(
                    canvas,
                    x,
                    y,
                    stop,
                    f"go:{lane + 1}",
                    self._highlighted,
                    is_here=number + 1 == view["stage"],
                )
            if is_ahead:
                lit = {each for lane in lit for each in stage[lane - 1]["onward"]}
        legend = [
            part
            for kind, (sign, ink) in SIGNS.items()
            for part in ((sign, f"bold {ink}"), (f" {kind}  ", "$muted"))
        ]
        canvas.spans(
            (canvas.width - sum(len(text) for text, _ in legend)) // 2 + 1, 2 * MOST_LANES - 1, legend
        )


def _link(canvas: Canvas, x: int, y: int, width: int, to_y: int, ink: str) -> None:
    if y == to_y:
        canvas.text(x, y, "─" * width, ink)
    else:
        # Between two lanes the slope has a row to itself. Beside a lane it lies on the upper one's row.
        row = (y + to_y) // 2
        canvas.text(x + width // 2, row, "\\" if to_y > y else "/", ink)


def _stop(
    canvas: Canvas, x: int, y: int, stop: StopView, option: str, highlighted: str, *, is_here: bool
) -> None:
    sign, ink = SIGNS[stop["kind"]]
    match stop["state"]:
        case "missed":
            canvas.text(x + 1, y, "·", "$line")
        case "visited":
            canvas.text(x, y, f"<{sign}>" if is_here else f"─{sign}─", "bold $good")
        case "next":
            style = f"bold reverse {ink}" if option == highlighted else f"bold {ink}"
            canvas.text(x, y, f"[{sign}]", style, thing=option)
        case "ahead":
            canvas.text(x + 1, y, sign, f"bold {ink}")
