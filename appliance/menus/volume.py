"""The volume, which is set by ear: each change plays the chime."""

from functools import partial

from appliance.table.controls import Action, Control, Operator
from appliance.table.menu import Menu, Option
from appliance.table.table import Table
from appliance.views.cues import Cue
from appliance.views.view import Scene

LOUDEST = 10


def volume_option(table: Table, back: Action) -> Option:
    return Option("volume", "Volume", lambda: table.go(VolumeMenu(table, back)), _level(table))


def _level(table: Table) -> str:
    return str(table.services.preferences.volume or "Off")


class VolumeMenu(Menu):
    has_way_out = True

    def options(self) -> list[Option]:
        volume = self.table.services.preferences.volume
        return [
            Option("quieter", "Quieter", partial(self._set, max(volume - 1, 0))),
            Option("louder", "Louder", partial(self._set, min(volume + 1, LOUDEST))),
            Option("volume-0", "Off", partial(self._set, 0)),
            self.way_back(),
        ]

    def option_controls(self, by: Operator) -> list[Control]:
        """A phone has room for every level."""
        levels = (
            Option(f"volume-{n}", str(n), partial(self._set, n)) for n in range(1, LOUDEST + 1)
        )
        return [*super().option_controls(by), *(self.control_for(level, by) for level in levels)]

    def scene(self) -> Scene:
        self.title = f"Volume: {_level(self.table)}"
        return super().scene()

    def _set(self, volume: int) -> None:
        services = self.table.services
        services.prefer(services.preferences._replace(volume=volume))
        services.play(Cue.CHIME)
