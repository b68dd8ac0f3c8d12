"""Recent matches and all-time bests, read from the stored summaries."""

import sqlite3
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from appliance.history.database import FILE_NAME, is_whole, read_match, reading
from appliance.history.errors import DamagedError, DamagedMatchError, JournalError
from appliance.history.summary import PLACES, SoloPlayer, Standing
from appliance.match.teams import Side

Entry = TypeVar("Entry", bound=tuple[Any, ...])


class PastMatch(NamedTuple):
    id: int
    started: str  # UTC, by a clock that may have been wrong
    game: str
    rounds: int
    is_over: bool
    standings: tuple[Standing, ...] = ()
    solo_players: tuple[SoloPlayer, ...] = ()  # none unless it was played alone
    teams: tuple[Side, ...] = ()


class Champion(NamedTuple):
    name: str
    titles: int


class BestWord(NamedTuple):
    word: str
    name: str
    game: str
    match: int


class CloseFinish(NamedTuple):
    margin_ns: int
    winner: str
    runner_up: str
    dead_heat: bool
    timing: str
    match: int


class Records(NamedTuple):
    """Recent matches and all-time bests. Up to six of each, the latest or the best first."""

    recent: tuple[PastMatch, ...] = ()
    champions: tuple[Champion, ...] = ()
    best_words: tuple[BestWord, ...] = ()
    closest_finishes: tuple[CloseFinish, ...] = ()
    damaged_matches: frozenset[int] = frozenset()  # the ids of those met on the way
    trouble: JournalError | None = None  # why there are none

    @property
    def is_damaged(self) -> bool:
        """If so, tell `Journal.report_damage`."""
        return isinstance(self.trouble, DamagedError)


def read_records(folder: Path) -> Records:
    """Safe from any thread or process. It creates nothing, and never raises for disk trouble."""
    try:
        with reading(folder / FILE_NAME) as connection:
            return records_in(connection) if connection else Records()
    except JournalError as error:
        return Records(trouble=error)


def read_personal_best(folder: Path, name: str, game: str, rounds: int) -> int:
    """0 if there is none. Raises `JournalError`."""
    with reading(folder / FILE_NAME) as connection:
        if connection is None:
            return 0
        (best,) = connection.execute(
            "SELECT max(points) FROM solo_players JOIN matches ON id = match WHERE may_be_best"
            " AND name = ? AND game = ? AND whole_rounds = ? AND typeof(points) = 'integer'",
            (name, game, rounds),
        ).fetchone()
    return int(best or 0)


def read_players_of(folder: Path, game: str, *, alone: bool) -> set[str]:
    """The names of all who have played this game, alone or with others. Raises `JournalError`."""
    query = (
        "SELECT DISTINCT name FROM standings JOIN matches ON id = match"
        " WHERE game = ? AND (id IN (SELECT match FROM solo_players)) = ?"
    )
    with reading(folder / FILE_NAME) as connection:
        return (
            {name for (name,) in connection.execute(query, (game, alone))} if connection else set()
        )


def records_in(connection: sqlite3.Connection) -> Records:
    """Only the recent matches are replayed, so that a long history is no slower."""
    damaged: set[int] = set()
    recent = tuple(islice(past_matches(connection, damaged), PLACES))
    damaged.update(match.id for match in recent if not is_whole(connection, match.id))
    champions = _champions(connection, damaged)
    best_words = _best_words(connection, damaged)
    finishes = _closest_finishes(connection, damaged)
    return Records(recent, champions, best_words, finishes, frozenset(damaged))


def past_matches(connection: sqlite3.Connection, damaged: set[int]) -> Iterator[PastMatch]:
    """The latest first. Wall time can jump, so only the id gives the order.

    A garbled row is skipped, and its match is added to `damaged`.
    """
    query = "SELECT id, id, started, game, rounds, is_over FROM matches ORDER BY id DESC"
    for match in _entries(PastMatch, connection.execute(query), damaged):
        yield match._replace(
            standings=_standings(connection, match.id, damaged),
            solo_players=_solo_players(connection, match.id, damaged),
            teams=_teams(connection, match.id, damaged),
        )


def _teams(connection: sqlite3.Connection, match_id: int, damaged: set[int]) -> tuple[Side, ...]:
    """The summary has only players, so a match with teams is replayed."""
    query = "SELECT 1 FROM moves WHERE match = ? AND kind = 'Teamed'"
    try:
        if connection.execute(query, (match_id,)).fetchone():
            return tuple(side for side in read_match(connection, match_id)[1].sides if side.team)
    except DamagedMatchError:
        damaged.add(match_id)
    return ()


def _standings(
    connection: sqlite3.Connection, match_id: int, damaged: set[int]
) -> tuple[Standing, ...]:
    rows = connection.execute(
        # Older journals crowned everybody in a match that nobody scored in.
        "SELECT match, name, seat, points, is_champion AND points > 0 FROM standings"
        " WHERE match = ? ORDER BY place",
        (match_id,),
    )
    return tuple(_entries(Standing, rows, damaged))


def _solo_players(
    connection: sqlite3.Connection, match_id: int, damaged: set[int]
) -> tuple[SoloPlayer, ...]:
    rows = connection.execute(
        "SELECT match, name, bot, whole_rounds, points, may_be_best FROM solo_players"
        " WHERE match = ? ORDER BY place",
        (match_id,),
    )
    return tuple(_entries(SoloPlayer, rows, damaged))


def _champions(connection: sqlite3.Connection, damaged: set[int]) -> tuple[Champion, ...]:
    """A match that was ended before anybody scored earns no title."""
    rows = connection.execute(
        "SELECT max(match), name, count(*) FROM standings WHERE is_champion AND points > 0"
        " AND NOT EXISTS (SELECT 1 FROM untitled"
        " WHERE untitled.match = standings.match AND untitled.name = standings.name)"
        " GROUP BY name ORDER BY count(*) DESC, max(match) DESC, name"
    )
    return tuple(islice(_entries(Champion, rows, damaged), PLACES))


def _best_words(connection: sqlite3.Connection, damaged: set[int]) -> tuple[BestWord, ...]:
    """The longest words, each credited to whoever scored with it first."""
    best: dict[str, BestWord] = {}
    rows = connection.execute(
        "SELECT match, word, name, game, match FROM words JOIN matches ON id = match"
        " ORDER BY length(word) DESC, match, place"
    )
    for entry in _entries(BestWord, rows, damaged):
        best.setdefault(entry.word, entry)
        if len(best) == PLACES:
            break
    return tuple(best.values())


def _closest_finishes(connection: sqlite3.Connection, damaged: set[int]) -> tuple[CloseFinish, ...]:
    rows = connection.execute(
        "SELECT match, margin_ns, winner, runner_up, dead_heat, timing, match"
        " FROM finishes JOIN matches ON id = match ORDER BY margin_ns, match, place"
    )
    return tuple(islice(_entries(CloseFinish, rows, damaged), PLACES))


def _entries(kind: type[Entry], rows: sqlite3.Cursor, damaged: set[int]) -> Iterator[Entry]:
    """Each row starts with the id of the match to blame if the rest is garbled."""
    for match_id, *values in rows:
        try:
            entry = kind(*map(_checked, values, kind.__annotations__.values()))
        except DamagedError:
            damaged.add(_checked(match_id, int))
        else:
            yield entry


def _checked(value: object, kind: type) -> Any:
    """SQLite hands back whatever a damaged page holds, of any type."""
    if kind is bool:
        return bool(value)
    if not isinstance(value, kind):
        raise DamagedError
    return value
