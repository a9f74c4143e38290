"""Rules of thumb on who should be guard. Their weights were tuned in self-play."""

from typing import Final

from campaign.duels.card_battle.ai.values import hitter_of, strike_worth
from campaign.duels.card_battle.rules.actions import NOWHERE
from campaign.duels.card_battle.rules.verbs import card_worth
from campaign.duels.card_battle.spec.vocabulary import TAKES_GUARD, TURN_STARTS
from campaign.duels.card_battle.state import BattleState

_HEALTH: Final = 0.6
_RISK: Final = 1.5
# What a change of guard sets off is certain, while a better guard mostly puts a loss off.
_TRIGGER: Final = 3.5


def change_gain(game: BattleState, rear: int) -> float:
    """What the step of changing guard would gain."""
    seat, card = rear // 3, game.creature(rear).card
    gain = fitness(game, rear) - fitness(game, 3 * seat)
    if card.traits & TAKES_GUARD:
        gain += _TRIGGER * card_worth(game, card, seat, rear, NOWHERE, None, card.triggered)
    return gain


def fitness(game: BattleState, spot: int) -> float:
    """Much health, little attack to lose, little to fear from the next attacks, and no rest to miss."""
    creature = game.creature(spot)
    points = _HEALTH * creature.health - creature.attack + creature.boost
    for foe in game.seating.foes[spot // 3]:
        hitter = game.spots[hitter_of(game, foe)]
        if hitter is not None:
            points -= _RISK * strike_worth(game, foe, hitter.attack, hitter.traits, spot)
    if creature.card.traits & TURN_STARTS:
        for effect in creature.card.triggered:
            if effect.verb == "heal" and effect.condition == "in-rear":
                # Its wounds will heal, but only once it has stepped back.
                points += effect.amount - min(effect.amount, creature.most - creature.health)
    return points
