"""The shared harness, secrets, saves and the words that a person is offered."""

from copy import deepcopy
from functools import partial

import pytest

from campaign.content.rule_books import rule_book
from campaign.core.reader import Inconsistent, Reader
from campaign.core.rng import stream
from campaign.duels.card_battle.duel import DUEL
from tests.duels.card_battle.positions import SHIPPED, attack, hand, moves, new_game, side, table
from tests.harness import check_pickles, check_reloads_equal, play, play_randomly

restore = partial(DUEL.restore, SHIPPED)


def positions(game, seed):
    """A random game, at each of its decisions."""
    rng = stream(seed, "positions")
    while game.outcome is None:
        yield game
        game.apply(rng.choice(game.actions()))


@pytest.mark.parametrize(
    "setup",
    [
        {"seats": 2},
        {"seats": 2, "variant": "learner", "loadouts": [("stilts", "magpie"), ("magpie",)]},
        {"seats": 3},
        {"seats": 3, "teams": (0, 0, None)},
        {"seats": 4},
    ],
    ids=str,
)
def test_random_play_keeps_the_protocol(setup):
    check_pickles(play_randomly(new_game(**setup), restore=restore, census=DUEL.census, seed=1))


def test_bots_play_every_card_and_every_game_ends():
    played = set()
    for seed in range(30):
        game = new_game(2 + seed % 3, seed)
        assert sum(1 for _ in positions(game, seed)) < 2000
        played |= {event.facts["played"] for event in game.log if "played" in event.facts}
    assert played == set(DUEL.faces(SHIPPED))


def test_any_seat_can_concede_at_any_decision_and_the_others_play_on():
    for step, game in enumerate(positions(new_game(4, 2), 2)):
        left = game.copy()
        left.log = []
        left.concede(step % 4)
        check_reloads_equal(left, restore)
        assert left.outcome or (left.decider != step % 4 and left.options())


def test_no_view_option_or_event_names_a_hidden_card():
    game = table(side("striker", hand="market-day"), side("wall", hand="old-song"), deck="gnat gnat eel-pie")
    play(game, "play:market-day")
    said = [game.view(0), game.options(), game.unavailable(), game.describe(game.view(0))]
    attack(game, "miss")
    said += [game.view(0), [event.seen_by(0).to_data() for event in game.log]]
    assert hand(game, 1) == ["eel-pie", "old-song"]
    assert not any(word in str(said).lower() for word in ("eel-pie", "eel pie", "old-song", "old song"))


def test_a_sampled_world_remembers_the_cards_that_were_shown_and_deals_the_rest_anew():
    game = table(side("belfry-owl"), side("wall", hand="old-song"), deck="gnat eel-pie stilts oilskin")
    attack(play(game, "power:0.guard@1"), "miss")
    hands = [hand(game.sample(0, stream(seed)), 1) for seed in range(20)]
    assert all("old-song" in each and len(each) == 2 for each in hands)
    assert len({tuple(each) for each in hands}) == 3


def test_a_seat_that_is_choosing_a_new_guard_holds_a_creature_in_every_sampled_world():
    game = attack(table(side("striker"), side("gnat", hand="wall"), deck="stilts oilskin eel-pie"), "+1")
    assert all("wall" in hand(game.sample(0, stream(seed)), 1) for seed in range(10))


def test_a_game_that_ended_for_want_of_a_creature_can_be_sampled():
    game = attack(table(side("striker"), side("gnat"), deck="oilskin"), "+1")
    assert game.sample(0, stream(1)).outcome.ending == "no-creature"


def test_a_sampled_world_has_dice_of_its_own():
    game = new_game()
    assert len({game.rng.to_text(), *(game.sample(0, stream(seed)).rng.to_text() for seed in range(3))}) == 4


@pytest.mark.parametrize(
    ("option", "discloses"),
    [("guard:0.left", False), ("power:0.left", False), ("power:0.guard", True), ("play:gnat", False),
     ("attack:0.guard@1.guard", True)],
)  # fmt: skip
def test_dice_and_draws_are_disclosures(option, discloses):
    game = table(
        side("wall", "salt-knight", hand="gnat"), side("wall"), deck="" if "attack" in option else "gnat"
    )
    assert (play(game, option).disclosures > 0) == discloses


def test_looking_at_every_option_changes_nothing_and_each_has_a_reason_and_a_heading():
    headings = {line.lstrip("# ") for line in rule_book("card-battle").splitlines() if line.startswith("#")}
    game = new_game(3, 5)
    for _ in positions(game, 5):
        before = game.to_data()
        assert all(option.picks for option in game.options())
        assert all(DUEL.tactics.reason(game, action) for action in game.actions())
        assert all(entry.reason for entry in game.unavailable())
        assert game.topic() in headings
        assert game.to_data() == before
    assert game.topic() in headings


def test_what_cannot_be_done_says_why():
    game = table(side("wall!", "wall", "dyke-ox", hand="gnat salt-rain market-day oilskin"), side("wall"))
    play(game, "play:oilskin@0.guard")
    assert {entry.picks[-1].label: entry.reason for entry in game.unavailable()} == {
        "Play a creature": "all three of your spots are taken",
        "Salt Rain": "Salt Rain needs an enemy that carries a weapon",
        "Play an upgrade": "you have taken this step this turn",
        "wall": "wall has used its power",
        "Dyke Ox": "Dyke Ox can use its power only as guard",
    }


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ("play:stilts", "you do not hold that card"),
        ("play:slung-stone", "try `play:slung-stone@1.guard`"),
        ("react:sudden-fog", "play it when you are attacked"),
        ("attack:0.guard@1.left", "not a target"),
        ("attack:0.right@1.guard", "no creature on that spot"),
        ("guard:0.guard", "the guard already"),
        ("dance", "not one of the options"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(answer, reason):
    assert reason in table(side("wall", hand="slung-stone sudden-fog"), side("wall", "gnat")).refusal(answer)


@pytest.mark.parametrize(("attacker", "depth"), [("striker", 2), ("striker+punt-pole", 3)])
def test_the_menu_asks_for_the_defender_only_where_there_is_a_choice(attacker, depth):
    game = table(side(attacker), side("wall", "gnat"))
    assert len(game.option(game.action_for("attack:0.guard@1.guard")).picks) == depth


def test_an_attack_option_gives_its_odds():
    game = table(side("striker"), side("wall:5"))
    note = game.option(game.action_for(*moves(game, "attack"))).note
    assert note == "0 to 6 damage against 5 health; 33% to defeat it."


def places(value):
    """Each container of saved data with each of its keys. Long lists of cards give only their ends."""
    keys = list(value) if isinstance(value, dict) else sorted({0, len(value) - 1}) if value else []
    for name in keys:
        yield value, name
        if isinstance(value[name], dict | list):
            yield from places(value[name])


DAMAGE = (
    None, -1, 0, 1, 2, 10**12, True, "", [], {}, "magpie", "cold-water", "0.guard", "1.right", "opening",
    "muster", "attack", "guard-fallen", "die-rolled", "attack-declared", "about-to-be-defeated",
)  # fmt: skip


def test_a_damaged_save_is_refused_or_else_can_be_played_to_the_end():
    saves = {}
    for seed in range(4):
        for game in positions(new_game(2, seed), seed):
            saves.setdefault((game.phase, *(pending.moment for pending in game.stack)), game.to_data())
    rng, verdicts = stream(1, "damage"), set()
    for _ in range(1200):
        data = deepcopy(rng.choice(list(saves.values())))
        container, name = rng.choice(list(places(data)))
        container[name] = rng.choice(DAMAGE)
        try:
            game = restore(Reader(data))
        except Inconsistent:
            verdicts.add("refused")
            continue
        verdicts.add("played")
        game.log = []
        assert game.describe(game.sample(0, rng).view(0))
        assert game.prompt()
        assert game.outcome or game.options()
        assert sum(1 for _ in positions(game, 1)) < 2000
    assert verdicts == {"refused", "played"}


def test_a_save_with_a_card_too_many_is_refused():
    data = new_game().to_data()
    data["deck"].append("magpie")
    with pytest.raises(Inconsistent, match="exactly the cards"):
        restore(Reader(data))
