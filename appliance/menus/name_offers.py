"""Offers the regulars to seats that have just joined, each on its own buzzer.

An offer takes only the seat's tap, and only for a few seconds. Until that tap a hold still works
the lobby's menu, so somebody who wants no name starts a game as quickly as ever.
"""

from dataclasses import dataclass
from enum import Enum

from appliance.match.players import Player
from appliance.menus.naming import Naming, regulars_for, rename
from appliance.table import names
from appliance.table.controls import Action, Control, on_buzzers
from appliance.table.step import GUARD, countdown
from appliance.table.table import Table
from appliance.units import SECOND
from appliance.views.cues import Cue
from appliance.views.scenes import NameOffer
from appliance.views.view import Gesture

TIME_TO_ANSWER = 8 * SECOND
MOST_OFFERED = 8  # the speller finishes the others' names


class NotARegular(Enum):
    """The offers that follow the regulars' names. The values are only for showing."""

    OTHER_NAME = "New name"
    NO_NAME = "No name"


Offer = str | NotARegular


@dataclass
class OpenOffer:
    player: Player
    choices: list[Offer]
    lapses_at: int
    place: int | None = None  # in `choices`, once they have tapped


class NameOffers:
    def __init__(self, table: Table, back: Action) -> None:
        self._table, self._back = table, back
        self._offers: dict[int, OpenOffer] = {}  # by seat

    def open(self, seat: int) -> None:
        table = self._table
        if (player := table.match.player_at(seat)) and (known := regulars_for(table, seat)):
            choices: list[Offer] = [*known[:MOST_OFFERED], *NotARegular]
            self._offers[seat] = OpenOffer(player, choices, table.now + TIME_TO_ANSWER)

    def waiting_seats(self) -> frozenset[int]:
        return frozenset(seat for seat, offer in self._open().items() if offer.place is None)

    def choosing_seats(self) -> frozenset[int]:
        return frozenset(self._open()) - self.waiting_seats()

    def shown_at(self, seat: int) -> NameOffer | None:
        if (offer := self._open().get(seat)) is None:
            return None
        shown = self._shown(offer)
        label = shown if isinstance(shown, str) else shown.value
        if offer.place is not None:
            return NameOffer(label, True)
        left = countdown(offer.lapses_at - self._table.now, TIME_TO_ANSWER)
        return NameOffer(label, False, left.fraction_left)

    def controls(self) -> list[Control]:
        offers, who = self._open(), "Just joined"
        shown = {seat: self._shown(offer) for seat, offer in offers.items()}  # as at the press

        def take(seat: int) -> None:
            self._take(seat, shown[seat])

        return [
            on_buzzers("next-name", "find your name", who, offers, Gesture.TAP, self._step),
            on_buzzers("take-name", "take it", who, self.choosing_seats(), Gesture.HOLD, take),
        ]

    def take_shown(self, seat: int) -> bool:
        """Returns whether the seat had an offer."""
        if offer := self._open().get(seat):
            self._take(seat, self._shown(offer))
        return offer is not None

    def close(self) -> None:
        """The table is moving on. Whoever has tapped to a name is taken to mean it."""
        for offer in self._open().values():
            if offer.place is not None and isinstance(name := offer.choices[offer.place], str):
                rename(self._table, offer.player, name)
        self._offers.clear()

    def _open(self) -> dict[int, OpenOffer]:
        return {seat: offer for seat, offer in self._offers.items() if self._stands(offer)}

    def _stands(self, offer: OpenOffer) -> bool:
        table = self._table
        if offer.player.is_named or not table.can_buzz(offer.player):
            return False
        is_in_time = table.now < offer.lapses_at
        return offer.place is not None or (is_in_time and isinstance(self._shown(offer), str))

    def _free_place(self, offer: OpenOffer, start: int) -> int:
        """Passes over names that other seats have taken since the offer was made."""
        here = self._table.match.players
        return next(
            place
            for place, choice in enumerate(offer.choices)
            if place >= start % len(offer.choices)
            and not (isinstance(choice, str) and names.is_taken(choice, here))
        )

    def _shown(self, offer: OpenOffer) -> Offer:
        return offer.choices[self._free_place(offer, offer.place or 0)]

    def _step(self, seat: int) -> None:
        if offer := self._offers.get(seat):
            start = 0 if offer.place is None else self._free_place(offer, offer.place) + 1
            offer.place = self._free_place(offer, start)
            self._table.services.sound.play(Cue.STEP)

    def _take(self, seat: int, choice: Offer) -> None:
        table, offer = self._table, self._offers.get(seat)
        if offer is None:
            return
        if isinstance(choice, str) and (why_not := rename(table, offer.player, choice)):
            table.show_message(why_not)
            table.services.sound.play(Cue.REFUSE)
            return
        del self._offers[seat]
        table.services.sound.play(Cue.PICK)
        if choice is NotARegular.OTHER_NAME:
            self._spell(offer.player)
        elif isinstance(choice, str):
            table.show_message(f"Welcome back, {choice}")

    def _spell(self, player: Player) -> None:
        table, interrupted = self._table, list(self._open().values())

        def back() -> None:
            for offer in interrupted:
                offer.lapses_at = table.now + TIME_TO_ANSWER
            self._back()

        naming = Naming(table, player, back)
        naming.wait_for(GUARD)  # the others may be in mid-tap
        table.go(naming)
