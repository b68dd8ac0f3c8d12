"""What counts as a personal best. The finale and the journal both ask here."""

from enum import Enum

from appliance.match import moves
from appliance.match.match import Match
from appliance.units import SECOND


class Untimed(Enum):
    """The ways to think while no clock runs. The values are stored in the journal."""

    PAUSE = "pause"
    HANDING_IN = "handing-in"  # words that were on paper when time was up
    NO_CLOCK = "no-clock"
    RESTART = "restart"


ALLOWANCES = {Untimed.PAUSE: 30 * SECOND, Untimed.HANDING_IN: 90 * SECOND}  # in each round
REASONS = {
    Untimed.PAUSE: f"over {ALLOWANCES[Untimed.PAUSE] // SECOND} s of pauses in a round",
    Untimed.HANDING_IN: "words came in too long after time",
    Untimed.NO_CLOCK: "the clock was off",
    Untimed.RESTART: "the box restarted in mid-round",
}


def is_for_a_best(match: Match) -> bool:
    """Matches of no set length cannot be compared."""
    return match.is_solo and not match.bot and not match.rules.is_open_ended


def why_no_best(match: Match) -> str:
    """For the player of a match for a best. Empty while it can still be one."""
    if not is_for_a_best(match):
        return ""
    reasons = ["a move was undone"] if match.has_had_undo else []
    for move in match.moves:
        match move:
            case moves.BestRuledOut(why):
                reasons.append(REASONS[Untimed(why)])
            case moves.Corrected():
                reasons.append("a score was corrected")
    return f"This cannot be your best: {reasons[0]}" if reasons else ""


def may_be_best(match: Match) -> bool:
    """Only the planned rounds, played to the end and with no second try, can be compared."""
    rounds = match.began.rounds if match.began else 0
    is_whole = sum(round_.is_over for round_ in match.rounds) == len(match.rounds) == rounds
    return is_for_a_best(match) and match.is_over and is_whole and not why_no_best(match)


def is_new_best(match: Match) -> bool:
    best_to_beat = match.began.best_to_beat if match.began else 0
    return may_be_best(match) and match.scores.total() > best_to_beat
