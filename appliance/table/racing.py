"""What every game of races shares: who may buzz, the queue of claims, and the opening."""

from dataclasses import replace

from appliance.buzzers.presses import Press, rank
from appliance.match import moves
from appliance.match.players import Player
from appliance.match.race import RaceSeries
from appliance.table.controls import seats_of
from appliance.table.game import Flow
from appliance.table.lockout import Lockout
from appliance.table.step import Step
from appliance.table.table import Table
from appliance.units import MS, SECOND
from appliance.views.cues import Cue
from appliance.views.view import Status

# Past the shortest pause the wait is exponential, so every moment is as likely to be the one.
SHORTEST_PAUSE, USUAL_EXTRA_PAUSE, LONGEST_EXTRA_PAUSE = 1200 * MS, 900 * MS, 4 * SECOND
SHORTEST_WATCH = 600 * MS  # for false starts: long enough to catch two presses a second
LATE_DELIVERY = 500 * MS  # for a press that was made just before the buzzers closed


class RacingFlow(Flow):
    """Turns presses into a queue of claims. A game says what is raced for, and rules on each."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.lockout = Lockout()

    def take_over_from(self, earlier: Flow | None) -> None:
        if isinstance(earlier, RacingFlow):
            self.lockout.take_blocks(earlier.lockout, self.table.match.moves, self.table.now)

    @property
    def series(self) -> RaceSeries:
        """The races for the thing that is in play."""
        raise NotImplementedError

    @property
    def takes_claims(self) -> bool:
        """Whether there is anything to race for just now."""
        raise NotImplementedError

    def may_claim(self, player: Player) -> bool:
        """Whether anything is left for this racer. It may be left only for others."""
        return True

    def advice(self, player: Player) -> tuple[str, str] | None:
        """A title and a caption for this racer's phone, if their part is not the usual one."""
        return None

    @property
    def racers(self) -> list[Player]:
        match = self.table.match
        return [player for player in match.seated if player is not match.gamemaster]

    @property
    def gamemaster(self) -> Player | None:
        """The player who is out of the race in order to rule, if their buzzer works."""
        gamemaster = self.table.match.gamemaster
        return gamemaster if self.table.can_buzz(gamemaster) else None

    @property
    def has_gamemaster(self) -> bool:
        return self.table.is_hosted or self.gamemaster is not None

    def reset_lockout(self, grace: int = 0) -> None:
        """There is something new to race for: blocks are lifted, and juniors get their start.

        For the time of `grace`, a press is taken to be late for the last thing, not early for this.
        """
        has_junior = any(racer.junior for racer in self.racers)
        seconds = self.table.services.preferences.head_start_seconds if has_junior else 0
        self.lockout = Lockout(self.table.now + grace, seconds * SECOND)

    def pressed(self, presses: list[tuple[Player, Press]]) -> None:
        racers, lockout = self.racers, self.lockout
        racing = {press: player for player, press in presses if player in racers}
        for press, player in racing.items():
            at = self.table.table_time(press.at_ns)
            if lockout.is_false_start(player, at) and not lockout.has_false_start(player, at):
                self.table.services.sound.play(Cue.FALSE_START)
            lockout.note_press(player, at)
        if isinstance(self.table.step, RaceStep):
            self.table.step.pressed(list(racing.values()))
        if self.takes_claims:
            first: dict[int, Press] = {}  # a team has one place in a race
            for press in sorted(racing, key=lambda press: press.at_ns):
                if self.may_claim(racing[press]) and self._counts(racing[press], press):
                    first.setdefault(racing[press].side, press)
            self._queue(
                {press: racer for press, racer in racing.items() if press in first.values()}
            )

    def paused(self) -> None:
        """The menu hides the game, so play comes back with a fresh pause that is fair to all."""
        step = self.table.step
        if isinstance(step, OpenBuzzers):
            self.lockout.close(self.table.now)
            self.continue_round()
        elif isinstance(step, BeforeOpening):
            step.cancel_timers()
            step.begin()

    def _counts(self, player: Player, press: Press) -> bool:
        racing = self.series.races[-1].presses if self.lockout.race_began is not None else []
        side = self.table.match.team_mates(player.id)
        is_repeat = any(earlier.player in side for earlier in racing)
        return not is_repeat and self.lockout.admits(player, self.table.table_time(press.at_ns))

    def _queue(self, racing: dict[Press, Player]) -> None:
        had_claimant = bool(self.series.waiting)
        precision, began = self.table.precision, self.table.match.began
        for press, dead_heat in rank(racing, precision.dead_heat_ns):
            starts_race = self.lockout.race_began is None
            if starts_race:
                self.lockout.begin_race(self.table.table_time(min(each.at_ns for each in racing)))
            seat, at_ns, toss = press
            move = moves.Buzzed(racing[press].id, seat, at_ns, starts_race, dead_heat, toss)
            if began and precision != (began.timing, began.dead_heat_ns):
                move = replace(move, timing=precision.timing, dead_heat_ns=precision.dead_heat_ns)
            self.table.record(move)
            self.table.gestures.spend(seat)
        if racing and not had_claimant:
            self.continue_round()


class RaceStep(Step):
    """Any step of a race. The scoreboard shows who is locked out."""

    def __init__(self, flow: RacingFlow) -> None:
        super().__init__(flow.table)
        self.flow = flow

    def pressed(self, racers: list[Player]) -> None:
        """These racers have pressed, whether or not it counts."""

    def status(self, player: Player) -> Status:
        lockout, now = self.flow.lockout, self.table.now
        if lockout.is_blocked(player, now):
            return Status.BLOCKED
        start = lockout.counts_from(player)
        if lockout.has_false_start(player, now):
            return Status.FALSE_START
        return Status.WAITING if start is not None and now < start else Status.NONE


class BeforeOpening(RaceStep):
    """The pause before the buzzers open. Its length is random, so nobody can time it."""

    def begin(self) -> None:
        self.after(self.draw_pause(), self.open)

    def draw_pause(self) -> int:
        now = self.table.now
        unwatched = self.flow.lockout.watch_for_false_starts(now) - now
        extra = round(self.table.rng.expovariate(1 / USUAL_EXTRA_PAUSE))
        return max(SHORTEST_PAUSE, unwatched + SHORTEST_WATCH) + min(extra, LONGEST_EXTRA_PAUSE)

    def open(self) -> None:
        raise NotImplementedError


class OpenBuzzers(RaceStep):
    """The step in which players may buzz. The buzzers open only once it is on the screen."""

    is_shown = False

    def shown(self) -> None:
        if not self.is_shown:
            self.is_shown = True
            lockout = self.flow.lockout
            self.table.services.sound.play(Cue.CARD if lockout.opened_at is None else Cue.CHIME)
            lockout.open(self.table.now)
            self.opened()

    def opened(self) -> None:
        """Presses count from now."""

    def armed_seats(self) -> dict[int, int]:
        racers = filter(self.flow.may_claim, self.flow.racers)
        starts = {racer.seat: self.flow.lockout.counts_from(racer) for racer in racers}
        return {
            seat: at for seat, at in starts.items() if self.is_shown and seat and at is not None
        }

    def awaited(self) -> list[Player | None]:
        return []  # any racer can move play on

    def racing_seats(self) -> frozenset[int]:
        return seats_of(self.flow.racers)

    @property
    def has_head_start(self) -> bool:
        lockout, now = self.flow.lockout, self.table.now
        is_early = any(lockout.is_false_start(racer, now) for racer in self.flow.racers)
        return is_early if self.is_shown else lockout.is_juniors_first

    def banner(self) -> str:
        return "Head start: juniors only" if self.has_head_start else "Buzz!"
