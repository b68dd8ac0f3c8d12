"""A whole match of each game, from the lobby to the finale, run from the host's phone."""

import pytest

from appliance.games.add_letters.racing import Open
from appliance.games.add_letters.stage_summary import StageEnd
from appliance.games.quiz.steps import QuestionOpen
from appliance.menus.results import RoundResult
from tests.flows.party import option_id
from tests.questions.files import as_workbook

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


def test_a_whole_quiz_from_an_uploaded_spreadsheet(live, open_phone, store):
    party = live(2, phones=False)
    party.box.questions = store
    party.switch_phones(on=True)
    host = open_phone(party).host()
    host.use("play-quiz", "skip-lesson")
    rows = [["Our quiz"], ["Answer", "Question"], [1969, "<i>Moon</i> landing?"], ["<b>", "Bold?"]]
    with host.page.expect_file_chooser() as chooser:
        host.use("upload")
    file = {"name": "<u>Pub.xlsx", "mimeType": "application/zip", "buffer": as_workbook(rows)}
    chooser.value.set_files(file)
    host.sees("#upload-report:text-is('<u>Pub.xlsx has 2 questions.')")
    party.wait(1)
    host.sees("#options button:has-text('<u>Pub.xlsx')")
    host.fits("remote-upload", "[data-control='upload']", "#upload-report")
    host.use(pub := option_id(party.table.step, "<u>Pub.xlsx"), "host")
    for seat, (answer, question) in enumerate(rows[2:], start=1):
        host.use("ask")
        party.until(QuestionOpen)
        party.tap(seat)
        party.settle()
        host.sees(f"#remote-answer:text-is('{answer}')")
        assert question in host.texts("#remote-notes > *") and not party.scene.answer
        host.fits("remote-question", "#remote-answer", "[data-control='accept']", *BAR)
        host.use("accept", "ask")
    host.use("yes")
    host.sees("#remote-title:has-text('Fox and Owl')")
    host.use("play-quiz", "remove", pub, "yes")
    party.until_done_working()
    assert not store.files


def test_add_letters(live, open_phone):
    party = live(2)
    host = open_phone(party).host()
    host.use("options", "rounds", "value-1", "rules")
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
