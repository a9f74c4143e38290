"""The shared protocol: random play, secrets, saves and refusals."""

import json
import re
from collections import Counter
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from functools import partial

import pytest

from campaign.content.folders import RULE_BOOKS
from campaign.content.loading.loader import shipped_cards
from campaign.core.game import ONLOOKER
from campaign.core.options import Refused
from campaign.core.reader import Inconsistent, Reader
from campaign.core.rng import stream
from campaign.duels.monster_box.duel import DUEL
from campaign.duels.monster_box.present.view import attack_view
from campaign.duels.monster_box.rules.actions import ATTACK, RETREAT
from campaign.duels.monster_box.spec.cards import (
    Ability,
    BoxRules,
    Cost,
    CountedEffect,
    HealthEffect,
    Monster,
)
from tests.duels.monster_box.positions import (
    PLAIN_TEAM,
    cards,
    last_monster,
    position,
    ready_game,
    set_health,
    start,
)
from tests.harness import check_pickles, check_reloads_equal, option_ids, play, play_randomly


def restore(saved):
    return DUEL.restore(shipped_cards("monster-box"), saved)


def moments(number, variant="standard"):
    """Each position of a game in which sense and chance take turns."""
    game, rng = ready_game(number, variant), stream(number, "moments")
    while game.outcome is None:
        yield game
        game.apply(rng.choice(game.actions()) if rng.chance(25) else DUEL.tactics.normal(game, rng))
    yield game


@pytest.mark.parametrize("variant", ["standard", "named"])
def test_random_play_keeps_the_protocol_from_the_opening_to_the_turn_limit(variant):
    brief = replace(cards(), rules=BoxRules(turn_limit=24))
    own, foe = brief.teams["ferry-thieves"].monsters, brief.teams["sunken-choir"].monsters
    game = start(own, foe, card_set=brief, variant=variant)
    check_pickles(game)
    play_randomly(game, restore=partial(DUEL.restore, brief), census=DUEL.census, seed=len(variant))
    assert game.outcome.ending == "turn-limit"


@pytest.mark.parametrize("number", [1, 11])
def test_random_play_keeps_the_protocol_through_the_last_knockouts(number):
    game = next(game for game in moments(number) if sum(side.standing() for side in game.sides) == 3)
    check_pickles(play_randomly(game, restore=restore, census=DUEL.census, seed=number))
    assert game.outcome.ending == "knockout"


def test_no_view_or_event_names_a_card_that_is_still_hidden():
    for number in (1, 11):
        for game in moments(number):
            for seat in (0, ONLOOKER):
                foe, view = game.sides[1], game.view(seat)
                hidden = [foe.team[slot].card for slot in range(3) if not foe.is_face_up(slot)]
                if foe.holds_comeback():
                    hidden.append(game.compiled.cards.comebacks[game.compiled.comeback_ids[foe.comeback]])
                shown = json.dumps(
                    [view, game.describe(view), [event.seen_by(seat).to_data() for event in game.log]]
                )
                assert [card.name for card in hidden if card.name in shown] == []
            game.log.clear()


def test_a_sampled_world_keeps_what_was_shown_and_guesses_the_rest():
    game = play(start(foe=("wick-moth", "bell-carp", "peat-king")), "scan:plain-fire", "scan:bell-carp")
    game.turn_face_up(game.sides[1], 0)
    teams = [[species.id for species in game.sample(0, stream(seed)).sides[1].team] for seed in range(40)]
    assert {tuple(team[:2]) for team in teams} == {("wick-moth", "bell-carp")}
    assert len({team[2] for team in teams}) == 5


def test_a_sampled_comeback_card_is_any_but_the_seats_own():
    game = last_monster(last_monster(position(), 0, 500, "last-ferry"), 1, 500, "window-lamp")
    assert {game.sample(0, stream(seed)).sides[1].comeback for seed in range(40)} == {1, 2, 3}


def test_only_draws_and_things_shown_count_as_disclosures():
    def discloses(game, option_id):
        before = game.disclosures
        return play(game, option_id).disclosures > before

    assert not discloses(start(), "scan:plain-fire")
    assert discloses(start(variant="named"), "scan:plain-fire")
    assert discloses(position(), "draw")
    assert not discloses(position(held="f"), "discard:fire")
    assert discloses(position(held="fff"), "retreat:plain-water:fff")
    assert not discloses(set_health(position(held="fff"), 0, water=900), "retreat:plain-water:fff")
    assert play(last_monster(position(), 0, 500, "window-lamp"), "comeback").shown_by == 0b01


def test_the_sum_shown_before_an_attack_is_what_it_then_does():
    checked = Counter()
    for number in range(16):
        for game in moments(number):
            for action in [action for action in game.actions() if ATTACK < action < RETREAT][::3]:
                attack, after = attack_view(game, action - ATTACK), game.copy()
                after.apply(action)
                if after.declared:
                    play(after, "take")
                foe = 1 - game.current
                assert after.sides[foe].health[game.sides[foe].active] == attack["health_after"]
                assert max(0, sum(amount for _, amount in attack["terms"])) == attack["damage"]
                checked.update(cause for cause, _ in attack["terms"])
    assert {"bonus", "charge", "shield"} < set(checked)


def test_every_topic_is_a_heading_of_the_rule_book():
    headings = re.findall(
        r"^#+ (.+)", (RULE_BOOKS / "monster-box.md").read_text(encoding="utf-8"), re.MULTILINE
    )
    topics = {game.topic() for number in range(4) for game in moments(number)}
    assert len(topics) == 4
    assert topics < set(headings)


def test_monsters_that_heal_and_rob_each_other_for_ever_end_at_the_turn_limit():
    effects = (HealthEffect(do="heal", amount=5000), CountedEffect(do="steal", count=8))
    leech = Monster(
        name="Leech",
        element="fire",
        health=900,
        abilities=(Ability(name="Sip", spend=Cost(any=1), effects=effects),),
    )
    card_set = replace(cards(), rules=BoxRules(turn_limit=30), monsters={**cards().monsters, "leech": leech})
    game = position("leech", "f", "leech", "f", card_set=card_set)
    while game.outcome is None:
        if "attack:f" not in option_ids(game):
            game.take_from_deck(game.sides[game.decider], 0, 1)
        play(game, "attack:f")
    assert (game.outcome.ending, game.turn) == ("turn-limit", 30)


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ("attack:www", "name cards that are on your field"),
        ("retreat:plain-water:ff", "a retreat costs 3 attack cards"),
        ("recover:eel-broth", "you have no recovery card"),
        ("comeback", "when you fall to one monster"),
        ("take", "no attack is coming"),
        ("dance", "not one of the options"),
    ],
)
def test_an_illegal_play_is_refused_with_its_reason(answer, reason):
    with pytest.raises(Refused, match=reason):
        play(position(held="ff"), answer)


def test_a_branch_is_either_offered_or_unavailable():
    for game in moments(5):
        if game.view(0)["phase"] == "main":
            offered = {option.picks[0] for option in game.options()}
            closed = {each.picks[0] for each in game.unavailable()}
            assert len(offered | closed) == len(offered) + len(closed) == 7


def test_either_seat_can_concede_at_any_decision_and_the_result_reloads():
    for step, game in enumerate(moments(7)):
        if game.outcome is None:
            ended = game.copy()
            ended.concede(step % 2)
            assert check_reloads_equal(ended, restore).outcome.winners == (1 - step % 2,)
    with pytest.raises(Refused):
        game.concede(0)


def leaves(data):
    """Each table or list in the data, with each of its keys."""
    for name, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, name
        if isinstance(value, dict | list):
            yield from leaves(value)


def test_a_damaged_position_is_refused_as_inconsistent_or_plays_on():
    strange = [
        None,
        -1,
        0,
        1,
        2,
        9,
        10**6,
        True,
        False,
        "",
        "water",
        "bracing",
        "scanning",
        "opening",
        "main",
        [],
        {},
    ]
    saves = [game.to_data() for number in (2, 9) for game in moments(number, "named")]
    rng, verdicts = stream(1, "damage"), Counter()
    for _ in range(1500):
        data = deepcopy(rng.choice(saves))
        holder, name = rng.choice(list(leaves(data)))
        holder[name] = rng.choice(strange)
        verdicts["tried"] += 1
        game = None
        with suppress(Inconsistent):
            game = restore(Reader(data))
        if game:
            verdicts["opened"] += 1
            game.describe(game.sample(0, rng).view(1))
            for _ in range(12):
                if game.outcome is None:
                    game.apply(rng.choice(game.actions()))
            check_reloads_equal(game, restore)
    assert 0 < verdicts["opened"] < verdicts["tried"] / 2


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data["deck"].update(fire=21), "lost or gained cards"),
        (lambda data: data["seats"][0]["monsters"].reverse(), "must be a fire monster"),
        (lambda data: data["seats"][0]["monsters"][0].update(health=0), "knocked-out monster in the box"),
        (lambda data: data["seats"][1]["monsters"][2].update(health=5), "hurt but face down"),
        (lambda data: data.update(decider=1), "does not fit the phase"),
        (lambda data: data.update(declared={"water": 1}), "not held"),
    ],
)
def test_a_position_that_no_game_reaches_is_refused(damage, cause):
    data = position(held="ff").to_data()
    load = partial(DUEL.restore, cards())
    assert [species.id for species in load(Reader(data)).sides[0].team] == list(PLAIN_TEAM)
    damage(data)
    with pytest.raises(Inconsistent, match=cause):
        load(Reader(data))
