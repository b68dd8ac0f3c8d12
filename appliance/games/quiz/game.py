"""Quiz, as the registry lists it."""

from appliance.games.quiz.autoplay import QuizAutoplay
from appliance.games.quiz.flow import QuizFlow
from appliance.games.quiz.moves import STORED_MOVES, Asked
from appliance.games.quiz.rules import QuizQuestion
from appliance.games.quiz.speaking import QuizCommentary
from appliance.table.game import Game
from appliance.views.scenes import Page

LESSON = Page(
    "Quiz",
    (
        "The host brings the questions: from a book, a board game or their own head. They read "
        "one out, and tap to open the buzzers. With a keyboard or a phone, they need no buzzer.",
        "Wait for the signal, then buzz and answer. The host taps to give a point, or holds to "
        "refuse. A wrong answer shuts you out of that question, and the next player tries.",
        "The host does not score, and finishes the quiz whenever they like.",
    ),
)

QUIZ = Game(
    name="quiz",
    title="Quiz",
    blurb="Bring your own questions. The host reads one out, and the box says who was first.",
    needs_buzzers=True,
    is_open_ended=True,
    gamemaster_competes=False,
    moves=STORED_MOVES,
    round_start=Asked,
    new_round=lambda asked: QuizQuestion(asked.host),
    lessons=(LESSON,),
    flow=QuizFlow,
    autoplay=QuizAutoplay,
    commentary=QuizCommentary(),
)
