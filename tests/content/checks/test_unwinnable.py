"""Goals that only the scenario's own locks put out of reach, each beside the nearest one that can be won."""

import pytest

from tests.content.authoring import MILL, edited, said_of

GATED = edited(MILL, 'links = ["mill"]', 'shut = ["mill"]')
OPEN = 'open = { from = "mill", to = "yard" }'
TASK = '[tasks.dig]\narea = "{}"\n'
ENCOUNTER = '[[encounters]]\nid = "toll"\nduel = "arena"\narea = "{}"\n'
HUNT = edited(MILL, 'reach = "mill"', 'defeat = "all"', "health = 2", "armour = 1")


def event(*keys):
    return "\n".join(("[[events]]", *keys, ""))


def on_entering(*keys):
    return event('on = "hero-enters"', 'area = "{}"', *keys)


def errors_of(text):
    return [message.split(": error: ")[1] for message in said_of(text) if ": error: " in message]


@pytest.mark.parametrize(
    "key",
    [
        on_entering(OPEN),
        on_entering('set = "key"') + event('when = "key"', OPEN),
        on_entering('set = "key"') + event('on = "flag-set"', 'flag = "key"', OPEN),
        on_entering('set = "key"') + event("[[events.choices]]", 'label = "Unlock"', 'when = "key"', OPEN),
        on_entering("[[events.choices]]", 'label = "Unlock"', OPEN),
        TASK + event('on = "task-done"', 'task = "dig"', OPEN),
        ENCOUNTER + f"win.{OPEN}",
        ENCOUNTER + event('on = "duel-lost"', 'encounter = "toll"', OPEN),
    ],
    ids=range(8),
)
def test_a_key_behind_its_own_door_opens_nothing(key):
    assert said_of(GATED + key.replace("{}", "yard")) == []
    (only,) = errors_of(GATED + key.replace("{}", "mill"))
    assert "the link from `yard` to `mill` stays shut; what opens it can never happen" in only


def test_a_door_that_nothing_opens_is_named():
    (only,) = errors_of(GATED)
    assert only.endswith("the link from `yard` to `mill` stays shut; let an event `open` it")


def test_the_first_of_two_doors_is_named_and_one_key_may_lead_to_the_next():
    text = edited(GATED, 'links = ["yard"]', 'shut = ["yard"]') + on_entering(OPEN).replace("{}", "yard")
    (only,) = errors_of(text)
    assert "the link from `gate` to `yard` stays shut" in only
    assert said_of(text + event('open = { from = "gate", to = "yard" }')) == []


def test_creatures_can_open_a_door_from_behind():
    assert said_of(GATED + event('on = "creature-defeated"', 'area = "mill"', OPEN)) == []


def test_a_misspelt_area_of_the_key_is_the_only_message():
    (only,) = said_of(GATED + on_entering(OPEN).replace("{}", "yrd"))
    assert only.endswith("no area `yrd`; did you mean `yard`?")


def test_a_flag_of_the_goal_must_be_set_where_a_hero_can_get():
    text = edited(GATED, 'reach = "mill"', 'flags = "rung"') + on_entering('set = "rung"')
    assert errors_of(text.replace("{}", "yard")) == []
    (only,) = errors_of(text.replace("{}", "mill"))
    assert "nothing that sets the flag `rung` can ever happen" in only


def test_a_task_of_the_goal_must_be_unlocked():
    text = edited(MILL, 'reach = "mill"', 'tasks = "all"') + TASK.replace("{}", "yard") + 'when = "spade"\n'
    (only,) = errors_of(text)
    assert "`dig` stays locked, as nothing sets the flag `spade`" in only
    assert said_of(text + event('set = "spade"')) == []


@pytest.mark.parametrize(
    "way",
    [
        ("armour = 1", "armour = 0.5"),
        ("health = 9", "damage = 1.5"),
        ("health = 9", 'traits = "piercing"'),
        ("health = 9", 'traits = "marksman"'),
        ("health = 9", 'items = "bomb"\n[items.bomb]\ndamage = 1'),
        ("[goal]", event('improve = "edge"') + "[improvements.edge]\ndamage = 1\n[goal]"),
        ("[goal]", event('clear = "mill"') + "[goal]"),
        ('defeat = "all"', 'reach = "mill"'),
    ],
    ids=range(8),
)
def test_something_must_get_through_the_armour_of_what_is_to_be_defeated(way):
    (only,) = errors_of(HUNT)
    assert "no strike gets through the armour of `archer`" in only
    assert said_of(edited(HUNT, *way)) == []
