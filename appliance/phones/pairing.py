"""Pairs a phone with a seat: the phone shows a pattern, to be played on that seat's buzzer."""

from collections import Counter
from dataclasses import dataclass, field
from functools import partial

from appliance.match.players import MOST_PLAYERS
from appliance.menus.phone_codes import PhoneCodes
from appliance.phones.guests import Guest, Guests
from appliance.phones.seat_changes import move, why_not_move
from appliance.table.controls import on_buzzers
from appliance.table.game import RefusedError
from appliance.table.solo import WITH_OTHERS
from appliance.table.table import Table
from appliance.units import SECOND
from appliance.views.cues import Cue
from appliance.views.view import Gesture

GESTURES = {".": Gesture.TAP, "-": Gesture.HOLD}
# Not "...-", which is how anybody works a menu.
PATTERNS = ("-...", ".-..", "..-.", "--..", "-.-.", "-..-", ".--.", ".-.-", "..--")
TIME_TO_ANSWER = 30 * SECOND
FIRST_REST, MOST_DOUBLINGS = 2 * SECOND, 5
EVERY_SEAT, REST_AFTER_DISMISSAL = 0, 20 * SECOND


@dataclass
class SeatRequest:
    """A phone's request for a seat, and the pattern to play on that seat's buzzer."""

    guest: Guest
    seat: int
    pattern: list[Gesture]
    ends_at: int
    answer: list[Gesture] = field(default_factory=list)
    warning: str = ""  # that another buzzer was pressed while this one was silent


def buzzer_name(table: Table, seat: int) -> str:
    """On a laptop it is the key, whose number is not the seat's."""
    key = table.services.seating.keys.get(seat)
    return f"key {key.upper()}" if key else f"buzzer {seat}"


class Pairing:
    """The seat requests in progress.

    Times are the real clock's, since the table's is paused during a match.
    """

    def __init__(self, table: Table, guests: Guests) -> None:
        self._table, self._guests = table, guests
        self.prompts: dict[int, SeatRequest] = {}
        self.changes = 0
        self._failures: Counter[int] = Counter()
        self._rests_until: dict[int, int] = {}

    def why_not_now(self) -> str:
        """A prompt borrows the buzzers, so never while they are needed."""
        if self._table.step.is_for_the_box_only:
            return "Wait until the TV's question has been answered."
        if self._table.flow and not isinstance(self._table.step, PhoneCodes):
            return "To take a seat during a match, ask the host to pause and choose Phones."
        return ""

    def has_phone(self, seat: int) -> bool:
        """A phone that has gone offline can be replaced."""
        phone = self._guests.phone_of(self._table.match.player_at(seat))
        return bool(phone and phone.is_online)

    def prompt_of(self, guest: Guest) -> SeatRequest | None:
        return next((prompt for prompt in self.prompts.values() if prompt.guest is guest), None)

    def ask(self, guest: Guest, seat: int) -> None:
        table = self._table
        if why_not := self.why_not_now() or self._why_not(guest, seat):
            raise RefusedError(why_not)
        pattern = [GESTURES[sign] for sign in table.rng.choice(PATTERNS)]
        prompt = SeatRequest(guest, seat, pattern, table.real_now + TIME_TO_ANSWER)
        self.prompts[seat] = prompt
        guest.setback = ""
        self._borrow_buzzers()
        table.show_message(
            f"A phone asks for seat {seat}. If it is yours, play its pattern on "
            f"{buzzer_name(table, seat)}"
        )

    def cancel(self, prompt: SeatRequest, why: str = "") -> None:
        """The seat rests for longer each time, so that no phone can keep hold of a buzzer."""
        self._rest(prompt.seat, FIRST_REST)
        prompt.guest.setback = why
        self._end(prompt)

    def follow(self) -> None:
        for prompt in list(self.prompts.values()):
            if self.why_not_now() or not prompt.guest.is_online:
                self.cancel(prompt, prompt.warning)
            elif self._table.real_now >= prompt.ends_at:
                advice = prompt.warning or "Check its number, and choose again."
                buzzer = buzzer_name(self._table, prompt.seat)
                self.cancel(prompt, f"Nobody answered on {buzzer}. {advice}")

    def _borrow_buzzers(self) -> None:
        """All of them, or a pattern on the wrong one would join a player and work the menu."""
        table, asked = self._table, sorted(self.prompts)
        others = set(table.services.seating.seats).difference(asked)
        patterns = [
            on_buzzers("pattern", "", "", [seat], gesture, partial(self._hear, prompt, gesture))
            for seat, prompt in self.prompts.items()
            for gesture in GESTURES.values()
        ]
        whose = f"Seat {asked[0]}" if len(asked) == 1 else "Each of you"
        who, seats = ("Others", others) if others else ("Anyone", set(asked))
        around = [
            on_buzzers("patterns", "play the phone's pattern", whose, asked, Gesture.PRESS),
            on_buzzers("stray", "", "", others, Gesture.PRESS, self._warn),
            on_buzzers("dismiss", "cancel it", who, seats, Gesture.LONG_HOLD, self._dismiss),
        ]
        table.inputs.borrowed = [*patterns, *around] if asked else []

    def _warn(self, seat: int) -> None:
        buzzer = buzzer_name(self._table, seat)
        for prompt in self.prompts.values():
            if not prompt.answer:
                prompt.warning = f"That was {buzzer}. If it is yours, choose seat {seat}."
        self._table.show_message(f"A phone is taking a seat, and did not ask for {buzzer}")
        self.changes += 1

    def _dismiss(self, _: int) -> None:
        """The table wants its buzzers back, so every seat rests."""
        self._rest(EVERY_SEAT, REST_AFTER_DISMISSAL)
        for prompt in list(self.prompts.values()):
            self.cancel(prompt, f"That was cancelled at the table. {prompt.warning}".strip())

    def _rest(self, seat: int, at_first: int) -> None:
        rest = at_first * 2 ** min(self._failures[seat], MOST_DOUBLINGS)
        self._failures[seat] += 1
        self._rests_until[seat] = self._table.real_now + rest

    def _why_not(self, guest: Guest, seat: int) -> str:
        table = self._table
        if seat not in table.services.seating.seats:
            return "There is no such seat."
        if table.match.is_solo and seat in table.empty_seats():
            return f"{WITH_OTHERS}."
        if self.has_phone(seat):
            return (
                f"Seat {seat} already has a phone. If it is yours, close the page on it, "
                "or wait 30 s if it has died. If not, choose another seat."
            )
        if why_not := self._why_not_move(guest, seat):
            return why_not
        if seat in self.prompts:
            return f"Another phone is asking for seat {seat}. Wait for it, or choose another."
        is_one_more = seat in table.empty_seats() and not guest.is_moving
        if is_one_more and len(table.match.players) >= MOST_PLAYERS:
            return f"The table is full: {MOST_PLAYERS} players."
        rests_until = max(self._rests_until.get(each, 0) for each in (seat, EVERY_SEAT))
        if (wait := rests_until - table.real_now) > 0:
            return f"Try seat {seat} again in {-(-wait // SECOND)} s."
        return ""

    def _why_not_move(self, guest: Guest, seat: int) -> str:
        return why_not_move(self._table, seat) if self._guests.player_of(guest) else ""

    def _hear(self, prompt: SeatRequest, gesture: Gesture, seat: int) -> None:
        """A slip is judged only at the end, or the rest of the pattern would work the menu."""
        if self.prompts.get(seat) is not prompt:
            return
        prompt.answer.append(gesture)
        prompt.warning = ""
        self.changes += 1
        if len(prompt.answer) < len(prompt.pattern):
            self._table.services.sound.play(Cue.STEP)
        elif prompt.answer == prompt.pattern:
            self._grant(prompt)
        else:
            self._table.services.sound.play(Cue.REFUSE)
            self.cancel(prompt, "That was not the pattern. A hold lasts about a second. Try again.")

    def _grant(self, prompt: SeatRequest) -> None:
        if why_not := self._why_not_move(prompt.guest, prompt.seat):
            self.cancel(prompt, why_not)
            return
        self._end(prompt)
        del self._failures[prompt.seat]
        if mover := self._guests.player_of(prompt.guest):
            move(self._table, self._guests, prompt.guest, mover, prompt.seat)
        else:
            self._guests.seat(prompt.guest, prompt.seat)
        if player := self._guests.player_of(prompt.guest):
            self._table.services.sound.play(Cue.ACCEPT)
            self._table.show_message(f"{player.name} has a phone")

    def _end(self, prompt: SeatRequest) -> None:
        del self.prompts[prompt.seat]
        self._borrow_buzzers()
        self._table.show_message("")
        self.changes += 1
