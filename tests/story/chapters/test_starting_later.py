"""A run that skips chapters says what it lacks, and a simulated one ends even where chapters circle."""

from campaign.ai.simulation.adventures import AdventureSeries
from campaign.content.loading.loader import load_target
from campaign.story.adventure import Adventure
from campaign.story.setup import AdventureSetup

MAP = 'format = 1\ntitle = "T"\nstart = "a"\nareas.a.links = "b"\nareas.b = {}\ngoal.reach = "b"\n'


def saga(folder, second_chapter='next = "fin"'):
    (folder / "one.toml").write_text(MAP + 'events = [{ on = "hero-enters", set = ["key", "idle"] }]')
    (folder / "two.toml").write_text(MAP + 'events = [{ round = 1, when = "key", say = "It turns." }]')
    (folder / "saga.toml").write_text(
        'format = 1\ntitle = "C"\nheroes.ann = {}\nendings.fin.title = "Fin"\n'
        'chapters.one = { scenario = "one.toml", next = "two" }\n'
        f'chapters.two = {{ scenario = "two.toml", {second_chapter} }}\n'
    )
    return load_target(str(folder / "saga.toml"))


def notes(bundle, chapter):
    batches = Adventure.start(bundle, AdventureSetup(chapter=chapter), 1).take_event_batches()
    return [event.text for batch in batches for event in batch.events if event.type == "chapters-skipped"]


def test_a_later_start_names_the_flags_that_it_reads_and_lacks(tmp_path):
    bundle = saga(tmp_path)
    assert notes(bundle, "two") == [
        "The earlier chapters are skipped, so the flag `key`, which they can set, is not set."
    ]
    assert notes(bundle, "one") == notes(bundle, "") == []


def test_a_simulated_run_whose_chapters_circle_counts_as_lost(tmp_path, monkeypatch):
    monkeypatch.setattr("campaign.ai.simulation.adventures._MOST_CHAPTERS_PLAYED", 9)
    bundle = saga(tmp_path, 'next = "fin", branches = [{ when = "key", next = "one" }]')
    record = AdventureSeries(bundle, AdventureSetup(one_life=True), "normal", 1).play(0)
    assert not record.won
    assert all(chapter.won for chapter in record.chapters)
