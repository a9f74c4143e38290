"""The one character that stands for each hero, each kind of creature and each status."""

from collections.abc import Callable, Mapping
from string import ascii_lowercase

from campaign.board.present.view_types import MapView, StatusView
from campaign.tui.board.drawing import legend
from campaign.tui.style.text import cells


class Symbols:
    """The author's own, or else an unused letter of the name: capital for heroes, small for creatures.

    They are given out as pieces come into sight, and never change.
    """

    def __init__(self) -> None:
        self.heroes: dict[str, str] = {}
        self.creatures: dict[str, str] = {}

    def learn(self, view: MapView) -> None:
        kinds = {each["kind"]: (each["kind_name"], each["symbol"]) for each in view["creatures"]}
        kinds |= {each["creature"]: (each["name"], each["symbol"]) for each in view["arrivals"]}
        heroes = {each["id"]: (each["name"], each["symbol"]) for each in view["heroes"]}
        _give_out(self.heroes, heroes, str.upper)
        _give_out(self.creatures, kinds, str.lower)


def status_symbol(status: StatusView) -> str:
    return _first(status["symbol"]) or legend.STATUS


def _first(symbol: str) -> str:
    return "".join(cells(symbol)[:1]).strip()


def _give_out(
    symbols: dict[str, str], pieces: Mapping[str, tuple[str, str]], cased: Callable[[str], str]
) -> None:
    """`pieces` are a name and the author's symbol, by id."""
    symbols |= {name: _first(symbol) for name, (_, symbol) in pieces.items() if _first(symbol)}
    for name in sorted(pieces.keys() - symbols.keys()):
        taken = set(symbols.values())
        words = pieces[name][0].removeprefix("The ").removeprefix("the ").split()
        initials = [first for word in words for first in cells(word)[:1]]
        letters = cells(cased("".join([*initials, *words, ascii_lowercase])))
        fitting = [letter for letter in letters if letter[:1].isalpha()]
        symbols[name] = next((letter for letter in fitting if letter not in taken), fitting[0])
