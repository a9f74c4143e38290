"""A plan as the scenario that is played."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import fields, replace
from typing import Any, Final, assert_never

import networkx as nx

from campaign.board.spec.goal import BonusGoal, Goal, Task
from campaign.board.spec.health import halves
from campaign.board.spec.limits import MOST_HEALTH
from campaign.board.spec.pieces import Creature
from campaign.board.spec.scenario import Area, Scenario
from campaign.board.spec.script import Effects, Encounter, Group, Reward, ScriptedEvent, Spawn
from campaign.board.spec.words import Condition, Selector
from campaign.board.words.effects.figures import SetMind
from campaign.board.words.effects.health import Damage
from campaign.board.words.effects.memory import Count
from campaign.core.wording import capitalised
from campaign.story.expedition.ladder import burden
from campaign.story.expedition.maps.plan import MapPlan
from campaign.story.expedition.route import Stop
from campaign.story.spec.expedition import Boss, ExpeditionRules, Quest, Stage

DUEL: Final = "duel"
_HORROR_ROUNDS: Final = 2
_HASTE_COIN: Final = 2
# The bonus for haste is met with this share of the round limit.
_HASTE_PERCENT: Final = 60


def build_map(rules: ExpeditionRules, stop: Stop, plan: MapPlan, stage: int, level: int) -> Scenario:
    """`stage` counts from 1."""
    scenario = _Builder(rules, stop, plan, level).scenario()
    kinds = {
        spawn.creature: rules.creatures[spawn.creature] for spawn in scenario.spawns
    } | scenario.creatures
    return replace(
        scenario, creatures={name: _grown(kind, rules.route[stage - 1]) for name, kind in kinds.items()}
    )


def _grown(kind: Creature, stage: Stage) -> Creature:
    health = max(1, halves(kind.health) * stage.health_percent // 100) / 2
    return replace(kind, health=min(health, MOST_HEALTH), damage=min(kind.damage + stage.damage, MOST_HEALTH))


def _events(quest: Quest, scenario: Scenario) -> Iterator[ScriptedEvent]:
    """They spare the player rounds in which nothing is at stake."""
    foes = Selector(figures="enemies")
    if quest.alarm:
        wake = SetMind(do="set-mind", mind="hunter", to=foes)
        yield ScriptedEvent(round=quest.alarm, say="They have your scent.", effects=(wake,), announced=True)
    if quest.cleared:
        last_arrival = max((spawn.round or 1 for spawn in scenario.spawns), default=1)
        is_clear = Condition(round_at_least=last_arrival, not_=Condition(count=foes))
        yield ScriptedEvent(on="round-end", if_=is_clear, say=quest.cleared, end="won")


class _Builder:
    def __init__(self, rules: ExpeditionRules, stop: Stop, plan: MapPlan, level: int) -> None:
        self.rules, self.stop, self.plan, self.level = rules, stop, plan, level
        self.land = rules.lands[stop.land]
        slugs = [re.sub(r"\W+", "-", site.name.lower()).strip("-")[:40] for site in plan.sites]
        self.ids = [
            slug if slug and slugs.count(slug) == 1 and not self._is_taken(slug) else f"{slug}-{number}th"
            for number, slug in enumerate(slugs)
        ]
        self.start, *self.marks = (self.ids[number] for number in plan.marks)

    def _is_taken(self, name: str) -> bool:
        """A mind is given areas, terrains, heroes and creatures by their ids alone."""
        return any(name in table for table in (self.rules.creatures, self.rules.terrains, self.rules.heroes))

    def scenario(self) -> Scenario:
        stop, rules = self.stop, self.rules
        bare = Scenario(
            format=1,
            title="",
            start=(self.start,),
            rules=rules.rules,
            areas={name: self._area(number) for number, name in enumerate(self.ids)},
            spawns=tuple(self._spawns()),
            goal=Goal(),
        )
        if stop.kind == "duel":
            return self._duel(bare)
        if stop.kind == "boss":
            return self._boss(bare, rules.bosses[stop.subject])
        quest = rules.quests[stop.subject]
        scenario = self._quest(bare, quest)
        scenario = replace(scenario, events=tuple(_events(quest, scenario)))
        if stop.kind == "elite" and scenario.goal.defeat != "all":
            return replace(scenario, goal=replace(scenario.goal, defeat=(self._leader(),)))
        return scenario

    def _area(self, number: int) -> Area:
        site, plan = self.plan.sites[number], self.plan
        return Area(
            name=site.name,
            at=(float(site.x), float(site.y)),
            terrain=site.terrain,
            links=tuple(self.ids[other] for one, other in plan.links if one == number),
            link_looks={self.ids[other]: "bridge" for one, other in plan.bridges if one == number},
            cache=tuple(item for place, item in plan.caches if place == number),
        )

    def _spawns(self) -> Iterator[Spawn]:
        total = burden(self.rules, self.level)
        extra = {"elite": total.elite_statuses, "boss": total.boss_statuses}.get(self.stop.kind, ())
        for name, arrival, sites in self.plan.postings:
            areas = tuple(self.ids[number] for number in sites)
            for member in self.rules.bands[name].members:
                keys = {each.name: getattr(member, each.name) for each in fields(Group)}
                kind = self.rules.creatures[member.creature]
                if extra:
                    keys["statuses"] = tuple(dict.fromkeys((*(member.statuses or kind.statuses), *extra)))
                    extra = ()
                if len(areas) > 1 and (member.mind or kind.mind) not in (None, "hunter"):
                    keys["route"] = areas
                yield Spawn(area=areas[0], round=arrival, **keys)

    def _leader(self) -> str:
        return self.rules.bands[self.plan.postings[0].band].members[0].creature

    def _encounter(self, **keys: Any) -> tuple[Encounter]:
        opponent = self.rules.opponents[self.plan.opponent]
        encounter = Encounter(
            id=DUEL,
            duel=opponent.duel,
            opponent=opponent.name,
            text=opponent.text,
            ai=opponent.ai,
            deck=opponent.deck,
            variant=opponent.variant,
            cards=self.rules.cards[opponent.duel],
            **keys,
        )
        return (encounter,)

    def _duel(self, bare: Scenario) -> Scenario:
        name = self.rules.opponents[self.plan.opponent].name
        loss = Effects(say="The prize is lost, but the run goes on.", end="won")
        return replace(
            bare,
            title=f"A game with {name}",
            intro=f"{capitalised(name)} will play one of you for a prize, and leaves when this round ends.",
            victory="The party walks on.",
            encounters=self._encounter(area=self.start, waits=True, loss=loss),
            events=(ScriptedEvent(on="round-end", say=f"{capitalised(name)} packs up.", end="won"),),
            goal=Goal(win=(DUEL,), text=f"Challenge {name} this round, or end the round to walk on."),
        )

    def _boss(self, bare: Scenario, boss: Boss) -> Scenario:
        blow = Damage(do="damage", amount=boss.herald_damage, to=Selector(kind=(self._leader(),)))
        return replace(
            bare,
            title=boss.name,
            intro=boss.text,
            victory=boss.victory,
            encounters=self._encounter(area=self.marks[0], waits=True, win=Reward(effects=(blow,))),
            goal=Goal(defeat=(self._leader(),), round_limit=boss.rounds),
        )

    def _quest(self, bare: Scenario, quest: Quest) -> Scenario:
        first, last = self.marks[0], self.marks[-1]

        def worded(text: str, area: str = first) -> str:
            return text.replace("{land}", self.land.name).replace("{place}", bare.areas[area].name)

        told = replace(bare, title=capitalised(worded(quest.title)), intro=worded(quest.intro))
        task = Task(name=worded(quest.task), area=first, amount=quest.amount)
        goal = Goal(tasks="all")
        match quest.goal:
            case "cross":
                goal = Goal(gather=last)
            case "work":
                jobs = {area: replace(task, name=worded(quest.task, area), area=area) for area in self.marks}
                told = replace(told, tasks=jobs)
            case "hold":
                told = replace(told, tasks={"hold": replace(task, kind="hold")})
            case "hunt":
                goal = Goal(defeat="all")
            case "lure":
                arrivals = range(_HORROR_ROUNDS, (quest.amount + 1) * _HORROR_ROUNDS, _HORROR_ROUNDS)
                horrors = [Spawn(creature=self.land.horror, area=last, round=each) for each in arrivals]
                trap = replace(task, kind="lure", creatures=(self.land.horror,))
                told = replace(told, tasks={"trap": trap}, spawns=(*told.spawns, *horrors))
            case "champion":
                assert quest.champion is not None, "`check` asks for one"
                name = capitalised(self.rules.opponents[self.plan.opponent].name)
                goal = Goal(win=(DUEL,))
                told = replace(
                    told,
                    creatures={quest.champion: replace(self.rules.creatures[quest.champion], name=name)},
                    spawns=(*told.spawns, Spawn(creature=quest.champion, area=last)),
                    encounters=self._encounter(champion=quest.champion),
                )
            case "survive":
                return replace(
                    told, goal=Goal(survive=quest.amount, round_limit=max(quest.amount, quest.rounds))
                )
            case other:
                assert_never(other)
        return replace(
            told, goal=replace(goal, round_limit=quest.rounds), bonus_goals={"haste": self._haste(quest)}
        )

    def _haste(self, quest: Quest) -> BonusGoal:
        """Without it, the best play would be to rest until the last round."""
        rounds = quest.rounds * _HASTE_PERCENT // 100
        if quest.goal == "lure":
            # The party cannot win before the last horror has come and walked to the pit.
            graph: nx.Graph[int] = nx.empty_graph(len(self.plan.sites))
            graph.add_edges_from((one, other) for one, other in self.plan.links)
            # A damaged save may hold no way there.
            walk = nx.single_source_shortest_path_length(graph, self.plan.marks[-1]).get(
                self.plan.marks[1], 0
            )
            rounds = max(rounds, quest.amount * _HORROR_ROUNDS + walk + 1)
        return BonusGoal(
            text=f"Win by round {rounds}.",
            at_end=True,
            if_=Condition(round_at_most=rounds),
            lost_if=Condition(round_at_least=rounds + 1),
            reward=Effects(effects=(Count(do="count", counter=self.rules.coin, amount=_HASTE_COIN),)),
        )
