"""Whatever a release offered to scripts and authors stays. UPDATE_SNAPSHOTS=1 only ever adds to the list."""

import os
from dataclasses import fields, is_dataclass
from inspect import isfunction, signature
from pathlib import Path

import click

import campaign
from campaign.board.words.effects import EFFECTS
from campaign.cli.main import program
from campaign.content.catalogue import cookbook_entries, shipped_entries
from campaign.content.format.schema import json_schema
from campaign.content.loading.loader import shipped_cards
from campaign.core.registry import DUELS, duel_named

RELEASED = Path(__file__).with_name("released_interface.txt")


def flags():
    context = click.Context(program)
    for name in program.list_commands(context):
        for parameter in program.get_command(context, name).params:
            yield from (f"campaign {name} {word}" for word in parameter.opts if word.startswith("-"))
        yield f"campaign {name}"


def python_names():
    for name in campaign.__all__:
        thing = getattr(campaign, name)
        if isfunction(thing):
            members = list(signature(thing).parameters)
        elif name in ("Option", "Event"):
            # Their other members serve the screens.
            members = {"Option": ("id", "label", "note", "warning"), "Event": ("type", "text", "facts")}[name]
            members = [member for member in members if hasattr(thing, member)]
        else:
            members = [each.name for each in fields(thing)] if is_dataclass(thing) else vars(thing)
        yield f"python campaign.{name}"
        yield from (f"python campaign.{name}.{member}" for member in members if not member.startswith("_"))


def language_tables(definitions):
    words = {"Selector", "Condition", "Modifier", "OwnEvent", *(verb.__name__ for verb in EFFECTS)}
    return [name for name in definitions if name.rpartition(".")[2] in words]


def toml_keys(node, definitions, path):
    """Each key by its whole path, with `*` for an id, and each word that it takes.

    The words of the rule language hold each other, so each of their tables is listed once, by its name.
    """
    if "$ref" in node:
        name = node["$ref"].rpartition("/")[2]
        if name in language_tables(definitions):
            return
        node = definitions[name]
    yield from (f"{path} = {word}" for word in node.get("enum", ()))
    inner = dict(node.get("properties", {}))
    if isinstance(node.get("additionalProperties"), dict):
        inner["*"] = node["additionalProperties"]
    for key, child in inner.items():
        yield f"{path}.{key}"
        yield from toml_keys(child, definitions, f"{path}.{key}")
    for child in filter(None, [node.get("items"), *node.get("oneOf", ()), *node.get("anyOf", ())]):
        yield from toml_keys(child, definitions, path)


def shipped_ids():
    """Scenarios name the shipped cards and decks, and commands the shipped scenarios."""
    yield from (f"shipped {entry.name}" for entry in shipped_entries() + cookbook_entries())
    for name in DUELS:
        duel, cards = duel_named(name), shipped_cards(name)
        yield from (f"{name} card {card}" for card in duel.faces(cards))
        yield from (f"{name} deck {deck}" for deck in duel.decks(cards))


def test_every_released_command_flag_key_and_id_is_still_offered():
    definitions = json_schema()["definitions"]
    offered = {*flags(), *python_names(), *shipped_ids()}
    for kind in ("scenario", "campaign", *DUELS):
        offered.update(toml_keys(definitions[kind], definitions, f"{kind} file"))
    for name in language_tables(definitions):
        offered.update(toml_keys(definitions[name], definitions, name))
    released = set(RELEASED.read_text(encoding="utf-8").splitlines())
    if os.environ.get("UPDATE_SNAPSHOTS"):
        released |= offered
        RELEASED.write_text("".join(f"{line}\n" for line in sorted(released)), encoding="utf-8")
    assert released - offered == set(), "released files or scripts would break"
    assert offered - released == set(), "new names must join the list"
