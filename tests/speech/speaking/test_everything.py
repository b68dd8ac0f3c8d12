import pytest

from appliance.games.add_letters.racing import Open
from appliance.games.add_letters.solo import SoloStage
from appliance.games.registry import GAMES
from appliance.screen.keyboard import Typed
from appliance.speech.speaking.reading import read_view
from appliance.speech.speaking.wording import BLANK, LONGEST_SENTENCE, spoken_sentences
from appliance.table.step import Working
from tests.speech.speaking.audience import Audience


def settled(players):
    party = Audience("everything", players)
    party.hear(60 if players else 10)
    return party


def test_the_lobby_says_how_to_join_who_has_and_how_to_choose():
    party = Audience("everything")
    assert "Press your buzzer to join." in party.hear(10)
    party.tap(2)
    said = party.hear(30)
    assert said.startswith("Owl joins at seat 2. Play Add Letters.")
    assert said.endswith("next choice, hold to choose.")


def test_a_menu_gives_its_title_once_and_then_each_item():
    party = settled(2)
    party.choose("Options")
    assert party.hear(10).endswith("Options. Back. Anyone: hold for 3 seconds to go to the lobby.")
    party.tap(1)
    assert party.hear(10) == "Rounds: 5. You can stop or play on."


def test_an_item_that_is_no_longer_selected_is_dropped():
    party = settled(2)
    party.key("down")
    party.key("down")
    assert party.hear(10).startswith("Play WRD gem. Play Quiz. Race to answer")
    assert party.voice.said[party.voice.cut[-1]] == "Play WRD gem."


def test_the_rack_is_read_at_each_opening_and_a_prompt_only_once():
    party = Audience("everything", 3, stage_seconds=0, hints=False).deal("atsrenv")
    assert "R, for Romeo. A, T, S, R. Use all four cards, or three with the R." in party.hear(30)
    party.tap(2)
    assert party.hear(30).startswith("Owl's turn. Fox: tap to accept, hold to refuse.")
    party.enter("star")
    party.until(Open)
    assert party.hear(10).endswith("A, T, S, R.")
    party.tap(3)
    assert party.hear(10) == "Bear's turn. Fox, your ruling?"


def test_a_hint_is_read_out():
    party = Audience("everything", 3, stage_seconds=0).deal("atsrenv")
    assert " letters begins " in party.hear(14)


def test_a_face_down_card_is_not_given_away():
    party = Audience("everything", 3).start("Add Letters", "atsrenv")
    while not party.is_at(Open):
        assert "R" not in " ".join(party.voice.said).replace(".", " ").replace(",", " ").split()
        party.wait(0.05)


def test_a_page_that_was_cut_short_is_read_again():
    party = settled(2)
    party.choose("Play Quiz", "Show us how")
    party.hear(1)
    party.tap(9)
    assert party.hear(5) == ""
    assert "The questions come from the box" in party.hear(60)
    assert party.hear(60) == ""


def test_messages_and_notices_are_said_once():
    party = settled(2)
    party.table.show_message("The list is small")
    party.table.services.box.notices = lambda: ["Not saving: disk full"]
    assert party.hear(30) == "The list is small. Not saving: disk full."


def test_typed_words_stay_secret_and_the_clock_is_read():
    party = Audience("everything", 2).start("WRD GEM", "wrd")
    assert "1 minute left. W, R, D." in party.hear(125)
    party.choose("Type the words")
    party.hear(20)
    for letter in "wizard ":
        party.table.step.type(letter)
        party.wait(1)
    said = party.hear(5)
    assert said.startswith("1 word in.")
    assert "wizard" not in said.lower() and "Z" not in said


def test_a_poll_gives_each_answer_as_it_changes():
    party = Audience("everything", 2).start("WRD GEM", "wrd")
    party.tap(1, 2)
    party.choose("Score on paper")
    party.work_it_out()
    assert "How many letters has your longest word?" in party.hear(20)
    party.tap(2)
    assert party.hear(5) == "Owl: 4."
    party.hold(2)
    assert party.hear(5).startswith("Owl confirms 4.")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("can_type", [True, False])
def test_every_step_of_a_match_has_something_to_say(game, can_type):
    party, mute = Audience("everything", rounds=1, dealer="lively"), set()

    class Watch:
        def turn(self, table):
            if not isinstance(table.step, Working) and party.view.prompts:
                view = party.view._replace(prompts=(), tip="", rows=())
                if not any(line.text for line in read_view(view, GAMES[game].commentary)):
                    mute.add(type(table.step).__name__)

    party.app.tasks.append(Watch())
    said = party.watch_bots(game, can_type)
    assert mute <= {"GetReady", "Reopening", "Closing"}  # nobody need act in these
    assert "Rematch." in said and BLANK not in said.lower()


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("Fox by 0.84 ms", ["Fox by 0.84 milliseconds."]),
        ("Writing clock: 1 min 30 s", ["Writing clock: 1 minute 30 seconds."]),
        ("RAT counts. Use the TV", ["Rat counts.", "Use the TV."]),
        ("SHIT is not in the list", ["Blank is not in the list."]),
        ("FUCKZ is not in the list", ["Blank is not in the list."]),
        ("S, H, I, T", ["Blank."]),
        ("[[ab]]", ["Ab."]),
        ("•••", []),
    ],
)
def test_wording(words, written, spoken):
    assert spoken_sentences(written, words) == spoken


def test_a_long_sentence_is_split(words):
    pieces = spoken_sentences("word " * 200, words)
    assert max(map(len, pieces)) <= LONGEST_SENTENCE + 1


def test_a_lone_player_hears_why_each_word_is_refused():
    party = Audience("everything", 1, hints=False)
    party.start_alone("Add Letters", "Your personal best", "atsr").until(SoloStage)
    for word in ("tras", "srat"):
        party.send(Typed(word))
        party.hear(1)
        party.key("enter")
        assert party.hear(5).startswith("Refused: not in the list.")
