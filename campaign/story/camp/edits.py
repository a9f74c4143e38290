"""From one legal loadout to another, in the camp's own plays."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from campaign.core.duel import Quota
from campaign.story.camp.state import CampAction


def plays_between(
    before: Sequence[str], after: Sequence[str], quotas: Sequence[Quota]
) -> Iterator[CampAction]:
    """Cards change places within a quota first, so that the loadout is legal after every play."""
    joining, leaving = Counter(after) - Counter(before), Counter(before) - Counter(after)
    for quota in quotas:
        moves = ([card for card in each.elements() if card in quota.cards] for each in (joining, leaving))
        for into, out in zip_longest(*moves):
            if into is None:
                yield from (CampAction("thin"), CampAction("drop", out))
            else:
                yield CampAction("take", into)
                yield CampAction("add") if out is None else CampAction("replace", out)
