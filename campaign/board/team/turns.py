"""The hero phase as a turn for each player and one for the companions (T1, T2)."""

from __future__ import annotations

from typing import Final

from campaign.board.present.warnings import certain_loss
from campaign.board.rules import enemy_phase
from campaign.board.rules.figures import HeroFigure
from campaign.board.state import COMPANIONS, PEOPLE, MapState
from campaign.board.team.roster import Player, Roster
from campaign.board.team.teamwork import Teamwork
from campaign.core.events import Event
from campaign.core.options import Refused

PASSING: Final = "End the turn"
"""How the label of `end` begins while somebody else has yet to act."""


def player_of(work: Teamwork, hero: HeroFigure) -> Player | None:
    """None for a companion. A guest is the first player's."""
    return None if hero.seat == COMPANIONS else work.roster.owner(hero.id) or work.roster.players[0]


def _able(state: MapState, work: Teamwork) -> list[int]:
    """The players who have actions left, by number."""
    able = {player_of(work, hero) for hero in state.standing() if hero.actions}
    return [number for number, player in enumerate(work.roster.players) if player in able]


def _waiting(state: MapState, work: Teamwork) -> list[int]:
    """The other players who have actions and have not ended their turn, the next one first."""
    others = [number for number in _able(state, work) if number != work.player and number not in work.done]
    return sorted(others, key=lambda number: number < work.player)


def companions_are_due(state: MapState, work: Teamwork) -> bool:
    return not work.companions_done and any(
        hero.seat == COMPANIONS and hero.actions for hero in state.standing()
    )


def deciding_player(state: MapState, work: Teamwork) -> Player | None:
    """None where the question is for all: a tie, a defence, a story's choice or a companion's request."""
    if state.phase != "hero" or state.acting != PEOPLE or state.question or state.duel or work.request:
        return None
    is_spent = work.player not in _able(state, work)
    return work.roster.players[next(iter(_waiting(state, work) if is_spent else ()), work.player)]


def _companions_are_next(state: MapState, work: Teamwork) -> bool:
    return companions_are_due(state, work) and (work.roster.timing != "after" or not _waiting(state, work))


def next_to_act(state: MapState, work: Teamwork) -> str:
    """To whom the present player's `end` passes. Empty if it ends the phase."""
    if _companions_are_next(state, work):
        return "the companions"
    return next((work.roster.players[number].name for number in _waiting(state, work)), "")


def begin_round(state: MapState, work: Teamwork) -> None:
    state.teamwork = work = work._replace(
        round=state.turn,
        player=next(iter(_able(state, work)), 0),
        done=frozenset(),
        companions_done=False,
        bans=tuple(ban for ban in work.bans if ban.lasts),
    )
    is_first = work.roster.timing == "before" and companions_are_due(state, work)
    state.acting = COMPANIONS if is_first else PEOPLE


def note_action(state: MapState, work: Teamwork, hero: HeroFigure) -> None:
    """Whoever acts has the turn, even one who had ended it."""
    if (player := player_of(work, hero)) is None:
        return
    number = work.roster.players.index(player)
    state.teamwork = work = work._replace(player=number, done=work.done - {number})
    if work.roster.timing == "between" and number not in _able(state, work) and _waiting(state, work):
        # Else the next player would simply go on, and nobody would have made room.
        state.acting = COMPANIONS if companions_are_due(state, work) else PEOPLE


def end_turn(state: MapState, work: Teamwork) -> None:
    was_companions, state.acting = state.acting == COMPANIONS, PEOPLE
    if was_companions:
        work = work._replace(companions_done=True)
    else:
        work = work._replace(done=work.done | {work.player})
    if not was_companions and _companions_are_next(state, work):
        state.acting = COMPANIONS
    elif work.player not in work.done:
        pass
    elif waiting := _waiting(state, work):
        work = work._replace(player=waiting[0])
        name = work.roster.players[work.player].name
        if state.log is not None:
            state.log.append(Event("turn-passed", f"It is {name}'s turn.", {"player": name}))
    elif was_companions and certain_loss(state):
        # The people could not be warned while the companions might still have saved the day.
        work = work._replace(done=frozenset(), player=next(iter(_able(state, work)), work.player))
    else:
        enemy_phase.begin(state)
    state.teamwork = work


def call_companions(state: MapState, work: Teamwork) -> None:
    """They act at once, and then the turn goes back to whoever has it."""
    if deciding_player(state, work) is None:
        raise Refused("the companions can be called only in a player's turn")
    if not companions_are_due(state, work):
        raise Refused("no companion is waiting to act")
    state.acting = COMPANIONS


def seat_players(state: MapState, roster: Roster) -> None:
    """Put each hero in the hands that the roster names. Nobody loses an action by it."""
    work, is_changed = state.teamwork, False
    for hero in (*state.heroes, *state.absent):
        is_companion = hero.id in state.scenario.heroes and roster.owner(hero.id) is None
        is_changed |= hero.seat != (COMPANIONS if is_companion else PEOPLE)
        hero.seat = COMPANIONS if is_companion else PEOPLE
    if work is None:
        state.teamwork = work = Teamwork(roster)
        if state.phase == "hero":
            begin_round(state, work)
        return
    if [each.heroes for each in roster.players] != [each.heroes for each in work.roster.players]:
        name = work.roster.players[work.player].name
        player = next((number for number, each in enumerate(roster.players) if each.name == name), 0)
        work = work._replace(player=player, done=frozenset())
    goes_first = roster.timing == "before" != work.roster.timing
    state.teamwork = work = work._replace(
        roster=roster,
        companions_done=work.companions_done and not is_changed,
        orders=tuple(order for order in work.orders if roster.owner(order.hero) is None),
    )
    if goes_first and deciding_player(state, work) and companions_are_due(state, work):
        state.acting = COMPANIONS
