"""C23: the effects that a creature, or an upgrade that it carries, sets off by itself."""

from campaign.duels.card_battle.present import log
from campaign.duels.card_battle.rules.actions import NOWHERE
from campaign.duels.card_battle.rules.targeting import applies
from campaign.duels.card_battle.rules.verbs import resolve
from campaign.duels.card_battle.spec.cards import Trigger
from campaign.duels.card_battle.state import BattleState, CreatureInPlay, Pending


def set_off(
    game: BattleState, creature: CreatureInPlay, spot: int, trigger: Trigger, attack: Pending | None = None
) -> None:
    """Resolve what waits for `trigger`. A defeated creature has left `spot`. Defeats wait on the stack."""
    seat, own = spot // 3, creature.card
    if own.trigger == trigger:
        if game.log is not None and applies(game, own.triggered, seat, spot, attack):
            log.triggered(game, seat, own)
        resolve(game, own, seat, spot, NOWHERE, attack, own.triggered)
    for upgrade in (creature.weapon, creature.armour):
        if upgrade is not None and upgrade.trigger == trigger:
            # An earlier effect may have moved it.
            here = game.spots.index(creature) if creature in game.spots else spot
            resolve(game, upgrade, seat, here, NOWHERE, attack)


def awaits(creature: CreatureInPlay, trigger: Trigger) -> bool:
    cards = (creature.card, creature.weapon, creature.armour)
    return any(card is not None and card.trigger == trigger for card in cards)
