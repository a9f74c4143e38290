import pytest

from campaign.cli.plain import curtain
from campaign.cli.plain.title import ENTRIES
from campaign.runs.listing import list_saves
from campaign.runs.saves.decoding import read_save
from campaign.story.setup import Member
from campaign.tui.screens import title
from campaign.tui.settings import load_settings
from tests.cli.by_ear import typed
from tests.runs.playing import CROSSING

CLEAR = "\x1b[H\x1b[2J\x1b[3J"


def only_setup():
    (save,) = list_saves()
    return read_save(save.path)[0].origin.setup


def test_every_entry_of_the_title_screen_is_offered():
    assert {"Continue", *title._ABOUT, "Quit"} <= {entry.label for entry in ENTRIES}


def test_a_party_is_chosen_and_its_run_continued():
    choices = ("new", "maud", "stays", "wick", "computer", "one life", "diff", 1, "set out")
    said = typed("", *choices, "quit", "continue")
    assert "Continue" not in said[0]
    setup = only_setup()
    assert (setup.party, setup.one_life) == ((Member("teal"), Member("wick", "computer")), True)
    assert "Goal: " in said[len(choices) + 2]


def test_nobody_cannot_set_out():
    assert "Somebody has to go." in typed("", "new", "teal", 4, "maud", 4, 1)[6]
    assert list_saves() == []


def test_a_quick_duel_is_set_up():
    typed("", "quick", "card", "number", "3 seats", "seat 2", "friend", "seat 3", "easy", "start")
    assert [seat.level for seat in only_setup().seats] == [None, None, "easy"]


@pytest.mark.parametrize(
    "lines", [("lessons", 1), ("expedition", "one map", 1, 1), ("scenarios", 1, 1), ("sc", "cookbook", 1, 1)]
)
def test_other_ways_into_a_run(lines):
    assert "Goal: " in typed("", *lines)[len(lines)]


def test_a_daily_expedition_reads_its_route_out_and_leads_to_a_map():
    said = typed("", "expedition", "daily", "set out", 1)
    assert "Stage 12: way 1, Boss: " in said[3]
    assert "Goal: " in said[4]


def test_rules_are_read_and_settings_kept():
    said = typed("", "rules", "map", "hero phase", "back", "settings", "safest", "on")
    assert "Every standing hero gets two actions" in said[3]
    assert load_settings()[0].safest_ties


def test_a_run_is_replayed_renamed_and_deleted():
    typed(f"play {CROSSING}", "end", "safest", "end")
    said = typed(
        "", "load", 1, "replay", "", "back", "round", "map", "end", "quit", "load", 1, "rename", "Mine"
    )
    assert "The enemy phase begins." in said[4]
    assert "Action 0 of" in said[5]
    assert "Round 2 begins." in said[6]
    assert " leads to " in said[7]
    assert list_saves()[0].summary.name == "Mine"
    typed("", "load", "mine", "delete", "keep")
    assert len(list_saves()) == 1
    typed("", "load", "mine", "delete", "delete")
    assert list_saves() == []


def test_a_replay_plays_on_as_a_new_run():
    typed(f"play {CROSSING}", "end")
    typed(f"replay {list_saves()[0].path}", "play")
    assert sorted(bool(read_save(save.path)[0].history) for save in list_saves()) == [False, True]


def test_a_terminal_is_cleared_at_each_handover_and_a_pipe_never():
    said = typed("duel card-battle --people 2", "ready", 1, terminal=True)
    assert said[2].startswith(CLEAR)
    assert "Player 2 decides next" in said[2]
    assert "(you)" not in said[2]
    assert "\x1b" not in "".join(typed("duel card-battle --people 2", "", 1))


@pytest.mark.parametrize(("seconds_between_presses", "passes"), [(0.03, False), (0.5, False), (2, True)])
def test_a_held_enter_does_not_pass_a_handover(seconds_between_presses, passes, monkeypatch):
    clock = (tick * seconds_between_presses for tick in range(1000))
    monkeypatch.setattr(curtain, "monotonic", lambda: next(clock))
    said = typed("duel card-battle --people 2", *[""] * 20, terminal=True)
    assert ("(you)" in "".join(said)) == passes
