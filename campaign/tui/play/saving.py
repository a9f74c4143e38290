"""The dialogs by which a player saves under a name, or in another place."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from campaign.runs.sitting import Sitting
from campaign.tui.dialog import Dialog
from campaign.tui.text_dialog import TextDialog
from campaign.tui.widgets.menu import Item

if TYPE_CHECKING:
    from campaign.tui.app import CampaignApp


def save_warning(warning: str, save_elsewhere: Callable[[], None]) -> Dialog:
    text = f"{warning}\n\nYou can play on: the game tries again at each decision."
    return Dialog("Not saved", text, [Item("Play on"), Item("Save elsewhere", save_elsewhere)], look="bad")


def ask_for_name(app: CampaignApp, sitting: Sitting) -> None:
    def keep(name: str) -> None:
        app.inform(f"Saved as {sitting.save_named(name).name}.")

    text = "This moment is kept under a name, and stays as it is however the run goes on."
    app.push_screen(TextDialog("Named save", text, sitting.run.whereabouts().chapter, "Save", keep))


def ask_where_to_save(app: CampaignApp, sitting: Sitting, then: Callable[[], None]) -> None:
    def move(place: str) -> None:
        sitting.save_elsewhere(place)
        app.inform(f"Saving to {sitting.path}. To go on later, give that name to `campaign resume`.")
        then()

    text = "Name a folder, or a new file. The run is saved there from now on."
    app.push_screen(TextDialog("Save elsewhere", text, f"~/{sitting.path.name}", "Save there", move))
