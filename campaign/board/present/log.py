"""The events of the map game, with their sentences. A game without a log makes none."""

import re
from collections.abc import Sequence
from typing import Final

from campaign.board.paths.routes import Ends
from campaign.board.rules.defence import Stance
from campaign.board.rules.figures import CreatureFigure, Figure, HeroFigure, Thing
from campaign.board.spec.health import points
from campaign.board.state import Intent, MapState, PendingDuel
from campaign.board.tracing.observer import observer
from campaign.board.words.context import NO_ROLES, Context, Voice
from campaign.core.data import Data
from campaign.core.events import Event
from campaign.core.game import Outcome
from campaign.core.registry import DUELS
from campaign.core.wording import listed, mid_sentence, sentence

_BRACES: Final = re.compile(r"\{([^{}\s]+)\}")
_MANNERS: Final = {"walks": "moves", "pushed": "is driven back", "pulled": "is pulled", "placed": "is moved"}


def _add(state: MapState, type_: str, text: str, facts: Data) -> None:
    assert state.log is not None
    state.log.append(Event(type_, sentence(text), facts))


def name_of(state: MapState, thing: Thing) -> str:
    if isinstance(thing, int):
        return "an unexplored area" if thing in state.hidden else state.board.area_name(thing)
    return thing.name


def _who(state: MapState, thing: Thing) -> Data:
    """The fact that names a hero, a creature or an area."""
    if isinstance(thing, int):
        return {"area": state.board.areas[thing]}
    return {_noun(thing): thing.id}


def _noun(figure: Figure) -> str:
    return "hero" if isinstance(figure, HeroFigure) else "creature"


def _is_seen(state: MapState, thing: Thing | None) -> bool:
    return state.log is not None and thing not in state.hidden


def _journey(state: MapState, origin: int, area: int) -> Data:
    return {"from": state.board.areas[origin], "to": state.board.areas[area]}


def any_of(attack: Sequence[int]) -> str:
    return listed([str(point) for point in attack], "or")


def filled(state: MapState, text: str, context: Context = NO_ROLES) -> str:
    """An author's text with names and values for its braces. What is put in is not read again."""
    roles = {
        "self": context.subject,
        "target": context.target,
        "cause": context.cause,
        "here": context.area,
        "hero": context.hero,
    }

    def value(found: re.Match[str]) -> str:
        word = found[1]
        if word in roles:
            thing = roles[word]
            return ("the party" if word == "hero" else found[0]) if thing is None else name_of(state, thing)
        return str(state.counter(word, context.subject)) if word in state.scenario.counters else found[0]

    return _BRACES.sub(value, text) if "{" in text else text


def story(state: MapState, type_: str, title: str, prose: str, context: Context) -> None:
    if state.log is not None:
        heading = filled(state, title, context) or state.scenario.title
        state.log.append(Event(type_, filled(state, prose, context).strip(), {"title": heading}))


def round_started(state: MapState) -> None:
    if state.log is not None:
        _add(state, "round-started", f"Round {state.turn} begins", {"round": state.turn})


def enemy_phase(state: MapState) -> None:
    if state.log is not None:
        _add(state, "enemy-phase", "The enemy phase begins", {"round": state.turn})


def choice_made(state: MapState, label: str) -> None:
    if state.log is not None:
        _add(state, "choice-made", f"The party chooses: {label}", {"label": label})


def moved(state: MapState, figure: Figure, origin: int, manner: str) -> None:
    if state.log is None:
        return
    words = f"{figure.name} {_MANNERS[manner]} to {state.board.area_name(figure.area)}"
    facts = _who(state, figure)
    if isinstance(figure, HeroFigure):
        facts["status"] = figure.stance
        words += ", and is winded" if figure.stance == "winded" and manner == "walks" else ""
    _add(
        state,
        f"{_noun(figure)}-{'moved' if manner == 'walks' else 'pushed'}",
        words,
        facts | _journey(state, origin, figure.area),
    )


def hero_struck(state: MapState, hero: HeroFigure, creature: CreatureFigure) -> None:
    if state.log is not None:
        _add(
            state,
            "hero-struck",
            f"{hero.name} strikes {creature.name}",
            {"hero": hero.id, "creature": creature.id},
        )


def hero_braced(state: MapState, hero: HeroFigure) -> None:
    if state.log is not None:
        _add(state, "hero-braced", f"{hero.name} is braced", {"hero": hero.id})


def health_changed(state: MapState, figure: Figure, change: int) -> None:
    if state.log is not None:
        amount, health = points(abs(change)), points(figure.health)
        words = f"{figure.name} {'regains' if change > 0 else 'loses'} {amount} health, and has {health}"
        facts = _who(state, figure) | {"amount": amount, "health": health}
        _add(state, f"{_noun(figure)}-{'healed' if change > 0 else 'hurt'}", words, facts)


def creature_regenerated(state: MapState, creature: CreatureFigure) -> None:
    if state.log is not None:
        facts = {"creature": creature.id, "health": points(creature.health)}
        _add(state, "creature-healed", f"{creature.name} is whole again", facts)


def hero_revived(state: MapState, hero: HeroFigure, helper: Figure | None) -> None:
    if state.log is not None:
        health = points(hero.health)
        words = f"{hero.name} rises with" if helper is None else f"{helper.name} revives {hero.name} to"
        _add(
            state,
            "hero-revived",
            f"{words} {health} health",
            {"hero": hero.id, "by": helper and helper.id, "health": health},
        )


def hero_downed(state: MapState, hero: HeroFigure) -> None:
    if state.log is not None:
        observer(state).fall(state, hero)
        _add(state, "hero-downed", f"{hero.name} is downed", {"hero": hero.id})


def hero_improved(state: MapState, hero: HeroFigure, improvement: str) -> None:
    if state.log is not None:
        name = state.scenario.improvements[improvement].name or improvement
        _add(
            state, "hero-improved", f"{hero.name} gains {name}", {"hero": hero.id, "improvement": improvement}
        )


def party_changed(state: MapState, hero: HeroFigure, joins: bool) -> None:
    if state.log is not None:
        type_, verb = ("hero-joined", "joins") if joins else ("hero-left", "leaves")
        _add(
            state,
            type_,
            f"{hero.name} {verb} the party",
            {"hero": hero.id, "area": state.board.areas[hero.area]},
        )


def item_given(state: MapState, item: str, keeper: Thing | None) -> None:
    if not _is_seen(state, keeper):
        return
    name = state.board.item_name(item)
    if keeper is None:
        _add(state, "item-found", f"{name} goes into the pack", {"item": item})
    elif isinstance(keeper, int):
        _add(
            state,
            "item-dropped",
            f"{name} lies in {name_of(state, keeper)}",
            {"item": item} | _who(state, keeper),
        )
    else:
        _add(
            state,
            "item-taken",
            f"{keeper.name} carries {mid_sentence(name)}",
            {"item": item} | _who(state, keeper),
        )


def item_lost(state: MapState, item: str, keeper: Thing | None) -> None:
    if _is_seen(state, keeper):
        name, loser = state.board.item_name(item), "The party" if keeper is None else name_of(state, keeper)
        words = f"{name} is taken from {loser}" if isinstance(keeper, int) else f"{loser} loses {name}"
        _add(state, "item-lost", words, {"item": item} | ({} if keeper is None else _who(state, keeper)))


def item_used(state: MapState, hero: HeroFigure, item: str) -> None:
    if state.log is not None:
        _add(
            state,
            "item-used",
            f"{hero.name} uses {state.board.item_name(item)}",
            {"hero": hero.id, "item": item},
        )


def ability_used(state: MapState, user: Figure, ability: str, target: Thing | None) -> None:
    if state.log is not None:
        aim = "" if target is None or target is user else f" on {name_of(state, target)}"
        words = f"{user.name} uses {state.scenario.abilities[ability].name or ability}{aim}"
        aimed = None if target is None else _who(state, target)
        _add(state, "ability-used", words, _who(state, user) | {"ability": ability, "target": aimed})


def cache_searched(state: MapState, hero: HeroFigure) -> None:
    if state.log is not None:
        words = f"{hero.name} searches {state.board.area_name(hero.area)}"
        _add(state, "cache-searched", words, {"hero": hero.id, "area": state.board.areas[hero.area]})


def task_advanced(state: MapState, task: int) -> None:
    if state.log is None:
        return
    board = state.board
    name, progress, amount = board.task_name(task), state.progress[task], board.amounts[task]
    if state.task_is_done(task):
        _add(state, "task-done", f"{name}: done", {"task": board.task_ids[task]})
    else:
        facts = {"task": board.task_ids[task], "progress": progress, "amount": amount}
        _add(state, "task-advanced", f"{name}: {progress} of {amount}", facts)


def link_changed(state: MapState, link: Ends) -> None:
    if state.log is not None and state.is_known(link):
        type_, verb = ("link-shut", "shuts") if link in state.shut else ("link-opened", "opens")
        _add(
            state,
            type_,
            f"The way between {listed([name_of(state, area) for area in link])} {verb}",
            _journey(state, *link),
        )


def terrain_changed(state: MapState, areas: list[int], terrain: str) -> None:
    if seen := [area for area in areas if _is_seen(state, area)]:
        names = listed([name_of(state, area) for area in seen]) if len(seen) < 9 else f"{len(seen)} areas"
        words = f"The terrain in {names} changes to {Voice(state.scenario).name('terrains', terrain)}"
        _add(
            state,
            "terrain-changed",
            words,
            {"areas": [state.board.areas[area] for area in seen], "terrain": terrain},
        )


def area_revealed(state: MapState, area: int) -> None:
    if state.log is not None:
        _add(state, "area-revealed", f"{name_of(state, area)} comes into sight", _who(state, area))


def status_changed(state: MapState, owner: Thing, status: str, added: bool) -> None:
    if _is_seen(state, owner):
        words = (
            f"{name_of(state, owner)} is "
            f"{'' if added else 'no longer '}{Voice(state.scenario).name('statuses', status)}"
        )
        _add(
            state,
            "status-added" if added else "status-removed",
            words,
            _who(state, owner) | {"status": status},
        )


def counted(state: MapState, counter: str, owner: Thing | None, value: int, change: int) -> None:
    if _is_seen(state, owner):
        name = Voice(state.scenario).name("counters", counter) + (
            "" if owner is None else f" of {name_of(state, owner)}"
        )
        facts = {"counter": counter, "value": value, "change": change} | (
            {} if owner is None else _who(state, owner)
        )
        _add(
            state,
            "counted",
            f"{name}: {'up' if change > 0 else 'down'} by {abs(change)} to {value}",
            facts,
        )


def card_drawn(state: MapState, deck: str, title: str) -> None:
    if state.log is not None:
        words = f"{Voice(state.scenario).name('decks', deck)}: {title or 'a card is drawn'}"
        _add(state, "card-drawn", words, {"deck": deck, "title": title})


def creature_in_area(state: MapState, type_: str, verb: str, creature: CreatureFigure) -> None:
    if state.log is not None:
        words = f"{creature.name} {verb} {state.board.area_name(creature.area)}"
        _add(state, type_, words, {"creature": creature.id, "area": state.board.areas[creature.area]})


def creature_changed(state: MapState, creature: CreatureFigure, words: str) -> None:
    if state.log is not None:
        facts = {
            "creature": creature.id,
            "kind": creature.kind.id,
            "side": creature.side,
            "mind": creature.mind or None,
        }
        _add(state, "creature-changed", words, facts)


def creature_waited(state: MapState, intent: Intent, is_cut_off: bool) -> None:
    if state.log is not None:
        creature = intent.creature
        words = "has no way to a hero, and waits" if is_cut_off else "waits"
        _add(state, "creature-waited", f"{creature.name} {words}", {"creature": creature.id})


def defence_rerolled(state: MapState, place: int, target: Figure, rolls: Sequence[int]) -> None:
    """`place` is where the log stood when the die was rolled."""
    if state.log is not None:
        words = f"{target.name} rolls {listed([str(roll) for roll in rolls])}, fails, and rolls again."
        state.log.insert(
            place, Event("defence-rerolled", words, _who(state, target) | {"rolls": list(rolls)})
        )


def attacked(
    state: MapState,
    place: int,
    attacker: Figure | None,
    target: Figure,
    stance: Stance,
    attack: Sequence[int],
    rolls: Sequence[int],
    defended: bool,
    loss: int,
) -> None:
    """It goes in at `place`, before whatever reacted to the hit."""
    if state.log is None:
        return
    health = points(target.health)
    result = (
        "turns it away"
        if defended
        else f"is hit, and has {health} health"
        if loss
        else "is hit, but takes no harm"
    )
    defender = target.name + ("" if stance == "steady" else f" ({stance})")
    opening = f"{defender} needs" if attacker is None else f"{attacker.name} attacks {defender}, who needs"
    words = f"{opening} {any_of(attack)}, rolls {listed([str(roll) for roll in rolls])} and {result}"
    facts: Data = {
        "rolls": list(rolls),
        "defended": defended,
        "attack": list(attack),
        "status": stance,
        "health": health,
    }
    if attacker is None:
        type_, facts = "defence-rolled", _who(state, target) | facts
    else:
        # Scripts may count on a `hero` in every `creature-attacked`.
        type_, role = (
            ("creature-attacked", "hero") if isinstance(target, HeroFigure) else ("creature-fought", "target")
        )
        facts = {"creature": attacker.id, role: target.id, **facts, "area": state.board.areas[attacker.area]}
    state.log.insert(place, Event(type_, sentence(words), facts | {"damage": points(loss)}))


def encounter_started(state: MapState, duel: PendingDuel, hero: HeroFigure) -> None:
    if state.log is not None:
        side = "".join([f", with {ally.name}," for ally in state.heroes if ally.id == duel.ally])
        words = (
            f"{hero.name}{side} faces {duel.opponent} in "
            f"{DUELS[duel.encounter.duel].in_sentence}. {' '.join(duel.stakes)}"
        )
        facts = {
            "encounter": duel.id,
            "hero": hero.id,
            "duel": duel.encounter.duel,
            "opponent": duel.opponent,
        }
        _add(state, "encounter-started", words, {**facts, "stakes": list(duel.stakes)})


def toll_paid(state: MapState, name: str, hero: HeroFigure) -> None:
    if state.log is not None:
        words = f"{hero.name} pays {state.board.opponent(name)}"
        _add(state, "toll-paid", words, {"encounter": name, "hero": hero.id})


def encounter_settled(state: MapState, duel: PendingDuel, hero: HeroFigure, won: bool, clearly: bool) -> None:
    if state.log is not None:
        type_, verb = ("encounter-won", "beats") if won else ("encounter-lost", "fails to beat")
        if clearly:
            verb = "clearly beats" if won else "loses heavily to"
        _add(state, type_, f"{hero.name} {verb} {duel.opponent}", {"encounter": duel.id, "hero": hero.id})


def goal_changed(state: MapState) -> None:
    if state.log is not None:
        text = state.goal.spec.text
        _add(
            state,
            "goal-changed",
            f"A new goal: {text}" if text else "The goal changes",
            {"goal": state.goal.id},
        )


def bonus_settled(state: MapState, name: str, met: bool) -> None:
    if state.log is not None:
        text = state.scenario.bonus_goals[name].text or name.replace("-", " ")
        _add(
            state,
            "bonus-met" if met else "bonus-missed",
            f"Bonus goal {'met' if met else 'missed'}: {text}",
            {"bonus": name},
        )


def goal_impossible(state: MapState, reason: str) -> None:
    if state.log is not None:
        words = f"The goal is out of reach: {reason}. You can play on, or concede"
        _add(state, "goal-impossible", words, {"reason": sentence(reason)})


def scenario_ended(state: MapState, outcome: Outcome) -> None:
    if state.log is not None:
        _add(
            state,
            "scenario-won" if outcome.winners else "scenario-lost",
            outcome.text,
            {"ending": outcome.ending},
        )
