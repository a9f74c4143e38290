"""What happens to creatures in play: arriving, moving, upgrades, wounds and defeat."""

from campaign.duels.card_battle.present import log
from campaign.duels.card_battle.rules.actions import NOWHERE
from campaign.duels.card_battle.rules.cards import CompiledCard
from campaign.duels.card_battle.spec.vocabulary import FALLING, HOSTILE, ROLLED
from campaign.duels.card_battle.state import NO_CARD, BattleState, CreatureInPlay, Pending


def enter(game: BattleState, seat: int, card: int) -> int:
    """C8: a creature takes the first open spot, the guard's if the battlefield is empty. Returns the spot."""
    spot = 3 * seat
    while game.spots[spot] is not None:
        spot += 1
    game.spots[spot] = CreatureInPlay(game.compiled.cards[card])
    if game.log is not None:
        log.entered(game, spot)
    return spot


def make_guard(game: BattleState, rear: int) -> None:
    """C13. What waits on the stack follows its creature, but an attack stays aimed at its spot."""
    guard = rear - rear % 3
    spots = game.spots
    spots[guard], spots[rear] = spots[rear], spots[guard]
    for pending in game.stack:
        if pending.source in (guard, rear):
            pending.source = guard + rear - pending.source
        if pending.target in (guard, rear) and _follows_creature(game, pending):
            pending.target = guard + rear - pending.target
    if game.log is not None:
        log.guard_changed(game, guard, rear)


def _follows_creature(game: BattleState, pending: Pending) -> bool:
    if pending.card != NO_CARD:
        return game.compiled.cards[pending.card].effects[0].to != "opponent"
    return pending.moment > ROLLED


def equip(game: BattleState, creature: CreatureInPlay, upgrade: CompiledCard) -> None:
    """C11: a new weapon or armour replaces the old."""
    if upgrade.is_weapon:
        lose_weapon(game, creature)
        creature.weapon = upgrade
    else:
        lose_armour(game, creature)
        creature.armour = upgrade
        creature.health += upgrade.health
    creature.refit()


def lose_weapon(game: BattleState, creature: CreatureInPlay) -> None:
    if creature.weapon is not None:
        game.discards.append(creature.weapon.number)
        creature.weapon = None
        creature.refit()


def lose_armour(game: BattleState, creature: CreatureInPlay) -> None:
    armour = creature.armour
    if armour is not None:
        game.discards.append(armour.number)
        creature.armour = None
        creature.refit()
        floor = min(creature.health, creature.most, game.compiled.card_set.rules.armour_floor)
        creature.health = max(creature.health - armour.health, floor)


def boost(game: BattleState, creature: CreatureInPlay, attack: int, traits: int) -> None:
    """Add attack and traits until the end of the turn."""
    creature.boost += attack
    creature.granted |= traits
    creature.refit()
    game.boosted = True


def wound(game: BattleState, spot: int, damage: int, by_seat: int, cause: str) -> None:
    """At 0 health the creature's defeat goes on the stack, where a reaction may still prevent it."""
    creature = game.creature(spot)
    if damage <= 0 or creature.health == 0:
        return
    if game.log is not None:
        log.wounded(game, spot, damage, cause)
    creature.health = creature.health - damage if creature.health > damage else 0
    if creature.health == 0:
        game.stack.append(Pending(FALLING, by_seat, NO_CARD, NOWHERE, spot))


def heal(game: BattleState, spot: int, amount: int) -> None:
    creature = game.creature(spot)
    healed = min(amount, creature.most - creature.health)
    creature.health += healed
    if healed and game.log is not None:
        log.healed(game, spot, healed)


def defeat(game: BattleState, spot: int, by_seat: int) -> None:
    """C16: an enemy's creature joins the victory pile; any other is discarded."""
    owner = spot // 3
    counts = game.seating.relations[by_seat][owner] == HOSTILE and not game.seats[by_seat].out
    if game.log is not None:
        log.defeated(game, spot, by_seat if counts else None)
    card = remove(game, spot)
    (game.seats[by_seat].pile if counts else game.discards).append(card)


def remove(game: BattleState, spot: int) -> int:
    """Take a creature off the battlefield and discard its upgrades. Returns its card."""
    creature = game.creature(spot)
    if creature.weapon is not None:
        game.discards.append(creature.weapon.number)
    if creature.armour is not None:
        game.discards.append(creature.armour.number)
    game.spots[spot] = None
    for pending in game.stack:
        if pending.source == spot:
            pending.source = NOWHERE
        if pending.target == spot and _follows_creature(game, pending):
            pending.target = NOWHERE
    return creature.card.number


def successors(game: BattleState, seat: int) -> list[int]:
    """C19: the rear creatures that could move up. One that is falling does so only if no other can."""
    left, right = game.spots[3 * seat + 1], game.spots[3 * seat + 2]
    if left is None:
        return [] if right is None else [3 * seat + 2]
    if right is None or right.health == 0:
        return [3 * seat + 1]
    return [3 * seat + 2] if left.health == 0 else [3 * seat + 1, 3 * seat + 2]
