"""The events of a card battle. The rules call these only where a game keeps a log."""

from typing import Final

from campaign.core.events import Event, PrivateEvent
from campaign.core.wording import counted, listed, sentence
from campaign.duels.card_battle.present.names import aimed, aims_at_seat, owned, spot_id
from campaign.duels.card_battle.rules.actions import NOWHERE
from campaign.duels.card_battle.rules.cards import CompiledCard, CompiledEffect
from campaign.duels.card_battle.rules.dice import damage_of, face_between, face_word, rolled_damage
from campaign.duels.card_battle.spec import vocabulary as words
from campaign.duels.card_battle.state import NO_CARD, BattleState, Pending

_TRIGGERED: Final = {
    "takes-guard": "acts as it takes guard",
    "enters": "acts as it enters",
    "hits": "follows up its hit",
    "is-hit": "answers the hit",
    "defeats": "follows up its victory",
    "is-defeated": "acts as it falls",
    "turn-starts": "acts as the turn starts",
}


def tell(game: BattleState, event_type: str, text: str, **facts: object) -> None:
    assert game.log is not None
    game.log.append(Event(event_type, sentence(text), facts))


def _names(game: BattleState, cards: list[int]) -> str:
    return listed([game.compiled.cards[card].name for card in cards])


def began(game: BattleState) -> None:
    first = game.seating.first
    tell(game, "duel-began", f"The cards are dealt. {game.seating.names[first]} will go first", first=first)
    for number, seat in enumerate(game.seats):
        if seat.shown:
            text = f"{game.seating.names[number]} brings {_names(game, seat.shown)}"
            tell(game, "signatures-shown", text, seat=number, cards=game.compiled.ids(seat.shown))


def turn_began(game: BattleState) -> None:
    text = f"Turn {game.turn}: {game.seating.names[game.active]}"
    tell(game, "turn-began", text, seat=game.active, turn=game.turn)


def drew(game: BattleState, seat: int, number: int) -> None:
    assert game.log is not None
    name, card = game.seating.names[seat], game.compiled.cards[number]
    secret = Event("card-drawn", f"{name} draws {card.name}.", {"seat": seat, "card": card.id})
    text = f"{name} draws a card."
    game.log.append(PrivateEvent("card-drawn", text, {"seat": seat}, seat=seat, secret=secret))


def turned_up(game: BattleState, seat: int, passed: list[int], found: int) -> None:
    cards = passed if found == NO_CARD else [*passed, found]
    end = "in vain" if found == NO_CARD else f"and finds {_names(game, [found])}"
    text = f"{game.seating.names[seat]} turns up {counted(len(cards), 'card')} {end}"
    tell(game, "cards-turned-up", text, seat=seat, cards=game.compiled.ids(cards))


def fetched(game: BattleState, seat: int, number: int) -> None:
    card = game.compiled.cards[number]
    tell(game, "card-fetched", f"{game.seating.names[seat]} takes {card.name}", seat=seat, card=card.id)


def hand_shown(game: BattleState, seat: int) -> None:
    hand = game.seats[seat].hand
    text = f"{game.seating.names[seat]} shows {_names(game, hand) or 'an empty hand'}"
    tell(game, "hand-shown", text, seat=seat, cards=game.compiled.ids(hand))


def card_lost(game: BattleState, seat: int, number: int, thief: int | None) -> None:
    names, card = game.seating.names, game.compiled.cards[number]
    if thief is None:
        tell(game, "card-discarded", f"{names[seat]} discards {card.name}", seat=seat, card=card.id)
    else:
        text = f"{names[thief]} steals {card.name} from {names[seat]}"
        tell(game, "card-stolen", text, seat=thief, owner=seat, card=card.id)


def entered(game: BattleState, spot: int) -> None:
    seat, card = spot // 3, game.creature(spot).card
    text = f"{game.seating.names[seat]} plays {card.name} {'in the rear' if spot % 3 else 'as guard'}"
    tell(game, "creature-played", text, seat=seat, played=card.id, spot=spot_id(spot))


def played(game: BattleState, seat: int, card: CompiledCard, target: int) -> None:
    verb = "reacts with" if card.answers else "plays"
    text = f"{game.seating.names[seat]} {verb} {card.name}{aimed(game, seat, card, target)}"
    spot = None if target == NOWHERE or aims_at_seat(card) else spot_id(target)
    tell(game, f"{words.KINDS[card.kind]}-played", text, seat=seat, played=card.id, spot=spot)


def power_used(game: BattleState, spot: int, target: int) -> None:
    card = game.creature(spot).card
    text = f"{owned(game, spot)} uses its power{aimed(game, spot // 3, card, target)}"
    tell(game, "power-used", text, seat=spot // 3, card=card.id, spot=spot_id(spot))


def triggered(game: BattleState, seat: int, card: CompiledCard) -> None:
    text = f"{game.seating.names[seat]}'s {card.name} {_TRIGGERED[card.trigger]}"
    tell(game, "creature-triggered", text, seat=seat, card=card.id, trigger=card.trigger)


def _about(game: BattleState, event_type: str, spot: int, what: str, **facts: object) -> None:
    card = game.creature(spot).card.id
    tell(game, event_type, f"{owned(game, spot)} {what}", spot=spot_id(spot), card=card, **facts)


def guard_changed(game: BattleState, guard: int, rear: int) -> None:
    _about(game, "guard-changed", guard, "moves up to guard", **{"from": spot_id(rear)})


def attack_declared(game: BattleState, attack: Pending) -> None:
    what = f"attacks {owned(game, attack.target)}"
    _about(game, "attack-declared", attack.source, what, seat=attack.seat, target=spot_id(attack.target))


def rolled(game: BattleState, attack: Pending) -> None:
    _tell_sum(game, "die-rolled", "The die shows", attack)


def _tell_sum(game: BattleState, event_type: str, opening: str, attack: Pending) -> None:
    face, damage = face_word(attack.face), rolled_damage(game, attack)
    attacker, defender = game.creature(attack.source), game.spots[attack.target]
    counted_face = attack.face if defender is None else face_between(attack.face, attacker, defender)
    shows = face if counted_face == attack.face else f"{face}, which counts as +0"
    made = damage_of(attacker.attack, counted_face)
    text = f"{opening} {shows}: attack {attacker.attack} makes {made}"
    if counted_face != words.MISS and attacker.attack + counted_face < 0:
        text += ", as damage stops at 0"
    if stopped := min(made, attack.blocked):
        text += f"; {stopped} is blocked, leaving {made - stopped}"
    tell(game, event_type, text, seat=attack.seat, face=face, attack=attacker.attack, damage=damage)


def damage_due(game: BattleState) -> int | None:
    """What the attack whose die lies on the table would deal, if there is one."""
    attack = game.stack[0] if game.stack else None
    if attack is None or attack.moment != words.ROLLED or attack.cancelled:
        return None
    is_whole = game.occupant(attack.source) and game.occupant(attack.target)
    return rolled_damage(game, attack) if is_whole else None


def restate_attack(game: BattleState, before: int) -> None:
    """Tell the damage again if a reaction changed it, unless a reroll has just told it."""
    assert game.log is not None
    last = game.log[-1] if game.log else None
    told = last.facts["damage"] if last and last.type == "die-rolled" else before
    if damage_due(game) not in (None, told):
        _tell_sum(game, "attack-changed", "The die still shows", game.stack[0])


def wounded(game: BattleState, spot: int, damage: int, cause: str) -> None:
    """Told just before the wound."""
    before = game.creature(spot).health
    health = max(before - damage, 0)
    rest = f"{health} left" if damage <= before else f"it had only {before}"
    what = f"takes {damage} from {cause}; {rest}"
    _about(game, "creature-wounded", spot, what, damage=damage, health=health)


def unharmed(game: BattleState, spot: int) -> None:
    _about(game, "attack-missed", spot, "is unharmed")


def healed(game: BattleState, spot: int, amount: int) -> None:
    health = game.creature(spot).health
    _about(game, "creature-healed", spot, f"heals {amount}, to {health}", amount=amount, health=health)


def changed(game: BattleState, template: str, effect: CompiledEffect, spot: int, amount: int) -> None:
    """Told just before the change, while the creature still has what it loses."""
    creature = game.creature(spot)
    what = template.format(
        amount=amount,
        raised_health=creature.health + amount,
        trait=listed(words.trait_words(effect.detail)),
        weapon=creature.weapon and creature.weapon.name,
        armour=creature.armour and creature.armour.name,
    )
    _about(game, "creature-changed", spot, what, change=effect.verb, amount=amount)


def refitted(game: BattleState, spot: int, attack: int, health: int) -> None:
    """Tell a creature's attack and health, if losing an upgrade changed them from those given."""
    creature = game.creature(spot)
    if (creature.attack, creature.health) != (attack, health):
        what = f"has attack {creature.attack} and {creature.health} health"
        _about(game, "creature-refitted", spot, what, attack=creature.attack, health=creature.health)


def turn_changed(game: BattleState, template: str, effect: CompiledEffect) -> None:
    text = template.format(
        name=game.seating.names[game.active], step=words.EXTRA_STEPS[words.STEPS[effect.detail]]
    )
    tell(game, "turn-changed", text, seat=game.active, change=effect.verb)


def defeated(game: BattleState, spot: int, victor: int | None) -> None:
    if victor is None:
        what = "is defeated, and counts for nobody"
    else:
        score = len(game.seats[victor].pile) + 1
        what = f"is defeated: {score} of {game.seating.victories} for {game.seating.names[victor]}"
    _about(game, "creature-defeated", spot, what, victor=victor)


def came_to_nothing(game: BattleState, pending: Pending) -> None:
    if pending.card != NO_CARD:
        card = game.compiled.cards[pending.card]
        tell(game, "card-cancelled", f"{card.name} comes to nothing", seat=pending.seat, card=card.id)
    elif pending.moment != words.FALLING:
        tell(game, "attack-cancelled", "The attack comes to nothing", seat=pending.seat)
    elif pending.target != NOWHERE:
        _about(game, "creature-saved", pending.target, "stays on its feet")
