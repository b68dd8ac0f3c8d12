import json

import pytest

from appliance.games.add_letters.racing import GetReady, Open
from appliance.games.add_letters.stage_summary import StageEnd
from appliance.menus.results import RoundResult
from appliance.units import MS
from tests.phones.handsets import PhoneParty

RULINGS = [
    ("enter", {"text": "star"}),
    *(("use", {"control": id_}) for id_ in ("accept-4", "refuse", "undo", "pause", "options")),
]


@pytest.fixture
def party():
    party = PhoneParty(3)
    party.gamemaster, party.racer = party.phone_at(1), party.phone_at(2)
    party.watcher = party.unseated("Ann")
    return party.deal("ATSRQ", "RTEW")


def test_one_tap_accepts_a_word_and_takes_it_off_the_card(party):
    party.buzz(2)
    assert party.gamemaster.view["claimant"]["name"] == "Owl"
    assert "star" in party.gamemaster.answers
    assert party.gamemaster.enter("star") == ""
    assert party.scores == {2: 4} and "star" not in party.gamemaster.answers


def test_only_the_gamemaster_is_sent_the_answers(party):
    onlooker = party.scan()
    party.buzz(2)
    assert "tsar" in json.dumps(party.gamemaster.heard)
    assert "tsar" not in json.dumps([party.racer.heard, party.watcher.heard, onlooker.heard])


def test_with_two_players_nobody_is_sent_the_answers():
    party = PhoneParty(2)
    phones = [party.phone_at(1), party.phone_at(2)]
    party.deal("ATSR").buzz(2)
    assert "tsar" not in json.dumps([phone.heard for phone in phones])


def test_the_card_gives_nothing_away_while_the_next_card_is_face_down(party):
    party.close_stage()
    party.until(GetReady)
    assert (party.gamemaster.view["cards"], party.gamemaster.answers) == ("atsr.", [])


def test_the_card_lists_no_offensive_word_but_can_check_one():
    party = PhoneParty(3)
    gamemaster = party.phone_at(1)
    party.deal("THIS").buzz(2)
    assert "hits" in gamemaster.answers and "shit" not in gamemaster.answers
    gamemaster.enter("shit")
    assert party.scores == {2: 4}


@pytest.mark.parametrize(("do", "fields"), RULINGS)
def test_nobody_else_can_rule_even_knowing_the_step(party, do, fields):
    party.buzz(3, 2)
    party.gamemaster.enter("rat")
    party.wait(1)
    claim = party.table.step
    assert party.racer.aim(do, **fields) and party.watcher.aim(do, **fields)
    assert party.table.step is claim and party.scores == {3: 3}


def test_a_double_tap_never_reaches_the_next_claim(party):
    party.buzz(2, 3)
    party.gamemaster.tap("refuse")
    party.wait(0.2)
    assert party.gamemaster.view["claimant"]["name"] == "Bear"
    assert party.gamemaster.aim("use", control="refuse")
    assert party.queue == [3]
    assert party.gamemaster.enter("rat") == ""
    assert party.scores == {3: 3}


def test_a_late_ruling_never_reaches_the_next_claim(party):
    party.buzz(2, 3)
    party.settle()
    seen = party.gamemaster.remote["step"]
    party.hold(1)
    party.wait(2)
    assert "moved on" in party.gamemaster.aim("enter", seen, text="star")
    assert party.queue == [3] and party.scores == {}


def test_a_ruling_that_was_held_up_on_its_way_is_dropped(party):
    party.buzz(2)
    party.wait(1)
    tapped_ms = party.clock() // MS
    party.wait(2.1)
    assert "too long" in party.gamemaster.aim("use", control="refuse", tapped_ms=tapped_ms)
    assert party.queue == [2]


def test_a_ruling_survives_another_racer_joining_the_queue(party):
    party.tap(2)
    seen = party.gamemaster.remote["step"]
    party.tap(3)
    assert party.gamemaster.aim("enter", seen, text="star") == ""
    assert party.scores == {2: 4}


def test_next_card_does_nothing_once_somebody_has_buzzed(party):
    seen = party.gamemaster.remote["step"]
    party.buzz(3)
    assert party.gamemaster.aim("use", seen, control="move-on")
    assert party.queue == [3]


def test_undo_puts_the_claim_back_and_stops_at_the_deal(party):
    party.buzz(2)
    party.gamemaster.enter("star")
    assert party.gamemaster.controls["undo"]["caption"] == "Takes back Owl's 4 points for STAR."
    party.gamemaster.tap("undo")
    assert party.scores == {} and party.queue == [2]
    party.wait(1)
    assert party.gamemaster.aim("use", control="undo")
    assert party.queue == [2]


def test_an_unlisted_word_can_be_allowed_from_the_phone(party):
    party.buzz(2)
    party.gamemaster.enter("rsta")
    assert party.gamemaster.remote["title"] == "RSTA is not in the list"
    party.gamemaster.tap("allow")
    assert party.scores == {2: 4}


def test_the_phone_cannot_work_the_pause_menu(party):
    party.pause()
    party.wait(1)
    assert party.gamemaster.aim("use", control="back") and party.table.paused_step


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [("rode", "Owl's RODE is refused"), ("erod", "Owl: ERODE +5"), ("erode", "Owl: ERODE +5")],
)
def test_letters_are_completed_unless_they_are_a_word(typed, verdict):
    party = PhoneParty(3)
    gamemaster = party.phone_at(1)
    party.deal("OEDRE").next_card()
    party.buzz(2)
    assert gamemaster.enter(typed) == ""
    assert gamemaster.view["verdict"]["text"].startswith(verdict)


def test_a_search_that_fits_several_words_rules_on_none(party):
    party.buzz(2)
    assert party.gamemaster.enter("rt") == "Tap the word that you heard."
    assert party.queue == [2]


@pytest.mark.parametrize(
    ("gamemaster", "seat", "has_answers"),
    [
        ("host", None, True),
        ("host", 3, False),
        ("winner", 1, True),
        ("winner", 3, False),
        ("winner", None, False),
        ("nobody", None, False),
    ],
)
def test_the_hosts_phone_has_the_answers_only_if_it_rules_and_cannot_race(
    gamemaster, seat, has_answers
):
    party = PhoneParty(3, gamemaster=gamemaster)
    host = party.host_phone(seat and party.phone_at(seat))
    party.deal("ATSR").buzz(2)
    host.enter("tsa")
    assert ("tsar" in json.dumps(host.heard)) == has_answers


def test_the_hosts_phone_cannot_rule_on_its_own_player():
    party = PhoneParty(3, gamemaster="host")
    host = party.host_phone(party.phone_at(2))
    party.deal("ATSR").buzz(2)
    party.wait(1)
    assert set(host.controls) == {"pause", "options"}
    assert host.aim("use", control="accept-4") and host.aim("enter", text="star")
    assert party.scores == {}


def test_with_two_players_the_rival_rules_and_the_claimant_appeals_by_phone():
    party = PhoneParty(2)
    fox, owl = party.phone_at(1), party.phone_at(2)
    party.deal("ATSR").buzz(2)
    assert fox.remote["part"] == "You rule on Owl" and not owl.controls
    fox.tap("refuse")
    assert not fox.controls.keys() & {"check", "typing"}
    assert owl.enter("star") == "" and party.scores == {2: 4}


def test_each_racers_phone_says_where_they_stand():
    party = PhoneParty(4)
    phones = [party.phone_at(seat) for seat in (2, 3, 4)]
    party.deal("ATSR").buzz(2, 3)
    titles = [phone.view["title"] for phone in phones]
    assert titles == ["Your turn", "You are in the queue", "Owl is speaking"]
    for word in ("moon", "star"):
        party.wait(1)
        party.enter(word)
    party.until(Open)
    party.wait(0.2)
    titles = [phone.view["title"] for phone in phones]
    assert titles == ["Blocked for a moment", "Hands on your buzzer", "Hands on your buzzer"]


def test_the_card_follows_the_role_to_the_next_round(party):
    party.buzz(2)
    party.gamemaster.enter("star")
    party.until(Open)
    party.gamemaster.tap("move-on")
    party.until(StageEnd)
    party.gamemaster.tap("carry-on")
    party.until(RoundResult)
    party.gamemaster.tap("next-round")
    party.until(Open)
    assert "wet" in party.racer.answers
    assert party.gamemaster.screen == "home"


@pytest.mark.parametrize(
    ("word", "verdict"),
    [
        ("star", "Owl: STAR +4"),
        ("moon", "Owl's MOON is refused: wrong letters"),
        ("sat", "Owl's SAT is refused: needs the fourth card"),
    ],
)
def test_the_card_says_what_a_check_did_until_the_next_race(party, word, verdict):
    party.buzz(2)
    party.gamemaster.enter(word)
    party.until(Open)
    assert party.gamemaster.view["verdict"]["text"] == verdict
    party.buzz(3)
    assert party.gamemaster.view["verdict"] is None


def test_the_cards_clock_is_the_tvs(party):
    for _ in range(3):
        party.wait(1.5)
        assert party.gamemaster.remote["clock"]["seconds"] == party.scene.countdown.seconds_left
