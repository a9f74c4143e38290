"""The rule-of-thumb choice at each decision. A play is made when it gains more than keeping it would."""

from __future__ import annotations

from typing import Final

from campaign.duels.card_battle.ai.guarding import change_gain, fitness
from campaign.duels.card_battle.ai.values import hitter_of, strike_worth, sturdiness
from campaign.duels.card_battle.rules.actions import (
    CARD_SHIFT,
    CHANGE_GUARD,
    MOVE_BITS,
    NOWHERE,
    OPEN,
    PLAY_ACTION,
    PLAY_CREATURE,
    PLAY_UPGRADE,
    PROMOTE,
    REACT,
    SOURCE_SHIFT,
    STRIKE,
    USE_POWER,
    card_of,
    second_card_of,
)
from campaign.duels.card_battle.rules.cards import CompiledCard
from campaign.duels.card_battle.rules.legal import add_attacks, add_steps, legal_actions
from campaign.duels.card_battle.rules.verbs import card_worth
from campaign.duels.card_battle.state import MAIN, BattleState

_KEEP_ACTION: Final = 2.6
_KEEP_REACTION: Final = 3.2
_KEEP_POWER: Final = 1.4


def thumb_choice(game: BattleState) -> int:
    """Cards first, then a power, then the guard, then the attack. Later steps are weighed only if reached."""
    if game.stack or game.phase != MAIN:
        return best_of(game, legal_actions(game))
    seat = game.decider
    plays: list[int] = []
    add_steps(game, seat, plays)
    best, most, step = -1, 0.0, -1
    for action in plays:
        move = action & MOVE_BITS
        if best >= 0 and move != step and (step != PLAY_ACTION or move == CHANGE_GUARD):
            break
        gain = gain_of(game, action)
        if gain > most:
            best, most, step = action, gain, move
    if best >= 0:
        return best
    attacks: list[int] = []
    add_attacks(game, seat, attacks)
    return best_of(game, attacks)


def best_of(game: BattleState, actions: list[int]) -> int:
    best, most = actions[0], -1e9
    if len(actions) > 1:
        for action in actions:
            gain = gain_of(game, action)
            if gain > most:
                best, most = action, gain
    return best


def gain_of(game: BattleState, action: int) -> float:
    """What an action gains over leaving it for later. Passing gains 0."""
    move, seat, target = action & MOVE_BITS, game.decider, action & 15
    if move == STRIKE:
        attacker = game.creature(action >> SOURCE_SHIFT & 15)
        return strike_worth(game, seat, attacker.attack, attacker.traits, target) + 0.01 * attacker.attack
    if move == USE_POWER:
        source = action >> SOURCE_SHIFT & 15
        creature = game.creature(source)
        is_doomed = source == 3 * seat and creature.health <= 4
        keep = 0.3 if is_doomed else _KEEP_POWER * _patience(game)
        return card_worth(game, creature.card, seat, source, target, None) - keep
    if move == CHANGE_GUARD:
        return change_gain(game, target)
    if move == PROMOTE:
        return fitness(game, target)
    if move == OPEN:
        guard, rear = game.compiled.cards[card_of(action)], game.compiled.cards[second_card_of(action)]
        return guard.health + 3.0 * rear.attack + 0.2 * rear.health
    if move > REACT:
        return 0.0
    card = game.compiled.cards[action >> CARD_SHIFT]
    if move == PLAY_CREATURE:
        hitter = game.spots[hitter_of(game, seat)]
        return card.health + 3.0 * max(card.attack - (0 if hitter is None else hitter.attack), 0)
    if move == PLAY_UPGRADE:
        return _upgrade_gain(game, card, target)
    if move == PLAY_ACTION:
        worth, keep = card_worth(game, card, seat, NOWHERE, target, None), _KEEP_ACTION
    else:
        worth, keep = card_worth(game, card, seat, NOWHERE, target, game.stack[-1]), _KEEP_REACTION
    return worth - max(keep, card.promise) * _patience(game)


def _patience(game: BattleState) -> float:
    """How much keeping a card counts: half, once a seat is one victory from winning."""
    for seat in game.seats:
        if len(seat.pile) == game.seating.victories - 1:
            return 0.5
    return 1.0


def _upgrade_gain(game: BattleState, upgrade: CompiledCard, spot: int) -> float:
    creature = game.creature(spot)
    old = creature.weapon if upgrade.is_weapon else creature.armour
    if old is not None:
        return _merit(upgrade) - _merit(old) - 2.0
    if upgrade.is_weapon:
        lag = game.creature(hitter_of(game, spot // 3)).attack - creature.attack
        return 2.0 * (_merit(upgrade) - lag) + 0.1 * creature.health
    return _merit(upgrade) + 0.1 * sturdiness(creature) + (0.5 if spot % 3 == 0 else 0.0)


def _merit(upgrade: CompiledCard) -> float:
    return upgrade.attack + 0.5 * upgrade.health + (1.0 if upgrade.traits else 0.0)
