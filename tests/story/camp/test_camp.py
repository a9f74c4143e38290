"""The camp between chapters."""

from collections import Counter
from dataclasses import replace

import pytest

from campaign.content.rule_books import rule_book
from campaign.core.rng import stream
from campaign.story.camp.ai.tactics import TACTICS
from campaign.story.camp.game import CampGame, restore_camp
from campaign.story.camp.present.options import TOPICS
from campaign.story.camp.present.view import describe
from tests.harness import check_pickles, option_ids, play, play_randomly
from tests.story.errand import answer, at_camp, begin, view_of


def camp_with_cards():
    return answer(at_camp("ann", "bob"), "reward:cards", "choose:1").match.game


def lost_camp():
    adventure = begin(chapter="inn")
    adventure.concede()
    return adventure.match.game


def counts(camp, pile):
    return Counter({card["id"]: card["count"] for card in camp.view(0)["loadout"][pile]})


def wander(camp, seed, steps):
    """The camp after each of many random plays, none of which leaves it."""
    rng = stream(seed, "wander")
    for _ in range(steps):
        yield play(camp, rng.choice([each for each in option_ids(camp) if each != "march"]))


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("make", [lambda: at_camp("ann", "bob").match.game, camp_with_cards, lost_camp])
def test_camp_keeps_the_protocol(make, seed):
    camp = make()
    check_pickles(camp)
    config = camp.state.config
    play_randomly(
        camp,
        restore=lambda saved: restore_camp(config, saved),
        census=lambda each: Counter(hero["id"] for hero in each.view(0)["party"]),
        seed=seed,
        step_cap=400,
    )


def test_no_edit_makes_a_loadout_illegal_or_loses_a_card():
    stages = set()
    for camp in wander(camp_with_cards(), 1, 400):
        position = camp.state
        stages.add(position.stage)
        assert len(camp.actions()) <= 40
        assert all(TACTICS.reason(camp, action) for action in camp.actions())
        for duel, collection in position.party_state.collections.items():
            card_pool = position.config.card_pools[duel]
            assert not card_pool.problems(collection.cards)
            assert Counter(collection.cards) + collection.spare(card_pool) == Counter(
                card_pool.decks[collection.deck].cards + collection.won
            )
    assert stages == {"rest", "loadout", "swap", "thin", "signatures", "difficulty"}


@pytest.mark.parametrize("pick", [TACTICS.normal, TACTICS.easy, lambda camp, rng: camp.actions()[0]])
def test_the_computer_and_the_first_option_leave_camp_from_anywhere(pick):
    for start in [
        at_camp("ann", "bob").match.game,
        lost_camp(),
        *(each.copy() for each in wander(camp_with_cards(), 2, 60)),
    ]:
        for _ in range(4):
            if not start.outcome:
                start.apply(pick(start, stream(0)))
        assert start.outcome.winners == (0,)


def test_the_last_option_leaves_camp_from_anywhere():
    wandered = (each.copy() for each in wander(camp_with_cards(), 2, 60))
    coat = answer(at_camp("ann", "bob"), "reward:coat").match.game
    for camp in [at_camp("ann", "bob").match.game, coat, lost_camp(), *wandered]:
        for _ in range(5):
            if not camp.outcome:
                camp.apply(camp.actions()[-1])
        assert camp.outcome.ending == ("march" if camp.state.won else "give-up")


def test_a_reward_left_to_the_party_goes_to_the_first_who_has_gained_least():
    camp = answer(at_camp("ann", "bob"), "reward:coat").match.game
    party_state = replace(camp.state.party_state, improvements={"ann": ("boots",)})
    camp = CampGame(replace(camp.state, party_state=party_state), [])
    assert play(camp, "neediest").state.party_state.improvements["bob"] == ("coat",)
    assert camp.log[-1].text.startswith("Bob takes")


def test_an_improvement_goes_to_the_hero_picked_and_backing_out_loses_nothing():
    adventure = at_camp("ann", "bob")
    before = adventure.to_data()
    assert answer(adventure, "reward:coat", "back").to_data() == before
    answer(adventure, "reward:coat", "hero:bob")
    assert [hero["health"] for hero in view_of(adventure)["party"]] == [9, 9]


def test_camp_shows_what_each_hero_has_gained():
    adventure = answer(at_camp("ann", "bob"), "reward:coat", "hero:bob")
    ann, bob = view_of(adventure)["party"]
    assert (ann["improvements"], [each["text"] for each in bob["improvements"]]) == ([], ["+3 health."])
    assert "has gained coat" in " ".join(describe(view_of(adventure)))


def test_a_reward_says_what_it_brings_and_is_offered_only_until_taken():
    adventure = at_camp()
    coat, darts, _ = adventure.match.game.options()
    assert (coat.note, darts.note[:8]) == ("For one hero: +3 health.", "Dart ×2:")
    assert "deals 1 damage" in darts.note
    answer(adventure, "reward:coat", "choose:2", "march", "move:ann:east")
    assert option_ids(adventure.match.game) == ["reward:darts"]


def test_camp_tells_the_story_so_far_and_what_an_answer_brought():
    adventure = at_camp()
    assert view_of(adventure)["text"] == "A fire."
    view = view_of(answer(adventure, "reward:coat", "choose:2"))
    assert (view["text"], [step["recap"] for step in view["story"]]) == ("The long way.", ["You walked."])


def test_a_won_action_joins_the_deck_but_a_cube_must_be_swapped_in():
    camp = play(camp_with_cards(), "loadout:arena")
    assert counts(camp, "spare") == {"wisp": 1}
    assert "add" not in option_ids(play(camp, "take:wisp"))
    assert counts(play(camp, "replace:bittern"), "spare") == {"bittern": 1}


def test_heroes_trade_signature_cards():
    def carried(camp):
        return [hero["signature"] for hero in camp.view(0)["party"]]

    camp = camp_with_cards()
    assert carried(camp) == ["Stilts", "Magpie"]
    assert carried(play(camp, "signatures", "sign:ann:magpie")) == ["Magpie", "Stilts"]


def test_difficulty_can_change_at_camp_and_says_what_it_changes():
    adventure = answer(at_camp(), "reward:darts", "choose:1", "difficulty")
    assert "Heroes have 3 more health." in adventure.match.game.options()[1].note
    assert view_of(answer(adventure, "set-difficulty:easy", "march"))["heroes"][0]["health"] == 12


def test_a_duel_that_the_story_has_not_reached_has_no_editor():
    assert "loadout:arena" not in option_ids(answer(at_camp(), "reward:darts", "choose:2").match.game)
    assert "loadout:arena" in option_ids(answer(at_camp(), "reward:darts", "choose:1").match.game)


def test_every_topic_is_a_heading_of_the_rule_book():
    for topic in (*TOPICS.values(), lost_camp().topic()):
        assert f"## {topic}\n" in rule_book("camp")
