"""Secret areas that stay secret, and one-way links after which the goal is out of reach."""

from collections.abc import Iterator
from typing import Final

from campaign.board.checks.access import spread
from campaign.board.checks.script.outline import Outline, quoted
from campaign.core.problems import Problem

# Each costs a search of the map.
_MOST_DEMANDS_TRIED: Final = 4


def way_problems(outline: Outline) -> Iterator[Problem]:
    areas, words = outline.scenario.areas, outline.words
    found = words.reveals | outline.landings | outline.starts
    walls = {name for name, area in areas.items() if area.hidden == "secret" and not found & {name, ""}}
    for name in sorted(walls):
        mend = f'add the effect `{{ do = "reveal", to = {{ area = "{name}" }} }}`'
        yield Problem(("areas", name, "hidden"), f"nothing reveals `{name}`; {mend}", warning=True)
    drops = [(near, place, far) for near, area in areas.items() for place, far in enumerate(area.one_way)]
    can_win_otherwise = "won" in words.endings or any(each.end == "won" for _, each in outline.effects)
    if not (walls or drops) or outline.landings or can_win_otherwise:
        return
    reached = spread(outline.most_open, outline.starts, walls)
    demands = [each for each in outline.required if each.kind in ("reach", "gather")]
    for demand in demands[:_MOST_DEMANDS_TRIED]:
        wanted = quoted(demand.names)
        if reached.isdisjoint(demand.names):
            message = f"no run can be won: the way to {wanted} needs a secret area that nothing reveals"
            yield Problem(demand.path, f"{message}; `reveal` it", warning=True)
            continue
        leading = spread(outline.most_open, demand.names, walls, back=True)
        for near, place, far in drops:
            if near in reached and near in leading and near not in demand.names and far not in leading:
                message = f"a hero who goes down to `{far}` can never get to {wanted}; add a way back"
                yield Problem(("areas", near, "one_way", place), message, warning=True)
