"""What the self-test and `buzzword doctor` both say of the box. Only a fault has a fix."""

import platform
from pathlib import Path

from appliance.buzzers.buzzers import Buzzers
from appliance.buzzers.chips import is_raspberry_pi
from appliance.buzzers.wiring import KEYS
from appliance.screen.sound import Speaker
from appliance.system.speech import check_priority
from appliance.system.storage import check_storage
from appliance.system.voltage import Voltage
from appliance.units import MS
from appliance.views.scenes import Check


def examine(
    buzzers: Buzzers, display: str, speaker: Speaker, data_folder: Path, voltage: Voltage
) -> tuple[Check, ...]:
    return (
        check_board(),
        check_timing(buzzers),
        *check_usb(buzzers)[:1],
        Check("Display", display),
        check_sound(speaker),
        *check_priority(),
        check_storage(data_folder),
        check_power(voltage),
    )


def check_board(proc: Path = Path("/proc")) -> Check:
    try:
        model = (proc / "device-tree/model").read_text(errors="replace").rstrip("\0")
    except OSError:
        model = "Raspberry Pi" if is_raspberry_pi(proc) else "Not a Raspberry Pi"
    return Check("Board", f"{model}, {platform.system()} {platform.release().split('+')[0]}")


def check_timing(buzzers: Buzzers) -> Check:
    timing, dead_heat_ns = buzzers.own_precision
    window = f"{dead_heat_ns / MS:g} ms"
    finding = f"{buzzers.backend}, {timing}-timed, dead heat {window}"
    if not buzzers.is_healthy:
        return Check("Timing", f"{buzzers.backend} has stopped", "Restart the box.")
    if buzzers.errors:
        return Check("Timing", f"{buzzers.errors} read errors", "See journalctl -u buzzword.")
    if buzzers.backend == KEYS.name:
        return Check("Timing", f"Keys are timed by software: within {window} is a dead heat")
    if timing == "software":
        return Check("Timing", finding, 'For kernel timestamps, set pin_factory = "lgpio".')
    return Check("Timing", finding)


def check_usb(buzzers: Buzzers) -> list[Check]:
    """Faults first."""
    if not (usb := buzzers.usb):
        return []
    checks = [Check("USB", finding, f"{fix}.") for finding, fix in usb.devices.problems]
    if kinds := [controller.kind.value for controller in usb.devices.controllers.values()]:
        checks.append(Check("USB", f"{', '.join(kinds)}; dead heat {usb.dead_heat_ns / MS:g} ms"))
    return checks


def check_keyboards(buzzers: Buzzers) -> list[Check]:
    """One of them may be an encoder that the box does not know."""
    keyboards = buzzers.usb.devices.keyboards if buzzers.usb else []
    advice = "If it is an arcade encoder, add that number to usb_encoders in the settings"
    return [Check("Keyboard", f"{keyboard.label}. {advice}") for keyboard in keyboards]


def check_sound(speaker: Speaker) -> Check:
    if speaker.problem:
        return Check("Sound", speaker.problem, "Connect a TV or speaker, and switch it on.")
    return Check("Sound", f"Ready: {speaker.output}" if speaker.output else "Ready")


def check_power(voltage: Voltage) -> Check:
    voltage.look()
    if voltage.has_dipped:
        fix = "Use the official supply, and a separate one for lamps."
        return Check("Power", "The voltage has dipped", fix)
    return Check("Power", "No under-voltage seen" if voltage.has_sensor else "No voltage sensor")
