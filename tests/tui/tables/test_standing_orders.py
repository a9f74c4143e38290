import io

import pytest

from campaign.cli.plain.play import play_plain
from tests.duels.arena.positions import field, seat
from tests.tui.driving import drive, duel_open_run
from tests.tui.tables.arena import test_arena_table as arena
from tests.tui.tables.monster_box import test_box_table as box


@pytest.mark.parametrize(("held", "cards", "points"), [("fffww", 8, 3), ("f", 7, 0)])
def test_draw_until_full_stops_at_a_full_field_or_the_last_point(held, cards, points):
    async def script(player):
        await player.press("D")
        game = player.run.match.game
        assert (sum(game.sides[0].field), game.points, game.turn) == (cards, points, 3)
        await player.press("down")
        assert player.screen.live

    drive(script, box.table(own=held))


def test_draw_until_full_is_over_once_it_has_stopped():
    async def script(player):
        await player.press("D")
        await player.choose("discard:fire")
        assert sum(player.run.match.game.sides[0].field) == 7

    drive(script, box.table(own="fffww"))


def test_plain_draws_until_full(monkeypatch):
    open_run = box.table(own="fffww")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"draw until full\nquit\n")))
    play_plain(open_run)
    assert sum(open_run.run.match.game.sides[0].field) == 8


def test_the_run_offers_only_the_games_options():
    assert "draw-until-full" not in [option.id for option in box.table().frame().options]


def attacked():
    reserve = seat(reserve="stoker", hand="undertow", filled=False)
    open_run = arena.table(field("reed-bed", ann="bittern"), field("salt-flat"), bob=reserve)
    game = open_run.run.match.game
    game.active = game.decider = 1
    arena.play(game, "place:stoker:1")
    return open_run


def test_do_not_ask_again_lasts_for_the_turn():
    async def script(player):
        await player.take("Do not ask again this turn")
        assert (player.frame.view["turn"], player.frame.view["combat"]) == (7, None)
        assert player.screen.live

    drive(script, attacked())


@pytest.mark.parametrize("skips", [True, False])
def test_a_step_with_nothing_to_play_passes_by_itself(skips):
    async def script(player):
        await player.choose("place:tide-mare:2")
        assert ([option.id for option in player.frame.options] == ["end"]) != skips

    locked = seat(reserve=arena.RESERVE, hand="great-flood", filled=False)
    drive(script, arena.table(field("reed-bed"), field("salt-flat"), ann=locked), skip_obvious=skips)


def test_a_long_card_takes_the_column_beside_the_menu():
    async def script(player):
        await player.press("down")
        assert "Weigh the Purse" in "".join(line[46:] for line in player.lines[16:21])

    drive(script, duel_open_run("monster-box", decks=("ferry-thieves", "dyke-wardens")))
