"""The list of a screen's keys, from the same tables that bind them."""

from campaign.tui.keymap import bindings_of
from campaign.tui.keys import KEYS
from campaign.tui.page import Page
from campaign.tui.widgets.dialog import Dialog
from campaign.tui.widgets.prose import Paragraph


def key_list(page: Page) -> Dialog:
    """The game's own keys, then those that all games share."""
    first: dict[str, str] = {}
    for binding in bindings_of(page):
        if binding.tooltip:
            first.setdefault(page.game_app.keymap.shown(binding), binding.tooltip)
    rows = list(first.items())
    rows.append((KEYS["interrupt"].shown_as, KEYS["interrupt"].help))
    width = max(len(key) for key, _ in rows) + 2
    return Dialog(
        "Keys", [Paragraph(text, "", key.ljust(width), "bold $lit") for key, text in rows], look="large"
    )
