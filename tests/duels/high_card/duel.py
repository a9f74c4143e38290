from collections import Counter

from campaign.core.duel import CardFace, Deck, Duel
from campaign.core.events import Event
from campaign.core.game import Game, Outcome
from campaign.core.options import Option, Pick
from campaign.core.reader import progress_data, restore_progress
from campaign.core.spec import Id, definition, key
from campaign.core.tactics import DuelTactics, Effort

TRICKS = 3


@definition
class HighCards:
    """The cards of high card."""

    ranks: dict[Id, int] = key("Each card's rank.")
    decks: dict[Id, tuple[Id, ...]] = key("The ready hands.", fewest=1)


class HighCardGame(Game):
    """Hands lie open. An action is a card's place in the hand."""

    kind = "high-card"
    seat_count = 2

    def __init__(self, ranks, hands, laid=(), log=None):
        super().__init__(log)
        self.ranks, self.hands, self.laid = ranks, [list(hand) for hand in hands], list(laid)

    def lead(self):
        """The first seat's tricks less the second's."""
        ranks = [self.ranks[card] for card in self.laid]
        return sum((one > two) - (one < two) for one, two in zip(ranks[::2], ranks[1::2], strict=False))

    def actions(self):
        return [] if self.outcome else list(range(len(self.hands[self.decider])))

    def apply(self, action):
        card = self.hands[self.decider].pop(action)
        self.laid.append(card)
        if self.log is not None:
            self.log.append(Event("laid", f"The {card} is laid.", {"seat": self.decider, "played": card}))
        self.turn, self.decider = self.turn + 1, 1 - self.decider
        if self.turn == 2 * TRICKS:
            winners = (int(self.lead() < 0),) if self.lead() else ()
            self.outcome = Outcome(winners, "tricks", "The last trick is taken.")

    def concede(self, seat):
        self.outcome = Outcome((1 - seat,), "conceded", "A seat gives up.")

    def copy(self):
        twin = HighCardGame(self.ranks, self.hands, self.laid)
        twin.turn, twin.decider, twin.outcome = self.turn, self.decider, self.outcome
        return twin

    def sample(self, seat, rng):
        return self.copy()

    def view(self, seat):
        return {"hands": [list(hand) for hand in self.hands], "laid": list(self.laid)}

    def to_data(self):
        return progress_data(self) | self.view(0)

    def prompt(self):
        return "Lay a card."

    def topic(self):
        return "A trick"

    def option_id(self, action):
        return f"lay:{self.hands[self.decider][action]}"

    def option(self, action):
        label = f"Lay the {self.hands[self.decider][action]}"
        return Option(self.option_id(action), label, (Pick(label),))

    def describe(self, view):
        return [f"Seat {seat + 1} holds {', '.join(hand)}." for seat, hand in enumerate(view["hands"])]


class HighCardTactics(DuelTactics):
    def normal(self, world, rng):
        return rng.choice(world.actions())

    easy = playout = normal

    def reason(self, world, action):
        return "Every card must be laid some time."

    def effort(self, world):
        return Effort(steps=200, turns=2 * TRICKS)

    def candidates(self, world):
        return world.actions()

    def evaluate(self, world, seat):
        return 0.5 + (-1) ** seat * world.lead() / (2 * TRICKS)


class HighCardDuel(Duel):
    name = "high-card"
    card_set = HighCards
    tactics = HighCardTactics()

    def problems(self, cards):
        return iter(())

    def faces(self, cards):
        return {
            card: CardFace(card.title(), "card", f"rank {rank}", "") for card, rank in cards.ranks.items()
        }

    def decks(self, cards):
        return {name: Deck(name.title(), "", hand) for name, hand in cards.decks.items()}

    def loadout_problems(self, cards, loadout):
        return [] if len(set(loadout)) == len(loadout) == TRICKS else [f"a hand is {TRICKS} different cards"]

    def start(self, cards, setup, rng, log=None):
        return HighCardGame(cards.ranks, [entrant.loadout for entrant in setup.entrants], log=log)

    def restore(self, cards, saved):
        piles = [*saved["hands"].each(2, 2), saved["laid"]]
        *hands, laid = ([card.word(cards.ranks) for card in pile.each()] for pile in piles)
        game = HighCardGame(cards.ranks, hands, laid)
        restore_progress(game, saved)
        return game

    def census(self, game):
        return Counter([*game.hands[0], *game.hands[1], *game.laid])

    def first_seat(self, game):
        return 0


DUEL = HighCardDuel()
