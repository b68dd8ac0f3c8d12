"""How the demo plays Quiz: the box's own clues, with whichever host the menu offers first."""

from random import Random

from appliance.games.quiz.answering import Answering
from appliance.games.quiz.moves import CLUES
from appliance.games.quiz.setup import QuestionsMenu
from appliance.games.quiz.steps import HostsTurn, QuestionOpen, QuestionUp
from appliance.table.bot_input import BotInput
from appliance.table.claim import RULINGS_AFTER_RACE
from appliance.table.controls import seats_of
from appliance.table.menu import YES, Menu
from appliance.table.step import Step
from appliance.units import MICROSECOND, MS, SECOND

QUESTIONS = 10
GAPS = (100 * MICROSECOND, 2 * MS, 12 * MS, 150 * MS)
SHARE_RIGHT = 0.7


class QuizAutoplay:
    def __init__(self, bot_input: BotInput, rng: Random, can_type: bool) -> None:
        self._input, self._rng, self._can_type = bot_input, rng, can_type
        self._is_finishing = False

    def plan(self, step: Step) -> bool:
        if isinstance(step, QuestionsMenu):
            self._choose_questions(step)
        elif isinstance(step, HostsTurn):
            self._input.wait(3 * SECOND)
            is_enough = len(step.table.match.rounds) >= QUESTIONS
            self._is_finishing = is_enough and not isinstance(step, QuestionUp)
            gesture = self._input.hold if self._is_finishing else self._input.tap
            gesture(*seats_of([step.table.host]))
        elif isinstance(step, QuestionOpen):
            self._race(step)
        elif isinstance(step, Answering):
            self._rule(step)
        elif isinstance(step, Menu) and self._is_finishing and step.offers(YES):
            self._input.choose(step, YES)
        else:
            return False
        return True

    def _choose_questions(self, menu: QuestionsMenu) -> None:
        """A word list in another language gives no clues."""
        has_clues = bool(menu.table.services.words.meanings("word")) or not menu.offers("book")
        self._input.wait(2 * SECOND)
        self._input.choose(menu, CLUES if has_clues else "book")

    def _rule(self, step: Answering) -> None:
        self._input.wait(RULINGS_AFTER_RACE if step.is_ruled_by_a_rival else SECOND)
        is_right = self._rng.random() < SHARE_RIGHT and step.has_working_referee
        seats = seats_of([step.referee if step.has_working_referee else step.claimant])
        asked = step.flow.series.asked
        if is_right and self._can_type and asked.style and step.flow.takes_claims:
            self._input.keys(*asked.answer, "enter")
        else:
            (self._input.tap if is_right else self._input.hold)(*seats)

    def _race(self, step: QuestionOpen) -> None:
        rng, table = self._rng, step.table
        seats = sorted(seats_of(filter(table.can_buzz, step.flow.racers)))
        longest = 7 * SECOND if step.flow.series.asked.answer else 2 * SECOND
        self._input.wait(rng.randint(600 * MS, longest))
        if not seats:
            self._input.hold(*seats_of([table.host]))
            return
        first, *others = rng.sample(seats, min(len(seats), rng.randint(1, 3)))
        gaps = {seat: round(rng.choice(GAPS) * rng.uniform(1, 2)) for seat in others}
        self._input.press({first: 0, **gaps})
