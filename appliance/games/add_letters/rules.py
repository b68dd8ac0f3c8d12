"""The rules of Add Letters."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from itertools import combinations
from string import ascii_lowercase

from appliance.games.add_letters.moves import (
    LeftQueue,
    Reinstated,
    Respelled,
    StageClosed,
    TakenBack,
    Turned,
)
from appliance.match import moves
from appliance.match.moves import Move
from appliance.match.players import Player, fit_for_gamemaster, next_seat
from appliance.match.race import Json, Race, RaceSeries
from appliance.match.rules import ScoredWord
from appliance.words.spelling import SHORTEST_WORD
from appliance.words.wordlist import WordList

FIRST_CARD = 4
LAST_CARD = 7
FEWEST_WITH_GAMEMASTER = 3
SHORT_WORD_POINTS = 3


class ClaimObjection(Enum):
    """Why a word is refused."""

    TOO_SHORT = "too short now"
    WRONG_LETTERS = "wrong letters"
    NEEDS_FOURTH = "needs the fourth card"
    NEEDS_NEWEST = "needs the newest card"
    SECOND_SHORT = "only one short word a stage"
    BARRED = "not allowed at this table"
    UNLISTED = "not in the list"
    CLAIMED = "already claimed"
    SHOWN = "the closing list has shown it"
    ALL_TAKEN = "every word of that length is taken"


def letter_sets(cards: str, three_letter_words: str) -> set[str]:
    """The sorted sets of letters that a word may use."""
    sets = [cards]
    if len(cards) == FIRST_CARD:
        threes = map("".join, combinations(cards, 3))
        sets += [three for three in threes if three_letter_words == "any" or cards[-1] in three]
    return {"".join(sorted(letters)) for letters in sets}


def words_for(cards: str, words: WordList, three_letter_words: str) -> list[str]:
    sets = letter_sets(cards, three_letter_words)
    return sorted(word for letters in sets for word in words.anagrams(letters))


def added_letter(word: str, cards: str) -> str:
    """The one letter that turns these cards into this word; empty if no one letter does."""
    extra = Counter(word) - Counter(cards)
    return next(iter(extra)) if len(word) == len(cards) + 1 and extra.total() == 1 else ""


@dataclass
class Stage(RaceSeries):
    cards: str
    free_letter: bool = False
    claims: list[moves.Accepted] = field(default_factory=list)
    reinstated: Counter[int] = field(default_factory=Counter)

    @property
    def size(self) -> int:
        return len(self.cards) + self.free_letter

    @property
    def rack(self) -> str:
        return self.cards + self.added

    @property
    def full_claims(self) -> list[moves.Accepted]:
        """All but juniors' short words, which score and have no other effect."""
        return [claim for claim in self.claims if not claim.is_short]

    @property
    def added(self) -> str:
        """The free letter, once a claim has fixed it."""
        return next((claim.letter for claim in self.claims if not claim.is_short), "")

    @property
    def needs_letter(self) -> bool:
        return self.free_letter and not self.full_claims

    def as_shown(self, words: WordList) -> str:
        """The dealer checks the cards, but a free letter can still complete something rude."""
        rack = self.rack
        rotations = (rack[-cut:] + rack[:-cut] for cut in range(len(rack)))
        decent = (rotation for rotation in rotations if not words.spells_offence(rotation))
        return next(decent, "".join(sorted(rack))) + ("?" if self.needs_letter else "")

    def claim_of(self, word: str) -> moves.Accepted | None:
        return next((claim for claim in self.claims if claim.word == word), None)

    def is_short(self, word: str) -> bool:
        """Whether it has the length of a junior's short word."""
        return self.size > FIRST_CARD and SHORTEST_WORD <= len(word) < self.size

    def points_for(self, word: str) -> int:
        return SHORT_WORD_POINTS if self.is_short(word) else len(word)

    def named_claim(self, player: int, word: str, *, by_microphone: bool = False) -> moves.Accepted:
        points, is_short = self.points_for(word), self.is_short(word)
        letter = "" if is_short else self.added or added_letter(word, self.cards)
        return moves.Accepted(player, points, word, letter, by_microphone, is_short=is_short)

    def respell(self, place: int, word: str) -> None:
        was = self.claims[place]
        self._replace(place, self.named_claim(was.player, word, by_microphone=was.by_microphone))

    def take_back(self, place: int) -> None:
        self._replace(place)

    def _replace(self, place: int, *instead: moves.Accepted) -> None:
        """The claims that remain were made with the same free letter, so it stays."""
        letter = self.added
        self.claims[place : place + 1] = instead
        if letter and self.full_claims:
            first = self.claims.index(self.full_claims[0])
            self.claims[first] = replace(self.claims[first], letter=letter)

    def unpaid_refusals(self) -> list[moves.Refused]:
        """Every refusal of each player who has not had them all reinstated."""
        refusals = [refusal for race in self.races for refusal in race.refusals]
        unpaid = Counter(refusal.player for refusal in refusals) - self.reinstated
        return [refusal for refusal in refusals if refusal.player in unpaid]

    def reinstate(self, player: int, word: str) -> None:
        self.claims.append(self.named_claim(player, word))
        self.reinstated[player] += 1

    def words(self, words: WordList, three_letter_words: str) -> list[str]:
        """Every word that the stage allows, claimed or not."""
        if self.needs_letter:
            racks = (self.cards + letter for letter in ascii_lowercase)
            return sorted(word for rack in racks for word in words.anagrams(rack))
        return words_for(self.rack, words, three_letter_words)

    def earlier_words(self, words: WordList, three_letter_words: str) -> tuple[str, ...]:
        """Every word that the round's earlier stages allowed."""
        racks = (self.cards[:size] for size in range(FIRST_CARD, self.size))
        return tuple(word for rack in racks for word in words_for(rack, words, three_letter_words))

    def open_lengths(self, possible: Sequence[str]) -> list[int]:
        """Rulings by ear name no word, so a length is used up by as many claims as it has words."""
        left = Counter(map(len, possible)) - Counter(claim.points for claim in self.full_claims)
        return sorted(left)

    def objection(
        self, word: str, words: WordList, three_letter_words: str
    ) -> ClaimObjection | None:
        if objection := self._objection_to_letters(word, three_letter_words):
            return objection
        if word not in words:
            return ClaimObjection.BARRED if words.is_barred(word) else ClaimObjection.UNLISTED
        if self.claim_of(word):
            return ClaimObjection.CLAIMED
        if len(word) not in self.open_lengths(self.words(words, three_letter_words)):
            return ClaimObjection.ALL_TAKEN
        return None

    def _objection_to_letters(self, word: str, three_letter_words: str) -> ClaimObjection | None:
        if len(word) < (3 if self.size == FIRST_CARD else self.size):
            return ClaimObjection.TOO_SHORT
        if self.needs_letter:
            return None if added_letter(word, self.cards) else ClaimObjection.WRONG_LETTERS
        letters = "".join(sorted(word))
        if letters not in letter_sets(self.rack, "any"):
            return ClaimObjection.WRONG_LETTERS
        if letters not in letter_sets(self.rack, three_letter_words):
            return ClaimObjection.NEEDS_FOURTH
        return None

    def ends_round(self, possible: Sequence[str]) -> bool:
        if self.size >= LAST_CARD:
            return not self.full_claims
        return self.size > FIRST_CARD and not possible

    def export(self, dead_heat_ns: int) -> Json:
        return {
            "rack": self.rack,
            "free_letter": self.free_letter,
            "claims": [
                {
                    "player": claim.player,
                    "points": claim.points,
                    "word": claim.word,
                    "letter": claim.letter,
                    "is_short": claim.is_short,
                }
                for claim in self.claims
            ],
            "races": [race.export(dead_heat_ns) for race in self.races],
        }


@dataclass
class AddLettersRound:
    cards: str
    gamemaster: int | None
    is_hosted: bool = False
    stages: list[Stage] = field(default_factory=list)
    gamemaster_pay: int = 0
    is_over: bool = False

    @property
    def stage(self) -> Stage:
        return self.stages[-1]

    @property
    def letters(self) -> str:
        return self.cards

    @property
    def claims(self) -> list[moves.Accepted]:
        return [claim for stage in self.stages for claim in stage.claims]

    def claim_of(self, word: str) -> moves.Accepted | None:
        return next(filter(None, (stage.claim_of(word) for stage in self.stages)), None)

    @property
    def points(self) -> Counter[int]:
        points: Counter[int] = Counter()
        for claim in self.claims:
            points[claim.player] += claim.points
        if self.gamemaster is not None:
            points[self.gamemaster] += self.gamemaster_pay
        return points

    def ranking(self) -> list[int]:
        """Those who scored, the best first. Of equals, the one who got there first leads."""
        got_there = {claim.player: place for place, claim in enumerate(self.claims)}
        points = self.points
        return sorted(got_there, key=lambda player: (-points[player], got_there[player]))

    def next_turn(self) -> Turned:
        if not self.stages:
            return Turned(self.cards[:FIRST_CARD])
        if self.stage.size < LAST_CARD:
            return Turned(self.cards[: self.stage.size + 1])
        return Turned(self.stage.rack, free_letter=True)

    def racers_average(self, racers: Sequence[Player]) -> int:
        points = self.points
        return int(sum(points[racer.id] for racer in racers) / len(racers) + 0.5)

    def successor(self, seated: Sequence[Player], gamemaster: Player) -> Player:
        """The next round's gamemaster."""
        candidates = fit_for_gamemaster(seated)
        scorers = (
            player
            for player_id in self.ranking()
            for player in candidates
            if player.id == player_id
        )
        return next(scorers, None) or next_seat(candidates, after=gamemaster)

    def player_left(self, leaver: Player, seated: Sequence[Player]) -> None:
        """A gamemaster hands over, or with two left, both race."""
        if self.is_over:
            return
        if len(seated) < FEWEST_WITH_GAMEMASTER:
            self.gamemaster = None
        elif leaver.id == self.gamemaster:
            self.gamemaster = next_seat(fit_for_gamemaster(seated), after=leaver).id
        if self.stages:
            self.stage.drop_from_queue(leaver.id, self.gamemaster)

    def apply(self, move: Move) -> None:
        match move:
            case Turned(cards, free_letter):
                self.stages.append(Stage(cards, free_letter))
            case moves.Buzzed():
                self.stage.add_press(move)
            case moves.Accepted() | moves.Refused():
                if self.stage.races:  # there are none when one person plays alone
                    self.stage.add_ruling(move)
                if isinstance(move, moves.Accepted):
                    self.stage.claims.append(move)
            case LeftQueue(player):
                self.stage.drop_from_queue(player)
            case TakenBack(claim):
                self.stage.take_back(claim)
            case Respelled(claim, word):
                self.stage.respell(claim, word)
            case Reinstated(player, word):
                self.stage.reinstate(player, word)
            case moves.HostChanged(player) if self.gamemaster is not None:
                self.gamemaster = player
                if self.stages:
                    self.stage.drop_from_queue(player)
            case StageClosed():
                self.stage.is_closed = True
            case moves.RoundEnded(gamemaster_pay):
                self.gamemaster_pay = gamemaster_pay
                self.is_over = True

    def scoring_words(self) -> list[ScoredWord]:
        """Without a short word that was ruled by ear, since not even its length is known."""
        return [
            ScoredWord(claim.player, claim.word, len(claim.word) if claim.word else claim.points)
            for claim in self.claims
            if claim.word or not claim.is_short
        ]

    def authors(self) -> list[int]:
        return []

    def all_races(self) -> list[Race]:
        return [race for stage in self.stages for race in stage.races]

    def export(self, dead_heat_ns: int) -> Json:
        return {
            "cards": self.cards,
            "gamemaster": self.gamemaster,
            "gamemaster_pay": self.gamemaster_pay,
            "stages": [stage.export(dead_heat_ns) for stage in self.stages],
        }
