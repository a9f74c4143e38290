import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len
from rich.color import ColorSystem
from rich.segment import Segment
from rich.style import Style
from textual.color import Color

from campaign.tui.style.glyphs import AsciiOnly, bar, large_die
from campaign.tui.style.text import clipped, flowed, literal, wrapped
from campaign.tui.style.themes import COLOURS, THEME_NAMES
from campaign.tui.widgets.canvas import Canvas

AWKWARD = st.lists(st.sampled_from(["a", "word", " ", "漢", "é", "e\u0301", "🐉", "👩‍👧", "\x1b", "[/"])).map(
    "".join
)


@pytest.mark.parametrize("name", ["Orc [/", "Orc [Elite]", "[@click=app.quit]x[/]", "$hero", "a\\"])
def test_outside_text_is_never_markup(name):
    assert literal(name).plain == literal(name, "bold").plain == name


def test_outside_text_cannot_steer_the_terminal():
    canvas = Canvas(12, 1)
    canvas.text(0, 0, "a\x1b[2Jb\x9b\u202ec\n")
    assert canvas.line(0) == "a [2Jb  c   "
    assert literal("a\x1b[2J").plain == "a [2J"


@given(st.lists(st.tuples(st.integers(-6, 14), AWKWARD), max_size=4))
def test_rows_keep_their_width_whatever_is_drawn_over_what(strokes):
    canvas = Canvas(11, 1)
    for number, (x, text) in enumerate(strokes):
        canvas.text(x, 0, text, f"style {number}")
    assert sum(cell_len(segment.text) for segment in canvas.strip(0, lambda _: Style())) == 11


def test_a_click_lands_on_the_thing_after_wide_letters():
    canvas = Canvas(12, 1)
    canvas.text(canvas.text(0, 0, "漢字", thing="wide"), 0, "ford", thing="ford")
    assert [canvas.thing_at(x, 0) for x in (3, 4, 7, 8, 40)] == ["wide", "ford", "ford", "", ""]


@given(AWKWARD, st.integers(2, 9))
def test_wrapping_loses_no_letter_and_keeps_within_the_width(text, width):
    lines = wrapped(text, width)
    assert all(cell_len(line) <= width for line in lines)
    letters = text.replace("e\u0301", "é").replace("\u200d", "").replace("\x1b", "")
    assert "".join(lines).replace(" ", "") == letters.replace(" ", "")
    assert cell_len(clipped(text, width)) <= width


def test_text_that_is_cut_ends_in_an_ellipsis():
    assert clipped("abcdef", 4) == "abc…"
    assert clipped("abcd", 4) == "abcd"
    assert wrapped("one two three four", 8, 2) == ("one two", "three f…")


def test_prose_flows_within_a_paragraph_only():
    assert flowed("one\ntwo\n\n  three\n") == "one two\n\nthree"


def test_ascii_mode_keeps_widths_and_the_sense_of_lines():
    [drawn] = AsciiOnly().apply([Segment("╭─┬═╮│╌ █░ ♥ Zoë 漢 ▸")], Color(0, 0, 0))
    assert drawn.text == "+-+=+|. #. + Zoe ?? >"


def test_a_gauge_is_empty_only_at_nothing_and_full_only_at_the_top():
    assert [bar(value, 100, 4) for value in (0, 1, 50, 99, 100)] == ["░░░░", "█░░░", "██░░", "███░", "████"]


def test_a_large_die_shows_its_face():
    assert ["".join(large_die(face)).count("●") for face in range(1, 7)] == [1, 2, 3, 4, 5, 6]
    assert "12" in large_die(12)[2]


def luminance(colour):
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in Color.parse(colour).normalized
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("theme", range(len(THEME_NAMES)))
def test_every_ink_is_readable_on_every_ground(theme):
    grounds = ("background", "surface", "panel")
    for ink in COLOURS.keys() - {*grounds, "line"}:
        for ground in grounds:
            darker, lighter = sorted(luminance(COLOURS[role][theme]) for role in (ink, ground))
            assert (lighter + 0.05) / (darker + 0.05) >= 4, (ink, ground)


@pytest.mark.parametrize("theme", range(len(THEME_NAMES)))
def test_in_16_colours_no_ink_vanishes_and_friend_and_foe_differ(theme):
    number = {
        role: Color.parse(shades[theme]).rich_color.downgrade(ColorSystem.STANDARD).number
        for role, shades in COLOURS.items()
    }
    grounds = {number.pop(ground) for ground in ("background", "surface", "panel")}
    assert not grounds & set(number.values())
    assert len({number[role] for role in ("hero", "foe", "good", "lit", "foreground")}) == 5
