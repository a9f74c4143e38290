import pytest

from campaign.content.loading.loader import load_duel
from campaign.duels.monster_box.rules.conditions import BLIGHT, SHIELD, SNARED
from campaign.tui.tables.monster_box.layout import halves
from campaign.tui.tables.monster_box.screen import BoxScreen
from tests.duels.monster_box.positions import deal, held, last_monster, set_health
from tests.harness import play
from tests.tui.driving import LARGE, SIZES, assert_snapshot, drive, duel_open_run


def table(own="fffwwpr", foe="wpp", change=None, **choice):
    """The player's Wick Moth against a Peat King, in the third turn."""
    open_run = duel_open_run("monster-box", **{"decks": ("lamplighters", "sunken-choir"), **choice})
    game = open_run.run.match.game
    game.first = game.current = game.decider = 0
    play(game, f"scan:{game.sides[0].team[0].id}", "scan:peat-king")
    game.turn, game.points = 3, 6
    deal(game, 0, own)
    deal(game, 1, foe)
    if change:
        change(game)
    game.log.clear()
    return open_run


def game_of(player):
    return player.run.match.game


def battered(game):
    last_monster(game, 0, 400, "window-lamp")
    set_health(game, 1, fire=0, plant=900)
    game.sides[0].conditions[BLIGHT], game.sides[0].conditions[SNARED] = 100, 1
    game.sides[1].conditions[SHIELD] = 200


@pytest.mark.parametrize("size", SIZES)
def test_snapshots(size):
    async def choosing(player):
        await player.press("down")
        assert_snapshot(player, __file__, "opening")

    async def aiming(player):
        await player.press("f", "f", "f")
        assert_snapshot(player, __file__, "aiming")

    drive(choosing, duel_open_run("monster-box", decks=("ferry-thieves", "dyke-wardens")), size=size)
    drive(aiming, table(change=battered), size=size)


@pytest.mark.parametrize(
    ("mouse", "size", "no_color", "settings"),
    [(False, SIZES[0], "1", {"ascii": True}), (True, LARGE, "", {"theme": "light"})],
)
def test_a_whole_duel_is_played_by_keys_and_by_mouse(mouse, size, no_color, settings, monkeypatch):
    if no_color:
        monkeypatch.setenv("NO_COLOR", no_color)

    async def script(player):
        def every_sign_has_an_ascii_twin():
            drawn = "".join(player.lines[1:15])
            assert not settings.get("ascii") or (drawn.isascii() and "?" not in drawn)

        game = game_of(player)
        await player.play_on(mouse=mouse, each=every_sign_has_an_ascii_twin)
        assert game.outcome.ending == "knockout"

    drive(script, duel_open_run("monster-box", level="easy"), size=size, **settings)


def test_picking_cards_by_key_shows_the_damage_before_the_attack_is_made():
    async def script(player):
        before = game_of(player).to_data()
        await player.press("f", "w")
        assert "2 cards: 200 + 200 (fire on plant) = 400, leaving 800" in player.lines[14]
        await player.press("w", "w", "f", "f")
        assert "Flare: 700 + 200 (fire on plant) = 900, leaving 300" in player.lines[14]
        assert "1200→300" in player.text
        assert game_of(player).to_data() == before
        await player.press("enter")
        assert game_of(player).sides[1].health[2] == 300

    drive(script, table())


def test_the_attack_menu_lists_abilities_first_with_their_cost():
    async def script(player):
        await player.take("Attack")
        assert player.labels[:4] == [
            "Last Light (5 cards): 1200…",
            "Flare (3 cards): 900…",
            "Singe (2 cards): 700…",
            "With 6 cards: 800…",
        ]

    drive(script, table())


def test_the_log_has_one_line_for_a_run_of_draws_and_one_for_the_cards_of_an_attack():
    def only_water_to_draw(game):
        game.discards = [count * (kind != 1) for kind, count in enumerate(game.deck)]
        game.deck = [count * (kind == 1) for kind, count in enumerate(game.deck)]

    async def script(player):
        await player.press("d", "d", "d")
        await player.choose("discard:water")
        await player.press("d")
        await player.choose("attack:ffwwwp")
        assert [entry.text for entry in player.screen.director.game_log.entries][:4] == [
            "Player draws 3 water.",
            "Player discards a water card.",
            "Player draws a water card.",
            "Player spends 2 fire, 3 water and 1 plant.",
        ]

    drive(script, table("ffp", change=only_water_to_draw))


def test_a_small_table_puts_abilities_in_plain_words_where_they_fit():
    async def script(player):
        assert "Last Light: 1000, self -200" in player.text
        assert "Mire: 400, snare, blight 100" in player.text

    drive(script, table())


def test_the_very_cards_that_are_clicked_are_picked_and_a_click_on_the_sum_attacks():
    async def script(player):
        for place in (2, 4, 5, 4):
            await player.click_thing(f"place 0 {place}")
        assert player.screen.animation.picked == {2, 5}
        await player.click_thing("sum")
        assert game_of(player).sides[1].health[2] == 800

    drive(script, table())


def test_a_click_on_an_ability_picks_its_cards_or_says_that_they_are_missing():
    async def script(player):
        await player.click_thing("ability 1")
        assert "sets off Flare" in player.text
        await player.click_thing("ability 0")
        assert "Singe: 500" in player.lines[14]
        assert player.screen.animation.picked == {0, 1}

    drive(script, table("ffww"))


def test_a_retreat_is_made_by_clicking_the_monster_and_three_cards():
    async def script(player):
        await player.click_thing("bog-hare")
        assert "Zigzag" in player.text
        for place in (5, 3, 0):
            await player.click_thing(f"place 0 {place}")
        await player.press("enter")
        assert (held(game_of(player), 0), game_of(player).sides[0].monster().id) == ("ffwr", "bog-hare")

    drive(script, table())


def test_recovery_and_comeback_cards_are_played_from_the_table():
    async def script(player):
        await player.click_thing("place 0 6")
        await player.press("enter")
        await player.click_thing("window-lamp")
        await player.press("enter")
        assert game_of(player).sides[0].health[0] == 1000
        assert held(game_of(player), 0) == "fffwwp"

    drive(script, table(change=battered))


def test_cancelling_any_half_chosen_play_changes_nothing():
    async def script(player):
        before, top = game_of(player).to_data(), player.labels
        for branch in ("Attack", "Retreat", "Recover", "Discard"):
            await player.take(branch)
            while player.labels[0].endswith("…"):
                await player.take(0)
            while player.screen.picker.can_cancel:
                await player.press("escape")
            assert (player.labels, player.screen.animation.picked) == (top, set())
        assert game_of(player).to_data() == before

    drive(script, table())


def test_a_key_that_cannot_be_obeyed_says_why():
    async def script(player):
        await player.press("d", "d")
        assert "field is full" in player.text
        assert game_of(player).points == 5

    drive(script, table())


def test_any_visible_card_can_be_read_and_no_hidden_one_is_named():
    def with_secrets(game):
        game.sides[1].conditions[SHIELD] = 200

    async def script(player):
        assert {card.name for card in player.screen.cards.values()}.isdisjoint({"Tallow Monk", "Bell Carp"})
        assert "Monk" not in player.text
        await player.click_thing("seat 1 peat-king")
        assert "Old Claim (3 plant + 1 any)" in player.text
        assert "The next attack on it does 200 less." in player.text
        await player.press("escape")
        await player.click_thing("place 0 6", button=3)
        assert "regains 200 health" in player.text

    drive(script, table(change=with_secrets), size=LARGE)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_scan_draws_the_figure_row_by_row_unless_motion_is_reduced(reduced_motion, monkeypatch):
    rows_drawn, cries = [], []

    async def glance(screen, seconds):
        rows_drawn.extend(screen.animation.scanned.values())
        cries.extend(screen.animation.cries.values())
        for picture in screen.query("BoxTable"):
            assert picture.canvas.width

    monkeypatch.setattr(BoxScreen, "pause", glance)

    async def script(player):
        await player.choose("retreat:mill-eel:fff")
        assert rows_drawn == ([] if reduced_motion else [0, 1, 2, 3, 4])
        await player.choose("attack:wwp")
        assert "-400" in cries

    drive(script, table(), speed="normal", reduced_motion=reduced_motion)


def test_an_authors_monster_is_shown_literally_and_needs_no_figure(tmp_path):
    (tmp_path / "odd.toml").write_text(
        'format = 1\nduel = "monster-box"\nextends = "monster-box"\n'
        'monsters.odd = { name = "[b]火の鳥 of the very long name[/", element = "fire", health = 10000 }\n'
        'teams.odd = { name = "Odd", monsters = ["odd", "mill-eel", "bog-hare"] }\n',
        encoding="utf-8",
    )

    async def script(player):
        assert "[b]火の鳥" in player.lines[1]
        assert "( o   o )" in player.text
        for size in ((30, 8), (113, 36), (200, 60)):
            await player.resize(*size)
        assert {strip.cell_length for strip in player.strips} == {200}

    drive(
        script, table(decks=("odd", "sunken-choir"), bundle=load_duel("monster-box", tmp_path / "odd.toml"))
    )


def test_b3_two_places_lie_in_front_of_the_box_and_three_on_either_side_at_every_size():
    for width in range(80, 140, 3):
        for height in range(15, 40, 2):
            left, right = halves(width, height)
            assert 0 <= left.x < left.x + left.width < right.x < right.x + right.width <= width
            assert left.bottom + left.roomy < height
            box_left, _, box_width, _ = left.box
            sides = [(x >= box_left) + (x >= box_left + box_width) for x, _ in left.places()]
            assert sides == [0, 0, 0, 1, 1, 2, 2, 2]
