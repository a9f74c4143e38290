"""Chapters that lead nowhere, and those that nothing leads to."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from campaign.core.problems import Problem, Unplayable, no_such, use_one_of
from campaign.story.chapters.routes import routes_from, ways_in
from campaign.story.spec.campaign import Campaign, Chapter


def way_problems(campaign: Campaign) -> Iterator[Problem]:
    broken = [
        problem
        for name, chapter in campaign.chapters.items()
        for problem in _route_problems(campaign, name, chapter)
    ]
    yield from broken
    for name, chapter in campaign.chapters.items():
        yield from _idle_keys(name, chapter)
    # One broken route would strand everything before and behind it, and bury the cause.
    if not broken and campaign.first_chapter in campaign.chapters:
        yield from _endless(campaign)
        yield from _unreached(campaign)


def _route_problems(campaign: Campaign, name: str, chapter: Chapter) -> Iterator[Problem]:
    if name in campaign.endings:
        yield Unplayable(("endings", name), f"`{name}` is both a chapter and an ending; rename one of them")
    if chapter.next is None:
        message = (
            f"the chapter `{name}` leads nowhere; set its `next` to a chapter or to one of the `endings`"
        )
        yield Unplayable(("chapters", name), message)
    for route in routes_from(name, chapter):
        if route.to not in campaign.chapters and route.to not in campaign.endings:
            known = [*campaign.chapters, *campaign.endings]
            mend = use_one_of(known) or "check the spelling"
            mend += ", or add an ending: a table [endings.NAME] with a `title`"
            message = no_such("chapter or ending", route.to, known, mend="" if campaign.endings else mend)
            yield Unplayable(("chapters", name, *route.key), message)


def _idle_keys(name: str, chapter: Chapter) -> Iterator[Problem]:
    if chapter.ask and not chapter.choices:
        message = "nothing answers this question; give the chapter `choices`, each with a `label`"
        yield Problem(("chapters", name, "ask"), message)
    for place, branch in enumerate(chapter.branches):
        if not (branch.when or branch.unless or branch.reads_counters):
            message = "this branch is always taken, and `next` never is; give it a `when` or an `unless`"
            yield Problem(("chapters", name, "branches", place), message, warning=True)


def _endless(campaign: Campaign) -> Iterator[Problem]:
    leads_to: dict[str, list[str]] = defaultdict(list)
    for name, chapter in campaign.chapters.items():
        for route in routes_from(name, chapter):
            leads_to[route.to].append(name)
    ends, frontier = set(campaign.endings), list(campaign.endings)
    while frontier:
        earlier = set(leads_to[frontier.pop()]) - ends
        ends |= earlier
        frontier += earlier
    # The last such chapter is the likeliest to be the one that turns back.
    if endless := [name for name in campaign.chapters if name not in ends]:
        message = (
            f"from `{endless[-1]}` the chapters go round and reach no ending; lead one of them to an ending"
        )
        yield Problem(("chapters", endless[-1], "next"), message)


def _unreached(campaign: Campaign) -> Iterator[Problem]:
    reached = ways_in(campaign)
    for kind, names in (("chapter", campaign.chapters), ("ending", campaign.endings)):
        for name in names:
            if name not in reached:
                message = f"no way leads to the {kind} `{name}`; name it in a `next`, or remove it"
                yield Problem((f"{kind}s", name), message, warning=True)
