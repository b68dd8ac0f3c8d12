"""The timed part of a round, in which the tiles are shown and everyone writes."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from appliance.games.wrd_gem.moves import Clocked, PensDown
from appliance.games.wrd_gem.rules import objection_to_letters
from appliance.games.wrd_gem.scenes import WritingScene
from appliance.games.wrd_gem.word_entry import WordEntry
from appliance.match.players import Player
from appliance.table.controls import (
    CLICKER_FORWARD,
    Action,
    Control,
    Operator,
    on_buzzers,
    seats_of,
)
from appliance.table.menu import Ask, question
from appliance.table.step import Step, countdown
from appliance.units import SECOND
from appliance.views.cues import Cue
from appliance.views.phrases import listed
from appliance.views.view import Countdown, Gesture, Status

if TYPE_CHECKING:
    from appliance.games.wrd_gem.flow import GemFlow

WARNING_SECONDS = 10
PRACTICE_SECONDS = 45


class Writing(Step):
    """The step in which players write their words against the clock.

    Each second is a move, so that a resumed round has the time that was left.
    """

    def __init__(self, flow: GemFlow) -> None:
        super().__init__(flow.table)
        self.flow = flow
        self.done: set[int] = set()
        self._entries: dict[int, WordEntry] = {}
        self._zero = self.table.now - flow.round.elapsed_seconds * SECOND

    def begin(self) -> None:
        self.table.services.sound.play(Cue.CARD)
        self._await_next_second()

    # The words

    def entry_of(self, player: Player) -> WordEntry:
        if player.id not in self._entries:
            why_not, is_secret = partial(self.why_not, player), not self.table.match.is_solo
            self._entries[player.id] = WordEntry(
                self.table, self.flow.round, player.id, why_not, is_secret=is_secret
            )
        return self._entries[player.id]

    def why_not(self, player: Player, word: str) -> str:
        """Whether it is in the list stays unsaid until the reveal."""
        if found := objection_to_letters(word, self.flow.round.tiles):
            return f"{word.upper()}: {found.value}"
        return self.flow.why_closed(player.id, word)

    # The clock

    @property
    def _usual_seconds(self) -> int:
        seconds = self.table.services.preferences.writing_seconds
        return min(seconds, PRACTICE_SECONDS) if self.table.is_practice else seconds

    def seconds_for(self, player: Player) -> int:
        """0 when the clock is off."""
        junior_extra = self.table.services.preferences.junior_extra_seconds if player.junior else 0
        return self._usual_seconds and self._usual_seconds + player.extra_seconds + junior_extra

    def time_left(self, player: Player) -> int | None:
        seconds = self.seconds_for(player)
        return self._zero + seconds * SECOND - self.table.now if seconds else None

    def has_time(self, player: Player) -> bool:
        left = self.time_left(player)
        return left is None or left > 0

    @property
    def _writers(self) -> list[Player]:
        players = self.table.match.people
        return [
            player for player in players if self.has_time(player) and player.id not in self.done
        ]

    def _await_next_second(self) -> None:
        elapsed = (self.table.now - self._zero) // SECOND + 1
        self.at(self._zero + elapsed * SECOND, lambda: self._count(elapsed))

    def _count(self, elapsed: int) -> None:
        for player in self.table.match.people:
            if not self.has_time(player):
                self.entry_of(player).finish()
        if not self._writers:
            self.pens_down(by_box=True)
            return
        if self._usual_seconds:
            self.table.record(Clocked(elapsed))
            ends = {self.seconds_for(player) for player in self.table.match.people}
            if elapsed in ends:
                self.table.services.sound.play(Cue.TIME_UP)
            elif elapsed + WARNING_SECONDS in ends:
                self.table.services.sound.play(Cue.WARNING)
        self._await_next_second()

    # Finishing

    def toggle_done(self, player: Player | None) -> None:
        if player and self.has_time(player):
            self.done ^= {player.id}
            self.entry_of(player).finish()
            self.table.services.sound.play(Cue.STEP)
            if not self._writers:
                self.pens_down()

    def pens_down(self, *, by_box: bool = False) -> None:
        for player in self.table.match.people:
            self.entry_of(player).finish()
        self.table.record(PensDown(self.still_to_hand_in(), by_box))
        self.table.services.sound.play(Cue.TIME_UP)
        self.flow.continue_round()

    def still_to_hand_in(self) -> tuple[int, ...]:
        written = self.flow.round.written
        return tuple(player.id for player in self.table.match.seated if not written.get(player.id))

    def end_question(self, back: Action) -> Ask:
        """It is asked during a pause, so the asking costs nobody any time."""

        def end() -> None:
            self.table.resume()
            if isinstance(writing := self.table.step, Writing):
                writing.pens_down()

        names = [writer.name for writer in self._writers]
        caption = f"Still writing: {listed(names)}." if names else ""
        return question(
            self.table, "End the writing for everyone?", "Yes, pens down", end, back, caption
        )

    def controls(self) -> list[Control]:
        """The host's buzzer is a writer's too, so it ends the others' time only from a pause."""
        table = self.table

        def toggle(seat: int) -> None:
            self.toggle_done(table.match.player_at(seat))

        def ask() -> None:
            table.cover(self.end_question(table.uncover))

        return [
            on_buzzers(
                "done", "I'm done", "Everyone", seats_of(table.match.seated), Gesture.TAP, toggle
            ),
            Operator("").control(
                "end-writing", "end the writing", ask, keys=("right", *CLICKER_FORWARD)
            ),
        ]

    # The view

    def _is_extra_time(self) -> bool:
        return 0 < self._usual_seconds * SECOND <= self.table.now - self._zero

    def scene(self) -> WritingScene:
        first, second, third = list(self.flow.round.tiles.upper())
        rule = f"Words of four letters or more, with {first}, then {second}, then {third}"
        banner = "Write your longest and your shortest"
        if self._is_extra_time() and (writers := self._writers):
            banner = f"Pens down, except {listed(writer.name for writer in writers)}"
        return WritingScene(self.flow.round.tiles, banner, rule, self._countdown())

    def _countdown(self) -> Countdown | None:
        usual = self._usual_seconds * SECOND
        if not usual:
            return None
        elapsed = self.table.now - self._zero
        if not self._is_extra_time():
            return countdown(usual - elapsed, usual, WARNING_SECONDS)
        end = min((self.seconds_for(writer) * SECOND for writer in self._writers), default=usual)
        return countdown(end - elapsed, max(end - usual, SECOND), WARNING_SECONDS)

    def tip(self) -> str:
        if self.done and not self._usual_seconds:
            return "To end it for those who are still writing, the host pauses"
        return "Keep your words secret. Any letters may come before, between and after the tiles"

    def status(self, player: Player) -> Status:
        if player.id in self.done or not self.has_time(player):
            return Status.DONE
        return Status.EXTRA_TIME if self._is_extra_time() else Status.WRITING

    def lit(self) -> frozenset[int]:
        return seats_of(self._writers)

    def awaited(self) -> list[Player | None]:
        """With no clock, only the host can end it for those who do not finish."""
        return super().awaited() if self.done and not self._usual_seconds else []
