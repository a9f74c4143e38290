"""The rules of the camp: what can be played at each stage, and what each play does."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Final

from campaign.story.camp.position import Play, Position, Stage
from campaign.story.collection import Kit
from campaign.story.ledger import Totals


def opened(camp: Position) -> Position:
    """The camp at its first decision."""
    return replace(camp, stage="reward") if camp.rewards() else _after_reward(camp)


def legal_plays(camp: Position) -> list[Play]:
    """The first play and the last both lead toward breaking camp, so neither habit goes round for ever."""
    return list(_PLAYS[camp.stage](camp))


def _at_reward(camp: Position) -> Iterator[Play]:
    return (Play("reward", reward) for reward in camp.rewards())


def _at_hero(camp: Position) -> Iterator[Play]:
    yield from (Play("hero", hero) for hero in camp.takers(camp.held))
    yield Play("back")
    yield Play("neediest")


def _at_choice(camp: Position) -> Iterator[Play]:
    return (Play("choose", str(number)) for number in camp.answers())


def _ways_on(camp: Position) -> Iterator[Play]:
    if camp.onward is not None:
        yield Play("march")
    if camp.can_retry:
        yield Play("retry")


def _at_rest(camp: Position) -> Iterator[Play]:
    yield from _ways_on(camp)
    if camp.can_retry or camp.onward_scenario:
        yield from _preparations(camp)
    if not camp.won:
        yield Play("give-up")


def _preparations(camp: Position) -> Iterator[Play]:
    known = _known_duels(camp)
    for duel, kit in camp.ledger.kits.items():
        shelf = camp.premise.shelves[duel]
        can_change = len(shelf.decks) > 1 or kit.spare(shelf) or any(kit.ways_out(shelf))
        if kit.won or (duel in known and can_change):
            yield Play("loadout", duel)
    if _signings(camp):
        yield Play("signatures")
    if len(camp.premise.difficulties) > 1:
        yield Play("difficulty")


def _known_duels(camp: Position) -> set[str]:
    """The duels that the story has come to. A camp does not trouble the player with the others."""
    chapters = {camp.chapter_id, camp.onward, *(step.chapter for step in camp.ledger.story)}
    scenarios = (scenario for name, scenario in camp.premise.chapters.items() if name in chapters)
    return {encounter.duel for scenario in scenarios for encounter in scenario.encounters}


def _at_loadout(camp: Position) -> Iterator[Play]:
    kit, shelf = camp.kit, camp.shelf
    yield Play("done")
    yield from (Play("take", card) for card in kit.spare(shelf) if list(kit.ways_in(shelf, card)))
    if any(kit.ways_out(shelf)):
        yield Play("thin")
    yield from (Play("deck", deck) for deck in shelf.decks if kit.with_deck(shelf, deck) != kit)
    yield from _ways_on(camp)


def _at_swap(camp: Position) -> Iterator[Play]:
    for out in camp.kit.ways_in(camp.shelf, camp.held):
        yield Play("add") if out is None else Play("replace", out)
    yield Play("back")


def _at_thin(camp: Position) -> Iterator[Play]:
    yield Play("back")
    yield from (Play("drop", card) for card in camp.kit.ways_out(camp.shelf))


def _at_signatures(camp: Position) -> Iterator[Play]:
    yield Play("done")
    yield from _signings(camp)
    yield from _ways_on(camp)


def _signings(camp: Position) -> list[Play]:
    cards, carried = dict.fromkeys(camp.ledger.signature_cards), camp.ledger.signatures
    return [
        Play("sign", card, hero) for hero in camp.premise.party for card in cards if carried.get(hero) != card
    ]


def _at_difficulty(camp: Position) -> Iterator[Play]:
    yield Play("done")
    yield from (
        Play("set-difficulty", name) for name in camp.premise.difficulties if name != camp.ledger.difficulty
    )
    yield from _ways_on(camp)


_PLAYS: Final[dict[Stage, Callable[[Position], Iterator[Play]]]] = {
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


def after(camp: Position, play: Play) -> Position:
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
            ledger = camp.ledger.with_kit(camp.duel, _edited(camp, play))
            return replace(camp, ledger=ledger, stage="loadout", held="")
        case "sign":
            return replace(camp, ledger=camp.ledger.with_signature(play.hero, play.subject))
        case "set-difficulty":
            return replace(camp, ledger=replace(camp.ledger, difficulty=play.subject), stage="rest")
        case "back":
            return replace(camp, stage="reward" if camp.stage == "hero" else "loadout", held="")
        case "done":
            return replace(camp, stage="rest", duel="")


def _pick_reward(camp: Position, reward: str) -> Position:
    takers = camp.takers(reward)
    if len(takers) > 1 and not camp.campaign.rewards[reward].everyone:
        return replace(camp, stage="hero", held=reward)
    return _pay_reward(camp, reward, takers)


def _pay_reward(camp: Position, reward: str, heroes: list[str]) -> Position:
    ledger = camp.ledger.with_reward(camp.premise, reward, camp.campaign.rewards[reward], heroes)
    return _after_reward(replace(camp, ledger=ledger, held=""))


def _after_reward(camp: Position) -> Position:
    return replace(camp, stage="choice" if camp.answers() else "rest")


def _answer(camp: Position, number: int) -> Position:
    flags = camp.ledger.flags | set(camp.answers()[number].set)
    return replace(camp, ledger=replace(camp.ledger, flags=flags), stage="rest", answered=number)


def _edited(camp: Position, play: Play) -> Kit:
    if play.verb == "deck":
        return camp.kit.with_deck(camp.shelf, play.subject)
    return camp.kit.changed(into=camp.held or None, out=play.subject or None)


def _break_camp(camp: Position, play: Play) -> Position:
    ledger = camp.ledger
    if play.verb == "retry":
        ledger = replace(ledger, totals=ledger.totals + Totals(retries=1))
    elif not camp.won:
        ledger = ledger.with_step(camp.chapter_id, won=False)
    return replace(camp, ledger=ledger, stage="rest", duel="")
