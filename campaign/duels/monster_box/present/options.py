"""The plays in words: their ids, how a menu offers them, and why one cannot be made."""

from __future__ import annotations

from campaign.core.data import Data
from campaign.core.options import Option, Pick, Unavailable
from campaign.core.wording import capitalised, counted
from campaign.duels.monster_box.present.card_text import comeback_face, means_text, spend_text, sum_text
from campaign.duels.monster_box.present.view import attack_view
from campaign.duels.monster_box.rules.actions import (
    ATTACK,
    COMEBACK,
    DISCARD,
    DRAW,
    FIELD_SIZE,
    PASS,
    RECOVER,
    RETREAT,
    RETREAT_CARDS,
    SCAN,
    SPENDS,
    TAKE,
    cards_of,
    size_of,
    spend_of,
)
from campaign.duels.monster_box.rules.turns import recoveries
from campaign.duels.monster_box.spec.cards import ELEMENTS
from campaign.duels.monster_box.state import BRACING, MAIN, OPENING, SCANNING, BoxState, Side

_BRANCHES = {
    "draw": "Draw a card",
    "attack": "Attack",
    "recover": "Recover",
    "discard": "Discard",
    "retreat": "Retreat",
    "comeback": "Comeback card",
}
VERB_LABELS = tuple(_BRANCHES.values())
_TOPICS = {OPENING: "Set-up", MAIN: "A turn", BRACING: "Recovery cards", SCANNING: "Knockouts"}
_PLAIN_IDS = {DRAW: "draw", PASS: "pass", TAKE: "take", COMEBACK: "comeback"}
_FORMS = {
    "attack": "name cards that are on your field by their initials, in the order f, w, p, as in `attack:ffw`",
    "retreat": "name a waiting monster and three of your attack cards, as in `retreat:MONSTER:ffw`",
    "discard": "name a card that is on your field, as in `discard:fire`",
    "recover": "name a recovery card that is on your field, as in `recover:CARD`",
    "scan": "a monster is scanned by a retreat, or when one has to leave the box",
    "take": "no attack is coming",
}


def spend_id(spend: int) -> str:
    """The cards' initials: `ffw`."""
    return "".join(element[0] * count for element, count in zip(ELEMENTS, cards_of(spend), strict=True))


def spend_in(option_id: str) -> int:
    """The cards that an attack or a retreat with this id spends; 0 for any other play."""
    if not option_id.startswith(("attack:", "retreat:")):
        return 0
    initials = option_id.rpartition(":")[2]
    return spend_of([initials.count(element[0]) for element in ELEMENTS])


def attack_rank(game: BoxState, option_id: str) -> tuple[int, int]:
    """Where an attack stands in its menu: abilities come first, the hardest-hitting at the top."""
    attack = attack_view(game, spend_in(option_id)) if option_id.startswith("attack:") else None
    return (0, -attack["damage"]) if attack and attack["ability"] else (1, 0)


def option_id(game: BoxState, action: int) -> str:
    team = game.sides[game.decider].team
    if action >= RETREAT:
        return f"retreat:{team[(action - RETREAT) // SPENDS].id}:{spend_id(action % SPENDS)}"
    if action >= ATTACK:
        return f"attack:{spend_id(action - ATTACK)}"
    if action >= RECOVER:
        return f"recover:{game.compiled.kind_ids[action - RECOVER]}"
    if action >= DISCARD:
        return f"discard:{game.compiled.kind_ids[action - DISCARD]}"
    return f"scan:{team[action - SCAN].id}" if action >= SCAN else _PLAIN_IDS[action]


def option(game: BoxState, action: int) -> Option:
    label, picks, note = _wording(game, game.sides[game.decider], action)
    name = option_id(game, action)
    branch = _BRANCHES.get(name.partition(":")[0])
    return Option(
        name,
        label,
        (Pick(branch), *picks) if branch else picks or (Pick(label),),
        capitalised(note),
    )


def _wording(game: BoxState, side: Side, action: int) -> tuple[str, tuple[Pick, ...], str]:
    """An option's label, its picks below the branch, and its note."""
    if action >= RETREAT:
        slot, fare = (action - RETREAT) // SPENDS, spend_text(action % SPENDS)
        monster = side.team[slot]
        picks = (Pick(monster.name, monster.id), Pick(f"Discard {fare}"))
        return f"Retreat to {monster.name}, discarding {fare}", picks, _matchup(game, side, slot)
    if action >= ATTACK:
        spend = action - ATTACK
        attack, cards = attack_view(game, spend), spend_text(spend)
        cost = counted(size_of(spend), "card")
        means = f"{attack['ability']} ({cost})" if attack["ability"] else f"With {cost}"
        picks = (Pick(f"{means}: {attack['damage']}"), Pick(f"Spend {cards}"))
        return f"Attack with {cards}", picks, attack_note(attack)
    if action >= RECOVER:
        kind = action - RECOVER
        gain = min(game.compiled.heals[kind], side.lost_health())
        cure = " and cures" if game.compiled.cures[kind] and side.is_ailing() else ""
        note = f"restores {gain} health{cure}" if gain or cure else "heals nothing now, but frees its place"
        return f"Play {game.compiled.kind_names[kind]}", (_card_pick(game, kind),), note
    if action >= DISCARD:
        return (
            f"Discard {game.compiled.kind_names[action - DISCARD]}",
            (_card_pick(game, action - DISCARD),),
            "costs 1 point",
        )
    if action >= SCAN:
        monster = side.team[action - SCAN]
        label = f"Scan {monster.name}"
        return label, (Pick(label, monster.id),), _matchup(game, side, action - SCAN)
    if action == COMEBACK:
        face = comeback_face(game.compiled.cards.comebacks[game.compiled.comeback_ids[side.comeback]])
        return f"Play {face.name}", (), face.text
    if action == TAKE:
        return "Take the attack", (), attack_note(attack_view(game, game.declared))
    return (
        ("Draw a card", (), "costs 1 point")
        if action == DRAW
        else ("Pass", (), "ends the turn with no attack")
    )


def _card_pick(game: BoxState, kind: int) -> Pick:
    return Pick(capitalised(game.compiled.kind_names[kind]), game.compiled.kind_ids[kind])


def attack_note(attack: Data) -> str:
    left = attack["health_after"]
    if left:
        result = f"but it endures with {left}" if attack["endures"] else f"leaving {left}"
    else:
        result = "a knockout that ends the duel" if attack["last_monster"] else "a knockout"
    return f"{means_text(attack)}: {sum_text(attack)}, {result}"


def _matchup(game: BoxState, side: Side, slot: int) -> str:
    foe = game.sides[1 - game.decider]
    note = f"{ELEMENTS[slot]}, {side.health[slot]} health"
    if game.phase == OPENING and (game.decider == game.first or not game.named):
        return note
    gives, takes = side.team[slot].chart[foe.active], foe.monster().chart[slot]
    return f"{note}; deals {gives:+} and takes {takes:+}" if gives or takes else note


def prompt(game: BoxState) -> str:
    side = game.sides[game.decider]
    if game.phase == MAIN:
        return f"Your turn: {counted(game.points, 'point')} left. Attack or pass to end it."
    if game.phase == BRACING:
        attack = attack_view(game, game.declared)
        return f"{attack['damage']} damage is coming at {side.monster().name}. Play a recovery card first?"
    if game.phase == OPENING:
        return "Name your first monster." if game.named else "Choose your first monster, in secret."
    cause = "must leave the box" if side.health[side.active] else "is knocked out"
    return f"{side.monster().name} {cause}. Choose the next monster."


def topic(game: BoxState) -> str:
    return _TOPICS[SCANNING if game.outcome else game.phase]


def unavailable(game: BoxState) -> list[Unavailable]:
    if game.phase != MAIN or game.outcome:
        return []
    return [
        Unavailable((Pick(_BRANCHES[verb]),), reason) for verb, reason in _obstacles(game).items() if reason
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
    """For each branch of a turn, what stands in its way; nothing if it is open."""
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
        (side.snared, f"{side.monster().name} is snared"),
        (side.attack_cards() < RETREAT_CARDS, f"a retreat costs {RETREAT_CARDS} attack cards"),
        (game.points < points, f"a retreat costs {counted(points, 'point')}"),
    ]
    return next((reason for holds, reason in obstacles if holds), "")
