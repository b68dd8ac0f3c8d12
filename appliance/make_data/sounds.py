"""Synthesises every sound. Run `python -m appliance.make_data.sounds` after changing one.

They ship as files because a Pi Zero would take too long to make one at the first press.
"""

import struct
import wave
from math import exp, sin, tau
from pathlib import Path
from typing import NamedTuple

from appliance.screen.sound import RATE, SEAT_SOUNDS, SOUNDS, file_name
from appliance.views.cues import Cue


class Voice(NamedTuple):
    """The timbre of a synthesised instrument."""

    partials: tuple[tuple[float, float], ...]  # each a multiple of the pitch, and its strength
    decay: float  # per second; higher partials fade faster
    attack: float = 0.004
    pitch_bend: float = 0.0  # how flat a note starts, as a share of its pitch


MARIMBA = Voice(((1, 1), (4, 0.4), (9.2, 0.1)), 9)
BELL = Voice(((1, 1), (2, 0.45), (3, 0.2), (4.2, 0.15)), 5)
PLUCK = Voice(tuple((n, 1 / n) for n in range(1, 8)), 7)
REED = Voice(((1, 1), (3, 0.45), (5, 0.22), (7, 0.1)), 3, attack=0.012)
BRASS = Voice(tuple((n, 1 / n**0.9) for n in range(1, 9)), 1.6, attack=0.025, pitch_bend=0.02)
BUBBLE = Voice(((1, 1), (2, 0.2)), 8, pitch_bend=0.35)
WOOD = Voice(((1, 1), (2.6, 0.4)), 45, attack=0.001)


class Note(NamedTuple):
    voice: Voice
    pitch: int  # MIDI: 60 is middle C
    start: float
    length: float


def tune(
    voice: Voice, pitches: list[int], beat: float, length: float, start: float = 0
) -> list[Note]:
    return [Note(voice, pitch, start + n * beat, length) for n, pitch in enumerate(pitches)]


# Each cue's notes and its peak level.
CUES = {
    Cue.STEP: (tune(WOOD, [79], 0, 0.08), 0.35),
    Cue.PICK: (tune(MARIMBA, [79, 84], 0.06, 0.2), 0.5),
    Cue.CARD: (tune(WOOD, [67], 0, 0.06) + tune(BELL, [84, 91], 0, 0.5), 0.8),
    Cue.CHIME: (tune(BELL, [88], 0, 0.4), 0.55),
    Cue.ACCEPT: (tune(BELL, [72, 76, 79, 84], 0.06, 0.4), 0.75),
    Cue.REFUSE: (tune(REED, [55, 50], 0.16, 0.2), 0.6),
    Cue.FALSE_START: (tune(REED, [50, 50], 0.09, 0.07), 0.5),
    Cue.NUDGE: (tune(WOOD, [72, 72], 0.12, 0.1), 0.6),
    Cue.WARNING: (tune(MARIMBA, [81, 81, 81], 0.18, 0.2), 0.65),
    Cue.TIME_UP: (tune(BELL, [79, 76, 72], 0.16, 0.5) + tune(BELL, [48, 60], 0, 0.8, 0.48), 0.8),
    Cue.ROUND_WON: (
        tune(BRASS, [60, 64, 67], 0.11, 0.13) + tune(BRASS, [64, 67, 72], 0, 0.6, 0.33),
        0.75,
    ),
    Cue.CHAMPION: (
        tune(BRASS, [67, 67, 67], 0.12, 0.1)
        + tune(BRASS, [60, 64, 72], 0, 0.34, 0.36)
        + tune(BRASS, [60, 65, 69], 0, 0.2, 0.72)
        + tune(BRASS, [62, 67, 71], 0, 0.2, 0.94)
        + tune(BRASS, [48, 64, 67, 72], 0, 1.1, 1.16)
        + tune(BELL, [84, 88, 91, 96], 0.09, 0.8, 1.2),
        0.85,
    ),
}

# The three lists have lengths with no common factor, so no two seats share all three.
_SEAT_VOICES = MARIMBA, REED, BUBBLE, PLUCK, BRASS
_SEAT_TUNES = (0, 2), (3, 0), (0, 1, 3), (2, 2), (3, 2, 0), (0, 3, 0), (0, 0, 4)
_SEAT_STARTS = 3, 0, 5
_PENTATONIC = 60, 62, 64, 67, 69, 72, 74, 76, 79, 81  # any of these sound well together


def seat_notes(seat: int) -> list[Note]:
    voice = _SEAT_VOICES[(seat - 1) % len(_SEAT_VOICES)]
    steps = _SEAT_TUNES[(seat - 1) % len(_SEAT_TUNES)]
    start = _SEAT_STARTS[(seat - 1) % len(_SEAT_STARTS)]
    *opening, last = tune(voice, [_PENTATONIC[start + step] for step in steps], 0.085, 0.1)
    return [*opening, last._replace(length=0.24)]


def samples_of(note: Note) -> list[float]:
    voice, hertz = note.voice, 440 * 2 ** ((note.pitch - 69) / 12)
    partials = [(n, strength) for n, strength in voice.partials if n * hertz < RATE * 0.45]
    samples, phase = [], 0.0
    for index in range(int(note.length * RATE)):
        time = index / RATE
        phase += tau * hertz * (1 - voice.pitch_bend * exp(-time * 45)) / RATE
        envelope = min(1, time / voice.attack, (note.length - time) / 0.04)
        fading = -time * voice.decay
        level = sum(strength * sin(phase * n) * exp(fading * n**0.6) for n, strength in partials)
        samples.append(envelope * level)
    return samples


def mixed(notes: list[Note], peak: float) -> list[int]:
    track = [0.0] * (int(max(note.start + note.length for note in notes) * RATE) + 2)
    for note in notes:
        for index, sample in enumerate(samples_of(note), start=int(note.start * RATE)):
            track[index] += sample
    gain = peak * 32_767 / max(map(abs, track))
    return [round(sample * gain) for sample in track]


def all_sounds() -> dict[str, tuple[list[Note], float]]:
    seats = {file_name(Cue.SEAT, n): (seat_notes(n), 0.8) for n in range(1, SEAT_SOUNDS + 1)}
    return seats | {file_name(cue): notes_and_peak for cue, notes_and_peak in CUES.items()}


def write(path: Path, samples: list[int]) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, len(samples), "NONE", ""))
        file.writeframes(struct.pack(f"={len(samples)}h", *samples))


if __name__ == "__main__":
    for name, notes_and_peak in all_sounds().items():
        write(SOUNDS / name, mixed(*notes_and_peak))
