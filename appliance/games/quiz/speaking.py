"""What the voice says in Quiz. The questions are the host's to read."""

from collections.abc import Iterator

from appliance.games.quiz.moves import Skipped
from appliance.match import moves
from appliance.match.match import Match
from appliance.match.teams import TEAM_NAMES
from appliance.table.commentary import Commentary, Line, LineKind
from appliance.words.wordlist import WordList


class QuizCommentary(Commentary):
    def on_move(self, match: Match, words: WordList, move: moves.Move) -> Iterator[Line]:
        yield from super().on_move(match, words, move)
        if isinstance(move, Skipped | moves.RoundEnded):
            yield Line("Nobody scores", LineKind.SCORE)
        elif isinstance(move, moves.Accepted):  # no round's result will give the total
            total = sum(match.scores[each] for each in match.team_mates(move.player))
            if team := TEAM_NAMES.get(match.players_by_id[move.player].team):
                yield Line(f"{team} have {total}", LineKind.NEWS)
            elif total > 1:
                yield Line(f"That makes {total}", LineKind.NEWS)
