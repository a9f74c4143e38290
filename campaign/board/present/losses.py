"""Every way to lose a scenario (M18), in words."""

from campaign.board.paths.graph import area_name
from campaign.board.spec.goal import LAST_ROUND
from campaign.board.spec.script import ScriptedEvent
from campaign.board.state import MapState
from campaign.core.wording import listed


def ways_to_lose(game: MapState) -> list[str]:
    """Each is a clause that follows "You lose if"."""
    scenario, goal = game.scenario, game.scenario.goal
    ways = []
    if protected := [hero.name for hero in game.heroes if hero.id in goal.protect]:
        ways.append(f"{listed(protected, 'or')} is downed")
    if goal.guard:
        ways.append(
            f"a creature steps into {listed([area_name(scenario, area) for area in goal.guard], 'or')}"
        )
    ways += scripted_losses(game)
    if goal.round_limit != LAST_ROUND:
        ways.append(f"round {goal.round_limit} ends without a win")
    if not protected:
        ways.append("every hero is down")
    return ways


def scripted_losses(game: MapState) -> list[str]:
    """Traps in areas and caches stay the author's secret, and an answer that loses says so when offered."""
    ways = [
        _cause(game, event) + _circumstances(event)
        for number, event in enumerate(game.scenario.events)
        if event.end == "lost"
        and event.on not in ("hero-enters", "cache-searched")
        and number not in game.fired
        and (event.round or LAST_ROUND) >= game.turn + (event.on == "round")
    ]
    ways += [
        f"the duel with {game.board.opponent(name)} is {result}"
        for name, encounter in game.board.encounters.items()
        for result, effects in (("lost", encounter.loss), ("won", encounter.win))
        if effects and effects.end == "lost" and name not in game.won
    ]
    return list(dict.fromkeys(ways))


def _cause(game: MapState, event: ScriptedEvent) -> str:
    board = game.board
    kinds = [board.kinds[name].name if name in board.kinds else name for name in event.creature]
    creature = listed(kinds, "or") or "a creature"
    heroes = listed([hero.name for hero in game.heroes if hero.id in event.hero], "or")
    areas = listed([area_name(game.scenario, area) for area in event.area], "or")
    where = f" in {areas}" if areas else ""
    by = f" by {heroes}" if heroes else ""
    match event.on:
        case "round":
            return f"round {event.round} begins" if event.round else "a round begins"
        case "creature-enters":
            return f"{creature} enters {areas or 'any area'}"
        case "creature-defeated":
            return f"{creature} is defeated{by}{where}"
        case "hero-downed":
            return f"{heroes or 'a hero'} is downed{where}"
        case "task-done":
            tasks = [f'"{board.task_name(board.task_ids.index(name))}"' for name in event.task]
            return f"{listed(tasks, 'or') or 'a task'} is done{by}{where}"
        case "duel-won" | "duel-lost":
            opponents = listed([board.opponent(name) for name in event.encounter], "or")
            duel = f"the duel with {opponents}" if opponents else "a duel"
            return f"{duel} is {event.on.removeprefix('duel-')}{by}{where}"
        case _:
            return f"{_flags(event.flag, 'or') or 'any turn of the story'} comes about{where}"


def _circumstances(event: ScriptedEvent) -> str:
    text = f" in round {event.round}" if event.round and event.on != "round" else ""
    if event.when:
        text += f" after {_flags(event.when, 'and')}"
    return f"{text} before {_flags(event.unless, 'or')}" if event.unless else text


def _flags(flags: tuple[str, ...], joiner: str) -> str:
    return listed([f'"{flag.replace("-", " ")}"' for flag in flags], joiner)
