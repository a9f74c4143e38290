import math

import networkx as nx
import pytest
from click.testing import CliRunner

from campaign.board.ai.baselines import run_for_goal
from campaign.board.ai.tactics import TACTICS
from campaign.board.checks.scenario import scenario_problems
from campaign.board.paths.graph import build_graph
from campaign.cli.commands.generate import command
from campaign.content.generator.expedition import generate_scenario
from campaign.content.generator.lands import LANDS
from campaign.content.loading.loader import load_map
from campaign.content.writing import scenario_text
from tests.board.computer_play import play_out
from tests.program import campaign


@pytest.mark.parametrize("areas", [4, 5, 12, 35, 36, 60, 400])
def test_a_generated_scenario_has_its_size_in_one_piece_and_no_problem(areas):
    for seed in range(12 if areas < 100 else 2):
        scenario = generate_scenario(seed, areas)
        graph = build_graph(scenario)
        assert (len(graph), nx.is_connected(graph)) == (areas, True)
        assert list(scenario_problems(scenario)) == []
        assert scenario.spawns
        assert scenario.encounters


def test_links_join_neighbours_and_never_cross():
    for seed in range(10):
        areas = generate_scenario(seed, 40).areas
        links = [(area.at, areas[other].at) for area in areas.values() for other in area.links]
        assert all(math.dist(*link) < 1.5 for link in links)
        middles = [(one[0] + other[0], one[1] + other[1]) for one, other in links]
        assert len(set(middles)) == len(middles) > len(areas)


@pytest.mark.parametrize("land", LANDS, ids=lambda land: land.name)
def test_a_lands_words_pair_up_in_every_way(land):
    assert math.gcd(len(land.moods.split()), len(land.places.split())) == 1


def test_a_party_that_minds_the_creatures_wins_most_and_more_than_one_that_runs():
    scenarios = [generate_scenario(seed, 12 + 4 * seed) for seed in range(12)]
    normal, runner = (
        sum(bool(play_out(scenario, move, seed=0).outcome.winners) for scenario in scenarios)
        for move in (TACTICS.normal, run_for_goal)
    )
    assert normal >= max(9, runner + 3)


def test_the_command_writes_the_seeds_scenario_in_any_process(tmp_path):
    file = tmp_path / "trek.toml"
    assert campaign("generate", file, "--areas", 20, "--seed", 7, PYTHONHASHSEED="5").returncode == 0
    assert file.read_text().endswith(scenario_text(generate_scenario(7, 20)))
    assert load_map(file).areas == generate_scenario(7, 20).areas != generate_scenario(8, 20).areas


def test_the_command_overwrites_only_when_asked(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text("precious")
    assert (campaign("generate", file).returncode, file.read_text()) == (1, "precious")
    assert CliRunner().invoke(command, [str(file), "--force"]).exit_code == 0
    assert len(load_map(file).areas) == 24
