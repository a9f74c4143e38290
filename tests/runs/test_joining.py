"""M16: a hero near by may take the second seat of a card battle."""

import json
from dataclasses import replace
from io import BytesIO, TextIOWrapper

import pytest

from campaign.cli.json_play import play_json
from campaign.cli.plain.play import play_plain
from campaign.core.options import Refused
from campaign.runs.origin import Origin
from campaign.runs.record import Move
from campaign.runs.replay import Replay
from campaign.runs.run import Run
from campaign.runs.starting import start_run
from campaign.story.setup import AdventureSetup, Member
from tests.runs.playing import content_of

WALK_IN = "move:scout:yard"


def crossing(duel="card-battle", *, waits=False, **smith):
    """A duel waits one step from where the scout and the smith start."""
    bundle, _ = content_of("map")
    scenario = next(iter(bundle.scenarios.values()))
    encounter = next(each for each in scenario.encounters if each.duel == duel)
    heroes = {**scenario.heroes, "smith": replace(scenario.heroes["smith"], **smith)}
    scenario = replace(scenario, encounters=(replace(encounter, area="yard", waits=waits),), heroes=heroes)
    party = (Member("scout"), Member("smith", "friend"))
    return replace(bundle, scenarios={"crossing": scenario}), AdventureSetup(party=party)


def at_the_duel(duel="card-battle", **smith):
    run = Run.begin(Origin(*crossing(duel, **smith), seed=1))
    run.answer(WALK_IN)
    return run


def names(run):
    return [seat.name.title() for seat in run.match.seats[:-1]]


def test_m16_an_ally_joins_once_shares_a_loss_and_the_history_keeps_it():
    run = at_the_duel()
    assert (names(run), list(run.frame().invitation.choices)) == (["Scout"], ["", "smith"])
    run.seat_ally("smith")
    run = Run(run.record())
    assert names(run) == ["Scout", "Smith"]
    with pytest.raises(Refused, match="no seat is open"):
        run.seat_ally("")
    run.concede()
    assert [hero.actions for hero in run.match.game.heroes] == [0, 0]
    assert run.record().history[1].answer == ":ally smith"
    assert Replay(run.record()).verify() is None


def test_m16_an_ally_in_the_area_has_the_seat_and_may_leave_it():
    run = at_the_duel(area="yard")
    assert list(run.mode.ally_offer.choices) == ["smith", ""]
    run.seat_ally("")
    assert names(run) == ["Scout"]


def test_m16_no_seat_is_offered_without_room_from_afar_or_after_the_opening():
    assert at_the_duel("arena").mode.ally_offer is None
    run = at_the_duel()
    with pytest.raises(Refused, match="no ally `scout`"):
        run.seat_ally("scout")
    state = Run(run.record()).mode
    game = state._place.game
    far = next(
        area for area, exits in enumerate(game.ground.exits) if game.hero("scout").area not in (area, *exits)
    )
    game.hero("smith").area = far
    assert state.ally_offer is None
    while not run.match.game.turn:
        run.reply(run.question("normal").solve())
    assert run.mode.ally_offer is None


def typed(monkeypatch, front_end, *lines):
    monkeypatch.setattr("sys.stdin", TextIOWrapper(BytesIO("\n".join([*lines, ""]).encode())))
    with start_run(*crossing(), 1) as open_run:
        front_end(open_run)
    return open_run.run


def test_a_program_is_told_of_the_seat_and_need_not_answer(monkeypatch, capsys):
    typed(monkeypatch, play_json, WALK_IN, ":ally smith")
    on_map, alone, together = map(json.loads, capsys.readouterr().out.splitlines())
    assert (alone["allies"], len(alone["view"]["seats"])) == (["smith"], 2)
    assert all(option["id"].startswith("open:") for option in alone["options"])
    assert len(together["view"]["seats"]) == 3
    assert "allies" not in on_map and "allies" not in together


def test_plain_asks_who_joins(monkeypatch, capsys):
    assert names(typed(monkeypatch, play_plain, WALK_IN, "2")) == ["Scout", "Smith"]
    assert "Smith joins the duel." in capsys.readouterr().out


@pytest.mark.parametrize(("answer", "seated"), [("1", 0), ("2", 3)])
def test_plain_asks_before_a_companions_duel_is_played_out(monkeypatch, capsys, answer, seated):
    bundle, setup = crossing()
    setup = replace(setup, party=(Member("smith"), Member("scout", "computer")))
    monkeypatch.setattr("sys.stdin", TextIOWrapper(BytesIO(f"{answer}\n".encode())))
    with start_run(bundle, setup, 1) as open_run:
        run = open_run.run
        if not run.computer:
            run.answer("end")
        run.repeat(Move(WALK_IN, ""))
        play_plain(open_run)
    assert "Smith joins (health" in capsys.readouterr().out
    assert (run.match.game.kind == "card-battle" and len(run.match.seats)) == seated
