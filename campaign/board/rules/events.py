"""What scenario events, choices and the results of duels do."""

from campaign.board.board import group_size
from campaign.board.figures import HeroFigure
from campaign.board.present import log
from campaign.board.rules import changes
from campaign.board.rules.triggers import cue_events
from campaign.board.spec.health import halves
from campaign.board.spec.script import Effects, Reinforcement
from campaign.board.state import Cue, MapState


def run_next_event(game: MapState) -> None:
    cue, game.agenda = game.agenda[0], game.agenda[1:]
    game.chain |= {cue.event}
    game.disclosures += 1
    _apply_for(game, game.scenario.events[cue.event], cue)
    if game.outcome is None and open_choices(game, cue):
        game.question = cue


def open_choices(game: MapState, cue: Cue) -> list[int]:
    choices = game.scenario.events[cue.event].choices
    return [number for number, choice in enumerate(choices) if game.allows(choice.when, choice.unless)]


def answer(game: MapState, cue: Cue, number: int) -> None:
    choice = game.scenario.events[cue.event].choices[number]
    game.question = None
    game.disclosures += 1
    log.choice_made(game, choice.label)
    _apply_for(game, choice, cue)


def _apply_for(game: MapState, effects: Effects, cue: Cue) -> None:
    apply_effects(game, effects, None if cue.hero is None else game.heroes[cue.hero], cue.area)


def apply_effects(game: MapState, effects: Effects, hero: HeroFigure | None, area: int | None) -> None:
    """`hero` and `area` are those of the cause, where it has them."""
    if effects.say:
        log.text(game, "story", effects.title, effects.say)
    if effects.lesson and game.lessons:
        log.text(game, "lesson", effects.title, effects.lesson)
    _change_map(game, effects, hero, area)
    changes.give_items(game, effects.give)
    for affected in game.heroes if hero is None else [hero]:
        _change_hero(game, effects, affected)
    if game.outcome is None:
        _change_flags(game, effects, hero, area)
    if effects.end:
        changes.finish(game, effects.end == "won", "story", f"The scenario is {effects.end}.")


def _change_map(game: MapState, effects: Effects, hero: HeroFigure | None, area: int | None) -> None:
    for link in effects.open:
        changes.set_link(game, game.board.link(link), shut=False)
    for link in effects.shut:
        changes.set_link(game, game.board.link(link), shut=True)
    if effects.clear:
        cleared = {game.board.numbers[name] for name in effects.clear}
        for creature in game.creatures.copy():
            if creature.area in cleared and creature.kind.encounter is None:
                changes.defeat_creature(game, creature, hero)
    for group in effects.bring:
        _bring(game, group, area)


def _bring(game: MapState, group: Reinforcement, cause_area: int | None) -> None:
    area = cause_area if group.area is None else game.board.numbers[group.area]
    if area is None:
        area = game.heroes[0].area
    arrivals = changes.new_arrivals(game, group.creature, area, group_size(group, game.board.party_size))
    if game.phase == "hero":
        for arrival in arrivals:
            changes.place_creature(game, arrival)
    else:
        # The party sees every creature before it acts (M4).
        game.waiting += tuple(arrivals)


def _change_hero(game: MapState, effects: Effects, hero: HeroFigure) -> None:
    if game.outcome is not None:
        return
    for name in effects.improve:
        if name not in hero.improvements:
            hero.improve(name, game.scenario.improvements[name])
            log.hero_improved(game, hero, name)
    changes.heal_hero(game, hero, halves(effects.heal))
    changes.hurt_hero(game, hero, halves(effects.hurt))


def _change_flags(game: MapState, effects: Effects, hero: HeroFigure | None, area: int | None) -> None:
    game.flags = game.flags.difference(effects.unset)
    raised = [flag for flag in dict.fromkeys(effects.set) if flag not in game.flags]
    game.flags = game.flags.union(raised)
    for flag in raised:
        cue_events(game, "flag-set", hero=hero, area=area, name=flag)
