"""Each check of a campaign, by one edit to files that pass them all."""

import pytest

from tests.content.authoring import edited, said, write
from tests.story.errand import FILES


@pytest.fixture
def check(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def with_edit(file="campaign.toml", *changes):
        for name, text in FILES.items():
            write(name, edited(text, *changes) if name == file else text)
        return said("campaign.toml")

    return with_edit


def test_a_sound_campaign_has_no_problem(check):
    assert check() == []


SPARE = '[chapters.spare]\nscenario = "lane.toml"\nnext = "home"\n[endings.home]'


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('party = "ann"', 'start = "lan"', "error: no chapter `lan`; did you mean `lane`?"),
        ('party = "ann"', 'party = "anne"', "error: no hero `anne`"),
        ('party = "ann"', 'party = ["ann", "ann"]', "error: `ann` is in the party twice"),
        ('party = "ann"', 'difficulty = "mean"', "error: no difficulty `mean`"),
        ('items = "bun"', 'items = ["bun", "hat"]', "error: no item `hat`"),
        ('["dart", "dart"]', '["dart", "tart"]', "error: no item `tart`"),
        ('improve = "coat"', 'improve = "goat"', "error: no improvement `goat`"),
        ('["coat", "darts"]', '["coat", "dats"]', "error: no reward `dats`"),
        ('"dyke-wardens"', '"dyke-warden"', "error: no deck `dyke-warden`"),
        ("decks.monster-box", "decks.chess", "error: no duel `chess`"),
        ('"wisp"', '"whisp"', "error: no card `whisp`"),
        ('next = "home"', 'next = "hom"', "error: no chapter or ending `hom`; did you mean `home`?"),
        ('next = "detour"', 'next = "tour"', "error: no chapter or ending `tour`"),
        ('next_if_lost = "ditch"', 'next_if_lost = "dich"', "error: no chapter or ending `dich`"),
        ('next = "home"', "", "error: the chapter `inn` leads nowhere"),
        (
            "[endings.home]",
            '[endings.inn]\ntitle = "Inn"\n[endings.home]',
            "error: `inn` is both a chapter and",
        ),
        ('next = "home"', 'next = "home"\nask = "Well?"', "error: nothing answers this question"),
        ("[creatures.rat]", "[creatures.rat]\nattack = 7", "error: the orange die cannot show 7"),
        ("health = 6", 'symbol = "Bo"', "error: a symbol is one visible character"),
        ("health = 6", 'area = "west"', "warning: a campaign's heroes begin in each chapter's `start`"),
        ('{ when = "round", next', "{ next", "warning: this branch is always taken"),
        (
            '{ when = "round", text',
            '{ when = "rund", text',
            "warning: no chapter or choice sets the flag `rund`",
        ),
        ("[endings.home]", SPARE, "warning: no way leads to the chapter `spare`"),
        ('next_if_lost = "ditch"', "", "warning: no way leads to the ending `ditch`"),
        (
            "[creatures.rat]",
            "[creatures.rat]\n[creatures.bat]",
            "warning: no chapter ever has the creature `bat`",
        ),
        ("[items]", "[items]\nhat = {}", "warning: no chapter ever has the item `hat`"),
        ("[rewards]", "[improvements.hat]\n[rewards]", "warning: no chapter ever has the improvement `hat`"),
        ("[rewards]", "[rewards]\nhat = {}", "warning: no chapter ever has the reward `hat`"),
    ],
)
def test_a_mistake_in_the_campaign_file_gets_one_message_there(check, old, new, message):
    (problem,) = check("campaign.toml", old, new)
    assert problem.startswith("campaign.toml:")
    assert message in problem


def test_chapters_that_only_go_round_are_refused(check):
    problems = check("campaign.toml", 'next = "home"', 'next = "inn"')
    assert any("error: from `inn` the chapters go round and reach no ending" in each for each in problems)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('start = "hall"', "", "the party starts nowhere"),
        ('deck = "sunken-choir"', 'deck = "choir"', "no deck `choir`"),
        ('"a turn"', "Knockout", "no topic `Knockout`; did you mean `Knockouts`?"),
        ('"a turn"', "Effects", "no topic `Effects`; use one of `Set-up`, `A turn`"),
        ('first = "hero"', 'variant = "learner"', "no variant `learner`"),
        (
            'first = "hero"',
            'loadout = ["wick-moth", "mill-eel", "bog-hare"]',
            "a `deck` or a `loadout`, not both",
        ),
        ('deck = "sunken-choir"', 'loadout = ["wick-moth", "eel"]', "no card `eel`"),
        ('deck = "sunken-choir"', 'loadout = ["wick-moth"]', "these cards cannot start the duel"),
        ('"peat-king"', '"pea-king"', "no card `pea-king`; did you mean `peat-king`?"),
        ('win.cards = "tinker"', 'cards = "own.toml"\nwin.cards = "ace"', "the party cannot keep `ace`"),
    ],
)
def test_a_mistake_in_a_chapter_gets_one_message_there(check, old, new, message):
    ace = 'actions.ace = { name = "Ace", effects = [{ do = "draw" }] }'
    write("own.toml", f'format = 1\nduel = "card-battle"\nextends = "card-battle"\n{ace}\n')
    (problem,) = check("inn.toml", old, new)
    assert problem.startswith("inn.toml:")
    assert message in problem


@pytest.mark.parametrize(("flag", "is_refused"), [("key", True), ("round", False)])
def test_a_key_behind_its_own_door_is_refused_unless_it_is_also_set_elsewhere(check, flag, is_refused):
    check()
    write(
        "inn.toml",
        f"""format = 1
        title = "Locked"
        start = "hall"
        areas = {{ hall = {{ shut = "cellar" }}, cellar = {{}} }}
        goal.reach = "cellar"
        events = [
            {{ on = "hero-enters", area = "cellar", set = "{flag}" }},
            {{ round = 2, when = "{flag}", open = {{ from = "hall", to = "cellar" }} }},
        ]
        """,
    )
    errors = [problem for problem in said("campaign.toml") if "error" in problem]
    assert [error.startswith("inn.toml:5:") for error in errors] == [True] * is_refused
