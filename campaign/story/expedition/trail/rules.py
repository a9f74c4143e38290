"""The rules of the trail: what can be played at each step, and what each play does."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Final, assert_never

from campaign.board.spec.health import halves
from campaign.board.spec.pieces import Improvement, improved
from campaign.core.registry import DUELS
from campaign.story.camp.offers import takers
from campaign.story.chapters.map_setup import hero_now
from campaign.story.expedition.route import MAPS
from campaign.story.expedition.trail.state import Offer, Trail, TrailAction
from campaign.story.party.state import PartyState
from campaign.story.spec.campaign import CampReward
from campaign.story.spec.expedition import Deed, Spoils

PASSING_COIN: Final = 2


def legal_plays(trail: Trail) -> list[TrailAction]:
    """Ordered so that a script which always takes the first play, or always the last, gets on."""
    return list(_plays(trail))


def _plays(trail: Trail) -> Iterator[TrailAction]:
    if trail.held:
        first, *others = places_for(trail, trail.rules.rewards[trail.held])
        yield from (first, TrailAction("back"), *others)
    elif trail.step == "route":
        yield from (TrailAction("go", str(lane + 1)) for lane in trail.lanes_ahead)
    elif trail.step == "spoils":
        yield from (TrailAction("take", offer.reward) for offer in trail.offers)
        yield TrailAction("pass")
    elif trail.step == "pedlar":
        yield from (TrailAction("buy", name) for name, _ in trail.offers if trail.price(name) <= trail.coin)
        yield TrailAction("leave")
    elif trail.step == "scene":
        choices = enumerate(trail.scene.choices, start=1)
        yield from (
            TrailAction("choose", str(number)) for number, deed in choices if deed.price <= trail.coin
        )


def gainers(trail: Trail, reward: CampReward) -> list[str]:
    """Its takers, without those who have by nature all that it gives."""

    def gains(hero: str, name: str) -> bool:
        now, improvement = hero_now(trail.config, trail.party_state, hero), trail.config.improvements[name]
        has_rules = improvement.events or improvement.modifiers or improvement.head_starts
        is_new = not set(improvement.abilities) <= set(now.abilities)
        return bool(has_rules or is_new or improved(now, improvement) != now)

    able = takers(trail.config, trail.party_state, reward)
    return [hero for hero in able if any(gains(hero, name) for name in reward.improve)]


def drafted_card(reward: CampReward) -> tuple[str, str] | None:
    """The duel and the card of a reward that is one card, and so can be given its place at once."""
    cards = [(duel, card) for duel, cards in reward.cards.items() for card in cards]
    return cards[0] if len(cards) == 1 and not reward.improve else None


def places_for(trail: Trail, reward: CampReward) -> list[TrailAction]:
    """The heroes who could have a reward, or the cards that could make way for it."""
    if (drafted := drafted_card(reward)) is None:
        return [] if reward.everyone else [TrailAction("hero", hero) for hero in gainers(trail, reward)]
    duel, card = drafted
    if DUELS[duel].signature_cards:
        return [TrailAction("hero", hero) for hero in trail.config.party]
    outs = list(trail.party_state.collections[duel].ways_in(trail.config.card_pools[duel], card))
    return [] if None in outs else [TrailAction("replace", out) for out in outs if out]


def can_hold(trail: Trail, name: str) -> bool:
    return len(places_for(trail, trail.rules.rewards[name])) > 1


def _duels_served(trail: Trail, reward: CampReward) -> set[str]:
    """Empty for a reward that is of use on a map, or in every duel."""
    duels = set(reward.cards)
    for improvement in (trail.rules.improvements[name] for name in reward.improve):
        bare = Improvement(name=improvement.name, text=improvement.text, head_starts=improvement.head_starts)
        if improvement != bare or not all(start.duel for start in bare.head_starts):
            return set()
        duels.update(start.duel for start in bare.head_starts if start.duel)
    return set() if reward.give or reward.gain else duels


def _duels_ahead(trail: Trail) -> set[str]:
    """Those that some way from here may lead to."""
    rules, opponents, lanes = trail.rules, set[str](), set(trail.lanes_ahead)
    for stage in trail.route[len(trail.path) :]:
        stops = [stage[lane] for lane in lanes]
        for stop in stops:
            if stop.kind == "duel":
                opponents.add(stop.subject)
            elif stop.kind == "boss":
                opponents.add(rules.bosses[stop.subject].herald)
            elif stop.kind in MAPS and rules.quests[stop.subject].goal == "champion":
                opponents.update(rules.lands[stop.land].opponents)
        lanes = {lane for stop in stops for lane in stop.onward}
    return {rules.opponents[name].duel for name in opponents}


def _is_of_use(trail: Trail, name: str) -> bool:
    reward = trail.rules.rewards[name]
    if reward.hero is not None and reward.hero not in trail.config.party:
        return False
    if name in trail.party_state.rewards and (reward.improve or reward.cards):
        return False
    if (duels := _duels_served(trail, reward)) and not duels & _duels_ahead(trail):
        return False
    if (drafted := drafted_card(reward)) and not DUELS[drafted[0]].signature_cards:
        duel, card = drafted
        return bool(list(trail.party_state.collections[duel].ways_in(trail.config.card_pools[duel], card)))
    return not reward.improve or bool(gainers(trail, reward))


def _draw(trail: Trail, pools: Sequence[str]) -> tuple[Offer, ...]:
    offers: dict[str, str] = {}
    lot = trail.lot("offers")
    for pool in pools:
        sorts = {pool, *trail.rules.pools[pool].includes}
        names = sorted(name for name, reward in trail.rules.rewards.items() if sorts & set(reward.pool))
        lot.shuffle(names)
        if name := next((name for name in names if name not in offers and _is_of_use(trail, name)), None):
            offers[name] = pool
    return tuple(map(Offer._make, offers.items()))


def _paid(trail: Trail, coin: int) -> Trail:
    return replace(trail, party_state=trail.party_state.with_counts(trail.config, {trail.rules.coin: coin}))


def _with_spoils(trail: Trail, spoils: Spoils) -> Trail:
    offers = _draw(trail, spoils.offer)
    return replace(_paid(trail, spoils.coin), step="spoils" if offers else "route", offers=offers)


def _wounded(trail: Trail, wounds: Mapping[str, int], change: int) -> Trail:
    """Nobody is left with less than half a point of health."""
    now = {
        hero: max(0, min(wounds.get(hero, 0) + change, trail.full_health(hero) - 1))
        for hero in trail.config.party
    }
    party_state = replace(trail.party_state, wounds={hero: wound for hero, wound in now.items() if wound})
    return replace(trail, party_state=party_state)


def after_win(trail: Trail, party_state: PartyState, health: Mapping[str, int]) -> Trail:
    """The trail after a map, with each hero's health in halves. A duel pays only if it was won."""
    is_earned = trail.stop.kind != "duel" or party_state.totals.duels_won > trail.party_state.totals.duels_won
    trail = replace(trail, party_state=replace(party_state, story=()))
    wounds = {
        hero: trail.full_health(hero) - left for hero, left in health.items() if hero in trail.config.party
    }
    trail = _wounded(trail, wounds, 0 if trail.stop.kind == "duel" else -trail.healing(trail.rules.mend))
    return _with_spoils(trail, trail.rules.spoils.get(trail.stop.kind, Spoils()) if is_earned else Spoils())


def after(trail: Trail, play: TrailAction) -> Trail:
    match play.verb:
        case "go":
            return _arrive(replace(trail, path=(*trail.path, int(play.subject) - 1)))
        case "take" | "buy":
            places = places_for(trail, trail.rules.rewards[play.subject])
            if len(places) > 1:
                return replace(trail, held=play.subject)
            return _receive(trail, play.subject, places[0] if places else None)
        case "hero" | "replace":
            return _receive(trail, trail.held, play)
        case "back":
            return replace(trail, held="")
        case "pass":
            return replace(_paid(trail, PASSING_COIN), step="route", offers=())
        case "leave":
            return replace(trail, step="route", offers=())
        case "choose":
            return _do(trail, trail.scene.choices[int(play.subject) - 1])
    assert_never(play.verb)


def _arrive(trail: Trail) -> Trail:
    if trail.stop.kind == "pedlar":
        return replace(
            trail, step="pedlar", offers=_draw(trail, trail.rules.spoils.get("pedlar", Spoils()).offer)
        )
    return replace(trail, step="map" if trail.stop.kind in MAPS else "scene")


def _receive(trail: Trail, name: str, place: TrailAction | None) -> Trail:
    reward, config = trail.rules.rewards[name], trail.config
    heroes = [place.subject] if place and place.verb == "hero" else gainers(trail, reward)
    party_state = trail.party_state.with_reward(config, name, reward, heroes)
    if place and (drafted := drafted_card(reward)):
        duel, card = drafted
        if place.verb == "replace":
            collection = party_state.collections[duel].changed(into=card, out=place.subject)
            party_state = party_state.with_collection(duel, collection)
        elif party_state.signatures.get(place.subject) != card:
            signatures = dict(sorted({**trail.party_state.signatures, place.subject: card}.items()))
            party_state = replace(party_state, signatures=signatures)
    received = replace(trail, party_state=party_state, held="")
    if trail.step == "spoils":
        return replace(received, step="route", offers=())
    rest = tuple(
        offer for offer in trail.offers if offer.reward != name and _is_of_use(received, offer.reward)
    )
    return replace(_paid(received, -trail.price(name)), offers=rest)


def _do(trail: Trail, deed: Deed) -> Trail:
    party_state = replace(trail.party_state, pack=trail.party_state.pack + deed.give)
    for hero in trail.config.party:
        party_state = party_state.with_improvements(hero, deed.improve)
    trail = _paid(replace(trail, party_state=party_state), -deed.price)
    return _with_spoils(
        _wounded(trail, party_state.wounds, halves(deed.hurt) - trail.healing(deed.heal)), deed
    )
