"""Rules out a personal best when the player has had time to think that the clock did not count."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from appliance.match import moves
from appliance.match.personal_best import ALLOWANCES, Untimed, is_for_a_best, why_no_best

if TYPE_CHECKING:
    from appliance.table.table import Table


class BestWatch:
    """What it counts need not outlast a restart, since one in mid-round rules out a best."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._round: object = None
        self._spent: Counter[Untimed] = Counter()  # in this round
        self._untimed: Untimed | None = None  # at the last tick
        self._ticked_at = table.real_now
        self._has_news = False

    def tick(self) -> None:
        table = self._table
        if self._round is not table.match.round:
            self._round, self._spent, self._untimed = table.match.round, Counter(), None
        if self._untimed:
            self._spent[self._untimed] += table.real_now - self._ticked_at
        untimed_now = self._untimed_now()
        for untimed in filter(None, (self._untimed, untimed_now)):
            if self._spent[untimed] >= ALLOWANCES.get(untimed, 0):
                self._rule_out(untimed)
        self._untimed, self._ticked_at = untimed_now, table.real_now
        if self._has_news:
            table.show_message(why_no_best(table.match))
            self._has_news = table.paused_step is not None  # they may be out of the room

    def resumed(self) -> None:
        """The match is about to go on. There is no telling how long the box was off."""
        if self._is_at_stake():
            self._rule_out(Untimed.RESTART)

    def _is_at_stake(self) -> bool:
        match, flow = self._table.match, self._table.flow
        if not (flow and match.round and is_for_a_best(match)) or match.is_over:
            return False
        return not match.round.is_over and flow.awaits_words

    def _untimed_now(self) -> Untimed | None:
        table = self._table
        if not (table.flow and self._is_at_stake()):
            return None
        return table.flow.untimed() or (Untimed.PAUSE if table.paused_step else None)

    def _rule_out(self, why: Untimed) -> None:
        if not why_no_best(self._table.match):
            self._table.record(moves.BestRuledOut(why.value))
            self._has_news = True
