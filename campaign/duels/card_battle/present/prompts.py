"""What the deciding seat is asked, and where the rule book speaks of it."""

from campaign.duels.card_battle.present.names import aimed, owned
from campaign.duels.card_battle.rules.actions import NOWHERE
from campaign.duels.card_battle.rules.dice import face_word, rolled_damage
from campaign.duels.card_battle.rules.turns import can_attack
from campaign.duels.card_battle.spec.vocabulary import DECLARED, FALLING, GUARDLESS, ROLLED
from campaign.duels.card_battle.state import ATTACKING, MAIN, MUSTER, OPENING, BattleState, Pending


def prompt(game: BattleState) -> str:
    if game.outcome is not None:
        return game.outcome.text
    if game.stack:
        top = game.stack[-1]
        if top.moment == GUARDLESS:
            return "Your guard has fallen. Who moves up?"
        return f"{pending_text(game, top)} React?"
    if game.phase == MAIN:
        return "Take any steps, then attack." if can_attack(game) else "Take any steps, then end the turn."
    return {
        OPENING: "Choose your guard, then a creature for the rear.",
        MUSTER: "Your battlefield is empty. Play a creature.",
        ATTACKING: "Attack once more.",
    }[game.phase]


def topic(game: BattleState) -> str:
    if game.outcome is not None:
        return "Winning"
    if game.stack:
        return "When a guard falls" if game.stack[-1].moment == GUARDLESS else "Reactions"
    headings = {OPENING: "Setting up", MUSTER: "An empty battlefield", MAIN: "Your turn"}
    return (headings | {ATTACKING: "The attack"})[game.phase]


def pending_text(game: BattleState, pending: Pending) -> str:
    """One sentence on something that waits on the stack."""
    name, moment = game.seating.names[pending.seat], pending.moment
    has_target = game.occupant(pending.target) is not None
    if moment == GUARDLESS:
        return f"{name} needs a new guard."
    if moment == FALLING:
        return f"{owned(game, pending.target)} is about to fall." if has_target else "A creature has fallen."
    if moment > ROLLED:
        card = game.compiled.cards[pending.card]
        return f"{name} plays {card.name}{aimed(game, pending.seat, card, pending.target)}."
    if pending.source == NOWHERE or not has_target:
        return f"{name}'s attack is breaking off."
    attacker, defender = game.creature(pending.source), game.creature(pending.target)
    against = f"{defender.card.name} ({defender.health} health)"
    if moment == DECLARED:
        return f"{attacker.card.name} (attack {attacker.attack}) attacks {against}."
    return f"The die shows {face_word(pending.face)}: {rolled_damage(game, pending)} damage to {against}."
