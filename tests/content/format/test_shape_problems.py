"""Each problem of shape gives one message: its line, its cause and the likely mend."""

import pytest

from campaign.content.checks.files import check_files
from tests.content.authoring import CARDS, CHAPTER, DUEL, MILL, SAGA, edited, said, said_of, write

NAME, HEALTH, COUNT = 'name = "Town gate"', "health = 9", "count = 2"


def test_the_files_that_the_cases_start_from_are_clean():
    write("one.toml", CHAPTER)
    assert said_of(MILL + DUEL) == said_of(CARDS) == said_of(SAGA) == []


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        (HEALTH, "helth = 9", 16, "unknown key `helth`; did you mean `health`?"),
        (HEALTH, "hp = 9", 16, "unknown key `hp`; did you mean `health`?"),
        ('area = "gate"', 'start = "gate"', 15, "unknown key `start`; did you mean `area`?"),
        ("links", "neighbors", 6, "did you mean `links`?"),
        ("[creatures.", "[monsters.", 18, "did you mean `creatures`?"),
        ("[goal]", "[monsters.rat]\n[[spawns]]\ncreature = 'rat'\narea = 'mill'\n[goal]", 28, "`creatures`?"),
        ("range = 1", 'area = "mill"', 19, "`[[spawns]]` says where"),
        (COUNT, "health = 2", 26, "under `[creatures.NAME]`"),
        ("format = 1", "format = 1\nzzz = 1", 2, "`goal`"),
        ("[areas.mill]", "[areas.mill]\n[areas.mill.Pond]", 13, 'needs quotes, as in [areas."mill.Pond"]'),
        ("[0, 0]", '"0,0"', 7, 'a list of 2 numbers, not "0,0"; write [0, 0] without quotes'),
        ("[0, 0]", "{ x = 1, y = 2 }", 7, "`at` must be a list of 2 numbers, not a table"),
        ("[2, 4]", '"2,4"', 20, "write [2, 4] without quotes"),
        ("[2, 4]", '"even"', 20, 'must be a whole number, not "even"'),
        ("[0, 0]", "[0, 1e12]", 7, "to 1,000,000,000"),
        ('["yard"]', '"yard, mill"', 6, 'use a list: ["yard", "mill"]'),
        (
            '[[spawns]]\ncreature = "archer"\narea = "mill"',
            '[spawns]\ncreature = "archer"\narea = "mil"',
            25,
            "`mil`",
        ),
        ("title =", "Title =", 2, "unknown key `Title`; did you mean `title`?"),
        ("[areas.yard]", "[area.yard]", 9, "unknown key `area`; did you mean `areas`?"),
        ("[[spawns]]", "[[spawn]]", 23, "did you mean `spawns`?"),
        (NAME, "colour = 3", 5, "unknown key `colour`; here you can use `name`, "),
        (COUNT, 'title = "x"', 26, "unknown key `title`; move it above the first [header]"),
        ("format = 1\n", "", 1, "`format` is missing; add `format = 1`"),
        ('title = "The mill road"\n', "", 1, "`title` is missing; add it, as text"),
        ('creature = "archer"\n', "", 23, "`creature` is missing; add it, as an id"),
        ('[goal]\nreach = "mill"\n', "", 1, "`goal` is missing; add a table [goal]"),
        ("format = 1", "format = true", 1, "`format` must be `1`, not true"),
        ("format = 1", 'format = "1"', 1, "write 1 without quotes"),
        (COUNT, "count = true", 26, "`count` must be a whole number from 0 to 50,000, not true"),
        (COUNT, "count = 2.5", 26, "not 2.5"),
        (COUNT, "count = -1", 26, "not -1"),
        (COUNT, "count = " + "9" * 30, 26, "not so large a number"),
        (COUNT, 'count = "2"', 26, 'not "2"; write 2 without quotes'),
        (HEALTH, 'health = "7,5"', 16, "write 7.5 without quotes"),
        (HEALTH, "health = true", 16, "not true"),
        (HEALTH, "health = 1.5000000001", 16, "a whole or half number from 0.5 to 1,000"),
        (HEALTH, "health = nan", 16, "not nan"),
        ("at = [0, 0]", "at = [0, inf]", 7, "each entry of `at` must be a number"),
        ("at = [0, 0]", "at = [1]", 7, "`at` has 1 entry; it needs exactly 2"),
        ("at = [0, 0]", "at = [1,5, 2,5]", 7, "a decimal comma parts a number in two"),
        ("attack = [2, 4]", "attack = []", 20, "it needs at least 1"),
        ("attack = [2, 4]", f"attack = {[2] * 101}", 20, "has 101 entries; the limit is 100"),
        (NAME, "name = 1999-01-01", 5, "`name` must be text, not 1999-01-01; put it in quotes"),
        (NAME, 'name = "a\\nb"', 5, "must be one line of text"),
        (NAME, 'name = "a\\u001b[2J"', 5, "holds the control character \\x1b; remove it"),
        (NAME, 'name = "a\u202eb"', 5, "control character \\u202e"),
        (NAME, f'name = "{"a" * 301}"', 5, "has 301 characters; the limit is 300"),
        ('["yard"]', '["yard "]', 6, "starts or ends with a space; write `yard`"),
        ('["yard"]', '[""]', 6, "is empty"),
        ('["yard"]', "[1.5]", 6, "must be an id, not 1.5"),
        ("[areas.mill]", '[areas.mill]\n[areas."é"]\n[areas."e\u0301"]', 4, "has `é` twice"),
        ("[heroes.scout]", '[heroes."sc\\u0007out"]', 14, "the name `sc\\x07out` holds the control"),
        ("[heroes.scout]", "[[heroes]]", 14, "start it with [heroes.NAME], in single brackets"),
        (
            "[[spawns]]",
            "[spawns.archer]",
            23,
            "must be a list of tables, not a table; start each with [[spawns]]",
        ),
        ("[goal]", "[[goal]]", 28, "start it with [goal], in single brackets"),
        (HEALTH, 'traits = ["hardyy"]', 16, "an entry of `traits` cannot be `hardyy`; did you mean `hardy`?"),
        (
            '"monster-box"',
            '"chess"',
            33,
            "`duel` cannot be `chess`; use `card-battle`, `arena` or `monster-box`",
        ),
        ('reach = "mill"', "defeat = true", 29, "`defeat` must be `all`, or a list of ids, not true"),
        ("[goal]", '[[events]]\nsay = "Hi"\nrepeat = "yes"\n[goal]', 30, "write true without quotes"),
        ("[goal]", '[[events]]\nsay = "Hi"\nrepeat = 1\n[goal]', 30, "must be true or false, not 1"),
        ('["yard"]', '["zzzzz"]', 6, "no area `zzzzz`; use one of"),
        ('"archer"\narea', '"dragon"\narea', 24, "no creature `dragon`"),
        ('["yard"]', '["yrd"]', 6, "no area `yrd`; did you mean `yard`?"),
        ("attack = [2, 4]", "attack = [2, 7]", 20, "7"),
        ("[2, 4]", "2,4", 20, "a list needs square brackets; write [2,4]"),
        ("[goal]", '[[events]]\nopen = "yard"\n[goal]', 29, "write it as { from = ..., to = ... }"),
        ("[goal]", '[[events]]\nbring = "archer"\n[goal]', 29, "write it as { creature = ... }"),
        ("[goal]", '[[events]]\nchoices = { text = "Yes" }\n[goal]', 29, "did you mean `label`?"),
        ("[goal]", "[[events]]\neffects = [{ heal = 1 }]\n[goal]", 29, "`do` is missing"),
        ('"monster-box"', '"monster-box"\nwin = "salve"', 34, "write it as { KEY = ... }, with `title`, "),
        ('"monster-box"', '"monster-box"\nreward = { heal = 1 }', 34, "did you mean `win`?"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_a_problem_in_a_scenario_gives_one_message(old, new, line, message):
    (only,) = said_of(edited(MILL + DUEL, old, new))
    assert only.startswith(f"s.toml:{line}: error: ")
    assert message in only


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ('do = "heal"', 'do = "heel"', 9, "`do` cannot be `heel`; did you mean `heal`?"),
        ('do = "heal"', 'do = "zzz"', 9, "`do` cannot be `zzz`; use `heal`, "),
        ('do = "heal"', "do = 3", 9, "`do` must be `heal`, "),
        ('do = "heal"', 'verb = "heal"', 9, "unknown key `verb`; did you mean `do`?"),
        ('do = "heal", ', "", 9, "`do` is missing"),
        ('{ do = "heal", amount = 300 }', '"heal"', 9, "write it as { do = ... }"),
        ("extends =", "extend =", 3, "did you mean `extends`?"),
        ('duel = "monster-box"\n', "", 1, "`duel` is missing"),
        ('extends = "monster-box"', 'extends = "arena"', 3, "holds cards for `arena`, not `monster-box`"),
        ('extends = "monster-box"', 'extends = "s.toml"', 3, "cannot extend itself"),
        ('extends = "monster-box"', 'extends = "monsterbox"', 3, "did you mean `monster-box`?"),
        ('"mill-eel"', '"mill-eal"', 13, "did you mean `mill-eel`?"),
        ("health = 1000", "health = 0", 8, "from 100 to 10,000"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_a_problem_in_a_card_set_gives_one_message(old, new, line, message):
    (only,) = said_of(edited(CARDS, old, new))
    assert only.startswith(f"s.toml:{line}: error: ")
    assert message in only


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("scenario =", "file =", 9, "unknown key `file`; did you mean `scenario`?"),
        ("next =", 'title = "One"\nnext =', 10, "a chapter takes the `title` of its scenario"),
        ('"one.toml"', '"maps\\new.toml"', 9, 'a backslash in text starts an escape; write "maps/new.toml"'),
        ("format = 1", 'format = 1\ncards = "mine.toml"', 2, "write it as { NAME = ... }"),
        ('[endings.home]\ntitle = "Home"', "", 10, "or add an ending: a table [endings.NAME]"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_a_problem_in_a_campaign_gives_one_message(old, new, line, message):
    write("one.toml", CHAPTER)
    write("maps/new.toml", CHAPTER)
    (only,) = said_of(edited(SAGA, old, new))
    assert only.startswith(f"s.toml:{line}: error: ")
    assert message in only


def test_a_card_set_that_lacks_a_table_is_pointed_to_the_shipped_cards():
    messages = said_of('format = 1\nduel = "monster-box"')
    assert messages
    assert all(message.endswith('`extends = "monster-box"`') for message in messages)


def test_six_problems_in_two_files_give_six_messages():
    scenario = edited(
        MILL, HEALTH, 'health = "lots"', "range", "rnage", "[2, 4]", "[2, 9]", 'area = "mill"', 'area = "mil"'
    )
    write("a.toml", scenario)
    write("b.toml", edited(CARDS, "health = 1000", "health = 0", '"bog-hare"', '"bog-hair"'))
    places = [message.split(": ")[0] for message in said("a.toml", "./b.toml")]
    assert places == ["a.toml:16", "a.toml:19", "a.toml:20", "a.toml:25", "./b.toml:8", "./b.toml:13"]


def test_a_misspelt_link_hides_no_problem_that_would_remain_once_it_is_mended():
    text = edited(MILL, '["yard"]', '["yrd"]', '["mill"]', "[]")
    assert [message.split(": ")[:2] for message in said_of(text)] == [
        ["s.toml:6", "error"],
        ["s.toml:12", "warning"],
        ["s.toml:29", "error"],
    ]


def test_a_lost_link_hides_what_depends_on_it_and_nothing_else():
    text = edited(MILL, '["yard"]', "[true]", "[2, 4]", "[2, 9]", 'area = "mill"', 'area = "mil"')
    assert [message.split(":")[1] for message in said_of(text)] == ["6", "20", "25"]


def test_a_problem_under_a_misspelt_key_is_found_in_the_same_run():
    text = edited(MILL, "[areas.yard]", "[area.yard]", 'links = ["mill"]', 'lnks = ["mill", "wod"]')
    assert [message.split(": ", 2)[2][:14] for message in said_of(text)] == [
        "unknown key `a",
        "unknown key `l",
        "no area `wod`;",
    ]


def test_a_misspelt_table_beside_the_real_one_leaves_each_problem_on_its_own_line():
    text = edited(MILL, "[areas.gate]", "[area.gate]", '["yard"]', '["yrd"]', '["mill"]', '["mil"]')
    assert [message.split(":")[1] for message in said_of(text)] == ["4", "6", "10"]


def test_an_area_that_is_called_by_its_name_is_pointed_to_its_id():
    text = edited(MILL, NAME, 'name = "Old Mill"', 'area = "gate"', 'area = "old mill"')
    assert said_of(text) == ["s.toml:15: error: no area `old mill`; did you mean `gate`?"]


def test_a_goal_that_is_met_before_the_first_move_is_a_warning():
    text = edited(MILL, 'reach = "mill"', 'reach = "gate"')
    (only,) = said_of(text)
    assert only.startswith("s.toml:29: warning: a hero starts in `gate`, so the game is won at once")
    assert said_of(text + "survive = 3") == []


def test_a_report_underlines_the_value_or_the_key_by_its_width_on_screen():
    write(
        "s.toml",
        edited(MILL, "[areas.mill]", '[areas.mill]\n[areas]\n"風" = { links = ["mill", "wod"], nme = "x" }'),
    )
    value, key = (problem.report().splitlines()[1:] for problem in check_files(["s.toml"]))
    assert value == ['   14 | "風" = { links = ["mill", "wod"], nme = "x" }', "      | " + " " * 26 + "^^^^^"]
    assert key[1] == "      | " + " " * 34 + "^^^"


def test_the_underline_stays_under_its_word_past_line_99999():
    write("s.toml", "\n" * 100_000 + edited(MILL, '"yard"', '"yrd"'))
    (problem,) = check_files(["s.toml"])
    _, source, underline = problem.report().splitlines()
    assert source.index('"yrd"') == underline.index("^")


def test_a_long_source_line_is_cut_around_the_problem():
    write("s.toml", edited(MILL, '["yard"]', '["yard",' + " " * 5000 + '"wod"' + " " * 5000 + "]"))
    (problem,) = check_files(["s.toml"])
    assert len(problem.source) < 110
    assert problem.source[problem.column - 1 :].startswith('"wod"')
