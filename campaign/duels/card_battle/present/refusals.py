"""Why a play cannot be made now."""

from typing import Final

from campaign.core.options import Unavailable
from campaign.core.wording import listed
from campaign.duels.card_battle.present.card_text import CONDITIONS, MEASURES, TARGETS, moment_text
from campaign.duels.card_battle.present.names import spot_id
from campaign.duels.card_battle.present.options import card_pick, option, option_id, spot_pick, step_pick
from campaign.duels.card_battle.present.prompts import prompt
from campaign.duels.card_battle.rules.actions import MOVE_BITS, NOWHERE, REACT, USE_POWER, card_of, source_of
from campaign.duels.card_battle.rules.cards import CompiledCard, CompiledEffect
from campaign.duels.card_battle.rules.legal import legal_actions
from campaign.duels.card_battle.rules.targeting import amount_of, holds
from campaign.duels.card_battle.rules.verbs import VERBS
from campaign.duels.card_battle.spec.cards import ReactionCard
from campaign.duels.card_battle.spec.vocabulary import (
    ATTACK,
    CREATURE,
    GUARD,
    HOSTILE,
    KINDS,
    POWER,
    STEPS,
    UPGRADE,
    WARD,
)
from campaign.duels.card_battle.state import MAIN, BattleState

_NOTHING_FOR_IT: Final = (
    "you hold no creature",
    "you hold no action",
    "you hold no upgrade",
    "you have no creature in play",
    "you have no creature in the rear",
    "there is nobody to attack, or to attack with",
)
_STEP_OF_WORD: Final = {"power": POWER, "guard": GUARD, "attack": ATTACK}
_WRONG_PLACE: Final = {
    "guarding": "can use its power only as guard",
    "in-rear": "can use its power only from the rear",
}
# Each state as what a creature does, and as what it has to do.
_STATES: Final = {
    "wounded": ("is wounded", "be wounded"),
    "unhurt": ("is unhurt", "be unhurt"),
    "armed": ("carries a weapon", "carry a weapon"),
    "armoured": ("wears armour", "wear armour"),
    "spent": ("has used its power", "have used its power"),
    "ready": ("still has its power", "still have its power"),
    "rear": ("is in the rear", "be in the rear"),
}


def unavailable(game: BattleState) -> list[Unavailable]:
    """Each closed step, and within the open ones each card and power that cannot be used."""
    if game.outcome is not None or game.stack or game.phase != MAIN:
        return []
    offered = {option(game, action).picks[0] for action in legal_actions(game)}
    found = []
    for step in range(len(STEPS)):
        if not game.steps[step]:
            found.append(Unavailable((step_pick(step),), _step_taken(step)))
        elif step_pick(step) in offered:
            found += _unusable(game, step)
        else:
            found.append(Unavailable((step_pick(step),), _why_no_step(game, step)))
    return found


def _step_taken(step: int) -> str:
    return "you gave up this turn's attack" if step == ATTACK else "you have taken this step this turn"


def _why_no_step(game: BattleState, step: int) -> str:
    own = game.occupied_by(game.decider)
    if step == POWER and len(own) > 1 and all(game.creature(spot).spent for spot in own):
        return "all your creatures have used their powers"
    return ". ".join(dict.fromkeys(entry.reason for entry in _unusable(game, step))) or _NOTHING_FOR_IT[step]


def _unusable(game: BattleState, step: int) -> list[Unavailable]:
    legal, seat = legal_actions(game), game.decider
    if step == POWER:
        usable = {source_of(action) for action in legal if action & MOVE_BITS == USE_POWER}
        spots = [spot for spot in game.occupied_by(seat) if spot not in usable]
        return [Unavailable((step_pick(step), spot_pick(game, s)), _why_no_power(game, s)) for s in spots]
    if step > POWER:
        return []
    playable = {card_of(action) for action in legal if action & MOVE_BITS <= REACT}
    cards = [game.compiled.cards[card] for card in sorted(set(game.seats[seat].hand) - playable)]
    return [
        Unavailable((step_pick(step), card_pick(card)), _why_not_played(game, card))
        for card in cards
        if card.kind == step
    ]


def _why_not_played(game: BattleState, card: CompiledCard) -> str:
    """For a card in the deciding seat's hand that no legal action plays."""
    if isinstance(card.definition, ReactionCard):
        first = card.definition.effects[0]
        condition = f" and {CONDITIONS[first.if_]}" if first.if_ else ""
        return f"you can play it when {moment_text(card.definition)}{condition}"
    if game.stack or game.phase != MAIN:
        return "it can be played only in your main phase"
    if not game.steps[card.kind]:
        return _step_taken(card.kind)
    if card.kind == CREATURE:
        return "all three of your spots are taken"
    if card.kind == UPGRADE:
        return "you have no creature to carry it"
    return _why_no_effect(game, card, NOWHERE)


def _why_no_power(game: BattleState, spot: int) -> str:
    creature = game.creature(spot)
    if creature.spent:
        return f"{creature.card.name} has used its power"
    return _why_no_effect(game, creature.card, spot)


def refusal(game: BattleState, refused: str) -> str:
    head = refused.partition("@")[0]
    word, _, subject = head.partition(":")
    ids = [option_id(game, action) for action in legal_actions(game)]
    if others := [other for other in ids if other.partition("@")[0] == head]:
        return f"that is not a target for it; try {' or '.join(f'`{other}`' for other in others)}"
    if word in ("play", "react") and subject in game.compiled.by_id:
        return _why_not_card(game, game.compiled.by_id[subject], ids)
    if game.stack or game.phase != MAIN:
        return f"that does not answer the question: {prompt(game)}"
    if word in ("end", "pass"):
        return "the attack is compulsory, and ends the turn" if "end" not in ids else "use `end`"
    if word not in _STEP_OF_WORD:
        return "that is not one of the options"
    step = _STEP_OF_WORD[word]
    own = {spot_id(spot): spot for spot in game.occupied_by(game.decider)}
    if not game.steps[step]:
        return _step_taken(step)
    if subject not in own:
        return "you have no creature on that spot"
    if step == GUARD:
        return "that creature is the guard already"
    return _why_no_power(game, own[subject]) if step == POWER else _NOTHING_FOR_IT[step]


def _why_not_card(game: BattleState, card: CompiledCard, ids: list[str]) -> str:
    if card.number not in game.seats[game.decider].hand:
        return "you do not hold that card"
    for other in ids:
        if other.partition("@")[0].partition(":")[2] == card.id:
            return f"that card is played with `{other}`"
    return _why_not_played(game, card)


def _why_no_effect(game: BattleState, card: CompiledCard, source: int) -> str:
    """Why a card's first effect would do nothing. It names the card, so that several can be listed."""
    return f"{card.name} {_lack(game, card.effects[0], source)}"


def _lack(game: BattleState, effect: CompiledEffect, source: int) -> str:
    if effect.condition and not holds(game, effect.condition, game.decider, source, None):
        return _WRONG_PLACE.get(effect.condition) or f"works only when {CONDITIONS[effect.condition]}"
    if effect.per and not amount_of(game, effect, game.decider, source):
        return MEASURES[effect.per][1]
    refusal = VERBS[effect.verb].refusal
    if not effect.to:
        return refusal.format(kind=KINDS[effect.detail])
    if effect.to == "opponent":
        return f"needs {TARGETS['opponent'][1]}"
    if effect.to != "self":
        return _lack_of_target(game, effect, effect.to)
    if refusal and len(effect.filters) == 1:
        return refusal
    return f"must {listed([_STATES[state][1] for state in effect.filters])} to use its power"


def _lack_of_target(game: BattleState, effect: CompiledEffect, to: str) -> str:
    states = [_STATES[state][0] for state in dict.fromkeys(effect.filters)]
    relations = game.seating.relations[game.decider]
    in_scope = game.occupied(game.seating.scopes[game.decider][effect.scope])
    if any(game.creature(spot).traits & WARD and relations[spot // 3] == HOSTILE for spot in in_scope):
        states.append("has no ward")
    wanted = TARGETS[to][1]
    return f"needs {wanted} that {listed(states)}" if states else f"needs {wanted}"
