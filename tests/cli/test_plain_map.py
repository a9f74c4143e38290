from pathlib import Path
from statistics import median

import pytest

from campaign.board.present.speech import details
from campaign.board.present.speech.phrases import Phrases
from campaign.board.present.speech.position import headlines
from campaign.cli.plain.menu import Menu
from campaign.cli.plain.play import play_plain
from campaign.content.catalogue import cookbook_entries
from campaign.content.loading.loader import load_target
from campaign.runs.origin import Origin
from campaign.runs.run import Run
from campaign.runs.starting import start_run
from campaign.story.setup import AdventureSetup, Member
from tests.cli.by_ear import by_numbers, heard, typed
from tests.runs.playing import KINDS, new_run, play_on

MILL = Path(__file__).with_name("mill.toml")


def in_mill(*lines):
    return typed(f"play {MILL}", *lines)


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        (
            "look",
            "Rat 1 and 2 (3 health, range 0) in Mill race are 1 from Ann or Bob, and will move to Mill pond",
        ),
        ("look", "Dog (1 health, range 0, speed 0, ally) in Café"),
        ("look", "Counters: Alarm 0."),
        ("look", "In Yard: Key lying there."),
        ("look", "Bonus goal: Reach the pond."),
        ("look", "Warning, at the end of this round"),
        ("look", "Ann and Bob are there."),
        ("map", "Pit leads to Mill pond. There is no way back to Yard."),
        ("map", "Pit (one way)"),
        ("map", "The way to Café is shut."),
        ("look MILL RA", "Water runs here.\nMud: "),
        ("look pond", "Mill pond leads to"),
        ("look at cafe", "Dog ("),
        ("look mill", "could be Mill pond or Mill race."),
        ("look rat-2", "Rule 1: "),
        ("look rat 2", "Its mind, Shy, follows"),
        ("look ann", "Ability Shout: "),
        ("look key", "Key"),
        ("route pit", "Ann and Bob: 1 link, by Pit (one way)."),
        ("route to caf", "no open way. 3 links, by "),
        ("route caf", "then a shut way to Café (1 ally)."),
        ("route", "Name an area"),
        ("back", "This is the first question"),
        ("ann move mill race", "Ann moves to Mill race"),
        ("bob move to pit", "Bob moves to Pit"),
        ("move:bob:pit", "Bob moves to Pit"),
        ("ann strike rat", "could be Rat 1 or Rat 2"),
        ("use", "Ann uses Shout"),
        ("brace", "First choose Ann or Bob."),
        ("ann brace twice", "is refused"),
    ],
)
def test_a_line_gets_its_answer(line, reply):
    assert reply in in_mill(line)[1]


def test_hero_then_action_then_target():
    first, actions, targets, back, _, _, moved, _ = in_mill(2, 1, "back", 1, "choices", "pit")
    assert "1. Ann in Yard (9 health).\n2. Bob in Yard (9 health).\n3. End" in first
    assert actions.startswith("Bob: which, or back?\n1. Move: ")
    assert "Mill race (2 creatures, mud). Takes 2 actions." in targets
    assert back == actions
    assert moved.startswith("Bob moves to Pit.")


def test_a_used_ability_says_why_it_is_not_ready_and_its_status_is_told():
    _, used, looked, why, _ = in_mill("ann use", "look ann", "why")
    assert "Ann in Yard (9 health, slowed for 2 rounds)" in used
    assert "Not ready: " in looked
    assert "Ann, Use an ability, Shout: " in why


def test_a_shared_risk_is_said_once():
    heroes, actions, targets, *_ = in_mill("ann", "move")
    assert (heroes + actions).count("Bob would lose 1 health.") == 1
    assert "For 3, 4 and 5: The risk already told remains." in actions
    assert "For 1 and 2: Bob would lose 1 health." in targets


def test_nothing_of_an_unexplored_area_is_said_or_found():
    said = in_mill("look", "map", "goal", "look yard", "1", "1", "look x", "route xattic", "route unexplored")
    assert "an unexplored area off Yard" in said[2]
    assert "off Yard (one way)" not in said[2]
    assert not any(secret in "".join(said[:7]).lower() for secret in ("xattic", "xloft", "xruby"))
    assert all(" is known as " in reply for reply in said[7:10])


@pytest.mark.parametrize("kind", [*KINDS, "campaign"])
def test_every_option_is_reached_by_its_numbers(kind):
    run = new_run(kind)
    for _ in range(25):
        options = run.frame().options
        menu = Menu(options, in_steps=True, gloss=lambda _: "")
        assert [menu.follow(menu.numbers_of(option.id)) for option in options] == list(options)
        play_on(run, 1)


def test_everything_in_the_cookbook_can_be_told():
    recipes = [entry.path for entry in cookbook_entries()]
    assert len(recipes) > 20
    for path in recipes:
        run = Run.begin(Origin(load_target(path), AdventureSetup(), 1))
        for _ in range(3):
            game = run.match.game
            if game.kind != "map" or run.ending:
                break
            say = Phrases(view := game.view(0), game.geography())
            lines = [*game.describe(view), *headlines(say), *details.whole_map(say), *details.goal(say)]
            lines += [line for each in view["creatures"] for line in details.creature(say, each)]
            lines += [line for each in view["heroes"] for line in details.hero(say, each)]
            for area in filter(say.atlas.is_explored, say.atlas.areas):
                lines += details.area(say, area) + details.route(say, area)
            assert [line for line in lines if not line.strip() or "None " in line[1:]] == [], path
            play_on(run, 3, level="random")


def test_the_median_prompt_of_three_heroes_in_a_late_chapter_is_under_100_words(monkeypatch):
    party = tuple(map(Member, ("teal", "maud", "wick")))
    setup = AdventureSetup(party=party, chapter="low-water", single_chapter=True)
    with start_run(load_target(), setup, 1) as open_run:
        run, first = open_run.run, open_run.run.record().step
        player = by_numbers(run, "normal", monkeypatch, until=lambda: run.record().step - first >= 60)
        words = [len(part.split()) for part in heard(lambda: play_plain(open_run), player)]
    print(f"{len(words)} prompts, median {median(words)} words; {sum(words) / 60:.0f} words a decision")
    assert run.record().step - first == 60
    assert median(words) < 100
