"""The show at the end of a round."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from appliance.games.wrd_gem.best_possible import best_possible
from appliance.games.wrd_gem.rules import Point, Verdict, objection, tile_places
from appliance.games.wrd_gem.scenes import BestWordsScene, Contender, RevealScene, Showcase, Spelled
from appliance.jobs import Job
from appliance.table.controls import Action
from appliance.table.pages import show
from appliance.table.step import Working
from appliance.table.tv import badge
from appliance.views.cues import Cue
from appliance.words.meaning import Explained, explained
from appliance.words.wordlist import WordList

if TYPE_CHECKING:
    from appliance.games.wrd_gem.flow import GemFlow
    from appliance.games.wrd_gem.scoring import PointScoring

MOST_CONTENDERS = 6
MOST_PAGES = 10


def spelled(word: str, tiles: str) -> Spelled:
    return Spelled(word, tile_places(word, tiles))


def takes(name: str, points: int) -> str:
    return f"{name} takes {'the point' if points == 1 else f'{points} points'}"


def _announce(scoring: PointScoring, verdict: Verdict, points: int) -> str:
    table, winner = scoring.table, verdict.winner
    table.services.sound.play(Cue.REFUSE if winner is None else Cue.ACCEPT)
    return takes("Nobody" if winner is None else table.match.names[winner], points)


def mention_point(scoring: PointScoring, verdict: Verdict, points: int) -> None:
    result = _announce(scoring, verdict, points)
    scoring.table.show_message(f"{result} for the {scoring.point.value} word")


def show_point(scoring: PointScoring, verdict: Verdict, points: int, then: Action) -> None:
    table, tiles, point = scoring.table, scoring.tiles, scoring.point
    words = scoring.known | (dict.fromkeys(verdict.holders, verdict.word) if verdict.word else {})
    lengths = scoring.lengths | {player: len(word) for player, word in words.items()}
    sign = -1 if point is Point.LONGEST else 1
    ranked = sorted(
        lengths, key=lambda player: (player not in verdict.holders, sign * lengths[player])
    )
    contenders = tuple(
        Contender(
            badge(table, player),
            spelled(words.get(player, ""), tiles),
            f"{lengths[player]} letters",
            won=player == verdict.winner,
        )
        for player in ranked[:MOST_CONTENDERS]
    )
    reason = scoring.flow.reason_for(point, verdict)
    title, reason = f"{point.value.capitalize()} word", reason[0].upper() + reason[1:]
    meaning = _first_meaning([verdict.word] if verdict.word else [], table.services.words)
    result = _announce(scoring, verdict, points)
    scene = RevealScene(tiles, title, contenders, result, reason, meaning)
    show(table, [scene], then)


def _first_meaning(candidates: Iterable[str], words: WordList) -> Explained | None:
    return next(filter(None, (explained(word, words.meanings(word)) for word in candidates)), None)


def show_the_rest(flow: GemFlow, then: Action) -> None:
    table = flow.table

    def present(best: BestWordsScene) -> None:
        show(table, [*_did_not_count(flow), best], then)

    job = best_words(flow.round.tiles, table.services.words)
    table.go(Working(table, BestWordsScene(flow.round.tiles, ()), job, present))


def _did_not_count(flow: GemFlow) -> list[RevealScene]:
    table, tiles, words = flow.table, flow.round.tiles, flow.table.services.words
    failures = [
        Contender(
            badge(table, player),
            spelled("?" * len(word) if words.is_barred(word) else word, tiles),
            fault.value,
        )
        for player, theirs in flow.typed.items()
        for word in theirs
        if (fault := objection(word, tiles, words))
    ]
    unshown = len(failures) - MOST_PAGES * MOST_CONTENDERS
    pages = [
        failures[start : start + MOST_CONTENDERS]
        for start in range(0, len(failures), MOST_CONTENDERS)
    ]
    reason = f"{unshown} more are not shown" if unshown > 0 else ""
    return [
        RevealScene(tiles, "Did not count", tuple(page), "", reason) for page in pages[:MOST_PAGES]
    ]


def best_words(tiles: str, words: WordList) -> Job[BestWordsScene]:
    """Words that people know, unless the tiles allow none."""
    kind, best = "everyday words", (yield from best_possible(tiles, words, everyday=True))
    if not any(best.values()):
        kind, best = "we found", (yield from best_possible(tiles, words, everyday=False))
    showcases: list[Showcase] = []
    for point, leaders in best.items():
        told = {showcase.meaning.word for showcase in showcases if showcase.meaning}
        meaning = _first_meaning(sorted(leaders, key=told.__contains__), words)
        shown = tuple(spelled(word, tiles) for word in leaders)
        showcases.append(Showcase(f"{point.value.capitalize()} {kind}", shown, meaning))
    return BestWordsScene(tiles, tuple(showcases))
