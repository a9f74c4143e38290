"""Two scenarios that differ only in a secret look alike until it is revealed."""

from collections import Counter
from functools import partial

import pytest

from campaign.board.game import restore_map
from campaign.board.present.preview import preview
from tests.board.positions import scenario, seeded
from tests.harness import play, play_randomly

BASE = {
    "paths": "ABCDE BF",
    "areas": {"A": {"cache": ["coin"]}, "Z": {}},
    "items": {"coin": {}, "gem": {"name": "Xyzzy"}},
    "creatures": {"orc": {"area": "E", "range": 0}, "imp": {"area": "Z"}, "mimic": {"name": "Xyzzy"}},
    "goal": {"reach": ["E"], "round_limit": 4},
}
UNEXPLORED = {"A": {"cache": ["coin"]}, "V": {"hidden": "unexplored", "links": ["A"]}}
DRAW = {"on": "hero-enters", "area": ["B"], "announced": True, "effects": [{"do": "draw", "deck": "omens"}]}


def trap(**effects):
    return {"events": [{"on": "hero-enters", "area": ["B"], "say": "Xyzzy", **effects}]}


def vault(**keys):
    return {"areas": UNEXPLORED | {"V": UNEXPLORED["V"] | keys}}


def last_enemy(**keys):
    return (
        vault()
        | {"creatures": {"orc": {"area": "A"}, "mimic": {"name": "Xyzzy"}}, "goal": {"defeat": "all"}}
        | keys
    )


PAIRS = {
    "trap that loses": ({}, trap(end="lost")),
    "trap that brings": ({}, trap(bring=[{"creature": "mimic", "count": 3}])),
    "trap in words": ({}, trap(effects=[{"do": "damage", "amount": 2, "to": "heroes"}])),
    "trap for a creature": (
        {},
        {"events": [{"on": "creature-enters", "area": ["C"], "effects": [{"do": "remove"}]}]},
    ),
    "chest with teeth": ({}, {"events": [{"on": "cache-searched", "bring": [{"creature": "mimic"}]}]}),
    "later round": ({}, {"events": [{"on": "round", "round": 3, "shut": [{"from": "A", "to": "B"}]}]}),
    "reaction": ({}, {"events": [{"on": "about-to-be-hurt", "effects": [{"do": "cancel"}]}]}),
    "cache": ({}, {"areas": {"A": {"cache": ["gem", "gem"]}}}),
    "deck": tuple(
        {"events": [DRAW], "decks": {"omens": {"cards": [card]}}}
        for card in ({"heal": 1}, {"title": "Xyzzy", "end": "lost"})
    ),
    "name and contents": (vault(), vault(name="Xyzzy", text="Xyzzy", items=["gem"], cache=["gem"])),
    "terrain": (
        vault(),
        vault(terrain="lava") | {"terrains": {"lava": {"name": "Xyzzy", "cost": 3, "room": 0}}},
    ),
    "creatures": (vault(), vault() | {"spawns": [{"creature": "mimic", "area": "V", "every": 1}]}),
    "last enemy": (last_enemy(), last_enemy(spawns=[{"creature": "mimic", "area": "V"}])),
    "duel and task": (
        vault(),
        vault()
        | {
            "encounters": [{"area": "V", "duel": "arena", "opponent": "Xyzzy"}],
            "tasks": {"dig": {"area": "V", "name": "Xyzzy"}},
        },
    ),
    "behind": (vault(), {"areas": UNEXPLORED | {"xyzzy": {"hidden": "unexplored", "links": ["V"]}}}),
    "secret shortcut": ({}, {"areas": {"xyzzy": {"hidden": "secret", "links": ["A", "E"]}}}),
    "shut door": tuple(
        {"areas": {"V": {"hidden": "unexplored", "shut": ["A"], "name": name}}} for name in ("Plain", "Xyzzy")
    ),
    "item that names it": tuple(
        vault(name=name)
        | {
            "items": BASE["items"] | {"map": {"effects": [{"do": "reveal", "to": {"area": ["V"]}}]}},
            "heroes": {"ann": {"area": "A", "items": ["map"]}},
        }
        for name in ("Plain", "Xyzzy")
    ),
}


def game_with(keys):
    return seeded(scenario(**BASE | keys | {"areas": BASE["areas"] | keys.get("areas", {})}))


def all_shown(game):
    view = game.view(0)
    asked = [f"move:ann:{area}" for area in ("V", "xyzzy", "E")] + [
        "strike:ann:mimic-1",
        "search:ann",
        "work:ann:dig",
    ]
    return {
        "view": view,
        "geography": game.geography(),
        "description": game.describe(view),
        "prompt": game.prompt(),
        "options": game.options(),
        "unavailable": game.unavailable(),
        "refusals": [game.refusal(name) for name in asked],
        "previews": [preview(game, action) for action in game.actions()],
        "log": [event.to_data() for event in game.log],
    }


@pytest.mark.parametrize("secret", PAIRS)
def test_nothing_shown_differs_or_names_a_secret(secret):
    plain, other = map(game_with, PAIRS[secret])
    for _ in range(2):
        shown = all_shown(other)
        for part, expected in all_shown(plain).items():
            assert shown[part] == expected, part
        assert "xyzzy" not in repr(shown).lower()
        play(plain, "end"), play(other, "end")
        if secret in ("trap for a creature", "last enemy"):
            break


@pytest.mark.parametrize("secret", ["trap that brings", "deck", "creatures", "secret shortcut"])
def test_map_with_a_secret_keeps_the_protocol(secret):
    game = game_with(PAIRS[secret][1])
    restore = partial(restore_map, game.scenario)
    play_randomly(game, restore=restore, census=lambda each: Counter(hero.id for hero in each.heroes), seed=1)


@pytest.mark.parametrize(
    "effect",
    [
        {"do": "one-of", "effects": [{"do": "end", "result": "lost"}, {"do": "end", "result": "won"}]},
        {"do": "end", "result": "lost", "if": {"chance": 99}},
        {"do": "damage", "amount": 9, "to": {"figures": "heroes", "pick": "random"}},
    ],
)
def test_forecast_stops_at_a_die(effect):
    game = game_with({"events": [DRAW | {"effects": [effect]}]})
    dice = game.to_data()["dice"]
    assert game.option(game.action_for("move:ann:B")).note == "What follows cannot be foreseen."
    assert game.to_data()["dice"] == dice


def test_win_over_the_last_enemy_in_sight_is_not_promised_while_an_area_is_unexplored():
    game = game_with(PAIRS["last enemy"][1])
    assert "wins the scenario, unless" in game.option(game.action_for("strike:ann:orc-1")).note
