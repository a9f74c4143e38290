"""The heroes and creatures as they stand on the map. Health and damage are in halves."""

from __future__ import annotations

from campaign.board.board import Kind
from campaign.board.rules.defence import Status
from campaign.board.spec.health import halves
from campaign.board.spec.pieces import Hero, HeroTrait, Improvement, improved


class HeroFigure:
    """`number` is the hero's place in the party, and `moves` counts the moves of this round."""

    __slots__ = (
        "actions", "area", "damage", "health", "id", "improvements", "max_health", "moves", "name", "number",
        "range", "seat", "spec", "status", "traits",
    )  # fmt: skip

    def __init__(self, id_: str, number: int, spec: Hero, seat: int, area: int) -> None:
        self.id = id_
        self.number = number
        self.name = spec.name or id_
        self.seat = seat
        self.area = area
        self._become(spec)
        self.health = self.max_health
        self.improvements: tuple[str, ...] = ()
        self.status: Status = "steady"
        self.actions = 0
        self.moves = 0

    def _become(self, spec: Hero) -> None:
        self.spec = spec
        self.max_health: int = halves(spec.health)
        self.range = spec.range
        self.damage = halves(spec.damage)
        self.traits: frozenset[HeroTrait] = frozenset(spec.traits)

    def copy(self) -> HeroFigure:
        twin = HeroFigure.__new__(HeroFigure)
        twin.id = self.id
        twin.number = self.number
        twin.name = self.name
        twin.spec = self.spec
        twin.seat = self.seat
        twin.area = self.area
        twin.health = self.health
        twin.max_health = self.max_health
        twin.range = self.range
        twin.damage = self.damage
        twin.traits = self.traits
        twin.improvements = self.improvements
        twin.status = self.status
        twin.actions = self.actions
        twin.moves = self.moves
        return twin

    def improve(self, name: str, improvement: Improvement) -> None:
        self.improvements += (name,)
        self._become(improved(self.spec, improvement))
        if self.health:
            self.health += halves(improvement.health)

    @property
    def defending_status(self) -> Status:
        """The status in which the hero would meet an attack, if the hero phase ended now."""
        return "braced" if "stalwart" in self.traits and not self.moves else self.status


class CreatureFigure:
    __slots__ = ("area", "face_down", "health", "kind", "number")

    def __init__(self, kind: Kind, number: int, area: int, health: int, face_down: bool = False) -> None:
        self.kind = kind
        self.number = number
        self.area = area
        self.health = health
        self.face_down = face_down

    def copy(self) -> CreatureFigure:
        return CreatureFigure(self.kind, self.number, self.area, self.health, self.face_down)

    @property
    def id(self) -> str:
        return f"{self.kind.id}-{self.number}"

    @property
    def name(self) -> str:
        kind = self.kind
        if kind.encounter is not None and self.number == 1:
            return kind.name
        return f"{kind.spec.name} {self.number}" if kind.spec.name else self.id

    def is_among(self, names: tuple[str, ...] | frozenset[str]) -> bool:
        """Files name creatures by kind or one by one."""
        return self.kind.id in names or self.id in names
