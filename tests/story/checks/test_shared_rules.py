"""Rules that a campaign defines for all its chapters, and what a save makes of them."""

import pytest

from campaign.content.loading.embedded import bundle_from_data, bundle_to_data
from campaign.content.loading.loader import load_file
from campaign.core.reader import Inconsistent
from tests.content.authoring import said, write

MAP = 'format = 1\ntitle = "T"\nstart = "a"\ngoal.reach = "b"\nareas.a.links = "b"\nareas.b = {}\n'
ORC = 'spawns = [{ creature = "orc", area = "b" }]\n'
ODD = 'creatures.orc.mind = "odd"\nminds.odd.rules = '


@pytest.fixture
def check(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def campaign(shared, one=ORC, two=""):
        write("one.toml", MAP + one)
        write("two.toml", MAP + two)
        write(
            "campaign.toml",
            f'format = 1\ntitle = "T"\nheroes.ann = {{}}\n{shared}\n'
            'chapters.one = { scenario = "one.toml", next = "two" }\n'
            'chapters.two = { scenario = "two.toml", next = "end" }\nendings.end.title = "End"',
        )
        return said("campaign.toml")

    return campaign


@pytest.mark.parametrize(
    ("shared", "words"),
    [
        (ODD + '[{ do = "use", ability = "zap" }]', "error: no ability `zap`"),
        (ODD + '[{ do = "wait", if = { chance = 5 } }]', "error: `chance` cannot stand here"),
        (ODD + '[{ do = "wait" }, { do = "attack" }]', "warning: this rule can never match"),
        ('creatures.orc.mind = "cowrd"', "error: no mind `cowrd`; did you mean `coward`?"),
        ("creatures.orc = {}\nstatuses.wet = {}", "warning: no chapter uses the status `wet`"),
    ],
)
def test_problem_is_reported_once_in_the_campaign_file(check, shared, words):
    (line,) = check(shared)
    assert line.startswith("campaign.toml")
    assert words in line


def test_area_that_one_chapter_lacks_names_that_chapter(check):
    (line,) = check('creatures.orc.route = "c"', ORC + 'areas.c.links = "a"')
    assert "no area `c` in `two.toml`" in line


def test_counter_and_flag_of_an_earlier_chapter_can_be_read(check):
    one = 'events = [{ effects = [{ do = "count", counter = "gold" }, { do = "set-flag", flag = "paid" }] }]'
    two = 'events = [{ when = "paid", if = { counter = "gold" }, say = "{gold}" }]'
    assert not check("counters.gold = {}", one, two)


def test_ready_mind_is_never_warned_of(check):
    assert not check("", ORC + 'creatures.orc.mind = "patrol"')


def test_save_with_an_unknown_name_in_a_rule_is_refused(check, tmp_path):
    assert not check(ODD + '[{ do = "approach", to = { area = "a" } }]')
    data = bundle_to_data(load_file(tmp_path / "campaign.toml"))
    data["campaign"]["minds"]["odd"]["rules"][0]["to"]["area"] = ["nowhere"]
    with pytest.raises(Inconsistent, match="no area `nowhere`"):
        bundle_from_data(data)
