"""Rebuilds the shipped meanings: `python -m appliance.make_data.meanings`. See docs/words.md."""

import re
import sys
from collections import defaultdict

from appliance.errors import BuzzwordError
from appliance.make_data.inflections import origins
from appliance.make_data.labelled import labelled
from appliance.make_data.offence import delicate_list, unfit_senses
from appliance.make_data.wordnet import Lemma, Synset, WordNet, read_wordnet
from appliance.make_data.words import write_data
from appliance.words import shipped
from appliance.words.dictionary import compile_dictionary
from appliance.words.index import WordIndex
from appliance.words.meaning import Meaning
from appliance.words.spelling import flaw

_MOST_SENSES = 3  # for each part of speech
_SHORT_ROOTS = ("ad", "ax", "be", "do", "go", "ox", "up")  # The rest are letters and symbols.
_FORMS_OF_A_ROOT = 4  # A root's count of uses covers all its forms.
_TRADE_NAMES = {("noun", "06845599"), ("noun", "06851742")}

Ranked = tuple[float, Meaning]  # with how often it is used


def definition(gloss: str) -> str:
    """Its first clause, without asides."""
    removed = 1
    while removed:
        gloss, removed = re.subn(r" ?\([^()]*\)", "", gloss)
    gloss = re.sub(r"^\s*(informal|slang|colloquial) terms?;", "", gloss)
    clause = re.split(r'[;("]|--|- [A-Z]', gloss.strip(" ;:"))[0]
    return " ".join(clause.replace("`", "'").replace(")", "").split()).strip(" ,:")


def _own_meanings(wordnet: WordNet, withheld: set[str]) -> dict[Lemma, list[Ranked]]:
    unfit = unfit_senses(wordnet, withheld)
    own = defaultdict[Lemma, list[Ranked]](list)
    for lemma, addresses in wordnet.senses.items():
        word, part = lemma
        if word in withheld or (flaw(word) and word not in _SHORT_ROOTS):
            continue
        for number, address in enumerate(addresses, start=1):
            synset = wordnet.synsets[address]
            if address in unfit or _is_name(word, synset):
                continue
            if text := definition(synset.gloss):
                own[lemma].append((wordnet.uses.get((lemma, number), 0), Meaning(part, text)))
    return {lemma: senses[:_MOST_SENSES] for lemma, senses in own.items()}


def _is_name(word: str, synset: Synset) -> bool:
    return word not in synset.words or any(
        to.kind == ";u" and to.target in _TRADE_NAMES and to.word == word for to in synset.pointers
    )


def all_meanings(
    wordnet: WordNet, listed: set[str], withheld: set[str]
) -> dict[str, list[Meaning]]:
    own = _own_meanings(wordnet, withheld)
    ranked = defaultdict[str, list[Ranked]](list)
    for (word, _), senses in own.items():
        # Never above an earlier sense: WordNet's order is newer than its counts.
        ranked[word] += [(min(senses[: n + 1])[0], sense) for n, (_, sense) in enumerate(senses)]
    roots = {lemma for lemma in own if lemma[0] in listed or lemma[0] in _SHORT_ROOTS}
    inflected = listed - withheld - labelled("uninflected")
    for word, theirs in origins(roots, wordnet.exceptions, inflected).items():
        has_its_own = bool(ranked[word])
        for root, part, form in sorted(theirs, key=lambda origin: origin.part != "noun"):
            uses, meaning = own[root, part][0]
            is_unlikely = has_its_own and form == "comparative"  # LIVER is seldom "more live".
            rank = -1 if is_unlikely else uses / _FORMS_OF_A_ROOT
            ranked[word].append((rank, meaning._replace(form=form, root=root)))
    return {
        word: [meaning for _, meaning in sorted(senses, key=lambda sense: -sense[0])]
        for word, senses in ranked.items()
    }


def build() -> None:
    wordnet = read_wordnet()
    listed = set(WordIndex.open(shipped.FULL))
    withheld = delicate_list(listed) | shipped.read_words(shipped.OFFENSIVE)
    meanings = all_meanings(wordnet, listed, withheld)
    write_data(shipped.MEANINGS, compile_dictionary(meanings))
    write_data(shipped.LICENCES / "wordnet.txt", wordnet.licence.encode())
    print(f"{len(meanings):,} words have a meaning")


if __name__ == "__main__":
    try:
        build()
    except BuzzwordError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
