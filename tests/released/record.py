"""Writes the recordings: `python -m tests.released.record [GROUP...]`, with the released package on the path.

Record a group again only for a mended fault, after reading the difference that its test names.
"""

import sys
from itertools import product

from campaign.ai.question import Question
from campaign.core.registry import DUELS, duel_named
from campaign.core.rng import stream
from campaign.runs.run import CONCEDE
from campaign.story.quick_duel import DuelChoice, table_of
from campaign.story.setup import AdventureSetup, Member, heroes_of
from tests.released import recordings
from tests.released.comparing import places_in
from tests.released.replaying import begin, frozen, observe, play

CAMPAIGN = "last-dry-mile/campaign.toml"
SCENARIOS = {
    "four-bells": 4,
    "goose-fair": 4,
    "the-midwife": 4,
    "busy": 12,
    "triggers": 24,
    "siege": 12,
    "ambush": 12,
}
# The percentage of careless answers, taken in turn.
CARELESS = (0, 70, 25, 100)


def adventure(file, number, name, **choices):
    rng = stream(number, name)
    heroes = list(heroes_of(frozen(file)))
    size = min(len(heroes), (3, 2, 4, 1, 4)[(number + len(name)) % 5])
    party = [heroes.pop(rng.choice(range(len(heroes)))) for _ in range(size)]
    if file != CAMPAIGN:
        needed = frozen(file).scenarios[file].goal.protect
        party = list(dict.fromkeys([*needed, *party]))
    players = ["person", *(rng.choice(["person", "person", "friend", "computer"]) for _ in party[1:])]
    setup = AdventureSetup(
        party=tuple(map(Member, party, players)),
        difficulty=rng.choice(
            list((frozen(file).campaign and frozen(file).campaign.difficulties) or ["easy", "normal", "hard"])
        ),
        lessons=number % 3 != 2,
        safest_ties=number % 3 == 1,
        one_life=number % 4 == 3,
        **choices,
    )
    return {"adventure": setup.to_data()}


def plans():
    """Each playthrough's group, file and setup."""
    for chapter, number in product(frozen(CAMPAIGN).campaign.chapters, range(4)):
        yield f"chapter-{chapter}", CAMPAIGN, adventure(CAMPAIGN, number, chapter, chapter=chapter)
    for name, count in SCENARIOS.items():
        for number in range(count):
            yield name, f"{name}.toml", adventure(f"{name}.toml", number, name)
    for duel, listing in DUELS.items():
        tables = list(product(range(2, listing.most_seats + 1), ("standard", *listing.variants)))
        for number, (seats, variant) in enumerate(tables):
            choice = DuelChoice(duel, table_of(seats, 1 + number % 2, "normal"), variant)
            yield duel, f"cards/{duel}.toml", {"duel": choice.to_data()}
        file = f"last-dry-mile/cards/{duel}.toml"
        decks = list(duel_named(duel).decks(frozen(file).card_sets[duel].cards))
        for pair in zip(decks[::2], [*decks[1::2], decks[0]], strict=False):
            yield duel, file, {"duel": DuelChoice(duel, table_of(2, 1, "normal"), decks=pair).to_data()}


def answers(run, number, rng):
    """Play until the end, or a few steps into the next chapter. Most duels on a map are kept short."""
    careless, beyond, duels, last = CARELESS[number % 4], 0, 0, None
    while not run.ending and beyond < 3:
        game = run.match.game
        on_map = game.kind in DUELS and not isinstance(run.origin.setup, DuelChoice)
        duels += on_map and game is not last
        last = game
        beyond += run.progress().chapters_begun > 1
        if on_map and (duels > 3 or careless > 25) and run.match.people:
            yield CONCEDE
            continue
        if on_map:
            is_random = game.decider == game.seat_count - 1
        else:
            is_random = rng.chance({"map": careless, "camp": 60}.get(game.kind, 25))
        question = Question(
            game.sample(game.decider, rng), "random" if is_random else "normal", rng.split(), 0, False
        )
        yield question.solve().option_id


def record(name, file, setup, number, known):
    origin = {"seed": str(number + len(name)), **setup}
    run = begin(file, origin)
    steps, before, playing, answer = [], None, answers(run, number, stream(number, name)), ""
    while answer is not None:
        if steps:
            play(run, answer)
        seen = observe(run)
        known.update(
            places_in({key: each for key, each in seen.items() if not before or before[key] != each})
        )
        steps.append([answer, recordings.changes(before, seen)])
        before, answer = seen, next(playing, None)
    print(name, len(steps), "steps", before["result"], flush=True)
    return {"name": name, "file": file, "origin": origin, "steps": steps}


def main(wanted):
    groups = {}
    for group, *plan in plans():
        groups.setdefault(group, []).append(plan)
    for group in wanted or groups:
        known = set()
        played = [record(f"{group} #{at}", *plan, at, known) for at, plan in enumerate(groups[group])]
        recordings.write(group, {"places": sorted(known), "playthroughs": played})


if __name__ == "__main__":
    main(sys.argv[1:])
