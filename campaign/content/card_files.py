"""Card files: their header, and the merging of a set into the one that it extends."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Any, Literal

from campaign.content import limits
from campaign.content.cascades import first_causes
from campaign.content.desk import Desk
from campaign.content.documents import Document, dotted
from campaign.content.format.salvage import Salvage, salvage
from campaign.content.format.shapes import Record
from campaign.content.places import SHIPPED_SCENARIOS
from campaign.core.data import Data, KeyPath
from campaign.core.flaws import Flaw
from campaign.core.spec import definition, key
from campaign.core.spelling import closest
from campaign.duels.registry import DuelName, duel_named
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


def read_card_set(desk: Desk, document: Document) -> CardSet | None:
    """The merged set; None, with the reasons noted, unless it is sound enough to check loadouts against."""
    layers = _layers(desk, document)
    if not layers:
        return None
    duel = duel_named(layers[0].header.duel)
    merged: Data = {}
    for layer in reversed(layers):
        merged = _merge(merged, layer.body)
    cards = salvage(duel.card_set, merged)
    flaws: dict[Document, list[Flaw]] = defaultdict(list)
    for flaw in cards.flaws:
        if len(flaw.path) == 1 and flaw.path[0] not in merged:
            flaw = replace(
                flaw, message=f'{flaw.message}, or take the shipped ones: `extends = "{duel.name}"`'
            )
        flaws[_origin(layers, flaw.path)].append(flaw)
    sense = [] if cards.value is None else first_causes(cards.value, duel.flaws)
    for flaw in filter(cards.trusts, sense):
        _place(flaws, layers, replace(flaw, path=cards.as_written(flaw.path)))
    for origin, own in flaws.items():
        desk.note(origin, own)
    is_sound = cards.value is not None and not cards.lost and all(flaw.warning for flaw in sense)
    return CardSet(duel.name, cards.value) if is_sound else None


def _layers(desk: Desk, document: Document) -> list[_Layer]:
    """The file, then the one that it extends, and so on; none if the chain is broken."""
    layers = [first] if (first := _layer(desk, document)) else []
    while layers and (reference := layers[-1].header.extends) is not None:
        last = layers[-1]
        extended = desk.follow(last.document, ("extends",), reference, "card set")
        if not (layer := extended and _layer(desk, extended)):
            return []
        if any(layer.document is other.document for other in layers):
            fault = f"`{reference}` leads back to this file; a card set cannot extend itself"
        elif layer.header.duel != last.header.duel:
            fault = f"`{reference}` holds cards for `{layer.header.duel}`, not `{last.header.duel}`"
        elif len(layers) > limits.LONGEST_EXTENDS:
            fault = f"the chain of `extends` is too long; the limit is {limits.LONGEST_EXTENDS}"
        else:
            layers.append(layer)
            continue
        desk.note(last.document, [Flaw(("extends",), fault)])
        return []
    return layers


def _layer(desk: Desk, document: Document) -> _Layer | None:
    names = list(Record(CardFile).keys)
    few = list(document.data)[: limits.MOST_PROBLEMS]
    in_header = {name for name in few if closest(name, names)}
    header: Salvage[CardFile] = salvage(
        CardFile, {name: document.data[name] for name in few if name in in_header}
    )
    desk.note(document, header.flaws)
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


def _place(flaws: dict[Document, list[Flaw]], layers: list[_Layer], flaw: Flaw) -> None:
    """What the shipped cards come to lack by being extended is the extending file's fault."""
    own, origin = layers[0].document, _origin(layers, flaw.path)
    if origin is not own and flaw.warning:
        return
    if origin is not own and origin.path.is_relative_to(SHIPPED_SCENARIOS):
        message = (
            f"with this file's changes, `{dotted(flaw.path[:2])}` of the extended set fails: {flaw.message}"
        )
        origin, flaw = own, Flaw(("extends",), message)
    flaws[origin].append(flaw)
