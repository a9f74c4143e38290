"""The actions as a person is offered them."""

from typing import Final

from campaign.board.compile import HEROES
from campaign.board.present.forecast import defence_chance, hit_damage, percent
from campaign.board.present.log import filled, name_of
from campaign.board.present.preview import goal_warning, note
from campaign.board.present.stakes import toll_text
from campaign.board.present.text import ability_text, actions_lines, consequences, item_effect
from campaign.board.present.warnings import certain_loss
from campaign.board.rules import events, strikes
from campaign.board.rules.actions import Verb, ability_in, decode, play_of, thing_id, thing_of
from campaign.board.rules.figures import Figure, HeroFigure, Thing
from campaign.board.rules.goals.progress import breaks_in, catching_task
from campaign.board.rules.hero_phase import cost_of
from campaign.board.spec.health import points
from campaign.board.state import COMPANIONS, MapState
from campaign.board.words.context import voice_of
from campaign.core.options import LateText, Option, Pick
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
    Verb.PAY: "Pay the toll",
    Verb.ABILITY: "Use an ability",
    Verb.TAKE: "Pick up",
    Verb.PASS: "Pass",
    Verb.DROP: "Drop",
}

# A forecast plans for every creature, and a crowd offers a strike at each: the cost grows with the square.
_MOST_FORECAST: Final = 300


def prompt(state: MapState) -> str:
    if state.outcome:
        return state.outcome.text
    if state.duel:
        return f"The map waits for the duel with {state.duel.opponent}."
    if state.question:
        ask = state.board.events[state.question.event].spec.ask
        return filled(state, ask, events.roles(state, state.question)) or "What does the party do?"
    if state.phase == "hero":
        ready = [hero for hero in state.standing() if hero.seat == state.acting and hero.actions]
        left = listed([f"{hero.name} has {counted(hero.actions, 'action')}" for hero in ready])
        return f"Round {state.turn}: {left or 'no actions are left'}."
    verb, _, _, place = decode(state.actions()[0])
    if verb is Verb.STEP:
        good = "short" if not state.creatures[place].mind else "good"
        return sentence(f"{state.creatures[place].name} has equally {good} ways. Which does it take?")
    if verb is Verb.AIM:
        return sentence(f"{state.creatures[place].name} has equal targets. Which does it take?")
    attackers = sum(not creature.face_down for creature in state.creatures)
    return "Which attack is defended next?" if attackers > 1 else "Which hero takes the attack?"


def topic(state: MapState) -> str:
    if state.outcome:
        return "Goals"
    if state.duel:
        return "Encounters"
    if state.question:
        return "Events"
    if state.phase == "hero":
        return "The hero phase"
    return "Defending" if decode(state.actions()[0])[0] is Verb.DEFEND_ALL else "Ties"


def pick_of(state: MapState, thing: Thing) -> Pick:
    return Pick(name_of(state, thing), thing_id(state, thing))


def option(state: MapState, action: int) -> Option:
    verb, number, _, _ = decode(action)
    name = play_of(state, action).id
    if verb not in VERB_LABELS:
        return _party_option(state, action, name)
    hero = state.heroes[number]
    words, targets, remark = _hero_words(state, hero, action)
    picks = (pick_of(state, hero), Pick(VERB_LABELS[verb]), *targets)
    forecast = LateText(lambda: f"{remark} {note(state, action)}".strip())
    is_crowd = len(state.creatures) > _MOST_FORECAST
    return Option(name, f"{hero.name}: {words}", picks, remark.strip() if is_crowd else forecast)


def _hero_words(state: MapState, hero: HeroFigure, action: int) -> tuple[str, tuple[Pick, ...], str]:
    """A hero's action in words, the picks that follow its verb, and a remark on what it does."""
    verb, number, target, place = decode(action)
    board, cost = state.board, cost_of(state, action)
    match verb:
        case Verb.MOVE:
            remark = f"Takes {cost} actions." if cost > 1 else ""
            return f"move to {name_of(state, target)}", (pick_of(state, target),), remark
        case Verb.STRIKE:
            creature = state.creatures[place]
            left = creature.health - strikes.strike_damage(hero, creature, hero.moves > 0)
            remark = f"Leaves it {points(left)} health." if left > 0 else "Defeats it."
            return f"strike {creature.name}", (pick_of(state, creature),), remark
        case Verb.USE | Verb.ABILITY:
            return _use_words(state, verb, target, place, cost)
        case Verb.TAKE | Verb.DROP | Verb.PASS:
            item = Pick(board.item_name(board.item_ids[target]), board.item_ids[target])
            ally = (pick_of(state, state.heroes[place]),) if verb is Verb.PASS else ()
            words = f"{VERB_LABELS[verb].lower()} {item.label}" + "".join(
                [f" to {each.label}" for each in ally]
            )
            return words, (item, *ally), "Takes no action." if verb is Verb.DROP else ""
        case Verb.TEND | Verb.REVIVE:
            other = state.heroes[target]
            return f"{verb.name.lower()} {other.name}", (pick_of(state, other),), ""
        case Verb.WORK:
            remark = f"Makes it {state.progress[target] + 1} of {board.amounts[target]}."
            return (
                f"work ({board.task_name(target)})",
                (Pick(board.task_name(target), board.task_ids[target]),),
                remark,
            )
        case Verb.PAY:
            name = board.encounter_ids[target]
            whom, toll = board.opponent(name), board.encounters[name].toll
            assert toll is not None
            return f"pay {whom}", (Pick(whom, name),), toll_text(state, name, toll)
        case Verb.CHALLENGE:
            name = board.encounter_ids[target]
            whom = board.opponent(name) + ("" if place == number else f", with {state.heroes[place].name}")
            return f"challenge {whom}", (Pick(whom, name),), ""
    return verb.name.lower(), (), f"Regains up to {board.rules.rest:g} health." if verb is Verb.REST else ""


def _use_words(
    state: MapState, verb: Verb, target: int, place: int, cost: int
) -> tuple[str, tuple[Pick, ...], str]:
    board, ability = state.board, ability_in(state, verb, target)
    if verb is Verb.USE:
        name = board.item_ids[target]
        remark = item_effect(state.scenario, state.scenario.items[name], voice_of(state).unseen)
    else:
        name = board.ability_ids[target]
        remark = " ".join([ability_text(voice_of(state), ability), *actions_lines(cost)])
    used = Pick(ability.name or name, name)
    if ability.aim is None:
        return f"use {used.label}", (used,), remark
    aimed = pick_of(state, thing_of(state, place))
    return f"use {used.label} on {aimed.label}", (used, aimed), remark


def _party_option(state: MapState, action: int, name: str) -> Option:
    verb, _, target, place = decode(action)
    if verb is Verb.STEP:
        creature, area = state.creatures[place], pick_of(state, target)
        remark = f"{goal_warning(state, action)} {_step_note(state, place, target)}".strip()
        return Option(name, f"{creature.name} moves to {area.label}", (area,), remark)
    if verb is Verb.AIM:
        aimed = pick_of(state, thing_of(state, target))
        return Option(name, f"{state.creatures[place].name} aims at {aimed.label}", (aimed,))
    if verb is Verb.DEFEND:
        creature, defender = state.creatures[place], thing_of(state, target)
        assert isinstance(defender, Figure)
        label, left = (
            f"{defender.name} defends against {creature.name}",
            defender.health - hit_damage(creature, defender),
        )
        fall = "would down them" if isinstance(defender, HeroFigure) else "would defeat it"
        hit = f"leaves {points(left)} health" if left > 0 else fall
        return Option(
            name,
            label,
            (Pick(label, creature.id),),
            f"{percent(defence_chance(state, creature, defender))} to defend; a hit {hit}.",
        )
    label, remark = _party_words(state, verb, target)
    if verb is Verb.END and state.acting != COMPANIONS:
        if loss := certain_loss(state):
            return Option(name, label, (Pick(label),), f"This loses the scenario. {loss}", warning=loss)
        return Option(name, label, (Pick(label),), LateText(lambda: note(state, Verb.END)))
    return Option(
        name,
        label,
        (Pick(label),),
        f"{goal_warning(state, action)} {remark}".strip() if state.question else remark,
    )


def _party_words(state: MapState, verb: Verb, target: int) -> tuple[str, str]:
    if state.question:
        choice, voice = state.board.events[state.question.event].spec.choices[target], voice_of(state)
        parts = [
            *([f"costs {voice.amounts(choice.cost)}"] if choice.cost else []),
            *consequences(voice, choice),
        ]
        return choice.label, sentence(listed(parts)) if parts else ""
    if verb is Verb.SAFEST:
        return "Take the safest way for all", "Every creature that has yet to move takes its safest step."
    if verb is Verb.DEFEND_ALL:
        return "Defend all that remain", "The attacks are rolled one by one, and ties go the safest way."
    if state.acting == COMPANIONS:
        return "End the companions' turn", ""
    return "End the hero phase", ""


def _step_note(state: MapState, place: int, area: int) -> str:
    creature, distances = state.creatures[place], state.routes.distances(area)
    if catching_task(state, creature, area) is not None:
        return "It is caught there."
    if breaks_in(state, creature, area):
        return "This loses the scenario."
    if creature.side == HEROES:
        threats = [each.name for each in state.enemies_of(HEROES) if distances[each.area] <= each.stats.range]
        return f"There it is in the range of {listed(threats) or 'nobody'}."
    in_range = [
        each.name for each in state.enemies_of(creature.side) if distances[each.area] <= creature.stats.range
    ]
    return f"From there it has {listed(in_range) or 'nobody'} in range."
