import io
import re
from collections import Counter
from dataclasses import replace

from campaign.cli.plain.title import open_plain_title
from campaign.content.decks.deck_files import load_deck
from campaign.core.registry import duel_named
from campaign.runs.starting import start_run
from campaign.story.setup import AdventureSetup
from campaign.tui.camp.editor import CampEditor
from tests.tui.driving import drive
from tests.tui.open_runs import TO_CAMP, saga, saga_open_run

BUILT = Counter({"marsh-king": 11, "marsh-king@arcane": 1, "reed-bed": 3, "undertow": 1})


async def find(player, words):
    await player.press("slash", *words, "enter")


def test_a_deck_is_built_by_keyboard_shared_into_another_home_and_played(tmp_path, monkeypatch):
    async def build(player):
        await player.take("Workshop")
        await player.take("New arena deck")
        await player.take("The shipped cards")
        await player.press(*"Kings", "enter")
        assert "A deck needs 12 cubes, and this has 0" in player.text
        await player.press(*["enter"] * 12, "a")
        assert "arcane 650" in player.text
        await find(player, "reed-bed")
        await player.press("plus", "plus", "plus", "plus", "u", "escape")
        await find(player, "undertow")
        await player.press("enter")
        assert "Legal: ready to play." in player.text
        await player.press("escape", "escape", "enter")
        await player.take("Share as a file")
        await player.press(*str(tmp_path), "enter")

    drive(build)
    assert Counter(load_deck(tmp_path / "kings.toml").cards) == BUILT
    monkeypatch.setenv("CAMPAIGN_HOME", str(tmp_path / "friend"))

    async def play(player):
        await player.take("Workshop")
        assert "Kings" not in player.labels
        await player.take("Import")
        await player.press(*str(tmp_path / "kings.toml"), "enter", "enter")
        await player.take("Play it")
        await player.take("Start the duel")
        game = player.run.match.game
        assert Counter(card.id for card in game.sides[0].reserve) == {
            "marsh-king": 11,
            "marsh-king@arcane": 1,
        }
        assert duel_named("arena").census(game) >= BUILT
        await player.play_on(most=8)
        assert player.run.match.game.turn >= 1

    drive(play)


def test_a_team_is_copied_changed_renamed_and_deleted(home):
    async def script(player):
        await player.take("Workshop")
        await player.take("The Lamplighters")
        assert "Delete" not in player.labels
        await player.take("Copy")
        await player.press("enter")
        await find(player, "kiln-toad")
        await player.press("enter", "escape", "escape", "enter")
        await player.take("Rename")
        await player.press(*"[b]x", "enter")
        (file,) = (home / "decks").iterdir()
        assert (load_deck(file).name, load_deck(file).cards) == (
            "[b]x",
            ("kiln-toad", "mill-eel", "bog-hare"),
        )
        await player.take("[b]x")
        await player.take("Delete")
        await player.take("Delete")
        assert not file.exists()
        assert "[b]x" not in player.labels

    drive(script)


def test_a_test_shows_its_progress_and_can_be_cancelled():
    async def script(player):
        await player.take("Workshop")
        await player.take("High Water")
        await player.take("Test it")
        trial = player.screen.trial
        await player.until(lambda: trial.played)
        await player.take("Cancel the test")
        await player.app.workers.wait_for_complete()
        await player.until(lambda: f"{trial.played} of {trial.games}" in player.text)
        assert "Cancelled." in player.text
        assert trial.played < trial.games

    drive(script)


def test_the_camp_plays_the_editors_changes_as_its_own_options():
    async def script(player):
        await player.choose("reward:grit")
        await player.choose("loadout:monster-box")
        assert isinstance(player.screen, CampEditor)
        draft = player.screen.draft
        before = draft.cards
        await player.press("right", "enter", "escape")
        assert "Drop the changes?" in player.text
        await player.take("No, go back")
        await player.press("u")
        await find(player, next(card for card in draft.pool if card not in before))
        await player.press("enter", "escape", "escape")
        await player.until(lambda: player.asked and player.frame.view["stage"] == "rest")

        def brought():
            return set(player.run.match.game.state.party_state.collections["monster-box"].cards)

        assert brought() == set(draft.cards) != set(before)
        await player.press("u")
        assert brought() == set(before)

    drive(script, saga_open_run(*TO_CAMP))


def test_the_camps_editor_starts_from_a_ready_deck():
    bundle = saga()
    campaign = replace(bundle.campaign, decks={"monster-box": ("lamplighters", "ferry-thieves")})
    open_run = start_run(replace(bundle, campaign=campaign), AdventureSetup(), seed=1)
    for answer in (*TO_CAMP, "reward:grit"):
        open_run.run.answer(answer)
    open_run.frame()

    async def script(player):
        await player.choose("loadout:monster-box")
        await player.press("r")
        await player.take("The Ferry Thieves")
        await player.until(lambda: isinstance(player.screen, CampEditor))
        assert player.screen.draft.cards == ("false-lantern", "toll-heron", "reed-piper")

    drive(script, open_run)


def test_the_plain_workshop_builds_and_tests_a_deck(home, monkeypatch, capsys):
    lines = ["workshop", "new arena", "1", "Kings", "add 12 marsh king", "make marsh king arcane"]
    lines += ["add 3 reed bed", "add nothing", "add undertow", "back", "Kings", "test it", "easy", "1"]
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("\n".join(lines).encode() + b"\n")))
    open_plain_title(1)
    said = capsys.readouterr().out
    assert Counter(load_deck(home / "decks" / "kings.toml").cards) == BUILT
    assert "No card is known as `nothing`" in said
    assert re.search(r"Wins in all: \d+% \(\d+ of 60;", said)
