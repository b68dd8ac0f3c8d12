"""A word list compiled into one block of bytes that is used where it lies, with nothing to load.

After the header come the words (sorted, a newline before each), two tables and a free-text note.
Anagrams hash to one bucket: the first table says where each bucket starts in the second, which
says where its words start. The tables are little-endian, as every Pi and laptop is.
"""

import mmap
import os
import re
import struct
import weakref
from array import array
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import accumulate, count, islice
from math import isqrt, prod
from pathlib import Path
from random import Random
from threading import Lock
from zlib import crc32

from appliance.words.progress import Progress, part_of, unwatched
from appliance.words.spelling import LONGEST_WORD

_MAGIC = b"BUZZWRD2"
_HEADER = struct.Struct("<8s4I")  # Magic, checksum, end of the words, buckets, words.
_TABLE_ENTRY = 4
_LARGEST_MAPPED = 1_000_000
_MOST_BUCKETS = 300_000  # With more, compiling a long list waits on memory.
_WORDS_PER_BATCH = 10_000
_SCAN_BYTES = 6_000  # One regex call holds the GIL, and with it the buzzers.
_SHUFFLED_BYTES = 400
_MOST_SHUFFLED = 2_000  # stretches, which hold about 80,000 words
_CHECKED_FROM = len(_MAGIC) + 4
_CHECKED_PIECES = 32
_PIECE_BYTES = 512
_PRIMES = [number for number in range(2, 102) if all(number % each for each in range(2, number))]
# Common letters have small primes, so that most products stay within a machine word.
_AS_PRIMES = bytes.maketrans(b"\netaoinsrhldcumfpgwybvkxjqz", bytes([0, *_PRIMES]))
_LARGEST_32_BIT_PRIME = 2**32 - 5


class DamagedIndexError(ValueError):
    pass


class FileBlock:
    """A file that is sliced like bytes. Mapped, a long list would end up wholly in our memory."""

    def __init__(self, path: Path) -> None:
        self._file = path.open("rb", buffering=0)
        weakref.finalize(self, self._file.close)
        self._reading = Lock()  # The records are made in another thread, and a file has one place.
        self._size = self._file.seek(0, os.SEEK_END)

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, part: slice) -> bytes:
        start, stop, _ = part.indices(self._size)
        with self._reading:
            self._file.seek(start)
            return self._file.read(max(0, stop - start))


Block = bytearray | mmap.mmap | FileBlock


class WordIndex:
    def __init__(self, block: Block) -> None:
        if len(block) < _HEADER.size:
            raise DamagedIndexError
        magic, checksum, text_end, buckets, words = _HEADER.unpack(block[: _HEADER.size])
        if magic != _MAGIC or checksum != _checksum(block):
            raise DamagedIndexError
        self._text_end: int = text_end
        self._block = block
        self._buckets: int = buckets
        self._count: int = words
        self.note = block[text_end + (buckets + 1 + words) * _TABLE_ENTRY :].decode()

    @classmethod
    def open(cls, path: Path) -> "WordIndex":
        """Raises OSError if the file cannot be read, and ValueError if it is damaged."""
        if path.stat().st_size > _LARGEST_MAPPED:
            return cls(FileBlock(path))
        with path.open("rb") as file:
            return cls(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[str]:
        return (word for batch in self.containing("") for word in batch)

    def __contains__(self, word: str) -> bool:
        starts = self._bucket(word)
        place = bisect_left(starts, word, key=self._word_at)
        return place < len(starts) and self._word_at(starts[place]) == word

    def anagrams(self, letters: str) -> list[str]:
        """In alphabetical order."""
        wanted = sorted(letters)
        return [
            word for word in map(self._word_at, self._bucket(letters)) if sorted(word) == wanted
        ]

    def containing(self, tiles: str) -> Iterator[list[str]]:
        """The words with these letters in order, from one short stretch of the list at a time."""
        pattern = subsequence_pattern(tiles)
        for start in range(_HEADER.size, self._text_end, _SCAN_BYTES):
            yield pattern.findall(self._stretch(start, _SCAN_BYTES))

    def shuffled(self, rng: Random) -> Iterator[list[str]]:
        """A few neighbouring words at a time, from all over the list, and none twice."""
        starts = range(_HEADER.size, self._text_end, _SHUFFLED_BYTES)
        for start in rng.sample(starts, min(len(starts), _MOST_SHUFFLED)):
            words = self._stretch(start, _SHUFFLED_BYTES).split()
            rng.shuffle(words)
            yield words

    def _stretch(self, start: int, size: int) -> str:
        """The words whose newline is among these bytes, each with that newline before it."""
        text = self._block[start : min(start + size + LONGEST_WORD + 1, self._text_end)]
        return text[text.find(b"\n") : text.find(b"\n", size)].decode("latin-1")

    def starting_with(self, start: str, length: int) -> list[str]:
        """The words of this length with this start. They lie together, so little is searched."""
        places = range(_HEADER.size, self._text_end)
        first, end = (
            places.start + bisect_left(places, text, key=self._word_after)
            for text in (start, f"{start}~")
        )
        stretch = self._block[first : min(end + LONGEST_WORD + 1, self._text_end)]
        pattern = f"\n({re.escape(start)}[a-z]{{{length - len(start)}}})(?=\n)"
        return re.findall(pattern, stretch.decode("latin-1")) if length >= len(start) else []

    def _word_after(self, place: int) -> str:
        """The first that begins beyond this place; past the last, something that sorts later."""
        text = self._block[place : min(place + 2 * (LONGEST_WORD + 1), self._text_end)]
        return text.split(b"\n")[1].decode("latin-1") or "~~"

    def _bucket(self, letters: str) -> memoryview:
        number = _anagram_keys(letters.encode("ascii", "replace"))[0] % self._buckets
        first, end = self._table(number, 2)
        return self._table(self._buckets + 1 + first, end - first)

    def _table(self, place: int, count: int) -> memoryview:
        start = self._text_end + place * _TABLE_ENTRY
        return memoryview(self._block[start : start + count * _TABLE_ENTRY]).cast("I")

    def _word_at(self, start: int) -> str:
        return self._block[start : start + LONGEST_WORD].partition(b"\n")[0].decode("latin-1")


def subsequence_pattern(tiles: str) -> re.Pattern[str]:
    """Finds the words that hold these letters in order, in text with a newline before each word."""
    steps = "".join(f"[^{tile}\n]*{tile}" for tile in map(re.escape, tiles))
    return re.compile(f"\n({steps}.*)")


def compile_index(words: Iterable[str], progress: Progress = unwatched) -> bytearray:
    """The block for these words, which must be sorted, distinct, and spelled with a to z.

    `progress` hears of the work that is left once the last word has come.
    """
    block = bytearray(_HEADER.size) + b"\n"
    hashes, lengths = array("I"), bytearray()
    remaining = iter(words)
    while batch := list(islice(remaining, _WORDS_PER_BATCH)):
        text = "\n".join(batch).encode()
        block += text + b"\n"
        hashes.fromlist(_anagram_keys(text))
        lengths.extend(map(len, batch))
    buckets = _prime_from(min(len(hashes), _MOST_BUCKETS))
    _HEADER.pack_into(block, 0, _MAGIC, 0, len(block), buckets, len(hashes))
    for table in _tables(hashes, lengths, buckets, progress):
        block += memoryview(table)
    _sign(block)
    return block


def _anagram_keys(lines: bytes) -> list[int]:
    """A number for each line, which its anagrams share. Sorting letters takes twice as long."""
    words = lines.translate(_AS_PRIMES).split(b"\0")
    return [prod(word) % _LARGEST_32_BIT_PRIME for word in words]


def _prime_from(least: int) -> int:
    """With a letter's prime among its factors, a count of buckets would crowd some of them."""
    return next(n for n in count(max(least, 103)) if all(n % d for d in range(2, isqrt(n) + 1)))


def add_note(block: bytearray, note: str) -> None:
    block += note.encode()
    _sign(block)


def _tables(
    hashes: "array[int]", lengths: bytearray, buckets: int, progress: Progress
) -> "tuple[array[int], array[int]]":
    """A counting sort, in arrays: millions of Python objects would not fit in a small Pi."""
    counts = array("I", [0]) * buckets
    for batch in _batches(len(hashes), part_of(progress, 0, 0.3)):
        for word_hash in hashes[batch]:
            counts[word_hash % buckets] += 1
    bucket_starts = array("I", accumulate(counts, initial=0))
    next_free = bucket_starts[:]
    word_starts = array("I", [0]) * len(hashes)
    start = _HEADER.size + 1
    for batch in _batches(len(hashes), part_of(progress, 0.4, 1)):
        for word_hash, length in zip(hashes[batch], lengths[batch], strict=True):
            bucket = word_hash % buckets
            place = next_free[bucket]
            word_starts[place] = start
            next_free[bucket] = place + 1
            start += length + 1
    return bucket_starts, word_starts


def _batches(total: int, progress: Progress) -> Iterator[slice]:
    for first in range(0, total, _WORDS_PER_BATCH):
        progress(first / total)
        yield slice(first, first + _WORDS_PER_BATCH)


def _sign(block: bytearray) -> None:
    struct.pack_into("<I", block, len(_MAGIC), _checksum(block))


def _checksum(block: Block) -> int:
    """Of pieces spread through the block: reading all of a long list would slow every start."""
    stride = max(len(block) // _CHECKED_PIECES, _PIECE_BYTES)
    last = max(len(block) - _PIECE_BYTES, _CHECKED_FROM)
    starts = [*range(_CHECKED_FROM, last, stride), last]
    return crc32(b"".join(block[start : start + _PIECE_BYTES] for start in starts), len(block))
