"""The list of a screen's keys, from the same tables that bind them."""

from campaign.tui.keymap import bindings_of
from campaign.tui.keys import KEYS
from campaign.tui.page import Page
from campaign.tui.widgets.dialog import Dialog
from campaign.tui.widgets.prose import Paragraph


def key_list(page: Page) -> Dialog:
    """The game's own keys, then those that all games share."""
    rows: list[tuple[str, str]] = []
    for binding in bindings_of(page):
        key = page.game_app.keymap.shown(binding)
        # A screen's own use of a key hides the common one. Escape has two, each at its time.
        if binding.tooltip and (binding.id == "game_menu" or key not in dict(rows)):
            rows.append((key, binding.tooltip))
    rows.append((KEYS["interrupt"].shown_as, KEYS["interrupt"].help))
    width = max(len(key) for key, _ in rows) + 2
    return Dialog(
        "Keys", [Paragraph(text, "", key.ljust(width), "bold $lit") for key, text in rows], look="large"
    )
