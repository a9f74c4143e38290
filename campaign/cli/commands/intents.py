from __future__ import annotations

import json
from typing import TYPE_CHECKING

import click

from campaign.cli.commands.check import target_to_read
from campaign.cli.options import require_fit
from campaign.cli.playtesting import set_option

if TYPE_CHECKING:
    from campaign.story.chapters.presets import Preset

_JSON_KEYS = ("creature", "area", "action", "distance", "heroes", "steps", "targets", "rule")


@click.command("intents", short_help="Say what each creature would do from the opening position.")
@click.argument("scenario", type=target_to_read)
@click.option("--chapter", default="", metavar="ID", help="The chapter of a campaign to take.")
@set_option
@click.option("--trace", is_flag=True, help="Say why each event and mind rule fires or does not.")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list with one entry for each creature.")
def command(scenario: str, chapter: str, presets: tuple[Preset, ...], trace: bool, as_json: bool) -> None:
    """Say what each creature of round 1 would do if no hero moved, and why.

    SCENARIO is a file or the name of a shipped one. Of a campaign, the first chapter is taken,
    or that of --chapter.

    \b
    Examples:
      campaign intents ford.toml
      campaign intents ford.toml --json
      campaign intents saga.toml --chapter tower --set alarm --trace
    """
    from campaign.board.game import start_map
    from campaign.board.rules.minds import intents
    from campaign.board.spec.setup import MapSetup
    from campaign.board.tracing.observer import Observer, observed_by
    from campaign.board.tracing.trace import Trace
    from campaign.content.loading.loader import load_target
    from campaign.content.problems import visible
    from campaign.core.rng import stream
    from campaign.story.chapters.map_setup import with_campaign
    from campaign.story.chapters.presets import preset_map
    from campaign.story.setup import AdventureSetup, chapters_of, default_party, opening_chapter

    if trace and as_json:
        raise click.UsageError("--trace and --json do not go together; choose one")
    bundle, setup = load_target(scenario), AdventureSetup(chapter=chapter, presets=presets)
    if chapter or presets:
        require_fit(setup, bundle)
    opening = chapters_of(bundle)[opening_chapter(bundle, setup)]
    if bundle.campaign:
        opening = with_campaign(opening, bundle.campaign, default_party(bundle))
    tracer = Trace(lambda line: click.echo(visible(line)))
    with observed_by(tracer if trace else Observer()):
        game = start_map(opening, preset_map(MapSetup(), presets, opening), stream(0), [] if trace else None)
    if trace:
        for turn in intents(game):
            tracer.turn(game, turn)
        click.echo()
    shown = [
        (each["id"], each["area"], intent) for each in game.view(0)["creatures"] if (intent := each["intent"])
    ]
    if as_json:
        entries: list[dict[str, object]] = [
            {"creature": name, "area": area, **intent} for name, area, intent in shown
        ]
        click.echo(json.dumps([{key: entry[key] for key in _JSON_KEYS} for entry in entries]))
        return
    board = game.board
    lines = [
        f"{name} in {board.area_name(board.numbers[area])}: {intent['why']}" for name, area, intent in shown
    ]
    click.echo("\n".join(lines) or "No creature is on the map in round 1.")
