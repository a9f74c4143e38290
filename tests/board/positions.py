"""One call sets up a position. Unless a test says otherwise, the map is the line A-B-C-D-E."""

from functools import cache
from itertools import pairwise
from pathlib import Path

import tomli

from campaign.board.checks.scenario import scenario_problems
from campaign.board.game import start_map
from campaign.board.spec.scenario import Scenario
from campaign.board.spec.setup import MapSetup
from campaign.content.format.validate import build
from campaign.content.ready_minds import with_ready
from campaign.core.rng import Rng, stream

HOLDS, FAILS = 2, 1
"""Rolls against the default attack points."""


class LoadedDie(Rng):
    def __init__(self, rolls):
        super().__init__(1, 1)
        self.rolls = list(rolls)

    def choice(self, items):
        return self.rolls.pop(0) if self.rolls else HOLDS


def linked(paths):
    """`"ABC BD"` is the line A-B-C with D hanging from B."""
    areas = {area: {"links": []} for area in paths.replace(" ", "")}
    for path in paths.split():
        for one, other in pairwise(path):
            areas[one]["links"].append(other)
    return areas


def placed(entry):
    return {"area": entry} if isinstance(entry, str) else dict(entry)


def scenario(heroes=None, creatures=None, *, paths="ABCDE", areas=None, **keys):
    """A figure is its area, or its table. A creature's table may hold the keys of its spawn as well."""
    kinds, spawns = {}, []
    for name, entry in (creatures or {}).items():
        kinds[name] = kind = placed(entry)
        spawn = {key: kind.pop(key) for key in ("area", "count", "round", "every", "until") if key in kind}
        if spawn:
            spawns.append({"creature": name, **spawn})
    linked_areas = linked(paths)
    for name, more in (areas or {}).items():
        linked_areas[name] = linked_areas.get(name, {}) | more
    data = {
        "format": 1,
        "title": "Test",
        "areas": linked_areas,
        "heroes": {
            name: placed(entry) for name, entry in ({"ann": "A"} if heroes is None else heroes).items()
        },
        "creatures": kinds,
        "goal": {"survive": 50},
        **keys,
        "spawns": spawns + keys.get("spawns", []),
    }
    return with_ready(build(Scenario, data))


def position(*figures, rolls=(), setup=None, **keys):
    """A game at its first decision. Every roll after `rolls` holds."""
    made = scenario(*figures, **keys)
    assert [problem for problem in scenario_problems(made) if not problem.warning] == []
    return start_map(made, setup or MapSetup(), LoadedDie(rolls), [])


def seeded(made, seed=0, **setup):
    return start_map(made, MapSetup(**setup), stream(seed), [])


def hero(game, name="ann"):
    return next(hero for hero in game.view(0)["heroes"] if hero["id"] == name)


def creature_areas(game):
    return {creature["id"]: creature["area"] for creature in game.view(0)["creatures"]}


def creature_health(game):
    return {creature["id"]: creature["health"] for creature in game.view(0)["creatures"]}


def reported(game, *types):
    return [event.to_data() for event in game.log if event.type in types]


def turns(game):
    """The turns so far: `("orc-1", "C")` moved there, `("orc-1", "ann")` attacked her."""
    events = reported(game, "creature-moved", "creature-attacked", "creature-waited")
    return [(event["creature"], event.get("to") or event.get("hero")) for event in events]


def settle_by_chance(game, rng):
    while game.duel:
        game.settle_duel(rng.chance(50))


@cache
def busy_scenario():
    return build(Scenario, tomli.loads(Path(__file__).with_name("busy_map.toml").read_text()))


def decisions(game, seed):
    """Play at random, and stop at each decision, pending duel and the end."""
    rng = stream(seed, "walk")
    while not game.outcome:
        yield game
        if game.duel:
            game.settle_duel(rng.chance(50))
        else:
            game.apply(rng.choice(game.actions()))
    yield game


def shown_intents(game):
    """Each face-up creature's intent, as the view has it."""
    return {each["id"]: each["intent"] for each in game.view(0)["creatures"] if each["intent"]}
