"""Builds the TV's scenes and captions for a stage."""

from __future__ import annotations

from itertools import islice
from typing import TYPE_CHECKING

from appliance.games.add_letters.rules import FIRST_CARD, Stage
from appliance.games.add_letters.scenes import Found, Missed, Recap, ShortWordCall, StageScene
from appliance.table.race_view import finish_of, latest_ruling
from appliance.table.table import Table
from appliance.table.tv import badge
from appliance.views import scenes
from appliance.views.phrases import counted
from appliance.words.meaning import Explained, explained, words_in

if TYPE_CHECKING:
    from appliance.games.add_letters.flow import AddLettersFlow

MOST_MEANINGS = 2
SHUFFLING = StageScene("New round", "", "....", scenes.Phase.GET_READY, "Shuffling")


def title(stage: Stage) -> str:
    return f"{stage.size} letters" if stage.free_letter else f"Card {stage.size}"


def rule(stage: Stage, three_letter_words: str, *, is_face_up: bool = True) -> str:
    if stage.needs_letter:
        return "Add any one letter, and use them all"
    if stage.size > FIRST_CARD:
        return f"Use all {stage.size} {'letters' if stage.free_letter else 'cards'}"
    if three_letter_words == "any":
        return "Use all four cards, or any three"
    fourth = stage.cards[-1].upper() if is_face_up else "last one"
    return f"Use all four cards, or three with the {fourth}"


def coming(flow: AddLettersFlow) -> StageScene:
    """The next stage, with its new card still face down."""
    turn = flow.round.next_turn()
    stage = Stage(turn.cards, turn.free_letter)
    return StageScene(
        title(stage),
        rule(stage, flow.rules.three_letter_words, is_face_up=False),
        stage.as_shown(flow.table.services.words)[:-1] + ".",
        scenes.Phase.GET_READY,
        "Get ready",
    )


def current(flow: AddLettersFlow, phase: scenes.Phase, banner: str) -> StageScene:
    table, stage, words_left = flow.table, flow.stage, flow.words_left
    return StageScene(
        title(stage),
        rule(stage, flow.rules.three_letter_words),
        stage.as_shown(table.services.words),
        phase,
        banner,
        ruling=latest_ruling(table, stage.current_race),
        finish=finish_of(table, stage.current_race),
        found=found(table, stage),
        everyday_left=words_left.everyday_left,
        bonus_left=words_left.bonus_left,
        meaning=_latest_meaning(flow),
        order=flow.hints.order,
        hint=flow.hints.hint if phase is scenes.Phase.OPEN else None,
        short_word=_short_word_call(flow),
    )


def _short_word_call(flow: AddLettersFlow) -> ShortWordCall | None:
    juniors = tuple(badge(flow.table, junior) for junior in flow.juniors_looking)
    return ShortWordCall(juniors, flow.short_words.newest_card) if juniors else None


def _latest_meaning(flow: AddLettersFlow) -> Explained | None:
    """Never one that gives an answer away, as "plural of TAR" would while TAR is unclaimed."""
    claimed, answers = uncommon_claims(flow), set(flow.words_left.unnamed)
    if not claimed:
        return None
    meanings = flow.table.services.words.meanings(claimed[0])
    safe = [meaning for meaning in meanings if answers.isdisjoint(words_in(meaning.text))]
    return explained(claimed[0], safe)


def uncommon_claims(flow: AddLettersFlow) -> list[str]:
    """The latest first."""
    named = (claim.word for claim in reversed(flow.stage.full_claims) if claim.word)
    return [word for word in named if word not in flow.words_left.everyday]


def missed(flow: AddLettersFlow) -> tuple[Missed, ...]:
    """Everyday words first, and then those that the box can explain."""
    words, everyday = flow.table.services.words, flow.words_left.everyday
    shown = sorted(
        flow.words_left.missed, key=lambda word: (word not in everyday, not words.meanings(word))
    )
    return tuple(Missed(word, word in everyday) for word in shown)


def closing_meanings(flow: AddLettersFlow, unclaimed: tuple[Missed, ...]) -> tuple[Explained, ...]:
    """Of uncommon claims, which the table argues about, and then of one missed bonus word."""
    words = flow.table.services.words
    order = uncommon_claims(flow) + [entry.word for entry in unclaimed if not entry.everyday][:1]
    lines = (explained(word, words.meanings(word)) for word in order)
    return tuple(islice(filter(None, lines), MOST_MEANINGS))


def closing_caption(flow: AddLettersFlow) -> str:
    stage, possible = flow.stage, flow.words_left.possible
    if not possible:
        means = "by adding one letter" if stage.free_letter else "from these cards"
        return f"No word can be made {means}"
    if not flow.words_left.open_lengths:
        return "Every word found!"
    return f"{len(stage.full_claims)} of {counted(len(possible), 'word')} found"


def recap(flow: AddLettersFlow) -> Recap:
    stage = flow.stage
    return Recap(title(stage), closing_caption(flow), found(flow.table, stage), missed(flow))


def none_left(flow: AddLettersFlow) -> str:
    return "The words have been shown" if flow.words_left.shown else "That's every word!"


def unspelled(scene: StageScene) -> StageScene:
    """With the cards back in their places, after spelling an accepted word."""
    return scene._replace(ruling=None) if scene.ruling and scene.ruling.accepted else scene


def found(table: Table, stage: Stage) -> tuple[Found, ...]:
    return tuple(
        Found(badge(table, claim.player), claim.word, claim.points, is_short=claim.is_short)
        for claim in stage.claims
    )
