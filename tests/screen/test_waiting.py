"""What the main loop does between turns."""

import math
from unittest.mock import patch

import pytest

from appliance.app import IDLE_AFTER, IDLE_FRAME, POLL, STILL_FRAME
from appliance.screen.keyboard import PointerMoved
from appliance.units import MS, SECOND
from tests.flows.party import Party


class Loop:
    """Runs the app on the simulated clock, as its wake-up event and one of its tasks."""

    def __init__(self, party, length, meanwhile=lambda: None, woken_at=math.inf):
        self.party, self.turns, self._meanwhile = party, [], meanwhile
        self._end, self._woken_at = party.clock() + length, woken_at
        party.app.tasks.append(self)
        with patch("time.sleep", self.wait):
            party.app.run(self)

    def turn(self, table):
        self.turns.append(self.party.clock())
        table.services.box.is_on = self.party.clock() < self._end

    def wait(self, seconds):
        self.party.clock.advance_to(self.party.clock() + round(seconds * SECOND))
        self._meanwhile()
        return self.is_set()

    def is_set(self):
        return self._woken_at <= self.party.clock()

    def clear(self):
        if self.is_set():
            self._woken_at = math.inf


@pytest.mark.parametrize(("voice", "frame"), [("off", IDLE_FRAME), ("calls", STILL_FRAME)])
def test_a_still_lobby_slows_down_unless_the_box_speaks(voice, frame):
    turns = Loop(Party(voice=voice), IDLE_AFTER + 2 * SECOND).turns
    assert (turns[1] - turns[0], turns[-1] - turns[-2]) == (STILL_FRAME, frame)


def test_a_still_match_never_slows_down():
    party = Party(3)
    party.start("Add Letters")
    turns = Loop(party, IDLE_AFTER + 2 * SECOND).turns
    assert turns[-1] - turns[-2] <= STILL_FRAME


@pytest.mark.parametrize(
    "news", [{"waiting": [PointerMoved()]}, {"is_stale": True}], ids=["pointer", "uncovered"]
)
def test_an_idle_box_with_no_keys_answers_its_window_at_the_next_poll(news):
    party = Party()
    at = party.clock() + IDLE_AFTER + IDLE_FRAME + 100 * MS

    def happen():
        if party.clock() >= at:
            vars(party.display).update(news)

    turns = Loop(party, IDLE_AFTER + SECOND, happen).turns
    assert not party.box.seating.keys
    assert min(turn for turn in turns if turn >= at) <= at + POLL


def test_an_idle_box_answers_another_thread_at_the_next_poll():
    party = Party()
    at = party.clock() + IDLE_AFTER + IDLE_FRAME + 100 * MS
    turns = Loop(party, IDLE_AFTER + SECOND, woken_at=at).turns
    assert min(turn for turn in turns if turn >= at) <= at + POLL
