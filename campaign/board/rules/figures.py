"""The heroes and creatures as they stand on the map. Health and damage are in halves."""

from __future__ import annotations

from collections.abc import Collection
from typing import Final, NamedTuple, TypeAlias

from campaign.board.compile import HEROES, CompiledFeature, Kind, Stats
from campaign.board.rules.defence import Stance
from campaign.board.spec.health import halves
from campaign.board.spec.pieces import Hero, Improvement, improved
from campaign.board.spec.words import Modifier


class Status(NamedTuple):
    """A status that something has. Its whole rounds are `first` to `last`; with `last` 0 it stays."""

    id: str
    first: int = 0
    last: int = 0
    # The figure that added it.
    cause: str | None = None


class Memory(NamedTuple):
    """What the rule language keeps on a figure, an area or the whole map. Its tables are never changed."""

    statuses: tuple[Status, ...] = ()
    items: tuple[str, ...] = ()
    counters: dict[str, int] = {}  # noqa: RUF012
    # The round from which each ability is ready again, and how often limited abilities and events were used.
    ready: dict[str, int] = {}  # noqa: RUF012
    uses: dict[str, int] = {}  # noqa: RUF012
    given: dict[str, tuple[str, ...]] = {}  # noqa: RUF012
    home: int | None = None
    # A creature's mind, where it is not its kind's, and its patrol with the place of its next stop.
    mind: str | None = None
    route: tuple[int, ...] = ()
    stop: int = 0


NO_MEMORY: Final = Memory()

Held: TypeAlias = tuple[CompiledFeature, str | None]
"""A feature, and the `ref` of the figure that added it if it is a status."""


class FigureFeatures:
    """What a figure has, and what that was found from. Copies of the figure share it.

    Its modifiers are sorted into those that hold of the figure itself whatever happens, and the `others`.
    """

    __slots__ = ("base", "constant", "held", "memory", "others", "pack", "passing", "stats")

    def __init__(self, memory: Memory, base: Stats, pack: tuple[str, ...], held: list[Held]) -> None:
        self.memory = memory
        self.base = base
        self.pack = pack
        self.held = held
        self.constant: list[Modifier] = []
        # The figure's numbers as last worked out, with these further modifiers.
        self.stats: Stats | None = None
        self.passing: list[Modifier] = []
        self.others: list[tuple[Modifier, str | None]] = []
        for feature, cause in held:
            for modifier in feature.modifiers:
                if modifier.if_ is None and modifier.to is None:
                    self.constant.append(modifier)
                else:
                    self.others.append((modifier, cause))


class Figure:
    """`stats` are its `base` with all modifiers worked in."""

    __slots__ = ("area", "features", "health", "id", "memory", "side", "stats")

    id: str
    area: int
    health: int
    side: str
    stats: Stats
    memory: Memory
    features: FigureFeatures | None

    @property
    def name(self) -> str:
        raise NotImplementedError

    @property
    def base(self) -> Stats:
        raise NotImplementedError

    @property
    def defending_stance(self) -> Stance:
        """The stance in which it would meet an attack, if the hero phase ended now."""
        return "steady"

    @property
    def can_be_hurt(self) -> bool:
        return "hurt" not in self.stats.forbidden

    @property
    def ref(self) -> str:
        """Its id among all figures and areas, as agendas and saves hold it."""
        raise NotImplementedError

    def is_among(self, names: Collection[str]) -> bool:
        return self.id in names


Thing: TypeAlias = Figure | int
"""A figure, or the number of an area."""


def _hero_stats(spec: Hero) -> Stats:
    return Stats(
        halves(spec.health), spec.range, halves(spec.damage), 0, 1, frozenset((*spec.traits, *spec.tags))
    )


class HeroFigure(Figure):
    """`number` is the hero's place in the party, and `moves` counts the moves of this round."""

    __slots__ = ("actions", "improvements", "moves", "number", "own_stats", "seat", "spec", "stance")

    def __init__(
        self, id_: str, number: int, spec: Hero, seat: int, area: int, stats: Stats | None = None
    ) -> None:
        self.id = id_
        self.number = number
        self.spec = spec
        self.seat = seat
        self.area = area
        self.side = HEROES
        self.own_stats = self.stats = stats or _hero_stats(spec)
        self.health = self.stats.health
        self.memory = NO_MEMORY
        self.features = None
        self.improvements: tuple[str, ...] = ()
        self.stance: Stance = "steady"
        self.actions = 0
        self.moves = 0

    def copy(self) -> HeroFigure:
        twin = HeroFigure(self.id, self.number, self.spec, self.seat, self.area, self.own_stats)
        twin.stats = self.stats
        twin.health = self.health
        twin.memory = self.memory
        twin.features = self.features
        twin.improvements = self.improvements
        twin.stance = self.stance
        twin.actions = self.actions
        twin.moves = self.moves
        return twin

    def improve(self, name: str, improvement: Improvement) -> None:
        self.improvements += (name,)
        self.spec = improved(self.spec, improvement)
        self.own_stats = self.stats = _hero_stats(self.spec)
        if self.health:
            self.health += halves(improvement.health)

    @property
    def name(self) -> str:
        return self.spec.name or self.id

    @property
    def base(self) -> Stats:
        return self.own_stats

    @property
    def defending_stance(self) -> Stance:
        return "braced" if "stalwart" in self.stats.traits and not self.moves else self.stance

    @property
    def ref(self) -> str:
        return "hero:" + self.id


class CreatureFigure(Figure):
    """Its id is its first kind with its `number`, and stays when it becomes another kind."""

    __slots__ = ("face_down", "kind", "number")

    def __init__(self, id_: str, kind: Kind, number: int, area: int, side: str, memory: Memory) -> None:
        self.id = id_
        self.kind = kind
        self.number = number
        self.area = area
        self.side = side
        self.memory = memory
        self.features = None
        self.stats = kind.stats
        self.health = kind.stats.health
        self.face_down = False

    def copy(self) -> CreatureFigure:
        twin = CreatureFigure(self.id, self.kind, self.number, self.area, self.side, self.memory)
        twin.stats = self.stats
        twin.health = self.health
        twin.features = self.features
        twin.face_down = self.face_down
        return twin

    @property
    def first_kind(self) -> str:
        return self.id.rpartition("-")[0]

    @property
    def name(self) -> str:
        kind = self.kind
        if self.number == 1 and (kind.spec.named or kind.encounter is not None):
            return kind.name
        return f"{kind.spec.name} {self.number}" if kind.spec.name else self.id

    @property
    def base(self) -> Stats:
        return self.kind.stats

    @property
    def can_be_hurt(self) -> bool:
        stats = self.stats
        return (
            self.kind.encounter is None
            and "invulnerable" not in stats.traits
            and "hurt" not in stats.forbidden
        )

    @property
    def ref(self) -> str:
        return "creature:" + self.id

    @property
    def mind(self) -> str:
        """Empty for the default mind."""
        own = self.memory.mind
        return (self.kind.spec.mind or "") if own is None else own

    def is_among(self, names: Collection[str]) -> bool:
        """Files name creatures by kind or one by one."""
        return self.kind.id in names or self.id in names or self.first_kind in names


def area_of(thing: Thing) -> int:
    return thing if isinstance(thing, int) else thing.area
