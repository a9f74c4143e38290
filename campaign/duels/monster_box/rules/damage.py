"""B12 to B14: what an attack does, as a number for play and as a sum for people."""

from __future__ import annotations

from campaign.core.wording import counted
from campaign.duels.monster_box.compile import CARD_DAMAGE, WOUND, CompiledAbility
from campaign.duels.monster_box.rules.actions import size_of
from campaign.duels.monster_box.spec.cards import ELEMENTS
from campaign.duels.monster_box.state import Side


def power_of(attacker: Side, spend: int) -> CompiledAbility | None:
    """The ability that this attack sets off."""
    return None if attacker.hushed else attacker.team[attacker.active].power_for.get(spend)


def damage_of(attacker: Side, defender: Side, size: int, power: CompiledAbility | None) -> int:
    """The damage of `size` cards, before it meets the defender's health."""
    chart = attacker.team[attacker.active].chart[defender.active]
    if power is None:
        damage = CARD_DAMAGE * size + attacker.charge - defender.shield + chart
    else:
        damage = power.damage + attacker.charge
        if power.bonus:
            damage += power.bonus * _count(power, attacker, defender)
        damage += max(0, chart) if power.pierces else chart - defender.shield
    return damage if damage > 0 else 0


def health_after(defender: Side, damage: int, last_health: int) -> int:
    health = defender.health[defender.active]
    return max(health - damage, min(health, last_health) if defender.enduring else 0)


def _count(power: CompiledAbility, attacker: Side, defender: Side) -> int:
    if power.per == "foe-card":
        return defender.attack_cards()
    if power.per == "kept-card":
        return max(0, attacker.attack_cards() - power.size)
    if power.per == "fallen-friend":
        return 3 - attacker.standing()
    if power.per == "foe-ailment":
        return [defender.blight > 0, defender.snared, defender.hushed, defender.extra_points < 0].count(True)
    return attacker.lost_health() // WOUND


def terms_of(attacker: Side, defender: Side, spend: int) -> list[tuple[str, int]]:
    """The sum behind `damage_of`, term by term."""
    power, size = power_of(attacker, spend), size_of(spend)
    first = (power.ability.name, power.damage) if power else (counted(size, "card"), CARD_DAMAGE * size)
    pierces = power is not None and power.pierces
    chart = attacker.monster().chart[defender.active]
    others = [
        ("bonus", power.bonus * _count(power, attacker, defender) if power and power.bonus else 0),
        ("charge", attacker.charge),
        ("shield", 0 if pierces else -defender.shield),
        (f"{ELEMENTS[attacker.active]} on {ELEMENTS[defender.active]}", max(0, chart) if pierces else chart),
    ]
    return [first, *[term for term in others if term[1]]]
