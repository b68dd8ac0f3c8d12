"""The winner on paper reads their word out, to the table and to the microphone."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from appliance.games.wrd_gem.rules import Verdict
from appliance.games.wrd_gem.spell_out import SpellOut
from appliance.table.controls import Operator
from appliance.table.hearing import Expectation, Guess, guessed_words
from appliance.table.menu import Ask, Menu, Option
from appliance.views.phrases import listed

if TYPE_CHECKING:
    from appliance.games.wrd_gem.scoring import PointScoring

CHECK = "check"


class ReadingOut(Menu):
    def __init__(self, scoring: PointScoring, verdict: Verdict) -> None:
        super().__init__(scoring.table)
        assert verdict.length
        self._scoring, self._verdict, self._length = scoring, verdict, verdict.length
        self._holders = [self.table.match.players_by_id[player] for player in verdict.holders]
        self.title = f"{listed(holder.name for holder in self._holders)}, read out your word"
        tiles = ", ".join(scoring.tiles.upper())
        self.caption = f"{verdict.length} letters, with {tiles} in that order."
        self._began = self.table.real_now
        self._batches = iter(self.table.services.words.containing(scoring.tiles))
        self._candidates: list[str] = []
        self._expectation: Expectation | None = None
        self._guesses: list[Guess] = []  # the first, and any sure one after it

    def operator(self) -> Operator:
        return self._scoring.ruler(self._verdict)

    def work(self) -> bool:
        """Finds the words that it could be."""
        if self._expectation or self.table.services.box.microphone_level() is None:
            return False
        if (batch := next(self._batches, None)) is None:
            self._expectation = Expectation(tuple(self._candidates), self._began)
            return False
        words, length = self.table.services.words, self._length
        self._candidates += [
            word for word in batch if len(word) == length and not words.is_offensive(word)
        ]
        return True

    @property
    def _sure_word(self) -> str | None:
        return next((guess.word for guess in self._guesses if guess.is_sure), None)

    def expectation(self) -> Expectation | None:
        return self._expectation if self._candidates and not self._sure_word else None

    def guessed(self, guess: Guess) -> None:
        if guess.is_sure:
            heard = "Later heard" if self._guesses else "Heard"
            self.caption = f"{heard} {guess.word.upper()}, which is in the list."
        if guess.is_sure or not self._guesses:  # what follows the word is mostly argument
            self._guesses.append(guess)

    def options(self) -> list[Option]:
        scoring, verdict = self._scoring, self._verdict
        doubt = "It is spelled out by buzzer or keyboard, and the word list decides."
        counts = Option(
            "counts", "It counts", partial(scoring.award, verdict._replace(word=self._sure_word))
        )
        is_vouched_for = self.table.match.has_referee or self._sure_word
        return [
            *([counts] if is_vouched_for else []),
            Option(CHECK, "Check it", self.check, caption="" if self._guesses else doubt),
            Option(
                "does-not-count",
                "It does not count",
                partial(scoring.fail, verdict, "the table does not allow it"),
            ),
        ]

    def check(self) -> None:
        table, check = self.table, partial(self._scoring.check, self._verdict)
        spelling = SpellOut(table, self._holders[0], self._length, check, self.reopen)
        if not self._guesses:
            table.go(spelling)
            return
        heard = guessed_words(self._guesses)
        options = [Option(f"word-{word}", word.upper(), partial(check, word)) for word in heard]
        options.append(Option("spell", "No, spell it", partial(table.go, spelling)))
        table.go(
            Ask(
                table,
                "Is this the word on the paper?",
                options,
                back=self.reopen,
                operator=self.operator,
            )
        )
