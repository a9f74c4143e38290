from campaign.tui.board.drawing.piece_symbols import Symbols


def view_with(heroes, kinds):
    return {
        "heroes": [{"id": name, "name": name, "symbol": symbol} for name, symbol in heroes.items()],
        "creatures": [{"kind": kind, "kind_name": name, "symbol": ""} for kind, name in kinds.items()],
        "arrivals": [],
    }


def test_pieces_that_start_alike_get_different_letters_and_the_authors_own_come_first():
    symbols = Symbols()
    heroes = {"scout": "", "smith": "", "7": "", "zed": "S"}
    symbols.learn(view_with(heroes, {"bat": "The Bat", "hound": "Bog hound", "狼": "狼"}))
    assert symbols.heroes == {"scout": "C", "smith": "M", "7": "A", "zed": "S"}
    assert symbols.creatures == {"bat": "b", "hound": "h", "狼": "狼"}


def test_a_newcomer_takes_no_letter_that_is_in_use():
    symbols = Symbols()
    symbols.learn(view_with({"scout": ""}, {"bat": "Bat"}))
    symbols.learn(view_with({"scout": "", "sam": ""}, {"badger": "Badger"}))
    assert symbols.heroes == {"scout": "S", "sam": "A"}
    assert symbols.creatures == {"bat": "b", "badger": "a"}
