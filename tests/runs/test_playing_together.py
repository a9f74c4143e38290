"""Several people at one duel: partners share their cards, and rivals can trust the handover."""

import json
from dataclasses import replace

import pytest
from click.testing import CliRunner

from campaign.cli.commands import duel as duel_command
from campaign.cli.commands import simulate as simulate_command
from campaign.content.loading.loader import load_duel
from campaign.core.game import ONLOOKER
from campaign.core.options import Refused
from campaign.core.reader import Reader
from campaign.core.registry import DUELS
from campaign.core.rng import stream
from campaign.runs.origin import Origin
from campaign.runs.replay import Replay
from campaign.runs.run import Run
from campaign.story.match import is_shared
from campaign.story.quick_duel import DuelChoice, QuickDuel, in_teams, table_of


def duel_run(duel="card-battle", *, people=2, teams=(), seats=2, seed=5, **choice):
    table = in_teams(table_of(len(teams) or seats, people, "normal"), teams)
    return Run.begin(Origin(load_duel(duel), DuelChoice(duel, table, **choice), seed))


def move(run):
    run.reply(run.question("normal").solve())


def played(run, moves=2000):
    for _ in range(moves):
        if not run.ending:
            move(run)
    return run


def test_partners_see_each_others_hands_and_no_enemys():
    run = duel_run(teams=(1, 1, 2, 2))
    assert not is_shared(run.match.seats)
    for _ in range(40):
        game = run.match.game
        view = game.view(0)
        assert view["seats"][1]["hand"] == game.view(1)["hand"]
        assert ["hand" in seat for seat in view["seats"]] == [False, True, False, False]
        assert not any("hand" in seat for seat in game.view(ONLOOKER)["seats"])
        assert game.sample(0, stream(1, "world")).view(0) == view
        move(run)


def test_a_team_wins_together_and_its_run_restores_and_replays():
    run = played(duel_run(teams=(1, 2, 2, 1)))
    titles = {(0, 3): "The duel goes to Player 1 and Otter", (1, 2): "The duel goes to Player 2 and Heron"}
    assert run.ending.title == titles[run.match.game.outcome.winners]
    setup = run.origin.setup
    assert QuickDuel.restore_setup(run.origin.bundle, Reader(setup.to_data())) == setup
    assert Replay(run.record()).verify() is None


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("arena --teams 1,2", "arena has no teams"),
        ("card-battle --teams 1,1,1", "leaves it no opponent"),
        ("card-battle --teams 1,x", "a team from 1 to 4"),
        ("card-battle --teams 1", "2 to 4 seats"),
        ("card-battle --seats 4 --teams 1,1,2", "each of the 4 seats"),
    ],
)
@pytest.mark.parametrize(("command", "flag"), [(duel_command, "--json"), (simulate_command, "--games=1")])
def test_teams_that_cannot_play_say_why(command, flag, arguments, message):
    done = CliRunner().invoke(command.command, [*arguments.split(), flag])
    assert done.exit_code == 2
    assert message in done.output


def test_simulated_partners_share_their_wins():
    arguments = ["card-battle", "--teams", "1,2,1,2", "--games", "8", "--seed", "1", "--json"]
    report = json.loads(CliRunner().invoke(simulate_command.command, arguments).output)
    first, second, third, fourth = report["wins"]
    assert (first, second, first + second + report["draws"]) == (third, fourth, 8)


@pytest.mark.parametrize("duel", DUELS)
def test_undo_never_reaches_a_rivals_choice(duel):
    run, undone = duel_run(duel), 0
    for _ in range(60):
        if run.ending:
            break
        if run.frame().can_undo:
            twin = Run(run.record())
            twin.undo()
            assert twin.match.game.decider == run.match.game.decider
            undone += 1
        move(run)
    assert undone


def test_a_secret_opening_stands_between_rivals_but_not_between_partners():
    rivals = played(duel_run(), 1)
    with pytest.raises(Refused, match="changed hands"):
        rivals.undo()
    partners = duel_run(people=3, teams=(1, 1, 1, 2))
    partners.let_computer_play()
    first = partners.match.game.decider
    played(partners, 1).undo()
    assert partners.match.game.decider == first


@pytest.mark.parametrize("always_ask", [False, True])
def test_always_asking_makes_the_next_decider_independent_of_hidden_cards(always_ask):
    run, leaks = duel_run(always_ask=always_ask), 0
    while not run.ending:
        game = Run(run.record()).match.game
        attacks = [action for action in game.actions() if game.option_id(action).startswith("attack:")]
        for action in attacks[:1]:
            asked = set()
            for number in range(8):
                world = game.sample(game.decider, stream(number, "world"))
                world.apply(action)
                asked.add((world.decider, world.disclosures))
            leaks += len(asked) > 1
        move(run)
    assert bool(leaks) != always_ask
    assert Replay(run.record()).verify() is None


def test_always_asking_changes_nothing_against_the_computer():
    plain, asking = (played(duel_run(people=1, always_ask=asks), 40) for asks in (False, True))
    assert plain.record().history == asking.record().history


@pytest.mark.parametrize("duel", DUELS)
def test_a_replay_covers_the_hands_until_the_rivals_have_finished(duel):
    run = played(duel_run(duel), 6)
    replay = Replay(run.record())
    for position in range(7):
        frame = replay.seek(position)
        assert (frame.view, frame.options, frame.world) == (replay.game.view(ONLOOKER), (), None)
    run.concede()
    assert Replay(run.record()).seek(3).viewer != ONLOOKER


def test_a_replay_has_the_whole_log_and_finds_each_turn():
    run, lines, starts = duel_run(people=1), [], []
    while not run.ending:
        lines += [event.text for event in run.frame().all_events()]
        turn = run.match.game.turn
        move(run)
        if run.match.game.turn != turn:
            starts.append(len(run.record().history))
    replay = Replay(run.record())
    assert [replay.next_start("round", after) for after in (0, *starts)] == [*starts, None]
    assert replay.previous_start("round", starts[3]) == starts[2]
    assert replay.next_start("duel", 0) is None
    replay.seek(3)
    assert replay.log_before(replay.length) == lines


def test_a_replay_that_parts_from_its_run_finds_no_turn_beyond_that():
    record = played(duel_run(people=1), 30).record()
    history = (record.history[0], record.history[1]._replace(answer="fly"), *record.history[2:])
    assert Replay(replace(record, history=history)).next_start("round", 0) is None
