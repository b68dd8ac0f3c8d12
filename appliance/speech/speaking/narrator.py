"""Decides which sentence the voice says next, and when it stops. It has no clock and no sound."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Protocol

from appliance.speech.speaking.events import EventWatch
from appliance.speech.speaking.reading import read_view
from appliance.speech.speaking.wording import spoken_sentences
from appliance.table.commentary import Commentary, Line, LineKind
from appliance.table.racing import OpenBuzzers, RaceStep
from appliance.table.step import Working
from appliance.table.table import Table
from appliance.table.tv import view_of
from appliance.units import SECOND

CALLS = (LineKind.CARD, LineKind.SCORE, LineKind.RESULT)
LASTING = (LineKind.SCORE, LineKind.NEWS)
ON_SCREEN = (LineKind.SCREEN, LineKind.HINT)
MOST_TRIES = 2  # at a hint: whoever keeps cutting it short does not need it
READ_AGAIN_AFTER = 15 * SECOND
PREPARED_AHEAD = 2


class SentenceSayer(Protocol):
    @property
    def is_busy(self) -> bool:
        """From `say` until the sentence has been heard."""

    def say(self, sentence: str) -> None: ...

    def prepare(self, upcoming: Sequence[str]) -> None:
        """These are likely to be next."""

    def hush(self) -> None: ...


class Narrator:
    def __init__(self, table: Table, voice: SentenceSayer) -> None:
        self._voice = voice
        self._events = EventWatch(table)
        self._step_id = table.step_id
        self._presses = _presses(table)
        self._was_listening = False
        self._saying: Line | None = None
        self._waiting: list[Line] = []
        self._as_written: list[Line] = []  # the screen, before its wording is changed
        self._screen: list[Line] = []
        self._called: set[str] = set()  # at this step, so the screen need not repeat them
        self._tries: Counter[str] = Counter()
        self._read_again_at: int | None = None

    def turn(self, table: Table) -> None:
        step = table.step
        if isinstance(step, OpenBuzzers) and not step.is_shown:
            return  # the buzzers open later in this turn, and even a hush would give that away
        self._finish_sentence()
        self._drop_what_is_stale(table)
        self._heed_presses(table)
        self._take_events(table)
        self._read_screen(table)
        self._was_listening = (
            table.services.box.microphone_level() is not None and step.expectation() is not None
        )
        if self._was_listening:
            self._stop()
        elif self._saying is None and self._waiting:
            self._saying = self._waiting.pop(0)
            if self._saying.kind is LineKind.HINT:
                self._tries[self._saying.text] += 1
            self._voice.say(self._saying.text)
        self._voice.prepare([line.text for line in self._waiting[:PREPARED_AHEAD]])

    def _finish_sentence(self) -> None:
        if self._saying and not self._voice.is_busy:
            if self._saying.kind is LineKind.HINT:
                self._tries[self._saying.text] = MOST_TRIES
            self._saying = None

    def _stop(self) -> None:
        if self._saying:
            self._saying = None
            self._voice.hush()

    def _keep_only(self, *kinds: LineKind) -> None:
        self._waiting = [line for line in self._waiting if line.kind in kinds]
        if self._saying and self._saying.kind not in kinds:
            self._stop()

    def _drop_what_is_stale(self, table: Table) -> None:
        """What is on the screen is left to `_read_screen`, since the next step may show it too."""
        if self._events.is_overtaken(table):
            self._keep_only(*ON_SCREEN)
        if table.step_id != self._step_id:
            self._step_id, self._read_again_at = table.step_id, None
            self._called.clear()
            self._keep_only(*ON_SCREEN, *(() if table.paused_step else LASTING))

    def _heed_presses(self, table: Table) -> None:
        before, self._presses = self._presses, _presses(table)
        if self._presses <= before:
            return
        # Somebody else's press may have robbed a blind player of the question.
        if (self._saying or self._read_again_at) and not isinstance(table.step, RaceStep):
            self._read_again_at = table.real_now + READ_AGAIN_AFTER
        # Scores that were held back for the microphone have not had their turn yet.
        self._keep_only(*([LineKind.SCORE] if self._was_listening else []))

    def _take_events(self, table: Table) -> None:
        lines = self._events.take(table)
        if table.services.preferences.voice != "everything":
            lines = [line for line in lines if line.kind in CALLS]
        if not lines or table.step.borrowed_view():
            return
        if any(line.kind is LineKind.CARD for line in lines):
            self._keep_only()
        fresh = _as_spoken(lines, table)
        self._called.update(line.text for line in fresh)
        self._add(fresh)

    def _read_screen(self, table: Table) -> None:
        is_due = self._read_again_at is not None and table.real_now >= self._read_again_at
        if is_due and not self._saying:
            self._as_written, self._screen, self._read_again_at = [], [], None
            self._called.clear()
        if (as_written := _screen_lines(table)) == self._as_written:
            return
        before, self._as_written = self._screen, as_written
        self._screen = list(dict.fromkeys(_as_spoken(as_written, table)))
        self._waiting = [line for line in self._waiting if not self._has_gone(line)]
        if self._saying and self._has_gone(self._saying):
            self._stop()
        self._add([line for line in self._screen if line not in before and self._is_needed(line)])

    def _has_gone(self, line: Line) -> bool:
        return line.kind in ON_SCREEN and line not in self._screen

    def _is_needed(self, line: Line) -> bool:
        is_known = line.kind is LineKind.HINT and self._tries[line.text] >= MOST_TRIES
        return not is_known and line.text not in self._called

    def _add(self, fresh: list[Line]) -> None:
        """Events go first, as they happened. Then comes the screen, in its own order."""
        is_pressing = any(line.kind is not LineKind.HINT for line in fresh)
        if is_pressing and self._saying and self._saying.kind is LineKind.HINT:
            if self._is_needed(self._saying):
                self._waiting.append(self._saying)
            self._stop()
        waiting = self._waiting + fresh
        events = [line for line in waiting if line.kind not in ON_SCREEN]
        self._waiting = events + [line for line in self._screen if line in waiting]


def _presses(table: Table) -> set[tuple[int, int]]:
    return {(seat, held.since) for seat, held in table.gestures.held.items()}


def _screen_lines(table: Table) -> list[Line]:
    if table.services.preferences.voice != "everything" or table.step.borrowed_view():
        return []
    view = view_of(table)
    if view.tip == table.message[0]:  # that is an event
        view = view._replace(tip="")
    if isinstance(table.step, Working):  # it will be gone before they could be said
        view = view._replace(prompts=())
    game = table.games.get(table.match.game)
    return read_view(view, game.commentary if game else Commentary())


def _as_spoken(lines: Iterable[Line], table: Table) -> list[Line]:
    return [
        line._replace(text=sentence)
        for line in lines
        for sentence in spoken_sentences(line.text, table.services.words)
    ]
