"""The remote's screen, as plain values: what the TV is asking, and the buttons that answer it."""

from functools import cached_property

from appliance.phones.headlines import result_title
from appliance.phones.remote import Remote
from appliance.table import tv
from appliance.table.controls import TYPING, Control, Place
from appliance.table.game import Holder
from appliance.table.menu import BACK, Menu
from appliance.table.speller import Speller
from appliance.table.table import Table
from appliance.views import scenes
from appliance.views.view import Badge, Scene

PhoneView = dict[str, object]

ALWAYS_IN_REACH = ("pause", "options")  # during play, even from a notepad
TITLES: dict[type, str] = {
    scenes.LobbyScene: "Lobby",
    scenes.InvitationsScene: "The TV shows how to join",
    scenes.RecordsScene: "The records are on the TV",
    scenes.SelfTestScene: "Self-test",
}


def badge_view(badge: Badge) -> PhoneView:
    return {"number": badge.number, "name": badge.name} | (
        {"team": badge.team} if badge.team else {}
    )


class RemoteViews:
    """Every phone's remote at one instant. What they share is worked out once."""

    def __init__(self, table: Table, remote: Remote) -> None:
        self._table, self._remote = table, remote

    def view(self, holder: Holder) -> PhoneView | None:
        """None for a phone that has no part in running this step."""
        table, remote = self._table, self._remote
        controls = [each for each in self._controls if remote.may_use(holder, each)]
        controls += remote.panel_controls(holder)
        runs_the_round = holder.player is not None and holder.player is self._owner
        if not (controls or holder.is_host or runs_the_round):
            return None
        return {
            "step": remote.step_name,
            "controls": list(map(self._button, controls)),
            "players": self.players,
            "answer": remote.answer_for(holder),
            "is_for_the_box_only": table.step.is_for_the_box_only,
            **self._question,
        }

    @cached_property
    def players(self) -> list[PhoneView]:
        """With their scores, once there is a match."""
        table = self._table
        if table.flow is None:
            return [badge_view(tv.badge(table, player)) for player in table.match.players]
        return [{**badge_view(row.badge), "score": row.score} for row in tv.standings(table)]

    @cached_property
    def _owner(self) -> object:
        return self._table.hosting().owner

    @cached_property
    def _controls(self) -> list[Control]:
        """A phone has a keyboard, so it needs none of a speller's keys."""
        step = self._table.step
        keys = {key.id for key in step.options()} - {BACK} if isinstance(step, Speller) else set()
        return [each for each in self._table.inputs.controls() if each.id not in keys]

    def _button(self, control: Control) -> PhoneView:
        place = self._place(control)
        return {
            "id": control.id,
            "label": control.label[:1].upper() + control.label[1:],
            "value": control.value,
            "caption": control.caption,
            "place": place,
            "ready": self._remote.is_ready or place == "bar",
        }

    def _place(self, control: Control) -> str:
        table = self._table
        if control.id == TYPING:
            return "field"
        if control.id in ALWAYS_IN_REACH and table.flow and not table.paused_step:
            return "bar"
        return "list" if control.place is Place.SCENE and isinstance(table.step, Menu) else "dock"

    @cached_property
    def _question(self) -> PhoneView:
        table, step = self._table, self._table.step
        if step.borrowed_view():
            return {"title": "The TV is showing a demo", "notes": [], "steppers": []}
        scene, (news, stale_at) = step.scene(), table.message
        countdown = getattr(scene, "countdown", None)
        return {
            "title": self._title(scene),
            "notes": self._notes(scene),
            "news": news if table.real_now < stale_at else "",
            "letters": _first(scene, "cards", "tiles", "letters"),
            "clock": countdown and {"seconds": countdown.seconds_left, "urgent": countdown.urgent},
            "speaker": next(map(badge_view, getattr(scene, "queue", ())), None),
            "selected": step.selection().id if isinstance(step, Menu) else "",
            "steppers": [
                {**badge_view(answer.badge), "ids": answer.ids, "confirmed": answer.confirmed}
                for answer in getattr(scene, "answers", ())
            ],
        }

    def _title(self, scene: Scene) -> str:
        if isinstance(scene, scenes.FinaleScene):
            return result_title(self._table.match)
        title = _first(scene, "title", "question", "banner")
        return title or TITLES.get(type(scene), "Watch the TV")

    def _notes(self, scene: Scene) -> list[str]:
        """Each option has its own caption on a phone, so the highlighted one's is left out."""
        step, caption = self._table.step, _first(scene, "caption")
        if isinstance(step, Menu) and caption == step.selection().caption:
            caption = step.caption
        lines = [_first(scene, field) for field in ("banner", "verdict", "reason")]
        lines += [caption, *getattr(scene, "paragraphs", ()), *getattr(scene, "highlights", ())]
        return [line for line in lines if line and line != self._title(scene)]


def _first(scene: Scene, *fields: str) -> str:
    """Every game's scenes use the same names for the same things."""
    return next(filter(None, (getattr(scene, field, "") for field in fields)), "")
