"""What an author's way of writing must not do to a game."""

import random

import tomli
import tomli_w

from tests.board.positions import shown_intents
from tests.content.authoring import MILL, edited, loaded, play_on, said_of, start

DIAMOND = edited(
    MILL, '["yard"]', '["yard", "lane"]', "[areas.mill]", '[areas.lane]\nlinks = "mill"\n[areas.mill]'
)


def shuffled(value, rng):
    if isinstance(value, dict):
        return {name: shuffled(value[name], rng) for name in rng.sample(list(value), len(value))}
    return rng.sample(value, len(value)) if isinstance(value, list) and isinstance(value[0], str) else value


def test_reordering_the_file_changes_no_intent():
    def intents_of(text):
        return shown_intents(start(loaded(text)).match.game)

    expected = intents_of(DIAMOND)
    assert [sorted(intent["steps"]) for intent in expected.values()] == [["lane", "yard"]] * 2
    for seed in range(8):
        assert intents_of(tomli_w.dumps(shuffled(tomli.loads(DIAMOND), random.Random(seed)))) == expected


def test_events_that_cause_each_other_come_to_an_end():
    event = '[[events]]\non = "flag-set"\nflag = "{0}"\nrepeat = true\nunset = "{0}"\nset = "{1}"\n'
    text = MILL + '[[events]]\nrepeat = true\nset = "a"\n' + event.format("a", "b") + event.format("b", "a")
    assert said_of(text) == []
    assert play_on(start(loaded(text)), 5000).ending


def test_text_that_looks_like_markup_or_a_template_stays_as_written():
    name = "Orc [/ [b]{0} $HOME %s \\\\e"
    game = start(loaded(edited(MILL, "[heroes.scout]", f'[heroes.scout]\nname = "{name}"'))).match.game
    assert game.view(0)["heroes"][0]["name"] == "Orc [/ [b]{0} $HOME %s \\e"
