"""The fields of a card battle's view."""

from typing import Final, Literal, NotRequired, TypedDict

SLOTS: Final[tuple[Literal["weapon", "armour"], ...]] = ("weapon", "armour")


class CardView(TypedDict):
    id: str
    name: str
    kind: str
    stats: str
    text: str
    flavour: str
    attack: NotRequired[int]  # Creatures only, like the four below.
    health: NotRequired[int]
    power: NotRequired[str]  # The two parts of `text`. Without a trigger, that part and `when` are empty.
    trigger: NotRequired[str]
    when: NotRequired[str]
    bonus: NotRequired[int]  # Upgrades only.


class CreatureView(TypedDict):
    spot: str
    card: CardView
    attack: int
    boost: int
    health: int
    max_health: int
    spent: bool
    traits: list[str]
    weapon: CardView | None
    armour: CardView | None


class SeatView(TypedDict):
    name: str
    team: int
    out: bool
    hand_size: int
    hand: NotRequired[list[CardView]]  # Only of the viewer's allies.
    shown: list[CardView]
    victories: list[CardView]
    spots: list[CreatureView | None]


class PendingView(TypedDict):
    moment: str
    seat: int
    card: CardView | None
    source: str | None
    target: str | None  # A creature's spot. If a card is aimed at a seat, only `text` says so.
    text: str


class BattleView(TypedDict):
    seat: int | None
    variant: str
    turn: int
    turn_limit: int
    victories_to_win: int
    active: int
    phase: str
    steps: dict[str, int]
    hushed: bool
    die: list[str]
    last_roll: str | None
    deck: int
    discards: list[CardView]
    stack: list[PendingView]
    seats: list[SeatView]
    hand: list[CardView]
    opening: list[CardView]
