"""The shape of a view. A card is named by its id, and None stands for what the viewer may not know."""

from typing import NotRequired, TypedDict


class CardView(TypedDict):
    name: str
    kind: str
    stats: str
    text: str
    flavour: str
    strength: NotRequired[int]
    affinity: NotRequired[str]
    from_turn: NotRequired[int]


class TierView(TypedDict):
    tier: str
    from_turn: int
    open: bool


class SeatView(TypedDict):
    name: str
    life: int
    full_life: int
    captured: list[str]
    toll: int
    standing: dict[str, int]
    boosts: list[str]
    reserve_count: int
    reserve: list[str] | None
    known_reserve: list[str]
    opening_cube: str | None
    destroyed: list[str]
    hand_count: int
    hand: list[str] | None
    field_hand_count: int
    field_hand: list[str] | None
    drawn_field: str | None
    field_stack: int
    action_stack: int
    discards: list[str]


class CubeView(TypedDict):
    key: str
    seat: int
    card: str
    affinity: str
    actions: list[str]


class TermView(TypedDict):
    source: str
    amount: int


class StrengthView(TypedDict):
    total: int
    terms: list[TermView]


class FieldView(TypedDict):
    key: str
    number: int
    owner: int
    flipped: bool
    card: str | None
    strength: list[int | None]
    cubes: list[CubeView]
    # What one side's cubes would have against an attacker that brings no affinity and no power into it.
    defence: StrengthView | None
    # Only where the viewer knows the field, and flipping it would change that total.
    defence_if_flipped: int | None
    may_be_trap: bool


class UnseenFieldView(TypedDict):
    name: str
    text: str
    trap: bool
    likely: bool


class HarmView(TypedDict):
    """The life that a seat loses by engaging now, before the dice and the cards that wait for the result."""

    total: int
    toll: int


class CombatView(TypedDict):
    field: int
    attacker: int
    weaker: int | None
    lower_wins: bool
    strength: list[StrengthView]
    harm: list[HarmView]


class ArenaView(TypedDict):
    variant: str
    viewer: int | None
    turn: int
    turn_limit: int
    active: int | None
    step: str
    invited: list[int]
    actions_played: int
    second_cube: bool
    tiers: list[TierView]
    seats: list[SeatView]
    fields: list[FieldView]
    combat: CombatView | None
    # What the fields that the viewer does not know could be. Empty while there is no such field.
    unseen_fields: list[UnseenFieldView]
    shared_cards: list[str] | None
    cards: dict[str, CardView]
