"""The fields of the map's view. `--json` prints them, so none that was released may go or change."""

from typing import TypedDict


class IntentView(TypedDict):
    """`heroes` are the picked heroes, and `targets` any other pick. `rule` counts from 0."""

    action: str
    distance: int | None
    heroes: list[str]
    steps: list[str]
    targets: list[str]
    rule: int | None
    ability: str | None
    why: str


class StatusView(TypedDict):
    """`rounds` are those left, this one included."""

    id: str
    name: str
    symbol: str
    rounds: int | None
    text: str


class ItemView(TypedDict):
    id: str
    name: str
    count: int
    text: str


class CounterView(TypedDict):
    id: str
    name: str
    value: int


class AbilityView(TypedDict):
    """`notes` give an unusual number of actions, and explain the statuses that it gives.
    `unready` says why it cannot be used now, and is empty if it can.
    """

    id: str
    name: str
    actions: int
    text: str
    notes: list[str]
    unready: str


class MemoryView(TypedDict):
    statuses: list[StatusView]
    items: list[ItemView]
    counters: list[CounterView]


class FigureView(MemoryView):
    """`rules` are its own events and modifiers, a sentence each."""

    id: str
    name: str
    symbol: str
    text: str
    area: str
    health: float
    max_health: float
    range: int
    damage: float
    armour: float
    traits: list[str]
    rules: list[str]
    abilities: list[AbilityView]


class HeroView(FigureView):
    status: str
    actions: int
    improvements: list[str]
    computer: bool
    downed: bool
    guest: bool


class MindView(TypedDict):
    id: str
    name: str
    rules: list[str]


class CreatureView(FigureView):
    """`attitude` is how it stands to the heroes: `enemy`, `ally` or `neutral`.

    `mind` is a key of the view's `minds`.
    """

    kind: str
    kind_name: str
    face_down: bool
    attack: list[int]
    speed: int
    side: str
    attitude: str
    mind: str
    champion: bool
    boss: bool
    can_be_struck: bool
    intent: IntentView | None


class PlaceView(MemoryView):
    area: str


class EncounterView(TypedDict):
    id: str
    opponent: str
    duel: str
    area: str | None
    champion: str | None
    stakes: list[str]


class TaskView(TypedDict):
    id: str
    name: str
    kind: str
    area: str
    progress: int
    amount: int
    done: bool
    open: bool
    # What advances it while it is open, and else what it waits for.
    how: str


class ArrivalView(TypedDict):
    round: int
    creature: str
    name: str
    symbol: str
    area: str
    count: int


class WarningView(TypedDict):
    """Something announced that happens at the `start` or the `end` of a round."""

    round: int
    at: str
    title: str
    areas: list[str]
    text: str


class StepView(TypedDict):
    text: str
    done: bool


class BonusView(TypedDict):
    """`met` is None until it is settled."""

    id: str
    text: str
    reward: str
    met: bool | None


class ImpossibleView(TypedDict):
    reason: str
    concede: str


class GoalView(TypedDict):
    text: str
    steps: list[StepView]
    areas: list[str]
    guard: list[str]
    protect: list[str]
    losses: list[str]
    cautions: list[str]
    impossible: ImpossibleView | None
    bonuses: list[BonusView]


class MapView(TypedDict):
    """`places` are the areas that hold a status, an item or a counter, and `rules` what is
    announced for the whole map.
    """

    title: str
    round: int
    round_limit: int | None
    phase: str
    goal: GoalView
    heroes: list[HeroView]
    creatures: list[CreatureView]
    minds: dict[str, MindView]
    encounters: list[EncounterView]
    tasks: list[TaskView]
    caches: list[str]
    shut_links: list[list[str]]
    places: list[PlaceView]
    pack: list[ItemView]
    counters: list[CounterView]
    arrivals: list[ArrivalView]
    warnings: list[WarningView]
    rules: list[str]
    die: list[int]
    question: str | None


class AreaView(TypedDict):
    """`links` can be walked from here now.

    `shut` and `no_entry` are its other links: shut, or one-way towards it.
    """

    id: str
    name: str
    text: str
    at: list[float] | None
    terrain: str | None
    unexplored: bool
    links: list[str]
    shut: list[str]
    no_entry: list[str]
    link_looks: dict[str, str]


class TerrainView(TypedDict):
    name: str
    text: str
    look: str
    colour: str | None
    texture: str | None


class Geography(TypedDict):
    """The areas that players know of. It is large and seldom changes, so it stands apart from the view."""

    areas: list[AreaView]
    terrains: dict[str, TerrainView]
