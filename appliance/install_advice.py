"""How to get a missing part, for a clone and for an installed box.

Extras are always installed from the clone, because the project is not on PyPI.
"""

import sys
from importlib.util import find_spec
from pathlib import Path

RELEASES = Path("/opt/buzzword")  # where systemd/install puts the program
CLONE = Path(__file__).parents[1]
GET_PORTAUDIO = "Run: sudo apt install libportaudio2"


def get_phones() -> str:
    return _advice('-e ".[phones]"')


def get_speech() -> str:
    return _advice('-e ".[speech]"', on_a_box=prepare_again("--speech"))


def get_evdev() -> str:
    return _advice("evdev")


def get_lgpio() -> str:
    if _is_installed_box():
        return _advice("lgpio")
    # On Python 3.13 and later, pip would have to compile it.
    return "Run `sudo apt install python3-lgpio`, and make the venv with --system-site-packages."


def get_rpigpio() -> str:
    return _advice('-e ".[rpigpio]"', on_a_box="Run: sudo apt install python3-rpi-lgpio")


def get_speech_models() -> str:
    # The service's folder is its own, and under sudo the command runs as its user.
    return f"Run: {'sudo ' if _is_installed_box() else ''}buzzword speech --download"


def prepare_again(flag: str = "") -> str:
    return f"With the card in a computer, run: python3 systemd/prepare-card.py {flag}".rstrip()


def _advice(for_pip: str, on_a_box: str = "") -> str:
    if _is_installed_box():
        return on_a_box or prepare_again()
    return f"In Buzzword's clone, run: {_pip()} install {for_pip}"


def _is_installed_box() -> bool:
    return Path(sys.prefix).is_relative_to(RELEASES)


def _pip() -> str:
    """The one that installs where this program runs. A venv that uv made has no pip of its own."""
    if not find_spec("pip"):
        return "uv pip"
    python = Path(sys.executable)
    return f"{python.relative_to(CLONE) if python.is_relative_to(CLONE) else 'python'} -m pip"
