from random import Random

import pytest

from appliance.games.registry import replay
from appliance.games.wrd_gem.game import WRD_GEM
from appliance.games.wrd_gem.moves import Awarded, Drawn, Erased, HandedIn, PensDown, Wrote
from appliance.match import moves
from appliance.match.players import tidy_name
from tests.games.helpers import A, B, C, D, F
from tests.history.evening import PLAYERS, round_won


def test_totals_run_across_rounds_and_a_tie_shares_the_title(game):
    game.deal("atsrenv", gamemaster=A)
    game.claims(B, "star")
    game.claims(C, "rat")
    game.end_round()
    assert [player.id for player in game.match.champions] == [B]
    game.deal("atsrenv", gamemaster=B)
    game.claims(C, "star")
    game.claims(D, "rats", "tar")
    assert [player.id for player in game.match.champions] == [C, D]


def test_the_table_may_play_on_past_the_planned_rounds(game):
    assert game.match.rounds_planned == 5
    for _ in range(6):
        game.deal("atsrenv")
    assert game.match.rounds_planned == 6


def test_undo_gives_the_claimant_their_turn_back(game):
    game.deal("atsrenv")
    game.race(B, C)
    game.rule("star")
    game.undo()
    assert (game.scores, game.stage.waiting) == ({}, [B, C])
    assert game.rule("star") is None


def test_undo_lifts_a_refusals_penalty(game):
    game.deal("atsrenv")
    game.claims(B, "srat")
    game.undo()
    assert game.stage.penalties(B) == 0


def test_undo_crosses_the_end_of_a_match_a_round_and_a_card(game):
    game.deal("atsrenv", gamemaster=A)
    game.claims(B, "star")
    game.turn()
    game.end_round()
    game.deal("rtewzaa", gamemaster=B)
    game.play(moves.Ended())
    game.undo()
    assert not game.match.is_over
    game.undo()
    assert (game.match.gamemaster.id, game.round.is_over) == (A, True)
    game.undo()
    assert (game.stage.rack, game.round.is_over) == ("atsre", False)
    game.undo()
    assert (game.stage.rack, game.stage.is_closed, game.scores) == ("atsr", False, {B: 4})


def test_undoing_a_correction_leaves_what_came_after_it(game):
    game.deal("atsrenv")
    game.play(moves.Corrected(B, -2))
    game.race(C)
    assert game.scores == {B: -2}
    game.undo()
    assert (game.scores, game.stage.waiting) == ({}, [C])


def test_undo_never_unseats_or_renames_anybody(game):
    game.deal("atsrenv")
    game.claims(B, "star")
    game.play(moves.Joined(7, "G", 7), moves.Renamed(B, "Bea"), moves.Left(F))
    game.undo()
    assert [player.name for player in game.match.players] == ["A", "Bea", "C", "D", "E", "G"]


def test_there_is_nothing_to_undo_before_the_first_deal(game):
    assert game.match.next_undo() is None


@pytest.mark.parametrize("seed", range(10))
def test_each_undo_restores_the_rulings_and_a_replay_of_the_journal_agrees(game, seed):
    def rulings():
        return game.stage.rack, [ruling for race in game.stage.races for ruling in race.rulings]

    rng, before = Random(seed), []
    game.deal("aeinrst")
    for _ in range(40):
        if before and rng.random() < 0.3:
            rack, waiting = game.stage.rack, game.stage.waiting
            game.undo()
            assert rulings() == before.pop()
            assert game.stage.rack != rack or game.stage.waiting[1:] == waiting
        elif game.stage.size < 7 and rng.random() < 0.1:
            before.append(rulings())
            game.turn()
        else:
            game.race(*rng.sample([B, C, D], 2))
            before.append(rulings())
            game.rule(rng.choice([*game.possible, "zzz"]))
    replayed = replay(game.journal)
    assert (replayed.rounds, replayed.scores) == (game.match.rounds, game.match.scores)


def test_a_player_who_comes_back_keeps_their_points_in_any_seat(game):
    game.play(moves.Corrected(B, 9), moves.Left(B))
    assert B in [player.id for player in game.match.champions]
    game.play(moves.Joined(B, "B", 9))
    assert game.match.champions == [game.match.player_at(9)]


def test_a_rematch_keeps_the_players_and_their_handicaps_but_no_points(game):
    game.play(moves.Handicapped(B, True, 30), moves.Corrected(B, 9), moves.Left(F))
    rematch = game.match.with_same_players()
    assert rematch.players == game.match.players
    assert (rematch.began, rematch.scores.total()) == (None, 0)


def test_phones_come_after_the_seats():
    match = replay([moves.Joined(1, "Phone", None), moves.Joined(2, "Seat", 5)])
    assert [player.name for player in match.players] == ["Seat", "Phone"]
    assert match.seated == [match.player_at(5)]


def test_a_round_of_wrd_gem_from_the_draw_to_an_undone_award():
    match = replay(
        [
            *(moves.Joined(player, "", player) for player in (A, B, C)),
            moves.Began(WRD_GEM.name, rounds=5),
            Drawn("wrd"),
            *(Wrote(A, word) for word in ("draw", "word")),
            Erased(A, "draw"),
            PensDown(to_hand_in=(B, C)),
            HandedIn((B,), on_paper=True),
            Awarded("longest", None, None, 7, "shared"),
            Awarded("shortest", A, "word", 4, "length"),
        ]
    )
    gem = match.round
    assert (gem.written, gem.on_paper, gem.to_hand_in) == ({A: ["word"]}, [B], [C])
    assert match.scores == {A: 1}
    match.apply(match.next_undo())
    assert match.scores == {}


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Zoe\u0308 \n Ng ", "Zoë Ng"),
        ("A\x07l\u202e", "Al"),
        ("x" * 40, "x" * 16),
        ("\ufe0f", ""),
        ("\u3164 \u200d\u0301", ""),
        ("\ufe0fBo", "Bo"),
        ("\U0001f469\u200d\U0001f680",) * 2,
    ],
)
def test_a_name_is_one_short_printable_line(typed, name):
    assert tidy_name(typed) == name


def state(match):
    return (match.moves, match.players, match.rounds, match.scores, match.host, match.is_over)


@pytest.mark.parametrize("seed", range(20))
def test_after_any_undo_a_match_is_what_its_remaining_moves_give(seed):
    rng, match = Random(seed), replay([*PLAYERS, moves.Began(WRD_GEM.name, 9), Drawn("wrd")])
    for _ in range(150):
        player = rng.randint(1, 3)
        choices = [
            *[match.next_undo() or Drawn("wrd")] * 3,
            Drawn("gem"),
            moves.Corrected(player, 2),
            moves.Handicapped(player, False, rng.randrange(30)),
            moves.HostChanged(player),
            moves.Left(player),
            moves.Joined(player, "Back", player),
            moves.Ended(),
            *[Awarded("longest", player, "word", 4, "")] * bool(match.rounds),
        ]
        match.apply(rng.choice(choices))
        assert state(match) == state(replay(match.moves))


def test_an_undo_replays_only_its_own_round():
    won = round_won()
    match = replay([*PLAYERS, moves.Began(WRD_GEM.name, 9), *won, *won, *won])
    before = list(match.rounds)
    match.apply(match.next_undo())
    assert [now is was for now, was in zip(match.rounds, before, strict=True)] == [
        True,
        True,
        False,
    ]
