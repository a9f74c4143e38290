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
from campaign.tui.board.shown_map import ShownMap

_MOST_FLIGHT_BEATS = 6
# Beyond this many creatures each takes less time, so that a horde's phase lasts no longer than theirs.
_UNHURRIED_CREATURES = 6


class Roll(NamedTuple):
    """A defence. `defended` is None, and `rolls` empty, until the die has landed."""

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
        acting = sum(event.type in ("creature-moved", "creature-attacked") for event in events)
        self._haste = min(1, _UNHURRIED_CREATURES / max(acting, 1))
        scenes = {
            "hero-moved": self._hero_moved,
            "hero-struck": self._hero_struck,
            "creature-moved": self._creature_moved,
            "creature-attacked": self._creature_attacked,
            "creature-waited": self._creature_waited,
        }
        for event in events:
            if event.type in scenes and self._knows(event.facts):
                yield from scenes[event.type](event.facts)
            else:
                self._note(event)
            yield Beat(self._now, 0, told=event)

    def _knows(self, facts: Data) -> bool:
        """A creature that came and went between the two positions is in neither."""
        return "creature" not in facts or facts["creature"] in self._now.creatures

    def _note(self, event: Event) -> None:
        """Follow an event that has no scene of its own."""
        now, facts = self._now, event.facts
        if event.type in ("creature-defeated", "creature-caught"):
            left = {name: each for name, each in now.creatures.items() if name != facts["creature"]}
            self._now = replace(now, creatures=left)
        elif event.type == "creature-arrived" and (creature := self._end.creatures.get(facts["creature"])):
            arrived = replace(creature, area=facts["area"], face_down=False, plan=None)
            self._now = replace(now, creatures={**now.creatures, creature.id: arrived})
        elif event.type == "creature-pushed" and self._knows(facts):
            self._change_creature(facts["creature"], area=facts["to"], plan=None)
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
        creature, hero = self._now.creatures[facts["creature"]], self._now.heroes[facts["hero"]]
        emphasis, watch = Emphasis(hero.id, (creature.id,)), (hero.area, creature.area)
        overlay = Overlay(emphasis=emphasis)
        roll = Roll(creature.name, hero.name, facts["status"], facts["attack"])
        way = self._line_of_fire(creature.area, hero.area)
        for beat in self._flight(way, (legend.SHOT, "bold $foe"), emphasis, 0.25, watch):
            yield replace(beat, roll=roll)
        yield Beat(self._now, 0.35 * self._haste, overlay, watch, roll)
        self._change_hero(hero.id, health=facts["health"])
        # What was at risk is out of date as soon as a die has landed.
        self._now = replace(self._now, dangers={})
        roll = roll._replace(rolls=facts["rolls"], defended=facts["defended"])
        yield Beat(self._now, 0.8 * self._haste, overlay, watch, roll)
        self._change_creature(creature.id, face_down=True, plan=None)
        yield Beat(self._now, 0.35 * self._haste, overlay, watch, roll)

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
