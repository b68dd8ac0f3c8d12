"""Reads the model-labelled files in labels/."""

import re
from pathlib import Path

from appliance.words import shipped

_LABELS = Path(__file__).with_name("labels")


def labelled(name: str) -> frozenset[str]:
    return shipped.read_words(_LABELS / f"{name}.txt")


def matching(name: str, words: set[str]) -> set[str]:
    """The words in which any of a file's patterns shows."""
    return set(filter(re.compile("|".join(sorted(labelled(name)))).search, words))
