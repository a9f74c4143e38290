"""The debrief of a map, and the credit that the ending gives each hero."""

import pytest

from campaign.runs.run import Run
from tests.tui.board.maps import archers, open_run_on, road, written
from tests.tui.driving import drive
from tests.tui.open_runs import TO_CAMP, saga_open_run

HURT = {"on": "round", "round": 1, "effects": [{"do": "damage", "amount": 1.5, "to": {"hero": ["warden"]}}]}
SCENARIO = road(
    2,
    heroes={"scout": {"name": "Scout", "area": "a"}, "warden": {"name": "Warden", "area": "a"}},
    spawns=archers("b"),
    tasks={"pump": {"area": "a", "amount": 2}},
    goal={"tasks": ["pump"]},
    events=[HURT],
    improvements={"grit": {"name": "Grit", "health": 1}},
    bonus_goals={
        "clear": {"text": "Clear the road.", "defeat": "all", "reward": {"improve": ["grit"]}},
        "cross": {"text": "Cross over.", "reach": "b"},
    },
)
ANSWERS = ("strike:scout:archer-1", "strike:scout:archer-1", "work:warden:pump", "work:warden:pump")


def debriefs(frame):
    return [event for event in frame.all_events() if event.type == "debrief"]


@pytest.mark.parametrize("is_resumed", [False, True])
def test_the_debrief_and_the_ending_credit_each_hero(tmp_path, is_resumed):
    with open_run_on(written(tmp_path, SCENARIO)) as open_run:
        run = open_run.run
        for answer in ANSWERS:
            run = Run(run.record()) if is_resumed else run
            run.answer(answer)
        (event,) = debriefs(run.frame())
    assert event.facts["heroes"] == [
        {"hero": "scout", "dealt": 2, "taken": 0, "defeated": 1, "work": 0, "revives": 0},
        {"hero": "warden", "dealt": 0, "taken": 1.5, "defeated": 0, "work": 2, "revives": 0},
    ]
    assert (event.facts["rounds"], event.facts["harm"]) == (1, 1.5)
    assert [bonus["met"] for bonus in event.facts["bonuses"]] == [True, False]
    assert "Grit for Scout" in event.facts["gained"]
    assert "Warden worked 2 times and took 1.5 harm." in run.ending.summary


def test_a_chapter_has_one_debrief_before_its_camp():
    with saga_open_run(TO_CAMP[0]) as open_run:
        open_run.run.answer(TO_CAMP[1])
        frame = open_run.frame()
    assert frame.kind == "camp"
    assert debriefs(frame) == [frame.earlier[-1].events[-1]]


def test_the_screens_show_it_with_the_result(tmp_path):
    async def script(player):
        await player.press("s", "s", "k", "k")
        assert "Scout dealt 2 damage, defeated 1 creature and took no harm." in player.text
        assert "Bonus goal missed: Cross over." in player.text

    drive(script, open_run_on(written(tmp_path, SCENARIO), lessons=False))
