import runpy

import pytest

from campaign.duels.monster_box.rules import verbs
from campaign.duels.monster_box.rules.actions import COMEBACK, decode
from campaign.duels.monster_box.spec import cards
from tests.duels.monster_box.positions import position


@pytest.mark.parametrize("verb", ["freeze", "heal"])
def test_a_verb_in_only_one_of_the_format_and_the_rules_fails_at_import(monkeypatch, verb):
    monkeypatch.setattr(cards, "VERB_WORDS", set(cards.VERB_WORDS) ^ {verb})
    with pytest.raises(NotImplementedError, match=verb):
        runpy.run_path(verbs.__file__)


def test_an_unknown_action_code_is_not_taken_for_a_pass():
    with pytest.raises(KeyError):
        decode(COMEBACK + 1)
    with pytest.raises(ValueError, match="is no action"):
        position().apply(COMEBACK + 1)
