"""The rules of WRD GEM."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from appliance.games.wrd_gem.moves import (
    Awarded,
    ChoseScoring,
    Clocked,
    Erased,
    HandedIn,
    PensDown,
    Wrote,
)
from appliance.match import moves
from appliance.match.moves import Move
from appliance.match.players import Player
from appliance.match.race import Json, Race
from appliance.match.rules import ScoredWord
from appliance.words.wordlist import WordList

TILES = 3
SHORTEST_WORD = 4
MOST_WORDS = 100  # for one player in one round


class Point(Enum):
    LONGEST = "longest"
    SHORTEST = "shortest"


class WordObjection(Enum):
    """Why a word does not count."""

    TOO_SHORT = "under four letters"
    MISSING_TILE = "a tile is missing"
    OUT_OF_ORDER = "tiles out of order"
    BARRED = "not allowed at this table"
    UNLISTED = "not in the list"


class Rule(Enum):
    """What decided a point."""

    NO_WORD = "nobody had a word that counts"
    ONLY_PLAYER = "nobody else had a word that counts"
    LENGTH = "the {point} word, at {length} letters"
    BOTH_ENDS = "same length, but it starts with {first} and ends with {third}"
    STARTS = "same length, but it starts with {first}"
    ENDS = "same length, but it ends with {third}"
    ALPHABET = "level on length and ends, but first in the alphabet"
    READ_OUT = "the table agreed that it was the {point} word"
    TEAM_MATES = "team-mates had the same word, and do not cancel each other"
    SHARED = "two or more players had the same word"


class Merit(NamedTuple):
    """A word's sort key, which puts the best word first."""

    length: int
    starts_otherwise: bool
    ends_otherwise: bool
    word: str


class Verdict(NamedTuple):
    rule: Rule
    holders: tuple[int, ...] = ()  # the players who have the best word
    word: str | None = None  # None if there is none, or it is on paper
    length: int | None = 0  # None if the box was not told

    @property
    def winner(self) -> int | None:
        return self.holders[0] if len(self.holders) == 1 else None

    def reason(self, point: Point, tiles: str) -> str:
        first, third = tiles[0].upper(), tiles[-1].upper()
        return self.rule.value.format(
            point=point.value, length=self.length, first=first, third=third
        )


def tile_places(word: str, tiles: str) -> tuple[int, ...]:
    """Where the tiles fall in a word, with the third at the end if it can be. Empty if nowhere."""
    places: list[int] = []
    for tile in tiles:
        place = word.find(tile, places[-1] + 1 if places else 0)
        if place < 0:
            return ()
        places.append(place)
    if word.endswith(tiles[-1]):
        places[-1] = len(word) - 1
    return tuple(places)


def objection_to_letters(word: str, tiles: str) -> WordObjection | None:
    """What a player could see for themselves, without the list."""
    if Counter(tiles) - Counter(word):
        return WordObjection.MISSING_TILE
    if not tile_places(word, tiles):
        return WordObjection.OUT_OF_ORDER
    return WordObjection.TOO_SHORT if len(word) < SHORTEST_WORD else None


def objection(word: str, tiles: str, words: WordList) -> WordObjection | None:
    if found := objection_to_letters(word, tiles):
        return found
    if word not in words:
        return WordObjection.BARRED if words.is_barred(word) else WordObjection.UNLISTED
    return None


def merit(word: str, tiles: str, point: Point) -> Merit:
    length = -len(word) if point is Point.LONGEST else len(word)
    return Merit(length, word[0] != tiles[0], word[-1] != tiles[-1], word)


def best_words(
    point: Point, tiles: str, written: Mapping[int, Iterable[str]], words: WordList
) -> dict[int, str]:
    """Each player's best word that counts, the best of them first."""
    entries = sorted(
        (merit(word, tiles, point), player)
        for player, theirs in written.items()
        for word in theirs
        if not objection(word, tiles, words)
    )
    best: dict[int, str] = {}
    for entry, player in entries:
        best.setdefault(player, entry.word)
    return best


def decide(point: Point, tiles: str, best: Mapping[int, str]) -> Verdict:
    """Award a point, given each player's best word."""
    if not best:
        return Verdict(Rule.NO_WORD)
    winning, *rivals = sorted(merit(word, tiles, point) for word in best.values())
    holders = tuple(player for player, word in best.items() if word == winning.word)
    rule = _what_separates(winning, rivals[0]) if rivals else Rule.ONLY_PLAYER
    return Verdict(rule, holders, winning.word, len(winning.word))


def _what_separates(winning: Merit, rival: Merit) -> Rule:
    if winning.length != rival.length:
        return Rule.LENGTH
    if winning.starts_otherwise != rival.starts_otherwise:
        return Rule.STARTS
    if winning.ends_otherwise != rival.ends_otherwise:
        return Rule.ENDS if winning.starts_otherwise else Rule.BOTH_ENDS
    return Rule.SHARED if winning.word == rival.word else Rule.ALPHABET


@dataclass
class GemRound:
    tiles: str
    elapsed_seconds: int = 0
    written: dict[int, list[str]] = field(default_factory=dict)
    pens_are_down: bool = False
    to_hand_in: list[int] = field(default_factory=list)
    on_paper: list[int] = field(default_factory=list)
    # What had been typed each time that the table was asked to beat the best of it.
    typed_to_beat: list[dict[int, list[str]]] = field(default_factory=list)
    awards: list[Awarded] = field(default_factory=list)
    gamemaster: int | None = None  # this game has none
    is_over: bool = False
    is_hosted = False

    @property
    def letters(self) -> str:
        return self.tiles

    @property
    def points(self) -> Counter[int]:
        points: Counter[int] = Counter()
        for award in self.awards:
            if award.winner is not None:
                points[award.winner] += award.points
        return points

    def apply(self, move: Move) -> None:
        match move:
            case Clocked(elapsed_seconds):
                self.elapsed_seconds = elapsed_seconds
            case Wrote(player, word):
                self.written.setdefault(player, []).append(word)
            case Erased(player, word):
                self.written[player].remove(word)
            case PensDown(to_hand_in):
                self.pens_are_down = True
                self.to_hand_in = list(to_hand_in)
            case ChoseScoring(on_paper=True):
                self._hand_in(self.to_hand_in, on_paper=True)
            case ChoseScoring():
                self.to_hand_in, self.on_paper = self.to_hand_in + self.on_paper, []
            case HandedIn(players, on_paper):
                self._hand_in(players, on_paper=on_paper)
            case Awarded():
                self.awards.append(move)
            case moves.RoundEnded():
                self.is_over = True

    def _hand_in(self, players: Sequence[int], *, on_paper: bool) -> None:
        self.to_hand_in = [player for player in self.to_hand_in if player not in players]
        if on_paper:
            self.on_paper += players
        if self.on_paper and not self.to_hand_in:
            typed = self.written.keys() - self.on_paper
            self.typed_to_beat.append({player: [*self.written[player]] for player in typed})

    def player_left(self, leaver: Player, seated: Sequence[Player]) -> None:
        """Their words stay, in case they come back."""

    def scoring_words(self) -> list[ScoredWord]:
        return [
            ScoredWord(award.winner, award.word, award.length or 0)
            for award in self.awards
            if award.winner is not None
        ]

    def authors(self) -> list[int]:
        return [player for player, words in self.written.items() for _ in words]

    def all_races(self) -> list[Race]:
        return []

    def export(self, dead_heat_ns: int) -> Json:
        return {
            "tiles": self.tiles,
            "written": [
                {"player": player, "words": words} for player, words in self.written.items()
            ],
            "on_paper": self.on_paper,
            "awards": [
                {
                    "point": award.point,
                    "winner": award.winner,
                    "word": award.word,
                    "length": award.length,
                    "reason": award.reason,
                    "code": award.code,
                }
                for award in self.awards
            ],
        }
