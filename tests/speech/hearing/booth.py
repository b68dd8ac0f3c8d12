"""The real listener on a simulated clock, with a microphone that plays what it is given."""

from collections import deque

import numpy as np

from appliance.speech.hearing.listener import Listener
from appliance.speech.hearing.messages import CannotHearError, Deafness, ListenFor, StepGuess
from appliance.speech.hearing.samples import MODEL_RATE
from appliance.table.hearing import Expectation
from appliance.units import SECOND

BLOCK = MODEL_RATE // 50


def hiss(seconds, rate=MODEL_RATE):
    return np.random.default_rng(0).standard_normal(round(seconds * rate), np.float32) * 1e-4


def tone(seconds, hertz=500, rate=MODEL_RATE):
    times = np.arange(round(seconds * rate), dtype=np.float32) / rate
    return 0.3 * np.sin(2 * np.pi * hertz * times)


class Booth:
    """It is also the listener's microphone, and its connection to the game."""

    rate = MODEL_RATE

    def __init__(self, recogniser):
        self.now, self.is_plugged_in, self.is_open = 100 * SECOND, True, False
        self.inbox, self.sent, self._blocks = deque(), [], []
        self._listener = Listener(self, recogniser, self._open, lambda: self.now)

    @property
    def guesses(self):
        return [message for message in self.sent if isinstance(message, StepGuess)]

    def listen_for(self, words, step_id=1, earlier=()):
        self.inbox.append(ListenFor(step_id, Expectation(tuple(words), self.now, earlier)))

    def play(self, *sounds):
        sound = np.concatenate(sounds)
        for start in range(0, len(sound), BLOCK):
            block = sound[start : start + BLOCK]
            self.now += len(block) * SECOND // self.rate
            self._blocks = [(block, self.now)] if self.is_plugged_in else []
            self._listener.turn(self.now)

    def _open(self):
        if not self.is_plugged_in:
            raise CannotHearError(Deafness.NO_MICROPHONE)
        self.is_open = True
        return self

    def take(self):
        return self._blocks

    def close(self):
        self.is_open = False

    def poll(self):
        return bool(self.inbox)

    def recv(self):
        return self.inbox.popleft()

    def send(self, message):
        self.sent.append(message)
