"""Whatever is done to a valid file, `check` gives no traceback, and whatever it passes also plays.

CAMPAIGN_MUTATIONS sets how many mutants each case tries.
"""

import datetime
import os
import random
from copy import deepcopy
from pathlib import Path

import pytest
import tomli
import tomli_w

from campaign.content.checks.files import check_files
from campaign.content.format.schema import root_of
from campaign.content.format.shapes import Either, Kinds, ListOf, Number, RecordShape, Switch, TableOf, Words
from campaign.content.graphs.importing import import_graph
from campaign.content.loading.embedded import bundle_from_data, bundle_to_data
from campaign.content.loading.loader import load_file
from campaign.content.problems import CONTROL, BadFile
from campaign.content.starter import write_starter
from campaign.core.registry import DUELS
from tests.content.authoring import loaded, play_on, start, write

MUTANTS = int(os.environ.get("CAMPAIGN_MUTATIONS", "40"))
KINDS = ["scenario", "campaign", *DUELS]
ODD_VALUES = [
    0,
    -1,
    2.5,
    10**12,
    float("nan"),
    True,
    "",
    "all",
    "[/",
    "\x1b",
    "../x",
    [],
    {},
    [[]],
    [{}],
    {"a": 1},
    datetime.date(2000, 1, 1),
]
ODD_TEXT = [*"\"'[]{}=,.#\\\n\t\0 é“”0-:", '"""', "[[", "\ufeff", "1,5", "\u0301"]


def places(value):
    """Each table or list with each of its keys."""
    for step in list(value if isinstance(value, dict) else range(len(value))):
        yield value, step
        if isinstance(value[step], dict | list):
            yield from places(value[step])


def names_in(data):
    words = (word for holder, step in places(data) for word in (step, holder[step]))
    return sorted({word for word in words if isinstance(word, str)})


def damage(data, _kind, rng):
    """A change that knows nothing of the format."""
    holder, step = rng.choice(list(places(data)))
    other, other_step = rng.choice(list(places(data)))
    match rng.randrange(4):
        case 0:
            del holder[step]
        case 1 if isinstance(step, str):
            holder[rng.choice([step[1:], step.upper(), rng.choice(names_in(data))])] = holder.pop(step)
        case 2:
            holder[step] = deepcopy(other[other_step])
        case _:
            holder[step] = deepcopy(rng.choice(ODD_VALUES))


def tables(shape, value):
    """Each table of the data with its definition."""
    if isinstance(shape, Kinds | Either) and (choice := shape.choose(value)) is not None:
        yield from tables(shape.options[choice], value)
    elif isinstance(shape, RecordShape) and isinstance(value, dict):
        yield shape, value
        for name in filter(shape.keys.__contains__, value):
            yield from tables(shape.keys[name].shape, value[name])
    elif isinstance(shape, ListOf):
        for entry in value if isinstance(value, list) else [value]:
            yield from tables(shape.item, entry)
    elif isinstance(shape, TableOf):
        for entry in value.values():
            yield from tables(shape.item, entry)


def invent(shape, ids, rng):
    match shape:
        case Switch():
            return rng.random() < 0.5
        case Number():
            low, high = shape.bounds
            return min(max(rng.choice([low, 0, 1, 2, 3, 6, 400, min(high, 1000)]), low), high)
        case Words(words):
            return rng.choice(words)
        case ListOf(item, fewest):
            return [invent(item, ids, rng) for _ in range(fewest or rng.choice([0, 1, 1, 2]))]
        case TableOf(_, item):
            return {rng.choice(ids): invent(item, ids, rng)}
        case RecordShape():
            keys = {name: key for name, key in shape.keys.items() if key.required or rng.random() < 0.15}
            return {name: invent(key.shape, ids, rng) for name, key in keys.items()}
        case Kinds(options) | Either(options):
            return invent(rng.choice(options), ids, rng)
    return rng.choice(ids)


def rewrite(data, kind, rng):
    """A well-shaped change, which leaves it to the checks of sense and to the rules."""
    record, table = rng.choice(list(tables(root_of(kind), data)))
    name = rng.choice(list(record.keys))
    values = (holder[step] for holder, step in places(data))
    ids = [value for value in values if isinstance(value, str) and value.islower()]
    table[name] = invent(record.keys[name].shape, ids, rng)


def mistype(text, rng):
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(text))
        text = text[:at] + rng.choice(["", *ODD_TEXT]) + text[at + rng.choice([0, 1, 1, 9]) :]
    return text


def mutant(text, kind, rng):
    change = rng.choice([mistype, damage, rewrite, rewrite])
    if change is mistype:
        return mistype(text, rng)
    data = tomli.loads(text)
    for _ in range(rng.randint(1, 2)):
        change(data, kind, rng)
    return tomli_w.dumps(data)


def starts(bundle):
    """Every chapter and encounter, or the file's own deck."""
    if not bundle.scenarios:
        (card_set,) = bundle.card_sets.values()
        decks = getattr(card_set.cards, "teams", None) or card_set.cards.decks
        return [{"decks": (*decks,)[-1:] * 2}]
    chapters = [{"chapter": name} for name in bundle.campaign.chapters] if bundle.campaign else [{}]
    encounters = (each.id for scenario in bundle.scenarios.values() for each in scenario.encounters)
    return chapters + [{"encounter": name} for name in encounters if name]


@pytest.mark.parametrize("kind", KINDS)
def test_check_never_crashes_and_whatever_it_passes_plays(kind):
    files = [file for file in write_starter("s.toml", kind) if file.endswith(".toml")]
    passed = 0
    for seed in range(MUTANTS):
        rng = random.Random(f"{kind} {seed}")
        file = rng.choice(files)
        valid = Path(file).read_text("utf-8")
        write(file, mutant(valid, kind if file == "s.toml" else "scenario", rng))
        problems = check_files(["s.toml"])
        assert not any(CONTROL.search(problem.report().replace("\n", "")) for problem in problems)
        if all(problem.warning for problem in problems):
            passed += 1
            bundle = load_file("s.toml")
            assert bundle_from_data(bundle_to_data(bundle)) == bundle
            for setup in starts(bundle):
                play_on(start(bundle, seed, **setup), 40, seed)
        write(file, valid)
    assert MUTANTS // 10 < passed < MUTANTS


@pytest.mark.parametrize(
    "valid",
    [
        'source,target,km\na,"b c",1\n"b c",d,2\n',
        'graph [\nnode [ id 1 label "a" graphics [ x 1 y 2 ] ] '
        'node [ id 2 label "b" ] edge [ source 1 target 2 ] ]',
        '{"nodes": [{"id": "a", "pos": [1, 2]}, {"id": 2}], "links": [{"source": "a", "target": 2}]}',
        '<graphml><key id="x" for="node" attr.name="x" attr.type="double"/><graph><node id="a">'
        '<data key="x">1</data></node><node id="b"/><edge source="a" target="b"/></graph></graphml>',
    ],
    ids=["edges", "gml", "json", "graphml"],
)
def test_import_never_crashes_and_whatever_it_writes_loads(valid):
    refusals = []
    for seed in range(MUTANTS):
        try:
            text = import_graph(write("graph", mistype(valid, random.Random(seed)))).text
        except BadFile as refusal:
            refusals.append(refusal)
        else:
            assert loaded(text).scenarios
    assert 0 < len(refusals) < MUTANTS
    assert all(refusal.problems for refusal in refusals)
