"""Add Letters for one person, whose words the box checks, and perhaps a bot. Nobody races."""

from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from appliance.buzzers.presses import Press
from appliance.games.add_letters import stage_view
from appliance.games.add_letters.claims import LAST_WORD_SHOWN
from appliance.games.add_letters.flow import BONUS_SHARE, AddLettersFlow
from appliance.games.add_letters.moves import StageClosed
from appliance.games.add_letters.racing import (
    FIRST_LOOK,
    MOVE_ON_KEYS,
    URGENT_SECONDS,
    GetReady,
)
from appliance.games.add_letters.rules import FIRST_CARD
from appliance.games.add_letters.scenes import StageScene
from appliance.games.add_letters.word_check import SPARE_LETTERS, WordCheck
from appliance.games.add_letters.words_left import WordsLeft
from appliance.match import moves
from appliance.match.personal_best import Untimed
from appliance.match.players import Player
from appliance.table.controls import Control, on_buzzers, seats_of
from appliance.table.hearing import Expectation, Guess
from appliance.table.racing import SHORTEST_PAUSE, RaceStep
from appliance.table.solo import Strength, headlines_for_a_best
from appliance.table.step import countdown
from appliance.table.still_looking import MOVE_ON
from appliance.table.tv import badge
from appliance.table.word_games import TypedWord
from appliance.units import MS, SECOND
from appliance.views.cues import Cue
from appliance.views.scenes import Phase, Ruling
from appliance.views.view import Countdown, Gesture

TIME_TO_LOOK = 2 * SECOND
TIME_A_LETTER = 300 * MS
TURN_TIME = 8 * SECOND
MOST_WAITING = 3 * TURN_TIME  # by the clock, from one word that scores to the next
REFUSAL_SHOWN = 3 * SECOND  # before a hint or the bot's word may take its place


class Skill(NamedTuple):
    everyday_share: float  # of the words that it ever sees
    bonus_share: float
    usual_wait: int  # for any one word of four letters


SKILLS = {
    Strength.EASY: Skill(0.35, 0, 12 * SECOND),
    Strength.STEADY: Skill(0.65, 0, 8 * SECOND),
    Strength.SHARP: Skill(0.9, 0.2, 4 * SECOND),
}


def thinking_times(left: WordsLeft, strength: Strength, rng: Random) -> dict[str, int]:
    """For each word that it will see, how long that takes."""
    skill = SKILLS[strength]
    return {
        word: time_to_say(word) + round(rng.expovariate(FIRST_CARD / len(word)) * skill.usual_wait)
        for word in left.unnamed
        if rng.random() < (skill.everyday_share if word in left.everyday else skill.bonus_share)
    }


def time_to_say(word: str) -> int:
    """Even a word that it has already seen takes as long as a person's would."""
    return TIME_TO_LOOK + len(word) * TIME_A_LETTER


class SoloStage(RaceStep):
    """A buzz, or the first letter typed, makes the bot and the clock wait for the word."""

    flow: AddLettersFlow

    def __init__(self, flow: AddLettersFlow) -> None:
        super().__init__(flow)
        match, now = self.table.match, self.table.now
        self.player, self._bot = match.people[0], match.bot
        self.typed = TypedWord(flow.stage.size + SPARE_LETTERS, self._check)
        self.ruling: Ruling | None = None
        self._turn: Expectation | None = None
        self._turn_began = self._turn_ends = self._refusal_stays_until = 0
        self._waited = 0  # in the turns that have ended since a word scored
        self._allowed = 0  # as the timers were set
        self._opened_at = self._accepted_at = self._bot_spoke_at = now
        self._bots_words = (
            thinking_times(flow.words_left, Strength(self._bot.bot), self.table.rng)
            if self._bot
            else {}
        )

    def begin(self) -> None:
        self.table.services.sound.play(Cue.CARD)
        self._set_timers()

    def shown(self) -> None:
        if self._allowed != self.flow.time_allowed:  # the clock was changed during a pause
            self._set_timers()

    def scene(self) -> StageScene:
        flow, now = self.flow, self.table.now
        if not flow.words_left.open_lengths:
            return stage_view.current(flow, Phase.CLOSED, stage_view.none_left(flow))._replace(
                ruling=self.ruling
            )
        if self._turn or self.typed.text:
            call = "Say your word" if self.table.is_listening else "Type your word"
            clock = countdown(self._turn_ends - now, TURN_TIME) if self._turn else self._clock()
            queue = (badge(self.table, self.player),)
            scene = stage_view.current(flow, Phase.CLAIM, call)
            return scene._replace(countdown=clock, queue=queue, typed=self.typed.text)
        call = "Buzz, or type" if self._can_hear else "Type a word"
        scene = stage_view.current(flow, Phase.OPEN, call)
        hint = None if now < self._refusal_stays_until else scene.hint
        why = self.ruling.reason if self.ruling else ""
        scene = scene._replace(countdown=self._clock(), ruling=self.ruling, hint=hint, refusal=why)
        return scene if now < self._accepted_at + LAST_WORD_SHOWN else stage_view.unspelled(scene)

    def _clock(self) -> Countdown | None:
        allowed = self.flow.time_allowed
        left = self._closes_at - self.table.now
        return countdown(left, allowed, URGENT_SECONDS) if allowed else None

    @property
    def _closes_at(self) -> int:
        return self._accepted_at + min(self._waited, MOST_WAITING) + self.flow.time_allowed

    def lit(self) -> frozenset[int]:
        return seats_of([self.player] if self._turn else [])

    def awaited(self) -> list[Player | None]:
        return [] if self._allowed else super().awaited()

    @property
    def _can_hear(self) -> bool:
        return self.table.services.box.microphone_level() is not None

    def racing_seats(self) -> frozenset[int]:
        return seats_of([self.player] if self._can_hear and not self._turn else [])

    def controls(self) -> list[Control]:
        """People hold a button down while they speak, so where the box listens no hold moves on."""
        by, seat = self.table.hosting(), seats_of([self.player])
        hold, buzz = (None, Gesture.PRESS) if self._can_hear else (Gesture.HOLD, Gesture.TAP)
        label = "say a word" if self._can_hear else ""
        return [
            by.typing("a word and Enter", self._spell),
            on_buzzers("claim", label, self.player, seat, buzz, lambda _: self._take_turn()),
            by.control(MOVE_ON, "move on", self.move_on, hold, MOVE_ON_KEYS),
        ]

    # The player

    def type(self, text: str) -> None:
        self.drafted(self.typed.text + text)

    def key(self, name: str) -> bool:
        if name == "backspace" and self.typed.text:
            self.drafted(self.typed.text[:-1])
            return True
        return self.typed.key(name)

    def drafted(self, text: str) -> None:
        before = self.typed.text
        self.typed.replace(text)
        if self.typed.text and not before:
            self._take_turn()
        elif before and not self.typed.text:
            self._end_turn()

    def entered(self, text: str) -> None:
        self.typed.text = ""
        self._check(text)

    def _spell(self) -> None:
        """Spelling is a turn, with what is left on the clock as well, since it is slow."""

        def check(word: str) -> None:
            self.table.return_to(self)
            self.entered(word)

        def back() -> None:
            self.table.return_to(self)
            self._end_turn()

        self._take_turn()
        speller = WordCheck(self.flow, self.player, self.table.hosting(), check, back)
        self.table.go(speller)
        if self._allowed:
            speller.at(self._closes_at + TURN_TIME, back)

    def expectation(self) -> Expectation | None:
        return self._turn

    def guessed(self, guess: Guess) -> None:
        if not self._turn or self.typed.text:
            return
        if not guess.is_sure:
            self.table.show_message("Not sure of that: say it again, or type it")
        elif word := self.flow.words_left.word_heard(guess):
            self._accept(self.flow.stage.named_claim(self.player.id, word, by_microphone=True))
            self._end_turn()
        else:
            self._check(guess.word)

    def _check(self, word: str) -> None:
        stage, words = self.flow.stage, self.table.services.words
        if objection := self.flow.objection(self.player.id, word):
            claim = stage.claim_of(word)
            by = f" by {self.table.match.names[claim.player]}" if claim else ""
            shown = None if words.is_barred(word) else word
            why = objection.value + by
            self.ruling = Ruling(badge(self.table, self.player), False, shown, why, reason=why)
            self._refusal_stays_until = self.table.now + REFUSAL_SHOWN
            self.table.services.sound.play(Cue.REFUSE)
        else:
            self._accept(self.flow.stage.named_claim(self.player.id, word))
        self._end_turn()

    def move_on(self) -> None:
        self.close_early()
        self.flow.continue_round()

    def close_early(self) -> None:
        """The bot keeps the words that it would have found in the time."""
        allowed, ends_at = self.flow.time_allowed, self._closes_at
        self.table.record(StageClosed())  # first, so that Undo takes back those words with it
        while (found := self._bots_next()) and (not allowed or found[0] < ends_at):
            self._bot_claims(found[1])

    def _take_turn(self) -> None:
        is_time_up = self._allowed and self.table.now >= self._closes_at
        if not self._turn and not is_time_up:
            self._turn = self.flow.words_left.expectation(self.table.real_now)
            self._turn_began, self._turn_ends = self.table.now, self.table.now + TURN_TIME
            self._set_timers()

    def _end_turn(self) -> None:
        if self._turn:
            self._waited += self.table.now - max(self._turn_began, self._accepted_at)
        self._turn = None
        self._set_timers()

    # The bot

    def _bots_next(self) -> tuple[int, str] | None:
        """When it will claim, and what."""
        seen = (word for word in self.flow.words_left.open_words if word in self._bots_words)
        return min(((self._due(word), word) for word in seen), default=None)

    def _due(self, word: str) -> int:
        return max(self._opened_at + self._bots_words[word], self._bot_spoke_at + time_to_say(word))

    def _bot_claims(self, word: str) -> None:
        assert self._bot
        self._bot_spoke_at = self.table.now
        self._accept(replace(self.flow.stage.named_claim(self._bot.id, word), by_bot=True))
        self._set_timers()

    # Either

    def _accept(self, claim: moves.Accepted) -> None:
        self.table.record(claim)
        self.table.services.sound.play(Cue.NUDGE if claim.by_bot else Cue.ACCEPT)
        self._accepted_at, self._waited = self.table.now, 0
        if not claim.by_bot or self.table.now >= self._refusal_stays_until:
            points = f"+{claim.points}"
            self.ruling = Ruling(badge(self.table, claim.player), True, claim.word, points)

    def _set_timers(self) -> None:
        self.cancel_timers()
        self._allowed = self.flow.time_allowed
        close = partial(self.flow.close_stage, by_box=True)
        if not self.flow.words_left.open_lengths:
            self.at(self._accepted_at + LAST_WORD_SHOWN, close)
        elif self._turn:
            self.at(self._turn_ends, self._end_turn)
        else:
            if self._allowed:
                self.at(self._closes_at, close)
            if found := self._bots_next():
                self.at(found[0], partial(self._bot_claims, found[1]))
            self.flow.hints.watch(self, self._accepted_at)


class SoloAddLettersFlow(AddLettersFlow):
    last_call_share = BONUS_SHARE  # there is no pause to think in

    def continue_round(self) -> None:
        if self.round.stages and not self.stage.is_closed:
            self.open_or_close()
        else:
            super().continue_round()

    @property
    def juniors(self) -> list[Player]:
        """Alone there is no short word, so that personal bests can be compared."""
        return []

    def get_ready(self) -> None:
        self.table.go(SoloGetReady(self))

    def open_or_close(self) -> None:
        if self.words_left.open_lengths:
            self.table.go(SoloStage(self))
        else:
            self.close_stage(by_box=True)

    def close_early(self) -> None:
        if isinstance(stage := self.table.paused_step, SoloStage):
            stage.close_early()
        else:
            super().close_early()

    @property
    def awaits_words(self) -> bool:
        return not (self.round.stages and self.stage.is_closed)

    def untimed(self) -> Untimed | None:
        if not self.table.services.preferences.stage_seconds:
            return Untimed.NO_CLOCK
        return None if self.round.stages else Untimed.PAUSE  # each pause renews the first look

    def round_headlines(self) -> tuple[str, str]:
        match = self.table.match
        return super().round_headlines() if match.bot else headlines_for_a_best(match)

    def pressed(self, presses: list[tuple[Player, Press]]) -> None:
        """The stage binds the player's buzzer itself."""


class SoloGetReady(GetReady):
    def draw_pause(self) -> int:
        return SHORTEST_PAUSE if self.flow.round.stages else FIRST_LOOK

    def tip(self) -> str:
        return ""
