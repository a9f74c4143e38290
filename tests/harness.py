"""One random-play harness for every game."""

import json
import pickle

import tomli
import tomli_w

from campaign.core.game import ONLOOKER
from campaign.core.reader import Reader
from campaign.core.registry import duel_named
from campaign.core.rng import stream


def play(game, *option_ids):
    """Answer by text, as a script would."""
    for option_id in option_ids:
        game.apply(game.action_for(option_id))
    return game


def reason(duel_game, option_id):
    """What a hint would say for this play."""
    return duel_named(duel_game.kind).tactics.reason(duel_game, duel_game.action_for(option_id))


def option_ids(game):
    return [game.option_id(action) for action in game.actions()]


def play_randomly(game, *, restore, census, seed, step_cap=20_000, settle=None):
    """Play to the end, checking the whole protocol at each decision.

    `restore` takes a Reader, `census` counts the pieces, and `settle` answers for whatever a game waits on.
    """
    rng = stream(seed, "harness")
    pieces = census(game)
    for step in range(step_cap):
        if settle:
            settle(game, rng)
        assert census(game) == pieces, "a piece appeared or vanished"
        reloaded = check_reloads_equal(game, restore)
        check_hides_secrets(game, census, step)
        if game.outcome:
            assert game.outcome.ending
            assert game.outcome.text
            return game
        check_offers_options(game)
        action = rng.choice(game.actions())
        before = game.to_data()
        twin = game.copy()
        assert twin.log is None
        twin.apply(action)
        assert game.to_data() == before, "playing a copy changed the original"
        reloaded.apply(reloaded.action_for(game.option_id(action)))
        game.apply(action)
        assert twin.to_data() == game.to_data(), "a copy went another way"
        assert reloaded.to_data() == game.to_data(), "a reloaded game went another way"
    raise AssertionError("the game did not end")


def check_reloads_equal(game, restore):
    data = game.to_data()
    reloaded = restore(Reader(tomli.loads(tomli_w.dumps(data))))
    assert reloaded.to_data() == data
    assert reloaded.view(game.decider) == game.view(game.decider)
    return reloaded


def check_hides_secrets(game, census, step):
    """Dealing the secrets again changes nothing that a seat is shown, nor any world sampled for it."""
    for seat in range(game.seat_count):
        world = game.sample(seat, stream(step, "first deal"))
        assert world.view(seat) == game.view(seat), "a view shows something hidden"
        assert world.view(ONLOOKER) == game.view(ONLOOKER), "the public view shows something hidden"
        assert census(world).total() == census(game).total()
        from_truth, from_world = (each.sample(seat, stream(step, "second deal")) for each in (game, world))
        assert from_truth.to_data() == from_world.to_data(), "a sampled world depends on a secret"
        if seat == game.decider and not game.outcome:
            assert world.actions() == game.actions()
            assert world.options() == game.options()
            assert (world.prompt(), world.unavailable()) == (game.prompt(), game.unavailable())


def check_offers_options(game):
    options = game.options()
    assert options
    assert [option.id for option in options] == option_ids(game)
    assert len({option.id for option in options}) == len(options), "two options share an id"
    assert all(option.label for option in options)
    assert game.prompt()
    assert game.topic()
    view = game.view(game.decider)
    assert json.loads(json.dumps(view)) == view
    assert game.describe(view)


def check_pickles(game):
    """The worker process gets its worlds this way."""
    assert pickle.loads(pickle.dumps(game.copy())).to_data() == game.to_data()
