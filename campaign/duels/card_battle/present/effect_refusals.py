"""What an action or a power lacks, when its first effect would do nothing now."""

from __future__ import annotations

from typing import Final

from campaign.core.wording import listed
from campaign.duels.card_battle.compile import CompiledCard, CompiledEffect
from campaign.duels.card_battle.present.card_text import CONDITIONS
from campaign.duels.card_battle.rules.targeting import amount_of, holds
from campaign.duels.card_battle.spec.vocabulary import HOSTILE, KINDS, WARD
from campaign.duels.card_battle.state import BattleState

_PLACES: Final = {
    "guarding": "can use its power only as guard",
    "in-rear": "can use its power only from the rear",
}
_NOTHING_TO_COUNT: Final = {
    "own-creature": "counts your creatures, and you have none",
    "enemy-creature": "counts the enemies in play, and there are none",
    "own-victory": "counts your victories, and you have none yet",
    "enemy-victory": "counts an opponent's victories, and no opponent has any yet",
    "card-in-hand": "counts the cards in your hand, and you hold none",
    "wound": "draws on its own wounds, and it has none",
    "attack": "draws on its own attack, and it has none",
}
_WANTED: Final = {
    "own-creature": "a creature of yours",
    "all-own": "a creature of yours",
    "own-rear": "a creature of yours in the rear",
    "own-guard": "a guard of yours",
    "enemy-creature": "an enemy",
    "all-enemies": "an enemy",
    "enemy-guard": "an enemy guard",
    "all-enemy-guards": "an enemy guard",
    "enemy-rear": "an enemy in the rear",
    "all-enemy-rear": "an enemy in the rear",
}
# Each state as what a creature does, and as what it has to do.
_STATES: Final = {
    "wounded": ("is wounded", "be wounded"),
    "unhurt": ("is unhurt", "be unhurt"),
    "armed": ("carries a weapon", "carry a weapon"),
    "armoured": ("wears armour", "wear armour"),
    "spent": ("has used its power", "have used its power"),
    "ready": ("still has its power", "still have its power"),
    "rear": ("is in the rear", "be in the rear"),
}


def shortfall(game: BattleState, card: CompiledCard, source: int) -> str:
    """It begins with the card's name, so that several can be told in a row."""
    return f"{card.name} {_lack(game, card.effects[0], source)}"


def _lack(game: BattleState, effect: CompiledEffect, source: int) -> str:
    if effect.condition and not holds(game, effect.condition, game.decider, source, None):
        return _PLACES.get(effect.condition) or f"works only when {CONDITIONS[effect.condition]}"
    if not amount_of(game, effect, game.decider, source):
        return _NOTHING_TO_COUNT[effect.per]
    if not effect.to:
        return f"finds no {KINDS[effect.detail]} in the discards"
    if effect.to == "opponent":
        return "needs an opponent who holds a card"
    if effect.to != "self":
        return _lack_of_target(game, effect)
    if effect.verb == "heal" and len(effect.filters) == 1:
        return "has no wounds to heal"
    return f"must {listed([_STATES[state][1] for state in effect.filters])} to use its power"


def _lack_of_target(game: BattleState, effect: CompiledEffect) -> str:
    states = [_STATES[state][0] for state in dict.fromkeys(effect.filters)]
    relations = game.seating.relations[game.decider]
    in_scope = game.occupied(game.seating.scopes[game.decider][effect.to])
    if any(game.creature(spot).traits & WARD and relations[spot // 3] == HOSTILE for spot in in_scope):
        states.append("has no ward")
    wanted = _WANTED.get(effect.to, "a creature")
    return f"needs {wanted} that {listed(states)}" if states else f"needs {wanted}"
