"""Plays the real game on a simulated clock, and saves the manual's pictures and its animation.

python -m tests.screen.manual_pictures [FOLDER]
"""

import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from appliance.games.add_letters.racing import Open
from appliance.match import moves
from appliance.questions.folders import QuestionFolders
from appliance.screen.display import offscreen_display
from appliance.screen.keyboard import Typed
from appliance.storage.folder import DataFolder
from appliance.units import MS, SECOND
from tests.flows.party import Party
from tests.games.quiz.asking import NO_BUZZER, from_a_file, open_the_buzzers

STILL, MOVING = (1280, 720), (800, 450)
FRAME = 60 * MS
COLOURS = 255
PLANETS = b"""Category,Question,Option A,Option B,Option C,Option D,Answer
Space,Which planet has the shortest day?,Mars,Jupiter,Venus,Earth,B
Space,Which planet is the hottest?,Mars,Mercury,Venus,Earth,C"""


class FilmedParty(Party):
    """While `frames` is a list, every wait is filmed."""

    frames = None

    def __init__(self, names, scratch, **preferences):
        self._scratch, self._camera = scratch / "frame.bmp", offscreen_display(MOVING)
        super().__init__(len(names), **preferences)
        for player, name in zip(self.table.match.players, names, strict=True):
            if name:
                self.table.record(moves.Renamed(player.id, name))
        self.app.tasks.append(self)

    def turn(self, table):
        if self.frames is not None and self.clock() >= self._next_frame:
            self._next_frame += FRAME
            self._camera.draw(self.view, self.clock())
            self._camera.screenshot(self._scratch)
            with Image.open(self._scratch) as frame:
                self.frames.append(frame.copy())

    def start_filming(self):
        self.frames, self._next_frame = [], self.clock()

    def watch(self, seconds):
        for _ in range(round(seconds * SECOND / FRAME)):
            self.wait(FRAME / SECOND)

    def watch_until_open(self):
        while not self.is_at(Open):
            self.watch(FRAME / SECOND)

    def type_slowly(self, word):
        for letter in word:
            self.send(Typed(letter))
            self.watch(0.12)
        self.key("enter")

    def photograph(self, path):
        camera = offscreen_display(STILL)
        for moment in range(0, 2500 * MS, 250 * MS):
            camera.draw(self.view, moment)
        camera.screenshot(path)


def film(party, path):
    party.start("Add Letters", "LPEAMSR").wait(1.5)
    party.start_filming()
    races = {
        "leap": {3: 0, 2: 0.8},
        "pale": None,
        "ape": {4: 0},
        "plea": {2: 0, 4: 140},
        "pea": None,
    }
    for word, race in races.items():
        if race:
            party.watch_until_open()
            party.watch(1)
            party.race(race)
        party.watch(1.3)
        party.type_slowly(word)
    party.watch(1.8)
    save_animation(party.frames, path)
    party.frames = None


def save_animation(frames, path):
    """One palette for all, so that only what changes is stored."""
    samples = frames[:: len(frames) // 12]
    strip = Image.new("RGB", (MOVING[0], MOVING[1] * len(samples)))
    for place, frame in enumerate(samples):
        strip.paste(frame, (0, place * MOVING[1]))
    palette = strip.quantize(COLOURS, Image.Quantize.MAXCOVERAGE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=FRAME // MS, loop=0)


def main(folder="docs/pictures"):
    folder = Path(folder)
    with TemporaryDirectory() as scratch:
        family = FilmedParty(["Gran", "Dad", "Mum", "Kit"], Path(scratch))
        family.photograph(folder / "lobby.png")
        film(family, folder / "play.gif")
        family.table.end_match()
        family.photograph(folder / "finale.png")

        family.table.go_to_lobby()
        family.start("WRD GEM", "WRD").wait(1)
        family.tap(1, 2, 3, 4)
        family.choose("Type the words")
        for word in ("wizard", "backward", "wayward", "sword"):
            family.enter(word)
            family.key("enter")
        family.photograph(folder / "reveal.png")

        club = FilmedParty(["Gran", "Dad", "Mum", "Kit"], Path(scratch))
        with closing(DataFolder(Path(scratch))) as data:
            from_a_file(QuestionFolders(Path(scratch), data), NO_BUZZER, PLANETS, club)
            open_the_buzzers(club)
        club.photograph(folder / "quiz.png")

        crowd = FilmedParty([""] * 12, Path(scratch)).deal("ATSRENV")
        for seat, word in ((5, "star"), (9, "rats"), (2, "art")):
            crowd.claim(seat, word)
        crowd.until(Open)
        crowd.wait(1)
        crowd.race({7: 0, 11: 0.6, 3: 4.1})
        crowd.photograph(folder / "stage.png")


if __name__ == "__main__":
    main(*sys.argv[1:])
