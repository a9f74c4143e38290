"""Whatever passes `check`, or opens as a save's content, can be played."""

from copy import deepcopy
from pathlib import Path
from typing import get_args

import pytest
import tomli

from campaign.board.checks.names import unknown_names
from campaign.board.checks.parts import part_problems
from campaign.board.checks.scenario import scenario_problems, script_problems
from campaign.board.spec.scenario import Scenario
from campaign.board.spec.script import Trigger
from campaign.board.spec.words import AreaRole, FigureGroup, FigureRole
from campaign.content.format.validate import Invalid, build
from campaign.content.ready_minds import ready_definitions, with_ready
from campaign.core.problems import Unplayable
from campaign.core.rng import stream
from tests.board.positions import scenario, seeded
from tests.runs.editing import places_in

WORDY = tomli.loads(Path(__file__).with_name("wordy.toml").read_text())
ROLES = [*get_args(FigureRole), *get_args(FigureGroup), *get_args(AreaRole)]


def problems_of(made):
    problems = list(scenario_problems(made))
    return problems + list(script_problems(made)) if all(each.warning for each in problems) else problems


def mutant(rng):
    """Parts are removed, or replaced with what a key of that name holds elsewhere, or with another word."""
    data = deepcopy(WORDY)
    for _ in range(1 + rng.below(4)):
        places = list(places_in(data))
        container, key = rng.choice(places)
        way = rng.below(6)
        if way == 0:
            del container[key]
        elif way == 1 and isinstance(container[key], str):
            container[key] = rng.choice([other[at] for other, at in places if isinstance(other[at], str)])
        elif way == 2:
            container, key = rng.choice(
                [each for each in places if each[1] in ("to", "on", "into", "aim", "at")]
            )
            container[key] = rng.choice(get_args(Trigger) if key == "on" else ROLES)
        else:
            if way > 3:
                container, key = rng.choice(
                    [each for each in places if each[1] in ("effects", "events", "if")]
                )
            container[key] = deepcopy(rng.choice([other[at] for other, at in places if at == key]))
    return data


def plays(seed):
    """Whether the mutant of this seed was let through."""
    rng = stream(seed, "mutant")
    try:
        made = with_ready(build(Scenario, mutant(rng)))
    except Invalid:
        return False
    problems_of(made)
    if any(isinstance(each, Unplayable) for each in part_problems(made)) or any(
        not each.warning for each in unknown_names(made)
    ):
        return False
    game = seeded(made, seed)
    for step in range(30):
        if game.outcome:
            break
        action = rng.choice(game.actions())
        # Each preview plays the enemy phase out, which is too slow to do at every step.
        if step % 10 == 0:
            game.view(0)
            game.option(action)
        game.apply(action)
    return True


def test_scenario_with_every_kind_of_word_has_no_problem():
    assert problems_of(with_ready(build(Scenario, WORDY))) == []


@pytest.mark.parametrize("mind", ready_definitions().minds)
def test_ready_mind_has_no_problem(mind):
    assert problems_of(scenario(creatures={"orc": {"area": "E", "mind": mind, "route": ["D", "E"]}})) == []


def test_mutant_that_is_let_through_plays_without_an_exception():
    assert sum(map(plays, range(40))) >= 10
