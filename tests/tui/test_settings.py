import pytest

from campaign.tui.app import CampaignApp
from campaign.tui.settings import Settings, load_settings, settings_file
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
    assert CampaignApp().settings == Settings("light", True, True, "fast", True)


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
