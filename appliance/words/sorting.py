"""Sorting more words than a small Pi could hold as strings."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice
from operator import itemgetter

from appliance.words.progress import Progress

_WORDS_PER_RUN = 100_000
_WORDS_PER_PIECE = 1_000


class SortedRuns:
    """Words sorted a run at a time. A run is kept in pieces, each joined into one string."""

    def __init__(self, words: Iterable[str]) -> None:
        self.count = 0  # With repeats.
        self._runs: list[list[str]] = []
        remaining = iter(words)
        while run := sorted(islice(remaining, _WORDS_PER_RUN)):
            self.count += len(run)
            starts = range(0, len(run), _WORDS_PER_PIECE)
            self._runs.append([" ".join(run[at : at + _WORDS_PER_PIECE]) for at in starts])

    def __iter__(self) -> Iterator[str]:
        """With repeats, and in order only within each run."""
        return chain.from_iterable(map(str.split, chain.from_iterable(self._runs)))

    def merged(self, progress: Progress) -> Iterator[str]:
        """The words in order, without repeats. This uses the runs up."""
        return map(itemgetter(0), groupby(chain.from_iterable(self._batches(progress))))

    def _batches(self, progress: Progress) -> Iterator[list[str]]:
        all_pieces = sum(map(len, self._runs))
        fronts: list[list[str]] = [[] for _ in self._runs]
        while True:
            for front, run in zip(fronts, self._runs, strict=True):
                if run and len(front) < _WORDS_PER_PIECE:
                    front += run.pop(0).split()
            if not any(fronts):
                return
            # No piece that is still to come can hold a word earlier than this.
            last = min(front[-1] for front in fronts if front)
            batch = []
            for front in fronts:
                end = bisect_right(front, last)
                batch += front[:end]
                del front[:end]
            yield sorted(batch)
            progress(1 - sum(map(len, self._runs)) / all_pieces)
