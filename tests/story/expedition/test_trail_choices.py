"""What the trail offers, and what the computer makes of it."""

from dataclasses import replace
from functools import cache

import pytest

from campaign.ai.players import choose
from campaign.content.checks.files import check_files
from campaign.content.loading.loader import load_expedition
from campaign.core.rng import stream
from campaign.story.expedition.mode import Expedition
from campaign.story.expedition.route import Stop
from campaign.story.expedition.setup import ExpeditionSetup
from campaign.story.expedition.trail.appraisal import leading_style
from campaign.story.expedition.trail.game import TrailGame
from campaign.story.expedition.trail.options import coins
from campaign.story.expedition.trail.state import Offer
from campaign.story.expedition.trail.tactics import TACTICS
from campaign.story.setup import Member

shipped = cache(load_expedition)
HEAD = 'kind = "expedition"\nformat = 1\nextends = "expedition"\n'
SUBJECTS = {"fight": "hunt", "elite": "hunt", "rest": "barn", "omen": "well", "pedlar": ""}


def stop(kind, *onward, subject=None):
    return Stop(kind, "marsh", subject or SUBJECTS[kind], onward)


def trail_with(*, party=("teal", "maud"), rewards=(), boss="eel-king", **changes):
    setup = ExpeditionSetup(party=tuple(map(Member, party)))
    trail = Expedition.start(shipped(), setup, 1).trail
    route = ((stop("pedlar", 0),), (stop("boss", subject=boss),))
    party_state = replace(trail.party_state, rewards=rewards)
    return replace(trail, **{"route": route, "party_state": party_state} | changes)


def offering(*names, **keys):
    offers = tuple(Offer(name, "relics") for name in names)
    return TrailGame(trail_with(path=(0,), step="spoils", offers=offers, **keys))


def picks(game, level="normal"):
    return {game.option_id(choose(game, level, stream(seed))) for seed in range(8)}


def test_the_computer_prefers_what_goes_with_its_build_and_says_so():
    assert picks(offering("tar-brush", "caul")) == {"take:caul"}
    game = offering("tar-brush", "caul", rewards=("firebrand", "fan-flames"))
    assert picks(game) == {"take:tar-brush"}
    assert TACTICS.reason(game, 0) == "It goes with Firebrand and Fan the flames."
    assert leading_style(game.state) == "fire"
    assert leading_style(trail_with(rewards=("firebrand", "caul"))) == ""


def test_the_computer_prefers_what_suits_a_hero_and_gives_it_to_that_hero():
    assert picks(offering("wasp-jar", "tar-brush", party=("clem", "maud"))) == {"take:wasp-jar"}
    game = offering("wasp-jar", "tar-brush", party=("clem", "wick"))
    assert picks(game) == {"take:tar-brush"}
    game.apply(1)
    assert picks(game) == {"hero:wick"}


@pytest.mark.parametrize(("boss", "relic"), [("eel-king", "sugar-mouse"), ("toll-giant", "tithe-map")])
def test_the_computer_prefers_a_head_start_against_the_herald(boss, relic):
    assert picks(offering("sugar-mouse", "tithe-map", boss=boss)) == {f"take:{relic}"}


@pytest.mark.parametrize("boss", ["eel-king", "toll-giant"])
def test_a_head_start_in_every_duel_counts_against_any_herald(boss):
    assert picks(offering("bent-sixpence", "squibs", boss=boss)) == {"take:bent-sixpence"}


def test_hard_looks_past_the_next_stop():
    route = (
        (stop("omen", 0), stop("fight", 1)),
        (stop("elite", 0), stop("rest", 0)),
        (stop("boss", subject="eel-king"),),
    )
    game = TrailGame(trail_with(route=route))
    assert (picks(game, "normal"), picks(game, "hard")) == ({"go:1"}, {"go:2"})


def test_a_hint_on_the_route_says_why():
    def reason(*kinds, wounds=0, coin=0):
        trail = trail_with()
        route = (tuple(stop(kind, 0) for kind in kinds), trail.route[-1])
        party_state = replace(trail.party_state, wounds={"teal": wounds}, counters={"pennies": coin})
        game = TrailGame(replace(trail, route=route, party_state=party_state))
        return TACTICS.reason(game, choose(game, "hard", stream(1)))

    assert reason("fight") == "It is the only way."
    assert reason("fight", "fight") == "No other way has better stops, counted up to the last."
    assert reason("elite", "omen") == "Of the next stops, it offers the most for its risk."
    assert reason("fight", "rest", wounds=9) == "The party lacks 21% of its health."
    assert reason("elite", "pedlar", coin=20) == "There are 20 pennies to spend."
    assert coins(trail_with(), 1) == "1 penny"


def test_nothing_is_offered_for_a_duel_that_no_way_leads_to():
    def duels_of_wares(*later):
        found = set()
        for seed in range(60):
            route = ((stop("pedlar", 0),), *later, (stop("boss", subject="eel-king"),))
            game = TrailGame(trail_with(route=route, seed=seed))
            game.apply(0)
            for reward in (game.state.rules.rewards[name] for name, _ in game.state.offers):
                gains = (game.state.rules.improvements[name] for name in reward.improve)
                found.update(reward.cards, (start.duel for gain in gains for start in gain.head_starts))
        return found - {None}

    assert duels_of_wares() == {"monster-box"}
    assert duels_of_wares((stop("duel", 0, subject="hermit"),)) == {"monster-box", "arena"}
    assert duels_of_wares((stop("rest", 0), stop("duel", 0, subject="hermit"))) == {"monster-box"}
    assert len(duels_of_wares((stop("fight", 0, subject="champion"),))) == 3


def test_every_shipped_relic_and_ability_is_appraised_and_every_card_has_its_own_name():
    trail = trail_with()
    for name, reward in trail.rules.rewards.items():
        assert name in trail.rules.appraisals or not (reward.pool and reward.improve)
        for duel, (card,) in reward.cards.items() if reward.pool else ():
            assert reward.name == trail.config.card_pools[duel].faces[card].name


def test_an_appraisal_goes_with_what_is_removed_and_must_name_what_exists(tmp_path):
    file = tmp_path / "x.toml"
    file.write_text(HEAD + 'remove = { rewards = "flail" }\n')
    assert "flail" not in load_expedition(file).expedition.appraisals
    file.write_text(HEAD + '[appraisals]\nflale = { worth = 1, suits = "mawd" }\n')
    reward, hero = map(str, check_files([str(file)]))
    assert "x.toml:5" in reward
    assert "no reward `flale`" in reward
    assert "no hero `mawd`" in hero
