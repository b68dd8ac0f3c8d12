"""The menus before the first question: which questions, from where in them, and who hosts."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from zlib import crc32

from appliance.errors import BuzzwordError
from appliance.games.quiz.moves import BOOK, CLUES, EASY_CLUES, Asked
from appliance.jobs import Job
from appliance.questions.question import QuestionSet
from appliance.questions.store import QuestionFile
from appliance.table.controls import Action, Control, Operator
from appliance.table.menu import Ask, Menu, Option, back_option, confirm
from appliance.table.pages import show_pages
from appliance.table.step import Working
from appliance.table.table import Table
from appliance.views.scenes import Page

REMOVE = "remove"
MOST_SKIPS_SHOWN = 6

Start = Callable[[Asked, QuestionSet | None], None]  # given a move that has no question yet


def choose_questions(table: Table, start: Start) -> None:
    looking = table.services.questions.look()
    menu = QuestionsMenu(table, start)
    table.go(Working(table, table.step.scene(), looking, lambda _: table.go(menu)))


def read_file(
    table: Table, key: str, then: Callable[[QuestionSet], None], otherwise: Action
) -> None:
    """If it cannot be read, the TV says why."""

    def read() -> Job[Action]:
        try:
            return partial(then, (yield from table.services.questions.read(key)))
        except BuzzwordError as error:
            page = Page("These questions cannot be used", tuple(str(error).splitlines()))
            return partial(show_pages, table, [page], otherwise)

    table.go(Working(table, Page("Quiz", ("Reading the questions.",)), read(), lambda go: go()))


class QuestionsMenu(Menu):
    title = "Which questions?"
    is_break = True

    def __init__(self, table: Table, start: Start) -> None:
        super().__init__(table)
        self._start = start

    def options(self) -> list[Option]:
        files = self.table.services.questions.files

        def source(id_: str, label: str, name: str, caption: str) -> Option:
            choose = partial(choose_host, self.table, Asked(None, source=name), None, self._start)
            return Option(id_, label, partial(choose, self.reopen), caption=caption)

        book = source("book", "From a book", BOOK, "The host reads out questions of their own.")
        remove = Option(REMOVE, "Remove a file that was sent", self._offer_to_remove)
        return [
            *(_file_option(file, self._read) for file in files),
            source(CLUES, "Word clues", CLUES, "A meaning, and letters that appear one by one."),
            source(EASY_CLUES, "Easy word clues", EASY_CLUES, "The same, with children's words."),
            *([book] if self.table.match.has_referee else []),
            *([remove] if any(file.is_sent for file in files) else []),
        ]

    def control_for(self, option: Option, by: Operator) -> Control:
        """Of the phones, only the host's may remove a file."""
        return super().control_for(option, by._replace(owner=None) if option.id == REMOVE else by)

    def tip(self) -> str:
        has_files = bool(self.table.services.questions.files)
        return "" if has_files else "The host's phone can send a spreadsheet or a list of spellings"

    def _read(self, file: QuestionFile) -> None:
        read_file(self.table, file.key, partial(self._report, file), self.reopen)

    def _report(self, file: QuestionFile, found: QuestionSet) -> None:
        table, carry_on = self.table, partial(self._choose_place, file, found)
        if not (found.is_spellings or table.match.has_referee):
            why = "The box can judge only words, so these questions need a second player."
            show_pages(table, [Page(file.name, (why,))], self.reopen)
        elif skipped := found.skipped:
            lines = [f"{row}." for row in skipped[:MOST_SKIPS_SHOWN]]
            if others := skipped[MOST_SKIPS_SHOWN:]:
                lines.append(f"And {len(others):,} more, from row {others[0].row}.")
            show_pages(table, [Page(file.name, (f"It has {found.headline}.", *lines))], carry_on)
        else:
            carry_on()

    def _choose_place(self, file: QuestionFile, found: QuestionSet) -> None:
        def start_after(place: int) -> None:
            setup = Asked(None, source=file.key, place=place)
            choose_host(self.table, setup, found, self._start, self.reopen)

        bookmark = self.table.services.questions.asked.bookmarks.get(file.key)
        place, count = bookmark.place_in(found.questions) if bookmark else 0, len(found.questions)
        if not 0 < place < count:
            start_after(0)
            return
        options = [
            Option("carry-on", f"From question {place + 1}", partial(start_after, place)),
            Option("afresh", "From the beginning", partial(start_after, 0)),
            back_option(self.reopen),
        ]
        caption = f"Last time, {file.name} stopped after question {place} of {count}."
        self.table.go(Ask(self.table, "Carry on?", options, caption=caption, back=self.reopen))

    def _offer_to_remove(self) -> None:
        table, files = self.table, self.table.services.questions.files

        def host() -> Operator:
            return table.hosting()._replace(owner=None)

        def remove(file: QuestionFile) -> Job[None]:
            try:
                yield from table.services.questions.remove(file)
            except BuzzwordError as error:
                table.show_message(str(error))
            self.page = self.selected = 0

        def ask(file: QuestionFile) -> None:
            removing = Working(table, self.scene(), remove(file), lambda _: self.reopen())
            title, yes = f"Remove {file.name}?", "Yes, remove it"
            confirm(table, title, yes, partial(table.go, removing), self.reopen)

        sent = [_file_option(file, ask) for file in files if file.is_sent]
        options = [back_option(self.reopen), *sent]
        table.go(Ask(table, "Remove which file?", options, back=self.reopen, operator=host))


def _file_option(file: QuestionFile, choose: Callable[[QuestionFile], None]) -> Option:
    """A whole name could be too long for a phone's message."""
    id_ = f"file-{crc32(file.key.encode())}"
    return Option(id_, file.name, partial(choose, file), "sent" if file.is_sent else "")


def choose_host(
    table: Table, setup: Asked, file: QuestionSet | None, start: Start, back: Action | None
) -> None:
    def host(id_: int | None, has_host: bool = True) -> Action:
        return partial(start, replace(setup, host=id_, has_host=has_host), file)

    if not table.match.has_referee:
        host(None, has_host=False)()
        return
    is_words = file.is_spellings if file else setup.source != BOOK
    judge = "The box judges what you type or say, or a rival" if is_words else "A rival"
    how = f"Everyone races. {judge} shows the answer and rules."
    nobody = [Option("nobody", "Nobody", host(None, has_host=False), caption=how)]
    how = "They use the keyboard, the screen or a phone, and every buzzer races."
    options = [Option(f"player-{each.id}", each.name, host(each.id)) for each in table.match.seated]
    is_likely = table.services.preferences.gamemaster == "host"
    place = 0 if is_likely else len(options)
    options.insert(place, Option("host", "A host with no buzzer", host(None), caption=how))
    if setup.source != BOOK:
        options = [*nobody, *options] if is_words and not is_likely else [*options, *nobody]
    options += [back_option(back)] if back else []
    caption = "The host rules on the answers, and does not score."
    menu = Ask(table, "Who asks the questions?", options, caption=caption, back=back)
    menu.select(options[0].id)  # a long list puts Back first
    table.go(menu)
