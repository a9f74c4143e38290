from campaign.content.loading.loader import shipped_cards
from campaign.core.rng import stream
from campaign.duels.arena.present.outlook import candidates
from tests.duels.arena.positions import attack, field, fight_out, lives, new_duel, position, seat, strengths
from tests.harness import play


def test_a_cube_shows_the_strength_at_which_it_defends():
    game = position(field(bob="dyke-reeve+lucky-penny"), ann=seat(reserve="t500"))
    assert game.view(0)["fields"][0]["defence"]["total"] == 750
    assert "it would defend at 750: Iron Dyke-Reeve +500, Power +150" in " ".join(game.describe(game.view(0)))
    assert strengths(play(game, "place:t500:1")) == (500, 750)


def test_only_the_owner_learns_what_a_flip_would_add():
    game = position(field("reed-bed", bob="e500"))
    assert [game.view(viewer)["fields"][0]["defence_if_flipped"] for viewer in (0, 1)] == [None, 700]


def test_the_harm_shown_is_the_life_lost():
    game = attack("e400", "e600", ann=seat(captured="valuable-land"), bob=seat(captured="plain"))
    assert game.view(0)["combat"]["harm"] == [{"total": 200, "toll": 100}, {"total": 200, "toll": 200}]
    assert lives(fight_out(game)) == (1300, 1300)


def test_a_field_that_has_borne_two_cubes_is_no_trap():
    view = attack("e400", "e600", field("minefield")).view(0)
    names = [[each["name"] for each in candidates(view, spot)] for spot in view["fields"]]
    assert ["Minefield" in each for each in names] == [False, True]


def test_a_hidden_field_is_among_the_likely_ones_which_narrow_down():
    for variant in ("standard", "shared-deck"):
        sizes = []
        for seed in range(4):
            game, rng = new_duel(seed, variant), stream(seed, "test")
            while not game.outcome:
                view = game.view(0)
                for spot, shown in zip(game.spots, view["fields"], strict=True):
                    if shown["card"] is None:
                        likely = [each["name"] for each in candidates(view, shown) if each["likely"]]
                        assert spot.field.name in likely
                        sizes.append(len(likely))
                game.apply(rng.choice(game.actions()))
        assert min(sizes) < len(shipped_cards("arena").fields) / 2
