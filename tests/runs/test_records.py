import json
import shutil
from datetime import UTC, datetime

import pytest
from click.testing import CliRunner

from campaign.cli.main import program
from campaign.content.folders import saves_folder
from campaign.content.loading.loader import load_expedition
from campaign.runs import open_run as open_run_module
from campaign.runs.records.past_run import PastRun
from campaign.runs.records.reading import highest_level_won, read_records
from campaign.runs.records.store import record_files, records_folder, write_record
from campaign.runs.replay import open_replay
from campaign.runs.saves.summary import read_summary
from campaign.runs.starting import branch, delete_save, rename_save, resume, start_run
from campaign.story.expedition.setup import ExpeditionSetup
from campaign.story.facts import RunFacts
from tests.cli.by_ear import typed
from tests.runs.editing import edit
from tests.runs.playing import CROSSING, content_of, new_open_run, play_on, play_saving
from tests.tui.driving import drive
from tests.tui.open_runs import TO_CAMP, TO_SECOND_CHAPTER, saga_open_run


def conceded(open_run):
    with open_run:
        open_run.run.concede()
        assert open_run.frame().ending
    return open_run


def lose():
    return conceded(saga_open_run(TO_CAMP[0], single_chapter=True))


def reopen(path):
    with resume(path) as open_run:
        open_run.frame()


def past(day, result, kind="expedition", title="Expedition", cause="The party fell.", **facts):
    ended = datetime(2026, 3, day, 12, tzinfo=UTC)
    write_record(f"{day:024x}", PastRun(result, ended, 3000, "7", RunFacts(kind, title, cause, **facts)))


def some_runs():
    past(1, "won", level=1, score=900, heroes=("Teal", "Maud"))
    past(2, "won", level=2, score=1200, heroes=("Teal",))
    past(3, "lost", level=10, score=80, heroes=("Maud",))
    past(4, "draw", "duel", "Arena", deck="Tide", difficulty="hard")


def command(*arguments, lines=""):
    result = CliRunner().invoke(program, arguments, input=lines, catch_exceptions=False)
    assert result.exit_code == 0
    return result


def test_a_duel_is_recorded_with_its_deck_and_its_rival():
    open_run = conceded(new_open_run("monster-box"))
    (run,) = read_records().runs
    bundle, setup = content_of("monster-box")
    (card_set,) = bundle.card_sets.values()
    deck = next(iter(setup.known_decks(card_set.cards).values()))
    assert (run.result, run.seed) == ("lost", "1")
    cause = open_run.run.ending.text
    assert run.facts == RunFacts("duel", "Monster box", cause, difficulty="normal", deck=deck.name)


def test_a_won_chapter_is_recorded_as_a_scenario_when_it_ends_and_not_before():
    with saga_open_run(TO_CAMP[0], single_chapter=True) as open_run:
        assert read_records().runs == ()
        open_run.run.answer(TO_CAMP[1])
        ending = open_run.frame().ending
    assert len(record_files()) == 1
    (run,) = read_records().runs
    assert (run.result, run.facts.kind, run.facts.cause) == ("won", "scenario", ending.text)
    assert (run.facts.heroes, run.summary) == (open_run.run.progress().party, ending.summary)


def test_a_campaign_is_recorded_with_the_chapter_that_ended_it():
    open_run = conceded(saga_open_run(*TO_SECOND_CHAPTER, one_life=True, difficulty="hard"))
    (run,) = read_records().runs
    where = open_run.run.progress()
    assert (run.facts.kind, run.facts.title, run.facts.place) == ("campaign", where.title, where.chapter)
    assert run.facts.difficulty.lower() == "hard"


def test_an_expedition_is_recorded_with_its_level_score_and_file():
    open_run = start_run(load_expedition(), ExpeditionSetup(level=3, file="mine.toml"), seed=5)
    play_on(open_run.run, until=lambda run: run.match.game.kind == "map")
    result = conceded(open_run).run.mode.result
    (run,) = read_records().runs
    assert (run.facts.kind, run.facts.level, run.facts.file) == ("expedition", 3, "mine.toml")
    assert (run.facts.score, run.facts.share) == (result.score, result.share_line)
    assert "0: Level 3, mine.toml, lost" in CliRunner().invoke(program, ["records"]).output


def test_runs_with_the_same_seed_and_moves_each_count_even_when_open_together():
    for open_run in [new_open_run("map"), new_open_run("map")]:
        conceded(open_run)
    assert len(read_records().runs) == 2


def test_nothing_that_is_done_with_a_finished_save_records_it_again():
    path = lose().path
    before = read_records()
    reopen(path)
    rename_save(path, "Mine")
    reopen(shutil.copy(path, path.with_name("copy.toml")))
    with resume(path) as open_run:
        named = open_run.save_named("kept")
    reopen(named)
    replay = open_replay(path)
    replay.seek(len(replay.record.history))
    with replay.play_on() as from_the_end:
        assert from_the_end.frame().ending
    reopen(from_the_end.path)
    delete_save(path)
    assert (len(before.runs), read_records()) == (1, before)


def test_going_back_to_a_chapter_is_another_run():
    conceded(branch(lose().path, 0))
    assert len(read_records().runs) == 2


def test_an_ending_that_is_played_again_from_the_previous_save_counts_once():
    path = lose().path
    path.write_bytes(b"cut")
    conceded(resume(path))
    assert len(read_records().runs) == 1


def test_a_copy_that_is_played_to_another_end_counts_too():
    with new_open_run("map") as open_run:
        copy = shutil.copy(open_run.path, open_run.path.with_name("copy.toml"))
        conceded(open_run)
    conceded(play_saving(resume(copy), 1))
    assert len(read_records().runs) == 2


@pytest.mark.parametrize("elsewhere", [False, True])
@pytest.mark.parametrize("resumed", [False, True])
def test_a_kill_between_the_save_and_the_record_loses_nothing(elsewhere, resumed, tmp_path, monkeypatch):
    def die(*_):
        raise SystemExit

    open_run = new_open_run("map", tmp_path / "run.toml" if elsewhere else None)
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(open_run_module, "write_record", die)
        conceded(open_run)
    assert record_files() == []
    if resumed:
        reopen(open_run.path)
        assert len(record_files()) == 1
    assert len(read_records().runs) == 1
    reopen(open_run.path)
    assert [file.suffix for file in records_folder().iterdir()] == [".toml"]


def test_a_finished_save_without_an_id_counts_once():
    path = lose().path
    shutil.rmtree(records_folder())
    edit(path, lambda save: save["summary"].pop("run_id"))
    before = path.read_bytes()
    (run,) = read_records().runs
    assert (run.ended_at, path.read_bytes()) == (read_summary(path).saved_at, before)
    reopen(path)
    assert read_records().runs == (run,)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b"record_format = 1", b"record_format = 2", "from a newer campaign"),
        (b"record_format = 1", b"", "`record_format` is missing"),
        (b"[facts]", b"[fac", "not TOML"),
        (b'"lost"', b'"\xff"', "UTF-8"),
        (b'"lost"', b"3", "`result` must be text"),
        (b'seed = "1"', b'seed = "one"', "whole number"),
        (b'ended_at = "', b'ended_at = "x', "date and time"),
        (b'title = "', b'title = "\\u001b[2J', "control character"),
    ],
)
def test_a_bad_record_is_named_left_alone_and_in_nobodys_way(old, new, cause):
    path = lose().path
    (file,) = record_files()
    file.write_bytes(bad := file.read_bytes().replace(old, new))
    reopen(path)
    assert lose().notice is None
    result = command("records", "--json")
    data = json.loads(result.stdout)
    assert (data["played"], [each["file"] for each in data["problems"]]) == (1, [str(file)])
    assert "warning" in result.stderr
    assert cause in result.stderr
    assert file.read_bytes() == bad


def test_a_run_that_cannot_be_recorded_is_shown_from_its_save_and_recorded_later():
    records_folder().write_text("in the way")
    open_run = lose()
    assert (open_run.warning, "not yet in the records" in open_run.notice) == (None, True)
    records = read_records()
    assert (len(records.runs), bool(records.problems)) == (1, True)
    records_folder().unlink()
    assert (read_records().runs, len(record_files())) == (records.runs, 1)


def test_a_run_that_cannot_be_saved_is_still_recorded():
    saves_folder().write_text("in the way")
    assert lose().warning
    assert len(read_records().runs) == 1


def test_line_play_is_recorded_and_a_simulation_is_not():
    command("simulate", str(CROSSING), "--games", "1", "--jobs", "1")
    assert command("records").stdout.startswith("No run has been finished yet.")
    command("play", str(CROSSING), "--json", lines=":concede\n")
    assert len(record_files()) == 1


def test_the_figures():
    assert highest_level_won() == 0
    some_runs()
    data = json.loads(command("records", "--json").stdout)
    assert [data[key] for key in ("played", "won", "lost", "drawn", "highest_level_won")] == [4, 2, 1, 1, 2]
    assert [run["score"] for run in data["best_scores"]] == [1200, 900, 80]
    assert [run["score"] for run in data["runs"]] == [None, 80, 1200, 900]
    expeditions = data["kinds"]["expedition"]
    assert [(level, each["won"]) for level, each in expeditions["by_level"].items()] == [
        ("1", 1),
        ("2", 1),
        ("10", 0),
    ]
    assert expeditions["by_hero"]["Maud"] == {"played": 2, "won": 1, "lost": 1, "drawn": 0}
    assert expeditions["causes_of_loss"] == {"The party fell.": 1}
    assert data["kinds"]["duel"]["by_deck"]["Arena: Tide"]["drawn"] == 1
    assert "Wins by hero:\n  1 of 2: Maud\n  2 of 2: Teal" in command("records").stdout


def test_an_authors_expedition_opens_no_level_and_may_pay_any_score():
    past(1, "won", level=9, score=10**30, file="easy.toml")
    records = read_records()
    assert (highest_level_won(), len(records.runs), records.problems) == (0, 1, ())


def test_the_plain_form():
    some_runs()
    said = typed("", "records", "duels", "past", 2)
    assert "won up to level 2" in said[1]
    assert "0 of 1: Arena: Tide" in said[2]
    assert "Ending: The party fell." in said[4]


def test_the_screen_shows_text_as_text():
    some_runs()
    past(5, "lost", "scenario", "[bold]Ford[/]", "Gone\x1b[2J\nfor good [/", heroes=("[red]Orc",))
    (records_folder() / "cut.toml").write_text("record_")

    async def script(player):
        await player.take("Records")
        assert "1200  Level 2, won, Teal" in player.text
        await player.hover(*player.place_of_text("Problems"))
        assert "cut.toml" in "".join(each.text for each in player.screen.prose.paragraphs)
        await player.press("down")
        assert all(text in player.text for text in ("[bold]Ford[/]", r"Gone\x1b[2J for good [/", "[red]Orc"))
        await player.press("escape")
        assert "Records" in player.labels

    drive(script)
    assert "\x1b" not in command("records").stdout
