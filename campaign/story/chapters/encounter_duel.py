"""A duel on the map: its seats and their cards, its stakes and its lessons."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from campaign.board.rules.encounters import allies_near
from campaign.board.spec.health import points
from campaign.board.spec.script import Encounter
from campaign.board.state import COMPANIONS, MapState, PendingDuel
from campaign.board.team.roster import Player
from campaign.board.team.turns import player_of
from campaign.core.data import Data
from campaign.core.duel import DuelSetup, Entrant
from campaign.core.events import Event
from campaign.core.reader import Reader
from campaign.core.registry import DUELS, duel_named
from campaign.core.rng import Rng
from campaign.core.wording import capitalised, listed
from campaign.story.config import AdventureConfig
from campaign.story.match import Match, Seat, restore_duel
from campaign.story.mode import AllyOffer
from campaign.story.party.collection import CardPool
from campaign.story.party.state import PartyState
from campaign.story.spec.difficulty import opponent_at


@dataclass(frozen=True, slots=True)
class EncounterMatch(Match):
    """The heroes have the first seats and the opponent the last. `taught` lists the lessons already shown.

    `seats_chosen` is set once the players have said who takes the second seat.
    """

    encounter: Encounter
    taught: list[str] = field(default_factory=list)
    seats_chosen: bool = False

    @property
    def is_won(self) -> bool:
        outcome = self.game.outcome
        return outcome is not None and any(seat < len(self.seats) - 1 for seat in outcome.winners)

    @property
    def is_clear(self) -> bool:
        """Whether either side won clearly. Conceding counts, and a draw does not."""
        outcome = self.game.outcome
        if outcome is None or not outcome.winners:
            return False
        return outcome.ending in ("concede", "conceded") or duel_named(self.encounter.duel).is_clear(
            self.game
        )

    def teach(self) -> None:
        """Show the lesson on the present decision, if it is a person's and the lesson is new."""
        game = self.game
        if game.outcome or self.computer or game.log is None:
            return
        for topic, text in self.encounter.lessons.items():
            if topic.casefold() == game.topic().casefold() and topic not in self.taught:
                self.taught.append(topic)
                game.log.append(Event("lesson", text.strip(), {"title": game.topic()}))

    def to_data(self) -> Data:
        data: Data = {"taught": list(self.taught), "game": self.game.to_data()}
        return data | {"seats_chosen": True} if self.seats_chosen else data


def start_encounter(
    config: AdventureConfig, party_state: PartyState, pending: PendingDuel, rng: Rng
) -> EncounterMatch:
    encounter = pending.encounter
    card_set = config.bundle.cards_for(encounter)
    heroes = _heroes(pending)
    team = 0 if len(heroes) > 1 else None
    entrants = (
        *(
            Entrant(config.hero_name(hero), _loadout(party_state, CardPool(card_set), hero), team)
            for hero in heroes
        ),
        Entrant(pending.opponent, _opponent_loadout(config, encounter, rng.split())),
    )
    first = {"hero": 0, "opponent": len(heroes), None: None}[encounter.first]
    lead = pending.head_start
    head_starts = (*[max(0, lead)] * len(heroes), max(0, -lead)) if lead else ()
    log = [_stakes(pending, CardPool(card_set))]
    game = duel_named(encounter.duel).start(
        card_set.cards, DuelSetup(entrants, encounter.variant, first, head_starts), rng, log
    )
    return EncounterMatch(game, _seats(config, party_state, pending), encounter)


def restore_encounter(
    config: AdventureConfig, party_state: PartyState, pending: PendingDuel, saved: Reader
) -> EncounterMatch:
    encounter, seats = pending.encounter, _seats(config, party_state, pending)
    cards = config.bundle.cards_for(encounter).cards
    game = restore_duel(encounter.duel, cards, seats, saved["game"])
    saved["game"].require(game.outcome is None, "is over, and was never settled")
    taught = [topic.word(encounter.lessons) for topic in saved["taught"].each()]
    return EncounterMatch(
        game, seats, encounter, taught, "seats_chosen" in saved and saved["seats_chosen"].flag()
    )


def ally_offer(config: AdventureConfig, state: MapState, duel: EncounterMatch) -> AllyOffer | None:
    """Open until the duel's first turn, and for one answer: each deals the cards again."""
    pending = state.duel
    if pending is None or duel.seats_chosen or duel.game.turn or not (near := allies_near(state, pending)):
        return None
    name = capitalised(config.hero_name(pending.hero))
    labels = {"": f"{name} plays alone"} | {
        ally.id: f"{capitalised(ally.name)} joins (health {points(ally.health)})" for ally in near
    }
    seated = pending.ally or ""
    if seated not in labels:
        return None
    question = (
        f"{name} faces {pending.opponent} in {DUELS[pending.encounter.duel].in_sentence}, which has a seat "
        "for one more hero. Whoever joins shares the cost of a loss."
    )
    encounter, hero = pending.encounter, state.hero(pending.hero)
    assert hero is not None
    was_challenge = bool(encounter.waits or encounter.toll or encounter.champion) and hero.seat != COMPANIONS
    was_answered = was_challenge and all(ally.area == hero.area for ally in near)
    return AllyOffer(question, {seated: labels[seated]} | labels, was_answered)


def duel_players(state: MapState) -> list[Player | None]:
    """Who has each hero's seat in the pending duel. Empty until the players are named."""
    if state.teamwork is None or state.duel is None:
        return []
    roster, taken = state.teamwork.roster, dict(state.teamwork.seats)
    by_name = {player.name: player for player in roster.players}
    owners = {hero.id: player_of(state.teamwork, hero) for hero in state.heroes}
    return [owners[hero] or by_name.get(taken.get(hero, "")) for hero in _heroes(state.duel)]


def with_players(config: AdventureConfig, state: MapState, duel: EncounterMatch) -> EncounterMatch:
    players = duel_players(state)
    heroes = [
        replace(
            duel.seats[number],
            level=None if player else config.setup.companion_level,
            second_seat=player is not None and player in players[:number],
        )
        for number, player in enumerate(players)
    ]
    return replace(duel, seats=(*heroes, *duel.seats[len(heroes) :]))


def _heroes(pending: PendingDuel) -> list[str]:
    return [pending.hero] if pending.ally is None else [pending.hero, pending.ally]


def _seats(config: AdventureConfig, party_state: PartyState, pending: PendingDuel) -> tuple[Seat, ...]:
    level = opponent_at(config.difficulties[party_state.difficulty], pending.encounter.ai)
    has_both = all(config.played_by[hero] == "person" for hero in _heroes(pending))
    heroes = (
        Seat(config.hero_name(hero), config.level_of(hero), has_both and hero == pending.ally, team=0)
        for hero in _heroes(pending)
    )
    return (*heroes, Seat(pending.opponent, level))


def _loadout(party_state: PartyState, card_pool: CardPool, hero: str) -> tuple[str, ...]:
    """What the hero owns; or the first ready deck, if the encounter's own card set does not allow that."""
    ready = card_pool.starting_collection().cards
    if card_pool.has_signature_cards:
        own = (*ready, party_state.signatures[hero]) if hero in party_state.signatures else ready
    else:
        own = party_state.collections[card_pool.card_set.duel].cards
    return ready if card_pool.problems(own) else own


def _opponent_loadout(config: AdventureConfig, encounter: Encounter, lot: Rng) -> tuple[str, ...]:
    """Without cards of its own it draws a ready deck by lot, but never signature cards."""
    if encounter.loadout:
        return encounter.loadout
    ready = duel_named(encounter.duel).decks(config.bundle.cards_for(encounter).cards)
    if encounter.deck is not None:
        return ready[encounter.deck].cards
    return () if DUELS[encounter.duel].signature_cards else lot.choice(list(ready.values())).cards


def _stakes(pending: PendingDuel, card_pool: CardPool) -> Event:
    encounter, stakes = pending.encounter, list(pending.stakes)
    if encounter.win and encounter.win.cards:
        stakes.append(f"The prize: {listed([card_pool.faces[card].name for card in encounter.win.cards])}.")
    title = f"{DUELS[encounter.duel].title} against {pending.opponent}"
    text = "\n\n".join(part for part in (encounter.text.strip(), "\n".join(stakes)) if part)
    return Event("stakes", text, {"title": title, "encounter": pending.id, "stakes": stakes})
