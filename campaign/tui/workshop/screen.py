"""The workshop's first screen: the decks, and what can be done with one."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from campaign.content.decks import shelf
from campaign.content.decks.deck_files import BuiltDeck
from campaign.content.decks.draft import Draft
from campaign.content.decks.installed import installed_sets
from campaign.content.decks.shelf import ShelvedDeck
from campaign.content.problems import visible
from campaign.core.registry import DUELS, duel_named
from campaign.core.wording import counted
from campaign.tui.screens.browser import Browser
from campaign.tui.screens.quick_duel import QuickDuelScreen
from campaign.tui.screens.starting import bad_files_shown, problem_paragraphs
from campaign.tui.widgets.dialog import Dialog, confirmation
from campaign.tui.widgets.menu import MenuItem
from campaign.tui.widgets.prose import GAP, Paragraph
from campaign.tui.widgets.text_dialog import TextDialog
from campaign.tui.workshop.cards import CardBrowser
from campaign.tui.workshop.editor import DeckEditor, legality
from campaign.tui.workshop.trial import TrialScreen


class WorkshopScreen(Browser):
    def __init__(self) -> None:
        super().__init__("Workshop")
        self._sets, self._broken_sets = installed_sets()
        self._decks: list[ShelvedDeck] = []
        # The file to highlight, and whether to edit it, once the dialog that made it has closed.
        self._made: Path | None = None
        self._edits_next = False

    def on_screen_resume(self) -> None:
        if not self.is_active:
            return
        self.refill()
        made, edits, self._made, self._edits_next = self._made, self._edits_next, None, False
        for place, each in enumerate(self._decks, len(self.menu.items) - len(self._decks)):
            if made and each.path == made and each.deck:
                self.menu.highlight(place)
                if edits:
                    self._edit(made, each.deck)

    def items(self) -> list[MenuItem]:
        shipped = (self._sets[duel] for duel in DUELS if duel in self._sets)
        self._decks = [
            *shelf.shelved_decks(),
            *(deck for each in shipped for deck in shelf.ready_decks(each)),
        ]
        new = [
            MenuItem(
                f"New {listing.title.lower()} {duel_named(duel).deck_noun}",
                partial(self._choose_set, duel, names),
                f"{listing.summary}\n\nStart with no cards. To start from a deck below, copy it.",
            )
            for duel, listing in DUELS.items()
            if (names := shelf.sets_to_build_from(self._sets, duel))
        ]
        sets = counted(len(self._sets), "installed set")
        return [
            *new,
            MenuItem("Browse every card", self._browse, f"Read, filter and sort the cards of {sets}."),
            MenuItem("Import a deck file", self._import, "Add a copy of a file that someone sent you."),
            *(MenuItem(each.name, partial(self._offer, each), value=each.standing) for each in self._decks),
        ]

    def details(self, index: int) -> Iterable[Paragraph]:
        place = index - (len(self.menu.items) - len(self._decks))
        if place >= 0:
            return _described(self._decks[place])
        faults = [each for bad in self._broken_sets for each in problem_paragraphs(bad)[:1]]
        left_out = [GAP, Paragraph("Sets that are left out:"), *faults] if faults else []
        return [*super().details(index), *left_out]

    def _browse(self) -> None:
        self.app.push_screen(CardBrowser(self._sets))

    def _choose_set(self, duel: str, names: list[str]) -> None:
        def begin(name: str) -> None:
            deck = BuiltDeck("", "", (), self._sets[name], None if name == duel else name)
            self._name_new(deck, f"My {duel_named(duel).deck_noun}")

        if len(names) == 1:
            begin(names[0])
            return
        items = [
            MenuItem("The shipped cards" if name == duel else name, partial(begin, name)) for name in names
        ]
        self.app.push_screen(Dialog("Which card set?", "Whoever plays it needs that set installed.", items))

    def _name_new(self, deck: BuiltDeck, suggestion: str) -> None:
        def create(name: str) -> None:
            self._made, self._edits_next = shelf.add(shelf.named(deck, name)), True

        self.app.push_screen(
            TextDialog("Name it", "Every change is saved at once.", suggestion, "Build", create)
        )

    def _import(self) -> None:
        def take_in(typed: str) -> None:
            self._made = shelf.take_in(typed)

        self.app.push_screen(TextDialog("Import a deck file", "Type the file's path.", "", "Import", take_in))

    def _offer(self, shelved: ShelvedDeck) -> None:
        deck, path, items = shelved.deck, shelved.own_path, []
        if deck and path:
            items.append(MenuItem("Edit", partial(self._edit, path, deck)))
        if deck and not deck.problems:
            items.append(MenuItem("Play it in a quick duel", partial(self._play, shelved.reference, deck)))
            items.append(MenuItem("Test it against the ready decks", partial(self._test, deck)))
        if deck:
            items.append(MenuItem("Copy", partial(self._name_new, deck, shelf.copy_name(deck))))
            items.append(MenuItem("Share as a file", partial(self._share, deck)))
        if deck and path:
            items.append(MenuItem("Rename", partial(self._rename, path, deck)))
        if path:
            items.append(MenuItem("Delete", partial(self._confirm_deleting, path, shelved.name)))
        self.app.push_screen(Dialog(shelved.name, (), [*items, MenuItem("Back")]))

    def _edit(self, path: Path, deck: BuiltDeck) -> None:
        draft = Draft(deck.card_set, deck.cards, lambda cards: shelf.store(path, replace(deck, cards=cards)))
        self.app.push_screen(DeckEditor(deck.name, draft))

    def _play(self, reference: str, deck: BuiltDeck) -> None:
        self.app.push_screen(QuickDuelScreen(deck.card_set.duel, reference))

    def _test(self, deck: BuiltDeck) -> None:
        self.app.push_screen(TrialScreen(deck))

    def _share(self, deck: BuiltDeck) -> None:
        def export(typed: str) -> None:
            self.notify(f"Written to {visible(str(shelf.export(deck, typed)))}", markup=False)

        text = "Name a new file, or a folder. Whoever gets the file imports it in their workshop."
        self.app.push_screen(
            TextDialog("Share as a file", text, f"~/{shelf.file_name(deck)}", "Write", export)
        )

    def _rename(self, path: Path, deck: BuiltDeck) -> None:
        def rename(name: str) -> None:
            shelf.store(path, shelf.named(deck, name))

        self.app.push_screen(TextDialog("Rename", "Its file keeps its name.", deck.name, "Rename", rename))

    def _confirm_deleting(self, path: Path, name: str) -> None:
        def delete() -> None:
            with bad_files_shown(self.game_app):
                shelf.delete(path)

        text = f"The file of {name} is deleted for good. Saved duels keep their cards."
        self.app.push_screen(confirmation("Delete it?", text, "Delete", delete))


def _described(shelved: ShelvedDeck) -> Iterator[Paragraph]:
    if shelved.error:
        yield from problem_paragraphs(shelved.error)
    if (deck := shelved.deck) is None:
        return
    draft = Draft(deck.card_set, deck.cards)
    source = f", from {deck.set_name}" if deck.set_name else ""
    yield Paragraph(deck.name, "bold $lit")
    yield Paragraph(f"{DUELS[deck.card_set.duel].title} {draft.noun}{source}", "$hero")
    if deck.summary:
        yield Paragraph(deck.summary)
    yield from (legality(draft.problems), Paragraph(", ".join(each.text for each in draft.tallies), "$muted"))
    if shelved.own_path:
        yield Paragraph(visible(str(shelved.own_path)), "$muted")
    yield GAP
    for card, count in Counter(draft.cards).items():
        face = draft.faces[card]
        yield Paragraph(f"{face.name} ({face.stats or face.kind})", "", f"{count} ")
