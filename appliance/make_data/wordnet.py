"""Reads the files of Debian's `wordnet-base`."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from appliance.errors import BuzzwordError
from appliance.words.dictionary import PARTS

FOLDER = Path("/usr/share/wordnet")
_FILES = {"noun": "noun", "verb": "verb", "adjective": "adj", "adverb": "adv"}
_PART_OF_LETTER = PARTS | {"s": "adjective"}
_PART_OF_DIGIT = dict(zip("12345", [*_FILES, "adjective"], strict=True))

Address = tuple[str, str]  # A part of speech, and an offset in its file.
Lemma = tuple[str, str]  # A word, and a part of speech.


class Pointer(NamedTuple):
    kind: str  # such as "~" for a narrower sense, or ";u" for a usage
    target: Address
    word: str  # the one word that it is about, or "" for them all


class Synset(NamedTuple):
    """One sense, and the words that have it. Names keep their capitals."""

    words: list[str]
    pointers: list[Pointer]
    gloss: str  # without its examples


@dataclass(frozen=True)
class WordNet:
    synsets: dict[Address, Synset]
    senses: dict[Lemma, list[Address]]  # the commonest first
    uses: dict[tuple[Lemma, int], int]  # how often a tagged corpus has each sense, from 1
    exceptions: dict[Lemma, list[str]]  # each irregular form's roots
    licence: str


def read_wordnet() -> WordNet:
    if not (FOLDER / "data.noun").is_file():
        raise BuzzwordError("The build needs Debian's wordnet-base: sudo apt install wordnet-base")
    synsets, senses = {}, {}
    exceptions = defaultdict[Lemma, list[str]](list)
    for part, name in _FILES.items():
        for line in _lines(f"data.{name}"):
            synsets[part, line[:8]] = _synset(line)
        for word, _, count, *rest in map(str.split, _lines(f"index.{name}")):
            senses[word, part] = [(part, offset) for offset in rest[-int(count) :]]
        for word, *roots in map(str.split, _lines(f"{name}.exc")):
            exceptions[word, part] += roots
    uses = {}
    for key, number, count in map(str.split, _lines("cntlist.rev")):
        word, _, kind = key.partition("%")
        uses[(word, _PART_OF_DIGIT[kind[0]]), int(number)] = int(count)
    return WordNet(synsets, senses, uses, dict(exceptions), _licence())


def _lines(name: str) -> Iterator[str]:
    lines = (FOLDER / name).read_text(encoding="ascii").splitlines()
    return (line for line in lines if not line.startswith(" "))


def _synset(line: str) -> Synset:
    head, _, gloss = line.partition(" | ")
    fields = head.split()
    words_end = 4 + 2 * int(fields[3], 16)
    words = [word.partition("(")[0] for word in fields[4:words_end:2]]
    pointers = []
    for start in range(words_end + 1, words_end + 1 + 4 * int(fields[words_end]), 4):
        kind, offset, letter, ends = fields[start : start + 4]
        word = ["", *words][int(ends[:2], 16)]
        pointers.append(Pointer(kind, (_PART_OF_LETTER[letter], offset), word))
    return Synset(words, pointers, re.split(r'[;:,] *(?:e\.g\.,? *)?"', gloss)[0].strip())


def _licence() -> str:
    """It heads each data file, as numbered lines."""
    lines = (FOLDER / "data.adv").read_text(encoding="ascii").splitlines()
    return "".join(f"{line[4:].strip()}\n" for line in lines if line.startswith(" "))
