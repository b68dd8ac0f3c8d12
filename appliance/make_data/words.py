"""Rebuilds the shipped lists: `python -m appliance.make_data.words`. See docs/words.md."""

import re
import sys
from pathlib import Path

from appliance.errors import BuzzwordError
from appliance.make_data.inflections import possible_forms
from appliance.make_data.labelled import labelled
from appliance.make_data.offence import delicate_list, offensive_list, slur_list
from appliance.make_data.sources import Sources, fetch
from appliance.make_data.vouching import harmless_list
from appliance.make_data.wordnet import read_wordnet
from appliance.words import shipped
from appliance.words.index import compile_index
from appliance.words.word_set import compile_word_set

_LARGEST_SIZE = 80
_LARGEST_TRUSTED_SIZE = 60
_LONGEST_JUNK = 4
# SCOWL's sizes come from older dictionaries, so a word in a larger one can earn its place by
# being much used: LAPTOP is size 40 and SELFIE is 50. Each pair is a size and the Zipf it needs.
_EVERYDAY_ZIPF = ((35, 2.5), (40, 3.0), (50, 3.5))
_CORE_SIZE = 35
_COMMONEST_ZIPF = 4.0
_LEAST_ZIPF_OF_A_FORM = 1.5
# Spellings that differ between countries, as a pattern and its replacement.
_RESPELLINGS = (
    (r"(?<=...[iy])z(?=e[drs]?$|ers$|ing$|ations?$)", "s"),
    (r"(?<=...[iy])s(?=e[drs]?$|ers$|ing$|ations?$)", "z"),
    (r"(?<=...)or(?=s?$|ed$|ing$|ful|less$|abl|ites?$)", "our"),
    (r"(?<=...)our(?=s?$|ed$|ing$|ful|less$|abl|ites?$)", "or"),
)


def full_list(sources: Sources, offensive: set[str]) -> set[str]:
    words = {word for word, size in sources.sizes.items() if size <= _LARGEST_SIZE}
    doubtful = {
        word
        for word in words
        if len(word) <= _LONGEST_JUNK and sources.sizes[word] > _LARGEST_TRUSTED_SIZE
    }
    junk = (doubtful | possible_forms(labelled("junk"))) - sources.game_words - offensive
    clipped = {word for word, size in sources.abbreviations.items() if size <= _LARGEST_SIZE}
    rescued = (clipped | possible_forms(labelled("real"))) & sources.game_words
    return ((words - junk) | rescued | labelled("real") | labelled("everyday")) - labelled("junk")


def familiar_list(sources: Sources, full: set[str]) -> set[str]:
    """The words that most people know, whether or not the box would bring them up."""
    common = {word for word in full & sources.sizes.keys() if _is_common(word, sources)}
    forms = {
        form
        for form in possible_forms(labelled("everyday")) & full
        if sources.zipf.get(form, 0) >= _LEAST_ZIPF_OF_A_FORM
        and sources.sizes.get(form, _LARGEST_SIZE) <= _LARGEST_TRUSTED_SIZE
    }
    familiar = (common | labelled("everyday") | forms) - labelled("obscure")
    respelled = {re.sub(*change, word) for word in familiar for change in _RESPELLINGS}
    return (familiar | (respelled & full)) - labelled("obscure")


def _is_common(word: str, sources: Sources) -> bool:
    size, zipf = sources.sizes[word], sources.zipf.get(word, 0)
    # Frequencies ignore case, so names and acronyms lend theirs to rare short words: MAC, TOR.
    if size > _CORE_SIZE and len(word) == 3:
        return False
    return any(size <= largest and zipf >= least for largest, least in _EVERYDAY_ZIPF)


def commonest_list(sources: Sources, everyday: set[str]) -> set[str]:
    """What the easy dealer counts on a child to know."""
    core = {word for word in everyday & sources.sizes.keys() if sources.sizes[word] <= _CORE_SIZE}
    most_used = {word for word in core if sources.zipf.get(word, 0) >= _COMMONEST_ZIPF}
    return most_used - labelled("grown-up")


def build() -> None:
    sources, wordnet = fetch(), read_wordnet()
    slurs = slur_list(sources, wordnet)
    offensive = offensive_list(sources, wordnet, slurs)
    full = full_list(sources, offensive)
    withheld = offensive | delicate_list(full)
    familiar = familiar_list(sources, full)
    everyday = familiar - withheld
    harmless = harmless_list(sources, wordnet, full, everyday, withheld)
    indexes = {
        shipped.FULL: full,
        shipped.FAMILIAR: familiar,
        shipped.EVERYDAY: everyday,
        shipped.COMMONEST: commonest_list(sources, everyday),
    }
    for path, words in indexes.items():
        write_data(path, compile_index(sorted(words)))
    write_data(shipped.HARMLESS, compile_word_set(harmless))
    for path, words in ((shipped.OFFENSIVE, offensive), (shipped.SLURS, slurs)):
        write_data(path, "".join(f"{word}\n" for word in sorted(words)).encode())
    for name, text in sources.licences.items():
        write_data(shipped.LICENCES / f"{name}.txt", text.encode())
    print(
        f"{len(full):,} words, {len(familiar):,} familiar, {len(everyday):,} everyday, "
        f"{len(harmless):,} harmless; {len(offensive):,} offensive, {len(slurs):,} slurs"
    )


def write_data(path: Path, content: bytes | bytearray) -> None:
    """By renaming, because a running box has the old file mapped into its memory."""
    fresh = path.with_suffix(".new")
    fresh.write_bytes(content)
    fresh.replace(path)


if __name__ == "__main__":
    try:
        build()
    except BuzzwordError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
