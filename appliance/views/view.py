"""What the TV shows, as plain values. Equal views look the same, so they need no redraw."""

from enum import Enum
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from appliance.views.scenes import Invitation

Scene = tuple[object, ...]  # a named tuple, whose type picks its layout

MICROPHONE_BARS = 5
BOT_NUMBER = 0  # on a bot's badge
ANYWHERE = "anywhere"  # what a click names when it hits nothing
NEXT, PREVIOUS = "next", "previous"  # the controls that move a menu's highlight


class Badge(NamedTuple):
    """A player as others know them. The number fixes the colour, the shape and the sound."""

    number: int  # the seat; past 12 for a player with no buzzer; below 0 for a team
    name: str
    key: str = ""  # the key that stands in for the buzzer on a laptop
    team: int = 0  # the number on their team's badge, if they have one

    @property
    def is_team(self) -> bool:
        return self.number < 0


class Status(Enum):
    """What a scoreboard row says beside the name."""

    NONE = ""
    GAMEMASTER = "gamemaster"
    HOST = "host"
    SPEAKING = "speaking"
    QUEUED = "next up"
    BLOCKED = "blocked"
    FALSE_START = "false start"
    WAITING = "wait"  # for a junior's head start
    LET_GO = "let go"
    FAULTY = "buzzer fault"
    WRITING = "writing"
    EXTRA_TIME = "extra time"
    DONE = "done"


class Row(NamedTuple):
    badge: Badge
    score: int
    gain: int = 0  # this round's part of the score
    status: Status = Status.NONE
    junior: bool = False
    note: str = ""  # in the standings: a team's members, or a player's distinction


class Gesture(Enum):
    PRESS = "Press"
    TAP = "Tap"
    HOLD = "Hold"
    LONG_HOLD = "Hold 3 s"
    TYPE = "Type"


class Prompt(NamedTuple):
    """Whose buzzer or which key does what."""

    who: Badge | str  # a player, or words such as "Everyone"; empty for the keyboard
    gesture: Gesture | None  # None if no buzzer does it
    action: str
    progress: float = 0.0  # how far the ring of a hold has filled
    id: str = ""  # its control's
    key: str = ""  # such as "enter", to show in place of the gesture
    is_button: bool = False  # it can be clicked or touched


class Countdown(NamedTuple):
    seconds_left: int
    fraction_left: float
    urgent: bool = False


class Item(NamedTuple):
    label: str
    value: str = ""
    id: str = ""  # what a click on it names


class Choices(NamedTuple):
    items: tuple[Item, ...]
    selected: int


class View(NamedTuple):
    scene: Scene
    heading: str = ""  # such as the game's title and "Round 2 of 5"
    rows: tuple[Row, ...] = ()  # in seat order, or each team before its members; up to 24
    prompts: tuple[Prompt, ...] = ()  # at most six; a player's own come together
    tip: str = ""  # one line of coaching or news, such as "Demo: press any buzzer to play"
    notices: tuple[str, ...] = ()  # up to four of what is degraded, such as "Not saving: disk full"
    microphone_bars: int | None = None  # the level, while the box is listening for a word
    invitations: tuple["Invitation", ...] = ()  # up to two, beside the prompts of the idle demo
