"""The ways in which a card battle ends, or a seat leaves it."""

from campaign.core.game import Outcome
from campaign.core.wording import counted, listed
from campaign.duels.card_battle.present import log
from campaign.duels.card_battle.rules import battlefield
from campaign.duels.card_battle.state import NO_CARD, BattleState


def win_by_victories(game: BattleState, seat: int) -> None:
    """C1: the first seat to defeat five creatures wins."""
    _win(
        game, seat, "victories", f"{game.seating.names[seat]} has defeated {game.seating.victories} creatures"
    )


def call_time(game: BattleState) -> None:
    """C22: the largest victory pile wins; equal piles are a draw."""
    playing = _playing(game)
    largest = max(len(game.seats[seat].pile) for seat in playing)
    leaders = [seat for seat in playing if len(game.seats[seat].pile) == largest]
    after = f"After {counted(game.turn, 'turn')}"
    if _are_one_team(game, leaders):
        _win(game, leaders[0], "turn-limit", f"{after} {game.seating.names[leaders[0]]} has the largest pile")
    else:
        _end(game, Outcome((), "turn-limit", f"{after} the largest piles are equal: a draw."))


def drop_out(game: BattleState, seats: list[int], ending: str, cause: str) -> None:
    """C21: the seats' cards are discarded, and the last side left wins."""
    for number in seats:
        game.seats[number].out = True
        if game.log is not None:
            log.tell(game, "seat-out", f"{game.seating.names[number]} {cause}.", seat=number)
    playing = _playing(game)
    if _are_one_team(game, playing):
        _win(game, playing[0], ending, f"{game.seating.names[seats[0]]} {cause}")
        return
    game.disclosures += 1
    for number in seats:
        seat = game.seats[number]
        game.discards += seat.hand
        seat.hold([], game.compiled)
        seat.shown, seat.opening = [], ()
        for spot in game.occupied_by(number):
            card = battlefield.remove(game, spot)
            game.discards.append(card)


def team_of(game: BattleState, seat: int) -> list[int]:
    teams = game.seating.teams
    return [other for other in range(len(teams)) if teams[other] == teams[seat]]


def _playing(game: BattleState) -> list[int]:
    return [number for number, seat in enumerate(game.seats) if not seat.out]


def _are_one_team(game: BattleState, seats: list[int]) -> bool:
    return len({game.seating.teams[seat] for seat in seats}) == 1


def _win(game: BattleState, seat: int, ending: str, cause: str) -> None:
    winners = team_of(game, seat)
    names = listed([game.seating.names[winner] for winner in winners])
    _end(game, Outcome(tuple(winners), ending, f"{cause}: the game goes to {names}."))


def _end(game: BattleState, outcome: Outcome) -> None:
    game.outcome = outcome
    game.discards += [pending.card for pending in game.stack if pending.card != NO_CARD]
    game.stack.clear()
    if game.log is not None:
        log.tell(game, "duel-ended", outcome.text, winners=list(outcome.winners), ending=outcome.ending)
