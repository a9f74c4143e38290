"""The dialogs by which a player saves under a name, or in another place."""

from __future__ import annotations

from collections.abc import Callable

from campaign.runs.open_run import OpenRun
from campaign.tui.base_app import BaseApp
from campaign.tui.widgets.dialog import Dialog
from campaign.tui.widgets.menu import MenuItem
from campaign.tui.widgets.text_dialog import TextDialog


def save_warning(warning: str, save_elsewhere: Callable[[], None]) -> Dialog:
    text = f"{warning}\n\nYou can play on: the game tries again at each decision."
    return Dialog(
        "Not saved", text, [MenuItem("Play on"), MenuItem("Save elsewhere", save_elsewhere)], look="bad"
    )


def ask_for_name(app: BaseApp, open_run: OpenRun) -> None:
    def keep(name: str) -> None:
        app.inform(f"Saved as {open_run.save_named(name).name}.")

    text = "This moment is kept under a name, and stays as it is however the run goes on."
    app.push_screen(TextDialog("Named save", text, open_run.run.progress().chapter, "Save", keep))


def ask_where_to_save(app: BaseApp, open_run: OpenRun, then: Callable[[], None]) -> None:
    def move(place: str) -> None:
        open_run.save_elsewhere(place)
        app.inform(f"Saving to {open_run.path}. To go on later, give that name to `campaign resume`.")
        then()

    text = "Name a folder, or a new file. The run is saved there from now on."
    app.push_screen(TextDialog("Save elsewhere", text, f"~/{open_run.path.name}", "Save there", move))
