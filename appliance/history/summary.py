"""What the records need from one match. It is stored, so that they never replay the moves."""

from typing import NamedTuple

from appliance.match import moves
from appliance.match.match import Match
from appliance.match.personal_best import may_be_best
from appliance.match.players import Player
from appliance.match.race import Race
from appliance.table.names import untitled_champions

PLACES = 6  # in each table of records, so no match needs to offer more


class Standing(NamedTuple):
    name: str
    seat: int | None
    points: int
    is_champion: bool


class Word(NamedTuple):
    word: str
    name: str


class RaceMargin(NamedTuple):
    """The first two in a contested race."""

    margin_ns: int
    winner: str
    runner_up: str
    dead_heat: bool


class Untitled(NamedTuple):
    """A champion who had no name of their own."""

    name: str


class SoloPlayer(NamedTuple):
    """The person or the bot in a match that was played alone."""

    name: str
    bot: int
    whole_rounds: int  # those played to the end
    points: int  # in those rounds
    may_be_best: bool


class Summary(NamedTuple):
    game: str
    timing: str
    rounds: int
    is_over: bool
    standings: tuple[Standing, ...]
    words: tuple[Word, ...]
    finishes: tuple[RaceMargin, ...]
    untitled: tuple[Untitled, ...]
    solo_players: tuple[SoloPlayer, ...]


def summarise(match: Match) -> Summary:
    words = sorted(_scoring_words(match).values(), key=lambda word: -len(word.word))
    races = (race for round_ in match.rounds for race in round_.all_races())
    finishes = sorted(_finish(match, race) for race in races if _is_between_people(match, race))
    return Summary(
        match.game,
        _timing(match),
        len(match.rounds),
        match.is_over,
        standings(match),
        tuple(words[:PLACES]),
        tuple(finishes[:PLACES]),
        tuple(Untitled(player.name) for player in untitled_champions(match)),
        _solo_players(match) if match.is_solo else (),
    )


def crowned(match: Match) -> list[Player]:
    """A match that was played alone has no champion."""
    return match.champions if match.is_over and match.gives_titles else []


def standings(match: Match) -> tuple[Standing, ...]:
    """Everyone who took part, the highest score first."""
    scores, champions = match.scores, crowned(match)
    ranked = sorted(match.players_by_id.values(), key=lambda player: -scores[player.id])
    return tuple(
        Standing(player.name, player.seat, scores[player.id], player in champions)
        for player in ranked
    )


def _timing(match: Match) -> str:
    """A match counts as software-timed if any of it was."""
    if any(isinstance(move, moves.Buzzed) and move.timing == "software" for move in match.moves):
        return "software"
    return match.began.timing if match.began else ""


def _solo_players(match: Match) -> tuple[SoloPlayer, ...]:
    players, whole = match.players_by_id.values(), [each for each in match.rounds if each.is_over]
    return tuple(
        SoloPlayer(
            player.name,
            player.bot,
            len(whole),
            sum(round_.points[player.id] for round_ in whole),
            may_be_best(match),
        )
        for player in players
    )


def _scoring_words(match: Match) -> dict[str, Word]:
    words: dict[str, Word] = {}
    for round_ in match.rounds:
        for player, word, _ in round_.scoring_words():
            if word and not match.players_by_id[player].bot:
                words.setdefault(word, Word(word, match.players_by_id[player].name))
    return words


def _is_between_people(match: Match, race: Race) -> bool:
    return [match.players_by_id[press.player].bot for press in race.presses[:2]] == [0, 0]


def _finish(match: Match, race: Race) -> RaceMargin:
    first, second = race.presses[:2]
    winner, runner_up = (match.players_by_id[press.player].name for press in (first, second))
    # A toss can put the later timestamp first.
    return RaceMargin(abs(second.at_ns - first.at_ns), winner, runner_up, first.dead_heat)
