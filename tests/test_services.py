"""The table with a real journal, settings and word lists behind it."""

import errno
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from types import SimpleNamespace

import pytest

from appliance.buzzers.source import Precision
from appliance.menus.naming import rename
from appliance.menus.results import RoundResult
from appliance.services.box import LiveAppliance
from appliance.settings import Settings
from appliance.settings.house_words import recall_house_words
from appliance.settings.remembered import recall
from appliance.table.pages import Pages
from appliance.table.preferences import Preferences
from appliance.table.services import Seating
from appliance.table.step import Working
from tests.flows.party import Party
from tests.history.evening import ENDED, FINISHED, round_won, solo, spoil_root, store, tamper, win
from tests.storage.helpers import live_box


@pytest.fixture
def settings():
    return Settings(Preferences(dealer="shuffle", rounds=1))


@pytest.fixture
def plug_in(settings):
    """Each call switches the last box off, and starts another on the same folder."""

    def plug_in(players=0, settings=settings):
        stack.close()
        return Party(players, make_box=partial(live_box, stack, settings))

    with ExitStack() as stack:
        yield plug_in


def test_a_match_and_its_house_word_outlive_the_box(plug_in):
    party = plug_in(3).deal("ATSRENV")
    party.claim(2, "tras")
    party.choose("Allow it")
    party = plug_in()
    party.choose("Resume the match")
    assert party.scores == {2: 4} and "tras" in party.box.words


@pytest.mark.parametrize(
    ("newcomer", "title", "is_asked"),
    [("", "Add Letters", False), ("Zed", "Add Letters", True), ("", "Quiz", True)],
)
def test_after_a_restart_only_new_players_are_asked_if_they_are(plug_in, newcomer, title, is_asked):
    plug_in(3).deal("ATSRENV")
    party = plug_in()
    party.choose("Start afresh")
    party.tap(1, 2)
    if newcomer:
        rename(party.table, party.table.match.players[0], newcomer)
    party.choose(f"Play {title}")
    party.until_done_working()
    assert (party.table.flow is None) == is_asked


def test_a_dropped_house_word_stops_counting_at_once_and_for_good(plug_in):
    box = plug_in().box
    for word in ("tras", "srat"):
        box.word_lists.keep_house_word(word)
    box.word_lists.drop_house_word("tras")
    box.word_lists.drop_house_word("star")
    for words in (box.words, plug_in().box.words):
        assert words.house_words() == ["srat"]
        assert [word in words for word in ("tras", "srat", "star")] == [False, True, True]


def test_choices_are_remembered_and_change_the_word_list(plug_in):
    party = plug_in(2)
    assert "sterna" in party.box.words
    party.choose("Options", "Words", "Word list", "Everyday")
    assert "sterna" not in party.box.words
    assert "sterna" not in plug_in().box.words


def test_a_list_that_has_gone_is_refused_and_the_old_one_stays(plug_in, settings, tmp_path):
    own = tmp_path / "own.txt"
    own.write_text("star\nrats\n")
    preferences = settings.preferences._replace(word_list=str(own))
    party = plug_in(2, replace(settings, preferences=preferences))
    party.choose("Options", "Words", "Word list", "Full")
    party.tap(1)
    own.unlink()
    party.choose("Word list", "own.txt")
    assert party.scene.title == "The word list is unchanged"
    assert party.box.preferences.word_list == "full"


def test_the_records_show_a_finished_match(plug_in):
    party = plug_in(3).deal("RTEWZ")
    party.claim(2, "wet")
    party.until(RoundResult)
    party.choose("Crown the champion", "Back to the lobby", "More", "Records")
    assert party.scene.columns[0].lines == (("Owl", "Add Letters, 3 points"),)


def test_a_regular_and_her_title_outlive_the_box_but_an_animal_gets_none(plug_in):
    party = plug_in(3)
    party.choose("Players", "Owl", "Name", "Mum", "Done", "Junior", "Back", "Back")
    for winner in (2, 3):
        party.deal("RTEWZ").claim(winner, "wet")
        party.until(RoundResult)
        party.choose("Crown the champion")
        party = plug_in(3)
        party.tap(2)
        party.hold(2)
    mum = party.table.match.player_at(2)
    assert (mum.name, mum.junior) == ("Mum", True)
    party.choose("More", "Records")
    assert party.scene.columns[1].lines == (("Mum", "1 title"),)


def test_a_personal_best_includes_the_match_that_has_just_ended(plug_in):
    party, found = plug_in(), []
    party.box.memory.start_journal(solo(*round_won(), *round_won(), ENDED))
    job = party.box.memory.personal_best("Fox", "wrd-gem", 2)
    party.table.go(Working(party.table, party.scene, job, found.append))
    while not found:
        party.table.step.work()
    assert found == [2]


def test_about_carries_the_notices(plug_in):
    party = plug_in(1)
    party.choose("More", "About")
    text = ""
    while party.is_at(Pages):
        text += " ".join(party.scene.paragraphs)
        party.tap(1)
    assert all(name in text for name in ("J Ross Beresford", "SCOWL", "wordfreq", "Nunito"))


def test_the_self_test_counts_presses_and_lights_the_lamp(plug_in):
    party = plug_in(1)
    party.choose("More", "Self-test")
    party.switch(5, True)
    party.wait(0.1)
    assert (party.scene.seats[4].presses, party.lit) == (1, {5})


def test_the_self_test_names_a_worn_switch(plug_in):
    party = plug_in(1)
    party.choose("More", "Self-test")
    for closed, seconds in [(True, 0.1), (False, 0.007), (True, 0.1), (False, 0.1)]:
        party.switch(5, closed)
        party.wait(seconds)
    assert party.scene.seats[4][3:] == (1, "worn: 1 drop-out", True)
    assert party.view.tip.startswith("Seat 5's switch is worn")


def test_with_nowhere_to_save_the_box_says_so_and_plays_on(plug_in, settings, tmp_path):
    (tmp_path / "file").touch()
    party = plug_in(3, replace(settings, data_folder=tmp_path / "file" / "data"))
    party.choose("Options", "Volume", "Quieter", "Back", "Back")
    party.deal("ATSRENV").claim(2, "star")
    assert party.scores == {2: 4}
    party.box.memory.flush()
    assert [notice.split(":")[0] for notice in party.view.notices] == [
        "Not saving",
        "Choices are not saved",
        "Past deals are not saved",
    ]


def test_software_timing_and_silence_are_never_hidden(plug_in):
    party = plug_in()
    assert party.view.notices == ()
    silent = party.box.devices._replace(speaker=SimpleNamespace(problem="no device"))
    box = party.table.services.box = LiveAppliance(silent)
    box.seating = Seating(precisions={1: Precision("software", 10_000_000)})
    assert party.view.notices == ("No sound", "Buzzers are software-timed: dead heat within 10 ms")


def edited(settings, **keys):
    return replace(settings, preferences=settings.preferences._replace(**keys))


def resume(party):
    party.choose("Resume the match")
    assert party.is_at(Pages)
    title = party.scene.title
    party.tap(1)
    return title


@pytest.mark.parametrize(
    ("key", "before", "after", "word", "counted_before"),
    [
        ("word_list", "full", "everyday", "sterna", True),
        ("word_list", "everyday", "full", "sterna", False),
        ("family_filter", True, False, "wop", False),
        ("family_filter", False, True, "wop", True),
    ],
)
def test_a_resumed_match_keeps_its_rules_and_the_host_keeps_their_choices(
    plug_in, settings, key, before, after, word, counted_before
):
    plug_in(3, edited(settings, **{key: before})).deal("ATSRENV")
    settings = edited(settings, **{key: after})
    party = plug_in(settings=settings)
    resume(party)
    assert (word in party.box.words) == counted_before
    party.claim(2, "tras")
    party.choose("Allow it")
    party.box.prefer(party.box.preferences._replace(volume=3))
    party.table.end_match()
    party.choose("Rematch")
    assert (word in party.box.words) != counted_before and "tras" in party.box.words
    assert getattr(party.table.match.began, key) == after
    remembered = plug_in(settings=settings).box.preferences
    assert (getattr(remembered, key), remembered.volume) == (after, 3)
    assert key not in (settings.data_folder / "choices.json").read_text()


def test_a_match_whose_list_has_gone_says_so_and_keeps_its_filter(
    plug_in, settings, tmp_path, words
):
    (own := tmp_path / "own.txt").write_text("\n".join(words.starting_with("st", 5)))
    plug_in(3, edited(settings, word_list=str(own))).start("WRD GEM", "STR")
    own.unlink()
    party = plug_in(settings=edited(settings, family_filter=False))
    assert resume(party) == "This match's word list cannot be used"
    assert "sterna" in party.box.words and "wop" not in party.box.words


@pytest.fixture
def full_disk(monkeypatch):
    def refuse(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    @contextmanager
    def while_full():
        with monkeypatch.context() as patch:
            patch.setattr("os.fsync", refuse)
            yield

    return while_full


@pytest.mark.parametrize("later", ["flush", "close"])
def test_what_a_full_disk_refused_holds_and_is_saved_later(plug_in, settings, full_disk, later):
    party = plug_in(2)
    party.box.word_lists.keep_house_word("zorb")
    party.box.memory.flush()
    with full_disk():
        party.box.word_lists.keep_house_word("tras")
        party.box.word_lists.drop_house_word("zorb")
        party.choose("Options", "Words", "Word list", "Everyday")
        party.box.memory.flush()
        assert party.box.word_lists.house_words() == ["tras"]
        assert party.view.notices == (
            "House words are not saved: No space left on device",
            "Choices are not saved: No space left on device",
        )
    getattr(party.box.devices.folder, later)()
    assert party.view.notices == ()
    assert (recall(settings)[0].word_list, recall_house_words(settings)) == ("everyday", ("tras",))


def test_a_house_word_from_the_settings_stays_removed_until_it_is_allowed_again(plug_in, settings):
    settings = replace(settings, house_words=("yeet", "zorb"))
    party = plug_in(2, settings)
    party.choose("Options", "Words", "House words", "ZORB")
    assert "stays in your settings" in party.scene.caption
    party.choose("Remove it")
    box = plug_in(settings=settings).box
    assert box.word_lists.house_words() == ["yeet"]
    box.word_lists.keep_house_word("zorb")
    assert "zorb" in plug_in(settings=settings).box.words


def test_the_records_name_a_damaged_match_and_show_the_rest(plug_in, settings):
    tamper(store(settings.data_folder, win("Ada"), FINISHED), "DELETE FROM moves WHERE match = 1")
    party = plug_in(1)
    party.choose("More", "Records")
    assert party.view.notices == ("Saved match 1 is damaged",)
    assert party.scene.columns[0].lines[0] == ("Zoë", "Add Letters, 10 points")


def test_the_records_of_a_corrupt_file_are_salvaged_and_shown(plug_in, settings):
    spoil_root(store(settings.data_folder, win("Ada"), FINISHED), "standings")
    party = plug_in(1)
    party.choose("More", "Records")
    assert party.view.notices == ("A damaged journal was set aside: kept 2 of 2 matches",)
    assert len(party.scene.columns[0].lines) == 2


def test_a_name_that_cannot_be_drawn_is_refused_with_the_reason(plug_in):
    party = plug_in(1)
    fox = party.table.match.players[0]
    assert "no font" in rename(party.table, fox, "Bo \U0001d2e0\U00016fe1\U0001b170")
    assert "at least one letter" in rename(party.table, fox, "\ufe0f")
    assert fox.name == "Fox"
