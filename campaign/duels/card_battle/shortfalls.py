"""What an action or a power lacks, when its first effect would do nothing now."""

from __future__ import annotations

from typing import Final

from campaign.core.wording import listed
from campaign.duels.card_battle.library import Card, Deed
from campaign.duels.card_battle.rules_text import CONDITIONS
from campaign.duels.card_battle.state import Position
from campaign.duels.card_battle.targeting import amount_of, holds
from campaign.duels.card_battle.vocabulary import HOSTILE, KINDS, WARD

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


def shortfall(game: Position, card: Card, source: int) -> str:
    """It begins with the card's name, so that several can be told in a row."""
    return f"{card.name} {_lack(game, card.deeds[0], source)}"


def _lack(game: Position, deed: Deed, source: int) -> str:
    if deed.condition and not holds(game, deed.condition, game.decider, source, None):
        return _PLACES.get(deed.condition) or f"works only when {CONDITIONS[deed.condition]}"
    if not amount_of(game, deed, game.decider, source):
        return _NOTHING_TO_COUNT[deed.per]
    if not deed.to:
        return f"finds no {KINDS[deed.detail]} in the discards"
    if deed.to == "opponent":
        return "needs an opponent who holds a card"
    if deed.to != "self":
        return _lack_of_target(game, deed)
    if deed.verb == "heal" and len(deed.filters) == 1:
        return "has no wounds to heal"
    return f"must {listed([_STATES[state][1] for state in deed.filters])} to use its power"


def _lack_of_target(game: Position, deed: Deed) -> str:
    states = [_STATES[state][0] for state in dict.fromkeys(deed.filters)]
    relations = game.seating.relations[game.decider]
    in_scope = game.occupied(game.seating.scopes[game.decider][deed.to])
    if any(game.creature(spot).traits & WARD and relations[spot // 3] == HOSTILE for spot in in_scope):
        states.append("has no ward")
    wanted = _WANTED.get(deed.to, "a creature")
    return f"needs {wanted} that {listed(states)}" if states else f"needs {wanted}"
