"""Text that is not TOML gets its cause named, on its line, and nothing else."""

import pytest

from tests.content.authoring import MILL, edited, said_of

TITLE, NAME, LINKS, HEALTH = 'title = "The mill road"', 'name = "Town gate"', 'links = ["yard"]', "health = 9"


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        (TITLE, "title = “The mill road”", 2, "curly quotes"),
        (TITLE, 'title = "The mill road”', 2, "curly quotes"),
        (TITLE, "title = „The miller’s road“", 2, "curly quotes"),
        (LINKS, "links = [‘yard’, ‘mill’]", 6, "curly quotes"),
        ("[areas.yard]", "[areas.“yard”]", 9, "curly quotes"),
        (HEALTH, "health = 7,5", 16, "`7,5` has a decimal comma; write 7.5"),
        (
            '[heroes.scout]\narea = "gate"\nhealth = 9',
            '[heroes]\nscout = { health = 7,5, area = "gate" }',
            15,
            "decimal comma",
        ),
        (HEALTH, "health = 1,000", 16, "write 1000, or 1.000 for a fraction"),
        (HEALTH, "health = .5", 16, "write 0.5"),
        (HEALTH, "health = 09", 16, "write 9"),
        ("at = [0, 0]", "at = [−1, 0]", 7, "U+2212 (minus sign) is not TOML; type a plain `-`"),
        (HEALTH, "health\u00a0= 9", 16, "no-break space) looks like a space"),
        (HEALTH, "health ＝ 9", 16, "type a plain `=`"),
        (TITLE, "title = The mill road", 2, 'text without quotes; write "The mill road"'),
        (TITLE, "title = The miller's road, again", 2, "text without quotes"),
        (TITLE, "title = true story", 2, "text without quotes"),
        ('area = "gate"', "area = gate # here", 15, 'write "gate"'),
        (LINKS, "links = [yard]", 6, 'write "yard"'),
        (LINKS, 'links = [\n  "mill",\n  yard,\n]', 8, 'write "yard"'),
        ("[goal]", '[[events]]\nsay = "Hi"\nrepeat = True\n[goal]', 30, "write true"),
        (LINKS, 'links = "yard", "mill"', 6, 'a list needs square brackets; write ["yard", "mill"]'),
        ("attack = [2, 4]", "attack = 2, 4", 20, "a list needs square brackets"),
        ("[areas.mill]", '[areas.mill]\n[areas.Köln]\nlinks = "mill"', 13, 'write "Köln"'),
        ("[areas.mill]", '[areas.mill]\n[areas.West End]\nlinks = "mill"', 13, 'write "West End"'),
        (NAME, 'name = "Town gate', 5, "closing quote is missing"),
        (LINKS, 'links = ["yard]', 6, "closing quote is missing"),
        (NAME, 'name = "Town\n\n  old gate" # here', 5, "text between plain quotes is one line"),
        (NAME, 'name = "The "Old" gate" # here', 5, "a quote inside text"),
        ("[2, 4]", "[2 4]", 20, "a comma is missing"),
        ("[2, 4]", "{2, 4}", 20, "square brackets; write [2, 4]"),
        ("[0, 0]", "(-1.5, 0)", 7, "square brackets; write [-1.5, 0]"),
        (LINKS, 'links = ("yard", "mill")', 6, 'square brackets; write ["yard", "mill"]'),
        ("[2, 4]", "2-4", 20, "list the numbers, as in [2, 3, 4]"),
        (NAME, 'name = Town gate"', 5, "opening quote is missing"),
        (NAME, 'name = "The "Old" gate"', 5, "a quote inside text"),
        (NAME, 'name = "Town\\gate"', 5, "backslash"),
        (NAME, 'name = "Town\x1b[2Jgate"', 5, "U+001B (a control character)"),
        (NAME, 'name = """Town gate', 5, "never closed"),
        (LINKS, 'links = ["yard"', 6, "this list is never closed"),
        ('links = ["mill"]', 'links = ["mill"', 10, "this list is never closed"),
        ('reach = "mill"', 'reach = ["mill"', 29, "this list is never closed"),
        ("[areas.mill]", '[areas]\nmill = { name = "Mill"', 13, "this table is never closed"),
        (LINKS, 'links = ["yard" "mill"]', 6, "a comma is missing"),
        (LINKS, 'links = [\n  "yard"\n  "mill"\n]', 7, "a comma is missing"),
        ("[areas.yard]", "[areas.yard", 9, "write [areas.yard]"),
        ("[[spawns]]", "[[spawns]", 23, "write [[spawns]]"),
        (HEALTH, "health: 9", 16, "`=`, not `:`"),
        (HEALTH, "health 9", 16, "`=` is missing"),
        (NAME, NAME + ",", 5, "comma is one too many"),
        (HEALTH, "health = 9 // plenty", 16, "a comment starts with `#`"),
        (HEALTH, "health = 9;", 16, "needs no `;`"),
        (HEALTH, "health =", 16, "a value is missing"),
        (HEALTH, "health = 9\nhealth = 8", 17, "`health` is given twice"),
        (HEALTH, "health = " + "9" * 5000, 16, "this number or key is far too long"),
        ("[areas.mill]", "[areas.mill]\n[areas.mill]", 13, "[areas.mill] is already defined above"),
        (HEALTH, "The scout is tough.", 16, "neither `key = value` nor a [header]"),
        (HEALTH, "health = 9 9 ]", 16, "this is not valid TOML"),
        ("format = 1", "```toml\nformat = 1", 1, "the fence of a Markdown code block"),
        (MILL, '{"format": 1}', 1, "this is JSON"),
        (MILL, "<graphml/>", 1, "this is XML"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_syntax_problem_of_syntax_gives_one_message_that_names_its_cause(old, new, line, cause):
    (message,) = said_of(edited(MILL, old, new))
    assert message.startswith(f"s.toml:{line}: error: ")
    assert cause in message


def test_the_same_signs_are_fine_inside_text_and_comments():
    assert said_of(edited(MILL, NAME, 'name = "“Town”, 1,5 − gate; // ‘x’" # “a” [[[ = 1,5')) == []


def test_syntax_problems_of_syntax_shape_and_sense_are_all_reported_in_one_run():
    text = edited(
        MILL,
        *(TITLE, "title = “The mill road”"),
        *(LINKS, "links = [yard, mill]"),
        *(HEALTH, "health = 7,5"),
        *("range = 1", "rnage = 1"),
        *('area = "mill"', 'area = "mil"'),
    )
    assert [int(message.split(":")[1]) for message in said_of(text)] == [2, 6, 6, 16, 19, 25]
