"""Rules out a personal best when the player has had time to think that the clock did not count."""

from collections import Counter
from collections.abc import Callable

from appliance.match import moves
from appliance.match.match import Match
from appliance.match.personal_best import ALLOWANCES, Untimed, why_no_best


class BestWatch:
    """What it counts need not outlast a restart, since one in mid-round rules out a best."""

    def __init__(self, record: Callable[[moves.Move], None], tell: Callable[[str], None]) -> None:
        self._record, self._tell = record, tell
        self._round: object = None
        self._spent: Counter[Untimed] = Counter()  # in this round
        self._untimed: Untimed | None = None  # at the last tick
        self._ticked_at = 0
        self._has_news = False

    def tick(self, match: Match, untimed_now: Untimed | None, now: int, *, is_paused: bool) -> None:
        if self._round is not match.round:
            self._round, self._spent, self._untimed = match.round, Counter(), None
        if self._untimed:
            self._spent[self._untimed] += now - self._ticked_at
        for untimed in filter(None, (self._untimed, untimed_now)):
            if self._spent[untimed] >= ALLOWANCES.get(untimed, 0):
                self.rule_out(match, untimed)
        self._untimed, self._ticked_at = untimed_now, now
        if self._has_news:
            self._tell(why_no_best(match))
            self._has_news = is_paused  # they may be out of the room

    def rule_out(self, match: Match, why: Untimed) -> None:
        if not why_no_best(match):
            self._record(moves.BestRuledOut(why.value))
            self._has_news = True
