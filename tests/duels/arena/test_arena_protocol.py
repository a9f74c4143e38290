"""Copies, saves, secrets and endless loops, for the shipped cards and for any that an author could write."""

import json
from contextlib import suppress
from copy import deepcopy
from functools import partial
from typing import get_args

import pytest

from campaign.content.loading.loader import shipped_cards
from campaign.content.rule_books import rule_book
from campaign.core.options import Refused
from campaign.core.reader import Inconsistent, Reader
from campaign.core.rng import stream
from campaign.duels.arena.duel import DUEL
from campaign.duels.arena.spec import cards as spec
from tests.duels.arena.positions import (
    attack,
    card_set,
    field,
    fight_out,
    new_duel,
    position,
    seat,
    take_first,
)
from tests.harness import check_pickles, play, play_randomly

VARIANTS = ("standard", "shared-deck")


def restorer(cards):
    return partial(DUEL.restore, cards)


def positions_of(game, seed):
    rng = stream(seed, "play")
    while not game.outcome:
        yield game
        game.apply(rng.choice(game.actions()))
    yield game


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("seed", [1, 5])
def test_random_play_keeps_the_protocol(variant, seed):
    game = play_randomly(
        new_duel(seed, variant), restore=restorer(shipped_cards("arena")), census=DUEL.census, seed=seed
    )
    check_pickles(game)


def test_a_half_answered_invitation_survives_a_save():
    game = play(attack("e500", "e500", on="invite-a-friend"), "flip", "place:t300:1")
    reloaded = DUEL.restore(card_set(), Reader(game.to_data()))
    assert reloaded.options() == game.options()
    assert play(reloaded, "skip").view(0) == play(game, "skip").view(0)


def random_effects(kind, rng):
    """Any mixture of words that the checker lets through."""
    while True:
        effects = tuple(random_effect(rng) for _ in range(1 + rng.below(2)))
        if kind == "creatures":
            card = spec.Creature(
                name="C", affinity=rng.choice(get_args(spec.Affinity)), strength=500, effects=effects
            )
        else:
            card = (spec.Field if kind == "fields" else spec.Action)(name="C", effects=effects)
        if all(
            problem.path == ("decks",) for problem in DUEL.problems(spec.ArenaCards(**{kind: {"c": card}}))
        ):
            return card


def random_effect(rng):
    def maybe(words, percent):
        return rng.choice(get_args(words)) if rng.chance(percent) else None

    verb = maybe(spec.VerbName, 100)
    return spec.Effect(
        do=verb,
        amount=rng.choice([None, 2, 200]),
        per=maybe(spec.Count, 15),
        rule=maybe(spec.Rule, 100 * (verb in ("suspend", "reverse"))),
        affinity=maybe(spec.Affinity, 100 * (verb == "become")),
        when=maybe(spec.Trigger, 30),
        if_=maybe(spec.Condition, 25),
        to=maybe(spec.Target, 25),
    )


def random_cards(seed):
    rng = stream(seed, "cards")
    tables = {
        kind: {f"{kind}{n}": random_effects(kind, rng) for n in range(12)}
        for kind in ("creatures", "fields", "actions")
    }
    deck = spec.ArenaDeck(name="All", **{kind: tuple(table) for kind, table in tables.items()})
    return spec.ArenaCards(decks={"all": deck}, **tables)


@pytest.mark.parametrize("seed", range(12))
def test_any_cards_that_pass_the_check_can_be_read_saved_and_played_by_the_computer(seed):
    cards, rng = random_cards(seed), stream(seed)
    assert all(face.text for face in DUEL.faces(cards).values())
    for game in positions_of(new_duel(seed, VARIANTS[seed % 2], cards=cards), seed):
        world = game.sample(game.decider, rng)
        assert DUEL.restore(cards, Reader(world.to_data())).view(game.decider) == game.view(game.decider)
        if not game.outcome:
            levels = (DUEL.tactics.easy, DUEL.tactics.normal, DUEL.tactics.playout)
            assert {level(world, rng) for level in levels} | set(DUEL.tactics.candidates(world)) <= set(
                game.actions()
            )


def test_cards_that_feed_each_other_for_ever_stop_at_the_turn_limit():
    again = (spec.Effect(do="draw", amount=2), spec.Effect(do="recall"), spec.Effect(do="revive"))
    cards = spec.ArenaCards(
        rules=spec.ArenaRules(life=99_999, turn_limit=30),
        creatures={"c": spec.Creature(name="C", affinity="arcane", strength=500, effects=again)},
        fields={"f": spec.Field(name="F", effects=(spec.Effect(do="reinforce"),))},
        actions={"a": spec.Action(name="A", effects=again)},
        decks={"d": spec.ArenaDeck(name="D", creatures=("c",) * 12, fields=("f",) * 3, actions=("a",) * 9)},
    )
    *_, game = positions_of(new_duel(cards=cards), 0)
    assert (game.outcome.ending, game.turn) == ("turn-limit", 30)


def test_no_view_option_or_event_names_a_hidden_card():
    def shown(laid, trap, held, stacked):
        secrets = seat(reserve="wisp", hand="undertow", fields=held)
        game = position(
            field(laid, bob="e500"), field(trap), bob=secrets, stack="curfew", field_stack=stacked
        )
        game = play(game, "place:t300:2")
        assert game.decider == 1
        events = [event.seen_by(0).to_data() for event in game.log]
        return json.dumps([game.view(0), game.view(-1), game.describe(game.view(0)), events]).lower()

    told = shown("holy-well", "minefield", "hush", "breach")
    # Every field is named as a possibility, so the hidden ones must make no difference.
    assert told == shown("reed-bed", "salt-flat", "sea-wall", "thunder-fen")
    assert [name for name in ("wisp", "undertow", "curfew") if name in told] == []


def test_a_sampled_world_keeps_what_the_seat_was_shown():
    game = fight_out(
        attack("e300", "grey-abbess", field("holy-well", bob="e400"), ann=seat(hand="lantern up"))
    )
    play(game, "play:lantern:2:enemy")
    for seed in range(20):
        world = game.sample(0, stream(seed)).view(1)
        assert "grey-abbess" in world["seats"][1]["reserve"]
        assert world["fields"][0]["card"] == "holy-well"


def test_a_field_that_bore_two_creatures_is_never_guessed_to_be_a_trap():
    game = attack("e500", "dredger")
    guesses = {game.sample(0, stream(seed)).view(1)["fields"][0]["card"] for seed in range(60)}
    assert len(guesses) > 3
    assert not guesses & {"minefield", "eel-trap"}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_seat_remembers_the_fields_that_it_put_under_the_stack(variant):
    game = take_first(new_duel(variant=variant), 2)
    under = slice(2, 4) if variant == "shared-deck" else slice(0, 2)
    stacks = [each.to_data()["stacks"][0]["fields"] for each in (game, game.sample(0, stream(1)))]
    assert stacks[0][under] == stacks[1][under]
    assert stacks[0] != stacks[1]


def test_a_sampled_world_does_not_know_which_deck_the_opponent_brought():
    against_fen_folk, against_pump_guild = new_duel(0), new_duel(6)
    assert against_fen_folk.view(1) != against_pump_guild.view(1)
    worlds = [game.sample(0, stream(1)).view(1) for game in (against_fen_folk, against_pump_guild)]
    assert worlds[0] == worlds[1]


def test_every_play_is_reported_with_its_card_and_seat():
    game = play(
        position(field(), ann=seat(fields="hush", hand="up"), step="field"),
        "lay:hush",
        "place:t300:2",
        "play:up:2:own",
    )
    plays = [
        [each.facts["played"] for event in game.log if "played" in (each := event.seen_by(viewer)).facts]
        for viewer in (0, 1)
    ]
    assert plays == [["hush", "t300", "up"], ["t300", "up"]]


def test_looking_at_the_options_or_being_refused_changes_nothing():
    for game in positions_of(new_duel(2), 2):
        before = game.to_data(), len(game.log)
        game.options(), game.unavailable(), game.prompt()
        with pytest.raises(Refused):
            game.action_for("play:nothing")
        assert (game.to_data(), len(game.log)) == before


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ("play:great-flood:1:enemy", "steel cards unlock in turn 8"),
        ("play:ague:1:enemy", "no such card"),
        ("play:up:7:own", "cannot go there"),
        ("engage", "begin with `play` or `flip` or `skip`"),
    ],
)
def test_a_refusal_gives_its_reason(answer, reason):
    with pytest.raises(Refused, match=reason):
        play(attack("e500", "e500", bob=seat(hand="up great-flood"), turn=7), answer)


def test_the_rule_book_has_a_heading_for_every_topic():
    headings = {line.lstrip("# ") for line in rule_book("arena").splitlines() if line.startswith("#")}
    assert {game.topic() for game in positions_of(new_duel(), 0)} <= headings


def places_in(data, path=()):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield (*path, key)
        if isinstance(value, dict | list):
            yield from places_in(value, (*path, key))


def damaged(data, rng):
    data = deepcopy(data)
    places = [path for path in places_in(data) if not (path[0] == "stacks" and len(path) > 3)]
    *way, last = rng.choice([path for path in places if len(path) < 3] if rng.chance(50) else places)
    holder = data
    for key in way:
        holder = holder[key]
    was = holder[last]
    likely = {
        bool: [not was],
        int: [0, 1, 2, 7],
        str: ["blank", "minefield", "wisp", "ague", "call", "field", "summon", "opening-cube"],
    }
    if rng.chance(20):
        del holder[last]
    else:
        holder[last] = rng.choice(
            likely.get(type(was), [[], {}]) if rng.chance(80) else [-1, "", 1.5, [], {}, True]
        )
    return data


def test_a_damaged_position_is_refused_or_can_be_played_to_its_end():
    rng, cards, verdicts = stream(0, "damage"), shipped_cards("arena"), set()
    saves = [game.to_data() for seed in (0, 1) for game in positions_of(new_duel(seed, VARIANTS[seed]), seed)]
    for number in range(700):
        game = None
        with suppress(Inconsistent):
            game = DUEL.restore(cards, Reader(damaged(saves[number % len(saves)], rng)))
        verdicts.add(game is None)
        if game:
            game.options(), game.unavailable(), game.prompt(), game.describe(game.view(game.decider))
            game.sample(0, rng), game.sample(1, rng)
            *_, ended = positions_of(game, number)
            assert ended.outcome
    assert verdicts == {True, False}


def test_a_position_with_a_cube_too_many_is_refused():
    data = new_duel().to_data()
    data["seats"][0]["reserve"].append("wisp")
    with pytest.raises(Inconsistent, match="13 cubes"):
        DUEL.restore(shipped_cards("arena"), Reader(data))
