import pytest

from appliance.games.add_letters.claims import Claiming
from appliance.games.add_letters.racing import Open
from appliance.games.add_letters.solo import SoloStage
from appliance.games.add_letters.speaking import AddLettersCommentary
from appliance.games.add_letters.stage_summary import StageEnd
from appliance.games.registry import replay
from appliance.match.moves import Teamed
from appliance.phones.headlines import headlines
from appliance.table.distinctions import distinctions
from appliance.table.services import Seating
from tests.flows.party import Party
from tests.phones.handsets import PhoneParty

GAMEMASTER, ADULT, CHILD, OTHER_CHILD = 1, 2, 3, 4


def family(cards="ATSRENV", at_card=5, **options):
    party = Party(4, seating=Seating(juniors=[CHILD, OTHER_CHILD]), head_start_seconds=0, **options)
    party.deal(cards).next_card(at_card - 4)
    return party


@pytest.fixture
def party():
    return family()


@pytest.fixture
def one_word():
    """MAJOR and JORAM are all that there is, and one has gone."""
    party = family("ROAMJ")
    party.claim(ADULT, "joram")
    party.until(Open)
    return party


@pytest.fixture
def free_letter():
    party = family(at_card=7)
    party.claim(ADULT, "servant")
    party.next_card()
    return party


def looking(party):
    call = party.scene.short_word
    return [junior.number for junior in call.juniors] if call else []


def by_ear(party, seat, taps):
    party.until(Open)
    party.tap(seat)
    party.settle()
    party.tap(GAMEMASTER, times=taps)
    party.wait(1.1)


@pytest.mark.parametrize(("word", "points"), [("eat", 3), ("rest", 3), ("stare", 5)])
def test_a_short_word_scores_three_and_a_full_word_its_length(party, word, points):
    party.claim(CHILD, word)
    assert party.scores == {CHILD: points}
    assert looking(party) == ([OTHER_CHILD] if points == 3 else [CHILD, OTHER_CHILD])


@pytest.mark.parametrize(
    ("seat", "word", "reason"),
    [
        (ADULT, "eat", "too short now"),
        (CHILD, "re", "too short now"),
        (CHILD, "rat", "needs the newest card"),
        (CHILD, "tree", "wrong letters"),
        (CHILD, "tea", "already claimed by Otter"),
        (OTHER_CHILD, "eat", "only one short word a stage"),
    ],
)
def test_why_a_short_word_is_refused(party, seat, word, reason):
    party.claim(OTHER_CHILD, "tea")
    party.claim(seat, word)
    assert (party.scores, party.scene.ruling.reason) == ({OTHER_CHILD: 3}, reason)


def test_there_is_none_at_card_4_and_none_that_has_scored_in_the_round():
    party = family("STARTED", at_card=4)
    assert looking(party) == []
    party.claim(ADULT, "rat")
    party.next_card()
    party.claim(CHILD, "rat")
    assert party.scene.ruling.reason == "already claimed by Owl"


def test_each_stage_brings_another(party):
    party.claim(CHILD, "eat")
    party.next_card()
    party.claim(CHILD, "ten")
    assert party.scores == {CHILD: 6}


@pytest.mark.parametrize(("seat", "taps", "points"), [(CHILD, 1, 3), (CHILD, 2, 5), (ADULT, 1, 5)])
def test_by_ear_the_taps_are_those_of_card_4(party, seat, taps, points):
    by_ear(party, seat, taps)
    assert party.scores == {seat: points}


@pytest.mark.parametrize(("clicks", "points"), [(1, 3), (2, 5)])
def test_the_pointer_counts_clicks_as_taps(party, clicks, points):
    party.tap(CHILD)
    party.click(*["accept"] * clicks)
    party.wait(1.1)
    assert party.scores == {CHILD: points}


def test_once_it_is_used_one_tap_is_a_full_word(party):
    by_ear(party, CHILD, 1)
    by_ear(party, CHILD, 1)
    assert party.scores == {CHILD: 8}


def test_it_changes_no_count_of_the_full_words(party):
    before = party.scene.everyday_left, party.scene.bonus_left
    by_ear(party, CHILD, 1)
    assert (party.scene.everyday_left, party.scene.bonus_left) == before
    party.close_stage()
    assert party.scene.caption.startswith("0 of") and party.scene.missed_title == "Missed"


def test_it_does_not_keep_a_round_going():
    party = family(at_card=7)
    party.claim(CHILD, "van")
    party.close_stage()
    assert party.table.flow.is_last_stage


def test_it_does_not_fix_the_free_letter(free_letter):
    party, stage = free_letter, free_letter.table.flow.stage
    by_ear(party, CHILD, 1)
    party.claim(OTHER_CHILD, "vest")
    assert stage.needs_letter and party.scores == {ADULT: 7, CHILD: 3, OTHER_CHILD: 3}
    party.claim(ADULT, "servants")
    assert stage.added == "s"
    stage.take_back(2)
    assert stage.needs_letter


def test_the_stage_waits_a_little_for_juniors_alone(one_word):
    party = one_word
    party.claim(ADULT, "major")
    party.until(Open)
    assert (party.scene.banner, party.scene.countdown.seconds_left) == ("Short words only", 6)
    party.tap(ADULT)
    assert party.is_at(Open)
    by_ear(party, CHILD, 1)
    party.until(StageEnd)
    assert party.scores == {ADULT: 10, CHILD: 3} and party.scene.caption == "Every word found!"


def test_when_the_last_word_goes_only_juniors_stay_in_the_queue(one_word):
    party = one_word
    party.claim(CHILD, "jam")
    party.until(Open)
    party.race({ADULT: 0, CHILD: 5, OTHER_CHILD: 10})
    party.enter("major")
    assert party.queue == [OTHER_CHILD]
    party.table.undo()
    party.table.continue_match()
    assert party.queue == [ADULT, CHILD, OTHER_CHILD]


def test_a_junior_who_buzzes_later_is_heard_and_pays_for_a_blind_buzz(one_word):
    party = one_word
    party.race({CHILD: 0, ADULT: 5})
    party.enter("major")
    party.claim(OTHER_CHILD, "oar")
    assert not party.scene.ruling.is_pass
    assert replay(party.box.saved).scores == party.table.match.scores


def test_undo_gives_the_short_word_back(party):
    party.claim(CHILD, "eat")
    party.table.undo()
    party.table.continue_match()
    assert party.is_at(Claiming) and looking(party) == [CHILD, OTHER_CHILD]


def test_it_can_be_taken_back_or_awarded_from_the_closing_list(party):
    by_ear(party, CHILD, 1)
    party.until(Open)
    party.tap(OTHER_CHILD)
    party.settle()
    party.hold(GAMEMASTER)
    party.close_stage()
    party.choose("Award a refused word", "EAST", "Take a claim back", "Bear")
    assert party.scores == {OTHER_CHILD: 3}


def test_the_microphone_listens_for_it_only_from_a_junior():
    party = family(listening="on")
    party.tap(ADULT)
    assert "rest" not in party.table.step.expectation().words
    party.enter("stare")
    party.until(Open)
    party.tap(CHILD)
    party.say("rest")
    assert party.scene.ruling.text == "+3"
    party.wait(2)
    assert party.scores == {ADULT: 5, CHILD: 3}
    party.close_stage()
    party.choose("Correct a word", "REST", "TEARS")
    assert party.scores == {ADULT: 5, CHILD: 5}


def test_a_junior_whom_a_rival_refuses_can_appeal():
    party = family(gamemaster="nobody")
    party.tap(CHILD)
    party.wait(3)
    party.hold(party.table.step.referee.seat)
    party.settle()
    party.enter("eat")
    assert party.scores == {CHILD: 3}


def test_the_card_lists_short_words_while_a_junior_speaks():
    party = PhoneParty(3, seating=Seating(juniors=[CHILD]), head_start_seconds=0)
    card = party.phone_at(GAMEMASTER)
    party.deal("ATSRENV").next_card()
    party.buzz(CHILD)
    assert {"stare", "eat"} <= set(card.answers) and "rat" not in card.answers
    assert card.enter("eat") == "" and party.scores == {CHILD: 3}
    assert "tea" not in card.answers


def test_the_phone_and_the_voice_tell_the_child(party):
    title, _ = headlines(party.table, party.table.match.player_at(CHILD))
    said = [line.text for line in AddLettersCommentary().on_scene(party.scene)]
    assert title == "Find a short word with E"
    assert "Bear and Otter: find a short word with E, for Echo" in said


def test_team_mates_have_one_each(party):
    for player in (CHILD, OTHER_CHILD):
        party.table.record(Teamed(player, 1))
    party.claim(CHILD, "eat")
    party.claim(OTHER_CHILD, "tea")
    assert party.scores == {CHILD: 3, OTHER_CHILD: 3}


def test_nobody_waits_for_a_junior_whose_buzzer_is_stuck(party):
    party.switch(CHILD, True)
    party.until(Claiming)
    party.wait(60)
    assert looking(party) == [OTHER_CHILD]


def test_no_distinction_guesses_the_length_of_a_short_word(party):
    by_ear(party, CHILD, 1)
    assert "letters" not in distinctions(party.table.match)[CHILD]


def test_there_is_none_alone():
    party = Party(1, seating=Seating(juniors=[1]))
    party.start_alone("Add Letters", "Your personal best", "ATSRENV").until(SoloStage)
    party.key("right")
    party.until(StageEnd)
    party.until(SoloStage)
    party.enter("eat")
    assert (party.scene.ruling.reason, looking(party)) == ("too short now", [])
