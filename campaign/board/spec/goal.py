"""What the party is on the map for."""

from typing import Literal

from campaign.board.spec.limits import LAST_ROUND
from campaign.board.spec.script import Effects
from campaign.board.spec.words import Condition
from campaign.core.spec import Halves, Id, definition, key


@definition
class Task:
    """A job in one area. The goal can ask for it, and an event can follow it."""

    name: str = key("The job as an order, such as `Raise the gate`. Without it, the id.", default="")
    kind: Literal["work", "hold", "lure"] = key(
        "`work`: heroes spend `amount` actions there. `hold`: a hero stands there at the end of "
        "`amount` rounds. `lure`: `amount` creatures step into it, and each is caught and leaves the map.",
        default="work",
    )
    area: Id = key("Where it is done.", names="area")
    amount: int = key("How many actions, rounds or creatures it takes.", default=1, low=1, high=LAST_ROUND)
    per_hero: Halves = key(
        "Added to `amount` for each hero after the first, rounded down.", default=0.0, low=0, high=100
    )
    creatures: tuple[Id, ...] = key(
        "For `lure`: the kinds that are caught. Without it, all enemies but champions.",
        default=(),
        names="creature",
    )
    when: tuple[Id, ...] = key(
        "Flags that must be set before the task can be advanced.", default=(), names="flag"
    )
    if_: Condition | None = key("It can be advanced only while this is true of its area.", default=None)


@definition
class Aim:
    """Conditions that must all hold at the same time."""

    reach: tuple[Id, ...] = key(
        "A standing hero is in this area, or in one of these.", default=(), names="area"
    )
    gather: Id | None = key("Every standing hero is in this area.", default=None, names="area")
    survive: int | None = key("This many rounds are over.", default=None, low=1, high=LAST_ROUND)
    defeat: Literal["all"] | tuple[Id, ...] = key(
        "No creature is left, on the map or still to come by `spawns`: of `all`, or of these kinds and "
        "single creatures (`archer-2`). `all` means the heroes' enemies, and leaves out the invulnerable "
        "and waves that never end.",
        default=(),
        names="creature",
    )
    win: Literal["all"] | tuple[Id, ...] = key(
        "These encounters, or `all`, are won.", default=(), names="encounter"
    )
    tasks: Literal["all"] | tuple[Id, ...] = key("These tasks, or `all`, are done.", default=(), names="task")
    flags: tuple[Id, ...] = key("These flags are set.", default=(), names="flag")
    if_: Condition | None = key("Any other condition.", default=None)


@definition
class Goal(Aim):
    """How the scenario is won and lost. Every condition given must hold at the same time."""

    all: tuple[Aim, ...] = key("Further conditions, all of which must hold.", default=(), most=100)
    any: tuple[Aim, ...] = key("Alternatives, one of which must hold.", default=(), most=100)
    text: str = key("The goal in your own words. Without it, it is worded for you.", default="")
    round_limit: int = key(
        "The scenario is lost when this round ends without a win.", default=LAST_ROUND, low=1, high=LAST_ROUND
    )
    protect: tuple[Id, ...] = key(
        "The scenario is lost when one of these heroes is downed, or one of these creatures defeated.",
        default=(),
        names="figure",
    )
    guard: tuple[Id, ...] = key(
        "The scenario is lost when an enemy creature steps into one of these areas.", default=(), names="area"
    )
    lost_if: Condition | None = key("The scenario is lost as soon as this is true.", default=None)

    def aims(self) -> tuple[Aim, ...]:
        return (self, *self.all, *self.any)


@definition
class BonusGoal(Aim):
    """Something worth doing that the scenario can be won without."""

    text: str = key("The bonus goal in your own words. Without it, it is worded for you.", default="")
    at_end: bool = key("Whether it is judged at the moment of the win, and not before.", default=False)
    lost_if: Condition | None = key("It is missed for good as soon as this is true.", default=None)
    reward: Effects | None = key("What meeting it brings.", default=None)
