"""Counts the presses that spelling by buzzer takes. Run: python -m tests.bench.spelling"""

import time
from random import Random
from statistics import mean
from string import ascii_lowercase
from unittest.mock import patch

from appliance.games.wrd_gem.rules import SHORTEST_WORD, TILES, objection
from appliance.games.wrd_gem.spell_out import SpellOut
from appliance.menus.naming import Naming
from appliance.menus.ready_names import FIRST_NAMES
from tests.flows.party import Party

COUNT = 200


def presses_to_spell(speller, wanted):
    """Taps and holds, for somebody who takes the whole word as soon as it is offered."""
    speller.table.go(speller)
    presses = 0
    while True:
        labels, is_done = [option.label for option in speller.options()], speller.text == wanted
        if is_done:
            label = "Done"
        elif wanted in speller.completions:
            label = speller.shown_as(wanted)
        else:
            label = wanted[len(speller.text)].lower()
        presses += labels.index(label) + 1
        if is_done:
            return presses
        speller.options()[labels.index(label)].choose()


def word_speller(table, length):
    return SpellOut(table, table.host, length, print, table.go_to_lobby)


def presses_for(table, words):
    return [presses_to_spell(word_speller(table, len(word)), word) for word in words]


def sample_words(words, *, everyday):
    listed = [word for batch in words.containing("", everyday=everyday) for word in batch]
    return Random(1).sample([word for word in listed if len(word) >= SHORTEST_WORD], COUNT)


def misspelled(word, words, rng):
    """One letter changed, dropped or doubled, or two swapped, so that it is no word."""
    while True:
        at = rng.randrange(len(word) - 1)
        start, this, following, rest = word[:at], word[at], word[at + 1], word[at + 2 :]
        middles = (rng.choice(ascii_lowercase) + following, following, this * 2 + following)
        wrong = start + rng.choice((*middles, following + this)) + rest
        if wrong not in words and len(wrong) >= SHORTEST_WORD:
            return wrong


def lucky_bluffs(table, words):
    """How often holding on the first key, again and again, makes a word that counts."""
    rng, wins = Random(1), 0
    for word in words:
        tiles = "".join(word[at] for at in sorted(rng.sample(range(len(word)), TILES)))
        table.go(speller := word_speller(table, len(word)))
        while speller.selection().label != "Done":
            speller.selection().choose()
        wins += objection(speller.text, tiles, table.services.words) is None
    return wins


def presses_for_name(table, name, *, is_known):
    known = [other for other in FIRST_NAMES if is_known or other != name]
    with patch("appliance.menus.naming.FIRST_NAMES", known):
        return presses_to_spell(Naming(table, table.host, table.go_to_lobby), name)


def main():
    table, rng = Party(1).table, Random(1)
    words = table.services.words
    everyday = sample_words(words, everyday=True)
    samples = {
        "everyday words": everyday,
        "words of the full list": sample_words(words, everyday=False),
        "misspellings": [misspelled(word, words, rng) for word in everyday],
        "GUESSTIMATE": ["guesstimate"],
    }
    for title, sample in samples.items():
        print(f"{len(sample)} {title}: {mean(presses_for(table, sample)):.1f} presses")
    print(f"Bluffs that count: {lucky_bluffs(table, everyday)} of {COUNT}")
    for is_known in (True, False):
        names = Random(1).sample(FIRST_NAMES, COUNT)
        presses = mean(presses_for_name(table, name, is_known=is_known) for name in names)
        print(
            f"{COUNT} first names, {'on' if is_known else 'each taken off'} the list: {presses:.1f}"
        )
    table.go(speller := word_speller(table, 9))
    began = time.process_time()
    speller.write("s")
    print(f"Ordering the keys after S, of 9 letters: {(time.process_time() - began) * 1000:.1f} ms")


if __name__ == "__main__":
    main()
