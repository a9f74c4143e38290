"""Effects that bring, move, change and remove figures."""

from __future__ import annotations

from typing import Literal

from campaign.board.present import log
from campaign.board.rules.changes import arrivals, health, items, movement
from campaign.board.rules.changes.party import join
from campaign.board.rules.figures import CreatureFigure, Figure, HeroFigure, area_of
from campaign.board.spec.limits import LONGEST_LIST
from campaign.board.spec.script import Crowd, group_size
from campaign.board.spec.words import Target
from campaign.board.state import MapState
from campaign.board.words.context import Context, Voice
from campaign.board.words.effect import AimedEffect, CountingEffect, Effect
from campaign.board.words.possibilities import Possibilities, areas_named
from campaign.board.words.selectors import areas, given_names, target_text
from campaign.core.spec import Id, definition, key
from campaign.core.wording import counted, with_count


@definition
class Bring(Crowd, CountingEffect):
    """Bring `count` creatures to each area of `to`. After the hero phase they arrive with the next round."""

    do: Literal["bring"] = key("What happens.")
    creature: Id | None = key("Their kind. Without it, the kind of `self`.", default=None, names="creature")
    given: Id | None = key(
        "A name that `self` is given, which says their kind in its place.", default=None, names="given"
    )

    def apply(self, state: MapState, context: Context) -> None:
        subject = context.subject
        named = () if self.given is None else given_names(state, subject, self.given)
        own = subject.kind.id if isinstance(subject, CreatureFigure) else None
        kind = next((name for name in named if name in state.board.kinds), self.creature or own)
        if kind is None:
            return
        count = int(self.total(state, context, group_size(self, state.board.party_size)))
        places = self.areas(state, context) or ([state.heroes[0].area] if self.to in (None, "here") else [])
        for area in places:
            coming = arrivals.new_arrivals(state, kind, area, count, self)
            if self.side is None and self.creature is None and isinstance(subject, Figure):
                coming = [arrival._replace(side=subject.side) for arrival in coming]
            arrivals.bring(state, coming)

    def note(self, possibilities: Possibilities) -> None:
        possibilities.brings.add("" if self.given else self.creature or "")

    def text(self, voice: Voice) -> str:
        count = group_size(self, voice.party_size)
        unnamed = "one of its kind" if self.given is None else f"its {self.given.replace('-', ' ')}"
        name = unnamed if self.creature is None else voice.name("creatures", self.creature)
        where = "" if self.to in (None, "here") else self.whom(voice, "to", wants_areas=True)
        return f"brings {with_count(name, count)}{where}{self.per_text(voice)}" if count else ""


@definition
class Remove(AimedEffect):
    """Take creatures off the map with all that they carry. They are gone, but not defeated."""

    do: Literal["remove"] = key("What happens.")

    def apply(self, state: MapState, context: Context) -> None:
        for creature in self.creatures(state, context):
            log.creature_in_area(state, "creature-left", "leaves the map from", creature)
            health.remove(state, creature)

    def note(self, possibilities: Possibilities) -> None:
        possibilities.harms = True

    def text(self, voice: Voice) -> str:
        return f"takes{self.whom(voice, needed=True)} off the map"


@definition
class Move(AimedEffect):
    """Put figures into another area, however far. They set off its events."""

    do: Literal["move"] = key("What happens.")
    into: Target = key("The area: the first of these that has room.")

    def _destination(self, state: MapState, context: Context, figure: Figure) -> int | None:
        can_reveal = isinstance(figure, HeroFigure) and state.sight == "true"
        for area in areas(state, context, self.into):
            if area == figure.area:
                return None
            if state.has_room(area) and (can_reveal or area not in state.hidden):
                return area
        return None

    def apply(self, state: MapState, context: Context) -> None:
        for figure in self.figures(state, context):
            area = self._destination(state, context, figure)
            if area is not None and state.outcome is None and not state.halted:
                movement.move(state, figure, area, "placed")

    def note(self, possibilities: Possibilities) -> None:
        possibilities.landings.update(areas_named(self.into))
        possibilities.hastens = True

    def text(self, voice: Voice) -> str:
        return (
            f"moves{self.whom(voice, needed=True)} to {target_text(voice, self.into, 'a', wants_areas=True)}"
        )

    def refusal(self, state: MapState, context: Context) -> str:
        is_possible = any(
            self._destination(state, context, each) is not None for each in self.figures(state, context)
        )
        return "" if is_possible else "there is nowhere to move to"


@definition
class Swap(AimedEffect):
    """`self` changes places with the first of some figures. Both set off the events of their new areas."""

    do: Literal["swap"] = key("What happens.")

    def _pair(self, state: MapState, context: Context) -> tuple[Figure, Figure] | None:
        one = context.subject
        if not isinstance(one, Figure) or not one.health:
            return None
        return next(((one, other) for other in self.figures(state, context) if other.area != one.area), None)

    def apply(self, state: MapState, context: Context) -> None:
        if pair := self._pair(state, context):
            for figure, area in zip(pair, (pair[1].area, pair[0].area), strict=True):
                if state.outcome is None:
                    movement.move(state, figure, area, "placed")

    def note(self, possibilities: Possibilities) -> None:
        possibilities.landings.add("")
        possibilities.hastens = True

    def text(self, voice: Voice) -> str:
        return f"makes {voice.subject} change places with{self.whom(voice, needed=True)}"

    def refusal(self, state: MapState, context: Context) -> str:
        return "" if self._pair(state, context) else "there is nobody to change places with"


@definition
class Push(AimedEffect):
    """`push` figures away, or `pull` them nearer, link by link.

    Each takes the first area by id that serves.
    """

    do: Literal["push", "pull"] = key("What happens.")
    amount: int = key("How many links.", default=1, low=1, high=LONGEST_LIST)
    from_: Target = key("What they are pushed from, or pulled to.", default="self")

    def _step(self, state: MapState, figure: Figure, origins: list[int]) -> int | None:
        return movement.forced_step(state, figure, origins[0], away=self.do == "push") if origins else None

    def apply(self, state: MapState, context: Context) -> None:
        origins = areas(state, context, self.from_)
        for figure in self.figures(state, context):
            for _ in range(self.amount):
                area = self._step(state, figure, origins)
                if area is None or not figure.health or state.outcome is not None:
                    break
                movement.move(state, figure, area, "pushed" if self.do == "push" else "pulled")

    def note(self, possibilities: Possibilities) -> None:
        possibilities.hastens = True

    def text(self, voice: Voice) -> str:
        verb, direction, joiner = (
            ("pushes", "away", "from") if self.do == "push" else ("pulls", "nearer", "to")
        )
        origin = "" if self.from_ == "self" else f" {joiner} {target_text(voice, self.from_, 'a')}"
        return f"{verb}{self.whom(voice, needed=True)} {counted(self.amount, 'link')} {direction}{origin}"

    def refusal(self, state: MapState, context: Context) -> str:
        origins = areas(state, context, self.from_)
        is_possible = any(
            self._step(state, each, origins) is not None for each in self.figures(state, context)
        )
        return "" if is_possible else "nobody would be moved"


@definition
class Become(AimedEffect):
    """Make creatures another kind. Each keeps its id, side and statuses, and its health if that fits."""

    do: Literal["become"] = key("What happens.")
    creature: Id = key("The new kind.", names="creature")

    def apply(self, state: MapState, context: Context) -> None:
        kind = state.board.kinds[self.creature]
        for creature in self.creatures(state, context):
            if creature.kind.id != kind.id:
                before = creature.name
                creature.kind, creature.stats = kind, kind.stats
                creature.health = min(creature.health, kind.stats.health)
                log.creature_changed(state, creature, f"{before} becomes {kind.name}")

    def note(self, possibilities: Possibilities) -> None:
        possibilities.brings.add(self.creature)
        possibilities.harms = True

    def text(self, voice: Voice) -> str:
        return f"turns{self.whom(voice, needed=True)} into {voice.name('creatures', self.creature)}"


@definition
class SetMind(AimedEffect):
    """Give creatures another mind."""

    do: Literal["set-mind"] = key("What happens.")
    mind: Id = key("The mind.", names="mind")

    def apply(self, state: MapState, context: Context) -> None:
        for creature in self.creatures(state, context):
            if creature.mind != self.mind:
                creature.memory = creature.memory._replace(mind=self.mind)
                name = state.board.minds[self.mind].name or self.mind
                log.creature_changed(state, creature, f"{creature.name} has a new mind: {name}")

    def note(self, possibilities: Possibilities) -> None:
        possibilities.harms = True

    def text(self, voice: Voice) -> str:
        return f"gives the mind “{voice.name('minds', self.mind)}”{self.whom(voice, 'to', needed=True)}"


@definition
class SetSide(AimedEffect):
    """Make creatures change sides."""

    do: Literal["set-side"] = key("What happens.")
    side: Id = key("`heroes`, `creatures` or one of `sides`.", names="side")

    def apply(self, state: MapState, context: Context) -> None:
        for creature in self.creatures(state, context):
            if creature.side != self.side:
                creature.side = self.side
                side = Voice(state.scenario).name("sides", self.side)
                log.creature_changed(state, creature, f"{creature.name} goes over to the {side}")

    def note(self, possibilities: Possibilities) -> None:
        possibilities.harms = True

    def text(self, voice: Voice) -> str:
        return f"makes{self.whom(voice, needed=True)} go over to the {voice.name('sides', self.side)}"

    def refusal(self, state: MapState, context: Context) -> str:
        return (
            ""
            if any(each.side != self.side for each in self.creatures(state, context))
            else "nobody would change sides"
        )


@definition
class Join(Effect):
    """Bring a guest into the party, or a hero who has left back into it."""

    do: Literal["join"] = key("What happens.")
    hero: Id = key("The hero.", names="hero")
    at: Target = key("Where. If that names no area, beside the first hero.", default="here")

    def apply(self, state: MapState, context: Context) -> None:
        seen = [area for area in areas(state, context, self.at) if area not in state.hidden]
        # A campaign's hero who was never in this party has no figure here.
        if state.hero(self.hero) is None and self.hero in state.board.heroes:
            log.party_changed(
                state, join(state, self.hero, seen[0] if seen else area_of(state.heroes[0])), True
            )

    def note(self, possibilities: Possibilities) -> None:
        possibilities.landings.update(areas_named(self.at))
        possibilities.hastens = True

    def text(self, voice: Voice) -> str:
        return f"brings {voice.name('heroes', self.hero)} into the party"


@definition
class Leave(AimedEffect):
    """Take heroes off the map for the rest of it. They drop what they carry. The last one standing stays."""

    do: Literal["leave"] = key("What happens.")

    def apply(self, state: MapState, context: Context) -> None:
        for hero in self.heroes(state, context):
            if hero in state.heroes and any(other is not hero for other in state.standing()):
                items.drop(state, hero, hero.memory.items)
                state.heroes.remove(hero)
                state.absent += (hero.copy(),)
                for number, other in enumerate(state.heroes):
                    other.number = number
                log.party_changed(state, hero, False)

    def text(self, voice: Voice) -> str:
        return f"takes{self.whom(voice, needed=True)} out of the party"
