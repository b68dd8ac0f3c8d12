"""Turns what a failed install printed into plain words for the TV."""

import re
import time

NO_NETWORK = "The box has no network. Move it nearer to your Wi-Fi, or plug in a network cable."
DAMAGED = "The copy of Buzzword on the card is damaged. Prepare the card again."
_NO_INTERNET = "The box is on your network, but cannot reach the internet. Check your router."
_WRONG_CLOCK = (
    "The box thinks that it is {}, so it cannot check its downloads. It sets its clock from the "
    "internet. If this goes on, your network may be blocking time servers."
)
_FULL = "The card is full. Buzzword needs about 1 GB of free space."
_NO_DOWNLOAD = "A download failed. Check that your internet is working, and has no sign-in page."
_SIGNS = {
    r"not valid yet|not yet valid|not live until|is expired|has expired": _WRONG_CLOCK,
    r"no space left|enough free space|free some space": _FULL,
    r"failure resolving|failure in name resolution|could not resolve": _NO_INTERNET,
    r"(failed to|cannot) fetch|no matching distribution|match the hashes|sum differs": _NO_DOWNLOAD,
    r"connection ?(refused|reset|broken|error|failed)|timed out": _NO_DOWNLOAD,
}
_FAILED = re.compile(r"install: (.* failed\.) (.*)")


def explain(printed: list[str]) -> str:
    """Takes the lines of the step that failed."""
    for signs, cause in _SIGNS.items():
        if any(re.search(signs, line, re.IGNORECASE) for line in printed):
            return cause.format(time.strftime("%d %B %Y").lstrip("0"))
    what, why = last_words(printed)
    return f"{what} {'The log has the cause.' if 'is above' in why else why}".strip()


def what_next(cause: str, is_update: bool) -> str:
    if is_update:
        return "Leave the box on. It keeps trying for five minutes, and then plays the old version."
    if cause == NO_NETWORK:
        return (
            "The box keeps trying. If you gave Imager the wrong Wi-Fi name or password, "
            "write the card again, and prepare it again."
        )
    return "The box keeps trying."


def last_words(printed: list[str]) -> tuple[str, str]:
    """The installer's own account: which step failed, and why."""
    found = next(filter(None, map(_FAILED.match, printed)), None)
    return (found[1], found[2]) if found else ("The installer stopped.", "The log has the cause.")
