"""The lines by which people say who plays which hero, and what the companions are to do."""

from __future__ import annotations

import shlex
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Final

from campaign.board.game import MapGame
from campaign.board.state import COMPANIONS
from campaign.board.team import orders, requests, turns
from campaign.board.team.roster import COLOURS, COMPUTER, TIMINGS, Player, Roster
from campaign.core.events import Event
from campaign.core.options import Refused
from campaign.core.problems import no_such
from campaign.core.wording import listed, sentence
from campaign.story.config import AdventureConfig

PLAYERS: Final = ":players"
FORMS: Final = {
    PLAYERS: "[NAME...]",
    ":name": "PLAYER NAME",
    ":colour": "PLAYER COLOUR",
    ":join": "HERO NAME",
    ":leave": "PLAYER",
    ":give": f"HERO PLAYER|{COMPUTER}",
    ":swap": "HERO HERO",
    ":companions": "|".join([*TIMINGS, "now"]),
    ":order": "HERO ORDER [TARGET]",
    ":seat": f"HERO PLAYER|{COMPUTER}",
}
"""Each line's first word, and what follows it."""


def line_of(word: str, *rest: str) -> str:
    return " ".join([word, *(each if each.isalnum() else shlex.quote(each) for each in rest)])


def is_party_line(line: str) -> bool:
    return line.partition(" ")[0] in FORMS


def first_roster(config: AdventureConfig) -> Roster | None:
    """As the run was set up: the first player's heroes, and one for each friend. None without any person."""
    own = tuple(hero for hero, who in config.played_by.items() if who == "person")
    hands = [*([own] if own else []), *((hero,) for hero, who in config.played_by.items() if who == "friend")]
    players = (Player(f"Player {number + 1}", COLOURS[number], heroes) for number, heroes in enumerate(hands))
    return Roster(tuple(players)) if hands else None


def naming_line(config: AdventureConfig, names: Sequence[str]) -> str:
    """The line that names the first players of a run that has yet to start. Raises Refused.

    An empty name leaves that player's as it is.
    """
    roster = first_roster(config)
    usual = [player.name for player in roster.players] if roster else []
    line = line_of(PLAYERS, *(name or other for name, other in zip_longest(names, usual, fillvalue="")))
    obey(config, None, line)
    return line


def obey(config: AdventureConfig, game: MapGame | None, line: str) -> Event:
    """Carry out a line, and say what has changed. `game` is None at camp. A refusal changes nothing."""
    try:
        word, *rest = shlex.split(line)
    except ValueError:
        raise Refused("a quotation mark is not closed") from None
    form = FORMS[word].split()
    if word != PLAYERS and not sum(not each.startswith("[") for each in form) <= len(rest) <= len(form):
        raise Refused(f"write `{word} {FORMS[word]}`, with quotation marks around a name of several words")
    roster = config.roster or first_roster(config)
    if roster is None:
        raise Refused("the computer plays the whole party")
    if game and game.request and not game.request.play:
        raise Refused("first say who plays the seat")
    # It is tried on a copy first, since a refusal must leave even unnamed players unnamed.
    _carry_out(config, roster, game and game.copy(), word, rest)
    roster, text = _carry_out(config, roster, game, word, rest)
    config.seat(roster)
    return Event("party-changed", sentence(text), {"line": line})


def _carry_out(
    config: AdventureConfig, roster: Roster, game: MapGame | None, word: str, rest: list[str]
) -> tuple[Roster, str]:
    is_about_the_map = word in (":order", ":seat") or (word, rest) == (":companions", ["now"])
    text = ""
    if not is_about_the_map:
        roster, text = _changed(config, roster, word, rest)
    if game is None:
        if is_about_the_map:
            raise Refused("that can be said only on a map")
        return roster, text
    if game.teamwork and game.request:
        # The companion thinks again, and asks again if it still wants to.
        game.acting, game.teamwork = game.request.acting, game.teamwork._replace(request=None)
    turns.seat_players(game, roster)
    if is_about_the_map:
        text = _told_on_map(game, word, rest)
    game.find_decider()
    return roster, text


def _changed(config: AdventureConfig, roster: Roster, word: str, rest: list[str]) -> tuple[Roster, str]:
    def holder(hero: str) -> str:
        player = roster.owner(_known(hero, config.party))
        return player.name if player else COMPUTER

    match word, rest:
        case ":name", [player, name]:
            return roster.renamed(player, name), f"{roster.named(player).name} is called {name}"
        case ":colour", [player, colour]:
            return roster.coloured(player, colour), f"{roster.named(player).name} plays in {colour}"
        case ":companions", [when]:
            timing = next((each for each in TIMINGS if each == when), None)
            if timing is None:
                raise Refused(f"write `{word} {FORMS[word]}`")
            return replace(roster, timing=timing), f"the companions act {timing} the people"
        case ":join", [hero, name]:
            roster = roster.joined(name, _known(hero, config.party))
        case ":leave", [player]:
            roster = roster.given(dict.fromkeys(roster.named(player).heroes, COMPUTER))
        case ":give", [hero, player]:
            roster = roster.given({_known(hero, config.party): player})
        case ":swap", [one, other]:
            roster = roster.given({one: holder(other), other: holder(one)})
        case _:
            roster = roster.with_names(rest)
    return roster, who_plays(roster, config.party, config.hero_name)


def who_plays(roster: Roster, party: Collection[str], name_of: Callable[[str], str]) -> str:
    hands = {player.name: player.heroes for player in roster.players}
    hands["the computer"] = tuple(hero for hero in party if roster.owner(hero) is None)
    return "; ".join(
        f"{name} plays {listed(list(map(name_of, heroes)))}" for name, heroes in hands.items() if heroes
    )


def _told_on_map(game: MapGame, word: str, rest: list[str]) -> str:
    work = game.teamwork
    assert work is not None
    if word == ":companions":
        turns.call_companions(game, work)
        return "the companions are called to act"
    hero = game.hero(_known(rest[0], [each.id for each in game.heroes]))
    assert hero is not None
    if word == ":order":
        orders.give_order(game, work, hero, rest[1], "".join(rest[2:]))
        return f"{hero.name} has the order: {orders.order_text(game, hero)}"
    if hero.seat != COMPANIONS or hero.id not in requests.duellists(game):
        raise Refused(f"{hero.name} is no companion in a duel")
    name = COMPUTER if rest[1] == COMPUTER else work.roster.named(rest[1]).name
    game.teamwork = work._replace(seats=tuple((dict(work.seats) | {hero.id: name}).items()))
    return f"{'the computer' if name == COMPUTER else name} plays {hero.name}'s seat in this duel"


def _known(hero: str, party: Collection[str]) -> str:
    if hero not in party:
        raise Refused(no_such("hero", hero, party))
    return hero
