"""The real model, on recordings of a person."""

import json
import math
import shutil
from pathlib import Path

import pytest

pytest.importorskip("piper")

import numpy as np
import soundfile

from appliance.cli import main
from appliance.settings import Settings
from appliance.speech.hearing.messages import BoxSounded, CannotHearError, Deafness
from appliance.speech.hearing.recogniser import Recogniser
from appliance.speech.hearing.samples import MODEL_RATE, resample
from appliance.speech.hearing.scoring import TokenTree
from appliance.speech.hearing.sureness import Evidence
from appliance.speech.hearing.wav import read_wav
from appliance.speech.hearing.whisper import Decoding
from appliance.speech.models import hearing_folder
from appliance.units import SECOND
from tests.speech.hearing.booth import Booth, hiss

HERE = Path(__file__).parent
REFERENCE = json.loads((HERE / "reference.json").read_text())["scores"]
STAR = HERE / "clips/star.wav"


@pytest.fixture(scope="module")
def recogniser(models):
    return Recogniser(hearing_folder(Settings(speech_folder=models)))


@pytest.fixture
def hear(models, tmp_path, capsys):
    def run(*arguments, folder=models, status=0):
        (settings := tmp_path / "settings.toml").write_text(f"speech_folder = '{folder}'")
        assert main(["hear", *map(str, arguments), "--config", str(settings)]) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run


@pytest.mark.parametrize("clip", REFERENCE)
def test_the_scores_are_those_of_the_reference_implementation(recogniser, clip):
    tree = TokenTree(recogniser._tokenizer, REFERENCE[clip])
    decoding = Decoding(recogniser._model, read_wav(HERE / f"clips/{clip}.wav"))
    assert tree.score(decoding, math.inf).expected == pytest.approx(REFERENCE[clip], abs=0.06)


@pytest.mark.parametrize(("cards", "word"), [("ATSR", "star"), ("OGNAT", "tango")])
def test_it_is_sure_of_a_word_that_is_said(hear, cards, word):
    found = json.loads(hear(cards, HERE / f"clips/{word}.wav", "--json"))
    assert (found["word"], found["sure"]) == (word, True)


def test_it_is_not_sure_of_a_word_that_is_not_said(hear):
    assert hear("OGNAM", HERE / "clips/tango.wav").endswith("(not sure)\n")


@pytest.mark.parametrize("word", ["the", "next", "word", "star"])
def test_neither_a_noise_nor_the_preamble_is_taken_for_a_word(recogniser, word):
    recogniser.expect((word,))
    assert not recogniser.weigh(hiss(0.5)).evidence.is_sure


@pytest.mark.parametrize(
    ("said", "word", "doubt"),
    [("eight", "hate", "neighbour"), ("tango", "tangle", "earlier_word")],
)
def test_a_likely_mistake_that_is_said_leaves_the_box_unsure(recogniser, said, word, doubt):
    recogniser.expect((word,), earlier=(said,) if doubt == "earlier_word" else ())
    decoding = recogniser.decode(read_wav(HERE / f"clips/{said}.wav"))
    sure = Evidence(-6, *[-math.inf] * 4)
    evidence = recogniser.with_likely_mistakes(sure, word, decoding)
    assert sure.is_sure and not evidence.is_sure and getattr(evidence, doubt) > sure.score


def test_an_earlier_stages_word_that_sounds_the_same_is_no_doubt(recogniser):
    recogniser.expect(("eight",), earlier=("ate",))
    evidence = recogniser.weigh(read_wav(HERE / "clips/eight.wav")).evidence
    assert evidence.is_sure and evidence.earlier_word == -math.inf


def test_words_that_sound_alike_are_one_guess(recogniser):
    recogniser.expect(("ate", "eight", "tea"))
    weighed = recogniser.weigh(read_wav(HERE / "clips/eight.wav"))
    assert {weighed.word, *weighed.sound_alikes} == {"ate", "eight"}
    assert weighed.evidence.is_sure


@pytest.mark.parametrize(
    ("rate", "channels", "subtype"),
    [(44_100, 2, "PCM_16"), (48_000, 1, "PCM_24"), (22_050, 1, "FLOAT"), (11_025, 1, "PCM_U8")],
)
def test_any_usual_wav_file_will_do(hear, tmp_path, rate, channels, subtype):
    sound = np.tile(resample(read_wav(STAR), MODEL_RATE, rate)[:, None], channels)
    soundfile.write(path := tmp_path / "word.wav", sound, rate, subtype)
    assert hear("ATSR", path).startswith("star ")


@pytest.mark.parametrize("seconds", [0, 2])
def test_silence_is_no_word(hear, tmp_path, seconds):
    soundfile.write(path := tmp_path / "quiet.wav", np.zeros(seconds * 8000), 8000)
    found = json.loads(hear("ATSR", path, "--json"))
    assert (found["word"], found["sure"]) == (None, False)


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "No such file"), (b"star", "not a WAV file"), (STAR.read_bytes()[:20], "damaged")],
)
def test_a_bad_file_is_refused_with_its_cause(hear, tmp_path, content, cause):
    path = tmp_path / "word.wav"
    if content:
        path.write_bytes(content)
    assert cause in hear("ATSR", path, status=2)


def test_a_long_recording_is_refused(hear, tmp_path):
    soundfile.write(path := tmp_path / "long.wav", np.zeros(31 * 8000), 8000)
    assert "over 30 seconds" in hear("ATSR", path, status=2)


def test_a_missing_model_is_named_with_its_remedy(hear, tmp_path):
    assert "speech --download" in hear("ATSR", STAR, folder=tmp_path, status=2)


def test_a_model_that_was_cut_short_is_called_damaged(models, tmp_path):
    for name in ("config.json", "tokenizer.json"):
        shutil.copy(hearing_folder(Settings(speech_folder=models)) / name, tmp_path)
    (tmp_path / "model.safetensors").write_bytes(b"half")
    with pytest.raises(CannotHearError) as caught:
        Recogniser(tmp_path)
    assert caught.value.cause is Deafness.DAMAGED_MODEL


@pytest.mark.parametrize(("is_the_box", "words"), [(False, ["star"]), (True, [])])
def test_a_word_that_the_box_says_is_not_a_players(recogniser, is_the_box, words):
    booth, star = Booth(recogniser), read_wav(STAR)
    booth.play(hiss(1))
    booth.listen_for(["star", "rats"])
    if is_the_box:
        booth.inbox.append(BoxSounded(((booth.now, booth.now + len(star) * SECOND // MODEL_RATE),)))
    booth.play(star, hiss(1))
    assert [message.guess.word for message in booth.guesses] == words
