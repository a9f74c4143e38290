"""Unions and recursive definitions, in the validator, the schema, `dump` and the reference."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Literal

import jsonschema
import pytest
import tomli
import tomli_w

from campaign.content import limits
from campaign.content.format import schema
from campaign.content.format.recovery import recover
from campaign.content.format.shapes import Kinds, RecordShape
from campaign.content.format.validate import Invalid, build
from campaign.content.loading.documents import open_document
from campaign.core.spec import Id, definition, dump, key
from scripts import write_reference
from tests.content.authoring import write


@definition
class Not:
    """The opposite."""

    not_: Condition = key("What must not hold.")


@definition
class AnyOf:
    """One of several."""

    any: tuple[Condition, ...] = key("The alternatives.", fewest=1)


@definition
class Counter:
    """A counter has got so far."""

    at_least: int = key("How far.")
    counter: Id = key("Which.")


@definition
class Crowd:
    """So many figures."""

    at_least: int = key("How many.")
    count: Selector = key("Which.")


@definition
class OfKind:
    """Figures of a kind."""

    kind: Id = key("The kind.")
    area: Id | None = key("Only here.", default=None)


@definition
class InArea:
    """Figures in an area."""

    area: Id = key("The area.")


@definition
class Near:
    """Figures nearby."""

    within: int = key("How near.", default=1)


@definition
class Per:
    """An amount that counts."""

    per: Selector = key("What is counted.")


@definition
class Step(ABC):
    """What every effect takes."""

    if_: Condition | None = key("Only while this holds.", default=None)

    @abstractmethod
    def text(self): ...


@definition
class Repeat(Step):
    """Several effects."""

    do: Literal["repeat"] = key("The verb.")
    effects: tuple[Effect, ...] = key("What is done.", fewest=1)

    def text(self):
        return ", ".join(effect.text() for effect in self.effects)


@definition
class Damage(Step):
    """Takes health."""

    do: Literal["damage", "drain"] = key("The verb.")
    amount: int | Per = key("How much.", default=1, low=1, high=9)
    to: Literal["self", "target"] | Selector = key("Whom.", default="target")
    spares: tuple[Id, ...] | Selector = key("Whom not.", default=())
    pierces: bool | int = key("All armour, or so much.", default=False)

    def text(self):
        return f"{self.do} {self.amount}"


Condition = Not | AnyOf | Counter | Crowd
Selector = OfKind | InArea | Near
Effect = Repeat | Damage


@definition
class Rules:
    """A file."""

    effects: tuple[Effect, ...] = key("The effects.")


def hit(keys):
    return f'effects = [{{ do = "damage", {keys} }}]'


def nested(depth):
    return (
        "effects = "
        + '[{ do = "repeat", effects = ' * (depth - 1)
        + '[{ do = "drain" }]'
        + " }]" * (depth - 1)
    )


@pytest.fixture
def json_schema(monkeypatch):
    monkeypatch.setattr(schema, "root_of", lambda _: RecordShape(Rules))
    return jsonschema.Draft7Validator(schema.json_schema("scenario"))


ALARM = Counter(counter="alarm", at_least=3)


@pytest.mark.parametrize(
    ("keys", "field", "value"),
    [
        ('to = "self"', "to", "self"),
        ('to = { kind = "wolf" }', "to", OfKind(kind="wolf")),
        ('to = { area = "den" }', "to", InArea(area="den")),
        ('to = { area = "den", kind = "wolf" }', "to", OfKind(kind="wolf", area="den")),
        ("to = { within = 2 }", "to", Near(within=2)),
        ("to = {}", "to", Near()),
        ("amount = 2", "amount", 2),
        ('amount = { per = { kind = "wolf" } }', "amount", Per(per=OfKind(kind="wolf"))),
        ('spares = ["ann"]', "spares", ("ann",)),
        ('spares = "ann"', "spares", ("ann",)),
        ("spares = 12", "spares", ("12",)),
        ('spares = { kind = "wolf" }', "spares", OfKind(kind="wolf")),
        ("pierces = 0", "pierces", 0),
        ("if = { count = {}, at_least = 2 }", "if_", Crowd(count=Near(), at_least=2)),
        ('if.not.any = [{ counter = "alarm", at_least = 3 }]', "if_", Not(not_=AnyOf(any=(ALARM,)))),
        ('if.any = { not = { counter = "alarm", at_least = 3 } }', "if_", AnyOf(any=(Not(not_=ALARM),))),
    ],
)
def test_each_form_is_read_is_valid_by_the_schema_and_is_written_back(json_schema, keys, field, value):
    data = tomli.loads(hit(keys))
    rules = build(Rules, data)
    assert repr(getattr(rules.effects[0], field)) == repr(value)
    json_schema.validate(data)
    for defaults in (True, False):
        written = tomli.loads(tomli_w.dumps(dump(rules, defaults=defaults)))
        assert repr(build(Rules, written)) == repr(rules)
        json_schema.validate(written)


@pytest.mark.parametrize(
    ("text", "marked", "message"),
    [
        (hit('to = "slef"'), '"slef"', "`to` cannot be `slef`; did you mean `self`?"),
        (hit('to = "wolf"'), '"wolf"', '`to` must be `self` or `target`, or a table, not "wolf"'),
        (hit("to = 3"), "3", "`to` must be `self` or `target`, or a table, not 3"),
        (hit('to = { knid = "wolf" }'), "knid", "unknown key `knid`; did you mean `kind`?"),
        (hit("to = { zzz = 1 }"), "zzz", "unknown key `zzz`; here you can use `kind`, `area` or `within`"),
        (hit("to = { kind = true }"), "true", "`kind` must be an id, not true"),
        (hit("amount = 10"), "10", "must be a whole number from 1 to 9, or a table, not 10"),
        (hit('amount = "2"'), '"2"', 'not "2"; write 2 without quotes'),
        (hit("amount = {}"), "amount", "`per` is missing; add it, as a table"),
        (hit('if = "alarm"'), '"alarm"', "{ KEY = ... }, with `not`, `any`, `counter` or `count`"),
        (hit("if = { at_least = 1 }"), "if", "`if` needs one of the keys `not`, `any`, `counter` or `count`"),
        (hit("if = { not = { zzz = 1 } }"), "zzz", "unknown key `zzz`; `not` needs one of the keys"),
        (hit("if = { not = {}, any = [] }"), "if", "`if` cannot have both `not` and `any`"),
        (hit('if.any = [{ counter = "a" }]'), "{", "`at_least` is missing"),
        (hit('if.any = { counter = "a", at_least = "x" }'), '"x"', "`at_least` must be a whole number"),
        ('effects = { do = "zzz" }', '"zzz"', "`do` cannot be `zzz`; use `repeat`, `damage` or `drain`"),
        ('effects = [{ do = "repeat", effects = { do = "drian" } }]', '"drian"', "did you mean `drain`?"),
        ("effects = [{ amount = 1 }]", "{", "`do` is missing"),
        ('[effects.first]\ndo = "drain"', "effects", "start each with [[effects]], and no name"),
    ],
)
def test_a_problem_gives_one_placed_message_and_the_rest_is_still_read(json_schema, text, marked, message):
    document = open_document(write("s.toml", text), "s.toml")
    recovered = recover(Rules, document.data)
    (problem,) = document.problems(recovered.problems)
    assert message in problem.message
    assert problem.source[problem.column - 1 :][: problem.width] == marked
    assert recovered.value is not None
    assert not json_schema.is_valid(document.data)


def test_effects_inherit_keys_keep_their_methods_and_are_written_verb_first():
    (effect,) = build(Rules, tomli.loads(nested(3))).effects
    assert effect.text() == "drain 1"
    assert list(dump(Damage(do="drain", if_=ALARM), defaults=False)) == ["do", "if"]


@pytest.mark.parametrize(
    "text",
    [nested, lambda depth: hit("if" + ".not" * (depth - 2) + ' = { counter = "a", at_least = 1 }')],
    ids=["effects", "conditions"],
)
def test_nesting_is_read_to_its_limit_and_refused_one_deeper(text):
    assert build(Rules, tomli.loads(text(limits.DEEPEST_RULE)))
    document = open_document(write("s.toml", "\n" + text(limits.DEEPEST_RULE + 1)), "s.toml")
    (problem,) = document.problems(recover(Rules, document.data).problems)
    assert problem.line == 2
    assert problem.message.endswith("is nested too deeply; the limit is 8 levels")


def test_data_nested_past_the_stack_is_refused_at_the_limit():
    condition = {}
    for _ in range(5000):
        condition = {"not": condition}
    with pytest.raises(Invalid) as refusal:
        build(Rules, {"effects": [{"do": "drain", "if": condition}]})
    assert [problem.path for problem in refusal.value.problems] == [("effects", 0, "if", *["not"] * 7)]


@definition
class Drain:
    do: Literal["drain"] = key("The verb.")


@definition
class Around:
    area: Id = key("The area.")
    kind: Id | None = key("Only these.", default=None)


@pytest.mark.parametrize("pair", [(Damage, Drain), (InArea, Around), (OfKind, Around)])
def test_a_union_whose_tables_could_be_confused_is_a_problem_of_the_program(pair):
    with pytest.raises(TypeError, match="cannot be told apart"):
        Kinds(tuple(map(RecordShape, pair))).choose({})


def test_the_reference_lists_inherited_keys_once_and_says_how_tables_are_told_apart(monkeypatch):
    monkeypatch.setattr(write_reference, "root_of", lambda _: RecordShape(Rules))
    page = write_reference.pages()[write_reference.DOCS / "reference" / "scenario.md"]
    assert page.count("Only while this holds.") == page.count("## Not\n") == 1
    assert page.count("It takes every key of [step](#step)") == 2
    assert "[repeat](#repeat) or [damage](#damage) (told apart by `do`)" in page
    assert "(told apart by the key `not`, `any`, `counter` or `count`)" in page
    assert "| `amount` | a whole number from 1 to 9, or [per](#per) | `1` |" in page
    assert "at most 8 levels deep" in page
