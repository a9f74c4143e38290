"""The scanner finds each key of any valid TOML."""

import pytest
import tomli

from campaign.content.toml.positions import find_positions

TEXT = '''\
# [decoy] = 1
story = """
[areas.decoy]
links = ["x"] \\"""
""""
literal = \'\'\'
name = 1 \\\'\'\'
when = 1979-05-27 07:32:00
a.b . "c.d" = 4
[areas."West ] # Europe".inner]
[areas."West ] # Europe"]
'li"nks' = [ # ]
  "one", ["]", "deep"],
  { k = "}", m.n = [7,
     8] },
]
[[events]]
[[events.choices]]
[[events]]
[[events.choices]]
[[events.choices]]
label = "third"
[events.win]
"Ko\\u0308ln" = {
  x = true, # TOML 1.1
}
'''
WEST = ("areas", "West ] # Europe")


@pytest.mark.parametrize(
    ("path", "line", "written"),
    [
        (("when",), 8, "1979-05-27 07:32:00"),
        (("a", "b", "c.d"), 9, "4"),
        (WEST, 11, '"West ] # Europe"'),
        ((*WEST, 'li"nks', 0), 13, '"one"'),
        ((*WEST, 'li"nks', 1, 1), 13, '"deep"'),
        ((*WEST, 'li"nks', 2, "m", "n", 1), 15, "8"),
        (("events", 1), 19, "events"),
        (("events", 1, "choices", 1, "label"), 22, '"third"'),
        (("events", 1, "win", "Köln", "x"), 25, "true"),
        (("events", 1, "choices", 0, "absent"), 20, "choices"),
        (("areas", "decoy", "links"), 10, "areas"),
    ],
)
def test_a_path_leads_to_where_it_is_written_or_to_the_nearest_table(path, line, written):
    assert tomli.loads(TEXT)
    position = find_positions(TEXT, [path])[path]
    start, end = position.value or position.key
    assert (TEXT.count("\n", 0, start) + 1, TEXT[start:end]) == (line, written)


def test_a_key_that_is_nowhere_has_no_position():
    assert find_positions(TEXT, [("name",), ()]) == {("name",): None, (): None}


@pytest.mark.parametrize(("opening", "closing"), [("[{ a = ", " }]"), ("{ a = ", " }")])
def test_a_path_through_many_lists_is_found_whether_or_not_they_have_brackets(opening, closing):
    text = f"a = {opening * 60}7{closing * 60}"
    path = ("a", 0) * 60 + ("a",)
    assert text[slice(*find_positions(text, [path])[path].value)] == "7"
