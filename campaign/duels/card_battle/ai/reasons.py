"""One line on what speaks for an action."""

from campaign.core.wording import listed, sentence
from campaign.duels.card_battle.present.card_text import power_text, trigger_text
from campaign.duels.card_battle.present.options import option
from campaign.duels.card_battle.rules import actions
from campaign.duels.card_battle.rules.cards import CompiledCard
from campaign.duels.card_battle.rules.dice import prospects
from campaign.duels.card_battle.rules.legal import legal_actions
from campaign.duels.card_battle.rules.targeting import best_enemy_pile
from campaign.duels.card_battle.spec.vocabulary import ENEMIES
from campaign.duels.card_battle.state import BattleState, CreatureInPlay


def reason_for(game: BattleState, action: int) -> str:
    move, target, cards = action & actions.MOVE_BITS, actions.target_of(action), game.compiled.cards
    card = cards[actions.card_of(action)]
    if move == actions.STRIKE:
        return f"It deals {option(game, action).note}"
    if move == actions.CHANGE_GUARD and game.creature(target).card.trigger == "takes-guard":
        return f"{trigger_text(game.creature(target).card)} {_for_guard(game, target)}"
    if move in (actions.CHANGE_GUARD, actions.PROMOTE):
        return _for_guard(game, target)
    if move == actions.OPEN:
        rear = cards[actions.second_card_of(action)]
        return f"The guard has {card.health} health for the blows, and the rear has attack {rear.attack}."
    if move == actions.PLAY_CREATURE:
        return _for_creature(game, card)
    if move == actions.PASS:
        kept = dict.fromkeys(
            cards[actions.card_of(each)].name for each in legal_actions(game) if each != actions.PASS
        )
        keeping = f"You keep {listed(list(kept))} in hand." if kept else "You hold no reaction to this."
        return f"{keeping} {option(game, action).note}".strip()
    if move == actions.END:
        return "No attack can be made this turn."
    note = option(game, action).note.removeprefix("Power: ")
    if move == actions.PLAY_UPGRADE:
        return f"An upgrade lasts. {note}"
    card = game.creature(actions.source_of(action)).card if move == actions.USE_POWER else card
    text = power_text(card)
    # The note of a card that wounds is only the sum, which would hide whatever else it does or costs.
    does_more = not note.startswith(text) and any(
        effect.verb != "damage" or not effect.chosen for effect in card.effects
    )
    return f"{'It costs no card. ' * (move == actions.USE_POWER)}{text if does_more else note}"


def _for_creature(game: BattleState, card: CompiledCard) -> str:
    own = [game.creature(spot) for spot in game.occupied_by(game.decider)]
    if not own:
        return f"You need a guard, and it has {card.health} health."
    if all(card.attack > creature.attack for creature in own):
        return f"With attack {card.attack} it would be your hardest hitter."
    return f"It brings a fresh power, and {card.health} health for when you need another guard."


def _for_guard(game: BattleState, rear: int) -> str:
    creature, guard = game.creature(rear), game.spots[rear - rear % 3]
    sheltered = f"{guard.card.name} ({guard.health} health)" if guard else ""
    if not _is_likely_to_fall(game, creature):
        shelter = f", and shelters {sheltered}" if guard else ""
        return f"It has {creature.health} health for the next blows{shelter}."
    fate = f"with {creature.health} health it may well fall to the next attack"
    if guard is None:
        return sentence(fate)
    # Nothing is bought by giving up the creature whose fall ends the game.
    is_last = best_enemy_pile(game, game.decider) == game.seating.victories - 1
    return f"A {'risk' if is_last else 'sacrifice'}: {fate}, but it shelters {sheltered}."


def _is_likely_to_fall(game: BattleState, guard: CreatureInPlay) -> bool:
    """Whether some enemy in play would defeat it with at least half of its rolls."""
    for spot in game.occupied(game.seating.scopes[game.decider][ENEMIES]):
        enemy = game.creature(spot)
        rolls = prospects(game.compiled.die, enemy.attack, enemy.traits, guard.traits)
        if 2 * sum(damage >= guard.health for damage in rolls) >= len(rolls):
            return True
    return False
