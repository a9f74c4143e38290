"""A party as it is named on the command line."""

from campaign.cli.options import ids_in
from campaign.story.bundle import Bundle
from campaign.story.setup import Member, default_party


def party_of(bundle: Bundle, party: str, friends: str, companions: str) -> tuple[Member, ...]:
    """Without `party`, the person plays whoever of the default party is not named for another player."""
    others = {hero: Member(hero, "friend") for hero in ids_in(friends)}
    others |= {hero: Member(hero, "computer") for hero in ids_in(companions)}
    if not (party or others):
        return ()
    own = ids_in(party) or default_party(bundle)
    return (*(Member(hero) for hero in own if hero not in others), *others.values())
