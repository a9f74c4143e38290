"""How the `normal` and `easy` players choose."""

from __future__ import annotations

from typing import Final

from campaign.core.rng import Rng
from campaign.duels.monster_box.ai.values import (
    WIN,
    best_attack,
    cheapest_fare,
    giving_order,
    healing_at_hand,
    likely_spends,
    matchup_worth,
    retreat_worth,
    wants_to_dig,
)
from campaign.duels.monster_box.rules.actions import (
    ATTACK,
    COMEBACK,
    DISCARD,
    DRAW,
    FIRST_RECOVERY,
    PASS,
    RECOVER,
    RETREAT,
    RETREAT_CARDS,
    SCAN,
    SPENDS,
    TAKE,
    size_of,
    spend_of,
)
from campaign.duels.monster_box.rules.damage import damage_of, health_after, power_of
from campaign.duels.monster_box.rules.turns import may_retreat, recoveries
from campaign.duels.monster_box.state import BRACING, MAIN, NONE, OPENING, BoxState, Side

_USUAL_ATTACK: Final = 800
_DIGGING_POINTS: Final = 2
_OVERLOOKS_ABILITY: Final = 40


def sensible_action(game: BoxState, rng: Rng) -> int:
    own, foe = game.sides[game.decider], game.sides[1 - game.decider]
    if game.phase == MAIN:
        return _sensible_turn(game, own, foe)
    if game.phase == BRACING:
        return _sensible_brace(game, own, foe)
    if game.phase == OPENING and not (game.named and foe.active != NONE):
        return SCAN + rng.below(3)
    best, best_worth = NONE, -WIN
    for slot in own.waiting():
        worth = matchup_worth(own, foe, slot)
        if worth > best_worth:
            best, best_worth = slot, worth
    return SCAN + best


def _sensible_turn(game: BoxState, own: Side, foe: Side) -> int:
    if own.holds_comeback() and _comeback_is_due(game, own):
        return COMEBACK
    recovery = _unwasted_recovery(game, own)
    if recovery != NONE:
        return recovery
    if game.points and own.room():
        return DRAW
    spend, worth = best_attack(game, own, foe)
    action = ATTACK + spend if spend else PASS
    if worth >= WIN:
        return action
    if may_retreat(game, own) and own.attack_cards() >= RETREAT_CARDS:
        for slot in own.waiting():
            instead = retreat_worth(game, own, foe, slot)
            if instead > worth:
                action, worth = retreat_to(own, slot), instead
    if action < RETREAT and game.points >= _DIGGING_POINTS:
        if wants_to_dig(own):
            return least_missed_discard(own)
        if own.attack_cards() < RETREAT_CARDS:
            return recoveries(own)[0]
    return action


def retreat_to(own: Side, slot: int) -> int:
    return RETREAT + SPENDS * slot + cheapest_fare(own, slot)


def least_missed_discard(own: Side) -> int:
    """For a seat that has an attack card."""
    first, second, last = giving_order(own, own.active)
    return DISCARD + (first if own.field[first] else second if own.field[second] else last)


def _unwasted_recovery(game: BoxState, own: Side) -> int:
    for kind in range(FIRST_RECOVERY, len(own.field)):
        if own.field[kind] and (
            own.lost_health() >= game.compiled.heals[kind] or (game.compiled.cures[kind] and own.is_ailing())
        ):
            return RECOVER + kind
    return NONE


def _comeback_is_due(game: BoxState, own: Side) -> bool:
    """Its first effect decides: a cure waits for wounds, and a last stand for danger."""
    verb, number = game.compiled.comeback_steps[own.comeback][0]
    in_danger = own.health[own.active] <= _USUAL_ATTACK
    if verb == "heal":
        return own.lost_health() >= number or (in_danger and own.lost_health() > 0)
    if verb == "fetch" or verb == "draw":
        return own.room() > 0
    return in_danger or verb != "endure"


def coming_damage(game: BoxState) -> int:
    attacker, defender = game.sides[game.current], game.sides[1 - game.current]
    return damage_of(attacker, defender, size_of(game.declared), power_of(attacker, game.declared))


def _sensible_brace(game: BoxState, own: Side, foe: Side) -> int:
    """Save the monster if the cards can; if they cannot, keep them for the next one."""
    damage = coming_damage(game)
    if health_after(own, damage, game.compiled.last_health) > 0:
        return TAKE
    return recoveries(own)[0] if own.health[own.active] + healing_at_hand(game, own) > damage else TAKE


def beginners_action(game: BoxState, rng: Rng) -> int:
    """Heals at the first scratch, never retreats, keeps nothing back, and often overlooks an ability."""
    own, foe = game.sides[game.decider], game.sides[1 - game.decider]
    if game.phase != MAIN and game.phase != BRACING:
        return SCAN + rng.choice(own.waiting())
    healing = recoveries(own)
    if healing and (
        own.lost_health() or game.phase == BRACING or own.attack_cards() + own.room() < RETREAT_CARDS
    ):
        return healing[0]
    if own.holds_comeback():
        return COMEBACK
    if game.points and own.room():
        return DRAW
    spends = [spend_of(own.field)] if rng.chance(_OVERLOOKS_ABILITY) else likely_spends(own, foe)
    action, most = PASS, 0
    for spend in spends:
        damage = damage_of(own, foe, size_of(spend), power_of(own, spend)) if spend else 0
        if damage > most:
            action, most = ATTACK + spend, damage
    # With a full field and nothing that would hurt, making room is all that there is to do.
    return ATTACK + spend_of(own.field) if action == PASS and not own.room() else action
