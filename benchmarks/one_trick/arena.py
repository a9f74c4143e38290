from campaign.ai.players import choose
from campaign.ai.simulation.duels import Player
from campaign.duels.arena.ai.deployment import scored_placements
from campaign.duels.arena.rules import actions
from campaign.duels.arena.rules.legal import has_room


def never_lay_a_field(game, rng):
    """Plays as `normal` does, but lays a field only when the rules make it."""
    if game.step == actions.FIELD_PHASE and has_room(game, game.decider):
        return actions.DECLINE
    return choose(game, "normal", rng)


def never_fight(game, rng):
    """Lays a field whenever none is empty, and attacks only when the rules make it. It defends well."""
    if game.step == actions.FIELD_PHASE and all(spot.cubes for spot in game.spots):
        return game.actions()[0]
    if game.step in (actions.SUMMONING, actions.SECOND_CUBE) and not game.invited:
        peaceful = [
            (worth, action)
            for worth, action in scored_placements(game, width=3)
            if action == actions.DECLINE or not game.spots[actions.place_of(action)].cubes
        ]
        if peaceful:
            return max(peaceful)[1]
    return choose(game, "normal", rng)


PLAYERS = (Player("never lay a field", never_lay_a_field), Player("never fight", never_fight))
