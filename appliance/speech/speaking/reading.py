"""A view as lines, for somebody who cannot see it. The TV shows no secret, so these hold none."""

from collections.abc import Iterator
from itertools import groupby

from appliance.match.teams import TEAM_NAMES
from appliance.table.commentary import (
    Commentary,
    Line,
    LineKind,
    letter_by_letter,
    race_lines,
    selected_item,
    sentences,
)
from appliance.views import scenes
from appliance.views.phrases import counted
from appliance.views.view import NEXT, Badge, Choices, Gesture, Prompt, Row, Scene, Status, View

STATUSES = {
    Status.FALSE_START: "{}: false start",
    Status.BLOCKED: "{} is blocked",
    Status.LET_GO: "{}, let go",
    Status.DONE: "{} is done",
}
GESTURES = {
    Gesture.PRESS: "press to {}",
    Gesture.TAP: "tap to {}",
    Gesture.HOLD: "hold to {}",
    Gesture.LONG_HOLD: "hold for 3 seconds to {}",
    Gesture.TYPE: "type {}",
}
ACTIONS = {  # by id, for the controls whose labels are not verbs
    NEXT: "hear the next choice",
    "done": "say that you are done",
    "finished": "say that you have finished",
    "go-back": "go back",
    "not-now": "say not now",
    "report-silence": "say that there is no answer",
}


def read_view(view: View, commentary: Commentary) -> list[Line]:
    """The most pressing first."""
    return [
        *_shared_scene(view.scene),
        *commentary.on_scene(view.scene),
        *(
            Line(STATUSES[row.status].format(row.badge.name))
            for row in view.rows
            if row.status in STATUSES
        ),
        *map(Line, view.notices),
        *_prompts(view.prompts),
        Line(view.tip, LineKind.HINT),
    ]


def champions(scene: scenes.FinaleScene) -> str:
    if not scene.champions:
        return "Nobody scored, so there is no champion"
    if scene.solo_title:
        return scene.solo_title
    *others, last = (badge.name for badge in scene.champions)
    if others:
        return f"{', '.join(others)} and {last} share the title"
    title = "are the champions" if scene.champions[0].is_team else "is the champion"
    return f"{last} {title}, with {counted(scene.standings[0].score, 'point')}"


def _shared_scene(scene: Scene) -> Iterator[Line]:
    match scene:
        case scenes.LobbyScene():
            yield Line("Lobby")
            yield from _name_offers(scene.slots)
            yield from _teams(scene.slots)
            yield from _menu("Lobby", scene.choices, scene.caption)
            yield from _invitations(scene.invitations)
        case scenes.MenuScene():
            yield Line(scene.title)
            yield from _menu(scene.title, scene.choices, scene.caption)
        case scenes.PickerScene():
            yield Line(scene.title)
            yield Line(letter_by_letter(scene.letters), about="so far")
            yield from _menu(scene.title, scene.choices, scene.caption)
        case scenes.SpellerScene():
            yield Line(scene.title)
            yield Line(letter_by_letter(scene.text), about=scene.text)
            yield selected_item(scene.choices, scene.text)
            yield Line(scene.caption)
        case scenes.EntryScene():
            yield Line(scene.title)
            yield Line(letter_by_letter(scene.text[-1:]), about=len(scene.text))  # not for a dot
            yield Line(scene.caption)
        case scenes.Page():
            yield Line(scene.title)
            if scene.cards:
                yield Line(f"The example is {letter_by_letter(scene.cards)}")
            yield from (Line(paragraph, about=scene.number) for paragraph in scene.paragraphs)
        case scenes.RaceScene():
            yield from race_lines(scene)
        case scenes.RoundResultScene():
            yield Line(sentences(scene.title, scene.caption, _standings(scene.standings)))
            yield selected_item(scene.choices, scene.title)
        case scenes.FinaleScene():
            yield Line(sentences(champions(scene), _standings(scene.standings), *scene.highlights))
            yield selected_item(scene.choices, "Finale")
        case scenes.RecordsScene():
            for title, lines in scene.columns:
                yield Line(title)
                yield from (Line(", ".join(filter(None, line)), about=title) for line in lines)
        case scenes.InvitationsScene():
            yield from _invitations(scene.invitations)
        case scenes.SelfTestScene():
            yield Line("Self-test")
            for check in scene.checks:
                yield Line(sentences(f"{check.name}: {check.finding}", check.fix))


def _menu(title: str, choices: Choices | None, caption: str) -> Iterator[Line]:
    if choices:
        yield selected_item(choices, title)
    yield Line(caption)


def _name_offers(slots: tuple[scenes.Slot, ...]) -> Iterator[Line]:
    for slot in slots:
        if slot.offer and slot.offer.is_selected:
            yield Line(f"Seat {slot.badge.number}: {slot.offer.label}")
        elif slot.offer:
            yield Line(f"Seat {slot.badge.number}, tap for {slot.offer.label}")


def _teams(slots: tuple[scenes.Slot, ...]) -> Iterator[Line]:
    for team, name in TEAM_NAMES.items():
        if members := [slot.badge.name for slot in slots if slot.badge.team == -team]:
            yield Line(f"{name}: {', '.join(members)}")


def _standings(rows: tuple[Row, ...]) -> str:
    def parts(row: Row) -> list[str]:
        if row.badge.is_team:
            return [f"{row.badge.name} have {row.score}"]
        return [f"{row.badge.name} has {row.score}", row.note]

    return sentences(*(part for row in rows for part in parts(row)))


def _invitations(invitations: tuple[scenes.Invitation, ...]) -> Iterator[Line]:
    """Not their lines: a password or a code would carry further than the TV does."""
    if invitations:
        yield Line("Phones can join with the code on the screen", LineKind.HINT)


def _prompts(prompts: tuple[Prompt, ...]) -> Iterator[Line]:
    for (who, _), theirs in groupby(
        prompts, key=lambda prompt: (prompt.who, _stands_alone(prompt))
    ):
        name = who.name if isinstance(who, Badge) else who
        if actions := ", ".join(filter(None, map(_how_to, theirs))):
            yield Line(f"{name}: {actions}" if name else actions, LineKind.HINT)


def _how_to(prompt: Prompt) -> str:
    action = ACTIONS.get(prompt.id, prompt.action)
    if prompt.gesture:
        return GESTURES[prompt.gesture].format(action)
    return f"press {prompt.key} to {action}" if prompt.key else ""


def _stands_alone(prompt: Prompt) -> bool:
    """Pausing is offered at every step, and would make each step's prompts new again."""
    return prompt.gesture is Gesture.LONG_HOLD or prompt.id == "pause"
