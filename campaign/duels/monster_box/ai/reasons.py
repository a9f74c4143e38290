"""One line on what speaks for a play, for hints."""

from __future__ import annotations

from campaign.core.wording import counted
from campaign.duels.monster_box.ai.values import healing_at_hand, is_lethal
from campaign.duels.monster_box.present.forecast import attack_view
from campaign.duels.monster_box.rules.actions import SLOTS, SPENDS, cards_of, decode, size_of
from campaign.duels.monster_box.spec.cards import ELEMENTS
from campaign.duels.monster_box.state import BRACING, OPENING, BoxState, Side


def reason_for(game: BoxState, action: int) -> str:
    own, foe = game.sides[game.decider], game.sides[1 - game.decider]
    play, number = decode(action)
    match play:
        case "retreat":
            return _for_scanning(game, own, foe, number // SPENDS, number % SPENDS)
        case "attack":
            return _for_attacking(game, own, foe, number)
        case "recover":
            return _for_recovering(game, own, number)
        case "discard":
            return _for_discarding(game, own, number)
        case "scan":
            return _for_scanning(game, own, foe, number, 0)
        case "take":
            return _for_taking(game, own)
        case "comeback":
            return "It costs no points, and you may not get another turn."
        case "draw":
            return "There is room on your field, and points that you do not use are lost."
        case "pass":
            kept = f"You keep your {counted(own.attack_cards(), 'attack card')} for next turn."
            return kept if own.attack_cards() else "You have no cards to attack with."


def _for_discarding(game: BoxState, own: Side, kind: int) -> str:
    room = "It makes room to draw" + (" next turn" if game.points == 1 else "")
    needs = [sum(ability.needs[slot] for ability in own.monster().abilities) for slot in SLOTS]
    wanted = needs.index(max(needs))
    if kind in SLOTS and needs[kind] < needs[wanted]:
        return f"{room}, and {own.monster().name} has more use for {ELEMENTS[wanted]} cards."
    return f"{room}."


def _for_taking(game: BoxState, own: Side) -> str:
    name = own.monster().name
    if not is_lethal(game, own):
        return f"{name} survives it, and your recovery cards will keep for later."
    has_next = not game.is_at_last_monster(own)
    if is_lethal(game, own, healing_at_hand(game, own)):
        return f"No recovery card can save {name}{', so keep them' if has_next else ': the duel is lost'}."
    if has_next:
        return f"It gives up {name}, and keeps your recovery cards for the next monster."
    return f"It gives up {name}, and the duel."


def _for_attacking(game: BoxState, own: Side, foe: Side, spend: int) -> str:
    attack, target = attack_view(game, spend), foe.monster().name
    subject = attack["ability"] or "It"
    kept = own.attack_cards() - size_of(spend)
    keeps = f", and you keep {counted(kept, 'card')}" if kept else ""
    if not attack["damage"] and attack["ability"]:
        return f"It does no damage, but sets off {subject}{keeps}."
    if not attack["damage"]:
        return f"It does no damage, but makes room for better cards{keeps}."
    if attack["endures"]:
        return f"{subject} leaves {target} with {attack['health_after']} health, as it endures{keeps}."
    if attack["health_after"]:
        return f"{subject} does {attack['damage']} damage to {target}{keeps}."
    if attack["damage"] < foe.health[foe.active] + healing_at_hand(game, foe):
        return f"{subject} knocks out {target} unless a recovery card saves it."
    return f"{subject} knocks out {target}{', and wins the duel' if game.is_at_last_monster(foe) else keeps}."


def _for_recovering(game: BoxState, own: Side, kind: int) -> str:
    name = own.monster().name
    if game.phase == BRACING and is_lethal(game, own):
        if is_lethal(game, own, healing_at_hand(game, own)):
            return f"It cannot save {name}, but frees a place on your field."
        return f"This attack would knock out {name}, but recovery cards can save it."
    if game.compiled.cures[kind] and own.is_ailing():
        return f"It cures {name}, and frees a place on your field."
    gain = min(game.compiled.heals[kind], own.lost_health())
    return f"{name} regains {gain} health for no points." if gain else "It frees a place for no points."


def _for_scanning(game: BoxState, own: Side, foe: Side, slot: int, spend: int) -> str:
    name = own.team[slot].name
    if game.phase == OPENING and not (game.named and game.decider != game.first):
        return f"Nobody knows what it will meet, and {name} has {own.health[slot]} health."
    if own.team[slot].chart[foe.active] > 0:
        return f"{name} has the type advantage over {foe.monster().name}."
    old = own.monster() if game.phase != OPENING and own.health[own.active] else None
    if old and old.chart[foe.active] < 0 <= own.team[slot].chart[foe.active]:
        return f"{old.name} is the wrong type against {foe.monster().name}."
    kept = own.field[slot] - cards_of(spend)[slot]
    cards = counted(kept, f"{ELEMENTS[slot]} card")
    return f"{name} has {own.health[slot]} health{f', and you have {cards} for it' if kept else ''}."
