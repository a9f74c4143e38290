"""Files that mention each other, shipped and user content, and bundles inside saves."""

from copy import deepcopy
from pathlib import Path
from typing import get_args

import pytest
import tomli
import tomli_w

from campaign.content.catalogue import shipped_entries, user_entries
from campaign.content.file_kinds import FILE_KINDS, Kind
from campaign.content.folders import SHIPPED_SCENARIOS, user_scenarios
from campaign.content.loading.embedded import bundle_from_data, bundle_to_data
from campaign.content.loading.loader import load_duel, load_file, load_map, load_target, shipped_cards
from campaign.content.problems import BadFile
from campaign.core.reader import Inconsistent
from tests.content.authoring import CARDS, CHAPTER, DUEL, MILL, SAGA, edited, loaded, said, said_of, write

WITH_CARDS = edited(DUEL, '"yard"', '"b"') + 'cards = "mine.toml"\ndeck = "forge"\n'


@pytest.fixture
def saga():
    write("saga/one.toml", CHAPTER + WITH_CARDS)
    write("saga/mine.toml", CARDS)
    return write("saga/campaign.toml", SAGA)


def test_every_shipped_file_passes_with_no_warning():
    files = sorted(SHIPPED_SCENARIOS.rglob("*.toml"))
    assert len(files) > 3
    assert said(*files) == []


def test_a_real_board_passes_with_no_warning(london):
    assert said(london) == []
    assert len(load_map(london).areas) == 199


def test_a_map_without_creatures_or_with_an_unreachable_area_is_legal():
    empty = MILL[: MILL.index("[creatures")] + '[areas.moon]\n[goal]\nreach = "mill"'
    assert [message.split(": ")[:2] for message in said_of(empty)] == [["s.toml:18", "warning"]]
    assert loaded(empty).scenarios


def test_an_extending_set_replaces_an_entry_whole_and_keeps_the_rest():
    shipped = shipped_cards("monster-box")
    eel = '[monsters.mill-eel]\nname = "Eel"\nelement = "water"\nhealth = 500\n[rules]\nturn_limit = 7'
    cards = load_duel("monster-box", write("mine.toml", CARDS + eel)).card_sets["monster-box"].cards
    assert (cards.monsters["mill-eel"].health, cards.monsters["mill-eel"].abilities) == (500, ())
    assert set(cards.monsters) == {*shipped.monsters, "newt"}
    assert (cards.rules.turn_limit, cards.comebacks) == (7, shipped.comebacks)


def test_breaking_a_shipped_team_is_the_problem_of_the_file_that_extends_it():
    first, *_ = said_of(CARDS + '[monsters.wick-moth]\nname = "Moth"\nelement = "water"\nhealth = 500')
    assert first.startswith("s.toml:3: error: with this file's changes, `teams.lamplighters`")


def test_an_error_in_a_mentioned_file_points_at_that_file_once(saga):
    write("saga/mine.toml", edited(CARDS, "health = 1000", "health = true"))
    for files in ([saga], ["saga/one.toml"], [saga, "saga/one.toml", "saga/mine.toml", saga]):
        assert [message.split(": ")[0] for message in said(*files)] == ["saga/mine.toml:8"]
    assert [message.split(": ")[0] for message in said(saga, "./saga/mine.toml")] == ["./saga/mine.toml:8"]


def test_a_campaign_and_its_chapters_are_checked_in_one_run(saga):
    write("saga/one.toml", edited(CHAPTER, '"wolf"', '"wlf"'))
    write("saga/two.toml", "= 1")
    write(saga, edited(SAGA, '"home"', '"hom"') + '[chapters.two]\nscenario = "two.toml"\nnext = "home"')
    places = [message.split(": ")[0] for message in said(saga)]
    assert places == ["saga/campaign.toml:10", "saga/one.toml:5", "saga/two.toml:1"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"one.toml"', '"on.toml"', "no file `on.toml`; did you mean `one.toml`?"),
        ('"one.toml"', '"mine.toml"', "`mine.toml` is a card set; a scenario is needed here"),
        ('"one.toml"', '"campaign.toml"', "`campaign.toml` is a campaign; a scenario is needed here"),
        ('"one.toml"', "1.5", "`scenario` must be text"),
        ("[creatures.wolf]", "[[creatures]]\nwolf = 1", "`creatures` must be a table"),
        ("[heroes", 'cards.arena = "mine.toml"\n[heroes', "holds cards for `monster-box`, not `arena`"),
        ("[heroes", 'cards.arna = "arena"\n[heroes', "no duel `arna`; did you mean `arena`?"),
        ('next = "home"', 'next = "one"', "ending"),
    ],
)
def test_a_problem_in_a_campaign_gives_one_error(saga, old, new, message):
    (only,) = (each for each in said(write(saga, edited(SAGA, old, new))) if ": error: " in each)
    assert only.startswith("saga/campaign.toml:")
    assert message in only


@pytest.mark.parametrize("chapter", ["saga/two.toml", "saga/maps/two.toml"])
def test_a_chapter_file_is_checked_and_played_within_its_campaign(saga, chapter):
    write(chapter, edited(CHAPTER, '"One"', '"Two"'))
    assert "no creature `wolf`" in "".join(said(chapter))
    second = f'[chapters.two]\nscenario = "{chapter.removeprefix("saga/")}"\nnext = "home"'
    write(saga, edited(SAGA, 'next = "home"', 'next = "two"') + second)
    assert said(chapter) == []
    assert bundle_from_data(bundle_to_data(load_target(chapter))).campaign.first_chapter == "two"
    scenario = load_map(chapter)
    assert (scenario.title, list(scenario.heroes), list(scenario.creatures)) == ("Two", ["scout"], ["wolf"])


def test_a_target_is_a_file_a_folder_or_a_name(saga):
    assert load_target("saga") == load_file(saga)
    assert load_target(None) == load_target(shipped_entries()[0].name)
    write(user_scenarios() / "mill.toml", MILL)
    assert load_target("mill").scenarios["mill.toml"].title == "The mill road"
    with pytest.raises(BadFile, match="did you mean `mill`"):
        load_target("mil")


def test_a_name_that_two_sources_have_is_reported_and_each_file_can_be_opened():
    shipped, own = load_target("four-bells"), write(user_scenarios() / "four-bells.toml", MILL)
    assert load_target("four-bells") == load_target("shipped:four-bells") == shipped
    assert load_target("yours:four-bells") == load_file(own) != shipped
    clash = "the name `four-bells` opens `shipped:four-bells`; this file is `yours:four-bells`"
    assert said("four-bells") == said(own) == [f"{own}: warning: {clash}"]
    assert said("shipped:four-bells") == said("yours:four-bells") == []
    assert [(entry.name, entry.clash) for entry in user_entries()] == [("yours:four-bells", clash)]


def test_a_file_and_a_folder_of_one_name_can_each_be_opened(saga):
    write(user_scenarios() / "saga.toml", MILL)
    Path("saga").rename(user_scenarios() / "saga")
    assert [entry.name for entry in user_entries()] == ["saga", "yours:saga.toml"]
    assert load_target("saga").campaign
    assert not load_target("yours:saga.toml").campaign


@pytest.mark.parametrize(("kind", "text"), [("scenario", MILL), ("Campaign", SAGA), ("card-set", CARDS)])
def test_a_file_may_say_what_kind_it_is(kind, text):
    write("one.toml", CHAPTER)
    assert loaded(f"kind = '{kind}'\n{text}") == loaded(text)


def test_the_stated_kind_decides_over_the_other_keys():
    assert any("`chapters` is missing" in line for line in said_of("kind = 'campaign'\n" + MILL))


@pytest.mark.parametrize(
    ("kind", "message"),
    [("'almanac'", "or upgrade the game"), ("'senario'", "did you mean `scenario`?"), ("[1]", "use one of")],
)
def test_an_unknown_kind_is_one_error(kind, message):
    (only,) = said_of(f"format = 1\nkind = {kind}\n[creatures.wolf]")
    assert only.startswith("s.toml:2: error: no kind of file")
    assert message in only


def test_every_kind_has_its_row():
    assert tuple(FILE_KINDS) == get_args(Kind)


def test_a_file_of_the_wrong_kind_is_named_as_what_it_is(saga):
    with pytest.raises(BadFile, match="this is a card set, not a scenario"):
        load_target("saga/mine.toml")
    with pytest.raises(BadFile, match="this is a campaign, not a card set"):
        load_duel("arena", saga)
    with pytest.raises(BadFile, match="these cards are for `monster-box`, not `arena`"):
        load_duel("arena", "saga/mine.toml")


def test_the_users_folder_is_listed_with_errors_and_without_chapters_or_cards(saga):
    assert user_entries() == []
    files = {
        "mill": MILL,
        "bad": edited(MILL, '"yard"', '"yrd"'),
        "noise": b"\0\1",
        "tale": SAGA,
        "one": CHAPTER,
        "mine": CARDS,
    }
    for name, content in files.items():
        write(user_scenarios() / f"{name}.toml", content)
    Path("saga").rename(user_scenarios() / "saga")
    listed = {
        entry.name: (entry.title, entry.error and entry.error.problems[0].line) for entry in user_entries()
    }
    assert listed == {
        "saga": ("Saga", None),
        "tale": ("Saga", None),
        "bad": ("The mill road", 6),
        "mill": ("The mill road", None),
        "noise": ("noise", 1),
    }
    assert [entry.name for entry in user_entries() if entry.error] == ["bad", "noise"]


def test_a_bundle_comes_back_from_a_save_without_its_files(saga):
    bundles = [load_file(saga), loaded(MILL + DUEL), load_duel("arena"), load_target(None)]
    Path("saga").rename("gone")
    for bundle in bundles:
        assert bundle_from_data(tomli.loads(tomli_w.dumps(bundle_to_data(bundle)))) == bundle


def test_a_file_of_any_name_fits_in_a_save():
    write("monster-box", CARDS)
    own = edited(DUEL, '"yard"', '"mill"') + 'cards = "./monster-box"\ndeck = "forge"'
    bundle = load_file(write("\x07" + "long " * 40 + ".toml", MILL + DUEL + own))
    assert len(bundle.card_sets) == 2
    assert bundle_from_data(bundle_to_data(bundle)) == bundle


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data.clear(), "must hold a scenario or one card set"),
        (lambda data: data.update(other=1), "is not a part"),
        (lambda data: data.pop("scenarios"), "is missing"),
        (lambda data: data["card_sets"].pop("mine.toml"), "whose cards are missing"),
        (lambda data: data["card_sets"].pop("arena"), "a card set for each duel"),
        (lambda data: data["card_sets"]["mine.toml"]["cards"]["monsters"].pop("newt"), "no monster `newt`"),
        (lambda data: data["campaign"]["chapters"]["one"].update(scenario="x"), "whose scenario is missing"),
        (lambda data: data["campaign"]["chapters"]["one"].update(next="x"), "`x`"),
        (lambda data: data["scenarios"]["one.toml"].update(start="x"), "no area `x`"),
        (lambda data: data["scenarios"]["one.toml"].update(title="\x1b"), "control character"),
    ],
)
def test_a_bundle_in_a_save_is_checked_for_shape_and_references(saga, damage, cause):
    data = deepcopy(bundle_to_data(load_file(saga)))
    damage(data)
    with pytest.raises(Inconsistent, match=cause):
        bundle_from_data(data)
