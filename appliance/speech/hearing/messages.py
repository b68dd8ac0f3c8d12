"""What the game and the listener's process tell each other."""

from enum import Enum
from typing import NamedTuple

from appliance.errors import BuzzwordError
from appliance.install_advice import GET_PORTAUDIO, get_speech, get_speech_models
from appliance.table.hearing import Expectation, Guess

Spans = tuple[tuple[int, int], ...]


class ListenFor(NamedTuple):
    step_id: int
    expectation: Expectation | None


class BoxSounded(NamedTuple):
    spans: Spans  # when each of the box's recent sounds starts and ends


class InputLevel(NamedTuple):
    """Sent several times a second while all is well."""

    level: float


class StepGuess(NamedTuple):
    step_id: int
    guess: Guess


class Deafness(Enum):
    """Why the box cannot listen, as the TV says it."""

    NO_EXTRA = "Not listening: the speech extra is not installed"
    NO_MODEL = "Not listening: no speech model"
    DAMAGED_MODEL = "Not listening: the speech model is damaged"
    NO_PORTAUDIO = "Not listening: PortAudio is not installed"
    NO_MICROPHONE = "Not listening: no microphone"
    UNPLUGGED = "Not listening: the microphone was unplugged"
    SILENT = "The microphone is silent: is it muted?"
    STOPPED = "The listener stopped, and is starting again"
    SLOW = "The listener is slow: rule by ear"


_REMEDIES = {
    Deafness.NO_EXTRA: get_speech(),
    Deafness.NO_MODEL: get_speech_models(),
    Deafness.DAMAGED_MODEL: get_speech_models(),
    Deafness.NO_PORTAUDIO: GET_PORTAUDIO,
    Deafness.NO_MICROPHONE: "Plug in a USB microphone, and close any program that is using it.",
    Deafness.UNPLUGGED: "Plug it in again.",
    Deafness.SILENT: "Check its switch, and its level in alsamixer.",
}


class CannotHearError(BuzzwordError):
    def __init__(self, cause: Deafness) -> None:
        self.cause, self.remedy = cause, _REMEDIES.get(cause, "")
        super().__init__(f"{cause.value}\n{self.remedy}".strip())
