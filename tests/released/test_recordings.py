"""Playthroughs that release 1.0 recorded on frozen content play the same today."""

import copy
import tomllib
from functools import cache

import pytest

from campaign.runs.fingerprints import covered
from tests.released import recordings
from tests.released.comparing import CONTENT, first_difference
from tests.released.replaying import first_departure

GROUPS = sorted(file.name.removesuffix(".json.xz") for file in recordings.FOLDER.iterdir())


@cache
def known_places():
    return {place for group in GROUPS for place in recordings.read(group)["places"]}


def parsed(file):
    return tomllib.loads(file.read_text(encoding="utf-8"))


@pytest.mark.parametrize("group", GROUPS)
def test_replay_matches_the_recording(group):
    for playthrough in recordings.read(group)["playthroughs"]:
        if departure := first_departure(playthrough, known_places()):
            pytest.fail(departure, pytrace=False)


def test_fingerprints_cover_all_that_the_release_stored():
    for group in GROUPS:
        for playthrough in recordings.read(group)["playthroughs"]:
            state = None
            for _, changes in playthrough["steps"]:
                is_first = state is None
                state = (
                    changes[0]["state"] if is_first else recordings.changed(state, changes.get("state", {}))
                )
                assert covered(state) == state


def test_every_chapter_scenario_and_duel_is_recorded():
    chapters = parsed(CONTENT / "last-dry-mile" / "campaign.toml")["chapters"]
    others = [file.stem for file in (*CONTENT.glob("*.toml"), *CONTENT.glob("cards/*.toml"))]
    assert sorted([*(f"chapter-{name}" for name in chapters), *others]) == GROUPS


def test_frozen_content_names_card_files_and_never_the_shipped_sets():
    named = list(parsed(CONTENT / "last-dry-mile" / "campaign.toml")["cards"].values())
    assert len(named) == 3
    named += [each["cards"] for file in CONTENT.glob("*.toml") for each in parsed(file).get("encounters", [])]
    named += [data["extends"] for data in map(parsed, CONTENT.rglob("*.toml")) if "extends" in data]
    assert all(name.endswith(".toml") for name in named)


def test_failure_names_the_recording_step_path_and_both_values():
    playthrough = copy.deepcopy(recordings.read("siege")["playthroughs"][0])
    answer, changes = playthrough["steps"][2]
    changes["kind"] = ["camp"]
    assert first_departure(playthrough, known_places()) == (
        f"siege #0, step 2 (after `{answer}`), at kind: expected 'camp', got 'map'"
    )


@pytest.mark.parametrize(
    ("expected", "got", "path"),
    [
        ({"a": [{"b": 1}]}, {"a": [{"b": 1, "new": 2}], "new": 3}, None),
        ({"text": "Ann is hit."}, {"text": "A rat hits Ann."}, None),
        ({"a": [{"b": 1}]}, {"a": [{"b": 2}]}, ("a", 0, "b")),
        ({"a": [{"b": 1}]}, {"a": [{}]}, ("a", 0, "b")),
        ({"a": [{}]}, {"a": [{"b": 1}]}, ("a", 0, "b")),
        ({"a": [1]}, {"a": [1, 1]}, ("a", 1)),
        ({"area": "gate"}, {"area": "keep"}, ("area",)),
        ({"options": ["move a"]}, {"options": ["go a"]}, ("options", 0)),
        ({"text": "The mud is deep."}, {"text": "A rat squeaks."}, ("text",)),
        ({"text": "Ann is hit."}, {}, ("text",)),
        ({"state": {"name": "Player 1"}}, {"state": {"name": "First player"}}, ("state", "name")),
    ],
)
def test_only_wording_and_new_fields_may_differ(expected, got, path):
    found = first_difference(expected, got, known={"a", "a.b"})
    assert (found and found.path) == path
