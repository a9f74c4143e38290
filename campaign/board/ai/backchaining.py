"""Working backwards from a condition, through the effects that players know of, to objectives."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Final, TypeAlias

from campaign.board.ai.objectives import UNKNOWN, Check, Objective, Reach, is_prey, wanted_bounds
from campaign.board.ai.sources import Source, known_sources
from campaign.board.compile import HEROES, CompiledEvent
from campaign.board.paths.searches import FAR, NOWHERE
from campaign.board.rules.abilities import abilities_of, uses_left
from campaign.board.rules.features import all_holdings
from campaign.board.rules.figures import CreatureFigure, Figure, HeroFigure, Thing, area_of
from campaign.board.rules.goals.quarry import quarry
from campaign.board.rules.strikes import strike_damage
from campaign.board.rules.triggers import is_spent
from campaign.board.spec.features import Ability
from campaign.board.spec.words import Condition, Selector, Target
from campaign.board.state import MapState
from campaign.board.words.context import CONDITION_WORDS, Context, holds
from campaign.board.words.selectors import areas, names_areas, select

Way: TypeAlias = list[Objective]
"""All that has to be done for one purpose."""

# These bound the work on whatever an author writes.
_DEEPEST: Final = 12
_MOST_CAUSES: Final = 200
_MOST_COMPARED: Final = 8
# What comes of these keys is measured by their own objectives or by their parts.
_UNCHECKED: Final = (
    "task", "won", "defeated", "reached", "gathered", "survived", "round_at_least", "round_at_most",
    "any", "all", "not_", "at", "chance",
)  # fmt: skip


def is_open(way: Way) -> bool:
    """Whether it asks for more than standing somewhere and waiting."""
    return any(each.kind not in ("finish", "stand", "condition", "wait") for each in way)


class Backchainer:
    def __init__(self, state: MapState) -> None:
        self.state = state
        self.board = state.board
        self.reach = Reach(state)
        self._sources = known_sources(state.board)
        self._depth = 0
        # A purpose is entered before its way is found, so two things that wait for each other end the search.
        self._ways: dict[str, Way] = {}

    def cheapest(self, ways: list[Way], count: int = 1) -> Way:
        if len(ways) > count:
            ways = sorted(ways, key=self.reach.cost)
        return [each for way in ways[:count] for each in way] + ([UNKNOWN] if len(ways) < count else [])

    def all_of(self, conditions: Sequence[Condition], subject: Thing | None = None) -> Way:
        return [each for condition in conditions for each in self.meet(condition, subject, True)]

    def meet(self, condition: Condition | None, subject: Thing | None, wanted: bool) -> Way:
        """How to make a condition hold, or fail, and keep it so."""
        if condition is None:
            return []
        if condition.of is None:
            return self._keys(condition, subject, wanted)
        check = Objective("condition", check=Check(condition, "of", self.state.ref(subject), wanted))
        if wanted:
            return [check, *self._enough(condition.of, subject, condition, 1)]
        things = self._nearest(select(self.state, Context(subject), condition.of))
        return [check, *[each for thing in things for each in self._keys(condition, thing, False)]]

    def _keys(self, condition: Condition, subject: Thing | None, wanted: bool) -> Way:
        keys = [key for key in condition.given_keys if key not in ("of", "at_least", "at_most")]
        ways = [self._key(condition, key, subject, wanted) for key in keys]
        return [each for way in ways for each in way] if wanted else self.cheapest(ways)

    def _key(self, condition: Condition, key: str, subject: Thing | None, wanted: bool) -> Way:
        state = self.state
        if key == "not_":
            return self.meet(condition.not_, subject, not wanted)
        if key == "all" or key == "any":
            parts = condition.all if key == "all" else condition.any
            needed = len(parts) if key == "all" else 1
            if key == "any" and condition.counter is None and condition.count is None:
                needed = wanted_bounds(condition, True)[0]
            ways = [self.meet(part, subject, wanted) for part in parts]
            return self.cheapest(ways, needed if wanted else len(parts) - needed + 1)
        way: Way = []
        if key not in _UNCHECKED:
            way.append(Objective("condition", check=Check(condition, key, state.ref(subject), wanted)))
        if key == "count" and condition.count is not None:
            return way + self._count(condition.count, subject, *wanted_bounds(condition, wanted))
        if wanted and key == "gathered":
            return self._stand([self.board.numbers[condition.gathered or ""]], ())
        if wanted and key == "reached":
            return self._stand([self.board.numbers[name] for name in condition.reached], ())
        if wanted and key == "at" and condition.at is not None and isinstance(subject, Figure):
            return self._bring(subject, areas(state, Context(subject), condition.at))
        if CONDITION_WORDS[key].test(state, Context(subject), condition) == wanted:
            return way
        if key == "counter":
            name = condition.counter or ""
            low, high = wanted_bounds(condition, wanted)
            now = state.counter(name, subject)
            return way + self._to_count(name, low - now if now < low else high - now, subject)
        return way + (
            self._to_make(condition, key, subject) if wanted else self._to_undo(condition, key, subject)
        )

    def _to_make(self, condition: Condition, key: str, subject: Thing | None) -> Way:
        state = self.state
        if key == "task":
            return [each for name in condition.task for each in self.to_finish(self.board.task_numbers[name])]
        if key == "won":
            return [each for name in condition.won if name not in state.won for each in self.to_duel(name)]
        if key == "flag":
            return self._to_set(condition.flag)
        if key == "defeated":
            return self._to_defeat(() if condition.defeated == "all" else condition.defeated)
        if key == "survived" or key == "round_at_least":
            last = condition.survived if key == "survived" else (condition.round_at_least or 1) - 1
            return [Objective("wait", effort=((last or 0) - state.turn + 1) * self.board.rules.actions)]
        if key == "pack":
            missing = [item for item in condition.pack if state.pack.count(item) < condition.pack.count(item)]
            return [each for item in missing for each in self._to_get(item, ())]
        if key == "carries" and subject is not None:
            items = self.board.item_ids if condition.carries == "anything" else condition.carries
            return self.cheapest([self._to_hand(item, subject) for item in items])
        if key == "status":
            return self._to_cause(("add-status",), "status", condition.status, subject)
        if key in ("health_at_most", "health_percent_at_most", "wounded") and self._is_enemy(subject):
            assert isinstance(subject, CreatureFigure)
            return self.to_slay(subject)
        if key in ("health_at_least", "wounded") and isinstance(subject, Figure):
            return self._stand([subject.area], ())
        return [UNKNOWN]

    def _to_undo(self, condition: Condition, key: str, subject: Thing | None) -> Way:
        if key == "flag":
            return self._to_cause(("unset-flag",), "flag", condition.flag, None)
        if self._is_enemy(subject):
            assert isinstance(subject, CreatureFigure)
            return self.to_slay(subject)
        if key == "status":
            return self._to_cause(("remove-status",), "status", condition.status, subject)
        if key == "enemy_within":
            return self.cheapest([self.to_slay(each) for each in self._creatures(quarry(self.state, ()))])
        return [UNKNOWN]

    def _is_enemy(self, thing: Thing | None) -> bool:
        return isinstance(thing, CreatureFigure) and self.board.are_enemies(HEROES, thing.side)

    def _nearest(self, things: Sequence[Thing]) -> list[Thing]:
        seen = [thing for thing in things if area_of(thing) not in self.state.hidden]
        return sorted(seen, key=lambda thing: self.reach.distance(area_of(thing)))[:_MOST_COMPARED]

    def _creatures(self, things: Sequence[Thing]) -> list[CreatureFigure]:
        return [thing for thing in self._nearest(things) if isinstance(thing, CreatureFigure)]

    def _count(self, target: Target, subject: Thing | None, low: int, high: int) -> Way:
        found = select(self.state, Context(subject), target)
        if len(found) <= high:
            return self._enough(target, subject, None, low) if low else []
        only = None if isinstance(target, str) else target.only
        ways: list[Way] = []
        for thing in self._nearest(found):
            if isinstance(thing, CreatureFigure) and self._is_enemy(thing):
                ways.append(self.to_slay(thing))
            elif only is not None:
                ways.append(self.meet(only, thing, False))
            elif isinstance(thing, int):
                ways.append(self._to_cause(("set-terrain",), "", (), thing))
        return self.cheapest(ways, max(1, min(len(ways), len(found) - high)))

    def _enough(self, target: Target, subject: Thing | None, keys: Condition | None, count: int) -> Way:
        """How to have so many things that a selector names, and of which some `keys` hold."""
        state, context = self.state, Context(subject)
        places: list[int] | None = None
        only: Condition | None = None
        if isinstance(target, Selector):
            only = target.only
            if not names_areas(target) and (target.area or target.terrain or target.within is not None):
                where = Selector(
                    area=target.area,
                    areas=target.areas,
                    terrain=target.terrain,
                    within=target.within,
                    of=target.of,
                )
                places = areas(state, context, where)
                target = replace(target, area=(), areas=None, terrain=(), within=None, of=None)
            target = replace(target, only=None)
        ways: list[Way] = []
        for thing in self._nearest(select(state, context, target)):
            way = self.meet(only, thing, True) + ([] if keys is None else self._keys(keys, thing, True))
            if places is not None and isinstance(thing, Figure):
                way += self._bring(thing, places)
            if isinstance(thing, HeroFigure):
                way = self._for_hero(way, thing, target, [only, keys])
            ways.append(way)
        return self.cheapest(ways, min(count, _MOST_COMPARED))

    def _for_hero(self, way: Way, hero: HeroFigure, target: Target, asked: list[Condition | None]) -> Way:
        """Where any hero would do, the job is left open, so that two such jobs go to two heroes."""
        is_any = target == "heroes" or (isinstance(target, Selector) and not target.hero)
        if is_any and all(each is None or set(each.given_keys) <= {"of", "at"} for each in asked):
            return [each._replace(heroes=()) for each in way]
        own = self.reach.rows[self.state.standing().index(hero)] if hero.health else None
        walk = sum([min(own[each.area], 100) for each in way if own is not None and each.area != NOWHERE])
        # The check of the whole condition covers the hero's own, and lets another hero take over.
        return [*[each for each in way if each.check is None], Objective("condition", effort=walk)]

    def _go(self, objective: Objective) -> Way:
        """The objective; or, where nobody can walk there, whatever opens a way."""
        state = self.state
        if objective.area in state.hidden:
            return (
                self._to_cause(("reveal",), "", (), None)
                if objective.area in self.board.secret
                else [UNKNOWN]
            )
        if self.reach.distance(objective.area) < FAR:
            return [objective]
        if objective.leeway:
            spot = min(state.ground.within(objective.area, objective.leeway), key=self.reach.distance)
            if self.reach.distance(spot) < FAR:
                return [objective._replace(area=spot, leeway=0)]
        way = self._search("exit", ("open", "set-terrain", "move", "improve"), self._opens_exit, None, 1)
        return [*way, objective._replace(later=True)]

    def _opens_exit(self, effect: Any) -> bool:
        if effect.do == "move":
            into = areas(self.state, Context(), effect.into)
            return any(self.reach.distance(area) >= FAR for area in into)
        if effect.do != "open":
            return any(kind.needs for kind in self.state.scenario.terrains.values())
        one, other = self.board.link(effect)
        return (self.reach.distance(one) < FAR) != (self.reach.distance(other) < FAR)

    def _stand(self, places: list[int], heroes: tuple[str, ...]) -> Way:
        near = sorted(places, key=self.reach.distance)[:_MOST_COMPARED]
        return self.cheapest([self._go(Objective("finish", area, heroes=heroes)) for area in near])

    def _bring(self, figure: Figure, places: list[int]) -> Way:
        """A hero walks there, an enemy is lured there, and any other is led there."""
        if isinstance(figure, HeroFigure):
            return self._stand(places, (figure.id,))
        if figure.area in places:
            return []
        ground = self.state.ground
        walks = ground.walk_from(figure.area, ground.passage(figure.stats.traits))
        goal = min(places, key=lambda area: walks[area], default=NOWHERE)
        if goal == NOWHERE or walks[goal] >= FAR:
            return self._search("way for " + figure.id, ("open",), self._is_shut, None, 1)
        if self._is_enemy(figure):
            return self._go(Objective("lure", goal, 2, prey=(figure.id,)))
        row = ground.walk_to(goal, ground.passage(figure.stats.traits))
        ahead = min(ground.exits[figure.area], key=lambda area: row[area])
        return self._go(Objective("escort", ahead, walks[goal] * self.board.rules.actions, figure.id, goal))

    def _is_shut(self, effect: Any) -> bool:
        return self.board.link(effect) in self.state.shut

    def to_finish(self, number: int) -> Way:
        state, board = self.state, self.board
        task, left = board.tasks[number], board.amounts[number] - state.progress[number]
        area, purpose = board.numbers[task.area], f"task {number}"
        if left <= 0:
            return []
        if area in state.hidden or purpose in self._ways:
            return self._ways.get(purpose, [UNKNOWN])
        self._ways[purpose] = [UNKNOWN]
        effort = left if task.kind == "work" else left * board.rules.actions
        job = Objective(task.kind, area, effort, number=number, prey=task.creatures)
        first = self._to_set(task.when) + _meanwhile(self.meet(task.if_, area, True))
        way = first + ([job._replace(later=True)] if is_open(first) else self._go(job))
        self._ways[purpose] = way
        return way

    def to_duel(self, name: str) -> Way:
        encounter = self.board.encounters[name]
        if encounter.area is None:
            champions = self._creatures(quarry(self.state, (encounter.champion or "",)))
            return self.cheapest([self.to_slay(each) for each in champions])
        if name in self.state.won or self.board.numbers[encounter.area] in self.state.hidden:
            return [UNKNOWN]
        return self._go(Objective("duel", self.board.numbers[encounter.area], 1, name))

    def _to_prize(self, name: str) -> Way:
        return [each._replace(for_prize=True) if each.name == name else each for each in self.to_duel(name)]

    def _to_defeat(self, names: tuple[str, ...]) -> Way:
        if creatures := self._creatures(quarry(self.state, names)):
            return [each for creature in creatures for each in self.to_slay(creature)]
        return self._to_cause(("bring", "become"), "creature", names, None) if names else [UNKNOWN]

    def to_slay(self, creature: CreatureFigure) -> Way:
        state = self.state
        if creature.kind.encounter is not None:
            return self._go(Objective("duel", creature.area, 1, creature.kind.encounter))
        hunt = Objective("hunt", creature.area, (creature.health + 1) // 2, creature.id)
        able = [hero for hero in state.standing() if strike_damage(hero, creature, False)]
        if creature.can_be_hurt and able:
            reach = max([hero.stats.range for hero in able])
            way = self._go(hunt._replace(heroes=tuple([hero.id for hero in able]), leeway=reach))
            if "shielding" not in creature.stats.traits:
                shields = [
                    each
                    for each in state.creatures
                    if each.area == creature.area and "shielding" in each.stats.traits and each.can_be_hurt
                ]
                way += [each for shield in shields[:2] for each in self.to_slay(shield)]
            return way
        ways = [
            self.to_finish(number)
            for number, task in enumerate(self.board.tasks)
            if task.kind == "lure"
            and not state.task_is_done(number)
            and is_prey(creature, Objective("lure", prey=task.creatures))
        ]
        if creature.can_be_hurt:
            ways.append(self._to_cause(("damage", "defeat", "remove"), "", (), creature))
        else:
            ways.append(self._to_cause(("defeat", "remove", "become"), "", (), creature))
            ways += self._to_expose(creature)
        return [hunt._replace(area=NOWHERE), *self.cheapest(ways)]

    def _to_expose(self, creature: CreatureFigure) -> list[Way]:
        """Ways to end a modifier that may be what keeps harm off the creature."""
        ways: list[Way] = []
        for owner, feature, _ in all_holdings(self.state):
            for modifier in feature.modifiers:
                if "hurt" not in modifier.forbid and "invulnerable" not in modifier.grant:
                    continue
                if modifier.if_ is not None and (owner is creature or modifier.to is not None):
                    ways += self._once(f"expose {creature.id} {len(ways)}", modifier.if_, owner)
                if modifier.to is not None and isinstance(owner, CreatureFigure) and owner.can_be_hurt:
                    ways.append(self.to_slay(owner))
        for modifier in self.state.scenario.modifiers:
            if modifier.if_ is not None and ("hurt" in modifier.forbid or "invulnerable" in modifier.grant):
                ways += self._once(f"expose {creature.id} {len(ways)}", modifier.if_, None)
        if statuses := tuple([status.id for status in creature.memory.statuses]):
            ways.append(self._to_cause(("remove-status",), "status", statuses, creature))
        return ways[:_MOST_COMPARED]

    def _once(self, purpose: str, condition: Condition, subject: Thing | None) -> list[Way]:
        if purpose not in self._ways and holds(self.state, Context(subject), condition):
            self._ways[purpose] = [UNKNOWN]
            self._ways[purpose] = _meanwhile(self.meet(condition, subject, False))
        return [self._ways[purpose]] if purpose in self._ways else []

    def _to_get(self, item: str, heroes: tuple[str, ...]) -> Way:
        state = self.state
        lying = [area for area in sorted(state.places) if item in state.places[area].items]
        ways = [
            self._go(Objective("take", area_of(each), 1, item, heroes=heroes))
            for each in self._nearest(lying)
        ]
        bearers = [each for each in state.creatures if item in each.memory.items and self._is_enemy(each)]
        ways += [self.to_slay(each) for each in self._creatures(bearers)]
        return self.cheapest([*ways, self._to_cause(("give",), "item", (item,), None)])

    def _to_hand(self, item: str, receiver: Thing) -> Way:
        """How an item gets to a figure, or onto the ground of an area."""
        for hero in self.state.standing():
            if item in hero.memory.items:
                return self._go(Objective("stand", area_of(receiver), 2, heroes=(hero.id,)))
        return self._to_get(item, (receiver.id,) if isinstance(receiver, HeroFigure) else ())

    def _to_set(self, flags: tuple[str, ...]) -> Way:
        way: Way = []
        for flag in flags:
            if flag not in self.state.flags:
                check = Check(Condition(flag=(flag,)), "flag", None, True)
                way += [
                    Objective("condition", check=check),
                    *self._to_cause(("set-flag",), "flag", (flag,), None),
                ]
        return way

    def _to_count(self, name: str, change: int, owner: Thing | None) -> Way:
        def helps(effect: Any) -> bool:
            if effect.counter != name:
                return False
            start = self.state.counter(name, owner) if effect.do == "set-counter" else 0
            return bool((effect.amount - start) * change > 0)

        purpose = f"count {name} {change > 0} {self.state.ref(owner)}"
        return self._search(purpose, ("count", "set-counter"), helps, owner, min(abs(change), 3))

    def _to_pay(self, cost: dict[str, int], payer: Thing | None) -> Way:
        way: Way = []
        for name, amount in cost.items():
            if self.state.counter(name, payer) < amount:
                way += self.meet(Condition(counter=name, at_least=amount), payer, True)
        return way

    def to_win_by_effect(self) -> Way:
        ending = self._to_cause(("end",), "result", ("won",), None)
        others = tuple([name for name in self.state.scenario.goals if name != self.state.goal.id])
        return self.cheapest([ending, self._to_cause(("set-goal",), "goal", others, None)])

    def _to_cause(self, verbs: tuple[str, ...], key: str, names: tuple[str, ...], at: Thing | None) -> Way:
        """How to set off an effect whose `key` has one of these `names`, if possible on `at`."""

        def fits(effect: Any) -> bool:
            value = getattr(effect, key) if key else None
            return not key or any(each in names for each in (value if isinstance(value, tuple) else (value,)))

        return self._search(f"{verbs} {names} {self.state.ref(at)}", verbs, fits, at, 1)

    def _search(
        self, purpose: str, verbs: tuple[str, ...], fits: Callable[[Any], bool], at: Thing | None, most: int
    ) -> Way:
        if purpose in self._ways or self._depth > _DEEPEST or len(self._ways) > _MOST_CAUSES:
            return self._ways.get(purpose, [UNKNOWN])
        self._ways[purpose] = [UNKNOWN]
        self._depth += 1
        sources = [each for verb in verbs for each in self._sources.get(verb, []) if fits(each.effect)]
        ways = [way for way in [self._to_set_off(each, at) for each in sources] if UNKNOWN not in way]
        self._depth -= 1
        self._ways[purpose] = self.cheapest(ways, max(1, min(most, len(ways))))
        return self._ways[purpose]

    def _to_set_off(self, source: Source, at: Thing | None) -> Way:
        state = self.state
        if source.event is not None:
            return self._to_trigger(source, source.event, at)
        if source.encounter:
            if source.encounter in state.won:
                return [UNKNOWN]
            toll = self.board.encounters[source.encounter].toll
            is_for_sale = toll is not None and source.effect in self.board.effects(toll)
            return (self.to_duel if is_for_sale else self._to_prize)(source.encounter)
        return self._to_use(source.ability, source.item, source.conditions, at)

    def _to_use(self, name: str, item: str, conditions: tuple[Condition, ...], at: Thing | None) -> Way:
        state = self.state
        if item:
            ability = self.board.item_uses.get(item)
            users = [hero for hero in state.standing() if item in state.pack or item in hero.memory.items]
            if not users:
                return self._to_get(item, ())
        else:
            ability = state.scenario.abilities[name]
            users = [
                hero
                for hero in state.standing()
                if name in abilities_of(state, hero) and uses_left(state, hero, name) != 0
            ]
            if not users:
                givers = [each for each, kind in state.scenario.items.items() if name in kind.abilities]
                ways = [self._to_get(each, ()) for each in givers]
                for terrain, places in state.ground.areas_of.items():
                    if name in state.scenario.terrains[terrain].abilities:
                        ways.append(_meanwhile(self._stand(places, ())))
                return self.cheapest(ways)
        if ability is None:
            return [UNKNOWN]
        return self.cheapest([self._to_aim(hero, ability, conditions, at) for hero in users])

    def _to_aim(
        self, hero: HeroFigure, ability: Ability, conditions: tuple[Condition, ...], at: Thing | None
    ) -> Way:
        way = (
            self._to_pay(ability.cost, hero)
            + self.meet(ability.if_, hero, True)
            + self.all_of(conditions, hero)
        )
        aim = ability.aim
        if is_open(way) or any(each.kind == "finish" for each in way):
            return _meanwhile(way)
        reach = 0
        if isinstance(aim, Selector) and aim.within is not None:
            reach = aim.within
            pool = select(self.state, Context(hero), replace(aim, within=None, pick=None, most=None))
            if at is None or (at not in pool and area_of(at) not in pool):
                if not (near := self._nearest(pool)) or (self._is_enemy(at) and not names_areas(aim)):
                    return [UNKNOWN]
                at = near[0]
        area = hero.area if at is None else area_of(at)
        return way + self._go(Objective("stand", area, 1, heroes=(hero.id,), leeway=reach))

    def _owners(self, event: CompiledEvent) -> list[Thing]:
        feature = self.board.features[event.section][event.owner]
        return self._nearest([owner for owner, each, _ in all_holdings(self.state) if each is feature])

    def _to_trigger(self, source: Source, event: CompiledEvent, at: Thing | None) -> Way:
        state, spec, choice = self.state, event.spec, source.choice
        if is_spent(state, event) or not state.allows((), spec.unless):
            return [UNKNOWN]
        if spec.round is not None and spec.every is None and spec.round < state.turn + (spec.on == "round"):
            return [UNKNOWN]
        first = self._to_set(spec.when)
        conditions = [*source.conditions, *([] if spec.if_ is None else [spec.if_])]
        if choice is not None:
            first += self._to_set(choice.when) + self._to_pay(choice.cost, None)
            conditions += [] if choice.if_ is None else [choice.if_]
        if is_open(first):
            return first
        if not event.section:
            return self._to_fire(source, event, conditions, None, at)
        owners = self._owners(event)
        if not owners and event.section == "items":
            return self._to_get(event.owner, ())
        return self.cheapest([self._to_fire(source, event, conditions, owner, at) for owner in owners])

    def _to_fire(
        self,
        source: Source,
        event: CompiledEvent,
        conditions: list[Condition],
        owner: Thing | None,
        at: Thing | None,
    ) -> Way:
        state, board, spec, trigger = self.state, self.board, event.spec, event.trigger
        places = [owner] if isinstance(owner, int) else [board.numbers[name] for name in spec.area]
        places = [area_of(each) for each in self._nearest(places)]
        if trigger in ("enters", "leaves"):
            is_for_creature = event.for_heroes is False or spec.creature or isinstance(owner, CreatureFigure)
            if is_for_creature or (event.for_heroes is None and self._is_enemy(at)):
                pool = [owner] if isinstance(owner, CreatureFigure) else state.creatures
                fitting = [each for each in pool if not spec.creature or each.is_among(spec.creature)]
                chosen = [each for each in fitting if each is at] or self._creatures(fitting)
                return self.cheapest([self._bring(each, places) or [UNKNOWN] for each in chosen])
            heroes = [owner] if isinstance(owner, HeroFigure) else state.standing()
            heroes = [hero for hero in heroes if not spec.hero or hero.id in spec.hero]
            return self._to_enter(heroes, places, conditions)
        if self._is_enemy(at) and source.effect.do in ("damage", "defeat", "remove"):
            assert isinstance(at, Figure)
            aimed: Target | None = getattr(source.effect, "to", None)
            if aimed is not None and isinstance(aimed, Selector) and names_areas(aimed):
                if lure := self._bring(at, areas(state, Context(owner), aimed)):
                    return lure
            elif aimed is None or at not in select(state, Context(owner), aimed):
                return self._bring(at, [owner]) if isinstance(owner, int) else [UNKNOWN]
        is_about_hero = owner is None and trigger not in ("round", "round-end", "defeated", "hurt")
        subject = state.standing()[0] if is_about_hero and state.standing() else owner
        if trigger in ("defeated", "hurt", "hits", "attacks"):
            prey = [owner] if isinstance(owner, CreatureFigure) else quarry(state, spec.creature)
            foes = [each for each in self._creatures(prey) if self._is_enemy(each) and not event.for_heroes]
            return self.cheapest([self.to_slay(each) for each in foes])
        first = self.all_of(conditions, subject)
        if is_open(first):
            return first
        if trigger in ("round", "round-end", "expires"):
            rounds = max(0, (spec.round or 0) - state.turn)
            return [*first, Objective("wait", effort=rounds * board.rules.actions)]
        return _meanwhile(first) + self.cheapest(self._causes(event, places))

    def _causes(self, event: CompiledEvent, places: list[int]) -> list[Way]:
        state, board, spec, trigger = self.state, self.board, event.spec, event.trigger
        if trigger == "cache-searched":
            caches = sorted(board.caches - state.searched - state.hidden)
            near = self._nearest([area for area in caches if not spec.area or area in places])
            return [self._go(Objective("search", area_of(each), 1)) for each in near]
        if trigger == "task-done":
            tasks = [board.task_numbers[name] for name in spec.task or board.task_ids]
            return [self.to_finish(task) for task in tasks if not state.task_is_done(task)]
        if trigger == "duel-won":
            return [self._to_prize(name) for name in spec.encounter or board.encounter_ids]
        if trigger == "flag-set":
            return [self._to_set((flag,)) for flag in spec.flag if flag not in state.flags]
        if trigger == "counted":
            return [self._to_count(name, 1, None) for name in spec.counter]
        if trigger == "takes":
            return [self._to_get(item, spec.hero) for item in spec.item]
        if trigger == "uses":
            at = places[0] if places else None
            ways = [self._to_use(name, "", (), at) for name in spec.ability]
            return ways + [self._to_use("", item, (), at) for item in spec.item]
        return []

    def _to_enter(self, heroes: list[HeroFigure], places: list[int], conditions: list[Condition]) -> Way:
        state = self.state
        ways: list[Way] = []
        for area in places:
            able = [
                hero
                for hero in heroes
                if all(holds(state, Context(hero, here=area), each) for each in conditions)
            ]
            if outside := tuple([hero.id for hero in able if hero.area != area]):
                ways.append(self._go(Objective("enter", area, 1, heroes=outside)))
            elif able:
                # Only entering counts, so one who stands there has to step out first.
                exits = state.ground.exits[area][:_MOST_COMPARED]
                ways += [self._go(Objective("enter", each, 2, heroes=(able[0].id,))) for each in exits]
            else:
                for hero in heroes:
                    first = _meanwhile(self.all_of(conditions, hero))
                    ways.append([*first, Objective("enter", area, 1, later=True)])
        return self.cheapest(ways)


def _meanwhile(way: Way) -> Way:
    """For a condition that has to hold before the end."""
    return [each._replace(kind="stand") if each.kind == "finish" else each for each in way]
