"""A map as the few choices that the seed made. A save holds it, and so outlasts a change to the generator."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, NamedTuple

from campaign.core.data import Data
from campaign.core.reader import Reader
from campaign.story.spec.expedition import ExpeditionRules

_MOST_SITES: Final = 100
_LAST_ARRIVAL: Final = 99


class Site(NamedTuple):
    name: str
    x: int
    y: int
    terrain: str


class Posting(NamedTuple):
    """A band arrives at the first of `sites`. With more than one, they are its patrol's route."""

    band: str
    round: int
    sites: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class MapPlan:
    """Sites are known by their numbers. The party starts at the first of `marks`; the others are the quest's.

    At an elite stop or a boss, the first posting is the band whose leader must be defeated.
    """

    sites: tuple[Site, ...]
    links: tuple[tuple[int, ...], ...]
    bridges: tuple[tuple[int, ...], ...]
    marks: tuple[int, ...]
    opponent: str
    postings: tuple[Posting, ...] = ()
    caches: tuple[tuple[int, str], ...] = ()

    def to_data(self) -> Data:
        return {
            "names": [site.name for site in self.sites],
            "x": [site.x for site in self.sites],
            "y": [site.y for site in self.sites],
            "terrains": [site.terrain for site in self.sites],
            "links": [end for link in self.links for end in link],
            "bridges": [end for link in self.bridges for end in link],
            "marks": list(self.marks),
            "opponent": self.opponent,
            "postings": [
                {"band": band, "round": at, "sites": list(sites)} for band, at, sites in self.postings
            ],
            "caches": [{"site": site, "item": item} for site, item in self.caches],
        }


def restore_plan(rules: ExpeditionRules, saved: Reader, *, has_leader: bool) -> MapPlan:
    count = len(saved["names"].each(2, _MOST_SITES))
    columns = (saved[name].each(count, count) for name in ("names", "x", "y", "terrains"))
    sites = tuple(
        Site(
            name.text(), x.number(high=_MOST_SITES), y.number(high=_MOST_SITES), terrain.word(rules.terrains)
        )
        for name, x, y, terrain in zip(*columns, strict=True)
    )

    def numbers(listed: Reader, fewest: int = 0) -> tuple[int, ...]:
        return tuple(each.number(high=count - 1) for each in listed.each(fewest, 8 * _MOST_SITES))

    def pairs(listed: Reader) -> tuple[tuple[int, ...], ...]:
        ends = numbers(listed)
        links = tuple(ends[place : place + 2] for place in range(0, len(ends), 2))
        listed.require(all(len(set(link)) == 2 for link in links), "must hold two ends for each link")
        return links

    return MapPlan(
        sites,
        pairs(saved["links"]),
        pairs(saved["bridges"]),
        numbers(saved["marks"], 2),
        saved["opponent"].word(rules.opponents),
        tuple(
            Posting(
                each["band"].word(rules.bands),
                each["round"].number(1, _LAST_ARRIVAL),
                numbers(each["sites"], 1),
            )
            for each in saved["postings"].each(int(has_leader))
        ),
        tuple(
            (each["site"].number(high=count - 1), each["item"].word(rules.items))
            for each in saved["caches"].each()
        ),
    )
