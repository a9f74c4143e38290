"""The verbs of the cards."""

from __future__ import annotations

from campaign.duels.card_battle import battlefield, narration, piles
from campaign.duels.card_battle.dice import roll
from campaign.duels.card_battle.library import Card, Deed
from campaign.duels.card_battle.state import NO_CARD, Pending, Position
from campaign.duels.card_battle.targeting import affected, amount_of, holds
from campaign.duels.card_battle.vocabulary import ATTACK


def resolve(game: Position, card: Card, seat: int, source: int, target: int, about: Pending | None) -> None:
    """Do what a card or power says, in order. Defeats wait on the stack until all of it is done."""
    for deed in card.deeds:
        if deed.condition and not holds(game, deed.condition, seat, source, about):
            continue
        amount = amount_of(game, deed, seat, source) if deed.per else deed.amount
        if not deed.to:
            _for_player(game, deed, seat, amount, about)
        elif deed.to == "opponent":
            _to_opponent(game, deed, seat, target // 3, amount)
        else:
            for spot in affected(game, deed, seat, source, target, about):
                if deed.verb == "damage":
                    battlefield.wound(game, spot, amount, seat, card.name)
                elif deed.verb == "make-guard":
                    battlefield.make_guard(game, spot)
                    source, target = _after_swap(source, spot), _after_swap(target, spot)
                else:
                    _to_creature(game, deed, spot, amount, source)


def _after_swap(spot: int, rear: int) -> int:
    guard = rear - rear % 3
    return guard + rear - spot if spot in (guard, rear) else spot


def _to_creature(game: Position, deed: Deed, spot: int, amount: int, source: int) -> None:
    creature, verb = game.creature(spot), deed.verb
    if verb == "heal":
        battlefield.heal(game, spot, amount)
        return
    attack, health = creature.attack, creature.health
    if game.log is not None:
        narration.changed(game, deed, spot, amount)
    if verb == "add-attack" or verb == "lower-attack":
        creature.boost += amount if verb == "add-attack" else -amount
        game.boosted = True
    elif verb == "grant":
        creature.granted |= deed.detail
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
        narration.refitted(game, spot, attack, health)


def _to_opponent(game: Position, deed: Deed, seat: int, foe: int, amount: int) -> None:
    victim = game.seats[foe]
    if deed.verb == "show-hand":
        victim.shown = victim.hand.copy()
        game.disclosures += 1
        if game.log is not None:
            narration.hand_shown(game, foe)
        return
    for _ in range(min(amount, len(victim.hand))):
        card = victim.hand[game.rng.below(len(victim.hand))]
        game.disclosures += 1
        piles.give_up(game, victim, card)
        if deed.verb == "steal":
            piles.take_openly(game, game.seats[seat], card)
        else:
            game.discards.append(card)
        if game.log is not None:
            narration.card_lost(game, foe, card, seat if deed.verb == "steal" else None)


def _for_player(game: Position, deed: Deed, seat: int, amount: int, about: Pending | None) -> None:
    verb = deed.verb
    if verb == "draw":
        for _ in range(amount):
            piles.draw(game, seat)
    elif verb == "seek" or verb == "recall":
        _fetch(game, deed, seat)
    elif verb == "extra-step" or verb == "forgo-attack" or verb == "hush":
        if seat == game.active:
            _bend_turn(game, deed)
    else:
        assert about is not None
        _answer(game, verb, about, amount)


def _fetch(game: Position, deed: Deed, seat: int) -> None:
    if deed.verb == "seek":
        card = piles.turn_up(game, seat, deed.detail)
    else:
        place = piles.latest_discard(game, deed.detail)
        card = NO_CARD if place == NO_CARD else game.discards.pop(place)
    if card != NO_CARD:
        piles.take_openly(game, game.seats[seat], card)
        if game.log is not None:
            narration.fetched(game, seat, card)


def _bend_turn(game: Position, deed: Deed) -> None:
    if deed.verb == "hush":
        game.hushed = True
    elif deed.verb == "forgo-attack":
        game.steps[ATTACK] = 0
    elif game.extra_steps < game.library.card_set.rules.extra_steps:
        game.extra_steps += 1
        game.steps[deed.detail] += 1
    else:
        if game.log is not None:
            narration.tell(game, "step-refused", "This turn has had all the extra steps that it can.")
        return
    if game.log is not None:
        narration.turn_bent(game, deed)


def _answer(game: Position, verb: str, about: Pending, amount: int) -> None:
    if verb == "cancel":
        about.cancelled = True
    elif verb == "block":
        about.blocked += amount
        if game.log is not None:
            narration.blocked(game, amount)
    else:
        attacker = game.occupant(about.source)
        if attacker is not None:
            about.face = roll(game, attacker)
            if game.log is not None:
                narration.rolled(game, about)
