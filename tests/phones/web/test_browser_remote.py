"""A whole match of each game, from the lobby to the finale, run from the host's phone."""

import pytest

from appliance.games.add_letters.racing import Open
from appliance.games.add_letters.stage_summary import StageEnd
from appliance.games.quiz.steps import QuestionOpen
from appliance.menus.results import RoundResult

BAR = ("[data-control='pause']", "#host-bar [data-control='options']", "#flip")


@pytest.mark.parametrize("browser", ["chromium", "firefox-esr"], indirect=True)
def test_quiz(live, open_phone):
    party = live(3)
    host = open_phone(party).host()
    host.fits("remote-lobby", "#options button", "#flip")
    host.use("players", "player-2", "name")
    host.enter("#text", "<b>Zoë")
    host.sees("#remote-title:text-is('<b>Zoë')")
    host.use("back", "back", "play-quiz", "skip-lesson", "book", "host", "ask")
    party.until(QuestionOpen)
    party.race({1: 0, 2: 5})
    host.use("refuse")
    party.settle()
    host.sees("[data-control='accept']:enabled")
    host.fits("remote-answer", "[data-control='accept']", "[data-control='refuse']", *BAR)
    host.use("accept", "options", "volume", "volume-3")
    host.picture("remote-volume")
    host.use("resume", "finish", "yes")
    host.sees("#remote-title:text-is('<b>Zoë wins!')")
    assert host.texts("#remote-players b") == ["1", "0", "0"] and party.box.preferences.volume == 3


def test_add_letters(live, open_phone):
    party = live(2)
    host = open_phone(party).host()
    host.use("options", "rounds", "value-1", "add-letters")
    host.picture("remote-options")
    host.use("gamemaster", "value-host", "lobby")
    party.deck.deals = ["ATSRQ"]
    host.use("play-add-letters", "skip-lesson")
    party.until(Open)
    party.race({2: 0, 1: 5})
    host.rule("#answers :text-is('tsar')")
    party.settle()
    host.sees("#refuse:enabled")
    host.fits("remote-card", "#refuse", "#answers button", *BAR)
    host.rule("#refuse")
    party.until(Open)
    host.rule("#next")
    while not party.is_at(RoundResult):
        party.until(StageEnd)
        host.use("carry-on")
    host.use("finish")
    host.sees("#remote-title:text-is('Owl wins!')")
    party.settle()
    host.catch_up()
    host.picture("remote-finale")


def test_wrd_gem_with_the_host_writing_and_a_player_on_paper(live, open_phone):
    party = live(1, rounds=1)
    host = open_phone(party)
    host.enter("#guest-name", "Ann")
    host.sees("#home")
    host.host()
    party.deck.deals = ["WRD"]
    host.use("play-wrd-gem", "skip-lesson")
    host.write("word", "wayward")
    host.fits("remote-pad", "#word", "#done", *BAR)
    host.tap("#flip")
    host.use("end-writing", "yes", "on-paper", "work-it-out", "next-1", "next-1")
    assert host.texts("#steppers .answer b") == ["5"]
    host.fits("remote-poll", "#steppers .answer")
    host.use("confirm-1", "carry-on", "nobody")
    while not party.is_at(RoundResult):
        host.picture("remote-reveal")
        host.use("carry-on")
    host.use("finish")
    host.sees("#remote-title:text-is('Ann wins!')")
    host.page.on("dialog", lambda dialog: dialog.accept())
    host.tap("#stop-hosting")
    host.sees("#home")
