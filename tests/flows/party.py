"""The real loop and table, played through mock pins and a keyboard on a simulated clock."""

from random import Random

from appliance.app import App, new_table
from appliance.buzzers.mock import simulated_buzzers
from appliance.buzzers.pinmap import PinMap
from appliance.clock import SimulatedClock
from appliance.demo.simulation import Simulation
from appliance.games.add_letters.racing import GetReady, Open
from appliance.games.add_letters.stage_summary import StageEnd
from appliance.games.registry import replay
from appliance.screen.keyboard import Clicked, Key, Typed
from appliance.table.bot_input import BotInput
from appliance.table.hearing import Guess
from appliance.table.pages import Pages
from appliance.table.preferences import Preferences
from appliance.table.services import (
    Appliance,
    Memory,
    Seating,
    Services,
    Sound,
    Unfinished,
    WordLists,
)
from appliance.table.step import GUARD, Working
from appliance.table.tv import view_of
from appliance.units import MS, SECOND
from appliance.words.letters import LETTERS
from appliance.words.lexicon import open_lexicon


class StackedDeck(Random):
    """Deals what it is told to, and makes the first seat the first gamemaster."""

    deals = ()

    def sample(self, population, k):
        if population is LETTERS and self.deals:
            letters, *self.deals = self.deals
            return letters.lower().ljust(k, "q")
        return super().sample(population, k)

    def choice(self, options):
        return options[0]


class RecordingServices(Services):
    """Keeps the cues and the saved moves in lists, and has a microphone if it is switched on."""

    def __init__(self, preferences, seating, saved):
        super().__init__(
            Sound(), WordLists(open_lexicon()), Memory(preferences), Appliance(seating)
        )
        self.cues, self.saved = [], list(saved)
        self.sound.play = lambda cue, seat=0: self.cues.append(cue)
        self.box.microphone_level = lambda: None if self.preferences.listening == "off" else 0.5
        self.memory.start_journal, self.memory.unfinished = self._start_journal, self._unfinished

    def _start_journal(self, moves):
        self.saved = list(moves)
        return self.saved.append

    def _unfinished(self):
        return Unfinished(replay(self.saved), self.saved.append) if self.saved else None


class BlindDisplay:
    is_animating = is_stale = False

    def __init__(self):
        self.waiting = []

    def events(self):
        events, self.waiting = self.waiting, []
        return events

    def draw(self, view, now):
        pass


def option_id(menu, label):
    return next(option.id for option in menu.options() if option.label == label)


class Party:
    def __init__(
        self,
        players=0,
        *,
        seed=0,
        seating=None,
        saved=(),
        make_box=None,
        make_buzzers=None,
        **preferences,
    ):
        self.clock, self.deck = SimulatedClock(SECOND), StackedDeck(seed)
        if make_buzzers:
            self.buzzers = make_buzzers(self.clock)
        else:
            self.buzzers = simulated_buzzers(PinMap(), self.clock, Random(seed))
        preferences = Preferences(**{"dealer": "shuffle", **preferences})
        if make_box:
            self.box = make_box(self.buzzers)
        else:
            self.box = RecordingServices(preferences, seating or Seating(), saved)
        self.table = new_table(self.box, self.deck, self.clock())
        self.display = BlindDisplay()
        self.app = App(self.table, self.buzzers, self.display, clock=self.clock)
        self.simulation = Simulation(self.app, self.buzzers.header, self.clock)
        for seat in range(1, players + 1):
            self.tap(seat)

    # What players see

    @property
    def view(self):
        return view_of(self.table)

    @property
    def scene(self):
        return self.view.scene

    @property
    def lit(self):
        return set(self.buzzers.header.lit)

    @property
    def scores(self):
        """By seat, for those who have any."""
        match = self.table.match
        return {
            player.seat: match.scores[player.id]
            for player in match.players
            if match.scores[player.id]
        }

    @property
    def queue(self):
        return [badge.number for badge in getattr(self.scene, "queue", ())]

    @property
    def host(self):
        return self.table.host.seat

    def status(self, seat):
        return next(row.status for row in self.view.rows if row.badge.number == seat)

    def is_at(self, step):
        return isinstance(self.table.step, step)

    # What they do

    def _do(self, gesture, *arguments):
        bot_input = BotInput(self.clock())
        gesture(bot_input, *arguments)
        self.simulation.follow(bot_input)

    def tap(self, *seats, times=1):
        for _ in range(times):
            self._do(BotInput.tap, *seats)

    def hold(self, *seats):
        self._do(BotInput.hold, *seats)

    def lean(self, *seats, seconds):
        self._do(BotInput.press, dict.fromkeys(seats, 0), round(seconds * SECOND))

    def race(self, delays_ms):
        self._do(BotInput.press, {seat: round(ms * MS) for seat, ms in delays_ms.items()})

    def switch(self, seat, closed, at_ns=None):
        self.buzzers.header.switch(seat, closed, at_ns)

    def choose(self, *labels):
        for label in labels:
            self.wait(GUARD / SECOND)
            self._do(BotInput.choose, self.table.step, option_id(self.table.step, label))

    def pause(self):
        self._do(BotInput.long_hold, self.host)

    def send(self, *events):
        self.display.waiting += events
        self.app.turn()

    def key(self, *names):
        self.send(*map(Key, names))

    def settle(self):
        """Wait until the controls are ready, as anybody who reads the screen does."""
        self.simulation.run_until(max(self.clock(), self.table.step.ready_at))

    def click(self, *labels):
        """On the line or the prompt that says this."""
        for label in labels:
            self.wait(GUARD / SECOND)
            choices = getattr(self.scene, "choices", None)
            lines = {item.label: item.id for item in choices.items} if choices else {}
            prompts = {each.action: each.id for each in self.view.prompts if each.is_button}
            self.send(Clicked((prompts | lines)[label]))

    def enter(self, text):
        self.send(Typed(text), Key("enter"))

    def say(self, word, *, sure=True, alikes=()):
        """As the listener would report it."""
        assert word in self.table.step.expectation().words
        self.table.guessed(self.table.step_id, Guess(word, sure, alikes))
        self.app.turn()

    def wait(self, seconds):
        self.simulation.run_until(self.clock() + round(seconds * SECOND))

    def until(self, step):
        """Let time pass, and stop the moment that this step begins."""
        give_up_at = self.clock() + 600 * SECOND
        while not self.is_at(step):
            due = self.table.next_deadline()
            assert due is not None and due < give_up_at, f"still at {self.table.step}"
            self.simulation.run_until(due)

    # Longer errands

    def start(self, title, *deals):
        self.deck.deals = deals
        self.choose(f"Play {title}")
        self.until_done_working()
        if self.is_at(Pages):  # one player's lesson
            self.key("enter")
        elif not self.table.flow:
            self.choose("Skip: we know it")
        return self

    def start_alone(self, title, opponent, *deals):
        self.deck.deals = deals
        self.choose(f"Play {title}", opponent)
        self.until_done_working()
        if not self.table.flow:
            self.key("enter")
        return self

    def work_it_out(self):
        """Have the box ask its questions about a point in WRD GEM."""
        self.settle()
        self.hold(self.host)
        self.choose("Work it out for us")

    def until_done_working(self):
        while self.is_at(Working):
            self.app.turn()

    def deal(self, *deals):
        self.start("Add Letters", *deals).until(Open)
        return self

    def claim(self, seat, *words):
        for word in words:
            self.until(Open)
            self.tap(seat)
            self.enter(word)

    def close_stage(self):
        """Returns the missed words."""
        if self.table.flow.words_left.open_lengths:
            self.until(Open)
            if self.table.flow.gamemaster:
                self.hold(self.host)
            else:
                self.key("right")
        self.until(StageEnd | GetReady)
        if self.is_at(GetReady):
            self.key("left")
        return [missed.word for missed in self.scene.missed]

    def next_card(self, times=1):
        for _ in range(times):
            self.close_stage()
            self.until(Open)
