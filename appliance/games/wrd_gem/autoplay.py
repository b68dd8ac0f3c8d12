"""How the demo plays WRD GEM: typed if it has a keyboard, or else on paper."""

from random import Random

from appliance.games.wrd_gem.handing_in import ON_PAPER, TYPED, HowToHandIn, Typing
from appliance.games.wrd_gem.rules import SHORTEST_WORD, GemRound, Point, best_words, decide
from appliance.games.wrd_gem.whose_word import NOBODY, SAME_WORD, WhoseWord
from appliance.games.wrd_gem.writing import Writing
from appliance.table.bot_input import BotInput
from appliance.table.menu import Menu
from appliance.table.step import Step
from appliance.table.table import Table
from appliance.units import SECOND

WORDS_EACH = 3
LONGEST_KNOWN = 12


class GemAutoplay:
    def __init__(self, bot_input: BotInput, rng: Random, can_type: bool) -> None:
        self._input, self._rng, self._can_type = bot_input, rng, can_type
        self._tiles = ""
        self._answer = NOBODY  # for when no one player has the best word
        self._known: list[str] = []
        self._papers: dict[int, list[str]] = {}

    def plan(self, step: Step) -> bool:
        bot_input = self._input
        if isinstance(step, Writing):
            bot_input.wait(2 * SECOND)
            bot_input.tap(*sorted(step.lit())[:1])
        elif isinstance(step, HowToHandIn):
            bot_input.wait(SECOND)
            bot_input.choose(step, TYPED if self._can_type else ON_PAPER)
        elif isinstance(step, Typing):
            words = self._paper(step.table, step.flow.round.tiles, step.player.id)
            slip = [step.flow.round.tiles[:2]] if self._rng.random() < 0.3 else []
            bot_input.wait(SECOND)
            bot_input.keys(*" ".join([*words, *slip, ""]), "enter")
        elif isinstance(step, WhoseWord):
            bot_input.wait(3 * SECOND)
            self._read_out(step)
        elif isinstance(step, Menu) and step.offers(SAME_WORD):
            bot_input.choose(step, self._answer)
        else:
            return False
        return True

    def _paper(self, table: Table, tiles: str, writer: int) -> list[str]:
        if tiles != self._tiles:
            self._tiles, self._papers = tiles, {}
            listed = table.services.words
            batches = listed.containing(self._tiles, everyday=True)
            words = (word for batch in batches for word in filter(listed.is_harmless, batch))
            self._known = [word for word in words if SHORTEST_WORD <= len(word) <= LONGEST_KNOWN]
        if writer not in self._papers:
            count = min(WORDS_EACH, len(self._known))
            self._papers[writer] = self._rng.sample(self._known, count)
        return self._papers[writer]

    def _read_out(self, step: WhoseWord) -> None:
        table, round_ = step.table, step.table.match.round
        assert isinstance(round_, GemRound)
        point, tiles = list(Point)[len(round_.awards)], round_.tiles
        papers = {seat: self._paper(table, tiles, seat) for seat in sorted(step.lit())}
        verdict = decide(point, tiles, best_words(point, tiles, papers, table.services.words))
        if verdict.winner:
            self._input.tap(verdict.winner)
        else:
            self._answer = SAME_WORD if verdict.holders else NOBODY
            self._input.hold(min(table.hosting().seats))
