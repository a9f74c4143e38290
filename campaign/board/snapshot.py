"""A position as plain data. `campaign.board.save` reads it back."""

from campaign.board.figures import CreatureFigure, HeroFigure
from campaign.board.state import COMPANIONS, Cue, MapState
from campaign.core.data import Data
from campaign.core.reader import progress_data


def snapshot(game: MapState) -> Data:
    board, areas = game.board, game.board.areas
    data: Data = progress_data(game) | {
        "dice": game.rng.to_text(),
        "lessons": game.lessons,
        "safest_ties": game.safest_ties,
        "phase": game.phase,
        "acting": game.acting,
        "haste": game.haste,
        "shut_links": [[areas[area] for area in link] for link in sorted(game.shut)],
        "pack": list(game.pack),
        "flags": sorted(game.flags),
        "searched": [areas[area] for area in sorted(game.searched)],
        "slain": sorted(game.slain),
        "events_fired": sorted(game.fired),
        "event_chain": sorted(game.chain),
        "agenda": [_cue(game, cue) for cue in game.agenda],
        "encounters_met": sorted(game.met),
        "encounters_tried": sorted(game.tried),
        "encounters_won": list(game.won),
        "tasks": dict(zip(board.task_ids, game.progress, strict=True)),
        "tally": game.tally._asdict(),
        "numbered": dict(game.born),
        "waiting": [
            {"kind": kind, "number": number, "area": areas[area]} for kind, area, number in game.waiting
        ],
        "heroes": [_hero(game, hero) for hero in game.heroes],
        "creatures": [_creature(game, creature) for creature in game.creatures],
    }
    if game.free_uses:
        data["free_uses"] = game.free_uses
    if game.question:
        data["question"] = _cue(game, game.question)
    if game.challenge:
        encounter, hero, ally = game.challenge
        data["challenge"] = {"encounter": encounter, "hero": game.heroes[hero].id}
        if ally is not None:
            data["challenge"]["ally"] = game.heroes[ally].id
    return data


def _cue(game: MapState, cue: Cue) -> Data:
    data: Data = {"event": cue.event}
    if cue.hero is not None:
        data["hero"] = game.heroes[cue.hero].id
    if cue.area is not None:
        data["area"] = game.board.areas[cue.area]
    return data


def _hero(game: MapState, hero: HeroFigure) -> Data:
    return {
        "id": hero.id,
        "companion": hero.seat == COMPANIONS,
        "area": game.board.areas[hero.area],
        "halves": hero.health,
        "status": hero.status,
        "actions": hero.actions,
        "moves": hero.moves,
        "improvements": list(hero.improvements),
    }


def _creature(game: MapState, creature: CreatureFigure) -> Data:
    return {
        "kind": creature.kind.id,
        "number": creature.number,
        "area": game.board.areas[creature.area],
        "halves": creature.health,
        "face_down": creature.face_down,
    }
