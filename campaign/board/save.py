"""Reading a saved position back, and refusing one that could not be played on."""

from typing import get_args

from campaign.board.board import Board
from campaign.board.figures import CreatureFigure, HeroFigure
from campaign.board.game import MapGame
from campaign.board.paths.routes import Ends, ends
from campaign.board.rules.defence import STATUSES
from campaign.board.rules.encounters import pending_duel
from campaign.board.rules.events import open_choices
from campaign.board.spec.scenario import Scenario
from campaign.board.spec.script import MOST_CREATURES
from campaign.board.state import COMPANIONS, PEOPLE, Arrival, Challenge, Cue, Haste, Phase, Tally
from campaign.core.reader import Reader, restore_progress
from campaign.core.registry import DUELS


def restore_map(scenario: Scenario, saved: Reader) -> MapGame:
    """The inverse of `MapGame.to_data`. Raises Inconsistent."""
    game = MapGame(Board(scenario), saved["dice"].rng(), [])
    restore_progress(game, saved)
    game.turn = saved["turn"].number(1, scenario.goal.round_limit)
    game.lessons, game.safest_ties = saved["lessons"].flag(), saved["safest_ties"].flag()
    game.phase = saved["phase"].word(get_args(Phase))
    game.acting = saved["acting"].number(high=COMPANIONS)
    game.haste = saved["haste"].word(get_args(Haste))
    _restore_figures(game, saved)
    _restore_map(game, saved)
    _restore_events(game, saved)
    _restore_encounters(game, saved)
    if game.outcome is None:
        _require_decision(game, saved)
    return game


def _restore_figures(game: MapGame, saved: Reader) -> None:
    board = game.board
    party = saved["heroes"].each(board.party_size, board.party_size)
    game.heroes = [_hero(board, number, hero) for number, hero in enumerate(party)]
    game.born = {kind.word(board.kinds): last.number() for kind, last in saved["numbered"].entries()}
    counts_spawns = all(game.born.get(kind, 0) >= count for kind, count in board.spawned.items())
    saved["numbered"].require(counts_spawns, "is lower than the scenario's spawns")
    game.waiting = tuple(_arrival(game, arrival) for arrival in saved["waiting"].each(most=MOST_CREATURES))
    game.creatures = [_creature(game, creature) for creature in saved["creatures"].each(most=MOST_CREATURES)]
    names = [(creature.kind.id, creature.number) for creature in game.creatures]
    names += [(arrival.kind, arrival.number) for arrival in game.waiting]
    names += [
        (wave.spawn.creature, wave.first_number + place)
        for wave in board.waves
        if wave.spawn.round > game.turn
        for place in range(wave.count)
    ]
    saved["creatures"].require(len(set(names)) == len(names), "holds a creature twice")


def _hero(board: Board, number: int, saved: Reader) -> HeroFigure:
    name, spec = list(board.scenario.heroes.items())[number]
    saved["id"].word([name])
    seat = COMPANIONS if saved["companion"].flag() else PEOPLE
    hero = HeroFigure(name, number, spec, seat, saved["area"].lookup(board.numbers))
    for gained in saved["improvements"].each():
        improvement = gained.lookup(board.scenario.improvements)
        gained.require(gained.value not in hero.improvements, "is gained twice")
        hero.improve(gained.value, improvement)
    hero.health = saved["halves"].number(high=hero.max_health)
    hero.status = saved["status"].word(STATUSES)
    hero.actions = saved["actions"].number()
    saved["actions"].require(hero.health or not hero.actions, "must be 0 for a downed hero")
    hero.moves = saved["moves"].number()
    return hero


def _arrival(game: MapGame, saved: Reader) -> Arrival:
    kind = saved["kind"].word(game.board.kinds)
    return Arrival(
        kind, saved["area"].lookup(game.board.numbers), saved["number"].number(1, game.born.get(kind, 0))
    )


def _creature(game: MapGame, saved: Reader) -> CreatureFigure:
    name, area, number = _arrival(game, saved)
    kind, face_down = game.board.kinds[name], saved["face_down"].flag()
    saved["face_down"].require(
        game.phase == "enemy" or face_down == (game.phase == "over"), "does not fit the phase"
    )
    return CreatureFigure(kind, number, area, saved["halves"].number(1, kind.health), face_down)


def _restore_map(game: MapGame, saved: Reader) -> None:
    board = game.board
    game.shut = frozenset(_link(board, link) for link in saved["shut_links"].each())
    game.routes = board.index.routes(game.shut)
    game.pack = tuple(item.word(board.scenario.items) for item in saved["pack"].each())
    game.free_uses = saved["free_uses"].number() if "free_uses" in saved else 0
    game.flags = frozenset(flag.text() for flag in saved["flags"].each())
    game.searched = frozenset(area.lookup(board.numbers) for area in saved["searched"].each())
    saved["searched"].require(game.searched <= board.caches, "names an area without a cache")
    game.slain = frozenset(name.word(board.lurking) for name in saved["slain"].each())
    tasks = zip(board.task_ids, board.amounts, strict=True)
    game.progress = tuple(saved["tasks"][name].number(high=amount) for name, amount in tasks)
    game.tally = Tally(*(saved["tally"][name].number() for name in Tally._fields))


def _link(board: Board, saved: Reader) -> Ends:
    one, other = (area.lookup(board.numbers) for area in saved.each(2, 2))
    saved.require(board.index.has_link(one, other), "is no link of the map")
    return ends(one, other)


def _restore_events(game: MapGame, saved: Reader) -> None:
    last = len(game.scenario.events) - 1
    game.fired = frozenset(event.number(high=last) for event in saved["events_fired"].each())
    game.chain = frozenset(event.number(high=last) for event in saved["event_chain"].each())
    game.agenda = tuple(_cue(game, cue) for cue in saved["agenda"].each())
    if "question" in saved:
        game.question = _cue(game, saved["question"])
        saved["question"].require(open_choices(game, game.question), "has no answers")


def _cue(game: MapGame, saved: Reader) -> Cue:
    return Cue(
        saved["event"].number(high=len(game.scenario.events) - 1),
        _hero_number(game, saved["hero"]) if "hero" in saved else None,
        saved["area"].lookup(game.board.numbers) if "area" in saved else None,
    )


def _hero_number(game: MapGame, saved: Reader) -> int:
    return saved.lookup({hero.id: hero.number for hero in game.heroes})


def _restore_encounters(game: MapGame, saved: Reader) -> None:
    known = game.board.encounters
    game.met = frozenset(name.word(known) for name in saved["encounters_met"].each())
    game.tried = frozenset(name.word(game.met) for name in saved["encounters_tried"].each())
    game.won = tuple(name.word(game.met) for name in saved["encounters_won"].each())
    saved["encounters_won"].require(len(set(game.won)) == len(game.won), "holds an encounter twice")
    if "challenge" in saved:
        challenge = saved["challenge"]
        name, hero = challenge["encounter"].word(known), _hero_number(game, challenge["hero"])
        ally = _hero_number(game, challenge["ally"]) if "ally" in challenge else None
        challenge.require(
            ally is None or (ally != hero and DUELS[known[name].duel].allies), "has no such seat"
        )
        game.challenge = Challenge(name, hero, ally)
        challenge.require(game.phase == "hero" and game.outcome is None, "belongs in a hero phase")
        if game.question is None:
            challenge.require(game.heroes[hero].health, "is made by a downed hero")
            challenge["encounter"].word(game.met)
            game.duel = pending_duel(game, game.challenge)


def _require_decision(game: MapGame, saved: Reader) -> None:
    saved["heroes"].require(game.standing(), "are all down in a game that goes on")
    is_hero_turn = game.phase == "hero" and game.question is None
    saved["decider"].require(
        game.decider == (game.acting if is_hero_turn else PEOPLE), "is not the seat to decide"
    )
    if game.question is None:
        saved["agenda"].require(not game.agenda and not game.chain, "holds events that should have happened")
        is_open = game.phase == "hero" or (game.phase == "enemy" and len(game.actions()) > 1)
        saved["phase"].require(is_open, "leaves nothing to decide")
