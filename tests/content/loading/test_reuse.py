from pathlib import Path

import pytest

from campaign.content.loading.embedded import bundle_from_data, bundle_to_data
from campaign.content.loading.loader import load_file, load_target
from campaign.content.problems import BadFile
from campaign.content.reuse.shipped import shipped_creatures
from tests.content.authoring import CHAPTER, MILL, SAGA, edited, loaded, play_on, said, said_of, start, write

HEAD = 'kind = "bestiary"\nformat = 1\n'
BEASTS = HEAD + '[creatures.wolf]\nname = "Wolf"\nhealth = 4\nspeed = 2\nmind = "coward"\n[creatures.bat]\n'
USES = 'include = "b.toml"\n' + MILL


def spawning(name, keys):
    return f'[creatures.{name}]\n{keys}\n[[spawns]]\ncreature = "{name}"\narea = "mill"\n'


def test_an_included_creature_is_extended_and_saved_whole():
    write("b.toml", BEASTS)
    text = USES + spawning("dire", 'extends = "wolf"\nspeed = 1')
    assert said_of(text) == said("b.toml") == []
    bundle = loaded(text)
    dire = bundle.scenarios["s.toml"].creatures["dire"]
    assert (dire.name, dire.health, dire.speed, dire.mind) == ("", 4, 1, "coward")
    Path("b.toml").unlink()
    saved = bundle_to_data(bundle)
    assert "b.toml" not in str(saved)
    assert "extends" not in str(saved)
    assert bundle_from_data(saved) == bundle
    play_on(start(bundle), 5)


def test_a_chapter_has_the_bestiary_as_its_campaign_changed_it():
    write("b.toml", BEASTS)
    changed = edited(SAGA, "[creatures.wolf]", '[creatures.wolf]\nextends = "wolf"\nhealth = 7')
    write("campaign.toml", 'include = "b.toml"\n' + changed)
    pup = 'include = "b.toml"\ncreatures.pup.extends = "wolf"\n'
    write("one.toml", pup + edited(CHAPTER, '"wolf"', '"pup"'))
    assert said("campaign.toml") == []
    bundle = load_file("campaign.toml")
    assert bundle.campaign.creatures["wolf"].name == "Wolf"
    assert {name: each.health for name, each in bundle.scenarios["one.toml"].creatures.items()} == {"pup": 7}


def test_a_bestiary_that_two_others_include_is_no_clash():
    write("c.toml", BEASTS)
    write("b.toml", HEAD + 'include = "c.toml"')
    assert said_of('include = ["b.toml", "c.toml"]\n' + MILL) == []


def test_shipped_creatures_come_with_what_they_need():
    names = [name for name in shipped_creatures("last-dry-mile:") if name.startswith("last-dry-mile:")]
    heirs = "".join(f'[creatures.my-{name.partition(":")[2]}]\nextends = "{name}"\n' for name in names)
    scenario = loaded(MILL + heirs + spawning("toad", 'extends = "spit-toad"')).scenarios["s.toml"]
    original = load_target().campaign
    assert scenario.creatures["toad"].text == original.creatures["spit-toad"].text
    assert scenario.abilities
    assert scenario.abilities.items() <= original.abilities.items()
    taken = next(iter(scenario.abilities))
    told = said_of(f'{MILL}{heirs}[abilities.{taken}]\neffects = [{{ do = "heal", amount = 1 }}]')
    assert any(f"comes with `abilities.{taken}`" in line for line in told)


@pytest.mark.parametrize(
    ("bestiary", "scenario", "place", "told"),
    [
        (HEAD + 'include = "b.toml"', USES, "b.toml:3", "leads back"),
        (BEASTS, USES + "[creatures.wolf]", "s.toml:31", "is in b.toml too"),
        (BEASTS, 'include = ["b.toml", "c.toml"]\n' + MILL, "s.toml:1", "in both b.toml and c.toml"),
        (BEASTS, 'include = "../b.toml"\n' + MILL + spawning("x", 'extends = "y"'), "s.toml:1", "leads out"),
        (BEASTS + "health = -1", USES, "b.toml:9", "health"),
        (BEASTS + 'route = "moor"', USES, "b.toml:9", "as included by s.toml: no area `moor`"),
        ("format = 1\n[creatures.wolf]", USES, "b.toml:1", 'add `kind = "bestiary"`'),
        (BEASTS, USES + spawning("x", 'extends = "wolff"'), "s.toml:32", "did you mean `wolf`"),
        (BEASTS, MILL + spawning("x", 'extends = "x"'), "s.toml:31", "no creature to extend"),
        (BEASTS, MILL + '[creatures]\na.extends = "b"\nb.extends = "a"', "s.toml:32", "leads back"),
    ],
)
def test_a_mistake_is_one_error_on_its_line(bestiary, scenario, place, told):
    write("b.toml", bestiary)
    write("c.toml", HEAD + "[creatures.bat]")
    (only,) = (line for line in said_of(scenario) if ": error: " in line)
    assert only.startswith(f"{place}: error: ")
    assert told in only


def test_a_bestiary_is_checked_alone_but_not_played():
    (only,) = said(write("b.toml", BEASTS + 'abilities = "bite"\nroute = "moor"'))
    assert only.startswith("b.toml:9: warning: no ability `bite`")
    with pytest.raises(BadFile, match="this is a bestiary"):
        load_target("b.toml")
