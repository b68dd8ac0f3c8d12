"""The flow of Add Letters: which step comes next."""

from appliance.games.add_letters import stage_view
from appliance.games.add_letters.claims import Claiming
from appliance.games.add_letters.dealing import deal_cards
from appliance.games.add_letters.hints import Hints
from appliance.games.add_letters.moves import Dealt, LeftQueue, StageClosed
from appliance.games.add_letters.racing import GetReady, Open, Reopening
from appliance.games.add_letters.rules import (
    FEWEST_WITH_GAMEMASTER,
    AddLettersRound,
    ClaimObjection,
    Stage,
)
from appliance.games.add_letters.short_words import ShortWords
from appliance.games.add_letters.stage_summary import StageEnd, stops_play
from appliance.games.add_letters.words_left import WordsLeft
from appliance.match import moves
from appliance.match.players import Player, fit_for_gamemaster, next_seat
from appliance.match.race import RaceSeries
from appliance.match.teams import leaders, sides_of
from appliance.table.game import Flow
from appliance.table.hearing import Guess
from appliance.table.lockout import TIME_TO_NOTICE
from appliance.table.menu import Option
from appliance.table.racing import RacingFlow
from appliance.table.step import Working
from appliance.table.still_looking import MOVE_ON
from appliance.table.table import Table
from appliance.table.word_games import dealer_at, note_deal, past_deals
from appliance.units import SECOND
from appliance.views.phrases import listed
from appliance.words.letters import Deal

# Shares of the clock, with no everyday word left.
BONUS_SHARE, LAST_CALL_SHARE = 8 / 25, 3 / 25
SHORT_WORD_TIME = 6 * SECOND  # the least that the clock allows while a junior is looking


class AddLettersFlow(RacingFlow):
    last_call_share = LAST_CALL_SHARE  # the hunt has gone on through the claim and the chime

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.hints = Hints(table.services, table.rng, lambda: self.words_left)
        self._words_left: tuple[tuple[int, int], WordsLeft] | None = None
        self._short_words: tuple[WordsLeft, ShortWords] | None = None
        # For each player at each rack, latest claim first. No move records a guess.
        self._guesses: dict[tuple[str, int, int], list[Guess]] = {}
        self._taken_over_at: int | None = None

    def take_over_from(self, earlier: Flow | None) -> None:
        super().take_over_from(earlier)
        self._taken_over_at = len(self.table.match.moves)
        if isinstance(earlier, AddLettersFlow):
            self._guesses = earlier._guesses

    @property
    def is_just_restored(self) -> bool:
        """Whether play came here by an undo or a restart, and no move has been made since."""
        return self._taken_over_at == len(self.table.match.moves)

    def guesses_for(self, player: int) -> list[Guess]:
        """What the box made of this player's claims in this stage."""
        return self._guesses.setdefault((self.stage.cards, self.stage.size, player), [])

    @property
    def round(self) -> AddLettersRound:
        assert isinstance(self.table.match.round, AddLettersRound)
        return self.table.match.round

    @property
    def stage(self) -> Stage:
        return self.round.stage

    @property
    def series(self) -> RaceSeries:
        return self.stage

    @property
    def takes_claims(self) -> bool:
        if not self.table.match.round or not self.round.stages or self.stage.is_closed:
            return False
        return bool(self.words_left.open_lengths or self.juniors_looking)

    def may_claim(self, player: Player) -> bool:
        return bool(self.words_left.open_lengths) or self.short_words.is_open_to(player.id)

    @property
    def rules(self) -> moves.Began:
        assert self.table.match.began
        return self.table.match.began

    @property
    def words_left(self) -> WordsLeft:
        """Every frame asks for this, and it changes only with a move."""
        played = self.table.match.moves
        key = (id(self.stage), len(played))  # an undo makes every stage afresh
        if self._words_left is None or self._words_left[0] != key:
            words, rule = self.table.services.words, self.rules.three_letter_words
            earlier = self.table.match.round_before_undos()
            undone = [
                each for was in earlier if isinstance(was, AddLettersRound) for each in was.stages
            ]
            self._words_left = (key, WordsLeft(self.stage, words, rule, undone))
        return self._words_left[1]

    @property
    def time_allowed(self) -> int:
        """How long a stage stays open with no claim; 0 if the clock is off."""
        whole = self.table.services.preferences.stage_seconds * SECOND
        claims = len(self.stage.full_claims)
        bonus_share = self.last_call_share if claims else BONUS_SHARE
        allowed = whole if claims < len(self.words_left.everyday) else round(whole * bonus_share)
        if whole and self.juniors_looking:
            return max(SHORT_WORD_TIME, allowed if self.words_left.open_lengths else 0)
        return allowed

    def objection(self, player: int, word: str) -> ClaimObjection | None:
        if self.short_words.is_attempt(player, word):
            return self.short_words.objection(player, word)
        found = self.stage.objection(word, self.table.services.words, self.rules.three_letter_words)
        return found or (ClaimObjection.SHOWN if word in self.words_left.shown else None)

    # Juniors' short words

    @property
    def juniors(self) -> list[Player]:
        return [racer for racer in self.racers if racer.junior]

    @property
    def short_words(self) -> ShortWords:
        left = self.words_left
        if self._short_words is None or self._short_words[0] is not left:
            juniors = (junior.id for junior in self.juniors)
            self._short_words = (left, ShortWords(self.round, self.table.services.words, juniors))
        return self._short_words[1]

    @property
    def juniors_looking(self) -> list[Player]:
        """Those who have a short word to find. None does in a stage that is as good as over."""
        if not self.round.stages or self.stage.is_closed:
            return []
        short, left = self.short_words, self.words_left
        able = filter(self.table.can_buzz, self.juniors)
        juniors = [junior for junior in able if short.is_open_to(junior.id)]
        is_live = left.open_lengths or (left.possible and not left.shown)
        return juniors if juniors and is_live and short.has_one_to_find else []

    def advice(self, player: Player) -> tuple[str, str] | None:
        if player in (looking := self.juniors_looking):
            letter = self.short_words.newest_card.upper()
            return f"Find a short word with {letter}", "Three cards or more, for 3 points."
        if looking and not self.may_claim(player):
            return "Wait", "Only a junior's short word is left."
        return None

    # Rounds and stages

    def begin_round(self) -> None:
        table, rule = self.table, self.rules.three_letter_words
        job = deal_cards(dealer_at(table), table.services.words, table.rng, rule, past_deals(table))
        table.go(Working(table, stage_view.SHUFFLING, job, self._dealt))

    def _dealt(self, deal: Deal) -> None:
        note_deal(self.table, deal)
        gamemaster = self._next_gamemaster()
        is_hosted = self._gamemaster_choice == "host"
        self.table.record(Dealt(deal.letters, gamemaster.id if gamemaster else None, is_hosted))
        self.get_ready()

    @property
    def _gamemaster_choice(self) -> str:
        chosen = self.table.services.preferences.gamemaster
        return chosen if self.table.match.has_referee else "nobody"

    def _next_gamemaster(self) -> Player | None:
        match, choice = self.table.match, self._gamemaster_choice
        if len(match.seated) < FEWEST_WITH_GAMEMASTER or choice not in ("winner", "turns"):
            return None
        able, last = (
            self.table.working_players or match.seated,
            match.gamemaster or match.seated[-1],
        )
        if match.round is None:
            return self.table.rng.choice(fit_for_gamemaster(able))
        if choice == "turns":
            return next_seat(fit_for_gamemaster(able), after=last)
        return self.round.successor(able, last)

    def continue_round(self) -> None:
        if not self.round.stages:
            self.get_ready()
        elif self.stage.is_closed:
            self.table.go(StageEnd(self))
        elif self._keep_those_who_may_claim():
            self.table.go(Claiming(self))
        else:
            self.table.go(Reopening(self))

    def _keep_those_who_may_claim(self) -> list[int]:
        """Returns the queue, without anybody for whom the last word has gone."""
        for player in self.stage.waiting:
            if not self.may_claim(self.table.match.players_by_id[player]):
                self.table.record(LeftQueue(player))
        return self.stage.waiting

    def get_ready(self) -> None:
        self.reset_lockout()
        self.table.go(GetReady(self))

    def open_or_close(self) -> None:
        if self.takes_claims:
            self.table.go(Open(self))
        else:
            self.close_stage(by_box=True)

    def close_stage(self, *, by_box: bool) -> None:
        self.table.record(StageClosed(by_box))
        if stops_play(self):
            self.table.go(StageEnd(self, is_asked_for=False))
        else:
            self.reset_lockout(grace=TIME_TO_NOTICE)
            self.table.go(GetReady(self))

    def close_early(self) -> None:
        self.table.record(StageClosed())

    def way_to_skip(self) -> Option | None:
        def move_on() -> None:
            self.close_early()
            self.table.continue_match()

        is_in_play = self.takes_claims and not self.stage.waiting
        return (
            Option(MOVE_ON, "Move on", move_on, "to the next card")
            if is_in_play and not self.has_gamemaster
            else None
        )

    @property
    def is_last_stage(self) -> bool:
        return self.table.is_practice or self.stage.ends_round(self.words_left.possible)

    def leave_stage(self) -> None:
        if not self.is_last_stage:
            self.get_ready()
            return
        is_paid = self.rules.pay_gamemaster and self.round.gamemaster is not None
        gamemaster_points = self.round.racers_average(self.racers) if is_paid else 0
        self.table.record(moves.RoundEnded(gamemaster_points))
        self.table.continue_match()

    def round_headlines(self) -> tuple[str, str]:
        match = self.table.match
        title = f"Nobody scored in round {len(match.rounds)}"
        if won := leaders(
            [side for side in sides_of(match.contenders, self.round.points) if side.team]
        ):
            verb = "share" if won[1:] else "win"
            title = f"{listed(side.name for side in won)} {verb} round {len(match.rounds)}"
        elif ranking := self.round.ranking():
            title = f"{match.players_by_id[ranking[0]].name} wins round {len(match.rounds)}"
        if match.is_last_round:
            return title, "That was the last round"
        successor = self._next_gamemaster()
        return title, f"{successor.name} is the next gamemaster" if successor else ""
