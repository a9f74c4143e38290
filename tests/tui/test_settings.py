from dataclasses import replace

import pytest

from campaign.tui.app import CampaignApp
from campaign.tui.settings import Settings, load_settings, save_changes, settings_file
from tests.tui.driving import drive, drive_app


def test_settings_apply_at_once_and_are_there_next_time():
    async def script(player):
        await player.take("Settings")
        for label in player.labels:
            await player.take(label, mouse=True)
        assert player.app.theme == "light"
        assert player.text.isascii()
        await player.press("escape")
        assert player.text.isascii()

    drive_app(script, CampaignApp())
    assert CampaignApp().settings == Settings("light", True, True, "fast", True, False, True)


@pytest.mark.parametrize("content", [b"theme = ", b"\xff\xfe\x00", b"a = " + b"[" * 5000])
def test_a_damaged_file_gives_the_defaults_and_says_so(content):
    settings_file().write_bytes(content)
    settings, warning = load_settings()
    assert settings == Settings()
    assert "settings.toml cannot be read" in warning


def test_one_wrong_setting_does_not_cost_the_others():
    settings_file().write_text('theme = "light"\nascii = 1\nspeed = ["fast"]\n"[/" = true\n')

    async def script(player):
        assert player.app.settings == Settings(theme="light")
        await player.until(lambda: "[/" in player.text)
        assert "ascii, speed" in " ".join(each.message for each in player.app._notifications)

    drive_app(script, CampaignApp())


def test_settings_that_cannot_be_kept_still_apply(home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("CAMPAIGN_HOME", str(home / "file"))

    async def script(player):
        await player.take("Settings")
        await player.take("Theme")
        assert player.app.theme == "light"
        await player.until(lambda: "cannot be kept" in player.text)

    drive(script)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_change_leaves_all_else_that_the_player_wrote(line_end):
    written = '# my eyes\ntheme = "light"  # by day\n\nspeed="slow"\nascii = 1\n\n[mine]\ntheme = 3\n'
    settings_file().write_text(written, newline=line_end)
    before, _ = load_settings()
    save_changes(before, replace(before, theme="dark"))
    assert settings_file().read_bytes() == written.replace("light", "dark").replace("\n", line_end).encode()
    save_changes(before, replace(before, safest_ties=True))
    assert load_settings()[0] == Settings(speed="slow", safest_ties=True)


def test_an_unreadable_file_is_kept():
    written = '# mine\ntheme = "light"\nreduced_motion = True\n'
    settings_file().write_text(written)

    async def script(player):
        await player.take("Settings")
        await player.take("Speed")
        assert player.app.settings.speed == "fast"
        await player.until(lambda: "cannot be kept" in player.text)

    drive_app(script, CampaignApp())
    assert settings_file().read_text() == written


def test_two_open_games_each_keep_their_change():
    save_changes(Settings(), Settings(theme="light"))
    save_changes(Settings(), Settings(speed="fast"))
    assert load_settings() == (Settings(theme="light", speed="fast"), "")


def test_a_linked_file_stays_linked(tmp_path):
    (tmp_path / "dotfile").touch()
    settings_file().symlink_to(tmp_path / "dotfile")
    save_changes(Settings(), Settings(ascii=True))
    assert (tmp_path / "dotfile").read_text() == "ascii = true\n"


def test_keys_that_clash_or_are_unknown_are_reported_and_the_others_apply():
    settings_file().parent.mkdir(parents=True, exist_ok=True)
    lines = ['brace = "r"', 'rest = ["b", "F2"]', 'end = "u"', 'fly = "y"', 'hint = "nokey"', 'zoom = "*"']
    settings_file().write_text("\n".join(['speed = "fast"', "[keys]", *lines]), encoding="utf-8")
    settings, warning = load_settings()
    assert settings.speed == "fast"
    assert settings.keys == {"brace": ("r",), "rest": ("b", "f2"), "zoom": ("asterisk",)}
    for cause in ("keys.end cannot be u, which is the key of undo", "keys.fly is no name", "keys.hint must"):
        assert cause in warning
