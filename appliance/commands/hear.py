"""`buzzword hear`: which of a rack's words is said in a recording, or into the microphone."""

import json
import sys
from pathlib import Path

from appliance.commands.open_words import open_and_report
from appliance.commands.solve import read_stage
from appliance.settings import Settings
from appliance.speech.hearing.serving import needing_the_extra
from appliance.speech.hearing.trial import use_one_core
from appliance.speech.models import hearing_folder
from appliance.table.hearing import Guess

LISTENING_SECONDS = 5


def run(settings: Settings, letters: str, recording: Path | None, *, as_json: bool) -> None:
    rule = settings.preferences.three_letter_words
    stage = read_stage(letters)
    word_list = open_and_report(settings, also_used=["three_letter_words"])
    words = tuple(stage.words(word_list, rule))
    guess = _hear(settings, words, stage.earlier_words(word_list, rule), recording)
    if as_json:
        word, is_sure, sound_alikes = guess[:3] if guess else (None, False, ())
        print(json.dumps({"word": word, "sure": is_sure, "sound_alikes": sound_alikes}))
    elif guess:
        said = " or ".join(guess.words)
        print(f"{said} ({'sure' if guess.is_sure else 'not sure'})")
    else:
        print("No word was heard." if words else "These cards allow no word.")


def _hear(
    settings: Settings, words: tuple[str, ...], earlier: tuple[str, ...], recording: Path | None
) -> Guess | None:
    use_one_core()
    with needing_the_extra():
        from appliance.speech.hearing.once import hear_microphone, hear_recording
        from appliance.speech.hearing.recogniser import Recogniser
        from appliance.speech.hearing.wav import read_wav

        sound = read_wav(recording) if recording else None
        recogniser = Recogniser(hearing_folder(settings))
        recogniser.expect(words, earlier)
        if sound is not None:
            return hear_recording(recogniser, sound)
        if not words:
            return None
        print("Say a word.", file=sys.stderr)
        return hear_microphone(recogniser, LISTENING_SECONDS).guess
