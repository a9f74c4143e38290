"""All that the party carries from one map to the next."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import asdict, astuple, dataclass, field, fields, replace

from campaign.core.data import Data
from campaign.core.reader import Reader
from campaign.story.campaign import CampReward
from campaign.story.collection import SIGNATURE_DUEL, Kit, restore_kit
from campaign.story.premise import Premise
from campaign.story.setup import default_difficulty


@dataclass(frozen=True, slots=True)
class Totals:
    """What the ending sums up. Lost tries count too."""

    rounds: int = 0
    defeated: int = 0
    attacks: int = 0
    hits: int = 0
    duels_won: int = 0
    duels_lost: int = 0
    retries: int = 0

    def __add__(self, other: Totals) -> Totals:
        return Totals(*(mine + theirs for mine, theirs in zip(astuple(self), astuple(other), strict=True)))


@dataclass(frozen=True, slots=True)
class Step:
    """A chapter that lies behind the party."""

    chapter: str
    won: bool = True


@dataclass(frozen=True, slots=True)
class Ledger:
    """Never changed in place, so that copies of a camp can share it.

    Cards won for the shared deck lie in `signature_cards`; `signatures` says which hero carries which.
    """

    difficulty: str
    kits: Mapping[str, Kit]
    flags: frozenset[str] = frozenset()
    pack: tuple[str, ...] = ()
    improvements: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    signature_cards: tuple[str, ...] = ()
    signatures: Mapping[str, str] = field(default_factory=dict)
    rewards: tuple[str, ...] = ()
    story: tuple[Step, ...] = ()
    totals: Totals = Totals()

    def with_step(self, chapter: str, *, won: bool) -> Ledger:
        return replace(self, story=(*self.story, Step(chapter, won)))

    def with_kit(self, duel: str, kit: Kit) -> Ledger:
        return replace(self, kits={**self.kits, duel: kit})

    def with_improvements(self, hero: str, improvements: Iterable[str]) -> Ledger:
        """Nobody gains the same one twice."""
        held = tuple(dict.fromkeys((*self.improvements.get(hero, ()), *improvements)))
        return replace(self, improvements={**self.improvements, hero: held}) if held else self

    def with_card(self, premise: Premise, duel: str, card: str) -> Ledger:
        """A signature card goes to the first hero who has none."""
        shelf = premise.shelves.get(duel)
        if shelf is None or card not in shelf.faces:
            return self
        if duel != SIGNATURE_DUEL:
            return self.with_kit(duel, self.kits[duel].with_won(shelf, card))
        ledger = replace(self, signature_cards=(*self.signature_cards, card))
        bearer = next((hero for hero in premise.party if hero not in self.signatures), None)
        return ledger if bearer is None else ledger.with_signature(bearer, card)

    def with_signature(self, hero: str, card: str) -> Ledger:
        """Where every copy is carried, the hero trades with one who has it."""
        signatures = dict(self.signatures)
        former = signatures.pop(hero, None)
        bearers = [other for other, carried in signatures.items() if carried == card]
        if len(bearers) == self.signature_cards.count(card):
            del signatures[bearers[0]]
            if former is not None:
                signatures[bearers[0]] = former
        return replace(self, signatures=dict(sorted({**signatures, hero: card}.items())))

    def with_reward(self, premise: Premise, name: str, reward: CampReward, heroes: Iterable[str]) -> Ledger:
        ledger = replace(self, pack=self.pack + reward.give, rewards=(*self.rewards, name))
        for hero in heroes:
            ledger = ledger.with_improvements(hero, reward.improve)
        for duel, cards in reward.cards.items():
            for card in cards:
                ledger = ledger.with_card(premise, duel, card)
        return ledger

    def restocked(self, premise: Premise) -> Ledger:
        """The pack, topped up so that it holds at least the heroes' own items."""
        own = Counter(item for hero in premise.party.values() for item in hero.items)
        return replace(self, pack=(*self.pack, *(own - Counter(self.pack)).elements()))

    def to_data(self) -> Data:
        return {
            "difficulty": self.difficulty,
            "flags": sorted(self.flags),
            "pack": list(self.pack),
            "rewards": list(self.rewards),
            "signature_cards": list(self.signature_cards),
            "story": [{"chapter": step.chapter, "won": step.won} for step in self.story],
            "improvements": {hero: list(held) for hero, held in self.improvements.items()},
            "signatures": dict(self.signatures),
            "totals": asdict(self.totals),
            "kits": {duel: kit.to_data() for duel, kit in self.kits.items()},
        }


def fresh_ledger(premise: Premise) -> Ledger:
    difficulty = premise.setup.difficulty or default_difficulty(premise.bundle)
    kits = {duel: shelf.starting_kit() for duel, shelf in premise.shelves.items() if duel != SIGNATURE_DUEL}
    return Ledger(difficulty, kits).restocked(premise)


def restore_ledger(saved: Reader, premise: Premise) -> Ledger:
    shelves = premise.shelves
    signature_faces = shelves[SIGNATURE_DUEL].faces if SIGNATURE_DUEL in shelves else {}
    rewards = premise.campaign.rewards if premise.campaign else {}
    ledger = Ledger(
        difficulty=saved["difficulty"].word(premise.difficulties),
        kits={
            duel: restore_kit(saved["kits"][duel], shelves[duel])
            for duel in shelves
            if duel != SIGNATURE_DUEL
        },
        flags=frozenset(flag.text() for flag in saved["flags"].each()),
        pack=tuple(item.word(premise.items) for item in saved["pack"].each()),
        improvements={
            hero.word(premise.party): _improvements(held, premise)
            for hero, held in saved["improvements"].entries()
        },
        signature_cards=tuple(card.word(signature_faces) for card in saved["signature_cards"].each()),
        signatures={hero.word(premise.party): card.text() for hero, card in saved["signatures"].entries()},
        rewards=tuple(reward.word(rewards) for reward in saved["rewards"].each()),
        story=tuple(
            Step(step["chapter"].word(premise.chapters), step["won"].flag()) for step in saved["story"].each()
        ),
        totals=Totals(*(saved["totals"][total.name].number() for total in fields(Totals))),
    )
    carried, owned = Counter(ledger.signatures.values()), Counter(ledger.signature_cards)
    saved["signatures"].require(carried <= owned, "holds a card that the party has not won")
    saved["totals"].require(ledger.totals.hits <= ledger.totals.attacks, "counts more hits than attacks")
    return ledger


def _improvements(saved: Reader, premise: Premise) -> tuple[str, ...]:
    held = tuple(improvement.word(premise.improvements) for improvement in saved.each())
    saved.require(len(set(held)) == len(held), "holds an improvement twice")
    return held
