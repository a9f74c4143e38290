"""The trail's questions and plays in words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Final

from campaign.board.present.text import improvement_effect
from campaign.board.spec.health import points
from campaign.board.spec.traits import HERO_TRAITS
from campaign.core.events import Event
from campaign.core.options import Option, Pick, Unavailable
from campaign.core.registry import DUELS
from campaign.core.wording import capitalised, listed, sentence
from campaign.story.camp.present.options import card_text, reward_effect
from campaign.story.camp.state import CampState
from campaign.story.expedition.route import Stop
from campaign.story.expedition.setup import CHAPTER
from campaign.story.expedition.trail.appraisal import partners
from campaign.story.expedition.trail.rules import PASSING_COIN, drafted_card, places_for
from campaign.story.expedition.trail.state import Step, Trail, TrailAction
from campaign.story.spec.expedition import Deed, Spoils

TOPICS: Final[dict[Step, str]] = {
    "route": "The route",
    "map": "The route",
    "spoils": "The build",
    "pedlar": "Pedlars",
    "scene": "Rests and omens",
}


def coins(trail: Trail, amount: int) -> str:
    return trail.rules.counters[trail.rules.coin].amount_text(trail.rules.coin, amount).lower()


def reward_name(trail: Trail, name: str) -> str:
    return trail.rules.rewards[name].name or name


def improvement_words(trail: Trail, name: str) -> str:
    improvement = trail.rules.improvements[name]
    traits = (sentence(f"the hero {HERO_TRAITS[trait]}") for trait in improvement.traits)
    return " ".join((improvement_effect(trail.rules, improvement), *traits)).strip()


def stop_name(trail: Trail, stop: Stop) -> str:
    rules = trail.rules
    match stop.kind:
        case "fight":
            return rules.quests[stop.subject].name
        case "elite":
            return f"Elite: {rules.quests[stop.subject].name}"
        case "duel":
            return f"Duel: {capitalised(rules.opponents[stop.subject].name)}"
        case "boss":
            return f"Boss: {rules.bosses[stop.subject].name}"
        case "pedlar":
            return "A pedlar"
        case "rest":
            return "A rest"
        case "omen":
            return "An omen"


def _way_label(trail: Trail, lane: int) -> str:
    """Two ways of one name are told apart by their lanes, which the picture of the route shows."""
    stage = trail.route[len(trail.path)]
    name = stop_name(trail, stage[lane])
    namesakes = [each for each in trail.lanes_ahead if stop_name(trail, stage[each]) == name]
    return f"{name} (way {lane + 1})" if len(namesakes) > 1 else name


def stop_note(trail: Trail, stop: Stop) -> str:
    rules, land = trail.rules, trail.rules.lands[stop.land]
    spoils = rules.spoils.get(stop.kind, Spoils())
    prize = listed(list(_gains(trail, spoils)))
    prize = prize and f"A win brings {prize}."
    match stop.kind:
        case "fight" | "elite":
            leader = "A strong leader must be defeated as well." * (stop.kind == "elite")
            goal = rules.quests[stop.subject].text
            return " ".join(filter(None, (goal, leader, f"In {land.name}.", land.text, prize)))
        case "duel":
            game = DUELS[rules.opponents[stop.subject].duel].title
            return f"{game}. {prize} A loss costs {rules.rules.duel_loss:g} health."
        case "boss":
            return " ".join(rules.bosses[stop.subject].text.split())
        case "pedlar":
            return f"Wares for sale. You have {coins(trail, trail.coin)}."
        case "rest":
            return sentence(listed([deed.label.lower() for deed in rules.rests[stop.subject].choices], "or"))
        case "omen":
            return "Something by the road, and a choice to make."


def _gains(trail: Trail, spoils: Spoils) -> Iterator[str]:
    if spoils.coin:
        yield coins(trail, spoils.coin)
    if sorts := [trail.rules.pools[pool].name.lower() for pool in Counter(spoils.offer)]:
        choice = f"one of {len(spoils.offer)} rewards" if len(spoils.offer) > 1 else "a reward"
        yield f"{choice} ({listed(sorts, 'or')})"


def _deed_note(trail: Trail, deed: Deed) -> str:
    rules = trail.rules
    gains = [*(rules.items[item].name or item for item in deed.give), *_gains(trail, deed)]
    parts = (
        deed.price and f"costs {coins(trail, deed.price)}",
        deed.hurt and f"each hero loses {deed.hurt:g} health",
        deed.heal and f"each hero regains {points(trail.healing(deed.heal))} health",
        gains and f"brings {listed(gains)}",
        *(f"for every hero: {improvement_words(trail, name)}" for name in deed.improve),
    )
    return " ".join(sentence(str(part)) for part in parts if part) or "Nothing comes of it."


def _reward_note(trail: Trail, name: str) -> str:
    assert trail.config.campaign is not None
    camp = CampState(trail.config, trail.config.campaign, trail.party_state, CHAPTER, won=True)
    reward, swap = trail.rules.rewards[name], ""
    places = places_for(trail, reward)
    if (drafted := drafted_card(reward)) and [place.verb for place in places] == ["replace"]:
        swap = f"It takes the place of {trail.config.card_pools[drafted[0]].faces[places[0].subject].name}."
    # The label has named it already.
    effect = reward_effect(camp, name).replace(f": {reward_name(trail, name)}: ", ": ", 1)
    kin = [reward_name(trail, each) for each in partners(trail, name) if each != name]
    goes_with = f"Goes with {listed(kin)}." if kin else ""
    return " ".join(filter(None, (swap, effect, goes_with, reward.text)))


def _offer_label(trail: Trail, name: str) -> str:
    label = f"{trail.rules.pools[trail.offer(name).pool].name}: {reward_name(trail, name)}"
    return f"{label} ({trail.price(name)})" if trail.step == "pedlar" else label


def prompt(trail: Trail) -> str:
    if trail.held:
        drafted, name = drafted_card(trail.rules.rewards[trail.held]), reward_name(trail, trail.held)
        is_swap = drafted and not DUELS[drafted[0]].signature_cards
        return f"Which card makes way for {name}?" if is_swap else f"{name}: who gets it?"
    if trail.step == "pedlar":
        return f"What will you buy with {coins(trail, trail.coin)}?"
    return {"spoils": "Take one reward.", "scene": "What will you do?"}.get(trail.step, "Which way?")


def option(trail: Trail, play: TrailAction) -> Option:
    label, note = _words(trail, play)
    return Option(play.id, label, (Pick(label),), note, rank=int(play.verb == "back"))


def _words(trail: Trail, play: TrailAction) -> tuple[str, str]:
    name = play.subject
    match play.verb:
        case "go":
            lane = int(name) - 1
            return _way_label(trail, lane), stop_note(trail, trail.route[len(trail.path)][lane])
        case "take" | "buy":
            return _offer_label(trail, name), _reward_note(trail, name)
        case "choose":
            deed = trail.scene.choices[int(name) - 1]
            return deed.label, _deed_note(trail, deed)
        case "hero":
            return trail.config.hero_name(name), _reward_note(trail, trail.held)
        case "replace":
            (duel,) = (duel for duel, cards in trail.rules.rewards[trail.held].cards.items() if cards)
            face = trail.config.card_pools[duel].faces[name]
            return face.name, card_text(face)
        case "pass":
            return "None of these", f"Take {coins(trail, PASSING_COIN)} instead."
        case "leave":
            return "Walk on", ""
        case "back":
            return "Back", ""


def unavailable(trail: Trail) -> list[Unavailable]:
    prices = []
    if trail.step == "pedlar" and not trail.held:
        prices = [(_offer_label(trail, name), trail.price(name)) for name, _ in trail.offers]
    elif trail.step == "scene":
        prices = [(deed.label, deed.price) for deed in trail.scene.choices]
    return [
        Unavailable((Pick(label),), f"it costs {coins(trail, price)}, and you have {trail.coin}")
        for label, price in prices
        if price > trail.coin
    ]


def report(before: Trail, play: TrailAction, now: Trail) -> Event | None:
    """What a play changed for good."""
    if now.party_state.rewards != before.party_state.rewards:
        reward = now.party_state.rewards[-1]
        taker = before.config.hero_name(play.subject) if play.verb == "hero" else "The party"
        return Event("reward-taken", f"{taker} takes {reward_name(now, reward)}.", {"reward": reward})
    if play.verb == "go":
        facts = {"stage": len(now.path), "stop": now.stop.kind}
        return Event("stop-reached", sentence(f"Stage {len(now.path)}. {stop_name(now, now.stop)}"), facts)
    if play.verb == "choose":
        deed = before.scene.choices[int(play.subject) - 1]
        text = " ".join(deed.say.split()) or sentence(f"the party decides: {deed.label}")
        return Event("choice-made", text, {"choice": int(play.subject)})
    return None
