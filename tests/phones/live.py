"""A party with the real server on the loopback address. The game's clock is still simulated."""

import time
from threading import Event

from appliance.phones.service import PhoneService
from appliance.settings import Settings
from appliance.storage.folder import DataFolder
from tests.flows.party import Party

PATIENCE_SECONDS = 20


class LiveParty(Party):
    def __init__(self, folder, players=0, *, port=0, wifi=("", ""), **choices):
        super().__init__(**{"phones": True, **choices})
        name, password = wifi
        listen = ("127.0.0.1", port)
        settings = Settings(
            data_folder=folder, listen=listen, wifi_name=name, wifi_password=password
        )
        self.folder, self.wake = DataFolder(folder), Event()
        self.phones = PhoneService(settings, self.folder, self.wake.set)
        self.table.services.box.invitations, self.table.services.box.notices = (
            self.phones.invitations,
            self.phones.notices,
        )
        self.app.tasks.append(self.phones)
        for seat in range(1, players + 1):
            self.tap(seat)

    def close(self):
        self.phones.close()
        self.folder.close()

    def turn_until(self, condition):
        give_up_at = time.monotonic() + PATIENCE_SECONDS
        while True:
            self.wake.clear()
            self.app.turn()
            if found := condition():
                return found
            assert time.monotonic() < give_up_at, "it never happened"
            self.wake.wait(0.01)

    @property
    def invitation(self):
        return self.turn_until(self.phones.invitations)[-1]

    @property
    def port(self):
        return int(self.invitation.lines[0].rpartition(":")[2])

    @property
    def url(self):
        return f"http://{self.invitation.lines[0]}/"

    @property
    def short_code(self):
        return self.invitation.lines[1].removeprefix("Code ")

    @property
    def scanned_url(self):
        return f"{self.url}#{self.phones._sessions.join_codes.secret}"

    def switch_phones(self, *, on):
        self.box.prefer(self.box.preferences._replace(phones=on))
        self.app.turn()
