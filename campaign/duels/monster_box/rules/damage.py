"""B12 to B14: what an attack does, as a number for play and as a sum for people."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, NamedTuple, get_args

from campaign.core.wording import counted, listed
from campaign.duels.monster_box.compile import CARD_DAMAGE, CompiledAbility
from campaign.duels.monster_box.rules.actions import size_of
from campaign.duels.monster_box.rules.conditions import AILMENT_VERBS, CHARGE, ENDURING, HUSHED, SHIELD
from campaign.duels.monster_box.spec.cards import ELEMENTS, Counted
from campaign.duels.monster_box.state import Side

_WOUND: Final = 200


class Count(NamedTuple):
    """What a bonus counts. `of` takes the attacker, the defender and the number of cards spent."""

    text: str
    of: Callable[[Side, Side, int], int]


COUNTS: Final[dict[str, Count]] = {
    "foe-card": Count("attack card of the foe", lambda own, foe, spent: foe.attack_cards()),
    "kept-card": Count(
        "attack card that you keep", lambda own, foe, spent: max(0, own.attack_cards() - spent)
    ),
    "fallen-friend": Count("monster that you have lost", lambda own, foe, spent: 3 - own.standing()),
    "foe-ailment": Count(
        f"{listed([*AILMENT_VERBS, 'slow'], 'or')} on the foe",
        lambda own, foe, spent: foe.ailments() + (foe.extra_points < 0),
    ),
    "own-wound": Count(
        f"{_WOUND} health that it has lost", lambda own, foe, spent: own.lost_health() // _WOUND
    ),
}
if COUNTS.keys() != set(get_args(Counted)):
    raise NotImplementedError("`COUNTS` must have exactly the words of `Counted`")


def ability_of(attacker: Side, spend: int) -> CompiledAbility | None:
    """The ability that this attack sets off."""
    return None if attacker.conditions[HUSHED] else attacker.team[attacker.active].ability_for.get(spend)


def damage_of(attacker: Side, defender: Side, size: int, ability: CompiledAbility | None) -> int:
    """The damage of `size` cards, which may be more than the defender's health."""
    chart = attacker.team[attacker.active].chart[defender.active]
    if ability is None:
        damage = CARD_DAMAGE * size + attacker.conditions[CHARGE] - defender.conditions[SHIELD] + chart
    else:
        damage = ability.damage + attacker.conditions[CHARGE]
        if ability.bonus:
            damage += _bonus(ability, attacker, defender)
        damage += max(0, chart) if ability.pierces else chart - defender.conditions[SHIELD]
    return damage if damage > 0 else 0


def health_after(defender: Side, damage: int, last_health: int) -> int:
    health = defender.health[defender.active]
    return max(health - damage, min(health, last_health) if defender.conditions[ENDURING] else 0)


def _bonus(ability: CompiledAbility, attacker: Side, defender: Side) -> int:
    return ability.bonus * COUNTS[ability.per].of(attacker, defender, ability.size)


def terms_of(attacker: Side, defender: Side, spend: int) -> list[tuple[str, int]]:
    """The sum behind `damage_of`, term by term."""
    ability, size = ability_of(attacker, spend), size_of(spend)
    first = (ability.name, ability.damage) if ability else (counted(size, "card"), CARD_DAMAGE * size)
    pierces = ability is not None and ability.pierces
    chart = attacker.monster().chart[defender.active]
    others = [
        ("bonus", _bonus(ability, attacker, defender) if ability and ability.bonus else 0),
        ("charge", attacker.conditions[CHARGE]),
        ("shield", 0 if pierces else -defender.conditions[SHIELD]),
        (f"{ELEMENTS[attacker.active]} on {ELEMENTS[defender.active]}", max(0, chart) if pierces else chart),
    ]
    return [first, *[term for term in others if term[1]]]
