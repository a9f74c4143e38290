"""Changing a save behind the game's back."""

import tomli
import tomli_w

from campaign.runs.saves.seal import checksum_of


def edit(path, change, *, reseal=True):
    """`change` alters the parsed save in place. With a new seal, only the checks of each value can notice."""
    document = tomli.loads(path.read_text(encoding="utf-8"))
    change(document)
    if reseal:
        document["seal"] = {"checksum": checksum_of(document)}
    path.write_text(tomli_w.dumps(document), encoding="utf-8")


def places_in(value):
    """Every value inside, as its container and its key."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from places_in(value[key])


ODD_VALUES = [-1, 0, 1, 2, 7, 99, 2**62, 1.5, True, "", "x", "\x1b[2J", [], [0], [[]], {}, {"x": 1}]


def damage(document, rng):
    """Remove, repeat, swap or replace one value, mostly in the state."""
    sections = [key for key in document if key != "seal"]
    section = "state" if rng.chance(70) else rng.choice(sections)
    places = [(document, section), *places_in(document[section])]
    container, key = rng.choice(places)
    kin = [other[at] for other, at in places if type(other[at]) is type(container[key])]
    way = rng.below(5)
    if way == 0:
        del container[key]
    elif way == 1 and isinstance(container, list):
        container.append(container[key])
    elif way == 2 or isinstance(container[key], dict | list):
        container[key] = rng.choice(ODD_VALUES)
    else:
        container[key] = rng.choice(kin)
