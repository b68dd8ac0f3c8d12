"""Quiz, as the registry lists it."""

from appliance.games.quiz.autoplay import QuizAutoplay
from appliance.games.quiz.flow import QuizFlow
from appliance.games.quiz.moves import STORED_MOVES, Asked
from appliance.games.quiz.phone import QuizPanel
from appliance.games.quiz.rules import QuizQuestion
from appliance.games.quiz.solo import SoloQuizFlow
from appliance.games.quiz.speaking import QuizCommentary
from appliance.table.game import Game, SoloGame
from appliance.views.scenes import Page

LESSON = Page(
    "Quiz",
    (
        "The questions come from the box, from a file of your own, or from the host's book.",
        "Wait for the signal, then buzz and answer. A wrong answer shuts you out of that "
        "question, and the next player tries.",
        "If the answer is a word, type it and the box judges. Otherwise the host, or a rival, "
        "taps to see the answer, and then taps to accept or holds to refuse.",
    ),
)
SOLO_LESSON = Page(
    "Quiz",
    (
        "Find the word from its meaning, or from its letters. Type it and press Enter.",
        "Try as often as you like before time is up. Hints appear as you wait.",
    ),
)

QUIZ = Game(
    name="quiz",
    title="Quiz",
    blurb="Race to answer the box's word clues, this week's spellings or your own questions.",
    needs_buzzers=True,
    is_open_ended=True,
    gamemaster_competes=False,
    moves=STORED_MOVES,
    round_start=Asked,
    new_round=lambda asked: QuizQuestion(asked, asked.host),
    lessons=(LESSON,),
    flow=QuizFlow,
    solo=SoloGame(SoloQuizFlow, SOLO_LESSON),
    autoplay=QuizAutoplay,
    commentary=QuizCommentary(),
    phone=QuizPanel,
)
