"""Slips of the finger, late words and lost phones, on the real page."""

import pytest

from appliance.games.add_letters.claims import Claiming
from appliance.games.add_letters.racing import Open
from appliance.games.wrd_gem.writing import Writing
from appliance.menus.results import RoundResult
from appliance.table.newcomers import JoinQuestion
from appliance.words.spelling import fold
from tests.phones.web.browsing import IS_IN_SIGHT

HOLD_RULINGS = """() => {
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) {
    if (JSON.parse(text).step) window.letGo = () => send.call(this, text);
    else send.call(this, text);
  };
}"""


@pytest.fixture
def ann(live, open_phone):
    """A phone with no buzzer, whose notepad is open."""
    party = live(1)
    phone = open_phone(party)
    phone.enter("#guest-name", "Ann")
    phone.sees("#home")
    party.start("WRD GEM", "WRD").until(Writing)
    phone.sees("#pad")
    return phone


def written(phone):
    return phone.party.table.match.round.written.get(2, [])


def test_the_page_spells_words_as_the_box_does(ann):
    signs = [sign for sign in map(chr, [*range(33, 0x250), 0x200B, 0xFB01]) if not sign.isspace()]
    script = "async (signs) => signs.map((await import('./spelling.js')).folded)"
    assert ann.page.evaluate(script, signs) == list(map(fold, signs))

    ann.enter("#word", "w0ndered Wærd. sword's")
    ann.has_saved("waerd")
    assert written(ann) == ["waerd"] and ann.page.input_value("#word") == "w0ndered sword's"
    assert ann.texts("#hint.problem") == ["W0NDERED: “0” is not a letter from A to Z"]


def test_done_takes_the_word_being_typed_and_waits_for_a_flawed_one(ann):
    ann.party.settle()
    ann.party.tap(1)
    ann.page.fill("#word", "drawer")
    ann.tap("#done")
    ann.sees("#toast:has-text('Fix or clear DRAWER')")
    ann.page.fill("#word", "sword weird")
    ann.tap("#done")
    ann.sees("#words")
    assert written(ann) == ["sword", "weird"] and ann.page.is_hidden("#missed")


def test_at_time_a_sound_word_goes_in_and_any_other_is_named(ann):
    ann.page.fill("#word", "sword wiz")
    ann.catch_up()
    ann.party.wait(121)
    ann.sees("#words")
    assert written(ann) == ["sword"] and ann.texts("#missed b") == ["WIZ"]


def test_a_word_in_the_field_counts_when_the_host_ends_the_writing(ann):
    ann.page.fill("#word", "sword")
    ann.catch_up()
    ann.party.settle()
    ann.party.key("right")
    ann.party.choose("Yes, pens down")
    ann.sees("#words")
    assert written(ann) == ["sword"] and ann.page.is_hidden("#missed")


def test_a_refusal_stays_in_sight_on_a_screen_that_scrolls(ann):
    ann.page.set_viewport_size({"width": 320, "height": 200})
    ann.enter("#word", "drawer")
    for end in (0, 1000):
        ann.page.locator("#pad").evaluate("(pad, top) => { pad.scrollTop = top }", end)
        assert ann.page.locator("#hint.problem").evaluate(IS_IN_SIGHT)


def test_every_late_word_is_named_until_its_owner_has_seen_it(ann):
    ann.switch_wifi(on=False)
    ann.enter("#word", "sword weird wizard")
    ann.sees("#offline")
    ann.party.wait(121)
    ann.switch_wifi(on=True)
    ann.sees("#missed:has-text('Not added. Too late. SWORD, WEIRD, WIZARD')")
    ann.page.reload()
    ann.sees("#words")
    ann.fits("late", "#missed")
    ann.tap("#missed-seen")
    assert ann.page.is_hidden("#missed")


def test_a_double_tap_removes_one_word_which_can_be_put_back(ann):
    ann.write("sword", "weird")
    cross = ann.page.locator("[aria-label='Remove weird']").bounding_box()
    for _ in range(2):
        ann.page.touchscreen.tap(cross["x"] + 24, cross["y"] + 24)
    ann.write("word")
    assert written(ann) == ["sword", "word"]
    ann.fits("removed", ".put-back")
    ann.tap(".put-back")
    ann.has_saved("weird")


def test_a_new_phone_comes_back_to_the_words_and_their_verdicts(ann, open_phone):
    party = ann.party
    ann.write("word", "wayward")
    ann.page.close()
    new = open_phone(party)
    new.sees("#absent button")
    new.fits("absent", "#absent button", "#guest-name")
    new.tap("#absent button")
    new.sees("#asking")
    new.fits("asking", "#stop-asking")
    party.pause()
    party.until(JoinQuestion)
    party.wait(1)
    party.tap(1)
    party.choose("Back to the game")
    new.has_saved("wayward")

    party.wait(121)
    party.choose("Type the words")
    party.enter("word")
    while not party.is_at(RoundResult):
        party.wait(1)
        party.key("enter")
    new.sees("#recap .shared:has-text('shortest, but shared')")
    new.fits("recap", "#recap .shared")


def test_changing_seats_past_a_taken_one_and_the_wrong_buzzer(live, open_phone):
    party = live(1)
    open_phone(party).sit(1)
    ann = open_phone(party)
    ann.enter("#guest-name", "Ann")
    ann.tap("#move")
    ann.tap("#seat-list button:has(.seat-1)")
    ann.sees("#toast:has-text('If it is yours, close the page on it')")
    ann.fits("moving", "#stay", "#leave")
    ann.tap("#seat-list button:has(.seat-2)")
    ann.sees("#pattern")
    party.tap(3)
    ann.sees("#prompt-note:has-text('If it is yours, choose seat 3')")
    ann.fits("wrong-buzzer", "#prompt-note", "#not-mine")
    ann.tap("#not-mine")
    ann.sit(3)
    assert [player.name for player in party.table.match.players] == ["Fox", "Ann"]


def test_enter_takes_the_only_word_left_and_never_refuses_a_search(live, open_phone):
    party = live(3)
    gamemaster = open_phone(party).sit(1)
    party.deal("RETS").tap(2)
    party.wait(1)
    gamemaster.sees("#refuse:enabled")
    for search in ("e", "zz", "s3t"):
        gamemaster.enter("#search", search)
        gamemaster.catch_up()
    gamemaster.sees("#toast:has-text('“3” is not a letter')")
    assert party.is_at(Claiming)
    gamemaster.enter("#search", "re")
    gamemaster.sees("#toast:has-text('Tap the word')")
    gamemaster.rule("#answers :text-is('rest')")
    party.until(Open)
    party.tap(3)
    party.wait(1)
    gamemaster.sees("#claim .name:text-is('Bear')")
    gamemaster.catch_up()
    gamemaster.enter("#search", "tr")
    gamemaster.sees("#verdict:has-text('Bear: TRES +4')")


def test_the_cards_menus_say_what_is_kept_show_the_present_value_and_go_back(live, open_phone):
    party = live(3, speak_seconds=10)
    gamemaster = open_phone(party).sit(1)
    party.deal("ATSRQ").tap(2)
    gamemaster.sees("#card-clock:text-is('10')")
    gamemaster.page.fill("#search", "rsta")
    gamemaster.rule("#check")
    gamemaster.sees("#options :has-text('It becomes a house word')")
    gamemaster.fits("unlisted", "#options button:nth-child(2)")
    gamemaster.rule("#options button:has-text('Allow it')")
    gamemaster.sees("#verdict:has-text('RSTA +4, kept as a house word')")

    party.close_stage()
    party.until(RoundResult)
    party.choose("Options", "Dealer")
    gamemaster.sees("#options .honey :text-is('Honest shuffle')")
    gamemaster.fits("values", "#dock button", "#options .honey")
    gamemaster.use("go-back")
    gamemaster.sees("#remote-title:text-is('Options')")
    assert gamemaster.page.is_hidden("[data-control='go-back']")  # this list has its own


@pytest.mark.parametrize("by_enter", [True, False])
def test_a_word_inside_an_answer_is_ruled_on_as_typed(live, open_phone, by_enter):
    party = live(3)
    gamemaster = open_phone(party).sit(1)
    party.deal("OEDRE").next_card()
    party.tap(2)
    party.wait(1)
    gamemaster.sees("#refuse:enabled")
    gamemaster.page.fill("#search", "rode")
    gamemaster.page.press("#search", "Enter") if by_enter else gamemaster.tap("#check")
    gamemaster.sees("#verdict .refused:has-text('RODE')")
    assert party.scores == {}


def test_a_ruling_that_sticks_in_the_connection_never_lands(live, open_phone):
    party = live(3)
    gamemaster = open_phone(party).sit(1)
    party.deal("ATSR").tap(2)
    party.wait(1)
    gamemaster.sees("#refuse:enabled")
    gamemaster.page.evaluate(HOLD_RULINGS)
    gamemaster.tap("#refuse")
    party.turn_until(lambda: gamemaster.page.evaluate("Boolean(window.letGo)"))
    party.wait(8)
    gamemaster.page.evaluate("letGo()")
    gamemaster.sees("#toast:has-text('took too long')")
    assert party.queue == [2]


def test_a_double_tap_on_done_counts_once(ann):
    ann.double_tap("#done", between="#done.good")
    assert ann.party.table.step.done == {2}


def test_a_double_tap_on_join_stops_at_the_next_screen(live, open_phone):
    phone = open_phone(live())
    phone.sees("#seats")
    phone.page.evaluate("document.getElementById('move').style = 'position: fixed; inset: 0'")
    phone.double_tap("#unseated button", between="#home")
    assert phone.page.is_visible("#home") and len(phone.party.table.match.players) == 1


def test_a_double_tap_on_the_remote_stops_at_the_next_menu(live, open_phone):
    host = open_phone(live()).host()
    host.use("options")
    host.double_tap("[data-control='clocks']", between="#remote-title:text-is('Clocks')")
    assert host.party.scene.title == "Clocks"
