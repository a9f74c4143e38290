"""Every card verb: what it does, how it reads, which keys and cards it goes with, and what it is worth.

To add one, name it in `spec/cards.py` and give it a row in `VERBS`.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable
from typing import Final, TypeAlias

from campaign.duels.arena.present import log
from campaign.duels.arena.rules import pieces
from campaign.duels.arena.rules.cards import PLAIN_TOLL, CompiledCard, CompiledEffect
from campaign.duels.arena.spec import vocabulary as words
from campaign.duels.arena.spec.cards import Effect, VerbName
from campaign.duels.arena.spec.vocabulary import ACTION, CREATURE, FIELD
from campaign.duels.arena.state import ArenaState, Cube

CreatureAct: TypeAlias = Callable[[ArenaState, int, int], None]
"""Takes the place of a field, and the slot of the creature on it."""
SeatAct: TypeAlias = Callable[[ArenaState, int, int, int, str], None]
"""Takes the seat, the effect's amount, the place of the field, and the name of the card."""


# Not an ABC: once compiled by mypyc, its subclasses would give wrong answers to `isinstance`.
class Verb:
    """`text` follows the subject of a sentence, `needs` is a key that the effect must have, and `kinds` are
    the cards that may have it (none for all)."""

    def __init__(self, text: str, needs: str = "", kinds: tuple[str, ...] = ()) -> None:
        self.text = text
        self.needs = needs
        self.kinds = kinds
        # The optional keys, and the values of `to`: the verb's own side, then the other.
        self.allows: tuple[str, ...] = ()
        self.targets: tuple[str, ...] = ("creature", "foes")
        # Whether it goes to the other side unless `to` says otherwise.
        self.is_hostile = False

    @abstractmethod
    def add_to(self, card: CompiledCard, effect: Effect) -> None:
        """Put the effect on the card, where the rules will look for it."""
        raise NotImplementedError

    def trigger(self, effect: Effect, kind: str) -> str:
        """Empty for an effect that lasts."""
        return ""

    def hits_other_side(self, effect: Effect) -> bool:
        return self.is_hostile if effect.to is None else effect.to == self.targets[1]

    def compile(self, effect: Effect) -> CompiledEffect:
        other = self.hits_other_side(effect)
        return CompiledEffect(effect.do, effect.amount or 0, effect.if_, effect.per, other)


class Modifier(Verb):
    """Adds to a creature's strength, or takes from it, while it lasts."""

    def __init__(self, text: str, sign: int) -> None:
        super().__init__(text, "amount")
        self.allows = ("per", "if", "to")
        self.sign = sign

    def add_to(self, card: CompiledCard, effect: Effect) -> None:
        compiled = self.compile(effect)
        compiled.amount *= self.sign
        card.modifiers += (compiled,)


class Setting(Verb):
    """Sets one attribute of the card, so a card can have it only once. `subject` replaces the creature."""

    def __init__(
        self, text: str, attribute: str, needs: str, kinds: tuple[str, ...], subject: str = ""
    ) -> None:
        super().__init__(text, needs, kinds)
        self.attribute = attribute
        self.subject = subject

    def add_to(self, card: CompiledCard, effect: Effect) -> None:
        value = words.AFFINITIES.index(effect.affinity) if effect.affinity else effect.amount
        setattr(card, self.attribute, value)


class Trait(Verb):
    """Switches on one trait of a creature."""

    def __init__(self, text: str, trait: int, kinds: tuple[str, ...] = ()) -> None:
        super().__init__(text, "", kinds)
        self.trait = trait

    def add_to(self, card: CompiledCard, effect: Effect) -> None:
        card.traits |= self.trait


class RuleChange(Verb):
    """Changes a rule of combat. `rules` has the trait and the text for each value of `rule`."""

    def __init__(self, rules: dict[str, tuple[int, str]]) -> None:
        super().__init__("", "rule")
        self.rules = rules

    def add_to(self, card: CompiledCard, effect: Effect) -> None:
        card.traits |= self.rules[effect.rule or ""][0]


class Instant(Verb):
    """Happens once, at its trigger. One that `needs_field` cannot wait until the combat is over."""

    def __init__(self, text: str, needs: str, kinds: tuple[str, ...], needs_field: bool) -> None:
        super().__init__(text, needs, kinds)
        self.allows = ("when", "if", "to")
        self.needs_field = needs_field

    def trigger(self, effect: Effect, kind: str) -> str:
        return effect.when or words.TRIGGERS[kind][0]

    def add_to(self, card: CompiledCard, effect: Effect) -> None:
        attribute = words.EFFECTS_AT[self.trigger(effect, card.kind)]
        setattr(card, attribute, (*getattr(card, attribute), self.compile(effect)))


class CreatureVerb(Instant):
    """The computer judges it by the combat that results, so it has no worth of its own."""

    def __init__(self, text: str, act: CreatureAct, *, removes: bool) -> None:
        super().__init__(text, "", (), needs_field=True)
        self.act = act
        self.removes = removes

    def compile(self, effect: Effect) -> CompiledEffect:
        compiled = super().compile(effect)
        compiled.on_creature, compiled.removes = True, self.removes
        return compiled


class SeatVerb(Instant):
    """`worth` is what each point of its amount brings that seat, where a won combat is about 1.

    It is 0 for a verb that the computer judges by the combat that results.
    """

    def __init__(
        self, text: str, act: SeatAct, *, worth: float, needs: str = "", kinds: tuple[str, ...] = (),
        is_hostile: bool = False, needs_field: bool = False, most_cards: int = 0,
    ) -> None:  # fmt: skip
        super().__init__(text, needs, kinds, needs_field)
        self.targets = ("own-seat", "other-seat")
        self.is_hostile = is_hostile
        self.act = act
        self.worth = worth
        self.most_cards = most_cards

    def compile(self, effect: Effect) -> CompiledEffect:
        compiled = super().compile(effect)
        compiled.worth = self.worth * max(1, compiled.amount) * (-1 if compiled.other else 1)
        return compiled


def _destroy(game: ArenaState, place: int, slot: int) -> None:
    pieces.destroy(game, pieces.lift(game, place, slot))


def _recall(game: ArenaState, place: int, slot: int) -> None:
    pieces.recall(game, pieces.lift(game, place, slot))


def _cleanse(game: ArenaState, place: int, slot: int) -> None:
    cube = game.spots[place].cubes[slot]
    if cube.marks:
        game.spots[place] = game.spots[place].replacing(slot, Cube(cube.card, cube.seat))
        if game.log is not None:
            log.cube_changed(game, "cube-cleansed", cube, "sheds the actions on it")


def _draw(game: ArenaState, seat: int, amount: int, place: int, source: str) -> None:
    for _ in range(amount):
        pieces.draw_action(game, seat)


def _discard(game: ArenaState, seat: int, amount: int, place: int, source: str) -> None:
    for card in game.sides[seat].hand[:amount]:
        pieces.discard_action(game, seat, card)
        if game.log is not None:
            log.discarded(game, seat, card)


def _damage(game: ArenaState, seat: int, amount: int, place: int, source: str) -> None:
    pieces.change_life(game, seat, -amount, source)


def _heal(game: ArenaState, seat: int, amount: int, place: int, source: str) -> None:
    pieces.change_life(game, seat, min(amount, game.compiled.full_life - game.sides[seat].life), source)


def _revive(game: ArenaState, seat: int, amount: int, place: int, source: str) -> None:
    side = game.sides[seat]
    if side.fallen:
        cube = Cube(side.fallen[-1], seat)
        side.fallen = side.fallen[:-1]
        pieces.recall(game, cube, "cube-revived", "rises again, into the reserve")


def _raze(game: ArenaState, seat: int, amount: int, place: int, source: str) -> None:
    side = game.sides[seat]
    if side.captured:
        spot = side.captured[-1]
        side.captured = side.captured[:-1]
        if spot.field is not game.compiled.blank:
            game.sides[spot.owner].scrapped += (spot.field,)
        if game.log is not None:
            log.razed(game, seat, spot)


def _peek(game: ArenaState, seat: int, amount: int, place: int, source: str) -> None:
    spot = game.spots[place]
    if not spot.is_known_to(seat):
        game.spots[place] = spot.learning(1 << seat)
        game.disclosures += 1
        if game.log is not None:
            log.peeked(game, seat, spot)


def _reinforce(game: ArenaState, seat: int, amount: int, place: int, source: str) -> None:
    game.invited += (seat,)
    game.invited_to = place


VERBS: Final[dict[VerbName, Verb]] = {
    "gain": Modifier("gains {amount} {more}strength", 1),
    "lose": Modifier("loses {amount} {more}strength", -1),
    "set-strength": Setting("has a strength of {amount}", "sets_strength", "amount", (FIELD, ACTION)),
    "become": Setting("becomes {affinity}", "affinity", "affinity", (ACTION,)),
    "toll": Setting(
        f"deals {{amount}} in place of {PLAIN_TOLL}", "toll", "amount", (FIELD,),
        subject="once captured, flipped or not, it",
    ),
    "endure": Trait("goes back to the reserve if it does not win", words.ENDURE),
    "ward": Trait("cannot be targeted by enemy actions", words.WARD),
    "keen": Trait("scores a critical hit on a 4, 5 or 6", words.KEEN),
    "silence": Trait("loses its power", words.SILENCE, (ACTION,)),
    "suspend": RuleChange({
        "affinity": (words.NO_AFFINITY, "affinity costs no strength"),
        "boosts": (words.NO_BOOSTS, "boosts do not count"),
        "powers": (words.NO_POWERS, "creatures have no powers"),
        "actions": (words.NO_ACTIONS, "no more actions can be played"),
        "critical-hit": (words.NO_CRITICAL_HIT, "there is no critical hit"),
        "capture": (words.NO_CAPTURE, "the field is not captured"),
        "tolls": (words.NO_TOLLS, "captured fields deal nothing"),
    }),
    "reverse": RuleChange({
        "affinity": (words.REVERSED_AFFINITY, "each affinity beats the one that beat it"),
        "victory": (words.REVERSED_VICTORY, "the lower strength wins"),
    }),
    "destroy": CreatureVerb("is destroyed", _destroy, removes=True),
    "recall": CreatureVerb("goes back to its reserve", _recall, removes=True),
    "cleanse": CreatureVerb("sheds all actions on it", _cleanse, removes=False),
    "draw": SeatVerb("draws {cards}", _draw, worth=0.11, needs="amount", most_cards=10),
    "discard": SeatVerb(
        "discards {oldest}", _discard, worth=-0.08, needs="amount", most_cards=10, is_hostile=True
    ),
    "damage": SeatVerb("loses {amount} {more}life", _damage, worth=-0.0008, needs="amount", is_hostile=True),
    "heal": SeatVerb("regains {amount} {more}life", _heal, worth=0.0005, needs="amount"),
    "revive": SeatVerb("takes back its last destroyed cube", _revive, worth=0.06),
    "raze": SeatVerb("loses the field that it captured last", _raze, worth=-0.6, is_hostile=True),
    "peek": SeatVerb("looks at the field", _peek, worth=0.02, kinds=(CREATURE, ACTION), needs_field=True),
    "reinforce": SeatVerb("may add a cube to the field", _reinforce, worth=0.0, needs_field=True),
}  # fmt: skip
words.check_complete(VERBS, VerbName)
