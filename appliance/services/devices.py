"""The real parts that the services are made from."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from appliance.buzzers.buzzers import Buzzers
from appliance.history.journal import Journal
from appliance.screen.sound import Speaker
from appliance.settings import Settings
from appliance.storage.folder import DataFolder
from appliance.views.scenes import Check, Invitation


class PhoneStatus(Protocol):
    """The phones, as the box sees them."""

    def invitations(self) -> tuple[Invitation, ...]: ...

    def notices(self) -> list[str]: ...


class Hearing(Protocol):
    """The listener, as the box sees it."""

    @property
    def level(self) -> float | None: ...

    def notices(self) -> list[str]: ...


class Speaking(Protocol):
    def notices(self) -> list[str]: ...


class PowerSwitch(NamedTuple):
    label: str
    throw: Callable[[], str]  # returns what to tell the table


class Devices(NamedTuple):
    """The settings, hardware and storage that `LiveServices` uses."""

    settings: Settings
    buzzers: Buzzers
    folder: DataFolder
    journal: Journal
    speaker: Speaker | None = None
    phones: PhoneStatus | None = None
    power: PowerSwitch | None = None  # without one, the menu offers to quit
    examine: Callable[[], tuple[Check, ...]] = tuple
    warnings: Callable[[], list[str]] = list  # such as under-voltage
    ears: Hearing | None = None
    voice: Speaking | None = None
    chooses_sound_output: bool = False
