from campaign.ai.players import choose
from campaign.ai.simulation.duels import Player
from campaign.duels.monster_box.rules.actions import ATTACK, DISCARD, PASS, RECOVER, spend_of


def spend_every_card(game, rng):
    """Draws, heals and picks monsters as `normal` does, but every attack card goes into every attack."""
    action = choose(game, "normal", rng)
    if action == PASS or action >= ATTACK or DISCARD <= action < RECOVER:
        held = spend_of(game.sides[game.decider].field)
        return ATTACK + held if held else PASS
    return action


PLAYERS = (Player("always spend every card", spend_every_card),)
