import pytest

from appliance.errors import BuzzwordError
from appliance.settings.words import open_words, terminal_reports, tv_reports, word_lists
from tests.storage.helpers import keep_house_word


@pytest.fixture
def tournament(tmp_path):
    path = tmp_path / "lists/new words.txt"
    path.parent.mkdir()
    path.write_text("zorble\nstar\n")
    return path


@pytest.mark.parametrize(
    "name",
    [
        '"lists/new words.txt"',
        '"LISTS/New Words.TXT"',
        r'"lists\new words.txt"',
        r'"lists\\new words.txt"',
        r"'.\lists\new words.txt'",
        r'"D:\lists\new words.txt"',
        r"C:\Users\Sam\lists\new words.txt  # copied to the card",
    ],
)
def test_a_file_is_found_from_the_settings_file_however_it_is_spelled(load, tournament, name):
    assert tournament.samefile(load(f"word_list = {name}").preferences.word_list)


def test_a_supplied_list_is_offered_beside_ours_and_compiled_once(load, tournament):
    assert word_lists(load("")) == {"full": "Full", "everyday": "Everyday"}
    settings = load(f"word_list = '{tournament}'")
    assert list(word_lists(settings).values()) == ["Full", "Everyday", "new words.txt"]
    assert "zorble" in open_words(settings, settings.preferences)
    assert "zorble" not in open_words(settings, settings.preferences._replace(word_list="full"))
    assert len(list(settings.data_folder.glob("cache/*"))) == 1


def test_house_kept_and_banned_words_all_apply(load):
    settings = load('house_words = ["zorble"]\nbanned_words = ["star", "snarg"]')
    keep_house_word(settings, "blorf")
    keep_house_word(settings, "snarg")
    words = open_words(settings, settings.preferences)
    candidates = ["zorble", "blorf", "snarg", "star", "rats", "wop"]
    assert [word for word in candidates if word in words] == ["zorble", "blorf", "rats"]
    assert "wop" in open_words(settings, settings.preferences._replace(family_filter=False))


def test_a_file_of_words_is_reported_on(load, tmp_path):
    (tmp_path / "ban.txt").write_text("# Never again\nStar\nSTAR\nqi\nCafé\n", encoding="utf-16")
    settings = load('banned_words = "ban.txt"')
    assert settings.banned_words == ("star", "cafe")
    assert terminal_reports(settings, open_words(settings, settings.preferences)) == [
        "ban.txt: took 2 words; skipped 2 (1 under 3 letters, 1 repeated)",
        '  Read as one word on each line. Taken: STAR, CAFE. Skipped: "qi".',
    ]


def test_several_house_or_banned_words_may_share_a_line(load, tmp_path):
    (tmp_path / "house.txt").write_text("tras, srat")
    (tmp_path / "ban.txt").write_text("rats, star\ntsar, arts")
    settings = load('house_words = "house.txt"\nbanned_words = "ban.txt"')
    assert settings.house_words == ("tras", "srat")
    assert settings.banned_words == ("rats", "star", "tsar", "arts")


def test_the_tv_gives_no_offensive_or_banned_word_as_an_example(load, tmp_path):
    (tmp_path / "list.txt").write_text("shit\ns-h-i-t\nrats\nstar\nx-ray")
    (tmp_path / "ban.txt").write_text("rats\nf*ck\nsh1t")
    settings = load('word_list = "list.txt"\nbanned_words = "ban.txt"')
    listed, banned = tv_reports(settings, open_words(settings, settings.preferences))
    assert listed[1] == 'Read as one word on each line. Taken: STAR. Skipped: "x-ray".'
    assert banned[1] == "Read as one word on each line."


def test_the_kept_words_are_reported_on_once_somebody_has_edited_them(load, tmp_path):
    settings = load('data_folder = "."')
    keep_house_word(settings, "blorf")
    words = open_words(settings, settings.preferences)
    assert terminal_reports(settings, words) == []
    (tmp_path / "house-words.txt").write_text("blorf\nr2d2")
    assert terminal_reports(settings, words)[0].startswith("house-words.txt: took 1 word; skipped")


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "is empty"), (b"\0\1\2", "not a text file"), (b"cat\n" * 300_000, "too large")],
    ids=["empty", "binary", "huge"],
)
def test_an_unusable_file_of_words_is_refused_with_its_key(load, tmp_path, content, cause):
    (tmp_path / "house.txt").write_bytes(content)
    with pytest.raises(BuzzwordError, match=f"line 1: house_words.*{cause}"):
        load('house_words = "house.txt"')


@pytest.mark.parametrize("key", ["house_words", "banned_words"])
@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("hot dog", ""),
        ("hot dog\nice cream", ""),
        ("hot dog\nrats\nstar", "rats star"),
        ("rats\nhot  dog\nstar", "rats star"),
        ("rats\n- fish & chips\n2. son of a gun", "rats"),
        ("rats - pests\nhot dog - a sausage\nstar # ours", "rats star"),
        ("rats, hot dog, star", "rats star"),
        ("hot dog, rats", "rats"),
        ("Word,Who\nhot dog,Ann\nrats,Bob", "rats"),
    ],
)
def test_a_phrase_is_skipped_and_reported(load, tmp_path, key, text, words):
    (tmp_path / "ours.txt").write_text(text)
    settings = load(f'{key} = "ours.txt"')
    assert getattr(settings, key) == tuple(words.split())
    assert " phrase" in (settings.house_report or settings.banned_report).headline


def test_a_phrase_in_the_settings_file_is_skipped_and_reported(load):
    settings = load('banned_words = ["hot dog", "rats"]')
    assert settings.banned_words == ("rats",)
    assert settings.banned_report.headline.endswith("took 1 word; skipped 1 (1 phrase)")


def test_words_between_spaces_can_be_asked_for(load, tmp_path):
    (tmp_path / "ours.txt").write_text("# read: every word\nrats star")
    assert load('banned_words = "ours.txt"').banned_words == ("rats", "star")
