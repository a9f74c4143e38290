"""The picture on the title screen: the game's name over a road at dusk, drawn as its maps are."""

from typing import Final

from campaign import __version__
from campaign.tui.widgets.canvas import Canvas
from campaign.tui.widgets.lettering import draw_lettering, lettering
from campaign.tui.widgets.picture import Picture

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
        name = lettering("campaign", tall=canvas.height >= 20 or self.game_app.draws_ascii)
        spare = canvas.height - len(name) - len(_LAND)
        y = max(0, (spare - 1) * 2 // 3)
        draw_lettering(canvas, y, name, _DUSK)
        y += len(name)
        if spare >= 3:
            words = "a party, a map, and three duels"
            canvas.text(0, y + (spare >= 6), words, "italic $muted", width=canvas.width, align="center")
            y += 1 + 2 * (spare >= 6)
        left = (canvas.width - len(_LAND[0].rstrip()) - 8) // 2
        for row, line in enumerate(_LAND, y):
            canvas.spans(left, row, [(sign, _INKS.get(sign, "$line")) for sign in line])
        canvas.text(canvas.width - len(__version__) - 1, 0, __version__, "$line")
