"""What the games share when one person plays alone."""

from enum import IntEnum
from typing import NamedTuple

from appliance.match.match import Match
from appliance.match.personal_best import is_new_best, why_no_best
from appliance.views.phrases import counted

WITH_OTHERS = "This match is for one player. Others can join in the lobby"


class Strength(IntEnum):
    """A bot's. The numbers are stored in the journal."""

    EASY = 1
    STEADY = 2
    SHARP = 3

    @property
    def bot_name(self) -> str:
        return f"{self.name.capitalize()} bot"


class Challenge(NamedTuple):
    """A bot, or else the player's own record."""

    bot: Strength | None = None
    best_to_beat: int = 0


def headlines_for_a_best(match: Match) -> tuple[str, str]:
    """The title and caption of a round's result, when there is no opponent."""
    assert match.round and match.began
    title = f"{counted(match.round.points.total(), 'point')} in round {len(match.rounds)}"
    if why_not := why_no_best(match):
        return title, why_not
    if not match.began.best_to_beat or len(match.rounds) > match.began.rounds:
        return title, "That was the last round" if match.is_last_round else ""
    return (
        title,
        f"Your best for {counted(match.began.rounds, 'round')} is {match.began.best_to_beat}",
    )


def finale_title(match: Match) -> str:
    """In place of "Grand champion", since playing alone earns no title."""
    if match.bot:
        if len(match.champions) > 1:
            return "A draw"
        return "The bot wins" if match.champions == [match.bot] else "You beat the bot"
    return "A new personal best" if is_new_best(match) else "Well played"
