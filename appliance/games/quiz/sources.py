"""Makes the next question from whichever source the table has chosen."""

from dataclasses import replace

from appliance.games.quiz import word_questions
from appliance.games.quiz.moves import CLUE, EASY_CLUES, JUMBLE, Asked
from appliance.games.quiz.rules import QuizQuestion
from appliance.questions.question import Question, QuestionSet
from appliance.questions.store import Bookmark
from appliance.table.table import Table


def from_the_box(table: Table, setup: Asked) -> Asked | None:
    """None if the word list in play has no meanings."""
    store, is_easy = table.services.questions, setup.source == EASY_CLUES
    words, recent = table.services.words, store.asked.clues
    found = word_questions.next_clue(words, recent, table.rng, is_easy=is_easy)
    if found is None:
        return None
    store.remember_clue(found[0])
    return replace(setup, style=CLUE, answer=found[0], question=found[1])


def from_a_file(table: Table, setup: Asked, file: QuestionSet) -> Asked | None:
    """The first after `setup.place` whose answer no Undo has left known. None at the file's end."""
    undone = (each for each in table.match.undone_rounds if isinstance(each, QuizQuestion))
    known = {_as_in_its_file(each.asked) for each in undone if each.answered_in_time is not None}
    questions, words = file.questions, table.services.words
    places = range(setup.place + 1, len(questions) + 1)
    place = next((n for n in places if (n, questions[n - 1]) not in known), None)
    if place is None:
        return None
    text, answer, category, points, options = questions[place - 1]
    asked = replace(setup, place=place, of=len(questions), answer=answer)
    if not file.is_spellings:
        return replace(asked, question=text, category=category, points=points, options=options)
    others = word_questions.other_words(answer, (each.answer for each in questions), words)
    return replace(
        asked,
        style=JUMBLE,
        question=word_questions.hint_for(answer, words),
        jumble=word_questions.jumbled(answer, others, words, table.rng),
        also_right=others,
    )


def bookmark_of(asked: Asked) -> Bookmark:
    return Bookmark.at(*_as_in_its_file(asked))


def _as_in_its_file(asked: Asked) -> tuple[int, Question]:
    text = "" if asked.style == JUMBLE else asked.question
    return asked.place, Question(text, asked.answer, asked.category, asked.points, asked.options)
