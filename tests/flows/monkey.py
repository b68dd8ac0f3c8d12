"""Mashes buzzers and keys, and then shows that buzzers alone can still finish the match."""

from random import Random

from appliance.games.add_letters.solo import SoloStage
from appliance.games.quiz.steps import QuestionOpen
from appliance.games.registry import GAMES, replay
from appliance.games.wrd_gem.polling import Polling
from appliance.games.wrd_gem.whose_word import NOBODY, WhoseWord
from appliance.games.wrd_gem.writing import Writing
from appliance.history.summary import summarise
from appliance.menus.attract import Attract
from appliance.menus.autoplay import Bots
from appliance.menus.lobby import Lobby
from appliance.menus.pause import PauseMenu
from appliance.menus.results import Finale
from appliance.menus.self_test import SelfTest
from appliance.screen.keyboard import Clicked, Key, Typed
from appliance.table.controls import seats_of
from appliance.table.dead_buzzers import REPORT, DeadBuzzerQuestion
from appliance.table.menu import BACK, Menu
from appliance.table.newcomers import JoinQuestion
from appliance.table.racing import OpenBuzzers
from appliance.units import SECOND

SEATS = range(1, 13)
KEYS = (
    "enter",
    "escape",
    "backspace",
    "tab",
    "up",
    "down",
    "left",
    "right",
    "space",
    "pageup",
    "pagedown",
)
TEXTS = ("a", "e", "s", "t", "word", " ", "é", "7", "<b>", "'", "\N{SNOWMAN}", "x" * 50)
WAYS_ON = (
    *("Back to the game", "Resume the match", "Stop here", "Crown the champion", "Skip"),
    "Yes, crown the champion",
    "Yes, pens down",
    "Move on",
    *("See the result", "Yes, see the result"),
    "Yes, end it",
    *("Start the match", "Carry on", "Finish the round", "It does not count", "It counts"),
    *("Back", "No, go back", "No, keep", "Keep", "Done"),
)


class Finisher(Bots):
    """Plays to a champion from anywhere, by buzzer."""

    def __init__(self, table, game, dead):
        super().__init__(table, game, (1, 2), Random(0), can_type=False)
        self._dead = dead

    def plan(self, step):
        table = self.table
        awaited = step.awaited()
        is_dead = self._dead in seats_of(awaited) and self._dead not in table.faults
        if is_dead or (table.is_hosted and None in awaited):
            self._wait_for_the_way_round()
        elif isinstance(step, DeadBuzzerQuestion):
            owner = table.match.player_at(self._dead)
            ways = [f"without-{owner.id if owner else 0}", "without-0", BACK]
            self.bot_input.choose(step, next(filter(step.offers, ways)))
        elif isinstance(step, OpenBuzzers) and self._cannot_move_on(step):
            self.bot_input.wait(SECOND)
            self.bot_input.tap(*step.racing_seats())
        elif isinstance(step, PauseMenu) and step.offers("end-writing"):
            self.bot_input.choose(step, "end-writing")
        elif isinstance(step, SelfTest | Attract):
            self.bot_input.hold(min(table.anyone().seats - {self._dead}))
        elif offers := _name_offers(step):
            self.bot_input.hold(*(seat for seat, offer in offers.items() if offer.is_selected))
            self.bot_input.wait(SECOND)
        elif isinstance(step, JoinQuestion):
            self.bot_input.tap(min(table.hosting().seats))
        elif isinstance(step, WhoseWord):
            self.bot_input.wait(SECOND)
            self.bot_input.hold(min(table.hosting().seats))
        elif isinstance(step, Menu) and step.offers(NOBODY):
            self.bot_input.choose(step, NOBODY)
        elif isinstance(step, Polling):
            self.bot_input.hold(*step.controls()[0].seats)
        elif isinstance(step, QuestionOpen) and not step.flow.has_gamemaster:
            self.bot_input.wait(5 * SECOND)
        elif isinstance(step, QuestionOpen | SoloStage):
            self.bot_input.hold(table.host.seat)
        elif isinstance(step, Writing):
            self.bot_input.wait(SECOND)
            self.bot_input.tap(*step.lit())
            if step.done:
                self.bot_input.long_hold(min(table.hosting().seats))
        elif way := self._way_on(step):
            self.bot_input.wait(SECOND)
            self.bot_input.choose(step, way)
        elif isinstance(step, Menu) and table.match.is_over:  # where plain bots rest
            self.bot_input.choose(step, step.selection().id)
        else:
            super().plan(step)

    def _cannot_move_on(self, step):
        """Then a claim is the way to show that nobody is ruling."""
        gamemaster = step.flow.gamemaster
        return self.table.is_hosted or (gamemaster and gamemaster.seat == self._dead)

    def _wait_for_the_way_round(self):
        """Wait until the screen says how, and then do as it says."""
        table = self.table
        offers = [control for control in table.inputs.controls() if control.id == REPORT]
        if offers:
            self.bot_input.long_hold(min(offers[0].seats - {self._dead}))
        else:
            self.bot_input.wait(5 * SECOND)

    def _way_on(self, step):
        if not isinstance(step, Menu) or getattr(step.scene(), "title", "").startswith("Which"):
            return None
        options = step.options()
        return next(
            (each.id for way in WAYS_ON for each in options if each.label.startswith(way)), None
        )


def _name_offers(step):
    slots = step.scene().slots if isinstance(step, Lobby) else ()
    return {slot.badge.number: slot.offer for slot in slots if slot.offer}


def finish_the_match(party, game="add-letters", dead=0):
    """With `dead`, that seat's lead is pulled first."""
    for seat in SEATS:
        party.switch(seat, False)
    party.wait(5)
    give_up_at = party.clock() + 3600 * SECOND
    finisher = Finisher(party.table, game, dead)
    while not party.is_at(Finale):
        assert party.clock() < give_up_at, f"stuck at {party.table.step}"
        finisher.due(party.clock())
        planned = finisher.bot_input.planned
        planned[:] = [change for change in planned if getattr(change, "seat", None) != dead]
        party.simulation.follow(finisher.bot_input)
    match = party.table.match
    assert bool(match.champions) == any(side.points > 0 for side in match.sides)


class Monkey:
    """A source of random input.

    It favours the buzzers and words that mean something, to get deep into the games.
    """

    def __init__(self, party, seed):
        self.party, self.rng = party, Random(seed)
        self.events = 0
        self.steps_seen = set()
        self.people_changes = 0

    def mash(self, events):
        acts = {self._edge: 6, self._gesture: 12, self._key: 3, self._text: 1, self._word: 2}
        acts |= {self._wait: 3, self._race: 2, self._pick: 2, self._click: 2, self.change_people: 1}
        until = self.events + events
        while self.events < until:
            self.steps_seen.add(type(self.party.table.step).__name__)
            [act] = self.rng.choices(list(acts), list(acts.values()))
            self.events += act()

    def finish(self):
        finish_the_match(self.party, self.rng.choice(list(GAMES)))

    def go_to_the_lobby(self):
        """From the finale, where random input seldom picks the way to the lobby."""
        self.party.choose("Back to the lobby", self.rng.choice(("More", "Options", "Players")))

    def _edge(self):
        self.party.switch(self.rng.choice(SEATS), self.rng.random() < 0.3)
        self.party.wait(self.rng.choice((0.0001, 0.003, 0.02, 0.3)))
        return 1

    def _gesture(self):
        offered = [each for each in self.party.table.inputs.controls() if each.seats and each.label]
        seat = self.rng.choice(sorted(self.rng.choice(offered).seats) if offered else SEATS)
        self.party.lean(seat, seconds=self.rng.choices((0.05, 0.8, 3.2), (12, 6, 1))[0])
        return 2

    def _pick(self):
        if not isinstance(menu := self.party.table.step, Menu):
            return 0
        downs = ["down"] * self.rng.randrange(len(menu.options()))
        self.party.key(*downs, "enter")
        return len(downs) + 1

    def play_with_comings_and_goings(self, game):
        """Bots score between the changes, and the changes go on after the crowning."""
        party, table = self.party, self.party.table
        bots = Bots(table, game, (), self.rng)
        for _ in range(12):
            stop_at = party.clock() + 12 * SECOND
            party.simulation.play(bots, until=lambda stop_at=stop_at: party.clock() > stop_at)
            self.change_people()
        if table.is_playing:
            table.end_match()
        for _ in range(6):
            self.change_people()

    def change_people(self):
        """Somebody new joins or takes over a seat, or somebody leaves. No stored result moves."""
        table = self.party.table
        if not table.flow or table.is_practice or table.paused_step or table.match.is_solo:
            return 0
        before, was_over = self._stored_results(), table.match.is_over
        self.people_changes += 1
        table.pause()
        self.rng.choice((self._join, self._leave, self._take_over))()
        after = self._stored_results()
        table.resume()
        assert {name: result for name, result in after.items() if name in before} == before, after
        newcomers = [result for name, result in after.items() if name not in before]
        assert newcomers == [(0, False)] * (0 if was_over else len(newcomers))
        return 1

    def _stored_results(self):
        standings = summarise(replay(self.party.box.saved)).standings
        return {each.name: (each.points, each.is_champion) for each in standings}

    def _click_on(self, *ids):
        for id_ in ids:
            self.party.settle()
            self.party.table.inputs.click(self.party.table.step_id, id_)

    def _join(self):
        table = self.party.table
        if table.is_playing and (empty := sorted(table.empty_seats() - table.faults.keys())):
            self.party.hold(self.rng.choice(empty))
            self._click_on("admit", "new")

    def _leave(self):
        player = self.rng.choice(self.party.table.match.people)
        self._click_on("players", f"player-{player.id}", "leave")

    def _take_over(self):
        if named := [player for player in self.party.table.match.people if player.is_named]:
            self._click_on("players", f"player-{self.rng.choice(named).id}", "name")
            self.party.table.step.entered(f"Person {self.people_changes}")
            self._click_on("new")

    def _click(self):
        offered = [control.id for control in self.party.table.inputs.controls()]
        self.party.send(Clicked(self.rng.choice([*offered, "nothing"])))
        return 1

    def _race(self):
        seats = self.rng.sample(SEATS, self.rng.randint(2, 12))
        self.party.race({seat: self.rng.expovariate(0.5) for seat in seats})
        return 2 * len(seats)

    def _key(self):
        self.party.send(Key(self.rng.choice(KEYS)))
        return 1

    def _text(self):
        self.party.send(Typed(self.rng.choice(TEXTS)))
        return 1

    def _word(self):
        round_, words = self.party.table.match.round, self.party.box.words
        if getattr(round_, "stages", None):
            known = round_.stage.words(words, "any")
        else:
            known = next(filter(None, words.containing(getattr(round_, "tiles", "wrd"))), [])
        word = self.rng.choice(known or ["none"])
        self.party.enter(word + self.rng.choice(("", "", "", word[-1])))
        return 2

    def _wait(self):
        self.party.wait(self.rng.choices((0.5, 2, 10, 70), (10, 10, 3, 1))[0])
        return 0
