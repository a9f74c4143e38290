"""Effects that do nothing, undo each other, or fall on someone whom the author did not mean."""

from __future__ import annotations

from collections.abc import Iterator

from campaign.board.checks.script.outline import Outline, quoted
from campaign.board.spec.script import Effects, ScriptedEvent
from campaign.board.words.possibilities import ends_of
from campaign.core.data import KeyPath
from campaign.core.problems import Problem

_VERBS = {"improve": "improve", "heal": "heal", "hurt": "damage"}

_Finding = tuple[str, str]
"""The key, and the message."""


def effect_problems(outline: Outline) -> Iterator[Problem]:
    review = _Review(outline)
    for path, effects in outline.effects:
        for key, message in review.findings(path, effects):
            yield Problem((*path, key), message, warning=True)
    for number, event in enumerate(outline.scenario.events):
        for place, flag in enumerate(event.flag):
            if flag in outline.inherited.lingering and flag in outline.setters and flag not in outline.unset:
                message = (
                    f"`{flag}` can still be set from an earlier chapter, so `flag-set` does not follow; "
                    f'give this chapter a flag of its own, or add an event with `unset = "{flag}"`'
                )
                yield Problem(("events", number, "flag", place), message, warning=True)


class _Review:
    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        events = outline.scenario.events
        self.shut = (
            outline.shut_at_first
            | outline.words.shuts
            | {ends_of(link) for _, each in outline.effects for link in each.shut}
        )
        self.awaited = {flag for event in events if event.on == "flag-set" for flag in event.flag or ("",)}
        self.winning_flags = outline.winning["flags"].union(
            flag for event in events if event.end == "won" for flag in event.flag
        )
        self.holds = {name for name, task in outline.scenario.tasks.items() if task.kind == "hold"}
        self.lures = {name for name, task in outline.scenario.tasks.items() if task.kind == "lure"}
        direct = [self._by_creature(event) for event in events]
        creature_flags = {
            flag
            for flag, setters in outline.setters.items()
            if all(path[0] == "events" and direct[int(path[1])] for path, _ in setters)
        }
        self.by_creature = [
            found or bool(event.flag and creature_flags.issuperset(event.flag))
            for found, event in zip(direct, events, strict=True)
        ]

    def _by_creature(self, event: ScriptedEvent) -> bool:
        """Whether a creature causes it. At the start of a round, "every hero" is what an author expects."""
        if event.on == "task-done":
            return bool(self.lures) and self.lures.issuperset(event.task or self.outline.scenario.tasks)
        if event.on == "creature-defeated" and event.creature and self.lures:
            return all(self.outline.is_invulnerable(self.outline.kind_of(name)) for name in event.creature)
        return event.on == "creature-enters"

    def _by_holding(self, event: ScriptedEvent) -> bool:
        scenario = self.outline.scenario
        is_held = bool(self.holds) and self.holds.issuperset(event.task or scenario.tasks)
        return event.on == "task-done" and len(scenario.heroes) > 1 and is_held

    def findings(self, path: KeyPath, effects: Effects) -> Iterator[_Finding]:
        yield from self._links(effects)
        yield from self._flags(effects)
        yield from self._heroes(path, effects)
        for area in effects.clear:
            if not self.outline.can_meet([""], [area]):
                yield (
                    "clear",
                    f"no creature can ever be in `{area}`, so this clears nothing; name another area",
                )

    def _links(self, effects: Effects) -> Iterator[_Finding]:
        outline = self.outline
        opened = dict.fromkeys(map(ends_of, effects.open))
        for link in opened:
            if link not in self.shut:
                near, far = min(link), max(link)
                yield (
                    "open",
                    (
                        f"the link between `{near}` and `{far}` is never shut, so this opens nothing; "
                        f"list `{far}` in the `shut` of `{near}`"
                    ),
                )
        for link in map(ends_of, effects.shut):
            which = f"the link between {quoted(sorted(link), 'and')}"
            if link in opened:
                yield (
                    "shut",
                    f"{which} is opened and then shut, so it always ends shut; remove one of the two",
                )
            elif link in outline.shut_at_first and link not in outline.opened:
                yield "shut", f"{which} is never open, so this shuts nothing; move it from `shut` to `links`"

    def _flags(self, effects: Effects) -> Iterator[_Finding]:
        raised = set(effects.set)
        for flag in effects.unset:
            # Unsetting a flag just before setting it is how to have `flag-set` follow again.
            if flag in raised and self.awaited.isdisjoint((flag, "")):
                yield (
                    "unset",
                    (
                        f"`{flag}` is unset and then set, so it always ends set; remove one, "
                        "or to toggle it write two events, one with `when` and one with `unless`"
                    ),
                )
            elif not any(
                flag in each
                for each in (self.outline.setters, self.outline.words.sets, self.outline.inherited.possible)
            ):
                yield "unset", f"the flag `{flag}` is never set before this; mend its name, or remove it"

    def _heroes(self, path: KeyPath, effects: Effects) -> Iterator[_Finding]:
        outline, event = self.outline, self.outline.event_at(path)
        if effects.heal and effects.heal == effects.hurt:
            yield "hurt", "`hurt` takes back all that `heal` gives; remove one, or move it to another event"
        if effects.hurt and (effects.end == "won" or not self.winning_flags.isdisjoint(effects.set)):
            yield (
                "hurt",
                (
                    "`hurt` comes before the win, so the scenario is lost if it downs the last hero or a "
                    "protected one; remove `hurt`, and tell of the wound in `say`"
                ),
            )
        elif effects.hurt and outline.meets_goal(path, effects) and self._is_fatal(path, effects):
            yield (
                "hurt",
                (
                    "`hurt` downs the hero before the goal is looked at, so the win becomes a loss; "
                    "lower it, or tell of the wound in `say`"
                ),
            )
        if event is None:
            return
        for key in (key for key in ("improve", "heal", "hurt") if getattr(effects, key)):
            if event.on == "hero-downed" and key != "improve":
                yield (
                    key,
                    (
                        f"`{key}` is for the hero who has just fallen, and does nothing to a downed hero; "
                        f'for the others, write `effects = [{{ do = "{_VERBS[key]}", to = "heroes" }}]`'
                    ),
                )
            elif key == "hurt" and self._by_holding(event):
                message = (
                    "no one hero finishes a `hold` task, so `hurt` falls on every hero, wherever they stand; "
                    'to hurt only the one who is there, make it `kind = "work"`'
                )
                yield key, message
            # A reward for springing a lure is naturally the whole party's.
            elif self.by_creature[int(path[1])] and (key == "hurt" or event.on == "creature-enters"):
                yield (
                    key,
                    (
                        f"no hero causes this event, so `{key}` falls on every hero, wherever they stand, "
                        "and never on the creature; say who is meant, as in "
                        f'`effects = [{{ do = "{_VERBS[key]}", to = "self" }}]` or `to = "heroes"`'
                    ),
                )

    def _is_fatal(self, path: KeyPath, effects: Effects) -> bool:
        """Whether it downs a lone hero in every run; a trap that can be disarmed does not."""
        event, heroes = self.outline.event_at(path), self.outline.heroes.values()
        is_avoidable = event is not None and (
            event is not effects
            or event.when
            or event.unless
            or event.round
            or event.if_
            or self.outline.words.harms
        )
        return not is_avoidable and len(heroes) == 1 and all(effects.hurt >= hero.health for hero in heroes)
