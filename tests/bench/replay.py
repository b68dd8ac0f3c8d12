"""Times replaying a match, and `buzzword history`. Run: python -m tests.bench.replay [CHECKOUT]

With an older checkout, that writes the journal and is timed too. A replay is the best of three.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

TRIALS = 3
FILL = """
import pathlib, sys
from tests.bench.long_history import fill
fill(pathlib.Path(sys.argv[1]), 1_000)
"""

# Two players rule on each other, and one claim on each card is refused and wins its appeal.
REPLAY = """
import sys, time, timeit
from appliance.games.add_letters.moves import Dealt, StageClosed, Turned
from appliance.games.registry import replay
from appliance.match.moves import *

rounds, trials = map(int, sys.argv[1:])
played = [Joined(1, "Ada", 1), Joined(2, "Cy", 2), Began("add-letters", rounds)]
match = replay(played)
def play(*moves):
    for move in moves:
        played.append(move)
        match.apply(move)
for _ in range(rounds):
    play(Dealt("atsrenv", None))
    for size in range(4, 8):
        play(Turned("atsrenv"[:size]), Buzzed(1, 1, 0, True), Accepted(1, size))
        play(Buzzed(2, 2, 0, True), Refused(2))
        play(Undone(len(match.moves) - 1, len(match.moves)), Accepted(2, size), StageClosed())
    play(RoundEnded())
times = timeit.repeat(lambda: replay(played), timer=time.process_time, number=1, repeat=trials)
print(f"{rounds} rounds, {len(played):,} moves: {min(times) * 1000:.1f} ms of processor time")
"""


def processor_seconds():
    return os.times().children_user + os.times().children_system


def time_history(checkout, folder, *options):
    """Seconds to the first line on either stream, to the end, and of processor time."""
    command = [sys.executable, "-m", "appliance", "history", *options]
    environment = os.environ | {"BUZZWORD_DATA": folder}
    began, used = time.perf_counter(), processor_seconds()
    with subprocess.Popen(
        command, cwd=checkout, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as history:
        history.stdout.readline()
        first = time.perf_counter() - began
        history.stdout.read()
    assert history.returncode == 0
    return first, time.perf_counter() - began, processor_seconds() - used


def main():
    with tempfile.TemporaryDirectory() as folder:
        checkouts = [".", *sys.argv[1:]]
        subprocess.run([sys.executable, "-c", FILL, folder], cwd=checkouts[-1], check=True)
        for checkout in checkouts:
            print(Path(checkout).resolve(), flush=True)
            for rounds in (5, 25, 99):
                command = [sys.executable, "-c", REPLAY, str(rounds), str(TRIALS)]
                subprocess.run(command, cwd=checkout, check=True)
            for options in ([], ["--csv"], ["--json"]):
                first, end, used = time_history(checkout, folder, *options)
                times = f"begins at {first:.2f} s, ends at {end:.2f} s, processor {used:.2f} s"
                print("history", *options, times, flush=True)


if __name__ == "__main__":
    main()
