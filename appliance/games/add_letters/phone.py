"""The gamemaster's phone screen in Add Letters: the answers, and the rulings.

A person who plays alone has the same screen, without the answers.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from appliance.games.add_letters.card_view import menu_view, stage_card
from appliance.games.add_letters.claims import Claiming
from appliance.games.add_letters.flow import AddLettersFlow
from appliance.games.add_letters.moves import Reinstated, Respelled, StageClosed, TakenBack
from appliance.games.add_letters.racing import Open
from appliance.games.add_letters.solo import SoloStage
from appliance.match import moves
from appliance.match.players import Player
from appliance.table.game import RefusedError
from appliance.table.menu import Menu
from appliance.table.racing import RaceStep
from appliance.table.step import GUARD
from appliance.table.table import Table
from appliance.table.word_games import read_word
from appliance.units import MS

# Anything further back, such as the deal, is for the pause menu, where everybody sees it.
Undoable = (
    moves.Accepted
    | moves.Refused
    | moves.Allowed
    | Reinstated
    | Respelled
    | TakenBack
    | StageClosed
)
TOO_LATE = "The game had moved on, so nothing was done."
REFRESH = 200 * MS  # for the clock, and whatever else changes on the TV without a move


# Each command names the moment that the gamemaster was looking at.


@dataclass(frozen=True)
class CheckWord:
    moment: str
    word: str


@dataclass(frozen=True)
class RefuseClaim:
    moment: str


@dataclass(frozen=True)
class Undo:
    moment: str


@dataclass(frozen=True)
class MoveOn:
    moment: str


@dataclass(frozen=True)
class ChooseOption:
    moment: str
    option: int


@dataclass(frozen=True)
class GoBack:
    moment: str


CardCommand = CheckWord | RefuseClaim | Undo | MoveOn | ChooseOption | GoBack


class GamemasterPanel:
    commands: ClassVar[Mapping[str, type]] = {
        "check": CheckWord,
        "refuse": RefuseClaim,
        "undo": Undo,
        "next": MoveOn,
        "choose": ChooseOption,
        "back": GoBack,
    }
    purpose: ClassVar[str] = "In Add Letters this phone lists the words while you are gamemaster."

    def __init__(self, table: Table, run: str) -> None:
        self._table, self._run = table, run

    @property
    def moment(self) -> str:
        """Names what the gamemaster is looking at. Each claim is a step, so each has its own."""
        return f"{self._run}-{self._table.step_id}"

    @property
    def is_ready(self) -> bool:
        """Not just after a ruling: a double tap's second half may see the next claim already."""
        return self._table.real_now >= self._table.step.ready_at

    def obey(self, player: Player, command: CardCommand) -> None:
        if not self._is_held_by(player):
            raise RefusedError("Only the gamemaster can do that, during play.")
        if command.moment != self.moment or not self.is_ready:
            raise RefusedError(TOO_LATE)
        self._do(command)
        self._table.step.wait_for(GUARD)

    def state(self) -> object:
        table = self._table
        return self.is_ready, isinstance(table.flow, AddLettersFlow) and table.now // REFRESH

    def view(self, player: Player) -> dict[str, object] | None:
        """None for anybody but the gamemaster."""
        table, step = self._table, self._table.step
        if not self._is_held_by(player) or not isinstance(step, RaceStep | Menu):
            return None
        return {
            "moment": self.moment,
            "ready": self.is_ready,
            "undo": table.match.describe_undo() if self._can_undo() else "",
            **(menu_view(step) if isinstance(step, Menu) else stage_card(step)),
        }

    def recap(self, player: Player) -> dict[str, object]:
        return {}

    def _is_held_by(self, player: Player) -> bool:
        table = self._table
        is_in_play = isinstance(table.flow, AddLettersFlow) and table.is_playing
        is_theirs = table.match.is_solo or player is table.match.gamemaster
        return is_in_play and not table.paused_step and is_theirs

    def _can_undo(self) -> bool:
        match = self._table.match
        undo = match.next_undo()
        if undo is None or match.is_solo:
            return False
        return isinstance(match.moves[undo.start], Undoable)

    def _do(self, command: CardCommand) -> None:
        table = self._table
        match command, table.step:
            case CheckWord(_, word), Claiming() | SoloStage():
                table.step.entered(read_word(word))
            case RefuseClaim(), Claiming() as claim:
                claim.refuse_by_ear()
            case MoveOn(), Open() | SoloStage():
                table.inputs.click(table.step_id, "move-on")
            case Undo(), _ if self._can_undo():
                table.undo()
                table.continue_match()
            case ChooseOption(_, option), Menu() as menu if 0 <= option < len(menu.options()):
                menu.pick(menu.options()[option])
            case GoBack(), Menu() as menu if menu.back:
                menu.pick(menu.way_back())
            case _:
                raise RefusedError(TOO_LATE)
