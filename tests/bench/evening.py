"""Where does a match's time go, and who scores? Run: python -m tests.bench.evening [MATCHES]

A family of five plays Add Letters at the real table, on buzzers alone and a simulated clock.
The players are models, and their skills are guesses. They see only everyday words, take no help
from hints and never say a wrong word. The gamemaster never hurries the box.
"""

import sys
from collections import Counter
from math import log
from random import Random
from statistics import mean
from typing import NamedTuple

from appliance.app import new_table
from appliance.buzzers.presses import Press, Presses, Release
from appliance.games.add_letters.claims import Claiming, LetterPicker
from appliance.games.add_letters.racing import Closing, GetReady, Open, Reopening
from appliance.games.add_letters.rules import FIRST_CARD, added_letter
from appliance.games.add_letters.stage_summary import StageEnd
from appliance.menus.results import RoundResult
from appliance.table.gestures import HOLD
from appliance.table.lockout import RACE_WINDOW
from appliance.table.preferences import Preferences
from appliance.table.services import Seating, mute_services
from appliance.table.speller import letter_id
from appliance.units import MS, SECOND
from appliance.words.lexicon import open_lexicon

MATCHES = 100
SPREAD = 0.6  # of the logarithm of a thinking time
QUICKEST, SLOWEST = 250 * MS, 500 * MS  # reactions to an opening
TAP = 200 * MS
SPEAKING_AND_RULING = 1500 * MS
LOOK_AT_THE_SCORES = 6 * SECOND


class Skill(NamedTuple):
    name: str
    chance: float  # of ever seeing a given everyday word
    seconds: float  # the median, for up to four letters
    growth: float  # with each further letter
    is_junior: bool = False

    def thinking_time(self, word, rng):
        median = self.seconds * self.growth ** max(0, len(word) - FIRST_CARD)
        return round(rng.lognormvariate(log(median), SPREAD) * SECOND)


FAMILY = {
    1: Skill("keen adult", 0.85, 5, 1.5),
    2: Skill("adult", 0.75, 6.5, 1.6),
    3: Skill("grandparent", 0.75, 9, 1.6),
    4: Skill("older junior", 0.55, 10, 1.8, is_junior=True),
    5: Skill("youngest", 0.35, 14, 2.1, is_junior=True),
}
HUNTING, CLAIMS = "open, with an everyday word left", "claims"
SHORT_ONLY = "open, with only a junior's everyday short word left"
PLAY = (HUNTING, SHORT_ONLY, CLAIMS)
ACTIVITIES = {
    Claiming: CLAIMS,
    LetterPicker: CLAIMS,
    Open: "open, with no everyday word left",
    Reopening: "waiting for the chime",
    Closing: "closing the buzzers",
    StageEnd: "closing lists",
    GetReady: "getting ready",
    RoundResult: "round results",
}


class Evening:
    """One match, in which the clock jumps from each thing that happens to the next."""

    def __init__(self, words, seed):
        juniors = [seat for seat, skill in FAMILY.items() if skill.is_junior]
        services = mute_services(words, Preferences(), Seating(juniors=juniors))
        self.table = new_table(services, Random(seed), SECOND)
        self.rng = Random(f"family {seed}")
        self.spent = Counter()
        self.stage = None
        self.ideas = {}  # for each seat, when it will see each word
        self.said = set()  # in this round
        for seat in FAMILY:
            self.table.join(seat)

    def play(self):
        table = self.table
        table.start_match("add-letters")
        while not table.match.is_over:
            step = table.step
            table.shown(table.real_now)
            if isinstance(step, Open):
                self.race(step)
            elif isinstance(step, Claiming):
                self.rule(step)
            elif isinstance(step, RoundResult):
                self.wait(LOOK_AT_THE_SCORES)
                self.press(table.host.seat, HOLD)
            elif not step.work():
                self.run_until(table.next_deadline())
        return self

    # Time and buttons

    def activity(self):
        step = self.table.step
        if isinstance(step, Open) and step.flow.words_left.everyday_left:
            return HUNTING
        if isinstance(step, Open) and step.flow.juniors_looking:
            return SHORT_ONLY
        return next(name for kind, name in ACTIVITIES.items() if isinstance(step, kind))

    def run_until(self, end):
        table = self.table
        while table.real_now < end:
            now = min(end, table.next_deadline() or end)
            self.spent[self.activity()] += now - table.real_now
            table.tick(now)

    def wait(self, time):
        self.run_until(self.table.real_now + time)

    def press(self, seat, length=0):
        table = self.table
        table.handle(Presses((Press(seat, table.real_now),)), table.real_now)
        self.wait(length)
        table.handle(Release(seat, table.real_now), table.real_now)

    # The racers

    def look_at(self, flow):
        """Thinking starts when the card turns, and goes on through claims and pauses."""
        self.stage = flow.stage
        if self.stage.size == FIRST_CARD:
            self.said = set()
        self.ideas = {
            racer.seat: {
                word: self.table.now + FAMILY[racer.seat].thinking_time(word, self.rng)
                for word in sorted(self.everyday_words(racer))
                if self.rng.random() < FAMILY[racer.seat].chance
            }
            for racer in flow.racers
        }

    def everyday_words(self, racer):
        """A junior sees a short word no more readily than any other, and says the first seen."""
        flow = self.table.flow
        has_short_word = flow.short_words.is_open_to(racer.id)
        return flow.words_left.everyday | (flow.short_words.everyday if has_short_word else set())

    def next_idea(self, seat):
        """When this player sees the first word that would still score, and the word."""
        flow, player = self.table.flow, self.table.match.player_at(seat).id
        ideas = self.ideas[seat].items()
        good = (
            (at, word)
            for word, at in ideas
            if word not in self.said and not flow.objection(player, word)
        )
        return min(good, default=None)

    def race(self, step):
        table = self.table
        if step.flow.stage is not self.stage:
            self.look_at(step.flow)
        buzzes = sorted(
            (max(idea[0], armed + self.rng.randint(QUICKEST, SLOWEST)), seat)
            for seat, armed in step.armed_seats().items()
            if (idea := self.next_idea(seat))
        )
        while table.step is step and not (buzzes and buzzes[0][0] < table.next_deadline()):
            self.run_until(table.next_deadline())
        if table.step is step:
            for at, seat in buzzes:
                if at <= buzzes[0][0] + RACE_WINDOW:
                    self.run_until(at)
                    self.press(seat)
            self.rule(table.step, began=buzzes[0][0])

    # The gamemaster

    def rule(self, step, began=None):
        table, referee = self.table, step.referee.seat
        ruled_at = (began or table.now) + SPEAKING_AND_RULING
        idea = self.next_idea(step.claimant.seat)
        if idea is None or idea[0] > ruled_at:  # somebody ahead has taken their word
            self.run_until(max(ruled_at - HOLD, step.ready_at))
            self.press(referee, HOLD)
            return
        word = idea[1]
        self.said.add(word)
        self.run_until(ruled_at)
        self.accept(step, word)

    def accept(self, step, word):
        table, referee = self.table, step.referee.seat
        for _ in range(step.possible_points.index(self.stage.points_for(word))):
            self.press(referee)
            self.wait(TAP)
        self.press(referee)
        while table.step is step:
            self.run_until(table.next_deadline())
        if isinstance(picker := table.step, LetterPicker):
            _, (taps,) = picker.way_to(letter_id(added_letter(word, self.stage.cards)))
            for _ in range(taps):
                self.press(referee, TAP)
            self.press(referee, HOLD)


def report(evenings):
    spent = sum((evening.spent for evening in evenings), Counter())
    minute = 60 * SECOND * len(evenings)
    print(f"{len(evenings)} matches by modelled players, whose skills are guesses.")
    print(f"A match takes {spent.total() / minute:.1f} minutes, of which", end=" ")
    print(f"{sum(spent[name] for name in PLAY) / spent.total():.1%} is play.")
    for name, time in spent.most_common():
        print(f"  {time / minute:4.1f}{time / spent.total():7.1%}  {name}")
    matches = [evening.table.match for evening in evenings]
    print(f"{'':14}points  rounds scored in  wins")
    for seat, skill in FAMILY.items():
        played = [(match, match.player_at(seat)) for match in matches]
        points = mean(match.scores[player.id] for match, player in played)
        scored = mean(
            each.points[player.id] > 0 for match, player in played for each in match.rounds
        )
        wins = mean(player in match.champions for match, player in played)
        print(f"{skill.name:14}{points:6.1f}{scored:18.0%}{wins:6.0%}")


def main(matches=MATCHES):
    words = open_lexicon()
    report([Evening(words, seed).play() for seed in range(matches)])


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
