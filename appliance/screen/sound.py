"""Plays the voice, and the shipped sounds. With no sound device, play goes on in silence."""

import os
import re
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from appliance.units import SECOND
from appliance.views.cues import Cue

SOUNDS = Path(__file__).with_name("sounds")
ALSA_SETTINGS = Path("/etc/asound.conf")
RATE = 22_050
SEAT_SOUNDS = 32
LOUDEST = 10
_BUFFER = 512  # 23 ms: little delay, yet enough for a busy Pi


def file_name(cue: Cue, seat: int = 0) -> str:
    if cue is Cue.SEAT:
        return f"seat-{(seat - 1) % SEAT_SOUNDS + 1:02}.wav"
    return f"{cue.name.lower().replace('_', '-')}.wav"


class Speaker:
    """The sound output. The cause of a failure is recorded in `problem` instead of being raised."""

    def __init__(self, volume: int, *, opens: bool = True) -> None:
        self.problem = ""
        self.output = ""  # where the sound goes, if the box chose that
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._is_open = False
        # When each recent sound starts and ends, so that the listener can ignore the box itself.
        self.sounded: deque[tuple[int, int]] = deque(maxlen=64)
        self._speech: pygame.mixer.Sound | None = None
        self._speech_span = (0, 0)
        self.set_volume(volume)
        if opens:
            self.open()

    def open(self, card: str = "", output: str = "") -> None:
        """Moves to this ALSA card, or to the system's default. Whatever is playing stops."""
        self.close()
        _take_news_of_loss()  # it would be of the last card
        try:
            with _chosen_card(card):
                pygame.mixer.init(RATE, -16, 1, _BUFFER, allowedchanges=0)
            self._is_open, self.problem, self.output = True, "", output
        except (pygame.error, NotImplementedError) as error:
            self.problem = str(error)

    def close_if_lost(self) -> bool:
        """After a write has failed, SDL plays into nothing for good."""
        if is_lost := _take_news_of_loss() and self._is_open:
            self.close()
            self.problem = "the device has stopped"
        return is_lost

    def set_volume(self, volume: int) -> None:
        # Squared, so that the steps sound about even.
        self._gain = (min(max(volume, 0), LOUDEST) / LOUDEST) ** 2
        if self._speech:
            self._speech.set_volume(self._gain)

    def play(self, cue: Cue, seat: int = 0) -> None:
        if not self._is_open or not self._gain:
            return
        try:
            self._start(self._sound(file_name(cue, seat)))
        except (pygame.error, OSError) as error:
            self.problem = str(error)

    @property
    def is_speaking(self) -> bool:
        return self._speech is not None and time.monotonic_ns() < self._speech_span[1]

    def speak(self, samples: bytes) -> None:
        """Takes 16-bit mono at `RATE`, in place of any speech that is still playing."""
        self.hush()
        if not self._is_open or not self._gain or not samples:
            return
        try:
            self._speech = pygame.mixer.Sound(buffer=samples)
            self._speech_span = self._start(self._speech)
        except pygame.error as error:
            self.problem = str(error)

    def hush(self) -> None:
        """Stops the speech, and leaves the other sounds."""
        if self._speech and self.is_speaking:
            self._speech.stop()
            if self._speech_span in self.sounded:
                place = self.sounded.index(self._speech_span)
                self.sounded[place] = (self._speech_span[0], time.monotonic_ns())
        self._speech = None

    def close(self) -> None:
        if self._is_open:
            self.hush()
            self._is_open, self.output = False, ""
            self._sounds.clear()
            pygame.mixer.quit()

    def _start(self, sound: pygame.mixer.Sound) -> tuple[int, int]:
        sound.set_volume(self._gain)
        pygame.mixer.find_channel(True).play(sound)
        now = time.monotonic_ns()
        self.sounded.append((now, now + round(sound.get_length() * SECOND)))
        return self.sounded[-1]

    def _sound(self, name: str) -> pygame.mixer.Sound:
        if name not in self._sounds:
            self._sounds[name] = pygame.mixer.Sound(str(SOUNDS / name))
        return self._sounds[name]


def _take_news_of_loss() -> bool:
    has_events = pygame.display.get_init()
    return has_events and bool(pygame.event.get(pygame.AUDIODEVICEREMOVED, pump=False))


@contextmanager
def _chosen_card(card: str) -> Iterator[None]:
    """SDL reads the variable as it opens the sound. ALSA's own is ignored beside PipeWire."""
    if not card or _has_owner_named_a_device():
        yield
        return
    os.environ["AUDIODEV"] = f"sysdefault:CARD={card}"
    try:
        yield
    finally:
        del os.environ["AUDIODEV"]


def _has_owner_named_a_device() -> bool:
    alsa_settings = ALSA_SETTINGS.read_bytes() if os.access(ALSA_SETTINGS, os.R_OK) else b""
    return "AUDIODEV" in os.environ or bool(re.search(rb"(?m)^\s*pcm\.!default\b", alsa_settings))
