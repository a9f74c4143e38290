"""A stranger's file reads nothing but its own folder, prints no control character, and meets the limits."""

import json
import tracemalloc
from pathlib import Path

import pytest
import tomli

from campaign.board.spec.scenario import Scenario
from campaign.content import limits
from campaign.content.checks.files import check_files
from campaign.content.format.validate import every_error
from campaign.content.loading.documents import open_document
from campaign.content.problems import CONTROL, BadFile
from tests.content.authoring import CARDS, CHAPTER, DUEL, MILL, SAGA, edited, said, said_of, write

MENTIONS = {
    "cards": lambda reference: MILL + DUEL + f"cards = {reference}\n",
    "extends": lambda reference: edited(CARDS, 'extends = "monster-box"', f"extends = {reference}"),
    "scenario": lambda reference: edited(SAGA, '"one.toml"', reference),
}


@pytest.mark.parametrize("key", MENTIONS)
@pytest.mark.parametrize(
    ("reference", "cause"),
    [
        ("../outside.toml", "leads out of the folder;"),
        ("inner/../../outside.toml", "leads out of the folder;"),
        ("..\\outside.toml", "leads out of the folder;"),
        ("../pack-two/outside.toml", "leads out of the folder;"),
        ("../absent.toml", "leads out of the folder;"),
        ("link.toml", "leads out of the folder by a symbolic link"),
        ("door/outside.toml", "leads out of the folder by a symbolic link"),
        ("{here}/outside.toml", "is an absolute path"),
        ("C:\\outside.toml", "is an absolute path"),
        ("~/outside.toml", "is an absolute path"),
    ],
)
def test_a_file_cannot_mention_one_outside_its_folder(key, reference, cause):
    write("outside.toml", "private words")
    write("pack-two/outside.toml", "private words")
    write("pack/s.toml", MENTIONS[key](json.dumps(reference.format(here=Path.cwd()))))
    Path("pack/link.toml").symlink_to("../outside.toml")
    Path("pack/door").symlink_to("..")
    (problem,) = check_files(["pack/s.toml"])
    assert (problem.file, problem.key.split(".")[-1]) == ("pack/s.toml", key)
    assert cause in problem.message
    assert "private" not in problem.report()


def test_a_file_can_mention_any_within_the_folder_and_the_shipped_cards():
    write("pack/cards/real.toml", CARDS)
    Path("pack/cards/link.toml").symlink_to("real.toml")
    shipped = edited(DUEL, '"yard"', '"a"') + 'cards = "monster-box"\n'
    write(
        "pack/maps/one.toml",
        CHAPTER + edited(DUEL, '"yard"', '"b"') + 'cards = "../cards/link.toml"\n' + shipped,
    )
    assert said(write("pack/campaign.toml", edited(SAGA, "one.toml", "maps/one.toml"))) == []


@pytest.mark.parametrize(
    "text",
    [
        edited(MILL, "Town", "\x1b[2J"),
        edited(MILL, "Town", "\\e]0;x\\u0007"),
        edited(MILL, "name =", '"\\u009b2J" ='),
        edited(MILL, '["yard"]', '["wod"] # \x9b2J \u202e'),
        edited(MILL, "health = 9", 'traits = "\\u001b[2J"'),
        MILL + DUEL + 'cards = "\\u0000"',
    ],
    ids=range(6),
)
def test_a_control_character_is_never_printed(text):
    problems = check_files([write("\x1b[1m.toml", text)])
    assert problems
    assert not any(CONTROL.search(problem.report().replace("\n", "")) for problem in problems)


def test_a_file_past_the_size_limit_is_refused_unread():
    with Path("s.toml").open("wb") as file:
        file.truncate(limits.MOST_BYTES + limits.MEGABYTE)
    tracemalloc.start()
    messages = said("s.toml")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert messages == ["s.toml:1: error: the file is too large: it has 33.0 MB, and the limit is 32 MB"]
    assert peak < limits.MEGABYTE


def parsed(text):
    write("s.toml", text)
    return open_document("s.toml", "s.toml").data


@pytest.mark.parametrize(
    "nested",
    [
        lambda depth: "x = " + "[" * depth + "]" * depth,
        lambda depth: "x = " + "{a=" * depth + "1" + "}" * depth,
        lambda depth: ".".join(['"a"'] * depth) + " = 1",
        lambda depth: "[" + ".".join("a" * depth) + "]",
    ],
)
def test_nesting_is_refused_past_its_limit(nested):
    assert parsed(nested(limits.DEEPEST))
    for depth in (limits.DEEPEST + 1, 20_000):
        with pytest.raises(BadFile, match=r"s\.toml:2: error: .* nested too deeply; the limit is 24"):
            parsed("\n" + nested(depth))


@pytest.mark.parametrize(
    ("limit", "things", "text"),
    [
        ("MOST_LINES", "lines", lambda count: "x = 1" + "\n" * count),
        ("MOST_KEYS", "keys", lambda count: "".join(f"k{n} = 'a=b'\n" for n in range(count))),
        ("MOST_VALUES", "values", lambda count: "x = [','" + ",1" * (count - 1) + "]"),
        ("MOST_TABLES", "tables", lambda count: "x = [" + "{}," * count + "]"),
        ("MOST_TABLES", "tables", lambda count: "".join(f"[areas.k{n}]\nat = [1.5]\n" for n in range(count))),
        ("MOST_TABLES", "tables", lambda count: "".join(f"k{n}.a = 1.5\n" for n in range(count))),
        ("MOST_LISTS", "lists", lambda count: "x = [" + "[]," * (count - 1) + "]"),
    ],
)
def test_counts_are_refused_past_their_limits(monkeypatch, limit, things, text):
    monkeypatch.setattr(limits, limit, 50)
    assert parsed(text(50))
    with pytest.raises(BadFile, match=f"too many {things}: about 51, and the limit is 50"):
        parsed(text(51))


def test_a_chain_of_card_sets_is_refused_past_its_limit():
    write("0.toml", CARDS)
    for link in range(1, limits.LONGEST_EXTENDS + 1):
        write(f"{link}.toml", f'format = 1\nduel = "monster-box"\nextends = "{link - 1}.toml"')
    assert said(f"{limits.LONGEST_EXTENDS - 1}.toml") == []
    assert "the chain of `extends` is too long" in said(f"{limits.LONGEST_EXTENDS}.toml")[0]


@pytest.mark.parametrize(
    ("limit", "cause"), [("MOST_FILES", "one file too many"), ("MOST_BYTES_IN_ALL", "too large")]
)
def test_a_campaign_is_refused_past_the_limits_for_all_its_files(monkeypatch, limit, cause):
    write("one.toml", CHAPTER)
    monkeypatch.setattr(limits, limit, 1)
    (only,) = said_of(SAGA)
    assert only.startswith("s.toml:9: error: ")
    assert cause in only


@pytest.mark.parametrize("entry", ['"x{}"', "{}.5"])
def test_a_flood_of_problems_is_cut_off_and_says_so(monkeypatch, entry):
    monkeypatch.setattr(limits, "MOST_PROBLEMS", 20)
    messages = said_of(edited(MILL, '"yard"', ",".join(map(entry.format, range(100)))))
    assert len(messages) == 21
    assert messages[-1] == "s.toml:1: error: there are more than 20 problems; mend these, then check again"


def test_a_flood_of_problems_is_not_kept_in_memory(monkeypatch):
    monkeypatch.setattr(limits, "MOST_PROBLEMS", 20)
    data = tomli.loads(edited(MILL, '"yard"', "true," * 20_000))
    every_error(Scenario, {})
    tracemalloc.start()
    errors = every_error(Scenario, data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(errors) == 21
    assert peak < limits.MEGABYTE


def test_a_table_with_a_flood_of_keys_is_one_problem():
    (only,) = said_of(edited(MILL, "health = 9", "".join(f"k{n} = 1\n" for n in range(2000))))
    assert "has 2,001 keys" in only
