"""The monster box as the rest of the program meets it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from campaign.core.duel import CardFace, Deck, Duel, DuelSetup, Quota
from campaign.core.events import Event
from campaign.core.problems import Problem
from campaign.core.reader import Reader
from campaign.core.rng import Rng
from campaign.duels.monster_box.ai.tactics import BoxTactics
from campaign.duels.monster_box.game import BoxGame, restore_game, start_game
from campaign.duels.monster_box.present.card_text import faces_of
from campaign.duels.monster_box.spec.cards import ELEMENTS, MonsterBoxCards
from campaign.duels.monster_box.spec.checks import card_set_problems, team_problems


class BoxDuel(Duel[MonsterBoxCards, BoxGame]):
    name = "monster-box"
    deck_noun = "team"
    card_set = MonsterBoxCards
    tactics = BoxTactics()

    def problems(self, cards: MonsterBoxCards) -> Iterator[Problem]:
        return card_set_problems(cards)

    def faces(self, cards: MonsterBoxCards) -> Mapping[str, CardFace]:
        return faces_of(cards)

    def decks(self, cards: MonsterBoxCards) -> Mapping[str, Deck]:
        return {
            team_id: Deck(team.name, team.summary, team.monsters) for team_id, team in cards.teams.items()
        }

    def quotas(self, cards: MonsterBoxCards) -> Sequence[Quota]:
        monsters = cards.monsters.items()
        return [
            Quota(element, tuple(name for name, each in monsters if each.element == element), 1, 1)
            for element in ELEMENTS
        ]

    def loadout_problems(self, cards: MonsterBoxCards, loadout: Sequence[str]) -> list[str]:
        return team_problems(cards, loadout)

    def start(
        self, cards: MonsterBoxCards, setup: DuelSetup, rng: Rng, log: list[Event] | None = None
    ) -> BoxGame:
        return start_game(cards, setup, rng, log)

    def restore(self, cards: MonsterBoxCards, saved: Reader) -> BoxGame:
        return restore_game(cards, saved)

    def census(self, game: BoxGame) -> Counter[str]:
        pieces = Counter(game.compiled.comeback_ids)
        pieces.update(monster.id for side in game.sides for monster in side.team)
        for pile in (game.deck, game.discards, *(side.field for side in game.sides)):
            pieces.update(dict(zip(game.compiled.kind_ids, pile, strict=True)))
        return +pieces

    def is_clear(self, game: BoxGame) -> bool:
        assert game.outcome is not None
        winner = game.sides[game.outcome.winners[0]]
        if game.variant == "short":
            return all(2 * left > each.health for each, left in zip(winner.team, winner.health, strict=True))
        return winner.standing() >= 2

    def first_seat(self, game: BoxGame) -> int:
        return game.first


DUEL = BoxDuel()
