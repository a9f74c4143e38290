"""What lies on the table, and the small moves that all rules are made of."""

from __future__ import annotations

from typing import Final

from campaign.core.events import Event
from campaign.core.game import Game
from campaign.core.rng import Rng
from campaign.duels.monster_box.compile import CompiledCards, CompiledMonster
from campaign.duels.monster_box.rules.actions import FIELD_SIZE, SLOTS, cards_of
from campaign.duels.monster_box.rules.conditions import AILMENTS, CONDITIONS

NONE: Final = -1

OPENING: Final = 0
MAIN: Final = 1
BRACING: Final = 2
SCANNING: Final = 3
PHASES: Final = ("opening", "main", "bracing", "scanning")

_NO_CONDITIONS: Final = [0] * len(CONDITIONS)


def total(counts: list[int]) -> int:
    """As `sum`, which compiled code is slow to call."""
    cards = 0
    for count in counts:
        cards += count
    return cards


class Side:
    """One seat's pieces. Monsters are listed by slot, and `field` counts cards by kind."""

    __slots__ = (
        "active", "comeback", "comeback_played", "conditions", "extra_points", "face_up", "field", "health",
        "must_scan", "name", "opening_wound", "team",
    )  # fmt: skip

    def __init__(self, name: str, team: list[CompiledMonster], health: list[int], field: list[int]) -> None:
        self.name = name
        self.team = team
        self.health = health
        self.field = field
        # Those of the monster in the box: an amount for each of `CONDITIONS`.
        self.conditions = _NO_CONDITIONS.copy()
        # One bit for each slot whose monster the other seat has seen.
        self.face_up = 0
        # The slot of the monster in the box.
        self.active = NONE
        self.must_scan = False
        self.comeback = NONE
        self.comeback_played = False
        # The points that the seat's next turn gains or loses.
        self.extra_points = 0
        # What the other seat's head start takes from the first monster, once that is scanned.
        self.opening_wound = 0

    def copy(self) -> Side:
        twin = Side(self.name, self.team, self.health.copy(), self.field.copy())
        twin.conditions = self.conditions.copy()
        twin.face_up = self.face_up
        twin.active = self.active
        twin.must_scan = self.must_scan
        twin.comeback = self.comeback
        twin.comeback_played = self.comeback_played
        twin.extra_points = self.extra_points
        twin.opening_wound = self.opening_wound
        return twin

    def monster(self) -> CompiledMonster:
        return self.team[self.active]

    def is_face_up(self, slot: int) -> bool:
        return self.face_up >> slot & 1 == 1

    def standing(self) -> int:
        health = self.health
        return (health[0] > 0) + (health[1] > 0) + (health[2] > 0)

    def is_waiting(self, slot: int) -> bool:
        return slot != self.active and self.health[slot] > 0

    def waiting(self) -> list[int]:
        """The slots of the monsters that could be scanned."""
        return [slot for slot in SLOTS if slot != self.active and self.health[slot] > 0]

    def attack_cards(self) -> int:
        return self.field[0] + self.field[1] + self.field[2]

    def room(self) -> int:
        return FIELD_SIZE - total(self.field)

    def lost_health(self) -> int:
        return self.team[self.active].health - self.health[self.active]

    def lost_in(self, slot: int) -> int:
        return self.team[slot].health - self.health[slot]

    def holds_comeback(self) -> bool:
        return self.comeback != NONE and not self.comeback_played

    def heal(self, slot: int, amount: int) -> int:
        """Returns the health gained."""
        gained = min(amount, self.lost_in(slot))
        self.health[slot] += gained
        return gained

    def ailments(self) -> int:
        count = 0
        for condition in AILMENTS:
            if self.conditions[condition]:
                count += 1
        return count

    def is_ailing(self) -> bool:
        return self.ailments() > 0

    def cure(self) -> None:
        self.end_conditions(AILMENTS)

    def end_conditions(self, ending: list[int]) -> None:
        for condition in ending:
            self.conditions[condition] = 0


class BoxState(Game):
    """The state of a duel.

    Every card outside the deck lies face up, so the deck's order is its only secret. It is therefore kept as
    a count by kind, and a draw picks from it at random: the same as taking the top of a shuffled pile.
    """

    __slots__ = (
        "compiled",
        "current",
        "deck",
        "declared",
        "discards",
        "first",
        "phase",
        "points",
        "retreated",
        "rng",
        "sides",
        "variant",
    )

    def __init__(
        self,
        compiled: CompiledCards,
        sides: list[Side],
        deck: list[int],
        discards: list[int],
        rng: Rng,
        log: list[Event] | None,
    ) -> None:
        super().__init__(log)
        self.compiled = compiled
        self.sides = sides
        self.deck = deck
        self.discards = discards
        self.rng = rng
        self.variant = "standard"
        self.first = 0
        # The seat whose turn it is. The other one decides while it braces or scans.
        self.current = 0
        self.phase = OPENING
        self.points = 0
        self.retreated = False
        # The spend of an attack that has not landed yet. Its cards are still on the field.
        self.declared = 0

    @property
    def named(self) -> bool:
        return self.variant == "named"

    def is_at_last_monster(self, side: Side) -> bool:
        """Whether the seat's next knockout loses the duel."""
        return self.variant == "short" or side.standing() == 1

    def draw_card(self, side: Side) -> int:
        """Returns the kind drawn."""
        deck = self.deck
        place = self.rng.below(total(deck))
        kind = 0
        while place >= deck[kind]:
            place -= deck[kind]
            kind += 1
        self.disclosures += 1
        self.take_from_deck(side, kind, 1)
        return kind

    def take_from_deck(self, side: Side, kind: int, count: int) -> None:
        self.deck[kind] -= count
        side.field[kind] += count
        if self.deck[kind] == 0 and sum(self.deck) == 0:
            # B4. Two fields cannot hold the whole deck, so there are always discards by now.
            self.deck, self.discards = self.discards, self.deck
            if self.log is not None:
                self.log.append(Event("deck-shuffled", "The discards are shuffled into a new deck."))

    def discard(self, side: Side, kind: int, count: int) -> None:
        side.field[kind] -= count
        self.discards[kind] += count

    def discard_spend(self, side: Side, spend: int) -> None:
        fire, water, plant = cards_of(spend)
        if fire:
            self.discard(side, 0, fire)
        if water:
            self.discard(side, 1, water)
        if plant:
            self.discard(side, 2, plant)

    def turn_face_up(self, side: Side, slot: int) -> None:
        if not side.is_face_up(slot):
            side.face_up |= 1 << slot
            self.disclosures += 1

    def wear_down(self, side: Side, slot: int, amount: int) -> int:
        """Damage from an effect. Unlike an attack, it cannot knock a monster out. Returns the health lost."""
        lost = max(0, min(amount, side.health[slot] - self.compiled.last_health))
        side.health[slot] -= lost
        return lost
