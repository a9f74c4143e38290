"""Why a play cannot be made now."""

from __future__ import annotations

from typing import Final

from campaign.core.options import Unavailable
from campaign.duels.card_battle.compile import CompiledCard
from campaign.duels.card_battle.present.card_text import CONDITIONS, moment_text
from campaign.duels.card_battle.present.effect_refusals import shortfall
from campaign.duels.card_battle.present.names import spot_id
from campaign.duels.card_battle.present.options import card_pick, option, option_id, spot_pick, step_pick
from campaign.duels.card_battle.present.prompts import prompt
from campaign.duels.card_battle.rules.actions import MOVE_BITS, NOWHERE, REACT, USE_POWER, card_of, source_of
from campaign.duels.card_battle.rules.legal import legal_actions
from campaign.duels.card_battle.spec.cards import ReactionCard
from campaign.duels.card_battle.spec.vocabulary import ATTACK, CREATURE, GUARD, POWER, STEPS, UPGRADE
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
            found += _hindered(game, step)
        else:
            found.append(Unavailable((step_pick(step),), _sum_up(game, step)))
    return found


def _step_taken(step: int) -> str:
    return "you gave up this turn's attack" if step == ATTACK else "you have taken this step this turn"


def _sum_up(game: BattleState, step: int) -> str:
    own = game.occupied_by(game.decider)
    if step == POWER and len(own) > 1 and all(game.creature(spot).spent for spot in own):
        return "all your creatures have used their powers"
    return ". ".join(dict.fromkeys(entry.reason for entry in _hindered(game, step))) or _NOTHING_FOR_IT[step]


def _hindered(game: BattleState, step: int) -> list[Unavailable]:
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
        Unavailable((step_pick(step), card_pick(card)), why_not_played(game, card))
        for card in cards
        if card.kind == step
    ]


def why_not_played(game: BattleState, card: CompiledCard) -> str:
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
    return shortfall(game, card, NOWHERE)


def _why_no_power(game: BattleState, spot: int) -> str:
    creature = game.creature(spot)
    if creature.spent:
        return f"{creature.card.name} has used its power"
    return shortfall(game, creature.card, spot)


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
    return why_not_played(game, card)
