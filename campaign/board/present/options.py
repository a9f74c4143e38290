"""The actions as a person is offered them."""

from typing import Final

from campaign.board.figures import HeroFigure
from campaign.board.present.forecast import defence_chance, forecast, goal_warning, percent
from campaign.board.present.text import consequences, item_effect
from campaign.board.rules import strikes
from campaign.board.rules.actions import Verb, decode, play_of
from campaign.board.rules.changes import catching_task
from campaign.board.spec.health import HIT, points
from campaign.board.state import COMPANIONS, MapState
from campaign.core.options import Option, Pick
from campaign.core.wording import counted, listed, sentence

VERB_LABELS: Final = {
    Verb.MOVE: "Move",
    Verb.STRIKE: "Strike",
    Verb.BRACE: "Brace",
    Verb.REST: "Rest",
    Verb.TEND: "Tend",
    Verb.SEARCH: "Search",
    Verb.USE: "Use an item",
    Verb.REVIVE: "Revive",
    Verb.WORK: "Work",
    Verb.CHALLENGE: "Challenge",
}

# A forecast plans for every creature, and a crowd offers a strike at each: the cost grows with the square.
_MOST_FORECAST: Final = 300


def prompt(game: MapState) -> str:
    if game.outcome:
        return game.outcome.text
    if game.duel:
        return f"The map waits for the duel with {game.duel.opponent}."
    if game.question:
        return game.scenario.events[game.question.event].ask or "What does the party do?"
    if game.phase == "hero":
        ready = [hero for hero in game.standing() if hero.seat == game.acting and hero.actions]
        left = listed([f"{hero.name} has {counted(hero.actions, 'action')}" for hero in ready])
        return f"Round {game.turn}: {left or 'no actions are left'}."
    verb, _, _, place = decode(game.actions()[0])
    if verb is Verb.STEP:
        return sentence(f"{game.creatures[place].name} has equally short ways. Which does it take?")
    attackers = sum(not creature.face_down for creature in game.creatures)
    return "Which attack is defended next?" if attackers > 1 else "Which hero takes the attack?"


def topic(game: MapState) -> str:
    if game.outcome:
        return "Goals"
    if game.duel:
        return "Encounters"
    if game.question:
        return "Events"
    if game.phase == "hero":
        return "The hero phase"
    return "Ties" if decode(game.actions()[0])[0] is Verb.STEP else "Defending"


def hero_pick(hero: HeroFigure) -> Pick:
    return Pick(hero.name, hero.id)


def option(game: MapState, action: int) -> Option:
    verb, number, _, _ = decode(action)
    name = play_of(game, action).id
    if verb not in VERB_LABELS:
        return _party_option(game, action, name)
    hero = game.heroes[number]
    deed, targets, remark = _deed(game, action)
    outlook = forecast(game, action) if len(game.creatures) <= _MOST_FORECAST else ""
    picks = (hero_pick(hero), Pick(VERB_LABELS[verb]), *targets)
    return Option(name, f"{hero.name}: {deed}", picks, f"{remark} {outlook}".strip())


def _deed(game: MapState, action: int) -> tuple[str, tuple[Pick, ...], str]:
    """A hero's action in words, the picks that follow its verb, and a remark on what it does."""
    verb, number, target, place = decode(action)
    board, hero = game.board, game.heroes[number]
    match verb:
        case Verb.MOVE:
            return (
                f"move to {board.area_name(target)}",
                (Pick(board.area_name(target), board.areas[target]),),
                "",
            )
        case Verb.STRIKE:
            creature = game.creatures[place]
            left = creature.health - strikes.strike_damage(hero, creature, hero.moves > 0)
            remark = f"Leaves it {points(left)} health." if left > 0 else "Defeats it."
            return f"strike {creature.name}", (Pick(creature.name, creature.id),), remark
        case Verb.USE:
            return _use(game, board.item_ids[target], place)
        case Verb.TEND | Verb.REVIVE:
            other = game.heroes[target]
            return f"{verb.name.lower()} {other.name}", (hero_pick(other),), ""
        case Verb.WORK:
            remark = f"Makes it {game.progress[target] + 1} of {board.amounts[target]}."
            return (
                f"work ({board.task_name(target)})",
                (Pick(board.task_name(target), board.task_ids[target]),),
                remark,
            )
        case Verb.CHALLENGE:
            name = board.encounter_ids[target]
            whom = board.opponent(name) + ("" if place == number else f", with {game.heroes[place].name}")
            return f"challenge {whom}", (Pick(whom, name),), ""
        case Verb.REST:
            return "rest", (), f"Regains up to {board.rules.rest:g} health."
        case _:
            return verb.name.lower(), (), ""


def _use(game: MapState, name: str, place: int) -> tuple[str, tuple[Pick, ...], str]:
    item, pick = game.scenario.items[name], Pick(game.board.item_name(name), name)
    if not item.damage:
        return f"use {pick.label}", (pick,), item_effect(item)
    creature = game.creatures[place]
    return f"use {pick.label} on {creature.name}", (pick, Pick(creature.name, creature.id)), item_effect(item)


def _party_option(game: MapState, action: int, name: str) -> Option:
    verb, number, target, place = decode(action)
    if verb is Verb.STEP:
        creature, area = game.creatures[place], game.board.area_name(target)
        picks = (Pick(area, game.board.areas[target]),)
        note = f"{goal_warning(game, action)} {_step_note(game, place, target)}".strip()
        return Option(name, f"{creature.name} moves to {area}", picks, note)
    if verb is Verb.DEFEND:
        creature, hero = game.creatures[place], game.heroes[number]
        label = f"{hero.name} defends against {creature.name}"
        fall = "would down them" if hero.health <= HIT else f"leaves {points(hero.health - HIT)} health"
        note = f"{percent(defence_chance(game, creature, hero))} to defend; a hit {fall}."
        return Option(name, label, (Pick(label, creature.id),), note)
    label, note = _party_words(game, verb, target)
    if game.question:
        note = f"{goal_warning(game, action)} {note}".strip()
    return Option(name, label, (Pick(label),), note)


def _party_words(game: MapState, verb: Verb, target: int) -> tuple[str, str]:
    if game.question:
        choice = game.scenario.events[game.question.event].choices[target]
        parts = consequences(game.board, choice)
        return choice.label, sentence(listed(parts)) if parts else ""
    if verb is Verb.SAFEST:
        return "Take the safest way for all", "Every creature that has yet to move takes its safest step."
    if verb is Verb.DEFEND_ALL:
        return "Defend all that remain", "The attacks are rolled one by one, and ties go the safest way."
    if game.acting == COMPANIONS:
        return "End the companions' turn", ""
    return "End the hero phase", forecast(game, Verb.END)


def _step_note(game: MapState, place: int, area: int) -> str:
    creature, distances = game.creatures[place], game.routes.distances(area)
    if catching_task(game, creature, area) is not None:
        return "It is caught there."
    if area in game.board.guarded:
        return "This loses the scenario."
    in_range = [hero.name for hero in game.standing() if distances[hero.area] <= creature.kind.range]
    return f"From there it has {listed(in_range) or 'nobody'} in range."
