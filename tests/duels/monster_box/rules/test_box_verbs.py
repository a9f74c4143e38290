import pytest

from campaign.duels.monster_box.rules.actions import COMEBACK, decode
from campaign.duels.monster_box.rules.effects import check_verbs
from campaign.duels.monster_box.spec.cards import VERB_WORDS
from tests.duels.monster_box.positions import position


def test_a_verb_that_authors_could_write_but_nothing_carries_out_fails_at_import():
    with pytest.raises(NotImplementedError, match="freeze"):
        check_verbs([*VERB_WORDS, "freeze"])


def test_a_verb_that_authors_could_not_write_fails_at_import():
    with pytest.raises(NotImplementedError, match="heal"):
        check_verbs([word for word in VERB_WORDS if word != "heal"])


def test_an_unknown_action_code_is_not_taken_for_a_pass():
    with pytest.raises(KeyError):
        decode(COMEBACK + 1)
    with pytest.raises(ValueError, match="is no action"):
        position().apply(COMEBACK + 1)
