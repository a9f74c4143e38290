"""The course of a game: the opening, each turn's draw, the plays of its main phase, and the attack."""

from campaign.duels.card_battle.present import log
from campaign.duels.card_battle.rules import battlefield, endings, piles
from campaign.duels.card_battle.rules.actions import (
    CARD_SHIFT,
    CHANGE_GUARD,
    END,
    MOVE_BITS,
    NOWHERE,
    OPEN,
    PASS,
    PROMOTE,
    REACT,
    SOURCE_SHIFT,
    STRIKE,
    USE_POWER,
    card_of,
    second_card_of,
)
from campaign.duels.card_battle.rules.cards import CompiledCard
from campaign.duels.card_battle.rules.legal import add_attacks
from campaign.duels.card_battle.rules.reactions import order_defeats, resolve_stack
from campaign.duels.card_battle.rules.triggers import set_off, set_off_all
from campaign.duels.card_battle.rules.verbs import LASTING, resolve
from campaign.duels.card_battle.spec.vocabulary import (
    ACTION,
    ACTION_PLAYED,
    ATTACK,
    CREATURE,
    DECLARED,
    ENTERS,
    GUARD,
    POWER,
    REACTION_PLAYED,
    TAKES_GUARD,
    TURN_STARTS,
    UPGRADE,
)
from campaign.duels.card_battle.state import ATTACKING, MAIN, MUSTER, NO_CARD, OPENING, BattleState, Pending


def take_action(game: BattleState, action: int) -> None:
    move, target, seat = action & MOVE_BITS, action & 15, game.decider
    if move <= REACT:
        _play_card(game, seat, game.compiled.cards[action >> CARD_SHIFT], target)
    elif move == STRIKE:
        game.phase = ATTACKING
        game.steps[ATTACK] -= 1
        game.stack.append(Pending(DECLARED, seat, NO_CARD, action >> SOURCE_SHIFT & 15, target))
        if game.log is not None:
            log.attack_declared(game, game.stack[-1])
    elif move == CHANGE_GUARD:
        game.steps[GUARD] -= 1
        battlefield.make_guard(game, target)
        _set_off_alone(game, 3 * seat, TAKES_GUARD)
    elif move == USE_POWER:
        _use_power(game, seat, action >> SOURCE_SHIFT & 15, target)
    elif move == PASS:
        game.stack[-1].asked += 1
    elif move == PROMOTE:
        game.stack.pop()
        battlefield.make_guard(game, target)
    elif move == END:
        _next_turn(game)
    else:
        assert move == OPEN
        game.seats[seat].opening = (card_of(action), second_card_of(action))
    if game.stack or game.phase != MAIN or game.decider != game.active:
        run_on(game)


def _play_card(game: BattleState, seat: int, card: CompiledCard, target: int) -> None:
    piles.give_up(game, seat, card.number)
    kind = card.kind
    if kind == CREATURE:
        game.steps[CREATURE] -= 1
        game.phase = MAIN
        _set_off_alone(game, battlefield.enter(game, seat, card.number), ENTERS)
        return
    if game.log is not None:
        log.played(game, seat, card, target)
    if kind == UPGRADE:
        game.steps[UPGRADE] -= 1
        battlefield.equip(game, game.creature(target), card)
    elif kind == ACTION:
        game.steps[ACTION] -= 1
        game.stack.append(Pending(ACTION_PLAYED, seat, card.number, NOWHERE, target))
    else:
        # A reaction changes the moment, so everybody may answer it afresh afterwards.
        game.stack[-1].asked = 0
        game.stack.append(Pending(REACTION_PLAYED, seat, card.number, NOWHERE, target))


def _set_off_alone(game: BattleState, spot: int, trigger: int) -> None:
    creature = game.creature(spot)
    if creature.traits & trigger:
        set_off(game, creature, spot, trigger)
        order_defeats(game, 0)


def _use_power(game: BattleState, seat: int, spot: int, target: int) -> None:
    creature = game.creature(spot)
    game.steps[POWER] -= 1
    creature.spent = True
    if game.log is not None:
        log.power_used(game, spot, target)
    resolve(game, creature.card, seat, spot, target, None)
    if game.stack:
        order_defeats(game, 0)


def run_on(game: BattleState) -> None:
    """Go on to the next decision, or to the end."""
    while game.outcome is None:
        if game.stack and not resolve_stack(game):
            return
        if game.phase == OPENING:
            if _awaits_opening(game):
                return
            _show_openings(game)
        elif game.seats[game.active].out or (
            game.phase == ATTACKING and not (game.steps[ATTACK] and can_attack(game))
        ):
            _next_turn(game)
        else:
            game.decider = game.active
            return


def can_attack(game: BattleState) -> bool:
    attacks: list[int] = []
    add_attacks(game, game.active, attacks)
    return attacks[0] != END


def _awaits_opening(game: BattleState) -> bool:
    for number in game.seating.orders[game.seating.first]:
        if not game.seats[number].opening and not game.seats[number].out:
            game.decider = number
            return True
    return False


def _show_openings(game: BattleState) -> None:
    """C4: nobody sees a pick until all have picked. C23: the picks enter seat by seat."""
    order = game.seating.orders[game.seating.first]
    for number in order:
        seat = game.seats[number]
        for card in seat.opening:
            piles.give_up(game, number, card)
            battlefield.enter(game, number, card)
        if seat.opening and game.seating.head_starts[number]:
            _give_head_start(game, number)
        seat.opening = ()
        set_off_all(game, number, ENTERS)
    game.active = order[-1]
    _next_turn(game)


def _give_head_start(game: BattleState, seat: int) -> None:
    health = game.seating.head_starts[seat] * (2 if game.seating.variant == "short" else 3)
    for spot in game.occupied_by(seat):
        creature = game.creature(spot)
        creature.growth += health
        creature.health += health
        creature.refit()
    if game.log is not None:
        text = f"The head start adds {health} health to each creature of {game.seating.names[seat]}."
        log.tell(game, "head-start", text, seat=seat, health=health)


def _next_turn(game: BattleState) -> None:
    """C5 and C6: the next seat draws; then it fills an empty battlefield, or its triggers are set off."""
    _tidy_up(game)
    if game.turn >= game.compiled.turn_limit:
        endings.call_time(game)
        return
    seat = game.seating.orders[game.active][1]
    while game.seats[seat].out:
        seat = game.seating.orders[seat][1]
    game.turn += 1
    game.active = seat
    game.phase = MAIN
    game.steps = [1, 1, 1, 1, 1, 1]
    if game.log is not None:
        log.turn_began(game)
    piles.draw(game, seat)
    if game.spots[3 * seat] is None:
        _muster(game, seat)
        return
    set_off_all(game, seat, TURN_STARTS)
    if game.stack:
        order_defeats(game, 0)


def _tidy_up(game: BattleState) -> None:
    """C12: what lasts for a turn ends."""
    for verb in LASTING:
        verb.end_turn(game)
    if game.reacted:
        game.discards += game.reacted
        game.reacted = []
    if game.boosted:
        game.boosted = False
        for creature in game.spots:
            if creature is not None and (creature.boost or creature.granted):
                creature.boost = creature.granted = 0
                creature.refit()


def _muster(game: BattleState, seat: int) -> None:
    """C9: an empty battlefield needs a creature, from the hand or else the deck. C21: with none, out."""
    hand = game.seats[seat].hand
    if hand and hand[0] < game.compiled.first_action:
        game.phase = MUSTER
        return
    card = piles.turn_up(game, seat, CREATURE)
    if card == NO_CARD:
        endings.drop_out(game, [seat], "no-creature", "has no creature left to play")
    else:
        game.steps[CREATURE] = 0
        _set_off_alone(game, battlefield.enter(game, seat, card), ENTERS)
