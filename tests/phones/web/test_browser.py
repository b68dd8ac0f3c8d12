"""Whole rounds on the real page, and its fit on small screens, in both browsers."""

import pytest

from appliance.games.add_letters.racing import Open
from appliance.games.add_letters.solo import SoloStage
from appliance.games.add_letters.stage_summary import StageEnd
from appliance.games.wrd_gem.polling import Polling
from appliance.games.wrd_gem.writing import Writing
from appliance.match import moves
from appliance.menus.results import RoundResult

pytestmark = pytest.mark.parametrize("browser", ["chromium", "firefox-esr"], indirect=True)
LONGEST = "pneumonoultramicroscopicsilicovolcanoconiosis"


def restart(live, party, phones, lost_moves=0):
    port, saved = party.port, party.box.saved
    party.close()
    party = live(port=port, saved=saved[: len(saved) - lost_moves])
    for phone in phones:
        phone.party = party
        phone.sees("#waiting")
    party.choose("Resume the match")
    return party


def test_wrd_gem_with_three_phones_and_a_paper_player(live, open_phone):
    party = live(3)
    fox = open_phone(party).sit(1)
    fox.enter("#name", "Zoë")
    fox.sees("#you :text-is('Zoë')")
    fox.picture("lobby")
    owl = open_phone(party).sit(2)
    ann = open_phone(party, party.url)
    ann.enter("#code", "12")
    ann.sees("#code-problem:has-text('not the code')")
    ann.picture("enter-code")
    ann.enter("#code", party.short_code.replace(" ", "-"))
    ann.sees("#seats")
    ann.picture("seats")
    ann.enter("#guest-name", "<i>Ann</i>")
    ann.sees("#you .name:text-is('<i>Ann</i>')")

    party.start("WRD GEM", "WRD").until(Writing)
    party.wait(36)
    fox.write("sword", "wordy", "weird", "wrdz", "afterwards")
    fox.tap("[aria-label='Remove wordy']")
    fox.enter("#word", "drawer")
    fox.sees("#hint.problem:has-text('Out of order')")
    assert fox.page.get_attribute("#word", "autocorrect") == "off"
    assert fox.texts("#clock")[0].startswith("1:")
    fox.picture("pad")
    fox.page.fill("#word", "")

    owl.write("word")
    owl.page.reload()
    owl.has_saved("word")

    ann.sees("#pad")
    ann.switch_wifi(on=False)
    ann.enter("#word", "wizard")
    ann.sees("#offline")
    ann.picture("offline")
    ann.page.reload()
    ann.switch_wifi(on=True)
    ann.has_saved("wizard")

    owl.write("wayward")
    party = restart(live, party, (fox, owl, ann), lost_moves=1)
    owl.has_saved("wayward")
    party.settle()
    for phone in (fox, owl, ann):
        phone.tap("#done")
        phone.sees("#done.good")
    party.tap(3)
    fox.sees("#words-title:text-is('Pens down!')")
    assert party.table.match.round.written == {
        1: ["sword", "weird", "wrdz", "afterwards"],
        2: ["word", "wayward"],
        4: ["wizard"],
    }

    party.choose("Score on paper")
    party.work_it_out()
    assert party.is_at(Polling) and party.lit == {3}
    party.tap(3, times=9)  # twelve letters
    party.hold(3)
    party.choose("It counts")
    party.settle()
    party.key("enter")
    party.settle()
    party.tap(2)
    party.choose("Yes")
    fox.sees("#word-list .failed:has-text('not in the list')")
    fox.picture("reveal")
    owl.sees("#word-list .won:has-text('shortest')")
    while not party.is_at(RoundResult):
        party.settle()
        party.key("enter")
    assert party.scores == {2: 1, 3: 1}
    ann.sees("#standings")
    assert ann.texts("#standings .name") == ["Owl", "Bear", "Zoë", "<i>Ann</i>"]
    ann.picture("standings")
    owl.sees("#recap .won:has-text('+1 shortest')")


def test_an_add_letters_round_ruled_from_a_phone(live, open_phone):
    party = live(4)
    gamemaster, owl = open_phone(party).sit(1), open_phone(party).sit(2)
    party.deal("ATSRQ", "RTEW")
    party.race({2: 0, 3: 4, 4: 9})
    party.wait(1)
    gamemaster.sees("#claim .name:text-is('Owl')")
    gamemaster.picture("card")
    owl.sees("#home-title:text-is('Your turn')")
    assert "tsar" not in owl.page.content()

    gamemaster.page.fill("#search", "ts")
    assert gamemaster.texts("#answers button")[0] == "tsar"
    gamemaster.rule("#answers :text-is('tsar')")
    gamemaster.sees("#claim .name:text-is('Bear')")
    assert gamemaster.page.is_disabled("#refuse")  # so a second tap does nothing
    assert gamemaster.texts("#refuse, #undo-note") == [
        "Undo: Takes back Owl's 4 points for TSAR.",
        "Pass",
    ]
    gamemaster.fits("pass", "#refuse", "#undo-note", "#answers button", "#verdict")
    gamemaster.rule("#refuse")
    gamemaster.sees("#verdict:has-text('Bear passes')")
    gamemaster.rule("#card-undo")
    gamemaster.page.reload()
    gamemaster.rule("#answers :text-is('rat')")

    party = restart(live, party, (gamemaster, owl))
    gamemaster.sees("#claim .name:text-is('Otter')")
    gamemaster.page.fill("#search", "tsar")
    gamemaster.rule("#check")
    gamemaster.sees("#verdict:has-text('Otter (TSAR) passes: already claimed by Owl')")
    assert party.scores == {2: 4, 3: 3}

    party.until(Open)
    gamemaster.rule("#next")
    party.until(StageEnd)
    party.wait(1)
    gamemaster.sees("#remote")
    gamemaster.picture("menu")
    gamemaster.rule("#options :text-is('Carry on')")
    party.until(RoundResult)
    party.deck.deals = ["RTEW"]
    party.choose("Next round")
    party.until(Open)
    owl.sees("#answers :text-is('wet')")
    gamemaster.sees("#home-title:text-is('Hands on your buzzer')")


def test_the_notepad_fits_small_screens_and_wakes_from_its_lock(live, open_phone):
    party = live(1)
    phone = open_phone(party)
    phone.sees("#seats")
    phone.fits("seats", "#guest-name", "#unseated button", "#seat-list button:last-child")
    phone.enter("#guest-name", "W" * 16)
    phone.sees("#home")
    party.start("WRD GEM", "PNS").until(Writing)
    phone.enter("#word", f"pens, puns pants pianos ponds pines prints plans spins {LONGEST}")
    phone.has_saved(LONGEST)
    phone.fits("pad", "#done", "#word", "#clock", "#pad-words li")

    party.pause()
    phone.sees("#home-title:text-is('Paused')")
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    party.choose("Back to the game")
    phone.write("pins")
    assert phone.texts("#pad-words .spelled")[:3] == ["pins", LONGEST, "spins"]


def test_the_card_fits_small_screens(live, open_phone):
    party = live(3)
    gamemaster = open_phone(party).sit(1)
    for player, letter in ((2, "W"), (3, "M")):
        party.table.record(moves.Renamed(player, letter * 16))
    party.deal("ATSRENI")
    for word in ("star", "stare", "astern", "retains"):
        party.claim(2, word)
        party.next_card()
    party.race({2: 0, 3: 4})
    gamemaster.sees("#call.is-claimed")
    sights = ("#claim .name", "#claim small", "#card-clock", "#answers button", "#refuse")
    gamemaster.fits("eight-cards", *sights)

    page = gamemaster.page
    page.set_viewport_size({"width": 320, "height": 568})
    tops = page.locator("#rack i").evaluate_all("all => all.map((card) => card.offsetTop)")
    assert len(tops) == 8 and len(set(tops)) == 1
    assert page.locator("#claim").bounding_box()["height"] <= 52

    party.wait(1)
    gamemaster.switch_wifi(on=False)
    gamemaster.tap("#refuse")
    gamemaster.sees("#toast:has-text('connection was lost')")
    gamemaster.sees("#offline")
    offline, toast = (page.locator(selector).bounding_box() for selector in ("#offline", "#toast"))
    assert toast["y"] >= offline["y"] + offline["height"]
    gamemaster.picture("toast")


def test_alone_typing_is_the_buzz_and_a_quick_second_word_is_its_own(live, open_phone):
    party = live(1, rounds=1)
    phone = open_phone(party).sit(1)
    party.start_alone("Add Letters", "Sharp bot", "ATSRE").until(SoloStage)
    party.wait(1)
    phone.sees("#next:enabled")
    phone.page.locator("#search").press_sequentially("star\nrats\nar")  # the box has yet to answer
    party.turn_until(lambda: party.scores.get(1) == 8 and party.scene.typed == "ar")
    assert phone.page.input_value("#search") == "ar"


def test_add_letters_played_alone(live, open_phone):
    party = live(1, rounds=1)
    phone = open_phone(party).sit(1)
    party.start_alone("Add Letters", "Your personal best", "ATSRE").until(SoloStage)
    for word, verdict in (("Stár ", "STAR +4"), ("star", "already claimed"), ("rat", "RAT +3")):
        party.wait(1)
        phone.sees("#next:enabled")
        phone.enter("#search", word)
        phone.sees(f"#verdict:has-text('{verdict}')")
        party.turn_until(lambda: phone.page.input_value("#search") == "")
    assert phone.texts("#found .spelled") == ["rat", "star"] and party.scores == {1: 7}
    assert "tsar" not in phone.page.content()
    party.wait(1)
    phone.sees("#next:enabled")
    phone.fits("alone", "#search", "#check", "#card-clock", "#found li", "#next")

    phone.page.fill("#search", "arts")
    party.pause()
    phone.sees("#home")
    party.choose("Back to the game")
    phone.sees("#card")
    assert phone.page.input_value("#search") == "arts"
    phone.rule("#next")
    phone.sees("#missed:has-text('ARTS')")


def test_the_card_says_when_words_are_hidden(live, open_phone):
    party = live(3)
    gamemaster = open_phone(party).sit(1)
    party.deal("CYLHNRT").next_card()
    party.tap(2)
    party.wait(1)
    gamemaster.sees("#hidden-words:has-text('1 word that counts is hidden')")
    gamemaster.sees("#claim small:text-is('is speaking: type the word')")
    gamemaster.picture("hidden-words")
