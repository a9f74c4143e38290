"""Starting a recipe by its number, and playing it by option ids."""

from functools import cache

from campaign.board.game import start_map
from campaign.board.spec.setup import MapSetup
from campaign.content.catalogue import cookbook_entries
from campaign.content.loading.loader import load_map
from tests.board.positions import LoadedDie
from tests.harness import option_ids, play

NAMES = {int(entry.name.split("/")[1][:2]): entry.name for entry in cookbook_entries()}


@cache
def recipe_map(number):
    return load_map(NAMES[number])


def recipe(number, rolls=()):
    """Every defence after `rolls` holds."""
    return start_map(recipe_map(number), MapSetup(), LoadedDie(rolls), [])


def rounds(game, count=1):
    """End rounds, and take the first option wherever the enemy phase asks."""
    for _ in range(count):
        play(game, "end")
        while game.phase == "enemy" and not game.outcome:
            play(game, option_ids(game)[0])
    return game


def run(game, script):
    """Option ids apart by spaces, where `|` ends the round."""
    for word in script.split():
        if word == "|":
            rounds(game)
        else:
            play(game, word)
    return game


def is_won(game):
    return bool(game.outcome and game.outcome.winners)


def is_lost(game):
    return bool(game.outcome and not game.outcome.winners)
