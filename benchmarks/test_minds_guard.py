"""Fails when planning for minds has lost the savings that keep it near the default mind's time."""

from functools import partial
from unittest.mock import patch

import pytest

from benchmarks.minds import DEFAULT, SIX_MINDS, crowd, many, planning_time, play_round, ratio
from campaign.board.paths.routes import Routes
from campaign.board.rules.decisions.survey import Survey


def test_six_minds_stay_near_the_default_minds_time():
    """The aim is 3. The rest is room for a busy machine."""
    times = ratio(partial(planning_time, SIX_MINDS), partial(planning_time, DEFAULT), 5)
    assert times <= 4.5, f"{times:.1f} times the default mind's time"


@pytest.mark.parametrize("events", [0, 1])
def test_step_does_not_make_every_mind_decide_again(events):
    game = crowd(SIX_MINDS, "1000", 600, **many("counters", events))
    with patch.object(Survey, "intent", autospec=True, side_effect=Survey.intent) as decided:
        play_round(game)
    assert 600 <= decided.call_count <= 4 * 600


def test_repeating_event_does_not_make_the_default_mind_plan_again():
    game = crowd(DEFAULT, "1000", 600, **many("events", 1))
    with patch.object(Routes, "plan", autospec=True, side_effect=Routes.plan) as planned:
        play_round(game)
    assert 1 <= planned.call_count <= 5
