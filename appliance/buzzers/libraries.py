"""Loads a real pin library. Left to itself, gpiozero falls from one to the next with a warning."""

import os
import sys
from contextlib import chdir
from importlib import import_module
from tempfile import TemporaryDirectory
from types import ModuleType

from gpiozero import Factory

from appliance.buzzers.chips import find_header_chip
from appliance.errors import BuzzwordError
from appliance.install_advice import get_lgpio, get_rpigpio


def lgpio_factory() -> Factory:
    chip = find_header_chip()
    try:
        return import_elsewhere("gpiozero.pins.lgpio").LGPIOFactory(chip)
    except Exception as error:
        raise BuzzwordError(f"Cannot start lgpio: {error}.\n{get_lgpio()}") from error


def rpigpio_factory() -> Factory:
    # For the rpi-lgpio shim. Looking also names a missing chip or permission, which it would not.
    os.environ["RPI_LGPIO_CHIP"] = str(find_header_chip())
    try:
        return import_elsewhere("gpiozero.pins.rpigpio").RPiGPIOFactory()
    except Exception as error:
        raise BuzzwordError(
            f"Cannot start RPi.GPIO: {error}.\n"
            f'{get_rpigpio()} (or, on a Pi 5 or Linux 6.6 and later, set pin_factory = "lgpio").'
        ) from error


def is_callback_thread_alive() -> bool:
    """lgpio's, which also serves the rpi-lgpio shim. The original RPi.GPIO's is out of sight."""
    # lgpio has no public way to ask, so pyproject.toml bounds its version.
    thread = getattr(sys.modules.get("lgpio"), "_notify_thread", None)
    return thread is None or bool(thread.is_alive())


def import_elsewhere(name: str) -> ModuleType:
    """Importing lgpio makes a pipe in the working directory. Once open, it needs no name."""
    os.environ.pop("LG_WD", None)  # it would move the pipe, and this process with it
    with TemporaryDirectory(prefix="buzzword-") as scratch, chdir(scratch):
        return import_module(name)
