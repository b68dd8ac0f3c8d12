"""Word questions for one person, who may try as often as the clock allows."""

from functools import partial

from appliance.buzzers.presses import Press
from appliance.games.quiz.answering import NOT_HEARD, AnswerSpeller, listening_for_the_answer
from appliance.games.quiz.flow import QuizFlow
from appliance.games.quiz.scenes import QuestionScene
from appliance.games.quiz.steps import SKIP, SKIP_KEYS, Timed, TimeIsUp, skip
from appliance.games.quiz.word_questions import is_right
from appliance.match import moves
from appliance.match.players import Player
from appliance.table.controls import Control, on_buzzers, seats_of
from appliance.table.hearing import Expectation, Guess
from appliance.table.step import GUARD
from appliance.table.tv import badge
from appliance.table.word_games import TypedWord
from appliance.units import SECOND
from appliance.views.cues import Cue
from appliance.views.scenes import Phase, RaceScene, Ruling
from appliance.views.view import Gesture
from appliance.words.spelling import LONGEST_WORD

TIME_TO_FINISH = 8 * SECOND  # a word that is being typed or said


class SoloQuizFlow(QuizFlow):
    def play_question(self) -> None:
        self.show()
        self.table.go(SoloQuestion(self))

    def pressed(self, presses: list[tuple[Player, Press]]) -> None:
        """The question binds the player's buzzer itself."""


class SoloQuestion(Timed):
    guard = GUARD

    def __init__(self, flow: QuizFlow) -> None:
        super().__init__(flow)
        self.player = self.table.match.people[0]
        self.typed = TypedWord(LONGEST_WORD, self.entered)
        self._turn: Expectation | None = None
        self._refusal: Ruling | None = None

    def begin(self) -> None:
        self.table.services.sound.play(Cue.CARD)
        self.start_clock(self._run_out)

    def _run_out(self) -> None:
        end = partial(self.table.go, TimeIsUp(self.flow))
        self.after(TIME_TO_FINISH if self.typed.text or self._turn else 0, end)

    @property
    def _can_hear(self) -> bool:
        return self.table.services.box.microphone_level() is not None

    def scene(self) -> RaceScene | QuestionScene:
        race = self.race(Phase.OPEN, "Buzz, or type" if self._can_hear else "Type the word")
        if self._turn or self.typed.text:
            queue = (badge(self.table, self.player),)
            race = self.race(Phase.CLAIM, "Say the word")._replace(queue=queue)
        race = race._replace(countdown=self.clock(), ruling=self._refusal)
        return self.with_question(race, self.typed.text)

    def controls(self) -> list[Control]:
        """People hold a button down while they speak, so where the box listens no hold skips."""
        by, seat = self.table.hosting(), seats_of([self.player])
        hold, buzz = (None, Gesture.PRESS) if self._can_hear else (Gesture.HOLD, Gesture.TAP)
        label, buzzed = ("say it", self._listen) if self._can_hear else ("spell it", self._spell)
        return [
            by.typing("the word and Enter", self._spell),
            on_buzzers("claim", label, self.player, seat, buzz, lambda _: buzzed()),
            by.control(SKIP, "skip it", partial(skip, self.flow), hold, SKIP_KEYS),
        ]

    def type(self, text: str) -> None:
        self.typed.type(text)

    def key(self, name: str) -> bool:
        return self.typed.key(name)

    def drafted(self, text: str) -> None:
        self.typed.replace(text)

    def entered(self, text: str) -> None:
        self.typed.text, words = "", self.table.services.words
        if is_right(text, self.flow.series, words):
            self._accept(text)
            return
        shown = None if words.is_barred(text) or words.is_offensive(text) else text
        self._refusal = Ruling(badge(self.table, self.player), False, shown, "Try again")
        self.table.services.sound.play(Cue.REFUSE)

    def _spell(self) -> None:
        """Spelling is slow, so the clock starts afresh after it."""

        def check(word: str) -> None:
            self.table.go(again := SoloQuestion(self.flow))
            again.entered(word)

        by = self.table.hosting()
        self.table.go(AnswerSpeller(self.flow, by, check, self.flow.continue_round))

    def _listen(self) -> None:
        turn = self._turn = listening_for_the_answer(self.flow)

        def stop() -> None:
            if self._turn is turn:
                self._turn = None

        self.after(TIME_TO_FINISH, stop)

    def expectation(self) -> Expectation | None:
        return self._turn

    def guessed(self, guess: Guess) -> None:
        if self._turn and guess.is_sure:
            self._accept(guess.word, by_microphone=True)
        elif self._turn:
            self.table.show_message(f"{NOT_HEARD}: try again, or type it")

    def _accept(self, word: str, *, by_microphone: bool = False) -> None:
        points = self.flow.series.asked.points
        self.table.record(moves.Accepted(self.player.id, points, word, by_microphone=by_microphone))
        self.table.services.sound.play(Cue.ACCEPT)
        self.flow.continue_round()
