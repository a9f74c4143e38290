"""Whether an effect applies, to whom, and how strongly.

`source` is the spot of the creature whose power or upgrade it is. `about` is what a reaction answers, or the
attack that set off an upgrade.
"""

from __future__ import annotations

from campaign.duels.card_battle.compile import CompiledEffect
from campaign.duels.card_battle.rules.actions import NOWHERE
from campaign.duels.card_battle.rules.dice import rolled_damage
from campaign.duels.card_battle.rules.piles import latest_discard
from campaign.duels.card_battle.spec.vocabulary import HOSTILE, WARD
from campaign.duels.card_battle.state import NO_CARD, BattleState, CreatureInPlay, Pending


def offer(
    game: BattleState,
    effect: CompiledEffect,
    seat: int,
    source: int,
    about: Pending | None,
    play: int,
    legal: list[int],
) -> None:
    """Add to `legal` each way to make `play`, whose first effect is `effect`."""
    if effect.condition and not holds(game, effect.condition, seat, source, about):
        return
    if effect.per and not amount_of(game, effect, seat, source):
        return
    to = effect.to
    if to == "opponent":
        for foe in game.seating.foes[seat]:
            if game.seats[foe].hand:
                legal.append(play + 3 * foe)
    elif effect.chosen:
        spots, filters = game.spots, effect.filters
        for spot in game.seating.scopes[seat][to]:
            creature = spots[spot]
            if creature is not None and (
                not (filters or creature.traits) or _is_open_to(game, effect, seat, spot, creature)
            ):
                legal.append(play + spot)
    elif to:
        if affected(game, effect, seat, source, NOWHERE, about):
            legal.append(play + NOWHERE)
    elif effect.verb != "recall" or latest_discard(game, effect.detail) != NO_CARD:
        legal.append(play + NOWHERE)


def affected(
    game: BattleState, effect: CompiledEffect, seat: int, source: int, target: int, about: Pending | None
) -> list[int]:
    """The spots of the creatures that an effect reaches."""
    if effect.chosen:
        scope: tuple[int, ...] = (target,)
    else:
        scope = game.seating.scopes[seat].get(effect.to) or (_named_spot(effect.to, source, about),)
    spots = []
    for spot in scope:
        creature = None if spot == NOWHERE else game.spots[spot]
        if creature is None:
            continue
        if not (effect.filters or creature.traits & WARD) or _is_open_to(game, effect, seat, spot, creature):
            spots.append(spot)
    return spots


def _named_spot(to: str, source: int, about: Pending | None) -> int:
    if to == "self" or about is None:
        return source
    return about.source if to == "attacker" else about.target


def _is_open_to(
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
        else:
            fits = spot % 3 != 0
        if not fits:
            return False
    return not creature.traits & WARD or game.seating.relations[seat][spot // 3] != HOSTILE


def holds(game: BattleState, condition: str, seat: int, source: int, about: Pending | None) -> bool:
    if condition == "guarding":
        return source % 3 == 0
    if condition == "in-rear":
        return source % 3 != 0
    if condition == "alone":
        return len(game.occupied_by(seat)) == 1
    if condition == "behind":
        return best_enemy_pile(game, seat) > len(game.seats[seat].pile)
    assert about is not None
    if condition == "lethal":
        defender = game.spots[about.target]
        return defender is not None and rolled_damage(game, about) >= defender.health
    return about.face < 0 if condition == "low-roll" else about.face > 0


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
    else:
        count = len(game.occupied(game.seating.scopes[seat][per]))
    # Effects that feed on each other's results would otherwise outgrow what a save can hold.
    return min(effect.amount * count, 99)


def best_enemy_pile(game: BattleState, seat: int) -> int:
    best = 0
    for foe in game.seating.foes[seat]:
        if len(game.seats[foe].pile) > best and not game.seats[foe].out:
            best = len(game.seats[foe].pile)
    return best
