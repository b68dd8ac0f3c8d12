"""Putting a ruling right, from the list that closes a stage."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from appliance.games.add_letters.moves import Reinstated, Respelled, TakenBack
from appliance.games.add_letters.rules import SHORT_WORD_POINTS, ClaimObjection
from appliance.games.add_letters.scenes import word_claimed
from appliance.match.moves import Move
from appliance.table.hearing import guessed_first
from appliance.table.menu import Ask, Option, back_option
from appliance.table.word_games import allow
from appliance.views.cues import Cue

if TYPE_CHECKING:
    from appliance.games.add_letters.flow import AddLettersFlow


class Corrections:
    """The menus that take a claim back, award a refused word and correct a misheard one."""

    def __init__(self, flow: AddLettersFlow) -> None:
        self._flow, self._table, self._stage = flow, flow.table, flow.stage
        self._words = flow.table.services.words
        places = range(len(self._stage.claims))
        self._removable = list(places) if self._table.match.has_referee else []
        self._misheard = [place for place in places if self._could_have_been(place)]
        refused = dict.fromkeys(refusal.player for refusal in self._stage.unpaid_refusals())
        self._awardable = {
            player: words for player in refused if (words := self._words_for(player))
        }

    def options(self) -> list[Option]:
        offered = [
            (self._removable, Option("take-back", "Take a claim back", self._ask_which_goes)),
            (self._awardable, Option("award", "Award a refused word", self._ask_who_was_refused)),
            (self._misheard, Option("correct", "Correct a word", self._ask_which_was_misheard)),
        ]
        return [option for cases, option in offered if cases]

    # A word on the list has been clicked

    def ask_about_claim(self, place: int) -> None:
        claim, options = self._stage.claims[place], []
        if place in self._removable:
            take_back = partial(self._record, TakenBack(place))
            options.append(Option("take-back", "Take it back", take_back))
        if place in self._misheard:
            options.append(Option("correct", "Correct it", partial(self._ask_what_was_said, place)))
        title = f"{self._name(claim.player)}: {word_claimed(claim)}"
        self._ask(title, options, self._meaning(claim.word or ""))

    def ask_about_missed(self, word: str) -> None:
        options = [
            Option(
                f"award-{player}",
                f"Award it to {self._name(player)}",
                partial(self._award, player, word),
            )
            for player, words in self._awardable.items()
            if word in words
        ]
        self._ask(word.upper(), options, self._meaning(word))

    def _meaning(self, word: str) -> str:
        return next((meaning.text for meaning in self._words.meanings(word)), "")

    # Taking back

    def _ask_which_goes(self) -> None:
        options = [
            Option(
                f"claim-{place}",
                self._name(claim.player),
                partial(self._record, TakenBack(place)),
                word_claimed(claim),
            )
            for place, claim in enumerate(self._stage.claims)
        ]
        self._ask("Take back which claim?", options, back="Keep them all")

    # Awarding

    def _ask_who_was_refused(self) -> None:
        options = [
            Option(f"player-{player}", self._name(player), partial(self._ask_which_word, player))
            for player in self._awardable
        ]
        if len(options) == 1:
            options[0].choose()
        else:
            self._ask("Whose word was refused?", options)

    def _ask_which_word(self, player: int) -> None:
        options = [
            Option(
                f"word-{word}",
                word.upper(),
                partial(self._award, player, word),
                f"+{self._stage.points_for(word)}" if word in self._words else "as a house word",
            )
            for word in self._awardable[player]
        ]
        self._ask(f"Which word did {self._name(player)} say?", options)

    def _words_for(self, player: int) -> list[str]:
        """The likeliest first: any that was typed for this player, and then any guesses."""
        flow, words = self._flow, self._words
        has_short_word = flow.short_words.is_open_to(player)
        refusals = self._stage.unpaid_refusals()
        typed = [refusal.word or "" for refusal in refusals if refusal.player == player]
        return [
            word
            for word in dict.fromkeys([*typed, *self._unnamed(player, with_short=has_short_word)])
            if flow.objection(player, word) in (None, ClaimObjection.UNLISTED)
            and (not words.is_offensive(word) if word in typed else words.is_harmless(word))
        ]

    def _award(self, player: int, word: str) -> None:
        if word not in self._words:
            allow(self._table, word)
        self._table.services.sound.play(Cue.ACCEPT)
        self._record(Reinstated(player, word))

    # Words that the microphone got wrong, or was not sure of

    def _ask_which_was_misheard(self) -> None:
        options = [
            Option(
                f"claim-{place}",
                word_claimed(claim),
                partial(self._ask_what_was_said, place),
                self._name(claim.player),
            )
            for place, claim in enumerate(self._stage.claims)
            if place in self._misheard
        ]
        self._ask("Which word was misheard?", options)

    def _ask_what_was_said(self, place: int) -> None:
        options = [
            Option(f"word-{word}", word.upper(), partial(self._record, Respelled(place, word)))
            for word in self._could_have_been(place)
        ]
        self._ask(f"What did {self._name(self._stage.claims[place].player)} say?", options)

    def _could_have_been(self, place: int) -> list[str]:
        claim = self._stage.claims[place]
        has_short_word = self._flow.short_words.is_open_to(claim.player)
        if claim.by_microphone:
            points = {claim.points, *self._flow.words_left.open_lengths}
            if has_short_word:
                points.add(SHORT_WORD_POINTS)
        elif claim.word is None and self._flow.guesses_for(claim.player):
            points = {claim.points}
        else:
            return []
        with_short = claim.is_short or has_short_word
        others = filter(self._words.is_harmless, self._unnamed(claim.player, with_short=with_short))
        return [word for word in others if self._stage.points_for(word) in points]

    # All of them

    def _unnamed(self, player: int, *, with_short: bool) -> list[str]:
        left = self._flow.words_left
        everyday_first = sorted(left.unnamed, key=lambda word: word not in left.everyday)
        short = self._flow.short_words.open_words if with_short else []
        return guessed_first(everyday_first + short, self._flow.guesses_for(player))

    def _name(self, player: int) -> str:
        return self._table.match.names[player]

    def _ask(
        self, title: str, options: list[Option], caption: str = "", back: str = "Back"
    ) -> None:
        table, to_the_list = self._table, self._flow.continue_round
        options = [back_option(to_the_list, back), *options]
        table.go(Ask(table, title, options, caption=caption, back=to_the_list))

    def _record(self, move: Move) -> None:
        self._table.record(move)
        self._flow.continue_round()
