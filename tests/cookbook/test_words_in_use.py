"""A word is admitted only if a recipe or a ready mind uses it."""

from dataclasses import fields
from typing import get_args, get_type_hints

import pytest

from campaign.board.spec.minds import MindRule, MindVerb
from campaign.board.spec.script import Effects, ScriptedEvent, Trigger
from campaign.board.spec.walk import walk
from campaign.board.spec.words import Condition, EffectSpec, Gains, Modifier, Selector
from campaign.board.words.translation import effects_of
from campaign.content.ready_minds import ready_definitions
from tests.cookbook.recipes import NAMES, recipe, recipe_map


@pytest.fixture(scope="module")
def parts():
    """All that is written, and the words that short keys and goals stand for."""
    found = [part for whole in (ready_definitions(), *map(recipe_map, NAMES)) for _, part in walk(whole)]
    meant = [effect for part in found if isinstance(part, Effects) for effect in effects_of(part)]
    meant += [condition for number in NAMES for condition in recipe(number).goal.required]
    return found + [part for word in meant for _, part in walk(word)]


def verbs(effect):
    own = get_args(get_type_hints(effect)["do"])
    return {*own, *(verb for each in effect.__subclasses__() for verb in verbs(each))}


def test_every_trigger_is_used(parts):
    assert {part.on for part in parts if isinstance(part, ScriptedEvent)} == set(get_args(Trigger))


def test_every_verb_is_used(parts):
    assert {part.do for part in parts if isinstance(part, EffectSpec)} == verbs(EffectSpec)
    assert {part.do for part in parts if isinstance(part, MindRule)} == set(get_args(MindVerb))


@pytest.mark.parametrize("table", [Condition, Selector, Modifier, Gains, MindRule])
def test_every_key_is_used(parts, table):
    written = [part for part in parts if isinstance(part, table)]
    unused = [
        key.name for key in fields(table) if all(getattr(part, key.name) == key.default for part in written)
    ]
    assert unused == []
