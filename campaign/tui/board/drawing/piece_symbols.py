"""The one character that stands for each hero and each kind of creature."""

from collections.abc import Callable, Mapping
from string import ascii_lowercase
from typing import NamedTuple

from campaign.board.spec.pieces import Creature, Hero
from campaign.board.spec.scenario import Scenario
from campaign.tui.style.text import cells


class Symbols(NamedTuple):
    heroes: Mapping[str, str]
    creatures: Mapping[str, str]


def symbols_of(scenario: Scenario) -> Symbols:
    """The author's own, or else an unused letter of the name: capital for heroes, small for creatures."""
    return Symbols(_distinct(scenario.heroes, str.upper), _distinct(scenario.creatures, str.lower))


def _distinct(pieces: Mapping[str, Hero | Creature], cased: Callable[[str], str]) -> dict[str, str]:
    symbols = {name: "".join(cells(piece.symbol)[:1]).strip() for name, piece in pieces.items()}
    taken = set(symbols.values())
    for name in sorted(name for name, symbol in symbols.items() if not symbol):
        words = (pieces[name].name or name).removeprefix("The ").removeprefix("the ").split()
        initials = [first for word in words for first in cells(word)[:1]]
        letters = cells(cased("".join([*initials, *words, ascii_lowercase])))
        fitting = [letter for letter in letters if letter[:1].isalpha()]
        symbols[name] = next((letter for letter in fitting if letter not in taken), fitting[0])
        taken.add(symbols[name])
    return symbols
