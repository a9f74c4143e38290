"""Minds: how creatures decide."""

from typing import Final, Literal, TypeAlias

from campaign.board.spec.limits import LONGEST_LIST
from campaign.board.spec.words import Condition, EffectSpec, Pick, Target
from campaign.core.spec import Id, definition, key

MindVerb: TypeAlias = Literal["attack", "approach", "flee", "patrol", "use", "wait"]


@definition
class MindRule:
    """One thing that a creature may do with its turn."""

    do: MindVerb = key(
        "`attack` a target in range; `approach` one; `flee` from them; `patrol` its `route`; `use` an "
        "`ability`; or `wait`."
    )
    if_: Condition | None = key("The rule applies only while this is true of the creature.", default=None)
    to: Target | None = key(
        "Its targets. Without it, its standing enemies. For `use` it narrows the ability's `aim`.",
        default=None,
    )
    pick: Pick = key(
        "Which target it takes. Of equals the nearest, and the players settle what is left.",
        default="nearest",
    )
    ability: Id | None = key("For `use`: the ability.", default=None, names="ability")
    through: Target | None = key("For a move: it steps only into these areas.", default=None)
    then: tuple[EffectSpec, ...] = key("What happens after it has done so.", default=(), most=LONGEST_LIST)


@definition
class Mind:
    """A creature follows the first rule whose `if` holds and that it can carry out. With none, it waits."""

    name: str = key("What it is called. Without it, the id.", default="")
    with_: dict[Id, tuple[Id, ...]] = key(
        "The names that its rules are `given`, each with what it means unless a creature or spawn says.",
        default_factory=dict,
        most=LONGEST_LIST,
    )
    rules: tuple[MindRule, ...] = key("Its rules, in order.", fewest=1, most=LONGEST_LIST)


DEFAULT_MIND: Final = Mind(name="Hunter", rules=(MindRule(do="attack"), MindRule(do="approach")))
"""M10 and M11."""
