"""Each ready mind, as it comes and tuned through `with`. The map is the line A-B-C-D-E."""

import pytest

from campaign.board.spec.minds import DEFAULT_MIND
from campaign.content.loading.loader import load_target
from campaign.content.ready_minds import ready_definitions, with_ready
from campaign.story.chapters.map_setup import with_campaign
from tests.board.positions import creature_areas, creature_health, hero, position, reported, scenario
from tests.cookbook.recipes import rounds
from tests.harness import play


def walked(game, count, name="orc-1"):
    return "".join(creature_areas(rounds(game)).get(name, "-") for _ in range(count))


def orc(mind, area, given=None, **keys):
    return {"orc": {"mind": mind, "area": area, "with": given or {}, **keys}}


def victims(game):
    return [event["hero"] for event in reported(game, "creature-attacked")]


def test_the_hunter_is_the_default():
    assert ready_definitions().minds["hunter"] == DEFAULT_MIND
    game = position({"ann": "A"}, orc("hunter", "C"))
    assert (walked(game, 3), victims(game)) == ("BAA", ["ann"])


def test_a_guardian_goes_for_those_next_to_its_post_and_returns():
    game = position({"ann": "B"}, orc("guardian", "D"))
    assert walked(game, 1) == "D"
    assert walked(play(game, "move:ann:C"), 1) == "C"
    assert walked(play(game, "move:ann:B"), 2) == "DD"
    assert walked(position({"ann": "A"}, orc("guardian", "C", {"post": "E"})), 3) == "DEE"


def test_a_sleeper_takes_a_turn_to_wake_and_then_hunts():
    game = position({"ann": "B"}, orc("sleeper", "D"))
    assert walked(game, 2) == "DD"
    assert walked(play(game, "move:ann:C"), 1) == "D"
    assert walked(play(game, "move:ann:B"), 2) == "CB"
    assert walked(position({"ann": "A"}, orc("sleeper", "E", {"den": "A"})), 2) == "ED"
    shot = position({"ann": {"area": "A", "range": 4}}, orc("sleeper", "E", health=2))
    assert walked(play(shot, "strike:ann:orc-1"), 2) == "ED"


def test_a_patrol_loops_and_turns_aside_for_an_enemy_next_to_it():
    assert walked(position({"ann": "A"}, orc("patrol", "E", route=["C", "E"])), 5) == "DCDED"
    assert walked(position({"ann": "B"}, orc("patrol", "E", route=["C", "E"])), 4) == "DCBB"
    assert walked(position({"ann": "A"}, orc("patrol", "E")), 2) == "EE"


@pytest.mark.parametrize(("given", "way"), [({}, "CDDD"), ({"refuge": "E"}, "CDEE")])
def test_a_coward_runs_once_it_is_wounded(given, way):
    game = position({"ann": "A"}, orc("coward", "C", given, health=2))
    assert walked(game, 1) == "B"
    assert walked(play(game, "strike:ann:orc-1"), 4) == way


@pytest.mark.parametrize(("reach", "way"), [(0, "AAA"), (1, "BBB"), (2, "BCC")])
def test_a_skirmisher_backs_away_to_its_range_and_shoots(reach, way):
    game = position({"ann": "A"}, orc("skirmisher", "A", range=reach))
    assert walked(game, 3) == way
    assert len(victims(game)) == 3 - reach


def test_a_pack_hunter_waits_for_company():
    late = [{"creature": "orc", "area": "E", "round": 3}]
    game = position({"ann": "A"}, orc("pack-hunter", "D"), spawns=late)
    assert walked(game, 5) == "DDCBA"
    stranger = {"rat": {"area": "D", "speed": 0}}
    assert walked(position({"ann": "A"}, orc("pack-hunter", "D") | stranger), 1) == "C"
    assert walked(position({"ann": "A"}, orc("pack-hunter", "D", {"packmate": "orc"}) | stranger), 1) == "D"


@pytest.mark.parametrize(("given", "victim"), [({}, "bo"), ({"prey": "cy"}, "cy")])
def test_an_assassin_walks_past_the_others(given, victim):
    party = {"ann": "C", "bo": {"area": "A", "health": 3}, "cy": "E"}
    assert victims(rounds(position(party, orc("assassin", "C", given)), 3)) == [victim]


@pytest.mark.parametrize(("given", "health"), [({}, 3), ({"patient": "orc"}, 2)])
def test_a_healer_mends_its_patients(given, health):
    game = position({"ann": "A"}, orc("healer", "C", given) | {"ox": {"area": "B", "health": 3, "speed": 0}})
    assert creature_health(rounds(play(game, "strike:ann:ox-1")))["ox-1"] == health


def test_a_healer_keeps_away():
    assert walked(position({"ann": "A"}, orc("healer", "B")), 3) == "CCC"


@pytest.mark.parametrize(("given", "kind"), [({}, "ready-shade"), ({"minion": "rat"}, "rat")])
def test_a_summoner_keeps_three_minions(given, kind):
    game = rounds(position({"ann": "A"}, orc("summoner", "E", given) | {"rat": {}}), 9)
    assert list(creature_areas(game)) == ["orc-1", f"{kind}-1", f"{kind}-2", f"{kind}-3"]


@pytest.mark.parametrize(("given", "way"), [({}, "BAABC-"), ({"exit": "B"}, "BAAB--")])
def test_a_thief_steals_and_leaves_by_its_exit(given, way):
    game = position({"ann": {"area": "A", "items": ["gem"]}}, orc("thief", "C", given), items={"gem": {}})
    assert walked(game, 6) == way
    assert game.pack == ()


def test_a_thief_takes_what_lies_about_and_fights_those_who_have_nothing():
    keys = {"areas": {"D": {"items": ["gem"]}}, "items": {"gem": {}}}
    assert walked(position({"ann": "A"}, orc("thief", "E", {"prey": "D"}), **keys), 4) == "DDE-"
    assert victims(rounds(position({"ann": "A"}, orc("thief", "A")))) == ["ann"]


def test_a_messenger_fetches_help():
    game = position({"ann": "A"}, orc("messenger", "C") | {"ox": {"area": "E", "mind": "guardian"}})
    assert walked(game, 4) == "DEED"
    assert creature_areas(game)["ox-1"] == "C"
    assert walked(position({"ann": "A"}, orc("messenger", "C", {"destination": "D"})), 3) == "DDC"


def test_a_lurker_keeps_to_its_terrain():
    keys = {"terrains": {"bog": {}}, "areas": {area: {"terrain": "bog"} for area in "CDE"}}
    game = position({"ann": "B"}, orc("lurker", "E"), **keys)
    assert walked(game, 1) == "E"
    assert walked(play(game, "move:ann:C"), 2) == "DC"
    assert walked(play(game, "move:ann:B"), 1) == "C"
    assert walked(position({"ann": "E"}, orc("lurker", "A", {"lair": "bog"}), **keys), 2) == "BC"


@pytest.mark.parametrize(("moves", "health"), [([], 7), (["move:ann:B"], 9)])
def test_a_bomber_hits_the_marked_area_a_round_later(moves, health):
    game = rounds(position({"ann": "A"}, orc("bomber", "C")))
    assert hero(game)["health"] == 9
    assert hero(rounds(play(game, *moves)))["health"] == health


def test_a_file_gains_only_what_it_names_and_does_not_define():
    plain = scenario({"ann": "A"}, {"orc": "C"})
    assert with_ready(plain) is plain
    made = scenario({"ann": "A"}, orc("bomber", "C"))
    assert [*made.minds, *made.abilities, *made.statuses] == ["bomber", "ready-bomb", "ready-marked"]
    own = scenario({"ann": "A"}, orc("bomber", "C"), minds={"bomber": {"rules": [{"do": "wait"}]}})
    assert (len(own.minds["bomber"].rules), own.abilities) == (1, {})


def test_a_chapter_keeps_its_campaigns_definition(tmp_path):
    (tmp_path / "campaign.toml").write_text("""format = 1
        title = "Saga"
        heroes.ann = {}
        minds.coward.rules = [{ do = "wait" }]
        creatures.ox.mind = "guardian"
        chapters.one = { scenario = "one.toml", next = "end" }
        endings.end.title = "End"
        """)
    (tmp_path / "one.toml").write_text("""format = 1
        title = "One"
        start = "a"
        areas = { a.links = ["b"], b = {} }
        spawns = [{ creature = "ox", area = "b", mind = "coward" },
            { creature = "ox", area = "b", mind = "thief" }]
        goal.survive = 2
        """)
    bundle = load_target(tmp_path)
    (chapter,) = bundle.scenarios.values()
    minds = with_campaign(chapter, bundle.campaign).minds
    assert sorted(minds) == ["coward", "guardian", "thief"]
    assert len(minds["coward"].rules) == 1
