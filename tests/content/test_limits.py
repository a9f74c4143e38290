"""Each limit is the number that is stated, and what is huge is refused in little memory."""

import tracemalloc
from itertools import pairwise
from pathlib import Path

import pytest

from campaign.content import limits
from campaign.content.loading.documents import open_document
from campaign.content.problems import BadFile
from campaign.content.toml.size_limits import refuse_oversized
from campaign.core import spelling
from tests.content.authoring import CHAPTER, DUEL, MILL, SAGA, edited, said, said_of, write


def said_with_peak(text):
    said_of(edited(MILL, "health = 9", "health = true"))
    write("s.toml", text)
    tracemalloc.start()
    messages = said("s.toml")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return messages, peak


def test_a_die_of_five_million_faces_is_refused_before_it_is_parsed():
    (only,), peak = said_with_peak(f"{MILL}[rules]\ndie = [{'1,' * 5_000_000}]")
    assert only.startswith("s.toml:1: error: the file has too many values")
    assert peak < 64 * limits.MEGABYTE


@pytest.mark.parametrize(
    ("key", "cause"), [("die", "`die` has 30,000 entries; the limit is 100"), ("zzz", "unknown key")]
)
def test_a_long_list_takes_little_more_memory_than_its_entries(key, cause):
    (only,), peak = said_with_peak(f"{MILL}[rules]\n{key} = [{'1,' * 30_000}]")
    assert only.startswith(f"s.toml:31: error: {cause}")
    assert peak < 2 * limits.MEGABYTE


@pytest.mark.parametrize(
    ("limit", "text"),
    [
        ("MOST_LINES", lambda count: "\n" * (count - 1) + "x = 1\n"),
        ("MOST_VALUES", lambda count: "x = [" + "'a'," * count + "]"),
        ("MOST_VALUES", lambda count: "x = {" + ",".join(f"'k{n}' = 1" for n in range(count - 1)) + "}"),
        ("MOST_LISTS", lambda count: "[[a]]\nx = []\n" * count),
    ],
)
def test_a_file_is_read_at_a_limit_and_refused_one_over(monkeypatch, limit, text):
    monkeypatch.setattr(limits, limit, 50)
    assert open_document(write("s.toml", text(50)), "s.toml").data
    with pytest.raises(BadFile, match=r"51\b.* limit .*is 50\b"):
        open_document(write("s.toml", text(51)), "s.toml")


def test_one_list_may_hold_all_the_values_of_a_file():
    refuse_oversized("x = [" + "1," * (limits.MOST_VALUES - 2) + "1]", "s.toml")


def test_a_campaign_may_have_exactly_the_stated_number_of_files():
    def said_of_files(count):
        """The campaign, its one chapter, and card sets for the rest."""
        duels = (edited(DUEL, "yard", f"c{n}") + f'cards = "c{n}.toml"\n' for n in range(count - 2))
        areas = "".join(f", c{n} = {{ links = 'a' }}" for n in range(count - 2))
        write("one.toml", edited(CHAPTER, "b = {}", "b = {}" + areas) + "".join(duels))
        return said_of(SAGA)

    for number in range(limits.MOST_FILES):
        write(f"c{number}.toml", 'format = 1\nduel = "monster-box"\nextends = "monster-box"')
    assert said_of_files(limits.MOST_FILES) == []
    (only,) = said_of_files(limits.MOST_FILES + 1)
    assert only.endswith("one file too many; the limit is 250 files in all")


def test_the_size_of_all_files_is_the_sum_of_their_bytes(monkeypatch):
    files = [write("s.toml", SAGA + "# Köln\r\n"), write("one.toml", CHAPTER)]
    size = sum(Path(file).stat().st_size for file in files)
    monkeypatch.setattr(limits, "MOST_BYTES_IN_ALL", size)
    assert said("s.toml") == []
    monkeypatch.setattr(limits, "MOST_BYTES_IN_ALL", size - 1)
    assert "too large" in said("s.toml")[0]


def test_a_file_one_byte_too_large_is_not_said_to_be_at_the_limit():
    with Path("s.toml").open("wb") as file:
        file.truncate(limits.MOST_BYTES + 1)
    assert said("s.toml")[0].endswith("it has 32.1 MB, and the limit is 32 MB")


@pytest.mark.parametrize(
    ("most", "text"),
    [
        (limits.LONGEST_ID, lambda count: MILL + f"[areas.{'a' * count}]\nlinks = 'mill'"),
        (limits.LONGEST_LINE_OF_TEXT, lambda count: edited(MILL, "Town gate", "a" * count)),
        (limits.LONGEST_PROSE, lambda count: MILL + f"[[events]]\nsay = '{'a' * count}'"),
        (100, lambda count: f"{MILL}[rules]\ndie = {[2, 4] + [1] * (count - 2)}"),
        (1000, lambda count: MILL + "[[events]]\nsay = 'a'\n" * count),
    ],
)
def test_a_key_takes_its_stated_size_and_no_more(most, text):
    assert said_of(text(most)) == []
    (only,) = said_of(text(most + 1))
    assert f"has {most + 1:,} " in only
    assert only.endswith(f"the limit is {most:,}")


@pytest.mark.parametrize(
    "start",
    [
        MILL + "flags = ",
        MILL + "[[events]]\nsay = 'Hi'\nwhen = ",
        SAGA + "[[endings.home.epilogues]]\ntext = 'Hi'\nwhen = ",
        "format = 1\nduel = 'card-battle'\nextends = 'card-battle'\n[decks.mine]\nname = 'Mine'\ncards = ",
    ],
    ids=["goal", "event", "epilogue", "deck"],
)
def test_no_name_is_guessed_for_problems_that_will_not_be_reported(monkeypatch, start):
    guesses = []
    monkeypatch.setattr(spelling, "_candidates", lambda written, _: guesses.append(written) or ())
    write("one.toml", CHAPTER)
    assert said_of(start + str([f"x{number}" for number in range(5000)]))
    assert 0 < len(guesses) < 2 * limits.MOST_PROBLEMS


def test_a_scenario_may_have_exactly_the_stated_number_of_creatures():
    def said_of_creatures(count):
        return said_of(f"{MILL}[[spawns]]\ncreature = 'archer'\narea = 'yard'\ncount = {count - 2}")

    assert said_of_creatures(50_000) == []
    (only,) = said_of_creatures(50_001)
    assert "50,000" in only


def test_a_campaign_may_have_exactly_the_stated_number_of_chapters():
    def said_of_chapters(count):
        names = [*(f"c{number}" for number in range(count - 1)), "home"]
        chapters = (
            f"[chapters.{name}]\nscenario = 'one.toml'\nnext = '{to}'\n" for name, to in pairwise(names)
        )
        return said_of(edited(SAGA, '"home"', '"c0"') + "".join(chapters))

    write("one.toml", CHAPTER)
    assert said_of_chapters(200) == []
    (only,) = said_of_chapters(201)
    assert only.endswith("`chapters` has 201 entries; the limit is 200")
