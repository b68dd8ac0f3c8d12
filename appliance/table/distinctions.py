"""One true thing to say of each player at the finale, so that nobody has only a low score."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from appliance.match import moves
from appliance.match.match import Match
from appliance.views.phrases import counted, duration, word_or_length


class Feat(NamedTuple):
    """How well one player did at one thing, as the best at the table and as just their own."""

    merit: float
    as_the_best: str
    as_their_own: str = ""


Feats = Mapping[int, Feat]  # by player, for those who have one


def distinctions(match: Match) -> dict[int, str]:
    """Whoever was the best at something is told so, and anybody else is told their own best."""
    kinds = [feats(match) for feats in KINDS]
    given: dict[int, str] = {}
    for feats in kinds:
        best = max((feat.merit for feat in feats.values()), default=0)
        holders = [player for player, feat in feats.items() if feat.merit == best]
        if len(holders) == 1:
            given.setdefault(holders[0], feats[holders[0]].as_the_best)
    for feats in kinds:
        for player, feat in feats.items():
            if feat.as_their_own:
                given.setdefault(player, feat.as_their_own)
    return {player: given.get(player) or _rounds_played(match, player) for player in match.entrants}


def _best_of_each(feats: Iterator[tuple[int, Feat]]) -> Feats:
    return dict(sorted(feats, key=lambda each: each[1].merit))


def _longest_word(match: Match) -> Feats:
    scored = [word for round_ in match.rounds for word in round_.scoring_words()]
    best = "Longest word" if all(word.length for word in scored) else "Best word"

    def feats() -> Iterator[tuple[int, Feat]]:
        for player, word, length in sorted(scored, key=lambda each: bool(each.word)):
            if length:
                what = word_or_length(word, length)
                yield player, Feat(length, f"{best}: {what}", f"Best word: {what}")

    return _best_of_each(feats())


def _rounds_scored_in(match: Match) -> Feats:
    noun = "question" if match.rules.is_open_ended else "round"
    scored = Counter(player for each in match.rounds for player, n in each.points.items() if n > 0)
    texts = {player: f"Scored in {counted(n, noun)}" for player, n in scored.items()}
    return {player: Feat(n, texts[player], texts[player]) for player, n in scored.items()}


def _closest_win(match: Match) -> Feats:
    def feats() -> Iterator[tuple[int, Feat]]:
        for first, second, *_ in _contested_races(match):
            if not first.dead_heat:
                gap = second.at_ns - first.at_ns
                texts = f"Closest win: {duration(gap)}", f"Won a race by {duration(gap)}"
                yield first.player, Feat(-gap, *texts)

    return _best_of_each(feats())


def _best_round(match: Match) -> Feats:
    rounds = [] if match.rules.is_open_ended else match.rounds
    return _best_of_each(
        (player, Feat(points, f"Best round: {counted(points, 'point')}"))
        for round_ in rounds
        for player, points in round_.points.items()
        if points > 0
    )


def _first_to_score(match: Match) -> Feats:
    scorers = (player for round_ in match.rounds for player, n in round_.points.items() if n > 0)
    first = next(scorers, None)
    return {} if first is None else {first: Feat(1, "First to score")}


def _races_won(match: Match) -> Feats:
    wins = Counter(race.presses[0].player for each in match.rounds for race in each.all_races())
    return {
        player: Feat(n, f"Quickest: won {counted(n, 'race')}", f"Won {counted(n, 'race')}")
        for player, n in wins.items()
    }


def _nearest_miss(match: Match) -> Feats:
    def feats() -> Iterator[tuple[int, Feat]]:
        for first, *others in _contested_races(match):
            for press in others:
                gap = abs(press.at_ns - first.at_ns)
                texts = f"Nearest miss: {duration(gap)}", f"Only {duration(gap)} behind"
                yield press.player, Feat(-gap, *texts)

    return _best_of_each(feats())


def _words_written(match: Match) -> Feats:
    written = Counter(player for round_ in match.rounds for player in round_.authors())
    return {
        player: Feat(n, f"Wrote the most: {counted(n, 'word')}", f"Wrote {counted(n, 'word')}")
        for player, n in written.items()
    }


def _contested_races(match: Match) -> Iterator[list[moves.Buzzed]]:
    races = (race for round_ in match.rounds for race in round_.all_races())
    return (race.presses for race in races if len(race.presses) > 1)


def _rounds_played(match: Match, player: int) -> str:
    noun = "question" if match.rules.is_open_ended else "round"
    if run := sum(round_.gamemaster == player for round_ in match.rounds):
        return f"Ran {counted(run, noun)}"
    is_here, rounds, played = False, 0, set[int]()
    for move in match.moves:
        if isinstance(move, moves.Joined | moves.Left) and move.player == player:
            is_here = isinstance(move, moves.Joined)
        rounds += isinstance(move, match.rules.round_start)
        played |= {rounds} if is_here and rounds else set()
    return f"Played {counted(len(played), noun)}"


KINDS: tuple[Callable[[Match], Feats], ...] = (
    _longest_word,
    _closest_win,
    _best_round,
    _races_won,
    _first_to_score,
    _words_written,
    _nearest_miss,
    _rounds_scored_in,
)
