"""The dialogs by which people change who plays, and give companions their orders."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from campaign.core.options import Refused
from campaign.core.wording import sentence
from campaign.runs.company import Entry
from campaign.story.party.players import line_of
from campaign.tui.base_app import BaseApp
from campaign.tui.widgets.dialog import Dialog
from campaign.tui.widgets.menu import MenuItem
from campaign.tui.widgets.text_dialog import TextDialog


def take_entry(app: BaseApp, entry: Entry, send: Callable[[str], None]) -> None:
    """`send` raises Refused."""
    if entry.entries:
        items = [
            MenuItem(each.label, partial(take_entry, app, each, send), each.note) for each in entry.entries()
        ]
        app.push_screen(Dialog(entry.label, entry.note or (), [*items, MenuItem("Back to the game")]))
    elif entry.asks:
        app.push_screen(
            TextDialog(entry.label, entry.asks, "", "Done", lambda name: send(line_of(entry.line, name)))
        )
    else:
        try:
            send(entry.line)
        except Refused as refusal:
            app.push_screen(Dialog(entry.label, sentence(str(refusal)), look="bad"))
