"""Why a play is not allowed."""

from campaign.board.figures import HeroFigure
from campaign.board.paths.routes import ends
from campaign.board.paths.searches import FAR
from campaign.board.present.options import VERB_LABELS, hero_pick, prompt
from campaign.board.rules import strikes
from campaign.board.rules.actions import Verb, decode
from campaign.board.rules.encounters import encounters_in
from campaign.board.rules.hero_phase import MOST_FREE_USES, threats_to
from campaign.board.state import MapState
from campaign.core.options import Pick, Unavailable

_HERO_VERBS = {verb.name.lower(): verb for verb in VERB_LABELS}


def unavailable(game: MapState) -> list[Unavailable]:
    if game.phase != "hero" or game.question or not game.actions():
        return []
    offered = {decode(action)[:2] for action in game.actions()}
    found = []
    for hero in game.heroes:
        missing = [verb for verb in _looked_for(game, hero) if (verb, hero.number) not in offered]
        if not any((verb, hero.number) in offered for verb in VERB_LABELS):
            found.append(
                Unavailable((hero_pick(hero),), _idle(game, hero) or f"{hero.name} can do nothing here")
            )
            continue
        for verb in missing:
            reason = _idle(game, hero) or _obstacle(game, hero, verb)
            found.append(Unavailable((hero_pick(hero), Pick(VERB_LABELS[verb])), reason))
    return found


def _looked_for(game: MapState, hero: HeroFigure) -> list[Verb]:
    at_hand = {
        Verb.USE: game.pack,
        Verb.CHALLENGE: encounters_in(game, hero.area),
        Verb.REVIVE: len(game.standing()) < len(game.heroes),
    }
    return [
        Verb.MOVE,
        Verb.STRIKE,
        Verb.BRACE,
        Verb.REST,
        *(verb for verb, there in at_hand.items() if there),
    ]


def refusal(game: MapState, option_id: str) -> str:
    word, _, rest = option_id.partition(":")
    if game.phase != "hero" or game.question or game.duel:
        return f"that does not answer the question: {prompt(game)}"
    if word not in _HERO_VERBS:
        return "that is not one of the options; in the hero phase they look like `move:HERO:AREA` and `end`"
    name, _, target = rest.partition(":")
    hero = next((hero for hero in game.heroes if hero.id == name), None)
    if hero is None:
        return "there is no such hero; the party is " + ", ".join(f"`{hero.id}`" for hero in game.heroes)
    if idle := _idle(game, hero):
        return idle
    verb = _HERO_VERBS[word]
    if verb is Verb.MOVE:
        return _no_move(game, hero, target)
    if verb is Verb.STRIKE:
        return _no_strike(game, hero, target)
    if any(decode(action)[:2] == (verb, hero.number) for action in game.actions()):
        return f"{hero.name} can {word}, but not like that; see the options"
    return _obstacle(game, hero, verb)


def _idle(game: MapState, hero: HeroFigure) -> str:
    if not hero.health:
        return f"{hero.name} is down"
    if hero.seat != game.acting:
        return f"{hero.name} is played by the {'computer' if hero.seat else 'people, after the companions'}"
    return "" if hero.actions else f"{hero.name} has no actions left"


def _obstacle(game: MapState, hero: HeroFigure, verb: Verb) -> str:
    threats = threats_to(game, hero)
    if verb is Verb.STRIKE and game.creatures:
        distances = game.routes.distances(hero.area)
        return _no_strike(game, hero, min(game.creatures, key=lambda creature: distances[creature.area]).id)
    if verb is Verb.BRACE:
        dreaded = [creature for creature in threats if "dreadful" in creature.kind.traits]
        return (
            f"{dreaded[0].name} is too dreadful to brace against"
            if dreaded
            else f"{hero.name} is {hero.status}"
        )
    if verb is Verb.REST:
        is_hurt = hero.health < hero.max_health
        return f"{threats[0].name} has {hero.name} in range" if is_hurt else f"{hero.name} is unhurt"
    if verb is Verb.USE and game.free_uses >= MOST_FREE_USES:
        return (
            f"the party has used {MOST_FREE_USES} items without an action in this round, which is the limit"
        )
    if verb is Verb.CHALLENGE and encounters_in(game, hero.area):
        return "that duel was lost in this round; try again in the next"
    return {
        Verb.MOVE: "no open link leads out of this area",
        Verb.STRIKE: "there is no creature on the map",
        Verb.TEND: "tending takes a healer, and another hurt hero in the area",
        Verb.SEARCH: "there is no cache in this area",
        Verb.USE: "nothing in the pack would help here",
        Verb.REVIVE: "no downed hero is in this area",
        Verb.WORK: "there is no work to do in this area",
        Verb.CHALLENGE: "there is nobody to challenge in this area",
    }[verb]


def _no_move(game: MapState, hero: HeroFigure, name: str) -> str:
    board = game.board
    if name not in board.numbers:
        return "there is no such area"
    here, there = board.area_name(hero.area), board.area_name(board.numbers[name])
    if board.numbers[name] == hero.area:
        return f"{hero.name} is in {here} already"
    if ends(hero.area, board.numbers[name]) in game.shut:
        return f"the way from {here} to {there} is shut"
    return f"no link leads from {here} to {there}"


def _no_strike(game: MapState, hero: HeroFigure, name: str) -> str:
    creature = next((creature for creature in game.creatures if creature.id == name), None)
    if creature is None:
        return "there is no such creature on the map"
    distance = game.routes.distances(hero.area)[creature.area]
    if distance == FAR:
        return f"no open way leads to {creature.name}"
    if distance > hero.range:
        return f"{creature.name} is {distance} away, and {hero.name}'s range is {hero.range}"
    if protection := strikes.protection(creature, distance, strikes.shielded_areas(game)):
        return f"{creature.name} {protection}"
    return f"{hero.name}'s strike is too weak to hurt {creature.name}"
