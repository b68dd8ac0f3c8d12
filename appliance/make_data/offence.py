"""Finds the slurs, the offensive words and the delicate ones."""

import re
from collections import defaultdict

from appliance.make_data.inflections import possible_forms
from appliance.make_data.labelled import labelled, matching
from appliance.make_data.sources import Sources
from appliance.make_data.wordnet import Address, Synset, WordNet
from appliance.words.meaning import words_in
from appliance.words.spelling import flaw

_LONGEST_ABBREVIATION = 4
_ETHNIC_SLUR = ("noun", "06718862")
_OBSCENITY = ("noun", "07124340")
_DISPARAGEMENT = ("noun", "06717170")
_OFFENSIVE_USAGES = {_ETHNIC_SLUR, _OBSCENITY, _DISPARAGEMENT}


def slur_list(sources: Sources, wordnet: WordNet) -> set[str]:
    """Plurals are added by rule. Other forms need a pattern, or MONG would bar MONGER."""
    marked = _used_only_as({_ETHNIC_SLUR}, wordnet) - labelled("rude") - labelled("delicate")
    stems = marked | labelled("slurs")
    return {*stems, *map(_plural, stems)} | matching("slur-roots", _known(sources))


def offensive_list(sources: Sources, wordnet: WordNet, slurs: set[str]) -> set[str]:
    """Not confined to our own words, since it also covers the lists that tables bring."""
    known = _known(sources)
    # A short entry that is no word, like TNT or UCK, would only spoil innocent racks.
    listed = {word for word in sources.rude if word in known or len(word) > _LONGEST_ABBREVIATION}
    listed |= _used_only_as(_OFFENSIVE_USAGES, wordnet)
    stems = ((listed - labelled("delicate")) | labelled("rude")) - labelled("plain")
    forms = {form for stem in stems for form in _derived_forms(stem)} & known
    found = (forms - labelled("delicate")) | stems | matching("roots", known)
    return (found - labelled("plain")) | slurs | labelled("short-forms")


def delicate_list(full: set[str]) -> set[str]:
    """Words that give no offence from a player, but that the box should not be the one to raise."""
    stems = set(labelled("delicate"))
    found = stems | (possible_forms(stems) & full) | matching("delicate-roots", full)
    return found - labelled("harmless")


def unfit_senses(wordnet: WordNet, withheld: set[str]) -> set[Address]:
    """Those that are no reading for a family."""
    unfit: set[Address] = set()
    topics = (entry.split(":") for entry in labelled("unfit-topics"))
    waiting = [(part, offset) for _, part, offset in topics]
    while waiting:
        unfit.add(address := waiting.pop())
        waiting += [to.target for to in wordnet.synsets[address].pointers if to.kind == "~"]
    signs = re.compile(rf"\b(?:{'|'.join(sorted(labelled('unfit-glosses')))})")
    return unfit | {
        address
        for address, synset in wordnet.synsets.items()
        if _has_usage(synset, _OFFENSIVE_USAGES)
        or signs.search(synset.gloss.lower())
        or not withheld.isdisjoint(words_in(synset.gloss))
        or _is_mostly_rude(synset, withheld)
    }


def _is_mostly_rude(synset: Synset, withheld: set[str]) -> bool:
    """One rude synonym proves little, since a rooster is a COCK."""
    return sum(word in withheld for word in synset.words) > 1


def _used_only_as(usages: set[Address], wordnet: WordNet) -> set[str]:
    """The words that WordNet gives one of these usage labels in every sense."""
    marks = defaultdict[str, list[bool]](list)
    for (word, _), addresses in wordnet.senses.items():
        marks[word] += [_has_usage(wordnet.synsets[address], usages) for address in addresses]
    return {word for word, marked in marks.items() if all(marked) and not flaw(word)}


def _has_usage(synset: Synset, usages: set[Address]) -> bool:
    return any(to.kind == ";u" and to.target in usages for to in synset.pointers)


def _known(sources: Sources) -> set[str]:
    return sources.game_words.union(sources.sizes)


def _plural(stem: str) -> str:
    if re.search("[^aeiou]y$", stem):
        return f"{stem[:-1]}ies"
    if re.search("(ss|x|[^a]z|ch|sh)$", stem):
        return f"{stem}es"
    return stem if stem.endswith(("s", "z", "ed", "ing", "men")) else f"{stem}s"


def _derived_forms(stem: str) -> set[str]:
    if re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", stem):
        base = stem + stem[-1]  # SOD gives SODDED, and TIT must not give TITER.
    else:
        base = re.sub("(?<=[^aeiou])y$", "i", stem.removesuffix("e"))
    endings = ("es", "ed", "er", "ers", "est", "ing", "ings", "ish", "ism", "y", "ier", "iest")
    return {_plural(stem), *(base + ending for ending in endings)}
