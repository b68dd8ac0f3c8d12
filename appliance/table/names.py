"""What players are called until they say otherwise, and what having a name is good for."""

from collections.abc import Iterable

from appliance.match import moves
from appliance.match.match import Match
from appliance.match.players import Player


def is_taken(name: str, others: Iterable[Player]) -> bool:
    """Results are reported by name, so two players never share one."""
    return any(other.name.casefold() == name.casefold() for other in others)


def unused_name(wanted: str, others: Iterable[Player]) -> str:
    others = list(others)
    numbered = (f"{wanted} {number}" for number in range(2, len(others) + 3))
    return next(name for name in (wanted, *numbered) if not is_taken(name, others))


def name_holders(match: Match) -> list[Player]:
    """Whoever leaves a match stays in its results. Leaving the lobby frees a name."""
    return list(match.players_by_id.values()) if match.began else match.players


def untitled_champions(match: Match) -> list[Player]:
    """Those who won, but have no name for the records to count the title under."""
    endings = (move for move in match.moves if isinstance(move, moves.Ended))
    if not match.gives_titles or not any(ending.titles_need_names for ending in endings):
        return []
    return [champion for champion in match.champions if not champion.is_named]


def title_advice(match: Match) -> list[str]:
    """A line for the finale, or none. A name given before leaving it still earns this title."""
    untitled = untitled_champions(match)
    who = untitled[0].name if len(untitled) == 1 else "Champions"
    return [f"{who}, take a name in Players to keep your titles"] if untitled else []
