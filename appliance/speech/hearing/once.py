"""Hearing one word in this process, for the commands that have no game to hold up."""

import time
from collections.abc import Iterator
from contextlib import closing
from typing import NamedTuple

import numpy as np

from appliance.speech.hearing.messages import CannotHearError, Deafness
from appliance.speech.hearing.microphone import Microphone
from appliance.speech.hearing.recogniser import Recogniser
from appliance.speech.hearing.samples import MODEL_RATE, Floats
from appliance.speech.hearing.utterances import Tape, Utterance
from appliance.table.hearing import Guess
from appliance.units import SECOND

MOST_TRIED = 4


class LiveHearing(NamedTuple):
    microphone: str
    level: float  # the highest, from 0 to 1
    guess: Guess | None


def utterances_in(sound: Floats) -> Iterator[Utterance]:
    """As the box would find them, had the recording come from its microphone."""
    tape, after, block = Tape(MODEL_RATE), -1, 3 * MODEL_RATE
    for start in range(0, len(sound), block):
        part = sound[start : start + block]
        tape.add(part, (start + len(part)) * SECOND // MODEL_RATE)
        if start + block >= len(sound):
            tape.finish()
        while utterance := tape.utterance_after(after):
            after = utterance.end_ns
            yield utterance


def hear_recording(recogniser: Recogniser, sound: Floats) -> Guess | None:
    """The loudest utterance that it is sure of, or else the loudest."""
    found = sorted(utterances_in(sound), key=lambda utterance: -utterance.peak)
    likeliest = None
    for utterance in found[:MOST_TRIED]:
        if (guess := recogniser.guess(utterance)) and guess.is_sure:
            return guess
        likeliest = likeliest or guess
    return likeliest


def time_scoring(recogniser: Recogniser) -> int:
    """How many nanoseconds this machine takes over one utterance."""
    started = time.monotonic_ns()
    recogniser.weigh(np.random.default_rng(0).standard_normal(8000, np.float32))
    return time.monotonic_ns() - started


def hear_microphone(recogniser: Recogniser, seconds: float) -> LiveHearing:
    """Listens until it is sure of a word, or the time is up."""
    with closing(Microphone()) as microphone:
        tape, after, level, has_sound = Tape(microphone.rate), 0, 0.0, False
        likeliest, loudest = None, -np.inf
        until = time.monotonic() + seconds
        while time.monotonic() < until and not (likeliest and likeliest.is_sure):
            time.sleep(0.02)
            for block, end_ns in microphone.take():
                tape.add(block, end_ns)
                level = max(level, tape.level)
                has_sound = has_sound or bool(block.min() < block.max())
            if utterance := tape.utterance_after(after):
                after, guess = utterance.end_ns, recogniser.guess(utterance)
                if guess and (guess.is_sure or utterance.peak > loudest):
                    loudest = utterance.peak
                    likeliest = guess._replace(took_ns=time.monotonic_ns() - after)
    if not has_sound:
        raise CannotHearError(Deafness.SILENT)
    return LiveHearing(microphone.name, level, likeliest)
