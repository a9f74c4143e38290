"""The strips around the map: the round and the goal, the party, and the orange die."""

from __future__ import annotations

from collections.abc import Callable

from textual import events

from campaign.board.present.forecast import percent
from campaign.core.data import Data
from campaign.tui.board.drawing import legend
from campaign.tui.board.drawing.legend import Span
from campaign.tui.board.playback import Roll
from campaign.tui.board.shown_map import HeroPiece, ShownMap
from campaign.tui.style.glyphs import HEART, POINTER, bar, die, large_die
from campaign.tui.style.text import clipped, width_of
from campaign.tui.widgets.canvas import Canvas
from campaign.tui.widgets.picture import Picture

_STATUS_STYLES = {"steady": "$muted", "braced": "bold $good", "winded": "bold $danger", "down": "bold $foe"}
_WHAT_HOLDS = {
    "steady": "one roll must match",
    "braced": "either roll may match",
    "winded": "both rolls must match",
}


def _width(spans: list[Span]) -> int:
    return sum(width_of(text) for text, _ in spans)


class Banner(Picture):
    """The round, the phase, the goal and what loses it. A click opens the goal in full."""

    _shown: tuple[str, str, str, str, str] = ("", "", "", "", "")

    def show(self, view: Data, position: ShownMap) -> None:
        limit = view["round_limit"]
        round_ = f"Round {position.round}" + (f" of {limit}" if limit else "")
        steps = [step["done"] for step in view["goal"]["steps"]]
        progress = f"{sum(steps)}/{len(steps)} " if len(steps) > 1 else ""
        goal, caution = progress + view["goal"]["text"], " · ".join(view["goal"]["cautions"])
        if view["goal"]["impossible"]:
            goal, caution = view["goal"]["impossible"]["reason"], "Out of reach: Esc, Concede"
        shown = (round_, position.phase, goal, caution, view["title"])
        if shown != self._shown:
            self._shown = shown
            self.redraw()

    def draw(self, canvas: Canvas) -> None:
        round_, phase, goal, caution, title = self._shown
        x = canvas.text(0, 0, f" {round_} ", f"bold reverse {'$hero' if phase == 'hero' else '$foe'}")
        if phase == "enemy":
            x = canvas.text(x, 0, " Enemy phase", "bold $foe")
        x = canvas.text(x + 1, 0, *legend.GOAL) + 1
        room = canvas.width - x - 1
        # A long goal must not push the ways to lose off the screen.
        caution = clipped(f" {caution}", max(room // 2, room - width_of(goal))) if caution else ""
        x = canvas.text(x, 0, clipped(goal, room - width_of(caution)))
        x = canvas.text(x, 0, caution, "bold $danger")
        if x + width_of(title) + 3 <= canvas.width:
            canvas.text(canvas.width - width_of(title) - 1, 0, title, "$muted")

    def clicked(self, thing: str, event: events.Click) -> None:
        self.screen.call_later(self.screen.run_action, "legend")


class PartyPanel(Picture):
    """A column for each hero: one row in a small window, two in a tall one."""

    def __init__(self, on_pick: Callable[[str], object]) -> None:
        super().__init__()
        self._on_pick = on_pick
        self._position: ShownMap | None = None
        self._chosen = ""

    def show(self, position: ShownMap, chosen: str) -> None:
        before, self._position = self._position, position
        if before is None or (before.heroes, before.dangers, self._chosen) != (
            position.heroes,
            position.dangers,
            chosen,
        ):
            self._chosen = chosen
            self.redraw()

    def draw(self, canvas: Canvas) -> None:
        if self._position is None:
            return
        heroes = self._position.heroes.values()
        width = min(canvas.width // len(heroes), 46)
        for number, hero in enumerate(heroes):
            canvas.mark(number * width, 0, width, canvas.height, f"hero {hero.id}")
            draw = self._draw_brief if canvas.height == 1 else self._draw_full
            draw(canvas, number * width, width, hero, self._position)

    def _label(self, hero: HeroPiece, room: int) -> list[Span]:
        style = "$muted" if hero.downed else "bold $hero"
        is_chosen = hero.id == self._chosen
        name = f" {clipped(hero.name, room - 1)}" if room > 3 else ""
        return [
            (POINTER if is_chosen else " ", "bold $lit"),
            (hero.symbol, f"reverse {style}" if is_chosen else style),
            (name, style if is_chosen or hero.downed else ""),
        ]

    def _draw_brief(self, canvas: Canvas, x: int, width: int, hero: HeroPiece, position: ShownMap) -> None:
        """As the room shrinks, the full health goes first, then the usual status, then the names."""
        party = position.heroes.values()
        fits = (
            cuts
            for cuts in range(2)
            if all(_width(_brief(each, position, cuts)) + width_of(each.name) + 4 <= width for each in party)
        )
        facts = _brief(hero, position, next(fits, 2))
        canvas.spans(x, 0, [*self._label(hero, width - 2 - width_of(hero.symbol) - _width(facts)), *facts])

    def _draw_full(self, canvas: Canvas, x: int, width: int, hero: HeroPiece, position: ShownMap) -> None:
        facts = [_status(hero), _actions(hero)]
        canvas.spans(x, 0, [*self._label(hero, width - 4 - _width(facts)), *facts])
        facts = [_health(hero, whole=True), *_risk(hero, position)]
        if danger := position.dangers.get(hero.id):
            facts.append((f" {percent(min(each.chance_to_defend for each in danger.attacks))}", "$danger"))
        length = max(0, min(18, width - 25))
        kept = hero.health - (danger.at_risk if danger else 0)
        safe, whole = (bar(value, hero.max_health, length).count("█") for value in (kept, hero.health))
        gauge = [("█" * safe, "$good"), ("▒" * (whole - safe), "$danger"), ("░" * (length - whole), "$line")]
        canvas.spans(x + 1, 1, [*gauge, *facts])

    def clicked(self, thing: str, event: events.Click) -> None:
        self._on_pick(thing)


def _brief(hero: HeroPiece, position: ShownMap, cuts: int) -> list[Span]:
    status = [_status(hero)] if cuts < 2 or hero.downed or hero.status != "steady" else []
    return [_health(hero, whole=not cuts), *_risk(hero, position), *status, _actions(hero)]


def _health(hero: HeroPiece, *, whole: bool) -> Span:
    text = f" {HEART}{hero.health:g}" + (f"/{hero.max_health:g}" if whole else "")
    return text, "$muted" if hero.downed else "bold $foe" if hero.health <= 3 else "$good"


def _risk(hero: HeroPiece, position: ShownMap) -> list[Span]:
    danger = position.dangers.get(hero.id)
    return [(f" -{danger.at_risk:g}?", "bold $danger")] if danger else []


def _status(hero: HeroPiece) -> Span:
    status = "down" if hero.downed else hero.status
    return f" {status}", _STATUS_STYLES[status]


def _actions(hero: HeroPiece) -> Span:
    pips = "●" * hero.actions if hero.actions <= 3 else f"{hero.actions}●"
    return (f" {pips}", "$lit") if pips and not hero.downed else ("", "")


class DiePanel(Picture):
    """The orange die beside the attack points. It takes the menu's place while an attack is played out."""

    _roll: Roll | None = None

    def show(self, roll: Roll | None) -> None:
        self.display = roll is not None
        if roll != self._roll:
            self._roll = roll
            self.redraw()

    def draw(self, canvas: Canvas) -> None:
        if (roll := self._roll) is None:
            return
        canvas.text(1, 0, clipped(f"{roll.creature} attacks {roll.hero}", canvas.width - 2), "bold")
        is_large = canvas.height >= 6
        x, top = 1, 1
        unrolled: list[int | None] = [None] * (1 if roll.status == "steady" else 2)
        for face in roll.rolls or unrolled:
            rows = _die_rows(face, is_large)
            for y, row in enumerate(rows, top):
                canvas.text(x, y, row, "bold $danger")
            x += len(rows[0]) + 1
        x, y, room = x + 1, top + is_large, canvas.width - x - 2
        points = [
            (die(point), "bold reverse $good" if point in roll.rolls else "bold $foe")
            for point in roll.attack
        ]
        canvas.spans(x, y, [("Attack points ", "$muted"), *points])
        canvas.text(x, y + 1, clipped(f"{roll.status}: {_WHAT_HOLDS[roll.status]}", room), "$muted")
        if roll.defended is not None:
            verdict = (
                (" Turned away ", "bold reverse $good") if roll.defended else (" Hit ", "bold reverse $foe")
            )
            canvas.text(x, y + 2, *verdict)


def _die_rows(face: int | None, is_large: bool) -> tuple[str, ...]:
    """A die that has not landed shows a question mark."""
    if not is_large:
        return ("╭───╮", f"│{'?' if face is None else face:^3}│", "╰───╯")
    return tuple(row.replace("0", "?") for row in large_die(0)) if face is None else large_die(face)
