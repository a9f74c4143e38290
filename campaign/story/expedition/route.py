"""The route: stages of stops, each linked to one or two of the next stage's."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Final, TypeAlias, get_args

from campaign.core.data import Data
from campaign.core.reader import Reader
from campaign.core.rng import Rng, stream
from campaign.story.spec.expedition import MOST_LANES, ExpeditionRules, StopKind

BATTLES: Final = ("fight", "elite", "boss")
MAPS: Final = (*BATTLES, "duel")
_LANDS_CROSSED: Final = 2
_TRIES: Final = 30


@dataclass(frozen=True, slots=True)
class Stop:
    """`subject` is the id of its quest, opponent, scene or boss. `onward` has lanes of the next stage."""

    kind: StopKind
    land: str
    subject: str
    onward: tuple[int, ...]


Route: TypeAlias = tuple[tuple[Stop, ...], ...]


def dealt(names: Iterable[str], rng: Rng) -> Iterator[str]:
    """Without end, and none again before all have come. A save need not keep the order of its tables."""
    deck = sorted(names)
    while deck:
        rng.shuffle(deck)
        yield from deck


def subjects(rules: ExpeditionRules, kind: StopKind) -> Collection[str]:
    tables: dict[StopKind, Collection[str]] = {
        "fight": rules.quests,
        "elite": rules.quests,
        "duel": rules.opponents,
        "pedlar": ("",),
        "rest": rules.rests,
        "omen": rules.omens,
        "boss": rules.bosses,
    }
    return tables[kind]


def draw_route(rules: ExpeditionRules, seed: int) -> Route:
    rng = stream(seed, "route")
    decks = {kind: dealt(subjects(rules, kind), rng) for kind in get_args(StopKind)}
    decks["elite"] = decks["fight"]
    lands = sorted(rules.lands)
    rng.shuffle(lands)
    widths = [len(stage.stops) for stage in rules.route] + [0]
    route: list[tuple[Stop, ...]] = []
    for number, stage in enumerate(rules.route):
        kinds, stops = list(stage.stops), []
        rng.shuffle(kinds)
        # A stop that was the only way on should itself offer a choice.
        forced = [stop.onward[0] for stop in route[-1] if len(stop.onward) == 1] if route else []
        tries = [_links(widths[number], widths[number + 1], rng) for _ in range(_TRIES)]
        for lane, onward in enumerate(
            min(tries, key=lambda links: sum(len(links[each]) < 2 for each in forced))
        ):
            kind = kinds[lane]
            # The lowest lane runs one land ahead of the others, so a choice of way is a choice of foes.
            region = number * _LANDS_CROSSED // len(rules.route) + (lane == MOST_LANES - 1)
            land = lands[region % len(lands)]
            subject = rng.choice(rules.lands[land].opponents) if kind == "duel" else next(decks[kind])
            stops.append(Stop(kind, rules.bosses[subject].land if kind == "boss" else land, subject, onward))
        route.append(tuple(stops))
    return tuple(route)


def _links(here: int, there: int, rng: Rng) -> list[tuple[int, ...]]:
    """A staircase down both stages: every stop is on it, and no two links cross."""
    links: list[tuple[int, ...]] = [()] * here
    one = other = 0
    while there:
        links[one] += (other,)
        if (one, other) == (here - 1, there - 1):
            break
        lead = (one + 1) * there - (other + 1) * here
        if other == there - 1 or (one < here - 1 and (lead < 0 or (lead == 0 and rng.chance(50)))):
            one += 1
        else:
            other += 1
    return links


def route_data(route: Route) -> list[Data]:
    """A few long lists, which take less room than a table for each stop."""
    return [
        {
            "kinds": [stop.kind for stop in stage],
            "lands": [stop.land for stop in stage],
            "subjects": [stop.subject for stop in stage],
            "onward": [list(stop.onward) for stop in stage],
        }
        for stage in route
    ]


def restore_route(rules: ExpeditionRules, saved: Reader) -> Route:
    widths = [len(stage.stops) for stage in rules.route] + [0]
    route = []
    for number, stage in enumerate(saved.each(len(rules.route), len(rules.route))):
        width, ahead = widths[number : number + 2]
        columns = (stage[name].each(width, width) for name in ("kinds", "lands", "subjects", "onward"))
        stops = []
        for written, land, subject, onward in zip(*columns, strict=True):
            kind = written.word(rules.route[number].stops)
            lanes = tuple(lane.number(high=ahead - 1) for lane in onward.each(min(1, ahead), ahead))
            stops.append(Stop(kind, land.word(rules.lands), subject.word(subjects(rules, kind)), lanes))
        route.append(tuple(stops))
    return tuple(route)
