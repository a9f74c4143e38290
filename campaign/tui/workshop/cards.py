"""A list of cards to filter and sort, with the highlighted one in full."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Final

from textual.app import ComposeResult
from textual.containers import Container, Horizontal, Vertical
from textual.widgets import Input

from campaign.content.decks.search import FILTER_HELP, ListedCard, every_card, first_number, matches
from campaign.core.wording import counted
from campaign.story.bundle import CardSet
from campaign.tui.keys import KEYS, WORKSHOP_KEYS, bindings
from campaign.tui.page import Page
from campaign.tui.style.text import literal, printable
from campaign.tui.widgets.caption import Caption
from campaign.tui.widgets.menu import Menu, MenuItem, stepped
from campaign.tui.widgets.prose import Paragraph, Prose

_ORDERS: Final[dict[str, Callable[[ListedCard], str | int]]] = {
    "": lambda card: 0,
    "by name": lambda card: card.face.name.casefold(),
    "strongest first": lambda card: -(first_number(card.face) or 0),
}


class CardListScreen(Page):
    """Subclasses write `cards`, `status` and `item`, and may put a second pane beside the list."""

    BINDINGS = bindings(WORKSHOP_KEYS, "filter", "card_kind", "sort", "read_on") + bindings(KEYS, "back")

    def __init__(self) -> None:
        super().__init__()
        self.pool = self.menu = Menu(self._pool_moved)
        self.pool.numbered = False
        self.shown: list[ListedCard] = []
        self._kind = self._order = ""
        self._pane = Vertical(classes="pane")
        self._filter = Input(placeholder="Filter", max_length=100, compact=True, select_on_focus=False)
        self._filter.cursor_blink = False
        self._status, self._card = Caption(id="status"), Prose(id="face")
        self._is_refilling = False

    def cards(self) -> Sequence[ListedCard]:
        raise NotImplementedError

    def status(self) -> Iterable[Paragraph]:
        raise NotImplementedError

    def item(self, card: ListedCard) -> MenuItem:
        raise NotImplementedError

    def compose_second_pane(self) -> ComposeResult:
        return ()

    def compose_page(self) -> ComposeResult:
        yield self._status
        with Container(id="bench"):
            with Horizontal(id="lists"):
                with self._pane:
                    yield self._filter
                    yield self.pool
                yield from self.compose_second_pane()
            yield self._card

    def on_mount(self) -> None:
        self.refill()

    def refill(self, *, from_top: bool = False) -> None:
        cards = self.cards()
        found = (c for c in cards if self._kind in ("", c.face.kind) and matches(c, self._filter.value))
        self.shown = sorted(found, key=_ORDERS[self._order])
        facts = (f"{self._kind or 'card'}s: {len(self.shown)} of {len(cards)}".capitalize(), self._order)
        self._pane.border_title = literal(", ".join(filter(None, facts)))
        self._is_refilling = True
        self.pool.offer([self.item(card) for card in self.shown], 0 if from_top else self.pool.index)
        self.refill_second_pane()
        self._is_refilling = False
        self.activate(self.menu)

    def refill_second_pane(self) -> None:
        pass

    def _pool_moved(self) -> None:
        self.activate(self.pool)

    def activate(self, menu: Menu) -> None:
        """The keys work this list, and only it has a highlight."""
        if self._is_refilling:
            return
        self.menu = menu
        for each in self.query(Menu):
            each.resting = each is not menu
            each.redraw()
        self._card.tell(self.card_paragraphs())
        self.say(*self.status())
        self.refresh_bindings()

    def say(self, *paragraphs: Paragraph) -> None:
        self._status.say(*paragraphs)

    @property
    def highlighted(self) -> ListedCard | None:
        return self.shown[self.pool.index] if self.shown else None

    def card_paragraphs(self) -> list[Paragraph]:
        if (card := self.highlighted) is None:
            return [Paragraph("No card fits the filter.", "$muted")]
        face = card.face
        facts = " · ".join(part for part in (face.kind, face.stats) if part)
        source = f"{card.id}, of the set {card.sets[0]}" if card.sets else card.id
        return [
            Paragraph(face.name, "bold $lit"),
            Paragraph(facts, "$hero"),
            Paragraph(face.text),
            *([Paragraph(face.flavour, "italic $muted")] if face.flavour else []),
            Paragraph(source, "$muted", "Id: "),
        ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "full_note":
            return self._card.overflows
        is_typing = self.focused is not None
        return action != "digit" and not (is_typing and action in ("filter", "add_card", "remove_card"))

    def action_full_note(self) -> None:
        self._card.turn_page(1 if self._card.has_more else -len(self._card.paragraphs))

    def action_filter(self) -> None:
        self._filter.focus()

    def on_descendant_focus(self) -> None:
        self._filter.placeholder = ""
        self.activate(self.pool)
        self.say(
            Paragraph(FILTER_HELP, "", "Filter by "), Paragraph("Enter keeps it; Esc clears it.", "$muted")
        )

    def on_descendant_blur(self) -> None:
        self._filter.placeholder = "Filter"
        self.say(*self.status())

    def on_input_changed(self) -> None:
        self._filter.value = printable(self._filter.value)
        self.refill(from_top=True)

    def on_input_submitted(self) -> None:
        self.set_focus(None)

    def action_card_kind(self) -> None:
        kinds = ["", *dict.fromkeys(card.face.kind for card in self.cards())]
        self._kind = stepped(kinds, self._kind, 1) if self._kind in kinds else ""
        self.refill(from_top=True)

    def action_sort(self) -> None:
        self._order = stepped(list(_ORDERS), self._order, 1)
        self.refill(from_top=True)

    def action_back(self) -> None:
        if self.focused or self._filter.value:
            self.set_focus(None)
            self._filter.value = ""
        else:
            self.leave()

    def leave(self) -> None:
        self.close()


class CardBrowser(CardListScreen):
    BINDINGS = bindings(WORKSHOP_KEYS, "card_set")

    def __init__(self, sets: Mapping[str, CardSet]) -> None:
        super().__init__()
        self._cards, self._sets, self._set = every_card(sets), ["", *sets], ""

    def cards(self) -> Sequence[ListedCard]:
        return [card for card in self._cards if not self._set or self._set in card.sets]

    def status(self) -> Iterable[Paragraph]:
        every = f"all {counted(len(self._sets) - 1, 'installed set')}"
        return [Paragraph("Every card", "bold $lit"), Paragraph(self._set or every, "$hero", "From ")]

    def item(self, card: ListedCard) -> MenuItem:
        return MenuItem(card.face.name, value=", ".join(filter(None, (card.face.kind, card.face.stats))))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "accept" and super().check_action(action, parameters)

    def action_card_set(self) -> None:
        self._set = stepped(self._sets, self._set, 1)
        self.refill(from_top=True)
