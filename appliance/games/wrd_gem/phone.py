"""A player's secret notepad in WRD GEM."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from appliance.games.wrd_gem.moves import Erased
from appliance.games.wrd_gem.rules import (
    MOST_WORDS,
    GemRound,
    Point,
    objection,
    tile_places,
)
from appliance.games.wrd_gem.writing import Writing
from appliance.match.players import MOST_PLAYERS, Player
from appliance.table.game import Holder, PhonePanel, RefusedError
from appliance.table.table import Table
from appliance.table.word_games import read_word
from appliance.units import MS, SECOND

MOST_ERASURES = 100  # for one player in one round, since each is a move in the journal


# Each command names its round, and doing one twice is the same as doing it once.


@dataclass(frozen=True)
class WriteWord:
    round: str
    word: str


@dataclass(frozen=True)
class EraseWord:
    round: str
    word: str


@dataclass(frozen=True)
class Draft:
    """The words in the notepad's field, with spaces between. They count when the writing ends."""

    round: str
    text: str


@dataclass(frozen=True)
class Done:
    round: str
    done: bool


PadCommand = WriteWord | EraseWord | Draft | Done


class NotepadPanel(PhonePanel):
    commands: ClassVar[Mapping[str, type]] = {
        "write": WriteWord,
        "erase": EraseWord,
        "draft": Draft,
        "done": Done,
    }
    purpose = "In WRD GEM this phone is your secret notepad."

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._erasures: Counter[int] = Counter()
        self._erasures_in: Writing | None = None

    def obey(self, player: Player, command: PadCommand) -> None:
        if isinstance(command, WriteWord | EraseWord) and self._is_so_already(player, command):
            return  # even after time, since the first reply may have been lost
        writing = self.table.step
        if not isinstance(writing, Writing) or command.round != self._names()[-1]:
            raise RefusedError("The game is paused." if self.table.paused_step else "Too late.")
        if not writing.has_time(player):
            raise RefusedError("Too late.")
        match command:
            case WriteWord(_, text):
                self._write(writing, player, read_word(text))
            case EraseWord(_, text):
                self._erase(writing, player, read_word(text))
            case Draft(_, text):
                writing.entry_of(player).drafted(text)
            case Done(_, done) if done != (player.id in writing.done):
                writing.toggle_done(player)

    def view(self, holder: Holder) -> dict[str, object] | None:
        """This player's own words, and nobody else's. None between rounds."""
        round_, step, player = self.table.match.round, self.table.step, holder.player
        if player is None or not isinstance(round_, GemRound) or round_.is_over:
            return None
        words = self._entries(round_, player)
        pad = {"round": self._names()[-1], "tiles": round_.tiles, "words": words}
        if not isinstance(step, Writing) or not step.has_time(player):
            return {"screen": "words", "revealed": _is_revealed(round_), **pad}
        left = step.time_left(player)
        return {
            "screen": "pad",
            "in_front": True,
            "done": player.id in step.done,
            "ends_ms": None if left is None else (self.table.now + left) // MS,
            "whole_ms": step.seconds_for(player) * SECOND // MS,
            **pad,
        }

    def recap(self, player: Player) -> dict[str, object]:
        round_ = self.table.match.round
        if isinstance(round_, GemRound) and round_.is_over:
            return {"words": self._entries(round_, player)}
        return {}

    def _names(self) -> list[str]:
        """Each round's. A restart keeps them, so words waiting on a phone find their round."""
        rounds = enumerate(self.table.match.rounds, 1)
        return [f"{number}-{round_.letters}" for number, round_ in rounds]

    def _is_so_already(self, player: Player, command: WriteWord | EraseWord) -> bool:
        round_ = dict(zip(self._names(), self.table.match.rounds, strict=True)).get(command.round)
        if not isinstance(round_, GemRound):
            return False
        is_written = read_word(command.word) in round_.written.get(player.id, [])
        return is_written == isinstance(command, WriteWord)

    def _entries(self, round_: GemRound, player: Player) -> list[dict[str, object]]:
        words = round_.written.get(player.id, [])
        if _is_revealed(round_):
            return [self._judged(round_, word) for word in words]
        return [_unjudged(word, round_.tiles) for word in words]

    def _judged(self, round_: GemRound, word: str) -> dict[str, object]:
        why_not = objection(word, round_.tiles, self.table.services.words)
        awards = [award for award in round_.awards if award.word == word]
        verdict = {
            "objection": why_not.value if why_not else "",
            "won": [award.point for award in awards if award.winner],
            "shared": [award.point for award in awards if not award.winner],
            "points": sum(award.points for award in awards if award.winner),
        }
        return {**_unjudged(word, round_.tiles), **verdict}

    def _write(self, writing: Writing, player: Player, word: str) -> None:
        entry = writing.entry_of(player)
        entry.add(word)
        if entry.refusal:
            raise RefusedError(f"{entry.refusal}.")

    def _erase(self, writing: Writing, player: Player, word: str) -> None:
        if writing is not self._erasures_in:
            self._erasures, self._erasures_in = Counter(), writing
        if self._erasures[player.id] >= MOST_ERASURES:
            raise RefusedError(f"That is the limit: {MOST_ERASURES} words removed in a round.")
        self._erasures[player.id] += 1
        self.table.record(Erased(player.id, word))


def _is_revealed(round_: GemRound) -> bool:
    return len(round_.awards) == len(Point)


@lru_cache(MOST_PLAYERS * MOST_WORDS)  # every notepad is checked whenever anybody writes
def _unjudged(word: str, tiles: str) -> dict[str, object]:
    return {"word": word, "lit": tile_places(word, tiles)}
