import pytest

from appliance.words.english import NOT_ENGLISH
from appliance.words.lexicon import open_lexicon


@pytest.fixture
def opened(tmp_path):
    def open_words(words, name="list.txt"):
        (tmp_path / name).write_text("\n".join(words.split()), encoding="utf-8")
        open_lexicon(str(tmp_path / name), ban=["katze"], cache=tmp_path)
        return open_lexicon(str(tmp_path / name), ban=["katze"], cache=tmp_path)  # from the cache

    return open_words


def test_another_language_has_no_english_meanings_or_filter(opened):
    words = opened("gar Kraut dick Hund Katze laufen schnell essen trinken schön")
    assert NOT_ENGLISH in words.report.lines()
    assert words.meanings("gar") == []
    for word in ("kraut", "dick", "hund", "laufen"):
        assert word in words and words.is_harmless(word) and not words.is_offensive(word)
    assert "katze" not in words and not words.is_harmless("katze")
    assert words.spells_offence("shit")


def test_an_english_list_has_both(opened):
    words = opened("gar kraut sword zorble")
    assert NOT_ENGLISH not in words.report.lines()
    assert words.meanings("gar") and "kraut" not in words


def test_a_long_list_with_our_commonest_words_is_english_whatever_else_it_holds(opened):
    ours = open_lexicon().for_children().containing("", everyday=True)
    commonest = [word for batch in ours for word in batch]
    words = opened(" ".join(f"{word} zq{word} qz{word} xq{word}" for word in commonest))
    assert NOT_ENGLISH not in words.report.lines()


def test_capitals_mark_names_in_an_english_list_in_lower_case(opened):
    words = opened("sword weird Edward NASA ward word")
    assert "edward" not in words and "nasa" not in words and "ward" in words
    assert "2 names" in words.summary
    assert "edward" in opened("Sword Weird Edward ward", "capitals.txt")


def test_german_nouns_count_in_a_hunspell_dictionary(opened, tmp_path):
    (tmp_path / "de.aff").write_text("SFX E Y 1\nSFX E 0 e .")
    words = opened("5 Hund/E Tisch/E schnell/E klein/E ADAC", "de.dic")
    assert all(word in words for word in ("hund", "hunde", "tische", "schnelle"))
    assert "adac" not in words
