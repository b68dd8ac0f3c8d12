"""Feeds the voice to the listener, and measures what the voice costs.

OPENBLAS_NUM_THREADS=1 python -m tests.bench.voice [SPEECH_FOLDER]

It needs the speech extra and both models. The voice varies a little each time that it speaks.
"""

import resource
import statistics
import sys
import time
from collections import Counter
from pathlib import Path
from random import Random
from string import ascii_uppercase
from types import SimpleNamespace

from appliance.games.add_letters.game import LESSONS
from appliance.games.add_letters.rules import words_for
from appliance.match.players import SEAT_NAMES
from appliance.settings import Settings
from appliance.speech.models import hearing_folder, voice_file
from appliance.speech.speaking.wording import spoken_sentences
from appliance.table.commentary import letter_by_letter
from appliance.views.phrases import counted
from appliance.words.letters import LETTERS
from appliance.words.lexicon import open_lexicon
from tests.speech.speaking.audience import Audience

TAKES, WORDS = 2, 60
NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split()
# The listener may write a letter as a word.
LETTER_NAMES = (
    "ay bee see dee ee ef gee aitch eye jay kay el em en oh pea queue are ess tea you vee "
    "double-you ex why zed"
).split()


class Trial:
    def __init__(self, synthesiser, recogniser, words):
        self.synthesiser, self.recogniser, self.words = synthesiser, recogniser, words

    def heard(self, text, meanings):
        """Takes each text that the listener may choose, and what it stands for."""
        import numpy as np

        from appliance.speech.hearing.samples import resample

        said = b"".join(map(self.synthesiser.samples, spoken_sentences(text, self.words)))
        sound = np.pad(np.frombuffer(said, np.int16).astype(np.float32) / 2**15, 4000)
        self.recogniser.expect(tuple(meanings))
        weighed = self.recogniser.weigh(resample(sound, self.synthesiser.rate))
        return {meanings[each] for each in (weighed.word, *weighed.sound_alikes)} if weighed else {}

    def report(self, title, cases):
        misses, total = Counter(), 0
        for text, meanings in cases:
            total += 1
            if text not in (heard := self.heard(text, meanings)):
                misses[f"{text} as {'/'.join(sorted(heard)) or 'nothing'}"] += 1
        print(f"{title}: {total - misses.total()} of {total}", dict(misses), flush=True)


def card_calls():
    calls = [letter_by_letter(letter) for letter in ascii_uppercase]
    meanings = {text: call for call in calls for text in (call, call.replace(",", ""))}
    return [(call, meanings) for call in calls * TAKES]


def lone_letters():
    """The box never says these. They show why a card's call has a word."""
    meanings = dict(zip([*ascii_uppercase, *LETTER_NAMES], ascii_uppercase * 2, strict=True))
    return [(letter, meanings) for letter in ascii_uppercase * TAKES]


def racks(rng):
    """Each letter in turn, among three others, against the 25 racks that differ only there."""
    for letter in ascii_uppercase * TAKES:
        others, place = "".join(rng.sample(LETTERS, 3)).upper(), rng.randrange(4)
        variants = {each: others[:place] + each + others[place:] for each in ascii_uppercase}
        meanings = {
            gap.join(rack): letter_by_letter(rack)
            for rack in variants.values()
            for gap in (", ", "-", " ", "")
        }
        yield letter_by_letter(variants[letter]), meanings


def scored_words(rng, words):
    """An everyday word, against every word of its rack."""
    cases = []
    while len(cases) < WORDS:
        possible = words_for("".join(rng.sample(LETTERS, 4 + len(cases) % 3)), words, "fourth")
        if len(possible) > 2 and (everyday := list(filter(words.is_everyday, possible))):
            cases.append((rng.choice(everyday), {word: word for word in possible}))
    return cases


def points():
    texts = [counted(count, "point") for count in range(1, len(NUMBERS) + 1)]
    in_words = [f"{name} {text.split()[1]}" for name, text in zip(NUMBERS, texts, strict=True)]
    meanings = dict(zip(texts + in_words, texts * 2, strict=True))
    return [(text, meanings) for text in texts * 2]


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def report_cost(synthesiser, words, title, text):
    times, seconds = [], 0.0
    for _ in range(5):
        began = time.process_time()
        said = b"".join(map(synthesiser.samples, spoken_sentences(text, words)))
        times.append(time.process_time() - began)
        seconds = len(said) / 2 / synthesiser.rate
    cost = f"{statistics.median(times):.2f} s of processor time for {seconds:.1f} s of speech"
    print(f"{title}: {cost}; peak {peak_megabytes():.0f} MB", flush=True)


def report_turns():
    """What deciding costs the game's own process, through a match of bots."""
    party, times = Audience("everything", rounds=1, dealer="lively"), []
    narrator = party.app.tasks.pop()

    def turn(table):
        began = time.process_time()
        narrator.turn(table)
        times.append((time.process_time() - began) * 1000)

    party.app.tasks.append(SimpleNamespace(turn=turn))
    party.watch_bots("add-letters")
    usual, slow = statistics.median(times), statistics.quantiles(times, n=100)[-1]
    print(f"{len(times)} turns: median {usual:.2f} ms, 99th percentile {slow:.2f} ms", flush=True)


def main():
    settings = Settings(speech_folder=Path(sys.argv[1]) if sys.argv[1:] else None)
    words, rng, began = open_lexicon(), Random(1), time.process_time()
    from appliance.speech.speaking.synthesis import Synthesiser

    synthesiser = Synthesiser(voice_file(settings))
    print(f"Loading: {time.process_time() - began:.2f} s; peak {peak_megabytes():.0f} MB")
    report_cost(synthesiser, words, "A card", letter_by_letter("r"))
    report_cost(synthesiser, words, "A score", "Ann. Star. 4 points")
    report_cost(synthesiser, words, "A paragraph", LESSONS[0].paragraphs[1])
    report_turns()

    from appliance.speech.hearing.recogniser import Recogniser

    trial = Trial(synthesiser, Recogniser(hearing_folder(settings)), words)
    trial.report("Card calls", card_calls())
    trial.report("Lone letters", lone_letters())
    trial.report("Racks", racks(rng))
    trial.report("Words", scored_words(rng, words))
    names = {name: name for name in SEAT_NAMES}
    trial.report("Names", [(name, names) for name in SEAT_NAMES * 2])
    trial.report("Points", points())


if __name__ == "__main__":
    main()
