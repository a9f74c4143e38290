"""The plays in words: their ids, how a menu offers them, and the question that they answer."""

from __future__ import annotations

from campaign.core.options import Option, Pick
from campaign.core.wording import capitalised, counted
from campaign.duels.monster_box.present.card_text import comeback_face, spend_text
from campaign.duels.monster_box.present.forecast import attack_note, attack_view, preview_note
from campaign.duels.monster_box.rules.actions import SPENDS, cards_of, decode, size_of, spend_of
from campaign.duels.monster_box.rules.turns import draw_size
from campaign.duels.monster_box.spec.cards import ELEMENTS
from campaign.duels.monster_box.state import BRACING, MAIN, OPENING, SCANNING, BoxState, Side

BRANCHES = {
    "draw": "Draw a card",
    "attack": "Attack",
    "recover": "Recover",
    "discard": "Discard",
    "retreat": "Retreat",
    "comeback": "Comeback card",
}
VERB_LABELS = tuple(BRANCHES.values())
_TOPICS = {OPENING: "Set-up", MAIN: "A turn", BRACING: "Recovery cards", SCANNING: "Knockouts"}


def spend_id(spend: int) -> str:
    """The cards' initials: `ffw`."""
    return "".join(element[0] * count for element, count in zip(ELEMENTS, cards_of(spend), strict=True))


def spend_in(option_id: str) -> int:
    """The cards that an attack or a retreat with this id spends; 0 for any other play."""
    if not option_id.startswith(("attack:", "retreat:")):
        return 0
    initials = option_id.rpartition(":")[2]
    return spend_of([initials.count(element[0]) for element in ELEMENTS])


def option_id(game: BoxState, action: int) -> str:
    team = game.sides[game.decider].team
    play, number = decode(action)
    match play:
        case "retreat":
            return f"retreat:{team[number // SPENDS].id}:{spend_id(number % SPENDS)}"
        case "attack":
            return f"attack:{spend_id(number)}"
        case "recover" | "discard":
            return f"{play}:{game.compiled.kind_ids[number]}"
        case "scan":
            return f"scan:{team[number].id}"
        case "draw" | "pass" | "take" | "comeback":
            return play


def option(game: BoxState, action: int) -> Option:
    play, number = decode(action)
    side, branch = game.sides[game.decider], BRANCHES.get(play)

    def offer(label: str, note: str, *picks: Pick, rank: int = 0) -> Option:
        path = (Pick(branch), *picks) if branch else picks or (Pick(label),)
        return Option(option_id(game, action), label, path, capitalised(note), rank)

    match play:
        case "retreat":
            monster, cards = side.team[number // SPENDS], spend_text(number % SPENDS)
            label, note = f"Retreat to {monster.name}, discarding {cards}", _matchup(game, side, monster.slot)
            return offer(label, note, Pick(monster.name, monster.id), Pick(f"Discard {cards}"))
        case "attack":
            attack, cards = attack_view(game, number), spend_text(number)
            cost = counted(size_of(number), "card")
            means = f"{attack['ability']} ({cost})" if attack["ability"] else f"With {cost}"
            picks = (Pick(f"{means}: {attack['damage']}"), Pick(f"Spend {cards}"))
            # Abilities come first in the menu, the hardest-hitting at the top.
            rank = -1 - attack["damage"] if attack["ability"] else 0
            return offer(f"Attack with {cards}", preview_note(game, attack), *picks, rank=rank)
        case "recover":
            gain = min(game.compiled.heals[number], side.lost_health())
            cure = " and cures" if game.compiled.cures[number] and side.is_ailing() else ""
            note = (
                f"restores {gain} health{cure}" if gain or cure else "heals nothing now, but frees its place"
            )
            return offer(f"Play {game.compiled.kind_names[number]}", note, _card_pick(game, number))
        case "discard":
            return offer(
                f"Discard {game.compiled.kind_names[number]}", "costs 1 point", _card_pick(game, number)
            )
        case "scan":
            label = f"Scan {side.team[number].name}"
            return offer(label, _matchup(game, side, number), Pick(label, side.team[number].id))
        case "comeback":
            face = comeback_face(game.compiled.cards.comebacks[game.compiled.comeback_ids[side.comeback]])
            return offer(f"Play {face.name}", face.text)
        case "take":
            return offer("Take the attack", attack_note(attack_view(game, game.declared)))
        case "draw":
            count = draw_size(game, game.sides[game.decider])
            return offer(
                "Draw a card" if count == 1 else f"Draw {count} cards", f"costs {counted(count, 'point')}"
            )
        case "pass":
            return offer("Pass", "ends the turn with no attack")


def _card_pick(game: BoxState, kind: int) -> Pick:
    return Pick(capitalised(game.compiled.kind_names[kind]), game.compiled.kind_ids[kind])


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
