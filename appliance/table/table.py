"""The table: takes presses, keys and the time, and makes moves. It has no clock of its own."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from appliance.buzzers.presses import BuzzerEvent, Trouble
from appliance.buzzers.source import Precision
from appliance.match import moves
from appliance.match.match import Match
from appliance.match.moves import Move
from appliance.match.personal_best import Untimed
from appliance.match.players import MOST_PLAYERS, SEAT_NAMES, Player
from appliance.match.teams import smallest_team
from appliance.table import names
from appliance.table.best_watch import BestWatch
from appliance.table.controls import Action, Operator, seats_of
from appliance.table.dead_buzzers import SilenceWatch
from appliance.table.game import Flow, Game, Menus
from appliance.table.hearing import Guess
from appliance.table.inputs import Inputs
from appliance.table.new_match import new_match
from appliance.table.newcomers import Newcomers
from appliance.table.regulars import RegularsWatch
from appliance.table.services import Save, Services, keep_nothing
from appliance.table.solo import Challenge
from appliance.table.step import Step
from appliance.units import SECOND
from appliance.views.cues import Cue

MESSAGE_TIME = 5 * SECOND


class Lamps(NamedTuple):
    lit: frozenset[int]
    armed: dict[int, int]  # the seats whose press would start a race, and from what real time
    dead_heat_ns: int


class Table:
    """The running game: the match, the current step and the input that drives them.

    Table time is the real clock less every pause, so that pausing stops every clock.
    """

    def __init__(
        self, services: Services, rng: Random, now: int, games: Mapping[str, Game], menus: Menus
    ) -> None:
        self.games, self.menus = games, menus
        self.services = services
        self.rng = rng
        self.real_now = now
        self.inputs = Inputs(self)
        self.gestures = self.inputs.gestures
        self.faults: dict[int, Trouble] = {}
        self.games_introduced: set[tuple[str, bool]] = set()  # each name, and whether alone
        self.message = ("", 0)  # and when it goes stale
        self._covered: list[Step] = []  # the steps to return to, the paused one first
        self._is_outdated = False  # the match has changed under the paused step
        self._time_paused = 0
        self._paused_at = self.resumed_at = now
        self.match = Match(games)
        self.flow: Flow | None = None
        self.after_practice: Action | None = None
        self._save: Save = keep_nothing
        self._step, self._step_id = Step(self), 0
        self.newcomers, self.silence = Newcomers(self), SilenceWatch(self)
        self._best = BestWatch(self.record, self.show_message)
        self._regulars = RegularsWatch(services.memory.regulars, services.seating.juniors)
        self.go_to_lobby()
        if unfinished := services.memory.unfinished():
            menus.offer_to_resume(self, unfinished)

    @property
    def step(self) -> Step:
        return self._step

    @property
    def step_id(self) -> int:
        """Goes up at every change of step. Slow input carries it, to show what it was meant for."""
        return self._step_id

    @property
    def paused_step(self) -> Step | None:
        return self._covered[0] if self._covered else None

    # Time
    @property
    def now(self) -> int:
        return self.table_time(self._paused_at if self.paused_step else self.real_now)

    def table_time(self, real_time: int) -> int:
        return real_time - self._time_paused

    def tick(self, now: int) -> None:
        self.real_now = now
        self.gestures.tick(now, self.step)
        self.step.tick()
        self.newcomers.tick()
        untimed = self.flow.untimed_for_a_best() if self.flow else None
        self._best.tick(self.match, untimed, now, is_paused=self.paused_step is not None)

    def next_deadline(self) -> int | None:
        """When the table next does something unprompted, on the real clock."""
        timer, long_hold = self.step.next_timer(), self.gestures.next_long_hold()
        deadlines = [long_hold[0]] if long_hold else []
        if timer is not None and not self.paused_step:
            deadlines.append(timer + self._time_paused)
        return min(deadlines, default=None)

    def shown(self, now: int) -> None:
        self.real_now = now
        self.step.shown()

    # Input

    def handle(self, event: BuzzerEvent, now: int) -> None:
        self.real_now = now
        self.inputs.handle(event)

    def guessed(self, step_id: int, guess: Guess) -> None:
        """The listener's guess, which is dropped if play has moved on."""
        if step_id == self.step_id:
            self.step.guessed(guess)

    @property
    def is_listening(self) -> bool:
        return (
            self.services.box.microphone_level() is not None and self.step.expectation() is not None
        )

    def lamps(self) -> Lamps:
        armed = {seat: at + self._time_paused for seat, at in self.step.armed_seats().items()}
        return Lamps(self.step.lit(), armed, self.precision.dead_heat_ns)

    @property
    def precision(self) -> Precision:
        """A buzzer that nobody plays on has no say in it."""
        return self.services.seating.precision(seats_of(self.match.seated))

    # Players

    @property
    def is_hosted(self) -> bool:
        """Whether somebody who is not a player is running the match, with no buzzer."""
        return self.is_playing and self.match.is_hosted and not self.silence.is_host_away

    @property
    def host(self) -> Player | None:
        """Whose buzzer runs the game: the match's host, or the first who can stand in."""
        candidates = [] if self.is_hosted else [self.match.host, *self.match.seated]
        return next(filter(self.can_buzz, candidates), None)

    def hosting(self) -> Operator:
        """Who works the host's controls. In play, a gamemaster's or lone player's phone may too."""
        if self.is_hosted:
            return Operator("Host")
        match, host = self.match, self.host
        owner = match.people[0] if match.is_solo else match.gamemaster
        operator = Operator(host, seats_of([host])) if host else self.anyone()
        return operator._replace(owner=owner if self.is_playing and not self.paused_step else None)

    def anyone(self) -> Operator:
        """A lone player's buzzer could die, so then the spare ones count too."""
        seats = seats_of(self.working_players)
        return Operator(
            "Anyone", seats if len(seats) > 1 else frozenset(self.services.seating.seats)
        )

    @property
    def working_players(self) -> list[Player]:
        return list(filter(self.can_buzz, self.match.seated))

    def can_buzz(self, player: Player | None) -> bool:
        if player is None or player.has_left:
            return False
        return player.seat in self.services.seating.seats and player.seat not in self.faults

    def empty_seats(self) -> frozenset[int]:
        return frozenset(self.services.seating.seats) - {
            player.seat for player in self.match.seated
        }

    def join(self, seat: int, returning: Player | None = None) -> None:
        """It is somebody new, unless the host has said which of the leavers has come back."""
        if self.match.player_at(seat) or len(self.match.players) >= MOST_PLAYERS:
            return
        if returning:
            self.record(moves.Joined(returning.id, returning.name, seat, 0, returning.is_named))
        else:
            name = names.unused_name(SEAT_NAMES[seat - 1], names.name_holders(self.match))
            id_ = max(self.match.players_by_id, default=0) + 1
            self.record(moves.Joined(id_, name, seat, is_named=False))
            if seat in self.services.seating.juniors:
                self.record(moves.Handicapped(id_, junior=True, extra_seconds=0))
        self.services.sound.play(Cue.SEAT, seat)
        self.show_message("")
        self.step.joined(seat)

    def show_message(self, text: str) -> None:
        self.message = (text, self.real_now + MESSAGE_TIME)

    # The match

    @property
    def is_playing(self) -> bool:
        return self.flow is not None and not self.match.is_over

    @property
    def is_practice(self) -> bool:
        return self.after_practice is not None

    def record(self, move: Move) -> None:
        host, gamemaster = self.host, self.match.gamemaster
        self._regulars.expect(self.match, move)
        self.match.apply(move)
        self._save(move)
        is_live = self.is_playing and not self.paused_step
        for following in self._regulars.follow(self.match, move, is_live=is_live):
            self.record(following)
        if isinstance(move, moves.Joined):
            self._find_a_team(self.match.players_by_id[move.player])
        may_change_host = self.flow and isinstance(move, moves.HostChanged | moves.Left)
        if may_change_host and self.host and self.host is not host:
            self.show_message(f"{self.host.name} is now the host")
        if self.paused_step:
            has_lost_a_player = (
                isinstance(move, moves.Left) and not self.paused_step.outlasts_leaving
            )
            is_undo = isinstance(move, moves.Undone)
            self._is_outdated |= (
                is_undo or has_lost_a_player or gamemaster is not self.match.gamemaster
            )

    def _find_a_team(self, newcomer: Player) -> None:
        if not newcomer.team and (team := smallest_team(self.match.people)):
            self.record(moves.Teamed(newcomer.id, team))

    def undo(self) -> None:
        if undone := self.match.next_undo():
            for move in self.match.moves[undone.start : undone.stop]:
                if isinstance(move, moves.Allowed):
                    self.services.word_lists.drop_house_word(move.word)
            self.record(undone)

    def go(self, step: Step) -> None:
        step.ready_at = max(step.ready_at, self._step.ready_at)
        self.return_to(step)
        step.begin()

    def return_to(self, step: Step) -> None:
        """Show a step again without beginning it afresh."""
        self._step, self._step_id = step, self._step_id + 1
        self.silence.restart()

    def go_to_lobby(self) -> None:
        self._unpause()
        self.match, self.flow, self.after_practice = self.match.with_same_players(), None, None
        self.silence.is_host_away = False
        self._save = keep_nothing
        self.services.word_lists.leave_match()
        self.go(self.menus.lobby(self))

    def start_match(
        self, game: str, after_practice: Action | None = None, solo: Challenge | None = None
    ) -> None:
        """With `after_practice`, it is one unscored round that is not saved."""
        chosen = self.services.preferences
        match = new_match(self.match, self.games[game], chosen, self.precision, solo)
        self.after_practice = after_practice
        self.services.memory.regulars.make_room()
        self.play(
            match,
            keep_nothing if after_practice else self.services.memory.start_journal(match.moves),
        )

    def play(self, match: Match, save: Save) -> None:
        self.match, self._save = match, save
        self.games_introduced.add((match.game, match.is_solo))
        self.continue_match()
        if self.flow and self.flow.is_best_at_stake:  # there is no telling how long the box was off
            self._best.rule_out(match, Untimed.RESTART)

    def continue_match(self) -> None:
        """Go to wherever the match's moves say that play stands."""
        self._unpause()
        game = self.games[self.match.game]
        flow = (game.solo if game.solo and self.match.is_solo else game).flow(self)
        flow.take_over_from(self.flow)
        self.flow = flow
        round_ = self.match.round
        if self.after_practice and (self.match.is_over or (round_ and round_.is_over)):
            self.after_practice()
        elif self.match.is_over:
            self.go(self.menus.finale(self))
        elif round_ is None or (round_.is_over and self.match.rules.is_open_ended):
            flow.begin_round()
        elif round_.is_over:
            self.go(self.menus.round_result(self, flow))
        else:
            flow.continue_round()

    def end_match(self) -> None:
        self.record(moves.Ended(titles_need_names=True, fixes_result=True))
        self.continue_match()

    # Pausing

    def pause(self) -> None:
        if self.flow and not self.paused_step:
            self.services.sound.play(Cue.PICK)
            self.cover(self.menus.pause(self))

    def cover(self, step: Step) -> None:
        """Stop the clocks, and show this step until `uncover` or `resume`."""
        if not self.paused_step:
            if self.flow:
                self.flow.paused()
            self._paused_at = self.real_now
        self._covered.append(self.step)
        self.return_to(step)
        step.begin()

    def uncover(self) -> None:
        if len(self._covered) > 1:
            self.return_to(self._covered.pop())
        else:
            self.resume()

    def resume(self) -> None:
        if self._is_outdated and self.flow:
            self.continue_match()
        else:
            self.return_to(self.paused_step or self.step)
            self._unpause()

    def _unpause(self) -> None:
        self._is_outdated = False
        if self.paused_step:
            self._time_paused += self.real_now - self._paused_at
            self._covered, self.resumed_at = [], self.real_now
