"""What the table needs from a game, and from the menus around it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Protocol

from appliance.buzzers.presses import Press
from appliance.match.personal_best import Untimed, is_for_a_best
from appliance.match.players import Player
from appliance.match.rules import Rules
from appliance.table.bot_input import BotInput
from appliance.table.commentary import Commentary
from appliance.table.controls import Action, Control
from appliance.table.menu import Option
from appliance.table.services import Unfinished
from appliance.table.step import Step
from appliance.views.scenes import Page

if TYPE_CHECKING:
    from appliance.table.table import Table


class Flow:
    """Leads the table through one game.

    It holds nothing that matters after a crash: the match's moves say where play stands.
    """

    def __init__(self, table: Table) -> None:
        self.table = table

    def begin_round(self) -> None:
        raise NotImplementedError

    def continue_round(self) -> None:
        """Go to the step that the unfinished round calls for."""
        raise NotImplementedError

    def round_headlines(self) -> tuple[str, str]:
        """The title and the caption of the finished round's result."""
        raise NotImplementedError

    @property
    def awaits_words(self) -> bool:
        """For a personal best: the round's letters have been seen, and a word could still score."""
        return False

    def untimed(self) -> Untimed | None:
        """Why no clock is running on those words, other than a pause."""
        return None

    def pressed(self, presses: list[tuple[Player, Press]]) -> None:
        """Players' presses that must be ranked together."""

    def paused(self) -> None:
        """The clocks are about to stop, and a menu will cover the step."""

    def take_over_from(self, earlier: Flow | None) -> None:
        """The match has changed, as by an undo. Keep what no move records, if it still holds."""

    @property
    def is_best_at_stake(self) -> bool:
        match = self.table.match
        is_in_play = match.round is not None and not (match.round.is_over or match.is_over)
        return is_for_a_best(match) and is_in_play and self.awaits_words

    def untimed_for_a_best(self) -> Untimed | None:
        if not self.is_best_at_stake:
            return None
        return self.untimed() or (Untimed.PAUSE if self.table.paused_step else None)

    def way_to_skip(self) -> Option | None:
        """A line for the pause menu, where the host's buzzer has no other way to move play on."""
        return None


class Autoplay(Protocol):
    """Plays a game for every seat, by buzzer and keyboard alone."""

    def plan(self, step: Step) -> bool:
        """Plan the next input, and say whether the step was this game's."""


class RefusedError(Exception):
    """A phone's command was not carried out. The message is for the phone's owner."""


class Holder(NamedTuple):
    """Whoever holds a phone: a player, the host, both or neither."""

    player: Player | None
    is_host: bool


class PhonePanel:
    """What a game adds to a phone. Every step's controls reach phones without it."""

    commands: ClassVar[Mapping[str, type]] = {}  # dataclasses, by their name in a message
    purpose: ClassVar[str]  # a sentence for the phone to show in the lobby

    def __init__(self, table: Table) -> None:
        self.table = table

    def view(self, holder: Holder) -> dict[str, object] | None:
        """A screen for this phone, during play. With `in_front`, it comes before the remote."""
        return None

    def answer(self, holder: Holder) -> str:
        """The answer to show on this phone's remote, if it may know."""
        return ""

    def recap(self, player: Player) -> dict[str, object]:
        """What to show this player beside the standings, once a round is over."""
        return {}

    def controls(self, holder: Holder) -> list[Control]:
        """Those that only this phone has."""
        return []

    def completed(self, holder: Holder, word: str) -> str:
        """The word that this phone means by what it typed. It may raise `RefusedError`."""
        return word

    def obey(self, player: Player, command: Any) -> None:
        """Carry out one of `commands`, or raise `RefusedError` having done nothing."""


class SoloGame(NamedTuple):
    """How one person plays it, against a bot or for a personal best."""

    flow: Callable[[Table], Flow]
    lesson: Page


@dataclass(frozen=True, kw_only=True)
class Game(Rules):
    blurb: str
    lessons: tuple[Page, ...]
    flow: Callable[[Table], Flow]
    autoplay: Callable[
        [BotInput, Random, bool], Autoplay
    ]  # the flag says whether it has a keyboard
    lack_of_words: Callable[[Table], str] = lambda table: ""  # why the list will not do, if so
    solo: SoloGame | None = None
    phone: type[PhonePanel] | None = None
    commentary: Commentary = field(default_factory=Commentary)


class Menus(NamedTuple):
    """The screens around every game, which are handed to the table."""

    lobby: Callable[[Table], Step]
    idle: Callable[[Table], Step]
    pause: Callable[[Table], Step]
    options: Callable[[Table, Action], Step]
    round_result: Callable[[Table, Flow], Step]
    finale: Callable[[Table], Step]
    offer_to_resume: Callable[[Table, Unfinished], None]
