"""All that changes in a card battle. Cards in hands and piles are numbers of the `CompiledCards`."""

from __future__ import annotations

from typing import Final

from campaign.compiled import mypyc_attr
from campaign.core.fields import FLAG, Codec, Field, number, word
from campaign.core.game import Game
from campaign.core.reader import LARGEST
from campaign.core.rng import Rng
from campaign.duels.card_battle.rules.actions import NOWHERE
from campaign.duels.card_battle.rules.cards import CompiledCard, CompiledCards
from campaign.duels.card_battle.rules.seating import Seating
from campaign.duels.card_battle.spec.vocabulary import MOMENTS, OWN, TRAITS, trait_bits, trait_words

OPENING: Final = 0
# C9: the seat must play a creature from its hand.
MUSTER: Final = 1
MAIN: Final = 2
ATTACKING: Final = 3
PHASES: Final = ("opening", "muster", "main", "attack")

NO_CARD: Final = -1
WAITING: Final = (*MOMENTS, "guard-fallen")

# The saved fields that do not depend on the card set or the seats; `save.py` has the others.
_TRAITS: Final = Codec(trait_words, lambda saved: trait_bits(tuple(t.word(TRAITS) for t in saved.each())))
CREATURE_FIELDS: Final = (
    Field("spent", FLAG),
    Field("boost", number(low=-LARGEST)),
    Field("granted", _TRAITS),
    Field("growth", number()),
)
BATTLE_FIELDS: Final = (Field("phase", word(PHASES)), Field("hushed", FLAG))


@mypyc_attr(acyclic=True)
class CreatureInPlay:
    """A creature in play. `boost` and `granted` end with the turn; `growth` is added health."""

    __slots__ = (
        "armour", "attack", "boost", "card", "granted", "growth", "health", "most", "spent", "traits",
        "weapon",
    )  # fmt: skip

    def __init__(self, card: CompiledCard) -> None:
        self.card = card
        self.health = card.health
        self.weapon: CompiledCard | None = None
        self.armour: CompiledCard | None = None
        self.spent = False
        self.boost = 0
        self.granted = 0
        self.growth = 0
        # These three follow from the rest: see `refit`.
        self.attack = card.attack
        self.most = card.health
        self.traits = card.traits

    def refit(self) -> None:
        attack = self.card.attack + self.boost
        most = self.card.health + self.growth
        traits = self.granted | self.card.traits
        if self.weapon is not None:
            attack += self.weapon.attack
            traits |= self.weapon.traits
        if self.armour is not None:
            most += self.armour.health
            traits |= self.armour.traits
        self.attack = attack if attack > 0 else 0
        self.most = most
        self.traits = traits

    def copy(self) -> CreatureInPlay:
        twin = CreatureInPlay(self.card)
        twin.health = self.health
        twin.weapon = self.weapon
        twin.armour = self.armour
        twin.spent = self.spent
        twin.boost = self.boost
        twin.granted = self.granted
        twin.growth = self.growth
        twin.attack = self.attack
        twin.most = self.most
        twin.traits = self.traits
        return twin


class Side:
    """`hand` is sorted, and `shown` is the part of it that everybody has seen. `opening` holds C4's picks.

    `alert` joins the `answers` bits of the hand's cards, so that one test tells whether the seat might react.
    """

    __slots__ = ("alert", "hand", "opening", "out", "pile", "shown")

    def __init__(
        self, hand: list[int], shown: list[int], pile: list[int], opening: tuple[int, ...], out: bool
    ) -> None:
        self.hand = hand
        self.shown = shown
        self.pile = pile
        self.opening = opening
        self.out = out
        self.alert = 0

    def copy(self) -> Side:
        twin = Side(self.hand.copy(), self.shown.copy(), self.pile.copy(), self.opening, self.out)
        twin.alert = self.alert
        return twin

    def hold(self, hand: list[int], compiled: CompiledCards) -> None:
        self.hand = sorted(hand)
        self.update_alert(compiled)

    def update_alert(self, compiled: CompiledCards) -> None:
        alert = 0
        for card in self.hand:
            alert |= compiled.cards[card].answers
        self.alert = alert


@mypyc_attr(acyclic=True, free_list_len=1)
class Pending:
    """An attack, a played card, a defeat or an empty guard spot that waits on the stack.

    `seat` is the attacker, the card's player, whoever caused the defeat, or the seat without a guard.
    A defeat has a `source` only if that attacker waits for its `defeats` trigger.
    `asked` counts the seats, in turn order, that have let this moment pass.
    """

    __slots__ = ("asked", "blocked", "cancelled", "card", "face", "moment", "seat", "source", "target")

    def __init__(self, moment: int, seat: int, card: int, source: int, target: int) -> None:
        self.moment = moment
        self.seat = seat
        self.card = card
        self.source = source
        self.target = target
        self.asked = 0
        self.face = 0
        self.blocked = 0
        self.cancelled = False

    def copy(self) -> Pending:
        twin = Pending(self.moment, self.seat, self.card, self.source, self.target)
        twin.asked = self.asked
        twin.face = self.face
        twin.blocked = self.blocked
        twin.cancelled = self.cancelled
        return twin


class BattleState(Game):
    """All that a card battle remembers. The rules are functions over it; the deck's top card is its last."""

    __slots__ = (
        "active", "boosted", "compiled", "deck", "discards", "extra_steps", "hushed", "last_face", "phase",
        "reacted", "rng", "seating", "seats", "spots", "stack", "steps",
    )  # fmt: skip

    def __init__(
        self, seating: Seating, seats: list[Side], spots: list[CreatureInPlay | None], rng: Rng
    ) -> None:
        super().__init__()
        self.seating = seating
        self.compiled: CompiledCards = seating.compiled
        self.seats = seats
        self.spots = spots
        self.rng = rng
        self.deck: list[int] = []
        self.discards: list[int] = []
        # This turn's reactions. They reach the discards at its end, so that no two can fetch each other.
        self.reacted: list[int] = []
        self.stack: list[Pending] = []
        self.phase = OPENING
        # Whose turn it is. Another seat may be the one that decides.
        self.active = 0
        # How often each step may still be taken this turn.
        self.steps: list[int] = []
        self.extra_steps = 0
        self.hushed = False
        # Whether any creature has something that ends with the turn.
        self.boosted = False
        self.last_face: int | None = None

    def copy_into(self, twin: BattleState) -> None:
        """Copy all that the constructor does not take."""
        twin.decider = self.decider
        twin.outcome = self.outcome
        twin.turn = self.turn
        twin.disclosures = self.disclosures
        twin.deck += self.deck
        twin.discards += self.discards
        twin.reacted += self.reacted
        twin.steps += self.steps
        for pending in self.stack:
            twin.stack.append(pending.copy())
        twin.phase = self.phase
        twin.active = self.active
        twin.extra_steps = self.extra_steps
        twin.hushed = self.hushed
        twin.boosted = self.boosted
        twin.last_face = self.last_face

    def creature(self, spot: int) -> CreatureInPlay:
        creature = self.spots[spot]
        assert creature is not None
        return creature

    def occupant(self, spot: int) -> CreatureInPlay | None:
        return None if spot == NOWHERE else self.spots[spot]

    def spot_of(self, creature: CreatureInPlay, last_seen: int) -> int:
        """Where a creature is now, as an effect may have moved it. One that has left keeps its spot."""
        guard = last_seen - last_seen % 3
        if self.spots[last_seen] is not creature:
            for spot in range(guard, guard + 3):
                if self.spots[spot] is creature:
                    return spot
        return last_seen

    def occupied(self, spots: tuple[int, ...]) -> list[int]:
        return [spot for spot in spots if self.spots[spot] is not None]

    def occupied_by(self, seat: int) -> list[int]:
        return self.occupied(self.seating.scopes[seat][OWN])
