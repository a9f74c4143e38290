"""One line on what speaks for a play, for hints."""

from __future__ import annotations

from campaign.core.wording import counted
from campaign.duels.monster_box.actions import (
    ATTACK,
    COMEBACK,
    DISCARD,
    DRAW,
    RECOVER,
    RETREAT,
    SCAN,
    SPENDS,
    TAKE,
    size_of,
)
from campaign.duels.monster_box.cards import ELEMENTS
from campaign.duels.monster_box.habits import coming_damage
from campaign.duels.monster_box.judgement import healing_at_hand
from campaign.duels.monster_box.position import BRACING, OPENING, Position, Side
from campaign.duels.monster_box.view import attack_view


def reason_for(game: Position, action: int) -> str:
    own, foe = game.sides[game.decider], game.sides[1 - game.decider]
    if action >= RETREAT:
        return _for_scanning(game, own, foe, (action - RETREAT) // SPENDS)
    if action >= ATTACK:
        return _for_attacking(game, own, foe, action - ATTACK)
    if action >= RECOVER:
        return _for_recovering(game, own, action - RECOVER)
    if action >= DISCARD:
        return (
            f"It makes room to draw, and {own.monster().name} has most use for {ELEMENTS[own.active]} cards."
        )
    if action >= SCAN:
        return _for_scanning(game, own, foe, action - SCAN)
    if action == TAKE:
        if coming_damage(game) >= own.health[own.active] + healing_at_hand(game, own) and not own.enduring:
            return f"No recovery card can save {own.monster().name}, so keep them."
        return "Your recovery cards will keep for later."
    if action == COMEBACK:
        return "It costs no points, and you may not get another turn."
    if action == DRAW:
        return "There is room on your field, and points that you do not use are lost."
    return "It keeps your cards for a stronger attack next turn."


def _for_attacking(game: Position, own: Side, foe: Side, spend: int) -> str:
    attack, target = attack_view(game, spend), foe.monster().name
    subject = attack["ability"] or "It"
    kept = own.attack_cards() - size_of(spend)
    keeps = f", and you keep {counted(kept, 'card')}" if kept else ""
    if not attack["damage"]:
        return f"It does no damage, but makes room for better cards{keeps}."
    if attack["health_after"]:
        return f"{subject} does {attack['damage']} damage to {target}{keeps}."
    if attack["damage"] < foe.health[foe.active] + healing_at_hand(game, foe):
        return f"{subject} knocks out {target} unless a recovery card saves it."
    return f"{subject} knocks out {target}{', and wins the duel' if foe.standing() == 1 else keeps}."


def _for_recovering(game: Position, own: Side, kind: int) -> str:
    name = own.monster().name
    if game.phase == BRACING and coming_damage(game) >= own.health[own.active]:
        return f"As it stands, this attack would knock out {name}."
    if game.kit.cures[kind] and own.is_ailing():
        return f"It cures {name}, and frees a place on your field."
    gain = min(game.kit.heals[kind], own.lost_health())
    return f"{name} regains {gain} health for no points." if gain else "It frees a place for no points."


def _for_scanning(game: Position, own: Side, foe: Side, slot: int) -> str:
    name = own.team[slot].name
    if game.phase == OPENING and not (game.named and game.decider != game.first):
        return f"Nobody knows what it will meet, and {name} has {own.health[slot]} health."
    if own.team[slot].chart[foe.active] > 0:
        return f"{name} has the type advantage over {foe.monster().name}."
    if game.phase != OPENING and own.health[own.active] and own.monster().chart[foe.active] < 0:
        return f"{own.monster().name} is the wrong type against {foe.monster().name}."
    cards = counted(own.field[slot], f"{ELEMENTS[slot]} card")
    return f"{name} has {own.health[slot]} health, and you hold {cards}."
