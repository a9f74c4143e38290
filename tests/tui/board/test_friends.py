from campaign.cli.json_play import play_json
from campaign.cli.plain.play import play_plain
from campaign.story.setup import Member
from tests.board.team.test_teamwork import GATE, PARTY, ROAD
from tests.cli.by_ear import heard
from tests.tui.board.maps import open_run_on
from tests.tui.driving import drive


def on_the_road(tmp_path, more="", party=PARTY):
    (tmp_path / "road.toml").write_text(ROAD + more)
    return open_run_on(tmp_path / "road.toml", party=party)


def test_the_end_key_passes_to_the_friend_and_the_screen_says_so(tmp_path):
    async def script(player):
        assert "Player 1 · Ann has 2 actions" in player.text
        assert "→ move to e1" in player.text
        await player.press("e")
        assert "Player 2 · Bob has 2 actions" in player.text

    drive(script, on_the_road(tmp_path))


def test_an_order_is_given_from_the_menu_and_changes_the_plan(tmp_path):
    async def script(player):
        await player.press("P")
        for label in ("Give Cy an order", "Go to an area", "Nook"):
            await player.take(label)
        assert "→ move to nook" in player.text

    drive(script, on_the_road(tmp_path))


def test_a_companion_asks_and_its_duel_is_told_over_the_map(tmp_path):
    async def script(player):
        await player.press("e", "e")
        assert "Everyone · Cy asks to move to e1, which starts a duel." in player.text
        await player.take("Go ahead")
        await player.take("Leave it to Cy")
        assert "Cy played a card battle against Porter" in player.text
        assert player.frame.kind == "map"

    drive(script, on_the_road(tmp_path, GATE))


def test_a_friend_joins_a_lone_player_from_the_menu(tmp_path):
    async def script(player):
        await player.press("escape")
        for label in ("Players and companions", "A friend joins", "As Bob"):
            await player.take(label)
        await player.press("D", "i", "enter")
        assert "Bob (Di)" in player.text

    drive(script, on_the_road(tmp_path, party=(Member("ann"), Member("bob"))))


def test_plain_says_who_decides_and_takes_an_order_by_name(tmp_path):
    with on_the_road(tmp_path) as open_run:
        said = "".join(heard(lambda: play_plain(open_run), ["party", "1", "hold here", "end"]))
    assert "Cy (do as you think best) plans to move to e1, then move to e2." in said
    assert "Cy (hold mid) plans to wait." in said
    assert "Player 2 decides." in said


def test_json_says_nothing_of_players_until_a_line_names_them(tmp_path):
    with on_the_road(tmp_path) as open_run:
        lines = "".join(heard(lambda: play_json(open_run), [":players Ada"])).splitlines()
    assert '"players"' not in lines[0]
    assert '"player": "Ada"' in lines[-1]
