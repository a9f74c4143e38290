from types import SimpleNamespace

import pytest

from campaign.core.fields import FLAG, TEXT, Field, list_of, number, one_of, table, word
from campaign.core.reader import Inconsistent, Reader

SEAT = table(SimpleNamespace, (Field("name", TEXT), Field("out", FLAG)))
GAME = table(
    SimpleNamespace,
    (
        Field("phase", word(("opening", "main"))),
        Field("variant", one_of({"standard": False, "named": True}), "named"),
        Field("first", number(high=1), absent=-1),
        Field("seats", list_of(SEAT, 1, 2, tuple)),
    ),
)
SAVED = {"phase": "main", "variant": "named", "seats": [{"name": "Ash", "out": False}]}


def test_one_list_of_fields_reads_and_writes():
    game = GAME.read(Reader(SAVED))
    assert game == SimpleNamespace(
        phase=1, named=True, first=-1, seats=(SimpleNamespace(name="Ash", out=False),)
    )
    assert GAME.write(game) == SAVED
    game.first = 0
    assert GAME.read(Reader(GAME.write(game))).first == 0


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"phase": None}, "`phase` is missing"),
        ({"phase": "late"}, "`phase` cannot be `late`"),
        ({"variant": True}, "`variant` must be text"),
        ({"first": -1}, "`first` must be a whole number from 0 to 1"),
        ({"seats": []}, "`seats` cannot have 0 entries"),
        ({"seats": [{"name": "Ash", "out": 0}]}, "`seats.0.out` must be true or false"),
    ],
)
def test_a_wrong_value_is_refused_with_its_place(change, message):
    with pytest.raises(Inconsistent, match=message):
        GAME.read(Reader(SAVED | change))
