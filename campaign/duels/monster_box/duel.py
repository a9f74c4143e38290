"""The monster box as the rest of the program meets it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from campaign.core.duel import CardFace, Deck, Duel, DuelSetup
from campaign.core.events import Event
from campaign.core.flaws import Flaw
from campaign.core.reader import Reader
from campaign.core.rng import Rng
from campaign.duels.monster_box.cards import MonsterBoxCards
from campaign.duels.monster_box.flaws import card_set_flaws, team_faults
from campaign.duels.monster_box.game import MonsterBox, restore_game, start_game
from campaign.duels.monster_box.rules_text import faces_of
from campaign.duels.monster_box.tactics import BoxTactics


class MonsterBoxDuel(Duel[MonsterBoxCards, MonsterBox]):
    name = "monster-box"
    card_set = MonsterBoxCards
    tactics = BoxTactics()

    def flaws(self, cards: MonsterBoxCards) -> Iterator[Flaw]:
        return card_set_flaws(cards)

    def faces(self, cards: MonsterBoxCards) -> Mapping[str, CardFace]:
        return faces_of(cards)

    def decks(self, cards: MonsterBoxCards) -> Mapping[str, Deck]:
        return {
            team_id: Deck(team.name, team.summary, team.monsters) for team_id, team in cards.teams.items()
        }

    def loadout_faults(self, cards: MonsterBoxCards, loadout: Sequence[str]) -> list[str]:
        return team_faults(cards, loadout)

    def start(
        self, cards: MonsterBoxCards, setup: DuelSetup, rng: Rng, log: list[Event] | None = None
    ) -> MonsterBox:
        return start_game(cards, setup, rng, log)

    def restore(self, cards: MonsterBoxCards, saved: Reader) -> MonsterBox:
        return restore_game(cards, saved)

    def census(self, game: MonsterBox) -> Counter[str]:
        pieces = Counter(game.kit.comeback_ids)
        pieces.update(species.id for side in game.sides for species in side.team)
        for pile in (game.deck, game.discards, *(side.field for side in game.sides)):
            pieces.update(dict(zip(game.kit.kind_ids, pile, strict=True)))
        return +pieces

    def first_seat(self, game: MonsterBox) -> int:
        return game.first


DUEL = MonsterBoxDuel()
