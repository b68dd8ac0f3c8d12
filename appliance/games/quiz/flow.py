"""Leads the table through Quiz."""

from functools import partial

from appliance.games.quiz.moves import Asked
from appliance.games.quiz.rules import QuizQuestion
from appliance.games.quiz.steps import Answering, QuestionPause, ReadingQuestion
from appliance.match import moves
from appliance.match.players import Player
from appliance.table.menu import Ask, Option
from appliance.table.racing import RacingFlow


class QuizFlow(RacingFlow):
    @property
    def series(self) -> QuizQuestion:
        assert isinstance(self.table.match.round, QuizQuestion)
        return self.table.match.round

    @property
    def takes_claims(self) -> bool:
        return self.table.match.round is not None and not self.series.is_over

    @property
    def racers(self) -> list[Player]:
        """Whoever stands in for the host does not race either."""
        others = (player for player in super().racers if player is not self.table.host)
        return [player for player in others if not self.is_shut_out(player)]

    def is_shut_out(self, player: Player) -> bool:
        side = self.table.match.team_mates(player.id)
        return self.takes_claims and any(wrong in side for wrong in self.series.shut_out)

    @property
    def gamemaster(self) -> Player | None:
        return self.table.host

    def begin_round(self) -> None:
        table = self.table
        if table.match.rounds:
            table.go(ReadingQuestion(self))
            return
        options = [
            Option(f"player-{player.id}", player.name, partial(self._choose_host, player.id))
            for player in table.match.seated
        ]
        how = "They use the keyboard, the screen or a phone, and every buzzer races."
        no_buzzer = Option(
            "host", "A host with no buzzer", partial(self._choose_host, None), "", how
        )
        is_likely = table.services.preferences.gamemaster == "host"
        options.insert(0 if is_likely else len(options), no_buzzer)
        caption = "The host reads out questions of their own, and does not score."
        table.go(Ask(table, "Who asks the questions?", options, caption=caption))

    def _choose_host(self, host: int | None) -> None:
        self.table.record(Asked(host))
        self.continue_round()

    def continue_round(self) -> None:
        question = self.series
        if not question.is_over and question.shut_out and not self.racers:
            self.table.record(moves.RoundEnded())
        if question.is_over:
            self.table.continue_match()
        elif question.waiting:
            self.table.go(Answering(self))
        elif self.lockout.opened_at is None:
            self.table.go(ReadingQuestion(self))
        else:
            self.table.go(QuestionPause(self))

    def ask(self) -> None:
        """The host has read the question out."""
        match = self.table.match
        if self.series.is_over:
            self.table.record(Asked(None if match.is_hosted or not match.host else match.host.id))
        self.reset_lockout()
        self.table.go(QuestionPause(self))
