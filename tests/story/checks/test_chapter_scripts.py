"""Flags and heroes that do not pass between a campaign and its chapters as their author expects."""

import pytest

from tests.content.authoring import said, write

MAP = 'format = 1\ntitle = "T"\nstart = "a"\nareas = { a = { links = "b" }, b = { links = "c" }, c = {} }\n'
PULL = '{ on = "hero-enters", area = "b", set = "lever" }'
HEAR = '{ on = "flag-set", flag = "lever" }'


@pytest.fixture
def check(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def campaign(one="", two="", *, first="", ending="", more=""):
        write("one.toml", f'{MAP}goal.reach = "c"\nevents = [{one}]\n{more}')
        write("two.toml", f'{MAP}goal.reach = "c"\nevents = [{two}]')
        write(
            "campaign.toml",
            f'format = 1\ntitle = "T"\nheroes.ann = {{}}\n[chapters.one]\nscenario = "one.toml"\n{first}\n'
            f'next = "two"\n[chapters.two]\nscenario = "two.toml"\nnext = "end"\n'
            f'[endings.end]\ntitle = "End"\n{ending}',
        )
        return "\n".join(said("campaign.toml"))

    return campaign


def test_a_flag_that_is_still_set_cannot_be_waited_for(check):
    assert "warning: `lever` can still be set from an earlier" in check(PULL, f"{PULL}, {HEAR}")
    assert check(PULL, f'{{ unset = "lever" }}, {PULL}, {HEAR}') == ""
    assert check(f"{PULL}, {HEAR}", PULL) == ""


def test_a_flag_of_a_later_chapter_is_never_set(check):
    assert "neither this chapter nor an earlier one" in check('{ when = "lever" }', PULL)
    assert check(PULL, '{ when = "lever" }') == ""


def test_a_flag_that_an_earlier_chapter_always_sets_bars_for_good(check):
    assert "always set before this chapter" in check('{ set = "lever" }', '{ unless = "lever" }')
    assert check(PULL, '{ unless = "lever" }') == ""


def test_branches_that_are_never_taken(check):
    branch = '{ when = "lever", next = "end" }'
    assert "nothing on the way here sets `lever`" in check("", PULL, first=f"branches = [{branch}]")
    assert "branch 1 comes first" in check(PULL, first=f"branches = [{branch}, {branch}]")
    assert check(PULL, first=f"branches = [{branch}]") == ""


def test_an_epilogue_that_is_never_shown(check):
    ending = 'epilogues = [{ unless = "lever", text = "Dry." }]'
    assert "never shown: `lever` is always set" in check('{ set = "lever" }', ending=ending)
    assert check(PULL, ending=ending) == ""


def test_a_hero_whom_only_the_chapter_defines(check):
    assert "warning: the hero `bea` is left out" in check(more="heroes.bea = {}")
    error = check(more='heroes.bea = {}\ngoal.protect = "bea"')
    assert "error: no hero `bea`" in error
    assert "move `[heroes.bea]` to the campaign file: a campaign's party takes the place" in error
    assert check(more="heroes.ann = {}") == ""
