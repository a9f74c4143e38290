"""The enemy phase, played out creature by creature."""

from campaign.board.game import start_map
from campaign.board.spec.setup import MapSetup
from campaign.content.loading.loader import load_map
from campaign.core.rng import stream
from campaign.story.setup import Member
from campaign.tui.board.drawing import legend
from campaign.tui.board.layout.map_layout import map_layout_for
from campaign.tui.board.playback import Playback
from campaign.tui.board.reader import MapReader
from campaign.tui.board.screen import MapScreen
from tests.tui.board.maps import MILL_ROAD, archers, open_run_on, road, tokens_of, written
from tests.tui.driving import drive

TOUGH = {"scout": {"name": "Scout", "area": "a", "health": 99}}


def beats_of(path, *options, still=False):
    """The beats of the last of these plays, and the position that it leads to."""
    game = start_map(load_map(path), MapSetup(), stream(1), [])
    reader = MapReader(game)
    for option in options:
        start = reader.read(game, game.view(0))
        game.log.clear()
        game.apply(game.action_for(option))
    end = reader.read(game, game.view(0))
    map_layout = map_layout_for(reader.map_shape, (120, 25))
    return list(Playback(start, end, map_layout, lambda _: True, still=still).beats(game.log)), end


def watch_pauses(monkeypatch, player, look):
    """Note what `look()` finds on the screen at each pause, without waiting any out."""
    seen = []

    async def pause(screen, seconds):
        screen.stand_by()
        await player.drawn()
        seen.append(look())

    monkeypatch.setattr(MapScreen, "pause", pause)
    return seen


def test_creatures_turn_face_down_one_at_a_time_and_end_where_the_game_has_them():
    beats, end = beats_of(MILL_ROAD, "end", "safest")
    down = [sum(each.face_down for each in beat.position.creatures.values()) for beat in beats]
    assert sorted(set(down)) == list(range(down[0], 6))
    assert down == sorted(down)
    assert {name: each.area for name, each in beats[-1].position.creatures.items()} == {
        name: each.area for name, each in end.creatures.items()
    }


def test_reduced_motion_shows_the_same_rolls_with_nothing_in_flight():
    moving, still = (
        beats_of(MILL_ROAD, "end", "safest", "defend-all", still=flag)[0] for flag in (False, True)
    )
    assert any(beat.overlay.sprite for beat in moving)
    assert not any(beat.overlay.sprite for beat in still)
    landed = [[beat.roll for beat in beats if beat.roll and beat.roll.rolls] for beats in (moving, still)]
    assert landed[0] == landed[1] != []


def test_thirty_creatures_take_no_longer_than_six(tmp_path):
    def seconds(count):
        path = written(tmp_path, road(heroes=TOUGH, spawns=archers("b", count=count)))
        return sum(beat.seconds for beat in beats_of(path, "end", "defend-all")[0])

    assert 0 < seconds(30) <= seconds(6) + 1e-6


def test_an_attack_shows_the_shot_the_die_beside_the_attack_points_and_the_card_turning(
    tmp_path, monkeypatch
):
    async def script(player):
        seen = watch_pauses(monkeypatch, player, lambda: (player.text, tokens_of(player, "b")))
        await player.press("e")
        (attack,) = (each.facts for each in player.frame.events if each.type == "creature-attacked")
        assert all("Attack points [2][4]" in text for text, _ in seen)
        assert any(f"─{legend.SHOT}" in text and "│ ? │" in text for text, _ in seen)
        text, tokens = seen[-1]
        assert f"│ {attack['rolls'][0]} │" in text
        assert ("Turned away" if attack["defended"] else "Hit") in text
        assert legend.FACE_DOWN in tokens
        assert "-1.5" not in text
        assert "Attack points" not in player.text

    drive(script, open_run_on(written(tmp_path, road(spawns=archers("b")))), speed="normal")


def test_any_key_skips_the_enemy_phase(tmp_path, monkeypatch):
    async def script(player):
        await player.press("e", settle=False)
        await player.until(lambda: "skips" in player.text)
        await player.press("right")
        assert player.frame.view["round"] == 2
        assert player.asked

    monkeypatch.setattr("campaign.tui.play.screen.PACES", {"slow": 10_000})
    drive(script, open_run_on(written(tmp_path, road(spawns=archers("d", "e")))), speed="slow")


def test_a_companion_is_seen_to_move_before_the_player_is_asked(tmp_path, monkeypatch):
    async def script(player):
        seen = watch_pauses(monkeypatch, player, lambda: "@W" in tokens_of(player, "d"))
        await player.press("e")
        assert seen[0] is False
        assert True in seen
        assert "Scout has 2 actions" in player.text

    heroes = TOUGH | {"warden": {"name": "Warden", "area": "a"}}
    party = (Member("scout"), Member("warden", "computer"))
    open_run = open_run_on(written(tmp_path, road(7, heroes=heroes)), party=party)
    open_run.run.command(":companions before")
    drive(script, open_run, speed="fast")
