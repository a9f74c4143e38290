"""The verbs of the cards."""

from __future__ import annotations

from campaign.duels.card_battle.compile import CompiledCard, CompiledEffect
from campaign.duels.card_battle.present import log
from campaign.duels.card_battle.rules import battlefield, piles
from campaign.duels.card_battle.rules.dice import roll
from campaign.duels.card_battle.rules.targeting import affected, amount_of, holds
from campaign.duels.card_battle.spec.vocabulary import ATTACK
from campaign.duels.card_battle.state import NO_CARD, BattleState, Pending


def resolve(
    game: BattleState, card: CompiledCard, seat: int, source: int, target: int, about: Pending | None
) -> None:
    """Do what a card or power says, in order. Defeats wait on the stack until all of it is done."""
    for effect in card.effects:
        if effect.condition and not holds(game, effect.condition, seat, source, about):
            continue
        amount = amount_of(game, effect, seat, source) if effect.per else effect.amount
        if not effect.to:
            _for_player(game, effect, seat, amount, about)
        elif effect.to == "opponent":
            _to_opponent(game, effect, seat, target // 3, amount)
        else:
            for spot in affected(game, effect, seat, source, target, about):
                if effect.verb == "damage":
                    battlefield.wound(game, spot, amount, seat, card.name)
                elif effect.verb == "make-guard":
                    battlefield.make_guard(game, spot)
                    source, target = _after_swap(source, spot), _after_swap(target, spot)
                else:
                    _to_creature(game, effect, spot, amount, source)


def _after_swap(spot: int, rear: int) -> int:
    guard = rear - rear % 3
    return guard + rear - spot if spot in (guard, rear) else spot


def _to_creature(game: BattleState, effect: CompiledEffect, spot: int, amount: int, source: int) -> None:
    creature, verb = game.creature(spot), effect.verb
    if verb == "heal":
        battlefield.heal(game, spot, amount)
        return
    attack, health = creature.attack, creature.health
    if game.log is not None:
        log.changed(game, effect, spot, amount)
    if verb == "add-attack" or verb == "lower-attack":
        creature.boost += amount if verb == "add-attack" else -amount
        game.boosted = True
    elif verb == "grant":
        creature.granted |= effect.detail
        game.boosted = True
    elif verb == "add-health":
        creature.growth += amount
        creature.health += amount
    elif verb == "break-weapon":
        battlefield.lose_weapon(game, creature)
    elif verb == "break-armour":
        battlefield.lose_armour(game, creature)
    elif verb == "take-weapon":
        weapon, creature.weapon = creature.weapon, None
        assert weapon is not None
        battlefield.equip(game, game.creature(source), weapon)
    else:
        creature.spent = verb == "spend-power"
    creature.refit()
    if game.log is not None and verb in ("break-weapon", "break-armour", "take-weapon"):
        log.refitted(game, spot, attack, health)


def _to_opponent(game: BattleState, effect: CompiledEffect, seat: int, foe: int, amount: int) -> None:
    victim = game.seats[foe]
    if effect.verb == "show-hand":
        victim.shown = victim.hand.copy()
        game.disclosures += 1
        if game.log is not None:
            log.hand_shown(game, foe)
        return
    for _ in range(min(amount, len(victim.hand))):
        card = victim.hand[game.rng.below(len(victim.hand))]
        game.disclosures += 1
        piles.give_up(game, victim, card)
        if effect.verb == "steal":
            piles.take_openly(game, game.seats[seat], card)
        else:
            game.discards.append(card)
        if game.log is not None:
            log.card_lost(game, foe, card, seat if effect.verb == "steal" else None)


def _for_player(
    game: BattleState, effect: CompiledEffect, seat: int, amount: int, about: Pending | None
) -> None:
    verb = effect.verb
    if verb == "draw":
        for _ in range(amount):
            piles.draw(game, seat)
    elif verb == "seek" or verb == "recall":
        _fetch(game, effect, seat)
    elif verb == "extra-step" or verb == "forgo-attack" or verb == "hush":
        if seat == game.active:
            _bend_turn(game, effect)
    else:
        assert about is not None
        _answer(game, verb, about, amount)


def _fetch(game: BattleState, effect: CompiledEffect, seat: int) -> None:
    if effect.verb == "seek":
        card = piles.turn_up(game, seat, effect.detail)
    else:
        place = piles.latest_discard(game, effect.detail)
        card = NO_CARD if place == NO_CARD else game.discards.pop(place)
    if card != NO_CARD:
        piles.take_openly(game, game.seats[seat], card)
        if game.log is not None:
            log.fetched(game, seat, card)


def _bend_turn(game: BattleState, effect: CompiledEffect) -> None:
    if effect.verb == "hush":
        game.hushed = True
    elif effect.verb == "forgo-attack":
        game.steps[ATTACK] = 0
    elif game.extra_steps < game.compiled.card_set.rules.extra_steps:
        game.extra_steps += 1
        game.steps[effect.detail] += 1
    else:
        if game.log is not None:
            log.tell(game, "step-refused", "This turn has had all the extra steps that it can.")
        return
    if game.log is not None:
        log.turn_bent(game, effect)


def _answer(game: BattleState, verb: str, about: Pending, amount: int) -> None:
    if verb == "cancel":
        about.cancelled = True
    elif verb == "block":
        about.blocked += amount
        if game.log is not None:
            log.blocked(game, amount)
    else:
        attacker = game.occupant(about.source)
        if attacker is not None:
            about.face = roll(game, attacker)
            if game.log is not None:
                log.rolled(game, about)
