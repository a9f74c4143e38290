import json
import re
from dataclasses import replace
from functools import cache
from itertools import pairwise
from pathlib import Path

import networkx as nx
import pytest
from click.testing import CliRunner

from campaign.cli.main import program
from campaign.content.checks.bundle import map_problems
from campaign.content.checks.files import check_files
from campaign.content.folders import RULE_BOOKS
from campaign.content.loading.loader import load_expedition, load_target
from campaign.content.problems import BadFile
from campaign.content.rule_books import headings_of
from campaign.core.options import Refused
from campaign.core.reader import Inconsistent, Reader
from campaign.core.rng import stream
from campaign.runs.ladder import open_levels
from campaign.runs.origin import Origin
from campaign.runs.run import Run
from campaign.runs.starting import resume, start_run
from campaign.story.expedition.ladder import burden, hardships_at
from campaign.story.expedition.maps.building import build_map
from campaign.story.expedition.maps.composing import plan_map
from campaign.story.expedition.maps.ground import lay_ground
from campaign.story.expedition.mode import Expedition
from campaign.story.expedition.route import BATTLES, Stop, draw_route
from campaign.story.expedition.setup import ExpeditionSetup, as_campaign
from campaign.story.expedition.trail.game import TrailGame
from campaign.story.expedition.trail.options import TOPICS
from campaign.story.expedition.trail.state import Offer

shipped = cache(load_expedition)
HEAD = 'kind = "expedition"\nformat = 1\nextends = "expedition"\n'
# Maps without foes that are won by ending one round, on a route with every kind of stop between maps.
STROLL = (
    HEAD
    + """
remove = { quests = ["crossing", "beacons", "stand", "hunt", "trap", "champion"] }
route = [{ stops = "fight" }, { stops = "omen" }, { stops = "pedlar" }, { stops = "duel" },
  { stops = "rest" }, { stops = "fight" }]
quests.night = { goal = "survive", name = "A nap", title = "A nap", budget_percent = 0 }
"""
)


@pytest.fixture(scope="module")
def stroll(tmp_path_factory):
    file = tmp_path_factory.mktemp("stroll") / "stroll.toml"
    file.write_text(STROLL)
    return load_expedition(file)


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def step(run):
    ids = [option.id for option in run.frame().options]
    run.answer(next((each for each in ids if each.startswith("end")), ids[0]))


def play(game, *option_ids):
    for option_id in option_ids:
        game.apply(game.action_for(option_id))
    return game.state


def test_every_way_along_a_route_has_six_to_eight_maps_and_reaches_the_boss():
    for seed in range(20):
        route = draw_route(shipped().expedition, seed)
        counts = [{0}] * 3
        for stage, following in zip(route, (*route[1:], [None]), strict=True):
            after = [set() for _ in following]
            for stop, before in zip(stage, counts, strict=True):
                for lane in stop.onward or [0]:
                    after[lane] |= {count + (stop.kind in BATTLES) for count in before}
            assert all(after)
            counts = after
        assert counts[0] <= {6, 7, 8}
        assert route[-1][0].kind == "boss"


def test_no_way_goes_two_stages_without_a_choice_before_the_boss():
    for seed in range(20):
        route = draw_route(shipped().expedition, seed)
        for stage, following in pairwise(route[:-2]):
            assert all(len(stop.onward) > 1 or len(following[stop.onward[0]].onward) > 1 for stop in stage)


def test_hazards_never_bar_the_way_and_the_barrier_has_few_crossings():
    for seed in range(40):
        ground = lay_ground(stream(seed))
        assert nx.is_connected(nx.restricted_view(ground.graph, ground.hazards, []))
        assert not nx.has_path(
            nx.restricted_view(ground.graph, [], ground.crossings), ground.start, ground.end
        )
        assert len(ground.crossings) <= 2


def every_stop():
    rules = shipped().expedition
    lands = sorted(rules.lands)
    for number, quest in enumerate(sorted(rules.quests)):
        yield Stop("elite" if number % 2 else "fight", lands[number % len(lands)], quest, ())
    yield from (Stop("boss", boss.land, name, ()) for name, boss in rules.bosses.items())
    yield Stop("duel", "wood", "nan", ())


def test_generated_maps_pass_check():
    rules = shipped().expedition
    for seed, stop in enumerate(every_stop()):
        plan = plan_map(rules, stop, 10, 10, 1 + seed % 4, seed, stream(seed))
        bundle = as_campaign(shipped(), 10, build_map(rules, stop, plan, 10, 10))
        assert [problems for _, problems in map_problems(bundle, scripts=True)] == [[]], stop


def test_a_traps_bonus_waits_until_the_last_horror_can_reach_the_pit():
    rules, stop = shipped().expedition, Stop("fight", "marsh", "trap", ())
    for seed in range(20):
        scenario = build_map(rules, stop, plan_map(rules, stop, 1, 1, 2, seed, stream(seed)), 1, 1)
        graph, last = (
            nx.Graph({name: area.links for name, area in scenario.areas.items()}),
            scenario.spawns[-1],
        )
        walk = nx.shortest_path_length(graph, last.area, scenario.tasks["trap"].area)
        assert (
            last.round + walk <= scenario.bonus_goals["haste"].if_.round_at_most < scenario.goal.round_limit
        )


def test_a_trap_whose_saved_links_are_lost_is_built_with_the_usual_bonus():
    rules, stop = shipped().expedition, Stop("fight", "marsh", "trap", ())
    plan = replace(plan_map(rules, stop, 1, 1, 2, 1, stream(1)), links=(), bridges=())
    assert build_map(rules, stop, plan, 1, 1).bonus_goals["haste"].if_.round_at_most == 8


def test_bands_keep_to_the_budget_and_the_ladder_raises_it():
    rules, stop = shipped().expedition, Stop("fight", "marsh", "beacons", ())

    def spent(level, heroes):
        return sum(
            rules.bands[each.band].cost
            for each in plan_map(rules, stop, 10, level, heroes, 1, stream(1)).postings
        )

    budget = rules.route[9].budget * rules.quests["beacons"].budget_percent // 100
    assert budget - 5 < spent(1, 2) <= budget
    assert spent(1, 1) < spent(1, 2) < spent(10, 2) < spent(10, 4)


def test_each_level_adds_one_hardship_that_changes_something():
    rules = shipped().expedition
    for level in range(1, 11):
        assert len(hardships_at(rules, level)) == level
        assert replace(burden(rules, level), level=0) != replace(burden(rules, level - 1), level=0)
    assert "from 1 to 10" in ExpeditionSetup(level=11).problem(shipped())


def test_a_whole_run_restores_at_every_decision_and_replays(stroll):
    origin = Origin(stroll, ExpeditionSetup(), 3)
    run, steps = Run.begin(origin), set()
    while not run.ending:
        steps.add(run.mode.trail.step)
        step(run)
        state = run.record().now.state
        assert json.loads(json.dumps(origin.restore(Reader(state)).to_data())) == state
    assert steps == {"route", "map", "spoils", "scene", "pedlar"}
    assert run.ending.result == "won"
    assert run.mode.result.share_line.endswith("campaign expedition --seed 3 --level 1 --party teal,maud")
    again = Run.begin(origin)
    for move in run.record().history:
        again.repeat(move)
    assert again.record().now == run.record().now


def test_a_save_resumes_and_a_win_opens_the_next_level(stroll):
    with start_run(stroll, ExpeditionSetup(), 3, "run.toml") as open_run:
        open_run.run.answer("go:1")
        open_run.frame()
        before = open_run.run.record().now
    assert list(open_levels(shipped().expedition)) == [1]
    with resume(Path("run.toml")) as open_run:
        assert open_run.run.record().now == before
        while not open_run.frame().ending:
            step(open_run.run)
    assert list(open_levels(shipped().expedition)) == [1, 2]


def test_wounds_carry_on_less_what_mends_and_a_reward_can_be_undone_but_not_a_stop(stroll):
    run = Run.begin(Origin(stroll, ExpeditionSetup(), 3))
    run.answer("go:1")
    with pytest.raises(Refused):
        run.undo()
    full = run.mode.map.heroes[0].health
    run.mode.map.heroes[0].health -= 8
    while run.mode.map:
        step(run)
    assert run.mode.trail.party_state.wounds == {"teal": 6}
    coin = run.mode.trail.coin
    run.answer("pass")
    assert run.mode.trail.coin == coin + 2
    run.undo()
    assert (run.mode.trail.step, run.mode.trail.coin) == ("spoils", coin)
    on_map = Expedition(stroll, ExpeditionSetup(), replace(run.mode.trail, step="map"))
    on_map.move_on()
    assert on_map.map.heroes[0].health == full - 6


def test_a_lost_map_ends_the_run(stroll):
    run = Run.begin(Origin(stroll, ExpeditionSetup(), 3))
    run.answer("go:1")
    run.concede()
    assert run.ending.result == "lost"
    assert run.mode.result.share_line.startswith("Fell at stage 1 of 6 with 0 points")


def test_a_pedlar_takes_the_price_and_a_drafted_card_joins_the_team(stroll):
    trail = Expedition.start(stroll, ExpeditionSetup(level=2), 3).trail
    offers = (Offer("bog-oak", "cards"), Offer("haymaker", "abilities"))
    party_state = replace(trail.party_state, counters={**trail.party_state.counters, "pennies": 5})
    game = TrailGame(replace(trail, party_state=party_state, path=(0, 0, 0), step="pedlar", offers=offers))
    assert [each.reason for each in game.unavailable()] == ["it costs 8 pennies, and you have 5"]
    out = "bog-hare"
    assert "It takes the place of Bog Hare." in game.options()[0].note
    bought = play(game, "buy:bog-oak")
    team = bought.party_state.collections["monster-box"].cards
    assert (bought.coin, "bog-oak" in team, out in team) == (1, True, False)


@pytest.mark.parametrize(("key", "value"), [("path", [0, 5]), ("step", "pedlar"), ("held", "haymaker")])
def test_an_impossible_trail_is_refused(stroll, key, value):
    origin = Origin(stroll, ExpeditionSetup(), 3)
    state = origin.start().to_data()
    state["trail"][key] = value
    with pytest.raises(Inconsistent):
        origin.restore(Reader(state))


def test_problems_are_placed_in_the_authors_file():
    Path("x.toml").write_text(
        HEAD + 'remove = { opponents = "nan" }\n[bands.geese]\ncost = 1\nmembers = [{ creature = "wolv" }]\n'
    )
    inherited, own = map(str, check_files(["x.toml"]))
    assert re.match(r"x.toml:4.*inherited `lands.wood.opponents\[1\]`: no opponent `nan`", inherited)
    assert re.match(r"x.toml:7.*no creature `wolv`.*`wolf`", own)
    Path("x.toml").write_text(HEAD.replace('extends = "expedition"', 'extends = "x.toml"'))
    with pytest.raises(BadFile, match="in a circle"):
        load_target("x.toml")


def test_the_rule_books_example_plays_and_its_headings_cover_the_trail():
    example = re.search(r"```toml\n(.*?)```", (RULE_BOOKS / "expedition.md").read_text("utf-8"), re.S)[1]
    Path("geese.toml").write_text(example)
    run = Expedition.start(load_expedition("geese.toml"), ExpeditionSetup(level=11), 1)
    assert run.trail.route[-1][0].subject == "gander"
    assert set(TOPICS.values()) <= set(headings_of("trail"))


def test_the_command_starts_a_files_daily_run_and_simulate_plays_it():
    Path("stroll.toml").write_text(STROLL.replace('{ stops = "duel" },', ""))
    runner = CliRunner()
    started = runner.invoke(
        program, ["expedition", "stroll.toml", "--daily", "--level", "2", "--json"], input=""
    )
    decision = json.loads(started.stdout.splitlines()[0])
    assert (decision["game"], decision["view"]["level"]) == ("trail", 2)
    assert "choose one" in runner.invoke(program, ["expedition", "--daily", "--seed", "1"]).stderr
    report = runner.invoke(
        program, ["simulate", "expedition", "--file", "stroll.toml", "--games", "1"]
    ).stdout
    assert report.startswith("1 expedition at level 1")
    assert "Losses: none" in report
