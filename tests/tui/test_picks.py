from campaign.core.options import Option, Pick, Unavailable
from campaign.tui.play.picks import Picker

PLAY, ATTACK, REST = Pick("Play"), Pick("Attack"), Pick("Rest")
BOLT, WALL, ORC, ELF = (Pick(name.title(), name) for name in ("bolt", "wall", "orc", "elf"))
OPTIONS = (
    Option("bolt@orc", "Bolt the orc", (PLAY, BOLT, ORC)),
    Option("bolt@elf", "Bolt the elf", (PLAY, BOLT, ELF)),
    Option("wall", "Build a wall", (PLAY, WALL)),
    Option("attack@orc", "Attack the orc", (ATTACK, ORC)),
    Option("end", "End the turn"),
)


def labels(picker):
    return [branch.pick.label for branch in picker.branches]


def reachable(picker):
    found = []
    for branch in picker.branches:
        if branch.option:
            found.append(branch.option.id)
        elif not branch.is_last:
            picker.enter(branch)
            found += reachable(picker)
            picker.cancel()
    return found


def test_each_option_is_reached_once_however_its_picks_overlap():
    awkward = (
        *OPTIONS,
        Option("just-play", "Play nothing", (PLAY,)),
        Option("wall-2", "Build a wall", (PLAY, WALL)),
        Option("end-2", "End the turn"),
    )
    assert sorted(reachable(Picker(awkward))) == sorted(option.id for option in awkward)


def test_cancelling_returns_to_the_entry_that_was_taken():
    picker = Picker(OPTIONS)
    picker.enter(picker.branches[1])
    assert (labels(picker), picker.path) == (["Orc"], (ATTACK,))
    assert picker.cancel() == 1
    assert not picker.can_cancel


def test_a_level_without_a_choice_is_passed_over_but_the_last_pick_never():
    picker = Picker(OPTIONS[:1])
    assert (labels(picker), picker.path, picker.can_cancel) == (["Orc"], (PLAY, BOLT), False)


def test_what_cannot_be_played_comes_last_with_its_reason():
    closed = [Unavailable((REST,), "a creature is near"), Unavailable((PLAY,), "never shown")]
    *_, rest = branches = Picker(OPTIONS, closed).branches
    assert (rest.pick, rest.option, rest.reason) == (REST, None, "a creature is near")
    assert branches[0].reason == ""


def test_a_closed_branch_can_be_opened_to_read_each_reason():
    picker = Picker(
        OPTIONS[3:], [Unavailable((PLAY, BOLT), "no target"), Unavailable((PLAY, WALL), "no room")]
    )
    picker.enter(picker.branches[-1])
    assert [branch.reason for branch in picker.branches] == ["no target", "no room"]


def test_a_thing_leads_to_its_nearest_pick():
    picker = Picker(OPTIONS)
    assert picker.routes_to("orc") == [(ATTACK, ORC)]
    assert picker.routes_to("nobody") == []
    picker.walk_to((PLAY, BOLT, ELF))
    assert picker.routes_to("orc") == [(PLAY, BOLT, ORC)]


def test_a_thing_with_several_uses_narrows_the_menu_to_them():
    picker = Picker((*OPTIONS, Option("rest@orc", "Rest by the orc", (REST, ORC))))
    picker.narrow_to(picker.routes_to("orc"))
    assert [branch.option.id for branch in picker.branches] == ["attack@orc", "rest@orc"]
    assert picker.path == ()
