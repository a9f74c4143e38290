"""What each shipped card does. A check returns what happened, and stands beside what should have."""

import pytest

from campaign.content.loading.loader import shipped_cards
from campaign.duels.arena.duel import DUEL
from tests.duels.arena.positions import (
    attack,
    field,
    fight_out,
    lives,
    own,
    position,
    seat,
    standing,
    strengths,
)
from tests.harness import option_ids, play

KEEN_DICE = (2, 1, 4)
LUCKY_DICE = (1, 2, 6)


def edge(game):
    mine, theirs = strengths(game)
    return mine - theirs


def attacking(cube, *others, **more):
    """Its strength against a plain cube of its own affinity."""
    return strengths(attack(cube, _kin(cube), *others, **more))[0]


def defending(cube, **more):
    return strengths(attack(_kin(cube), cube, **more))[1]


def _kin(cube):
    return shipped_cards("arena").creatures[cube].affinity[0] + "300"


def flipped(card, attacker="e500", defender="e500", *others, **more):
    """Bob, who defends on a field that Ann laid, has flipped it."""
    return play(attack(attacker, defender, *others, on=card, owner=0, **more), "flip")


def owner_may_flip(card, attacker="e500", defender="e500", **more):
    return "flip" in option_ids(attack(attacker, defender, on=card, owner=1, **more))


def played(card, target, attacker="e500", defender="e500", *others, ann=None, bob=None, **more):
    """Ann has played it at step 2 of her attack."""
    ann = dict(ann or seat(), hand=[card, "up"])
    game = attack(attacker, defender, *others, ann=ann, bob=bob or seat(hand="up"), **more)
    return play(game, "skip", f"play:{card}:1:{target}")


def answered(card, target, attacker="e500", defender="e500"):
    """Bob has played it at step 1."""
    return play(attack(attacker, defender, bob=seat(hand=card)), f"play:{card}:1:{target}")


def cards_held(game):
    return own(game, 0, "hand_count"), own(game, 1, "hand_count")


def may_play(game):
    return [each for each in option_ids(game) if each.startswith("play")]


HURT = seat(life=1000)
CREATURES = {
    "marsh-king": (lambda: (attacking("marsh-king", ann=HURT), attacking("marsh-king")), (750, 650)),
    "peat-giant": (lambda: own(fight_out(attack("peat-giant", "e700")), 0, "known_reserve"), ["peat-giant"]),
    "eel-mother": (lambda: attacking("eel-mother", field(ann="a300"), field(ann="t300")), 600),
    "bittern": (lambda: (attacking("bittern"), strengths(flipped("plain", "bittern"))[0]), (700, 500)),
    "tide-mare": (lambda: (attacking("tide-mare"), defending("tide-mare")), (650, 500)),
    "drowned-ox": (lambda: attacking("drowned-ox", bob=seat(captured="plain plain")), 650),
    "fen-adder": (lambda: lives(fight_out(attack("fen-adder", "e500"), *KEEN_DICE)), (1500, 1400)),
    "frog-choir": (lambda: cards_held(attack("frog-choir", "e500")), (1, 0)),
    "leech-wife": (lambda: lives(fight_out(attack("leech-wife", "e500"))), (1475, 1400)),
    "great-tenor": (lambda: lives(fight_out(attack("great-tenor", "a550"), *LUCKY_DICE)), (1500, 1450)),
    "grey-abbess": (lambda: lives(fight_out(attack("grey-abbess", "a450", ann=HURT))), (1100, 1450)),
    "lantern-man": (lambda: (attacking("lantern-man", owner=0), attacking("lantern-man")), (650, 500)),
    "sexton": (lambda: attacking("sexton", ann=seat(destroyed="e300 e300")), 600),
    "heron-witch": (lambda: attacking("heron-witch", ann=seat(hand="up up up")), 600),
    "black-dog": (lambda: strengths(attack("black-dog", "a500")), (500, 400)),
    "wisp": (
        lambda: (
            attack("wisp", "a500", on="hush").view(0)["fields"][0]["card"],
            own(fight_out(attack("wisp", "a500")), 0, "known_reserve"),
        ),
        ("hush", ["wisp"]),
    ),
    "changeling": (lambda: (strengths(attack("changeling", "a450"))[0], attacking("changeling")), (700, 400)),
    "candle-thief": (
        lambda: own(attack("candle-thief", "a500", bob=seat(hand="ague up")), 1, "hand"),
        ["up"],
    ),
    "beam-engine": (lambda: (attacking("beam-engine"), defending("beam-engine")), (600, 700)),
    "dredger": (lambda: own(fight_out(attack("dredger", "t300")), 0, "hand"), ["up"]),
    "dyke-reeve": (lambda: (attacking("dyke-reeve"), defending("dyke-reeve")), (500, 650)),
    "diving-bell": (lambda: may_play(attack("diving-bell", "t300", bob=seat(hand="up"))), ["play:up:1:own"]),
    "stoker": (lambda: (attacking("stoker", turn=7), attacking("stoker", turn=8)), (450, 650)),
    "wind-pump": (lambda: attacking("wind-pump", field(), field()), 600),
    "toll-keeper": (lambda: attacking("toll-keeper", ann=seat(captured="plain plain")), 550),
    "surveyor": (lambda: (edge(attack("surveyor", "a500")), edge(attack("surveyor", "e500"))), (0, 0)),
    "punt-gun": (lambda: lives(attack("punt-gun", "t300")), (1500, 1450)),
}
FIELDS = {
    "minefield": (lambda: standing(attack("e700", "e300", on="minefield")), [[]]),
    "honorable-duel": (lambda: strengths(flipped("honorable-duel", "tide-mare", "e700+up")), (500, 500)),
    "invite-a-friend": (
        lambda: strengths(play(flipped("invite-a-friend", "t500", "t500"), "place:t300:1")),
        (500, 900),
    ),
    "valuable-land": (lambda: own(fight_out(flipped("valuable-land", "e600")), 0, "toll"), 200),
    "reed-bed": (lambda: strengths(flipped("reed-bed", "e500", "a500")), (700, 400)),
    "sunken-belfry": (lambda: strengths(flipped("sunken-belfry", "e500", "a500")), (500, 600)),
    "engine-house": (lambda: strengths(flipped("engine-house", "e500", "t500")), (400, 700)),
    "quaking-bog": (lambda: strengths(flipped("quaking-bog", "e600", "e550")), (350, 550)),
    "sea-wall": (lambda: strengths(flipped("sea-wall")), (500, 700)),
    "breach": (lambda: (strengths(flipped("breach")), owner_may_flip("breach")), ((750, 500), False)),
    "fools-fair": (
        lambda: (
            lives(fight_out(flipped("fools-fair", "e700"))),
            owner_may_flip("fools-fair"),
            owner_may_flip("fools-fair", bob=HURT),
        ),
        ((1400, 1500), False, True),
    ),
    "mirror-mere": (lambda: strengths(flipped("mirror-mere", "e500", "a500")), (400, 500)),
    "hush": (lambda: option_ids(flipped("hush", ann=seat(hand="up"))), ["engage"]),
    "common-land": (
        lambda: (
            standing(fight_out(flipped("common-land", "e600"))),
            owner_may_flip("common-land"),
            owner_may_flip("common-land", "e600"),
        ),
        ([[]], False, True),
    ),
    "sanctuary": (
        lambda: [
            own(fight_out(flipped("sanctuary", "e600", ann=seat(captured="plain"))), 1, key)
            for key in ("life", "destroyed")
        ],
        [1450, []],
    ),
    "salt-flat": (
        lambda: strengths(flipped("salt-flat", "a500", "e500", *[field(ann="a300")] * 2)),
        (500, 500),
    ),
    "ebb-channel": (
        lambda: [own(flipped("ebb-channel"), each, "known_reserve") for each in (0, 1)],
        [["e500"]] * 2,
    ),
    "eel-trap": (
        lambda: [
            look(attack("e500", "e500", on="eel-trap", ann=seat(hand="up up"), bob=seat(hand="up")))
            for look in (strengths, cards_held)
        ],
        [(300, 500), (1, 0)],
    ),
    "wreckers-beach": (
        lambda: own(fight_out(attack("e600", "e500", on="wreckers-beach")), 0, "hand_count"),
        2,
    ),
    "holy-well": (
        lambda: lives(fight_out(attack("e600", "e500", on="holy-well", ann=seat(life=1400)))),
        (1500, 1450),
    ),
    "gibbet-cross": (
        lambda: (
            lives(fight_out(flipped("gibbet-cross", "e600"))),
            lives(fight_out(attack("e600", "e500", on="gibbet-cross"))),
            owner_may_flip("gibbet-cross"),
        ),
        ((1500, 1300), (1500, 1450), False),
    ),
    "drowned-churchyard": (
        lambda: (
            strengths(flipped("drowned-churchyard", bob=seat(destroyed="e300 e300"))),
            owner_may_flip("drowned-churchyard", turn=7),
        ),
        ((500, 700), False),
    ),
    "thunder-fen": (lambda: lives(fight_out(flipped("thunder-fen"), *KEEN_DICE)), (1500, 1400)),
    "poachers-path": (
        lambda: (strengths(flipped("poachers-path", "e400", "e450")), owner_may_flip("poachers-path")),
        ((700, 450), False),
    ),
}
ACTIONS = {
    "stout-heart": (lambda: strengths(played("stout-heart", "own")), (650, 500)),
    "ague": (lambda: strengths(played("ague", "enemy")), (500, 350)),
    "eel-pie": (
        lambda: [look(played("eel-pie", "own", ann=HURT)) for look in (edge, lives)],
        [100, (1050, 1500)],
    ),
    "lantern": (
        lambda: [
            look(played("lantern", "own", on="hush"))
            for look in (lambda game: game.view(0)["fields"][0]["card"], cards_held)
        ],
        ["hush", (2, 1)],
    ),
    "vaulting-pole": (
        lambda: (edge(played("vaulting-pole", "own")), edge(answered("vaulting-pole", "own"))),
        (200, 0),
    ),
    "sandbags": (lambda: (edge(played("sandbags", "own")), edge(answered("sandbags", "own"))), (0, -250)),
    "hagstone": (
        lambda: [look(play(played("hagstone", "own"), "skip")) for look in (edge, may_play)],
        [100, ["play:up:1:own"]],
    ),
    "fresh-water": (
        lambda: [look(played("fresh-water", "enemy", "e500", "e500+up+up")) for look in (edge, cards_held)],
        [0, (2, 1)],
    ),
    "tied-clapper": (lambda: strengths(played("tied-clapper", "enemy", "t500", "dyke-reeve")), (500, 400)),
    "green-baptism": (lambda: strengths(played("green-baptism", "own", "t500", "a500")), (600, 400)),
    "cork-jacket": (
        lambda: [
            own(fight_out(played("cork-jacket", "own", "e350")), 0, key) for key in ("life", "known_reserve")
        ],
        [1450, ["e350"]],
    ),
    "lucky-penny": (lambda: own(fight_out(played("lucky-penny", "own")), 0, "hand"), ["up", "up"]),
    "elver-run": (lambda: strengths(played("elver-run", "own", "eel-mother")), (800, 500)),
    "false-light": (
        lambda: [look(played("false-light", "enemy", "lantern-man", "a500")) for look in (edge, cards_held)],
        [200, (1, 0)],
    ),
    "spring-tide": (lambda: strengths(played("spring-tide", "own")), (750, 500)),
    "sucking-mud": (
        lambda: [strengths(played("sucking-mud", "enemy", "e500", foe))[1] for foe in ("e550", "e600")],
        [450, 300],
    ),
    "wild-geese": (lambda: edge(played("wild-geese", "own", "e500", "e500", field(ann="a300 t300"))), 200),
    "change-ringing": (lambda: edge(play(played("change-ringing", "own"), "skip", "play:up:1:own")), 100),
    "old-grudge": (lambda: edge(played("old-grudge", "own", bob=seat(captured="plain plain plain"))), 300),
    "ferry-home": (
        lambda: [own(played("ferry-home", "own"), 0, key) for key in ("known_reserve", "hand_count")],
        [["e500"], 2],
    ),
    "spirit-level": (lambda: strengths(played("spirit-level", "enemy", "e500", "e700+up")), (500, 550)),
    "whetted-scythe": (lambda: lives(fight_out(played("whetted-scythe", "own"), *KEEN_DICE)), (1500, 1325)),
    "rivets": (lambda: strengths(played("rivets", "own")), (700, 400)),
    "passing-bell": (lambda: lives(fight_out(played("passing-bell", "enemy"))), (1500, 1325)),
    "full-steam": (
        lambda: lives(fight_out(played("full-steam", "own", "beam-engine", "t500"), *LUCKY_DICE)),
        (1500, 1300),
    ),
    "midnight-peal": (
        lambda: strengths(played("midnight-peal", "enemy", "great-tenor", "a500", field(bob="a300 a300"))),
        (650, 250),
    ),
    "great-flood": (lambda: strengths(played("great-flood", "enemy")), (500, 150)),
    "open-sluices": (
        lambda: [
            own(played("open-sluices", "own", bob=seat(captured="hush breach")), 1, "captured"),
            edge(played("open-sluices", "own")),
        ],
        [["hush"], 100],
    ),
    "hue-and-cry": (
        lambda: strengths(play(played("hue-and-cry", "own", "t500", "t500"), "place:t300:1")),
        (800, 500),
    ),
    "undertow": (lambda: own(played("undertow", "enemy"), 1, "destroyed"), ["e500"]),
    "all-souls": (
        lambda: [
            own(played("all-souls", "own", ann=seat(destroyed="e300 a700")), 0, "known_reserve"),
            edge(played("all-souls", "own")),
        ],
        [["a700"], 250],
    ),
    "curfew": (lambda: [look(play(played("curfew", "own"), "skip")) for look in (edge, may_play)], [150, []]),
    "kings-due": (
        lambda: [look(played("kings-due", "own", "marsh-king")) for look in (edge, lives)],
        [400, (1500, 1350)],
    ),
}
CHECKS = CREATURES | FIELDS | ACTIONS


@pytest.mark.parametrize("card", DUEL.faces(shipped_cards("arena")))
def test_a_card_does_what_it_says(card):
    check, expected = CHECKS[card]
    assert check() == expected


@pytest.mark.parametrize("card", ["elver-run", "false-light", "full-steam", "midnight-peal", "kings-due"])
def test_an_action_tied_to_a_creature_cannot_be_played_without_it(card):
    game = attack("e500", "e500", bob=seat(hand=f"{card} up"))
    assert may_play(game) == ["play:up:1:own", "play:up:1:enemy"]


def test_the_ebb_channel_is_flipped_by_its_owner_only_in_defence():
    assert owner_may_flip("ebb-channel")
    assert "flip" not in option_ids(play(attack("e500", "e500", on="ebb-channel", owner=0), "skip"))


def test_no_two_cards_do_the_same_and_each_is_in_a_ready_deck():
    cards = shipped_cards("arena")
    faces = DUEL.faces(cards)
    assert len({face.text for face in faces.values()}) == len(faces)
    assert {card for deck in DUEL.decks(cards).values() for card in deck.cards} == set(faces)


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("tide-mare", "It gains 150 strength if it is attacking."),
        ("minefield", "It flips as a second creature enters: each creature here is destroyed."),
        (
            "fools-fair",
            "Here, the lower strength wins. Its owner may flip it only if that player has less life.",
        ),
        ("elver-run", "Needs Eel Mother in the arena. A friendly creature gains 300 strength."),
    ],
)
def test_rules_text_is_written_from_the_effects(card, text):
    assert DUEL.faces(shipped_cards("arena"))[card].text == text


def test_a_card_can_end_the_duel_outside_a_combat():
    game = play(position(field(), ann=seat(reserve="punt-gun"), bob=seat(life=50)), "place:punt-gun:1")
    assert game.outcome.winners == (0,)
