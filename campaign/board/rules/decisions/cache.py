"""What has been worked out about a scenario's minds. It holds no figure, so all positions can share it."""

from __future__ import annotations

from typing import Literal, NamedTuple

from campaign.board.spec.words import Selector


class Scope(NamedTuple):
    """What a creature's decision depends on, besides the creature itself and the ground.

    `heroes` and `creatures` say up to what shooting distance it matters where those stand: -1 if not at all.
    `details` is whether it reads anything else that changes, such as flags or the health of others.
    """

    heroes: int = -1
    creatures: int = -1
    details: bool = False
    # Areas, by id or as `home`, from which those distances may be counted instead.
    anchors: tuple[str, ...] = ()
    # How far a move keeps from heroes. They then matter that far beyond the ways that were searched.
    berth: int = -1


class Decision(NamedTuple):
    """An intent that stands while no hero is within `radius`.

    A pursuit of heroes keeps only its rule and, in `heroes`, the numbers of those that it may pick.
    """

    radius: int
    action: Literal["attack", "move", "use", "wait"]
    rule: int | None
    distance: int | None = None
    # The number of an area, or the complement (`~`) of a creature's place in the list.
    targets: tuple[int, ...] = ()
    steps: tuple[int, ...] = ()
    heroes: tuple[int, ...] = ()
    targets_creatures: bool = False


class MindCache:
    def __init__(self) -> None:
        self.scopes: dict[tuple[object, ...], Scope] = {}
        # By the `id` of a selector whose `given` means a group, and that group: the selector that says so.
        self.spelled_out: dict[tuple[int, str], Selector] = {}
        # The latest position but for where the heroes stand, and each face-up creature's decision in it.
        self.position: tuple[object, ...] = ()
        self.decisions: list[Decision | None] = []
        # For each creature without a decision: how far off the nearest hero was, and still mattered.
        self.clearances: list[int] = []
