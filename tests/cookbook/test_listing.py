"""Finding the recipes: by name, from the Scenarios screen and from the docs."""

from pathlib import Path

import pytest

from campaign.content.catalogue import catalogue
from campaign.content.loading.loader import load_target
from campaign.content.problems import BadFile
from campaign.content.ready_minds import ready_definitions
from tests.cookbook.recipes import NAMES
from tests.tui.driving import drive


def test_the_cookbook_has_a_list_of_its_own():
    assert not [entry for entry in catalogue() if "cookbook" in entry.name]

    async def script(player):
        await player.take("Scenarios")
        await player.take("Cookbook")
        await player.take("The escort")
        assert "Ann" in player.text

    drive(script)


def test_the_folders_name_points_to_a_recipe():
    with pytest.raises(BadFile, match="cookbook/01-escort"):
        load_target("cookbook")


def test_the_page_names_every_recipe_and_ready_mind():
    page = (Path(__file__).parents[2] / "docs" / "cookbook.md").read_text(encoding="utf-8")
    assert list(NAMES) == list(range(1, 35))
    assert [name for name in NAMES.values() if name not in page] == []
    assert [name for name in ready_definitions().minds if f"| `{name}` |" not in page] == []
