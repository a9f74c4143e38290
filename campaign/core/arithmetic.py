"""Arithmetic that gives the same bits on every Python and every machine, so that a seed repeats a game.

`+`, `-`, `*`, `/`, `math.sqrt` and `math.fsum` are exactly rounded, and safe. The built-in `sum` adds floats
differently from Python 3.12 on, and `math.exp`, `math.log` and `**` are as good as the machine's C library.
"""


def logistic(odds: float) -> float:
    """1 / (1 + e ** -odds), to within 1e-8."""
    # A Padé approximant of the 64th root of the power, squared six times.
    small = odds / 64
    even, odd = 12 + small * small, 6 * small
    power = (even - odd) / (even + odd) if -40 < odds < 40 else 0.5 if odds > 0 else 2.0
    power *= power
    power *= power
    power *= power
    power *= power
    power *= power
    return 1 / (1 + power * power)
