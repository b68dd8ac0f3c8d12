"""What the gamemaster's phone shows, as plain values."""

from appliance.games.add_letters.claims import Claiming
from appliance.games.add_letters.flow import AddLettersFlow
from appliance.games.add_letters.racing import GetReady, Open
from appliance.games.add_letters.scenes import StageScene
from appliance.games.add_letters.solo import SoloStage
from appliance.match import moves
from appliance.table.hearing import guessed_first
from appliance.table.race_view import latest_ruling
from appliance.table.racing import RaceStep
from appliance.table.tv import badge


def stage_card(step: RaceStep) -> dict[str, object]:
    scene, flow = step.scene(), step.flow
    assert isinstance(scene, StageScene) and isinstance(flow, AddLettersFlow)
    is_solo, is_face_down = step.table.match.is_solo, isinstance(step, GetReady)
    claimant = badge(step.table, step.claimant) if isinstance(step, Claiming) else None
    return {
        "screen": "card",
        "in_front": True,
        "title": scene.title,
        "rule": _rule(step, scene),
        "cards": scene.cards,
        "alone": is_solo,
        "banner": _banner(step, scene),
        "claimant": {"number": claimant.number, "name": claimant.name} if claimant else None,
        "queued": [queued.name for queued in scene.queue[1:]],
        "verdict": None if is_face_down else _verdict(step, flow),
        "can_pass": isinstance(step, Claiming) and step.is_free_to_pass,
        "answers": [] if is_solo or is_face_down else _answers(step, flow),
        "hidden": 0 if is_solo or is_face_down else _hidden(flow),
        "found": _found(scene) if is_solo else [],
    }


def _rule(step: RaceStep, scene: StageScene) -> str:
    if isinstance(step, Claiming) and step.has_short_word:
        return f"{scene.rule}, or a short word with {step.flow.short_words.newest_card.upper()}"
    return scene.rule


def _banner(step: RaceStep, scene: StageScene) -> str:
    if isinstance(step, SoloStage) and step.flow.words_left.open_lengths:
        return "Type a word"
    return "Listen for a buzzer" if isinstance(step, Open) else scene.banner


def _verdict(step: RaceStep, flow: AddLettersFlow) -> dict[str, object] | None:
    """What became of the latest word, and why."""
    table = step.table
    if isinstance(step, Claiming) and step.remark:
        return {"text": step.remark, "kind": "remark"}
    if isinstance(step, SoloStage):
        ruling = step.ruling
    else:
        ruling = latest_ruling(table, flow.stage.current_race)
    if ruling is None:
        return None
    name, word = ruling.badge.name, (ruling.word or "").upper()
    if ruling.accepted:
        is_new = ruling.word and moves.Allowed(ruling.word) in table.match.moves
        kept = ", kept as a house word" if is_new else ""
        return {"text": f"{name}: {word} {ruling.text}{kept}", "kind": "accepted"}
    if ruling.is_pass:
        who = f"{name} ({word})" if word else name
        return {"text": f"{who} {ruling.text}", "kind": "remark"}
    why = f": {ruling.reason}" if ruling.reason else ""
    return {"text": f"{name}'s {word or 'claim'} is refused{why}", "kind": "refused"}


def _answers(step: RaceStep, flow: AddLettersFlow) -> list[dict[str, object]]:
    """Only harmless words are listed, though any can be typed and checked."""
    words, is_everyday = flow.words_left.open_words, step.table.services.words.is_everyday
    if isinstance(step, Claiming):
        words = guessed_first(step.open_words, step.guesses)
    return [{"word": word, "everyday": is_everyday(word)} for word in words]


def _hidden(flow: AddLettersFlow) -> int:
    left = flow.words_left
    return sum(len(word) in left.open_lengths for word in left.hidden)


def _found(scene: StageScene) -> list[dict[str, object]]:
    return [
        {"number": found.badge.number, "word": found.word or "", "points": found.points}
        for found in scene.found
    ]
