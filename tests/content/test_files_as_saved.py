"""Every way of saving a file gives the same game as the clean one, or a message that names the cause."""

import codecs
import os
from pathlib import Path
from unicodedata import normalize

import pytest

from tests.content.authoring import CARDS, CHAPTER, DUEL, MILL, SAGA, edited, loaded, said, said_of, write

CLEAN = edited(
    MILL,
    "[areas.yard]",
    '[areas."Köln"]',
    '["yard"]',
    '["Köln"]',
    "[areas.gate]",
    'intro = """\nOne\n風車"""\n[areas.gate]',
)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        codecs.BOM_UTF8 + CLEAN.encode("utf-8-sig"),
        codecs.BOM_UTF16_LE + CLEAN.replace("\n", "\r\n").encode("utf-16-le"),
        codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("utf-32"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.rstrip(),
        normalize("NFD", CLEAN),
        edited(CLEAN, '["Köln"]', '["Ko\\u0308ln"]'),
        edited(CLEAN, "count = 2", "count = 2.0", "format = 1", "format = 1.0", "[2, 4]", "[2.0, 4e0]"),
        edited(CLEAN, '["mill"]', '"mill"', "[[spawns]]", "[spawns]"),
        edited(
            CLEAN, '[goal]\nreach = "mill"', "", "format = 1", 'format = 1\ngoal = {\n reach = "mi\\x6cl",\n}'
        ),
    ],
    ids=range(15),
)
def test_a_file_as_people_save_it_gives_the_same_game(saved):
    assert loaded(saved) == loaded(CLEAN)


@pytest.mark.parametrize("spelling", ["Card Battle", "card_battle", "CARD-BATTLE", " card battle "])
def test_a_word_of_the_vocabulary_may_be_spelt_freely(spelling):
    def with_duel(duel, variant):
        return loaded(MILL + edited(DUEL, "monster-box", duel) + f'variant = "{variant}"')

    assert with_duel(spelling, "Learner") == with_duel("card-battle", "learner")


def test_a_duel_may_be_spelt_freely_as_a_key_of_a_campaign():
    write("one.toml", CHAPTER)
    write("mine.toml", CARDS)
    tables = '[cards]\n{0} = "mine.toml"\n[decks]\n{0} = "forge"\n'
    assert loaded(SAGA + tables.format("Monster_Box")) == loaded(SAGA + tables.format("monster-box"))


def test_a_number_stands_for_the_id_of_its_digits():
    numbered = MILL.replace("areas.yard", "areas.12").replace("areas.mill", "areas.13")
    quoted = numbered.replace('"yard"', '"12"').replace('"mill"', '"13"')
    assert loaded(quoted.replace('"12"', "12").replace('"13"', "13.0")) == loaded(quoted)


def test_a_mentioned_file_is_found_with_spaces_backslashes_and_decomposed_accents():
    write(normalize("NFD", "my quest/mes cartes/été.toml"), CARDS)
    assert (
        said(write("my quest/s 1.toml", MILL + DUEL + "cards = 'mes cartes\\été.toml'\ndeck = 'forge'")) == []
    )


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "s.toml:1: error: the file is empty"),
        (codecs.BOM_UTF8 + b" \n\n", "s.toml:1: error: the file is empty"),
        (b"# soon\n", "s.toml:1: error: the file has nothing but comments"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "s.toml:1: error: the file holds binary data"),
        (b"PK\x03\x04abc", "s.toml:1: error: this is a zip archive or an office document"),
        (b"{\\rtf1\\ansi format = 1}", "s.toml:1: error: this is a rich text document"),
        (edited(MILL, "Town", "Tôwn").encode("cp1252"), "s.toml:5: error: the file is not UTF-8: byte 0xF4"),
        (MILL.encode("utf-16")[:-1], "s.toml:1: error: the file is damaged UTF-16 text"),
        ("format = 1\n# 風".encode()[:-1], "s.toml:2: error: the file is cut short"),
        (b"format = 2\nwarp = 9\n", "s.toml:1: error: the file has format 2, which is newer"),
        (b"save_format = 1\n", "s.toml:1: error: this is a saved run"),
    ],
    ids=range(11),
)
def test_a_file_that_cannot_be_read_gets_one_message_that_names_the_cause(content, message):
    (only,) = said_of(content)
    assert only.startswith(message)


def test_a_missing_file_suggests_the_one_beside_it():
    write("mill.toml", MILL)
    assert said("mil.toml") == ["mil.toml: error: no such file; did you mean `mill.toml`?"]


@pytest.mark.parametrize(("typed", "saved"), [("q", "q.toml"), ("q.toml", "q.toml.txt")])
def test_a_file_that_is_named_without_its_ending_is_suggested(typed, saved):
    write(saved, MILL)
    assert said(typed) == [f"{typed}: error: no such file; did you mean `{saved}`?"]


def test_a_folder_is_named_as_one():
    Path("quests").mkdir()
    assert said("quests") == ["quests: error: this is a folder; name a file in it"]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="the system has no named pipes")
def test_a_pipe_is_refused_without_waiting_for_it():
    os.mkfifo("pipe.toml")
    assert "this is a pipe or a device" in said("pipe.toml")[0]
    assert "`pipe.toml` is not a plain file" in said_of(MILL + DUEL + 'cards = "pipe.toml"')[0]


def test_a_file_that_the_system_refuses_gives_its_reason():
    Path("loop.toml").symlink_to("loop.toml")
    assert said("loop.toml") == ["loop.toml: error: cannot read the file: too many levels of symbolic links"]
