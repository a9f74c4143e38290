"""The monster box as a `Game`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, cast

from campaign.core.data import Data, View
from campaign.core.duel import DuelSetup
from campaign.core.events import Event
from campaign.core.options import Option, Refused, Unavailable
from campaign.core.reader import Reader
from campaign.core.rng import Rng
from campaign.duels.monster_box.compile import CompiledCards, compile_cards
from campaign.duels.monster_box.present import log as log_lines
from campaign.duels.monster_box.present import options, refusals, speech
from campaign.duels.monster_box.present.view import view_of
from campaign.duels.monster_box.present.view_types import BoxView
from campaign.duels.monster_box.rules import turns
from campaign.duels.monster_box.rules.actions import SLOTS
from campaign.duels.monster_box.save import position_data, read_counts, read_side, read_turn
from campaign.duels.monster_box.spec.cards import MonsterBoxCards
from campaign.duels.monster_box.state import NONE, OPENING, BoxState, Side

_WOUND_PER_POINT: Final = 160


class BoxGame(BoxState):
    __slots__ = ()

    def __reduce__(self) -> tuple[Callable[..., BoxGame], tuple[MonsterBoxCards, Reader]]:
        return restore_game, (self.compiled.cards, Reader(self.to_data()))

    @property
    def kind(self) -> str:
        return "monster-box"

    @property
    def seat_count(self) -> int:
        return 2

    def actions(self) -> list[int]:
        return turns.legal_actions(self) if self.outcome is None else []

    def apply(self, action: int) -> None:
        turns.play(self, action)

    def concede(self, seat: int) -> None:
        if self.outcome is not None:
            raise Refused("the duel is over")
        turns.finish(self, 1 - seat, "conceded")

    def copy(self) -> BoxGame:
        sides = [self.sides[0].copy(), self.sides[1].copy()]
        twin = BoxGame(self.compiled, sides, self.deck.copy(), self.discards.copy(), self.rng.copy(), None)
        twin.decider = self.decider
        twin.outcome = self.outcome
        twin.turn = self.turn
        twin.disclosures = self.disclosures
        twin.variant = self.variant
        twin.first = self.first
        twin.current = self.current
        twin.phase = self.phase
        twin.points = self.points
        twin.retreated = self.retreated
        twin.declared = self.declared
        return twin

    def sample(self, seat: int, rng: Rng) -> BoxGame:
        world = self.copy()
        world.rng = rng.split()
        strangers = [number for number in range(2) if number != seat]
        holders = [number for number in strangers if world.sides[number].holds_comeback()]
        for number in holders:
            world.sides[number].comeback = NONE
        for number in holders:
            taken = world.sides[1 - number].comeback
            world.sides[number].comeback = rng.choice(turns.comebacks_besides(world, taken))
        for number in strangers:
            side = world.sides[number]
            _guess_face_down_monsters(self.compiled, side, rng)
            if self.phase == OPENING and not self.named and side.active != NONE:
                side.active = rng.below(3)
        return world

    def view(self, seat: int) -> BoxView:
        return view_of(self, seat)

    def to_data(self) -> Data:
        return position_data(self)

    def prompt(self) -> str:
        return options.prompt(self)

    def topic(self) -> str:
        return options.topic(self)

    def option_id(self, action: int) -> str:
        return options.option_id(self, action)

    def option(self, action: int) -> Option:
        return options.option(self, action)

    def describe(self, view: View) -> list[str]:
        return speech.describe(cast("BoxView", view))

    def unavailable(self) -> list[Unavailable]:
        return refusals.unavailable(self)

    def refusal(self, option_id: str) -> str:
        return refusals.refusal(self, option_id)


def _guess_face_down_monsters(compiled: CompiledCards, side: Side, rng: Rng) -> None:
    """Guess a ready team that fits the face-up monsters, or else any monsters of the missing elements."""
    hidden = [slot for slot in SLOTS if not side.is_face_up(slot)]
    if not hidden:
        return
    fitting = compiled.teams
    for slot in SLOTS:
        if side.is_face_up(slot):
            fitting = [team for team in fitting if team[slot] is side.team[slot]]
    side.team = rng.choice(fitting) if fitting else side.team.copy()
    for slot in hidden:
        if not fitting:
            side.team[slot] = rng.choice([each for each in compiled.monsters.values() if each.slot == slot])
        side.health[slot] = side.team[slot].health


def start_game(cards: MonsterBoxCards, setup: DuelSetup, rng: Rng, log: list[Event] | None) -> BoxGame:
    """B5."""
    compiled = compile_cards(cards)
    sides = []
    for entrant in setup.entrants:
        team = compiled.team_of(entrant.loadout)
        sides.append(
            Side(entrant.name, team, [monster.health for monster in team], [0] * len(compiled.full_deck))
        )
    game = BoxGame(compiled, sides, compiled.full_deck.copy(), [0] * len(compiled.full_deck), rng, log)
    game.variant = setup.variant
    for seat, points in enumerate(setup.head_starts):
        sides[1 - seat].opening_wound = points * _WOUND_PER_POINT
    game.first = game.current = game.decider = rng.below(2) if setup.first is None else setup.first
    if log is not None:
        log.append(log_lines.coin_tossed(game))
    return game


def restore_game(cards: MonsterBoxCards, saved: Reader) -> BoxGame:
    compiled = compile_cards(cards)
    sides = [read_side(compiled, side) for side in saved["seats"].each(2, 2)]
    deck, discards = read_counts(compiled, saved["deck"]), read_counts(compiled, saved["discards"])
    game = BoxGame(compiled, sides, deck, discards, saved["dice"].rng(), None)
    read_turn(game, saved)
    return game
