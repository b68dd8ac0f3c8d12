"""Leads the table through Quiz."""

from dataclasses import replace

from appliance.games.quiz import setup, sources
from appliance.games.quiz.answering import Answering
from appliance.games.quiz.moves import BOOK, CLUES, EASY_CLUES, Asked, Shown
from appliance.games.quiz.rules import QuizQuestion
from appliance.games.quiz.steps import AnswerShown, QuestionPause, QuestionUp, ReadingQuestion
from appliance.match import moves
from appliance.match.players import Player
from appliance.questions.question import QuestionSet
from appliance.table.game import Flow
from appliance.table.lockout import Lockout
from appliance.table.menu import YES, Ask, Option
from appliance.table.pages import show_pages
from appliance.table.racing import RacingFlow
from appliance.table.step import GUARD
from appliance.views.scenes import Page

NO_CLUES = Page("There are no clues", ("They need an English word list. Choose one in Options.",))


class QuizFlow(RacingFlow):
    _file: tuple[str, QuestionSet] | None = None  # with its key; it is read again after a restart

    def take_over_from(self, earlier: Flow | None) -> None:
        super().take_over_from(earlier)
        if isinstance(earlier, QuizFlow):
            self._file = earlier._file

    @property
    def series(self) -> QuizQuestion:
        assert isinstance(self.table.match.round, QuizQuestion)
        return self.table.match.round

    @property
    def answered_in_time(self) -> frozenset[int] | None:
        """Once the answer has been on the TV, even before an Undo, only they can be ruled on."""
        versions = (*self.table.match.round_before_undos(), self.series)
        same = (each for each in versions if isinstance(each, QuizQuestion))
        found = (each.answered_in_time for each in same if each.asked is self.series.asked)
        return next((players for players in found if players is not None), None)

    @property
    def takes_claims(self) -> bool:
        is_in_play = self.table.match.round is not None and not self.series.is_over
        return is_in_play and self.answered_in_time is None

    @property
    def racers(self) -> list[Player]:
        """Whoever stands in for the host does not race either."""
        others = (player for player in super().racers if player is not self.gamemaster)
        return [player for player in others if not self.is_shut_out(player)]

    def is_shut_out(self, player: Player) -> bool:
        if self.table.match.round is None or self.series.is_over:
            return False
        side = self.table.match.team_mates(player.id)
        is_wrong = any(wrong in side for wrong in self.series.shut_out)
        return is_wrong or player.id in self.series.former_hosts

    @property
    def gamemaster(self) -> Player | None:
        has_host = self.table.match.round is None or self.series.asked.has_host
        return self.table.host if has_host else None

    @property
    def opens_at_once(self) -> bool:
        """Whether the buzzers open as the question appears."""
        asked, chosen = self.series.asked, self.table.services.preferences.buzzers_open
        return asked.source != BOOK and (chosen == "question" or not asked.has_host)

    def begin_round(self) -> None:
        table = self.table
        if table.match.rounds:
            table.go(AnswerShown(self) if self.series.asked.answer else ReadingQuestion(self))
        elif table.is_practice:  # so that it spoils none of a file's questions
            setup.choose_host(table, Asked(None, source=EASY_CLUES), None, self._ask, None)
        else:
            self._choose_questions()

    def continue_round(self) -> None:
        question, in_time = self.series, self.answered_in_time
        is_spent = question.shut_out and not self.racers
        is_known = in_time is not None and in_time.isdisjoint(question.waiting[:1])
        if not question.is_over and (is_spent or is_known):
            self.table.record(moves.RoundEnded())
        if not question.is_over:
            self.play_question()
        elif question.asked.answer:
            self.table.go(AnswerShown(self))
        else:
            self.table.continue_match()

    def play_question(self) -> None:
        if self.series.waiting:
            self.table.go(Answering(self))
        elif self.lockout.opened_at is not None:
            self.table.go(QuestionPause(self))
        elif self.opens_at_once:
            self.open_soon(GUARD)  # a racer has just tapped for this question
        elif self.series.asked.answer:
            self.show()
            self.table.go(QuestionUp(self))
        else:
            self.table.go(ReadingQuestion(self))

    def open_soon(self, grace: int = 0) -> None:
        self.reset_lockout(grace)
        self.table.go(QuestionPause(self))

    def show(self, hints: int = 0) -> None:
        question = self.series
        self.table.record(Shown(max(hints, question.hints)))
        if question.asked.place:
            store = self.table.services.questions
            store.remember_place(question.asked.source, sources.bookmark_of(question.asked))

    # The next question

    def ask_from_the_book(self) -> None:
        """The host has read the question out."""
        if self.series.is_over:
            self.table.record(self._as_before())
        self.open_soon()

    def next_question(self) -> None:
        before, last = self._as_before(), self.series.asked

        def carry_on(file: QuestionSet) -> None:
            place = sources.bookmark_of(last).place_in(file.questions) or last.place
            self._ask(replace(before, place=place), file)

        if self.table.is_practice:
            self.table.continue_match()
        elif not last.place:
            self._ask(before, None)
        elif self._file and self._file[0] == last.source:
            carry_on(self._file[1])
        else:
            setup.read_file(self.table, last.source, carry_on, self._choose_questions)

    def _as_before(self) -> Asked:
        match, last = self.table.match, self.series.asked
        host = match.host if last.has_host and not match.is_hosted else None
        return Asked(host.id if host else None, last.has_host, last.source)

    def _choose_questions(self) -> None:
        setup.choose_questions(self.table, self._ask)

    def _ask(self, chosen: Asked, file: QuestionSet | None) -> None:
        table = self.table
        asked: Asked | None = chosen
        if file:
            self._file, asked = (chosen.source, file), sources.from_a_file(table, chosen, file)
        elif chosen.source in (CLUES, EASY_CLUES):
            asked = sources.from_the_box(table, chosen)
        if asked:
            table.record(asked)
            text = " ".join((asked.question, asked.answer, asked.category, *asked.options))
            if why := table.services.box.why_not_drawable(text):
                table.show_message(why)
            self.lockout = Lockout()
            self.continue_round()
        elif file:
            options = [
                Option(YES, "Finish the quiz", table.end_match),
                Option("more-questions", "Choose more questions", self._choose_questions),
            ]
            table.go(Ask(table, "That was the last question", options))
            table.step.wait_for(GUARD)
        else:
            show_pages(table, [NO_CLUES], table.after_practice or self._choose_questions)
