"""The card battle as a `Game`."""

from __future__ import annotations

from collections.abc import Callable
from typing import cast

from campaign.core.data import Data, View
from campaign.core.duel import DuelSetup
from campaign.core.events import Event
from campaign.core.options import Option, Refused, Unavailable
from campaign.core.reader import Reader
from campaign.core.rng import Rng
from campaign.duels.card_battle import save
from campaign.duels.card_battle.ai.sampling import redeal
from campaign.duels.card_battle.compile import compile_cards
from campaign.duels.card_battle.present import log as log_lines
from campaign.duels.card_battle.present import options, prompts, refusals, speech
from campaign.duels.card_battle.present import view as views
from campaign.duels.card_battle.present.view_types import BattleView
from campaign.duels.card_battle.rules import endings
from campaign.duels.card_battle.rules.legal import legal_actions
from campaign.duels.card_battle.rules.piles import deal
from campaign.duels.card_battle.rules.seating import Seating
from campaign.duels.card_battle.rules.turns import run_on, take_action
from campaign.duels.card_battle.spec.cards import BattleCards
from campaign.duels.card_battle.state import BattleState, Side


class BattleGame(BattleState):
    __slots__ = ()

    def __reduce__(self) -> tuple[Callable[[BattleCards, Reader], BattleGame], tuple[BattleCards, Reader]]:
        return restore, (self.compiled.card_set, Reader(self.to_data()))

    @property
    def kind(self) -> str:
        return "card-battle"

    @property
    def seat_count(self) -> int:
        return len(self.seats)

    def actions(self) -> list[int]:
        return legal_actions(self)

    def apply(self, action: int) -> None:
        take_action(self, action)

    def concede(self, seat: int) -> None:
        """A team gives up together. With other sides left, they play on."""
        if self.outcome is not None or self.seats[seat].out:
            raise Refused("there is nothing left to give up")
        allies = [ally for ally in endings.team_of(self, seat) if ally != seat and not self.seats[ally].out]
        endings.drop_out(self, [seat, *allies], "conceded", "concedes")
        run_on(self)

    def copy(self) -> BattleGame:
        spots = [None if creature is None else creature.copy() for creature in self.spots]
        twin = BattleGame(self.seating, [seat.copy() for seat in self.seats], spots, self.rng.copy())
        self.copy_into(twin)
        return twin

    def sample(self, seat: int, rng: Rng) -> BattleGame:
        world = self.copy()
        redeal(world, seat, rng)
        return world

    def view(self, seat: int) -> BattleView:
        return views.view_of(self, seat)

    def describe(self, view: View) -> list[str]:
        return speech.describe(cast(BattleView, view))

    def to_data(self) -> Data:
        return save.state_data(self)

    def prompt(self) -> str:
        return prompts.prompt(self)

    def topic(self) -> str:
        return prompts.topic(self)

    def option_id(self, action: int) -> str:
        return options.option_id(self, action)

    def option(self, action: int) -> Option:
        return options.option(self, action)

    def unavailable(self) -> list[Unavailable]:
        return refusals.unavailable(self)

    def refusal(self, option_id: str) -> str:
        return refusals.refusal(self, option_id)


def start(cards: BattleCards, setup: DuelSetup, rng: Rng, log: list[Event] | None = None) -> BattleGame:
    """C3 and C5: choose the first seat at random, and deal."""
    compiled, count = compile_cards(cards), len(setup.entrants)
    first = rng.below(count) if setup.first is None else setup.first
    game = _empty_table(Seating(compiled, setup.entrants, setup.variant, first, setup.head_starts), rng)
    game.log = log
    game.deck = compiled.deck(setup.variant)
    for number, hand in enumerate(deal(game.deck, count, compiled.first_action, rng)):
        seat = game.seats[number]
        seat.shown = game.seating.signatures(number)
        seat.hold(seat.shown + hand, compiled)
    game.active = game.decider = first
    if log is not None:
        log_lines.began(game)
    return game


def restore(cards: BattleCards, saved: Reader) -> BattleGame:
    game = _empty_table(save.restore_seating(compile_cards(cards), saved), saved["rng"].rng())
    save.restore_state(game, saved)
    return game


def _empty_table(seating: Seating, rng: Rng) -> BattleGame:
    seats = [Side([], [], [], (), False) for _ in seating.names]
    game = BattleGame(seating, seats, [None] * (3 * len(seats)), rng)
    game.steps = [0, 0, 0, 0, 0, 0]
    return game
