from campaign.board.spec.goal import Goal
from campaign.board.spec.pieces import Creature, Hero
from campaign.board.spec.scenario import Scenario
from campaign.tui.board.drawing.piece_symbols import symbols_of


def test_pieces_that_start_alike_get_different_letters_and_the_authors_own_come_first():
    heroes = {"scout": Hero(), "smith": Hero(), "7": Hero(), "zed": Hero(symbol="S")}
    creatures = {"bat": Creature(name="The Bat"), "hound": Creature(name="Bog hound"), "狼": Creature()}
    symbols = symbols_of(
        Scenario(format=1, title="", areas={}, heroes=heroes, creatures=creatures, goal=Goal())
    )
    assert symbols.heroes == {"scout": "C", "smith": "M", "7": "A", "zed": "S"}
    assert symbols.creatures == {"bat": "b", "hound": "h", "狼": "狼"}
