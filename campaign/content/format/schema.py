"""The JSON Schema of the TOML formats, for editors. Draft 7, the newest that Taplo reads."""

from __future__ import annotations

import json
from typing import Any

from campaign.board.spec.scenario import Scenario
from campaign.content.credits import Credits
from campaign.content.decks.deck_files import DeckFile
from campaign.content.format import shapes
from campaign.content.format.shapes import RecordShape, Shape
from campaign.content.loading.card_files import CardFile
from campaign.content.reuse.bestiary import Bestiary
from campaign.core.data import Data
from campaign.core.registry import DUELS, duel_named
from campaign.core.spec import dump
from campaign.story.spec.campaign import Campaign
from campaign.story.spec.expedition import ExpeditionRules

_DRAFT = "http://json-schema.org/draft-07/schema#"


def root_of(kind: str) -> RecordShape:
    """The definition of a file: `scenario`, `campaign`, `deck`, `expedition`, `bestiary`, or a duel."""
    definitions = {
        "scenario": Scenario,
        "campaign": Campaign,
        "bestiary": Bestiary,
        "deck": DeckFile,
        "expedition": ExpeditionRules,
    }
    return RecordShape(duel_named(kind).card_set if kind in DUELS else definitions[kind])


def schema_text(kind: str | None = None) -> str:
    return json.dumps(json_schema(kind), indent=2, ensure_ascii=False) + "\n"


def json_schema(kind: str | None = None) -> Data:
    """The schema of one kind of file, or one that takes any kind."""
    writer = _Writer()
    if kind:
        schema = writer.file(kind)
    else:
        kinds = ("scenario", "campaign", "deck", "expedition", "bestiary", *DUELS)
        writer.definitions |= {each: writer.file(each) for each in kinds}
        schema = {
            "title": "campaign file",
            "description": "A scenario, a campaign, a deck, an expedition, a bestiary or a card set.",
            "type": "object",
            "oneOf": [_reference(each) for each in kinds],
        }
    return {"$schema": _DRAFT, **schema, "definitions": writer.definitions}


class _Writer:
    def __init__(self) -> None:
        self.definitions: Data = {}
        self.names: dict[RecordShape, str] = {}

    def file(self, kind: str) -> Data:
        schema = self.table(root_of(kind))
        word = "card set" if kind in DUELS else kind
        schema["properties"]["kind"] = {"description": "What kind of file this is.", "enum": [word]}
        schema["properties"] |= self.table(RecordShape(Credits))["properties"]
        if kind in ("deck", "expedition", "bestiary"):
            schema["required"].append("kind")
        if kind not in DUELS:
            return schema
        header = self.table(RecordShape(CardFile))
        header["properties"]["duel"]["enum"] = [kind]
        # What a set must hold can come from the one that it extends.
        for table in schema["properties"].values():
            table.pop("minProperties", None)
        return schema | {
            "properties": header["properties"] | schema["properties"],
            "required": header["required"],
            "if": {"required": ["extends"]},
            "else": _given(required=schema.get("required")),
        }

    def table(self, record: RecordShape) -> Data:
        return _given(
            title=record.title,
            description=record.doc,
            type="object",
            properties={name: self.key(key) for name, key in record.keys.items()},
            required=[name for name, key in record.keys.items() if key.required] or None,
            additionalProperties=False,
        )

    def key(self, key: shapes.Key) -> Data:
        default = None if key.required or key.default in ("", (), {}) else dump(key.default)
        return _given(description=key.doc, **self.shape(key.shape), default=default)

    def shape(self, shape: Shape) -> Data:
        match shape:
            case shapes.Switch():
                return {"type": "boolean"}
            case shapes.Number(step):
                low, high = shape.bounds
                kind, multiple = ("integer", None) if step == 1 else ("number", step)
                return _given(type=kind, minimum=low, maximum=high, multipleOf=multiple)
            case shapes.Text("id"):
                return {"type": ["string", "integer"], "minLength": 1, "maxLength": shape.longest}
            case shapes.Text():
                return {"type": "string", "maxLength": shape.longest}
            case shapes.Words(words):
                return {"enum": list(words)}
            case shapes.ListOf(item, fewest, most):
                entry = self.shape(item)
                entries = _given(items=entry, minItems=fewest, maxItems=most)
                if (fewest or 0) > 1:
                    return {"type": "array", **entries}
                # A lone entry may stand for the list. Inside an `anyOf`, Taplo would complete no key of it.
                return {**entries, "if": {"type": "array"}, "else": entry}
            case shapes.TableOf(name, item, fewest, most):
                names = self.shape(name) if isinstance(name, shapes.Words) else None
                sizes = _given(minProperties=fewest, maxProperties=most, propertyNames=names)
                return {"type": "object", "additionalProperties": self.shape(item), **sizes}
            case RecordShape():
                return self.record(shape)
            case shapes.Kinds(options) | shapes.Either(options):
                return {"anyOf": [self.shape(option) for option in options]}

    def record(self, record: RecordShape) -> Data:
        """Several duels define an `Effect`, so a duel's names carry its folder's."""
        if record not in self.names:
            module, name = record.definition.__module__, record.definition.__name__
            package = module.split(".")
            short = ".".join([*package[2:3] * (package[1] == "duels"), name])
            self.names[record] = name = f"{module}.{name}" if short in self.definitions else short
            self.definitions[name] = {}
            self.definitions[name] = self.table(record)
        return _reference(self.names[record])


def _reference(name: str) -> Data:
    return {"$ref": f"#/definitions/{name}"}


def _given(**keywords: Any) -> Data:
    return {name: value for name, value in keywords.items() if value is not None}
