"""Which moves an Undo takes back, and how to say so."""

from collections.abc import Mapping, Sequence

from appliance.match import moves
from appliance.match.moves import Move

MOST_RESULTS_NAMED = 3


def next_undo(played: Sequence[Move]) -> moves.Undone | None:
    """The last thing that a person did, with what followed from it."""
    points = (place for place in reversed(range(len(played))) if played[place].is_undo_point)
    if (place := next(points, None)) is None:
        return None
    move, later = played[place], played[place + 1 :]
    if isinstance(move, moves.Corrected):
        return moves.Undone(place, place + 1)  # nothing later depends on a correction
    is_ruling = isinstance(move, moves.Accepted | moves.Refused)
    only_claims_follow = all(isinstance(each, moves.Buzzed | moves.PlayerMove) for each in later)
    stop = place + 1 if is_ruling and only_claims_follow else len(played)  # they keep their turn
    was_allowed = isinstance(played[place - 1], moves.Allowed) and not isinstance(
        move, moves.Allowed
    )
    return moves.Undone(place - 1 if was_allowed else place, stop)


def moves_to_undo(played: Sequence[Move]) -> Sequence[Move]:
    undo = next_undo(played)
    return played[undo.start : undo.stop] if undo else []


def describe(undone: Sequence[Move], names: Mapping[int, str], round_number: int) -> str:
    if not undone:
        return "There is nothing to undo."
    first, *later = (move.describe(names) for move in undone)
    what = first or f"the start of round {round_number}"
    results = list(dict.fromkeys(filter(None, later)))
    if len(results) > MOST_RESULTS_NAMED:
        results = ["all the play since", *results[-(MOST_RESULTS_NAMED - 1) :]]
    return f"Takes back {what}{', and with it ' if results else ''}{' and '.join(results)}."
