"""Kills the box at random moments, and checks what it resumes. Run: python -m tests.bench.kills

The box runs as `buzzword play` does, with bots at its buzzers. Besides its journal, it prints the
live table's state after every move. That log shares no code with the journal, and is the judge.
"""

import argparse
import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from random import Random
from threading import Event
from typing import Any, NamedTuple

from appliance.app import App
from appliance.commands.play import open_app
from appliance.games.registry import GAMES
from appliance.match.match import Match
from appliance.match.moves import Move
from appliance.menus.autoplay import Bots, strike
from appliance.menus.lobby import Lobby
from appliance.settings import Settings
from appliance.table.bot_input import Keystroke
from appliance.table.menu import Menu
from appliance.table.preferences import Preferences
from appliance.table.table import Table

MOST_SECONDS_LOST = 1.0
MEAN_SECONDS_OF_PLAY = 10
SECONDS_TO_RESUME = 120
SEATS = range(1, 5)
RESUME = "Resume the match"

State = dict[str, Any] | None  # None when there is no match to resume


class Entry(NamedTuple):
    at: float
    step: str
    state: State


class Kill(NamedTuple):
    last: Entry
    seconds_lost: float | None  # None if what came back was never on the table


# Inside the box


def state_of(match: Match) -> State:
    if match.is_over or not match.began:
        return None
    return {
        "game": match.game,
        "moves": len(match.moves),
        "scores": {player.name: match.scores[player.id] for player in match.players},
        "gamemaster": match.gamemaster and match.gamemaster.name,
        "rounds": [repr(round_) for round_ in match.rounds],
    }


class Party:
    """Takes up the offer to resume, plays one game after another, and logs what happens."""

    def __init__(self, app: App, game: str) -> None:
        table, self._header = app.table, app.buzzers.header
        self._table, self._record, self._logged = table, table.record, ""
        self._bots = Bots(table, game, SEATS, Random())
        options = table.step.options() if isinstance(table.step, Menu) else ()
        self._is_offered = any(option.label == RESUME for option in options)
        table.record = self.record  # type: ignore[method-assign]

    def record(self, move: Move) -> None:
        self._log()
        self._record(move)
        self._log()

    def turn(self, table: Table) -> None:
        if self._is_offered:
            self._is_offered = False
            table.inputs.key("enter")  # on a busy machine a bot's hold can pass for a tap
        self._log()
        if table.match.is_over:
            game = Random().choice([name for name in GAMES if name != table.match.game])
            self._bots = Bots(table, game, SEATS, Random())
            table.go_to_lobby()
        if isinstance(table.step, Lobby):  # a kill here would have nothing to lose
            self._bots.seat_and_start()
        for action in self._bots.due(table.real_now):
            if isinstance(action, Keystroke):
                strike(action, table)
            elif self._header:
                self._header.switch(action.seat, action.closed)

    def _log(self) -> None:
        table = self._table
        step, state = type(table.step).__name__, state_of(table.match)
        if (text := json.dumps([step, state])) != self._logged:
            self._logged = text
            signal.alarm(0)
            print(json.dumps(Entry(time.monotonic(), step, state)), flush=True)


def play(folder: Path, game: str) -> None:
    signal.alarm(SECONDS_TO_RESUME)
    preferences = Preferences(rounds=2, writing_seconds=10)
    settings = Settings(preferences, backend="keys", screen_size=(800, 480), data_folder=folder)
    wake = Event()
    with open_app(settings, wake) as app:
        app.tasks.append(Party(app, game))
        app.run(wake)


# Outside it


def live(folder: Path, game: str, seconds: float) -> tuple[list[Entry], float]:
    """Start a box, and kill it so long after it has resumed. Returns its log, and when it died."""
    command = [sys.executable, "-m", __spec__.name, "--play", str(folder), game]
    quiet = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with subprocess.Popen(command, bufsize=0, stdout=subprocess.PIPE, env=quiet) as box:
        try:
            first = next((line for line in box.stdout or () if line.startswith(b"[")), b"")
            with suppress(subprocess.TimeoutExpired):
                box.communicate(timeout=seconds)
                sys.exit(f"The box stopped by itself, with status {box.returncode}.")
        finally:
            box.kill()
        died = time.monotonic()
        *lines, _unfinished = (first + box.communicate()[0]).split(b"\n")
    return [Entry(*json.loads(line)) for line in lines], died


def seconds_lost(log: list[Entry], died: float, resumed: State) -> float | None:
    """How long before the kill the first missing move was made."""
    first_missing = died
    for entry in reversed(log):
        if entry.state == resumed:
            return died - first_missing
        first_missing = entry.at
    return None


def kill_repeatedly(game: str, times: int) -> list[Kill]:
    kills, rng = [], Random()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        waits = [rng.expovariate(1 / MEAN_SECONDS_OF_PLAY) for _ in range(times)]
        lives = (live(folder, game, seconds) for seconds in [*waits, 0])
        log, died = next(lives)
        for next_log, next_died in lives:
            lost = seconds_lost(log, died, next_log[0].state)
            if lost is None or lost > MOST_SECONDS_LOST:
                print(f"Seconds lost: {lost}\n  was {log[-1]}\n  now {next_log[0]}", flush=True)
            kills.append(Kill(log[-1], lost))
            log, died = next_log, next_died
        if damaged := list(folder.glob("*damaged*")):
            sys.exit(f"A journal was damaged: {damaged[0].name}")
    return kills


def report(kills: list[Kill]) -> bool:
    states = [kill.last.state for kill in kills if kill.last.state]
    games = Counter(kill.last.state["game"] if kill.last.state else "no match" for kill in kills)
    losses = [kill.seconds_lost for kill in kills if kill.seconds_lost is not None]
    late = sum(seconds > MOST_SECONDS_LOST for seconds in losses)
    print(f"{len(kills)} kills: {dict(games)}")
    print(f"With points on the board: {sum(any(state['scores'].values()) for state in states)}")
    print(f"Steps: {dict(Counter(kill.last.step for kill in kills).most_common())}")
    print(f"Resumed wrongly: {len(kills) - len(losses)}. Lost over {MOST_SECONDS_LOST} s: {late}.")
    print(f"Lost nothing: {losses.count(0)}. Worst loss: {max(losses, default=0):.3f} s.")
    return len(losses) == len(kills) and not late


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--boxes", type=int, default=8, help="how many run side by side")
    parser.add_argument("--play", nargs=2, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.play:
        play(Path(options.play[0]), options.play[1])
        return
    boxes = range(options.boxes)
    games = [list(GAMES)[box % len(GAMES)] for box in boxes]
    shares = [len(range(box, options.kills, options.boxes)) for box in boxes]
    with ThreadPoolExecutor(options.boxes) as pool:
        kills = [kill for share in pool.map(kill_repeatedly, games, shares) for kill in share]
    sys.exit(not report(kills))


if __name__ == "__main__":
    main()
