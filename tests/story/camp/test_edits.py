from collections import Counter

from campaign.content.loading.loader import load_duel
from campaign.core.registry import duel_named
from campaign.story.camp.edits import plays_between
from campaign.story.party.collection import CardCollection, CardPool


def test_each_play_between_two_loadouts_is_one_that_the_camp_offers():
    card_set = load_duel("arena").card_sets["arena"]
    pool, arena = CardPool(card_set), duel_named("arena")
    first, second, *_ = arena.decks(card_set.cards).values()
    # Other cubes, more fields and no actions.
    wanted = [card for card in second.cards if card not in card_set.cards.actions] + ["minefield"]
    collection, held = CardCollection("fen-folk", first.cards, tuple(wanted)), None
    plays = list(plays_between(first.cards, wanted, arena.quotas(card_set.cards)))
    for play in plays:
        if play.verb == "take":
            held = play.subject
            assert held in collection.spare(pool)
        elif play.verb == "drop":
            assert play.subject in collection.ways_out(pool)
            collection = collection.changed(out=play.subject)
        elif play.verb != "thin":
            assert (play.subject or None) in collection.ways_in(pool, held)
            collection = collection.changed(into=held, out=play.subject or None)
    assert Counter(collection.cards) == Counter(wanted)
    assert {play.verb for play in plays} == {"take", "add", "replace", "thin", "drop"}
