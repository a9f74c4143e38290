"""Who takes part, and how one contender is put through one workload."""

from __future__ import annotations

from functools import lru_cache, partial
from importlib.util import find_spec

from benchmarks.pathing.contenders import Game, NetworkxEach, NetworkxLayers, NetworkxTables
from benchmarks.pathing.workloads import Workload
from campaign.board.paths.routes import Turn

CONTENDERS = {
    "campaign": Game,
    "networkx-each": NetworkxEach,
    "networkx-layers": NetworkxLayers,
    "networkx-tables": NetworkxTables,
}
if find_spec("rustworkx") and find_spec("scipy"):
    from benchmarks.pathing.compiled_peers import Rustworkx, ScipyDijkstra, ScipyOrder

    CONTENDERS |= {"rustworkx": Rustworkx, "scipy-dijkstra": ScipyDijkstra, "scipy-order": ScipyOrder}

CACHED = "+cache"
CONTENDERS |= {
    name + CACHED: partial(make, remembers=True)
    for name, make in CONTENDERS.items()
    if name not in ("campaign", "networkx-each", "networkx-layers")
}


def prepare(player, work: Workload) -> None:
    player.reset()
    for question in work.lead_in:
        player.plan(question.heroes, question.creatures)


def answer(player, work: Workload) -> list[Turn]:
    """Asks every question, and gives the last plan: the game does not keep its plans either."""
    for question in work.questions:
        plan = ask(player, work, question)
    return plan


def ask(player, work: Workload, question) -> list[Turn]:
    if work.forget:
        player.forget()
    if question.link:
        player.toggle(question.link)
    return player.plan(question.heroes, question.creatures)


def fingerprints(player, work: Workload) -> list[int]:
    """A hash of each plan, in which the order of a creature's steps does not count."""
    prepare(player, work)
    plans = (ask(player, work, question) for question in work.questions)
    return [hash(tuple([(*turn[:3], *sorted(turn[3])) for turn in plan])) for plan in plans]


@lru_cache(maxsize=1)
def contender(name: str, map_name: str):
    return CONTENDERS[name](map_name)
