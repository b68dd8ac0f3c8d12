"""What Quiz adds to the host's phone: the answer, and a way to send questions."""

from appliance.games.quiz.flow import QuizFlow
from appliance.games.quiz.question_view import answer_line
from appliance.games.quiz.setup import QuestionsMenu
from appliance.games.quiz.steps import QuizStep
from appliance.table.controls import UPLOAD, Control
from appliance.table.game import Holder, PhonePanel


class QuizPanel(PhonePanel):
    purpose = "In Quiz it shows the answers while you are the host."

    def answer(self, holder: Holder) -> str:
        step, flow = self.table.step, self.table.flow
        if not (isinstance(step, QuizStep) and isinstance(flow, QuizFlow)):
            return ""
        question = flow.series
        if flow.answered_in_time is not None:  # it is on the TV
            return answer_line(question.asked)
        return answer_line(question.asked) if question.is_shown and self._asks(holder, flow) else ""

    def _asks(self, holder: Holder, flow: QuizFlow) -> bool:
        """Never a phone whose player could race, even if it is the host's."""
        if holder.player and holder.player.seat:
            return holder.player is self.table.match.gamemaster
        return holder.is_host and flow.series.asked.has_host

    def controls(self, holder: Holder) -> list[Control]:
        if holder.is_host and isinstance(self.table.step, QuestionsMenu):
            caption = "A spreadsheet, a text or a list of spellings"
            return [Control(UPLOAD, "send a file", caption=caption)]
        return []
