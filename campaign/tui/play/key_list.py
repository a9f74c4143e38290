"""The list of a screen's keys, from the same tables that bind them."""

from textual.binding import Binding

from campaign.tui.keys import KEYS
from campaign.tui.page import Page
from campaign.tui.widgets.dialog import Dialog
from campaign.tui.widgets.prose import Paragraph


def key_list(page: Page) -> Dialog:
    """The game's own keys, then those that all games share."""
    owners = [*([type(page.focused)] if page.focused else []), *type(page).__mro__]
    rows: list[tuple[str, str]] = []
    for owner in owners:
        taken = {key for key, _ in rows}
        rows += [
            (key, binding.tooltip)
            for binding in vars(owner).get("BINDINGS", ())
            if isinstance(binding, Binding) and binding.tooltip
            if (key := binding.key_display or binding.key) not in taken
        ]
    rows.append((KEYS["interrupt"].shown_as, KEYS["interrupt"].help))
    width = max(len(key) for key, _ in rows) + 2
    return Dialog(
        "Keys", [Paragraph(text, "", key.ljust(width), "bold $lit") for key, text in rows], look="large"
    )
