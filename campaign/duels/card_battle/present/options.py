"""The actions as options: their ids, labels, menu picks and notes on what they would do."""

from typing import Final

from campaign.core.options import Option, Pick
from campaign.duels.card_battle.present import forecast
from campaign.duels.card_battle.present.card_text import face_of, power_text, trigger_text
from campaign.duels.card_battle.present.names import aimed, aims_at_seat, owned, spot_id
from campaign.duels.card_battle.rules import actions
from campaign.duels.card_battle.rules.battlefield import equip
from campaign.duels.card_battle.rules.cards import CompiledCard
from campaign.duels.card_battle.rules.dice import prospects
from campaign.duels.card_battle.rules.targeting import affected, amount_of, holds
from campaign.duels.card_battle.spec.vocabulary import (
    ATTACK,
    ENEMIES,
    ENEMY_GUARDS,
    GUARD,
    POWER,
    REACH,
    STEPS,
)
from campaign.duels.card_battle.state import MUSTER, BattleState

STEP_LABELS: Final = (
    "Play a creature", "Play an action", "Play an upgrade", "Use a power", "Change guard", "Attack",
)  # fmt: skip


def step_pick(step: int) -> Pick:
    return Pick(STEP_LABELS[step], f"step:{STEPS[step]}")


def card_pick(card: CompiledCard) -> Pick:
    return Pick(card.name, f"card:{card.id}")


def spot_pick(game: BattleState, spot: int) -> Pick:
    """With several opponents a creature is told apart by its owner."""
    is_plain = spot // 3 == game.decider or len(game.seats) == 2
    return Pick(game.creature(spot).card.name if is_plain else owned(game, spot), f"spot:{spot_id(spot)}")


def option_id(game: BattleState, action: int) -> str:
    move, source, target = action & actions.MOVE_BITS, actions.source_of(action), actions.target_of(action)
    card = game.compiled.cards[actions.card_of(action)]
    if move <= actions.REACT:
        return f"{'react' if move == actions.REACT else 'play'}:{card.id}{_aim(card, target)}"
    if move == actions.USE_POWER:
        return f"power:{spot_id(source)}{_aim(game.creature(source).card, target)}"
    if move == actions.STRIKE:
        return f"attack:{spot_id(source)}@{spot_id(target)}"
    if move == actions.OPEN:
        return f"open:{card.id}+{game.compiled.cards[actions.second_card_of(action)].id}"
    if move in (actions.CHANGE_GUARD, actions.PROMOTE):
        return f"guard:{spot_id(target)}"
    return {actions.PASS: "pass", actions.END: "end"}[move]


def _aim(card: CompiledCard, target: int) -> str:
    if target == actions.NOWHERE:
        return ""
    return f"@{target // 3 if aims_at_seat(card) else spot_id(target)}"


def option(game: BattleState, action: int) -> Option:
    move, source, target = action & actions.MOVE_BITS, actions.source_of(action), actions.target_of(action)
    card, name = game.compiled.cards[actions.card_of(action)], option_id(game, action)
    if move <= actions.REACT:
        return _play(game, name, move, card, target)
    if move == actions.USE_POWER:
        card = game.creature(source).card
        picks = (step_pick(POWER), spot_pick(game, source), *_target_picks(game, card, target))
        label = f"Use the power of {card.name}{aimed(game, game.decider, card, target)}"
        return Option(name, label, picks, _effect_note(game, card, source, target))
    if move == actions.STRIKE:
        picks = (step_pick(ATTACK), _attacker_pick(game, source), *_defender_picks(game, source, target))
        label = f"Attack {owned(game, target)} with {game.creature(source).card.name}"
        return Option(
            name,
            label,
            picks,
            f"{odds(game, source, target)} {forecast.of_attack(game, source, target)}".strip(),
        )
    if move in (actions.CHANGE_GUARD, actions.PROMOTE):
        creature = game.creature(target)
        picks = (step_pick(GUARD),) if move == actions.CHANGE_GUARD else ()
        note = f"It has {creature.health} health and attack {creature.attack}."
        if move == actions.CHANGE_GUARD and creature.card.trigger == "takes-guard":
            note += f" {trigger_text(creature.card)}"
        return Option(name, f"Make {creature.card.name} the guard", (*picks, spot_pick(game, target)), note)
    if move == actions.OPEN:
        rear = game.compiled.cards[actions.second_card_of(action)]
        picks = (
            Pick(f"Guard: {card.name}", f"card:{card.id}"),
            Pick(f"Rear: {rear.name}", f"card:{rear.id}"),
        )
        return Option(name, f"Start with {card.name} as guard and {rear.name} in the rear", picks)
    label = {actions.PASS: "Do not react", actions.END: "End the turn"}[move]
    return Option(name, label, (Pick(label),), forecast.of_passing(game) if move == actions.PASS else "")


def _play(game: BattleState, name: str, move: int, card: CompiledCard, target: int) -> Option:
    step = () if move == actions.REACT or game.phase == MUSTER else (step_pick(card.kind),)
    picks = (*step, card_pick(card), *_target_picks(game, card, target))
    verb = "React with" if move == actions.REACT else "Play"
    label = f"{verb} {card.name}{aimed(game, game.decider, card, target)}"
    if move == actions.PLAY_CREATURE:
        place = "as guard" if game.spots[3 * game.decider] is None else "in the rear"
        return Option(name, f"{label} {place}", picks, f"It enters {place}: {face_of(card).stats}.")
    if move == actions.PLAY_UPGRADE:
        return Option(name, label, picks, _upgrade_note(game, card, target))
    return Option(name, label, picks, _effect_note(game, card, actions.NOWHERE, target))


def _target_picks(game: BattleState, card: CompiledCard, target: int) -> tuple[Pick, ...]:
    if target == actions.NOWHERE:
        return ()
    if aims_at_seat(card):
        return (Pick(game.seating.names[target // 3], f"seat:{target // 3}"),)
    return (spot_pick(game, target),)


def _attacker_pick(game: BattleState, source: int) -> Pick:
    pick = spot_pick(game, source)
    return Pick(f"{pick.label}: attack {game.creature(source).attack}", pick.thing)


def _defender_picks(game: BattleState, source: int, target: int) -> tuple[Pick, ...]:
    """Where only one can be attacked, picking the attacker is all, and its odds show at once."""
    scope = ENEMIES if game.creature(source).traits & REACH else ENEMY_GUARDS
    has_choice = len(game.occupied(game.seating.scopes[source // 3][scope])) > 1
    return (spot_pick(game, target),) if has_choice else ()


def _upgrade_note(game: BattleState, upgrade: CompiledCard, spot: int) -> str:
    creature = game.creature(spot)
    old = creature.weapon if upgrade.is_weapon else creature.armour
    fitted = creature.copy()
    equip(game.copy(), fitted, upgrade)
    if upgrade.is_weapon:
        figure, before, after = "attack", creature.attack, fitted.attack
    else:
        figure, before, after = "health", creature.health, fitted.health
    change = f"Its {figure} goes from {before} to {after}." if after != before else ""
    if old is not None:
        return f"It replaces {old.name}, which is discarded. {change}".strip()
    return change or face_of(upgrade).text


def _effect_note(game: BattleState, card: CompiledCard, source: int, target: int) -> str:
    """The damage, if the card wounds a chosen creature, or else its text; then who else is defeated."""
    effect = card.effects[0]
    if (
        effect.verb != "damage"
        or not effect.chosen
        or any(each.per == "card-in-hand" for each in card.effects)
    ):
        lead = "Power: " * (source != actions.NOWHERE)
        return f"{lead}{power_text(card)} {forecast.of_card(game, card, source, target)}".strip()
    damage, health = _damage_to(game, card, source, target), game.creature(target).health
    result = "which defeats it" if damage >= health else f"leaving {health - damage} health"
    # The figure says nothing of the card's other effects, which may be its price.
    rest = power_text(card) if any(each.verb != "damage" for each in card.effects) else ""
    others = forecast.of_card(game, card, source, target, target)
    return " ".join(filter(None, (f"{damage} damage, {result}.", rest, others)))


def _damage_to(game: BattleState, card: CompiledCard, source: int, target: int) -> int:
    """A card may wound its target more than once, as when it does more for a seat that is behind."""
    seat, about = game.decider, game.stack[-1] if game.stack else None
    return sum(
        amount_of(game, effect, seat, source)
        for effect in card.effects
        if effect.verb == "damage"
        and (not effect.condition or holds(game, effect.condition, seat, source, about))
        and target in affected(game, effect, seat, source, target, about)
    )


def odds(game: BattleState, source: int, target: int) -> str:
    attacker, defender = game.creature(source), game.creature(target)
    rolls = prospects(game.compiled.die, attacker.attack, attacker.traits, defender.traits)
    percent = round(100 * sum(damage >= defender.health for damage in rolls) / len(rolls))
    chance = f"{percent}% to defeat it" if percent else "too little to defeat it"
    return f"{min(rolls)} to {max(rolls)} damage against {defender.health} health; {chance}."
