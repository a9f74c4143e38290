"""`check`, `new`, `import` and `schema`, as they are typed."""

import json
from pathlib import Path

import pytest
import tomli
from click.testing import CliRunner
from jsonschema import Draft7Validator

from campaign.cli.main import program
from campaign.content.folders import SHIPPED_SCENARIOS, user_scenarios
from campaign.content.loading.loader import load_file, shipped_cards
from campaign.core.registry import DUELS
from tests.content.authoring import CARDS, MILL, edited, play_on, said, start, write


def campaign(*arguments):
    return CliRunner().invoke(program, arguments)


def files_here():
    return {str(path): path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def test_a_command_warns_of_a_name_that_hides_a_file_of_the_user():
    write(user_scenarios() / "four-bells.toml", MILL)
    hiding, own = (
        campaign("intents", "four-bells", "--json"),
        campaign("intents", "yours:four-bells", "--json"),
    )
    assert "this file is `yours:four-bells`" in hiding.stderr
    assert not own.stderr
    assert json.loads(hiding.stdout) != json.loads(own.stdout)


def test_check_reports_on_standard_error_and_fails_only_for_an_error():
    write("bad.toml", edited(MILL, '"yard"', '"yrd"'))
    write("odd.toml", MILL + "[areas.moon]")
    failed = campaign("check", "./bad.toml", "odd.toml")
    assert (failed.exit_code, failed.stdout) == (1, "Checked 2 files: 1 error and 1 warning.\n")
    assert failed.stderr.startswith(
        './bad.toml:6: error: no area `yrd`; did you mean `yard`?\n    6 | links = ["yrd"]\n'
    )
    assert [campaign("check", *rest).exit_code for rest in (["odd.toml"], ["odd.toml", "--strict"], [])] == [
        0,
        1,
        2,
    ]


@pytest.mark.parametrize(
    ("duel", "table"), [("card-battle", "upgrades"), ("arena", "fields"), ("monster-box", "teams")]
)
def test_a_card_starter_lists_the_shipped_ids(duel, table):
    campaign("new", "mine.toml", "--kind", duel)
    listed = Path("mine.toml").read_text().partition("The shipped ids")[2].replace(",", " ").split()
    assert set(getattr(shipped_cards(duel), table)) < set(listed)


def test_check_as_json_lists_each_problem():
    result = campaign("check", "--json", write("bad.toml", edited(MILL, '"yard"', '"yrd"')))
    problem = {
        "file": "bad.toml",
        "line": 6,
        "severity": "error",
        "message": "no area `yrd`; did you mean `yard`?",
        "key": "areas.gate.links[0]",
        "source": 'links = ["yrd"]',
    }
    assert json.loads(result.stdout) == {"ok": False, "errors": 1, "warnings": 0, "problems": [problem]}
    assert result.stderr.startswith("bad.toml:6: error: no area `yrd`")
    assert result.exit_code == 1


@pytest.mark.parametrize("kind", ["scenario", "campaign", *DUELS])
def test_a_starter_passes_check_fits_the_schema_that_it_names_and_plays_to_its_end(kind):
    assert campaign("new", 'new "$quest"/Köln.toml', "--kind", kind).exit_code == 0
    files = sorted(Path().rglob("*.toml"))
    assert said(*files) == []
    for file in files:
        first_line = file.read_text("utf-8").splitlines()[0]
        schema = json.loads((file.parent / first_line.removeprefix("#:schema ")).read_text("utf-8"))
        Draft7Validator(schema).validate(tomli.loads(Path(file).read_text(encoding="utf-8")))
    assert play_on(start(load_file('new "$quest"/Köln.toml')), 5000).ending


@pytest.mark.parametrize("command", [("new", "s.toml"), ("import", "graph.csv", "s.toml")])
def test_a_file_is_replaced_only_when_asked(command):
    write("graph.csv", "a,b\n")
    write("s.toml", "my only copy")
    before = files_here()
    assert "s.toml: error: the file exists already" in str(campaign(*command).exception)
    assert files_here() == before
    assert campaign(*command, "--force").exit_code == 0
    assert said("s.toml") == []


def test_force_replaces_only_the_file_that_is_named():
    others = [write("tower.toml", "mine"), write("scenario.schema.json", "mine")]
    assert campaign("new", "campaign.toml", "--kind", "campaign", "--force").exit_code == 0
    assert [Path(other).read_text() for other in others] == ["mine", "mine"]
    assert said("campaign.toml") == []


def test_a_failed_import_leaves_the_old_file():
    write("s.toml", "mine")
    assert campaign("import", write("graph.csv", "a,b\nc,\n"), "s.toml", "--force").exit_code == 1
    assert Path("s.toml").read_text() == "mine"


@pytest.mark.parametrize(
    ("file", "cause"), [(".", "is a folder"), ("a/", "is a folder"), ("file/s.toml", "cannot write")]
)
def test_a_place_that_cannot_be_written_gets_its_cause(file, cause):
    write("file", "")
    assert cause in str(campaign("new", file, "--force").exception)


@pytest.fixture(scope="module")
def schema():
    return json.loads(campaign("schema").stdout)


def test_the_schema_is_valid_and_describes_every_key(schema):
    Draft7Validator.check_schema(schema)
    for table in schema["definitions"].values():
        assert table["description"]
        assert all(key["description"] for key in table["properties"].values())


def test_every_shipped_file_fits_the_schema(schema):
    for file in SHIPPED_SCENARIOS.rglob("*.toml"):
        assert Draft7Validator(schema).is_valid(tomli.loads(Path(file).read_text(encoding="utf-8"))), file


@pytest.mark.parametrize(
    ("text", "old", "new"),
    [
        (MILL, "health", "helth"),
        (MILL, "count = 2", "count = true"),
        (MILL, "health = 9", "health = 1.2"),
        (MILL, 'title = "The mill road"', ""),
        (CARDS, '"heal"', '"heel"'),
        (CARDS, 'extends = "monster-box"', ""),
    ],
    ids=range(6),
)
def test_the_schema_refuses_problems_of_shape(schema, text, old, new):
    assert Draft7Validator(schema).is_valid(tomli.loads(text))
    assert not Draft7Validator(schema).is_valid(tomli.loads(edited(text, old, new)))
