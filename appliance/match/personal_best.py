"""What counts as a personal best. The finale and the journal both ask here."""

from appliance.match import moves
from appliance.match.match import Match


def is_for_a_best(match: Match) -> bool:
    return match.is_solo and not match.bot


def may_be_best(match: Match) -> bool:
    """Only the planned rounds, played to the end and with no second try, can be compared."""
    rounds = match.began.rounds if match.began else 0
    is_whole = sum(round_.is_over for round_ in match.rounds) == len(match.rounds) == rounds
    is_corrected = any(isinstance(move, moves.Corrected) for move in match.moves)
    is_clean = not (is_corrected or match.has_had_undo)
    return is_for_a_best(match) and match.is_over and is_whole and is_clean


def is_new_best(match: Match) -> bool:
    best_to_beat = match.began.best_to_beat if match.began else 0
    return may_be_best(match) and match.scores.total() > best_to_beat
