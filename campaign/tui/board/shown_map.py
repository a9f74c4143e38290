"""What stands on the map at one moment, read from a view. Playback steps it on from event to event."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, NamedTuple

from campaign.board.game import MapGame
from campaign.board.present.forecast import Danger, dangers, threatened
from campaign.board.present.preview import Preview
from campaign.board.present.view_types import IntentView
from campaign.core.data import Data
from campaign.tui.board.drawing import legend
from campaign.tui.board.drawing.legend import Span
from campaign.tui.board.drawing.piece_symbols import Symbols
from campaign.tui.board.layout.map_layout import Link, link_between


@dataclass(frozen=True, slots=True)
class ShownIntent:
    """What a face-up creature will do: `attack` one of `heroes`, `move` to one of `steps`, or `wait`."""

    action: str
    distance: int | None
    heroes: tuple[str, ...]
    steps: tuple[str, ...]

    @property
    def gist(self) -> tuple[str, tuple[str, ...]]:
        """What the map shows of it: where a creature steps, and not whom it is after."""
        return self.action, self.heroes if self.action == "attack" else self.steps


@dataclass(frozen=True, slots=True)
class HeroPiece:
    id: str
    name: str
    symbol: str
    area: str
    health: float
    max_health: float
    status: str
    actions: int
    range: int
    damage: float
    traits: Sequence[str]
    computer: bool
    downed: bool


@dataclass(frozen=True, slots=True)
class CreaturePiece:
    id: str
    name: str
    symbol: str
    kind: str
    kind_name: str
    area: str
    face_down: bool
    health: float
    max_health: float
    range: int
    attack: Sequence[int]
    armour: float
    traits: Sequence[str]
    champion: bool
    can_be_struck: bool
    plan: ShownIntent | None


class Feature(NamedTuple):
    """Something in an area that is no piece: the goal, a task, an encounter, a cache or an arrival."""

    sign: Span
    text: str


@dataclass(frozen=True)
class ShownMap:
    round: int
    phase: str
    heroes: Mapping[str, HeroPiece]
    creatures: Mapping[str, CreaturePiece]
    features: Mapping[str, Sequence[Feature]]
    arrivals: Mapping[str, Sequence[Feature]]
    shut: frozenset[Link]
    threatened: Mapping[str, Sequence[str]]
    dangers: Mapping[str, Danger]

    @cached_property
    def _creatures_by_area(self) -> dict[str, list[CreaturePiece]]:
        found = defaultdict(list)
        for creature in self.creatures.values():
            found[creature.area].append(creature)
        return found

    def creatures_in(self, area: str) -> Sequence[CreaturePiece]:
        return self._creatures_by_area.get(area, ())

    def heroes_in(self, area: str) -> list[HeroPiece]:
        return [hero for hero in self.heroes.values() if hero.area == area]


def position_of(game: MapGame, view: Data, symbols: Symbols) -> ShownMap:
    features, arrivals = defaultdict(list), defaultdict(list)
    for area, feature in _features(view):
        features[area].append(feature)
    for each in view["arrivals"]:
        count = f" ×{each['count']}" if each["count"] > 1 else ""
        text = f"Round {each['round']} brings {each['name']}{count}"
        arrivals[each["area"]].append(Feature((f"({symbols.creatures[each['creature']]})", "$danger"), text))
    return ShownMap(
        round=view["round"],
        phase=view["phase"],
        heroes={each["id"]: _hero(each, symbols) for each in view["heroes"]},
        creatures={each["id"]: _creature(each, game, symbols) for each in view["creatures"]},
        features=dict(features),
        arrivals=dict(arrivals),
        shut=frozenset(link_between(*link) for link in view["shut_links"]),
        threatened=threatened(game),
        dangers={danger.hero: danger for danger in dangers(game) if danger.attacks},
    )


def foreseen(position: ShownMap, outlook: Preview) -> ShownMap:
    """The pieces where they stand now, with the intents and dangers that would follow an action."""
    plans = {name: _shown(intent) for name, intent in outlook.intents.items()}
    # A creature that the action would drive away has a plan that starts elsewhere.
    stays = {name for name in plans if outlook.areas[name] == _area_of(position, name)}
    creatures = dict(position.creatures)
    for name in outlook.changed:
        creatures[name] = replace(creatures[name], plan=plans[name] if name in stays else None)
    faced = {danger.hero: danger for danger in outlook.dangers if danger.attacks}
    return replace(position, creatures=creatures, dangers=faced)


def changed_minds(before: ShownMap, after: ShownMap) -> list[str]:
    """The creatures whose intent looks different."""
    pairs = ((each, after.creatures[name].plan) for name, each in before.creatures.items())
    return [each.id for each, plan in pairs if (each.plan and each.plan.gist) != (plan and plan.gist)]


def _area_of(position: ShownMap, creature: str) -> str | None:
    piece = position.creatures.get(creature)
    return piece.area if piece else None


def _known(piece: type[HeroPiece | CreaturePiece], entry: Data, **others: object) -> dict[str, Any]:
    return {field.name: entry.get(field.name) for field in fields(piece)} | others


def _hero(entry: Data, symbols: Symbols) -> HeroPiece:
    return HeroPiece(**_known(HeroPiece, entry, symbol=symbols.heroes[entry["id"]]))


def _shown(intent: IntentView) -> ShownIntent:
    return ShownIntent(intent["action"], intent["distance"], tuple(intent["heroes"]), tuple(intent["steps"]))


def _creature(entry: Data, game: MapGame, symbols: Symbols) -> CreaturePiece:
    plan = entry["intent"] and _shown(entry["intent"])
    symbol, kind_name = symbols.creatures[entry["kind"]], game.board.kinds[entry["kind"]].name
    return CreaturePiece(**_known(CreaturePiece, entry, symbol=symbol, kind_name=kind_name, plan=plan))


def _features(view: Data) -> Iterator[tuple[str, Feature]]:
    """The most telling first, since a small label has room for one sign."""
    for task in view["tasks"]:
        if not task["done"]:
            progress = f"{task['progress']}/{task['amount']}" if task["open"] else "not yet"
            yield task["area"], Feature(legend.TASK, f"{task['name']} ({progress})")
    for each in view["encounters"]:
        if each["area"] is not None and each["champion"] is None:
            yield each["area"], Feature(legend.ENCOUNTER, _encounter_text(each))
    for area in view["goal"]["areas"]:
        yield area, Feature(legend.GOAL, "The goal")
    for area in view["goal"]["guard"]:
        yield area, Feature(legend.GUARD, "Lost if a creature steps in")
    for area in view["caches"]:
        yield area, Feature(legend.CACHE, "A cache to search")


def _encounter_text(encounter: Data) -> str:
    return f"Duel: {encounter['duel'].replace('-', ' ')} against {encounter['opponent']}"
