"""The people at the keyboard, their heroes, and when the companions act."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Final, Literal, TypeAlias, get_args

from campaign.board.spec.limits import MOST_HEROES
from campaign.core.data import Data
from campaign.core.options import Refused
from campaign.core.reader import Reader
from campaign.core.wording import counted, listed

Timing: TypeAlias = Literal["before", "between", "after"]
TIMINGS: Final[tuple[Timing, ...]] = get_args(Timing)
COLOURS: Final = ("cyan", "green", "purple", "yellow", "blue", "orange")
COMPUTER: Final = "computer"
"""Stands where a player's name would. Nobody may take it."""

_LONGEST_NAME: Final = 16


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    colour: str
    heroes: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Roster:
    """The computer plays each hero whom no player has. A change gives a new roster, or raises Refused."""

    players: tuple[Player, ...]
    timing: Timing = "after"

    def owner(self, hero: str) -> Player | None:
        return next((player for player in self.players if hero in player.heroes), None)

    def named(self, name: str) -> Player:
        for player in self.players:
            if player.name.casefold() == name.casefold():
                return player
        raise Refused(f"that is no player's name; here are {listed([each.name for each in self.players])}")

    def joined(self, name: str, hero: str) -> Roster:
        self._require_free(name)
        taken = {player.colour for player in self.players}
        colour = next(colour for colour in (*COLOURS, "") if colour not in taken)
        return replace(self, players=(*self.players, Player(name, colour, ()))).given({hero: name})

    def given(self, owners: dict[str, str]) -> Roster:
        """With these heroes in these hands. A player who is left with no hero leaves."""
        names = {hero: name if name == COMPUTER else self.named(name).name for hero, name in owners.items()}
        players = []
        for player in self.players:
            kept = [hero for hero in player.heroes if hero not in names]
            if heroes := (*kept, *(hero for hero, name in names.items() if name == player.name)):
                players.append(replace(player, heroes=heroes))
        if not players:
            raise Refused("one person must keep a hero")
        return replace(self, players=tuple(players))

    def renamed(self, name: str, new: str) -> Roster:
        player = self.named(name)
        self._require_free(new, but=player)
        return replace(
            self, players=tuple(replace(each, name=new) if each is player else each for each in self.players)
        )

    def with_names(self, names: Sequence[str]) -> Roster:
        """For the first players, in their order."""
        if len(names) > len(self.players):
            raise Refused(f"there are {len(names)} names for {counted(len(self.players), 'player')}")
        roster = self
        for player, name in zip(self.players, names, strict=False):
            roster = roster.renamed(player.name, name)
        return roster

    def coloured(self, name: str, colour: str) -> Roster:
        """Whoever had that colour gets the player's old one."""
        if colour not in COLOURS:
            raise Refused(f"the colours are {listed(COLOURS)}")
        old = self.named(name).colour
        trade = {old: colour, colour: old}
        players = (replace(each, colour=trade.get(each.colour, each.colour)) for each in self.players)
        return replace(self, players=tuple(players))

    def _require_free(self, name: str, but: Player | None = None) -> None:
        if not _is_name(name):
            raise Refused(f"a name has 1 to {_LONGEST_NAME} printable characters, and is not `{COMPUTER}`")
        if any(each.name.casefold() == name.casefold() and each is not but for each in self.players):
            raise Refused(f"{name} is playing already")

    def to_data(self) -> Data:
        players = [
            {"name": each.name, "colour": each.colour, "heroes": list(each.heroes)} for each in self.players
        ]
        return {"players": players, "timing": self.timing}


def _is_name(name: str) -> bool:
    return (
        name.isprintable()
        and 0 < len(name.strip()) == len(name) <= _LONGEST_NAME
        and name.casefold() != COMPUTER
    )


def restore_roster(saved: Reader, heroes: Collection[str]) -> Roster:
    players = tuple(
        Player(
            each["name"].text(),
            each["colour"].word(COLOURS),
            tuple(hero.word(heroes) for hero in each["heroes"].each(1)),
        )
        for each in saved["players"].each(1, MOST_HEROES)
    )
    names = {each.name.casefold() for each in players if _is_name(each.name)}
    saved["players"].require(len(names) == len(players), "must each have a name of their own")
    owned = [hero for each in players for hero in each.heroes]
    saved["players"].require(len(set(owned)) == len(owned), "share a hero")
    return Roster(players, saved["timing"].word(TIMINGS))
