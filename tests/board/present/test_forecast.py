from fractions import Fraction

import pytest

from campaign.board.present.forecast import Attack, Danger, threatened
from campaign.board.present.intents import explain
from campaign.board.present.preview import preview
from campaign.board.rules.actions import Verb
from campaign.board.rules.minds import intents
from campaign.content.rule_books import rule_book
from tests.board.positions import busy_scenario, decisions, position, reported, seeded, shown_intents, turns
from tests.harness import play

BOW = {"bow": {"area": "C", "range": 1, "attack": [2, 4]}}


def note(game, option_id):
    return game.option(game.action_for(option_id)).note


@pytest.mark.parametrize("seed", range(6))
def test_the_preview_of_an_action_is_what_the_creatures_then_do(seed):
    compared = 0
    for game in decisions(seeded(busy_scenario(), seed), seed):
        if game.phase != "hero" or game.question or not game.actions():
            continue
        before = game.to_data()
        for action in game.actions()[::3]:
            foreseen, played = preview(game, action), game.copy()
            if game.play(action).verb is not Verb.END:
                played.apply(action)
            # A preview leaves out the events that nobody announced, and each of those is a disclosure.
            if played.disclosures == game.disclosures and not (played.duel or played.outcome):
                compared += check_enemy_phase(played, foreseen)
        assert game.to_data() == before
    assert compared > 20


def check_enemy_phase(game, foreseen):
    """Compares the turns up to the first thing that makes the creatures look again, and counts them."""
    game.log, round_ = [], game.turn
    play(game, "end")
    while game.turn == round_ and game.phase == "enemy" and not (game.question or game.outcome):
        game.apply(game.actions()[0])
    intended = dict(foreseen.intents)
    attacks = {(attack.creature, danger.hero) for danger in foreseen.dangers for attack in danger.attacks}
    for event in game.log:
        if event.type in ("hero-downed", "link-shut", "link-opened", "round-started"):
            break
        facts = event.facts
        if event.type == "creature-moved":
            assert facts["to"] in intended.pop(facts["creature"])["steps"]
        elif event.type == "creature-attacked":
            assert intended.pop(facts["creature"])["action"] == "attack"
            assert (facts["creature"], facts["hero"]) in attacks
        elif event.type == "creature-waited":
            assert intended.pop(facts["creature"])["action"] == "wait"
    return len(foreseen.intents) - len(intended)


def test_a_preview_gives_the_changed_intents_the_chance_and_the_health_at_risk():
    game = position({"ann": "A"}, BOW | {"orc": "E"})
    foreseen = preview(game, game.action_for("move:ann:B"))
    assert foreseen.changed == ("bow-1",)
    assert foreseen.dangers == [Danger("ann", (Attack("bow-1", Fraction(1, 3), certain=True),), 1.5)]
    assert note(game, "move:ann:B") == foreseen.note == "Ann: 1 attack, 33% to defend, 1.5 health at risk."


def test_the_chance_follows_the_status_that_the_hero_would_have():
    game = play(position({"ann": "A"}, BOW), "move:ann:B")
    assert "56% to defend" in note(game, "brace:ann")
    assert "11% to defend" in note(game, "move:ann:C")
    assert note(game, "move:ann:A") == "No hero would be attacked."
    stalwart = position({"ann": {"area": "B", "traits": "stalwart"}}, BOW)
    assert "56% to defend" in note(stalwart, "end")
    assert reported(play(stalwart, "end"), "creature-attacked")[0]["status"] == "braced"


def test_a_note_warns_of_a_fall_a_breach_and_a_duel():
    assert note(position({"ann": {"area": "B", "health": 1}}, BOW), "end").endswith("could fall.")
    assert "This loses the scenario. Bow-1 has got through to B" in note(
        position({"ann": "A"}, BOW, goal={"survive": 3, "guard": "B"}), "end"
    )
    assert "A duel with Gog" in note(
        position(encounters=[{"area": "B", "duel": "arena", "opponent": "Gog"}]), "move:ann:B"
    )


@pytest.mark.parametrize(
    ("heroes", "sentence"),
    [
        ({"ann": "A"}, "The nearest hero, ann, is 2 away and its range is 1, so it moves to B."),
        ({"ann": "C"}, "The nearest hero, ann, is in its area and its range is 1, so it attacks."),
        ({"ann": "Z"}, "No open way leads to a standing hero, so it waits."),
        (
            {"ann": "A", "eve": "E"},
            "The nearest heroes, ann and eve, are 2 away and its range is 1, so it moves; "
            "2 ways are equally short, and you will choose.",
        ),
    ],
)
def test_why_gives_the_distance_the_range_and_any_tie(heroes, sentence):
    game = position(heroes, BOW, paths="ABCDE Z")
    assert explain(game, intents(game)[0]) == sentence


def test_threatened_areas_stop_at_the_range_and_at_shut_links():
    game = position({"ann": "A"}, BOW | {"orc": "B"}, areas={"C": {"shut": ["D"]}})
    assert threatened(game) == {"C": ["bow-1"], "B": ["bow-1", "orc-1"]}


def test_reordering_the_file_changes_no_intent_and_no_safest_tie():
    def played(paths, heroes):
        game = position(heroes, {"orc": "D", "bow": {"area": "D", "range": 2}}, paths=paths)
        return shown_intents(game), turns(play(game, "end", "safest", "defend-all"))

    assert played("ABD ACD", {"ann": "A", "bob": "A"}) == played("DCA DBA", {"bob": "A", "ann": "A"})


def test_describe_tells_areas_neighbours_and_threats():
    game = position({"ann": "B"}, BOW, areas={"B": {"shut": ["E"]}}, goal={"reach": "E"})
    assert game.describe(game.view(0)) == [
        "Round 1, hero phase. Goal: Reach E.",
        "You lose if every hero is down.",
        "E is 3 links from ann, by C.",
        "Ann is in B: 9 of 9 health, steady, 2 actions left, range 1, damage 1.",
        "B leads to A and C (1 creature). The way to E is shut.",
        "Bow-1 (1 health, range 1) in C will attack ann, who needs 2 or 4.",
    ]


def test_describe_stays_short_in_a_crowd():
    game = position({"ann": "A"}, {"orc": {"area": "E", "count": 200}, "imp": "A"})
    lines = game.describe(game.view(0))
    assert len(lines) < 15
    assert lines[4].startswith("Imp-1")
    assert "orc-7 and 193 more (1 health, range 0) in E are 4 from ann" in lines[-1]


def test_every_topic_is_a_heading_of_the_rule_book():
    topics = {game.topic() for seed in range(6) for game in decisions(seeded(busy_scenario(), seed), seed)}
    headings = {line.lstrip("# ") for line in rule_book("map").splitlines() if line.startswith("#")}
    assert len(topics) == 6
    assert topics <= headings


def test_a_goal_does_not_name_an_area_that_is_still_hidden():
    game = position(areas={"B": {"name": "Vault", "hidden": "unexplored"}}, goal={"reach": "B"})
    assert game.view(0)["goal"]["text"] == "Reach an unseen place."
