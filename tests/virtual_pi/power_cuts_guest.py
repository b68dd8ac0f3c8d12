"""Plays on the virtual Pi until `power_cuts` pulls the plug, and prints the state at each move."""

from itertools import count
from pathlib import Path
from threading import Event

from appliance.buzzers.usb.seat_plan import UsbBuzzer
from appliance.commands.play import open_app
from appliance.match.moves import Corrected
from appliance.phones.guests import SavedSeat
from appliance.phones.saved_seats import SavedSeats, phones_file
from appliance.settings import Settings
from appliance.settings.usb import usb_seats_file
from appliance.table.preferences import Preferences
from appliance.table.regulars import Regular
from appliance.units import MS
from tests.bench.kills import Party

DATA = Path("/mnt/buzzword")
BETWEEN_CHANGES = 300 * MS


class RestlessHost:
    """Keeps changing a score and every small file, so that each cut has something to spoil."""

    def __init__(self, folder):
        self._phones = folder.open(phones_file(DATA))
        self._usb_seats = folder.open(usb_seats_file(DATA))
        self._changes, self._next_at = count(), 0

    def turn(self, table):
        if table.real_now < self._next_at or not table.match.began:
            return
        self._next_at = table.real_now + BETWEEN_CHANGES
        number, services = next(self._changes) % 7 + 1, table.services
        table.record(Corrected(table.match.players[0].id, 1))
        services.prefer(services.preferences._replace(volume=number))
        services.memory.regulars.remember(Regular("Ada", number))
        services.memory.remember_deal("wrd-gem", "abcdefghij"[number : number + 3])
        self._phones.keep(SavedSeats({"phone": SavedSeat(number, None, "Ada", "")}))
        self._usb_seats.keep({12: UsbBuzzer("pad", number)})


def main():
    settings = Settings(
        Preferences(rounds=10), backend="keys", screen_size=(640, 360), data_folder=DATA
    )
    wake = Event()
    with open_app(settings, wake) as app:
        app.tasks += [Party(app, "add-letters"), RestlessHost(app.table.services.devices.folder)]
        app.run(wake)


if __name__ == "__main__":
    main()
