import copy
from collections import Counter

import pytest

from campaign.board.game import restore_map
from campaign.core.reader import Inconsistent, Reader
from campaign.core.rng import stream
from tests.board.positions import busy_scenario, decisions, seeded, settle_by_chance
from tests.harness import check_pickles, play_randomly

TURNS = ("creature-moved", "creature-attacked", "creature-waited")


def restore(saved):
    return restore_map(busy_scenario(), saved)


def census(game):
    """No hero comes or goes."""
    return Counter(hero.id for hero in game.heroes)


@pytest.mark.parametrize("seed", range(4))
def test_the_map_keeps_the_protocol_under_random_play(seed):
    game = seeded(busy_scenario(), seed, companions=("cy",) * (seed % 2), safest_ties=seed == 2)
    check_pickles(game)
    play_randomly(game, restore=restore, census=census, seed=seed, settle=settle_by_chance)


@pytest.mark.parametrize("seed", range(8))
def test_each_creature_acts_once_a_round_when_every_decision_is_saved_and_restored(seed):
    game, rng, log = seeded(busy_scenario(), seed), stream(seed, "walk"), []
    present = {creature.id for creature in game.creatures}
    while not game.outcome:
        game = restore(Reader(game.to_data()))
        if game.duel:
            game.settle_duel(rng.chance(50))
        else:
            game.apply(rng.choice(game.actions()))
        log += game.log
    *_, unbroken = decisions(seeded(busy_scenario(), seed), seed)
    assert (game.to_data(), log) == (unbroken.to_data(), unbroken.log[-len(log) :])
    due = set()
    for event in log:
        name = event.facts.get("creature")
        if event.type == "enemy-phase":
            due = set(present)
        elif event.type in TURNS:
            due.remove(name)
        elif event.type == "creature-arrived":
            present.add(name)
        elif event.type in ("creature-defeated", "creature-caught"):
            present.remove(name)
        elif event.type == "round-started":
            assert not due


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


def damaged(data, rng):
    data = copy.deepcopy(data)
    everywhere = list(places(data))
    holder, key = rng.choice(everywhere)
    other, other_key = rng.choice(everywhere)
    value = holder[key]
    if rng.chance(20):
        del holder[key]
    elif rng.chance(50) and isinstance(value, int):
        holder[key] = not value if isinstance(value, bool) else value + rng.choice([-1, 1])
    else:
        odd = [0, -1, 10**12, 1.5, "", "enemy", "over", "hero", True, [], {}, copy.deepcopy(other[other_key])]
        holder[key] = rng.choice(odd)
    return data


def test_a_damaged_save_is_refused_as_inconsistent_or_plays_on():
    rng, verdicts = stream(0, "damage"), Counter()
    saves = [game.to_data() for seed in range(4) for game in decisions(seeded(busy_scenario(), seed), seed)]
    for number in range(800):
        try:
            game = restore(Reader(damaged(rng.choice(saves), rng)))
        except Inconsistent:
            verdicts["refused"] += 1
            continue
        verdicts["played"] += 1
        assert game.describe(game.view(0))
        assert game.options() or game.duel or game.outcome
        for _, later in zip(range(12), decisions(game, number), strict=False):
            assert later.prompt()
        restore(Reader(game.to_data()))
    assert verdicts["refused"] > verdicts["played"] > 50


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data["creatures"].append(data["creatures"][0]), "a creature twice"),
        (lambda data: data["creatures"][0].update(face_down=True), "does not fit the phase"),
        (lambda data: data["heroes"][0].update(halves=99), "from 0 to 24"),
        (lambda data: data["heroes"][0].update(area="moon"), "cannot be `moon`"),
        (lambda data: data.update(shut_links=[["a", "f"]]), "no link of the map"),
        (lambda data: data.update(decider=1), "not the seat to decide"),
        (lambda data: data.update(phase="enemy", creatures=[]), "nothing to decide"),
    ],
)
def test_a_position_that_cannot_be_is_refused_with_its_cause(damage, cause):
    data = seeded(busy_scenario()).to_data()
    damage(data)
    with pytest.raises(Inconsistent, match=cause):
        restore(Reader(data))
