import json
import re
from collections import Counter
from pathlib import Path

import pytest
from click.testing import CliRunner

from campaign.ai.simulation.trial import Trial
from campaign.cli.commands import replay, simulate
from campaign.content.checks.files import check_files
from campaign.content.decks import shelf
from campaign.content.decks.bringing import playable_decks, with_decks
from campaign.content.decks.deck_files import load_deck
from campaign.content.decks.draft import Draft
from campaign.content.decks.installed import installed_sets
from campaign.content.decks.search import every_card, matches
from campaign.content.folders import SHIPPED_DECKS
from campaign.content.loading.loader import load_duel, load_target
from campaign.content.problems import BadFile
from campaign.core.registry import duel_named
from campaign.duels.arena.rules.legal import is_in_arena
from campaign.runs.starting import resume, start_run
from campaign.story.quick_duel import DuelChoice, table_of

GUIDE = (Path(__file__).parents[3] / "docs" / "decks.md").read_text("utf-8")
LIGHTS = re.search(r"```toml\n(.*?)```", GUIDE, re.DOTALL)[1]
CARDS = Counter({"lantern-man": 6, "wisp": 3, "wisp@elemental": 3, "sunken-belfry": 3, "false-light": 4})


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "lights.toml"
    path.write_text(LIGHTS)
    return path


def brought(*decks):
    return with_decks(DuelChoice("arena", table_of(2, 1, "normal"), decks=tuple(map(str, decks))))


def test_the_shipped_deck_is_legal_and_of_full_size():
    deck = load_deck(SHIPPED_DECKS / "high-water.toml")
    tallies = [each.text for each in Draft(deck.card_set, deck.cards).tallies]
    assert tallies == ["cubes 12/12", "fields 20/3-20", "actions 40/0-40"]


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("lantern-man", "lantern-men", 7, "did you mean `lantern-man`?"),
        ("wisp@elemental", "wisp@fire", 9, "`wisp@elemental` or `wisp@technological`"),
        ("wisp = 3", "wisp = 2", 6, "a deck needs 12 cubes, and this has 11"),
        ("false-light = 4", "false-light = 41", 6, "at most 40 actions"),
        ("sunken-belfry = 3", "sunken-belfry = 21", 6, "at most 20 fields"),
        ("Marsh Lights", " ", 4, "the name is empty"),
        ('kind = "deck"', "", 1, 'add `kind = "deck"`'),
        ("wisp = 3", "wisp = -3", 8, "0"),
        ('"arena"', '"card-battle"', 3, "has no decks to build"),
        ("format = 1", 'format = 1\ncard_set = "mine"', 3, "no installed card set `mine`"),
    ],
)
def test_check_places_each_error(file, old, new, line, message):
    assert check_files([file]) == []
    file.write_text(LIGHTS.replace(old, new))
    (problem,) = check_files([file])
    assert (problem.line, problem.warning) == (line, False)
    assert message in problem.message


def test_a_deck_is_refused_where_another_kind_of_file_is_needed(file):
    for load in (load_target, lambda path: load_duel("arena", path)):
        with pytest.raises(BadFile, match="this is a deck"):
            load(file)
    with pytest.raises(BadFile, match="this deck is for `arena`"):
        with_decks(DuelChoice("monster-box", table_of(2, 1, "normal"), decks=(str(file),)))


def test_a_misspelt_deck_name_gets_the_right_one():
    with pytest.raises(BadFile, match="did you mean `high-water`"):
        brought("high-watr")


def test_a_save_outlives_the_deck_file(file):
    with start_run(*brought(file), 1) as first:
        for _ in range(12):
            first.run.reply(first.run.question("normal").solve())
        first.frame()
    file.unlink()
    assert CliRunner().invoke(replay.command, [str(first.path), "--verify"]).exit_code == 0
    with resume(first.path) as second:
        assert duel_named("arena").census(second.run.match.game) >= CARDS
        assert second.run.match.game.to_data() == first.run.match.game.to_data()


def test_the_computer_is_not_told_the_deck_and_an_action_needs_a_cube_in_any_affinity(file):
    file.write_text(LIGHTS.replace("lantern-man", '"lantern-man@technological"'))
    with start_run(*brought(file), 1) as opened:
        game = opened.run.match.game
        form, printed = game.compiled.by_id["lantern-man@technological"], game.compiled.by_id["lantern-man"]
        assert not any(form in deck.members for deck in game.compiled.ready_decks)
        assert (form.face.stats.split()[0], form.strength) == ("technological", printed.strength)
        assert form.affinity == game.compiled.by_id["dredger"].affinity != printed.affinity
        while not any(cube.card is form for spot in game.spots for cube in spot.cubes):
            game.apply(
                next((a for a in game.actions() if game.compiled.card_in(a) is form), game.actions()[0])
            )
        assert is_in_arena(game, printed)


def test_simulate_takes_a_file_and_a_shipped_name(file):
    result = CliRunner().invoke(
        simulate.command, ["arena", "--decks", f"{file},high-water", "--games=4", "--json"]
    )
    report = json.loads(result.stdout)
    assert [(each["name"], each["games"]) for each in report["decks"].values()] == [
        ("Marsh Lights", 4),
        ("High Water", 4),
    ]
    assert report["cards"]["wisp@elemental"]["present"] == 4


def test_simulates_text_calls_a_file_by_its_decks_name(file):
    text = (
        CliRunner().invoke(simulate.command, ["arena", "--decks", f"{file},high-water", "--games=2"]).stdout
    )
    assert re.search(r"^Deck .*\nMarsh Lights .*\nHigh Water ", text, re.MULTILINE)


def test_an_encounter_takes_a_deck_file(file):
    scenario = file.with_name("gate.toml")
    scenario.write_text(
        'format = 1\ntitle = "Gate"\nstart = "a"\n[areas.a]\nlinks = ["b"]\n[areas.b]\n[heroes.h]\n'
        '[goal]\nreach = "b"\n[[encounters]]\narea = "b"\nduel = "arena"\ndeck = "lights.toml"\n'
    )
    (loaded,) = load_target(scenario).scenarios.values()
    assert (loaded.encounters[0].deck, Counter(loaded.encounters[0].loadout)) == (None, CARDS)
    file.write_text(LIGHTS.replace("wisp = 3", "wasp = 3"))
    assert [(Path(each.file).name, each.line) for each in check_files([scenario]) if not each.warning] == [
        ("lights.toml", 8)
    ]


def test_a_deck_brings_its_installed_set_to_the_table(file, home):
    (home / "scenarios").mkdir()
    (home / "scenarios" / "mine.toml").write_text(
        'format = 1\nduel = "arena"\nextends = "arena"\n[fields.lawn]\nname = "Lawn"\n'
    )
    file.write_text(LIGHTS.replace("format = 1", 'format = 1\ncard_set = "mine"') + "lawn = 1\n")
    bundle, choice = brought(file, "pump-guild")
    assert choice.problem(bundle) is None
    assert "lawn" in bundle.card_sets["arena"].cards.fields
    cards = every_card(installed_sets()[0])
    assert [card.sets for card in cards if card.id == "lawn"] == [("mine",)]
    assert len([card for card in cards if card.id == "wisp"]) == 1


def test_storing_never_replaces_another_file_and_an_unfinished_deck_is_not_offered(file, tmp_path):
    deck = load_deck(file)
    names = ("Marsh Lights", "Marsh Lights", "Fen Folk", '../"[b]"')
    paths = [shelf.add(shelf.named(deck, name)) for name in names]
    assert [path.stem for path in paths] == ["marsh-lights", "marsh-lights-2", "fen-folk-2", "b"]
    assert [load_deck(path).name for path in paths] == list(names)
    paths[0].write_text(LIGHTS.replace("wisp = 3", ""))
    assert set(map(str, paths)) - set(playable_decks("arena")) == {str(paths[0])}
    with pytest.raises(BadFile, match="exists already"):
        shelf.export(deck, str(file))


def test_a_filter_holds_all_its_words():
    cards = every_card({"arena": load_duel("arena").card_sets["arena"]})
    creatures = load_duel("arena").card_sets["arena"].cards.creatures
    strong = {name for name, each in creatures.items() if each.strength >= 600}
    assert {card.id for card in cards if matches(card, ">=600")} == strong
    assert {card.id for card in cards if matches(card, "KING -action >600")} == {"marsh-king"}


def test_a_trial_meets_each_ready_deck_equally_and_stops_when_cancelled(file):
    deck = load_deck(file)
    trial = Trial(deck.card_set, deck.deck, "easy", 2)
    trial.run()
    *against, total = trial.scores()
    assert {each.games for each in against} == {2}
    assert total.games == trial.games
    trial = Trial(deck.card_set, deck.deck, "easy", 2)
    trial.run(trial.cancel)
    assert trial.played == 1
