"""What the voice says in Quiz. The questions are the host's to read."""

from collections.abc import Iterator

from appliance.games.quiz.moves import Skipped
from appliance.match import moves
from appliance.match.match import Match
from appliance.table.commentary import Commentary, Line, LineKind
from appliance.words.wordlist import WordList


class QuizCommentary(Commentary):
    def on_move(self, match: Match, words: WordList, move: moves.Move) -> Iterator[Line]:
        yield from super().on_move(match, words, move)
        if isinstance(move, Skipped | moves.RoundEnded):
            yield Line("Nobody scores", LineKind.SCORE)
        elif isinstance(move, moves.Accepted) and (total := match.scores[move.player]) > 1:
            yield Line(f"That makes {total}", LineKind.NEWS)  # no round's result will give it
