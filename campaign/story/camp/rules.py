"""The rules of the camp: what can be played at each stage, and what each play does."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Final

from campaign.story.camp.state import STAGES, CampAction, CampState, Stage
from campaign.story.party.collection import CardCollection
from campaign.story.party.state import Totals


def opened(camp: CampState) -> CampState:
    """The camp at its first decision."""
    return replace(camp, stage="reward") if camp.rewards() else _after_reward(camp)


def legal_plays(camp: CampState) -> list[CampAction]:
    """Ordered so that a script which always takes the first play, or always the last, leaves camp."""
    return list(_PLAYS[camp.stage](camp))


def _at_reward(camp: CampState) -> Iterator[CampAction]:
    return (CampAction("reward", reward) for reward in camp.rewards())


def _at_hero(camp: CampState) -> Iterator[CampAction]:
    yield from (CampAction("hero", hero) for hero in camp.takers(camp.held))
    yield CampAction("back")
    yield CampAction("neediest")


def _at_choice(camp: CampState) -> Iterator[CampAction]:
    return (CampAction("choose", str(number)) for number in camp.answers())


def _ways_on(camp: CampState) -> Iterator[CampAction]:
    if camp.onward is not None:
        yield CampAction("march")
    if camp.can_retry:
        yield CampAction("retry")


def _at_rest(camp: CampState) -> Iterator[CampAction]:
    yield from _ways_on(camp)
    if camp.can_retry or camp.onward_scenario:
        yield from _preparations(camp)
    if not camp.won:
        yield CampAction("give-up")


def _preparations(camp: CampState) -> Iterator[CampAction]:
    known = _known_duels(camp)
    for duel, collection in camp.party_state.collections.items():
        card_pool = camp.config.card_pools[duel]
        can_change = (
            len(card_pool.decks) > 1 or collection.spare(card_pool) or any(collection.ways_out(card_pool))
        )
        if collection.won or (duel in known and can_change):
            yield CampAction("loadout", duel)
    if _signings(camp):
        yield CampAction("signatures")
    if len(camp.config.difficulties) > 1:
        yield CampAction("difficulty")


def _known_duels(camp: CampState) -> set[str]:
    """The duels that the story has come to. A camp does not trouble the player with the others."""
    chapters = {camp.chapter_id, camp.onward, *(step.chapter for step in camp.party_state.story)}
    scenarios = (scenario for name, scenario in camp.config.chapters.items() if name in chapters)
    return {encounter.duel for scenario in scenarios for encounter in scenario.encounters}


def _at_loadout(camp: CampState) -> Iterator[CampAction]:
    collection, card_pool = camp.collection, camp.card_pool
    yield CampAction("done")
    yield from (
        CampAction("take", card)
        for card in collection.spare(card_pool)
        if list(collection.ways_in(card_pool, card))
    )
    if any(collection.ways_out(card_pool)):
        yield CampAction("thin")
    yield from (
        CampAction("deck", deck)
        for deck in card_pool.decks
        if collection.with_deck(card_pool, deck) != collection
    )
    yield from _ways_on(camp)


def _at_swap(camp: CampState) -> Iterator[CampAction]:
    for out in camp.collection.ways_in(camp.card_pool, camp.held):
        yield CampAction("add") if out is None else CampAction("replace", out)
    yield CampAction("back")


def _at_thin(camp: CampState) -> Iterator[CampAction]:
    yield CampAction("back")
    yield from (CampAction("drop", card) for card in camp.collection.ways_out(camp.card_pool))


def _at_signatures(camp: CampState) -> Iterator[CampAction]:
    yield CampAction("done")
    yield from _signings(camp)
    yield from _ways_on(camp)


def _signings(camp: CampState) -> list[CampAction]:
    cards, carried = dict.fromkeys(camp.party_state.signature_cards), camp.party_state.signatures
    return [
        CampAction("sign", card, hero)
        for hero in camp.config.party
        for card in cards
        if carried.get(hero) != card
    ]


def _at_difficulty(camp: CampState) -> Iterator[CampAction]:
    yield CampAction("done")
    yield from (
        CampAction("set-difficulty", name)
        for name in camp.config.difficulties
        if name != camp.party_state.difficulty
    )
    yield from _ways_on(camp)


_PLAYS: Final[dict[Stage, Callable[[CampState], Iterator[CampAction]]]] = {
    "reward": _at_reward,
    "hero": _at_hero,
    "choice": _at_choice,
    "rest": _at_rest,
    "loadout": _at_loadout,
    "swap": _at_swap,
    "thin": _at_thin,
    "signatures": _at_signatures,
    "difficulty": _at_difficulty,
}
assert _PLAYS.keys() == set(STAGES)


def after(camp: CampState, play: CampAction) -> CampState:
    match play.verb:
        case "reward":
            return _pick_reward(camp, play.subject)
        case "hero":
            return _pay_reward(camp, camp.held, [play.subject])
        case "neediest":
            return _pay_reward(camp, camp.held, [camp.neediest()])
        case "choose":
            return _answer(camp, int(play.subject))
        case "march" | "retry" | "give-up":
            return _break_camp(camp, play)
        case "loadout":
            return replace(camp, stage="loadout", duel=play.subject)
        case "take":
            return replace(camp, stage="swap", held=play.subject)
        case "thin" | "signatures" | "difficulty":
            return replace(camp, stage=play.verb)
        case "add" | "replace" | "drop" | "deck":
            party_state = camp.party_state.with_collection(camp.duel, _edited(camp, play))
            return replace(camp, party_state=party_state, stage="loadout", held="")
        case "sign":
            return replace(camp, party_state=camp.party_state.with_signature(play.hero, play.subject))
        case "set-difficulty":
            return replace(camp, party_state=replace(camp.party_state, difficulty=play.subject), stage="rest")
        case "back":
            return replace(camp, stage="reward" if camp.stage == "hero" else "loadout", held="")
        case "done":
            return replace(camp, stage="rest", duel="")


def _pick_reward(camp: CampState, reward: str) -> CampState:
    takers = camp.takers(reward)
    if len(takers) > 1 and not camp.campaign.rewards[reward].everyone:
        return replace(camp, stage="hero", held=reward)
    return _pay_reward(camp, reward, takers)


def _pay_reward(camp: CampState, reward: str, heroes: list[str]) -> CampState:
    party_state = camp.party_state.with_reward(camp.config, reward, camp.campaign.rewards[reward], heroes)
    return _after_reward(replace(camp, party_state=party_state, held=""))


def _after_reward(camp: CampState) -> CampState:
    return replace(camp, stage="choice" if camp.answers() else "rest")


def _answer(camp: CampState, number: int) -> CampState:
    answer, config = camp.answers()[number], camp.config
    paid = camp.party_state.with_counts(config, {name: -amount for name, amount in answer.cost.items()})
    party_state = replace(
        paid.with_counts(config, answer.gain),
        flags=paid.flags | set(answer.set),
        pack=paid.pack + answer.give,
    )
    return replace(camp, party_state=party_state, stage="rest", answered=number)


def _edited(camp: CampState, play: CampAction) -> CardCollection:
    if play.verb == "deck":
        return camp.collection.with_deck(camp.card_pool, play.subject)
    return camp.collection.changed(into=camp.held or None, out=play.subject or None)


def _break_camp(camp: CampState, play: CampAction) -> CampState:
    party_state = camp.party_state
    if play.verb == "retry":
        party_state = replace(party_state, totals=party_state.totals + Totals(retries=1))
    elif not camp.won:
        party_state = party_state.with_step(camp.chapter_id, won=False)
    return replace(camp, party_state=party_state, stage="rest", duel="")
