import pytest

from appliance.games.add_letters.racing import Open
from appliance.menus.lobby import Lobby
from appliance.phones.guests import MOST_GUESTS
from appliance.screen.keyboard import SEAT_KEYS
from appliance.table.services import Seating
from appliance.views import scenes
from appliance.views.scenes import Invitation
from tests.phones.handsets import Handset, PhoneParty, play_pattern


def wrong(party):
    return f"{(int(party.sessions.join_codes.short_code) + 1) % 10**6:06}"


def names(party):
    return [player.name for player in party.table.match.players]


def test_either_code_lets_a_phone_in():
    party = PhoneParty(2)
    code = party.sessions.join_codes.short_code
    spaced = [f"{code[:3]}{between}{code[3:]}" for between in ("", " ", "-", " \N{EN DASH} ", ".")]
    wide = "".join(chr(ord("\N{FULLWIDTH DIGIT ZERO}") + int(digit)) for digit in code)
    for given in (party.sessions.join_codes.secret, *spaced, wide, f"Code {code}"):
        phone = Handset(party)
        assert phone.hello(given) == ""
        assert phone.screen == "seats"


@pytest.mark.parametrize(
    ("do", "fields"),
    [
        ("hello", {"token": "", "code": ""}),
        ("hello", {"token": "made-up", "code": "é"}),
        ("join", {"name": "Eve"}),
        ("ping", {}),
    ],
)
def test_without_a_code_a_phone_is_shown_nothing_and_hung_up_on(do, fields):
    party = PhoneParty(2)
    phone = Handset(party)
    assert phone.ask(do, **fields)
    assert phone.is_hung_up
    assert [set(message) for message in phone.heard] == [{"reply", "refused"}]
    assert names(party) == ["Fox", "Owl"]


def test_after_five_guesses_even_the_right_code_must_wait():
    party = PhoneParty()
    join_codes = party.sessions.join_codes
    assert all("not the code" in Handset(party).hello(wrong(party)) for _ in range(5))
    assert "Too many" in Handset(party).hello(join_codes.short_code)
    assert Handset(party, "another").hello(join_codes.short_code) == ""
    party.wait(15)
    assert Handset(party).hello(join_codes.short_code) == ""


def test_guessing_from_many_addresses_is_limited_too_but_locks_out_no_scanner():
    party = PhoneParty(2)
    seated = party.phone_at(1)
    refusals = [Handset(party, f"guesser {n}").hello(wrong(party)) for n in range(30)]
    assert sum("not the code" in refusal for refusal in refusals) == 20
    assert party.scan().screen == "seats"
    assert seated.again().view["you"]["name"] == "Fox"


def test_the_pattern_takes_the_seat_without_working_the_lobbys_menu():
    party = PhoneParty(2)
    phone = party.phone_at(2)
    assert party.is_at(Lobby) and party.scene.choices.selected == 0
    assert phone.ask("rename", name="  Zoë <b>") == ""
    assert names(party) == ["Fox", "Zoë <b>"]
    party.tap(2)
    assert party.scene.choices.selected == 1


def test_a_free_seat_is_joined_by_its_pattern():
    party = PhoneParty()
    party.phone_at(5)
    assert names(party) == ["Lynx"]


def test_working_the_menu_as_usual_gives_no_seat_away():
    party = PhoneParty(2)
    phone = party.scan()
    phone.ask("sit", seat=1)
    play_pattern(party, 1, ["Tap", "Tap", "Tap", "Hold"])
    assert phone.screen == "seats" and "not the pattern" in phone.view["setback"]


@pytest.mark.parametrize("wrong_seat", [2, 5], ids=["taken", "empty"])
def test_the_pattern_on_another_buzzer_gives_only_a_warning(wrong_seat):
    party = PhoneParty(2)
    phone = party.scan()
    phone.ask("sit", seat=1)
    play_pattern(party, wrong_seat, phone.view["pattern"])
    assert party.is_at(Lobby) and party.scene.choices.selected == 0
    assert names(party) == ["Fox", "Owl"] and phone.view["answer"] == []
    assert [each.id for each in party.view.prompts] == ["patterns", "dismiss"]
    party.wait(30)
    assert f"If it is yours, choose seat {wrong_seat}." in phone.view["setback"]


def test_on_a_laptop_the_phone_names_the_key():
    party = PhoneParty(seating=Seating(keys=SEAT_KEYS))
    phone = party.scan()
    assert phone.view["seats"][5]["key"] == "2"
    phone.ask("sit", seat=2)
    assert phone.view["buzzer"] == "key 4"
    party.tap(6)
    assert phone.view["warning"] == "That was key 2. If it is yours, choose seat 6."


def test_a_long_hold_gets_the_buzzers_back_from_a_phone_for_longer_each_time():
    party = PhoneParty(2)
    for seat, rest in ((3, 20), (4, 40)):
        assert party.scan().ask("sit", seat=seat) == ""
        party.lean(1, seconds=3.01)
        assert party.scan().ask("sit", seat=9) == f"Try seat 9 again in {rest} s."
        party.tap(1)
        party.wait(rest)
    assert party.is_at(Lobby) and party.scene.choices.selected == 2


def test_join_sent_twice_counts_once():
    party = PhoneParty()
    assert party.unseated("").ask("join", name="") == "" and names(party) == ["Guest"]


def test_an_unanswered_prompt_gives_the_buzzer_back_for_longer_each_time():
    party = PhoneParty(2)
    waits = []
    for _ in range(3):
        assert party.scan().ask("sit", seat=1) == ""
        party.wait(30)
        waits.append(party.scan().ask("sit", seat=1))
        party.tap(1)
        party.wait(8)
    assert waits == [f"Try seat 1 again in {seconds} s." for seconds in (2, 4, 8)]
    assert party.scene.choices.selected == 3


def test_a_seat_with_a_phone_is_not_on_offer_until_that_phone_is_offline():
    party = PhoneParty(2)
    old = party.phone_at(1)
    assert party.scan().ask("sit", seat=1).startswith("Seat 1 already has a phone. If it is yours")
    old.drop()
    party.phone_at(1)
    assert "Fox is now on another phone. To use this one" in old.again().view["setback"]


def test_during_a_match_a_seat_is_taken_from_the_pause_menu():
    party = PhoneParty(3)
    party.table.services.box.invitations = lambda: (
        Invitation("Open the page", (b"\1",), ("Code 123 456",)),
    )
    party.deal("ATSR")
    assert "pause" in party.scan().ask("sit", seat=2)
    party.pause()
    party.choose("Phones")
    assert isinstance(party.scene, scenes.InvitationsScene)
    gamemaster = party.phone_at(1)
    party.hold(1)
    party.choose("Back to the game")
    assert gamemaster.screen == "card"


def test_a_prompt_ends_when_the_match_starts_so_the_buzzer_races():
    party = PhoneParty(3)
    phone = party.scan()
    phone.ask("sit", seat=2)
    party.deck.deals = ["ATSR"]
    party.click("Play Add Letters", "Skip: we know it")
    party.until(Open)
    party.tap(2)
    assert party.queue == [2] and phone.screen == "seats"


def test_twenty_players_is_the_limit():
    party = PhoneParty()
    for _ in range(20):
        party.unseated("")
    assert "full" in party.scan().ask("join", name="")
    assert "full" in party.scan().ask("sit", seat=2)
    assert len(set(names(party))) == 20


def test_a_name_is_free_again_once_its_phone_has_left():
    party = PhoneParty(1)
    ann = party.unseated("Ann")
    assert (
        party.scan().ask("join", name="ANN").startswith("Somebody is already called ANN. If that")
    )
    ann.ask("leave")
    party.unseated("Ann")
    assert names(party) == ["Fox", "Ann"] and ann.screen == "seats"


def test_a_phone_can_leave_while_the_tv_shows_its_players_menu():
    party = PhoneParty(1)
    ann = party.unseated("Ann")
    party.choose("Players", "Ann")
    ann.ask("leave")
    party.choose("Back")
    assert [item.label for item in party.scene.choices.items] == ["Back", "Fox"]


def test_a_player_who_is_removed_on_the_tv_takes_the_phones_powers_with_them():
    party = PhoneParty(2)
    phone = party.phone_at(2)
    party.choose("Players", "Owl", "Leave the game", "Back")
    party.tap(2)
    assert phone.ask("rename", name="Mine") == "Take a seat first."


def test_new_names_are_limited():
    phone = PhoneParty(1).phone_at(1)
    assert [bool(phone.ask("rename", name=f"N{n}")) for n in range(11)] == [False] * 10 + [True]


def test_a_second_tab_replaces_the_first():
    first = PhoneParty(1).phone_at(1)
    second = first.again()
    assert first.is_hung_up and first.heard[-1] == {"replaced": True}
    assert first.ask("rename", name="Old") and not second.ask("rename", name="New")


def test_a_crowd_of_idle_phones_pushes_out_no_player():
    party = PhoneParty(1)
    player = party.phone_at(1)
    player.drop()
    crowd = [party.scan() for _ in range(MOST_GUESTS + 5)]
    assert sum(not phone.is_hung_up for phone in crowd) == MOST_GUESTS - 1
    assert player.again().view["you"]["name"] == "Fox"


def test_a_phone_is_told_when_nobody_is_champion():
    party = PhoneParty(2)
    phone = party.phone_at(1)
    party.start("WRD GEM").pause()
    party.choose("End the match", "Yes, end it")
    assert phone.view["title"] == "Nobody scored"
