"""Rules of thumb on what a play is worth, in points of damage. They read only what is on the table."""

from typing import Final

from campaign.duels.card_battle.rules.actions import NOWHERE
from campaign.duels.card_battle.rules.cards import CompiledCard
from campaign.duels.card_battle.rules.dice import odds, rolled_damage
from campaign.duels.card_battle.spec.vocabulary import (
    ATTACK,
    BRACED,
    DRAIN,
    ENEMIES,
    ENEMY_GUARDS,
    HOSTILE,
    LUCKY,
    REACH,
    ROLLED,
    STEADY,
    SWEEP,
)
from campaign.duels.card_battle.state import NO_CARD, BattleState, CreatureInPlay, Pending

DEFEAT: Final = 3.0
_LAST_DEFEAT: Final = 60.0
CARD: Final = 2.0
# A strong card is kept until it brings most of what it could: so much for each of a verb's amount.
_PROMISE: Final = {"damage": 0.7, "block": 0.7, "add-attack": 0.6, "heal": 0.5}
_GOOD_COUNT: Final = 3
_REAR_FIRST: Final[tuple[int, ...]] = (1, 2, 0)


def promise_of(card: CompiledCard) -> float:
    """What is worth waiting for, going by the amounts on the card. Harm to its player counts against it."""
    points = 0.0
    for effect in card.effects:
        share = _PROMISE.get(effect.verb, 0.0) * effect.amount * (_GOOD_COUNT if effect.per else 1)
        points += -share if effect.verb == "damage" and "own" in (effect.to or "") else share
    return points


def defeat_worth(game: BattleState, victor: int, creature: CreatureInPlay) -> float:
    if len(game.seats[victor].pile) == game.seating.victories - 1:
        return _LAST_DEFEAT
    return DEFEAT + 0.5 * creature.attack + (0.0 if creature.spent else 1.0)


def strike_worth(game: BattleState, seat: int, attack: int, traits: int, target: int) -> float:
    defender = game.creature(target)
    both = traits & (STEADY | LUCKY) | defender.traits & BRACED
    damage, chance = odds(game.compiled, attack, both, defender.health)
    if traits & SWEEP:
        damage *= 1.5
    if traits & DRAIN:
        damage *= 1.2
    return damage + chance * defeat_worth(game, seat, defender) if chance else damage


def best_strike_of(game: BattleState, seat: int, attack: int, traits: int) -> float:
    best = 0.0
    for target in game.seating.scopes[seat][ENEMIES if traits & REACH else ENEMY_GUARDS]:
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
    for place in _REAR_FIRST:
        spot = 3 * seat + place
        creature = game.spots[spot]
        if creature is not None:
            force = 2 * creature.attack + (3 if creature.traits & (REACH | LUCKY | STEADY | SWEEP) else 0)
            if force > most:
                best, most = spot, force
    return best


def sturdiness(creature: CreatureInPlay) -> float:
    """How well it serves as guard: much health, and little attack to lose."""
    return creature.health - 0.6 * creature.attack


def upgrade_worth(upgrade: CompiledCard | None) -> float:
    assert upgrade is not None
    return 1.5 + 1.5 * upgrade.attack + 0.8 * upgrade.health


def boost_gain(game: BattleState, spot: int, extra: int, trait: int, about: Pending | None) -> float:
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
        return hit_worth(game, about, rolled_damage(game, about, extra)) - attack_worth(game, about)
    return strike_worth(game, owner, attack, creature.traits | trait, about.target) - attack_worth(
        game, about
    )


def swap_gain(game: BattleState, seat: int, rear: int, about: Pending | None) -> float:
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


def hit_worth(game: BattleState, attack: Pending, damage: int) -> float:
    defender = game.creature(attack.target)
    if damage < defender.health:
        return float(max(damage, 0))
    return defender.health + defeat_worth(game, attack.seat, defender)


def attack_worth(game: BattleState, attack: Pending) -> float:
    """What an attack under way is worth to the attacker."""
    if attack.moment == ROLLED:
        return hit_worth(game, attack, rolled_damage(game, attack))
    return unrolled_worth(game, attack, 0)


def unrolled_worth(game: BattleState, attack: Pending, blocked: int) -> float:
    attacker = game.creature(attack.source)
    return strike_worth(game, attack.seat, max(attacker.attack - blocked, 0), attacker.traits, attack.target)


def can_weigh(game: BattleState, pending: Pending) -> bool:
    """True for a defeat, and for an attack with both its creatures. A card depends on what lies below it."""
    if pending.moment <= ROLLED:
        return pending.source != NOWHERE and game.spots[pending.target] is not None
    return pending.card == NO_CARD
