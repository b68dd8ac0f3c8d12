"""Settles a WRD GEM point by asking questions, for words that the box cannot see."""

from collections.abc import Generator, Mapping
from enum import Enum
from typing import NamedTuple

from appliance.games.wrd_gem.rules import Point, Rule, Verdict, decide


class Reply(Enum):
    """An answer that is not a length. The values are only for showing."""

    NO, YES = "no", "yes"
    LATER, EARLIER, SAME, FIRST = "later", "earlier", "the same", "first"
    SAME_WORD = "same word"
    NONE, MORE, FEWER = "none", "more", "fewer"


class QuestionKind(Enum):
    STARTS = "Do you have one that starts with the first tile?"
    ENDS = "Do you have one that ends with the third tile?"
    AGAINST_TYPED = "Does yours come before the best typed word in the alphabet?"
    FIRST = "Whose comes first in the alphabet?"


# The first answer of each never wins a point, so it is safe for a player who cannot answer.
ANSWERS = {
    QuestionKind.STARTS: (Reply.NO, Reply.YES),
    QuestionKind.ENDS: (Reply.NO, Reply.YES),
    QuestionKind.AGAINST_TYPED: (Reply.LATER, Reply.EARLIER, Reply.SAME),
    QuestionKind.FIRST: (Reply.LATER, Reply.FIRST, Reply.SAME_WORD),
}


class PaperQuestion(NamedTuple):
    """A question about each player's best word among those that are still in the running."""

    kind: QuestionKind
    players: tuple[int, ...]
    length: int
    starts: bool = False  # whether those words start with the first tile
    ends: bool = False
    typed_word: str = ""


Answers = Mapping[int, Reply | int]
Inquiry = Generator[PaperQuestion, Answers, Verdict]


def inquire(
    point: Point, tiles: str, on_paper: Mapping[int, int], typed: Mapping[int, str]
) -> Inquiry:
    """Takes the length of each best word on paper, and each best typed word."""
    lengths = {**on_paper, **{player: len(word) for player, word in typed.items()}}
    if not lengths:
        return Verdict(Rule.NO_WORD)
    length = (max if point is Point.LONGEST else min)(lengths.values())
    tie = _Tie(
        point, tiles, typed, [player for player in lengths if lengths[player] == length], length
    )
    if len(tie.players) == 1:
        return tie.verdict(Rule.LENGTH if len(lengths) > 1 else Rule.ONLY_PLAYER)
    return (yield from tie.settle())


class _Tie:
    def __init__(
        self, point: Point, tiles: str, typed: Mapping[int, str], players: list[int], length: int
    ) -> None:
        self.point, self.tiles, self.typed = point, tiles, typed
        self.players = players
        self.length = length
        self.starts = self.ends = False

    @property
    def on_paper(self) -> tuple[int, ...]:
        return tuple(player for player in self.players if player not in self.typed)

    def verdict(self, rule: Rule) -> Verdict:
        word = next((self.typed[player] for player in self.players if player in self.typed), None)
        return Verdict(rule, tuple(self.players), word, self.length)

    def settle(self) -> Inquiry:
        self.starts = yield from self._keep_those_with(QuestionKind.STARTS, place=0)
        if len(self.players) == 1:
            return self.verdict(Rule.STARTS)
        self.ends = yield from self._keep_those_with(QuestionKind.ENDS, place=-1)
        if len(self.players) == 1:
            return self.verdict(Rule.BOTH_ENDS if self.starts else Rule.ENDS)
        yield from self._keep_first_in_alphabet()
        return self.verdict(Rule.ALPHABET if len(self.players) == 1 else Rule.SHARED)

    def _ask(
        self, kind: QuestionKind, typed_word: str = ""
    ) -> Generator[PaperQuestion, Answers, Answers]:
        if not self.on_paper:
            return {}
        return (
            yield PaperQuestion(
                kind, self.on_paper, self.length, self.starts, self.ends, typed_word
            )
        )

    def _keep_those_with(
        self, kind: QuestionKind, place: int
    ) -> Generator[PaperQuestion, Answers, bool]:
        answers = yield from self._ask(kind)
        having = _who_said(Reply.YES, answers) + [
            player
            for player in self.players
            if player in self.typed and self.typed[player][place] == self.tiles[place]
        ]
        self.players = having or self.players
        return bool(having)

    def _keep_first_in_alphabet(self) -> Generator[PaperQuestion, Answers, None]:
        if typed := {player: self.typed[player] for player in self.players if player in self.typed}:
            best = decide(self.point, self.tiles, typed)
            answers = yield from self._ask(QuestionKind.AGAINST_TYPED, best.word or "")
            if not (earlier := _who_said(Reply.EARLIER, answers)):
                self.players = [*best.holders, *_who_said(Reply.SAME, answers)]
                return
            self.players = earlier
        if len(self.players) > 1:
            answers = yield from self._ask(QuestionKind.FIRST)
            sharers = _who_said(Reply.SAME_WORD, answers)
            # If nobody says "first", no word is ahead of another: they have the same one.
            self.players = _who_said(Reply.FIRST, answers) or (
                sharers if sharers[1:] else self.players
            )


def _who_said(answer: Reply, answers: Answers) -> list[int]:
    return [player for player, said in answers.items() if said == answer]
