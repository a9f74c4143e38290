from campaign.content.folders import saves_folder
from campaign.runs.listing import list_saves
from campaign.runs.starting import last_good_save
from campaign.tui.screens.ending import EndingScreen
from tests.tui.driving import drive
from tests.tui.open_runs import TO_CAMP, TO_SECOND_CHAPTER, played_out, saga_open_run, saved


async def open_save(player, action, mouse=False):
    for which in ("Load", 0, action):
        await player.take(which, mouse)


def test_bad_files_are_named_beside_a_good_one():
    saved(saga_open_run(*TO_CAMP))
    for name, content in {"empty": b"", "garbled": b"\xff\x00[/", "shape": b"format = [1]"}.items():
        (saves_folder() / f"{name}.toml").write_bytes(content)

    async def script(player):
        await player.take("Load")
        assert player.text.count("unreadable") == 3
        assert {"empty.toml", "garbled.toml", "shape.toml"} < set(player.labels)
        await player.hover(*player.place_of_text("Camp after"))
        assert all(fact in player.text for fact in ("Orc [/", "0 min", list_saves()[-1].summary.date))
        await player.take("empty.toml")
        assert player.labels == ["Delete"]

    drive(script)


def test_continue_falls_back_to_the_last_good_save_and_says_so():
    open_run = saga_open_run(*TO_CAMP)
    open_run.run.answer("reward:grit")
    path = saved(open_run)
    path.write_bytes(path.read_bytes()[:500])

    async def script(player):
        await player.take("Continue")
        assert "About this save" in player.text
        assert "The damaged file is kept" in player.screen.prose.paragraphs[0].text
        await player.read_on()
        assert player.frame.view["stage"] == "reward"

    drive(script)


def test_a_run_that_is_open_elsewhere_is_refused_in_a_dialog():
    async def script(player):
        await player.take("Continue")
        assert "That did not work" in player.text
        assert player.app.director is None

    with saga_open_run(*TO_CAMP):
        drive(script)


def test_a_run_is_renamed_and_deleted_only_after_a_confirmation():
    saved(saga_open_run(*TO_CAMP))

    async def script(player):
        await open_save(player, "Rename")
        await player.press(*"my1", "enter")
        assert player.labels == ["my1"]
        await player.press("enter")
        await player.take("Delete")
        await player.press("enter")
        assert len(list_saves()) == 1
        for which in (0, "Delete", "Delete it"):
            await player.take(which, mouse=True)
        assert list_saves() == []
        await player.press("escape")
        assert "Continue" not in player.labels

    drive(script)


def test_going_back_to_a_chapters_start_leaves_the_run_as_it_is():
    path = saved(saga_open_run(*TO_SECOND_CHAPTER))
    before = path.read_bytes()

    async def script(player):
        await open_save(player, "Back to a chapter", mouse=True)
        assert player.labels == ["Out to the pans", "Home by the toll"]
        await player.take(0)
        assert player.frame.progress.chapter == "Out to the pans"

    drive(script)
    assert (path.read_bytes(), len(list_saves())) == (before, 2)


def test_a_finished_run_opens_on_its_ending():
    saved(played_out(saga_open_run()))

    async def script(player):
        await open_save(player, "See how it ended")
        await player.read_on()
        assert isinstance(player.screen, EndingScreen)

    drive(script)


def test_a_replay_steps_both_ways_through_every_kind_of_screen_and_plays_on():
    path = saved(played_out(saga_open_run()))
    before, length = path.read_bytes(), len(last_good_save(path).record.history)

    async def script(player):
        await open_save(player, "Replay")
        seen = [player.frame]
        while seen[-1].kind != "monster-box":
            await player.press("right")
            seen.append(player.frame)
        assert {frame.kind for frame in seen} == {"map", "camp", "monster-box"}
        for frame in reversed(seen[:-1]):
            await player.click_text("◂ back")
            assert (player.frame.view, player.screen.frame.kind) == (frame.view, frame.kind)
        await player.press("g", "enter", "x", "enter")
        assert "not a whole number" in player.text
        await player.press("escape", "g", "enter", "enter")
        assert "The ending" in player.text
        await player.press("escape")
        assert f"Decision {length} of {length}" in player.text
        await player.press("home")
        assert f"Decision 0 of {length}" in player.text
        await player.press("end", "escape")
        assert f"Decision {length} of {length}" in player.text
        await player.press("g")
        await player.take("Home by the toll")
        await player.press("p")
        await player.read_on()
        assert player.asked
        assert player.frame.progress.chapter == "Home by the toll"

    drive(script)
    assert (path.read_bytes(), len(list_saves())) == (before, 2)
