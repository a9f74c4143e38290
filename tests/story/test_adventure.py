"""Maps, duels and camps joined into one run."""

import pytest

from campaign.content.loading.loader import load_file
from campaign.core.options import Refused
from campaign.core.registry import duel_named
from campaign.story.adventure import Adventure
from campaign.story.setup import AdventureSetup, Member, lessons_of
from tests.content.authoring import MILL, write
from tests.harness import option_ids
from tests.story.errand import answer, at_camp, begin, errand, events_of, reloaded, view_of, win_duel


def health(adventure):
    return {hero["id"]: hero["health"] for hero in view_of(adventure)["heroes"]}


def pack(adventure):
    return {item["id"]: item["count"] for item in view_of(adventure)["pack"]}


def texts(adventure, kind):
    return [event.text for event in events_of(adventure) if event.type == kind]


def test_m16_entering_starts_the_duel_and_its_stakes_come_first():
    adventure = answer(begin(chapter="inn"), "move:ann:bar")
    assert [(seat.name, seat.level) for seat in adventure.match.seats] == [("Ann", None), ("Boxer", "normal")]
    board, duel = adventure.take_event_batches()
    assert (board.match.game.kind, duel.match.game.kind) == ("map", "monster-box")
    assert duel.events[0].type == "stakes"
    assert all(words in duel.events[0].text for words in ("He grins.", "A loss costs 3 health", "Peat King"))


def test_m17_a_won_duel_pays_and_cannot_be_challenged_again():
    adventure = win_duel(answer(begin(chapter="inn"), "move:ann:bar"))
    assert pack(adventure) == {"bun": 1, "dart": 1}
    assert "challenge:ann:boxer" not in option_ids(adventure.match.game)


def test_m17_conceding_costs_three_health_and_the_next_try_has_new_dice():
    adventure = answer(begin(chapter="inn"), "move:ann:bar")
    first_deal, before = adventure.match.game.to_data(), 9 + 3
    adventure.concede()
    assert health(adventure) == {"ann": before - 3}
    answer(adventure, "end", "challenge:ann:boxer")
    assert adventure.match.game.kind == "monster-box"
    assert adventure.match.game.to_data() != first_deal


def test_a_duel_takes_no_dice_from_the_map():
    adventure = answer(begin(chapter="inn"), "move:ann:bar")
    before = adventure.to_data()["map"]
    for _ in range(10):
        adventure.apply(adventure.match.game.actions()[0])
    assert adventure.to_data()["map"] == before


def test_two_heroes_in_one_area_take_a_seat_each_and_win_or_lose_together():
    adventure = answer(begin("ann", "bob:friend", chapter="inn"), "challenge:ann:sharp:bob")
    assert [seat.name for seat in adventure.match.seats] == ["Ann", "Bob", "sharp"]
    assert adventure.match.people == [0, 1]
    twin, game = reloaded(adventure), adventure.match.game
    win_duel(adventure)
    assert set(game.outcome.winners) == {0, 1}
    twin.concede()
    assert health(twin) == {hero: full - 3 for hero, full in health(adventure).items()}


def test_the_computer_plays_a_companion_on_the_map_and_at_its_duels():
    adventure = begin("ann", "bob:computer", chapter="inn", companion_level="easy")
    assert adventure.match.computer == "easy"
    answer(adventure, "move:bob:bar")
    assert [seat.level for seat in adventure.match.seats] == ["easy", "normal"]


@pytest.mark.parametrize(("lessons", "shown"), [(True, ["Draw, then attack."]), (False, [])])
def test_a_duel_lesson_is_shown_once_even_across_reloads(lessons, shown):
    adventure, seen = begin(encounter="boxer", lessons=lessons), []
    for _ in range(12):
        adventure.apply(adventure.match.game.actions()[0])
        seen += texts(adventure, "lesson")
        adventure = reloaded(adventure)
    assert seen == shown


def test_what_is_won_on_a_map_carries_on():
    adventure = win_duel(answer(begin("bob", "ann", chapter="inn"), "move:ann:bar"))
    win_duel(answer(adventure, "challenge:bob:sharp"))
    camp = view_of(answer(adventure, "move:bob:bed"))
    assert [(hero["health"], hero["signature"]) for hero in camp["party"]] == [(9, "Tinker"), (12, "")]
    assert pack(adventure) == {"bun": 1, "dart": 1}
    assert adventure.to_data()["camp"]["party"]["kits"]["monster-box"]["won"] == ["peat-king"]


def test_only_the_campaigns_items_stay_in_the_pack():
    adventure = answer(begin(), "move:ann:shed", "search:ann", "end", "move:ann:west")
    assert pack(adventure) == {"bun": 1, "dart": 1, "key": 1}
    assert pack(answer(adventure, "move:ann:east")) == {"bun": 1, "dart": 1}


def test_camp_tops_up_a_heros_own_items():
    adventure = answer(begin(chapter="inn"), "move:ann:bar")
    adventure.concede()
    assert pack(answer(adventure, "end", "use:ann:bun", "move:ann:hall", "end")) == {}
    assert pack(answer(adventure, "move:ann:bed")) == {"bun": 1}


def test_a_signature_card_and_an_edited_loadout_reach_the_table():
    edits = ("loadout:monster-box", "deck:dyke-wardens", "done")
    adventure = answer(at_camp(), "reward:cards", "choose:1", *edits, "march")
    assert "kiln-toad" in str(view_of(answer(reloaded(adventure), "move:ann:bar")))
    plain = answer(at_camp(), "reward:darts", "choose:1", "march", "challenge:ann:sharp").match.game
    signed = answer(adventure, "challenge:ann:sharp").match.game
    assert duel_named("card-battle").census(signed) - duel_named("card-battle").census(plain) == {"stilts": 1}


def test_a_choice_branches_and_later_chapters_and_the_ending_read_its_flag():
    adventure = answer(at_camp(), "reward:coat", "choose:2", "march")
    assert texts(adventure, "story") == ["You came round."]
    ending = answer(adventure, "move:ann:east", "reward:darts", "march", "move:ann:bed", "march").ending
    assert (ending.result, ending.title, ending.text) == ("won", "Home", "Tea.\n\nCold tea.")
    assert "The way: Lane, Lane, Inn." in ending.summary
    assert "3 rounds played, 0 creatures defeated." in ending.summary
    assert (
        answer(at_camp(), "reward:coat", "choose:1", "march", "move:ann:bed", "march").ending.text == "Tea."
    )


def test_a_retry_starts_as_the_chapter_did_with_other_dice():
    adventure = begin()
    first = adventure.to_data()
    answer(adventure, "move:ann:shed", "search:ann").concede()
    assert (view_of(adventure)["stage"], view_of(adventure)["text"]) == ("lost", "Walk east.")
    again = answer(adventure, "retry").to_data()
    assert pack(adventure) == {"bun": 1}
    assert sum(first["map"][key] != again["map"][key] for key in first["map"]) == 1, "only the dice differ"
    assert (again["party"]["totals"]["retries"], adventure.progress().chapters_begun) == (1, 2)


def test_with_one_life_a_lost_chapter_ends_the_run():
    adventure = begin(one_life=True)
    adventure.concede()
    assert adventure.ending.result == "lost"
    assert "The way: Lane (lost)." in adventure.ending.summary


@pytest.mark.parametrize("one_life", [False, True])
def test_a_loss_can_branch(one_life):
    adventure = begin(chapter="detour", one_life=one_life)
    adventure.concede()
    assert ("retry" in option_ids(adventure.match.game)) != one_life
    ending = answer(adventure, "march").ending
    assert (ending.result, ending.title) == ("lost", "The ditch")


def test_only_a_lost_camp_can_be_given_up():
    with pytest.raises(Refused):
        at_camp().concede()
    adventure = begin()
    adventure.concede()
    adventure.concede()
    assert reloaded(adventure).ending.result == "lost"


@pytest.mark.parametrize(
    ("difficulty", "full", "limit", "level"),
    [("easy", 12, 7, "easy"), ("", 9, 5, "normal"), ("hard", 7.5, 5, "hard")],
)
def test_difficulty_changes_what_it_says(difficulty, full, limit, level):
    adventure = begin(difficulty=difficulty)
    assert (health(adventure), view_of(adventure)["round_limit"]) == ({"ann": full}, limit)
    assert begin(difficulty=difficulty, encounter="boxer").match.seats[1].level == level


def test_a_later_start_gives_what_the_way_there_would_have():
    adventure = begin(chapter="detour")
    assert health(adventure) == {"ann": 12}
    assert texts(adventure, "story") == ["You came round."]


def test_a_lesson_ends_with_its_chapter():
    assert lessons_of(errand()) == {"lane": "Walking"}
    assert at_camp(single_chapter=True).ending.result == "won"


def test_a_lone_scenario_ends_with_its_map(tmp_path):
    bundle = load_file(write(tmp_path / "mill.toml", MILL))
    won, lost = (Adventure.start(bundle, AdventureSetup(), 1) for _ in range(2))
    answer(won, "move:scout:yard", "move:scout:mill")
    lost.concede()
    assert [reloaded(each, bundle).ending.result for each in (won, lost)] == ["won", "lost"]
    assert AdventureSetup(chapter="one").problem(bundle) == "a lone scenario has no chapters"


@pytest.mark.parametrize(
    ("setup", "problem"),
    [
        (AdventureSetup((Member("anne"),)), "no hero `anne`; did you mean `ann`"),
        (AdventureSetup((Member("ann"),) * 2), "in the party twice"),
        (AdventureSetup((Member("ann"),) * 5), "at most 4 heroes"),
        (AdventureSetup(difficulty="herd"), "no difficulty `herd`"),
        (AdventureSetup(chapter="in"), "no chapter `in`"),
        (AdventureSetup(chapter="lane", encounter="boxer"), "no encounter `boxer`"),
    ],
)
def test_a_setup_that_does_not_fit_is_refused_with_its_reason(setup, problem):
    with pytest.raises(ValueError, match=problem):
        Adventure.start(errand(), setup, 1)
