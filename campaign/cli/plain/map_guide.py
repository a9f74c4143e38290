"""Answers to what a player asks about the map: `map`, `look NAME`, `route AREA` and the like."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Final, TypeVar, cast

from campaign.board.game import MapGame
from campaign.board.present.speech import details
from campaign.board.present.speech.phrases import Phrases, bracketed, marks
from campaign.board.present.speech.position import headlines
from campaign.board.present.view_types import MapView, MemoryView
from campaign.cli.plain.names import Named, find
from campaign.core.options import Pick, Refused
from campaign.runs.frame import Frame

QUESTIONS: Final = ("map", "route", "goal", "creatures", "pack")

T = TypeVar("T")
_Answer = Callable[[], list[str]]


class MapGuide:
    def __init__(self, frame: Frame, game: MapGame) -> None:
        self._view = cast(MapView, frame.view)
        self._say = Phrases(self._view, game.geography())

    def headlines(self) -> list[str]:
        return headlines(self._say)

    def gloss(self, pick: Pick) -> str:
        say = self._say
        heroes = {(hero["id"], hero["name"]): hero for hero in self._view["heroes"]}
        if hero := heroes.get((pick.thing, pick.label)):
            stance = [] if hero["status"] == "steady" else [hero["status"]]
            facts = [f"{hero['health']} health", *stance, *["guest"] * hero["guest"], *marks(hero)]
            return f" in {say.atlas.name(hero['area'])}{bracketed(facts)}"
        if say.atlas.is_explored(pick.thing) and pick.label == say.atlas.name(pick.thing):
            around = [hero["area"] for hero in self._view["heroes"] if hero["actions"]]
            is_one_way = any(say.atlas.is_one_way(area, pick.thing) for area in around)
            return bracketed(["one way"] * is_one_way + say.sights(pick.thing))
        return ""

    def answer(self, word: str, name: str) -> list[str]:
        """`word` is `look` or one of QUESTIONS. Raises Refused."""
        say, view = self._say, self._view
        match word:
            case "map":
                return details.whole_map(say)
            case "goal":
                return details.goal(say)
            case "creatures":
                return say.creatures(view["creatures"]) or ["No creature is on the map."]
            case "pack":
                return [f"{details.item(item)} In the pack: {item['count']}." for item in view["pack"]] or [
                    "The pack is empty."
                ]
            case "route" if not name:
                raise Refused("name an area after `route`; `map` lists them")
            case "route":
                return details.route(say, find(name.removeprefix("to "), self._areas(), "area"))
        return find(name.removeprefix("at "), list(self._things()), "area, figure, item or status")()

    def _areas(self) -> list[Named[str]]:
        areas = self._say.atlas.areas.values()
        return [_named(area["name"], area["id"], area["id"]) for area in areas if not area["unexplored"]]

    def _things(self) -> Iterator[Named[_Answer]]:
        say, view = self._say, self._view
        for area in self._areas():
            yield Named(area.label, area.names, partial(details.area, say, area.value))
        for hero in view["heroes"]:
            yield _named(hero["name"], hero["id"], partial(details.hero, say, hero))
        for creature in view["creatures"]:
            yield _named(creature["name"], creature["id"], partial(details.creature, say, creature))
        owners: list[MemoryView] = [*view["heroes"], *view["creatures"], *view["places"]]
        texts = {(item["name"], item["id"]): item["text"] for item in view["pack"]}
        for owner in owners:
            texts |= {
                (each["name"], each["id"]): each["text"] for each in (*owner["items"], *owner["statuses"])
            }
        for (name, id_), text in texts.items():
            yield _named(name, id_, partial(list, [details.explained(name, text)]))


def _named(name: str, id_: str, value: T) -> Named[T]:
    return Named(name, (name, id_), value)


def guide_to(frame: Frame, game: object) -> MapGuide | None:
    return MapGuide(frame, game) if isinstance(game, MapGame) else None
