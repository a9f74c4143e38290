"""The saved runs, and all that can be done with one."""

from collections.abc import Callable
from pathlib import Path

from campaign.cli.plain.console import BACK, ask, choose, say
from campaign.cli.plain.play import play_plain
from campaign.cli.plain.replay import replay_plain
from campaign.content.folders import saves_folder
from campaign.content.problems import visible
from campaign.core.wording import listed, sentence
from campaign.runs.listing import ListedRun, latest_save, list_saves
from campaign.runs.replay import open_replay
from campaign.runs.starting import branch, delete_save, rename_save, resume


def go_on_with_latest(_seed: int | None) -> None:
    if path := latest_save():
        _go_on(path)


def load(_seed: int | None) -> None:
    if not (saves := list_saves()):
        say(visible(f"There is no saved run in {saves_folder()}."))
    elif save := choose("Which run?", [(_label(each), _facts(each), each) for each in saves]):
        _offer(save)


def _offer(save: ListedRun) -> None:
    deeds: dict[str, Callable[[], None]] = {}
    if run := save.summary:
        first = "See how it ended" if run.result else "Play on from here" if run.kept else "Go on"
        deeds[first] = lambda: _go_on(save.path)
        if save.chapter_starts:
            deeds["Return to a chapter's start"] = lambda: _return_to_chapter(save)
        deeds["Replay"] = lambda: replay_plain(open_replay(save.path))
        deeds["Rename"] = lambda: _rename(save)
    deeds["Delete"] = lambda: _delete(save)
    if deed := choose(sentence(_label(save)), [(label, "", deed) for label, deed in deeds.items()]):
        deed()


def _go_on(path: Path) -> None:
    with resume(path) as open_run:
        play_plain(open_run)


def _return_to_chapter(save: ListedRun) -> None:
    entries = [(visible(title), "", number) for number, title in enumerate(save.chapter_starts)]
    start = choose("Which chapter? It starts a new run, and this one stays as it is.", entries)
    if start is not None:
        with branch(save.path, start) as open_run:
            play_plain(open_run)


def _rename(save: ListedRun) -> None:
    say("What should this run be called?")
    if (name := ask()) and name.lower() not in BACK:
        rename_save(save.path, name)
        say("Renamed.")


def _delete(save: ListedRun) -> None:
    question = visible(f"{_label(save)} ({save.path.name}) will be gone for good.")
    if choose(question, [("Keep it", "", False), ("Delete it", "", True)]):
        delete_save(save.path)
        say("Deleted.")


def _label(save: ListedRun) -> str:
    run = save.summary
    return visible(run.name or run.chapter or run.title if run else save.path.name)


def _facts(save: ListedRun) -> str:
    run = save.summary
    facts = [listed(run.party), run.result, f"saved {run.date}"] if run else []
    older = f"an older position of {save.went_on_in}" if save.went_on_in else ""
    return visible(", ".join(filter(None, [*facts, older, save.problem])))
