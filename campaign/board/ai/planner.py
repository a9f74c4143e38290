"""One hero's turn: the ways to spend two actions, weighed against what the creatures would then do."""

from __future__ import annotations

from typing import Final, TypeAlias

from campaign.board.ai.errands import Mission
from campaign.board.ai.orders import orders_for
from campaign.board.ai.outlook import Outlook
from campaign.board.ai.temper import Temper
from campaign.board.ai.worth import Appraiser, Deed
from campaign.board.rules.actions import Verb, decode, encode
from campaign.board.rules.defence import Stance
from campaign.board.rules.figures import CreatureFigure, HeroFigure
from campaign.board.rules.hero_phase import cost_of, is_grasped, is_winded_by, steps_of
from campaign.board.state import MapState

Plan: TypeAlias = tuple[float, int]
"""What a turn gains over doing nothing, and its first action."""

# Every action costs a little, so that a hero with nothing to gain stays put.
_EFFORT: Final = 0.01
_MOST_PAIRED: Final = 3
_WORTH_A_SPRINT: Final = 1.5


class Planner:
    def __init__(self, state: MapState, mission: Mission, hero: HeroFigure, temper: Temper) -> None:
        self.state = state
        self.hero = hero
        self.orders = orders_for(state, mission, hero, temper)
        self.outlook = Outlook(state, mission, hero, temper)
        self.appraiser = Appraiser(state, mission, self.orders, temper)
        self._stays: dict[int, float] = {}
        self.idle = self._score(hero.area, 0, ())

    def plans(self) -> list[Plan]:
        """The best plan for each first action that gains anything, best first."""
        state, hero = self.state, self.hero
        deeds = sorted(
            ((self._score(hero.area, 0, (deed,)), deed) for deed in self.appraiser.deeds(hero)), key=_by_score
        )
        free = [(score, deed) for score, deed in deeds if not cost_of(state, deed.action)]
        if free and free[0][0] > self.idle:
            return [(free[0][0] - self.idle, free[0][1].action)]
        if not hero.actions:
            return self._sprint([deed for _, deed in free])
        scores = self._scores([entry for entry in deeds if entry not in free], hero.actions)
        plans = [(score - self.idle, action) for action, score in scores.items() if score > self.idle]
        return sorted(plans, key=_by_score)

    def _sprint(self, free: list[Deed]) -> list[Plan]:
        """An item that gives actions is kept until the moves that it buys matter."""
        state = self.state
        for deed in free:
            verb, _, target, _ = decode(deed.action)
            if verb is Verb.USE and (actions := state.scenario.items[state.board.item_ids[target]].actions):
                gain = max(self._scores([], actions).values(), default=self.idle) - self.idle
                if gain > _WORTH_A_SPRINT:
                    return [(gain, deed.action)]
        return []

    def _scores(self, deeds: list[tuple[float, Deed]], actions: int) -> dict[int, float]:
        state, hero = self.state, self.hero
        scores = {deed.action: score for score, deed in deeds}
        steps = [(area, self.appraiser.entering(hero, area)) for area in steps_of(state, hero)]
        if actions > 1:
            best = [deed for _, deed in deeds[:_MOST_PAIRED]]
            for place, deed in enumerate(best):
                seconds = best[place:] if deed.times > 1 else best[place + 1 :]
                follow_ups = [self._score(hero.area, 0, (deed, second)) for second in seconds]
                follow_ups += [entry + self._score(area, 1, (deed,)) for area, entry in steps]
                scores[deed.action] = max([scores[deed.action], *follow_ups])
        can_go_on = actions > 1 and not is_grasped(state, hero.area)
        for area, entry in steps:
            score = self._after_move(area) if can_go_on else self._score(area, 1, ())
            scores[encode(Verb.MOVE, hero.number, area)] = entry + score
        return scores

    def _after_move(self, area: int) -> float:
        hero, appraiser = self.hero, self.appraiser
        moved = hero.copy()
        moved.area, moved.moves = area, hero.moves + 1
        scores = [self._score(area, 1, ())]
        scores += [self._score(area, 1, (deed,)) for deed in appraiser.deeds(moved)]
        scores += [
            appraiser.entering(hero, onward) + self._score(onward, 2, ())
            for onward in self.state.routes.neighbours[area]
            if onward != hero.area
        ]
        return max(scores)

    def _score(self, area: int, moves: int, deeds: tuple[Deed, ...]) -> float:
        """The worth of ending the turn in `area` after so many moves and these deeds."""
        hero = self.hero
        if area not in self._stays:
            self._stays[area] = self.appraiser.staying(hero, area)
        score = self._stays[area] - _EFFORT * (moves + len(deeds))
        health, is_braced = hero.health, False
        wounds: dict[CreatureFigure, int] = {}
        for deed in deeds:
            score += deed.value
            health += deed.heal
            is_braced |= deed.braces
            for creature, damage in deed.wounds:
                wounds[creature] = wounds.get(creature, 0) + damage
        gone = []
        for creature, damage in wounds.items():
            score += self.appraiser.slaying(creature, damage)
            if damage >= creature.health:
                gone.append(creature)
        return score - self.outlook.cost(area, self._status(moves, is_braced), health, gone)

    def _status(self, moves: int, is_braced: bool) -> Stance:
        hero = self.hero
        if not moves:
            return "braced" if is_braced and hero.stance == "steady" else hero.defending_stance
        if is_winded_by(self.state, hero, hero.moves + moves):
            return "winded"
        return "braced" if is_braced else hero.stance


def _by_score(entry: tuple[float, object]) -> float:
    return -entry[0]
