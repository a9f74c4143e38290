"""The colour and the texture of each kind of ground.

No texture uses a line, an arrow or a letter, in ASCII either, so none can be taken for a link or a piece.
"""

from typing import Final, NamedTuple
from zlib import crc32

from campaign.board.present.view_types import TerrainView


class Texture(NamedTuple):
    """A pattern that is repeated both ways. The rows of a `wild` one are shifted at random."""

    rows: tuple[str, ...]
    wild: bool = True


class Look(NamedTuple):
    """`strength` is how much of the colour is mixed into the background, in percent."""

    colour: str
    texture: Texture
    strength: int = 22


TEXTURES: Final = {
    "none": Texture((" ",)),
    "dots": Texture(("·        ·             ·     ",)),
    "waves": Texture(("~~      ~~~        ~     ",)),
    "swell": Texture(("≈≈≈    ≈≈     ≈≈≈≈     ",)),
    "tufts": Texture(('"     ~     ,"      ~    ',)),
    "stalks": Texture((";;   ;  ;;;     ;    ",)),
    "trees": Texture(("♣   ♣ ♣     ♣    ♣♣    ",)),
    "blades": Texture((",      '    ,,       '   ",)),
    "furrows": Texture(("'''''''   ", "          "), wild=False),
    "cobbles": Texture(("°   ", "  ° "), wild=False),
    "boards": Texture(("_______ ", "        ", "___ ____", "        "), wild=False),
    "bricks": Texture(("▪       ", "    ▪   "), wild=False),
    "tiles": Texture(("◇     ", "   ◇  "), wild=False),
    "rocks": Texture(("%     ·      %%    ·    ",)),
    "rivets": Texture(("+     ", "      "), wild=False),
    "flames": Texture(("✶   '  ✶     ✶'   ",)),
}
COLOURS: Final = {
    "red": "#e0483c",
    "orange": "#ff7a1f",
    "yellow": "#e3c04a",
    "green": "#46b04f",
    "teal": "#2fb0a0",
    "blue": "#3c8cf0",
    "purple": "#9a72e0",
    "pink": "#e66fa8",
    "brown": "#b07840",
    "grey": "#9098a8",
    "white": "#c4d8ea",
}
LOOKS: Final = {
    name: Look(COLOURS.get(colour, colour), TEXTURES[texture], strength)
    for name, (colour, texture, strength) in {
        "plain": ("#8a9a80", "dots", 14),
        "water": ("#2f9be8", "waves", 30),
        "deep-water": ("#3068f8", "swell", 34),
        "marsh": ("#40b890", "tufts", 28),
        "reeds": ("#b0bc40", "stalks", 27),
        "wood": ("#22a048", "trees", 25),
        "grass": ("#78c848", "blades", 27),
        "field": ("#e0c048", "furrows", 28),
        "road": ("#d0a870", "dots", 28),
        "street": ("#70a0a0", "cobbles", 20),
        "planks": ("#d08840", "boards", 28),
        "stone": ("grey", "bricks", 22),
        "nave": ("purple", "tiles", 27),
        "cave": ("#a08070", "rocks", 17),
        "iron": ("#7088a8", "rivets", 26),
        "mud": ("#a86c40", "tufts", 28),
        "sand": ("#f0cc80", "dots", 34),
        "snow": ("white", "dots", 38),
        "fire": ("#ff5a1a", "flames", 30),
    }.items()
}
_ODD_COLOURS: Final = ("purple", "pink", "teal", "yellow", "orange")
_ODD_TEXTURES: Final = ("tiles", "cobbles", "rivets", "bricks")
UNEXPLORED: Final = Look(COLOURS["grey"], Texture(("░░ ░░░  ░ ░░   ",)), 5)


def look_of(terrain: TerrainView | None) -> Look:
    if terrain is None:
        return LOOKS["plain"]
    look = LOOKS[terrain["look"]]
    if terrain["look"] == "plain" and terrain["text"]:
        # Ground that has rules must not pass for bare ground. Its name picks a look, always the same.
        number = crc32(terrain["name"].encode(errors="replace"))
        look = Look(
            COLOURS[_ODD_COLOURS[number % len(_ODD_COLOURS)]],
            TEXTURES[_ODD_TEXTURES[number % len(_ODD_TEXTURES)]],
        )
    return look._replace(
        colour=COLOURS.get(terrain["colour"] or "", look.colour),
        texture=TEXTURES.get(terrain["texture"] or "", look.texture),
    )
