import pytest

from campaign.ai.simulation.adventures import AdventureSeries
from campaign.ai.simulation.text import adventure_lines
from campaign.board.ai.baselines import strike_work_walk, without_abilities
from campaign.board.ai.objectives import Objective
from campaign.board.ai.search import Search
from campaign.board.ai.tactics import TACTICS, sees_way
from campaign.board.ai.weights import NORMAL
from campaign.content.loading.loader import load_target
from campaign.core.rng import stream
from campaign.story.setup import AdventureSetup, Member
from tests.board.computer_play import play_out
from tests.board.positions import position, scenario, seeded
from tests.cookbook.recipes import NAMES, recipe_map

OGRE = {"area": "E", "traits": "invulnerable"}
COAL = {"coal": {"carried": True}}
ZAP = {"zap": {"aim": {"figures": "enemies", "within": 4}, "effects": [{"do": "damage", "amount": 5}]}}


def hero_in(area):
    return {"count": {"figures": "heroes", "area": area}}


def first(game, player=TACTICS.normal):
    return game.option_id(player(game.sample(0, stream(0)), stream(0)))


@pytest.mark.parametrize("number", [number for number, name in NAMES.items() if "later-chapter" not in name])
def test_hard_wins_each_recipe(number):
    game = play_out(recipe_map(number), TACTICS.hard, seed=0, duel_percent=100)
    assert game.outcome.winners, game.outcome.text


PUZZLES = {
    "an item is fetched and carried back": {
        "heroes": {"ann": "C"},
        "items": COAL,
        "areas": {"E": {"items": "coal"}},
        "goal": {"if": {"of": "heroes", "carries": "coal", "at": {"area": "A"}}, "round_limit": 4},
    },
    "an item is laid down somewhere": {
        "heroes": {"ann": {"area": "A", "items": "coal"}},
        "items": COAL,
        "goal": {"if": {"of": {"area": "D"}, "carries": "coal"}, "round_limit": 2},
    },
    "an item is brought to where entering with it wins": {
        "heroes": {"ann": "C"},
        "items": COAL,
        "areas": {"E": {"items": "coal"}},
        "events": [
            {"on": "hero-enters", "area": "B", "if": {"carries": "coal"}, "end": "won", "announced": True}
        ],
        "goal": {"round_limit": 3},
    },
    "a task needs its worker to carry something": {
        "heroes": {"ann": "C"},
        "items": COAL,
        "areas": {"E": {"items": "coal"}},
        "tasks": {
            "fire": {
                "area": "A",
                "if": {"count": {"figures": "heroes", "within": 0, "only": {"carries": "coal"}}},
            }
        },
        "goal": {"tasks": "all", "round_limit": 4},
    },
    "the carrier does not wait at a task that is still locked": {
        "heroes": {"ann": {"area": "A", "items": "coal"}},
        "items": COAL,
        "tasks": {
            "valve": {"area": "D"},
            "fire": {
                "area": "A",
                "when": "on",
                "if": {"count": {"figures": "heroes", "within": 0, "only": {"carries": "coal"}}},
            },
        },
        "events": [{"on": "task-done", "task": "valve", "set": "on", "announced": True}],
        "goal": {"tasks": "all", "round_limit": 4},
    },
    "a boss is driven into its stronger phase": {
        "creatures": {
            "grub": {
                "area": "A",
                "health": 4,
                "damage": 0,
                "events": [
                    {
                        "on": "hurt",
                        "if": {"health_at_most": 2},
                        "effects": [
                            {"do": "become", "creature": "moth", "to": "self"},
                            {"do": "heal", "amount": 8, "to": "self"},
                        ],
                    }
                ],
            },
            "moth": {"health": 10, "damage": 0},
        },
        "goal": {"defeat": ["grub", "moth"], "round_limit": 6},
    },
    "one hero holds a lever while the other works": {
        "heroes": {"ann": "C", "bob": "C"},
        "tasks": {"gate": {"area": "A", "amount": 2, "if": hero_in("E")}},
        "goal": {"tasks": "all", "round_limit": 3},
    },
    "the two nearest of three tasks are done": {
        "heroes": {"ann": "B"},
        "tasks": {"far": {"area": "E"}, "near": {"area": "A"}, "next": {"area": "B"}},
        "goal": {
            "if": {"any": [{"task": "far"}, {"task": "near"}, {"task": "next"}], "at_least": 2},
            "round_limit": 2,
        },
    },
    "a counter is raised by an ability that works in one place": {
        "heroes": {"ann": {"area": "A", "abilities": "dig"}},
        "counters": {"ore": {"shown": True}},
        "abilities": {"dig": {"if": {"at": {"area": "D"}}, "effects": [{"do": "count", "counter": "ore"}]}},
        "goal": {"if": {"counter": "ore", "at_least": 3}, "round_limit": 3},
    },
    "a goal that changes is followed": {
        "events": [{"on": "hero-enters", "area": "C", "effects": [{"do": "set-goal", "goal": "back"}]}],
        "goals": {"back": {"reach": "A", "round_limit": 2}},
        "goal": {"reach": "E"},
    },
    "the job before a one-way drop is done first": {
        "paths": "ABC D",
        "heroes": {"ann": "C"},
        "areas": {"C": {"one_way": "D"}},
        "tasks": {"top": {"area": "A"}, "bottom": {"area": "D"}},
        "goal": {"tasks": "all", "round_limit": 4},
    },
    "an ability kills what no strike hurts": {
        "heroes": {"ann": {"area": "A", "abilities": "zap"}},
        "abilities": ZAP,
        "creatures": {"golem": {"area": "E", "armour": 5, "health": 3, "speed": 0}},
        "goal": {"defeat": "golem", "round_limit": 1},
    },
    "a pit that nobody announced is found by walking about": {
        "creatures": {"golem": {"area": "B", "armour": 5, "health": 3}},
        "events": [{"on": "creature-enters", "area": "C", "clear": "C"}],
        "goal": {"defeat": "golem", "round_limit": 6},
    },
    "a loss that the goal lists is averted": {
        "heroes": {"ann": "C"},
        "creatures": {
            "rat": {"area": "D", "mind": "run", "damage": 0},
            "bow": {"area": "B", "range": 1, "health": 2},
        },
        "minds": {"run": {"rules": [{"do": "approach", "to": {"area": "E"}}]}},
        "events": [{"on": "creature-enters", "area": "E", "end": "lost"}],
        "goal": {"survive": 2},
    },
}


@pytest.mark.parametrize("name", PUZZLES)
@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_finds_the_way_to_win(name, level):
    game = play_out(scenario(**PUZZLES[name]), getattr(TACTICS, level), seed=0)
    assert game.outcome.winners, game.outcome.text


@pytest.mark.parametrize("is_announced", [True, False])
def test_it_steps_out_of_a_hazard_only_if_that_is_announced(is_announced):
    tide = {"on": "round-end", "effects": [{"do": "damage", "amount": 3, "to": {"area": "A"}}]}
    game = position(events=[tide | {"announced": is_announced}])
    assert first(game) == ("move:ann:B" if is_announced else "end")


@pytest.mark.parametrize(("limit", "is_met"), [(12, True), (2, False)])
def test_a_bonus_goal_is_met_when_there_is_time(limit, is_met):
    made = scenario(
        {"ann": "B"},
        tasks={"bell": {"area": "A"}},
        bonus_goals={"ring": {"tasks": "bell"}},
        goal={"reach": "E", "round_limit": limit},
    )
    game = play_out(made, TACTICS.normal, seed=0)
    assert game.outcome.winners
    assert game.bonuses.get("ring", False) == is_met


SECRETS = {
    "events": [
        {"events": [{"on": "hero-enters", "area": area, "set": "found", "hurt": 1}]} for area in ("A", "E")
    ],
    "caches": [{"areas": {"B": {"cache": item}}} for item in ("pie", "key")],
    "hidden areas": [
        {
            "areas": {"A": {"hidden": "unexplored"}, "E": {"hidden": "unexplored"}},
            "tasks": {"lever": {"area": area}},
        }
        for area in ("A", "E")
    ],
    "decks": [
        {
            "decks": {"omens": {"cards": [card]}},
            "events": [
                {
                    "on": "hero-enters",
                    "area": "D",
                    "announced": True,
                    "effects": [{"do": "draw", "deck": "omens"}],
                }
            ],
        }
        for card in ({"set": "found"}, {"hurt": 9})
    ],
    "far arrivals": [
        {"goal": {"defeat": "all"}, "spawns": spawns}
        for spawns in ([], [{"creature": "imp", "area": "A", "round": 9}])
    ],
    "sleepers": [
        {"goal": {"defeat": "all"}, "areas": {"A": {"hidden": "unexplored"}}, "spawns": spawns}
        for spawns in ([], [{"creature": "imp", "area": "A", "mind": "coward"}])
    ],
}


@pytest.mark.parametrize("name", SECRETS)
def test_scenarios_that_differ_only_in_secrets_get_the_same_moves_and_hints(name):
    def advice(secrets):
        keys = {"goal": {"flags": "found"}, "items": {"pie": {"heal": 3}, "key": {}}} | secrets
        world = seeded(scenario({"ann": "C"}, {"imp": "D"}, **keys)).sample(0, stream(0))
        moves = [level(world, stream(1)) for level in (TACTICS.easy, TACTICS.normal, TACTICS.hard)]
        search = Search(world, NORMAL)
        gains = [(world.option_id(each.action), each.gain) for each in search.options(world.heroes[0], 99.0)]
        reasons = [TACTICS.reason(world, action) for action in world.actions()]
        return [world.option_id(move) for move in moves], gains, reasons

    one, other = SECRETS[name]
    assert advice(one) == advice(other)


@pytest.mark.parametrize("is_announced", [True, False])
def test_it_sees_a_way_only_through_what_is_announced(is_announced):
    event = {"on": "hero-enters", "area": "D", "set": "found", "announced": is_announced}
    assert sees_way(position(events=[event], goal={"flags": "found"})) == is_announced


def test_simulate_says_when_the_party_saw_no_way(tmp_path):
    path = tmp_path / "riddle.toml"
    path.write_text(
        'format = 1\ntitle = "Riddle"\n[areas]\na = { links = ["b"] }\nb = {}\n[heroes.ann]\narea = "a"\n'
        '[[events]]\non = "hero-enters"\narea = "b"\nround = 2\nset = "found"\n'
        '[goal]\nflags = "found"\nround_limit = 2\n'
    )
    series = AdventureSeries(load_target(str(path)), AdventureSetup((Member("ann"),)), "normal", 0)
    report = series.report([series.play(0)])
    assert report["no_way_seen"] == 1
    assert "In 1 lost run the computer saw no way to the goal, and could only explore." in adventure_lines(
        report
    )


def test_an_order_overrides_a_heros_own_objective():
    game = position({"ann": "C"}, goal={"reach": "E", "round_limit": 999})
    game.heroes[0].actions = 1
    order = Objective("stand", game.board.numbers["A"])
    assert game.option_id(Search(game, NORMAL).best()) == "move:ann:D"
    assert game.option_id(Search(game, NORMAL, {"ann": order}).best()) == "move:ann:B"


def test_the_baselines_leave_abilities_alone():
    heroes, boss = {"ann": {"area": "A", "abilities": "zap"}}, {"boss": {"area": "E", "health": 5}}
    game = position(heroes, boss, abilities=ZAP, goal={"defeat": "boss"})
    assert first(game) == "ability:ann:zap:boss-1"
    assert first(game, without_abilities) == first(game, strike_work_walk) == "move:ann:B"


def test_the_striker_strikes_before_it_works():
    keys = {"tasks": {"gate": {"area": "A"}}, "goal": {"tasks": "all"}}
    assert first(position(None, {"imp": "B"}, **keys), strike_work_walk) == "strike:ann:imp-1"
    assert first(position(None, {"ogre": OGRE}, **keys), strike_work_walk) == "work:ann:gate"


def test_a_crowd_or_a_hub_does_not_multiply_the_actions_tried():
    def tried(size):
        spokes = {f"s{number}": {"links": ["A"]} for number in range(size)}
        game = position(None, {"imp": {"area": "A", "count": size}}, areas=spokes, goal={"reach": "E"})
        return len(Search(game, NORMAL).options(game.heroes[0], 1e9))

    assert tried(200) == tried(20) > 1


def test_a_hero_with_nothing_to_do_gives_actions_to_one_who_has():
    rally = {"aim": "allies", "cooldown": 1, "effects": [{"do": "add-actions", "amount": 2}]}
    made = scenario(
        {"ann": {"area": "A", "abilities": "rally"}, "bob": "E"},
        abilities={"rally": rally},
        tasks={"gate": {"area": "E", "amount": 4}},
        goal={"tasks": "all", "round_limit": 1},
    )
    assert play_out(made, TACTICS.normal, seed=0).outcome.winners


def test_a_creature_is_pushed_into_a_coming_tide():
    tide = {"on": "round-end", "announced": True, "effects": [{"do": "defeat", "to": {"area": "C"}}]}
    game = position(
        {"ann": {"area": "A", "abilities": "shove"}},
        {"ogre": {"area": "B", "health": 9, "speed": 0}},
        abilities={"shove": {"aim": {"figures": "enemies", "within": 1}, "effects": [{"do": "push"}]}},
        events=[tide],
    )
    while (option := first(game)) != "end":
        game.apply(game.action_for(option))
    assert game.board.areas[game.creatures[0].area] == "C"


def test_an_exploring_party_tries_a_task_before_a_nearer_cache():
    game = position(
        {"ann": "B"},
        items={"pie": {"heal": 1.5}},
        areas={"A": {"cache": ["pie"]}},
        tasks={"gate": {"area": "E"}},
        events=[{"on": "task-done", "set": "through"}],
        goal={"flags": "through"},
    )
    assert [job.kind for job in Search(game, NORMAL).plan.jobs] == ["work"]


@pytest.mark.parametrize(("area", "is_tried"), [("E", False), ("C", True)])
def test_in_a_siege_a_task_of_unknown_use_waits_for_enemies_near_it(area, is_tried):
    ogre = {"ogre": {**OGRE, "area": area}}
    game = position({"ann": "A"}, ogre, tasks={"lever": {"area": "A"}}, goal={"survive": 9})
    assert (first(game) == "work:ann:lever") == is_tried


def test_in_a_siege_a_hero_retreats_to_where_there_is_a_way_out():
    def retreat(dead_end, onward):
        areas = {dead_end: {"links": ["A"]}, onward: {"links": ["A", "far"]}, "far": {"links": ["E"]}}
        game = position(
            {"ann": "A"}, {"ogre": {**OGRE, "area": "B", "range": 1}}, areas=areas, goal={"survive": 9}
        )
        game.heroes[0].actions = 1
        return first(game)

    assert retreat("x", "y") == "move:ann:y"
    assert retreat("y", "x") == "move:ann:x"
