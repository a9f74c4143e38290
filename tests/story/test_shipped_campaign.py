"""The Last Dry Mile and the lone scenarios, as they are shipped."""

from collections import Counter
from itertools import count

import networkx as nx
import pytest
import tomli_w

from campaign.board.rules.goals.endings import finish
from campaign.content.checks.files import check_files
from campaign.content.folders import SHIPPED_SCENARIOS
from campaign.content.loading.loader import load_target
from campaign.story.adventure import Adventure
from campaign.story.setup import AdventureSetup, Member, chapters_of
from tests.harness import option_ids
from tests.released.comparing import CONTENT
from tests.story.errand import answer, computer_move, reloaded

LONE_SCENARIOS = sorted(SHIPPED_SCENARIOS.glob("*.toml"))
MOST_MOVES = 20_000

BANK, MARSH = ["three-gates", "long-bank"], ["false-lights", "stilts"]
WAYS = {
    "Dry Land": (
        ("teal", "maud"),
        "choose:1",
        [*BANK, "abbey", "mill", "low-water", "great-eel", "old-patience"],
    ),
    "The Waking of Saltreth": (
        ("wick", "osier", "clem", "barnaby"),
        "choose:2",
        [*MARSH, "abbey", "crypt", "mill", "low-water", "great-eel", "belfry"],
    ),
}
LESSONS = ["wet-feet", "eels-foot", "decoy", "ford"]


@pytest.fixture(scope="module")
def bundle():
    return load_target(None)


def test_every_shipped_file_passes_check_without_a_warning():
    assert [
        str(problem) for problem in check_files(sorted(map(str, SHIPPED_SCENARIOS.rglob("*.toml"))))
    ] == []


def test_the_two_ways_cover_every_chapter_and_ending(bundle):
    assert {*LESSONS, *(name for *_, way in WAYS.values() for name in way)} == set(bundle.campaign.chapters)
    assert set(WAYS) == {ending.title for ending in bundle.campaign.endings.values()}


@pytest.mark.parametrize("title", WAYS)
def test_each_way_of_the_frozen_campaign_is_played_to_its_ending_and_its_state_stays_small(title):
    bundle = load_target(CONTENT / "last-dry-mile" / "campaign.toml")
    heroes, choice, way = WAYS[title]
    adventure = Adventure.start(bundle, AdventureSetup(tuple(map(Member, heroes))), 1)
    first_size = len(tomli_w.dumps(adventure.to_data()))
    for number in range(MOST_MOVES):
        game, chapter = adventure.match.game, adventure.progress().chapter
        if adventure.ending:
            break
        if game.kind != "camp":
            gives_way = "crypt" in way and chapter == "The Sunken Choir"
            adventure.concede() if gives_way else computer_move(adventure, number)
            continue
        adventure = reloaded(adventure, bundle)
        wanted = [each for each in (choice, "retry") if each in option_ids(game)]
        if wanted and not ("crypt" in way and chapter.endswith("The Sunken Choir")):
            answer(adventure, wanted[0])
        else:
            computer_move(adventure, number)
    last = adventure.to_data()
    assert (adventure.ending.result, adventure.ending.title) == ("won", title)
    assert [step["chapter"] for step in last["camp"]["party"]["story"]] == LESSONS + way
    assert len(tomli_w.dumps(last)) <= 2 * first_size


@pytest.mark.parametrize("title", WAYS)
def test_each_way_carries_one_coal_through_its_camps_to_an_ending_that_counts_the_parishes(bundle, title):
    """The maps are declared won: playing them is the work of `benchmarks.campaign_targets`."""
    heroes, choice, way = WAYS[title]
    adventure = Adventure.start(bundle, AdventureSetup(tuple(map(Member, heroes))), 1)
    coals = []
    for _ in range(MOST_MOVES):
        game = adventure.match.game
        if adventure.ending:
            break
        if game.kind == "map":
            coals.append([item for hero in game.heroes for item in hero.memory.items].count("coal"))
            if "crypt" in way and adventure.progress().chapter == "The Sunken Choir":
                adventure.concede()
            else:
                finish(game, True, "goal", "Won.")
                adventure.move_on()
            continue
        adventure = reloaded(adventure, bundle)
        wanted = [each for each in (choice, "march") if each in option_ids(game)]
        answer(adventure, (wanted or option_ids(game))[0])
    assert [step["chapter"] for step in adventure.to_data()["camp"]["party"]["story"]] == LESSONS + way
    assert coals == [0] + [1] * (len(LESSONS + way) - 1)
    assert adventure.ending.title == title
    assert "eleven parishes" in adventure.ending.text


@pytest.mark.parametrize("title", WAYS)
def test_each_way_meets_each_duel_four_times_against_named_opponents_with_their_own_decks(bundle, title):
    encounters = [each for name in LESSONS + WAYS[title][2] for each in chapters_of(bundle)[name].encounters]
    assert all(
        each.opponent and each.text and each.deck and each.ai in ("easy", "normal") for each in encounters
    )
    assert len({(each.duel, each.deck) for each in encounters}) == len(encounters)
    duels = Counter(each.duel for each in encounters)
    assert min(duels[duel] for duel in ("card-battle", "arena", "monster-box")) >= 4


def test_every_chapter_has_a_placed_map_of_12_to_45_areas(bundle):
    for scenario in chapters_of(bundle).values():
        assert 12 <= len({area.at for area in scenario.areas.values()}) == len(scenario.areas) <= 45


def test_every_duel_is_taught(bundle):
    encounters = [each for scenario in chapters_of(bundle).values() for each in scenario.encounters]
    assert {each.duel for each in encounters if each.lessons} == {"card-battle", "arena", "monster-box"}


def test_a_run_can_start_at_every_chapter(bundle):
    for name, scenario in chapters_of(bundle).items():
        adventure = Adventure.start(bundle, AdventureSetup(chapter=name), 1)
        assert reloaded(adventure, bundle).progress().chapter == scenario.title


@pytest.mark.parametrize("file", LONE_SCENARIOS, ids=lambda file: file.stem)
def test_the_computer_can_win_each_lone_scenario(file):
    def is_won(seed):
        adventure, numbers = Adventure.start(load_target(file), AdventureSetup(), seed), count()
        while not adventure.ending:
            computer_move(adventure, next(numbers))
        return adventure.ending.result == "won"

    assert any(map(is_won, range(8)))


def test_the_ford_has_the_way_round_the_toll_hut_that_its_intro_offers(bundle):
    scenario = chapters_of(bundle)["ford"]
    graph = nx.Graph((name, other) for name, area in scenario.areas.items() for other in area.links)
    graph.remove_node("toll-hut")
    assert nx.has_path(graph, "hill-road", "ford")
