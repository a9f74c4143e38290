"""The worth of each choice in a combat. What matters most is who will have the last word (A12, A14)."""

from __future__ import annotations

from typing import Final

from campaign.compiled import mypyc_attr
from campaign.duels.arena.ai.values import (
    DECISIVE,
    Scored,
    best_swings,
    chance,
    is_unlocked,
    rating,
    threat,
    verdict,
)
from campaign.duels.arena.rules import actions
from campaign.duels.arena.rules.cards import CompiledCard
from campaign.duels.arena.rules.combat import CRITICAL_HIT
from campaign.duels.arena.rules.legal import may_flip
from campaign.duels.arena.rules.strength import StrengthSum, has_trait, holds
from campaign.duels.arena.spec import vocabulary as words
from campaign.duels.arena.state import FACE_UP, ArenaState, Cube, Spot

_CRITICAL_CHANCE: Final = 5 / 72
_CARD_COST: Final = 0.08
_COST_OF_SWING: Final = 0.0003
_WORTH_OF_MARGIN: Final = 0.00012
_USUAL_REINFORCEMENT: Final = 600
_NO_RESULT: Final = 0.4
_WORTH_OF_CUBE: Final = 0.08


def imagine(
    game: ArenaState, spot: Spot, card: CompiledCard, subjects: tuple[Cube, ...], seat: int
) -> tuple[Spot, int]:
    """The spot after a card's instant effects on creatures, and what reinforcements would add for `seat`."""
    cubes, joining = spot.cubes, 0
    for effect in card.at_once:
        for cube in subjects:
            if not holds(game, spot, cube, effect.condition):
                continue
            if effect.verb == "reinforce":
                helped = (seat if card.kind == words.ACTION else cube.seat) ^ effect.other
                if reserve := game.sides[helped].reserve:
                    joining += reserve[0].strength if helped == seat else -_USUAL_REINFORCEMENT
            elif effect.on_creature:
                hit = [each for each in cubes if (each.seat != cube.seat if effect.other else each is cube)]
                if effect.removes:
                    cubes = tuple([each for each in cubes if each not in hit])
                elif effect.verb == "cleanse":
                    cubes = tuple([Cube(each.card, each.seat) if each in hit else each for each in cubes])
    return (spot if cubes is spot.cubes else spot.holding(cubes)), joining


@mypyc_attr(acyclic=True, free_list_len=1)
class Fight:
    """The present combat, from the deciding seat's side."""

    def __init__(self, game: ArenaState) -> None:
        self.game: ArenaState = game
        self.seat: int = game.decider
        self.spot: Spot = game.spots[game.contested]
        strength_sum = StrengthSum(game, self.spot)
        self.lead: int = strength_sum.lead(self.seat)
        self.rules: int = strength_sum.rules

    def can_close(self) -> bool:
        """Whether the seat can engage now, and is ahead or would win the duel by it."""
        game = self.game
        if game.step != actions.ATTACK and not (game.step >= actions.EXCHANGE and game.weaker == self.seat):
            return False
        result = verdict(game, self.seat, self.lead, self.rules)
        return result > 0 or (result == 0 and self.lead > 0)

    def scored(self) -> list[Scored]:
        game, seat, step = self.game, self.seat, self.game.step
        best, second = best_swings(game, seat, seat == game.active)
        found: list[Scored] = []
        if step == actions.ATTACK or (step >= actions.EXCHANGE and game.weaker == seat):
            found.append((self._engaged(self.lead, self.rules), actions.ENGAGE))
        if step == actions.EXCHANGE and (self.lead <= 0 or game.passed):
            found.append((self._engaged(self.lead, self.rules) - 0.001, actions.DECLINE))
        elif step == actions.CALL and self.lead > 0:
            found.append((self._engaged(self.lead, self.rules) - 0.2, actions.DECLINE))
        elif step != actions.ATTACK:
            found.append((self._outlook(self.lead, self.rules, best, second, 0) - 0.001, actions.DECLINE))
        if step <= actions.LAST_FLIP and may_flip(game, seat):
            found.append((self._flipping(best, second), actions.FLIP))
        if step != actions.CALL and step != actions.LAST_FLIP and not self.rules & words.NO_ACTIONS:
            listed = 0
            for card in game.sides[seat].hand:
                if not listed & card.bit and is_unlocked(game, card):
                    listed |= card.bit
                    is_best = (rating(card).attack if seat == game.active else rating(card).defence) == best
                    self._add_plays(found, card, second if is_best else best)
        return found

    def _add_plays(self, found: list[Scored], card: CompiledCard, reply: int) -> None:
        game, spot, rated = self.game, self.spot, rating(card)
        perks = rated.perks - _CARD_COST - _COST_OF_SWING * max(rated.attack, rated.defence)
        for slot, cube in enumerate(spot.cubes):
            is_own = cube.seat == self.seat
            if not (card.on_own if is_own else card.on_enemy and not has_trait(spot, cube, words.WARD)):
                continue
            if rated.is_flat:
                swing = rated.flat if is_own == (not self.rules & words.REVERSED_VICTORY) else -rated.flat
                worth = self._outlook(self.lead + swing, self.rules, reply, 0, 1)
            else:
                after, joining = imagine(game, spot, card, (cube,), self.seat)
                if card.lasts and len(after.cubes) == len(spot.cubes):
                    after = after.marking(slot, card)
                worth = self._outlook_on(after, joining, reply, 0, 1)
            found.append(
                (
                    worth + perks,
                    card.code
                    | game.contested << actions.PLACE_SHIFT
                    | slot << actions.SLOT_SHIFT
                    | actions.PLAY,
                )
            )

    def _flipping(self, best: int, second: int) -> float:
        spot = self.spot
        if spot.is_known_to(self.seat):
            after, joining = imagine(self.game, spot.learning(FACE_UP), spot.field, spot.cubes, self.seat)
            return self._outlook_on(after, joining, best, second, 0) - 0.002
        # The opponent chose this field, so it is a little more likely to suit them.
        lead, rules = self.lead, self.rules
        return (
            0.62 * self._outlook(lead, rules, best, second, 0)
            + 0.24 * self._outlook(lead - 200, rules, best, second, 0)
            + 0.14 * self._outlook(lead + 200, rules, best, second, 0)
            - 0.002
        )

    def _outlook_on(self, after: Spot, joining: int, best: int, second: int, played: int) -> float:
        seat = self.seat
        if not after.has_both():
            return _NO_RESULT + _WORTH_OF_CUBE * (after.has(seat) - after.has(1 - seat))
        strength_sum = StrengthSum(self.game, after)
        lead = strength_sum.lead(seat) + (
            -joining if strength_sum.rules & words.REVERSED_VICTORY else joining
        )
        return self._outlook(lead, strength_sum.rules, best, second, played)

    def _outlook(self, lead: int, rules: int, best: int, second: int, played: int) -> float:
        """The worth of letting the opponent play, with this lead, and these two swings in hand."""
        game, seat = self.game, self.seat
        plays_left = 0 if rules & words.NO_ACTIONS else actions.MOST_PLAYS_IN_COMBAT - game.plays - played
        i_may_call = game.weaker == seat and game.step != actions.DEFENCE
        they_may_call = game.weaker == 1 - seat
        if plays_left <= 0 or (i_may_call if lead > 0 else they_may_call or game.step == actions.DEFENCE):
            return self._engaged(lead, rules)
        danger = threat(game, 1 - seat)
        if lead > 0 and not danger:
            return self._engaged(lead, rules)
        if lead > 0 and (they_may_call or plays_left == 1):
            winning = 0.15 + 0.78 * chance(1.3 * (lead - danger))
        elif lead > 0:
            holding = 0.15 + 0.78 * chance(1.3 * (lead - danger))
            winning = holding + (0.8 - holding * 0.8) * chance(lead + best - danger) * (best > 0)
        elif lead + best + second > 0:
            winning = 0.8 * chance(lead + best + 0.5 * second - 0.8 * danger)
        else:
            return self._engaged(lead, rules) - 0.01
        return self._worth(winning, lead, rules, 0.7)

    def _engaged(self, lead: int, rules: int) -> float:
        winning = 1.0 if lead > 0 else 0.0 if lead < 0 else _NO_RESULT
        if -CRITICAL_HIT < lead < CRITICAL_HIT and not rules & words.NO_CRITICAL_HIT:
            winning += (1 - 2 * winning) * _CRITICAL_CHANCE
        return self._worth(winning, lead, rules, 1.0)

    def _worth(self, winning: float, lead: int, rules: int, sureness: float) -> float:
        game, seat = self.game, self.seat
        if rules & words.NO_CAPTURE:
            winning = _NO_RESULT + (winning - _NO_RESULT) / 5
        if rules & words.NO_TOLLS:
            winning += (game.sides[1 - seat].toll() - game.sides[seat].toll()) * 2 * _WORTH_OF_MARGIN
        return winning + lead * _WORTH_OF_MARGIN + DECISIVE * sureness * verdict(game, seat, lead, rules)
