"""How the `normal` and `easy` players choose."""

from __future__ import annotations

from typing import Final

from campaign.core.rng import Rng
from campaign.duels.monster_box.ai import values
from campaign.duels.monster_box.ai.values import WIN
from campaign.duels.monster_box.rules import actions
from campaign.duels.monster_box.rules.actions import size_of, spend_of
from campaign.duels.monster_box.rules.damage import ability_of, damage_of
from campaign.duels.monster_box.rules.turns import may_retreat, recoveries
from campaign.duels.monster_box.rules.verbs import VERBS
from campaign.duels.monster_box.state import BRACING, MAIN, NONE, OPENING, BoxState, Side

_DIGGING_POINTS: Final = 2
_OVERLOOKS_ABILITY: Final = 40


def sensible_action(game: BoxState, rng: Rng) -> int:
    own, foe = game.sides[game.decider], game.sides[1 - game.decider]
    if game.phase == MAIN:
        return _sensible_turn(game, own, foe)
    if game.phase == BRACING:
        return _sensible_brace(game, own)
    if game.phase == OPENING and not (game.named and foe.active != NONE):
        return actions.SCAN + rng.below(3)
    best, best_worth = NONE, -WIN
    for slot in own.waiting():
        worth = values.matchup_worth(own, foe, slot)
        if worth > best_worth:
            best, best_worth = slot, worth
    return actions.SCAN + best


def _sensible_turn(game: BoxState, own: Side, foe: Side) -> int:
    if own.holds_comeback() and _comeback_is_due(game, own):
        return actions.COMEBACK
    recovery = _unwasted_recovery(game, own)
    if recovery != NONE:
        return recovery
    if game.points and own.room():
        return actions.DRAW
    spend, worth = values.best_attack(game, own, foe)
    action = actions.ATTACK + spend if spend else actions.PASS
    if worth >= WIN:
        return action
    if may_retreat(game, own):
        for slot in own.waiting():
            instead = values.retreat_worth(game, own, foe, slot)
            if instead > worth:
                action, worth = retreat_to(own, slot), instead
    if action < actions.RETREAT and game.points >= _DIGGING_POINTS:
        if values.wants_to_dig(own):
            return least_missed_discard(own)
        if own.attack_cards() < actions.RETREAT_CARDS:
            return recoveries(own)[0]
    return action


def retreat_to(own: Side, slot: int) -> int:
    return actions.RETREAT + actions.SPENDS * slot + values.cheapest_retreat(own, slot)


def least_missed_discard(own: Side) -> int:
    """The seat must have an attack card."""
    first, second, last = values.giving_order(own, own.active)
    return actions.DISCARD + (first if own.field[first] else second if own.field[second] else last)


def _unwasted_recovery(game: BoxState, own: Side) -> int:
    for kind in range(actions.FIRST_RECOVERY, len(own.field)):
        if own.field[kind] and (
            own.lost_health() >= game.compiled.heals[kind] or (game.compiled.cures[kind] and own.is_ailing())
        ):
            return actions.RECOVER + kind
    return NONE


def _comeback_is_due(game: BoxState, own: Side) -> bool:
    verb, number = game.compiled.comeback_steps[own.comeback][0]
    is_due = VERBS[verb].is_due
    return is_due is None or is_due(own, number)


def _sensible_brace(game: BoxState, own: Side) -> int:
    """Save the monster if the cards can; if they cannot, keep them for the next one."""
    can_be_saved = values.is_lethal(game, own) and not values.is_lethal(
        game, own, values.healing_at_hand(game, own)
    )
    return recoveries(own)[0] if can_be_saved else actions.TAKE


def beginners_action(game: BoxState, rng: Rng) -> int:
    """Heals at the first scratch, never retreats, keeps nothing back, and often overlooks an ability."""
    own, foe = game.sides[game.decider], game.sides[1 - game.decider]
    if game.phase != MAIN and game.phase != BRACING:
        return actions.SCAN + rng.choice(own.waiting())
    healing = recoveries(own)
    if healing and (
        own.lost_health() or game.phase == BRACING or own.attack_cards() + own.room() < actions.RETREAT_CARDS
    ):
        return healing[0]
    if own.holds_comeback():
        return actions.COMEBACK
    if game.points and own.room():
        return actions.DRAW
    spends = [spend_of(own.field)] if rng.chance(_OVERLOOKS_ABILITY) else values.likely_spends(own, foe)
    action, most = actions.PASS, 0
    for spend in spends:
        damage = damage_of(own, foe, size_of(spend), ability_of(own, spend)) if spend else 0
        if damage > most:
            action, most = actions.ATTACK + spend, damage
    # With a full field and nothing that would hurt, making room is all that there is to do.
    return actions.ATTACK + spend_of(own.field) if action == actions.PASS and not own.room() else action
