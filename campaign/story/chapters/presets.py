"""Flags and counters that an author sets before play begins, to try a branch without playing up to it."""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from campaign.board.checks.possibilities import all_possibilities, flags_read
from campaign.board.spec.features import CounterKind
from campaign.board.spec.scenario import Scenario
from campaign.board.spec.setup import MapSetup
from campaign.core.problems import no_such
from campaign.story.spec.campaign import Campaign, Conditional


@dataclass(frozen=True, slots=True)
class Preset:
    """A counter's value, or else a flag's: 1 sets it and 0 clears it."""

    name: str
    value: int = 1


def preset_problem(
    presets: Sequence[Preset],
    opening: Scenario,
    chapters: Iterable[Scenario],
    campaign: Campaign | None = None,
) -> str | None:
    """Why they do not fit content that starts with the map `opening`, or None if they do."""
    if not presets:
        return None
    counters = (campaign.counters if campaign else {}) | opening.counters
    flags = _flags_in(chapters, campaign)
    for preset in presets:
        name, kind = preset.name, counters.get(preset.name)
        if kind is None and name not in flags:
            return no_such("flag or counter", name, sorted({*flags, *counters}))
        if kind is None and preset.value not in (0, 1):
            return f"`{name}` is a flag: give 1 to set it, or 0 to clear it"
        if kind and kind.each:
            return f"counter `{name}` has `each`; only a counter of the whole party can be set"
        if kind and not 0 <= preset.value <= kind.at_most:
            return f"counter `{name}` goes from 0 to {kind.at_most}"
    return None


def preset_flags(
    presets: Sequence[Preset], flags: Iterable[str], counters: Mapping[str, CounterKind]
) -> frozenset[str]:
    values = dict.fromkeys(flags, 1) | {
        each.name: each.value for each in presets if each.name not in counters
    }
    return frozenset(name for name, value in values.items() if value)


def preset_counters(presets: Sequence[Preset], counters: Mapping[str, CounterKind]) -> dict[str, int]:
    return {each.name: each.value for each in presets if each.name in counters}


def preset_map(setup: MapSetup, presets: Sequence[Preset], scenario: Scenario) -> MapSetup:
    if not presets:
        return setup
    return replace(
        setup,
        flags=tuple(sorted(preset_flags(presets, setup.flags, scenario.counters))),
        counters=tuple((dict(setup.counters) | preset_counters(presets, scenario.counters)).items()),
    )


def with_own_counters(
    setup: MapSetup, presets: Sequence[Preset], scenario: Scenario, lasting: Container[str]
) -> MapSetup:
    """Only the map's own counters: the party carries the flags and the `lasting` ones, and may spend them."""
    own = {name: kind for name, kind in scenario.counters.items() if name not in lasting}
    return replace(setup, counters=(*setup.counters, *preset_counters(presets, own).items()))


def _flags_in(chapters: Iterable[Scenario], campaign: Campaign | None) -> set[str]:
    flags: set[str] = set()
    for each in (*chapters, campaign) if campaign else chapters:
        flags.update(all_possibilities(each).sets, (flag for _, flag in flags_read(each)))
    if campaign:
        readers: list[Conditional] = [each for end in campaign.endings.values() for each in end.epilogues]
        for chapter in campaign.chapters.values():
            readers += (*chapter.branches, *chapter.choices)
            flags.update(flag for answer in chapter.choices for flag in answer.set)
        flags.update(flag for each in readers for flag in each.when + each.unless)
    return flags
