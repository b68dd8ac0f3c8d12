"""The installed box as its owner meets it, from outside its process. Works only in the guest."""

import os
import subprocess
import time
from pathlib import Path

import pygame

from appliance.games.registry import replay
from appliance.history.store import Store
from appliance.match.moves import Buzzed
from appliance.units import MS, SECOND
from tests.virtual_pi.header import Header, Move

OUT = Path(os.environ["OUT"])
CLONE = Path(__file__).parents[2]
SETTINGS = Path("/boot/firmware/buzzword/settings.toml")
JOURNAL = Path("/var/lib/buzzword/journal.sqlite3")
PATIENCE_SECONDS = 1200  # the guest is emulated, and draws in software
POLL_SECONDS = 2
LAST_BEAT = "WatchdogTimestampMonotonic"

header = Header()


def run(*command, status=0):
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert done.returncode == status, f"{command} gave {done.returncode}:\n{done.stdout}"
    return done.stdout.strip()


def as_owner(line, status=0):
    """Typed by the login user, with no sudo."""
    return run("runuser", "--login", "owner", "-c", line, status=status)


def systemctl(verb):
    run("systemctl", verb, "buzzword")


def service(name):
    return run("systemctl", "show", "--value", f"--property={name}", "buzzword")


def until(what, is_so):
    began = time.monotonic()
    while not is_so():
        assert time.monotonic() - began < PATIENCE_SECONDS, f"Waited in vain until {what}"
        time.sleep(POLL_SECONDS)


def until_status(start):
    until(f"the status is {start!r}", lambda: service("StatusText").startswith(start))


def until_lit(*seats):
    until(f"seats {seats} are lit", lambda: header.lit == set(seats))


def until_beats(count):
    """The loop beats between frames, so a few beats mean that it has drawn what went before."""
    beats = set()
    until("the box draws", lambda: beats.add(service(LAST_BEAT)) or len(beats) > count)


def tap(seat):
    _press(seat, 250 * MS)


def hold(seat, seconds=1):
    _press(seat, seconds * SECOND)


def _press(seat, hold_ns):
    """With no bounce, which a busy host can stretch into a press of its own. `prove` covers it."""
    header.play([Move(0, seat, closed=True), Move(hold_ns, seat, closed=False)])
    until_beats(1)


def choose(seat, place):
    """From the top of a menu."""
    for _ in range(place):
        tap(seat)
    hold(seat)


def type_keys(*keys):
    run("sendkey", *keys)
    until_beats(2)


def screenshot(name):
    """Fails if the display is all but blank, as it is when SDL picks the wrong renderer."""
    until_beats(3)
    run("screenshot", f"{name}.png")
    picture = pygame.transform.scale(pygame.image.load(OUT / f"{name}.png"), (160, 90))
    pixels = pygame.image.tostring(picture, "RGB")
    assert sum(map(bool, pixels)) > len(pixels) / 2, f"{name}.png is black"
    assert len(set(pixels)) > 50, f"{name}.png is blank"


def saved_match():
    log = Store(JOURNAL).latest()
    return replay(log.moves if log else [])


def scores():
    match = saved_match()
    return {player.seat: match.scores[player.id] for player in match.players}


def presses():
    return [move for move in saved_match().moves if isinstance(move, Buzzed)]


def run_trials(trials):
    try:
        for trial in trials:
            trial()
            print("ok:", trial.__name__.replace("_", " "))
    except Exception:
        run("screenshot", "failure.png")
        raise
    finally:
        (OUT / "journal.log").write_text(run("journalctl", "--output=short-monotonic"))
