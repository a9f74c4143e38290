"""The monster box behind the protocol that all games share."""

from __future__ import annotations

from collections.abc import Callable

from campaign.core.data import Data
from campaign.core.duel import DuelSetup
from campaign.core.events import Event
from campaign.core.options import Option, Refused, Unavailable
from campaign.core.reader import Reader
from campaign.core.rng import Rng
from campaign.duels.monster_box import menu, narration, rules
from campaign.duels.monster_box.actions import SLOTS
from campaign.duels.monster_box.cards import MonsterBoxCards
from campaign.duels.monster_box.kit import Kit, Species, kit_for
from campaign.duels.monster_box.position import NONE, OPENING, Position, Side
from campaign.duels.monster_box.saving import position_data, read_counts, read_side, read_turn
from campaign.duels.monster_box.view import describe_view, view_of


class MonsterBox(Position):
    __slots__ = ()

    def __reduce__(
        self,
    ) -> tuple[Callable[[MonsterBoxCards, Reader], MonsterBox], tuple[MonsterBoxCards, Reader]]:
        return restore_game, (self.kit.cards, Reader(self.to_data()))

    @property
    def kind(self) -> str:
        return "monster-box"

    @property
    def seat_count(self) -> int:
        return 2

    def actions(self) -> list[int]:
        return rules.legal_actions(self) if self.outcome is None else []

    def apply(self, action: int) -> None:
        rules.play(self, action)

    def concede(self, seat: int) -> None:
        if self.outcome is not None:
            raise Refused("the duel is over")
        rules.finish(self, 1 - seat, "conceded")

    def copy(self) -> MonsterBox:
        sides = [self.sides[0].copy(), self.sides[1].copy()]
        twin = MonsterBox(self.kit, sides, self.deck.copy(), self.discards.copy(), self.rng.copy(), None)
        twin.decider = self.decider
        twin.outcome = self.outcome
        twin.turn = self.turn
        twin.disclosures = self.disclosures
        twin.named = self.named
        twin.first = self.first
        twin.current = self.current
        twin.phase = self.phase
        twin.points = self.points
        twin.retreated = self.retreated
        twin.declared = self.declared
        return twin

    def sample(self, seat: int, rng: Rng) -> MonsterBox:
        world = self.copy()
        world.rng = rng.split()
        strangers = [number for number in range(2) if number != seat]
        holders = [number for number in strangers if world.sides[number].holds_comeback()]
        for number in holders:
            world.sides[number].comeback = NONE
        for number in holders:
            taken = world.sides[1 - number].comeback
            world.sides[number].comeback = rng.choice(rules.comebacks_besides(world, taken))
        for number in strangers:
            side = world.sides[number]
            _guess_face_down_monsters(self.kit, side, rng)
            if self.phase == OPENING and not self.named and side.active != NONE:
                side.active = rng.below(3)
        return world

    def view(self, seat: int) -> Data:
        return view_of(self, seat)

    def to_data(self) -> Data:
        return position_data(self)

    def prompt(self) -> str:
        return menu.prompt(self)

    def topic(self) -> str:
        return menu.topic(self)

    def option_id(self, action: int) -> str:
        return menu.option_id(self, action)

    def option(self, action: int) -> Option:
        return menu.option(self, action)

    def describe(self, view: Data) -> list[str]:
        return describe_view(view)

    def unavailable(self) -> list[Unavailable]:
        return menu.unavailable(self)

    def refusal(self, option_id: str) -> str:
        return menu.refusal(self, option_id)


def _guess_face_down_monsters(kit: Kit, side: Side, rng: Rng) -> None:
    """Deal a ready team that fits the face-up monsters; failing one, any monsters of the missing types."""
    hidden = [slot for slot in SLOTS if not side.is_face_up(slot)]
    if not hidden:
        return
    fitting = kit.teams
    for slot in SLOTS:
        if side.is_face_up(slot):
            fitting = [team for team in fitting if team[slot] is side.team[slot]]
    side.team = rng.choice(fitting) if fitting else _with_any_monsters(kit, side.team, hidden, rng)
    for slot in hidden:
        side.health[slot] = side.team[slot].health


def _with_any_monsters(kit: Kit, team: list[Species], slots: list[int], rng: Rng) -> list[Species]:
    guess = team.copy()
    for slot in slots:
        guess[slot] = rng.choice([species for species in kit.species.values() if species.slot == slot])
    return guess


def start_game(cards: MonsterBoxCards, setup: DuelSetup, rng: Rng, log: list[Event] | None) -> MonsterBox:
    """B5."""
    kit = kit_for(cards)
    sides = []
    for entrant in setup.entrants:
        team = kit.team_of(entrant.loadout)
        sides.append(Side(entrant.name, team, [species.health for species in team], [0] * len(kit.full_deck)))
    game = MonsterBox(kit, sides, kit.full_deck.copy(), [0] * len(kit.full_deck), rng, log)
    game.named = setup.variant == "named"
    game.first = game.current = game.decider = rng.below(2) if setup.first is None else setup.first
    if log is not None:
        log.append(narration.coin_tossed(game))
    return game


def restore_game(cards: MonsterBoxCards, saved: Reader) -> MonsterBox:
    kit = kit_for(cards)
    sides = [read_side(kit, side) for side in saved["seats"].each(2, 2)]
    deck, discards = read_counts(kit, saved["deck"]), read_counts(kit, saved["discards"])
    game = MonsterBox(kit, sides, deck, discards, saved["dice"].rng(), None)
    read_turn(game, saved)
    return game
