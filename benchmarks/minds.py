"""Creatures with minds beside those with the default mind, and how time and memory grow with their number.

python -m benchmarks.minds
"""

import time
import tracemalloc
from collections.abc import Callable, Sequence
from functools import partial

from benchmarks.pathing.workloads import named_graph, workload
from campaign.board.game import MapGame, start_map
from campaign.board.rules.minds import intents
from campaign.board.spec.scenario import Scenario
from campaign.board.spec.setup import MapSetup
from campaign.content.format.validate import build
from campaign.content.ready_minds import with_ready
from campaign.core.rng import stream

SIX_MINDS = ("guardian", "sleeper", "patrol", "coward", "pack-hunter", "assassin")
OTHER_MINDS = ("skirmisher", "healer", "summoner", "thief", "messenger", "lurker", "bomber")
DEFAULT = (None,)
_MAP = "1000"


def crowd(minds: Sequence[str | None], map_name: str = _MAP, count: int = 100, /, **keys) -> MapGame:
    """The warm case of the pathing benchmark as a game. The creatures take turns at having these minds."""
    graph, rng = named_graph(map_name), stream(0, "crowd")
    names, opening = sorted(graph), workload(map_name, "warm").lead_in[0]
    spawns = []
    for number in range(count):
        area, reach = (
            opening.creatures[number] if number < len(opening.creatures) else (rng.below(len(names)), 1)
        )
        spawns.append({"creature": f"range{reach}", "area": names[area]})
        if mind := minds[number % len(minds)]:
            spawns[-1]["mind"] = mind
        if mind == "patrol":
            spawns[-1]["route"] = [rng.choice(names), names[area]]
    data = {
        "format": 1,
        "title": "Crowd",
        "areas": {name: {"links": list(graph[name])} for name in names},
        "heroes": {
            f"hero{number}": {"area": names[area], "health": 90 + number % 2}
            for number, area in enumerate(opening.heroes)
        },
        "creatures": {f"range{reach}": {"range": reach, "damage": 0.5} for reach in range(3)},
        "spawns": spawns,
        "goal": {"survive": 50},
    }
    return start_map(with_ready(build(Scenario, data | keys)), MapSetup(safest_ties=True), stream(0))


def play_round(game: MapGame) -> None:
    turn = game.turn
    game.apply(game.action_for("end"))
    while game.turn == turn and not game.outcome:
        game.apply(game.actions()[0])


def planning_time(minds: Sequence[str | None], rounds: int = 4) -> float:
    """Seconds for one call of `intents`. Each hero twice looks at every move and makes one, in each round."""
    game, rng, spent, plans = crowd(minds), stream(0, "moves"), 0.0, 0
    for _ in range(rounds):
        for hero in sorted(game.heroes * 2, key=lambda hero: hero.number):
            steps = list(game.ground.exits[hero.area])
            for hero.area in [*steps, rng.choice(steps)]:
                started = time.process_time()
                intents(game)
                spent += time.process_time() - started
                plans += 1
        game.legal = None
        play_round(game)
    return spent / plans


def round_time(minds: Sequence[str | None], map_name: str = _MAP, count: int = 100, /, **keys) -> float:
    game = crowd(minds, map_name, count, **keys)
    started = time.process_time()
    play_round(game)
    return time.process_time() - started


def round_memory(minds: Sequence[str | None], /, **keys) -> float:
    """The most bytes that a round adds to those of the position before it."""
    game = crowd(minds, **keys)
    tracemalloc.start()
    play_round(game)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def ratio(one: Callable[[], float], other: Callable[[], float], repeats: int = 3) -> float:
    """The two take turns, so a busy machine slows both."""
    times = [(one(), other()) for _ in range(repeats)]
    return min(pair[0] for pair in times) / min(pair[1] for pair in times)


def many(what: str, count: int) -> dict:
    """The keys of a scenario with this many of something, all of them in use."""
    names = [f"n{number}" for number in range(count)]
    step = {"on": "creature-enters", "repeat": True}
    return {
        "events": {"events": [step | {"set": [name]} for name in names]},
        "counters": {
            "counters": {name: {} for name in names},
            "events": [step | {"effects": [{"do": "count", "counter": name}]} for name in names],
        },
        "statuses": {
            "statuses": {name: {} for name in names},
            "events": [step | {"effects": [{"do": "add-status", "status": name}]} for name in names],
        },
        "modifiers": {"modifiers": [{"to": "heroes", "add": {"armour": 0.5}} for _ in names]},
        "minds": {
            "minds": {
                name: {"rules": [{"do": "attack"}, {"do": "approach", "pick": "weakest"}]} for name in names
            }
        },
    }[what]


def main() -> None:
    default = partial(planning_time, DEFAULT)
    print(f"six minds over the default: {ratio(partial(planning_time, SIX_MINDS), default):.1f}")
    for mind in OTHER_MINDS:
        seven = ratio(partial(planning_time, (*SIX_MINDS, mind), 1), partial(planning_time, DEFAULT, 1), 1)
        print(f"  with {mind} as a seventh: {seven:.1f}")
    for name, minds, keys in (("an event", DEFAULT, many("events", 1)), ("six minds", SIX_MINDS, {})):
        large, small = (partial(round_time, minds, "10000", count, **keys) for count in (4000, 400))
        print(f"a round with {name}, 4,000 creatures over 400: {ratio(large, small, 1):.1f}")
    for what in ("minds", "events", "statuses", "modifiers", "counters"):
        for unit, measure in (("time", round_time), ("memory", round_memory)):
            large, small = (
                partial(measure, list(keys.get("minds", SIX_MINDS)), **keys)
                for keys in (many(what, 50), many(what, 5))
            )
            print(f"a round's {unit} with 50 {what} over 5: {ratio(large, small, 1):.1f}")


if __name__ == "__main__":
    main()
