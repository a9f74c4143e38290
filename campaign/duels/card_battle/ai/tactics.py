"""How the computer plays the card battle by rule of thumb."""

from __future__ import annotations

from typing import Final

from campaign.core.rng import Rng
from campaign.core.tactics import DuelTactics, Effort
from campaign.duels.card_battle.ai.choices import best_of, gain_of, thumb_choice
from campaign.duels.card_battle.ai.reasons import reason_for
from campaign.duels.card_battle.ai.win_chance import win_chance
from campaign.duels.card_battle.game import BattleGame
from campaign.duels.card_battle.rules.actions import (
    CHANGE_GUARD,
    END,
    MOVE_BITS,
    NOWHERE,
    OPEN,
    PASS,
    PLAY_ACTION,
    PLAY_UPGRADE,
    REACT,
    STRIKE,
    USE_POWER,
    card_of,
    source_of,
    target_of,
)
from campaign.duels.card_battle.rules.verbs import card_worth
from campaign.duels.card_battle.state import MAIN

_MOST_OPENINGS: Final = 6
_MOST_TARGETS: Final = 3
# A play that loses this much against keeping it only helps the other side.
_FUTILE: Final = -3.0
_NOTHING: Final = 0.001
_OVERLOOKS: Final = 45


class BattleTactics(DuelTactics[BattleGame]):
    def normal(self, world: BattleGame, rng: Rng) -> int:
        return thumb_choice(world)

    def playout(self, world: BattleGame, rng: Rng) -> int:
        return thumb_choice(world)

    def easy(self, world: BattleGame, rng: Rng) -> int:
        """A beginner never changes guard, overlooks powers and reactions, and plays any useful card."""
        actions = world.actions()
        if not world.stack and world.phase != MAIN and actions[0] & MOVE_BITS != STRIKE:
            return rng.choice(actions)
        if actions[-1] == PASS:
            return PASS if rng.chance(_OVERLOOKS) else best_of(world, actions)
        closing = [action for action in actions if action & MOVE_BITS in (STRIKE, END)]
        if not closing:
            return best_of(world, actions)
        overlooked = (CHANGE_GUARD, USE_POWER, PLAY_ACTION) if rng.chance(_OVERLOOKS) else (CHANGE_GUARD,)
        plays = [
            action
            for action in actions
            if action not in closing and action & MOVE_BITS not in overlooked and gain_of(world, action) > 0
        ]
        return rng.choice(plays) if plays else best_of(world, closing)

    def reason(self, world: BattleGame, action: int) -> str:
        return reason_for(world, action)

    def effort(self, world: BattleGame) -> Effort:
        # With more seats a step costs more, and a turn has more choices to search.
        return Effort(steps=72_000 // world.seat_count, turns=world.seat_count + 1)

    def candidates(self, world: BattleGame) -> list[int]:
        first = thumb_choice(world)
        gains = {action: gain_of(world, action) for action in world.actions() if action != first}
        ranked = sorted(gains, key=gains.__getitem__, reverse=True)
        if first & MOVE_BITS == OPEN:
            return [first, *ranked[: _MOST_OPENINGS - 1]]
        kept = [first]
        for action in ranked:
            if not _is_futile(world, action, gains[action], kept):
                kept.append(action)
        return kept

    def evaluate(self, world: BattleGame, seat: int) -> float:
        return win_chance(world, seat)


def _is_futile(world: BattleGame, action: int, gain: float, kept: list[int]) -> bool:
    move = action & MOVE_BITS
    if move == STRIKE:
        return any(other & MOVE_BITS == STRIKE and _outdoes(world, other, action) for other in kept)
    if move in (PLAY_ACTION, USE_POWER, REACT) and (gain < _FUTILE or _gains_nothing(world, action)):
        return True
    if move == PLAY_UPGRADE:
        bearer = world.creature(target_of(action))
        if world.compiled.cards[card_of(action)] in (bearer.weapon, bearer.armour):
            return True
    subject = (move, card_of(action), source_of(action))
    alike = sum((other & MOVE_BITS, card_of(other), source_of(other)) == subject for other in kept)
    return alike >= _MOST_TARGETS


def _gains_nothing(world: BattleGame, action: int) -> bool:
    """As when blocking a miss. In a lost game the search would pick such a play just to delay the end."""
    is_power = action & MOVE_BITS == USE_POWER
    source = source_of(action) if is_power else NOWHERE
    card = world.creature(source).card if is_power else world.compiled.cards[card_of(action)]
    about = world.stack[-1] if world.stack else None
    return abs(card_worth(world, card, world.decider, source, target_of(action), about)) < _NOTHING


def _outdoes(world: BattleGame, strike: int, other: int) -> bool:
    """Whether `strike` hits the same creature at least as hard, and `other` brings nothing of its own."""
    rival = world.creature(source_of(other))
    is_weaker = rival.attack <= world.creature(source_of(strike)).attack
    return not rival.traits and is_weaker and target_of(strike) == target_of(other)
