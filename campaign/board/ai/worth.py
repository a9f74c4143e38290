"""What a hero's deeds and the areas that they enter are worth, apart from the enemy phase that follows."""

from __future__ import annotations

from typing import Final, NamedTuple

from campaign.board.ai.errands import Mission
from campaign.board.ai.orders import Orders, is_lurable
from campaign.board.ai.outlook import DEFEAT, hit_cost
from campaign.board.ai.temper import Temper
from campaign.board.rules import hero_phase, strikes
from campaign.board.rules.actions import Verb, decode, thing_of
from campaign.board.rules.figures import CreatureFigure, HeroFigure, area_of
from campaign.board.rules.triggers import may_happen
from campaign.board.spec.health import HIT, halves
from campaign.board.spec.script import Effects
from campaign.board.state import MapState

_ITEM: Final = 0.7
_TRAP: Final = 2.0
_WOUND_SHARE: Final = 0.75
# With a pack that refills, one more free use can look good for ever, and nobody wants to watch a hundred.
_ENOUGH_FREE_USES: Final = 12


class Deed(NamedTuple):
    """`times` says how often in a row the deed is of use."""

    action: int
    value: float
    wounds: tuple[tuple[CreatureFigure, int], ...] = ()
    heal: int = 0
    braces: bool = False
    times: int = 1


class Appraiser:
    def __init__(self, state: MapState, mission: Mission, orders: Orders, temper: Temper) -> None:
        self.state = state
        self.mission = mission
        self.orders = orders
        self.temper = temper
        self.subjects = {(errand.kind, errand.subject) for errand in mission.errands}
        self.places = {(errand.kind, errand.area) for errand in mission.errands}

    def deeds(self, hero: HeroFigure) -> list[Deed]:
        state, actions = self.state, hero_phase.actions_in_place(self.state, hero)
        if state.free_uses >= _ENOUGH_FREE_USES:
            actions = [action for action in actions if hero_phase.cost_of(state, action)]
        return [self._appraise(hero, action) for action in actions]

    def _appraise(self, hero: HeroFigure, action: int) -> Deed:
        state, (verb, _, target, place) = self.state, decode(action)
        rest, errand_value = halves(state.board.rules.rest), self.orders.pace * 1.3 + 0.2
        match verb:
            case Verb.STRIKE:
                struck = strikes.struck_with(state, hero, state.creatures[place])
                wounds = tuple(
                    [(other, strikes.strike_damage(hero, other, hero.moves > 0)) for other in struck]
                )
                return Deed(action, 0.0, wounds, times=2)
            case Verb.BRACE:
                others = [other for other in hero_phase.braced_with(state, hero) if other is not hero]
                return Deed(action, self._cover(hero, others) if others else 0.0, braces=True)
            case Verb.REST:
                gain = min(rest, hero.stats.health - hero.health)
                times = 1 + (hero.health + rest < hero.stats.health)
                return Deed(action, self._healing(hero, gain), heal=gain, times=times)
            case Verb.TEND:
                return Deed(action, 1.2 * self._healing(state.heroes[target], rest))
            case Verb.REVIVE:
                return Deed(action, 6 * self.temper.care)
            case Verb.SEARCH:
                return Deed(
                    action, errand_value if ("search", hero.area) in self.places else 2 * self.temper.care
                )
            case Verb.WORK:
                is_needed = ("work", target) in self.subjects
                left = state.board.amounts[target] - state.progress[target]
                if not is_needed and left == 1 and (areas := self._cleared_by(target)):
                    return self._trap(action, areas)
                return Deed(action, errand_value if is_needed else self.temper.care, times=left)
            case Verb.CHALLENGE:
                return Deed(action, self._challenge(hero, state.board.encounter_ids[target], place))
            case Verb.ABILITY | Verb.TAKE | Verb.DROP | Verb.PASS:
                return Deed(action, 0.0)
            case _:
                return self._item(hero, action, state.board.item_ids[target], place)

    def _cleared_by(self, task: int) -> set[int]:
        """The areas that are swept clear when the task is done."""
        state, board = self.state, self.state.board
        return {
            board.numbers[area]
            for compiled in board.events_on.get("task-done", ())
            for event in [compiled.spec]
            if may_happen(state, compiled) and (not event.task or board.task_ids[task] in event.task)
            for area in event.clear
        }

    def _trap(self, action: int, areas: set[int]) -> Deed:
        """A trap can be sprung only once, so it is kept for a good catch."""
        caught = [each for each in self.state.creatures if each.area in areas and each.kind.encounter is None]
        return Deed(action, -_TRAP, tuple((creature, creature.health) for creature in caught))

    def _healing(self, hero: HeroFigure, amount: int) -> float:
        gain = min(amount, hero.stats.health - hero.health)
        return self.temper.care * hit_cost(hero.health) * gain / HIT

    def _cover(self, hero: HeroFigure, others: list[HeroFigure]) -> float:
        """A guardian's allies no longer need to brace for themselves."""
        return 0.1 * self.temper.caution * len(others) * bool(hero_phase.threats_to(self.state, hero))

    def _item(self, hero: HeroFigure, action: int, name: str, place: int) -> Deed:
        state, item = self.state, self.state.scenario.items[name]
        heal = min(halves(item.heal), hero.stats.health - hero.health)
        aimed = thing_of(state, place)
        hit = [
            each
            for each in state.creatures
            if item.damage
            and each.can_be_hurt
            and (each is aimed or (item.blast and each.area == area_of(aimed)))
        ]
        wounds = tuple((creature, halves(item.damage)) for creature in hit)
        value = self._healing(hero, heal) - _ITEM - 0.1 * (halves(item.heal) - heal)
        return Deed(action, value, wounds, heal, item.brace)

    def _challenge(self, hero: HeroFigure, name: str, second: int) -> float:
        state = self.state
        is_champion = state.board.encounters[name].champion is not None
        value = (
            2 * self.orders.pace + 1.5
            if ("duel", name) in self.subjects
            else self.temper.ferocity / 2 * is_champion
        )
        if second != hero.number:
            value += 0.2 - self._duel_risk(state.heroes[second])
        return value - self._duel_risk(hero) - 0.1

    def _duel_risk(self, hero: HeroFigure) -> float:
        """A hero whom a lost duel would down should rest first."""
        loss = halves(self.state.board.rules.duel_loss)
        return 3 * self.temper.caution if hero.health <= loss < hero.stats.health else 0.0

    def slaying(self, creature: CreatureFigure, damage: int) -> float:
        kind = creature.kind
        value = self.temper.ferocity * kind.chance_to_hit["steady"] * (1 + 0.25 * min(kind.stats.range, 3))
        if ("hunt", creature) in self.subjects:
            value += 0.5 + self.orders.pace * (1 + creature.health / 2)
        elif self._is_needed_as_prey(creature):
            value = -DEFEAT / 3
        if damage >= creature.health:
            return value
        return (
            value
            * damage
            / creature.health
            * _WOUND_SHARE
            * (0.5 if "regenerating" in kind.stats.traits else 1)
        )

    def _is_needed_as_prey(self, creature: CreatureFigure) -> bool:
        state = self.state
        for errand in self.mission.errands:
            if errand.kind == "lure" and is_lurable(creature, errand):
                return sum(is_lurable(other, errand) for other in state.creatures) <= errand.effort
        return False

    def entering(self, hero: HeroFigure, area: int) -> float:
        """The value of what stepping into an area sets off."""
        state, board, value = self.state, self.state.board, 0.0
        for name in board.encounters_at.get(area, ()):
            if name not in state.met:
                is_needed = ("duel", name) in self.subjects
                value += (
                    2 * self.orders.pace + 0.5 if is_needed else -self.orders.pace / 3
                ) - self._duel_risk(hero)
        if ("visit", area) in self.places:
            return value + 3 * self.orders.pace
        for compiled in board.events_on.get("enters", ()):
            event = compiled.spec
            if (
                event.end == "lost"
                and compiled.for_heroes
                and board.areas[area] in event.area
                and may_happen(state, compiled)
            ):
                value -= DEFEAT
        return value

    def staying(self, hero: HeroFigure, area: int) -> float:
        """The value of ending the turn in an area."""
        state, orders, value = self.state, self.orders, self.orders.value_of(area)
        errand = orders.errand
        if errand is not None and errand.area == area:
            if errand.kind == "visit":
                # Only entering counts, so a hero who stands there has to step out first.
                return value - 2 * orders.pace * (area == hero.area)
            if errand.kind in ("reach", "gather") and self.mission.wait <= 1:
                is_last = errand.kind == "reach" or all(
                    other.area == area or other is hero for other in state.standing()
                )
                value += DEFEAT if is_last and len(self.mission.finish) == 1 else orders.pace
        if ("hold", area) in self.places and not any(
            other.area == area and other is not hero for other in state.standing()
        ):
            value += 0.6 + 2 * orders.pace
        return value


def effects_worth(mission: Mission, effects: Effects) -> float:
    """For picking among the answers to a question."""
    gains = len(effects.give) + 2 * len(effects.improve) + 2 * len(effects.open) + effects.heal / 1.5
    losses = effects.hurt / 1.5 + sum(group.count for group in effects.bring)
    wanted = len(mission.wanted_flags.intersection(effects.set))
    ending = {"won": DEFEAT, "lost": -DEFEAT, None: 0.0}[effects.end]
    return gains - losses + 10 * wanted + ending
