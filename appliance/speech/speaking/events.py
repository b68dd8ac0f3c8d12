"""Lines about what has just happened: moves, comings and goings, and messages."""

from collections.abc import Iterator

from appliance.match import moves
from appliance.speech.speaking.reading import champions
from appliance.table.commentary import Line, LineKind
from appliance.table.table import Table
from appliance.views.scenes import FinaleScene


class EventWatch:
    """Compares the table with how it last stood. Whatever came before the watch is old news."""

    def __init__(self, table: Table) -> None:
        self._message = ("", 0) if table.real_now < table.message[1] else table.message
        self._note(table)

    def is_overtaken(self, table: Table) -> bool:
        """Whether an undo, or another match, may have made the earlier lines untrue."""
        return table.match.moves is not self._moves  # replaying makes a new list

    def take(self, table: Table) -> list[Line]:
        lines: list[Line] = []
        if table.match is self._match or table.flow is None:  # a resumed match has no newcomers
            lines += self._comings_and_goings(table)
        if table.match is self._match and table.flow:
            if self.is_overtaken(table) and table.paused_step:
                lines.append(Line("Undone", LineKind.NEWS))
            for move in self._new_moves(table):
                lines += table.games[table.match.game].commentary.on_move(
                    table.match, table.services.words, move
                )
                lines += _winners(table, move)
        if table.message != self._message:
            self._message = table.message
            lines.append(Line(table.message[0], LineKind.NEWS))
        self._note(table)
        return lines

    def _note(self, table: Table) -> None:
        self._match, self._moves = table.match, table.match.moves
        self._played = len(self._moves)
        self._names = {player.id: player.name for player in table.match.people}

    def _new_moves(self, table: Table) -> list[moves.Move]:
        if not self.is_overtaken(table):
            return self._moves[self._played :]
        old = set(map(id, self._moves[: self._played]))  # two moves can be equal
        return [move for move in table.match.moves if id(move) not in old]

    def _comings_and_goings(self, table: Table) -> Iterator[Line]:
        gone = dict(self._names)
        for player in table.match.people:
            if gone.pop(player.id, None) is None:
                place = f"at seat {player.seat}" if player.seat else "by phone"
                yield Line(f"{player.name} joins {place}", LineKind.NEWS)
        for name in gone.values():
            yield Line(f"{name} has left", LineKind.NEWS)


def _winners(table: Table, move: moves.Move) -> Iterator[Line]:
    if isinstance(move, moves.RoundEnded) and table.flow and not table.match.rules.is_open_ended:
        yield Line(table.flow.round_headlines()[0], LineKind.RESULT)
    elif isinstance(move, moves.Ended) and isinstance(scene := table.step.scene(), FinaleScene):
        yield Line(champions(scene), LineKind.RESULT)
