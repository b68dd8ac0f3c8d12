from io import BytesIO

import pytest

from appliance.errors import BuzzwordError
from appliance.make_data import wordnet
from appliance.make_data.meanings import all_meanings
from appliance.make_data.offence import delicate_list
from appliance.words import shipped
from appliance.words.dictionary import Dictionary, compile_dictionary
from appliance.words.index import WordIndex
from appliance.words.lexicon import open_lexicon
from appliance.words.meaning import LONGEST_LINE, Meaning, shortened, words_in
from appliance.words.notices import notices


def test_a_dictionary_finds_each_of_its_words_and_no_other():
    held = {word: [Meaning("noun", f"a {word}")] for word in ("ant", "ants", "bee", "zebra")}
    held["bees"] = [Meaning("noun", "a bee", "plural", "bee")]
    dictionary = Dictionary(BytesIO(compile_dictionary(held)))
    for word in (*held, "", "aaa", "an", "cat", "zzz", "????", "é"):
        assert dictionary.meanings(word) == held.get(word, [])


@pytest.mark.parametrize(
    ("word", "start"),
    [
        ("geese", "plural of GOOSE: web-footed"),
        ("hoping", "form of HOPE:"),
        ("hopping", "form of HOP:"),
        ("was", "past form of BE:"),
        ("happiest", "superlative of HAPPY:"),
        ("liver", "large and complicated"),
    ],
)
def test_the_commonest_meaning_comes_first_and_names_its_root(words, word, start):
    assert words.meanings(word)[0].text.startswith(start)


@pytest.mark.parametrize(
    ("word", "wrong"),
    [("singed", "sing"), ("seed", "see"), ("hoping", "hop"), ("dying", "dye"), ("owner", "own")],
)
def test_a_word_is_not_traced_to_a_root_that_it_only_resembles(words, word, wrong):
    assert wrong not in [meaning.root for meaning in words.meanings(word)]


@pytest.mark.parametrize(
    ("word", "sign"),
    [
        ("turkey", "republic"),
        ("frog", "French"),
        ("tart", "woman"),
        ("fairy", "man "),
        ("broad", "woman"),
        ("screw", "intercourse"),
        ("welsh", "cheat"),
    ],
)
def test_names_and_offensive_senses_are_left_out(words, word, sign):
    assert not any(f" {sign}" in f" {meaning.text}" for meaning in words.meanings(word))


def test_no_offensive_word_is_explained_or_explains_another():
    shown = set(words_in(shipped.MEANINGS.read_text(encoding="ascii")))
    assert shown.isdisjoint(shipped.read_words(shipped.OFFENSIVE))


def test_a_banned_word_is_not_explained_and_explains_no_other():
    words = open_lexicon(ban=["goose"])
    assert words.meanings("goose") == words.meanings("geese") == []


def test_nearly_every_everyday_word_has_a_meaning_that_fits_a_line(words):
    everyday = WordIndex.open(shipped.EVERYDAY)
    lines = [shortened(found[0].text) for found in map(words.meanings, everyday) if found]
    assert len(lines) > 0.98 * len(everyday)
    assert max(map(len, lines)) <= LONGEST_LINE


def test_a_long_meaning_stops_at_a_clause_or_else_between_words():
    start = "a small wading bird of northern shores"
    assert shortened(f"{start}, especially " + "one " * 20) == start
    assert shortened("feather " * 20) == ("feather " * 11).strip() + "…"


@pytest.mark.parametrize("content", [b"", b"ant\tn an ins"])
def test_damaged_meanings_say_to_install_again(tmp_path, monkeypatch, content):
    (path := tmp_path / "meanings.txt").write_bytes(content)
    monkeypatch.setattr(shipped, "MEANINGS", path)
    with pytest.raises(BuzzwordError, match="Install Buzzword again"):
        open_lexicon()


def test_wordnet_is_credited():
    notice = "WordNet 3.0 Copyright 2006 by Princeton University."
    assert notice in (shipped.LICENCES / "wordnet.txt").read_text(encoding="utf-8")
    assert notice in dict(notices())["Meanings"][0]


@pytest.mark.skipif(not wordnet.FOLDER.is_dir(), reason="needs Debian's wordnet-base")
def test_the_build_gives_the_shipped_file():
    listed = set(WordIndex.open(shipped.FULL))
    withheld = delicate_list(listed) | shipped.read_words(shipped.OFFENSIVE)
    built = compile_dictionary(all_meanings(wordnet.read_wordnet(), listed, withheld))
    assert built.splitlines() == shipped.MEANINGS.read_bytes().splitlines()
