"""Whether the review finds a planted blunder, and whether it spares good play.

    python -m benchmarks.review
    python -m benchmarks.review --duel arena --planted 3 --pairs 1

One seat is played by the level that `--around` names, against `normal`, but for one blunder: a random legal
move that wins at least 20 points less often than the level's own, when both are played to the end of the duel
in sampled worlds. That measure does not use the win chance model, on which the review rests. The blunder
counts as found if it is among the three costliest decisions. Then `hard` and `random` each play the same
deals against `normal`, and the losses that the review finds are summed.
"""

import time
from itertools import count, islice

import click

from campaign.ai.players import tactics_for
from campaign.content.loading.loader import load_duel
from campaign.core.registry import DUELS
from campaign.core.rng import stream
from campaign.core.tactics import LEVELS
from campaign.runs.origin import Origin
from campaign.runs.review.played import DuelFinder
from campaign.runs.review.report import review_of
from campaign.runs.run import Run
from campaign.story.quick_duel import DuelChoice, table_of

BLUNDER = 0.2
# A move must look like a blunder in each batch of fresh worlds. The small ones only save time.
BATCHES = (4, 16, 80)


def begun(bundle, duel, seed):
    return Run.begin(Origin(bundle, DuelChoice(duel, table_of(2, 1, "normal")), seed))


def finished(run, level):
    while not run.ending:
        run.reply(run.question(level).solve())
    return run


def reviewed(run):
    (duel,) = DuelFinder(run.record()).find()
    return review_of(duel)


def wins_after(world, action, rng):
    game, seat, tactics = world.copy(), world.decider, tactics_for(world.kind)
    game.apply(action)
    while game.outcome is None:
        game.apply(tactics.playout(game, rng))
    return seat in game.outcome.winners


def is_blunder(game, action, sound, rng):
    for worlds in BATCHES:
        gap = 0
        for _ in range(worlds):
            world, choices = game.sample(game.decider, rng), rng.split()
            gap += wins_after(world, sound, choices.copy()) - wins_after(world, action, choices)
        if gap < BLUNDER * worlds:
            return False
    return True


def planted(bundle, duel, seed, level):
    """A finished run and the place of its blunder in the history, or None if no move tried was bad enough."""
    run, rng = begun(bundle, duel, seed), stream(seed, "planting")
    first_turn = 1 + rng.below(6)
    while not run.ending:
        game, answer = run.match.game, run.question(level).solve()
        sound = game.action_for(answer.option_id)
        others = [action for action in game.actions() if action != sound]
        if others and not run.computer and game.turn >= first_turn:
            action = rng.choice(others)
            if is_blunder(game, action, sound, rng):
                place = len(run.record().history)
                run.answer(game.option_id(action))
                return finished(run, level), place
        run.reply(answer)
    return None


def blunder_ranks(duel, duels, seed, level="normal"):
    """For each duel: the blunder's rank among the costliest (None if missed), and the review's seconds."""
    bundle = load_duel(duel)
    tries = (planted(bundle, duel, each, level) for each in count(seed))
    for run, place in islice(filter(None, tries), duels):
        start = time.process_time()
        places = [move.decision.action for move in reviewed(run).costliest]
        yield places.index(place) + 1 if place in places else None, time.process_time() - start


def blame(duel, level, duels, seed):
    """The loss found in all of a level's decisions, and their number."""
    bundle = load_duel(duel)
    reviews = [reviewed(finished(begun(bundle, duel, seed + each), level)) for each in range(duels)]
    return sum(review.loss for review in reviews), sum(len(review.moves) for review in reviews)


@click.command(help=__doc__)
@click.option("--duel", "duels", type=click.Choice(list(DUELS)), multiple=True, default=list(DUELS))
@click.option("--planted", "blunders", default=10, help="Duels with a planted blunder.")
@click.option("--around", type=click.Choice(LEVELS), default="normal", help="Plays around the blunder.")
@click.option("--pairs", default=3, help="Deals that `hard` and `random` each play.")
@click.option("--seed", default=100)
def main(duels, blunders, around, pairs, seed):
    for duel in duels if blunders else ():
        ranks, seconds = zip(*blunder_ranks(duel, blunders, seed, around), strict=True)
        click.echo(
            f"{duel}: found {blunders - ranks.count(None)} of {blunders}, {ranks.count(1)} as the costliest; "
            f"a review takes {sum(seconds) / blunders:.1f} s, at most {max(seconds):.1f} s"
        )
    for duel in duels if pairs else ():
        (hard, careful), (random, careless) = (
            blame(duel, level, pairs, seed) for level in ("hard", "random")
        )
        click.echo(
            f"{duel}: hard loses {hard:.3f} in {careful} decisions, random {random:.3f} in {careless}; "
            f"the ratio is {hard / random:.3f}"
        )


if __name__ == "__main__":
    main()
