"""Two friends and a companion, on a road where each order leads somewhere else."""

import pytest
import tomli
import tomli_w

from campaign.board.ai.companions import plans
from campaign.content.loading.loader import load_file
from campaign.core.options import Refused
from campaign.core.reader import Inconsistent, Reader
from campaign.runs.company import name_players, party_menu
from campaign.runs.origin import Origin
from campaign.runs.record import Move
from campaign.runs.replay import Replay
from campaign.runs.run import Run
from campaign.story.party.players import line_of
from campaign.story.setup import AdventureSetup, Member
from tests.story.errand import errand

ROAD = """\
format = 1
title = "Road"
goal = { reach = "e3", round_limit = 20 }
[areas]
w3.links = ["w2"]
w2.links = ["w1"]
w1.links = ["mid"]
mid.links = ["e1", "nook"]
nook = {}
e1.links = ["e2"]
e2.links = ["e3"]
e3 = {}
[heroes]
ann = { name = "Ann", area = "w3" }
bob = { name = "Bob", area = "w2" }
cy = { name = "Cy", area = "mid" }
"""
STUMP = '[creatures.stump]\nhealth = 2\nspeed = 0\n[[spawns]]\ncreature = "stump"\narea = "{}"\n'
GATE = '[[encounters]]\nid = "gate"\narea = "e1"\nduel = "card-battle"\nopponent = "Porter"\n'
PARTY = (Member("ann"), Member("bob", "friend"), Member("cy", "computer"))


@pytest.fixture
def road(tmp_path):
    def begin(more="", *lines, text=ROAD, level="normal"):
        (tmp_path / "road.toml").write_text(text + more)
        setup = AdventureSetup(PARTY, companion_level=level)
        run = Run.begin(Origin(load_file(str(tmp_path / "road.toml")), setup, 1))
        return say(run, ":players Ada Ben", *lines)

    return begin


def say(run, *lines):
    """Each position on the way must survive a save."""
    for line in lines:
        (run.command if line.startswith(":") else run.answer)(line)
        run.let_computer_play()
        state = run.mode.to_data()
        assert run.origin.restore(Reader(tomli.loads(tomli_w.dumps(state)))).to_data() == state
    return run


def where(run, hero="cy"):
    return run.mode.map.board.areas[run.mode.map.hero(hero).area]


def rounds(run, count):
    last = run.mode.map.turn + count
    while run.mode.map.turn < last and not run.ending:
        ids = [option.id for option in run.frame().options]
        say(run, "end" if "end" in ids else ids[-1])
    return run


def test_t1_ending_passes_to_a_friend_who_has_actions(road):
    run = road("", "move:ann:w2")
    frame = run.frame()
    assert (frame.player.name, frame.options[-1].label) == ("Ada", "End the turn: Ben next")
    frame = say(run, "end").frame()
    assert (frame.player.name, frame.view["round"], frame.can_undo) == ("Ben", 1, True)
    assert run.mode.map.hero("bob").actions == 2
    assert say(run, "end").frame().view["round"] == 2


def test_t1_the_second_player_may_go_first(road):
    frame = road("", "move:bob:w1", "end").frame()
    assert (frame.player.name, frame.view["round"]) == ("Ada", 1)


def test_unnamed_players_meet_the_released_decisions(road):
    run = Run.begin(road().origin)
    run.let_computer_play()
    assert where(run) == "e2"
    run.answer("end")
    assert run.mode.map.turn == 2


@pytest.mark.parametrize(("when", "place"), [("before", 0), ("between", 1), ("after", 2)])
def test_t2_companions_act_when_the_people_say(road, when, place):
    run = rounds(road("", ":order cy hold", f":companions {when}"), 1)
    turns = []
    while run.mode.map.turn < 4:
        if run.mode.map.turn == 3:
            turns.append("Cy" if run.computer else run.frame().player.name)
        run.repeat(Move("end", ""))
    assert turns == [*["Ada", "Ben"][:place], "Cy", *["Ada", "Ben"][place:]]


def test_t2_companions_can_be_called_at_once(road):
    run = road("", ":companions now")
    assert (where(run), run.frame().player.name) == ("e2", "Ada")
    with pytest.raises(Refused, match="no companion is waiting"):
        run.command(":companions now")


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize(
    ("order", "area"),
    [("free", "e3"), ("hold", "mid"), ("go nook", "nook"), ("follow ann", "w2"), ("guard ann", "w3")],
)
def test_t3_an_order_leads_the_companion(road, order, area, level):
    assert where(rounds(road("", f":order cy {order}", level=level), 3)) == area


def test_t3_a_hunter_leaves_the_goal_for_its_quarry_and_then_goes_on(road):
    assert rounds(road(STUMP.format("w3")), 3).mode.map.tally.defeated == 0
    run = road(STUMP.format("w3"))
    say(run, f":order cy hunt {run.mode.map.creatures[0].id}")
    rounds(run, 8)
    assert (run.mode.map.tally.defeated, where(run)) == (1, "e3")


def test_t3_a_guard_strikes_what_threatens_the_ward(road):
    run = road(STUMP.format("w2"), ":order cy guard bob")
    rounds(run, 2)
    assert where(run) == "w2"
    assert run.mode.map.contributions["cy"].dealt


def test_a_companion_does_what_its_plan_says(road):
    run = road("", ":order cy go w2")
    (plan,) = plans(run.frame().world)
    assert (plan.order, plan.text) == ("go to w2", "move to w1, then move to w2")
    assert where(rounds(run, 1)) == "w2"


def test_t4_a_companion_asks_before_a_duel(road):
    run = road(GATE, "end", "end")
    assert run.frame().prompt == "Cy asks to move to e1, which starts a duel."
    assert run.hint_question().solve().option_id == "choose:2"
    say(run, "choose:1")
    assert (run.mode.map.turn, run.mode.map.met) == (2, frozenset())
    say(run, "end", "end", "choose:3", "end", "end")
    assert (run.mode.map.turn, run.mode.map.met) == (4, frozenset())
    assert "asks" in say(run, ":order cy free", "end", "end").frame().prompt


@pytest.mark.parametrize(("answer", "pack"), [("choose:1", ("keg",)), ("choose:2", ())])
def test_t4_a_companion_asks_before_it_spends_from_the_pack(road, answer, pack):
    text = ROAD.replace('area = "w3"', 'area = "w3", items = "keg"').replace(
        'reach = "e3"', 'defeat = "stump"'
    )
    more = STUMP.format("mid").replace("health = 2", "health = 9") + "[items.keg]\ndamage = 9\n"
    run = road(more, "end", "end", text=text)
    assert "The pack has 1." in run.frame().prompt
    assert say(run, answer).mode.map.pack == pack


def test_t5_a_duel_of_companions_is_told_in_a_few_lines(road):
    run = road(GATE, "end", "end", "choose:2")
    assert run.frame().prompt == "Cy duels Porter. Who plays that seat?"
    frame = say(run, "choose:1").frame()
    assert {each.kind for each in (*frame.earlier, frame)} == {"map"}
    assert any("Cy played a card battle against Porter" in event.text for event in frame.all_events())
    assert Replay(run.record()).verify() is None


def test_t5_a_person_takes_the_seat_and_can_hand_it_back(road):
    run = road(GATE, "end", "end", "choose:2", "choose:3")
    frame = run.frame()
    assert (frame.kind, frame.player.name, frame.computer) == ("card-battle", "Ben", None)
    assert say(run, ":seat cy computer").frame().kind == "map"
    assert run.mode.roster.owner("cy") is None


def test_people_come_and_go_and_the_replay_keeps_it():
    run = Run.begin(Origin(errand(), AdventureSetup((Member("ann"), Member("bob"))), 1))
    say(run, ":join bob 'Mary Lou'", ":name 'player 1' Ada", ":colour Ada green", "move:ann:east")
    frame = run.frame()
    assert "Bob (Mary Lou) took no harm." in next(e.text for e in frame.all_events() if e.type == "debrief")
    say(run, ":swap ann bob")
    assert [(each.name, each.colour, each.heroes) for each in run.mode.roster.players] == [
        ("Ada", "green", ("bob",)),
        ("Mary Lou", "cyan", ("ann",)),
    ]
    say(run, ":leave 'Mary Lou'")
    while run.frame().kind == "camp":
        run.reply(run.question("normal").solve())
    assert [hero["computer"] for hero in run.frame().view["heroes"]] == [True, False]
    say(run, ":give ann Ada")
    run.undo()
    assert run.mode.roster.owner("ann") is None
    replay = Replay(run.record())
    assert replay.verify() is None
    assert replay.seek(1).roster.owner("bob").name == "Mary Lou"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (":order ann hold", "Ann is no companion"),
        (":order cy dance", "the orders are"),
        (":order cy go moon", "needs one of these"),
        (":order cy", "write `:order HERO ORDER"),
        (":join cy ada", "playing already"),
        (":join cy Computer", "a name has"),
        (":join cy \x1b[0m", "a name has"),
        (":name Ada 'x", "not closed"),
        (":give zed Ada", "zed"),
        (":colour Ada mauve", "the colours are"),
        (":seat cy Ada", "no companion in a duel"),
        (":players a b c", "3 names for 2 players"),
    ],
)
def test_a_refused_line_changes_nothing(road, line, cause):
    run = road()
    before = run.mode.to_data()
    with pytest.raises(Refused, match=cause):
        run.command(line)
    assert run.mode.to_data() == before


def test_the_last_person_cannot_leave(road):
    with pytest.raises(Refused, match="one person must keep a hero"):
        road("", ":leave Ben", ":leave Ada")


def test_every_entry_of_the_menus_can_be_taken(road):
    run = Run.begin(road(STUMP.format("nook")).origin)
    name_players(run)

    def lines(entry):
        if entry.entries:
            return [line for each in entry.entries() for line in lines(each)]
        return [line_of(entry.line, "Di") if entry.asks else entry.line]

    offered = lines(party_menu(run))
    assert len({line.split()[0] for line in offered}) == 8
    for line in offered:
        say(Run(run.record()), line)


def test_a_save_with_an_impossible_request_is_refused(road):
    record = road(GATE, "end", "end").record()
    state = tomli.loads(tomli_w.dumps(record.now.state))
    state["map"]["teamwork"]["request"]["play"] = "move:cy:w3"
    with pytest.raises(Inconsistent, match="impossible request"):
        record.origin.restore(Reader(state))


def test_t2_the_people_are_warned_of_a_loss_that_the_companions_did_not_avert(road):
    text = ROAD.replace('"e3", round_limit = 20', '"e1", round_limit = 1')
    run = road("", ":order cy hold", "end", "end", text=text)
    assert run.ending is None
    assert say(run, "end").frame().options[-1].warning
    assert say(run, "end").ending.result == "lost"


def test_t3_a_companion_holds_even_where_one_step_would_win(road):
    text = ROAD.replace('reach = "e3"', 'reach = "e1"')
    assert rounds(road("", text=text), 1).ending.result == "won"
    assert where(rounds(road("", ":order cy hold", text=text), 2)) == "mid"
