"""How terrain and links are drawn. No rule reads any of it."""

from typing import Literal, TypeAlias

Look: TypeAlias = Literal[
    "plain", "water", "deep-water", "marsh", "reeds", "wood", "grass", "field", "road", "street", "planks",
    "stone", "nave", "cave", "iron", "mud", "sand", "snow", "fire",
]  # fmt: skip
Colour: TypeAlias = Literal[
    "red", "orange", "yellow", "green", "teal", "blue", "purple", "pink", "brown", "grey", "white"
]
Texture: TypeAlias = Literal[
    "none", "dots", "waves", "swell", "tufts", "stalks", "trees", "blades", "furrows", "cobbles", "boards",
    "bricks", "tiles", "rocks", "rivets", "flames",
]  # fmt: skip
LinkLook: TypeAlias = Literal["path", "bridge", "stairs"]
