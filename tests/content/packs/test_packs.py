import json
import os
import shutil
import stat
import zipfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from campaign.cli.main import program
from campaign.content import limits
from campaign.content.catalogue import expedition_entries, user_entries
from campaign.content.decks import shelf
from campaign.content.decks.deck_files import load_deck
from campaign.content.decks.installed import installed_sets, set_file_named
from campaign.content.loading.loader import load_expedition, load_target
from campaign.content.packs.archive import read_zip
from campaign.content.packs.installing import install, make_pack, uninstall
from campaign.content.problems import BadFile
from campaign.content.targets import expedition_name
from tests.content.authoring import CARDS, CHAPTER, MILL, SAGA, edited, said_of, write

DECK = """\
kind = "deck"
format = 1
duel = "monster-box"
name = "Newts"
card_set = "cards.toml"
cards = { newt = 1, mill-eel = 1, bog-hare = 1 }
"""


def run(*words, typed=""):
    result = CliRunner().invoke(program, words, input=typed, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def zipped(files, name="z.zip"):
    Path(name).parent.mkdir(exist_ok=True)
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return str(name)


def mill(title, header=""):
    return zipped({"mill/road.toml": header + edited(MILL, "The mill road", title)})


def link(name):
    entry = zipfile.ZipInfo(name)
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


def test_a_campaign_is_packed_installed_listed_played_and_removed(home):
    write("saga/campaign.toml", 'author = "Me"\nversion = "1.2"\nlicence = "CC0"\nneeds_game = "1"\n' + SAGA)
    write("saga/one.toml", CHAPTER)
    run("pack", "saga", "out.zip")
    shutil.rmtree("saga")
    assert load_target("out.zip").campaign.title == "Saga"
    assert "campaign play saga" in run("install", "out.zip")
    (listed,) = (each for each in json.loads(run("list", "--json")) if each["source"] != "shipped")
    wanted = {"name": "saga", "kind": "campaign", "source": "installed", "version": "1.2", "problem": None}
    assert listed.items() >= wanted.items()
    assert [(each.name, each.credits) for each in user_entries()] == [("saga", "version 1.2, by Me, CC0")]
    run("play", "saga", "--json", "--save", "run.json")
    run("uninstall", "saga")
    assert user_entries() == [] == list((home / "unpacked").iterdir())
    assert "wolf" in run("resume", "run.json", "--json")


def test_the_same_files_give_the_same_bytes():
    write("mill/road.toml", MILL)
    make_pack("mill", "mill/a.zip")
    os.utime("mill/road.toml", (10**9, 10**9))
    Path("mill/road.toml").chmod(0o700)
    write("mill/.DS_Store", "litter")
    make_pack("mill/", "b.zip")
    assert Path("mill/a.zip").read_bytes() == Path("b.zip").read_bytes()


def test_a_folder_with_an_error_or_a_link_is_not_packed():
    write("mill/road.toml", edited(MILL, '["yard"]', '["yrd"]'))
    with pytest.raises(BadFile, match=r"^mill.road.toml:6: error: no area `yrd`"):
        make_pack("mill", "a.zip")
    Path("mill/other.toml").symlink_to("road.toml")
    with pytest.raises(BadFile, match="no links"):
        make_pack("mill", "a.zip")
    assert not Path("a.zip").exists()


@pytest.mark.parametrize(
    ("name", "top"), [("saga.zip", ""), ("saga (1).ZIP", "./"), ("x.zip", "saga/"), ("x.zip", "saga\\")]
)
def test_zips_as_people_make_them(name, top):
    litter = {"__MACOSX/saga/._one.toml": "\0", ".DS_Store": "\0", top + "maps\\": ""}
    pack = read_zip(zipped({top + "campaign.toml": SAGA, top + "maps\\one.toml": CHAPTER} | litter, name))
    assert (pack.name, sorted(pack.files)) == ("saga", ["campaign.toml", "maps/one.toml"])


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"../out.toml": ""}, "leads out"),
        ({"a\\..\\..\\out.toml": ""}, "leads out"),
        ({"/out.toml": ""}, "leads out"),
        ({"C:out.toml": ""}, "leads out"),
        ({link("other.toml"): "road.toml"}, "is a link"),
        ({"ROAD.toml": ""}, "clashes"),
        ({"road.toml/inner": ""}, "clashes"),
        ({"a/" * 9 + "b": ""}, "too deep"),
        ({"a\x1b.toml": ""}, "cannot be the name"),
        ({str(number): "" for number in range(10)}, "too many"),
        ({"large": "0" * 10_000}, "too large"),
        (
            {"new.toml": 'needs_game = "99.1"\nkind = "novel"'},
            "z.zip.new.toml:1: error: the file needs version",
        ),
    ],
)
def test_a_bad_pack_is_refused_with_nothing_written(files, reason, home, monkeypatch):
    monkeypatch.setattr(limits, "MOST_PACK_FILES", 10)
    monkeypatch.setattr(limits, "MOST_PACK_BYTES", 10_000)
    with pytest.raises(BadFile, match=reason):
        install(zipped({"road.toml": MILL} | files))
    assert list(home.iterdir()) == []


def test_damage_anywhere_in_a_zip_is_a_message():
    whole = Path(zipped({"a/b.toml": "format = 1"})).read_bytes()
    refused = 0
    for place in range(len(whole)):
        try:
            read_zip(write("d.zip", whole[:place] + b"\xff" + whole[place + 1 :]))
        except BadFile:
            refused += 1
    assert refused > 30


def test_only_a_finished_install_replaces_the_earlier_version(monkeypatch):
    install(mill("First", 'version = "1"\n'))
    with pytest.raises(BadFile):
        install(mill("Broken", "colour = 1\n"))

    def interrupt(descriptor):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", interrupt)
        with pytest.raises(KeyboardInterrupt):
            install(mill("Second"))
    assert [each.title for each in user_entries()] == ["First"]
    assert install(mill("Third"))[1].version == "1"
    assert [each.title for each in load_target("mill").scenarios.values()] == ["Third"]


def test_installed_cards_decks_and_scenarios_are_found():
    install(zipped({"fen/cards.toml": CARDS, "fen/newts.toml": DECK, "fen/road.toml": MILL}))
    assert load_target("fen") == load_target("fen/road")
    install(zipped({"saga/campaign.toml": SAGA, "saga/one.toml": CHAPTER, "saga/cards.toml": CARDS}))
    assert set_file_named("saga").name == "cards.toml"
    assert "fen/cards" in installed_sets()[0]
    assert set_file_named("fen") == set_file_named("fen/cards") != "fen"
    (deck,) = (each for each in shelf.shelved_decks() if each.name == "Newts")
    assert deck.own_path is None
    assert "newt" in load_deck(shelf.add(deck.deck)).cards


def test_what_cannot_be_read_in_the_scenario_folder_is_listed_with_the_reason(home):
    zipped({"mill/road.toml": MILL}, home / "scenarios/good.zip")
    reasons = {
        "bad.zip": "damaged",
        "ford.toml.txt": "remove `.txt`",
        "saga.rar": "unpack",
        "art": "no `.toml`",
    }
    for name in ("bad.zip", "ford.toml.txt", "saga.rar", "art/map.png"):
        write(home / "scenarios" / name, "text")
    errors = {each.name: each.error for each in user_entries()}
    assert errors.pop("mill") is None
    assert errors.keys() == reasons.keys()
    listed = run("list")
    assert all(reason in str(errors[name]) and reason in listed for name, reason in reasons.items())


@pytest.mark.parametrize(
    ("name", "reason"), [("goose-fair", "comes with the game"), ("../x", "no installed pack")]
)
def test_only_an_installed_pack_is_removed(name, reason):
    with pytest.raises(BadFile, match=reason):
        uninstall(name)


@pytest.mark.parametrize(
    ("line", "told"),
    [('license = "MIT"', "`licence`"), ('needs_game = "new"', "no version"), ("author = 1", "text")],
)
def test_a_wrong_credit_is_an_error_on_its_line(line, told):
    (only,) = said_of(f"\n{line}\n{MILL}")
    assert only.startswith("s.toml:2: error")
    assert told in only


def test_an_installed_expedition_is_found():
    north = 'kind = "expedition"\nformat = 1\ntitle = "North"\nextends = "expedition"\n'
    install(zipped({"fen/north.toml": north, "fen/road.toml": MILL}))
    assert [each.name for each in expedition_entries()] == ["fen/north"]
    assert load_expedition("fen").expedition.title == "North"
    # From the command line and from the menus, the line to share names what opens it again.
    assert {expedition_name(each) for each in ("fen", "fen/north", expedition_entries()[0].path)} == {
        "fen/north"
    }
