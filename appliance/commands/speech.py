"""`buzzword speech`: says what hearing and speaking still need, and fetches their models."""

from appliance.errors import BuzzwordError
from appliance.install_advice import get_speech
from appliance.settings import Settings
from appliance.speech.models import hearing_model, speech_folder, voice_model
from appliance.system import speech

READY, INCOMPLETE = 0, 1


def run(settings: Settings, *, download: bool) -> int:
    return _download(settings) if download else _report(settings)


def _report(settings: Settings) -> int:
    checks = (
        speech.check_extra(),
        speech.check_hearing_model(settings),
        speech.check_voice_model(settings),
    )
    for check in checks:
        print(f"{check.name:10}{check.finding}")
        if check.fix:
            print(f"{'':10}{check.fix}")
    return INCOMPLETE if any(check.fix for check in checks) else READY


def _download(settings: Settings) -> int:
    if not speech.has_extra():
        raise BuzzwordError(f"{speech.NO_EXTRA}.\n{get_speech()}")
    from appliance.speech.download import fetch

    for model in (hearing_model(settings), voice_model(settings)):
        fetch(model)
    print(f"Both models are in {speech_folder(settings)}, and their SHA-256 sums are right.")
    return READY
