"""The deck editor: the cards on offer on the left, and the deck on the right."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical

from campaign.content.decks.draft import Draft
from campaign.content.decks.search import ListedCard
from campaign.core.duel import CardFace
from campaign.core.options import Refused
from campaign.core.wording import counted, sentence
from campaign.tui.keys import WORKSHOP_KEYS, bindings
from campaign.tui.screens.starting import bad_files_shown
from campaign.tui.style.text import literal
from campaign.tui.widgets.menu import Menu, MenuItem, stepped
from campaign.tui.widgets.prose import Paragraph
from campaign.tui.workshop.cards import CardListScreen


def legality(problems: Sequence[str]) -> Paragraph:
    if not problems:
        return Paragraph("Legal: ready to play.", "$good", "✓ ", "$good")
    return Paragraph(sentence(problems[0]), "$foe", "× ", "$foe")


def _brief_stats(face: CardFace) -> str:
    """Short enough to leave a name its room in half of a small window."""
    return face.stats.replace("technological", "tech.").replace(" health", "") or face.kind


class DeckEditor(CardListScreen):
    BINDINGS = bindings(WORKSHOP_KEYS, "add_card", "remove_card", "affinity", "other_list", "undo_edit")

    def __init__(self, title: str, draft: Draft) -> None:
        super().__init__()
        self._title, self.draft = title, draft
        self._deck_pane = Vertical(classes="pane")
        self._deck = Menu(lambda: self.activate(self._deck))
        self._rows: list[str] = []

    def cards(self) -> Sequence[ListedCard]:
        return [ListedCard(card, self.draft.faces[card]) for card in self.draft.pool]

    def status(self) -> Iterable[Paragraph]:
        tallies = "  ".join(f"{'✓' if each.is_met else '×'} {each.text}" for each in self.draft.tallies)
        return [Paragraph(tallies, "bold"), legality(self.draft.problems)]

    def item(self, card: ListedCard) -> MenuItem:
        copies, owned = self.draft.copies(card.id), self.draft.owned
        key = f"{copies}/{owned[card.id]}" if owned else f"{copies or '·':>2}"
        return MenuItem(card.face.name, self.action_add_card, value=_brief_stats(card.face), key=key)

    def compose_second_pane(self) -> ComposeResult:
        with self._deck_pane:
            yield self._deck

    def refill_second_pane(self) -> None:
        copies, faces = Counter(self.draft.cards), self.draft.faces
        self._rows = list(copies)
        self._deck_pane.border_title = literal(self._title)
        self._deck_pane.border_subtitle = counted(len(self.draft.cards), "card")
        items = [
            MenuItem(
                faces[card].name,
                self.action_remove_card,
                value=_brief_stats(faces[card]),
                key=f"{count:>2}",
            )
            for card, count in copies.items()
        ]
        self._deck.offer(items, self._deck.index)
        if not items:
            self.menu = self.pool

    @property
    def highlighted(self) -> ListedCard | None:
        if self.menu is self.pool:
            return super().highlighted
        card = self._rows[self._deck.index]
        return ListedCard(card, self.draft.faces[card])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "affinity":
            return bool((card := self.highlighted) and len(self.draft.forms(card.id)) > 1)
        if action == "undo_edit":
            return self.draft.can_undo
        return super().check_action(action, parameters)

    def action_cursor(self, across: int, down: int) -> None:
        if across:
            self.activate(self._deck if across > 0 and self._rows else self.pool)
        else:
            self.menu.move(0, down)

    def action_other_list(self) -> None:
        self.set_focus(None)
        self.action_cursor(1 if self.menu is self.pool else -1, 0)

    def action_add_card(self) -> None:
        if card := self.highlighted:
            self._edit(partial(self.draft.add, card.id), card.id)

    def action_remove_card(self) -> None:
        if card := self.highlighted:
            self._edit(partial(self.draft.remove, card.id), card.id)

    def action_affinity(self) -> None:
        """In the list of cards it changes the last copy that the deck has."""
        if (card := self.highlighted) is None:
            return
        held = [each for each in self._rows if self.draft.printed(each) == card.id]
        if self.menu is self._deck:
            held = [card.id]
        if not held:
            self._refuse(f"add {card.face.name} first, and then choose its affinity")
            return
        form = stepped(self.draft.forms(held[-1]), held[-1], 1)
        self._edit(partial(self.draft.change_form, held[-1], form), form)

    def action_undo_edit(self) -> None:
        self._edit(self.draft.undo, "")

    def _edit(self, change: Callable[[], object], card: str) -> None:
        """The deck's list turns to `card`, so that the change is in sight."""
        try:
            with bad_files_shown(self.game_app):
                change()
        except Refused as refusal:
            self._refuse(str(refusal))
            return
        if card in self.draft.cards:
            self._deck.index = list(dict.fromkeys(self.draft.cards)).index(card)
        self.refill()

    def _refuse(self, reason: str) -> None:
        self.say(next(iter(self.status())), Paragraph(sentence(reason), "bold $danger"))
