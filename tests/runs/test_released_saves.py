"""Saves that earlier releases wrote. They are compressed, byte for byte, and are never written again."""

import lzma
from pathlib import Path

import pytest
import tomli

from campaign.core.reader import Reader
from campaign.core.rng import Rng
from campaign.runs.origin import Origin
from campaign.runs.replay import Replay
from campaign.runs.saves import migrations
from campaign.runs.saves.decoding import read_save
from campaign.runs.saves.migrations import current_version
from campaign.runs.starting import resume
from campaign.story.adventure import Adventure
from campaign.story.quick_duel import QuickDuel
from tests.runs.editing import edit, places_in
from tests.runs.playing import KINDS, play_on

RELEASED = Path(__file__).with_name("released")
# Between them they hold every game, a duel on a map, an undo trail and chapter starts.
SAMPLES = ["arena-combat", "card-battle-reactions", "monster-box-knockouts", "map-ties", "camp-rewards"]
# A key of one of these is an id, where a key of any other table is a field.
TABLES_BY_ID = {
    "contributions",
    "tasks",
    "numbered",
    "improvements",
    "signatures",
    "deck",
    "discards",
    "declared",
    "field",
}


def unpacked(name, folder):
    save = folder / "run.toml"
    save.write_bytes(lzma.decompress((RELEASED / "format-1" / f"{name}.toml.xz").read_bytes()))
    return save


def divergence(save):
    """What `replay --verify` finds."""
    return Replay(read_save(save)[0]).verify()


def played_on(save):
    with resume(save) as open_run:
        play_on(open_run.run, 5)
        open_run.frame()
    return save


def change_what_is_saved(monkeypatch, change):
    for kind in (Adventure, QuickDuel):
        monkeypatch.setattr(kind, "to_data", lambda self, to_data=kind.to_data: change(to_data(self)))


def with_new_fields(value):
    if isinstance(value, list):
        return [with_new_fields(each) for each in value]
    if not isinstance(value, dict):
        return value
    old = {name: each if name in TABLES_BY_ID else with_new_fields(each) for name, each in value.items()}
    return old | {"novelty": len(value)}


def renamed(value, old, new):
    if isinstance(value, list):
        return [renamed(each, old, new) for each in value]
    if not isinstance(value, dict):
        return value
    return {new if name == old else name: renamed(each, old, new) for name, each in value.items()}


def test_every_format_has_saves_of_every_game():
    for version in range(1, current_version() + 1):
        names = [save.name for save in (RELEASED / f"format-{version}").iterdir()]
        assert all(any(name.startswith(kind) for name in names) for kind in [*KINDS, "camp"])


@pytest.mark.parametrize("released", sorted(RELEASED.glob("*/*.xz")), ids=lambda save: save.name)
def test_released_save_opens_whole_plays_on_and_verifies(released, tmp_path):
    save = tmp_path / "run.toml"
    save.write_bytes(lzma.decompress(released.read_bytes()))
    written = tomli.loads(save.read_text(encoding="utf-8"))
    with resume(save) as open_run:
        run, frame = open_run.run, open_run.run.frame()
        assert released.name.startswith(frame.kind)
        assert (frame.step, len(run.record().history)) == (written["run"]["step"], written["run"]["moves"])
        assert list(run.progress().party) == written["summary"]["party"]
        play_on(run, 15)
        open_run.frame()
    assert run.ending or read_save(save)[0].now.moves >= written["run"]["moves"] + 15
    # The history starts with the release's fingerprints and ends with today's.
    assert divergence(save) is None
    assert all(move.fingerprint for move in read_save(save)[0].history)


@pytest.mark.parametrize("name", SAMPLES)
def test_new_saved_fields_at_every_depth_leave_a_released_save_verified(name, tmp_path, monkeypatch):
    save = unpacked(name, tmp_path)
    change_what_is_saved(monkeypatch, with_new_fields)
    assert divergence(save) is None
    assert divergence(played_on(save)) is None
    assert "novelty" in save.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["arena-combat", "map-ties"])
def test_later_format_that_renames_a_field_leaves_a_released_save_verified(name, tmp_path, monkeypatch):
    def forward(value):
        return renamed(value, "disclosures", "reveals")

    def back(value):
        return renamed(value, "reveals", "disclosures")

    save, restore = unpacked(name, tmp_path), Origin.restore
    change_what_is_saved(monkeypatch, forward)
    monkeypatch.setattr(Origin, "restore", lambda self, saved: restore(self, Reader(back(saved.value))))
    monkeypatch.setattr(migrations, "STEPS", [*migrations.STEPS, forward])
    assert divergence(save).action == 1
    monkeypatch.setattr(migrations, "STATE_REVERSALS", [*migrations.STATE_REVERSALS, back])
    assert divergence(played_on(save)) is None
    assert f"save_format = {current_version()}" in save.read_text(encoding="utf-8")


def test_content_that_lacks_a_key_of_today_verifies_with_its_default(tmp_path):
    def forget(document):
        tables = [table for table, key in places_in(document["content"]) if key == "max_party"]
        assert [table.pop("max_party") for table in tables if table["max_party"] == 4]

    save = unpacked("map-ties", tmp_path)
    edit(save, forget)
    assert divergence(save) is None


@pytest.mark.parametrize("name", ["arena-ended", "card-battle-ended", "monster-box-ended", "map-ended"])
def test_reworded_outcome_verifies_and_another_outcome_does_not(name, tmp_path, monkeypatch):
    def told_as(change):
        def retold(state):
            for game in state.values():
                if isinstance(game, dict) and "outcome" in game:
                    game["outcome"] |= change
            return state

        with monkeypatch.context() as patch:
            change_what_is_saved(patch, retold)
            return Replay(record).verify()

    record, _ = read_save(unpacked(name, tmp_path))
    assert told_as({"text": "It is over, in other words."}) is None
    assert told_as({"ending": "another"}).action == len(record.history)


@pytest.mark.parametrize("name", ["card-battle-ended", "map-ended"])
def test_changed_rule_is_noticed_in_a_released_save_despite_new_fields(name, tmp_path, monkeypatch):
    save, below = unpacked(name, tmp_path), Rng.below
    change_what_is_saved(monkeypatch, with_new_fields)
    monkeypatch.setattr(Rng, "below", lambda self, limit: (below(self, limit) + (limit == 6)) % limit)
    assert "another state" in divergence(save).cause


def test_a_map_of_format_1_learns_where_its_heroes_stand(tmp_path):
    record, _ = read_save(unpacked("map-ties", tmp_path))
    game = record.now.state["map"]
    assert set(game["visited"]) == {hero["area"] for hero in game["heroes"]} | set(game["searched"])
