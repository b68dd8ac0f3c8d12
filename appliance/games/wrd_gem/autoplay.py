"""How the demo plays WRD GEM: typed in one round, and on paper in the next."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING

from appliance.games.wrd_gem import paper
from appliance.games.wrd_gem.handing_in import ON_PAPER, TYPED, HowToHandIn, Typing
from appliance.games.wrd_gem.polling import LONGEST_USUAL, Polling
from appliance.games.wrd_gem.rules import SHORTEST_WORD, Point, merit
from appliance.games.wrd_gem.writing import Writing
from appliance.table.bot_input import BotInput
from appliance.table.controls import seats_of
from appliance.table.step import Step
from appliance.units import SECOND

if TYPE_CHECKING:
    from appliance.games.wrd_gem.flow import GemFlow

WORDS_EACH = 3


class GemAutoplay:
    def __init__(self, bot_input: BotInput, rng: Random, can_type: bool) -> None:
        self._input, self._rng, self._can_type = bot_input, rng, can_type
        self._tiles = ""
        self._known: list[str] = []
        self._papers: dict[int, list[str]] = {}

    def plan(self, step: Step) -> bool:
        bot_input = self._input
        if isinstance(step, Writing):
            bot_input.wait(2 * SECOND)
            bot_input.tap(*sorted(step.lit())[:1])
        elif isinstance(step, HowToHandIn):
            is_typed = self._can_type and len(step.table.match.rounds) % 2
            bot_input.wait(SECOND)
            bot_input.choose(step, TYPED if is_typed else ON_PAPER)
        elif isinstance(step, Typing):
            words = self._paper(step.flow, step.player.id)
            slip = [step.flow.round.tiles[:2]] if self._rng.random() < 0.3 else []
            bot_input.wait(SECOND)
            bot_input.keys(*" ".join([*words, *slip, ""]), "enter")
        elif isinstance(step, Polling):
            self._answer(step)
        return isinstance(step, Writing | HowToHandIn | Typing | Polling)

    def _paper(self, flow: GemFlow, player: int) -> list[str]:
        if flow.round.tiles != self._tiles:
            self._tiles, self._papers = flow.round.tiles, {}
            listed = flow.table.services.words
            batches = listed.containing(self._tiles, everyday=True)
            words = (word for batch in batches for word in filter(listed.is_harmless, batch))
            self._known = [word for word in words if SHORTEST_WORD <= len(word) <= LONGEST_USUAL]
        if player not in self._papers:
            count = min(WORDS_EACH, len(self._known))
            self._papers[player] = self._rng.sample(self._known, count)
        return self._papers[player]

    def _answer(self, poll: Polling) -> None:
        everyone = poll.table.match.players_by_id
        wrong = [
            player
            for player in poll.unconfirmed
            if poll.answers[player] != self._truth(poll, player)
        ]
        if wrong:
            self._input.tap(*seats_of(everyone[player] for player in wrong))
        else:
            self._input.hold(*seats_of([everyone[poll.unconfirmed[0]]]))

    def _best(self, flow: GemFlow, player: int) -> str:
        point = list(Point)[len(flow.round.awards)]
        words = self._paper(flow, player)
        return min(words, key=lambda word: merit(word, self._tiles, point), default="")

    def _truth(self, poll: Polling, player: int) -> paper.Reply | int:
        word, question = self._best(poll.flow, player), poll.question
        if question is None:
            return len(word) or paper.Reply.NONE
        match question.kind:
            case paper.QuestionKind.STARTS:
                return paper.Reply.YES if word.startswith(self._tiles[0]) else paper.Reply.NO
            case paper.QuestionKind.ENDS:
                return paper.Reply.YES if word.endswith(self._tiles[-1]) else paper.Reply.NO
            case paper.QuestionKind.AGAINST_TYPED:
                if word == question.typed_word:
                    return paper.Reply.SAME
                return paper.Reply.EARLIER if word < question.typed_word else paper.Reply.LATER
            case paper.QuestionKind.FIRST:
                first = min(self._best(poll.flow, other) for other in question.players)
                return paper.Reply.FIRST if word == first else paper.Reply.LATER
