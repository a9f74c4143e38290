import pytest

from campaign.content.loading.loader import shipped_cards
from campaign.tui.tables.arena.screen import ArenaScreen
from tests.duels.arena.positions import LoadedDice, field, position, seat
from tests.harness import play
from tests.tui.driving import LARGE, SIZES, SMALL, assert_snapshot, drive, duel_open_run

RESERVE = "marsh-king tide-mare eel-mother frog-choir lantern-man"
HAND = "stout-heart ague spring-tide great-flood"


def table(*fields, then=(), dice=(), **seats):
    """An open run in turn 6 of a position of shipped cards. The cubes that are not named are destroyed."""
    ann = seat(life=1150, reserve=RESERVE, hand=HAND, fields="hush", captured="breach", filled=False)
    bob = seat(life=725, reserve="wisp stoker", hand="undertow", fields="holy-well", filled=False)
    seats = {
        "ann": ann,
        "bob": dict(bob, captured=seat(captured="valuable-land sea-wall")["captured"]),
    } | seats
    staged = position(
        *fields, turn=6, stack="curfew eel-pie", cards=shipped_cards("arena"), filler="punt-gun", **seats
    )
    open_run = duel_open_run("arena")
    game = open_run.run.match.game
    for name in ("sides", "spots", "turn", "step", "first", "fields_laid"):
        setattr(game, name, getattr(staged, name))
    game.rng = LoadedDice(*dice)
    play(game, *then).log.clear()
    return open_run


def skirmish(**more):
    return table(
        field("reed-bed", bob="dyke-reeve+lucky-penny+cork-jacket", owner=0),
        field("mirror-mere", ann="bittern"),
        field("thunder-fen", ann="fen-adder+hagstone", flipped=True),
        field("minefield"),
        **more,
    )


def crowd(count):
    holders = ({"ann": "bittern"}, {"bob": "dredger"}, {}, {}, {}, {})
    return table(
        *[field("salt-flat", owner=n % 2, flipped=n % 5 == 0, **holders[n % 6]) for n in range(count)]
    )


ATTACK = ("place:tide-mare:1", "skip")


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    ("name", "open_run"),
    [("summoning", skirmish), ("combat", lambda: skirmish(then=ATTACK)), ("crowded", lambda: crowd(14))],
)
def test_snapshots(name, open_run, size):
    async def script(player):
        assert_snapshot(player, __file__, name)

    drive(script, open_run(), size=size)


@pytest.mark.parametrize(
    ("mouse", "size", "no_color", "settings"),
    [(False, SMALL, True, {"ascii": True}), (True, LARGE, False, {"theme": "light"})],
)
def test_a_duel_is_played_to_its_end(mouse, size, no_color, settings, monkeypatch):
    if no_color:
        monkeypatch.setenv("NO_COLOR", "1")

    async def script(player):
        def draws_no_unknown_sign():
            assert "?" not in "".join(player.lines[:15])

        await player.play_on(mouse, each=draws_no_unknown_sign)
        assert player.run.match.game.outcome.ending == "life"

    drive(script, duel_open_run("arena", level="random"), size=size, **settings)


@pytest.mark.parametrize("size", SIZES)
def test_a_cube_and_a_field_are_picked_on_the_table(size):
    async def script(player):
        await player.click_thing("tide-mare")
        await player.click_thing("field:1")
        assert player.frame.view["combat"]["field"] == 1

    drive(script, skirmish(), size=size)


def test_cancelling_each_card_at_its_target_loses_nothing():
    async def script(player):
        before = player.run.match.game.to_data()
        for card in ("stout-heart", "spring-tide"):
            await player.click_thing(card)
            assert player.screen.picker.can_cancel
            await player.press("escape")
        assert player.run.match.game.to_data() == before

    drive(script, skirmish(then=ATTACK))


def test_a_locked_card_says_why():
    async def script(player):
        await player.click_thing("great-flood")
        assert "steel cards unlock in turn 8" in player.text.lower()

    drive(script, skirmish(then=ATTACK))


def test_a_cube_is_read_with_the_actions_on_it_and_no_hidden_card_can_be_read():
    readable = []

    async def script(player):
        readable.append(player.text + str(player.screen.cards))
        assert [name for name in ("Undertow", "Wisp", "Stoker") if name in readable[-1]] == []
        await player.click_thing("cube:1:0", button=3)
        assert "Under Lucky Penny" in player.text

    swapped = skirmish()
    spots = swapped.run.match.game.spots
    spots[1].field, spots[3].field = spots[3].field, spots[1].field
    drive(script, skirmish())
    drive(script, swapped)
    assert readable[0] == readable[1]


def test_the_cube_being_chosen_is_set_against_each_defender():
    async def script(player):
        assert "▲650 v 800" in player.text
        await player.choose("place:marsh-king:1")
        assert [side["total"] for side in player.frame.view["combat"]["strength"]] == [650, 800]

    drive(script, skirmish())


@pytest.mark.parametrize("count", [8, 9, 40])
def test_every_field_of_a_crowded_arena_can_be_clicked(count):
    async def script(player):
        assert len({player.place_of(f"field:{number}") for number in range(1, count + 1)}) == count
        await player.resize(30, 8)
        await player.resize(*LARGE)
        assert len({player.place_of(f"field:{number}") for number in range(1, count + 1)}) == count

    drive(script, crowd(count))


def test_the_dice_and_the_critical_hit_are_acted_out(monkeypatch):
    pictures = []

    async def script(player):
        async def look(screen, seconds):
            pictures.append("\n".join(map(screen.table.canvas.line, range(15))))

        monkeypatch.setattr(ArenaScreen, "pause", look)
        await player.choose("engage")

    drive(script, skirmish(then=ATTACK, dice=(5, 2, 6)))
    assert "▲[5] ▼[2] · then [6] critical hit!" in pictures[0]
    assert "-200" in pictures[1]
    assert "▲ wins" in pictures[1]
