"""What guests and the doctor are told of the box's own Wi-Fi network."""

import re
from pathlib import Path

from appliance.errors import BuzzwordError
from appliance.install_advice import prepare_again
from appliance.services.devices import PhoneStatus
from appliance.settings import Settings
from appliance.settings.loading import LIMIT_BYTES
from appliance.system.checks import check_board
from appliance.system.hotspot import OURS
from appliance.system.programs import ask
from appliance.textfile import read_text
from appliance.views.scenes import Check, Invitation

PROFILE = "buzzword-hotspot"
FIRMWARE = Path("/etc/alternatives/cyfmac43455-sdio.bin")
USUAL_PHONES, MOST_PHONES = 7, 19
_HAS_THAT_RADIO = re.compile(r"Pi (3 Model [AB] Plus|[45] Model)")


def has_hotspot(settings: Settings) -> bool:
    if settings.path is None or not settings.wifi_name:
        return False
    return OURS in read_text(settings.path, what="settings file", limit_bytes=LIMIT_BYTES)


def phones_held() -> int:
    """The radio's firmware sets the limit. The installer chooses the one that holds most."""
    is_roomy = "minimal" in FIRMWARE.resolve().name and _HAS_THAT_RADIO.search(
        check_board().finding
    )
    return MOST_PHONES if is_roomy else USUAL_PHONES


def check_hotspot() -> Check:
    try:
        radio = ask("nmcli", "--get-values", "WIFI", "radio")
        active = ask("nmcli", "--get-values", "NAME", "connection", "show", "--active")
    except BuzzwordError as error:
        return Check("Hotspot", str(error), prepare_again("--hotspot"))
    if radio != "enabled":
        return Check("Hotspot", "The Wi-Fi radio is off", "Run: sudo nmcli radio wifi on")
    if PROFILE not in active.splitlines():
        return Check("Hotspot", "Not running", "Reboot, then see: journalctl -u NetworkManager")
    return Check("Hotspot", f"Running, with room for {phones_held()} phones")


class PhonesOnHotspot:
    """Adds a line to each invitation, since a phone that cannot get through does not say why."""

    def __init__(self, phones: PhoneStatus) -> None:
        self._phones = phones
        # With no internet on the Wi-Fi, Android looks for the page on mobile data.
        self._notes = f"Room for {phones_held()} phones", "Turn mobile data off"

    def invitations(self) -> tuple[Invitation, ...]:
        noted = zip(self._phones.invitations(), self._notes, strict=False)
        return tuple(each._replace(lines=(*each.lines, note)) for each, note in noted)

    def notices(self) -> list[str]:
        return self._phones.notices()
