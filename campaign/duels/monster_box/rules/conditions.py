"""The conditions that last on the monster in the box.

Each is declared here once. Its verb, its saved field, its label and its end all follow from that.
What it changes is written in the rule that it bends.
"""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from typing import Any, Final, Literal, TypeAlias, get_args

Moment: TypeAlias = Literal["attacks", "is-attacked", "turn-ends", "leaves"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Condition:
    verb: str
    # Templates: for the card, for a small table, for the log, and for the monster that has it.
    text: str
    gist: str
    log: str
    held: str
    # In points of damage; with an amount, as a percentage of that amount.
    worth: int
    has_amount: bool = False
    # It is put on the foe, and a cure ends it.
    is_ailment: bool = False
    # Every condition also ends when the monster leaves the box.
    until: Moment = "leaves"
    # The computer keeps a comeback card that starts with it until its monster could be knocked out.
    is_last_resort: bool = False

    def declared(self) -> Any:
        return field(default=0 if self.has_amount else False, metadata={"condition": self})


@dataclass(slots=True, eq=False, kw_only=True)
class Conditions:
    """In the order in which the table lists them."""

    shield: int = Condition(
        verb="shield",
        text="the next attack on your monster does {number} less",
        gist="shield {number}",
        log="{monster} raises a shield of {number}.",
        held="The next attack on it does {number} less.",
        worth=80,
        has_amount=True,
        until="is-attacked",
    ).declared()
    thorns: int = Condition(
        verb="thorns",
        text="whoever next attacks your monster loses {number} health",
        gist="thorns {number}",
        log="{monster} bristles with thorns of {number}.",
        held="Whoever next attacks it loses {number} health.",
        worth=80,
        has_amount=True,
        until="is-attacked",
    ).declared()
    charge: int = Condition(
        verb="charge",
        text="your monster's next attack does {number} more",
        gist="+{number} next",
        log="{monster} gathers {number} for its next attack.",
        held="Its next attack does {number} more.",
        worth=70,
        has_amount=True,
        until="attacks",
    ).declared()
    enduring: bool = Condition(
        verb="endure",
        text="your monster survives the next attack",
        gist="survives a hit",
        log="{monster} will survive the next attack.",
        held="It will survive the next attack.",
        worth=150,
        until="is-attacked",
        is_last_resort=True,
    ).declared()
    blight: int = Condition(
        verb="blight",
        text="the foe loses {number} health after each of its turns in the box",
        gist="foe -{number} a turn",
        log="{foe} is blighted, and will lose {number} a turn.",
        held="It loses {number} health after each of its turns.",
        worth=110,
        has_amount=True,
        is_ailment=True,
    ).declared()
    snared: bool = Condition(
        verb="snare",
        text="the foe cannot retreat next turn",
        gist="no retreat",
        log="{foe} is snared, and cannot retreat next turn.",
        held="It cannot retreat until its turn is over.",
        worth=90,
        is_ailment=True,
        until="turn-ends",
    ).declared()
    hushed: bool = Condition(
        verb="hush",
        text="the foe's monster has no abilities next turn",
        gist="no abilities",
        log="{foe} is hushed, and has no abilities next turn.",
        held="It has no abilities until its turn is over.",
        worth=130,
        is_ailment=True,
        until="turn-ends",
    ).declared()

    def ailments(self) -> int:
        return len([name for name in _AILMENTS if getattr(self, name)])

    def is_ailing(self) -> bool:
        return self.ailments() > 0

    def cure(self) -> None:
        for name in _AILMENTS:
            setattr(self, name, _ABSENT[name])

    def end_conditions(self, moment: Moment) -> None:
        for name in _ENDING_AT[moment]:
            setattr(self, name, _ABSENT[name])


# By the name of the field that holds each.
CONDITIONS: Final[dict[str, Condition]] = {
    each.name: each.metadata["condition"] for each in fields(Conditions)
}
AILMENT_VERBS: Final = [each.verb for each in CONDITIONS.values() if each.is_ailment]
_ABSENT: Final = {each.name: each.default for each in fields(Conditions)}
_AILMENTS: Final = [name for name, each in CONDITIONS.items() if each.is_ailment]
_ENDING_AT: Final = {
    moment: [name for name, each in CONDITIONS.items() if moment in (each.until, "leaves")]
    for moment in get_args(Moment)
}
