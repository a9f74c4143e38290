"""C23: the effects that a creature, or an upgrade that it carries, sets off by itself."""

from campaign.duels.card_battle.present import log
from campaign.duels.card_battle.rules.actions import NOWHERE
from campaign.duels.card_battle.rules.targeting import applies
from campaign.duels.card_battle.rules.verbs import resolve
from campaign.duels.card_battle.state import BattleState, CreatureInPlay, Pending


def set_off(
    game: BattleState, creature: CreatureInPlay, spot: int, trigger: int, attack: Pending | None = None
) -> None:
    """Resolve what waits for `trigger`. A defeated creature has left `spot`. Defeats wait on the stack."""
    seat, own = spot // 3, creature.card
    if own.traits & trigger:
        if game.log is not None and applies(game, own.triggered, seat, spot, attack):
            log.triggered(game, seat, own)
        resolve(game, own, seat, spot, NOWHERE, attack, own.triggered)
    weapon, armour = creature.weapon, creature.armour
    if weapon is not None and weapon.traits & trigger:
        resolve(game, weapon, seat, game.spot_of(creature, spot), NOWHERE, attack)
    if armour is not None and armour.traits & trigger:
        resolve(game, armour, seat, game.spot_of(creature, spot), NOWHERE, attack)


def set_off_all(game: BattleState, seat: int, trigger: int) -> None:
    """For each of the seat's creatures, in the order in which they stand before any effect moves them."""
    guard = 3 * seat
    first, second, third = game.spots[guard], game.spots[guard + 1], game.spots[guard + 2]
    if first is not None and first.traits & trigger:
        set_off(game, first, guard, trigger)
    if second is not None and second.traits & trigger:
        set_off(game, second, game.spot_of(second, guard + 1), trigger)
    if third is not None and third.traits & trigger:
        set_off(game, third, game.spot_of(third, guard + 2), trigger)
