"""A seat's side of the table: its creatures as cards, or as a roster where several seats share a side."""

from textual.geometry import Region

from campaign.duels.card_battle.present.view_types import SLOTS, BattleView, CreatureView
from campaign.tui.style.glyphs import HEART, POINTER, bar
from campaign.tui.style.text import clipped, width_of
from campaign.tui.tables.card_battle.layout import spot_regions
from campaign.tui.tables.card_battle.painter import LOOKS, BattlePainter, health_colour

_USUAL_STATS = len(f"atk 4 {HEART}12/12")
# The triggers that can still be set off once a creature is in play.
_MOMENTS = {
    "takes-guard": "on swap",
    "turn-starts": "each turn",
    "hits": "on hit",
    "is-hit": "when hit",
    "defeats": "on victory",
    "is-defeated": "on defeat",
}


def draw_seats(paint: BattlePainter, seats: list[int], area: Region, *, facing_down: bool) -> None:
    if len(seats) == 1:
        _draw_side(paint, seats[0], area, facing_down=facing_down)
        return
    share = area.width // len(seats)
    for place, seat in enumerate(seats):
        part = Region(area.x + place * share, area.y, share, area.height)
        _draw_roster(paint, seat, part, facing_down=facing_down)


def _draw_side(paint: BattlePainter, number: int, area: Region, *, facing_down: bool) -> None:
    regions = spot_regions(area, facing_down=facing_down)
    stats_width = _widest_stats(paint.view)
    for place, creature in enumerate(paint.view["seats"][number]["spots"]):
        if creature:
            _draw_creature(paint, number, creature, regions[place], stats_width)
        else:
            _draw_open_spot(paint, "rear" if place else "guard", regions[place])
    row = area.y if facing_down else area.bottom - 1
    _draw_banner(paint, number, Region(regions[0].x, row, regions[0].width, 1))


def _draw_banner(paint: BattlePainter, number: int, area: Region) -> None:
    """The seat's name, its victory pile and the size of its hand."""
    seat, colour, thing = paint.view["seats"][number], paint.colour_of(number), f"seat:{number}"
    won = len(seat["victories"])
    rest = [
        (" ally" if "hand" in seat else "", colour),
        (" " + "●" * won, "bold $goal"),
        ("○" * (paint.view["victories_to_win"] - won), "$muted"),
        (" out " if seat["out"] else f" ▮{seat['hand_size']} ", "$muted"),
    ]
    pointer = POINTER if number == paint.view["active"] and paint.view["turn"] else " "
    taken = sum(len(text) for text, _ in rest) + 1
    name = clipped(seat["name"], area.width - taken)
    x = area.x + (area.width - taken - width_of(name)) // 2
    parts = [(pointer, "bold $lit"), (name, paint.emphasis(thing, f"bold {colour}")), *rest]
    paint.canvas.spans(x, area.y, parts, thing=thing)


def _box_of(area: Region) -> Region:
    """A tall card leaves its last row to the upgrades; a short one has them in its bottom edge."""
    return Region(area.x, area.y, area.width, area.height - (area.height > 5))


def _draw_open_spot(paint: BattlePainter, label: str, area: Region) -> None:
    x, y, width, height = _box_of(area)
    paint.canvas.box(x, y, width, height, border="dashed")
    paint.canvas.text(x + 1, y + (height - 1) // 2, label, "$line", width=width - 2, align="center")


def _draw_creature(
    paint: BattlePainter, seat: int, creature: CreatureView, area: Region, stats_width: int
) -> None:
    canvas, spot = paint.canvas, creature["spot"]
    x, y, width, height = _box_of(area)
    thing, tag = f"spot:{spot}", paint.animation.tags.get(spot)
    edge = "$lit" if tag else paint.colour_of(seat)
    canvas.box(x, y, width, height, edge, border="double" if spot.endswith("guard") else "round", thing=thing)
    name = clipped(creature["card"]["name"], width - 4)
    canvas.spans(x + 1, y, [(" ", ""), (name, paint.emphasis(thing, "bold")), (" ", "")])
    canvas.spans(x + 2, y + 1, _stats(creature))
    room = width - 5 - stats_width
    if room >= 3:
        gauge = bar(creature["health"], creature["max_health"], room)
        canvas.text(x + width - 2 - room, y + 1, gauge, health_colour(creature))
    _draw_power(paint, creature, Region(x + 2, y + 2, width - 4, height - 3))
    _draw_upgrades(
        paint, creature, Region(x + 1, area.bottom - 1, width - 2, 1), hanging=area.height > height
    )
    if tag:
        canvas.text(x + width - len(tag) - 3, y + height - 2, f" {tag} ", "bold reverse $lit")


def _stats(creature: CreatureView) -> list[tuple[str, str]]:
    boost = "↑" if creature["boost"] > 0 else "↓" if creature["boost"] else ""
    return [
        ("atk ", "$muted"),
        (f"{creature['attack']}{boost}", "bold $danger"),
        (f" {HEART}{creature['health']}", f"bold {health_colour(creature)}"),
        (f"/{creature['max_health']}", "$muted"),
    ]


def _widest_stats(view: BattleView) -> int:
    """Every health bar leaves this much room, so that all are equally long and can be compared."""
    creatures = [creature for seat in view["seats"] for creature in seat["spots"] if creature]
    return max([_USUAL_STATS, *(sum(len(text) for text, _ in _stats(each)) for each in creatures)])


def _draw_power(paint: BattlePainter, creature: CreatureView, area: Region) -> None:
    """A spent power leaves its room to the trigger. Traits and the trigger's moment end the last row."""
    x, y, width, height = area
    canvas, card = paint.canvas, creature["card"]
    tells_trigger = height > 1 and creature["spent"] and card["when"] in _MOMENTS
    moment = "" if tells_trigger else _MOMENTS.get(card["when"], "")
    if moment and height > 1 and width_of(card["name"]) + len(moment) + 3 <= width:
        # Beside the name it takes no row from the power's text.
        canvas.text(area.right - len(moment) - 1, y - 2, f" {moment} ", "$water")
        moment = ""
    traits = " ".join(filter(None, [*creature["traits"], moment]))
    if tells_trigger:
        canvas.paragraph(x, y + 1, width, height - 1 - bool(traits), card["trigger"], "$muted")
    canvas.text(x, y, *(("↻ spent", "$muted") if creature["spent"] else ("✦ power", "$magic")))
    if height > 1 and not creature["spent"]:
        canvas.text(x + 2, y, " " * len("power"))
        canvas.paragraph(x + 2, y, width - 2, height - bool(traits), card["power"], "$muted")
    if traits:
        indent = len("✦ power ") if height == 1 else 0
        canvas.text(x + indent, area.bottom - 1, traits, "$water", width=width - indent, align="right")


def _draw_upgrades(
    paint: BattlePainter, creature: CreatureView, area: Region, *, hanging: bool = False
) -> None:
    """`hanging` ones show as tabs from under the card's bottom edge, which is the row above."""
    canvas, x = paint.canvas, area.x
    slots = [(slot, card) for slot in SLOTS if (card := creature[slot])]
    for place, (slot, card) in enumerate(slots):
        later = sum(width_of(other["name"]) + 3 for _, other in slots[place + 1 :])
        room = max((area.right - x) // (len(slots) - place), area.right - x - later) - (3 if hanging else 2)
        label = f"{card['name']} +{card['bonus']}"
        label = label if card["bonus"] and width_of(label) <= room else clipped(card["name"], room)
        label = LOOKS[slot][0] + label
        start, label = x, f"╰{label}╯" if hanging else f"{label} "
        x = canvas.text(x, area.y, label, "$water", thing=f"{slot}:{creature['spot']}")
        if hanging:
            canvas.text(start, area.y - 1, f"┬{'─' * (x - start - 2)}┬", "$water")


def _draw_roster(paint: BattlePainter, number: int, area: Region, *, facing_down: bool) -> None:
    """The guard has the row nearest to the lane."""
    x, y, width, height = area
    paint.canvas.box(x, y, width, height, paint.colour_of(number))
    _draw_banner(paint, number, Region(x + 1, y, width - 2, 1))
    rows = 2 if height >= 8 else 1
    spots = paint.view["seats"][number]["spots"]
    for row, place in enumerate((1, 2, 0) if facing_down else (0, 1, 2)):
        line = Region(x + 1, y + 1 + row * rows, width - 2, rows)
        if creature := spots[place]:
            _draw_roster_entry(paint, creature, line, "▼" if facing_down else "▲")
        else:
            paint.canvas.text(line.x, line.y, " rear" if place else " guard", "$line")


def _draw_roster_entry(paint: BattlePainter, creature: CreatureView, area: Region, guard_sign: str) -> None:
    canvas, spot = paint.canvas, creature["spot"]
    x, y, width, height = area
    thing, is_guard = f"spot:{spot}", spot.endswith("guard")
    canvas.mark(x, y, width, height, thing)
    figures = [
        (f"{creature['attack']:>2}", "bold $danger"),
        (f" {HEART}{creature['health']:<2}", f"bold {health_colour(creature)}"),
        ("↻", "$muted") if creature["spent"] else ("✦", "$magic"),
    ]
    signs = [(slot, LOOKS[slot][0]) for slot in SLOTS if creature[slot] and height == 1]
    room = width - 1 - sum(len(text) for text, _ in figures)
    canvas.text(x, y, guard_sign if is_guard else " ", "bold")
    name = clipped(creature["card"]["name"], room - len(signs))
    after = canvas.text(x + 1, y, name, paint.emphasis(thing, "bold" if is_guard else ""))
    for slot, sign in signs:
        after = canvas.text(after, y, sign, "$water", thing=f"{slot}:{spot}")
    canvas.spans(x + 1 + room, y, figures)
    if height > 1:
        gauge = bar(creature["health"], creature["max_health"], 8)
        canvas.text(x + 1, y + 1, gauge, health_colour(creature))
        _draw_upgrades(paint, creature, Region(x + 10, y + 1, width - 10, 1))
    if tag := paint.animation.tags.get(spot):
        canvas.text(x + room - len(tag) + 1, y, tag, "bold reverse $lit")
