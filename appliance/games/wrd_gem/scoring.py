"""Settles one point. On paper the table says who won, or has the box work it out."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from appliance.games.wrd_gem import paper, reveal
from appliance.games.wrd_gem.moves import Awarded
from appliance.games.wrd_gem.polling import USUAL_LENGTHS, Polling
from appliance.games.wrd_gem.reading_out import CHECK, ReadingOut
from appliance.games.wrd_gem.rules import (
    Point,
    Rule,
    Verdict,
    WordObjection,
    best_words,
    decide,
    objection,
)
from appliance.games.wrd_gem.whose_word import (
    NOBODY,
    SAME_WORD,
    WORK_IT_OUT,
    WhoseWord,
    question_page,
)
from appliance.match.players import Player, fit_for_gamemaster
from appliance.table.controls import Operator, themselves
from appliance.table.menu import YES, Ask, Option, back_option
from appliance.table.word_games import about_unlisted
from appliance.views.cues import Cue
from appliance.views.phrases import listed

if TYPE_CHECKING:
    from appliance.games.wrd_gem.flow import GemFlow

COUNT_UP = "Count up to it, then confirm."


class PointScoring:
    def __init__(self, flow: GemFlow, point: Point) -> None:
        self.flow, self.table, self.point = flow, flow.table, point
        self.tiles = flow.round.tiles
        self.known = best_words(point, self.tiles, flow.typed, self.table.services.words)
        self.lengths: dict[int, int] = {}  # of the best words that are still on paper
        self._has_asked = flow.has_refused_words and point is Point.LONGEST
        on_paper = flow.still_here(flow.round.on_paper)
        self._on_paper = [player for player in on_paper if player not in flow.wordless]
        self._table_decides = bool(self._on_paper) and self.table.match.has_referee

    def begin(self) -> None:
        if self._table_decides:
            self._ask_who()
        else:
            self._work_it_out()

    # The table decides

    @property
    def _to_beat(self) -> Verdict:
        """The best word that the box has seen."""
        best = decide(self.point, self.tiles, self.known)
        return best._replace(rule=Rule.READ_OUT) if best.winner else best

    def _ask_who(self) -> None:
        table, to_beat = self.table, self._to_beat
        self._has_asked = True
        shared = Verdict(Rule.SHARED, length=None)
        answers = [
            Option(
                NOBODY,
                f"Nobody beats {to_beat.word.upper()}" if to_beat.word else "Nobody",
                partial(self.award, to_beat),
            ),
            Option(
                SAME_WORD,
                "Same word",
                partial(self.award, shared),
                caption="Rivals have the winning word, so nobody gets the point.",
            ),
            Option(
                WORK_IT_OUT,
                "Work it out for us",
                self._work_it_out,
                caption="The box asks for everyone's length, and settles any tie.",
            ),
            *filter(None, [self.flow.other_way_to_score()]),
        ]
        players = [p for p in table.match.players if p.id in (*self._on_paper, *to_beat.holders)]
        seen = f"{to_beat.word.upper()}, from {self._names(to_beat)}" if to_beat.word else ""
        has_teams = any(player.team for player in table.match.players)
        page = question_page(self.point, self.tiles, seen, has_teams=has_teams)
        table.go(WhoseWord(table, page, players, self._claimed, answers))

    def _names(self, verdict: Verdict) -> str:
        return listed(self.table.match.names[player] for player in verdict.holders)

    def _claimed(self, player: Player) -> None:
        self.table.services.sound.play(Cue.SEAT, player.seat or 0)
        if player.id in self._on_paper:
            self._confirm(Verdict(Rule.READ_OUT, (player.id,), length=None))
        else:
            self._confirm(self._to_beat)

    def _confirm(self, verdict: Verdict) -> None:
        names, best = self._names(verdict), f"the {self.point.value} word"
        title = (
            f"Is {verdict.word.upper()} {best}?" if verdict.word else f"Does {names} have {best}?"
        )
        doubt = "It is spelled out by buzzer or keyboard, and the word list decides."
        check = Option(CHECK, "Check it", partial(self._doubt, verdict), caption=doubt)
        options = [
            Option(YES, "Yes", partial(self.award, verdict)),
            back_option(self._ask_who, "No, ask again"),
            *([] if verdict.word else [check]),
        ]
        ruler = partial(self.ruler, verdict)
        self.table.go(Ask(self.table, title, options, back=self._ask_who, operator=ruler))

    def _doubt(self, verdict: Verdict) -> None:
        """The speller and the microphone both need the word's length."""

        def hear(answers: paper.Answers) -> None:
            [length] = answers.values()
            if not isinstance(length, int):
                self._ask_who()
                return
            reading = ReadingOut(self, verdict._replace(length=length))
            self.table.go(reading)
            if self.table.services.box.microphone_level() is None:
                reading.check()

        wording = "How many letters has that word?", COUNT_UP
        self.table.go(Polling(self.flow, wording, verdict.holders, USUAL_LENGTHS, hear))

    # The box works it out

    def _work_it_out(self) -> None:
        self._table_decides = False
        unseen = [player for player in self._on_paper if player not in self.known]
        self._ask_lengths(unseen, (f"How many letters has your {self.point.value} word?", COUNT_UP))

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
        self.table.go(Polling(self.flow, wording, question.players, choices, then))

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
                self.lengths.pop(player, None)
                self.known[player] = word
            # It may not be all that was claimed for it.
            if self._table_decides:
                self._confirm(self._to_beat)
            else:
                self._inquire()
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
        if self._table_decides:
            self.table.show_message(f"That one fails: {why}")
            self._ask_who()
            return
        question = f"How many letters has your next {self.point.value} word?"
        self._ask_lengths(list(verdict.holders), (question, f"That one fails: {why}."))

    def award(self, verdict: Verdict) -> None:
        first, *others = verdict.holders or [0]
        if others and set(others) <= set(self.table.match.team_mates(first)):
            verdict = verdict._replace(rule=Rule.TEAM_MATES, holders=(first,))
        reason = self.flow.reason_for(self.point, verdict)
        result = (verdict.winner, verdict.word, verdict.length, reason)
        points = self.flow.points_for(self.point, verdict.length or 0)
        code = verdict.rule.name.lower()
        self.table.record(Awarded(self.point.value, *result, not self._has_asked, points, code))
        if self._table_decides and not verdict.word:  # the table knows more than the box could show
            reveal.mention_point(self, verdict, points)
            self.flow.continue_round()
        else:
            reveal.show_point(self, verdict, points, then=self.flow.continue_round)


def _wording(question: paper.PaperQuestion, tiles: str) -> tuple[str, str]:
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
