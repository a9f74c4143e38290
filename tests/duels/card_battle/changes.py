"""What some plays change, as flat facts."""

from tests.harness import play


def facts(game):
    """A position as flat facts. Cards in hand are given by id, a creature's by `spot` and a sign."""
    view, found = game.view(0), {}
    for number, seat in enumerate(view["seats"]):
        found[f"{number} wins"] = len(seat["victories"])
        found[f"{number} shows"] = " ".join(card["id"] for card in seat["shown"])
        found[f"{number} holds"] = len(game.seats[number].hand)
        for creature in filter(None, seat["spots"]):
            spot = creature["spot"]
            found[f"{spot} is"] = creature["card"]["id"]
            found |= {f"{spot} {name}": creature[name] for name in ("health", "attack", "spent")}
            found[f"{spot} has"] = " ".join(creature["traits"])
            found |= {f"{spot} {slot}": (creature[slot] or {}).get("id") for slot in ("weapon", "armour")}
    return (
        found | {f"{step} steps": left for step, left in view["steps"].items()} | {"hushed": view["hushed"]}
    )


def changes(game, *plays):
    """Numbers as differences, all else as the new value."""
    before = facts(game)
    after = facts(play(game, *plays))
    return {
        name: value - before[name] if type(value) is int else value
        for name, value in after.items()
        if value != before.get(name)
    }
