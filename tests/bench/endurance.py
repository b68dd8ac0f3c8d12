"""Feeds random input to the whole program: real scenes, real journal, simulated clock.

python -m tests.bench.endurance [--events N] [--seed N]
"""

import argparse
import os
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from appliance.games.registry import replay

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")

from appliance.history.journal import Journal
from appliance.history.store import Store
from appliance.screen.display import offscreen_display
from appliance.services import LiveServices
from appliance.services.devices import Devices
from appliance.settings import Settings
from appliance.settings.words import open_words
from appliance.storage.folder import DataFolder
from tests.flows.monkey import Monkey
from tests.flows.party import Party

EVENTS_BETWEEN_FRAMES = 40
EVENTS_BETWEEN_AUDITS = 200
EVENTS_BETWEEN_FINISHES = 2000


class RealBox(LiveServices):
    @property
    def saved(self):
        """The latest match's moves, from the disk."""
        journal = self.devices.journal
        journal.flush()
        assert not journal.notices(), journal.notices()
        with closing(Store(journal.path)) as store:
            return store.latest().moves


def real_party(folder, seed):
    def make_box(buzzers):
        settings = Settings(data_folder=folder)
        parts = Devices(settings, buzzers, DataFolder(folder), Journal(folder))
        return RealBox(open_words(settings, settings.preferences), settings.preferences, parts)

    return Party(seed=seed, make_box=make_box)


def audit(party):
    """Compare the match with what the disk holds. Returns whether there was one to compare."""
    table = party.table
    if table.flow is None or table.is_practice:
        return False
    replayed = replay(party.box.saved)
    assert replayed.scores == table.match.scores
    assert replayed.moves == table.match.moves
    return True


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    began, audits, finishes = time.monotonic(), 0, 0
    display = offscreen_display((800, 480))
    with TemporaryDirectory() as folder:
        party = real_party(Path(folder), arguments.seed)
        monkey = Monkey(party, arguments.seed)
        party.wait(90)  # into the lobby's demo
        while monkey.events < arguments.events:
            for _ in range(EVENTS_BETWEEN_FINISHES // EVENTS_BETWEEN_AUDITS):
                for _ in range(EVENTS_BETWEEN_AUDITS // EVENTS_BETWEEN_FRAMES):
                    monkey.mash(EVENTS_BETWEEN_FRAMES)
                    display.draw(party.view, party.clock())
                audits += audit(party)
            monkey.finish()
            audits += audit(party)
            finishes += 1
            monkey.go_to_the_lobby()
        assert party.buzzers.errors == 0
        party.box.devices.journal.close()
    print(f"{monkey.events} events in {time.monotonic() - began:.0f} s, with no exception")
    print(f"{finishes} times buzzers alone then reached a champion; {audits} replays agreed")
    print("Steps visited:", *sorted(monkey.steps_seen))


if __name__ == "__main__":
    main()
