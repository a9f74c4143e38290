"""Every card in sight, to be read in full."""

from collections.abc import Iterable, Mapping

from campaign.core.duel import CardFace
from campaign.tui.screens.browser import Browser
from campaign.tui.widgets.menu import MenuItem
from campaign.tui.widgets.prose import Paragraph, card_paragraphs


class CardReader(Browser):
    def __init__(self, cards: Mapping[str, CardFace], first: str) -> None:
        super().__init__("Cards in sight")
        self._faces = list(dict.fromkeys(cards.values()))
        self.menu.index = self._faces.index(cards[first]) if first in cards else 0

    def items(self) -> list[MenuItem]:
        return [MenuItem(face.name, value=face.kind) for face in self._faces]

    def details(self, index: int) -> Iterable[Paragraph]:
        return card_paragraphs(self._faces[index])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "accept" and super().check_action(action, parameters)
