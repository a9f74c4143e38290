"""All that the party carries from one map to the next."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import asdict, astuple, dataclass, field, fields, replace

from campaign.board.save import contributions_data, restore_contributions
from campaign.board.state import Contribution
from campaign.core.data import Data
from campaign.core.reader import Reader
from campaign.core.registry import SIGNATURE_DUEL
from campaign.story.config import AdventureConfig
from campaign.story.party.collection import CardCollection, restore_collection
from campaign.story.setup import default_difficulty
from campaign.story.spec.campaign import CampReward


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
class PlayedChapter:
    """A chapter that lies behind the party."""

    chapter: str
    won: bool = True


@dataclass(frozen=True, slots=True)
class PartyState:
    """Never changed in place, so that copies of a camp can share it.

    Cards won for the shared deck lie in `signature_cards`; `signatures` says which hero carries which.
    """

    difficulty: str
    collections: Mapping[str, CardCollection]
    flags: frozenset[str] = frozenset()
    pack: tuple[str, ...] = ()
    improvements: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    signature_cards: tuple[str, ...] = ()
    signatures: Mapping[str, str] = field(default_factory=dict)
    rewards: tuple[str, ...] = ()
    story: tuple[PlayedChapter, ...] = ()
    totals: Totals = Totals()
    # The campaign's counters, but for those of which each figure has its own.
    counters: Mapping[str, int] = field(default_factory=dict)
    # Each hero's, over all maps. Lost tries count too.
    contributions: Mapping[str, Contribution] = field(default_factory=dict)
    # In halves. Only an expedition carries any from map to map.
    wounds: Mapping[str, int] = field(default_factory=dict)

    def least_improved(self, heroes: Iterable[str]) -> str:
        return min(heroes, key=lambda hero: len(self.improvements.get(hero, ())))

    def with_counts(self, config: AdventureConfig, changes: Mapping[str, int]) -> PartyState:
        """With these amounts added, within each counter's bounds."""
        kinds = config.counters
        counters = {
            name: max(0, min(value + changes.get(name, 0), kinds[name].at_most))
            for name, value in self.counters.items()
        }
        return replace(self, counters=counters)

    def with_step(self, chapter: str, *, won: bool) -> PartyState:
        return replace(self, story=(*self.story, PlayedChapter(chapter, won)))

    def with_collection(self, duel: str, collection: CardCollection) -> PartyState:
        return replace(self, collections={**self.collections, duel: collection})

    def with_improvements(self, hero: str, improvements: Iterable[str]) -> PartyState:
        """Nobody gains the same one twice."""
        held = tuple(dict.fromkeys((*self.improvements.get(hero, ()), *improvements)))
        return replace(self, improvements={**self.improvements, hero: held}) if held else self

    def with_card(self, config: AdventureConfig, duel: str, card: str) -> PartyState:
        """A signature card goes to the first hero who has none."""
        card_pool = config.card_pools.get(duel)
        if card_pool is None or card not in card_pool.faces:
            return self
        if not card_pool.has_signature_cards:
            return self.with_collection(duel, self.collections[duel].with_won(card_pool, card))
        party_state = replace(self, signature_cards=(*self.signature_cards, card))
        bearer = next((hero for hero in config.party if hero not in self.signatures), None)
        return party_state if bearer is None else party_state.with_signature(bearer, card)

    def with_signature(self, hero: str, card: str) -> PartyState:
        """Where every copy is carried, the hero trades with one who has it."""
        signatures = dict(self.signatures)
        former = signatures.pop(hero, None)
        bearers = [other for other, carried in signatures.items() if carried == card]
        if len(bearers) == self.signature_cards.count(card):
            del signatures[bearers[0]]
            if former is not None:
                signatures[bearers[0]] = former
        return replace(self, signatures=dict(sorted({**signatures, hero: card}.items())))

    def with_reward(
        self, config: AdventureConfig, name: str, reward: CampReward, heroes: Iterable[str]
    ) -> PartyState:
        party_state = replace(self, pack=self.pack + reward.give, rewards=(*self.rewards, name)).with_counts(
            config, reward.gain
        )
        for hero in heroes:
            party_state = party_state.with_improvements(hero, reward.improve)
        for duel, cards in reward.cards.items():
            for card in cards:
                party_state = party_state.with_card(config, duel, card)
        return party_state

    def restocked(self, config: AdventureConfig) -> PartyState:
        """The pack, topped up so that it holds at least the heroes' own items."""
        own = Counter(item for hero in config.party.values() for item in hero.items)
        return replace(self, pack=(*self.pack, *(own - Counter(self.pack)).elements()))

    def to_data(self) -> Data:
        optional = {
            "counters": dict(self.counters),
            "contributions": contributions_data(self.contributions),
            "wounds": dict(self.wounds),
        }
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
            "kits": {duel: collection.to_data() for duel, collection in self.collections.items()},
        } | {name: value for name, value in optional.items() if value}


def fresh_party_state(config: AdventureConfig) -> PartyState:
    difficulty = config.setup.difficulty or default_difficulty(config.bundle)
    collections = {
        duel: card_pool.starting_collection()
        for duel, card_pool in config.card_pools.items()
        if not card_pool.has_signature_cards
    }
    counters = {name: min(kind.start, kind.at_most) for name, kind in config.counters.items()}
    return PartyState(difficulty, collections, counters=counters).restocked(config)


def restore_party_state(saved: Reader, config: AdventureConfig) -> PartyState:
    card_pools = config.card_pools
    signature_faces = card_pools[SIGNATURE_DUEL].faces if SIGNATURE_DUEL in card_pools else {}
    rewards = config.campaign.rewards if config.campaign else {}
    party_state = PartyState(
        difficulty=saved["difficulty"].word(config.difficulties),
        collections={
            duel: restore_collection(saved["kits"][duel], card_pool)
            for duel, card_pool in card_pools.items()
            if not card_pool.has_signature_cards
        },
        flags=frozenset(flag.text() for flag in saved["flags"].each()),
        pack=tuple(item.word(config.items) for item in saved["pack"].each()),
        improvements={
            hero.word(config.party): _improvements(held, config)
            for hero, held in saved["improvements"].entries()
        },
        signature_cards=tuple(card.word(signature_faces) for card in saved["signature_cards"].each()),
        signatures={hero.word(config.party): card.text() for hero, card in saved["signatures"].entries()},
        rewards=tuple(reward.word(rewards) for reward in saved["rewards"].each()),
        story=tuple(
            PlayedChapter(step["chapter"].word(config.chapters), step["won"].flag())
            for step in saved["story"].each()
        ),
        contributions=restore_contributions(saved, config.party),
        wounds={
            hero.word(config.party): wound.number(low=1)
            for hero, wound in (saved["wounds"].entries() if "wounds" in saved else ())
        },
        totals=Totals(*(saved["totals"][total.name].number() for total in fields(Totals))),
        counters={
            name: saved["counters"][name].number(high=kind.at_most) for name, kind in config.counters.items()
        },
    )
    carried, owned = Counter(party_state.signatures.values()), Counter(party_state.signature_cards)
    saved["signatures"].require(carried <= owned, "holds a card that the party has not won")
    saved["totals"].require(
        party_state.totals.hits <= party_state.totals.attacks, "counts more hits than attacks"
    )
    return party_state


def _improvements(saved: Reader, config: AdventureConfig) -> tuple[str, ...]:
    held = tuple(improvement.word(config.improvements) for improvement in saved.each())
    saved.require(len(set(held)) == len(held), "holds an improvement twice")
    return held
