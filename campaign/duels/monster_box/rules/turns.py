"""The rules from set-up to the end: which plays are legal, and what each one does."""

from __future__ import annotations

from typing import Final

from campaign.core.game import Outcome
from campaign.duels.monster_box.present import log
from campaign.duels.monster_box.rules import actions
from campaign.duels.monster_box.rules.actions import plays_spending, size_of, spend_of
from campaign.duels.monster_box.rules.conditions import (
    BLIGHT,
    SNARED,
    THORNS,
    UNTIL_IT_ATTACKS,
    UNTIL_IT_IS_ATTACKED,
    UNTIL_IT_LEAVES,
    UNTIL_ITS_TURN_ENDS,
)
from campaign.duels.monster_box.rules.damage import ability_of, damage_of, health_after
from campaign.duels.monster_box.rules.verbs import APPLY, VERBS
from campaign.duels.monster_box.state import BRACING, MAIN, NONE, OPENING, SCANNING, BoxState, Side

OPENING_CARDS: Final = 6
POINTS: Final = 6
FIRST_TURN_POINTS: Final = 4


def legal_actions(game: BoxState) -> list[int]:
    side = game.sides[game.decider]
    if game.phase == MAIN:
        return _turn_actions(game, side)
    if game.phase == BRACING:
        return [*recoveries(side), actions.TAKE]
    scans = [actions.SCAN + slot for slot in side.waiting()]
    return scans + recoveries(side) if game.phase == SCANNING and side.health[side.active] else scans


def _turn_actions(game: BoxState, side: Side) -> list[int]:
    field = side.field
    spending = plays_spending(spend_of(field))
    found = spending.attacks[side.active].copy()
    if game.points and side.room():
        found.insert(0, actions.DRAW)
    if may_retreat(game, side):
        for slot in actions.SLOTS:
            if side.is_waiting(slot):
                found += spending.retreats[slot]
    for kind in range(actions.FIRST_RECOVERY, len(field)):
        if field[kind]:
            found.append(actions.RECOVER + kind)
    if side.holds_comeback():
        found.append(actions.COMEBACK)
    if game.points:
        for kind, count in enumerate(field):
            if count:
                found.append(actions.DISCARD + kind)
    found.append(actions.PASS)
    return found


def recoveries(side: Side) -> list[int]:
    field = side.field
    return [actions.RECOVER + kind for kind in range(actions.FIRST_RECOVERY, len(field)) if field[kind]]


def may_retreat(game: BoxState, side: Side) -> bool:
    """B10, except that there must also be a monster waiting."""
    is_barred = game.retreated or side.conditions[SNARED] or game.turn == 1
    return (
        not is_barred
        and game.points >= game.compiled.retreat_points
        and side.attack_cards() >= actions.RETREAT_CARDS
    )


def draw_size(game: BoxState, side: Side) -> int:
    return min(game.points, side.room()) if game.variant == "short" else 1


def play(game: BoxState, action: int) -> None:
    side = game.sides[game.decider]
    if action == actions.DRAW:
        count = draw_size(game, side)
        game.points -= count
        _draw(game, game.decider, count)
    elif action >= actions.RETREAT:
        _retreat(game, side, (action - actions.RETREAT) // actions.SPENDS, action % actions.SPENDS)
    elif action >= actions.ATTACK:
        _declare_attack(game, action - actions.ATTACK)
    elif action >= actions.RECOVER:
        _recover(game, side, action - actions.RECOVER)
    elif action >= actions.DISCARD:
        game.points -= 1
        game.discard(side, action - actions.DISCARD, 1)
        if game.log is not None:
            game.log.append(log.discarded(game, action - actions.DISCARD))
    elif action >= actions.SCAN:
        _choose_monster(game, side, action - actions.SCAN)
    elif action == actions.COMEBACK:
        _play_comeback(game, side)
    elif action == actions.TAKE:
        _land_attack(game)
    elif action == actions.PASS:
        if game.log is not None:
            game.log.append(log.passed(game))
        _end_turn(game)
    else:
        raise ValueError(f"{action} is no action")


def _draw(game: BoxState, seat: int, count: int) -> None:
    side = game.sides[seat]
    if game.log is None:
        for _ in range(count):
            game.draw_card(side)
    else:
        kinds = [game.draw_card(side) for _ in range(count)]
        game.log.append(log.drawn(game, seat, kinds))


def _choose_monster(game: BoxState, side: Side, slot: int) -> None:
    if game.phase == SCANNING:
        _scan(game, game.decider, slot)
        _finish_attack(game)
        return
    side.active = slot
    if game.named:
        game.turn_face_up(side, slot)
    if game.log is not None:
        game.log.append(log.monster_chosen(game))
    if game.decider == game.first:
        game.decider = 1 - game.first
    else:
        _open(game)


def _open(game: BoxState) -> None:
    """B6 and B7."""
    order = [game.first, 1 - game.first]
    for seat in order:
        side = game.sides[seat]
        _scan(game, seat, side.active)
        lost = game.wear_down(side, side.active, side.opening_wound)
        side.opening_wound = 0
        if lost and game.log is not None:
            game.log.append(log.suffered(game, seat, lost, "the head start"))
    for seat in order:
        _draw(game, seat, OPENING_CARDS)
    _begin_turn(game, game.first)


def _scan(game: BoxState, seat: int, slot: int) -> None:
    side = game.sides[seat]
    side.active = slot
    side.must_scan = False
    side.end_conditions(UNTIL_IT_LEAVES)
    game.turn_face_up(side, slot)
    if game.log is not None:
        game.log.append(log.scanned(game, seat))


def _begin_turn(game: BoxState, seat: int) -> None:
    side = game.sides[seat]
    game.points = max(0, (FIRST_TURN_POINTS if game.phase == OPENING else POINTS) + side.extra_points)
    side.extra_points = 0
    game.turn += 1
    game.current = game.decider = seat
    game.phase = MAIN
    game.retreated = False
    if game.log is not None:
        game.log.append(log.turn_began(game))


def _retreat(game: BoxState, side: Side, slot: int, spend: int) -> None:
    game.discard_spend(side, spend)
    game.points -= game.compiled.retreat_points
    game.retreated = True
    if game.log is not None:
        game.log.append(log.retreated(game, spend))
    _scan(game, game.current, slot)


def _recover(game: BoxState, side: Side, kind: int) -> None:
    game.discard(side, kind, 1)
    gained = side.heal(side.active, game.compiled.heals[kind])
    if game.compiled.cures[kind]:
        side.cure()
    if game.log is not None:
        game.log.append(log.recovered(game, kind, gained))
    if game.phase == BRACING and not _can_brace(game, side):
        _land_attack(game)


def _play_comeback(game: BoxState, side: Side) -> None:
    side.comeback_played = True
    game.shown_by |= 1 << game.decider
    if game.log is not None:
        game.log.append(log.comeback_played(game))
    _resolve(game, game.compiled.comeback_steps[side.comeback])


def _resolve(game: BoxState, steps: list[tuple[str, int]]) -> None:
    """Carry out the effects of a card of the seat whose turn it is."""
    own, foe = game.sides[game.current], game.sides[1 - game.current]
    for verb, number in steps:
        if foe.health[foe.active] or not VERBS[verb].needs_foe:
            result = APPLY[verb](game, own, foe, number)
            if result and game.log is not None:
                game.log.append(log.effect(game, game.current, verb, result))


def _can_brace(game: BoxState, side: Side) -> bool:
    """B9: the defender is asked only while one of its recovery cards would change something."""
    for kind in range(actions.FIRST_RECOVERY, len(side.field)):
        if side.field[kind] and (side.lost_health() or (game.compiled.cures[kind] and side.is_ailing())):
            return True
    return False


def _declare_attack(game: BoxState, spend: int) -> None:
    game.declared = spend
    game.phase = BRACING
    game.points = 0
    if game.log is not None:
        game.log.extend(log.declared(game))
    if _can_brace(game, game.sides[1 - game.current]):
        game.decider = 1 - game.current
    else:
        _land_attack(game)


def _land_attack(game: BoxState) -> None:
    attacker, defender = game.sides[game.current], game.sides[1 - game.current]
    spend = game.declared
    ability = ability_of(attacker, spend)
    damage = damage_of(attacker, defender, size_of(spend), ability)
    health = health_after(defender, damage, game.compiled.last_health)
    if game.log is not None:
        game.log.extend(log.landed(game))
    defender.health[defender.active] = health
    game.discard_spend(attacker, spend)
    if defender.conditions[THORNS]:
        _suffer(game, attacker, defender.conditions[THORNS], "thorns")
    game.declared = 0
    attacker.end_conditions(UNTIL_IT_ATTACKS)
    defender.end_conditions(UNTIL_IT_IS_ATTACKED)
    if defender.standing() == 0 or (health == 0 and game.variant == "short"):
        finish(game, game.current, "knockout")
        return
    defender.must_scan = health == 0
    if ability is not None:
        _resolve(game, ability.steps)
    _finish_attack(game)


def _finish_attack(game: BoxState) -> None:
    """B15. The defender scans first."""
    if not (_is_asked_to_scan(game, 1 - game.current) or _is_asked_to_scan(game, game.current)):
        _end_turn(game)


def _is_asked_to_scan(game: BoxState, seat: int) -> bool:
    """A seat that must scan and has one monster waiting scans it here, with nothing to choose."""
    side = game.sides[seat]
    if side.must_scan:
        waiting = side.waiting()
        if len(waiting) > 1:
            game.phase = SCANNING
            game.decider = seat
            return True
        _scan(game, seat, waiting[0])
    return False


def _suffer(game: BoxState, side: Side, amount: int, cause: str) -> None:
    lost = game.wear_down(side, side.active, amount)
    if lost and game.log is not None:
        game.log.append(log.suffered(game, game.current, lost, cause))


def _end_turn(game: BoxState) -> None:
    side, other = game.sides[game.current], game.sides[1 - game.current]
    if side.conditions[BLIGHT]:
        _suffer(game, side, side.conditions[BLIGHT], "blight")
    side.end_conditions(UNTIL_ITS_TURN_ENDS)
    if other.comeback == NONE and other.standing() == 1:
        other.comeback = game.rng.choice(comebacks_besides(game, side.comeback))
        game.disclosures += 1
        if game.log is not None:
            game.log.append(log.comeback_drawn(game, 1 - game.current))
    if game.turn < game.compiled.turn_limit:
        _begin_turn(game, 1 - game.current)
        return
    lead = sum(side.health) - sum(other.health)
    finish(game, NONE if lead == 0 else game.current if lead > 0 else 1 - game.current, "turn-limit")


def comebacks_besides(game: BoxState, taken: int) -> list[int]:
    return [card for card in range(len(game.compiled.comeback_ids)) if card != taken]


def finish(game: BoxState, winner: int, ending: log.Ending) -> None:
    """End the duel. The winner of a draw is NONE."""
    winners: tuple[int, ...] = () if winner == NONE else (winner,)
    game.outcome = Outcome(winners, ending, log.why_it_ended(game, winner, ending))
    if game.log is not None:
        game.log.append(log.ended(game.outcome))
