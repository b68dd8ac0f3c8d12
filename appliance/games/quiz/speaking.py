"""What the voice says in Quiz. A book's questions are the host's to read."""

from collections.abc import Iterator

from appliance.games.quiz.moves import JUMBLE, Revealed, Shown, Skipped
from appliance.games.quiz.question_view import UNSCRAMBLE, answer_line, lettered
from appliance.games.quiz.rules import QuizQuestion
from appliance.games.quiz.scenes import QuestionScene
from appliance.match import moves
from appliance.match.match import Match
from appliance.match.teams import TEAM_NAMES
from appliance.table.commentary import (
    Commentary,
    Line,
    LineKind,
    letter_by_letter,
    race_lines,
    sentences,
)
from appliance.views.phrases import counted
from appliance.views.view import Scene
from appliance.words.wordlist import WordList


class QuizCommentary(Commentary):
    def on_move(self, match: Match, words: WordList, move: moves.Move) -> Iterator[Line]:
        yield from super().on_move(match, words, move)
        if not isinstance(question := match.round, QuizQuestion):
            return
        if isinstance(move, Shown):
            yield Line(_as_read_out(question), LineKind.CARD)
        elif isinstance(move, Skipped | moves.RoundEnded):
            yield Line("Nobody scores", LineKind.SCORE)
        elif isinstance(move, moves.Accepted):  # no round's result will give the total
            total = sum(match.scores[each] for each in match.team_mates(move.player))
            if team := TEAM_NAMES.get(match.players_by_id[move.player].team):
                yield Line(f"{team} have {total}", LineKind.NEWS)
            elif total > move.points:
                yield Line(f"That makes {total}", LineKind.NEWS)
        if question.asked.answer and isinstance(move, Revealed | Skipped | moves.RoundEnded):
            yield Line(f"The answer is {answer_line(question.asked)}", LineKind.RESULT)

    def on_scene(self, scene: Scene) -> Iterator[Line]:
        if isinstance(scene, QuestionScene):
            yield from race_lines(scene.race)


def _as_read_out(question: QuizQuestion) -> str:
    """The question, or else its latest hint."""
    asked = question.asked
    if question.beginning:
        return f"It begins {letter_by_letter(question.beginning)}"
    if asked.style == JUMBLE:
        return (
            asked.question if question.hints else f"{UNSCRAMBLE}: {letter_by_letter(asked.jumble)}"
        )
    length = counted(len(asked.answer), "letter") if asked.style else ""
    return sentences(asked.question, *lettered(asked.options), length)
