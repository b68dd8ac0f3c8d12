"""Teams. Points are won by players, and summed by side: a team, or a player who has none."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from appliance.match.players import Player

# A team's number, from 1, is stored in the journal. The initials differ, for the emblems.
TEAM_NAMES = {1: "Suns", 2: "Moons", 3: "Comets", 4: "Planets"}


class Side(NamedTuple):
    team: int  # 0 for a player on their own
    members: tuple[Player, ...]
    points: int

    @property
    def name(self) -> str:
        return TEAM_NAMES[self.team] if self.team else self.members[0].name


def sides_of(players: Sequence[Player], points: Counter[int]) -> list[Side]:
    """In the order of their first members."""
    members: dict[int, list[Player]] = {}
    for player in players:
        members.setdefault(player.side, []).append(player)
    return [
        Side(each[0].team, tuple(each), sum(points[player.id] for player in each))
        for each in members.values()
    ]


def leaders(sides: Sequence[Side]) -> list[Side]:
    """There are none until somebody has scored."""
    best = max((side.points for side in sides), default=0)
    return [side for side in sides if side.points == best > 0]


def split(players: Sequence[Player], teams: int) -> list[int]:
    """Each player's team. Neighbours sit together, and the sizes differ by one at most."""
    return [teams and 1 + place * teams // len(players) for place in range(len(players))]


def smallest_team(players: Sequence[Player]) -> int:
    """Where a newcomer goes; 0 if the players are not in teams."""
    sizes = Counter(player.team for player in players if player.team)
    teams = sorted(sizes if len(sizes) > 1 else {*sizes, 1, 2})
    return min(teams, key=lambda team: sizes[team]) if sizes else 0
