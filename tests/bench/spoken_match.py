"""A whole match of Add Letters, shouted by recordings into the real capture path, in real time.

python -m tests.bench.spoken_match SPEECH_FOLDER [SHARE]

It needs what `tests.bench.hearing` needs, and ALSA. The cards are chosen to suit the recordings.
"""

import os
import sys
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Event
from unittest.mock import patch

from appliance.demo.simulation import perform
from appliance.games.add_letters.claims import Claiming
from appliance.games.add_letters.racing import Open
from appliance.games.add_letters.rules import FIRST_CARD, LAST_CARD, words_for
from appliance.match.moves import Accepted
from appliance.menus.autoplay import Bots
from appliance.table.controls import seats_of
from appliance.table.preferences import Preferences
from appliance.units import MS, SECOND
from appliance.words.letters import Deal, draw_letters
from appliance.words.lexicon import open_lexicon
from tests.bench.fake_microphone import FakeMicrophone
from tests.bench.spoken_words import clips
from tests.virtual_pi.game import open_game

ROUNDS, SEATS = 5, (1, 2, 3)
GAMEMASTER_WAITS = 4 * SECOND


def best_deals(recorded, words, rng):
    """Those with the most recorded words before a card that makes no word."""

    def spoken(cards):
        found = set()
        for size in range(FIRST_CARD, LAST_CARD + 1):
            if not (possible := words_for(cards[:size], words, "fourth")):
                break
            found |= recorded.keys() & possible
        return found

    pool = ["".join(rng.sample(word, len(word))) for word in sorted(recorded) * 20]
    pool = [(cards + draw_letters(LAST_CARD, rng))[:LAST_CARD] for cards in pool]
    found, used = {cards: spoken(cards) for cards in pool}, set()
    while True:
        cards = max(found, key=lambda cards: len(found[cards] - used))
        used |= found[cards]
        yield cards


class Shouters(Bots):
    """A racer buzzes and says a recorded word. The gamemaster steps in only if the box does not."""

    def __init__(self, app, microphone, recorded):
        super().__init__(app.table, "add-letters", SEATS, Random(1))
        self._header, self._microphone, self._recorded = app.buzzers.header, microphone, recorded
        self._rng, self._speaks_at = Random(1), None
        self.said, self.by_ear, self.notices = [], set(), set()
        self._said_for = (None, set())

    def turn(self, table):
        self.notices.update(table.services.devices.ears.notices())
        if not table.flow and table.services.box.microphone_level() is not None:
            self.seat_and_start()
        if table.flow:
            for action in self.due(table.real_now):
                perform(action, table, self._header)
        if self._speaks_at and table.real_now >= self._speaks_at:
            self._speaks_at = None
            self._microphone.say(self._recorded[self.said[-1]])
        table.services.box.is_on = not table.match.is_over

    def plan(self, step):
        if isinstance(step, Open):
            self._race(step)
        elif not isinstance(step, Claiming):
            super().plan(step)
        elif self._has_waited(step) and not step.scene().ruling:
            self.by_ear.add(len(self.said) - 1)
            self.bot_input.tap(step.referee.seat)
            self.bot_input.wait(2 * SECOND)

    def _has_waited(self, claim):
        return self.table.now > claim.flow.lockout.race_began + GAMEMASTER_WAITS

    def _race(self, step):
        flow = step.flow
        if self._said_for[0] is not flow.stage:
            self._said_for = (flow.stage, set())
        unsaid = sorted((self._recorded.keys() & flow.words_left.possible) - self._said_for[1])
        self.bot_input.wait(SECOND)
        if not unsaid:
            self.bot_input.hold(*seats_of([self.table.host]))
            return
        self.said.append(unsaid[0])
        self._said_for[1].add(unsaid[0])
        print(f"{flow.stage.rack}: {unsaid[0]}", flush=True)
        self._speaks_at = self.bot_input.free_at + self._rng.randint(-200 * MS, 500 * MS)
        self.bot_input.tap(self._rng.choice(flow.racers).seat)


def main(speech_folder, share="/usr/share"):
    words, wake = open_lexicon(), Event()
    recorded = {clip.word: clip.sound for clip in clips(Path(share), words)}
    deals = best_deals(recorded, words, Random(1))
    chosen = [next(deals) for _ in range(ROUNDS)]

    def deal(*_):
        yield
        return Deal(chosen.pop(0), as_promised=True)

    settings = {
        "backend": "keys",
        "speech_folder": Path(speech_folder),
        "preferences": Preferences(rounds=ROUNDS, listening="on"),
    }
    with TemporaryDirectory() as folder, FakeMicrophone(Path(folder)) as microphone:
        os.environ.update(microphone.environment)
        dealer = patch("appliance.games.add_letters.flow.deal_cards", deal)
        with dealer, open_game(wake, **settings) as app:
            shouters = Shouters(app, microphone, recorded)
            app.tasks.append(shouters)
            app.run(wake)
    claims = [move for move in app.table.match.moves if isinstance(move, Accepted)]
    outcomes = Counter()
    for place, (word, claim) in enumerate(zip(shouters.said, claims, strict=True)):
        ruler = "the gamemaster" if place in shouters.by_ear else "the box"
        named = "rightly" if claim.word == word else f"{claim.word} for {word}"
        outcomes[f"Accepted by {ruler}, and named {named}"] += 1
    for outcome, count in outcomes.most_common():
        print(f"{outcome}: {count} of {len(claims)}")
    print(f"Notices: {sorted(shouters.notices) or 'none'}")


if __name__ == "__main__":
    main(*sys.argv[1:])
