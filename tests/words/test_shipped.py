from random import Random
from string import ascii_lowercase

import pytest

from appliance.games.add_letters.dealing import deal_cards
from appliance.games.add_letters.rules import words_for
from appliance.jobs import finish
from appliance.make_data.offence import delicate_list
from appliance.words import shipped
from appliance.words.index import WordIndex
from appliance.words.lexicon import open_lexicon
from appliance.words.notices import notices
from appliance.words.wordlist import WordList

WORKED_EXAMPLES = """wet sat star rats arts tsar tars art rat tar stare rates taser tears tares
    resat aster ate astern sterna servant taverns versant word sword weird draw wordy wired words
    wayward ward wizard"""


@pytest.fixture(scope="module")
def words() -> WordList:
    return open_lexicon()


def listed(batches):
    return [word for batch in batches for word in batch]


def test_every_word_of_the_worked_examples_stands(words):
    assert [word for word in WORKED_EXAMPLES.split() if word not in words] == []


def test_the_busiest_stages(words):
    assert [len(words.anagrams(rack)) for rack in ("spare", "alerts", "aeinrst")] == [13, 14, 11]
    eights = [words.anagrams("aeinrst" + letter) for letter in "abcdefghijklmnopqrstuvwxyz"]
    assert len(listed(eights)) == 85


def test_the_lists_have_their_stated_size(words):
    everything = listed(words.containing(""))
    assert 250_000 < len(everything) < 260_000
    assert (min(map(len, everything)), max(map(len, everything))) == (3, 45)
    assert 28_000 < len(listed(words.containing("", everyday=True))) < 31_000


@pytest.mark.parametrize(
    "word", ["laptop", "fridge", "intro", "maths", "jig", "tar", "butter", "pudding", "testing"]
)
def test_plain_words_are_everyday(words, word):
    assert words.is_everyday(word)
    assert word in words.everyday_anagrams(word)


@pytest.mark.parametrize("word", ["edger", "sterna", "kumquat", "shiitake", "swanky", "monger"])
def test_rare_words_stand_and_are_harmless(words, word):
    assert word in words
    assert not words.is_offensive(word)


@pytest.mark.parametrize("junk", ["csc", "dkl", "ssh", "at", "", "Star", "café", "a\nb"])
def test_junk_does_not_stand(words, junk):
    assert junk not in words


@pytest.mark.parametrize("word", ["shit", "shitting", "arses", "chink"])
def test_a_rude_word_stands_but_is_never_everyday(words, word):
    assert word in words
    assert words.is_offensive(word)
    assert not words.is_everyday(word)


def test_slurs_stand_only_without_the_family_filter(words):
    unfiltered = open_lexicon(family_filter=False)
    slurs = shipped.read_words(shipped.SLURS)
    assert all(words.is_barred(slur) and slur not in words for slur in slurs)
    assert all(unfiltered.is_offensive(slur) for slur in slurs)
    assert sum(slur in unfiltered for slur in slurs) > 100


@pytest.mark.parametrize("rack", ["ass", "wtf", "eshitno", "renfck"])
def test_a_rack_can_spell_offence(words, rack):
    assert words.spells_offence(rack)


@pytest.mark.parametrize("rack", ["wrd", "rtewz", "atsrenv", "sas", "tnt"])
def test_most_racks_do_not(words, rack):
    assert not words.spells_offence(rack)


def test_the_everyday_list_accepts_only_familiar_words():
    everyday = open_lexicon("everyday")
    assert "star" in everyday
    assert "sterna" not in everyday


def test_each_of_our_lists_holds_the_next():
    paths = (shipped.FULL, shipped.FAMILIAR, shipped.EVERYDAY, shipped.COMMONEST)
    full, familiar, everyday, commonest = (set(WordIndex.open(path)) for path in paths)
    assert full > familiar > everyday > commonest


@pytest.mark.parametrize("word", ["slave", "slaves", "suicide", "pervert", "damn"])
def test_a_hidden_word_can_be_claimed_under_the_everyday_list(word):
    everyday = open_lexicon("everyday")
    assert word in everyday
    assert not everyday.is_everyday(word)
    assert not everyday.is_harmless(word)


@pytest.mark.parametrize("word", ["taig", "bint", "ofay", "pooftah", "pooftahs", "negrophobe"])
def test_the_family_filter_refuses_variants_and_compounds_of_slurs(words, word):
    assert words.is_barred(word)


def test_words_that_only_look_like_slurs_stand(words):
    innocent = """taiga snigger niggle niggardly negroni mongoose monger japes spice spicy squawk
        raccoon tycoon cocoon jewel wiggle mickey faggoting retardant gypsum"""
    assert [word for word in innocent.split() if words.is_barred(word)] == []


@pytest.mark.parametrize("word", ["foreplay", "pervert", "perverts", "slave", "orgiastic", "ofay"])
def test_these_are_not_for_volunteering_whatever_the_filter(word):
    words = open_lexicon(family_filter=False)
    assert word in words
    assert not words.is_harmless(word)
    assert words.meanings(word) == []


def test_every_everyday_word_is_harmless(words):
    assert all(map(words.is_harmless, listed(words.containing("", everyday=True))))


def test_neither_a_supplied_list_nor_a_house_word_vouches(tmp_path):
    (path := tmp_path / "ours.txt").write_text("star\nzorble\nlamp\n")
    words = open_lexicon(str(path), add=["yeet"], ban=["lamp"], cache=tmp_path)
    assert list(filter(words.is_harmless, ["star", "zorble", "yeet", "lamp"])) == ["star"]


def test_names_and_phrases_run_together_do_not_stand(words):
    junk = "sophia gregory gregories popeye afterall aswell notre lilly multi"
    assert [word for word in junk.split() if word in words] == []


@pytest.mark.parametrize("word", ["cyber", "merch", "mochi", "fudgy", "rebranded", "vlogs"])
def test_newer_words_stand(words, word):
    assert word in words


def test_what_is_everyday(words):
    known = "scone scones normalize normalise colour color reset"
    obscure = "ares sera ins lilly multi hes wales surprize"
    assert list(filter(words.is_everyday, f"{known} {obscure}".split())) == known.split()


def test_for_children_only_the_commonest_words_are_everyday(words):
    easy = words.for_children()
    assert all(map(easy.is_everyday, ["cat", "house", "teacher"]))
    assert all(word in easy and not easy.is_everyday(word) for word in ["jig", "equity"])
    assert words.is_everyday("jig")


def test_the_ukacd_notice_is_word_for_word():
    _, paragraphs = notices()[0]
    licence = (shipped.LICENCES / "scowl.txt").read_text(encoding="utf-8")
    assert " ".join(paragraphs) in " ".join(licence.split())


@pytest.mark.parametrize("word", ["gringo", "rednecks", "gypped", "gyps", "poufter", "popishness"])
def test_the_family_filter_refuses_the_milder_slurs_too(words, word):
    assert words.is_barred(word) and words.is_offensive(word)


def test_a_lively_deal_hides_only_delicate_and_offensive_words(words):
    assert all(map(words.is_harmless, ["medicate", "meta", "eta"]))
    reached, past = set(), []
    for seed in range(40):
        past.append(cards := finish(deal_cards("lively", words, Random(seed), "any", past)).letters)
        racks = [cards[:size] for size in range(4, 8)] + [cards + free for free in ascii_lowercase]
        reached.update(word for rack in racks for word in words_for(rack, words, "any"))
    hidden = {word for word in reached if not words.is_harmless(word)}
    assert len(reached) > 500
    assert all(map(words.is_offensive, hidden - delicate_list(hidden)))
