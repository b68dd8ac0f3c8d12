"""`buzzword history`: past matches and records, as text, JSON or CSV."""

import csv
import io
import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from sqlite3 import Connection

from appliance.commands.open_words import TerminalProgress
from appliance.errors import BuzzwordError
from appliance.games.registry import title_of
from appliance.history.database import FILE_NAME, FORMAT, read_match, with_damaged_rows
from appliance.history.errors import DamagedMatchError, JournalError
from appliance.history.export import export_match, export_records
from appliance.history.records import PastMatch, Records, past_matches, records_in
from appliance.history.records_text import columns, scoreline
from appliance.history.salvage import reading_what_remains
from appliance.settings import Settings
from appliance.views.phrases import counted
from appliance.words.progress import unwatched

# Yields its text in pieces, so that memory does not grow with the journal, and adds the id of
# each damaged match to the set.
Report = Callable[[Connection | None, set[int]], Iterator[str]]

CSV_HEADER = "match,started,game,rounds,finished,name,seat,points,champion,solo,bot,team\n"
FEW_MATCHES = 100
# Wherever a cell may start: many spreadsheets split on semicolons or tabs, and ignore our quotes.
BEFORE_A_FORMULA = re.compile(r"""(?:^|(?<=[;\t\r\n]))(?=[\s"]*[-=+@])""")


def run(settings: Settings, *, as_json: bool, as_csv: bool) -> None:
    report = _json if as_json else _csv if as_csv else _text
    sys.stdout.writelines(_read(settings.data_folder / FILE_NAME, report))


def _read(path: Path, report: Report) -> Iterator[str]:
    try:
        with reading_what_remains(path) as (connection, lost):
            damaged = set(lost or ())
            yield from report(connection, damaged)
    except JournalError as error:
        raise BuzzwordError(f"Cannot read {path}: {error}.") from error
    if lost is not None:
        print(f"{path} is damaged. This is what can still be read.", file=sys.stderr)
    if damaged:
        ids = ", ".join(map(str, sorted(damaged)))
        subject = f"Match {ids} is" if len(damaged) == 1 else f"Matches {ids} are"
        print(f"{subject} damaged in {path}.", file=sys.stderr)


def _records(connection: Connection | None, damaged: set[int]) -> Records:
    records = records_in(connection) if connection else Records()
    damaged.update(records.damaged_matches)
    return records


def _check_every_match(connection: Connection | None, damaged: set[int]) -> None:
    """For the reports that are made from summaries. It reads every move, so they print first."""
    sys.stdout.flush()
    if connection:
        damaged.update(with_damaged_rows(connection))


def _every_match(connection: Connection, damaged: set[int]) -> Iterator[PastMatch]:
    """With progress on standard error, unless there are few or the export is seen going by."""
    (total,) = connection.execute("SELECT count(*) FROM matches").fetchone()
    is_long = total > FEW_MATCHES and not sys.stdout.isatty()
    progress = TerminalProgress(FILE_NAME) if is_long else unwatched
    for done, match in enumerate(past_matches(connection, damaged)):
        progress(done / total)
        yield match
    progress(1)


def _text(connection: Connection | None, damaged: set[int]) -> Iterator[str]:
    records = _records(connection, damaged)
    if not records.recent:
        yield "No matches yet.\n"
        return
    recent, *bests = columns(records)
    yield f"{recent.title}\n"
    yield from map(_describe, records.recent)
    for column in bests:
        yield f"\n{column.title}\n" if column.lines else f"\n{column.title}\n  None yet\n"
        width = max((len(headline) for headline, _ in column.lines), default=0)
        yield from (f"  {headline:{width}}  {detail}\n" for headline, detail in column.lines)
    _check_every_match(connection, damaged)


def _describe(match: PastMatch) -> str:
    game, rounds = title_of(match.game), counted(match.rounds, "round")
    solo = ", solo" if match.solo_players else ""
    state = "" if match.is_over else ", unfinished"
    heading = f"{match.id}. {match.started[:10]}  {game}, {rounds}{solo}{state}"
    return f"  {heading}\n     {scoreline(match)}\n"


def _json(connection: Connection | None, damaged: set[int]) -> Iterator[str]:
    bests = export_records(_records(connection, damaged))
    yield f'{{"format": {FORMAT}, "records": {json.dumps(bests)}, "matches": ['
    for place, match in enumerate(_exported(connection, damaged) if connection else ()):
        yield ",\n" if place else "\n"
        yield match
    yield f'], "damaged": {json.dumps(sorted(damaged))}}}\n' if damaged else "]}\n"


def _exported(connection: Connection, damaged: set[int]) -> Iterator[str]:
    for past in _every_match(connection, damaged):
        try:
            _, match = read_match(connection, past.id)
        except DamagedMatchError:
            damaged.add(past.id)
        else:
            yield json.dumps({"id": past.id, "started": past.started, **export_match(match)})


def _csv(connection: Connection | None, damaged: set[int]) -> Iterator[str]:
    yield CSV_HEADER
    for match in _every_match(connection, damaged) if connection else ():
        about = (match.id, match.started, match.game, match.rounds, int(match.is_over))
        bots = [player.name for player in match.solo_players if player.bot]
        teams = {player.name: team.name for team in match.teams for player in team.members}
        for name, seat, points, is_champion in match.standings:
            flags = (is_champion, bool(match.solo_players), name in bots)
            yield _csv_line(
                (*about, _as_text(name), seat, points, *map(int, flags), teams.get(name, ""))
            )
    _check_every_match(connection, damaged)


def _csv_line(cells: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line, lineterminator="\n").writerow(cells)
    return line.getvalue()


def _as_text(text: str) -> str:
    """A leading apostrophe stops a spreadsheet from running a name as a formula."""
    return BEFORE_A_FORMULA.sub("'", text)
