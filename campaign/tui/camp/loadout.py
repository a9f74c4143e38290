"""A loadout in columns: the spare cards, and those that are brought, by kind."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from textual import events

from campaign.core.duel import CardFace
from campaign.core.registry import DUELS, SIGNATURE_DUEL
from campaign.story.camp.present.view import CardView, HeroView, LoadoutView
from campaign.tui.play.picks import Spotlight
from campaign.tui.style.text import clipped
from campaign.tui.widgets.canvas import Canvas
from campaign.tui.widgets.picture import Picture
from campaign.tui.widgets.prose import card_tooltip

_NARROWEST_COLUMN: Final = 19
_WIDEST_COLUMN: Final = 30
_SIGNATURES: Final = (
    f"Each hero starts {DUELS[SIGNATURE_DUEL].in_sentence} with their signature card in hand."
)


class Line(NamedTuple):
    """A heading stands for no card."""

    text: str
    card: str = ""


def cards_in(loadout: LoadoutView | None) -> dict[str, CardFace]:
    cards = [*loadout["cards"], *loadout["spare"]] if loadout else []
    return {card["id"]: CardFace(card["name"], card["kind"], card["stats"], card["text"]) for card in cards}


class LoadoutTable(Picture):
    """If the cards outnumber the room, the page with the lit card is shown.

    `on_pick` and `on_point` get the id of the card under the mouse.
    """

    def __init__(
        self, on_pick: Callable[[str, events.Click], object], on_point: Callable[[str], object]
    ) -> None:
        super().__init__()
        self._on_pick, self._on_point = on_pick, on_point
        self._loadout: LoadoutView | None = None
        self._signers: Sequence[HeroView] = ()
        self._spotlight = Spotlight()

    def show(
        self, loadout: LoadoutView | None, spotlight: Spotlight, signers: Sequence[HeroView] = ()
    ) -> None:
        """With `signers`, the cards are listed by the hero whose signature card each is."""
        self._loadout, self._spotlight, self._signers = loadout, spotlight, signers
        self.redraw()

    def clicked(self, thing: str, event: events.Click) -> None:
        self._on_pick(thing, event)

    def pointed(self, thing: str) -> None:
        self._on_point(thing)
        self.tooltip = card_tooltip(cards_in(self._loadout).get(thing))

    def draw(self, canvas: Canvas) -> None:
        loadout = self._loadout
        if not loadout:
            return
        room = max(1, (canvas.width - 1) // _NARROWEST_COLUMN)
        groups = _hands(loadout, self._signers) if self._signers else _groups(loadout)
        columns = _arranged(groups, max(1, canvas.height - 1), room)
        lit = (
            n for n, column in enumerate(columns) for line in column if line.card == self._spotlight.lit != ""
        )
        first = next(lit, 0) // room * room
        canvas.text(1, 0, _SIGNATURES if self._signers else f"{loadout['title']} loadout", "bold $lit")
        if len(columns) > room:
            canvas.text(canvas.width - 28, 0, "The key i lists every card.", "$muted")
        width = min(_WIDEST_COLUMN, (canvas.width - 1) // min(room, len(columns)))
        for place, column in enumerate(columns[first : first + room]):
            for y, (text, card) in enumerate(column, 1):
                style = self._spotlight.emphasis(card) if card else "bold $hero"
                canvas.text(1 + place * width, y, clipped(text, width - 1), style, thing=card)


def _groups(loadout: LoadoutView) -> list[list[Line]]:
    by_heading: dict[str, list[CardView]] = {"Spare": loadout["spare"]}
    for card in loadout["cards"]:
        by_heading.setdefault(f"{card['kind'].capitalize()}s", []).append(card)
    return [
        [
            Line(f"{heading}: {sum(card['count'] for card in cards)}"),
            *(Line(f"{card['count']} {card['name']}", card["id"]) for card in cards),
        ]
        for heading, cards in by_heading.items()
    ]


def _hands(loadout: LoadoutView, party: Sequence[HeroView]) -> list[list[Line]]:
    """Who carries which signature card, and then those that nobody does."""
    ids = {card["name"]: card["id"] for card in loadout["cards"]}
    hands = [
        [Line(hero["name"]), Line(card, ids[card])] if card else [Line(f"{hero['name']}: none")]
        for hero in party
        for card in [hero["signature"]]
    ]
    return [*hands, _groups(loadout)[0]] if loadout["spare"] else hands


def _arranged(groups: list[list[Line]], rows: int, room: int) -> list[list[Line]]:
    """Each group starts a column of its own where there is room, and else they run on."""
    apart = [group[start : start + rows] for group in groups for start in range(0, len(group), rows)]
    if len(apart) <= room:
        return apart
    columns: list[list[Line]] = [[]]
    for line in (line for group in groups for line in group):
        if columns[-1] and len(columns[-1]) + (not line.card) >= rows:
            columns.append([])
        columns[-1].append(line)
    return columns
