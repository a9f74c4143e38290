"""Players that other people write in Python."""

from __future__ import annotations

import traceback
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from pkgutil import resolve_name

from campaign.core.data import View
from campaign.core.events import Event
from campaign.core.game import Game
from campaign.core.options import Option, Refused
from campaign.core.rng import Rng


@dataclass(frozen=True, slots=True)
class Decision:
    """All that one seat may know when it is asked. Nothing in it leads back to the game.

    `events` are those since the seat's last decision. `map` holds the known areas, and is None off the map.
    """

    game: str
    seat: int
    prompt: str
    options: tuple[Option, ...]
    view: View
    events: tuple[Event, ...]
    map: View | None


class Bot(ABC):
    """A player. `simulate` makes a new one, with no arguments, for each seat of each game."""

    @abstractmethod
    def choose(self, decision: Decision) -> str:
        """The id of one of `decision.options`."""


class BotFailed(Exception):
    """A fault of the bot, not of the game. The message is for the bot's author."""


def decision_in(game: Game, events: Iterable[Event]) -> Decision:
    seat = game.decider
    return Decision(
        game.kind,
        seat,
        game.prompt(),
        tuple(game.options()),
        game.view(seat),
        tuple(event.seen_by(seat) for event in events),
        game.geography() if game.kind == "map" else None,
    )


def bot_class(name: str) -> type[Bot]:
    """Imports `module:Class`, which runs its code: the name must come from the command line."""
    module, _, attribute = name.partition(":")
    if not all(part.isidentifier() for part in (*module.split("."), *attribute.split("."))):
        raise BotFailed(f"`{name}` is no name of a bot; write it as in `my_module:MyBot`")
    try:
        found = resolve_name(f"{module}:")
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}."):
            raise BotFailed(f"no module `{module}` in this folder or on Python's path") from None
        raise _failure(name, error) from None
    for part in attribute.split("."):
        found = getattr(found, part, None)
    if not (isinstance(found, type) and issubclass(found, Bot)):
        raise BotFailed(f"`{module}` has no subclass of `campaign.Bot` that is called `{attribute}`")
    return found


class SeatedBot:
    """A new bot of this name, for one duel or one run."""

    def __init__(self, name: str) -> None:
        self._name, kind = name, bot_class(name)
        try:
            self._bot = kind()
        except Exception as error:
            raise _failure(name, error) from None

    def action(self, game: Game, events: Iterable[Event]) -> int:
        decision = decision_in(game, events)
        try:
            answer = self._bot.choose(decision)
        except Exception as error:
            raise _failure(self._name, error) from None
        try:
            if not isinstance(answer, str):
                raise Refused("`choose` must return an option's id")
            return game.action_for(answer)
        except Refused as refusal:
            raise BotFailed(f"{self._name} answered {answer!r} to “{decision.prompt}”: {refusal}") from None


class DuelBot:
    """The moves of one player in a series of duels, whose logs are never emptied."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._seated: tuple[Game, SeatedBot] | None = None
        self._heard = 0

    def __call__(self, game: Game, _rng: Rng) -> int:
        if self._seated is None or self._seated[0] is not game:
            self._seated, self._heard = (game, SeatedBot(self._name)), 0
        news = (game.log or [])[self._heard :]
        self._heard += len(news)
        return self._seated[1].action(game, news)


def _failure(name: str, error: Exception) -> BotFailed:
    return BotFailed(f"{name} failed:\n{''.join(traceback.format_exception(error)).rstrip()}")
