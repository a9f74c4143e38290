from collections import Counter

import pytest

from campaign.core.rng import rng_from_text, stream


def test_die_is_fair():
    rng = stream(1, "die")
    counts = Counter(rng.roll() for _ in range(60_000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    # Chi-squared with five degrees of freedom stays below this 999 times in 1,000.
    assert sum((count - 10_000) ** 2 / 10_000 for count in counts.values()) < 20.5


def test_shuffle_favours_no_order():
    rng, counts = stream(1, "shuffle"), Counter()
    for _ in range(6000):
        rng.shuffle(cards := [1, 2, 3])
        counts[tuple(cards)] += 1
    assert len(counts) == 6
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 20.5


def test_streams_differ_by_seed_and_by_purpose():
    assert len({stream(*key).to_text() for key in [(1, "map"), (2, "map"), (1, "duel"), (1, "duel", 1)]}) == 4


def test_text_form_goes_on_with_the_same_numbers():
    rng = stream(7)
    again = rng_from_text(rng.to_text())
    assert [rng.below(1000) for _ in range(5)] == [again.below(1000) for _ in range(5)]


@pytest.mark.parametrize("text", ["", "0" * 16, "f" * 16, "1" * 15, "not the dice!!!!"])
def test_other_text_is_refused(text):
    with pytest.raises(ValueError):
        rng_from_text(text)
