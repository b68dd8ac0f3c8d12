"""The installer's way to put the hotspot into the settings file, or to take it out again.

    python -m appliance.system.hotspot SETTINGS

reads the network's name and password, a line each. With neither, it takes them out.
"""

import json
import re
import sys
from pathlib import Path

from appliance.errors import BuzzwordError
from appliance.settings.loading import LIMIT_BYTES
from appliance.storage.files import write_whole
from appliance.textfile import read_text

WIFI_KEYS = ("wifi_name", "wifi_password")
OURS = "  # the box's own hotspot"
SET_ASIDE = "# before the hotspot: "
_WIFI_LINE = re.compile(r"\s*[\"']?wifi[-_ ](name|password)[\"']?\s*=", re.IGNORECASE)


def with_hotspot(text: str, name: str, password: str) -> str:
    lines = without_hotspot(text).splitlines()
    theirs = [SET_ASIDE + line if _WIFI_LINE.match(line) else line for line in lines]
    values = zip(WIFI_KEYS, (name, password), strict=True)
    return "\n".join(
        [*theirs, *(f"{key} = {json.dumps(value)}{OURS}" for key, value in values), ""]
    )


def without_hotspot(text: str) -> str:
    lines = text.splitlines(keepends=True)
    return "".join(
        line.removeprefix(SET_ASIDE) for line in lines if not line.rstrip().endswith(OURS)
    )


def main(settings: Path, network: list[str]) -> None:
    text = read_text(settings, what="settings file", limit_bytes=LIMIT_BYTES)
    changed = with_hotspot(text, *network) if network else without_hotspot(text)
    if changed != text:
        write_whole(settings, changed)


if __name__ == "__main__":
    try:
        main(Path(sys.argv[1]), sys.stdin.read().splitlines())
    except (BuzzwordError, OSError) as error:
        sys.exit(str(error))
