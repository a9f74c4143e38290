"""The two boxes, the cards around them, and the sum of the highlighted attack."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from textual import events

from campaign.duels.monster_box.present.forecast import attack_note
from campaign.duels.monster_box.present.view_types import (
    AbilityView,
    MonsterView,
    SideView,
)
from campaign.duels.monster_box.rules.turns import POINTS
from campaign.duels.monster_box.spec.cards import ELEMENTS, FIGURE_HEIGHT
from campaign.tui.play.table import Table
from campaign.tui.style.glyphs import HEART, POINTER
from campaign.tui.style.text import cells, clipped, width_of, wrapped
from campaign.tui.tables.monster_box import pieces
from campaign.tui.tables.monster_box.animation import BoxAnimation, monster_thing
from campaign.tui.tables.monster_box.layout import HalfLayout, halves
from campaign.tui.tables.monster_box.pieces import COLOURS, SIGNS
from campaign.tui.widgets.canvas import Canvas

_SEAT_COLOURS: Final = ("$hero", "$foe")
_LEFT_BUTTON: Final = 1
_TEAM_WIDTH: Final = 20
_TEAM_GAP: Final = 2


class BoxTable(Table):
    """Clickable things are cards by id, `place SEAT NUMBER` on a field, `ability NUMBER` and `sum`."""

    def __init__(self, animation: BoxAnimation, click_on: Callable[[str], bool]) -> None:
        super().__init__()
        self.animation = animation
        self._click_on = click_on

    def draw(self, canvas: Canvas) -> None:
        left, right = halves(canvas.width, canvas.height)
        for seat, half in enumerate((left, right)):
            self._draw_seat(canvas, half, seat)
            self._draw_team(canvas, half, seat)
            self._draw_box(canvas, half, seat)
            self._draw_field(canvas, half, seat)
            self._draw_conditions(canvas, half, seat)
        self._draw_status(canvas, left, right.x + right.width)

    def _side(self, seat: int) -> SideView:
        return self.animation.view["seats"][seat]

    def _thing(self, seat: int, monster: MonsterView) -> str:
        return monster_thing(self.animation.view, seat, monster["id"]) if "id" in monster else ""

    def _draw_seat(self, canvas: Canvas, half: HalfLayout, seat: int) -> None:
        view, side = self.animation.view, self._side(seat)
        to_move = POINTER if seat == view["decider"] and not view["outcome"] else ""
        room = half.width // 2 - 4 if half.roomy else half.width - _TEAM_WIDTH - 3
        x = canvas.text(half.x, half.y, clipped(to_move + side["name"], room), f"bold {_SEAT_COLOURS[seat]}")
        if (comeback := side["comeback"]) and not comeback["played"]:
            label = f"★ {comeback.get('name', 'A comeback card')}" if half.roomy else "★"
            canvas.text(x + 1, half.y, clipped(label, room), "bold $goal", thing=comeback.get("id", ""))

    def _draw_team(self, canvas: Canvas, half: HalfLayout, seat: int) -> None:
        """With names under the seat's name, or as signs and numbers beside it."""
        side = self._side(seat)
        x = half.x if half.roomy else half.x + half.width - _TEAM_WIDTH
        labels = _named_team(side, half.width) if half.roomy else _brief_team(side)
        for (element, monster), label in zip(side["monsters"].items(), labels, strict=True):
            thing = self._thing(seat, monster)
            style = "strike $muted" if monster.get("health") == 0 else COLOURS[element]
            style = self.emphasis(thing, f"bold {style}" if element == side["active"] else style)
            after = canvas.text(x, half.y + half.roomy, label, style, thing=thing)
            x = after + _TEAM_GAP if half.roomy else x + (_TEAM_WIDTH + 1) // 3

    def _in_box(self, seat: int) -> str | None:
        """The element of the monster to draw: one that the player is thinking of scanning comes first."""
        side, considered = self._side(seat), (self.spotlight.lit, *self.spotlight.chosen)
        for element, monster in side["monsters"].items():
            if "id" in monster and self._thing(seat, monster) in considered:
                return element
        return side["active"]

    def _draw_box(self, canvas: Canvas, half: HalfLayout, seat: int) -> None:
        animation, side, element = self.animation, self._side(seat), self._in_box(seat)
        has_turn = animation.view["turn"] > 0 and seat == animation.view["current"]
        pieces.draw_box(canvas, half, _SEAT_COLOURS[seat] if has_turn else "$muted", heavy=has_turn)
        if element is None:
            pieces.write_in_box(canvas, half, "has chosen" if side["has_chosen"] else "empty", "$muted")
            return
        monster, (x, y, width, height) = side["monsters"][element], half.box
        is_scanned = element == side["active"] and not monster["face_down"]
        title = f" {SIGNS[element]} {clipped(monster['name'], width - 8)} "
        canvas.text(x + (width - width_of(title)) // 2, y, title, f"bold {COLOURS[element]}")
        style = f"bold {COLOURS[element]}" if is_scanned and monster["health"] else "$muted"
        pieces.draw_figure(canvas, half, monster["figure"], style, animation.scanned.get(seat, FIGURE_HEIGHT))
        attack = animation.attack if not has_turn else None
        pieces.draw_health(canvas, half, monster, attack["health_after"] if attack else None)
        if cry := animation.cries.get(seat) or ("" if monster["health"] else "knocked out"):
            pieces.write_in_box(canvas, half, f" {cry} ", "bold reverse $foe")
        canvas.mark(x, y, width, height, self._thing(seat, monster))
        self._draw_abilities(canvas, half, seat, monster)

    def _draw_field(self, canvas: Canvas, half: HalfLayout, seat: int) -> None:
        view, cards = self.animation.view, self._side(seat)["field"]
        lit = (
            cards.index(self.spotlight.lit) if seat == view["seat"] and self.spotlight.lit in cards else None
        )
        for number, place in enumerate(half.places()):
            face = view["cards"][cards[number]] if number < len(cards) else None
            picked = number == lit or (seat == view["current"] and number in self.animation.picked)
            pieces.draw_card(canvas, half, place, face, picked=picked)
            if face:
                canvas.mark(*place, *half.card_size, f"place {seat} {number}")

    def _draw_conditions(self, canvas: Canvas, half: HalfLayout, seat: int) -> None:
        """Either side of the two front cards. Those that find no room are on the monster's card."""
        conditions = self._side(seat)["conditions"]
        room, width = 2 * (half.abilities_top - half.below_box), half.width // 2 - half.card_size[0]
        for number, condition in enumerate(conditions[:room]):
            row, is_right = divmod(number, 2)
            more = "…" if number == room - 1 < len(conditions) - 1 else ""
            label = clipped(condition["label"] + more, width)
            x = half.x + (half.width - width_of(label) if is_right else 0)
            canvas.text(x, half.below_box + row, label, "bold $foe" if condition["harms"] else "bold $goal")

    def _draw_abilities(self, canvas: Canvas, half: HalfLayout, seat: int, monster: MonsterView) -> None:
        side, attack, abilities = self._side(seat), self.animation.attack, monster["abilities"]
        is_current = seat == self.animation.view["current"]
        is_hushed = any(condition["id"] == "hush" for condition in side["conditions"])
        is_hushed = is_hushed and self._in_box(seat) == side["active"]
        indent = 2 + max((sum(ability["spend"].values()) for ability in abilities), default=0)
        x, y, width = half.x + indent, half.abilities_top, half.width - indent
        for number, lines in enumerate(_ability_lines(abilities, width, half.ability_rows)):
            name, spend = abilities[number]["name"], abilities[number]["spend"]
            is_ready = not is_hushed and _affords(side["field"], spend)
            style = "strike $muted" if is_hushed else "bold" if is_ready else ""
            if is_current and attack and attack["ability"] == name:
                style = "bold reverse $lit"
            canvas.spans(half.x, y, [("✓" if is_ready else " ", "bold $good"), *pieces.cost_spans(spend)])
            for row, line in enumerate(lines, y):
                canvas.text(x, row, line, "$muted")
            canvas.text(x, y, "".join(cells(lines[0])[: width_of(name)]), style)
            can_pick = is_current and seat == self.animation.view["seat"]
            thing = f"ability {number}" if can_pick else self._thing(seat, monster)
            canvas.mark(half.x, y, half.width, len(lines), thing)
            y += len(lines)

    def _draw_status(self, canvas: Canvas, half: HalfLayout, right: int) -> None:
        view, attack, y = self.animation.view, self.animation.attack, half.bottom
        if half.roomy:
            canvas.text(half.x, y, "─" * (right - half.x), "$line")
            y += 1
        points = view["points"]
        turn = [(f"Turn {view['turn']}  ", "bold"), ("Points ", "$muted"), ("●" * points, "$lit")]
        turn += [("○" * (POINTS - points), "$line"), ("  ", "")]
        note = f" {attack_note(attack)} " if attack else ""
        x = half.x
        if view["turn"] and width_of(note) + sum(len(text) for text, _ in turn) <= right - x:
            x = canvas.spans(x, y, turn)
        if note:
            note = clipped(note, right - x)
            canvas.text(right - width_of(note), y, note, "bold reverse $lit", thing="sum")
        else:
            piles = _pile_spans("Deck", view["deck"])
            piles += _pile_spans("   Discards", view["discards"]) if half.roomy else []
            canvas.spans(right - sum(len(text) for text, _ in piles), y, piles)

    def clicked(self, thing: str, event: events.Click) -> None:
        if not (event.button == _LEFT_BUTTON and self._click_on(thing)):
            self.play.read_card(self._card_under(thing))

    def pointed(self, thing: str) -> None:
        super().pointed(self._card_under(thing))

    def _card_under(self, thing: str) -> str:
        view = self.animation.view
        match thing.split():
            case ["place", seat, number] if thing not in self.play.cards:
                return self._side(int(seat))["field"][int(number)]
            case ["ability", _] if element := self._in_box(view["current"]):
                return self._thing(view["current"], self._side(view["current"])["monsters"][element])
        return thing


def _health_word(monster: MonsterView) -> str:
    return str(monster.get("health", "?") or "out")


def _brief_team(side: SideView) -> list[str]:
    return [SIGNS[element] + _health_word(monster) for element, monster in side["monsters"].items()]


def _named_team(side: SideView, width: int) -> list[str]:
    """The longest names give way until all three fit. The health of the one in the box is on its bar."""
    for longest in range(width // 2, 0, -1):
        labels = [
            f"{SIGNS[element]} {clipped(monster.get('name', 'face down'), longest)}"
            + (f" {_health_word(monster)}" if "id" in monster and element != side["active"] else "")
            for element, monster in side["monsters"].items()
        ]
        if sum(map(width_of, labels)) + 2 * _TEAM_GAP <= width:
            break
    return labels


def _ability_lines(abilities: list[AbilityView], width: int, rows: int) -> list[tuple[str, ...]]:
    """A short line each, and as many of them in full as the rows allow."""
    lines: list[tuple[str, ...]] = [(_short_line(ability, width),) for ability in abilities]
    for number, ability in enumerate(abilities):
        full = wrapped(f"{ability['name']}: {ability['text']}", width)
        if sum(map(len, lines)) - 1 + len(full) <= rows:
            lines[number] = full
    return lines


def _short_line(ability: AbilityView, width: int) -> str:
    """In plain words if they fit, and otherwise in the rule book's."""
    plain = f"{ability['name']}: {ability['gist']}"
    return plain if width_of(plain) <= width else clipped(f"{ability['name']}: {ability['brief']}", width)


def _affords(field: list[str], spend: dict[str, int]) -> bool:
    has_elements = all(field.count(element) >= spend.get(element, 0) for element in ELEMENTS)
    return has_elements and sum(map(field.count, ELEMENTS)) >= sum(spend.values())


def _pile_spans(title: str, counts: dict[str, int]) -> list[tuple[str, str]]:
    attack_cards = [
        (f" {SIGNS[card]}{count}", COLOURS[card]) for card, count in counts.items() if card in ELEMENTS
    ]
    recoveries = sum(count for card, count in counts.items() if card not in ELEMENTS)
    return [(title, "$muted"), *attack_cards, (f" {HEART}{recoveries}", "$magic")]
