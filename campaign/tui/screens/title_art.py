"""The picture on the title screen: the game's name over a road at dusk, drawn as its maps are."""

from typing import Final, cast

from campaign import __version__
from campaign.tui.page import Page
from campaign.tui.widgets.canvas import Canvas
from campaign.tui.widgets.picture import Picture

_LETTERS: Final = {
    "c": (".####", "##...", "##...", "##...", "##...", ".####"),
    "a": (".####.", "##..##", "##..##", "######", "##..##", "##..##"),
    "m": ("##...##", "###.###", "#######", "##.#.##", "##...##", "##...##"),
    "p": ("#####.", "##..##", "##..##", "#####.", "##....", "##...."),
    "i": ("####", ".##.", ".##.", ".##.", ".##.", "####"),
    "g": (".#####", "##....", "##.###", "##..##", "##..##", ".####."),
    "n": ("##..##", "###.##", "######", "##.###", "##..##", "##..##"),
}
_NAME: Final = tuple("..".join(_LETTERS[letter][row] for letter in "campaign") for row in range(6))
_HALVES: Final = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}
_DUSK: Final = ("$lit", "$danger", "$foe")

_LAND: Final = (
    r"        /\                     .                  /\      /\            ",
    r"   /\  /  \/\       .                    /\      /  \/\  /  \    |>     ",
    r"  /  \/   /  \__          (W)───( )     /  \__  /   /  \/    \  _|_     ",
    r"_/    \         \__      ╱         ╲  _/      \/                |_|\__  ",
    r"  (@)───(@)───( )───( )─╯     ~~~   ╰─( )───(A)───( )───( )─────(*)     ",
    r"                 ╲         ~~~~~~~     │             ╲                  ",
    r"                  ╰──( )───( )═════( )─╯              ╰──(K)            ",
)
_INKS: Final = {
    **dict.fromkeys("()─│╱╲╯╰═", "$muted"),
    **dict.fromkeys("WAK", "bold $foe"),
    **dict.fromkeys("*>|", "bold $goal"),
    "@": "bold $hero",
    "~": "$water",
}


class TitleArt(Picture):
    def draw(self, canvas: Canvas) -> None:
        # Half blocks have no ASCII twin that keeps a letter's shape, so there each dot takes a whole cell.
        whole = cast(Page, self.screen).settings.ascii or canvas.height >= 20
        name = _whole_rows() if whole else _half_rows()
        spare = canvas.height - len(name) - len(_LAND)
        y = max(0, (spare - 1) * 2 // 3)
        for row, line in enumerate(name):
            style = _DUSK[row * len(_DUSK) // len(name)]
            canvas.text(0, y + row, line, style, width=canvas.width, align="center")
        y += len(name)
        if spare >= 3:
            words = "a party, a map, and three duels"
            canvas.text(0, y + (spare >= 6), words, "italic $muted", width=canvas.width, align="center")
            y += 1 + 2 * (spare >= 6)
        left = (canvas.width - len(_LAND[0].rstrip()) - 8) // 2
        for row, line in enumerate(_LAND, y):
            canvas.spans(left, row, [(sign, _INKS.get(sign, "$line")) for sign in line])
        canvas.text(canvas.width - len(__version__) - 1, 0, __version__, "$line")


def _whole_rows() -> list[str]:
    return [row.replace(".", " ").replace("#", "█") for row in _NAME]


def _half_rows() -> list[str]:
    pairs = zip(_NAME[::2], _NAME[1::2], strict=True)
    return ["".join(_HALVES[a + b] for a, b in zip(upper, lower, strict=True)) for upper, lower in pairs]
