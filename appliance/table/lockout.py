"""Who may buzz when, within one series of races. All times are table times."""

from collections.abc import Sequence

from appliance.match.moves import Move, Refused
from appliance.match.players import Player
from appliance.units import MS, SECOND

RACE_WINDOW = 1 * SECOND
# A slow player may still be pressing for a race so long after it began, or after its ruling.
LATEST_HONEST_PRESS, TIME_TO_NOTICE = 2 * SECOND, 600 * MS
FALSE_START_BLOCK = 500 * MS
FIRST_REFUSAL_BLOCK = 3 * SECOND


class Lockout:
    """Decides whether a press counts, given false starts, head starts and penalties.

    It judges by the timestamp alone, so it cannot matter when the press is delivered.
    Blocks belong to a side, or a team could mash in turns.
    """

    def __init__(self, watched_since: int | None = None, head_start: int = 0) -> None:
        self.opened_at: int | None = None
        self.closed_at: int | None = None
        self.race_began: int | None = None
        self.quiet_for = 0  # open play since the last race, up to the last closing
        self._watched_since = watched_since  # from then to the opening, a press is a false start
        self._head_start = head_start
        self._early: dict[int, Player] = {}  # who has made a false start for the coming opening
        self._false_start_until: dict[int, int] = {}
        self._played = 0  # all open play before this opening
        self._blocks: list[
            tuple[Refused, int, int]
        ] = []  # each with its side, and its end, in open play

    @property
    def is_juniors_first(self) -> bool:
        """Whether the coming opening has a head start."""
        return self.opened_at is None and self._head_start > 0

    @property
    def _is_waiting_to_open(self) -> bool:
        since = self._watched_since
        return since is not None and (self.opened_at is None or self.opened_at < since)

    def watch_for_false_starts(self, now: int) -> int:
        """A pause has begun. Returns when a press can no longer be meant for the last race."""
        if self._watched_since is None or not self._is_waiting_to_open:
            race_is_past = 0 if self.race_began is None else self.race_began + LATEST_HONEST_PRESS
            self._watched_since = max(now + TIME_TO_NOTICE, race_is_past)
        return max(now, self._watched_since)

    def open(self, at: int) -> None:
        if self.opened_at is not None:  # a head start belongs to the first opening
            self._played, self._head_start = self._open_play(at), 0
        self.opened_at, self.closed_at, self.race_began = at, None, None
        for player in self._early.values():
            self._block_from(player, at + self._handicap(player))
        self._early.clear()

    def note_press(self, player: Player, at: int) -> None:
        """A false start blocks the seat, and each press while it is blocked starts that again."""
        if self.is_false_start(player, at):
            if self._is_waiting_to_open or self.opened_at is None:
                self._early[player.side] = player
            else:
                self._block_from(player, self.opened_at + self._handicap(player))
        elif at < self._false_start_until.get(player.side, 0):
            self._block_from(player, at)

    def has_false_start(self, player: Player, at: int) -> bool:
        return player.side in self._early or at < self._false_start_until.get(player.side, 0)

    def close(self, at: int) -> None:
        if self.opened_at is not None and self.closed_at is None:
            self.closed_at = at
            self.quiet_for += at - self.opened_at

    def begin_race(self, at: int) -> None:
        self.closed_at = self.race_began = at
        self.quiet_for = 0

    def penalise(self, refusal: Refused, side: int, times: int) -> None:
        block = FIRST_REFUSAL_BLOCK * 2 ** (times - 1)
        self._blocks.append((refusal, side, self._open_play(self.closed_at or 0) + block))

    def take_blocks(self, earlier: "Lockout", standing: Sequence[Move], now: int) -> None:
        """Carry on with what is left of its blocks, except those whose refusal has been undone."""
        shift = self._open_play(now) - earlier._open_play(now)
        self._blocks = [
            (refusal, side, until + shift)
            for refusal, side, until in earlier._blocks
            if any(move is refusal for move in standing)
        ]

    def is_false_start(self, player: Player, at: int) -> bool:
        if self._watched_since is None or at < self._watched_since:
            return False
        return self._is_waiting_to_open or at < (self.opened_at or 0) + self._handicap(player)

    def is_blocked(self, player: Player, at: int) -> bool:
        return self._open_play(at) < self._blocked_until(player)

    def counts_from(self, player: Player) -> int | None:
        """The time from which this player may start a race; None before the first opening."""
        if self.opened_at is None:
            return None
        wait = max(self._handicap(player), self._blocked_until(player) - self._played)
        return max(self.opened_at + wait, self._false_start_until.get(player.side, 0))

    def admits(self, player: Player, at: int) -> bool:
        start = self.counts_from(player)
        if start is None or at < start or self.is_blocked(player, at):
            return False
        if self.race_began is not None:
            return at <= self.race_began + RACE_WINDOW
        return self.closed_at is None or at < self.closed_at

    def _blocked_until(self, player: Player) -> int:
        return max((until for _, side, until in self._blocks if side == player.side), default=0)

    def _block_from(self, player: Player, at: int) -> None:
        until = max(at + FALSE_START_BLOCK, self._false_start_until.get(player.side, 0))
        self._false_start_until[player.side] = until

    def _handicap(self, player: Player) -> int:
        return 0 if player.junior else self._head_start

    def _open_play(self, at: int) -> int:
        if self.opened_at is None:
            return 0
        until = at if self.closed_at is None else min(at, self.closed_at)
        return self._played + max(0, until - self.opened_at)
