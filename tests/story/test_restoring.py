"""An adventure's state, saved and read back."""

import copy

import pytest

from campaign.core.reader import Inconsistent, Reader
from campaign.story.adventure import Adventure
from campaign.story.setup import AdventureSetup
from tests.story.errand import answer, at_camp, begin, computer_move, errand, reloaded, win_duel

SCRIPT = """
    move:ann:east reward:cards choose:2 loadout:arena take:wisp replace:bittern done march
    move:ann:east reward:coat hero:bob march
    move:ann:bar duel challenge:bob:sharp duel end move:ann:hall move:ann:bed march
"""


def test_reloading_at_every_decision_changes_nothing_and_pays_each_reward_once():
    unbroken, broken = begin("ann", "bob"), begin("ann", "bob")

    def both(move, *arguments):
        nonlocal broken
        move(unbroken, *arguments)
        move(broken, *arguments)
        broken = reloaded(broken)
        assert broken.to_data() == unbroken.to_data()

    for step in SCRIPT.split():
        if step == "duel":
            for number in range(8):
                both(computer_move, number)
            both(win_duel)
        else:
            both(answer, step)
    party = broken.to_data()["camp"]["party"]
    assert broken.ending == unbroken.ending
    assert party["pack"] == ["bun", "dart"]
    assert party["signature_cards"] == ["stilts", "magpie", "tinker"]
    assert party["improvements"] == {"ann": ["coat"], "bob": ["coat"]}
    assert [collection["won"] for _, collection in sorted(party["kits"].items())] == [
        ["wisp", "ague"],
        ["peat-king"],
    ]


def in_duel():
    return begin(encounter="boxer").to_data()


def in_camp():
    return answer(at_camp(), "reward:cards").to_data()


@pytest.mark.parametrize(
    ("make", "path", "value", "cause"),
    [
        (in_duel, "duel", None, "is missing"),
        (in_duel, "chapter", "moon", "cannot be `moon`"),
        (in_duel, "duel.taught", ["Nothing"], "cannot be `Nothing`"),
        (in_duel, "setup.difficulty", "brutal", "cannot be played"),
        (lambda: begin().to_data(), "duel", {}, "does not wait for"),
        (in_camp, "setup.single_chapter", True, "cannot be in this run"),
        (in_camp, "camp.left_by", "march", "cannot be `march`"),
        (in_camp, "camp.stage", "swap", "cannot be ``"),
        (in_camp, "camp.answered", 3, "from 0 to 2"),
        (in_camp, "camp.won", False, "nothing to decide"),
        (in_camp, "camp.party.signatures.ann", "tinker", "has not won"),
        (in_camp, "camp.party.kits.arena.won", [], "does not own"),
        (in_camp, "camp.party.kits.arena.cards", ["wisp"], "not a legal loadout"),
        (in_camp, "camp.party.improvements.ann", ["coat", "coat"], "twice"),
        (in_camp, "camp.party.pack", ["key"], "cannot be `key`"),
    ],
)
def test_a_state_that_no_play_could_reach_is_refused(make, path, value, cause):
    table = data = copy.deepcopy(make())
    *outer, last = path.split(".")
    for key in outer:
        table = table[key]
    table[last] = value
    with pytest.raises(Inconsistent, match=cause):
        Adventure.restore(errand(), AdventureSetup(), Reader(data), 1)
