"""The signs of the map, and the legend that explains them. Each differs from the others in ASCII too."""

from typing import Final, TypeAlias

Span: TypeAlias = tuple[str, str]
"""Text and its style."""

HERO: Final = "@"
DOWNED: Final = "×"
CHAMPION: Final = "♛"
ATTACKS: Final = "!"
UNDECIDED: Final = "?"
WAITS: Final = "~"
FACE_DOWN: Final = "▪"
FLOOR: Final = "·"
THREAT: Final = "╱"
SHUT: Final = "×"
UNDRAWN: Final = "↕"
SHOT: Final = "●"

GOAL: Final[Span] = ("★", "bold $goal")
GUARD: Final[Span] = ("▣", "bold $goal")
TASK: Final[Span] = ("◎", "bold $good")
ENCOUNTER: Final[Span] = ("♠", "bold $magic")
CACHE: Final[Span] = ("$", "bold $good")

ARROWS: Final = {"n": "↑", "e": "→", "s": "↓", "w": "←"}
ARROWHEADS: Final = {"n": "▲", "e": "►", "s": "▼", "w": "◄"}

_SHAPES: Final = ("ew", "ns", "es", "sw", "en", "nw")
OPEN_LINE: Final = dict(zip(_SHAPES, "─│╭╮╰╯", strict=True))
LIT_LINE: Final = dict(zip(_SHAPES, "━┃┏┓┗┛", strict=True))
SHUT_LINE: Final = dict(zip(_SHAPES, "╌╎╭╮╰╯", strict=True))
DOOR: Final = dict(zip("nesw", "┴├┬┤", strict=True))
DOOR_TO_LIT: Final = dict(zip("nesw", "┸┝┰┥", strict=True))
LIT_DOOR: Final = dict(zip("nesw", "┻┣┳┫", strict=True))

LEGEND: Final[tuple[tuple[Span, str], ...]] = (
    ((f"{HERO}SW", "bold $hero"), "heroes S and W"),
    ((f"{DOWNED}S", "$muted"), "hero S is down"),
    ((f"a{ATTACKS}S", "bold $foe"), "creature a will attack S"),
    (("a→ ─►", "bold $foe"), "it will step along that link"),
    ((f"a{UNDECIDED} a{ATTACKS}{UNDECIDED}", "bold $foe"), "a tie, which you will settle"),
    ((f"a{WAITS}", "bold $foe"), "it has no way to a hero"),
    ((f"a{FACE_DOWN}", "$muted"), "face down: it has acted"),
    (("3a", "bold $foe"), "three of them"),
    ((f"{CHAMPION}a", "bold $magic"), "a champion, to be challenged"),
    (("(a)", "$danger"), "it arrives here soon"),
    ((THREAT * 3, "$foe"), "in range of a creature"),
    (GOAL, "the goal"),
    (GUARD, "keep the creatures out"),
    (TASK, "a task"),
    (ENCOUNTER, "an encounter: a duel"),
    (CACHE, "a cache to search"),
    (("─│─", "$muted"), "links cross, and never join"),
    ((f"╌{SHUT}╌", "$muted"), "a shut link"),
    ((UNDRAWN, "$muted"), "has links that are not drawn"),
    (("●●", "$lit"), "beside a hero: actions left"),
    (("-3? 50%", "$danger"), "beside a hero: health at risk, and the worst chance to defend"),
    (("2", "bold reverse $hero"), "the key that goes there"),
)
