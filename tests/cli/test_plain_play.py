import pytest

from campaign.cli.plain import play
from campaign.content.loading.loader import load_target
from campaign.content.rule_books import rules_on
from campaign.runs.starting import start_run
from campaign.story.setup import AdventureSetup
from tests.cli.by_ear import by_numbers, heard
from tests.program import campaign
from tests.runs.playing import CROSSING, KINDS, new_run, play_on


def play_plain(*arguments, lines, **environment):
    done = campaign(*arguments, "--plain", "--seed", 1, lines=lines, **environment)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_whole_campaign_plays_by_numbers_with_no_cursor_movement(monkeypatch):
    # With one life, since the computer would try a lost chapter again and again.
    with start_run(load_target(None), AdventureSetup(one_life=True), 1) as open_run:
        run = open_run.run
        said = "".join(heard(lambda: play.play_plain(open_run), by_numbers(run, "normal", monkeypatch)))
    assert said.endswith(f"Result: {run.ending.result}.\n")
    assert all(character == "\n" or character.isprintable() for character in set(said))


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("help", "undo: take back the last choice."),
        ("look", "gate"),
        ("", "1. "),
        ("hint", "Try "),
        ("0", "Choose a number from 1 to"),
        ("9" * 5000, "Choose a number from 1 to"),
        ("undo", "Nothing can be taken back"),
        ("finish", "There is no duel to finish."),
        ("move:scout:ferry", "is refused: "),
        ("QUIT", "The run is saved in"),
    ],
    ids=lambda text: text[:20],
)
def test_words_are_answered(line, reply):
    _, after_prompt = play_plain("play", CROSSING, lines=[line]).split("\n> ", 1)
    assert reply.lower() in after_prompt.lower()


def test_second_person_is_called_before_a_hand_is_read():
    said = play_plain("duel", "card-battle", "--people", 2, lines=["", 1])
    assert said.count("Press Enter when only they can follow") == 2
    assert (said.count("Player 1 (you)"), said.count("Player 2 (you)")) == (1, 0)


def test_names_survive_a_terminal_that_knows_only_ascii(tmp_path):
    scenario = tmp_path / "köln.toml"
    scenario.write_text(CROSSING.read_text().replace("The crossing", "Köln 北"), encoding="utf-8")
    assert "K\\xf6ln" in play_plain("play", scenario, lines=[1], PYTHONIOENCODING="ascii")


@pytest.mark.parametrize("kind", [*KINDS, "campaign"])
def test_every_step_has_its_rules(kind):
    run, topics = new_run(kind), set()
    for _ in range(300):
        topics.add((run.match.game.kind, run.match.game.topic()))
        play_on(run, 1)
    assert [topic for topic in topics if not rules_on(*topic)] == []
    assert rules_on("map", "No such heading") == ""
