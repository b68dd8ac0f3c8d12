"""The games on offer, in the lobby's order."""

from collections.abc import Iterable

from appliance.games.add_letters.game import ADD_LETTERS
from appliance.games.quiz.game import QUIZ
from appliance.games.wrd_gem.game import WRD_GEM
from appliance.match.match import Match
from appliance.match.moves import Move
from appliance.table.game import Game

GAMES: dict[str, Game] = {
    ADD_LETTERS.name: ADD_LETTERS,
    WRD_GEM.name: WRD_GEM,
    QUIZ.name: QUIZ,
}
DEFAULT_GAME = next(iter(GAMES))


def replay(played: Iterable[Move] = ()) -> Match:
    return Match(GAMES, played)


def title_of(name: str) -> str:
    """A journal may name a game that only a newer Buzzword has."""
    return GAMES[name].title if name in GAMES else name
