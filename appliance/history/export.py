"""A match and the records, as `history --json` prints them. These keys are promised."""

from collections import Counter

from appliance.history.records import Records
from appliance.history.summary import crowned
from appliance.match import moves
from appliance.match.match import Match
from appliance.match.players import Player
from appliance.match.race import Json
from appliance.match.rules import Round
from appliance.match.teams import Side
from appliance.table.names import untitled_champions


def export_records(records: Records) -> Json:
    return {
        "champions": [{"name": name, "titles": titles} for name, titles in records.champions],
        "best_words": [
            {"word": best.word, "name": best.name, "game": best.game, "match": best.match}
            for best in records.best_words
        ],
        "closest_finishes": [
            {
                "margin_ns": finish.margin_ns,
                "winner": finish.winner,
                "runner_up": finish.runner_up,
                "dead_heat": finish.dead_heat,
                "timing": finish.timing,
                "match": finish.match,
            }
            for finish in records.closest_finishes
        ],
    }


def export_match(match: Match) -> Json:
    """Inside the rounds a player is an id from `players`, since names can change."""
    names, scores = _distinct_names(match), match.scores
    began = match.began or moves.Began(game="", rounds=0)
    corrections = (move for move in match.moves if isinstance(move, moves.Corrected))
    return {
        "game": began.game,
        "finished": match.is_over,
        "scores": {name: scores[id_] for id_, name in names.items()},
        "champions": [names[player.id] for player in crowned(match)],
        "untitled": [names[player.id] for player in untitled_champions(match)],
        "solo": match.is_solo,
        "teams": [_team(side, match) for side in match.sides if side.team],
        "players": [_player(player) for player in match.entrants.values()],
        "rules": _rules(began),
        "corrections": [{"player": move.player, "points": move.points} for move in corrections],
        "rounds": [_round(round_, began.dead_heat_ns) for round_ in match.rounds],
    }


def _distinct_names(match: Match) -> dict[int, str]:
    """Two players with one name must not share a key."""
    uses = Counter(player.name for player in match.entrants.values())
    return {
        id_: player.name if uses[player.name] == 1 else f"{player.name} (player {id_})"
        for id_, player in match.entrants.items()
    }


def _team(side: Side, match: Match) -> Json:
    return {
        "name": side.name,
        "players": [player.id for player in side.members],
        "points": side.points,
        "champion": side.members[0] in crowned(match),
    }


def _player(player: Player) -> Json:
    return {
        "id": player.id,
        "name": player.name,
        "seat": player.seat,
        "junior": player.junior,
        "extra_seconds": player.extra_seconds,
        "has_left": player.has_left,
        "bot": player.bot,
    }


def _rules(began: moves.Began) -> Json:
    return {
        "rounds": began.rounds,
        "three_letter_words": began.three_letter_words,
        "pay_gamemaster": began.pay_gamemaster,
        "word_list": began.word_list,
        "timing": began.timing,
        "dead_heat_ns": began.dead_heat_ns,
    }


def _round(round_: Round, dead_heat_ns: int) -> Json:
    points = [{"player": player, "points": points} for player, points in round_.points.items()]
    return {"finished": round_.is_over, "points": points, **round_.export(dead_heat_ns)}
