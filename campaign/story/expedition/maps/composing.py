"""Planning a map: terrain on the ground, the quest's places, and bands for as long as the budget lasts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Final, TypeVar

import networkx as nx

from campaign.core.rng import Rng, stream
from campaign.story.expedition.ladder import burden
from campaign.story.expedition.maps.ground import Cell, lay_ground
from campaign.story.expedition.maps.plan import MapPlan, Posting, Site
from campaign.story.expedition.route import Stop, dealt
from campaign.story.spec.expedition import ExpeditionRules, Land

T = TypeVar("T")

_PERCENT_PER_HERO: Final = 40
_BOSS_WAVE_PERCENT: Final = 60
# No band starts nearer to the party than this.
_HEAD_START: Final = 3
_FIRST_WAVE: Final = 2
# Waves are spread over so many rounds, however many the budget buys.
_WAVE_ROUNDS: Final = 5
_PATCHES: Final = 4
# One run meets half of a land's bands, so that the land is not the same in the next; but at least these.
_FEWEST_BANDS: Final = 2


def plan_map(
    rules: ExpeditionRules, stop: Stop, stage: int, level: int, heroes: int, seed: int, rng: Rng
) -> MapPlan:
    """`stage` counts from 1. `seed` is the run's, and `rng` the stop's."""
    land = rules.lands[stop.land]
    if stop.kind == "duel":
        sites = tuple(Site(name, x, 0, land.ground[0]) for x, name in enumerate(_names(land, 3, rng)))
        return MapPlan(sites, ((0, 1), (1, 2)), (), (1, 1), stop.subject)
    percent = (100 + burden(rules, level).budget_percent) * (100 + _PERCENT_PER_HERO * (heroes - 2))
    return _Composer(rules, stop, stage, seed, rng).plan(rules.route[stage - 1].budget * percent)


def _names(land: Land, count: int, rng: Rng) -> list[str]:
    """No word comes more often than it must."""
    moods, places = dealt(land.moods, rng), dealt(land.places, rng)
    tries = (f"{next(moods)} {next(places)}" for _ in range(100 * count))
    names: dict[str, None] = {}
    while len(names) < count:
        names[next(tries, None) or f"{land.places[0]} {len(names)}"] = None
    return list(names)


class _Composer:
    def __init__(self, rules: ExpeditionRules, stop: Stop, stage: int, seed: int, rng: Rng) -> None:
        self.rules, self.stop, self.stage, self.rng = rules, stop, stage, rng
        self.land = rules.lands[stop.land]
        self.muster = list(
            islice(dealt(set(self.land.bands), stream(seed, "muster", stop.land)), len(set(self.land.bands)))
        )
        self.ground = ground = lay_ground(rng)
        self.numbers = {cell: number for number, cell in enumerate(sorted(ground.graph))}
        self.safe = [cell for cell in self.numbers if cell not in ground.hazards]
        self.far = [cell for cell in self.safe if ground.distances[cell] >= _HEAD_START]
        self.crowd: Counter[Cell] = Counter()
        self.postings: list[Posting] = []

    def plan(self, ten_thousandths: int) -> MapPlan:
        rules, stop, ground, rng = self.rules, self.stop, self.ground, self.rng
        if stop.kind == "boss":
            boss = rules.bosses[stop.subject]
            marks, opponent = [ground.crossings[0][0]], boss.herald
            budget, wave_percent = ten_thousandths // 100**2, _BOSS_WAVE_PERCENT
            self._post(boss.band, [ground.end])
        else:
            quest = rules.quests[stop.subject]
            marks, opponent = self._marks(quest.goal), rng.choice(self.land.opponents)
            budget, wave_percent = ten_thousandths * quest.budget_percent // 100**3, quest.wave_percent
            if stop.kind == "elite":
                elite = rng.choice(self.land.elites)
                self._post(elite, [self._emptiest([marks[-1]])])
                budget -= rules.bands[elite].cost
        waves, left = self._buy(budget * wave_percent // 100, waves=True)
        for name in self._buy(budget - budget * wave_percent // 100 + left, waves=False)[0]:
            self._post(name, self._cells_for(rules.bands[name].place, marks))
        gates = self._gates()
        for number, name in enumerate(waves):
            arrival = _FIRST_WAVE + number * _WAVE_ROUNDS // len(waves)
            self._post(name, [gates[number % len(gates)]], arrival)
        nook = min(self._mixed(self.safe), key=lambda cell: (cell == ground.start, len(ground.graph[cell])))
        return MapPlan(
            self._sites(),
            tuple(sorted(tuple(sorted(self._numbered(link))) for link in ground.graph.edges)),
            tuple(self._numbered(crossing) for crossing in ground.crossings),
            self._numbered([ground.start, *marks]),
            opponent,
            tuple(self.postings),
            ((self.numbers[nook], rng.choice(rules.caches)),) if rules.caches else (),
        )

    def _marks(self, goal: str) -> list[Cell]:
        ground = self.ground
        near, far = ground.crossings[0]
        if goal == "work":
            others = [cell for cell in self._mixed(self.safe) if cell not in (ground.start, ground.end)]
            return [
                *(next(cell for cell in others if (cell[0] > near[0]) == side) for side in (False, True)),
                ground.end,
            ]
        if goal == "lure":
            return [self._pit() or far, ground.end]
        return [far if goal == "hold" else ground.end]

    def _pit(self) -> Cell | None:
        """Near the horrors' way to the start but off it, so that somebody must go and stand behind it."""
        ground = self.ground
        from_end = nx.single_source_shortest_path_length(ground.graph, ground.end)
        detours = {
            cell: detour
            for cell in self._mixed(self.safe)
            if (detour := from_end[cell] + ground.distances[cell] - from_end[ground.start])
            and from_end[cell] >= _HEAD_START - 1
            and any(from_end[bait] > from_end[cell] for bait in ground.graph[cell] if bait in self.safe)
        }
        return min(detours, key=lambda cell: (detours[cell], ground.distances[cell]), default=None)

    def _buy(self, budget: int, *, waves: bool) -> tuple[list[str], int]:
        """The bands, and what is left. None comes twice while another can be paid for."""
        bands, bought = self.rules.bands, list[str]()
        known = [
            name
            for name in self.muster
            if bands[name].from_stage <= self.stage and (bands[name].place == "wave") == waves
        ]
        del known[max(_FEWEST_BANDS, len(known) // 2) :]
        while affordable := [name for name in known if bands[name].cost <= budget]:
            bought.append(min(self._mixed(affordable), key=bought.count))
            budget -= bands[bought[-1]].cost
        return bought, budget

    def _cells_for(self, place: str, marks: list[Cell]) -> list[Cell]:
        ground = self.ground
        if place == "loop" and ground.loops:
            return self.rng.choice(ground.loops)
        wanted = {
            "chokepoint": [far for _, far in ground.crossings],
            "hazard": ground.hazards,
            "goal": marks,
        }
        return [self._emptiest(wanted.get(place, []))]

    def _emptiest(self, wanted: list[Cell]) -> Cell:
        """One of these that is free and not too near the party; or else any such."""
        fit = [
            cell for cell in wanted if self.ground.distances[cell] >= _HEAD_START - 1 and not self.crowd[cell]
        ]
        return min(self._mixed(fit or self.far), key=lambda cell: self.crowd[cell])

    def _gates(self) -> list[Cell]:
        """Waves come from the far end, from a flank, and from where the party began."""
        ground = self.ground
        flank = max(self.far, key=lambda cell: (abs(cell[1] - ground.end[1]), -cell[0]))
        return [ground.end, flank, ground.start]

    def _post(self, band: str, cells: list[Cell], arrival: int = 1) -> None:
        self.crowd[cells[0]] += 1
        self.postings.append(Posting(band, arrival, self._numbered(cells)))

    def _sites(self) -> tuple[Site, ...]:
        land, ground = self.land, self.ground
        patches = list(
            zip(islice(self._mixed(self.safe), _PATCHES), dealt(land.ground, self.rng), strict=False)
        )
        special = dict.fromkeys(ground.hazards, land.hazard) | {ground.crossings[0][0]: land.vantage}

        def terrain(x: int, y: int) -> str:
            nearest = min(patches, key=lambda patch: abs(patch[0][0] - x) + abs(patch[0][1] - y))
            return special.get((x, y), nearest[1])

        names = _names(land, len(self.numbers), self.rng)
        return tuple(
            Site(name, *cell, terrain(*cell)) for name, cell in zip(names, self.numbers, strict=True)
        )

    def _numbered(self, cells: Iterable[Cell]) -> tuple[int, ...]:
        return tuple(self.numbers[cell] for cell in cells)

    def _mixed(self, things: Sequence[T]) -> list[T]:
        mixed = list(things)
        self.rng.shuffle(mixed)
        return mixed
