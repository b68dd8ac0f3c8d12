"""From the sound of one utterance to a guess among the expected words."""

import math
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

from appliance.speech.hearing import preamble
from appliance.speech.hearing.homophones import Homophones
from appliance.speech.hearing.messages import CannotHearError, Deafness
from appliance.speech.hearing.neighbours import Neighbours
from appliance.speech.hearing.samples import MODEL_RATE, Floats
from appliance.speech.hearing.scoring import TokenTree
from appliance.speech.hearing.sureness import Evidence
from appliance.speech.hearing.utterances import Utterance
from appliance.speech.hearing.wav import read_wav
from appliance.speech.hearing.whisper import Decoding, Whisper
from appliance.table.hearing import Guess

MODEL_FILES = ("config.json", "model.safetensors", "tokenizer.json")
MOST_WORDS = 20_000
PEAK = 0.15  # every utterance is brought to this, so that the microphone's gain does not matter
LEAD_OVER_THE_BOX = 1.5


class Weighed(NamedTuple):
    word: str
    sound_alikes: tuple[str, ...]
    evidence: Evidence


class Recogniser:
    def __init__(self, folder: Path) -> None:
        self._homophones, self._neighbours = Homophones(), Neighbours()
        self._preamble = _levelled(read_wav(preamble.RECORDING))
        try:
            if not all((folder / name).is_file() for name in MODEL_FILES):
                raise FileNotFoundError
            self._tokenizer = Tokenizer.from_file(folder / "tokenizer.json").compile()
            self._model = Whisper(folder)
            self._words: tuple[str, ...] = ()
            self.expect(("test",))
            with np.errstate(all="ignore"):
                silence = self.decode(np.zeros(MODEL_RATE, np.float32))
                trial = self._tree.score(silence).expected["test"]
        except FileNotFoundError as error:
            raise CannotHearError(Deafness.NO_MODEL) from error
        except Exception as error:  # the libraries raise plain Exception for a bad file
            raise CannotHearError(Deafness.DAMAGED_MODEL) from error
        if not math.isfinite(trial):
            raise CannotHearError(Deafness.DAMAGED_MODEL)

    def expect(self, words: tuple[str, ...], earlier: tuple[str, ...] = ()) -> None:
        """Does the work that needs no sound, so call it before the word ends."""
        self._earlier = earlier
        if words != self._words or not words:
            self._words = words
            self._tree = TokenTree(self._tokenizer, words[:MOST_WORDS])
            self._homophones.look_up(words)

    def guess(self, utterance: Utterance) -> Guess | None:
        weighed = self.weigh(utterance.sound)
        if weighed and utterance.during_box.any() and self._may_be_the_box(weighed, utterance):
            weighed = self.weigh(utterance.sound * ~utterance.during_box)
        if weighed is None:
            return None
        return Guess(weighed.word, weighed.evidence.is_sure, weighed.sound_alikes)

    def decode(self, sound: Floats) -> Decoding:
        sentence = np.concatenate([self._preamble, _levelled(sound)])
        known_start = tuple(self._tokenizer.encode(preamble.TEXT, add_special_tokens=False).ids)
        return Decoding(self._model, sentence, known_start)

    def weigh(self, sound: Floats) -> Weighed | None:
        decoding = self.decode(sound)
        expected, others = self._tree.score(decoding)
        if not expected:
            return None
        word = max(expected, key=expected.__getitem__)
        every = others | expected
        sound_alikes = self._homophones.of(word, self._words)
        same = {word, *sound_alikes, *self._homophones.of(word, others)}
        decoys = others.keys() - same
        near = [text for text in decoys if self._homophones.are_one_sound_apart(word, text)]
        endings = [text for text in decoys if self._homophones.begin_alike(word, text)]
        evidence = Evidence(
            score=float(np.logaddexp.reduce([every[text] for text in same & every.keys()])),
            rival=_best(expected, expected.keys() - same),
            decoy=_best(others, decoys),
            near_miss=_best(others, near),
            other_ending=_best(others, endings),
        )
        if evidence.is_sure:  # or else there is no need to look for more doubt
            evidence = self.with_likely_mistakes(evidence, word, decoding)
        return Weighed(word, sound_alikes, evidence)

    def with_likely_mistakes(self, evidence: Evidence, word: str, decoding: Decoding) -> Evidence:
        """Adds the scores of what a player is most apt to have said instead."""
        neighbours = self._neighbours.of(word)
        tree = TokenTree(self._tokenizer, neighbours.union(self._earlier) - {word})
        scores = tree.score_rivals(decoding, evidence.score)
        for text in self._homophones.of(word, scores):  # no ear could tell these from the word
            del scores[text]
        return evidence._replace(
            neighbour=_best(scores, neighbours), earlier_word=_best(scores, self._earlier)
        )

    def _may_be_the_box(self, weighed: Weighed, utterance: Utterance) -> bool:
        """A word is a player's only if the part outside the box's sound makes it much likelier."""
        alone = self.weigh(utterance.sound * utterance.during_box)
        if alone is None or alone.word not in (weighed.word, *weighed.sound_alikes):
            return False
        return weighed.evidence.score - alone.evidence.score < LEAD_OVER_THE_BOX


def _best(scores: dict[str, float], texts: Iterable[str]) -> float:
    return max((scores[text] for text in texts if text in scores), default=-math.inf)


def _levelled(sound: Floats) -> Floats:
    return sound * (PEAK / max(float(np.abs(sound).max(initial=0)), 1e-4))
