"""What each verb of the vocabulary does. A verb returns how much came of it: 0 when nothing did."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from campaign.duels.monster_box.present import log
from campaign.duels.monster_box.state import MAIN, BoxState, Side


def resolve(game: BoxState, seat: int, steps: list[tuple[str, int]]) -> None:
    own, foe = game.sides[seat], game.sides[1 - seat]
    for verb, number in steps:
        if verb in _ON_FOES_MONSTER and foe.health[foe.active] == 0:
            continue
        result = _VERBS[verb](game, own, foe, number)
        if result and game.log is not None:
            game.log.append(log.effect(game, seat, verb, result))


def _heal(game: BoxState, own: Side, foe: Side, amount: int) -> int:
    return own.heal(own.active, amount)


def _mend(game: BoxState, own: Side, foe: Side, amount: int) -> int:
    return sum([own.heal(slot, amount) for slot in own.waiting()])


def _shield(game: BoxState, own: Side, foe: Side, amount: int) -> int:
    own.shield = max(own.shield, amount)
    return own.shield


def _thorns(game: BoxState, own: Side, foe: Side, amount: int) -> int:
    own.thorns = max(own.thorns, amount)
    return own.thorns


def _charge(game: BoxState, own: Side, foe: Side, amount: int) -> int:
    own.charge = max(own.charge, amount)
    return own.charge


def _blight(game: BoxState, own: Side, foe: Side, amount: int) -> int:
    foe.blight = max(foe.blight, amount)
    return foe.blight


def _splash(game: BoxState, own: Side, foe: Side, amount: int) -> int:
    lost = 0
    for slot in foe.waiting():
        game.turn_face_up(foe, slot)
        lost += game.wear_down(foe, slot, amount)
    return lost


def _recoil(game: BoxState, own: Side, foe: Side, amount: int) -> int:
    return game.wear_down(own, own.active, amount)


def _draw(game: BoxState, own: Side, foe: Side, count: int) -> int:
    drawn = min(count, own.room())
    for _ in range(drawn):
        game.draw_card(own)
    return drawn


def _fetch(game: BoxState, own: Side, foe: Side, count: int) -> int:
    taken = min(count, own.room(), game.deck[own.active])
    game.take_from_deck(own, own.active, taken)
    return taken


def _strip(game: BoxState, own: Side, foe: Side, count: int) -> int:
    lost = min(count, foe.field[foe.active])
    game.discard(foe, foe.active, lost)
    return lost


def _steal(game: BoxState, own: Side, foe: Side, count: int) -> int:
    taken = min(count, own.room(), foe.field[own.active])
    foe.field[own.active] -= taken
    own.field[own.active] += taken
    return taken


def _haste(game: BoxState, own: Side, foe: Side, count: int) -> int:
    if game.phase == MAIN:
        game.points += count
    else:
        own.extra_points += count
    return count


def _slow(game: BoxState, own: Side, foe: Side, count: int) -> int:
    foe.extra_points -= count
    return count


def _snare(game: BoxState, own: Side, foe: Side, _: int) -> int:
    foe.snared = True
    return 1


def _hush(game: BoxState, own: Side, foe: Side, _: int) -> int:
    foe.hushed = True
    return 1


def _cure(game: BoxState, own: Side, foe: Side, _: int) -> int:
    was_ailing = own.is_ailing()
    own.cure()
    return int(was_ailing)


def _endure(game: BoxState, own: Side, foe: Side, _: int) -> int:
    own.enduring = True
    return 1


def _slip(game: BoxState, own: Side, foe: Side, _: int) -> int:
    own.must_scan = own.standing() > 1
    return int(own.must_scan)


def _drag(game: BoxState, own: Side, foe: Side, _: int) -> int:
    foe.must_scan = foe.standing() > 1
    return int(foe.must_scan)


_VERBS: Final[dict[str, Callable[[BoxState, Side, Side, int], int]]] = {
    "heal": _heal,
    "mend": _mend,
    "shield": _shield,
    "thorns": _thorns,
    "charge": _charge,
    "blight": _blight,
    "splash": _splash,
    "recoil": _recoil,
    "draw": _draw,
    "fetch": _fetch,
    "strip": _strip,
    "steal": _steal,
    "haste": _haste,
    "slow": _slow,
    "snare": _snare,
    "hush": _hush,
    "cure": _cure,
    "endure": _endure,
    "slip": _slip,
    "drag": _drag,
}
_ON_FOES_MONSTER: Final = frozenset(("blight", "snare", "hush", "drag"))
