"""The flow of WRD GEM: which step comes next."""

from functools import partial

from appliance.games.wrd_gem import reveal
from appliance.games.wrd_gem.dealing import draw_tiles
from appliance.games.wrd_gem.handing_in import ON_PAPER, TYPED, HowToHandIn, Typing
from appliance.games.wrd_gem.moves import ChoseScoring, Drawn
from appliance.games.wrd_gem.rules import (
    GemRound,
    Point,
    Verdict,
    WordObjection,
    best_words,
    decide,
    merit,
    objection,
)
from appliance.games.wrd_gem.scenes import BestWordsScene, WritingScene
from appliance.games.wrd_gem.scoring import PointScoring
from appliance.games.wrd_gem.writing import Writing
from appliance.match import moves
from appliance.table.game import Flow
from appliance.table.menu import Ask, Option
from appliance.table.step import Working
from appliance.table.table import Table
from appliance.table.word_games import about_unlisted, dealer_at, note_deal, past_deals
from appliance.views.phrases import listed
from appliance.words.letters import Deal

DRAWING = WritingScene("...", "Drawing the tiles", "", None)
SHOWN = "That word has been shown"


class GemFlow(Flow):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.wordless: set[int] = set()  # said "none" for the longest, so are not asked again
        self._not_allowed: set[str] = set()
        self._best_shown: frozenset[str] | None = None  # before an undo; None until looked up

    @property
    def round(self) -> GemRound:
        assert isinstance(self.table.match.round, GemRound)
        return self.table.match.round

    @property
    def typed(self) -> dict[int, list[str]]:
        """The words that the box can see."""
        written = self.round.written
        here = self.still_here(list(written))
        return {player: written[player] for player in here if player not in self.round.on_paper}

    @property
    def has_refused_words(self) -> bool:
        return bool(self._not_allowed)

    def still_here(self, players: list[int]) -> list[int]:
        return [player.id for player in self.table.match.players if player.id in players]

    def begin_round(self) -> None:
        table = self.table
        job = draw_tiles(dealer_at(table), table.services.words, table.rng, past_deals(table))
        table.go(Working(table, DRAWING, job, self._drawn))

    def _drawn(self, deal: Deal) -> None:
        note_deal(self.table, deal)
        self._best_shown = None
        self.table.record(Drawn(deal.letters))
        self.continue_round()

    def continue_round(self) -> None:
        round_, table = self.round, self.table
        if self._best_shown is None and self._revealed_before():
            job = reveal.best_words(round_.tiles, table.services.words)
            table.go(Working(table, DRAWING, job, self._close_best_words))
        elif not round_.pens_are_down:
            self.begin_writing()
        elif waiting := self.still_here(round_.to_hand_in):
            self._hand_in(waiting[0])
        elif not round_.awards and (unlisted := self.unlisted_contenders()):
            self._ask_about(unlisted)
        elif len(round_.awards) < len(Point):
            PointScoring(self, list(Point)[len(round_.awards)]).begin()
        else:
            reveal.show_the_rest(self, then=self._end_round)

    def begin_writing(self) -> None:
        self.table.go(Writing(self))

    def way_to_skip(self) -> Option | None:
        writing, table = self.table.paused_step, self.table
        if not isinstance(writing, Writing):
            return self.other_way_to_score()
        back = partial(table.return_to, table.step)
        return Option(
            "end-writing", "End the writing", lambda: table.go(writing.end_question(back))
        )

    # Paper or keyboard

    def _hand_in(self, player: int) -> None:
        table = self.table
        choices = [move for move in table.match.moves if isinstance(move, ChoseScoring)]
        if not choices:
            table.go(HowToHandIn(self))
        elif choices[-1].on_paper:
            table.record(ChoseScoring(on_paper=True, by_box=True))
            self.continue_round()
        else:
            table.go(Typing(self, player))

    def choose_scoring(self, *, on_paper: bool) -> None:
        self.table.record(ChoseScoring(on_paper))
        self.table.continue_match()

    def other_way_to_score(self) -> Option | None:
        """It is offered from pens down until the round's first point is given."""
        round_, choose = self.table.match.round, self.choose_scoring
        if not isinstance(round_, GemRound) or round_.awards or self.table.match.is_over:
            return None
        if isinstance(self.table.paused_step, Typing):
            return Option(ON_PAPER, "Score on paper", partial(choose, on_paper=True))
        if round_.on_paper:
            return Option(TYPED, "Type the words", partial(choose, on_paper=False), "keyboard")
        return None

    # Words that have been shown

    def _revealed_before(self) -> list[GemRound]:
        earlier = self.table.match.round_before_undos()
        return [was for was in earlier if isinstance(was, GemRound) and was.awards]

    def _close_best_words(self, best: BestWordsScene) -> None:
        shown = (each.word for showcase in best.showcases for each in showcase.words)
        self._best_shown = frozenset(shown)
        self.continue_round()

    def why_closed(self, player: int, word: str) -> str:
        """A word that the reveal may have shown counts only for those who had written it."""
        if self._was_to_beat(player, word):
            return SHOWN
        earlier = self._revealed_before()
        if not earlier or word in earlier[0].written.get(player, []):
            return ""
        written = (each for was in earlier for words in was.written.values() for each in words)
        is_known = word in written and not any(
            word in was.written.get(player, []) for was in earlier
        )
        return SHOWN if is_known or word in (self._best_shown or ()) else ""

    def _was_to_beat(self, player: int, word: str) -> bool:
        """Whether it was shown, as somebody else's, to those on paper."""
        match, tiles, words = self.table.match, self.round.tiles, self.table.services.words
        rounds = [*match.round_before_undos(), self.round] if match.has_referee else []
        shown = (
            decide(Point.LONGEST, tiles, best_words(Point.LONGEST, tiles, typed, words))
            for was in rounds
            if isinstance(was, GemRound)
            for typed in was.typed_to_beat
        )
        return any(best.word == word and player not in best.holders for best in shown)

    # Points

    def points_for(self, point: Point, length: int) -> int:
        return 1

    def reason_for(self, point: Point, verdict: Verdict) -> str:
        return verdict.reason(point, self.round.tiles)

    def unlisted_contenders(self) -> list[str]:
        """The table is asked only about a word that could change a point."""
        tiles, words, typed = self.round.tiles, self.table.services.words, self.typed
        written = {word for theirs in typed.values() for word in theirs} - self._not_allowed
        unlisted = [
            word for word in written if objection(word, tiles, words) is WordObjection.UNLISTED
        ]
        contenders = []
        for point in Point:
            ranking = partial(merit, tiles=tiles, point=point)
            rank_to_beat = min(
                map(ranking, best_words(point, tiles, typed, words).values()), default=None
            )
            ranked = sorted(unlisted, key=ranking)
            contenders += [
                word for word in ranked if rank_to_beat is None or ranking(word) < rank_to_beat
            ]
        return list(dict.fromkeys(contenders))

    def _ask_about(self, unlisted: list[str]) -> None:
        def refuse(words: list[str]) -> None:
            self._not_allowed.update(words)
            self.continue_round()

        refuse_all = Option(
            "refuse-all", f"Refuse all {len(unlisted)} unlisted words", lambda: refuse(unlisted)
        )
        others = [refuse_all] if len(unlisted) > 1 else []
        first = unlisted[0]
        about = about_unlisted(
            self.table, first, lambda: refuse([first]), self.continue_round, *others
        )
        self.table.go(Ask(self.table, *about))

    def _end_round(self) -> None:
        self.table.record(moves.RoundEnded())
        self.table.continue_match()

    def round_headlines(self) -> tuple[str, str]:
        match = self.table.match
        names = [match.players_by_id[player].name for player in self.round.points]
        if not names:
            title = f"Nobody scored in round {len(match.rounds)}"
        elif len(names) > 1:
            title = f"{listed(names)} take a point each"
        else:
            title = (
                f"{names[0]} takes {'both points' if self.round.points.total() > 1 else 'a point'}"
            )
        return title, "That was the last round" if match.is_last_round else ""
