import pytest

from campaign.board.ai.baselines import run_for_goal
from campaign.board.ai.plan import Plan
from campaign.board.ai.tactics import TACTICS
from campaign.board.ai.weights import NORMAL
from campaign.board.spec.setup import MapSetup
from campaign.core.rng import stream
from tests.board.computer_play import play_out
from tests.board.positions import busy_scenario, decisions, position, scenario, seeded, turns
from tests.harness import play

OGRE = {"area": "E", "traits": "invulnerable"}
RING = "ABCDEFGHA"
GATE = {"from": "B", "to": "Z"}


def turn(game):
    """The ids of the normal party's actions in this hero phase."""
    taken = []
    while (option := game.option_id(TACTICS.normal(game, stream(0)))) != "end":
        taken.append(option)
        if play(game, option).outcome:
            break
    return taken


def test_it_takes_a_win_through_any_danger():
    game = position(
        {"ann": {"area": "A", "health": 1}}, {"orc": {"area": "C", "count": 5}}, goal={"reach": "C"}
    )
    assert turn(game) == ["move:ann:B", "move:ann:C"]


def test_a_party_with_many_relics_still_wants_to_win():
    relics = {f"relic-{number}": {"health": 0.5} for number in range(40)}
    gifts = [{"effects": [{"do": "improve", "improvement": name, "to": "heroes"} for name in relics]}]
    game = position({"ann": "A"}, improvements=relics, events=gifts, goal={"reach": "B"})
    assert turn(game) == ["move:ann:B"]


def test_a_long_hunt_does_not_make_losing_look_good():
    game = position(
        {"ann": {"area": "A", "health": 3}},
        {"whale": {"area": "E", "health": 90, "speed": 0}},
        paths="BACDE",
        events=[{"on": "hero-enters", "area": "B", "end": "lost", "announced": True}],
        goal={"defeat": "whale", "round_limit": 5},
    )
    assert turn(game) == ["move:ann:C", "move:ann:D"]


def test_a_hunt_is_timed_by_the_damage_of_the_hunters():
    game = position(
        {"ann": {"area": "A", "damage": 3}}, {"boss": {"area": "E", "health": 12}}, goal={"defeat": "boss"}
    )
    assert [job.effort for job in Plan(game, NORMAL).jobs] == [4]


def test_it_defeats_the_attacker_rather_than_a_creature_that_only_moves():
    game = position(
        {"ann": "B"}, {"imp": {"area": "C", "health": 2}, "bow": {"area": "A", "range": 1, "health": 2}}
    )
    assert turn(game) == ["strike:ann:bow-1", "strike:ann:bow-1"]


def test_it_steps_out_of_range_of_what_it_cannot_hurt():
    assert turn(position({"ann": "D"}, {"ogre": OGRE | {"range": 1}}))[0] == "move:ann:C"


def test_it_braces_when_cornered():
    assert turn(position({"ann": "A"}, {"ogre": OGRE | {"range": 9}})) == ["brace:ann"]


def test_a_sturdy_hero_draws_the_attack_from_a_frail_one():
    heroes = {"ann": {"area": "C", "health": 1.5}, "bob": {"area": "B", "health": 12}}
    game = position(heroes, {"ogre": OGRE | {"range": 9}}, paths="BCDE", setup=MapSetup(safest_ties=True))
    turn(game)
    assert turns(play(game, "end")) == [("ogre-1", "bob")]


def test_it_revives_a_fallen_hero():
    game = position({"ann": "A", "bob": {"area": "B", "health": 1}}, events=[{"hurt": 1}])
    assert turn(game) == ["move:ann:B", "revive:ann:bob"]


def test_it_does_nothing_when_nothing_helps():
    assert turn(position()) == []


def test_it_keeps_time_for_a_task_that_is_still_locked():
    def first_action(hold):
        game = position(
            {"ann": "A"},
            {"bow": {"area": "B", "range": 1, "health": 1}},
            tasks={
                "valve": {"area": "A", "amount": 2},
                "fire": {"kind": "hold", "area": "E", "amount": hold, "when": "on"},
            },
            events=[{"on": "task-done", "task": "valve", "set": "on"}],
            goal={"tasks": "all", "round_limit": 9},
        )
        return turn(game)

    assert "strike:ann:bow-1" in first_action(hold=1)
    assert first_action(hold=6) == ["work:ann:valve", "work:ann:valve"]


def test_the_shield_of_a_quarry_is_hunted_too():
    creatures = {"boss": "E", "wall": {"area": "E", "traits": "shielding"}, "imp": "E"}
    plan = Plan(position(None, creatures, goal={"defeat": "boss"}), NORMAL)
    assert {job.name for job in plan.jobs} == {"boss-1", "wall-1"}


@pytest.mark.parametrize(("area", "is_sprung"), [("E", False), ("C", True)])
def test_a_trap_is_kept_until_it_is_full(area, is_sprung):
    game = position(
        {"ann": "A"},
        {"ogre": OGRE | {"area": area, "count": 3}},
        tasks={"hatch": {"area": "A"}},
        events=[{"on": "task-done", "clear": "C", "announced": True}],
    )
    assert ("work:ann:hatch" in turn(game)) == is_sprung


PUZZLES = {
    "a lever behind a lever opens the gate": {
        "paths": "ABCD Z",
        "areas": {"B": {"shut": ["Z"]}, "D": {"cache": "key"}},
        "items": {"key": {}},
        "tasks": {"winch": {"area": "A", "amount": 2, "when": "key"}},
        "events": [{"on": "cache-searched", "set": "key"}, {"on": "task-done", "open": GATE}],
        "goal": {"reach": "Z", "round_limit": 6},
    },
    "the right answer sets the flag": {
        "events": [
            {
                "on": "hero-enters",
                "area": "D",
                "choices": [{"label": "Loot", "heal": 3}, {"label": "Ring", "set": "rung"}],
            }
        ],
        "goal": {"flags": "rung", "round_limit": 2},
    },
    "the area to enter is the one that the hero starts in": {
        "events": [{"on": "hero-enters", "area": "A", "end": "won", "announced": True}],
        "goal": {"round_limit": 2},
    },
    "the ogre is lured into a pit off its way": {
        "paths": "ABCDE CPQR",
        "creatures": {"ogre": OGRE},
        "tasks": {"pit": {"kind": "lure", "area": "P"}},
        "goal": {"defeat": "ogre", "round_limit": 6},
    },
    "the ogre is led round the guarded area": {
        "paths": RING,
        "heroes": {"ann": "B"},
        "creatures": {"ogre": OGRE | {"area": "F"}},
        "goal": {"survive": 4, "guard": "D"},
    },
    "the ford is held": {
        "tasks": {"ford": {"kind": "hold", "area": "D", "amount": 3}},
        "goal": {"tasks": "all", "round_limit": 4},
    },
    "two heroes split two tasks": {
        "heroes": {"ann": "C", "bob": "C"},
        "tasks": {"west": {"area": "A", "amount": 2}, "east": {"area": "E", "amount": 2}},
        "goal": {"tasks": "all", "round_limit": 2},
    },
    "a sleeping boss is woken and slain": {
        "creatures": {"boss": {"health": 2}},
        "events": [{"on": "hero-enters", "area": "D", "bring": {"creature": "boss"}}],
        "goal": {"defeat": "boss", "round_limit": 4},
    },
    "the champion is sought out": {
        "creatures": {"lord": "E"},
        "encounters": [{"champion": "lord", "duel": "arena"}],
        "goal": {"win": "all", "round_limit": 3},
    },
    "the nearer of two ways to win is taken": {
        "goal": {"any": [{"survive": 3, "reach": "E"}, {"gather": "C"}], "round_limit": 1},
    },
}


@pytest.mark.parametrize("name", PUZZLES)
def test_it_finds_the_way_to_win(name):
    game = play_out(scenario(**PUZZLES[name]), TACTICS.normal, seed=0, duel_percent=100)
    assert game.outcome.winners, game.outcome.text


@pytest.mark.parametrize("seed", range(3))
def test_every_level_gives_a_legal_action_with_a_reason_and_leaves_the_world_alone(seed):
    for game in decisions(seeded(busy_scenario(), seed, companions=("cy",) * (seed % 2)), seed):
        before = game.to_data()
        if game.actions():
            for level in (TACTICS.easy, TACTICS.normal, TACTICS.hard, run_for_goal):
                assert level(game, stream(seed)) in game.actions()
            assert all(TACTICS.reason(game, action).endswith(".") for action in game.actions())
        assert game.to_data() == before


def test_the_dice_to_come_change_no_move():
    for game in decisions(seeded(busy_scenario()), 0):
        if game.actions():
            worlds = [game.sample(0, stream(deal)) for deal in range(2)]
            assert len({TACTICS.normal(world, stream(9)) for world in worlds}) == 1


def test_a_hint_names_what_the_move_is_for():
    game = position({"ann": "A"}, goal={"reach": "E"})
    assert TACTICS.reason(game, game.action_for("move:ann:B")) == "It takes ann towards E."
