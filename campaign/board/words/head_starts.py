"""Head starts (M16): which of them count in a duel, by how much, and how each reads."""

from __future__ import annotations

from campaign.board.rules.features import holdings
from campaign.board.rules.figures import CreatureFigure, HeroFigure, Thing
from campaign.board.spec.script import MOST_HEAD_START, HeadStart
from campaign.board.state import MapState
from campaign.board.words.context import Context, Voice, condition_text, holds
from campaign.board.words.selectors import select, target_text
from campaign.core.registry import DUELS


def champion_of(state: MapState, name: str, hero: HeroFigure) -> CreatureFigure | None:
    """Of several, one in the hero's area."""
    champions = [creature for creature in state.creatures if creature.kind.encounter == name]
    return min(champions, key=lambda champion: champion.area != hero.area, default=None)


def counted_head_starts(state: MapState, name: str, hero: HeroFigure) -> list[tuple[str, int]]:
    """The name and the points of each that counts if this hero duels now. The opponent's are negative."""
    board, encounter = state.board, state.board.encounters[name]
    if not DUELS[encounter.duel].head_start:
        return []
    champion = champion_of(state, name, hero)
    area = champion.area if champion else board.numbers.get(encounter.area or "", hero.area)
    owners: list[Thing] = [hero, area, *([champion] if champion else [])]
    rules = [*encounter.head_starts, *state.scenario.head_starts.values()]
    rules += [
        rule for each in owners for _, feature, _ in holdings(state, each) for rule in feature.head_starts
    ]
    context = Context(hero, champion, here=area)
    found = [
        (rule.name, _points(state, context, rule)) for rule in rules if rule.duel in (None, encounter.duel)
    ]
    return [each for each in found if each[1]]


def head_start(state: MapState, name: str, hero: HeroFigure) -> int:
    """What is left when the two sides' points have cancelled out."""
    total = sum([points for _, points in counted_head_starts(state, name, hero)])
    return max(-MOST_HEAD_START, min(total, MOST_HEAD_START))


def _points(state: MapState, context: Context, rule: HeadStart) -> int:
    if not holds(state, context, rule.if_):
        return 0
    points = rule.amount
    if rule.per is not None:
        points *= len(select(state, context, rule.per))
    if rule.per_counter is not None:
        points *= state.counter(rule.per_counter, context.subject)
    points = min(points, rule.at_most or points)
    return points if rule.for_ == "hero" else -points


def head_start_text(voice: Voice, rule: HeadStart) -> str:
    """Such as "1 to the opponent if the hero is wounded"."""
    voice = voice._replace(subject="the hero", target="the champion")
    text = f"{rule.amount} to the {rule.for_}"
    if rule.per is not None:
        text += f" for {target_text(voice, rule.per, 'each')}"
    if rule.per_counter is not None:
        text += voice.for_each(rule.per_counter)
    if rule.at_most is not None:
        text += f" (at most {rule.at_most})"
    return text if rule.if_ is None else f"{text} if {condition_text(voice, rule.if_)}"
