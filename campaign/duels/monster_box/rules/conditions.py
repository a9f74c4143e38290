"""The conditions that last on the monster in the box.

Each is declared here once. Its verb, its saved field, its label and its end all follow from that.
What it changes is written in the rule that it bends.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

Moment: TypeAlias = Literal["attacks", "is-attacked", "turn-ends", "leaves"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Condition:
    # Its name in a save.
    key: str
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

    def declared(self) -> int:
        """Adds it to `CONDITIONS`, and returns its place there."""
        CONDITIONS.append(self)
        return len(CONDITIONS) - 1


# In the order in which the table lists them. A side holds an amount for each: 0 for none, and 1 for a
# condition that has no amount.
CONDITIONS: Final[list[Condition]] = []

SHIELD: Final = Condition(
    key="shield",
    verb="shield",
    text="the next attack on your monster does {number} less",
    gist="shield {number}",
    log="{monster} raises a shield of {number}.",
    held="The next attack on it does {number} less.",
    worth=80,
    has_amount=True,
    until="is-attacked",
).declared()
THORNS: Final = Condition(
    key="thorns",
    verb="thorns",
    text="whoever next attacks your monster loses {number} health",
    gist="thorns {number}",
    log="{monster} bristles with thorns of {number}.",
    held="Whoever next attacks it loses {number} health.",
    worth=80,
    has_amount=True,
    until="is-attacked",
).declared()
CHARGE: Final = Condition(
    key="charge",
    verb="charge",
    text="your monster's next attack does {number} more",
    gist="+{number} next",
    log="{monster} gathers {number} for its next attack.",
    held="Its next attack does {number} more.",
    worth=70,
    has_amount=True,
    until="attacks",
).declared()
ENDURING: Final = Condition(
    key="enduring",
    verb="endure",
    text="your monster survives the next attack",
    gist="survives a hit",
    log="{monster} will survive the next attack.",
    held="It will survive the next attack.",
    worth=150,
    until="is-attacked",
    is_last_resort=True,
).declared()
BLIGHT: Final = Condition(
    key="blight",
    verb="blight",
    text="the foe loses {number} health after each of its turns in the box",
    gist="foe -{number} a turn",
    log="{foe} is blighted, and will lose {number} a turn.",
    held="It loses {number} health after each of its turns.",
    worth=110,
    has_amount=True,
    is_ailment=True,
).declared()
SNARED: Final = Condition(
    key="snared",
    verb="snare",
    text="the foe cannot retreat next turn",
    gist="no retreat",
    log="{foe} is snared, and cannot retreat next turn.",
    held="It cannot retreat until its turn is over.",
    worth=90,
    is_ailment=True,
    until="turn-ends",
).declared()
HUSHED: Final = Condition(
    key="hushed",
    verb="hush",
    text="the foe's monster has no abilities next turn",
    gist="no abilities",
    log="{foe} is hushed, and has no abilities next turn.",
    held="It has no abilities until its turn is over.",
    worth=130,
    is_ailment=True,
    until="turn-ends",
).declared()


def _ending_at(moment: Moment) -> list[int]:
    return [place for place, each in enumerate(CONDITIONS) if moment in (each.until, "leaves")]


AILMENTS: Final = [place for place, each in enumerate(CONDITIONS) if each.is_ailment]
AILMENT_VERBS: Final = [CONDITIONS[place].verb for place in AILMENTS]
UNTIL_IT_ATTACKS: Final = _ending_at("attacks")
UNTIL_IT_IS_ATTACKED: Final = _ending_at("is-attacked")
UNTIL_ITS_TURN_ENDS: Final = _ending_at("turn-ends")
UNTIL_IT_LEAVES: Final = _ending_at("leaves")
