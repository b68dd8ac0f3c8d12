"""The records in words: four columns, for the screen and the terminal."""

from collections.abc import Callable

from appliance.games.registry import title_of
from appliance.history.records import BestWord, Champion, CloseFinish, PastMatch, Records
from appliance.match.teams import leaders
from appliance.units import MS
from appliance.views.phrases import counted
from appliance.views.scenes import Column

Line = tuple[str, str]


def columns(
    records: Records, is_harmless: Callable[[str], bool] = lambda word: True
) -> tuple[Column, ...]:
    """A word that one table claimed is not one for the box to bring up before the next."""
    words = (best for best in records.best_words if is_harmless(best.word))
    recent = tuple(map(_match_line, records.recent))
    if records.trouble:
        recent = (("Cannot be read", str(records.trouble)),)
    return (
        Column("Recent matches", recent),
        Column("Champions", tuple(map(_champion_line, records.champions))),
        Column("Best words", tuple(map(_word_line, words))),
        Column("Closest finishes", tuple(map(_finish_line, records.closest_finishes))),
    )


def scoreline(match: PastMatch) -> str:
    bots = [player.name for player in match.solo_players if player.bot]
    teams = "".join(f"{team.name} {team.points}. " for team in match.teams)
    return teams + ", ".join(
        f"{name}{' (bot)' if name in bots else ''} {points}{' (champion)' if is_champion else ''}"
        for name, _, points, is_champion in match.standings
    )


def _match_line(match: PastMatch) -> Line:
    game = title_of(match.game)
    if match.solo_players and match.is_over:
        return _solo_line(match)
    champions = [standing for standing in match.standings if standing.is_champion]
    if not champions:
        outcome = "No champion" if match.is_over else "Unfinished"
        return outcome, f"{game}, {counted(match.rounds, 'round')}"
    winners = leaders(match.teams) or champions
    names = [winner.name for winner in winners]
    headline = " and ".join(names) if len(names) <= 2 else f"{len(names)} champions"
    return headline, f"{game}, {counted(winners[0].points, 'point')}"


def _solo_line(match: PastMatch) -> Line:
    people = [player.name for player in match.solo_players if not player.bot]
    ranked = sorted(match.standings, key=lambda standing: standing.name not in people)
    score = " to ".join(str(standing.points) for standing in ranked)
    how = "alone" if len(people) == len(match.solo_players) else "against a bot"
    return f"{' and '.join(people)}, {score}", f"{title_of(match.game)}, {how}"


def _champion_line(champion: Champion) -> Line:
    return champion.name, counted(champion.titles, "title")


def _word_line(best: BestWord) -> Line:
    return best.word.upper(), f"{best.name}, {len(best.word)} letters"


def _finish_line(finish: CloseFinish) -> Line:
    margin = f"{finish.margin_ns / MS:.2f} ms{', tossed' if finish.dead_heat else ''}"
    caveat = "" if finish.timing == "kernel" else f" ({finish.timing})"
    return margin + caveat, f"{finish.winner} over {finish.runner_up}"
