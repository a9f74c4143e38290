"""The arena as a Game: each method hands the state to the module that does the job."""

from __future__ import annotations

from collections.abc import Callable
from typing import final

from campaign.core.data import Data
from campaign.core.duel import DuelSetup
from campaign.core.events import Event
from campaign.core.options import Option, Refused, Unavailable
from campaign.core.reader import Reader
from campaign.core.rng import Rng
from campaign.duels.arena import save
from campaign.duels.arena.ai.sampling import deal_secrets_again
from campaign.duels.arena.compile import compile_cards, compile_short
from campaign.duels.arena.present import log, options, refusals, speech
from campaign.duels.arena.present.view import view_of
from campaign.duels.arena.present.view_types import ArenaView
from campaign.duels.arena.rules import endings
from campaign.duels.arena.rules.legal import legal_actions
from campaign.duels.arena.rules.setup import deal, give_head_start
from campaign.duels.arena.rules.turns import make_play
from campaign.duels.arena.spec.cards import ArenaCards
from campaign.duels.arena.state import ArenaState


@final
class ArenaGame(ArenaState):
    __slots__ = ()

    def __reduce__(self) -> tuple[Callable[[ArenaCards, Data], ArenaGame], tuple[ArenaCards, Data]]:
        return _unpickle, (self.compiled.source, self.to_data())

    @property
    def kind(self) -> str:
        return "arena"

    def actions(self) -> list[int]:
        return legal_actions(self)

    def apply(self, action: int) -> None:
        make_play(self, action)

    def concede(self, seat: int) -> None:
        if self.outcome is not None:
            raise Refused("the duel is over")
        endings.lose(self, seat, "concede", "concedes")
        log.ended_if_over(self)

    def sample(self, seat: int, rng: Rng) -> ArenaGame:
        world = self.copy()
        deal_secrets_again(world, seat, rng)
        return world

    def view(self, seat: int) -> ArenaView:
        return view_of(self, seat)

    def to_data(self) -> Data:
        return save.to_data(self)

    def prompt(self) -> str:
        return options.prompt(self)

    def topic(self) -> str:
        return options.topic(self)

    def option_id(self, action: int) -> str:
        return options.option_id(self, action)

    def option(self, action: int) -> Option:
        return options.option(self, action)

    def describe(self, view: ArenaView) -> list[str]:
        return speech.describe(view)

    def unavailable(self) -> list[Unavailable]:
        return list(refusals.unavailable(self))

    def refusal(self, option_id: str) -> str:
        return refusals.refusal(self, option_id)


def start(cards: ArenaCards, setup: DuelSetup, rng: Rng, events: list[Event] | None) -> ArenaGame:
    compiled = compile_short(cards) if setup.variant == "short" else compile_cards(cards)
    loadouts = [compiled.loadout(entrant.loadout) for entrant in setup.entrants]
    sides = deal(compiled, loadouts, setup.variant == "shared-deck", rng)
    for seat, points in enumerate(setup.head_starts):
        give_head_start(sides[seat], sides[1 - seat], points)
    game = ArenaGame(compiled, tuple(entrant.name for entrant in setup.entrants), sides, rng, events)
    if setup.first is not None:
        game.first = setup.first
    if events is not None:
        log.began(game)
    return game


def restore(cards: ArenaCards, saved: Reader) -> ArenaGame:
    compiled = compile_short(cards) if "short" in saved and saved["short"].flag() else compile_cards(cards)
    names = tuple(seat["name"].text() for seat in saved["seats"].each(2, 2))
    game = ArenaGame(compiled, names, save.read_sides(compiled, saved), saved["dice"].rng())
    save.read_position(game, saved)
    return game


def _unpickle(cards: ArenaCards, data: Data) -> ArenaGame:
    return restore(cards, Reader(data))
