"""Names in a campaign that refer to nothing, and definitions that nothing refers to."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from campaign.board.checks.names import USES, mend_for_flag, used_names
from campaign.board.checks.possibilities import all_possibilities
from campaign.board.spec.parts import named
from campaign.core.data import KeyPath
from campaign.core.problems import Problem, no_such, reportable
from campaign.core.registry import DUELS, duel_named
from campaign.story.bundle import Bundle
from campaign.story.chapters.map_setup import with_campaign
from campaign.story.setup import difficulties_of
from campaign.story.spec.campaign import Campaign, Conditional


def name_problems(campaign: Campaign, bundle: Bundle) -> Iterator[Problem]:
    known: dict[str, Collection[str]] = {
        "chapter": campaign.chapters,
        "hero": campaign.heroes,
        "item": campaign.items,
        "improvement": campaign.improvements,
        "reward": campaign.rewards,
        "pool": {pool for reward in campaign.rewards.values() for pool in reward.pool},
        "difficulty": difficulties_of(bundle),
    }
    used = set()
    for kind, places in _references(campaign):
        for path, name in places:
            used.add((kind, name))
            if name not in known[kind]:
                yield Problem(path, no_such(kind, name, known[kind]))
    for name, reward in campaign.rewards.items():
        if any(("pool", pool) in used for pool in reward.pool):
            used.add(("reward", name))
    for place, hero in enumerate(campaign.party):
        if hero in campaign.party[:place]:
            yield Problem(("party", place), f"`{hero}` is in the party twice; remove one")
    yield from _card_problems(campaign, bundle)
    yield from _unused(campaign, bundle, used)
    yield from reportable(_unset_flags(campaign, bundle))


def _references(campaign: Campaign) -> Iterator[tuple[str, Iterator[tuple[KeyPath, str]]]]:
    yield "chapter", named((), campaign, "start")
    yield "hero", named((), campaign, "party")
    yield "difficulty", named((), campaign, "difficulty")
    for name, hero in campaign.heroes.items():
        yield "item", named(("heroes", name), hero, "items")
    for name, reward in campaign.rewards.items():
        yield "item", named(("rewards", name), reward, "give")
        yield "improvement", named(("rewards", name), reward, "improve")
        yield "hero", named(("rewards", name), reward, "hero")
    for name, chapter in campaign.chapters.items():
        yield "reward", named(("chapters", name), chapter, "rewards")
        yield "pool", iter([(("chapters", name, "draw", pool), pool) for pool in chapter.draw])


def _card_problems(campaign: Campaign, bundle: Bundle) -> Iterator[Problem]:
    lists = [(("decks", duel), duel, "deck", decks) for duel, decks in campaign.decks.items()] + [
        (("rewards", name, "cards", duel), duel, "card", cards)
        for name, reward in campaign.rewards.items()
        for duel, cards in reward.cards.items()
    ]
    for path, duel, kind, names in lists:
        if duel not in DUELS:
            yield Problem(path, no_such("duel", duel, DUELS))
            continue
        rules, cards = duel_named(duel), bundle.card_sets[campaign.cards[duel]].cards
        known = rules.decks(cards) if kind == "deck" else rules.faces(cards)
        for place, name in enumerate(names):
            if name not in known:
                yield Problem((*path, place), no_such(kind, name, known))


def _unused(campaign: Campaign, bundle: Bundle, used: set[tuple[str, str]]) -> Iterator[Problem]:
    for scenario in bundle.scenarios.values():
        used |= used_names(with_campaign(scenario, campaign))
    sections = (
        ("creature", campaign.creatures, "add it to a chapter's `[[spawns]]`"),
        ("item", campaign.items, "let a reward `give` it"),
        ("improvement", campaign.improvements, "let a reward `improve` a hero with it"),
        ("reward", campaign.rewards, "add it to a chapter's `rewards`"),
    )
    for kind, names, mend in sections:
        for name in names:
            if (kind, name) not in used:
                message = f"no chapter ever has the {kind} `{name}`; {mend}, or remove it"
                yield Problem((f"{kind}s", name), message, warning=True)
    for kind in ("mind", "ability", "status", "terrain", "counter", "side"):
        table, mend = USES[kind]
        for name in getattr(campaign, table):
            if (kind, name) not in used:
                yield Problem(
                    (table, name), f"no chapter uses the {kind} `{name}`; {mend}, or remove it", warning=True
                )
    for name, hero in campaign.heroes.items():
        if hero.area is not None:
            message = "a campaign's heroes begin in each chapter's `start`, so `area` does nothing; remove it"
            yield Problem(("heroes", name, "area"), message, warning=True)


def flag_setters(campaign: Campaign, bundle: Bundle) -> dict[str, set[str | None]]:
    """For each flag that is ever set, the keys of the scenarios that set it; None is the campaign."""
    at_camp = (
        flag for chapter in campaign.chapters.values() for answer in chapter.choices for flag in answer.set
    )
    setters: dict[str, set[str | None]] = {flag: {None} for flag in at_camp}
    for flag in all_possibilities(campaign).sets:
        setters[flag] = {None}
    for key, scenario in bundle.scenarios.items():
        for flag in all_possibilities(scenario).sets:
            setters.setdefault(flag, set()).add(key)
    return {flag: setters[flag] for flag in sorted(setters)}


def _conditions(campaign: Campaign) -> Iterator[tuple[KeyPath, Conditional]]:
    for name, chapter in campaign.chapters.items():
        yield from (
            (("chapters", name, "branches", place), each) for place, each in enumerate(chapter.branches)
        )
        yield from (
            (("chapters", name, "choices", place), each) for place, each in enumerate(chapter.choices)
        )
    for name, finale in campaign.endings.items():
        yield from (
            (("endings", name, "epilogues", place), each) for place, each in enumerate(finale.epilogues)
        )


def _unset_flags(campaign: Campaign, bundle: Bundle) -> Iterator[Problem]:
    settable = flag_setters(campaign, bundle)
    for path, condition in _conditions(campaign):
        for place, flag in named(path, condition, "when", "unless"):
            if flag not in settable:
                message = f"no chapter or choice sets the flag `{flag}`; {mend_for_flag(flag, settable)}"
                yield Problem(place, message, warning=True)
