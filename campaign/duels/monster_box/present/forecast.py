"""What an attack would do, for views, menus, hints and the log."""

from __future__ import annotations

from campaign.duels.monster_box.ai.values import healing_at_hand
from campaign.duels.monster_box.present.card_text import means_text, sum_text
from campaign.duels.monster_box.present.view_types import AttackView
from campaign.duels.monster_box.rules.actions import cards_of, size_of
from campaign.duels.monster_box.rules.conditions import ENDURING
from campaign.duels.monster_box.rules.damage import ability_of, damage_of, health_after, terms_of
from campaign.duels.monster_box.spec.cards import ELEMENTS
from campaign.duels.monster_box.state import BoxState


def attack_view(game: BoxState, spend: int) -> AttackView:
    """What an attack by the seat whose turn it is would do if it landed now."""
    attacker, defender = game.sides[game.current], game.sides[1 - game.current]
    ability = ability_of(attacker, spend)
    damage = damage_of(attacker, defender, size_of(spend), ability)
    return {
        "spend": dict(zip(ELEMENTS, cards_of(spend), strict=True)),
        "ability": ability.name if ability else None,
        "terms": [list(term) for term in terms_of(attacker, defender, spend)],
        "damage": damage,
        "health_after": health_after(defender, damage, game.compiled.last_health),
        "endures": defender.conditions[ENDURING] > 0 and damage >= defender.health[defender.active],
        "last_monster": game.is_at_last_monster(defender),
    }


def preview_note(game: BoxState, attack: AttackView) -> str:
    """For an attack that is not declared yet, so that the defender's recovery cards are still to come."""
    defender = game.sides[1 - game.current]
    can_be_saved = attack["damage"] < defender.health[defender.active] + healing_at_hand(game, defender)
    return attack_note(attack) + (
        ", unless it recovers" if can_be_saved and not attack["health_after"] else ""
    )


def attack_note(attack: AttackView) -> str:
    left = attack["health_after"]
    if left:
        result = f"but it endures with {left}" if attack["endures"] else f"leaving {left}"
    else:
        result = "a knockout that ends the duel" if attack["last_monster"] else "a knockout"
    return f"{means_text(attack)}: {sum_text(attack)}, {result}"
