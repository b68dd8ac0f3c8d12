from random import Random

import pytest

from appliance.buzzers.presses import Fault, Trouble
from appliance.games.add_letters.solo import SoloStage, thinking_times
from appliance.games.add_letters.stage_summary import StageEnd
from appliance.games.registry import replay
from appliance.history.summary import summarise
from appliance.menus.phone_codes import PhoneCodes
from appliance.menus.results import Finale, RoundResult
from appliance.screen.keyboard import Typed
from appliance.table.solo import Strength
from appliance.units import SECOND
from appliance.views.scenes import Phase
from tests.flows.party import Party
from tests.phones.handsets import PhoneParty

BEST = "Your personal best"


def alone(opponent=BEST, cards="ATSRQ", party=None, **preferences):
    party = party or Party(1, rounds=1, **preferences)
    party.start_alone("Add Letters", opponent, cards).until(SoloStage)
    return party


def claims(party):
    return [(found.badge.name, found.word) for found in party.scene.found]


def finish(party):
    party.key("right")
    party.until(RoundResult)
    party.choose("See the result")
    assert party.is_at(Finale)
    return party.scene


def test_a_newcomer_is_playing_after_one_buzzer_and_three_enters():
    party = Party(1)
    for _ in range(3):
        party.key("enter")
    party.until(SoloStage)
    assert [row.badge.name for row in party.view.rows] == ["Fox", "Easy bot"]


def test_typing_is_the_buzz_and_enter_scores_at_once():
    party = alone()
    party.send(Typed("st"))
    assert (party.scene.phase, party.scene.typed, party.lit) == (Phase.CLAIM, "st", {1})
    party.enter("ar")
    party.enter("rat")
    assert party.scores == {1: 7}


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("tras", "not in the list"),
        ("sat", "needs the fourth card"),
        ("star", "already claimed by Fox"),
    ],
)
def test_the_box_refuses_with_a_reason_and_no_penalty(word, reason):
    party = alone()
    party.enter("star")
    party.enter(word)
    assert party.scene.ruling.text == reason
    party.enter("arts")
    assert party.scores == {1: 8}


def test_the_bot_waits_for_a_typist_but_not_for_ever():
    party = alone("Sharp bot")
    party.send(Typed("s"))
    party.wait(7.9)
    assert not claims(party)
    party.wait(5)
    assert claims(party)[0][0] == "Sharp bot" and party.scene.typed == "s"


def test_nonsense_does_not_keep_the_bot_or_the_clock_waiting():
    party = alone("Sharp bot")
    for _ in range(120):
        if party.is_at(SoloStage):
            party.enter("x")
            party.wait(0.5)
    assert party.table.match.round.stages[0].is_closed
    assert party.table.match.scores[party.table.match.bot.id] > 10


def test_moving_on_does_not_rob_the_bot():
    party = alone("Sharp bot")
    party.enter("star")
    party.hold(1)
    assert party.is_at(StageEnd) and len(claims(party)) > 4
    assert [item.label for item in party.scene.choices.items] == ["Carry on"]


@pytest.mark.parametrize(("seconds", "words"), [(25, ["star"]), (0, ["rats", "star"])])
def test_moving_on_gives_the_bot_only_the_words_that_the_clock_allowed(monkeypatch, seconds, words):
    times = {"star": 20 * SECOND, "rats": 26 * SECOND}
    monkeypatch.setattr("appliance.games.add_letters.solo.thinking_times", lambda *_: times)
    party = alone("Sharp bot", stage_seconds=seconds)
    party.key("right")
    assert sorted(word for _, word in claims(party)) == words


def test_stronger_bots_see_more_and_none_is_quicker_than_a_person():
    left, rng = alone().table.flow.words_left, Random(1)
    times = {
        strength: [
            time for _ in range(200) for time in thinking_times(left, strength, rng).values()
        ]
        for strength in Strength
    }
    in_time = [sum(time < 15 * SECOND for time in each) for each in times.values()]
    assert in_time[0] * 1.5 < in_time[1] < in_time[2] / 1.5
    assert min(times[Strength.SHARP]) > 2.5 * SECOND


def test_a_spoken_word_counts_only_when_the_box_is_sure():
    party = alone(listening="on")
    assert party.table.step.expectation() is None
    party.tap(1)
    party.say("star", sure=False)
    assert not party.scores and "star" not in repr(party.view).lower()
    party.say("star")
    assert party.scores == {1: 4}


def test_a_phone_sends_words_and_is_never_sent_the_answers():
    party = PhoneParty(1)
    phone = party.phone_at(1)
    alone(party=party).wait(1)
    assert phone.enter("star") == ""
    party.wait(1)
    assert party.scores == {1: 4} and phone.view["verdict"]["text"] == "Fox: STAR +4"
    assert "tsar" not in repr(phone.heard) and "undo" not in phone.controls


@pytest.mark.parametrize(
    ("best", "title"), [(0, "A new personal best"), (3, "A new personal best"), (4, "Well played")]
)
def test_a_personal_best_has_to_be_beaten(best, title):
    def personal_best(name, game, rounds):
        assert (name, game, rounds) == ("Fox", "add-letters", 1)
        yield
        return best

    party = Party(1, rounds=1)
    party.box.memory.personal_best = personal_best
    alone(party=party).enter("star")
    assert finish(party).solo_title == title


def test_a_rematch_offers_the_same_bot_and_the_lobby_has_none():
    party = alone("Sharp bot")
    assert finish(party).solo_title == "The bot wins"
    party.choose("Rematch")
    assert party.table.step.selection().label == "Sharp bot"
    assert [player.name for player in party.table.match.players] == ["Fox"]


def test_it_resumes_after_a_power_cut():
    before = alone("Sharp bot")
    before.enter("star")
    before.wait(8)
    after = Party(saved=before.box.saved)
    after.choose("Resume the match")
    assert after.is_at(SoloStage) and claims(after) == claims(before)


def test_undo_takes_back_the_players_word_and_never_just_the_bots():
    party = alone("Sharp bot")
    party.enter("star")
    party.wait(8)
    assert len(claims(party)) > 1
    assert party.table.match.describe_undo().startswith("Takes back Fox's 4 points")


def test_a_spare_buzzer_is_told_why_it_cannot_join():
    party = alone()
    party.hold(2)
    assert "for one player" in party.view.tip
    party.pause()
    assert len(party.table.match.players) == 1 and party.scene.title == "Paused"


def test_a_word_typed_just_too_late_does_not_skip_the_closing_list():
    party = alone()
    party.until(StageEnd)
    party.enter("star")
    assert party.is_at(StageEnd)
    party.settle()
    party.key("enter")
    assert not party.is_at(StageEnd)


def test_undoing_a_slip_that_moved_on_gives_back_the_bots_words():
    party = alone("Sharp bot")
    party.enter("star")
    party.key("right", "escape")
    party.choose("Undo", "Back to the game")
    assert party.is_at(SoloStage) and claims(party) == [("Fox", "star")]


@pytest.mark.parametrize(("before", "after", "step"), [(25, 0, SoloStage), (0, 25, StageEnd)])
def test_a_clock_that_is_changed_in_a_pause_applies_at_once(before, after, step):
    party = alone(stage_seconds=before)
    party.key("escape")
    party.box.prefer(party.box.preferences._replace(stage_seconds=after))
    party.key("escape")
    party.wait(26)
    assert party.is_at(step)


def test_a_hint_makes_way_for_a_refusal():
    party = alone()
    party.wait(11)
    party.enter("tras")
    assert (party.scene.hint, party.scene.ruling.text) == (None, "not in the list")
    party.wait(3)
    assert party.scene.hint


def test_a_word_that_the_bot_was_holding_back_does_not_hide_a_refusal():
    party = alone("Sharp bot")
    party.send(Typed("tra"))
    party.wait(7)
    party.enter("s")
    assert claims(party) and party.scene.ruling.text == "not in the list"


def test_a_phone_cannot_join_at_the_finale_and_spoil_a_best():
    party = PhoneParty(1, rounds=1)
    alone(party=party).enter("star")
    finish(party)
    phone = party.scan()
    assert "for one player" in phone.ask("join", name="Bo")
    party.key("escape")
    party.table.go(PhoneCodes(party.table, party.table.resume))
    assert "for one player" in phone.ask("sit", seat=2)
    party.table.go_to_lobby()
    assert phone.ask("join", name="Bo") == ""


@pytest.mark.parametrize("is_noticed", [False, True])
def test_a_spare_buzzer_can_end_the_match_when_the_only_one_dies(is_noticed):
    party = alone(stage_seconds=0)
    party.lean(2, seconds=3.1)
    assert party.is_at(SoloStage)
    if is_noticed:
        party.table.handle(Fault(1, Trouble.UNPLUGGED), party.clock())
    else:
        party.wait(30)
    party.lean(2, seconds=3.1)
    party.tap(2, times=[item.id for item in party.scene.choices.items].index("end"))
    party.hold(2)
    party.tap(2)
    party.hold(2)
    assert party.is_at(Finale)


def test_a_running_clock_waits_for_no_buzzer():
    party = alone(stage_seconds=60)
    party.wait(35)
    assert party.is_at(SoloStage) and not party.view.tip


def test_seeing_the_answers_and_undoing_sets_no_best():
    party = alone()
    party.key("right", "escape")
    assert party.scene.caption.endswith("It cannot then be your best.")
    party.choose("Undo", "Back to the game")
    party.enter("tsar")
    assert finish(party).solo_title == "Well played"
    assert not summarise(replay(party.box.saved)).solo_players[0].may_be_best


def test_holding_the_buzzer_while_speaking_does_not_move_on():
    party = alone(listening="on")
    party.lean(1, seconds=3.5)
    party.lean(1, seconds=1.6)
    assert party.is_at(SoloStage)
    party.pause()
    party.choose("Move on")
    assert party.is_at(StageEnd)


def test_the_clock_waits_during_a_wrong_word():
    party = alone()
    party.wait(5)
    party.send(Typed("tra"))
    party.wait(7)
    party.enter("s")
    assert party.scene.countdown.seconds_left == 20


def test_the_clock_waits_for_only_three_whole_turns_between_words():
    party = alone()
    for _ in range(9):  # 25 s, 24 s of waiting, and the turn that is under way
        party.send(Typed("x"))
        party.wait(7)
        party.key("backspace")
    assert party.table.match.round.stages[0].is_closed


def test_typing_on_a_phone_holds_the_bot_as_the_keyboard_does():
    party = PhoneParty(1)
    phone = party.phone_at(1)
    alone("Sharp bot", party=party)
    assert phone.ask("type", step=phone.remote["step"], text="St") == ""
    party.wait(7)
    assert (party.scene.phase, party.scene.typed, claims(party)) == (Phase.CLAIM, "st", [])
    assert phone.enter("star") == ""
    assert party.scene.typed == "" and claims(party)[0] == ("Fox", "star")
