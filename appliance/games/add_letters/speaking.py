"""What the voice says in Add Letters."""

from collections.abc import Iterator

from appliance.games.add_letters.moves import Dealt, Reinstated, TakenBack, Turned
from appliance.games.add_letters.rules import FIRST_CARD, AddLettersRound
from appliance.games.add_letters.scenes import StageScene, StageSummaryScene
from appliance.match import moves
from appliance.match.match import Match
from appliance.table.commentary import (
    Commentary,
    Line,
    LineKind,
    letter_by_letter,
    score,
    selected_item,
    whose_turn,
)
from appliance.views.phrases import listed
from appliance.views.scenes import Phase
from appliance.views.view import Scene
from appliance.words.wordlist import WordList

MOST_MISSED = 3  # the closing list is only up for a few seconds


class AddLettersCommentary(Commentary):
    def on_move(self, match: Match, words: WordList, move: moves.Move) -> Iterator[Line]:
        match move:
            case Dealt(cards, gamemaster):
                if gamemaster is not None:
                    yield Line(f"{match.names[gamemaster]} is the gamemaster", LineKind.NEWS)
                yield Line(letter_by_letter(cards[: FIRST_CARD - 1]), LineKind.CARD)
            case Turned(cards, free_letter):
                call = "Add any letter" if free_letter else letter_by_letter(cards[-1])
                yield Line(call, LineKind.CARD)
            case Reinstated(player, word):
                assert isinstance(match.round, AddLettersRound)
                yield score(match, words, player, word, match.round.stage.points_for(word))
            case TakenBack():
                yield Line("Taken back", LineKind.NEWS)
            case _:
                yield from super().on_move(match, words, move)

    def on_scene(self, scene: Scene) -> Iterator[Line]:
        if isinstance(scene, StageScene):
            yield from _stage(scene)
        elif isinstance(scene, StageSummaryScene):
            yield from _summary(scene)


def _stage(scene: StageScene) -> Iterator[Line]:
    if scene.phase is Phase.OPEN:
        if scene.refusal:
            yield Line(f"Refused: {scene.refusal}")
        if not scene.is_routine:  # or the chime has said it
            yield Line(scene.banner)
        yield Line(letter_by_letter(scene.cards))
        yield Line(scene.rule, LineKind.HINT)
        if call := scene.short_word:
            names = listed(junior.name for junior in call.juniors)
            yield Line(f"{names}: find a short word with {letter_by_letter(call.letter)}")
        if hint := scene.hint:
            yield Line(f"A word of {hint.length} letters begins {letter_by_letter(hint.beginning)}")
        if scene.countdown and scene.countdown.urgent:
            yield Line("Time is nearly up")
    elif scene.phase is Phase.CLAIM:
        yield from whose_turn(scene.queue, scene.banner, scene.is_routine)
        if scene.points:
            yield Line(f"{scene.points} points")
    elif scene.phase is Phase.GET_READY and len(scene.cards) > FIRST_CARD:
        yield Line(scene.title)
    elif scene.phase is Phase.CLOSED and scene.countdown:
        yield Line(scene.banner)
    elif scene.is_routine:
        yield Line(scene.banner, LineKind.HINT)


def _summary(scene: StageSummaryScene) -> Iterator[Line]:
    yield Line(scene.caption)
    if missed := [entry.word for entry in scene.missed[:MOST_MISSED]]:
        more = ", and more" if len(scene.missed) > MOST_MISSED else ""
        yield Line(f"{scene.missed_title}: {', '.join(missed)}{more}")
    item = selected_item(scene.choices, scene.title)
    # While the clock runs, the first item happens by itself.
    yield item._replace(kind=LineKind.HINT) if scene.countdown else item
