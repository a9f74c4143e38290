"""What can be told of a condition without a position. Where it cannot be told, the answer is no."""

from dataclasses import replace
from typing import Final

from campaign.board.spec.words import Condition

_CEILINGS: Final = ("health_at_most", "health_percent_at_most", "round_at_most", "enemy_within")
_FLOORS: Final = ("health_at_least", "round_at_least", "range_at_least", "survived")
_BOUNDED: Final = ("counter", "count", "any", "at_least", "at_most")


def implies(known: Condition | None, wanted: Condition | None) -> bool:
    """Whether `wanted` holds whenever `known` does."""
    if wanted is None or wanted == known:
        return True
    known = known or Condition()
    if known.of is not None or wanted.of is not None or wanted.chance is not None:
        return False
    return all(_implies_key(known, wanted, key) for key in wanted.given_keys)


def _implies_key(known: Condition, wanted: Condition, key: str) -> bool:
    have, want = getattr(known, key), getattr(wanted, key)
    if key in _BOUNDED:
        return all(getattr(known, each) == getattr(wanted, each) for each in _BOUNDED)
    if have is not None and key in (*_CEILINGS, *_FLOORS):
        return bool(have <= want if key in _CEILINGS else have >= want)
    return set(want) <= set(have) if key == "flag" else bool(have == want)


def contradiction(condition: Condition) -> str:
    """Why its own keys can never hold together; empty if they may."""
    for prefix in ("health_", "round_", ""):
        low, high = (getattr(condition, prefix + bound) for bound in ("at_least", "at_most"))
        if low is not None and high is not None and low > high:
            return f"`{prefix}at_least` is above `{prefix}at_most`; swap them"
    is_plain_any = condition.any and condition.counter is None and condition.count is None
    if is_plain_any and (condition.at_least or 0) > len(condition.any):
        return f"`any` lists only {len(condition.any)}; lower `at_least`"
    if condition.not_ is not None and implies(replace(condition, not_=None, of=None), condition.not_):
        return "its `not` rules out what its other keys ask for; mend one of them"
    return ""
