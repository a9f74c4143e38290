"""The words and the pieces from which expeditions are made."""

from dataclasses import dataclass
from typing import Final

from campaign.board.spec.pieces import Creature, Hero, Item


@dataclass(frozen=True, slots=True)
class Land:
    """An area is named by one of `moods` and one of `places`. `beasts` names a creature for each role."""

    name: str
    moods: str
    places: str
    beasts: dict[str, str]
    champion: str
    strangers: tuple[str, ...]


def _beasts(names: str) -> dict[str, str]:
    return dict(zip(ROLES, names.split(", "), strict=True))


ROLES: Final = {
    "runner": Creature(range=0, attack=(1, 2), health=2),
    "shooter": Creature(range=2, attack=(2, 4, 6), health=2),
    "brute": Creature(range=1, attack=(5, 6), health=4),
    "lurker": Creature(range=1, attack=(1, 3, 5), health=1, traits=("elusive",)),
    "grabber": Creature(range=0, attack=(1, 6), health=3, traits=("grasping",)),
    "horror": Creature(range=1, attack=(3, 4, 5), traits=("invulnerable",)),
}
CHAMPION: Final = Creature(range=1, attack=(2, 3, 4, 5))

LANDS: Final = (
    Land(
        "the Sallow Marsh",
        "Black Eel Misty Reed Sour Otter Low Alder Crane Leech Sunk Green Rush Adder",
        "Ford Mere Bank Weir Holm Dyke Pool Hythe Carr Fen Moss Drain Lode",
        _beasts("Mire hound, Dart frog, Bog ox, Marsh light, Snare weed, Drowned one"),
        "The Eel King",
        ("Old Mother Sedge", "the punt thief", "the leech doctor", "a dripping pilgrim"),
    ),
    Land(
        "the Harrow Wood",
        "Ash Owl Thorn Dark Elder Fox Holly Burnt Stag Briar Yew Mossy Crow Hazel",
        "Glade Dell Ride Copse Dene Stump Brook Lodge Cross Holt Gap Knoll Well",
        _beasts("Grey wolf, Poacher, Tusker, Barkskin, Strangler, Walking oak"),
        "The Antlered Lord",
        ("the charcoal burner", "Nan o' the Hives", "the false verderer", "a masked hunter"),
    ),
    Land(
        "the Cinder Peaks",
        "High Goat Cold Iron Raven Split Windy Red Giant Frost Slate Lost Tin Eagle",
        "Pass Crag Tarn Ledge Scree Cairn Mine Col Ridge Falls Cave Stair Hut",
        _beasts("Crag cat, Slinger, Troll, Snow wraith, Rock crab, Stone bear"),
        "The Toll Giant",
        ("the hermit of the col", "a claim jumper", "Sister Flint", "the goat witch"),
    ),
    Land(
        "Old Vesperine",
        "Salt Bell Glass Kings Rag Lamp Dyers Coin Ivory Bone Silk Wax Brass Dust",
        "Gate Row Yard Mart Steps Wynd Court Well Quay Tower Arch Lane Baths",
        _beasts("Gutter dog, Roof archer, Statue, Cutpurse, Bailiff, Plague cart"),
        "The Last Mayor",
        ("the night clerk", "Madam Tallow", "a debtor's ghost", "the rat catcher"),
    ),
)

HEROES: Final = {
    "scout": Hero(name="Scout", traits=("tireless",)),
    "warden": Hero(name="Warden", health=12, range=0, damage=2, traits=("guardian",)),
    "archer": Hero(name="Archer", health=7.5, range=2),
    "healer": Hero(name="Healer", traits=("healer",)),
    "reaper": Hero(name="Reaper", traits=("sweeping",)),
    "tinker": Hero(name="Tinker", damage=1.5, traits=("deft", "forceful")),
}

ITEMS: Final = {
    "salve": Item(name="Salve", heal=3),
    "fire-pot": Item(name="Fire pot", damage=2, range=2, blast=True),
    "tonic": Item(name="Tonic", actions=2),
}
