"""The workshop, line by line."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Final

from campaign.ai.simulation.trial import GAMES_A_DECK, Trial
from campaign.cli.plain.console import BACK, ask, choose, say
from campaign.cli.plain.names import Named, find
from campaign.cli.plain.quick_duel import duel_with
from campaign.content.decks import shelf
from campaign.content.decks.deck_files import BuiltDeck
from campaign.content.decks.draft import Draft
from campaign.content.decks.installed import installed_sets
from campaign.content.decks.search import FILTER_HELP, ListedCard, every_card, matches
from campaign.content.decks.shelf import ShelvedDeck
from campaign.content.problems import BadFile, visible
from campaign.core.duel import CardFace
from campaign.core.options import Refused
from campaign.core.registry import DUELS, duel_named
from campaign.core.tactics import LEVELS
from campaign.core.wording import counted, listed, sentence
from campaign.story.bundle import CardSet

_Step = tuple[str, str, Callable[[], object]]
_MOST_READ_OUT: Final = 3
_EDITING: Final = (
    "Type add, remove or read, and a card's name; add and remove take a number first, as in add 2 wisp. "
    "A cube takes another affinity as in make wisp elemental. Type list to hear the cards so far, "
    "cards and a filter to find some, undo, or back. Every change is saved."
)


def open_workshop(seed: int | None) -> None:
    sets, broken = installed_sets()
    say(*(f"A set is left out: {bad.problems[0]}" for bad in broken))
    while step := choose("What in the workshop, or back?", _steps(sets, seed)):
        _try(step)


def _try(step: Callable[[], object]) -> None:
    try:
        step()
    except Refused as refusal:
        say(sentence(visible(str(refusal))))
    except BadFile as error:
        say("That did not work.", str(error))


def _steps(sets: Mapping[str, CardSet], seed: int | None) -> list[_Step]:
    ready = (deck for duel in DUELS if duel in sets for deck in shelf.ready_decks(sets[duel]))
    return [
        *(
            (f"New {listing.title.lower()} {duel_named(duel).deck_noun}", "", partial(_new, sets, duel))
            for duel, listing in DUELS.items()
            if shelf.sets_to_build_from(sets, duel)
        ),
        ("Browse every card", "", partial(_browse, sets)),
        ("Import a deck file", "", _import),
        *(
            (each.name, each.standing, partial(_offer, each, seed))
            for each in (*shelf.shelved_decks(), *ready)
        ),
    ]


def _typed(question: str) -> str:
    """Empty for `back`."""
    say("", question)
    line = ask()
    return "" if line.lower() in BACK else line


def _new(sets: Mapping[str, CardSet], duel: str) -> None:
    names = shelf.sets_to_build_from(sets, duel)
    entries = [("The shipped cards" if name == duel else name, "", name) for name in names]
    if name := choose("Which card set?", entries) if len(names) > 1 else names[0]:
        _copy(BuiltDeck("", "", (), sets[name], None if name == duel else name))


def _copy(deck: BuiltDeck) -> None:
    if name := _typed("What is its name?"):
        deck = shelf.named(deck, name)
        _edit(shelf.add(deck), deck)


def _import() -> None:
    if typed := _typed("What is the file's path?"):
        say(f"Copied to {visible(str(shelf.take_in(typed)))}.")


def _browse(sets: Mapping[str, CardSet]) -> None:
    cards = every_card(sets)
    choices = [("Every set", "", ("",)), *((name, "", (name,)) for name in sets)]
    if chosen := choose("Which set?", choices):
        cards = [card for card in cards if chosen[0] in ("", *card.sets)]
        while query := _typed(f"Type a filter: {FILTER_HELP}. Or type all, or back."):
            _say_found(cards, "" if query.lower() == "all" else query)


def _say_found(cards: Sequence[ListedCard], query: str) -> None:
    found = [card.face for card in cards if matches(card, query)]
    say(
        f"{counted(len(found), 'card')}.",
        *map(_in_full if len(found) <= _MOST_READ_OUT else _in_brief, found),
    )


def _in_brief(face: CardFace) -> str:
    return sentence(", ".join(part for part in (face.name, face.kind, face.stats) if part))


def _in_full(face: CardFace) -> str:
    return f"{_in_brief(face)} {' '.join(face.text.split())}"


def _offer(shelved: ShelvedDeck, seed: int | None) -> None:
    deck, path = shelved.deck, shelved.own_path
    steps: list[_Step] = []
    say(_standing(Draft(deck.card_set, deck.cards)) if deck else str(shelved.error))
    if deck and path:
        steps.append(("Edit", "", partial(_edit, path, deck)))
    if deck and not deck.problems:
        steps.append(
            ("Play it in a quick duel", "", partial(duel_with, deck.card_set.duel, shelved.reference, seed))
        )
        steps.append(("Test it against the ready decks", "", partial(_test, deck)))
    if deck:
        steps.append(("List its cards", "", lambda: _say_cards(Draft(deck.card_set, deck.cards))))
        steps += [("Copy", "", partial(_copy, deck)), ("Share as a file", "", partial(_share, deck))]
    if deck and path:
        steps.append(("Rename", "", partial(_rename, path, deck)))
    if path:
        steps.append(("Delete", "", partial(_delete, path)))
    if steps and (step := choose(f"What about {shelved.name}?", steps)):
        step()


def _share(deck: BuiltDeck) -> None:
    if typed := _typed("Name a new file, or a folder."):
        say(f"Written to {visible(str(shelf.export(deck, typed)))}.")


def _rename(path: Path, deck: BuiltDeck) -> None:
    if name := _typed("What is its new name?"):
        shelf.store(path, shelf.named(deck, name))


def _delete(path: Path) -> None:
    if choose("Delete its file for good?", [("No", "", False), ("Yes", "", True)]):
        shelf.delete(path)
        say("Deleted.")


def _test(deck: BuiltDeck) -> None:
    level = choose("Which level plays both seats?", [(each, "", each) for each in LEVELS])
    lengths = [(f"{each} games a deck", "", each) for each in GAMES_A_DECK]
    if level is None or (games := choose("How long a test?", lengths)) is None:
        return
    trial = Trial(deck.card_set, deck.deck, level, games)

    def report_quarters() -> None:
        if trial.played % (trial.games // 4) == 0:
            say(f"{trial.played} of {trial.games} games played.")

    say("Playing. Control C cancels the test.")
    try:
        trial.run(report_quarters)
    except KeyboardInterrupt:
        say("Cancelled.")
    *against, total = trial.scores()
    say(*(f"Wins against {each.name}: {each.text}." for each in against), f"Wins in all: {total.text}.")


def _standing(draft: Draft) -> str:
    tallies = ", ".join(each.text.replace("/", " of ").replace("-", " to ") for each in draft.tallies)
    return f"{sentence(tallies)} {sentence(next(iter(draft.problems), 'it is legal'))}"


def _say_cards(draft: Draft) -> None:
    say(*(f"{count} {_in_brief(draft.faces[card])}" for card, count in Counter(draft.cards).items()))


def _edit(path: Path, deck: BuiltDeck) -> None:
    draft = Draft(deck.card_set, deck.cards, lambda cards: shelf.store(path, replace(deck, cards=cards)))
    say(_EDITING, _standing(draft))
    while (line := ask()).lower() not in BACK:
        _try(partial(_obey, draft, line))


def _obey(draft: Draft, line: str) -> None:
    match line.lower().split():
        case ["add" | "remove" as verb, first, *rest]:
            is_counted = bool(rest) and first.isdecimal() and len(first) <= 2
            card = _card_named(draft, rest if is_counted else [first, *rest])
            for _ in range(int(first) if is_counted else 1):
                (draft.add if verb == "add" else draft.remove)(card)
            say(f"{draft.faces[card].name}: {draft.copies(card)}. {_standing(draft)}")
        case ["make", *name, affinity] if name:
            _make(draft, _card_named(draft, name), affinity)
        case ["read", *name] if name:
            say(_in_full(draft.faces[_card_named(draft, name)]))
        case ["cards", *query]:
            _say_found([ListedCard(card, draft.faces[card]) for card in draft.pool], " ".join(query))
        case ["list"]:
            _say_cards(draft)
            say(_standing(draft))
        case ["undo"]:
            say("Undone." if draft.can_undo else "There is nothing to undo.")
            draft.undo()
            say(_standing(draft))
        case _:
            say(_EDITING)


def _card_named(draft: Draft, words: Sequence[str]) -> str:
    named = [Named(draft.faces[card].name, (draft.faces[card].name, card), card) for card in draft.pool]
    return find(" ".join(words), named, "card")


def _make(draft: Draft, card: str, affinity: str) -> None:
    name, forms = draft.faces[card].name, draft.forms(card)
    if len(forms) == 1:
        raise Refused(f"{name} has no affinity to choose")
    by_affinity = {draft.faces[form].stats.split()[0]: form for form in forms}
    form = next((form for each, form in by_affinity.items() if each.startswith(affinity)), None)
    if form is None:
        raise Refused(f"choose {listed(list(by_affinity), 'or')}")
    held = next((each for each in draft.cards if each in forms and each != form), None)
    if held is None:
        raise Refused(f"the {draft.noun} has no {name} of another affinity; add one first")
    draft.change_form(held, form)
    say(_in_brief(draft.faces[form]))
