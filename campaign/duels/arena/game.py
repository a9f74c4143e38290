"""A position of the arena."""

from __future__ import annotations

from collections.abc import Callable
from typing import final

from campaign.core.data import Data
from campaign.core.events import Event
from campaign.core.game import Game
from campaign.core.options import Option, Refused, Unavailable
from campaign.core.reader import Reader
from campaign.core.rng import Rng
from campaign.duels.arena import save
from campaign.duels.arena.ai.sampling import deal_secrets_again
from campaign.duels.arena.compile import CompiledCards, compile_cards
from campaign.duels.arena.present import log, options, refusals, speech
from campaign.duels.arena.present.view import view_of
from campaign.duels.arena.rules import endings
from campaign.duels.arena.rules.actions import OPENING_FIELD
from campaign.duels.arena.rules.legal import legal_actions
from campaign.duels.arena.rules.turns import make_play
from campaign.duels.arena.spec.cards import ArenaCards
from campaign.duels.arena.state import NOBODY, Side, Spot


@final
class ArenaGame(Game):
    __slots__ = (
        "active", "compiled", "contested", "drew_field", "due", "fields_laid", "first", "invited",
        "invited_to", "names", "passed", "plays", "rng", "second_cube", "sides", "spots", "step", "weaker",
    )  # fmt: skip

    def __init__(
        self,
        compiled: CompiledCards,
        names: tuple[str, ...],
        sides: list[Side],
        rng: Rng,
        log: list[Event] | None = None,
    ) -> None:
        Game.__init__(self, log)
        self.compiled: CompiledCards = compiled
        self.names: tuple[str, ...] = names
        self.sides: list[Side] = sides
        self.rng: Rng = rng
        self.spots: list[Spot] = []
        self.fields_laid: int = 0
        self.first: int = NOBODY
        self.step: int = OPENING_FIELD
        # The seat whose turn it is, and so the attacker of any combat.
        self.active: int = 0
        self.drew_field: bool = False
        self.second_cube: bool = False
        # Action cards played in this combat, or else in this action phase.
        self.plays: int = 0
        # The combat: the place of its spot, who began weaker, who plays next, and whether the last passed.
        self.contested: int = NOBODY
        self.weaker: int = NOBODY
        self.due: int = 0
        self.passed: bool = False
        # Seats that a card has asked to add a cube, and where. They answer before the step goes on.
        self.invited: tuple[int, ...] = ()
        self.invited_to: int = 0

    def __reduce__(self) -> tuple[Callable[[ArenaCards, Data], ArenaGame], tuple[ArenaCards, Data]]:
        return _unpickle, (self.compiled.source, self.to_data())

    @property
    def kind(self) -> str:
        return "arena"

    @property
    def seat_count(self) -> int:
        return 2

    @property
    def shared(self) -> bool:
        return self.sides[0].stacks is self.sides[1].stacks

    def actions(self) -> list[int]:
        return legal_actions(self) if self.outcome is None else []

    def apply(self, action: int) -> None:
        make_play(self, action)

    def concede(self, seat: int) -> None:
        if self.outcome is not None:
            raise Refused("the duel is over")
        endings.lose(self, seat, "concede", "concedes")
        log.ended_if_over(self)

    def copy(self) -> ArenaGame:
        first, second = self.sides
        stacks = first.stacks.copy()
        sides = [
            first.copy(stacks),
            second.copy(stacks if first.stacks is second.stacks else second.stacks.copy()),
        ]
        twin = ArenaGame(self.compiled, self.names, sides, self.rng.copy())
        twin.decider = self.decider
        twin.outcome = self.outcome
        twin.turn = self.turn
        twin.disclosures = self.disclosures
        twin.spots = self.spots.copy()
        twin.fields_laid = self.fields_laid
        twin.first = self.first
        twin.step = self.step
        twin.active = self.active
        twin.drew_field = self.drew_field
        twin.second_cube = self.second_cube
        twin.plays = self.plays
        twin.contested = self.contested
        twin.weaker = self.weaker
        twin.due = self.due
        twin.passed = self.passed
        twin.invited = self.invited
        twin.invited_to = self.invited_to
        return twin

    def sample(self, seat: int, rng: Rng) -> ArenaGame:
        world = self.copy()
        deal_secrets_again(world, seat, rng)
        return world

    def view(self, seat: int) -> Data:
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

    def describe(self, view: Data) -> list[str]:
        return speech.describe(view)

    def unavailable(self) -> list[Unavailable]:
        return [] if self.outcome else refusals.unavailable(self)

    def refusal(self, option_id: str) -> str:
        return refusals.refusal(self, option_id)


def restore(cards: ArenaCards, saved: Reader) -> ArenaGame:
    compiled = compile_cards(cards)
    names = tuple(seat["name"].text() for seat in saved["seats"].each(2, 2))
    game = ArenaGame(compiled, names, save.read_sides(compiled, saved), saved["dice"].rng())
    save.read_position(game, saved)
    return game


def _unpickle(cards: ArenaCards, data: Data) -> ArenaGame:
    return restore(cards, Reader(data))
