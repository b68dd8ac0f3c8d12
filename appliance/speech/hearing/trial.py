"""The doctor's trial of the microphone and the model. It imports numpy only once it runs."""

import os
from collections.abc import Callable
from typing import NamedTuple

from appliance.settings import Settings
from appliance.speech.hearing.messages import CannotHearError
from appliance.speech.hearing.serving import needing_the_extra
from appliance.speech.models import hearing_folder
from appliance.table.hearing import Guess
from appliance.units import SECOND
from appliance.views.scenes import Check

TEST_WORDS = ("star", "planet", "tiger", "house")
LISTEN_SECONDS = 5
SLOWEST_USEFUL = 2 * SECOND  # by then the gamemaster has ruled by ear


class HearingTrial(NamedTuple):
    microphone: str
    level: float  # the highest, from 0 to 1
    guess: Guess | None  # None if nobody spoke
    scoring_ns: int  # for one utterance on this machine, whether or not anybody spoke


def use_one_core() -> None:
    """As the listener does. It has effect only before numpy is imported."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def try_microphone(settings: Settings, say: Callable[[str], None]) -> list[Check]:
    prompt = f"Within {LISTEN_SECONDS} seconds, say one of: {', '.join(TEST_WORDS).upper()}."
    try:
        trial = try_hearing(settings, LISTEN_SECONDS, on_ready=lambda: say(prompt))
    except CannotHearError as error:
        return [Check("Mic", error.cause.value, error.remedy or "Run the doctor again.")]
    level = Check("Mic", f"{trial.microphone}, peak level {trial.level:.0%}")
    return [level, _check_word(trial), _check_speed(trial)]


def try_hearing(settings: Settings, seconds: float, on_ready: Callable[[], object]) -> HearingTrial:
    """Calls `on_ready` when it is time to speak. Raises `CannotHearError`."""
    use_one_core()
    with needing_the_extra():
        from appliance.speech.hearing.once import hear_microphone, time_scoring
        from appliance.speech.hearing.recogniser import Recogniser

        recogniser = Recogniser(hearing_folder(settings))
        recogniser.expect(TEST_WORDS)
        scoring_ns = time_scoring(recogniser)
        on_ready()
        return HearingTrial(*hear_microphone(recogniser, seconds), scoring_ns)


def _check_word(trial: HearingTrial) -> Check:
    """Never a fault, since there may be nobody beside the box."""
    if (guess := trial.guess) is None:
        return Check("Word", "None heard. If you spoke, raise the microphone's level in alsamixer.")
    sureness = "sure" if guess.is_sure else "not sure"
    return Check(
        "Word", f"{guess.word.upper()}, {sureness}, {guess.took_ns / SECOND:.2f} s after it ended"
    )


def _check_speed(trial: HearingTrial) -> Check:
    finding = f"{trial.scoring_ns / SECOND:.2f} s to score a word"
    if trial.scoring_ns > SLOWEST_USEFUL:
        return Check("Speed", finding, "Install libopenblas0-pthread, and use a Pi 4 or 5.")
    return Check("Speed", finding)
