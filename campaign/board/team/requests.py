"""What a companion asks before it acts, and who plays its seat in a duel (T4, T5)."""

from __future__ import annotations

from typing import Final

from campaign.board.ai.sampling import imagine
from campaign.board.rules.actions import Verb, ability_in, decode, encode
from campaign.board.state import COMPANIONS, PEOPLE, MapState
from campaign.board.team.roster import COMPUTER
from campaign.board.team.teamwork import Ban, Concern, Request, Teamwork
from campaign.core.events import Event
from campaign.core.options import Option, Pick, Refused
from campaign.core.wording import sentence

# The harmless answer comes first, so that a hasty Enter spends nothing.
_ANSWERS: Final = (
    ("Not this round", "It does something else."),
    ("Go ahead", ""),
    ("No, and stop asking", "That holds until its next order, or the end of the chapter."),
)
_ALLOW: Final = 1
_STOP_ASKING: Final = 2


def concern(state: MapState, action: int) -> Concern | None:
    """Why a companion must ask before this action, as far as players can foresee what it does."""
    verb, _, target, _ = decode(action)
    if verb is Verb.END:
        return None
    world = imagine(state, "sampled")
    world.teamwork = None
    world.apply(action)
    if world.duel:
        return "duel"
    if verb is Verb.PAY:
        return "item"
    if verb is not Verb.USE and verb is not Verb.ABILITY:
        return None
    is_paid = any(not state.scenario.counters[name].each for name in ability_in(state, verb, target).cost)
    is_spent = any(world.pack.count(each) < state.pack.count(each) for each in state.pack)
    return "item" if is_paid or is_spent else None


def ask(state: MapState, work: Teamwork, hero: str, play: str = "") -> None:
    state.teamwork = work._replace(request=Request(hero, play, state.acting))
    state.acting = PEOPLE


def duellists(state: MapState) -> list[str]:
    return [hero for hero in (state.duel.hero, state.duel.ally) if hero] if state.duel else []


def offer_seat(state: MapState, work: Teamwork) -> None:
    """A duel that only companions would play is first offered to the people."""
    heroes = [hero for hero in state.heroes if hero.id in duellists(state)]
    if state.duel and not (work.seats or work.request) and all(hero.seat == COMPANIONS for hero in heroes):
        ask(state, work, state.duel.hero)


def answers(work: Teamwork, request: Request) -> list[int]:
    count = len(_ANSWERS) if request.play else 1 + len(work.roster.players)
    return [encode(Verb.CHOOSE, 0, number) for number in range(count)]


def default_answer(request: Request) -> int:
    """What the computer would say in the people's place."""
    return encode(Verb.CHOOSE, 0, _ALLOW if request.play else 0)


def wanted_action(state: MapState, request: Request) -> tuple[MapState, int]:
    """The position in which the companion chose, and its choice. Raises Refused if it had no such choice."""
    before = state.copy()
    before.teamwork, before.acting, before.legal = None, COMPANIONS, None
    return before, before.action_for(request.play)


def can_be_answered(state: MapState, work: Teamwork) -> bool:
    request = work.request
    if request is None:
        return True
    if state.phase != "hero" or state.question or state.acting != PEOPLE or not state.hero(request.hero):
        return False
    if not request.play:
        return request.hero in duellists(state)
    try:
        wanted_action(state, request)
    except Refused:
        return False
    return True


def answer(state: MapState, work: Teamwork, request: Request, number: int) -> int | None:
    """Gives the action that has been allowed, if any."""
    state.teamwork = work = work._replace(request=None)
    state.acting = request.acting
    if not request.play:
        name = work.roster.players[number - 1].name if number else COMPUTER
        state.teamwork = work._replace(seats=((request.hero, name),))
        return None
    before, action = wanted_action(state, request)
    if number == _ALLOW:
        return action
    ban = Ban(request.hero, concern(before, action) or "item", number == _STOP_ASKING)
    state.teamwork = work._replace(bans=(*work.bans, ban))
    if state.log is not None:
        what = "starts no duel" if ban.concern == "duel" else "spends nothing that the party shares"
        text = f"{_name(state, request)} {what} {'until its next order' if ban.lasts else 'in this round'}"
        state.log.append(Event("request-refused", sentence(text), {"hero": request.hero}))
    return None


def _name(state: MapState, request: Request) -> str:
    return next(hero.name for hero in state.heroes if hero.id == request.hero)


def prompt(state: MapState, request: Request) -> str:
    name = _name(state, request)
    if state.duel:
        return f"{name} duels {state.duel.opponent}. Who plays that seat?"
    before, action = wanted_action(state, request)
    deed = before.option(action).label.removeprefix(f"{name}: ")
    if concern(before, action) == "duel":
        return f"{name} asks to {deed}, which starts a duel."
    verb, _, target, _ = decode(action)
    left = state.pack.count(state.board.item_ids[target]) if verb is Verb.USE else 0
    return f"{name} asks to {deed}. " + (f"The pack has {left}." if left else "The party pays for it.")


def option(state: MapState, work: Teamwork, request: Request, action: int) -> Option:
    number, name = decode(action)[2], _name(state, request)
    if request.play:
        label, note = _ANSWERS[number]
        if number == _ALLOW:
            before, wanted = wanted_action(state, request)
            note = before.option(wanted).note
    elif number:
        label, note = f"{work.roster.players[number - 1].name} takes the seat", "For this duel only."
    else:
        label, note = f"Leave it to {name}", "The duel is told in a few lines."
    return Option(state.option_id(action), label, (Pick(label),), note)
