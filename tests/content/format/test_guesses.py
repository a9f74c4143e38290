"""A suggestion is given only where it is likely, and causes no error of its own."""

from dataclasses import replace

import pytest

from campaign.content.checks import bundle
from campaign.core.problems import Problem, no_such
from campaign.core.spelling import closest
from tests.content.authoring import CHAPTER, MILL, SAGA, edited, said_of, write


@pytest.mark.parametrize(
    ("written", "known", "meant"),
    [
        ("helth", "health heal", "health"),
        ("rnage", "range name", "range"),
        ("Round Limit", "round round_limit", "round_limit"),
        ("bog-hair", "bog-hare bog-oak", "bog-hare"),
        ("wod", "wed wood", "wood"),
        ("defeated", "creature-defeated hero-downed", "creature-defeated"),
        ("move", "improve", None),
        ("take", "task", None),
        ("round-end", "round", None),
        ("creature-hurt", "creature-enters", None),
        ("enters", "hero-enters creature-enters", None),
        ("cat", "bat rat", None),
        ("room-13", "room-12", None),
        ("f", "a", None),
    ],
)
def test_a_name_is_suggested_only_if_it_is_the_one_likely_meaning(written, known, meant):
    assert closest(written, known.split()) == meant


def test_a_misspelling_is_found_among_thousands_of_names():
    assert closest("mil-4321", {f"mill-{number}" for number in range(5000)}) == "mill-4321"


@pytest.mark.parametrize(
    "line", ['move = "yard"', 'take = "key"', 'on = "round-middle"', 'on = "creature-hurt"']
)
def test_a_word_that_the_format_lacks_gives_one_error_and_no_guess(line):
    (only,) = said_of(f'{MILL}[[events]]\nsay = "Hi"\n{line}\n')
    assert only.startswith("s.toml:32: error: ")
    assert "did you mean" not in only


@pytest.mark.parametrize("line", ['tusk = "key"', "requires = { holds = 1 }", 'trigger = "sunrise"'])
def test_a_value_is_not_judged_by_a_key_that_was_only_guessed(line):
    (only,) = said_of(f'{MILL}[[events]]\nsay = "Hi"\n{line}\n')
    assert "unknown key" in only


def test_a_key_is_sent_to_the_top_of_the_file_only_if_its_value_would_fit_there():
    (only,) = said_of(MILL + 'items = ["gem"]')
    assert "unknown key `items`; here you can use" in only


@pytest.mark.parametrize(
    ("there", "hint"), [("onee.toml", True), ("one.tml", True), ("two.toml", False), ("owl.toml", False)]
)
def test_a_missing_file_is_taken_for_another_only_if_their_names_are_alike(there, hint):
    write(there, CHAPTER)
    (only,) = said_of(SAGA)
    assert ("did you mean" in only) == (f"did you mean `{there}`?" in only) == hint


def test_a_problem_takes_its_facts_from_an_unknown_name():
    problem = replace(Problem(("a",), no_such("area", "wod", ["wood"])), message="other words")
    assert (problem.code, problem.kind, problem.name, problem.suggestion) == (
        "unknown-name",
        "area",
        "wod",
        "wood",
    )


@pytest.mark.parametrize("link", ['["yrd"]', '["zzzzz"]'])
def test_rewording_every_message_brings_no_further_errors(monkeypatch, link):
    def reworded(scenario):
        return (replace(problem, message="reworded") for problem in original(scenario))

    original = bundle.scenario_problems
    monkeypatch.setattr(bundle, "scenario_problems", reworded)
    assert said_of(edited(MILL, '["yard"]', link)) == ["s.toml:6: error: reworded"]
