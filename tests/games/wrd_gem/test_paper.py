from random import Random

import pytest

from appliance.games.wrd_gem import paper
from appliance.games.wrd_gem.paper import QuestionKind, inquire
from appliance.games.wrd_gem.rules import Point, Rule, best_words, decide, objection
from tests.games.wrd_gem.rounds import WORDS, random_round


def settle(inquiry, answer):
    """The verdict, and the questions that it took."""
    asked, answers = [], None
    try:
        while True:
            asked.append(inquiry.send(answers))
            answers = {player: answer(asked[-1], player) for player in asked[-1].players}
    except StopIteration as done:
        return done.value, asked


def honestly(tiles, papers):
    """Answers from all that a player wrote, knowing nothing of the rules but the question."""

    def in_the_running(question, player):
        return sorted(
            word
            for word in papers[player]
            if len(word) == question.length
            and (word[0] == tiles[0] or not question.starts)
            and (word[-1] == tiles[2] or not question.ends)
        )

    def answer(question, player):
        mine = in_the_running(question, player)
        if question.kind is QuestionKind.STARTS:
            return paper.Reply.YES if any(word[0] == tiles[0] for word in mine) else paper.Reply.NO
        if question.kind is QuestionKind.ENDS:
            return paper.Reply.YES if any(word[-1] == tiles[2] for word in mine) else paper.Reply.NO
        if question.kind is QuestionKind.FIRST:
            first = min(in_the_running(question, each)[0] for each in question.players)
            return paper.Reply.FIRST if mine[0] == first else paper.Reply.LATER
        if mine[0] == question.typed_word:
            return paper.Reply.SAME
        return paper.Reply.EARLIER if mine[0] < question.typed_word else paper.Reply.LATER

    return answer


@pytest.mark.parametrize("share_typed", [0, 0.5, 1], ids=["paper", "mixed", "typed"])
@pytest.mark.parametrize("point", Point)
def test_the_questions_reach_the_same_verdict_as_the_typed_words(point, share_typed):
    rng, rules_seen = Random(2), set()
    for _ in range(600):
        tiles, written = random_round(rng)
        best = best_words(point, tiles, written, WORDS)
        typed = {player: best[player] for player in best if rng.random() < share_typed}
        papers = {
            player: [word for word in written[player] if not objection(word, tiles, WORDS)]
            for player in best.keys() - typed.keys()
        }
        lengths = {player: len(best[player]) for player in papers}

        ours, asked = settle(inquire(point, tiles, lengths, typed), honestly(tiles, papers))

        expected = decide(point, tiles, best)
        assert (ours.rule, ours.length) == (expected.rule, expected.length), written
        assert sorted(ours.holders) == sorted(expected.holders), written
        assert ours.word == (expected.word if typed.keys() & expected.holders else None)
        assert all(lengths[each] == ours.length for question in asked for each in question.players)
        rules_seen.add(ours.rule)
    assert rules_seen == set(Rule) - {Rule.TEAM_MATES, Rule.READ_OUT}


def no_answer(question, player):
    return paper.ANSWERS[question.kind][0]


def test_with_no_tie_nothing_is_asked():
    verdict, asked = settle(inquire(Point.LONGEST, "wrd", {1: 5, 2: 7}, {3: "word"}), no_answer)
    assert (verdict.winner, asked) == (2, [])


@pytest.mark.parametrize(("typed", "winner"), [({}, None), ({3: "swords"}, 3)])
def test_a_player_who_cannot_answer_never_wins_a_tie(typed, winner):
    verdict, _ = settle(inquire(Point.LONGEST, "wrd", {1: 6, 2: 6}, typed), no_answer)
    assert verdict.winner == winner
