"""The players and their companions, by ear."""

from campaign.board.ai.companions import plans
from campaign.board.game import MapGame
from campaign.cli.plain.console import BACK, ask, choose, say
from campaign.core.options import Refused
from campaign.core.wording import sentence
from campaign.runs.company import party_menu
from campaign.runs.frame import Frame
from campaign.runs.run import Run
from campaign.story.party.players import line_of


def player_lines(run: Run) -> list[str]:
    menu = run.mode.roster and party_menu(run)
    return [menu.note] if menu else []


def plan_lines(frame: Frame) -> list[str]:
    return [
        sentence(f"{plan.name} ({plan.order}) plans to {plan.text}")
        for plan in (plans(frame.world) if isinstance(frame.world, MapGame) else ())
        if plan.steps
    ]


def change_party(run: Run) -> bool:
    """Go through the party's menus. False if the player backs out of them. Raises Refused."""
    first = party_menu(run)
    if first is None:
        raise Refused("there is no party here")
    path = [first]
    while path and (entries := path[-1].entries):
        question = f"{sentence(path[-1].label)} {path[-1].note}".strip()
        entry = choose(question, [(each.label, each.note, each) for each in entries()])
        path = [*path, entry] if entry else path[:-1]
    if not path:
        return False
    line = path[-1].line
    if path[-1].asks:
        say(path[-1].asks)
        if (name := ask()).lower() in BACK:
            return False
        line = line_of(line, name)
    run.command(line)
    return True
