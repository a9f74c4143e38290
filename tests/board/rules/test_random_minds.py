"""What holds for any mind on any map."""

from collections import Counter
from functools import partial
from random import Random

import pytest

from campaign.board.game import restore_map
from campaign.board.rules import enemy_phase
from campaign.board.rules.actions import thing_id
from campaign.board.rules.decisions.lineup import Lineup
from campaign.board.rules.decisions.survey import Survey
from campaign.board.rules.minds import intents
from campaign.board.spec.minds import DEFAULT_MIND
from campaign.board.spec.scenario import Scenario
from campaign.content.format.validate import build
from campaign.content.ready_minds import with_ready
from tests.board.positions import decisions, seeded, shown_intents
from tests.board.rules.mind_oracle import Oracle, random_map
from tests.harness import check_reloads_equal, play_randomly

READY = [
    "hunter",
    "guardian",
    "sleeper",
    "patrol",
    "coward",
    "skirmisher",
    "pack-hunter",
    "assassin",
    "healer",
    "summoner",
    "thief",
    "messenger",
    "lurker",
    "bomber",
]


def told(game, intent):
    targets = sorted(thing_id(game, thing) for thing in intent.targets)
    return intent.action, intent.rule, targets, sorted(game.board.areas[step] for step in intent.steps)


def random_game(seed, *, plain=False):
    data = random_map(Random(seed), plain=plain)
    return seeded(build(Scenario, data), seed), Oracle(data)


def game_of_ready_minds(seed):
    rng = Random(seed)
    data = random_map(rng)
    for kind in data["creatures"].values():
        kind["mind"] = rng.choice(READY)
    data["terrains"]["mud"] |= rng.choice([{}, {"room": 1}, {"height": 1}])
    del data["minds"]
    return seeded(with_ready(build(Scenario, data)), seed)


def is_moving(game, creature):
    return game.moving is not None and game.moving.creature == creature.id


@pytest.mark.parametrize("plain", [False, True])
def test_intents_are_the_oracles_at_every_decision(plain):
    seen = Counter()
    for seed in range(25 if plain else 120):
        game, oracle = random_game(seed, plain=plain)
        assert game.board.is_plain == plain
        for _ in decisions(game, seed):
            for intent in intents(game):
                if not is_moving(game, intent.creature):
                    assert told(game, intent) == oracle.intent(game, intent.creature), seed
                    seen[intent.action] += 1
    assert len(seen) == 4 - plain


def test_each_turn_is_the_first_in_order_when_all_decide_afresh(monkeypatch):
    """Moves, uses, attacks and then waits, each in the order of the creatures."""
    next_turn, order, seen = Lineup.next_turn, ["move", "use", "attack", "wait"], Counter()

    def checked(lineup):
        state, turn = lineup.state, next_turn(lineup)

        def rank(intent):
            is_hunter = state.board.minds[intent.creature.mind].rules == DEFAULT_MIND.rules
            return 0 if is_hunter and intent.action == "wait" else order.index(intent.action)

        fresh = [Survey(state).intent(each) for each in state.creatures if not each.face_down]
        assert turn == min(fresh, key=rank, default=None)
        seen[turn and turn.action] += 1
        return turn

    monkeypatch.setattr(Lineup, "next_turn", checked)
    for seed in range(80):
        for game in (random_game(seed, plain=seed % 8 == 0)[0], game_of_ready_minds(seed)):
            game.safest_ties = True
            while not game.outcome:
                game.apply(game.actions()[-1 if game.phase == "hero" else 0])
    assert all(seen[action] for action in order)


def test_remembered_intents_of_ready_minds_are_those_made_afresh():
    for seed in range(50):
        game = game_of_ready_minds(seed)
        for _ in decisions(game, seed):
            assert intents(game) == [
                Survey(game).intent(each) for each in game.creatures if not each.face_down
            ], seed


def test_one_search_for_a_plain_map_gives_what_the_general_rules_give():
    for seed in range(30):
        (fast, _), (general, _) = random_game(seed, plain=True), random_game(seed, plain=True)
        general.board.is_plain = False
        for _ in zip(decisions(fast, seed), decisions(general, seed), strict=True):
            assert [(*told(fast, each), each.distance) for each in intents(fast)] == [
                (*told(general, each), each.distance) for each in intents(general)
            ]
            assert fast.actions() == general.actions()
        assert fast.to_data() == general.to_data()


def test_creature_does_what_it_showed_just_before_its_turn(monkeypatch):
    begin_turn, turns = enemy_phase._begin_turn, []

    def checked(state, intent):
        if state.sight == "true" and state.moving is None:
            shown = shown_intents(state)[intent.creature.id]
            assert (
                shown["action"],
                shown["rule"],
                sorted(shown["heroes"] + shown["targets"]),
                shown["steps"],
            ) == told(state, intent)
            turns.append(intent)
        begin_turn(state, intent)

    monkeypatch.setattr(enemy_phase, "_begin_turn", checked)
    for seed in range(20):
        for _ in decisions(random_game(seed)[0], seed):
            pass
    assert len(turns) > 100


def test_position_saved_in_the_middle_of_a_move_plays_on_alike():
    saved = 0
    for seed in range(150):
        game, _ = random_game(seed)
        for _ in decisions(game, seed):
            if game.moving is not None and not game.outcome:
                saved += 1
                reloaded, twin = check_reloads_equal(game, partial(restore_map, game.scenario)), game.copy()
                for each in (reloaded, twin):
                    each.apply(each.actions()[0])
                assert reloaded.to_data() == twin.to_data()
    assert saved >= 5


@pytest.mark.parametrize("seed", [0, 3])
def test_minds_keep_the_protocol_under_random_play(seed):
    game = game_of_ready_minds(seed) if seed % 2 else random_game(seed)[0]
    play_randomly(
        game,
        restore=partial(restore_map, game.scenario),
        census=lambda each: Counter(hero.id for hero in each.heroes),
        seed=seed,
    )
