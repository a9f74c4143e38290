"""The camp's questions and plays in words."""

from __future__ import annotations

from typing import Final

from campaign.board.present.text import improvement_effect, item_effect
from campaign.board.spec.pieces import Improvement
from campaign.board.spec.traits import HERO_TRAITS
from campaign.board.words.context import Voice
from campaign.core.duel import CardFace
from campaign.core.events import Event
from campaign.core.options import Option, Pick, Unavailable
from campaign.core.registry import DUELS, SIGNATURE_DUEL
from campaign.core.wording import counted, listed, mid_sentence, sentence, with_count
from campaign.story.camp.state import STAGES, CampAction, CampState, CardVerb, PlainVerb, Stage
from campaign.story.chapters.map_setup import hero_now
from campaign.story.spec.campaign import Answer, with_counters
from campaign.story.spec.difficulty import changes

TOPICS: Final[dict[Stage, str]] = {
    "reward": "Rewards",
    "hero": "Rewards",
    "choice": "Story choices",
    "rest": "Camp",
    "loadout": "Loadouts",
    "swap": "Loadouts",
    "thin": "Loadouts",
    "signatures": "Signature cards",
    "difficulty": "Difficulty",
}
assert TOPICS.keys() == set(STAGES)


def prompt(camp: CampState) -> str:
    match camp.stage:
        case "reward":
            return "Take one reward."
        case "hero":
            return f"{_reward_name(camp, camp.held)}: who gets it?"
        case "choice":
            return with_counters(camp.chapter.ask, camp.party_state.counters) or "What will you do?"
        case "rest" if not camp.won:
            return "The chapter is lost. What now?"
        case "rest":
            return "Make ready, and go on when you like." if camp.onward_scenario else "The road ends here."
        case "loadout":
            return f"What will you bring to the {DUELS[camp.duel].title.lower()}?"
        case "swap":
            return f"Which card makes way for {camp.card_pool.faces[camp.held].name}?"
        case "thin":
            return "Which card stays behind?"
        case "signatures":
            return "Who carries which signature card?"
        case "difficulty":
            return "How hard should the next chapters be?"


def option(camp: CampState, play: CampAction) -> Option:
    match play.verb:
        case "take" | "replace" | "drop" | "sign" as card_verb:
            return _card_option(camp, play, card_verb)
        case verb:
            label, note = _words(camp, verb, play.subject)
    picks: tuple[Pick, ...] = (Pick(label),)
    if play.verb == "give-up":
        picks = (Pick("Give up"), Pick(label))
    elif play.verb == "deck":
        picks = (Pick("Start from a ready deck"), Pick(camp.card_pool.decks[play.subject].name))
    return Option(play.id, label, picks, note)


def unavailable(camp: CampState) -> list[Unavailable]:
    if camp.stage == "rest" and not camp.won and not camp.can_retry:
        return [Unavailable((Pick("Try the chapter again"),), "you chose to play with one life")]
    if camp.stage != "loadout":
        return []
    collection, card_pool = camp.collection, camp.card_pool
    return [
        Unavailable((Pick("Bring a spare card"), Pick(card_pool.faces[card].name, card)), problems[0])
        for card in collection.spare(card_pool)
        if not list(collection.ways_in(card_pool, card))
        and (problems := card_pool.problems(collection.changed(into=card).cards))
    ]


def _words(camp: CampState, verb: PlainVerb, name: str) -> tuple[str, str]:
    """A play's label and note."""
    match verb:
        case "reward":
            note = f"{reward_effect(camp, name)} {camp.campaign.rewards[name].text}"
            return _reward_name(camp, name), note.strip()
        case "hero":
            hero = hero_now(camp.config, camp.party_state, name)
            note = f"Now: health {hero.health:g}, damage {hero.damage:g}, range {hero.range}."
            return camp.config.hero_name(name), note
        case "neediest":
            return "Whoever has gained least", f"That is {camp.config.hero_name(camp.neediest())}."
        case "choose":
            return _answer_words(camp, camp.answers()[int(name)])
        case "march":
            return _march_words(camp)
        case "retry":
            return "Try the chapter again", "With all that you had when it began, and new dice."
        case "loadout":
            spare = camp.party_state.collections[name].spare(camp.config.card_pools[name]).total()
            return f"{DUELS[name].title} loadout", f"{counted(spare, 'spare card')}." if spare else ""
        case "deck":
            return f"Start from {camp.card_pool.decks[name].name}", camp.card_pool.decks[name].summary
        case "set-difficulty":
            difficulty = camp.config.difficulties[name]
            return difficulty.name or name, " ".join((*changes(difficulty), difficulty.text)).strip()
        case "done" if camp.stage == "difficulty":
            difficulty = camp.config.difficulties[camp.party_state.difficulty]
            return f"Keep {difficulty.name or camp.party_state.difficulty}", " ".join(changes(difficulty))
        case "give-up" | "add" | "thin" | "signatures" | "difficulty" | "done" | "back":
            return _FIXED_WORDS[verb]


_FIXED_WORDS: Final = {
    "give-up": ("End the run here", "The run ends as lost."),
    "add": ("None: add it", "There is room for it."),
    "thin": ("Leave a card behind", "It stays among your spare cards."),
    "signatures": (
        "Signature cards",
        f"Each hero starts {DUELS[SIGNATURE_DUEL].in_sentence} with one in hand.",
    ),
    "difficulty": ("Difficulty", ""),
    "done": ("Done", ""),
    "back": ("Back", ""),
}


def _march_words(camp: CampState) -> tuple[str, str]:
    if (scenario := camp.onward_scenario) is None:
        return "See how it ends", ""
    return f"Go on: {scenario.title}", scenario.summary if camp.won else "The story goes on from this loss."


def _card_option(camp: CampState, play: CampAction, verb: CardVerb) -> Option:
    face = camp.config.card_pools[camp.duel or SIGNATURE_DUEL].faces[play.subject]
    card, note = Pick(face.name, play.subject), card_text(face)
    match verb:
        case "take":
            return Option(play.id, f"Bring {face.name}", (Pick("Bring a spare card"), card), note)
        case "replace":
            return Option(play.id, f"{face.name} makes way", (card,), note)
        case "drop":
            return Option(play.id, f"Leave {face.name} behind", (Pick(face.kind.capitalize()), card), note)
        case "sign":
            hero = camp.config.hero_name(play.hero)
            return Option(play.id, f"{hero} carries {face.name}", (Pick(hero), card), note)


def card_text(face: CardFace) -> str:
    return " ".join(sentence(part) for part in (face.kind, face.stats, face.text) if part)


def _reward_name(camp: CampState, name: str) -> str:
    return camp.campaign.rewards[name].name or name


def reward_effect(camp: CampState, name: str) -> str:
    """All that a reward brings, worded from its definition."""
    reward, config = camp.campaign.rewards[name], camp.config
    parts = []
    if reward.improve:
        effects = [_improvement_words(camp, config.improvements[each]) for each in reward.improve]
        one = "one hero" if reward.hero is None else config.hero_name(reward.hero)
        parts.append(f"for {'every hero' if reward.everyone else one}: {' '.join(effects)}")
    for each in dict.fromkeys(reward.give):
        item, count = config.items[each], reward.give.count(each)
        parts.append(f"{with_count(item.name or each, count)}: {item_effect(camp.campaign, item)}")
    if reward.gain:
        parts.append(Voice(camp.campaign).amounts(reward.gain))
    for duel, cards in reward.cards.items():
        faces = [config.card_pools[duel].faces[card] for card in dict.fromkeys(cards)]
        parts += [f"{face.name}, for the {DUELS[duel].title.lower()}: {card_text(face)}" for face in faces]
    return " ".join(map(sentence, parts))


def _answer_words(camp: CampState, answer: Answer) -> tuple[str, str]:
    voice = Voice(camp.campaign)
    gains = [text for text in (voice.amounts(answer.gain), voice.names("items", answer.give)) if text]
    parts = [f"costs {voice.amounts(answer.cost)}"] if answer.cost else []
    parts += [f"brings {listed(gains)}"] if gains else []
    return answer.label, " ".join(
        filter(None, [answer.note, sentence(", and ".join(parts)) if parts else ""])
    )


def _improvement_words(camp: CampState, improvement: Improvement) -> str:
    traits = (sentence(f"the hero {HERO_TRAITS[trait]}") for trait in improvement.traits)
    return " ".join((improvement_effect(camp.campaign, improvement), *traits))


def report(before: CampState, play: CampAction, now: CampState) -> Event | None:
    """What a play changed for good. Moving between the camp's stages is no event."""
    if now.party_state.rewards != before.party_state.rewards:
        reward = now.party_state.rewards[-1]
        hero = before.neediest() if play.verb == "neediest" else play.subject
        taker = before.config.hero_name(hero) if before.stage == "hero" else "The party"
        return Event(
            "reward-taken", f"{taker} takes {mid_sentence(_reward_name(now, reward))}.", {"reward": reward}
        )
    if play.verb == "choose":
        label = option(before, play).label
        return Event("choice-made", sentence(f"the party decides: {label}"), {"choice": now.answered})
    if now.party_state.collections != before.party_state.collections:
        text = f"The party changes its {DUELS[now.duel].title.lower()} loadout."
        return Event("loadout-changed", text, {"duel": now.duel})
    if play.verb == "sign":
        facts = {"hero": play.hero, "card": play.subject}
        return Event("signature-changed", sentence(option(before, play).label), facts)
    if play.verb == "set-difficulty":
        text = f"The difficulty is now {option(before, play).label}."
        return Event("difficulty-changed", text, {"difficulty": play.subject})
    return None
