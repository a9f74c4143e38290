"""What differs from one terminal, environment or version of a library to the next."""

import ast
from pathlib import Path

import pytest

import campaign
from campaign.tui.app import CampaignApp
from campaign.tui.style.text import cells, literal, wrapped


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("❤\ufe0f", ("❤",)),
        ("⌚\ufe0e", ("⌚", "")),
        ("👩\u200d👧", ("👩", "", "👧", "")),
        ("👍\U0001f3fd", ("👍", "")),
        ("a\u200db\u00adc\u200b\u200f\ufeff\u2060", ("a", "b", "c")),
        ("🏴\U000e0067\U000e007f", ("🏴", "")),
        ("\u1112\u1161\u11ab\u3164", ("한", "")),
        ("e\u0301", ("é",)),
    ],
)
def test_a_name_is_drawn_without_what_terminals_measure_differently(name, drawn):
    assert cells(name) == drawn
    assert literal(name).plain == wrapped(name, 20)[0] == "".join(drawn)


@pytest.mark.parametrize(("value", "has_colour"), [("", True), ("1", False), ("0", False)])
def test_only_a_no_color_that_is_not_empty_takes_the_colour_away(value, has_colour, monkeypatch):
    monkeypatch.setenv("NO_COLOR", value)
    assert CampaignApp().no_color is not has_colour


def private_names(tree):
    """Those that a module uses, and those that it defines."""
    used, defined = set(), set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            (used if isinstance(node.ctx, ast.Load) else defined).add(node.attr)
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            defined.add(node.name)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            defined.add(node.id)
        elif isinstance(node, ast.ImportFrom):
            used.update(node.module.split("."))
        elif isinstance(node, ast.alias):
            used.update(node.name.split("."))
    return [{name for name in each if name[0] == "_" and name[-1] != "_"} for each in (used, defined)]


def test_no_private_name_of_a_library_is_used():
    used, defined = set(), set()
    for path in Path(campaign.__file__).parent.rglob("*.py"):
        uses, definitions = private_names(ast.parse(path.read_bytes()))
        used |= uses
        defined |= definitions
    documented = {"_asdict", "_fields", "_make", "_replace", "_exit"}
    assert used - defined - documented == set()
    overridden = {name for name in vars(CampaignApp) if hasattr(CampaignApp.__base__, name)}
    assert overridden & defined == set()
