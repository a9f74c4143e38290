"""Turn the events between two positions into beats: pictures to show one after another."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from campaign.core.data import Data
from campaign.core.events import Event
from campaign.tui.board.drawing import legend
from campaign.tui.board.drawing.legend import Span
from campaign.tui.board.drawing.painter import Overlay
from campaign.tui.board.drawing.piece_rows import Emphasis, creature_style
from campaign.tui.board.layout.boxes import Cell
from campaign.tui.board.layout.map_layout import MapLayout, link_between
from campaign.tui.board.shown_map import HeroPiece, Piece, ShownMap

_MOST_FLIGHT_BEATS = 6
# Beyond this many creatures each takes less time, so that a horde's phase lasts no longer than theirs.
_UNHURRIED_CREATURES = 6
# The fields of a figure that each of these events changes.
_CAUGHT_UP = {
    **dict.fromkeys(("status-added", "status-removed"), ("statuses",)),
    **dict.fromkeys(("item-taken", "item-dropped", "item-lost"), ("items",)),
    "counted": ("counters",),
    "area-revealed": (),
    "creature-changed": ("name", "symbol", "kind", "kind_name", "attitude", "mind", "boss", "max_health"),
}


class Roll(NamedTuple):
    """A defence. `defended` is None, and `rolls` empty, until the die has landed.

    Against a hazard, `creature` is empty.
    """

    creature: str
    hero: str
    status: str
    attack: Sequence[int]
    rolls: Sequence[int] = ()
    defended: bool | None = None


@dataclass(frozen=True, slots=True)
class Beat:
    """`seconds` is at normal speed.

    `watch` are the areas to keep in view; `told` is the event now complete.
    """

    position: ShownMap
    seconds: float
    overlay: Overlay = field(default_factory=Overlay)
    watch: tuple[str, ...] = ()
    roll: Roll | None = None
    told: Event | None = None


class Playback:
    """`sees` tells whether an area is in view: a step elsewhere is not worth a pan or a wait."""

    def __init__(
        self,
        start: ShownMap,
        end: ShownMap,
        map_layout: MapLayout,
        sees: Callable[[str], bool],
        *,
        still: bool,
    ) -> None:
        self._now = start
        self._end = end
        self._map_layout = map_layout
        self._sees = sees
        self._still = still
        self._haste = 1.0

    def beats(self, events: Sequence[Event]) -> Iterator[Beat]:
        acting = sum(
            event.type in ("creature-moved", "creature-attacked", "creature-fought", "ability-used")
            for event in events
        )
        self._haste = min(1, _UNHURRIED_CREATURES / max(acting, 1))
        scenes = {
            "hero-moved": self._hero_moved,
            "hero-struck": self._hero_struck,
            "creature-moved": self._creature_moved,
            "creature-attacked": self._creature_attacked,
            "creature-fought": self._creature_attacked,
            "creature-waited": self._creature_waited,
            "defence-rolled": self._defence_rolled,
            "ability-used": self._ability_used,
            "hero-pushed": self._pushed,
            "creature-pushed": self._pushed,
            "terrain-changed": self._terrain_changed,
            **dict.fromkeys(
                ("hero-hurt", "hero-healed", "creature-hurt", "creature-healed"), self._health_changed
            ),
        }
        for event in events:
            is_known = self._knows(event)
            if is_known and event.type in scenes:
                yield from scenes[event.type](event.facts)
            elif is_known:
                self._note(event)
            yield Beat(self._now, 0, told=event)

    def _knows(self, event: Event) -> bool:
        """A figure that came and went between the two positions is in neither."""
        facts, now = event.facts, self._now
        if event.type in ("creature-arrived", "hero-joined"):
            return True
        creatures = [facts.get("creature"), facts["target"] if event.type == "creature-fought" else None]
        areas = [facts.get(key) for key in ("from", "to")]
        return (
            facts.get("hero") in (None, *now.heroes)
            and all(name is None or name in now.creatures for name in creatures)
            and all(area is None or area in self._map_layout.boxes for area in areas)
        )

    def _figure(self, facts: Data) -> Piece:
        return self._now.heroes[facts["hero"]] if "hero" in facts else self._now.creatures[facts["creature"]]

    def _change(self, piece: Piece, **changes: Any) -> None:
        (self._change_hero if isinstance(piece, HeroPiece) else self._change_creature)(piece.id, **changes)

    def _catch_up(self, facts: Data, *fields: str) -> None:
        """Give a figure these fields as they are at the end, or an area its features."""
        now, end = self._now, self._end
        if "hero" in facts or "creature" in facts:
            piece = self._figure(facts)
            later = end.heroes.get(piece.id) if "hero" in facts else end.creatures.get(piece.id)
            if later is not None:
                self._change(piece, **{name: getattr(later, name) for name in fields})
        elif area := facts.get("area"):
            self._now = replace(now, features={**now.features, area: end.features.get(area, ())})

    def _note(self, event: Event) -> None:
        """Follow an event that has no scene of its own."""
        now, facts = self._now, event.facts
        if event.type in ("creature-defeated", "creature-caught", "creature-left"):
            left = {name: each for name, each in now.creatures.items() if name != facts["creature"]}
            self._now = replace(now, creatures=left)
        elif event.type == "creature-arrived" and (creature := self._end.creatures.get(facts["creature"])):
            arrived = replace(creature, area=facts["area"], face_down=False, plan=None)
            self._now = replace(now, creatures={**now.creatures, creature.id: arrived})
        elif event.type == "hero-joined" and (hero := self._end.heroes.get(facts["hero"])):
            self._now = replace(now, heroes={**now.heroes, hero.id: replace(hero, area=facts["area"])})
        elif event.type == "hero-left":
            left_heroes = {name: each for name, each in now.heroes.items() if name != facts["hero"]}
            self._now = replace(now, heroes=left_heroes, dangers={})
        elif event.type in _CAUGHT_UP:
            self._catch_up(facts, *_CAUGHT_UP[event.type])
        elif event.type == "hero-revived":
            self._change_hero(facts["hero"], downed=False, health=facts["health"])
        elif event.type == "hero-braced":
            self._change_hero(facts["hero"], status="braced")
        elif event.type == "hero-downed":
            self._change_hero(facts["hero"], downed=True, health=0)
        elif event.type in ("link-opened", "link-shut"):
            link = {link_between(facts["from"], facts["to"])}
            self._now = replace(now, shut=now.shut | link if event.type == "link-shut" else now.shut - link)
        elif event.type == "enemy-phase":
            self._now = replace(now, phase="enemy")
        elif event.type == "round-started":
            turned = {name: replace(each, face_down=False, plan=None) for name, each in now.creatures.items()}
            self._now = replace(now, creatures=turned, phase="hero", round=now.round + 1)

    def _change_hero(self, hero: str, **changes: Any) -> None:
        heroes = self._now.heroes
        self._now = replace(self._now, heroes={**heroes, hero: replace(heroes[hero], **changes)})

    def _change_creature(self, creature: str, **changes: Any) -> None:
        creatures = self._now.creatures
        self._now = replace(
            self._now, creatures={**creatures, creature: replace(creatures[creature], **changes)}
        )

    def _hero_moved(self, facts: Data) -> Iterator[Beat]:
        hero = self._now.heroes[facts["hero"]]
        # People know what they ordered, and should not wait for it.
        if hero.computer:
            way, watch = self._map_layout.way(facts["from"], facts["to"]), (facts["to"], facts["from"])
            yield from self._flight(way, (hero.symbol, "bold reverse $hero"), Emphasis(hero.id), 0.2, watch)
        self._change_hero(hero.id, area=facts["to"])
        if hero.computer:
            yield Beat(self._now, 0.25, Overlay(emphasis=Emphasis(hero.id)), (facts["to"],))

    def _hero_struck(self, facts: Data) -> Iterator[Beat]:
        hero, creature = self._now.heroes[facts["hero"]], self._now.creatures[facts["creature"]]
        if hero.computer:
            emphasis, watch = Emphasis(hero.id, (creature.id,)), (creature.area, hero.area)
            way = self._line_of_fire(hero.area, creature.area)
            yield from self._flight(way, (legend.SHOT, "bold $hero"), emphasis, 0.2, watch)
            yield Beat(self._now, 0.25, Overlay(emphasis=emphasis), watch)

    def _creature_moved(self, facts: Data) -> Iterator[Beat]:
        creature = self._now.creatures[facts["creature"]]
        emphasis = Emphasis(creatures=(creature.id,))
        is_seen = self._sees(facts["from"]) or self._sees(facts["to"])
        if is_seen:
            yield Beat(self._now, 0.15 * self._haste, Overlay(emphasis=emphasis))
            sprite = (creature.symbol, f"reverse {creature_style(creature)}")
            yield from self._flight(self._map_layout.way(facts["from"], facts["to"]), sprite, emphasis, 0.25)
        self._change_creature(creature.id, area=facts["to"], face_down=True, plan=None)
        if is_seen:
            yield Beat(self._now, 0.25 * self._haste, Overlay(emphasis=emphasis))

    def _creature_waited(self, facts: Data) -> Iterator[Beat]:
        self._change_creature(facts["creature"], face_down=True, plan=None)
        if self._sees(self._now.creatures[facts["creature"]].area):
            yield Beat(self._now, 0.1 * self._haste)

    def _creature_attacked(self, facts: Data) -> Iterator[Beat]:
        creature = self._now.creatures[facts["creature"]]
        target = self._figure(facts) if "hero" in facts else self._now.creatures[facts["target"]]
        emphasis, watch = _emphasis_on(creature, target), (target.area, creature.area)
        roll = Roll(creature.name, target.name, facts["status"], facts["attack"])
        way = self._line_of_fire(creature.area, target.area)
        for beat in self._flight(way, (legend.SHOT, creature_style(creature)), emphasis, 0.25, watch):
            yield replace(beat, roll=roll)
        for beat in self._defence(target, roll, facts, emphasis, watch):
            yield beat
        self._change_creature(creature.id, face_down=True, plan=None)
        yield replace(beat, position=self._now, seconds=0.35 * self._haste)

    def _defence_rolled(self, facts: Data) -> Iterator[Beat]:
        target = self._figure(facts)
        roll = Roll("", target.name, facts["status"], facts["attack"])
        yield from self._defence(target, roll, facts, _emphasis_on(target), (target.area,))

    def _defence(
        self, target: Piece, roll: Roll, facts: Data, emphasis: Emphasis, watch: tuple[str, ...]
    ) -> Iterator[Beat]:
        overlay = Overlay(emphasis=emphasis)
        yield Beat(self._now, 0.35 * self._haste, overlay, watch, roll)
        self._change(target, health=facts["health"])
        # What was at risk is out of date as soon as a die has landed.
        self._now = replace(self._now, dangers={})
        roll = roll._replace(rolls=facts["rolls"], defended=facts["defended"])
        yield Beat(self._now, 0.8 * self._haste, overlay, watch, roll)

    def _is_watched(self, piece: Piece) -> bool:
        """What follows from the players' own orders is shown at once."""
        return self._now.phase == "enemy" and self._sees(piece.area)

    def _ability_used(self, facts: Data) -> Iterator[Beat]:
        user, aim = self._figure(facts), facts["target"] or {}
        target = self._now.heroes.get(aim.get("hero", "")) or self._now.creatures.get(aim.get("creature", ""))
        area = target.area if target else aim.get("area", user.area)
        if area in self._map_layout.boxes and (not isinstance(user, HeroPiece) or user.computer):
            emphasis, watch = _emphasis_on(user, target or user), (area, user.area)
            way = self._line_of_fire(user.area, area)
            yield from self._flight(way, (legend.USES, "bold $magic"), emphasis, 0.25, watch)
            yield Beat(self._now, 0.5 * self._haste, Overlay(area, emphasis), watch)
        if not isinstance(user, HeroPiece) and self._now.phase == "enemy":
            self._change_creature(user.id, face_down=True, plan=None)

    def _pushed(self, facts: Data) -> Iterator[Beat]:
        piece = self._figure(facts)
        if self._is_watched(piece):
            way = self._line_of_fire(facts["from"], facts["to"])
            yield from self._flight(way, (piece.symbol, "bold reverse $danger"), _emphasis_on(piece), 0.25)
        self._change(piece, area=facts["to"], **({} if isinstance(piece, HeroPiece) else {"plan": None}))

    def _health_changed(self, facts: Data) -> Iterator[Beat]:
        piece = self._figure(facts)
        self._change(piece, health=facts["health"])
        self._now = replace(self._now, dangers={})
        if self._is_watched(piece):
            yield Beat(self._now, 0.15 * self._haste, Overlay(emphasis=_emphasis_on(piece)))

    def _terrain_changed(self, facts: Data) -> Iterator[Beat]:
        """It spreads from area to area, in no more beats than a shot takes."""
        areas, terrain = list(map(str, facts["areas"])), str(facts["terrain"])
        if terrain not in self._end.terrains:
            return
        size = len(areas) if self._still else -(-len(areas) // _MOST_FLIGHT_BEATS)
        for start in range(0, len(areas), size):
            now, changed = self._now, dict.fromkeys(areas[start : start + size], terrain)
            terrains = {**now.terrains, **self._end.terrains}
            self._now = replace(now, terrain={**now.terrain, **changed}, terrains=terrains)
            if any(area in self._map_layout.boxes and self._sees(area) for area in changed):
                yield Beat(self._now, 0.2)

    def _line_of_fire(self, start: str, end: str) -> list[Cell]:
        if way := self._map_layout.way(start, end):
            return way
        (x, y), (to_x, to_y) = self._map_layout.boxes[start].centre, self._map_layout.boxes[end].centre
        steps = max(abs(to_x - x), abs(to_y - y))
        return [(x + (to_x - x) * step // steps, y + (to_y - y) * step // steps) for step in range(1, steps)]

    def _flight(
        self,
        way: Sequence[Cell],
        sprite: Span,
        emphasis: Emphasis,
        seconds: float,
        watch: tuple[str, ...] = (),
    ) -> Iterator[Beat]:
        count = 0 if self._still else min(len(way), round(_MOST_FLIGHT_BEATS * self._haste))
        for step in range(count):
            cell = way[(2 * step + 1) * len(way) // (2 * count)]
            overlay = Overlay(emphasis=emphasis, sprite=(cell, sprite))
            yield Beat(self._now, seconds * self._haste / count, overlay, watch)


def _emphasis_on(*pieces: Piece) -> Emphasis:
    hero = next((each.id for each in pieces if isinstance(each, HeroPiece)), "")
    return Emphasis(hero, tuple(each.id for each in pieces if not isinstance(each, HeroPiece)))
