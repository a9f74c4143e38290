"""Goals that are met before what the script has in store."""

from __future__ import annotations

from collections.abc import Iterator

from campaign.board.checks.script.outline import Demand, Outline, fixed_round, is_certain, quoted
from campaign.board.compile import Wave
from campaign.board.spec.script import Spawn, group_size
from campaign.core.problems import Problem


def early_win_problems(outline: Outline) -> Iterator[Problem]:
    yield from _met_at_the_start(outline)
    hunt = _Hunt(outline)
    yield from hunt.met_at_once()
    yield from hunt.latecomers()
    for path, effects in outline.effects:
        if effects.bring and not effects.end and outline.meets_goal(path, effects):
            kind = effects.bring[0].creature
            message = (
                f"the goal is met as this happens, so `{kind}` never gets a turn; "
                f'add to the goal what should follow, such as `defeat = "{kind}"`'
            )
            yield Problem((*path, "bring"), message, warning=True)


def _met_at_the_start(outline: Outline) -> Iterator[Problem]:
    for demand in outline.decisive:
        is_there = outline.starts.intersection(demand.names)
        if is_there and (demand.kind == "reach" or (demand.kind == "gather" and len(outline.starts) == 1)):
            message = f"a hero starts in `{min(is_there)}`, so the game is won at once; name another area"
            yield Problem(demand.path, message, warning=True)
    for demand in (*outline.required, *(each for way in outline.alternatives for each in way)):
        if demand.kind == "flags" and (flag := demand.names[0]) not in outline.unset:
            if flag in outline.inherited.lingering and flag in outline.setters:
                message = (
                    f"`{flag}` can still be set from an earlier chapter, and this is then met at once; "
                    f'give this chapter a flag of its own, or add an event with `unset = "{flag}"`'
                )
                yield Problem(demand.path, message, warning=True)
            elif outline.set_for_good.get(flag, 2) <= 1 and flag in outline.winning["flags"]:
                message = f"`{flag}` is set before the party acts, so the game is won at once; `set` it later"
                yield Problem(demand.path, message, warning=True)


class _Hunt:
    """A goal that asks for nothing but `defeat`, and perhaps for some rounds to pass."""

    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        demands = [] if outline.alternatives else outline.required
        self.rounds = max((each.rounds for each in demands), default=0)
        rest = [each for each in demands if each.kind != "survive"] or outline.decisive
        is_hunt = len(rest) == 1 or not outline.required
        self.demand: Demand | None = next((each for each in rest if is_hunt and each.kind == "defeat"), None)
        names = self.demand.names if self.demand else ()
        self.named = set(map(outline.kind_of, names))
        self.kinds = self.named or {
            kind for kind in outline.scenario.creatures if self.demand and not outline.is_invulnerable(kind)
        }
        self.spawns = [spawn for spawn in outline.scenario.spawns if spawn.creature in self.kinds]
        self.spawned = {spawn.creature for spawn in self.spawns}

    def _is_awaited(self, spawn: Spawn) -> bool:
        """The goal waits for a spawn only while its `when` holds."""
        known, possible = self.outline.set_for_good, self.outline.inherited.possible
        return all(
            flag in possible
            or known.get(flag) == 1
            or flag in self.outline.unset
            or flag in self.outline.words.sets
            for flag in spawn.when
        )

    def met_at_once(self) -> Iterator[Problem]:
        outline = self.outline
        if self.demand is None or self.rounds or self.named & outline.brought or outline.summoned:
            return
        openers = (event for event in outline.scenario.events if event.on in ("round", "flag-set"))
        effects = (each for event in openers if event.round in (None, 1) for each in (event, *event.choices))
        if any(group.creature in self.kinds for each in effects for group in each.bring):
            return
        awaited = [spawn for spawn in self.spawns if self._is_awaited(spawn)]
        empty = [size for size in outline.party_sizes if not any(group_size(each, size) for each in awaited)]
        if empty:
            party = "" if len(empty) == len(outline.party_sizes) else f" for a party of {empty[0]}"
            message = (
                f"this is met at once{party}, as the goal waits only for `[[spawns]]` that fit the party and "
                "whose `when` holds; add such a spawn, or let an event `bring` a kind that `defeat` names"
            )
            yield Problem(self.demand.path, message, warning=True)

    def latecomers(self) -> Iterator[Problem]:
        if self.demand is None:
            return
        outline = self.outline
        waves = (Wave(spawn, 1, 1).last_round for spawn in self.spawns if self._is_awaited(spawn))
        busy_until = max(1, self.rounds, *waves)
        for number, event in enumerate(outline.scenario.events):
            is_timed = event.on == "round" and (fixed_round(event) or 0) > busy_until
            is_staged = event.on in ("hero-enters", "task-done") and not (event.repeat or self.named)
            for place, group in enumerate(event.bring):
                kind = group.creature
                is_new = kind not in self.spawned
                if kind in self.kinds and (
                    (is_timed and not (self.named and is_new)) or (is_staged and is_new)
                ):
                    every = quoted([kind, *sorted(self.spawned - {kind})[:3]], "and")
                    mend = f"name {every} in `defeat` instead of `all`"
                    if is_timed:
                        timed = f"move it to `[[spawns]]` with `round = {event.round}`"
                        mend = f"{timed}, or {mend}" if is_new else timed
                    message = (
                        f"the scenario can be won before `{kind}` comes, as `defeat` does not wait for "
                        f"this event; {mend}"
                    )
                    yield Problem(("events", number, "bring", place), message, warning=True)
        is_late = {
            flag: all((setter := outline.event_at(path)) and is_certain(setter) for path, _ in setters)
            and flag not in outline.words.sets
            and outline.set_for_good.get(flag, 0) > busy_until
            for flag, setters in outline.setters.items()
        }
        for place, spawn in enumerate(outline.scenario.spawns):
            if spawn.creature in self.kinds and any(is_late.get(flag) for flag in spawn.when):
                message = (
                    f"the scenario can be won before `{spawn.creature}` comes, as `defeat` waits for a spawn "
                    "only while its `when` holds; remove `when`, and let `round` time it"
                )
                yield Problem(("spawns", place, "when"), message, warning=True)
