"""Rules of thumb on what a play is worth, in points of damage. They read only what is on the table."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from campaign.duels.card_battle.compile import CompiledCard, CompiledEffect
from campaign.duels.card_battle.rules.actions import NOWHERE
from campaign.duels.card_battle.rules.dice import prospects, rolled_damage
from campaign.duels.card_battle.rules.targeting import affected, amount_of, holds
from campaign.duels.card_battle.spec.vocabulary import (
    ATTACK,
    BRACED,
    DRAIN,
    FALLING,
    HOSTILE,
    LUCKY,
    POWER,
    REACH,
    ROLLED,
    STEADY,
    SWEEP,
    VICTORIES,
)
from campaign.duels.card_battle.state import NO_CARD, BattleState, CreatureInPlay, Pending

_DEFEAT: Final = 3.0
_LAST_DEFEAT: Final = 60.0
_CARD: Final = 2.0
_FLAT: Final = {"seek": 2.5, "recall": 2.5, "hush": 0.5, "show-hand": 0.3, "discard": 1.8, "steal": 3.6}


@lru_cache(maxsize=8192)
def _odds(die: tuple[int, ...], attack: int, traits: int, health: int) -> tuple[float, float]:
    """The mean damage that counts, and the chance of a defeat. `traits` holds both sides' that matter."""
    rolls = prospects(die, attack, traits, traits)
    return sum(min(roll, health) for roll in rolls) / len(rolls), sum(r >= health for r in rolls) / len(rolls)


def defeat_worth(game: BattleState, victor: int, creature: CreatureInPlay) -> float:
    if len(game.seats[victor].pile) == VICTORIES - 1:
        return _LAST_DEFEAT
    return _DEFEAT + 0.5 * creature.attack + (0.0 if creature.spent else 1.0)


def strike_worth(game: BattleState, seat: int, attack: int, traits: int, target: int) -> float:
    defender = game.creature(target)
    both = traits & (STEADY | LUCKY) | defender.traits & BRACED
    damage, chance = _odds(game.compiled.die, attack, both, defender.health)
    if traits & SWEEP:
        damage *= 1.5
    if traits & DRAIN:
        damage *= 1.2
    return damage + chance * defeat_worth(game, seat, defender) if chance else damage


def best_strike_of(game: BattleState, seat: int, attack: int, traits: int) -> float:
    best = 0.0
    for target in game.seating.scopes[seat]["enemy-creature" if traits & REACH else "enemy-guard"]:
        if game.spots[target] is not None:
            worth = strike_worth(game, seat, attack, traits, target)
            if worth > best:
                best = worth
    return best


def best_strike(game: BattleState, seat: int) -> float:
    """The worth of the attack that the seat could make now."""
    hitter = game.spots[hitter_of(game, seat)]
    if hitter is None or not game.steps[ATTACK]:
        return 0.0
    return best_strike_of(game, seat, hitter.attack, hitter.traits)


def hitter_of(game: BattleState, seat: int) -> int:
    """The spot of the creature that the seat most likely attacks with."""
    best, most = 3 * seat, -1
    for spot in (3 * seat + 1, 3 * seat + 2, 3 * seat):
        creature = game.spots[spot]
        if creature is not None:
            force = 2 * creature.attack + (3 if creature.traits & (REACH | LUCKY | STEADY | SWEEP) else 0)
            if force > most:
                best, most = spot, force
    return best


def sturdiness(creature: CreatureInPlay) -> float:
    """How well it serves as guard: much health, and little attack to lose."""
    return creature.health - 0.6 * creature.attack


def card_worth(
    game: BattleState, card: CompiledCard, seat: int, source: int, target: int, about: Pending | None
) -> float:
    """What an action, a power or a reaction would gain now."""
    total = 0.0
    for effect in card.effects:
        if effect.condition and not holds(game, effect.condition, seat, source, about):
            continue
        amount = amount_of(game, effect, seat, source) if effect.per else effect.amount
        if not effect.to or effect.to == "opponent":
            total += _seat_worth(game, effect, seat, amount, about)
            continue
        for spot in affected(game, effect, seat, source, target, about):
            gain = _creature_gain(game, effect, seat, spot, amount, about)
            total += -gain if game.seating.relations[seat][spot // 3] == HOSTILE else gain
    return total


def _creature_gain(
    game: BattleState, effect: CompiledEffect, seat: int, spot: int, amount: int, about: Pending | None
) -> float:
    """What the creature's own side gains."""
    creature, verb = game.creature(spot), effect.verb
    if verb == "damage":
        if amount < creature.health:
            return -amount * (0.7 if spot % 3 else 1.0)
        is_enemy = game.seating.relations[seat][spot // 3] == HOSTILE
        return -creature.health - (defeat_worth(game, seat, creature) if is_enemy else _DEFEAT)
    if verb == "heal" or verb == "add-health":
        if about is not None and about.moment == FALLING and creature.health == 0:
            return amount + defeat_worth(game, about.seat, creature)
        return 0.7 * (min(amount, creature.most - creature.health) if verb == "heal" else amount)
    if verb == "add-attack" or verb == "lower-attack":
        return _boost_gain(game, spot, amount if verb == "add-attack" else -amount, 0, about)
    if verb == "grant":
        return _boost_gain(game, spot, 0, effect.detail, about)
    if verb == "make-guard":
        return _swap_gain(game, seat, spot, about)
    if verb == "ready-power" or verb == "spend-power":
        return 2.5 if verb == "ready-power" else -2.0
    lost = creature.armour if verb == "break-armour" else creature.weapon
    assert lost is not None
    return -(1.5 + 1.5 * lost.attack + 0.8 * lost.health) * (2.0 if verb == "take-weapon" else 1.0)


def _boost_gain(game: BattleState, spot: int, extra: int, trait: int, about: Pending | None) -> float:
    creature, owner = game.creature(spot), spot // 3
    attack = max(creature.attack + extra, 0)
    if about is None:
        if owner != game.active or not game.steps[ATTACK]:
            return 0.0
        return max(
            best_strike_of(game, owner, attack, creature.traits | trait) - best_strike(game, owner), 0.0
        )
    if about.moment > ROLLED or about.source != spot:
        return 0.0
    if about.moment == ROLLED:
        return _hit_worth(game, about, rolled_damage(game, about, extra)) - attack_worth(game, about)
    return strike_worth(game, owner, attack, creature.traits | trait, about.target) - attack_worth(
        game, about
    )


def _swap_gain(game: BattleState, seat: int, rear: int, about: Pending | None) -> float:
    owner = rear // 3
    if about is not None and about.moment <= ROLLED and about.target == 3 * owner:
        attacker = game.creature(about.source)
        instead = strike_worth(game, about.seat, attacker.attack, attacker.traits, rear)
        return attack_worth(game, about) - instead
    if game.seating.relations[seat][owner] != HOSTILE:
        return 0.3 * (sturdiness(game.creature(rear)) - sturdiness(game.creature(3 * owner)))
    hitter = game.spots[hitter_of(game, seat)]
    if hitter is None or not game.steps[ATTACK]:
        return 0.0
    return best_strike(game, seat) - strike_worth(game, seat, hitter.attack, hitter.traits, rear)


def _hit_worth(game: BattleState, attack: Pending, damage: int) -> float:
    defender = game.creature(attack.target)
    if damage < defender.health:
        return float(max(damage, 0))
    return defender.health + defeat_worth(game, attack.seat, defender)


def attack_worth(game: BattleState, attack: Pending) -> float:
    """What an attack under way is worth to the attacker."""
    if attack.moment == ROLLED:
        return _hit_worth(game, attack, rolled_damage(game, attack))
    attacker = game.creature(attack.source)
    return strike_worth(game, attack.seat, attacker.attack, attacker.traits, attack.target)


def _seat_worth(
    game: BattleState, effect: CompiledEffect, seat: int, amount: int, about: Pending | None
) -> float:
    verb = effect.verb
    if verb == "draw":
        return _CARD * amount
    if verb in _FLAT:
        return _FLAT[verb] * amount
    if verb == "forgo-attack":
        return -best_strike(game, seat)
    if verb == "extra-step":
        return best_strike(game, seat) if effect.detail == ATTACK else 1.1 if effect.detail == POWER else 0.5
    assert about is not None
    loss = _loss_to_player(game, verb, about, amount)
    return loss if game.seating.relations[seat][about.seat] == HOSTILE else -loss


def _loss_to_player(game: BattleState, verb: str, about: Pending, amount: int) -> float:
    """What `cancel`, `block` or `reroll` takes from the seat whose attack or card it answers."""
    if about.cancelled:
        return 0.0
    if about.card != NO_CARD:
        beneath = game.stack[-2] if len(game.stack) > 1 else None
        if beneath is not None and not _can_be_weighed(game, beneath):
            return 2 * _CARD
        return card_worth(game, game.compiled.cards[about.card], about.seat, NOWHERE, about.target, beneath)
    now = attack_worth(game, about)
    if verb == "cancel":
        return now
    attacker = game.creature(about.source)
    if verb == "block" and about.moment == ROLLED:
        return now - _hit_worth(game, about, rolled_damage(game, about) - amount)
    attack = max(attacker.attack - amount, 0) if verb == "block" else attacker.attack
    return now - strike_worth(game, about.seat, attack, attacker.traits, about.target)


def _can_be_weighed(game: BattleState, pending: Pending) -> bool:
    """An attack with both its creatures can, and a defeat; a card would lead further down the chain."""
    if pending.moment <= ROLLED:
        return pending.source != NOWHERE and game.spots[pending.target] is not None
    return pending.card == NO_CARD
