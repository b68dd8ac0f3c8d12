"""The turn of a race's winner to speak, and the ruling on what they say."""

from enum import Enum

from appliance.match import moves
from appliance.match.players import Player
from appliance.table.controls import (
    CLICKER_BACK,
    CLICKER_FORWARD,
    Control,
    Operator,
    seats_of,
    themselves,
    without_seats,
)
from appliance.table.racing import RaceStep, RacingFlow
from appliance.table.step import GUARD, countdown
from appliance.table.tv import badge
from appliance.units import MS, SECOND
from appliance.views.cues import Cue
from appliance.views.view import Badge, Countdown, Gesture, Status

ACCEPT, REFUSE = "accept", "refuse"
# Where a racer also rules, their press is a late buzz until the race is long past and they
# have stopped pressing.
RULINGS_AFTER_RACE = 2500 * MS
RULINGS_AFTER_PRESS = 1 * SECOND


class Claim(RaceStep):
    """The step in which one player answers and is ruled on.

    There is one for each claim, so that a gesture or a late ruling cannot reach the next.
    """

    guard = 200 * MS  # nobody has heard a word yet, so a key was meant for the open buzzers
    takes_its_time = False

    def __init__(self, flow: RacingFlow) -> None:
        super().__init__(flow)
        self.claimant = self.table.match.players_by_id[flow.series.waiting[0]]
        self._allowed = self.table.services.preferences.speak_seconds * SECOND
        self._due = self.table.now + self._allowed
        race_began = flow.lockout.race_began
        self._racers_rule_from = 0 if race_began is None else race_began + RULINGS_AFTER_RACE

    @property
    def referee(self) -> Player | None:
        """Never the claimant, and None for a host who is not a player.

        With no gamemaster, or one on the claimant's team, it is the next rival round the table,
        and if possible a bystander.
        """
        table, seated, claimant = self.table, self.table.match.seated, self.claimant
        gamemaster, waiting = self.flow.gamemaster, self.flow.series.waiting
        if table.is_hosted:
            return None
        if gamemaster and gamemaster.id not in waiting and not self._is_team_mate(gamemaster):
            return gamemaster
        place = seated.index(claimant) if claimant in seated else -1
        return min(
            (
                player
                for player in seated[place + 1 :] + seated[: place + 1]
                if player is not claimant
            ),
            key=lambda player: (
                not table.can_buzz(player),
                self._is_team_mate(player),
                player.junior,
                player.id in waiting,
            ),
            default=None,
        )

    def _is_team_mate(self, player: Player) -> bool:
        """A host who never scores is on nobody's side."""
        return player.side == self.claimant.side and player in self.table.match.contenders

    def _is_racing(self, player: Player) -> bool:
        return player is not self.flow.gamemaster or player.id in self.flow.series.waiting

    @property
    def is_ruled_by_a_rival(self) -> bool:
        return (referee := self.referee) is not None and self._is_racing(referee)

    @property
    def has_working_referee(self) -> bool:
        return self.table.is_hosted or self.table.can_buzz(self.referee)

    def ruler(self) -> Operator:
        """A referee whose buzzer is dead can use a spare one."""
        referee = self.referee
        operator = themselves(referee) if referee else Operator("Host")
        if referee and not self.table.can_buzz(referee):
            spare = self.table.empty_seats()
            operator = Operator(f"{referee.name}, on a spare buzzer", spare, owner=referee)
        return operator._replace(barred=self.claimant)

    def begin(self) -> None:
        # The seat's sound would drown the word, but a player who cannot see the lamp needs it.
        if not self.table.is_listening or self.table.services.preferences.voice == "everything":
            self.table.services.sound.play(Cue.SEAT, self.claimant.seat or 0)
        if self._allowed:
            self.at(self._due, self.nudge)

    def status(self, player: Player) -> Status:
        if player is self.claimant:
            return Status.SPEAKING
        return Status.QUEUED if player.id in self.flow.series.waiting else super().status(player)

    def lit(self) -> frozenset[int]:
        return seats_of([self.claimant])

    def nudge(self) -> None:
        """The time to speak has run out. That prompts the referee, and never rules."""
        self.table.services.sound.play(Cue.NUDGE)

    @property
    def is_ruling_due(self) -> bool:
        return bool(self._allowed) and self.table.now >= max(self._due, self.rulings_from)

    def banner(self, call: str) -> str:
        if self.is_ruling_due:
            return f"{self.referee.name if self.referee else 'Host'}, your ruling?"
        return f"{self.claimant.name}, {call}"

    def clock(self) -> Countdown | None:
        left = self._due - self.table.now
        return countdown(left, self._allowed, urgent_seconds=1) if self._allowed else None

    def queue(self) -> tuple[Badge, ...]:
        return tuple(badge(self.table, player) for player in self.flow.series.waiting)

    @property
    def is_free_to_pass(self) -> bool:
        """Somebody ahead in the race has scored, and may have taken this player's word."""
        return self.flow.series.current_race.has_scored

    @property
    def rulings_from(self) -> int:
        """When the referee's buzzer starts to rule, in table time."""
        ready = self.table.table_time(self.ready_at)
        return max(ready, self._racers_rule_from) if self.is_ruled_by_a_rival else ready

    def pressed(self, racers: list[Player]) -> None:
        if self.referee in racers and self.table.now < self._racers_rule_from:
            self._racers_rule_from = max(
                self._racers_rule_from, self.table.now + RULINGS_AFTER_PRESS
            )

    def racing_seats(self) -> frozenset[int]:
        if self.table.now >= self._racers_rule_from:
            return frozenset()
        gamemaster = self.flow.gamemaster
        bystander = None if gamemaster and self._is_racing(gamemaster) else gamemaster
        return seats_of(player for player in self.table.match.seated if player is not bystander)

    def awaited(self) -> list[Player | None]:
        return [self.referee]

    def controls(self) -> list[Control]:
        by, refusal = self.ruler(), "pass" if self.is_free_to_pass else "refuse"
        controls = [
            by.control(ACCEPT, "accept", self.accept_by_ear, Gesture.TAP, ("up", *CLICKER_FORWARD)),
            by.control(REFUSE, refusal, self.refuse_by_ear, Gesture.HOLD, ("down", *CLICKER_BACK)),
        ]
        if not self.has_working_referee:
            controls += self.claimants_controls()
        return without_seats(controls, self.racing_seats())

    def claimants_controls(self) -> list[Control]:
        """The way on when theirs may be the only buzzer that works."""
        return [
            themselves(self.claimant).control("withdraw", "withdraw", self.refuse, Gesture.HOLD)
        ]

    def accept_by_ear(self) -> None:
        raise NotImplementedError

    def refuse_by_ear(self) -> None:
        self.refuse()

    def accept(self, ruling: moves.Accepted, cue: Cue | None = Cue.ACCEPT) -> None:
        self.table.record(ruling)
        self._announce(cue)
        self.flow.continue_round()

    def refuse(self, word: str | None = None, objection: Enum | None = None, by: str = "") -> None:
        self.record_refusal(word, objection, by)
        self.flow.continue_round()

    def record_refusal(
        self, word: str | None = None, objection: Enum | None = None, by: str = ""
    ) -> None:
        """`by` ends the objection's sentence, as in "already claimed by Fox"."""
        is_pass, player = self.is_free_to_pass, self.claimant.id
        why = (objection.value + by, objection.name.lower()) if objection else ("", "")
        refusal = moves.Refused(player, word, *why)
        self.table.record(refusal)
        if not is_pass:
            times = self.flow.series.penalties(*self.table.match.team_mates(player))
            self.flow.lockout.penalise(refusal, self.claimant.side, times)
        self._announce(Cue.STEP if is_pass else Cue.REFUSE)

    def _announce(self, cue: Cue | None) -> None:
        if cue:
            self.table.services.sound.play(cue)
        self.table.step.wait_for(GUARD)
