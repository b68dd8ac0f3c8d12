"""Who is playing."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import dropwhile

FEWEST_PLAYERS = 2
MOST_PLAYERS = 20
LONGEST_NAME = 16
_JOINERS = "\u200c\u200d"  # Persian names need them, and so do some emoji
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # these count as letters or symbols, but draw nothing
EXTRA_SECONDS = (0, 15, 30, 60, 120)  # to write in, for one player
SEAT_NAMES = "Fox Owl Bear Otter Lynx Panda Koala Tiger Moose Gecko Raven Zebra".split()
GUEST = "Guest"  # a phone that gave no name
# A model-labelled list of people's names that the lists of offensive words also have.
INNOCENT_NAMES = frozenset(
    """
    Cummings Dick Dickie Dicky Dong Fannie Fanny Fuk Gypsy Hebe Hooker Les Lolita Lynch Mick Micky
    Nance Nancy Ponce Poon Randy Sakai Sissy Wang Willie Willy
    """.split()
)


@dataclass
class Player:
    id: int
    name: str
    seat: int | None
    junior: bool = False
    extra_seconds: int = 0
    has_left: bool = False
    bot: int = 0  # its strength; 0 for a person
    is_named: bool = False  # by a person, and not by the box
    place: int = 0  # among the players with no buzzer, from 0; it picks their badge
    team: int = 0  # 0 for none

    @property
    def side(self) -> int:
        """The same for team-mates, and different for any other two players."""
        return -self.team or self.id


def looks_named(player: Player) -> bool:
    """For a stored move that does not say whether a person chose the name."""
    given = SEAT_NAMES[player.seat - 1] if player.seat else GUEST
    return not player.bot and not re.fullmatch(rf"{given}( \d+)?", player.name, re.IGNORECASE)


def tidy_name(text: str) -> str:
    """One short line of printable text, with accents joined to their letters.

    It is empty if nothing of it would show.
    """
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    kept = (c for c in spaced if (c.isprintable() and c not in _BLANKS) or c in _JOINERS)
    name = "".join(dropwhile(_has_no_shape, kept))
    return name[:LONGEST_NAME].strip(f" {_JOINERS}")


def _has_no_shape(character: str) -> bool:
    return unicodedata.category(character)[0] in "CMZ"


def in_seat_order(players: Iterable[Player]) -> list[Player]:
    """Those with no buzzer come last."""
    return sorted(players, key=lambda player: (player.seat is None, player.seat or 0))


def fit_for_gamemaster(players: Sequence[Player]) -> list[Player]:
    """Juniors are passed over, unless there is nobody else."""
    return [player for player in players if not player.junior] or list(players)


def next_seat(players: Sequence[Player], after: Player) -> Player:
    """The next of these players round the table, who must be in seat order."""
    later = (player for player in players if (player.seat or 0) > (after.seat or 0))
    return next(later, players[0])
