"""Finds the forms of words and the roots of inflected ones, for the builds.

WordNet's rules strip endings, which takes HOPING to HOP. Here they run forwards, from each root.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from appliance.make_data.wordnet import Lemma


class Origin(NamedTuple):
    root: str
    part: str
    form: str


def origins(
    roots: Collection[Lemma], exceptions: Mapping[Lemma, list[str]], listed: Collection[str]
) -> dict[str, list[Origin]]:
    """What each listed word is a form of."""
    found = defaultdict[str, list[Origin]](list)
    for (word, part), theirs in exceptions.items():
        if word in listed and word not in theirs:
            form = _irregular_form(word, part)
            found[word] += [Origin(root, part, form) for root in theirs if (root, part) in roots]
    irregular = {origin for theirs in found.values() for origin in theirs}
    doubtful = []
    for root, part in roots:
        for form, word in _regular_forms(root, part, listed):
            origin = Origin(root, part, form)
            if word not in listed or word in exceptions.get((word, part), ()):
                continue
            if origin in irregular:
                doubtful.append((word, origin))
            else:
                found[word].append(origin)
    # BURNED stands beside BURNT, but SINGED belongs to SINGE and not to SING.
    claimed = {(word, origin.part) for word, theirs in found.items() for origin in theirs}
    for word, origin in doubtful:
        if (word, origin.part) not in claimed:
            found[word].append(origin)
    return {word: sorted(set(theirs)) for word, theirs in found.items() if theirs}


def possible_forms(roots: Iterable[str], endings: Collection[str] = ("ed", "ing")) -> set[str]:
    """Each with -S and with these endings, whatever its part of speech. Many are not words."""
    return {
        form
        for root in roots
        for form in (*_with_s(root), *(_with_ending(root, ending) for ending in endings))
    }


def _irregular_form(word: str, part: str) -> str:
    if part == "noun":
        return "plural"
    if part != "verb":
        return "superlative" if word.endswith("st") else "comparative"
    if word == "are" or (word.endswith(("ing", "s")) and word != "was"):
        return "form"
    return "past form"


def _regular_forms(root: str, part: str, listed: Collection[str]) -> Iterator[tuple[str, str]]:
    if part == "noun":
        yield from (("plural", word) for word in _with_s(root))
        if root.endswith("man"):
            yield "plural", f"{root[:-3]}men"
    elif part == "verb":
        yield from (("form", word) for word in _with_s(root))
        yield "past form", _with_ending(root, "ed")
        yield "form", _with_ending(root, "ing")
    elif part == "adjective" and _with_ending(root, "est") in listed:
        # With no superlative, a word in -ER is somebody who does a thing.
        yield "comparative", _with_ending(root, "er")
        yield "superlative", _with_ending(root, "est")


def _with_s(root: str) -> list[str]:
    if re.search("[^aeiou]y$", root):
        return [f"{root[:-1]}ies"]
    if re.search("(s|x|z|sh)$", root):
        return [f"{root}es"]
    return [f"{root}s", f"{root}es"] if root.endswith(("o", "ch")) else [f"{root}s"]


def _with_ending(root: str, ending: str) -> str:
    if re.fullmatch("([^aeiou]*|s?qu)[aeiou][^aeiouwxy]", root):
        return root + root[-1] + ending
    if ending != "ing":
        return re.sub("(?<=[^aeiou])y$", "i", root).removesuffix("e") + ending
    return re.sub("(?<=..)(?<![eoy])e$", "", root) + ending
