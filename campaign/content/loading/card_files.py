"""Card files: their header, and the merging of a set into the one that it extends."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Any, Literal

from campaign.content import limits
from campaign.content.checks.root_causes import first_causes
from campaign.content.folders import SHIPPED_SCENARIOS
from campaign.content.format.recovery import Recovered, recover
from campaign.content.format.shapes import RecordShape
from campaign.content.loading.documents import Document, dotted
from campaign.content.loading.file_set import FileSet
from campaign.core.data import Data, KeyPath
from campaign.core.problems import Problem
from campaign.core.registry import DuelName, duel_named
from campaign.core.spec import definition, key
from campaign.core.spelling import closest
from campaign.story.bundle import CardSet


@definition
class CardFile:
    """The keys with which every card file starts."""

    format: Literal[1] = key("The version of the file format.")
    duel: DuelName = key("The duel that these cards are for.")
    extends: str | None = key(
        "The set to start from: a duel's name for its shipped cards, or a card file beside or below this "
        "one. Each entry here joins that set's table of the same name, and replaces an entry of the same id.",
        default=None,
    )


@dataclass(frozen=True, slots=True)
class _Layer:
    """One file of a chain of `extends`, with its keys but for the header."""

    document: Document
    header: CardFile
    body: Data


def read_card_set(file_set: FileSet, document: Document) -> CardSet | None:
    """The merged set; None, with the reasons noted, unless it is sound enough to check loadouts against."""
    layers = _layers(file_set, document)
    if not layers:
        return None
    duel = duel_named(layers[0].header.duel)
    merged: Data = {}
    for layer in reversed(layers):
        merged = _merge(merged, layer.body)
    cards = recover(duel.card_set, merged)
    problems: dict[Document, list[Problem]] = defaultdict(list)
    for problem in cards.problems:
        if len(problem.path) == 1 and problem.path[0] not in merged:
            problem = replace(
                problem, message=f'{problem.message}, or take the shipped ones: `extends = "{duel.name}"`'
            )
        problems[_origin(layers, problem.path)].append(problem)
    sense = [] if cards.value is None else first_causes(cards.value, duel.problems)
    for problem in filter(cards.trusts, sense):
        _place(problems, layers, replace(problem, path=cards.as_written(problem.path)))
    for origin, own in problems.items():
        file_set.note(origin, own)
    is_sound = cards.value is not None and not cards.lost and all(problem.warning for problem in sense)
    return CardSet(duel.name, cards.value) if is_sound else None


def _layers(file_set: FileSet, document: Document) -> list[_Layer]:
    """The file, then the one that it extends, and so on; none if the chain is broken."""
    layers = [first] if (first := _layer(file_set, document)) else []
    while layers and (reference := layers[-1].header.extends) is not None:
        last = layers[-1]
        extended = file_set.follow(last.document, ("extends",), reference, "card set")
        if not (layer := extended and _layer(file_set, extended)):
            return []
        if any(layer.document is other.document for other in layers):
            problem = f"`{reference}` leads back to this file; a card set cannot extend itself"
        elif layer.header.duel != last.header.duel:
            problem = f"`{reference}` holds cards for `{layer.header.duel}`, not `{last.header.duel}`"
        elif len(layers) > limits.LONGEST_EXTENDS:
            problem = f"the chain of `extends` is too long; the limit is {limits.LONGEST_EXTENDS}"
        else:
            layers.append(layer)
            continue
        file_set.note(last.document, [Problem(("extends",), problem)])
        return []
    return layers


def _layer(file_set: FileSet, document: Document) -> _Layer | None:
    names = list(RecordShape(CardFile).keys)
    few = list(document.data)[: limits.MOST_PROBLEMS]
    in_header = {name for name in few if closest(name, names)}
    header: Recovered[CardFile] = recover(
        CardFile, {name: document.data[name] for name in few if name in in_header}
    )
    file_set.note(document, header.problems)
    if header.value is None or header.lost & {("duel",), ("extends",)}:
        return None
    return _Layer(document, header.value, {k: v for k, v in document.data.items() if k not in in_header})


def _merge(base: Data, own: Data) -> Data:
    def joined(name: str, value: Any) -> Any:
        return base[name] | value if isinstance(value, dict) and isinstance(base.get(name), dict) else value

    return base | {name: joined(name, value) for name, value in own.items()}


def _origin(layers: list[_Layer], path: KeyPath) -> Document:
    """The file that wrote the entry at `path`."""
    for layer in layers:
        value = layer.body.get(str(path[0])) if path else None
        if value is not None and (len(path) == 1 or not isinstance(value, dict) or path[1] in value):
            return layer.document
    return layers[0].document


def _place(problems: dict[Document, list[Problem]], layers: list[_Layer], problem: Problem) -> None:
    """What the shipped cards come to lack by being extended is the extending file's fault."""
    own, origin = layers[0].document, _origin(layers, problem.path)
    if origin is not own and problem.warning:
        return
    if origin is not own and origin.path.is_relative_to(SHIPPED_SCENARIOS):
        message = (
            f"with this file's changes, `{dotted(problem.path[:2])}` "
            f"of the extended set fails: {problem.message}"
        )
        origin, problem = own, Problem(("extends",), message)
    problems[origin].append(problem)
