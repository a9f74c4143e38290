"""The workshop's editor over the cards that the party owns."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from campaign.content.decks.draft import Draft
from campaign.core.registry import DUELS, duel_named
from campaign.core.wording import sentence
from campaign.story.camp.edits import plays_between
from campaign.story.camp.state import CampAction
from campaign.story.party.collection import CardCollection, CardPool
from campaign.tui.keys import WORKSHOP_KEYS, bindings
from campaign.tui.widgets.dialog import Dialog, confirmation
from campaign.tui.widgets.menu import MenuItem
from campaign.tui.workshop.editor import DeckEditor


class CampEditor(DeckEditor):
    """On closing it gives `play` the ids of the options that make its changes."""

    BINDINGS = bindings(WORKSHOP_KEYS, "ready_deck")

    def __init__(
        self, card_pool: CardPool, collection: CardCollection, play: Callable[[list[str]], object]
    ) -> None:
        card_set, owned = card_pool.card_set, Counter(collection.cards) + collection.spare(card_pool)
        super().__init__(
            f"{DUELS[card_set.duel].title} loadout", Draft(card_set, collection.cards, owned=owned)
        )
        self._before, self._play = collection.cards, play
        self._ready = {
            name: deck
            for name, deck in card_pool.decks.items()
            if collection.with_deck(card_pool, name) != collection
        }

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return bool(self._ready) if action == "ready_deck" else super().check_action(action, parameters)

    def action_ready_deck(self) -> None:
        items = [
            MenuItem(deck.name, partial(self._finish, CampAction("deck", name)))
            for name, deck in self._ready.items()
        ]
        text = "It replaces this loadout. The cards that you have won stay yours."
        self.app.push_screen(Dialog("Start from a ready deck", text, [*items, MenuItem("Back")]))

    def leave(self) -> None:
        if problems := self.draft.problems:
            text = f"{sentence(problems[0])} Only a legal loadout can be kept."
            drop = partial(self._finish, CampAction("done"))
            self.app.push_screen(confirmation("Drop the changes?", text, "Drop the changes", drop))
            return
        card_set = self.draft.card_set
        quotas = duel_named(card_set.duel).quotas(card_set.cards)
        self._finish(*plays_between(self._before, self.draft.cards, quotas), CampAction("done"))

    def _finish(self, *plays: CampAction) -> None:
        self.close()
        self._play([play.id for play in plays])
