"""A duel on the map: who sits at it with which cards, and what the player is told there."""

from __future__ import annotations

from dataclasses import dataclass, field

from campaign.board.definitions.script import Encounter
from campaign.board.state import PendingDuel
from campaign.core.data import Data
from campaign.core.duel import DuelSetup, Entrant
from campaign.core.events import Event
from campaign.core.reader import Reader
from campaign.core.rng import Rng
from campaign.core.wording import listed
from campaign.duels.registry import DUELS, duel_named
from campaign.story.collection import SIGNATURE_DUEL, Shelf
from campaign.story.difficulty import opponent_at
from campaign.story.ledger import Ledger
from campaign.story.match import Match, Seat
from campaign.story.premise import Premise


@dataclass(slots=True)
class Table:
    """The heroes have the first seats and the opponent the last. `taught` lists the lessons already shown."""

    encounter: Encounter
    match: Match
    taught: list[str] = field(default_factory=list)

    @property
    def is_won(self) -> bool:
        outcome = self.match.game.outcome
        return outcome is not None and any(seat < len(self.match.seats) - 1 for seat in outcome.winners)

    def teach(self) -> None:
        """Show the lesson on the present decision, if it is a person's and the lesson is new."""
        game = self.match.game
        if game.outcome or self.match.computer or game.log is None:
            return
        for topic, text in self.encounter.lessons.items():
            if topic.casefold() == game.topic().casefold() and topic not in self.taught:
                self.taught.append(topic)
                game.log.append(Event("lesson", text.strip(), {"title": game.topic()}))

    def to_data(self) -> Data:
        return {"taught": list(self.taught), "game": self.match.game.to_data()}


def start_table(premise: Premise, ledger: Ledger, pending: PendingDuel, rng: Rng) -> Table:
    encounter = pending.encounter
    card_set = premise.bundle.card_sets[encounter.cards or encounter.duel]
    heroes = _heroes(pending)
    team = 0 if len(heroes) > 1 else None
    entrants = (
        *(Entrant(premise.hero_name(hero), _loadout(ledger, Shelf(card_set), hero), team) for hero in heroes),
        Entrant(pending.opponent, _opponent_loadout(premise, encounter, rng.split())),
    )
    first = {"hero": 0, "opponent": len(heroes), None: None}[encounter.first]
    log = [_stakes(pending, Shelf(card_set))]
    game = duel_named(encounter.duel).start(
        card_set.cards, DuelSetup(entrants, encounter.variant, first), rng, log
    )
    return Table(encounter, Match(game, _seats(premise, ledger, pending)))


def restore_table(premise: Premise, ledger: Ledger, pending: PendingDuel, saved: Reader) -> Table:
    encounter, seats = pending.encounter, _seats(premise, ledger, pending)
    cards = premise.bundle.card_sets[encounter.cards or encounter.duel].cards
    game = duel_named(encounter.duel).restore(cards, saved["game"])
    saved["game"].require(game.seat_count == len(seats), f"must have {len(seats)} seats")
    saved["game"].require(game.outcome is None, "is over, and was never settled")
    game.log = []
    return Table(
        encounter, Match(game, seats), [topic.word(encounter.lessons) for topic in saved["taught"].each()]
    )


def _heroes(pending: PendingDuel) -> list[str]:
    return [pending.hero] if pending.ally is None else [pending.hero, pending.ally]


def _seats(premise: Premise, ledger: Ledger, pending: PendingDuel) -> tuple[Seat, ...]:
    level = opponent_at(premise.difficulties[ledger.difficulty], pending.encounter.ai)
    has_both = all(premise.played_by[hero] == "person" for hero in _heroes(pending))
    heroes = (
        Seat(premise.hero_name(hero), premise.level_of(hero), second_seat=has_both and hero == pending.ally)
        for hero in _heroes(pending)
    )
    return (*heroes, Seat(pending.opponent, level))


def _loadout(ledger: Ledger, shelf: Shelf, hero: str) -> tuple[str, ...]:
    """What the hero owns; or the first ready deck, if the encounter's own card set does not allow that."""
    ready = shelf.starting_kit().cards
    if shelf.card_set.duel == SIGNATURE_DUEL:
        own = (*ready, ledger.signatures[hero]) if hero in ledger.signatures else ready
    else:
        own = ledger.kits[shelf.card_set.duel].cards
    return ready if shelf.faults(own) else own


def _opponent_loadout(premise: Premise, encounter: Encounter, lot: Rng) -> tuple[str, ...]:
    """Without cards of its own it draws a ready deck by lot, but never signature cards."""
    if encounter.loadout:
        return encounter.loadout
    ready = duel_named(encounter.duel).decks(
        premise.bundle.card_sets[encounter.cards or encounter.duel].cards
    )
    if encounter.deck is not None:
        return ready[encounter.deck].cards
    return () if encounter.duel == SIGNATURE_DUEL else lot.choice(list(ready.values())).cards


def _stakes(pending: PendingDuel, shelf: Shelf) -> Event:
    encounter, stakes = pending.encounter, list(pending.stakes)
    if encounter.win and encounter.win.cards:
        stakes.append(f"The prize: {listed([shelf.faces[card].name for card in encounter.win.cards])}.")
    title = f"{DUELS[encounter.duel].title} against {pending.opponent}"
    text = "\n\n".join(part for part in (encounter.text.strip(), "\n".join(stakes)) if part)
    return Event("stakes", text, {"title": title, "encounter": pending.id, "stakes": stakes})
