"""Settles one point, asking about the words on paper no more than it must."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from appliance.games.wrd_gem import paper, reveal
from appliance.games.wrd_gem.moves import Awarded
from appliance.games.wrd_gem.polling import USUAL_LENGTHS, Polling
from appliance.games.wrd_gem.reading_out import ReadingOut
from appliance.games.wrd_gem.rules import Point, Rule, Verdict, WordObjection, best_words, objection
from appliance.match.players import fit_for_gamemaster
from appliance.table.controls import Operator, themselves
from appliance.table.menu import Ask, Option
from appliance.table.word_games import about_unlisted
from appliance.views.cues import Cue

if TYPE_CHECKING:
    from appliance.games.wrd_gem.flow import GemFlow


class PointScoring:
    def __init__(self, flow: GemFlow, point: Point) -> None:
        self.flow, self.table, self.point = flow, flow.table, point
        self.tiles = flow.round.tiles
        self.known = best_words(point, self.tiles, flow.typed, self.table.services.words)
        self.lengths: dict[int, int] = {}  # of the best words that are still on paper
        self._has_asked = flow.has_refused_words and point is Point.LONGEST

    def begin(self) -> None:
        on_paper = self.flow.still_here(self.flow.round.on_paper)
        asked = [player for player in on_paper if player not in self.flow.wordless]
        question = f"How many letters has your {self.point.value} word?"
        self._ask_lengths(asked, (question, "Count up to it, then confirm."))

    def _ask_lengths(self, players: list[int], wording: tuple[str, str]) -> None:
        if players:
            self._has_asked = True
            self.table.go(Polling(self.flow, wording, players, USUAL_LENGTHS, self._take_lengths))
        else:
            self._inquire()

    def _take_lengths(self, answers: paper.Answers) -> None:
        for player, answer in answers.items():
            if isinstance(answer, int):
                self.lengths[player] = answer
            else:
                self.flow.wordless.add(player)
                self.lengths.pop(player, None)
        self._inquire()

    # Ties

    def _inquire(self) -> None:
        self._go_on(paper.inquire(self.point, self.tiles, self.lengths, self.known), None)

    def _go_on(self, inquiry: paper.Inquiry, answers: paper.Answers | None) -> None:
        try:
            question = next(inquiry) if answers is None else inquiry.send(answers)
        except StopIteration as finished:
            self._hear_out(finished.value)
            return
        choices, then = paper.ANSWERS[question.kind], partial(self._go_on, inquiry)
        wording = _wording(question, self.tiles)
        self.table.go(Polling(self.flow, wording, question.players, choices, then, question))

    # The winning word

    def _hear_out(self, verdict: Verdict) -> None:
        if verdict.word or not verdict.holders:
            self.award(verdict)
        else:
            self.table.go(ReadingOut(self, verdict))

    def ruler(self, verdict: Verdict) -> Operator:
        """The host, unless the word is the host's own and somebody else can rule on it."""
        table = self.table
        interested = {each for holder in verdict.holders for each in table.match.team_mates(holder)}
        others = [player for player in table.working_players if player.id not in interested]
        if table.host is None or table.host in others or not others:
            return table.hosting()
        return themselves(fit_for_gamemaster(others)[0])._replace(barred=table.host)

    def check(self, verdict: Verdict, word: str) -> None:
        found = objection(word, self.tiles, self.table.services.words)
        if found is None:
            for player in verdict.holders:
                del self.lengths[player]
                self.known[player] = word
            self._inquire()  # it may not be all that was claimed for it
        elif found is WordObjection.UNLISTED and self.table.match.has_referee:
            failed = partial(self.fail, verdict, found.value)
            again = Option("again", "Spell it again", partial(self._hear_out, verdict))
            allowed = partial(self.check, verdict, word)
            question = about_unlisted(self.table, word, failed, allowed, again)
            self.table.go(Ask(self.table, *question, operator=partial(self.ruler, verdict)))
        else:
            self.fail(verdict, found.value)

    def fail(self, verdict: Verdict, why: str) -> None:
        self.table.services.sound.play(Cue.REFUSE)
        question = f"How many letters has your next {self.point.value} word?"
        self._ask_lengths(list(verdict.holders), (question, f"That one fails: {why}."))

    def award(self, verdict: Verdict) -> None:
        first, *others = verdict.holders or [0]
        if others and set(others) <= set(self.table.match.team_mates(first)):
            verdict = verdict._replace(rule=Rule.TEAM_MATES, holders=(first,))
        reason = self.flow.reason_for(self.point, verdict)
        result = (verdict.winner, verdict.word, verdict.length, reason)
        points = self.flow.points_for(self.point, verdict.length)
        code = verdict.rule.name.lower()
        self.table.record(Awarded(self.point.value, *result, not self._has_asked, points, code))
        reveal.show_point(self, verdict, points, then=self.flow.continue_round)


def _wording(question: paper.Question, tiles: str) -> tuple[str, str]:
    first, third = tiles[0].upper(), tiles[-1].upper()
    ends = []
    if question.starts:
        ends.append(f"starting with {first}")
    if question.ends:
        ends.append(f"ending with {third}")
    among = f"Among your words of {question.length} letters {' and '.join(ends)}".strip() + "."
    match question.kind:
        case paper.QuestionKind.STARTS:
            return f"A tie! Does one of yours start with {first}?", among
        case paper.QuestionKind.ENDS:
            return f"Still tied. Does one of yours end with {third}?", among
        case paper.QuestionKind.AGAINST_TYPED:
            return f"In the alphabet, how does yours stand to {question.typed_word.upper()}?", among
        case paper.QuestionKind.FIRST:
            same = "Or say that you have the same word."
            return "Say your words. Whose is first in the alphabet?", f"{among} {same}"
