"""A person keeps their name, score and words from seat to seat, and from phone to phone."""

import pytest

from appliance.games.registry import replay
from appliance.games.wrd_gem.writing import Writing
from appliance.match import moves
from appliance.menus.lobby import Lobby
from appliance.menus.pause import PauseMenu
from appliance.table.newcomers import JoinQuestion
from appliance.views.scenes import Invitation
from tests.phones.handsets import PhoneParty, play_pattern


def players(party):
    return [(player.name, player.seat) for player in party.table.match.players]


def move(party, phone, seat):
    assert phone.ask("move") == phone.ask("sit", seat=seat) == ""
    play_pattern(party, seat, phone.view["pattern"])


def host_answers(party, gesture):
    assert party.is_at(JoinQuestion)
    party.wait(1)
    gesture(party.host)


@pytest.fixture
def gem():
    party = PhoneParty(2)
    party.table.services.box.invitations = lambda: (
        Invitation("Open the page", (b"\1",), ("Code 123 456",)),
    )
    party.ann = party.unseated("Ann")
    party.draw("WRD")
    party.ann.write("sword")
    party.table.record(moves.Corrected(3, 2))
    return party


def test_a_change_of_seat_takes_the_name_and_the_handicap_along():
    party = PhoneParty(2)
    phone = party.phone_at(2)
    phone.ask("rename", name="Zoë")
    party.table.record(moves.Handicapped(2, junior=True, extra_seconds=30))
    move(party, phone, 5)
    assert players(party) == [("Fox", 1), ("Zoë", 5)] and phone.screen == "home"
    assert party.table.match.player_at(5).extra_seconds == 30
    party.tap(2)
    assert players(party) == [("Fox", 1), ("Owl", 2), ("Zoë", 5)]


def test_a_name_goes_to_a_buzzer_that_was_pressed_first_and_away_again():
    party = PhoneParty(1)
    ann = party.unseated("Ann")
    party.tap(3)
    move(party, ann, 3)
    assert players(party) == [("Fox", 1), ("Ann", 3)]
    assert ann.ask("move") == ann.ask("join", name="") == ""
    assert players(party) == [("Fox", 1), ("Ann", None)]


def test_a_seats_own_name_stays_with_the_seat():
    party = PhoneParty(1)
    move(party, party.phone_at(1), 2)
    assert players(party) == [("Owl", 2)]


def test_a_move_pushes_out_nobody_who_has_a_name_and_can_be_called_off():
    party = PhoneParty(1)
    party.table.record(moves.Renamed(1, "Bo"))
    ann = party.unseated("Ann")
    ann.ask("move")
    assert ann.ask("sit", seat=1).startswith("Seat 1 is Bo's. Choose a free one")
    ann.ask("cancel")
    assert ann.screen == "home" and players(party) == [("Bo", 1), ("Ann", None)]


def test_a_match_that_starts_during_a_move_has_the_player_where_they_were():
    party = PhoneParty(2)
    ann = party.unseated("Ann")
    ann.ask("move")
    party.draw("WRD")
    assert ann.screen == "pad" and ann.ask("move")


def test_a_buzzer_can_be_taken_in_mid_match_with_the_score_and_words(gem):
    gem.pause()
    gem.choose("Phones")
    move(gem, gem.ann, 4)
    gem.hold(1)
    gem.choose("Back to the game")
    assert gem.ann.words == ["sword"] and gem.scores == {4: 2}
    assert replay(gem.box.saved).player_at(4).name == "Ann"


def test_leaving_frees_the_name_the_place_and_the_badge_however_often():
    party = PhoneParty(2)
    phone, stayer = party.unseated("Ann"), party.unseated("Bo")
    for _ in range(40):
        assert phone.ask("leave") == phone.ask("join", name="Ann") == ""
    assert [each.view["you"]["number"] for each in (phone, stayer)] == [13, 14]
    party.choose("Players", "Ann", "Leave the game")
    assert stayer.ask("rename", name="Ann") == ""


def test_another_phone_gets_nothing_until_the_host_agrees_and_then_everything(gem):
    gem.ann.drop()
    new = gem.scan()
    assert new.view["absent"] == [{"number": 13, "name": "Ann"}]
    assert new.ask("join", name=" ann") == ""
    gem.wait(5)
    assert gem.is_at(Writing) and new.screen == "asking" and "sword" not in repr(new.heard)
    gem.pause()
    assert gem.scene.title == "Ann asks to come back"
    host_answers(gem, gem.tap)
    gem.choose("Back to the game")
    assert new.words == ["sword"] and gem.table.match.scores[3] == 2
    assert "another phone" in gem.ann.again().view["setback"]


def test_a_player_who_was_taken_out_can_come_back(gem):
    gem.pause()
    gem.choose("Players", "Ann", "Leave the game", "Back")
    assert "taken out" in gem.ann.view["setback"]
    gem.ann.ask("join", name="Ann")
    gem.wait(0.1)
    host_answers(gem, gem.tap)
    gem.choose("Back to the game")
    assert gem.ann.words == ["sword"] and gem.table.match.scores[3] == 2


def test_a_refused_phone_is_told_and_must_wait(gem):
    gem.ann.drop()
    cheat = gem.scan()
    cheat.ask("join", name="Ann")
    gem.pause()
    host_answers(gem, gem.hold)
    assert "not now" in cheat.view["setback"] and "Ask again in" in cheat.ask("join", name="Ann")
    assert "sword" not in repr(cheat.heard) and gem.ann.again().view["you"]["name"] == "Ann"


def test_nobody_can_ask_for_a_player_whose_phone_is_here(gem):
    cheat = gem.scan()
    assert cheat.view["absent"] == [] and "already called" in cheat.ask("join", name="Ann")


@pytest.mark.parametrize("is_withdrawn", [True, False])
def test_the_question_goes_away_once_it_needs_no_answer(gem, is_withdrawn):
    gem.ann.drop()
    new = gem.scan()
    new.ask("join", name="Ann")
    gem.pause()
    assert gem.is_at(JoinQuestion)
    new.ask("cancel") if is_withdrawn else gem.ann.again()
    gem.wait(0.1)
    assert gem.is_at(PauseMenu) and new.screen == "seats"


def test_the_host_is_asked_at_once_in_the_lobby():
    party = PhoneParty(1)
    party.unseated("Ann").drop()
    new = party.scan()
    new.ask("join", name="Ann")
    party.wait(0.1)
    host_answers(party, party.tap)
    assert party.is_at(Lobby) and players(party) == [("Fox", 1), ("Ann", None)]
    assert new.view["you"]["name"] == "Ann"
