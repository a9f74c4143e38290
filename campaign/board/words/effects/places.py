"""Effects on the map itself: links, terrain and hidden areas."""

from __future__ import annotations

from typing import ClassVar, Literal

from campaign.board.present import log
from campaign.board.rules.changes import arrivals, movement
from campaign.board.spec.script import Link
from campaign.board.state import MapState
from campaign.board.words.context import Context, Voice
from campaign.board.words.effect import AimedEffect, Effect
from campaign.board.words.possibilities import Possibilities, areas_named, ends_of
from campaign.core.spec import Id, definition, key


@definition
class SetLink(Link, Effect):
    """`open` or `shut` a link (M3)."""

    do: Literal["open", "shut"] = key("What happens.")

    def apply(self, state: MapState, context: Context) -> None:
        movement.set_link(state, state.board.link(self), shut=self.do == "shut")

    def note(self, possibilities: Possibilities) -> None:
        (possibilities.opens if self.do == "open" else possibilities.shuts).add(ends_of(self))

    def text(self, voice: Voice) -> str:
        return f"{self.do}s the way from {voice.name('areas', self.from_)} to {voice.name('areas', self.to)}"

    def refusal(self, state: MapState, context: Context) -> str:
        is_shut = state.board.link(self) in state.shut
        return f"the way is {self.do} already" if is_shut == (self.do == "shut") else ""

    def marked_areas(self, state: MapState, context: Context) -> list[int]:
        return list(state.board.link(self)) if self.do == "shut" else []


@definition
class SetTerrain(AimedEffect):
    """Change the terrain of areas. Those who stand there have not entered it."""

    marks: ClassVar[bool] = True

    do: Literal["set-terrain"] = key("What happens.")
    terrain: Id = key("The new terrain.", names="terrain")

    def _changed(self, state: MapState, context: Context) -> list[int]:
        now = {**state.board.terrain, **state.terrain}
        return [area for area in self.areas(state, context) if now.get(area) != self.terrain]

    def apply(self, state: MapState, context: Context) -> None:
        if changed := self._changed(state, context):
            state.terrain = {**state.terrain, **dict.fromkeys(changed, self.terrain)}
            state.update_ground()
            log.terrain_changed(state, changed, self.terrain)

    def text(self, voice: Voice) -> str:
        return f"turns{self.whom(voice, wants_areas=True)} into {voice.name('terrains', self.terrain)}"

    def refusal(self, state: MapState, context: Context) -> str:
        return "" if self._changed(state, context) else "the ground is like that already"

    def marked_areas(self, state: MapState, context: Context) -> list[int]:
        return self._changed(state, context)


@definition
class Reveal(AimedEffect):
    """Bring hidden areas into sight. The creatures that wait there arrive."""

    do: Literal["reveal"] = key("What happens.")
    around: bool = key("Whether it reveals the unexplored areas next to them too.", default=False)

    def _hidden(self, state: MapState, context: Context) -> list[int]:
        named = self.areas(state, context)
        doors = [door for area in named for door in state.ground.doors.get(area, ())] if self.around else []
        return [area for area in dict.fromkeys(named + doors) if area in state.hidden]

    def apply(self, state: MapState, context: Context) -> None:
        for area in self._hidden(state, context):
            arrivals.reveal(state, area, context.hero)

    def note(self, possibilities: Possibilities) -> None:
        possibilities.reveals.update(() if self.to == "here" else areas_named(self.to))

    def text(self, voice: Voice) -> str:
        return f"reveals{' what lies next to' if self.around else ''}{self.whom(voice, wants_areas=True)}"

    def refusal(self, state: MapState, context: Context) -> str:
        return "" if self._hidden(state, context) else "nothing there is hidden"
