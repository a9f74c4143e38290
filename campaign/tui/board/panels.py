"""The strips around the map: the round and the goal, the party, and the orange die."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from textual import events

from campaign.board.present.view_types import MapView
from campaign.core.wording import capitalised
from campaign.tui.board.drawing import legend
from campaign.tui.board.drawing.legend import Span
from campaign.tui.board.drawing.piece_rows import first_name
from campaign.tui.board.drawing.piece_symbols import status_symbol
from campaign.tui.board.playback import Roll
from campaign.tui.board.shown_map import HeroPiece, ShownMap, risk_text, when_text
from campaign.tui.board.threats import party_threats, threat_texts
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


def _width(spans: Sequence[Span]) -> int:
    return sum(width_of(text) for text, _ in spans)


def _gauge(health: float, at_risk: float, most: float, length: int, style: str) -> list[Span]:
    safe, whole = (bar(value, most, length).count("█") for value in (health - at_risk, health))
    return [("■" * safe, style), ("▒" * (whole - safe), "$danger"), ("·" * (length - whole), "$line")]


class Banner(Picture):
    """The round, the phase, the goal and what loses it; or, in their place, an alarm. A click opens the goal.

    A second row comes with the first boss, warning, counter or bonus goal. It stays, so that the map keeps
    its size. Where the party has no row for its threats, they take the place of the goal while there are any.
    """

    _shown: tuple[str, str, str, str, str, str] = ("", "", "", "", "", "")
    _notices: Sequence[Span] = ()
    _threats: Sequence[str] = ()

    def show(
        self,
        view: MapView,
        position: ShownMap,
        alarm: str = "",
        *,
        with_threats: bool = False,
        names: Mapping[str, str] | None = None,
    ) -> None:
        limit = view["round_limit"]
        round_ = f"Round {position.round}" + (f" of {limit}" if limit else "")
        steps = [step["done"] for step in view["goal"]["steps"]]
        progress = f"{sum(steps)}/{len(steps)} " if len(steps) > 1 else ""
        goal, caution = progress + view["goal"]["text"], " · ".join(view["goal"]["cautions"])
        if impossible := view["goal"]["impossible"]:
            goal, caution = impossible["reason"], "Out of reach: Esc, Concede"
        shown = (round_, position.phase, goal, caution, view["title"], alarm)
        notices = list(_notices(view, position, names or {}))
        threats = party_threats(position) if with_threats else []
        if (shown, notices, threats) != (self._shown, self._notices, self._threats):
            self._shown, self._notices, self._threats = shown, notices, threats
            if notices:
                self.add_class("-with-notices")
            self.redraw()

    def draw(self, canvas: Canvas) -> None:
        round_, phase, goal, caution, title, alarm = self._shown
        notices = self._notices
        if caution and notices and width_of(f" {round_}  * {goal} {caution} ") > canvas.width:
            notices, caution = [(f" {caution} ", "bold $danger"), *notices], ""
        if canvas.spans(0, 1, notices) > canvas.width:
            canvas.text(canvas.width - 1, 1, "…")
        x = canvas.text(0, 0, f" {round_} ", f"bold reverse {'$hero' if phase == 'hero' else '$foe'}")
        if alarm:
            canvas.text(x, 0, f" {legend.WARNING[0]} {alarm}", legend.DIRE, width=canvas.width - x)
            return
        if phase == "enemy":
            x = canvas.text(x, 0, " Enemy phase", "bold $foe")
        if self._threats and not self.screen.has_class("-tall"):
            room = canvas.width - x - 1
            text = next((each for each in self._threats if width_of(each) <= room), self._threats[-1])
            canvas.text(x + 1, 0, clipped(text, room), "bold $danger")
            return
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


def _notices(view: MapView, position: ShownMap, names: Mapping[str, str]) -> Iterator[Span]:
    bosses = [each for each in position.creatures.values() if each.boss]
    for boss in bosses:
        yield f" {boss.name} ", "bold $foe"
        yield from _gauge(boss.health, 0, boss.max_health, max(6, 20 // len(bosses)), "$foe")
        yield f" {HEART}{boss.health:g}/{boss.max_health:g} ", "bold"
    # A counter that wins or loses the map must not be pushed off the row.
    stakes = " ".join([*view["goal"]["cautions"], *(step["text"] for step in view["goal"]["steps"])])
    counters = [(f" {each['name']} {each['value']} ", each["name"] in stakes) for each in view["counters"]]
    yield from ((text, "bold $magic") for text, is_at_stake in counters if is_at_stake)
    for text in _warning_texts(view, names):
        yield f" {legend.WARNING[0]} {text} ", "bold $danger"
    yield from ((text, "$magic") for text, is_at_stake in counters if not is_at_stake)
    for bonus in view["goal"]["bonuses"]:
        mark, style = {None: ("☆", "$goal"), True: ("✓", "$good"), False: ("×", "$muted")}[bonus["met"]]
        yield f" {mark} Bonus: {bonus['text'].removesuffix('.')} ", style


def _warning_texts(view: MapView, names: Mapping[str, str]) -> Iterable[str]:
    """The soonest of each kind. A title such as "burning" says little without the areas that it marks."""
    texts: dict[str, str] = {}
    for warning in view["warnings"]:
        what, areas = warning["title"] or warning["text"].removesuffix("."), warning["areas"]
        where = ""
        if warning["title"] and areas and areas[0] in names:
            where = f" ({names[areas[0]]}{f' +{len(areas) - 1}' if len(areas) > 1 else ''})"
        texts.setdefault(what, f"{capitalised(what)}{where} {when_text(warning, view['round'])[0]}")
    return texts.values()


class PartyPanel(Picture):
    """A column for each hero: how they stand, and under that what is about to hit them."""

    def __init__(self, on_pick: Callable[[str], object]) -> None:
        super().__init__()
        self._on_pick = on_pick
        self._position: ShownMap | None = None
        self._chosen = ""

    def show(self, position: ShownMap, chosen: str) -> None:
        if position is not self._position or chosen != self._chosen:
            self._position, self._chosen = position, chosen
            self.redraw()

    def draw(self, canvas: Canvas) -> None:
        if (position := self._position) is None:
            return
        heroes = position.heroes.values()
        width = min(canvas.width // len(heroes), 60)
        forms = [self._forms(hero, position, width, is_alone=canvas.height == 1) for hero in heroes]
        # All columns are cut alike, so that the eye finds each thing in the same place.
        for rows in zip(*forms, strict=True):
            if all(_width(row) < width for row in rows):
                break
        for number, (hero, row) in enumerate(zip(heroes, rows, strict=True)):
            x = number * width
            canvas.mark(x, 0, width, canvas.height, f"hero {hero.id}")
            canvas.text(x, 0, " " * width)
            canvas.spans(x, 0, row)
            canvas.spans(x + 1, 1, _second_row(hero, position, width - 1))

    def _forms(
        self, hero: HeroPiece, position: ShownMap, width: int, *, is_alone: bool
    ) -> Iterator[list[Span]]:
        """The first row, ever shorter. Where it `is_alone`, it has the risk too."""
        style = "$muted" if hero.downed else f"bold {hero.colour}"
        is_chosen = hero.id == self._chosen
        sign = [
            (POINTER if is_chosen else " ", "bold $lit"),
            (hero.symbol, f"reverse {style}" if is_chosen else style),
        ]
        danger = position.dangers.get(hero.id)
        risk = [(" ", ""), (risk_text(danger), _loudness(hero, position))] if danger and is_alone else []
        unusual = [_status(hero)] if hero.downed or hero.status != "steady" else []
        badges = [(" " + "".join(map(status_symbol, hero.statuses)), "$magic")] if hero.statuses else []
        whose = f" ({hero.player})" if hero.player else ""
        full, first = hero.name + whose, first_name(hero.name) + whose

        def form(name: str, gauge: int, whole: bool, status: list[Span]) -> list[Span]:
            at_risk = danger.at_risk if danger else 0
            return [
                *sign,
                (f" {name}" if name else "", style if is_chosen or hero.downed or whose else ""),
                *(
                    [(" ", ""), *_gauge(hero.health, at_risk, hero.max_health, gauge, "$good")]
                    if gauge
                    else []
                ),
                _health(hero, whole=whole),
                *risk,
                *status,
                *badges,
                _actions(hero),
            ]

        for gauge in (14, 9):
            yield form(full, gauge, True, [_status(hero)])
        for name in (full, first):
            yield form(name, 6, True, unusual)
        yield form(first, 0, True, unusual)
        yield form(first, 0, False, unusual)
        if whose:
            yield form(first, 0, False, [(text[:3], style) for text, style in unusual])
        room = width - 2 - _width(form("", 0, False, unusual))
        yield form(clipped(first, room) if room > 2 else "", 0, False, unusual)
        yield form("", 0, False, [(text[:3], style) for text, style in unusual])

    def clicked(self, thing: str, event: events.Click) -> None:
        self._on_pick(thing)


def _second_row(hero: HeroPiece, position: ShownMap, width: int) -> list[Span]:
    """What threatens the hero; and then, as far as there is room, what the hero has."""
    texts = threat_texts(hero, position)
    threat = next((text for text in texts if width_of(text) < width), texts[-1] if texts else "")
    held = [
        *([f"{legend.PLAN}{hero.plan or hero.order}"] if hero.order else []),
        *(each["name"] for each in hero.statuses),
        *(each["name"] for each in hero.items),
    ]
    held += [f"{each['name']} {each['value']}" for each in hero.counters]
    gap = " " if threat else ""
    room = width - 1 - width_of(threat + gap)
    rest = clipped(", ".join([*held, *(["guest"] if hero.guest else [])]), room) if room > 5 else ""
    return [(threat, _loudness(hero, position)), (gap + rest, "$magic")]


def _loudness(hero: HeroPiece, position: ShownMap) -> str:
    return legend.DIRE if position.may_fall(hero.id) else "bold $danger"


def _health(hero: HeroPiece, *, whole: bool) -> Span:
    text = f" {HEART}{hero.health:g}" + (f"/{hero.max_health:g}" if whole else "")
    return text, "$muted" if hero.downed else "bold $foe" if hero.health <= 3 else "$good"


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
        canvas.text(
            1,
            0,
            clipped(
                f"{roll.creature} attacks {roll.hero}" if roll.creature else f"{roll.hero} defends",
                canvas.width - 2,
            ),
            "bold",
        )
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
