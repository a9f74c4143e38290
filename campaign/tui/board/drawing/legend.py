"""The signs of the map, and the legend that explains them. Each differs from the others in ASCII too."""

from typing import Final, TypeAlias

Span: TypeAlias = tuple[str, str]
"""Text and its style."""

PLAN: Final = "→ "
HERO: Final = "@"
DOWNED: Final = "×"
CHAMPION: Final = "♛"
ATTACKS: Final = "!"
UNDECIDED: Final = "?"
WAITS: Final = "~"
FACE_DOWN: Final = "▪"
USES: Final = "✶"
ALLY: Final = "+"
NEUTRAL: Final = "="
STATUS: Final = "%"
STAIRS: Final = "≡"
THREAT: Final = "╱"
SHUT: Final = "×"
UNDRAWN: Final = "↕"
SHOT: Final = "●"

DIRE: Final = "bold reverse $foe"
"""The style of what could lose the scenario or down a hero. Nothing else is as loud."""
STRESSED: Final = "bold underline $lit"
"""The style of a creature that is acting, is aimed at, or would change its mind."""

GOAL: Final[Span] = ("★", "bold $goal")
GUARD: Final[Span] = ("▣", "bold $goal")
TASK: Final[Span] = ("◎", "bold $good")
ENCOUNTER: Final[Span] = ("♠", "bold $magic")
CACHE: Final[Span] = ("$", "bold $good")
ITEM: Final[Span] = ("◆", "bold $goal")
COUNTER: Final[Span] = ("№", "$magic")
WARNING: Final[Span] = ("‼", "bold reverse $danger")
LATER_WARNING: Final[Span] = ("‼", "bold $danger")
HIDDEN: Final[Span] = ("◌", "bold $magic")

ONE_WAY: Final = {"n": "⇑", "e": "⇒", "s": "⇓", "w": "⇐"}
ARROWS: Final = {"n": "↑", "e": "→", "s": "↓", "w": "←"}
ARROWHEADS: Final = {"n": "▲", "e": "►", "s": "▼", "w": "◄"}

_SHAPES: Final = ("ew", "ns", "es", "sw", "en", "nw")
OPEN_LINE: Final = dict(zip(_SHAPES, "─│╭╮╰╯", strict=True))
LIT_LINE: Final = dict(zip(_SHAPES, "━┃┏┓┗┛", strict=True))
SHUT_LINE: Final = dict(zip(_SHAPES, "╌╎╭╮╰╯", strict=True))
BRIDGE_LINE: Final = dict(zip(_SHAPES, "═║╔╗╚╝", strict=True))

LEGEND: Final[tuple[tuple[Span, str], ...]] = (
    ((f"{HERO}SW", "bold $hero"), "heroes S and W"),
    ((f"{DOWNED}S", "$muted"), "hero S is down"),
    ((f"a{ATTACKS}S", "bold $foe"), "creature a will attack S"),
    (("a→ ─►", "bold $foe"), "it will step along that link"),
    ((f"a{UNDECIDED} a{ATTACKS}{UNDECIDED}", "bold $foe"), "a tie, which you will settle"),
    ((f"a{USES}S", "bold $foe"), "it will use an ability on S"),
    ((f"a{WAITS}", "bold $foe"), "it will wait"),
    (("a ♥2", "bold $foe"), "its health; with a +, the least in the pack"),
    ((f"{ALLY}a", "bold $good"), "an ally"),
    ((f"{NEUTRAL}a", "bold $goal"), "neither ally nor enemy"),
    ((f"a {STATUS}", "$magic"), "it has a status"),
    ((f"a{FACE_DOWN}", "$muted"), "face down: it has acted"),
    (("3a", "bold $foe"), "three of them"),
    ((f"{CHAMPION}a", "bold $magic"), "a champion, to be challenged"),
    (("(a)", "$danger"), "it arrives here soon"),
    ((THREAT * 3, "$foe"), "in range: beside your hero, or of the creature pointed at"),
    (GOAL, "the goal"),
    (GUARD, "keep the creatures out"),
    (TASK, "a task"),
    (ENCOUNTER, "an encounter: a duel"),
    (CACHE, "a cache to search"),
    ((f"{ITEM[0]}Key", ITEM[1]), "a thing that lies there, or is carried"),
    (COUNTER, "a counter of the area"),
    ((f"{WARNING[0]} now", WARNING[1]), "something will happen there, and when"),
    (("═══", "$muted"), "a bridge"),
    ((f"─{STAIRS}─", "$muted"), "stairs"),
    ((f"─{ONE_WAY['e']}─", "$muted"), "a one-way link"),
    (("─│─", "$muted"), "links cross, and never join"),
    ((f"╌{SHUT}╌", "$muted"), "a shut link"),
    ((UNDRAWN, "$muted"), "has links that are not drawn"),
    (("●●", "$lit"), "beside a hero: actions left"),
    (("-3", "$danger"), "beside a hero: the health lost if every attack hits"),
    (("-3?", "$danger"), "the most, where a tie lets you send attacks elsewhere"),
    (("2", "bold reverse $hero"), "the key that goes there"),
)
