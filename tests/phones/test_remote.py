"""The host's phone: how it gets the role, and what it can do with it."""

import pytest

from appliance.games.quiz.answering import Answering
from appliance.games.quiz.steps import QuestionOpen, ReadingQuestion
from appliance.games.registry import GAMES
from appliance.games.wrd_gem.writing import Writing
from appliance.menus.attract import Attract
from appliance.menus.interruption import Interruption, interrupt
from appliance.menus.lobby import Lobby
from appliance.phones.guests import MOST_GUESTS
from appliance.phones.host_requests import HostQuestion
from appliance.table.newcomers import JoinQuestion
from appliance.table.preferences import CHOICES, WORDS
from appliance.views.scenes import Invitation
from tests.phones.handsets import PhoneParty, consent


def hosted_quiz(players=3):
    party = PhoneParty(players)
    party.remote = party.host_phone()
    party.remote.tap("play-quiz", "skip-lesson", "book", "host")
    return party


def answer(party, *seats):
    party.until(QuestionOpen)
    party.race({seat: 5 * place for place, seat in enumerate(seats)})
    assert party.is_at(Answering)


# Consent


def test_any_buzzer_can_agree_without_joining_and_both_screens_show_the_number():
    party = PhoneParty()
    phone = party.scan()
    phone.ask("host")
    assert str(phone.view["number"]) in party.scene.title and not phone.view["is_host"]
    consent(party, seat=7)
    assert phone.view["is_host"] and party.is_at(Lobby) and party.table.match.players == []


@pytest.mark.parametrize(
    "slip",
    [
        lambda party: party.hold(1),
        lambda party: party.key("enter", "enter"),
        lambda party: party.key("escape"),
        lambda party: party.wait(20),
    ],
)
def test_the_answer_is_no_unless_somebody_means_yes(slip):
    party = PhoneParty(2)
    phone = party.scan()
    phone.ask("host")
    party.settle()
    slip(party)
    assert party.is_at(Lobby) and not phone.view["is_host"] and phone.view["host_news"]


def test_no_phone_can_give_consent_not_even_the_hosts():
    party = PhoneParty(2)
    host, phone = party.host_phone(), party.phone_at(1)
    phone.ask("host")
    party.settle()
    assert host.controls == {}
    assert phone.aim("use", control="yes") and host.aim("use", control="yes")
    party.click("Yes, it is the host's")
    assert phone.view["is_host"] and "remote" not in host.view
    assert host.aim("use", control="options")


def test_the_table_has_a_longer_rest_after_each_no_whichever_phone_asks():
    party, rests = PhoneParty(2), []
    for _ in range(4):
        phone = party.scan()
        phone.ask("host")
        rests.append(0)
        while not party.is_at(HostQuestion):
            party.wait(1)
            rests[-1] += 1
        phone.ask("cancel")
    assert rests == [0, 10, 20, 40]


def test_a_request_waits_for_a_break_and_does_not_call_it_a_pause():
    party = PhoneParty(3)
    fox = party.phone_at(2)
    party.deal("ATSRQ")
    party.scan().ask("host")
    party.wait(5)
    assert not party.table.paused_step
    party.hold(1)
    party.wait(2)
    assert party.is_at(HostQuestion) and fox.view["title"] == "Watch the TV"


def test_losing_the_tv_during_the_question_still_stops_play():
    party = hosted_quiz()
    party.scan().ask("host")
    interrupt(party.table, "The TV was lost.")
    party.wait(25)
    assert party.is_at(Interruption)


def test_a_new_phone_takes_over_when_play_is_waiting_for_a_dead_one():
    party = hosted_quiz()
    party.remote.tap("ask")
    answer(party, 2)
    new = party.scan()
    new.ask("host")
    party.wait(5)
    assert party.is_at(Answering)
    party.remote.drop()
    consent(party, seat=9)
    new.tap("accept")
    assert party.scores == {2: 1} and not party.table.newcomers.requests


def test_the_role_can_be_given_up_but_only_by_its_holder():
    party = PhoneParty()
    host = party.host_phone()
    party.scan().ask("stop-hosting")
    assert host.view["is_host"]
    host.ask("stop-hosting")
    assert host.aim("use", control="options") and not host.again().view["is_host"]


def test_the_role_outlasts_a_crowd_a_reconnection_and_a_restart():
    party = hosted_quiz()
    party.remote.drop()
    for _ in range(MOST_GUESTS):
        party.scan()
    assert party.remote.again().view["is_host"]
    after = party.restarted()
    host = party.remote.again(after)
    host.tap("resume", "ask")
    answer(after, 3)
    host.tap("accept")
    assert [(row["name"], row["score"]) for row in host.remote["players"]] == [
        ("Bear", 1),
        ("Fox", 0),
        ("Owl", 0),
    ]


# What it can do


def test_no_other_phone_can_use_any_of_the_hosts_controls():
    party = PhoneParty(3)
    host, others = party.host_phone(), [party.phone_at(2), party.unseated("Ann"), party.scan()]
    for id_ in (
        "play-quiz",
        "skip-lesson",
        "book",
        "host",
        "pause",
        "correct",
        "player-2",
        "points+5",
    ):
        party.wait(1)
        step_id = party.table.step_id
        for control in party.table.inputs.controls():
            assert all(phone.aim("use", control=control.id) for phone in others)
        assert party.table.step_id == step_id and party.scores == {}
        host.tap(id_)
    assert party.scores == {2: 5} and "controls" not in repr([each.heard for each in others])


@pytest.mark.parametrize("in_play", [False, True])
def test_every_option_takes_at_most_four_taps(in_play):
    party = PhoneParty(2)
    party.box.sound.chooses_output = True
    host, table, changed = party.host_phone(), party.table, set()
    if in_play:
        party.draw("WRD")
    usual = party.box.preferences

    def explore(*path):
        party.box.prefer(usual)
        table.resume() if in_play else table.go_to_lobby()
        host.tap(*path)
        party.until_done_working()
        now = party.box.preferences._asdict()
        if news := {each for each in now.items() if each[1] != getattr(usual, each[0])}:
            changed.update(news)
        elif len(path) < 4:
            for id_ in host.controls.keys() - {"back", "go-back", "resume", "lobby"}:
                explore(*path, id_)

    explore("options")
    wanted = {
        (field, value)
        for field, choice in CHOICES.items()
        for value in choice.values
        if not (in_play and (choice.is_fixed_in_play or choice.group == WORDS))
    }
    assert wanted - changed <= set(usual._asdict().items())


def test_it_wakes_the_demo_reads_a_lesson_and_names_a_player():
    party = PhoneParty()
    host = party.host_phone()
    party.until(Attract)
    host.tap("anywhere", "more", "learn-quiz")
    assert host.remote["notes"] == list(GAMES["quiz"].lessons[0].paragraphs)
    host.tap("carry-on")
    party.tap(1, 2)
    host.tap("players", "player-2", "name")
    assert host.enter("fox") == "" and "Somebody is already called fox." in host.remote["notes"]
    host.enter("Zoë B")
    assert party.table.match.player_at(2).name == "Zoë B"


def test_it_answers_a_request_to_join_while_the_others_are_not_told_of_a_pause():
    party = PhoneParty(3)
    owl, host = party.phone_at(2), party.host_phone()
    host.tap("play-quiz", "skip-lesson", "book", "host")
    party.hold(5)
    assert party.is_at(JoinQuestion) and host.remote["title"] == "Seat 5 asks to join"
    assert owl.view["title"] == "Watch the TV"
    host.tap("admit")
    assert party.table.match.player_at(5) and party.is_at(ReadingQuestion)
    host.tap("pause")
    assert owl.view["title"] == "Paused"


def test_it_is_asked_before_it_cuts_the_phones_off():
    party = PhoneParty(phones=True)
    party.table.services.box.invitations = lambda: (Invitation("Open the page", (b"\1",), ()),)
    host = party.host_phone()
    host.tap("options", "extras", "phones")
    assert party.box.preferences.phones and host.remote["selected"] == "back"


def test_using_it_shows_that_the_host_is_back():
    party = hosted_quiz()
    party.table.silence.give_up_on(None)
    party.remote.tap("pause")
    assert party.table.is_hosted


def test_a_host_who_gives_up_the_last_buzzer_can_still_start_a_match():
    party = PhoneParty(3)
    owl = party.host_phone(party.phone_at(2))
    party.unseated("Ann")
    party.draw("WRD")
    owl.tap("pause", "players", "player-2", "hand-over", "end", "yes", "lobby", "players")
    owl.tap("player-1", "leave", "player-3", "leave", "back")
    assert owl.ask("move") == owl.ask("join", name="") == ""
    owl.tap("play-wrd-gem")
    party.until_done_working()
    assert party.is_at(Writing)


def test_in_quiz_each_phone_says_what_is_true_for_its_player():
    party = PhoneParty(4)
    phones = [party.phone_at(seat) for seat in (1, 2, 3, 4)]

    def titles():
        party.wait(0.2)
        return [phone.view["title"] for phone in phones]

    party.start("Quiz").choose("From a book", "Fox")
    assert titles() == ["You are the host", *["The buzzers are closed"] * 3]
    phones[0].tap("ask")
    answer(party, 2, 3)
    assert titles() == ["You are the host", "Your turn", "You are in the queue", "Owl is speaking"]
    phones[0].tap("refuse", "refuse")
    party.until(QuestionOpen)
    assert titles()[1:] == [*["You are out of this question"] * 2, "Hands on your buzzer"]
