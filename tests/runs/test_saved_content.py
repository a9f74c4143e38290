"""A save's content is checked for shape and references, and not for sense."""

from contextlib import suppress

import pytest

from campaign.board.checks import parts
from campaign.content.loading.embedded import bundle_from_data, bundle_to_data
from campaign.content.loading.loader import load_file
from campaign.content.problems import BadFile
from campaign.core.problems import Problem
from campaign.core.reader import Inconsistent
from campaign.core.registry import DUELS, duel_named
from campaign.core.rng import stream
from campaign.runs.origin import Origin
from campaign.runs.run import Run
from campaign.story.checks import campaign as story_checks
from campaign.story.setup import AdventureSetup
from tests.released.comparing import CONTENT
from tests.released.replaying import frozen
from tests.runs.editing import damage, edit
from tests.runs.playing import play_on
from tests.runs.test_released_saves import divergence, played_on, unpacked


@pytest.mark.parametrize(
    ("owner", "check"),
    [
        (parts, "_event_problems"),
        (story_checks, "way_problems"),
        *((type(duel_named(name)), "problems") for name in DUELS),
    ],
)
def test_new_error_in_check_refuses_the_file_and_leaves_a_released_save_whole(
    owner, check, tmp_path, monkeypatch
):
    monkeypatch.setattr(owner, check, lambda *_: iter([Problem((), "this is frowned upon")]))
    with pytest.raises(BadFile, match="frowned upon"):
        load_file(CONTENT / "last-dry-mile" / "campaign.toml")
    assert divergence(unpacked("camp-rewards", tmp_path)) is None


def test_save_whose_goal_cannot_be_reached_plays_on(tmp_path):
    def ask_the_impossible(document):
        (scenario,) = document["content"]["scenarios"].values()
        scenario["goal"]["flags"] = ["never-set"]

    save = unpacked("map-ties", tmp_path)
    edit(save, ask_the_impossible)
    assert played_on(save)


def test_no_damage_to_a_saved_scenario_gets_a_traceback():
    rng, bundle, played = stream(1, "content"), frozen("triggers.toml"), 0
    for seed in range(60):
        data = bundle_to_data(bundle)
        damage({"state": data["scenarios"]["triggers.toml"]}, rng)
        with suppress(Inconsistent):
            run = Run.begin(Origin(bundle_from_data(data), AdventureSetup(), seed))
            play_on(run, 12, level="random").frame()
            played += 1
    assert 0 < played < 60
