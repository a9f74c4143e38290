import subprocess
import sys
import zipfile
from pathlib import Path

from tests.program import campaign, messages_of

CHECKOUT = Path(__file__).resolve().parent.parent


def test_wheel_plays_the_shipped_campaign_away_from_the_checkout(tmp_path, monkeypatch):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=CHECKOUT, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    installed = tmp_path / "site"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(installed)
    story = installed / "campaign" / "bundled" / "scenarios" / "last-dry-mile" / "campaign.toml"
    # A changed title shows that the wheel's own files are read.
    story.write_text(story.read_text("utf-8").replace("The Last Dry Mile", "From the Wheel"), "utf-8")
    monkeypatch.chdir(tmp_path)
    played = campaign("play", "--plain", lines=["rules"], PYTHONPATH=str(installed))
    assert (played.returncode, played.stderr) == (0, "")
    assert played.stdout.startswith("From the Wheel.")
    assert messages_of(campaign("resume", "--json", PYTHONPATH=str(installed)).stdout)[0]["game"] == "map"
    assert list(installed.rglob("*.tcss"))
