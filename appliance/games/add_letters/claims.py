"""A claim, and the ruling on it: by ear, heard by the box, or typed and checked."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from appliance.games.add_letters import stage_view
from appliance.games.add_letters.rules import (
    FIRST_CARD,
    SHORT_WORD_POINTS,
    ClaimObjection,
    added_letter,
)
from appliance.games.add_letters.scenes import StageScene
from appliance.games.add_letters.word_check import CHECK, SPARE_LETTERS, Appeal, WordCheck
from appliance.match import moves
from appliance.match.players import Player
from appliance.table.claim import ACCEPT, Claim
from appliance.table.controls import Action, Control, Operator, Place, themselves
from appliance.table.hearing import Expectation, Guess, guessed_first
from appliance.table.menu import Ask, Option, back_option
from appliance.table.speller import letter_id
from appliance.table.word_games import TypedWord, about_unlisted
from appliance.units import MS, SECOND
from appliance.views import scenes
from appliance.views.cues import Cue
from appliance.views.view import Gesture

if TYPE_CHECKING:
    from appliance.games.add_letters.flow import AddLettersFlow

COMMIT_AFTER = 1 * SECOND
COMMIT_RETRY = 100 * MS
TIME_TO_OVERRULE = 1500 * MS
SHORTEST_LISTEN = 5 * SECOND  # after that, a word is more likely to be the table's talk
LAST_WORD_SHOWN = 1200 * MS  # then the next claimant needs the cards back


class Claiming(Claim):
    """An acceptance waits a moment before it is recorded, while it could still change."""

    flow: AddLettersFlow

    def __init__(self, flow: AddLettersFlow) -> None:
        super().__init__(flow)
        self.typed = TypedWord(flow.stage.size + SPARE_LETTERS, self.entered)
        self._points = 0  # what the referee's taps so far would give
        self.guesses: list[Guess] = []  # one for each utterance
        self._heard: Guess | None = None  # the only one that may name the claim
        self._accepted_word = ""  # by the box, unless the referee overrules
        self.remark = ""  # what the box knows, when the ruling is still the referee's
        self._commit_at = 0
        self._began = self.table.now
        self.has_short_word = flow.short_words.is_open_to(self.claimant.id)
        short_words = flow.short_words.worth_hearing if self.has_short_word else []
        self._expectation = flow.words_left.expectation(self.table.real_now, short_words)
        self._step_after_buzz: int | None = None

    def begin(self) -> None:
        super().begin()
        if not self.flow.is_just_restored:
            self._step_after_buzz = self.table.step_id

    @property
    def possible_points(self) -> list[int]:
        """What this claim could be worth, the least first."""
        short = [SHORT_WORD_POINTS] if self.has_short_word else []
        return short + self.flow.words_left.open_lengths

    @property
    def open_words(self) -> list[str]:
        """Those that could score for this claimant, and that the box is willing to bring up."""
        short = self.flow.short_words.open_words if self.has_short_word else []
        return self.flow.words_left.open_words + short

    def _means_short_word(self, points: int) -> bool:
        return self.has_short_word and points == SHORT_WORD_POINTS

    @property
    def _counts_taps(self) -> bool:
        return self.flow.stage.size == FIRST_CARD or len(self.possible_points) > 1

    def scene(self) -> StageScene:
        if word := self._accepted_word:
            scene = stage_view.current(self.flow, scenes.Phase.CLAIM, f"Heard {word.upper()}")
            claim = self.flow.stage.named_claim(self.claimant.id, word)
            ruling = scenes.Ruling(self.queue()[0], True, word, f"+{claim.points}")
            cards = scene.cards.replace("?", claim.letter or "?")
            return scene._replace(cards=cards, ruling=ruling, queue=self.queue())
        banner = self.remark or self.banner("say your word")
        scene = stage_view.current(self.flow, scenes.Phase.CLAIM, banner)
        if self.table.now >= self._began + LAST_WORD_SHOWN:
            scene = stage_view.unspelled(scene)
        return scene._replace(
            countdown=self.clock(),
            queue=self.queue(),
            typed=f"+{self._points}" if self._points else self.typed.text,
            points=self._points,
            is_routine=not (self.remark or self.is_ruling_due),
        )

    def tip(self) -> str:
        if self._accepted_word:
            return "Not what was said? Hold now to overrule the box"
        if len(self.possible_points) > 1:
            if self.has_short_word:
                return f"One tap for a short word, two taps for all {self.flow.stage.size} letters"
            return "One tap for three letters, two taps for four"
        return "In doubt, accept: a claim can be taken back when the words are shown"

    def controls(self) -> list[Control]:
        """Where a tap must count the letters, a phone has a button for each length."""
        by, controls = self.ruler(), super().controls()
        if len(self.possible_points) > 1:
            controls = [
                *(
                    by.control(
                        f"{ACCEPT}-{n}",
                        "Accept a short word"
                        if self._means_short_word(n)
                        else f"Accept {n} letters",
                        partial(self._accept_for, n),
                    )._replace(place=Place.SCENE)
                    for n in self.possible_points
                ),
                *(
                    each._replace(place=Place.TV_ONLY) if each.id == ACCEPT else each
                    for each in controls
                ),
            ]
        return [*controls, by.typing("the word and Enter", partial(self._spell, by))]

    def claimants_controls(self) -> list[Control]:
        by = themselves(self.claimant)
        check = by.control(CHECK, "have the box check it", partial(self._spell, by), Gesture.TAP)
        return [check, *super().claimants_controls()]

    def type(self, text: str) -> None:
        if self.typed.type(text):
            self._points, self._accepted_word = 0, ""

    def key(self, name: str) -> bool:
        return self.typed.key(name)

    def nudge(self) -> None:
        if not (self.typed.text or self._points or self._accepted_word):
            super().nudge()

    # By microphone

    def expectation(self) -> Expectation | None:
        listens_until = max(self._began + SHORTEST_LISTEN, self._due + SECOND)
        is_settled = any(guess.is_sure for guess in self.guesses)
        return None if is_settled or self.table.now > listens_until else self._expectation

    def guessed(self, guess: Guess) -> None:
        """The box never refuses on its own hearing, and never shows a word that it is unsure of."""
        if self.expectation() is None:
            return
        # Anything after the first utterance, or after a break in play, may be anybody's.
        is_first = not self.guesses and self.table.step_id == self._step_after_buzz
        self.flow.guesses_for(self.claimant.id).insert(len(self.guesses), guess)
        self.guesses.append(guess)
        is_being_ruled_on = self._points or self.typed.text
        if guess.is_sure and (is_first or not is_being_ruled_on):
            self._heard = guess
        if self._points and not self._counts_taps:
            self._commit_in(0)  # the referee was quicker than the listener
        if not guess.is_sure or is_being_ruled_on:
            return
        if (word := self._word_heard()) is None:
            self._say_who_has(guess.word)
        elif not is_first:
            self.remark = f"Was {word.upper()} {self.claimant.name}'s first word?"
        elif self.table.services.preferences.listening == "ask":
            self.remark = f"Heard {word.upper()}"
        else:
            self._accepted_word = word
            self.table.services.sound.play(Cue.ACCEPT)
            self._commit_in(max(0, self.rulings_from - self.table.now) + TIME_TO_OVERRULE)

    def _word_heard(self, points: int = 0) -> str | None:
        if self._heard is None:
            return None
        word = self.flow.words_left.word_heard(self._heard, points)
        if word is None and self._means_short_word(points or SHORT_WORD_POINTS):
            return next((w for w in self._heard.words if w in self.flow.short_words.unnamed), None)
        return word

    def _say_who_has(self, word: str) -> None:
        if claim := self.flow.round.claim_of(word):
            self.remark = f"{self.table.match.names[claim.player]} already has {word.upper()}"

    # By ear

    def accept_by_ear(self) -> None:
        possible = self.possible_points
        if not self._points and (word := self._word_heard()):
            self._accept_heard(word)
        elif self._counts_taps:
            self._points = next(
                (points for points in possible if points > self._points), possible[0]
            )
            self.table.services.sound.play(Cue.STEP)
            self._commit_in(COMMIT_AFTER)
        elif self.table.is_listening and not self.guesses and not self._points:
            self._points = possible[0]
            self._commit_in(COMMIT_AFTER)  # the listener's guess may be on its way
        else:
            self._accept_for(possible[0])

    def _commit_in(self, delay: int) -> None:
        self._commit_at = self.table.now + delay
        self.at(self._commit_at, self._commit)

    def _commit(self) -> None:
        if not (self._points or self._accepted_word) or self.table.now < self._commit_at:
            return
        if self.ruler().seats & self.table.gestures.held.keys():
            self.after(COMMIT_RETRY, self._commit)  # it may be another tap, or a refusal
        elif self._accepted_word:
            self._accept_heard(self._accepted_word)
        else:
            self._accept_for(self._points)

    def _accept_heard(self, word: str) -> None:
        claim = self.flow.stage.named_claim(self.claimant.id, word, by_microphone=True)
        self.accept(claim, None if self._accepted_word else Cue.ACCEPT)

    def _accept_for(self, points: int) -> None:
        def accept(letter: str) -> None:
            self.accept(self.flow.words_left.claim_by_ear(self.claimant.id, points, letter))

        stage, letters = self.flow.stage, [self.flow.stage.added]
        if stage.needs_letter:
            possible = self.flow.words_left.possible
            in_order = sorted(possible, key=lambda word: added_letter(word, stage.cards))
            likeliest = guessed_first(in_order, self.guesses)
            letters = list(dict.fromkeys(added_letter(word, stage.cards) for word in likeliest))
        if word := self._word_heard(points):
            self._accept_heard(word)
        elif self._means_short_word(points):
            self.accept(moves.Accepted(self.claimant.id, points, is_short=True))
        elif len(letters) == 1:
            accept(letters[0])
        else:
            options = [Option(letter_id(each), each, partial(accept, each)) for each in letters]
            self.table.go(LetterPicker(self, [*options, back_option(self._return)], self._return))

    def refuse_by_ear(self) -> None:
        """A rival has something to gain by it, so the claimant may appeal to the box."""
        if not self.is_ruled_by_a_rival:
            self.refuse()
            return
        flow, table, place = self.flow, self.table, len(self.table.match.moves)

        def overrule(word: str) -> None:
            table.record(moves.Undone(place, place + 1))
            flow.take_over_from(flow)
            Claiming(flow).judge(word)

        self.record_refusal()
        table.go(Appeal(flow, self.claimant, overrule))

    # Checked

    def entered(self, text: str) -> None:
        """As `judge`, except that the referee has a say where the box may be wrong."""
        objection, self._accepted_word = self.flow.objection(self.claimant.id, text), ""
        earlier = self.flow.round.claim_of(text) if objection is ClaimObjection.CLAIMED else None
        if objection is ClaimObjection.UNLISTED:
            refuse, allowed = partial(self.judge, text), partial(self.entered, text)
            again = Option("again", "Type it again", self._return)
            question = about_unlisted(self.table, text, refuse, allowed, again)
            self.table.go(Ask(self.table, *question, operator=self.ruler))
        elif earlier and earlier.by_microphone:  # the box may have misheard that one
            self._say_who_has(text)
            self._return()
        else:
            self.judge(text)

    def judge(self, word: str) -> None:
        if objection := self.flow.objection(self.claimant.id, word):
            earlier = (
                self.flow.round.claim_of(word) if objection is ClaimObjection.CLAIMED else None
            )
            by = f" by {self.table.match.names[earlier.player]}" if earlier else ""
            self.refuse(None if self.table.services.words.is_barred(word) else word, objection, by)
        else:
            self.accept(self.flow.stage.named_claim(self.claimant.id, word))

    def _spell(self, by: Operator) -> None:
        check = self.judge if by.who is self.claimant else self.entered
        self.table.go(WordCheck(self.flow, self.claimant, by, check, self._return))

    def _return(self) -> None:
        self._points = 0
        self.table.return_to(self)


class LetterPicker(Ask):
    is_paged = False
    takes_its_time = False

    def __init__(self, claim: Claiming, options: list[Option], back: Action) -> None:
        title = f"Which letter did {claim.claimant.name} add?"
        super().__init__(claim.table, title, options, back=back, operator=claim.ruler)
        self._claim = claim

    def lit(self) -> frozenset[int]:
        return self._claim.lit()

    def awaited(self) -> list[Player | None]:
        return self._claim.awaited()

    def scene(self) -> scenes.PickerScene:
        cards = self._claim.flow.stage.as_shown(self.table.services.words)
        return scenes.PickerScene(
            self.title, cards, self.choices(), "Only these letters make a word"
        )

    def type(self, text: str) -> None:
        for option in self.options():
            if option.id == letter_id(text.lower()):
                self.pick(option)
