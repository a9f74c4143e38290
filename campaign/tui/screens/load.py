"""The saved runs, and all that can be done with one."""

import time
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from typing import Final

from campaign.content.folders import saves_folder
from campaign.core.wording import listed, sentence
from campaign.runs.listing import ListedRun, describe_save, each_save
from campaign.runs.replay import open_replay
from campaign.runs.saves.summary import Summary
from campaign.runs.starting import branch, delete_save, rename_save
from campaign.tui.screens.browser import Browser
from campaign.tui.screens.starting import bad_files_shown, go_on
from campaign.tui.widgets.dialog import Dialog, confirmation
from campaign.tui.widgets.menu import MenuItem
from campaign.tui.widgets.prose import GAP, Paragraph
from campaign.tui.widgets.text_dialog import TextDialog

# The screen is drawn with the newest few saves. The others are read in short spells, between the keys.
_READ_AT_ONCE: Final = 5
_SPELL_SECONDS: Final = 0.03
_PAUSE_SECONDS: Final = 0.01


class LoadScreen(Browser):
    def __init__(self) -> None:
        super().__init__("Load")
        self._unread = each_save()
        self._saves = list(islice(self._unread, _READ_AT_ONCE))
        self._items = [self._item(save) for save in self._saves]

    def on_mount(self) -> None:
        self.call_after_refresh(self._read_on)

    def _read_on(self) -> None:
        until, known = time.monotonic() + _SPELL_SECONDS, len(self._saves)
        for save in self._unread:
            self._saves.append(save)
            self._items.append(self._item(save))
            if time.monotonic() > until:
                self.set_timer(_PAUSE_SECONDS, self._read_on)
                break
        if len(self._saves) > known:
            self.refill()

    def _item(self, save: ListedRun) -> MenuItem:
        return MenuItem(
            _label(save), partial(self._offer, save), value=_state(save), dimmed=save.summary is None
        )

    def items(self) -> list[MenuItem]:
        return list(self._items) or [
            MenuItem("Back", self.close, f"There is no saved run in {saves_folder()}.")
        ]

    def details(self, index: int) -> Iterable[Paragraph]:
        return _description(self._saves[index]) if self._saves else super().details(index)

    def _offer(self, save: ListedRun) -> None:
        items = [MenuItem("Delete", partial(self._ask_to_delete, save))]
        if run := save.summary:
            first = "See how it ended" if run.result else "Play on from here" if run.kept else "Go on"
            items[:0] = [
                MenuItem(first, partial(go_on, self.game_app, save.path)),
                *(
                    [MenuItem("Back to a chapter's start", partial(self._offer_chapters, save))]
                    * bool(save.chapter_starts)
                ),
                MenuItem("Replay", partial(self._replay, save)),
                MenuItem("Rename", partial(self._ask_for_name, save)),
            ]
        self.app.push_screen(Dialog(_label(save), (), items))

    def _offer_chapters(self, save: ListedRun) -> None:
        items = [
            MenuItem(title, partial(self._branch, save, n)) for n, title in enumerate(save.chapter_starts)
        ]
        self.app.push_screen(Dialog("Which chapter?", "It starts a new run. This one stays as it is.", items))

    def _branch(self, save: ListedRun, chapter_start: int) -> None:
        with bad_files_shown(self.game_app):
            self.game_app.play(branch(save.path, chapter_start))

    def _replay(self, save: ListedRun) -> None:
        with bad_files_shown(self.game_app):
            self.game_app.replay(open_replay(save.path))

    def _ask_for_name(self, save: ListedRun) -> None:
        def rename(name: str) -> None:
            rename_save(save.path, name)
            self._replace(save, describe_save(save.path))

        self.app.push_screen(
            TextDialog("Rename", "What should this run be called?", _label(save), "Rename", rename)
        )

    def _ask_to_delete(self, save: ListedRun) -> None:
        def delete() -> None:
            with bad_files_shown(self.game_app):
                delete_save(save.path)
                self._replace(save)

        text = f"{_label(save)} ({_file(save)}) will be gone for good."
        self.app.push_screen(confirmation("Delete this run?", text, "Delete it", delete))

    def _replace(self, old: ListedRun, *new: ListedRun) -> None:
        place = self._saves.index(old)
        self._saves[place : place + 1] = new
        self._items[place : place + 1] = map(self._item, new)
        self.refill()


def _label(save: ListedRun) -> str:
    run = save.summary
    return run.name or run.chapter or run.title if run else save.path.name


def _file(save: ListedRun) -> str:
    return str(save.path) if save.is_elsewhere else save.path.name


def _state(save: ListedRun) -> str:
    run = save.summary
    if save.problem or run is None:
        return "damaged" if run else "unreadable"
    if save.went_on_in:
        return "older"
    return run.result or ("named" if run.kept else run.date[5:])


def _description(save: ListedRun) -> Iterator[Paragraph]:
    yield from (Paragraph(save.summary.label if save.summary else save.path.name, "bold $lit"), GAP)
    facts = _facts(save.summary) if save.summary else {}
    for name, fact in (facts | {"File": _file(save)}).items():
        yield Paragraph(fact, "", name.ljust(9))
    if save.went_on_in:
        yield from (GAP, Paragraph(f"An older position: the run went on in {save.went_on_in}."))
    if save.problem:
        yield from (GAP, Paragraph(sentence(save.problem), "$foe", "× ", "$foe"))
        if save.summary:
            yield Paragraph("The last good save, described above, opens instead.", "", "  ")


def _facts(run: Summary) -> dict[str, str]:
    facts = {"Chapter": run.chapter, "Party": listed(run.party), "Played": run.time_played, "Saved": run.date}
    return facts | ({"Result": run.result} if run.result else {})
