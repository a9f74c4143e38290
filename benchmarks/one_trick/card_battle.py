from campaign.ai.players import choose
from campaign.ai.simulation.duels import Player
from campaign.duels.card_battle.ai.choices import best_of
from campaign.duels.card_battle.rules.actions import CHANGE_GUARD, MOVE_BITS, REACT, STRIKE


def spend_every_card(game, rng):
    """Aims as `normal` does, but never keeps a card that can be played."""
    cards = [action for action in game.actions() if action & MOVE_BITS <= REACT]
    return best_of(game, cards) if cards else choose(game, "normal", rng)


def never_change_guard(game, rng):
    """Plays as `normal` does, but a guard stays until it falls."""
    action = choose(game, "normal", rng)
    if action & MOVE_BITS != CHANGE_GUARD:
        return action
    return best_of(game, [each for each in game.actions() if each & MOVE_BITS >= STRIKE])


PLAYERS = (
    Player("always spend every card", spend_every_card),
    Player("never change guard", never_change_guard),
)
