"""Saves that earlier releases wrote. They are compressed, byte for byte, and are never written again."""

import lzma
from pathlib import Path

import pytest
import tomli

from campaign.runs.saves.decoding import read_save
from campaign.runs.saves.migrations import current_version
from campaign.runs.starting import resume
from tests.runs.playing import KINDS, play_on

RELEASED = Path(__file__).with_name("released")


def test_every_format_has_saves_of_every_game():
    for version in range(1, current_version() + 1):
        names = [save.name for save in (RELEASED / f"format-{version}").iterdir()]
        assert all(any(name.startswith(kind) for name in names) for kind in [*KINDS, "camp"])


@pytest.mark.parametrize("released", sorted(RELEASED.glob("*/*.xz")), ids=lambda save: save.name)
def test_released_save_opens_whole_and_plays_on(released, tmp_path):
    save = tmp_path / "run.toml"
    save.write_bytes(lzma.decompress(released.read_bytes()))
    written = tomli.loads(save.read_text(encoding="utf-8"))
    with resume(save) as sitting:
        run, frame = sitting.run, sitting.run.frame()
        assert released.name.startswith(frame.kind)
        assert (frame.step, len(run.record().history)) == (written["run"]["step"], written["run"]["moves"])
        assert list(run.whereabouts().party) == written["summary"]["party"]
        play_on(run, 15)
        sitting.frame()
    assert run.ending or read_save(save)[0].now.moves >= written["run"]["moves"] + 15
