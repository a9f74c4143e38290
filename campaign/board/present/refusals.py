"""Why a play is not allowed."""

from campaign.board.paths.routes import ends
from campaign.board.paths.searches import FAR
from campaign.board.present.log import name_of
from campaign.board.present.options import VERB_LABELS, pick_of, prompt
from campaign.board.present.stakes import toll_price
from campaign.board.present.text import task_method, task_needs
from campaign.board.rules import abilities, strikes
from campaign.board.rules.actions import Verb, decode, thing_id
from campaign.board.rules.encounters import encounters_in
from campaign.board.rules.figures import HeroFigure
from campaign.board.rules.goals.progress import is_open
from campaign.board.rules.hero_phase import MOST_FREE_USES, threats_to
from campaign.board.spec.script import Toll
from campaign.board.state import MapState
from campaign.board.words.context import voice_of
from campaign.board.words.running import effects_refusal
from campaign.board.words.selectors import target_text
from campaign.core.options import Pick, Unavailable
from campaign.core.wording import counted

_HERO_VERBS = {verb.name.lower(): verb for verb in VERB_LABELS}
_BANS = {Verb.MOVE: "move", Verb.STRIKE: "attack", Verb.BRACE: "brace", Verb.REST: "rest", Verb.USE: "use"}


def unavailable(state: MapState) -> list[Unavailable]:
    if state.phase != "hero" or state.question or not state.actions():
        return []
    offered = {decode(action)[:3] for action in state.actions()}
    verbs = {entry[:2] for entry in offered}
    found = []
    for hero in state.heroes:
        who = pick_of(state, hero)
        if not any((verb, hero.number) in verbs for verb in VERB_LABELS):
            found.append(Unavailable((who,), _idle(state, hero) or f"{hero.name} can do nothing here"))
            continue
        for verb in _looked_for(state, hero):
            if (verb, hero.number) not in verbs:
                found.append(
                    Unavailable(
                        (who, Pick(VERB_LABELS[verb])), _idle(state, hero) or _obstacle(state, hero, verb)
                    )
                )
        for name in abilities.abilities_of(state, hero):
            if (Verb.ABILITY, hero.number, state.board.ability_ids.index(name)) not in offered:
                picks = (
                    who,
                    Pick(VERB_LABELS[Verb.ABILITY]),
                    Pick(state.scenario.abilities[name].name or name, name),
                )
                found.append(Unavailable(picks, _no_ability(state, hero, name)))
    return found


def _looked_for(state: MapState, hero: HeroFigure) -> list[Verb]:
    at_hand = {
        Verb.USE: bool(state.pack),
        Verb.CHALLENGE: bool(encounters_in(state, hero.area)),
        Verb.PAY: bool(_tolls(state, hero)),
        Verb.REVIVE: len(state.standing()) < len(state.heroes),
    }
    return [
        Verb.MOVE,
        Verb.STRIKE,
        Verb.BRACE,
        Verb.REST,
        *(verb for verb, there in at_hand.items() if there),
    ]


def _tolls(state: MapState, hero: HeroFigure) -> list[Toll]:
    return [toll for name in encounters_in(state, hero.area) if (toll := state.board.encounters[name].toll)]


def refusal(state: MapState, option_id: str) -> str:
    word, _, rest = option_id.partition(":")
    if state.phase != "hero" or state.question or state.duel:
        return f"that does not answer the question: {prompt(state)}"
    if word not in _HERO_VERBS:
        return "that is not one of the options; in the hero phase they look like `move:HERO:AREA` and `end`"
    name, _, target = rest.partition(":")
    hero, verb = state.hero(name), _HERO_VERBS[word]
    if hero is None:
        return "there is no such hero; the party is " + ", ".join(f"`{hero.id}`" for hero in state.heroes)
    if idle := _idle(state, hero):
        return idle
    if verb is Verb.ABILITY:
        return _no_ability(state, hero, *target.split(":", 1))
    if verb in (Verb.MOVE, Verb.STRIKE) and _BANS[verb] not in hero.stats.forbidden:
        return (_no_move if verb is Verb.MOVE else _no_strike)(state, hero, target)
    if any(decode(action)[:2] == (verb, hero.number) for action in state.actions()):
        return f"{hero.name} can {word}, but not like that; see the options"
    return _obstacle(state, hero, verb)


def _idle(state: MapState, hero: HeroFigure) -> str:
    if not hero.health:
        return f"{hero.name} is down"
    if hero.seat != state.acting:
        return f"{hero.name} is played by the {'computer' if hero.seat else 'people, after the companions'}"
    return "" if hero.actions else f"{hero.name} has no actions left"


def _obstacle(state: MapState, hero: HeroFigure, verb: Verb) -> str:
    if _BANS.get(verb) in hero.stats.forbidden:
        return f"something keeps {hero.name} from that now"
    threats = threats_to(state, hero)
    if verb is Verb.STRIKE and state.creatures:
        distances = state.routes.distances(hero.area)
        return _no_strike(state, hero, min(state.creatures, key=lambda creature: distances[creature.area]).id)
    if verb is Verb.BRACE:
        dreaded = [creature for creature in threats if "dreadful" in creature.stats.traits]
        return (
            f"{dreaded[0].name} is too dreadful to brace against"
            if dreaded
            else f"{hero.name} is {hero.stance}"
        )
    if verb is Verb.REST:
        is_hurt = hero.health < hero.stats.health
        return f"{threats[0].name} has {hero.name} in range" if is_hurt else f"{hero.name} is unhurt"
    if verb is Verb.USE and state.free_uses >= MOST_FREE_USES:
        return (
            f"the party has used {MOST_FREE_USES} items without an action in this round, which is the limit"
        )
    if verb is Verb.PAY and (tolls := _tolls(state, hero)):
        return f"the toll is {toll_price(state, tolls[0])}"
    if verb is Verb.WORK and (reason := _no_work(state, hero)):
        return reason
    if verb is Verb.CHALLENGE and encounters_in(state, hero.area):
        return "that duel was lost in this round; try again in the next"
    return {
        Verb.MOVE: f"no open link leads to an area that {hero.name} can enter",
        Verb.STRIKE: "there is no creature on the map",
        Verb.TEND: "tending takes a healer, and another hurt hero in the area",
        Verb.SEARCH: "there is no cache in this area",
        Verb.USE: "nothing in the pack would help here",
        Verb.REVIVE: "no downed hero is in this area",
        Verb.WORK: "there is no work to do in this area",
        Verb.CHALLENGE: "there is nobody to challenge in this area",
        Verb.PAY: "nobody takes a toll in this area",
        Verb.TAKE: "nothing lies in this area",
        Verb.DROP: f"{hero.name} carries nothing",
        Verb.PASS: "passing takes something carried, and another hero in the area",
    }[verb]


def _no_work(state: MapState, hero: HeroFigure) -> str:
    """Why the task in the hero's area takes no work. Empty if there is none."""
    board = state.board
    for number in board.tasks_at.get(hero.area, ()):
        task, name = board.tasks[number], board.task_name(number)
        if is_open(state, number):
            return f'"{name}" takes no work: {task_method(task.kind)}'
        if not state.task_is_done(number):
            return f'"{name}" has to wait until {task_needs(voice_of(state), task)}'
    return ""


def _no_ability(state: MapState, hero: HeroFigure, name: str, aimed_at: str = "") -> str:
    if name not in abilities.abilities_of(state, hero):
        return f"{hero.name} has no such ability"
    ability = state.scenario.abilities[name]
    if reason := abilities.why_unready(state, hero, name):
        return reason
    if ability.actions > hero.actions:
        return f"it takes {counted(ability.actions, 'action')}"
    targets = [
        each for each in abilities.candidates(state, hero, ability) if aimed_at in ("", thing_id(state, each))
    ]
    reasons = [
        effects_refusal(state, abilities.roles(hero, ability, each), ability.effects) for each in targets
    ]
    if ability.aim is not None and (not reasons or "" in reasons):
        return f"it has to be aimed at {target_text(voice_of(state), ability.aim, 'a')}"
    return reasons[0] if reasons and reasons[0] else "it takes no target"


def _no_move(state: MapState, hero: HeroFigure, name: str) -> str:
    board = state.board
    area = board.numbers.get(name)
    links = () if area is None else [ends(area, other) for other in board.index.linked(area)]
    if area is None or (area in state.hidden and not any(map(state.is_known, links))):
        return "there is no such area"
    here, there = board.area_name(hero.area), name_of(state, area)
    if area == hero.area:
        return f"{hero.name} is in {here} already"
    if ends(hero.area, area) not in links:
        return f"no link leads from {here} to {there}"
    if ends(hero.area, area) in state.shut:
        return f"the way from {here} to {there} is shut"
    if (area, hero.area) in board.index.one_way:
        return f"that link leads only from {there} to {here}"
    return (
        f"{hero.name} cannot enter the terrain of {there}"
        if state.has_room(area)
        else f"there is no room in {there}"
    )


def _no_strike(state: MapState, hero: HeroFigure, name: str) -> str:
    creature = next((creature for creature in state.creatures if creature.id == name), None)
    if creature is None:
        return "there is no such creature on the map"
    distance = state.routes.distances(hero.area)[creature.area]
    if distance == FAR:
        return f"no open way leads to {creature.name}"
    if distance > hero.stats.range:
        return f"{creature.name} is {distance} away, and {hero.name}'s range is {hero.stats.range}"
    if protection := strikes.protection(state, creature, distance, strikes.shielded_areas(state)):
        return f"{creature.name} {protection}"
    if strikes.strike_damage(hero, creature, hero.moves > 0):
        return f"another creature draws {hero.name}'s strikes"
    return f"{hero.name}'s strike is too weak to hurt {creature.name}"
