"""Whether an effect applies, to whom, and how strongly.

`source` is the spot of the creature whose power or upgrade it is. `about` is what a reaction answers, or the
attack that set off an upgrade.
"""

from typing import assert_never

from campaign.duels.card_battle.rules.actions import NOWHERE
from campaign.duels.card_battle.rules.cards import CompiledEffect
from campaign.duels.card_battle.rules.dice import rolled_damage
from campaign.duels.card_battle.spec.cards import Condition
from campaign.duels.card_battle.spec.vocabulary import ENEMIES, HOSTILE, NO_SCOPE, OWN, WARD
from campaign.duels.card_battle.state import BattleState, CreatureInPlay, Pending


def affected(
    game: BattleState, effect: CompiledEffect, seat: int, source: int, target: int, about: Pending | None
) -> list[int]:
    """The spots of the creatures that an effect reaches."""
    if effect.chosen or effect.scope == NO_SCOPE:
        spot = lone_target(effect, source, target, about)
        return [spot] if reaches(game, effect, seat, spot) else []
    return [spot for spot in game.seating.scopes[seat][effect.scope] if reaches(game, effect, seat, spot)]


def affects_any(
    game: BattleState, effect: CompiledEffect, seat: int, source: int, about: Pending | None
) -> bool:
    """Whether an effect that is not aimed reaches a creature."""
    if effect.scope == NO_SCOPE:
        return reaches(game, effect, seat, lone_target(effect, source, NOWHERE, about))
    for spot in game.seating.scopes[seat][effect.scope]:  # noqa: SIM110 (a generator is slow uncompiled)
        if reaches(game, effect, seat, spot):
            return True
    return False


def reaches(game: BattleState, effect: CompiledEffect, seat: int, spot: int) -> bool:
    creature = None if spot == NOWHERE else game.spots[spot]
    if creature is None:
        return False
    if effect.filters or creature.traits & WARD:
        return is_open_to(game, effect, seat, spot, creature)
    return True


def applies(
    game: BattleState, effects: tuple[CompiledEffect, ...], seat: int, source: int, about: Pending | None
) -> bool:
    """Whether any of these effects, none of which is aimed, would do something."""
    for effect in effects:
        if effect.condition and not holds(game, effect.condition, seat, source, about):
            continue
        if amount_of(game, effect, seat, source) and (
            not effect.to or affects_any(game, effect, seat, source, about)
        ):
            return True
    return False


def lone_target(effect: CompiledEffect, source: int, target: int, about: Pending | None) -> int:
    """The spot that an effect is for, if it is chosen or has no scope."""
    if effect.chosen:
        return target
    if about is None or effect.to == "self":
        return source
    return about.source if effect.to == "attacker" else about.target


def is_open_to(
    game: BattleState, effect: CompiledEffect, seat: int, spot: int, creature: CreatureInPlay
) -> bool:
    for state in effect.filters:
        if state == "wounded":
            fits = creature.health < creature.most
        elif state == "armed":
            fits = creature.weapon is not None
        elif state == "spent":
            fits = creature.spent
        elif state == "ready":
            fits = not creature.spent
        elif state == "armoured":
            fits = creature.armour is not None
        elif state == "unhurt":
            fits = creature.health == creature.most
        elif state == "rear":
            fits = spot % 3 != 0
        else:
            assert_never(state)
        if not fits:
            return False
    return not creature.traits & WARD or game.seating.relations[seat][spot // 3] != HOSTILE


def holds(game: BattleState, condition: Condition, seat: int, source: int, about: Pending | None) -> bool:
    if condition == "guarding":
        return source % 3 == 0
    if condition == "in-rear":
        return source % 3 != 0
    if condition == "alone":
        return _creatures_in(game, seat, OWN) == 1
    if condition == "behind":
        return best_enemy_pile(game, seat) > len(game.seats[seat].pile)
    assert about is not None
    if condition == "lethal":
        defender = game.spots[about.target]
        return defender is not None and rolled_damage(game, about) >= defender.health
    if condition == "low-roll" or condition == "high-roll":
        return about.face < 0 if condition == "low-roll" else about.face > 0
    assert_never(condition)


def amount_of(game: BattleState, effect: CompiledEffect, seat: int, source: int) -> int:
    per = effect.per
    if not per:
        return effect.amount
    if per == "wound" or per == "attack":
        creature = game.creature(source)
        count = creature.attack if per == "attack" else creature.most - creature.health
    elif per == "own-victory":
        count = len(game.seats[seat].pile)
    elif per == "enemy-victory":
        count = best_enemy_pile(game, seat)
    elif per == "card-in-hand":
        count = len(game.seats[seat].hand)
    elif per == "own-creature" or per == "enemy-creature":
        count = _creatures_in(game, seat, OWN if per == "own-creature" else ENEMIES)
    else:
        assert_never(per)
    # Effects that feed on each other's results would otherwise outgrow what a save can hold.
    return min(effect.amount * count, 99)


def _creatures_in(game: BattleState, seat: int, scope: int) -> int:
    count = 0
    for spot in game.seating.scopes[seat][scope]:
        if game.spots[spot] is not None:
            count += 1
    return count


def best_enemy_pile(game: BattleState, seat: int) -> int:
    best = 0
    for foe in game.seating.foes[seat]:
        if len(game.seats[foe].pile) > best and not game.seats[foe].out:
            best = len(game.seats[foe].pile)
    return best
