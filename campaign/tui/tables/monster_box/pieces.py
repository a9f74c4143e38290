"""How the box, a figure, a card and a health bar are drawn."""

from __future__ import annotations

from typing import Final

from campaign.duels.monster_box.present.view_types import (
    FaceView,
    MonsterView,
)
from campaign.duels.monster_box.spec.cards import FIGURE_HEIGHT
from campaign.tui.style.glyphs import HEART, bar
from campaign.tui.style.text import clipped, wrapped
from campaign.tui.tables.monster_box.layout import HalfLayout
from campaign.tui.widgets.canvas import Canvas

SIGNS: Final = {"fire": "▲", "water": "≈", "plant": "♣", "any": "○"}
COLOURS: Final = {"fire": "$danger", "water": "$water", "plant": "$good", "any": "$muted"}

# For a monster whose author drew none.
_NAMELESS_FIGURE: Final = ("  .-----.", " ( o   o )", " /|  ~  |\\", "  '-^-^-'")


def draw_box(canvas: Canvas, half: HalfLayout, style: str, *, heavy: bool) -> None:
    """Seen from the front: the floor, the ceiling and the side walls run back to a smaller rear wall."""
    x, y, width, height = half.box
    right, bottom, depth = x + width - 1, y + height - 1, half.depth
    canvas.box(x, y, width, height, style, border="heavy" if heavy else "square")
    for step in range(1, depth + 1):
        canvas.text(x + step, y + step, "╲", "$line")
        canvas.text(right - step, y + step, "╱", "$line")
        floor = ("· " * width)[step % 2 :][: width - 2 * step - 2]
        canvas.text(x + step, bottom - step, f"╱{floor}╲", "$line")
    rear = width - 2 * depth - 4
    canvas.text(x + depth + 1, y + depth, "_" * (rear + 2), "$line")
    for row in range(FIGURE_HEIGHT):
        fill = "_" if row == FIGURE_HEIGHT - 1 else " "
        canvas.text(x + depth + 1, y + depth + 1 + row, f"▏{fill * rear}▕", "$line")


def draw_figure(
    canvas: Canvas, half: HalfLayout, figure: list[str], style: str, scanned: int = FIGURE_HEIGHT
) -> None:
    """The first `scanned` rows, and the scanner's beam on the next."""
    x, y, width, _ = half.box
    lines = list(figure or _NAMELESS_FIGURE)
    lines = [""] * (FIGURE_HEIGHT - len(lines)) + lines
    indent = min(len(line) - len(line.lstrip()) for line in lines if line) if any(lines) else 0
    left, top = x + (width - max(map(len, lines)) - indent) // 2, y + half.depth + 1
    for row, line in enumerate(lines[:scanned]):
        canvas.text(left + len(line) - len(line.lstrip()), top + row, line.lstrip(), style)
    if scanned < FIGURE_HEIGHT:
        canvas.text(x + half.depth + 2, top + scanned, "═" * (width - 2 * half.depth - 4), "bold $lit")


def write_in_box(canvas: Canvas, half: HalfLayout, text: str, style: str) -> None:
    x, y, width, _ = half.box
    canvas.text(x + (width - len(text)) // 2, y + half.depth + 1 + FIGURE_HEIGHT // 2, text, style)


def draw_health(canvas: Canvas, half: HalfLayout, monster: MonsterView, left_after: int | None) -> None:
    """Along the ceiling. What an attack would take is shaded, and the number says what would be left."""
    x, y, width, _ = half.box
    health, full = monster["health"], monster["full_health"]
    after = health if left_after is None else min(health, left_after)
    number = (
        f" {health}→{after} " if after < health else f" {health}/{full} " if half.roomy else f" {health} "
    )
    length = width - 5 - len(number)
    now, kept = bar(health, full, length).count("█"), bar(after, full, length).count("█")
    colour = "$good" if after * 2 > full else "$goal" if after * 4 > full else "$foe"
    parts = [(" ", ""), ("█" * kept, colour), ("▒" * (now - kept), "$foe"), ("░" * (length - now), "$line")]
    canvas.spans(x + 2, y + 1, [*parts, (number, "bold")])


def draw_card(
    canvas: Canvas, half: HalfLayout, place: tuple[int, int], face: FaceView | None, *, picked: bool
) -> None:
    """A card of the field, or with no `face` an empty place."""
    (x, y), (width, height) = place, half.card_size
    if face is None:
        canvas.box(x, y, width, height, border="dashed")
        return
    is_attack = face["kind"] == "attack"
    sign, colour = (SIGNS[face["stats"]], COLOURS[face["stats"]]) if is_attack else (HEART, "$magic")
    canvas.box(x, y, width, height, "bold $lit" if picked else colour, border="double" if picked else "round")
    if half.roomy:
        lines = [sign, face["name"]] if is_attack else list(wrapped(face["name"], width - 2, 2))
    else:
        lines = [face["name"] if is_attack else face["stats"].split()[0]]
    if not (half.roomy and is_attack):
        canvas.text(x + width // 2, y, sign, f"bold {colour}")
    style = f"bold reverse {colour}" if picked else f"bold {colour}"
    for row, line in enumerate(lines, y + 1):
        canvas.text(x + 1, row, clipped(line, width - 2), style, width=width - 2, align="center")


def cost_spans(spend: dict[str, int]) -> list[tuple[str, str]]:
    """An ability's cards, a sign for each."""
    return [(SIGNS[element] * count, f"bold {COLOURS[element]}") for element, count in spend.items()]
