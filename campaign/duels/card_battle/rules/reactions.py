"""C17: attacks, played cards and defeats wait on a stack while seats react, and resolve from the top."""

from campaign.duels.card_battle.present import log
from campaign.duels.card_battle.rules import battlefield, endings
from campaign.duels.card_battle.rules.actions import NOWHERE
from campaign.duels.card_battle.rules.dice import roll, rolled_damage
from campaign.duels.card_battle.rules.legal import reactions
from campaign.duels.card_battle.rules.triggers import set_off
from campaign.duels.card_battle.rules.verbs import resolve
from campaign.duels.card_battle.spec.vocabulary import (
    ACTION_PLAYED,
    ANYBODY,
    DECLARED,
    DEFEATS,
    DRAIN,
    FALLING,
    GUARDLESS,
    HITS,
    HOSTILE,
    IS_DEFEATED,
    IS_HIT,
    ROLLED,
    SWEEP,
)
from campaign.duels.card_battle.state import NO_CARD, BattleState, CreatureInPlay, Pending


def resolve_stack(game: BattleState) -> bool:
    """Resolve the stack. False if it stops at a decision or ends the game."""
    stack = game.stack
    while stack:
        top = stack[-1]
        moment = top.moment
        if moment == GUARDLESS:
            if not _replace_guard(game, top.seat):
                return False
        elif _is_void(game, top):
            _drop(game, top)
        elif _asks_somebody(game, top):
            return False
        elif moment == DECLARED:
            _roll_attack(game, top)
            if _asks_somebody(game, top):
                return False
            land(game, top)
        elif moment == ROLLED:
            land(game, top)
        elif moment == FALLING:
            if not _fall(game, top):
                return False
        else:
            _resolve_card(game, top)
    return True


def _fall(game: BattleState, falling: Pending) -> bool:
    """C16, and then C23: the fallen creature's trigger, and its victor's. False if that ends the game."""
    game.stack.pop()
    spot, depth = falling.target, len(game.stack)
    fallen, victor = game.creature(spot), game.occupant(falling.source)
    battlefield.defeat(game, spot, falling.seat)
    if len(game.seats[falling.seat].pile) >= game.seating.victories:
        endings.win_by_victories(game, falling.seat)
        return False
    if fallen.traits & IS_DEFEATED:
        set_off(game, fallen, spot, IS_DEFEATED)
    if victor is not None and victor.health > 0:
        set_off(game, victor, game.spot_of(victor, falling.source), DEFEATS)
    order_defeats(game, depth)
    if game.spots[spot - spot % 3] is None:
        game.stack.append(Pending(GUARDLESS, spot // 3, NO_CARD, NOWHERE, NOWHERE))
    return True


def _replace_guard(game: BattleState, seat: int) -> bool:
    """C19. False while the owner has to choose."""
    rear = battlefield.successors(game, seat)
    if len(rear) > 1:
        game.decider = seat
        return False
    game.stack.pop()
    if rear:
        battlefield.make_guard(game, rear[0])
    return True


def _is_void(game: BattleState, pending: Pending) -> bool:
    if pending.moment <= ROLLED:
        return pending.cancelled or pending.source == NOWHERE or game.spots[pending.target] is None
    if pending.moment == FALLING:
        return pending.target == NOWHERE or game.creature(pending.target).health > 0
    return pending.cancelled or game.seats[pending.seat].out


def _drop(game: BattleState, pending: Pending) -> None:
    game.stack.pop()
    _put_away(game, pending)
    if game.log is not None:
        log.came_to_nothing(game, pending)


def _put_away(game: BattleState, pending: Pending) -> None:
    if pending.card != NO_CARD:
        (game.discards if pending.moment == ACTION_PLAYED else game.reacted).append(pending.card)


def _asks_somebody(game: BattleState, pending: Pending) -> bool:
    """Seats are asked in turn order, but only those that have a reaction to play, or must seem to."""
    asked, feints, of_moment = 0, game.seating.feints, ANYBODY << 4 * pending.moment
    for seat in game.seating.orders[game.active]:
        alert, feint = game.seats[seat].alert, feints[seat]
        if (alert | feint) & of_moment and asked >= pending.asked:
            cue = game.seating.cues[pending.moment][pending.seat][pending.target // 3][seat]
            if (alert & cue and reactions(game, seat, pending)) or (feint & cue and _might_react(game, seat)):
                pending.asked = asked
                game.decider = seat
                return True
        asked += 1  # noqa: SIM113 (`enumerate` would double the cost of the usual case, where nobody reacts)
    return False


def _might_react(game: BattleState, seat: int) -> bool:
    """As far as the other seats can tell."""
    is_hushed = game.hushed and game.seating.relations[seat][game.active] == HOSTILE
    return len(game.seats[seat].hand) > len(game.seats[seat].shown) and not is_hushed


def _roll_attack(game: BattleState, attack: Pending) -> None:
    attack.moment = ROLLED
    attack.asked = 0
    attack.face = roll(game, game.creature(attack.source))
    if game.log is not None:
        log.rolled(game, attack)


def _resolve_card(game: BattleState, played: Pending) -> None:
    stack = game.stack
    stack.pop()
    depth = len(stack)
    due = None if game.log is None else log.damage_due(game)
    resolve(
        game,
        game.compiled.cards[played.card],
        played.seat,
        NOWHERE,
        played.target,
        stack[-1] if stack else None,
    )
    _put_away(game, played)
    if due is not None:
        log.restate_attack(game, due)
    order_defeats(game, depth)


def order_defeats(game: BattleState, depth: int) -> None:
    """Reverse the defeats above `depth`, so that the earliest resolves first."""
    if len(game.stack) > depth + 1:
        game.stack[depth:] = game.stack[depth:][::-1]


def land(game: BattleState, attack: Pending) -> None:
    damage = rolled_damage(game, attack)
    attacker, defender = game.spots[attack.source], game.spots[attack.target]
    assert attacker is not None and defender is not None
    if damage == 0:
        game.stack.pop()
        if game.log is not None:
            log.unharmed(game, attack.target)
    elif attacker.traits or defender.traits:
        _land_with_traits(game, attack, attacker, defender, damage)
    else:
        game.stack.pop()
        battlefield.wound(game, attack.target, damage, attack.seat, attacker.card.name)


def _land_with_traits(
    game: BattleState, attack: Pending, attacker: CreatureInPlay, defender: CreatureInPlay, damage: int
) -> None:
    """The attack stays on the stack meanwhile, so that it keeps track of an attacker that moves."""
    dealt = min(damage, defender.health)
    battlefield.wound(game, attack.target, damage, attack.seat, attacker.card.name)
    if attacker.traits & SWEEP:
        for spot in game.occupied_by(attack.target // 3):
            if spot != attack.target:
                battlefield.wound(game, spot, damage // 2, attack.seat, "the sweep")
    if attacker.traits & DRAIN:
        battlefield.heal(game, attack.source, dealt)
    if attacker.traits & DEFEATS:
        for falling in game.stack[1:]:
            falling.source = attack.source
    if attacker.traits & HITS:
        set_off(game, attacker, attack.source, HITS, attack)
    if defender.traits & IS_HIT:
        set_off(game, defender, game.spot_of(defender, attack.target), IS_HIT, attack)
    game.stack.pop(0)
    order_defeats(game, 0)
