import re

import pytest

from campaign.story.bundle import Bundle, CardSet
from campaign.tui.tables.card_battle.screen import BattleTable
from tests.duels.card_battle.positions import (
    CARDS,
    SHIPPED_AND_PLAIN,
    arrange,
    cards_with,
    lineup,
    load_die,
    side,
)
from tests.tui.driving import LARGE, SIZES, SMALL, assert_snapshot, drive, duel_open_run

HAND = "magpie slung-stone slung-stone salt-rain oilskin sudden-fog"
MINE = side("dyke-ox:7+bell-helm", "salt-knight+eel-spear!", hand=HAND, victories=2)
THEIRS = side("wall:5+bramble-coat+boat-hook", "heron-lancer", "gnat!", hand="gnat", victories=1)
OTHERS = side("drowned-sexton:2", hand="gnat gnat", victories=4), side("willow-wife", "pike-king+punt-pole")


def seated(*sides, cards=CARDS, faces=(), **choice):
    """A quick duel at an arranged position."""
    bundle = Bundle(card_sets={"card-battle": CardSet("card-battle", cards)})
    open_run = duel_open_run("card-battle", seats=len(sides), bundle=bundle, **choice)
    game = load_die(arrange(open_run.run.match.game, *sides, discards="eel-pie", turn=7), *faces)
    open_run.run.frame()
    return open_run, game


def table_text(player):
    canvas = player.screen.query_one(BattleTable).canvas
    return "\n".join(canvas.line(y) for y in range(canvas.height))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    ("name", "sides"), [("two-seats", (MINE, THEIRS)), ("four-seats", (MINE, THEIRS, *OTHERS))]
)
def test_the_table_looks_as_it_did(name, sides, size):
    async def script(player):
        assert_snapshot(player, __file__, name)

    drive(script, seated(*sides)[0], size=size)


@pytest.mark.parametrize("size", SIZES)
def test_a_reaction_prompt_shows_the_attack_and_the_die(size):
    async def script(player):
        await player.choose("attack:0.left@1.guard")
        assert player.labels == ["Best of Three", "Do not react", "Do not ask again this turn"]
        assert all(word in table_text(player) for word in ("attacks", "target", "miss"))
        assert_snapshot(player, __file__, "reaction")

    mine = side("wall", "striker", hand="best-of-three oilskin")
    drive(script, seated(mine, THEIRS, faces=["miss"])[0], size=size)


@pytest.mark.parametrize(("mouse", "size", "theme"), [(False, LARGE, "dark"), (True, SMALL, "light")])
def test_a_whole_game_can_be_played_by_keys_or_by_mouse(mouse, size, theme):
    open_run = duel_open_run("card-battle", level="random")

    async def script(player):
        await player.play_on(mouse=mouse)

    drive(script, open_run, size=size, theme=theme)
    assert open_run.run.match.game.outcome.ending == "victories"


@pytest.mark.parametrize("size", SIZES)
def test_four_seats_play_in_ascii_without_colour(size, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")

    async def script(player):
        def check():
            assert player.text.isascii()
            assert "?" not in "".join(player.lines[: player.screen.query_one(BattleTable).size.height])

        await player.play_on(most=6, each=check)
        assert player.frame.view["turn"] > 7

    drive(script, seated(MINE, THEIRS, *OTHERS)[0], size=size, ascii=True)


def test_clicking_a_card_and_then_its_target_plays_it():
    open_run, game = seated(MINE, THEIRS)

    async def script(player):
        await player.click_thing("card:slung-stone")
        await player.click_thing("spot:1.right")
        assert "●●●○○" in table_text(player)
        assert "✓ action" in table_text(player)

    drive(script, open_run)
    assert lineup(game, 1) == ["wall", "heron-lancer", None]


def test_cancelling_a_half_chosen_play_changes_nothing():
    open_run, game = seated(MINE, THEIRS)
    before = game.to_data()

    async def script(player):
        steps = player.labels
        for place in range(len(steps)):
            await player.take(place)
            if player.labels[0].endswith("…"):
                await player.take(0)
            while player.screen.picker.can_cancel:
                await player.press("escape")
            assert player.labels == steps

    drive(script, open_run)
    assert game.to_data() == before


def test_a_card_that_cannot_be_played_says_why_and_any_card_can_be_read():
    async def script(player):
        await player.click_thing("weapon:1.guard")
        assert "When it hits" in player.text
        await player.read_on()
        await player.click_thing("card:magpie")
        assert "All three of your spots are taken" in player.text

    drive(script, seated(side("wall", "wall", "wall", hand="magpie"), THEIRS)[0])


def test_an_attack_is_acted_out_blow_by_blow():
    open_run, game = seated(side("striker"), side("gnat", "wall"), faces=["+1"])
    pictures = []

    async def script(player):
        async def look(seconds):
            pictures.append(table_text(player))

        player.screen.pause = look
        await player.choose("attack:0.guard@1.guard")

    drive(script, open_run, speed="normal")
    for words in (("attacks", "target"), ("The die shows +1",), (" -4 ", "♥0/2"), ("falls",)):
        pictures = pictures[next(n for n, each in enumerate(pictures) if all(w in each for w in words)) :]
    assert len(game.seats[0].pile) == 1


def test_long_wide_names_and_a_huge_hand_fit_at_every_size():
    cards = cards_with(
        """
        [creatures.x]
        name = "沼の大鰻 [bold]of the Very Long Drain"
        attack = 99
        health = 99
        power = { do = "draw" }
        """,
        CARDS,
    )
    crowd = side("x+eel-spear+oilskin", "x", "x", hand=" ".join(cards.creatures))

    async def script(player):
        for size in (SMALL, (97, 31), LARGE, (220, 70), (30, 8)):
            await player.resize(*size)
            assert {strip.cell_length for strip in player.strips} == {size[0]}
            assert size[0] < SMALL[0] or "沼の大鰻" in player.text
        await player.resize(*SMALL)
        assert "more (i)" in player.text

    drive(script, seated(crowd, crowd, crowd, cards=cards)[0])


def test_the_attack_menu_starts_on_the_strongest_attacker_and_shows_each_attack():
    async def script(player):
        await player.take("Attack")
        assert player.labels == ["striker: attack 5", "gnat: attack 3", "wall: attack 1"]

    drive(script, seated(side("wall", "striker+eel-spear", "gnat+eel-spear"), THEIRS)[0])


@pytest.mark.parametrize("size", SIZES)
def test_all_health_bars_are_equally_long(size):
    async def script(player):
        lengths = [len(gauge) for gauge in re.findall("[█░]+", table_text(player))]
        assert lengths == [lengths[0]] * 5

    drive(script, seated(MINE, THEIRS)[0], size=size)


def test_a_narrow_side_column_keeps_to_whole_words():
    open_run, game = seated(side("wall"), side("wall", hand="drowned-sexton", victories=4))
    game.seating.names[1] = "Goody Marl"
    game.seats[1].shown = game.seats[1].hand.copy()

    async def script(player):
        column = [line[67:].strip() for line in table_text(player).splitlines()[5:11]]
        assert column == ["They hold", "Drowned", "Sexton", "They took", "gnat", "+3 more"]

    drive(script, open_run)


def test_a_player_is_not_asked_again_until_the_turn_is_over():
    mine = side("wall!", hand="hidden-stakes into-the-reeds")
    open_run, _ = seated(mine, side("striker!"), faces=["+1", "+1", "+1", "+1"])

    async def script(player):
        await player.choose("attack:0.guard@1.guard")
        assert (player.frame.view["turn"], player.frame.topic) == (8, "Reactions")
        await player.take(player.labels.index("Do not ask again this turn"))
        assert (player.frame.view["turn"], player.frame.topic) == (9, "Your turn")
        await player.choose("attack:0.guard@1.guard")
        assert (player.frame.view["turn"], player.frame.topic) == (10, "Reactions")

    drive(script, open_run)


def test_a_turn_with_nothing_left_ends_by_itself_and_the_next_opens_at_the_attackers():
    open_run, _ = seated(side("wall!", "wall!", "wall!", hand="undertow"), side("wall!"))

    async def script(player):
        await player.choose("play:undertow@1.guard")
        await player.choose("guard:0.left")
        assert player.frame.view["turn"] == 9
        await player.choose("guard:0.left")
        assert all(label.startswith("wall: attack") for label in player.labels)

    drive(script, open_run, skip_obvious=True)


def test_a_trigger_is_marked_without_cutting_the_powers_text():
    async def script(player):
        assert re.search("Barge Horse ═+ on swap ╗", table_text(player))
        assert "play one more" in table_text(player)

    drive(script, seated(side("barge-horse"), side("wall"), cards=SHIPPED_AND_PLAIN)[0], size=LARGE)
