"""What the voice says in WRD GEM. It knows a written word only once the TV reveals it."""

from collections.abc import Iterator

from appliance.games.wrd_gem.moves import Awarded, Drawn, PensDown
from appliance.games.wrd_gem.reveal import takes
from appliance.games.wrd_gem.scenes import BestWordsScene, PollScene, RevealScene, WritingScene
from appliance.match import moves
from appliance.match.match import Match
from appliance.table.commentary import (
    Commentary,
    Line,
    LineKind,
    letter_by_letter,
    sayable,
    sentences,
)
from appliance.views.phrases import clock_label
from appliance.views.view import Scene
from appliance.words.wordlist import WordList

REMINDERS = (120, 60, 30, 10)  # seconds left
REMINDER_SECONDS = 8  # how long each is worth saying


class GemCommentary(Commentary):
    def on_move(self, match: Match, words: WordList, move: moves.Move) -> Iterator[Line]:
        match move:
            case Drawn(tiles):
                yield Line(_tiles(tiles), LineKind.CARD)
            case PensDown():
                yield Line("Pens down!", LineKind.RESULT)
            case Awarded(point, winner, word):
                name = "Nobody" if winner is None else match.names[winner]
                parts = (f"{point} word", sayable(words, word), takes(name, move.points))
                yield Line(sentences(*parts), LineKind.RESULT)

    def on_scene(self, scene: Scene) -> Iterator[Line]:
        if isinstance(scene, WritingScene) and scene.rule:
            yield from _writing(scene)
        elif isinstance(scene, PollScene):
            yield from _poll(scene)
        elif isinstance(scene, RevealScene):
            yield from _reveal(scene)
        elif isinstance(scene, BestWordsScene):
            for title, words, _ in scene.showcases:
                if words:
                    yield Line(f"{title}: {words[0].word}")


def _tiles(tiles: str) -> str:
    return f"The tiles are {letter_by_letter(tiles)}"


def _writing(scene: WritingScene) -> Iterator[Line]:
    yield Line(_tiles(scene.tiles))
    yield Line(scene.banner)
    if scene.notepad and scene.notepad.refusal:
        yield Line(scene.notepad.refusal)
    clock = scene.countdown
    for mark in REMINDERS:
        if clock and mark - REMINDER_SECONDS < clock.seconds_left <= mark:
            yield Line(f"{clock_label(mark)} left")
            if clock.fraction_left < 0.8:  # or they have only just been called
                yield Line(letter_by_letter(scene.tiles))
    yield Line("Use four letters or more, with the tiles in that order", LineKind.HINT)


def _poll(scene: PollScene) -> Iterator[Line]:
    yield Line(scene.question)
    yield Line(scene.caption, about=scene.question)
    for badge, value, confirmed, _ in scene.answers:
        text = f"{badge.name} confirms {value}" if confirmed else f"{badge.name}: {value}"
        yield Line(text, about=scene.question)


def _reveal(scene: RevealScene) -> Iterator[Line]:
    yield Line(sentences(scene.title, scene.verdict, scene.reason), about=scene.title)
    for badge, spelled, note, _ in scene.contenders:
        word = f"{spelled.word.upper()}, " if spelled.word.isalpha() else ""
        yield Line(f"{badge.name}: {word}{note}", about=scene.title)
