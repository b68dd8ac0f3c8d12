import pytest

from appliance.games.wrd_gem.handing_in import HowToHandIn
from appliance.games.wrd_gem.scenes import Spelled
from appliance.games.wrd_gem.writing import Writing
from appliance.menus.results import RoundResult
from appliance.table.pages import Pages
from appliance.table.services import Seating
from appliance.views.cues import Cue
from appliance.views.view import Status
from tests.flows.party import Party


def writing(players, **options):
    return Party(players, **options).start("WRD GEM", "WRD")


def pens_down(players, how):
    party = writing(players)
    party.until(HowToHandIn)
    party.choose(how)
    return party


def typed(*papers):
    party = pens_down(len(papers), "Type the words")
    for words in papers:
        party.wait(1)
        party.enter(f"{words} ")
    return party


def watch(party):
    """Returns each scene of the reveal."""
    shown = []
    while party.is_at(Pages):
        shown.append(party.scene)
        party.wait(1)
        party.tap(1)
    return shown


def tap_in(party, taps_by_seat):
    for seat, taps in taps_by_seat.items():
        party.tap(seat, times=taps)
    party.hold(*taps_by_seat)


def test_the_clock_warns_at_ten_seconds_and_ends_at_two_minutes():
    party = writing(2)
    party.wait(110)
    assert party.box.cues[-1] is Cue.WARNING
    party.wait(9)
    assert party.is_at(Writing)
    party.wait(1)
    assert party.box.cues[-1] is Cue.TIME_UP and party.is_at(HowToHandIn)


def test_the_round_ends_early_once_everyone_is_done():
    party = writing(3)
    party.tap(1, 2)
    assert party.is_at(Writing) and party.lit == {3}
    party.tap(3)
    assert party.is_at(HowToHandIn)


def test_the_others_wait_while_a_junior_has_extra_time():
    party = writing(2, seating=Seating(juniors=[2]))
    party.wait(149)
    assert party.scene.banner == "Pens down, except Owl"
    assert (party.status(1), party.status(2)) == (Status.DONE, Status.EXTRA_TIME)
    party.wait(1)
    assert party.is_at(HowToHandIn)


@pytest.mark.parametrize(
    ("papers", "scores"),
    [
        (["sword wordy", "wired"], {2: 2}),
        (["words", "sword"], {1: 2}),
        (["word wayward", "ward wayward", "wizard"], {2: 1}),
        (["draw", ""], {}),
    ],
)
def test_typed_words_are_scored_by_the_rules(papers, scores):
    party = typed(*papers)
    watch(party)
    assert party.is_at(RoundResult)
    assert party.scores == scores


def test_typing_is_hidden():
    party = pens_down(2, "Type the words")
    party.enter("sword")
    party.table.step.type("weird")
    assert "sword" not in repr(party.view) and "weird" not in repr(party.view)


def test_the_reveal_lights_the_tiles_and_gives_every_reason():
    longest, _, failures, best = watch(typed("wordy draw", "wired"))
    assert longest.contenders[0].spelled == Spelled("wired", (0, 2, 4))
    assert longest.reason == "Same length, but it starts with W and ends with D"
    assert [(contender.spelled.word, contender.note) for contender in failures.contenders] == [
        ("draw", "tiles out of order")
    ]
    assert best.showcases[1].words[0].word == "ward"
    assert longest.meaning.word == "wired"
    assert len({showcase.meaning.word for showcase in best.showcases}) == 2


def test_the_table_may_allow_an_unlisted_word_that_would_win():
    party = typed("wordlessed", "word")
    assert party.scene.title == "WORDLESSED is not in the list"
    party.choose("Allow it")
    watch(party)
    assert party.scores == {1: 1, 2: 1}


def test_on_paper_only_tied_players_are_questioned():
    party = pens_down(3, "Score on paper")
    party.work_it_out()
    tap_in(party, {1: 2, 2: 2, 3: 1})  # five letters, five and four
    assert [answer.badge.number for answer in party.scene.answers] == [1, 2]
    assert "start with W" in party.scene.question
    tap_in(party, {1: 0, 2: 1})
    assert party.scene.title == "Owl, read out your word"
    party.choose("It counts")
    assert party.scores == {2: 1}


def test_a_doubted_word_is_spelled_by_buzzer_and_its_failure_lets_in_the_next_best():
    party = pens_down(2, "Score on paper")
    party.work_it_out()
    tap_in(party, {1: 2, 2: 1})
    party.choose("Check it", *"drawn", "Done")
    assert "next longest" in party.scene.question
    tap_in(party, {1: 0})
    party.choose("Check it", *"ward", "Done")
    assert party.scores == {2: 1}
