"""Puts a question into values for the TV."""

from string import ascii_uppercase

from appliance.games.quiz.moves import JUMBLE, Asked
from appliance.games.quiz.rules import QuizQuestion
from appliance.games.quiz.scenes import QuestionScene
from appliance.table.race_view import finish_of, latest_ruling
from appliance.table.table import Table
from appliance.table.tv import badge
from appliance.views.phrases import counted
from appliance.views.scenes import Phase, RaceScene, Ruling

UNSCRAMBLE = "Unscramble the letters"


def race_scene(table: Table, question: QuizQuestion, phase: Phase, banner: str) -> RaceScene:
    """Between a book's questions it has the next one's number, and the last one's result."""
    asked, ruling = question.asked, latest_ruling(table, question.current_race)
    number = len(table.match.rounds) + (question.is_over and not asked.answer)
    if accepted := question.accepted:
        ruling = Ruling(badge(table, accepted.player), True, None, f"+{accepted.points}")
    return RaceScene(
        f"Question {asked.place} of {asked.of}" if asked.place else f"Question {number}",
        phase,
        banner,
        ruling=ruling,
        finish=finish_of(table, question.current_race),
        is_routine=True,
    )


def question_scene(race: RaceScene, question: QuizQuestion, *, with_answer: bool) -> QuestionScene:
    asked = question.asked
    points = counted(asked.points, "point") if asked.points != 1 else ""
    scene = QuestionScene(race, " · ".join(filter(None, (asked.category, points))))
    if not (question.is_shown or with_answer):
        return scene
    if not asked.style and with_answer:
        return scene._replace(text=asked.question, answer=answer_line(asked))
    if not asked.style:
        return scene._replace(text=asked.question, options=lettered(asked.options))
    beginning, others = question.beginning, ""
    if with_answer:
        beginning = (question.accepted and question.accepted.word) or asked.answer
        rest = (word for word in (asked.answer, *asked.also_right) if word != beginning)
        others = ", ".join(rest).upper()
    means_it = asked.question and asked.answer.startswith(beginning)
    is_bare = asked.style == JUMBLE and not (means_it and (question.hints or with_answer))
    return scene._replace(
        text=UNSCRAMBLE if is_bare else asked.question,
        cards=asked.jumble or beginning.ljust(len(asked.answer), "."),
        beginning=beginning,
        answer=others and f"Also right: {others}",
    )


def lettered(options: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(
        f"{letter}: {each}" for letter, each in zip(ascii_uppercase, options, strict=False)
    )


def answer_line(asked: Asked) -> str:
    if asked.style:
        return " or ".join((asked.answer, *asked.also_right)).upper()
    if asked.answer in asked.options:
        return lettered(asked.options)[asked.options.index(asked.answer)]
    return asked.answer
