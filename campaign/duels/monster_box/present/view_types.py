"""The shape of a view. Counts of cards are by id, and monsters by element."""

from typing import Any, TypedDict


class FaceView(TypedDict, total=False):
    """A card that the viewer may not see has none of these."""

    id: str
    name: str
    kind: str
    stats: str
    text: str


class AbilityView(TypedDict):
    name: str
    spend: dict[str, int]
    brief: str
    gist: str
    text: str


class MonsterView(FaceView, total=False):
    face_down: bool
    health: int
    full_health: int
    chart: dict[str, int]
    abilities: list[AbilityView]
    figure: list[str]
    flavour: str


class ComebackView(FaceView):
    played: bool


class ConditionView(TypedDict):
    id: str
    label: str
    text: str
    harms: bool


class SideView(TypedDict):
    name: str
    has_chosen: bool
    active: str | None
    monsters: dict[str, MonsterView]
    field: list[str]
    conditions: list[ConditionView]
    comeback: ComebackView | None


class AttackView(TypedDict):
    spend: dict[str, int]
    ability: str | None
    # The sum behind the damage, as pairs of a cause and an amount.
    terms: list[list[Any]]
    damage: int
    health_after: int
    endures: bool
    last_monster: bool


class OutcomeView(TypedDict):
    winners: list[int]
    text: str


class BoxView(TypedDict):
    seat: int
    variant: str
    turn: int
    turn_limit: int
    phase: str
    first: int
    current: int
    decider: int
    points: int
    retreated: bool
    deck: dict[str, int]
    discards: dict[str, int]
    cards: dict[str, FaceView]
    seats: list[SideView]
    attack: AttackView | None
    outcome: OutcomeView | None
