"""The viewer's hand: whole cards where they fit, and else a line for each. Allies' hands lie below it."""

from collections import Counter
from typing import Final

from textual.geometry import Region

from campaign.duels.card_battle.present.view_types import CardView, SeatView
from campaign.tui.style.text import clipped, width_of, wrapped
from campaign.tui.tables.card_battle.painter import LOOKS, BattlePainter

_NARROWEST_CARD: Final = 13
_WIDEST_CARD: Final = 24
_LOWEST_CARD: Final = 6
_NARROWEST_LINE: Final = 13
# Where a line that has room for it goes on with the card's text.
_TEXT_COLUMN: Final = 22


def draw_hand(paint: BattlePainter, area: Region) -> None:
    allies = [seat for seat in paint.view["seats"] if "hand" in seat and not seat["out"]]
    rows = 2 if area.height >= _LOWEST_CARD + 2 * len(allies) else 1
    for ally in reversed(allies[: area.height - 1]):
        area, below = area.split_horizontal(-rows)
        _draw_allys_hand(paint, ally, below)
    _draw_own_hand(paint, area)


def _draw_allys_hand(paint: BattlePainter, ally: SeatView, area: Region) -> None:
    canvas, cards, y = paint.canvas, ally["hand"], area.y
    heading = f"{clipped(ally['name'], _NARROWEST_LINE)} holds{':' if cards else ' nothing.'}"
    left = x = canvas.text(area.x + 1, y, heading, "$hero") + 1
    for place, card in enumerate(cards):
        width, rest = width_of(card["name"]) + 3, f"+{len(cards) - place} (i)"
        if x + width > area.right and y + 1 < area.bottom:
            x, y = left, y + 1
        kept = len(rest) if y + 1 == area.bottom and place + 1 < len(cards) else 0
        if x + width + kept > area.right:
            canvas.text(x, y, rest, "$muted")
            return
        sign, colour = LOOKS[card["kind"]]
        x = (
            canvas.spans(x, y, [(f"{sign} ", colour), (card["name"], "$muted")], thing=f"seen:{card['id']}")
            + 1
        )


def _draw_own_hand(paint: BattlePainter, area: Region) -> None:
    hand = paint.view["hand"]
    copies = Counter(card["id"] for card in hand)
    cards = list({card["id"]: card for card in hand}.values())
    if not cards:
        words = "Hands are hidden." if paint.view["seat"] is None else "Your hand is empty."
        paint.canvas.text(
            area.x, area.y + area.height // 2, words, "$muted", width=area.width, align="center"
        )
    elif area.height >= _LOWEST_CARD and area.width // len(cards) >= _NARROWEST_CARD:
        width = _card_width(cards, area)
        left = area.x + (area.width - width * len(cards)) // 2
        for place, card in enumerate(cards):
            _draw_card(
                paint, card, copies[card["id"]], Region(left + place * width, area.y, width, area.height)
            )
    else:
        _draw_lines(paint, cards, copies, area)


def _text_of(card: CardView) -> str:
    return card["text"].removeprefix("Power: ")


def _card_width(cards: list[CardView], area: Region) -> int:
    """The usual width, or as much more of the row as it takes to show every text whole."""
    most = area.width // len(cards)
    for width in range(_WIDEST_CARD, most):
        if all(
            len(wrapped(card["name"], width - 4, 2)) + len(wrapped(_text_of(card), width - 4))
            <= area.height - 2
            for card in cards
        ):
            return width
    return most


def _colour(paint: BattlePainter, card: CardView) -> str:
    """A card that cannot be played now loses its colour."""
    is_idle = paint.playable is not None and f"card:{card['id']}" not in paint.playable
    return "$muted" if is_idle else LOOKS[card["kind"]][1]


def _figures(card: CardView) -> str:
    if card["kind"] == "creature":
        return f"{card['attack']}/{card['health']}"
    return f"+{card['bonus']}" if card.get("bonus") else ""


def _draw_card(paint: BattlePainter, card: CardView, copies: int, area: Region) -> None:
    canvas, thing, colour = paint.canvas, f"card:{card['id']}", _colour(paint, card)
    x, y, width, height = area
    canvas.box(x, y, width, height, colour, title=f" {LOOKS[card['kind']][0]} {card['kind']} ", thing=thing)
    row, margin = y + 1, 1 if width < 18 else 2
    for line in wrapped(card["name"], width - 2 * margin, 2):
        canvas.text(x + margin, row, line, paint.emphasis(thing, "bold"))
        row += 1
    canvas.paragraph(x + margin, row, width - 2 * margin, area.bottom - 1 - row, _text_of(card), "$muted")
    if card["kind"] == "creature":
        parts = [
            (" atk ", "$muted"),
            (str(card["attack"]), "bold $danger"),
            (f" ♥{card['health']} ", "bold $good"),
        ]
        canvas.spans(x + 1, area.bottom - 1, parts)
    if copies > 1:
        canvas.text(area.right - 2 - len(str(copies)), y + 1, f"×{copies}", "bold")


def _draw_lines(paint: BattlePainter, cards: list[CardView], copies: Counter[str], area: Region) -> None:
    most_columns = max(1, area.width // _NARROWEST_LINE)
    columns = min(most_columns, -(-len(cards) // area.height))
    width, room = area.width // columns, columns * area.height
    shown = cards if len(cards) <= room else cards[: room - 1]
    places = [(area.x + 1 + n % columns * width, area.y + n // columns) for n in range(room)]
    # A single column gives its empty rows to the texts that need more than one.
    spare = area.height - len(cards) if columns == 1 else 0
    pushed = 0
    for card, (x, y) in zip(shown, places, strict=False):
        y += pushed
        thing, colour = f"card:{card['id']}", _colour(paint, card)
        extras = [_figures(card), f"×{copies[card['id']]}" if copies[card["id"]] > 1 else ""]
        tail = "".join(f" {extra}" for extra in extras if extra)
        name = clipped(card["name"], width - 3 - width_of(tail))
        style = paint.emphasis(thing, "$muted" if colour == "$muted" else "")
        parts = [(f"{LOOKS[card['kind']][0]} ", colour), (name, style), (tail, colour)]
        after = max(paint.canvas.spans(x, y, parts, thing=thing) + 1, x + _TEXT_COLUMN)
        if (text_width := x + width - 2 - after) >= _NARROWEST_LINE:
            lines = wrapped(_text_of(card), text_width, 1 + spare - pushed)
            for row, line in enumerate(lines, y):
                paint.canvas.text(after, row, line, "$muted", thing=thing)
            pushed += len(lines) - 1
    if len(shown) < len(cards):
        paint.canvas.text(*places[-1], f"+{len(cards) - len(shown)} more (i)", "$muted")
