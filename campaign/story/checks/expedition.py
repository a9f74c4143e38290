"""An expedition's problems beyond its shape. Its pieces and rewards are checked as a campaign's are."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import Final

from campaign.board.spec.walk import ids_in
from campaign.core.data import KeyPath
from campaign.core.problems import Problem, Unplayable, no_such
from campaign.core.registry import DUELS, duel_named
from campaign.story.bundle import Bundle
from campaign.story.checks.campaign import campaign_problems
from campaign.story.expedition.route import MAPS, subjects
from campaign.story.expedition.setup import as_campaign, rules_of
from campaign.story.spec.expedition import ExpeditionRules

_PAYING: Final = ("fight", "elite", "duel", "pedlar")
_TABLES: Final = {"fight": "quests", "elite": "quests", "duel": "opponents", "boss": "bosses"}
_SECTIONS: Final = {"creature": "creatures", "mind": "minds", "status": "statuses", "item": "items"}


def expedition_problems(bundle: Bundle) -> Iterator[Problem]:
    """Errors only: each of them would stop some run."""
    rules = rules_of(bundle)
    for table in ("heroes", "lands", "route"):
        if not getattr(rules, table):
            yield Unplayable(
                (table,), f'there is nothing in `{table}`; write it, or add `extends = "expedition"`'
            )
    yield from _unknown(
        ("coin",), "counter", rules.coin, [name for name, kind in rules.counters.items() if not kind.each]
    )
    yield from _unknown(("caches",), "item", rules.caches, rules.items)
    yield from _route_problems(rules)
    yield from _land_problems(rules)
    yield from _band_problems(rules)
    yield from _prize_problems(rules)
    yield from _opponent_problems(bundle)
    for problem in campaign_problems(as_campaign(bundle)):
        if not problem.warning and problem.path[0] not in ("chapters", "start", "endings"):
            yield problem


def _unknown(
    path: KeyPath, kind: str, names: str | Sequence[str], known: Collection[str]
) -> Iterator[Problem]:
    for place, name in enumerate([names] if isinstance(names, str) else names):
        if name not in known:
            yield Unplayable(path if isinstance(names, str) else (*path, place), no_such(kind, name, known))


def _route_problems(rules: ExpeditionRules) -> Iterator[Problem]:
    for number, stage in enumerate(rules.route):
        for place, kind in enumerate(stage.stops):
            path = ("route", number, "stops", place)
            if not subjects(rules, kind):
                yield Unplayable(path, f"a `{kind}` stop needs an entry in `{_TABLES.get(kind, kind + 's')}`")
            if number == len(rules.route) - 1 and kind not in MAPS:
                yield Unplayable(path, "a run must end with a map; make this stop a `boss`")
    for name, quest in rules.quests.items():
        if quest.champion is not None:
            yield from _unknown(("quests", name, "champion"), "creature", quest.champion, rules.creatures)
        elif quest.goal == "champion":
            yield Unplayable(("quests", name, "goal"), "this goal needs a creature; name it in `champion`")
    for name, hardship in rules.hardships.items():
        for key in ("elite_statuses", "boss_statuses"):
            yield from _unknown(("hardships", name, key), "status", getattr(hardship, key), rules.statuses)


def _land_problems(rules: ExpeditionRules) -> Iterator[Problem]:
    known: dict[str, Collection[str]] = {
        "terrain": rules.terrains,
        "band": rules.bands,
        "creature": rules.creatures,
        "opponent": rules.opponents,
        "land": rules.lands,
    }
    of_land = dict.fromkeys(("ground", "vantage", "hazard"), "terrain")
    of_land |= {"bands": "band", "elites": "band", "horror": "creature", "opponents": "opponent"}
    for table, keys in (
        ("lands", of_land),
        ("bosses", {"land": "land", "band": "band", "herald": "opponent"}),
    ):
        for name, entry in getattr(rules, table).items():
            for key, kind in keys.items():
                yield from _unknown((table, name, key), kind, getattr(entry, key), known[kind])
    for name, land in rules.lands.items():
        for key, terrains in (("ground", land.ground), ("vantage", (land.vantage,))):
            for each in terrains:
                if (terrain := rules.terrains.get(each)) and (terrain.needs or terrain.room is not None):
                    message = f"`{each}` has `needs` or `room`, and could bar the way; make it the `hazard`"
                    yield Unplayable(("lands", name, key), message)


def _band_problems(rules: ExpeditionRules) -> Iterator[Problem]:
    for name, band in rules.bands.items():
        for place, member in enumerate(band.members):
            path = ("bands", name, "members", place)
            if member.route:
                yield Unplayable(
                    (*path, "route"), 'areas are generated; remove this, and use `place = "loop"`'
                )
            if member.side not in (None, "heroes", "creatures"):
                yield from _unknown((*path, "side"), "side", member.side or "", rules.sides)
            for kind, at, each in ids_in(member):
                if kind in _SECTIONS and (kind, each) != ("mind", "hunter"):
                    yield from _unknown((*path, *at), kind, each, getattr(rules, _SECTIONS[kind]))


def _prize_problems(rules: ExpeditionRules) -> Iterator[Problem]:
    for name, spoils in rules.spoils.items():
        yield from _unknown(("spoils", name), "stop with spoils", name, _PAYING)
        yield from _unknown(("spoils", name, "offer"), "pool", spoils.offer, rules.pools)
    for name in rules.appraisals:
        yield from _unknown(("appraisals", name), "reward", name, rules.rewards)
        yield from _unknown(("appraisals", name, "suits"), "hero", rules.appraisals[name].suits, rules.heroes)
    for table, scenes in (("rests", rules.rests), ("omens", rules.omens)):
        for name, scene in scenes.items():
            if all(deed.price for deed in scene.choices):
                yield Unplayable(
                    (table, name, "choices"), "a party without coin is stuck here; add a free choice"
                )
            for place, deed in enumerate(scene.choices):
                path = (table, name, "choices", place)
                yield from _unknown((*path, "offer"), "pool", deed.offer, rules.pools)
                yield from _unknown((*path, "give"), "item", deed.give, rules.items)
                yield from _unknown((*path, "improve"), "improvement", deed.improve, rules.improvements)


def _opponent_problems(bundle: Bundle) -> Iterator[Problem]:
    rules = rules_of(bundle)
    for name, opponent in rules.opponents.items():
        path, duel = ("opponents", name), opponent.duel
        yield from _unknown((*path, "variant"), "variant", opponent.variant, DUELS[duel].all_variants)
        if opponent.deck is not None:
            decks = duel_named(duel).decks(bundle.card_sets[rules.cards[duel]].cards)
            yield from _unknown((*path, "deck"), "deck", opponent.deck, decks)
