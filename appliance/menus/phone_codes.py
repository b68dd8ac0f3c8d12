"""The screen that shows how phones join, during a match."""

from appliance.table.controls import ONWARD, Action, Control
from appliance.table.menu import BACK, Option
from appliance.table.step import Step
from appliance.table.table import Table
from appliance.views import scenes
from appliance.views.view import Gesture, Scene


def phones_options(table: Table, back: Action) -> list[Option]:
    """A line for the pause menu, while phones can join."""
    caption = "Show the code to join, and let a phone take a seat."
    option = Option("phones", "Phones", lambda: table.go(PhoneCodes(table, back)), "join", caption)
    return [option] if table.services.box.invitations() else []


class PhoneCodes(Step):
    shows_scores = False
    is_break = True

    def __init__(self, table: Table, back: Action) -> None:
        super().__init__(table)
        self._back = back

    def scene(self) -> Scene:
        if invitations := self.table.services.box.invitations():
            return scenes.InvitationsScene(invitations)
        return scenes.Page("Phones", ("Phones cannot join just now.",))

    def tip(self) -> str:
        return "Phones can take a seat while this is on the screen"

    def controls(self) -> list[Control]:
        keys = ("escape", *ONWARD)
        return [self.table.hosting().control(BACK, "go back", self._back, Gesture.HOLD, keys)]
