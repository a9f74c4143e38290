import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

SCRIPT = Path(__file__).parents[3] / "scripts" / "screenshot.py"


def test_the_screenshot_shows_a_map_with_intents_and_names_no_other_host(tmp_path):
    picture = tmp_path / "picture.svg"
    subprocess.run([sys.executable, SCRIPT, picture], check=True, capture_output=True, timeout=120)
    svg = picture.read_text(encoding="utf-8")
    words = " ".join(ElementTree.fromstring(svg).itertext()).replace("\xa0", " ")
    assert "Round" in words
    assert re.search("attacks? |steps? to", words)
    assert re.findall(r"https?://[^\"]*", svg) == ["http://www.w3.org/2000/svg"]
