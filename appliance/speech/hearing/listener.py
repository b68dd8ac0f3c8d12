"""The child's loop: it keeps the microphone open, and guesses at each utterance that is wanted."""

import math
import time
from collections.abc import Callable
from multiprocessing.connection import Connection

from appliance.speech.hearing.messages import (
    BoxSounded,
    CannotHearError,
    Deafness,
    InputLevel,
    ListenFor,
    Spans,
    StepGuess,
)
from appliance.speech.hearing.microphone import Microphone
from appliance.speech.hearing.recogniser import Recogniser
from appliance.speech.hearing.samples import MODEL_RATE
from appliance.speech.hearing.utterances import Tape
from appliance.units import MS, SECOND

BEFORE_THE_PRESS = 800 * MS  # how early a word may begin
ENDS_BEFORE_THE_PRESS = 200 * MS  # and how early it may end
BEFORE_A_TURN = 100 * MS  # a queued player's word; anything earlier is the last player's
REPORT_EVERY = 100 * MS
STALLED_AFTER = 1500 * MS
SILENT_AFTER = 3 * SECOND
LOOK_AGAIN_AFTER = 2 * SECOND
LEAVE_SILENCE_AFTER = 15 * SECOND
MUCH_QUIETER = 20.0  # in decibels


class Listener:
    def __init__(
        self,
        connection: Connection,
        recogniser: Recogniser,
        open_microphone: Callable[[], Microphone],
        clock: Callable[[], int] = time.monotonic_ns,
    ) -> None:
        self._connection, self._recogniser, self._clock = connection, recogniser, clock
        self._open_microphone = open_microphone
        self._microphone: Microphone | None = None
        self._tape = Tape(MODEL_RATE)
        self._deafness: Deafness | None = None
        self._wanted = ListenFor(0, None)
        self._box_sounds: Spans = ()
        self._opens_at = self._reports_at = 0
        self._last_block = self._last_sound = 0
        self._used_until = self._starts_after = 0
        self._last_since = self._listened_until = 0
        self._loudest = -math.inf  # of the utterances since this player's turn began

    def turn(self, now: int) -> None:
        if self._microphone is None and now >= self._opens_at:
            self._open(now)
        if self._microphone:
            self._record(self._microphone, now)
        self._read_messages(now)
        if now >= self._reports_at:
            self._reports_at = now + REPORT_EVERY
            self._connection.send(self._deafness or InputLevel(self._tape.level))
        self._guess()

    def _open(self, now: int) -> None:
        try:
            self._microphone = self._open_microphone()
        except CannotHearError as error:
            self._opens_at = now + LOOK_AGAIN_AFTER
            if self._deafness is not Deafness.UNPLUGGED:
                self._deafness = error.cause
            return
        self._tape = Tape(self._microphone.rate)
        self._last_block = self._last_sound = self._clock()

    def _record(self, microphone: Microphone, now: int) -> None:
        for block, end_ns in microphone.take():
            self._tape.add(block, end_ns)
            self._last_block = now
            if block.min() < block.max():
                self._last_sound, self._deafness = now, None
        if now - self._last_block > STALLED_AFTER:
            self._close(microphone, Deafness.UNPLUGGED)
        elif now - self._last_sound > LEAVE_SILENCE_AFTER and not self._wanted.expectation:
            self._close(microphone, Deafness.SILENT)  # a better one may have been plugged in
        elif now - self._last_sound > SILENT_AFTER:
            self._deafness = Deafness.SILENT

    def _close(self, microphone: Microphone, why: Deafness) -> None:
        self._microphone, self._deafness = None, why
        self._connection.send(why)  # first, in case the driver hangs
        microphone.close()

    def _read_messages(self, now: int) -> None:
        if self._wanted.expectation:
            self._listened_until = now
        while self._connection.poll():
            match message := self._connection.recv():
                case BoxSounded(spans):
                    self._box_sounds = spans
                case ListenFor(_, expectation):
                    self._wanted = message
                    if expectation and expectation.since_ns != self._last_since:
                        since = self._last_since = expectation.since_ns
                        is_queued = self._listened_until >= since - BEFORE_A_TURN
                        self._starts_after = since - BEFORE_A_TURN if is_queued else 0
                        self._loudest = -math.inf

    def _guess(self) -> None:
        step_id, expectation = self._wanted
        if expectation is None:
            return
        self._recogniser.expect(expectation.words, expectation.earlier)
        after = max(expectation.since_ns - BEFORE_THE_PRESS, self._used_until)
        if (utterance := self._tape.utterance_after(after, self._box_sounds)) is None:
            return
        self._used_until = utterance.end_ns
        is_too_early = utterance.end_ns < expectation.since_ns - ENDS_BEFORE_THE_PRESS
        if is_too_early or utterance.start_ns < self._starts_after:
            return
        self._loudest = max(self._loudest, utterance.peak)
        guess = self._recogniser.guess(utterance)
        # The word's own fading end, or a murmur after it, must not replace the word.
        if guess and (guess.is_sure or utterance.peak > self._loudest - MUCH_QUIETER):
            took_ns = self._clock() - utterance.end_ns
            self._connection.send(StepGuess(step_id, guess._replace(took_ns=took_ns)))
