"""Which sounds the listener takes for a claim's word. Tones stand in for words."""

import pytest

pytest.importorskip("piper")

import numpy as np

from appliance.speech.hearing.messages import BoxSounded, Deafness, InputLevel, ListenFor
from appliance.speech.hearing.samples import MODEL_RATE
from appliance.table.hearing import Guess
from appliance.units import MS, SECOND
from tests.speech.hearing.booth import Booth, hiss, tone

PITCHES = {"low": 500, "high": 1500}
LOW, HIGH = (tone(0.4, hertz) for hertz in PITCHES.values())


class PitchRecogniser:
    def __init__(self, is_sure=True):
        self.is_sure = is_sure

    def expect(self, words, earlier):
        self.words = words

    def guess(self, utterance):
        sound = utterance.sound * ~utterance.during_box
        hertz = np.abs(np.fft.rfft(sound)).argmax() * MODEL_RATE / len(sound)
        return Guess(min(self.words, key=lambda word: abs(PITCHES[word] - hertz)), self.is_sure)


@pytest.fixture
def booth():
    booth = Booth(PitchRecogniser())
    booth.play(hiss(2))
    return booth


def heard(booth):
    return [(message.step_id, message.guess.word) for message in booth.guesses]


def test_nothing_is_guessed_unless_a_word_is_wanted(booth):
    booth.play(LOW, hiss(1))
    assert not booth.guesses
    assert max(message.level for message in booth.sent) > 0.5


@pytest.mark.parametrize(
    ("before", "after", "words"),
    [
        ([], [hiss(1), LOW], ["low"]),
        ([LOW[:4000]], [LOW[4000:]], ["low"]),
        ([LOW, hiss(0.1)], [], ["low"]),
        ([LOW, hiss(0.5)], [HIGH], ["high"]),
        ([], [tone(0.03), hiss(0.5)], []),
    ],
    ids=["after", "during", "just before", "long before", "a click"],
)
def test_the_word_that_belongs_to_a_press(booth, before, after, words):
    booth.play(hiss(0.1), *before)
    booth.listen_for(PITCHES)
    booth.play(*after, hiss(1))
    assert [word for _, word in heard(booth)] == words


def test_a_guess_comes_soon_after_the_word(booth):
    booth.listen_for(PITCHES)
    booth.play(LOW, hiss(1))
    assert 250 * MS <= booth.guesses[0].guess.took_ns <= 280 * MS  # on the simulated clock


def test_a_queued_player_is_not_given_the_last_players_word(booth):
    booth.listen_for(PITCHES, step_id=1)
    booth.play(LOW, hiss(0.5), LOW[:4000])
    booth.listen_for(PITCHES, step_id=2)
    booth.play(LOW[4000:], hiss(0.5), HIGH, hiss(0.5))
    assert heard(booth) == [(1, "low"), (2, "high")]


@pytest.mark.parametrize(
    ("is_sure", "volume", "words"),
    [(False, 0.02, ["low"]), (False, 0.5, ["low", "high"]), (True, 0.02, ["low", "high"])],
    ids=["a murmur", "a second try", "a quiet word after a bang"],
)
def test_which_later_sound_replaces_a_guess(is_sure, volume, words):
    booth = Booth(PitchRecogniser(is_sure))
    booth.play(hiss(2))
    booth.listen_for(PITCHES)
    booth.play(LOW, hiss(0.5), HIGH * volume, hiss(1))
    assert [word for _, word in heard(booth)] == words


def test_a_quiet_player_is_heard_after_a_loud_one():
    booth = Booth(PitchRecogniser(is_sure=False))
    booth.play(hiss(2))
    for step_id, word in enumerate([LOW, HIGH * 0.02]):
        booth.listen_for(PITCHES, step_id)
        booth.play(word, hiss(1))
    assert heard(booth) == [(0, "low"), (1, "high")]


def test_the_boxs_own_sound_is_no_word(booth):
    booth.listen_for(PITCHES)
    booth.inbox.append(BoxSounded(((booth.now, booth.now + SECOND * 4 // 10),)))
    booth.play(LOW, hiss(1), HIGH, hiss(1))
    assert heard(booth) == [(1, "high")]


def test_an_unplugged_microphone_is_reported_and_found_again(booth):
    booth.is_plugged_in = False
    booth.play(hiss(5))
    assert booth.sent[-1] is Deafness.UNPLUGGED and not booth.is_open
    booth.is_plugged_in = True
    booth.play(hiss(3))
    booth.listen_for(PITCHES)
    booth.play(HIGH, hiss(1))
    assert heard(booth) == [(1, "high")]


def test_a_muted_microphone_is_reported_until_it_hears_something(booth):
    booth.inbox.append(ListenFor(0, None))
    booth.play(np.zeros(4 * MODEL_RATE, np.float32))
    assert booth.sent[-1] is Deafness.SILENT
    booth.play(hiss(0.5))
    assert isinstance(booth.sent[-1], InputLevel)
