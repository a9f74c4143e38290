"""Positions are copied by hand, slot by slot, so a new slot is easily forgotten."""

import pytest

from campaign.core.rng import stream
from tests.released import recordings
from tests.released.replaying import begin, play

# No part of a position: a copy has no log, and whoever watches `shown_by` clears it.
NOT_COPIED = {"log", "shown_by"}
# Worked out from an arena card alone when first needed, so every position may share them.
CACHES = {"moves", "rating"}
SIMPLE = (int, float, str, frozenset, type(None))


def slots_of(value):
    declared = [name for kind in type(value).__mro__ for name in getattr(kind, "__slots__", ())]
    return [name for name in (*declared, *getattr(value, "__dict__", ())) if name not in NOT_COPIED]


def parts_of(value):
    if isinstance(value, dict):
        return value
    if isinstance(value, list | tuple):
        return dict(enumerate(value))
    return {name: getattr(value, name) for name in slots_of(value)}


def check_copied(original, twin, path, shared):
    """Equal in every slot. Adds what both hold by identity, and could be changed in place, to `shared`."""
    assert type(twin) is type(original), path
    if isinstance(original, (*SIMPLE, set)):
        assert twin == original, path
    if twin is original and not isinstance(original, tuple):
        if not isinstance(original, SIMPLE):
            shared.append((path, original))
    elif not isinstance(original, (*SIMPLE, set)):
        own, copied = parts_of(original), parts_of(twin)
        assert copied.keys() == own.keys(), path
        for name, part in own.items():
            check_copied(part, copied[name], f"{path}.{name}", shared)


def surface(value):
    """What a shared thing holds, one level deep. Those with private slots keep caches in them."""
    if isinstance(value, set):
        return set(value)
    parts = parts_of(value).items()
    return {name: id(part) for name, part in parts if not str(name).startswith("_") and name not in CACHES}


def marked(value):
    """Another value of the same type, or None where there is none to make up."""
    if isinstance(value, bool):
        return not value
    return value + 1 if isinstance(value, int) else None


def check_carries_any_number(game, holder=None, path=()):
    """A slot can hold its default all through a game, so each is changed in turn."""

    def at(root):
        for step in path:
            root = parts_of(root)[step]
        return root

    holder = game if holder is None else holder
    for name, part in parts_of(holder).items():
        if not isinstance(holder, list | dict) and (other := marked(part)) is not None:
            setattr(holder, name, other)
            try:
                assert getattr(at(game.copy()), name) == other, f"{path} {name}"
            finally:
                setattr(holder, name, part)
        elif not isinstance(part, (*SIMPLE, tuple, set)) and parts_of(at(game.copy()))[name] is not part:
            check_carries_any_number(game, part, (*path, name))


def games_in(group, count):
    for mode in recordings.read(group)["playthroughs"][-count:]:
        run = begin(mode["file"], mode["origin"])
        for answer, _ in mode["steps"][1:]:
            play(run, answer)
            yield run.match.game


@pytest.mark.parametrize(
    ("group", "count", "kind"),
    [
        ("triggers", 4, "map"),
        ("chapter-wet-feet", 4, "camp"),
        ("card-battle", 3, "card-battle"),
        ("arena", 3, "arena"),
        ("monster-box", 2, "monster-box"),
    ],
)
def test_copy_is_equal_in_every_slot_and_shares_nothing_that_play_changes(group, count, kind):
    rng, seen = stream(1, "copies"), 0
    for game in games_in(group, count):
        if game.kind != kind:
            continue
        seen += 1
        twin, shared = game.copy(), []
        check_copied(game, twin, kind, shared)
        before, saved = [surface(part) for _, part in shared], game.to_data()
        for _ in range(8):
            if twin.outcome is None and twin.actions():
                twin.apply(rng.choice(twin.actions()))
        assert [path for (path, part), was in zip(shared, before, strict=True) if surface(part) != was] == []
        assert game.to_data() == saved
        # A camp has one seat, and no turns or secrets to count.
        if seen % 20 == 1 and kind != "camp":
            check_carries_any_number(game.copy())
    assert seen > 5
