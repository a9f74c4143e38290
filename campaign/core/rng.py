"""Randomness whose state is two integers, so that it is cheap to copy and exact to save."""

from __future__ import annotations

from collections.abc import Sequence
from hashlib import blake2b
from typing import Final, TypeVar

from campaign.compiled import i64

T = TypeVar("T")

# Two multiplicative generators of L'Ecuyer (1988), subtracted: the period is about 2**61, and no product
# outgrows a machine word, which a 64-bit generator's would.
_MODULUS_A: Final = 2147483563
_MODULUS_B: Final = 2147483399


class Rng:
    """A stream of random numbers that is the same on every machine and Python version."""

    __slots__ = ("_a", "_b")

    def __init__(self, a: int, b: int) -> None:
        self._a: i64 = a
        self._b: i64 = b

    def __reduce__(self) -> tuple[type[Rng], tuple[int, int]]:
        return Rng, (self._a, self._b)

    def below(self, limit: i64) -> int:
        """A whole number from 0 up to, but without, `limit`."""
        self._a = a = self._a * 40014 % _MODULUS_A
        self._b = b = self._b * 40692 % _MODULUS_B
        return (a - b) % (_MODULUS_A - 1) % limit

    def roll(self, sides: int = 6) -> int:
        return self.below(sides) + 1

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[T]) -> None:
        a, b = self._a, self._b
        last: i64
        for last in range(len(items) - 1, 0, -1):
            a = a * 40014 % _MODULUS_A
            b = b * 40692 % _MODULUS_B
            other = (a - b) % (_MODULUS_A - 1) % (last + 1)
            items[last], items[other] = items[other], items[last]
        self._a, self._b = a, b

    def copy(self) -> Rng:
        return Rng(self._a, self._b)

    def split(self) -> Rng:
        """A new stream, seeded by this one's next numbers."""
        return Rng(1 + self.below(_MODULUS_A - 1), 1 + self.below(_MODULUS_B - 1))

    def to_text(self) -> str:
        return f"{self._a:08x}{self._b:08x}"


def stream(seed: int, *purpose: str | int) -> Rng:
    """The stream of `seed` for one purpose, independent of its streams for all others."""
    digest = blake2b("\x1f".join(map(str, (seed, *purpose))).encode(), digest_size=16).digest()
    return Rng(
        1 + int.from_bytes(digest[:8], "big") % (_MODULUS_A - 1),
        1 + int.from_bytes(digest[8:], "big") % (_MODULUS_B - 1),
    )


def rng_from_text(text: str) -> Rng:
    """The inverse of `Rng.to_text`; raises ValueError for any other text."""
    a, b = int(text[:8], 16), int(text[8:], 16)
    if len(text) != 16 or not (0 < a < _MODULUS_A and 0 < b < _MODULUS_B):
        raise ValueError(text)
    return Rng(a, b)
