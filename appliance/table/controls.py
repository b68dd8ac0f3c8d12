"""What a step accepts. Buzzers, keys, clicks and phones all go through one list of these."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import NamedTuple

from appliance.match.players import Player
from appliance.views.view import Gesture

Action = Callable[[], None]

# A presentation clicker has only Page Down and Page Up, so every step gives them its two main uses.
CLICKER_FORWARD, CLICKER_BACK = ("space", "pagedown"), ("pageup",)
ONWARD = ("enter", *CLICKER_FORWARD)
TYPING = "typing"  # the id of the prompt to type something
UPLOAD = "upload"  # the id of a phone's button to send a file, which its page sees to


class Place(Enum):
    """Where a control is offered."""

    PROMPTS = auto()  # at the bottom of the TV, and on a phone
    SCENE = auto()  # wherever the scene draws it, such as a menu's line, and on a phone
    TV_ONLY = auto()  # a prompt that a phone has no use for, such as "next"
    BUZZERS_ONLY = auto()  # a prompt that cannot be clicked, such as "claim a word"


class Control(NamedTuple):
    """One thing that can be done. The prompts and the phones' buttons are drawn from these."""

    id: str  # never shown; it is what a click or a phone names
    label: str  # empty if it is not announced
    run: Callable[[int], None] | None = None  # given the seat, or 0; None if the flow sees to it
    who: Player | str = ""
    seats: frozenset[int] = frozenset()
    gesture: Gesture | None = None
    keys: tuple[str, ...] = ()  # the first is the one that a prompt names
    place: Place = Place.PROMPTS
    owner: Player | None = None  # whose own phone may use it, besides the host's remote
    barred: Player | None = None  # it rules on this player, so their side's phones may not
    value: str = ""
    caption: str = ""


class Operator(NamedTuple):
    """Whoever works some controls. The keyboard, the pointer and the remote can act for anyone."""

    who: Player | str
    seats: frozenset[int] = frozenset()
    owner: Player | None = None
    barred: Player | None = None

    def control(
        self,
        id_: str,
        label: str,
        action: Action,
        gesture: Gesture | None = None,
        keys: tuple[str, ...] = (),
        place: Place = Place.PROMPTS,
    ) -> Control:
        who, seats, owner, barred = self
        seats = seats if gesture else frozenset()
        return Control(
            id_, label, lambda _: action(), who, seats, gesture, keys, place, owner, barred
        )

    def typing(self, label: str, spell: Action | None = None) -> Control:
        """The prompt to type. A phone shows a field for it, and a click may lead to `spell`."""
        run = (lambda _: spell()) if spell else None
        return Control(
            TYPING, label, run, gesture=Gesture.TYPE, owner=self.owner, barred=self.barred
        )


def themselves(player: Player) -> Operator:
    return Operator(player, seats_of([player]), owner=player)


def on_buzzers(
    id_: str,
    label: str,
    who: Player | str,
    seats: Iterable[int],
    gesture: Gesture,
    run: Callable[[int], None] | None = None,
) -> Control:
    """A control that depends on which buzzer was pressed, so that nothing else can work it."""
    return Control(id_, label, run, who, frozenset(seats), gesture, place=Place.BUZZERS_ONLY)


def without_seats(controls: Iterable[Control], seats: Iterable[int]) -> list[Control]:
    if not (taken := frozenset(seats)):
        return list(controls)
    return [
        control
        if taken.isdisjoint(control.seats)
        else control._replace(seats=control.seats - taken)
        for control in controls
    ]


def seats_of(players: Iterable[Player | None]) -> frozenset[int]:
    return frozenset(player.seat for player in players if player and player.seat is not None)
