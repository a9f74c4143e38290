"""How spots and creatures are called, in option ids and in sentences."""

from typing import Final

from campaign.duels.card_battle.rules.actions import NOWHERE
from campaign.duels.card_battle.rules.cards import CompiledCard
from campaign.duels.card_battle.spec.vocabulary import UPGRADE
from campaign.duels.card_battle.state import BattleState

PLACES: Final = ("guard", "left", "right")


def spot_id(spot: int) -> str:
    """As in `0.guard` and `1.left`: the seat, then the place."""
    return f"{spot // 3}.{PLACES[spot % 3]}"


def owned(game: BattleState, spot: int) -> str:
    return f"{game.seating.names[spot // 3]}'s {game.creature(spot).card.name}"


def aims_at_seat(card: CompiledCard) -> bool:
    return card.kind != UPGRADE and card.effects[0].to == "opponent"


def aimed(game: BattleState, seat: int, card: CompiledCard, target: int) -> str:
    """The words that follow a card's name to say what `seat` plays it on, if anything."""
    if target == NOWHERE:
        return ""
    if aims_at_seat(card):
        return f" on {game.seating.names[target // 3]}"
    return f" on {game.creature(target).card.name if target // 3 == seat else owned(game, target)}"
