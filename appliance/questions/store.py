"""The question files as the table sees them. This base class has none, and saves nothing."""

from typing import NamedTuple
from zlib import crc32

from appliance.errors import BuzzwordError
from appliance.jobs import Job
from appliance.questions.question import Question, QuestionSet

CLUES_REMEMBERED = 500
_BOOKMARKS_KEPT = 200


class QuestionFile(NamedTuple):
    name: str
    is_sent: bool = False  # from a phone; or else it is beside the settings

    @property
    def key(self) -> str:
        return f"{'sent' if self.is_sent else 'folder'}/{self.name}"


class Bookmark(NamedTuple):
    """The last question that was asked from a file."""

    place: int  # from 1
    checksum: int

    @classmethod
    def at(cls, place: int, question: Question) -> "Bookmark":
        return cls(place, crc32(f"{question.text}\n{question.answer}".encode()))

    def place_in(self, questions: list[Question]) -> int:
        """The file may have been edited since. It is 0 if that question has gone."""
        places = (self.place, *range(1, len(questions) + 1))
        there = (place for place in places if 0 < place <= len(questions))
        return next((n for n in there if self.at(self.place, questions[n - 1]) == self), 0)


class AlreadyAsked(NamedTuple):
    bookmarks: dict[str, Bookmark]  # by each file's key, the latest last
    clues: list[str]  # their words, the latest last


class QuestionStore:
    def __init__(self) -> None:
        self.files: list[QuestionFile] = []  # as they were at the last `look`
        self.asked = AlreadyAsked({}, [])

    def look(self) -> Job[None]:
        yield from ()

    def read(self, key: str) -> Job[QuestionSet]:
        """Raises BuzzwordError."""
        yield from ()
        raise BuzzwordError(f"The question file {key.partition('/')[2]} has gone.")

    def receive(self, name: str, data: bytes) -> str:
        """Keeps a file and describes it, or raises BuzzwordError. It blocks, on any thread."""
        raise BuzzwordError("This box keeps no files.")

    def remove(self, file: QuestionFile) -> Job[None]:
        """Only one that was sent. Raises BuzzwordError."""
        yield from ()

    def remember_place(self, key: str, bookmark: Bookmark) -> None:
        others = [each for each in self.asked.bookmarks.items() if each[0] != key]
        bookmarks = dict([*others, (key, bookmark)][-_BOOKMARKS_KEPT:])
        self.keep(self.asked._replace(bookmarks=bookmarks))

    def remember_clue(self, word: str) -> None:
        self.keep(self.asked._replace(clues=[*self.asked.clues, word][-CLUES_REMEMBERED:]))

    def keep(self, asked: AlreadyAsked) -> None:
        self.asked = asked
