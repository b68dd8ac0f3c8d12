"""The commands a phone can send in any game. None names a player: a phone acts for its own."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Sit:
    seat: int


@dataclass(frozen=True)
class Join:
    """A request to join without a buzzer, or to come back as the player who has this name."""

    name: str


@dataclass(frozen=True)
class ChangeSeat:
    """A request to choose a seat again, as the same player."""


@dataclass(frozen=True)
class Cancel:
    """Withdraws whatever this phone is asking for."""


@dataclass(frozen=True)
class Leave:
    pass


@dataclass(frozen=True)
class Rename:
    name: str


@dataclass(frozen=True)
class AskToHost:
    pass


@dataclass(frozen=True)
class StopHosting:
    pass


@dataclass(frozen=True)
class TypeText:
    """All that the field holds, before Enter."""

    step: str
    text: str


# These two name the step that was on the phone, and the time of the tap by the box's clock.


@dataclass(frozen=True)
class UseControl:
    step: str
    tapped_ms: int
    control: str


@dataclass(frozen=True)
class EnterText:
    step: str
    tapped_ms: int
    text: str


COMMANDS: dict[str, type] = {
    "sit": Sit,
    "join": Join,
    "move": ChangeSeat,
    "cancel": Cancel,
    "leave": Leave,
    "rename": Rename,
    "host": AskToHost,
    "stop-hosting": StopHosting,
    "use": UseControl,
    "type": TypeText,
    "enter": EnterText,
}
