"""Finds the words that there are grounds to think harmless."""

from appliance.make_data.inflections import origins, possible_forms
from appliance.make_data.labelled import labelled
from appliance.make_data.offence import unfit_senses
from appliance.make_data.sources import Sources
from appliance.make_data.wordnet import WordNet

_LARGEST_SIZE_READ = 60  # The labels come from reading SCOWL up to this size, and WordNet's words.
_DERIVING_ENDINGS = ("ed", "ing", "er", "ers", "est", "ish", "ly", "ness", "nesses")


def harmless_list(
    sources: Sources, wordnet: WordNet, full: set[str], everyday: set[str], withheld: set[str]
) -> set[str]:
    """A word that nothing vouches for is left out, so a slur that no list names stays unseen."""
    unfit = unfit_senses(wordnet, withheld)
    defined, tainted = set(), set()
    for (word, part), addresses in wordnet.senses.items():
        # A sense that belongs to a name says nothing for the word, but can tell against it.
        if any(word in wordnet.synsets[address].words for address in addresses):
            defined.add((word, part))
        if not unfit.isdisjoint(addresses):
            tainted.add(word)

    cleared = everyday | labelled("harmless")
    suspects = (tainted | withheld) - cleared
    suspects |= possible_forms(suspects, _DERIVING_ENDINGS)
    roots = {(word, part) for word, part in defined if word in full and word not in suspects}
    explained = {word for word, _ in roots}.union(origins(roots, wordnet.exceptions, full))
    read = {word for word, size in sources.sizes.items() if size <= _LARGEST_SIZE_READ}
    chosen = labelled("real") | labelled("harmless")
    vouched = (explained | read | chosen | possible_forms(chosen)) - suspects
    return ((vouched | cleared | labelled("reachable")) & full) - withheld
