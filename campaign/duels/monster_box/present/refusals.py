"""Why a play cannot be made."""

from __future__ import annotations

from campaign.core.options import Pick, Unavailable
from campaign.core.wording import counted
from campaign.duels.monster_box.present.options import BRANCHES
from campaign.duels.monster_box.rules.actions import FIELD_SIZE, RETREAT_CARDS
from campaign.duels.monster_box.rules.conditions import SNARED
from campaign.duels.monster_box.rules.turns import recoveries
from campaign.duels.monster_box.state import BRACING, MAIN, BoxState, Side

_FORMS = {
    "attack": "name cards that are on your field by their initials, in the order f, w, p, as in `attack:ffw`",
    "retreat": "name a waiting monster and three of your attack cards, as in `retreat:MONSTER:ffw`",
    "discard": "name a card that is on your field, as in `discard:fire`",
    "recover": "name a recovery card that is on your field, as in `recover:CARD`",
    "scan": "a monster is scanned by a retreat, or when one has to leave the box",
    "take": "no attack is coming",
}


def unavailable(game: BoxState) -> list[Unavailable]:
    if game.phase != MAIN or game.outcome:
        return []
    return [
        Unavailable((Pick(BRANCHES[verb]),), reason) for verb, reason in _obstacles(game).items() if reason
    ]


def refusal(game: BoxState, refused: str) -> str:
    if game.phase == BRACING:
        return "an attack is coming: play a recovery card from your field, or `take` it"
    side = game.sides[game.decider]
    if game.phase != MAIN:
        return "choose a monster first: " + " or ".join(
            f"`scan:{side.team[slot].id}`" for slot in side.waiting()
        )
    verb = refused.partition(":")[0]
    return _obstacles(game).get(verb) or _FORMS.get(verb, "that is not one of the options")


def _obstacles(game: BoxState) -> dict[str, str]:
    """For each branch of the menu, why it cannot be taken; empty text if it can."""
    side = game.sides[game.decider]
    no_points = "" if game.points else "you have no points left"
    no_comeback = (
        "you have played it" if side.comeback_played else "you draw one when you fall to one monster"
    )
    return {
        "draw": no_points
        or ("" if side.room() else f"your field is full at {FIELD_SIZE} cards; discard first"),
        "discard": no_points or ("" if any(side.field) else "you have no cards"),
        "recover": "" if recoveries(side) else "you have no recovery card",
        "comeback": "" if side.holds_comeback() else no_comeback,
        "attack": "" if side.attack_cards() else "you have no attack cards",
        "retreat": _retreat_obstacle(game, side),
    }


def _retreat_obstacle(game: BoxState, side: Side) -> str:
    points = game.compiled.retreat_points
    obstacles = [
        (not side.waiting(), "you have no other monster"),
        (game.turn == 1, "the starting seat cannot retreat on its first turn"),
        (game.retreated, "you have already retreated this turn"),
        (side.conditions[SNARED], f"{side.monster().name} is snared"),
        (side.attack_cards() < RETREAT_CARDS, f"a retreat costs {RETREAT_CARDS} attack cards"),
        (game.points < points, f"a retreat costs {counted(points, 'point')}"),
    ]
    return next((reason for holds, reason in obstacles if holds), "")
