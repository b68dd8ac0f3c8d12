import errno
import json
import shutil
from contextlib import closing
from pathlib import Path
from threading import Event

import pytest

from appliance.phones.guests import SavedSeat
from appliance.phones.saved_seats import SavedSeats, phones_file
from appliance.storage.files import write_whole
from appliance.storage.folder import DataFolder
from tests.phones.handsets import Handset, PhoneParty

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "phones-format-1.json"
FILE_NAME = "phones.json"
SEATS = SavedSeats({"key": SavedSeat(1, 1, "Zoë", "wrd")}, host="key")


@pytest.fixture
def party():
    party = PhoneParty(2)
    party.owl, party.ann = party.phone_at(2), party.unseated("Ann")
    party.owl.ask("rename", name="Zoë")
    party.draw("WRD")
    party.owl.write("word")
    party.ann.write("sword")
    return party


def test_a_resumed_match_gives_each_phone_its_seat_and_words(party):
    after = party.restarted()
    owl = party.owl.again(after)
    assert owl.screen == "waiting" and after.scan().ask("join", name="Eve") == "Wait for the TV."
    after.choose("Resume the match")
    assert (owl.view["you"]["name"], owl.words) == ("Zoë", ["word"])
    assert party.ann.again(after).words == ["sword"]
    assert owl.view["round"] == party.owl.view["round"]


def test_two_restarts_in_a_row_forget_nobody(party):
    after = party.restarted()
    after.wait(1)
    after = after.restarted()
    after.choose("Resume the match")
    assert party.ann.again(after).words == ["sword"]


def test_starting_afresh_puts_phones_back_in_the_lobby_as_they_return(party):
    after = party.restarted()
    after.choose("Start afresh")
    assert after.table.match.players == []
    party.ann.again(after), party.owl.again(after)
    assert [(player.name, player.seat) for player in after.table.match.players] == [
        ("Zoë", 2),
        ("Ann", None),
    ]


def test_a_seat_that_somebody_has_taken_since_is_not_handed_over(party):
    after = party.restarted()
    after.choose("Start afresh")
    after.tap(2)
    assert party.owl.again(after).screen == "seats"


def test_a_phone_from_another_match_gets_nothing_though_seat_and_name_agree(party):
    other = PhoneParty(2)
    other.unseated("Ann")
    other.draw("CAT")
    after = PhoneParty(
        saved=other.box.saved, remembered=party.sessions.dispatcher.guests.saved_seats()
    )
    after.choose("Resume the match")
    assert party.ann.again(after).screen == "seats"


def test_a_ruling_from_before_the_restart_is_refused():
    party = PhoneParty(3)
    phone = party.phone_at(1)
    party.deal("ATSR").buzz(2)
    before, after = party.restarted(), party.restarted()  # alike in all that has happened
    for box in (before, after):
        box.choose("Resume the match")
    stale, phone = phone.again(before).remote["step"], phone.again(after)
    after.wait(1)
    assert "moved on" in phone.aim("use", stale, control="refuse")
    phone.tap("refuse")


def test_a_seats_own_name_is_still_not_a_chosen_one_after_a_restart():
    party = PhoneParty()
    phones = [party.phone_at(1), party.unseated(""), party.unseated("Ann")]
    after = party.restarted()
    for phone in phones:
        phone.again(after)
    assert [player.is_named for player in after.table.match.players] == [
        False,
        True,
    ]  # and no Guest


def test_a_file_of_format_1_still_seats_its_phones(tmp_path):
    shutil.copy(FORMAT_1, tmp_path / FILE_NAME)
    party = PhoneParty(remembered=phones_file(tmp_path).value.by_key)
    seen = []
    for token in ("first-token", "second-token"):
        phone = Handset(party)
        phone.ask("hello", token=token, code="")
        seen.append(phone.view["you"])
    assert seen == [{"number": 2, "name": "Zoë"}, {"number": 13, "name": "Ann"}]


def save(path, seats):
    with closing(DataFolder(path)) as folder:
        folder.open(phones_file(path)).keep(seats)
    return folder.notices()


def test_the_file_keeps_places_but_no_token(party, tmp_path):
    by_key = party.sessions.dispatcher.guests.saved_seats()
    save(tmp_path, SavedSeats(by_key))
    assert phones_file(tmp_path).value.by_key == by_key and len(by_key) == 2
    assert party.owl.token not in (tmp_path / FILE_NAME).read_text()


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b"\xff\0",
        b"[" * 5000,
        b"[]",
        b'{"format": "1"}',
        b'{"format": 1, "phones": {"k": 1}}',
        b'{"format": 1, "phones": {"k": {"player": [], "seat": 1, "name": "", "opening": ""}}}',
        b'{"format": 1, "phones": {"k": {"player": 1, "seat": 1, "name": 1, "opening": ""}}}',
    ],
    ids=range(8),
)
@pytest.mark.usefixtures("no_garbage")
def test_a_damaged_file_is_set_aside_and_begun_again(tmp_path, damage):
    (tmp_path / FILE_NAME).write_bytes(damage)
    notice = "Phones' seats were damaged, and are set aside as phones.json.damaged-1"
    assert save(tmp_path, SEATS) == [notice]
    assert (tmp_path / "phones.json.damaged-1").read_bytes() == damage
    assert phones_file(tmp_path).value == SEATS


def test_a_newer_file_is_left_alone(tmp_path):
    newer = json.dumps({"format": 2, "phones": "different"})
    (tmp_path / FILE_NAME).write_text(newer)
    assert "newer" in save(tmp_path, SEATS)[0]
    assert (tmp_path / FILE_NAME).read_text() == newer


def test_seats_that_the_disk_refused_are_saved_later_unprompted(tmp_path, monkeypatch):
    refusals, written = [OSError(errno.ENOSPC, "Full")] * 2, Event()

    def write(path, text):
        if refusals:
            raise refusals.pop()
        write_whole(path, text)
        written.set()

    monkeypatch.setattr("appliance.storage.saver.RETRY_SECONDS", 0.01)
    monkeypatch.setattr("appliance.storage.kept_file.write_whole", write)
    with closing(DataFolder(tmp_path)) as folder:
        folder.open(phones_file(tmp_path)).keep(SEATS)
        assert written.wait(30)
    assert (phones_file(tmp_path).value, folder.notices()) == (SEATS, [])
