"""`buzzword doctor`: checks this box, and says how to fix what is wrong."""

import sys
import time
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from appliance.buzzers.buzzers import Buzzers
from appliance.buzzers.chips import is_raspberry_pi
from appliance.buzzers.loopback import describe, measure_loopback
from appliance.buzzers.usb.source import UsbSource
from appliance.buzzers.wiring import KEYS, choose_library, open_buzzers
from appliance.errors import BuzzwordError
from appliance.screen.connectors import connected_tvs
from appliance.screen.display import NoDisplayError, open_display
from appliance.screen.sound import Speaker
from appliance.settings import Settings, load_settings
from appliance.settings.remembered import recall
from appliance.settings.usb import usb_source
from appliance.settings.words import open_words
from appliance.speech.hearing.trial import try_microphone
from appliance.system import checks, speech
from appliance.system.hotspot_notes import check_hotspot, has_hotspot
from appliance.system.quiet import libraries_muted
from appliance.system.report import write_report
from appliance.system.seats import LISTEN_FOR, try_seats
from appliance.system.sound_cards import cards_to_try, open_best
from appliance.system.storage import check_storage
from appliance.system.unit import check_unit, find_unit
from appliance.system.voltage import Voltage
from appliance.units import SECOND
from appliance.views.scenes import Check

WELL, FAULTY = 0, 1
STOP_THE_SERVICE = "sudo systemctl stop buzzword"


def run(config: Path | None, *, loopback: bool, report: bool) -> int:
    if loopback:
        return _run_loopback(load_settings(config))
    settings = _try_settings(config)
    found = []
    for check in _examine(settings):
        found.append(check)
        print(f"{'FAULT' if check.fix else '':6}{check.name:10}{check.finding}", flush=True)
        if check.fix:
            print(f"{'':16}{check.fix}", flush=True)
    faults = sum(bool(check.fix) for check in found)
    print(f"\n{faults or 'No'} fault{'' if faults == 1 else 's'} found.")
    if report:
        path = write_report(found, settings if isinstance(settings, Settings) else None)
        print(f"Attach {path} to your bug report. It holds no names, codes or passwords.")
    return FAULTY if faults else WELL


def _run_loopback(settings: Settings) -> int:
    if choose_library(settings.backend, None).name == KEYS.name:
        raise BuzzwordError(
            "The loopback test needs a Raspberry Pi's pins, and this box uses keys."
        )
    if (unit := find_unit()) and unit.is_running:
        raise BuzzwordError(f"The service is using the pins.\nStop it first: {STOP_THE_SERVICE}")
    with _open_buzzers(settings) as buzzers:
        loopback = measure_loopback(buzzers, settings.pins)
    print(*describe(loopback), sep="\n")
    return WELL if loopback.is_covered else FAULTY


def _try_settings(config: Path | None) -> Settings | BuzzwordError:
    try:
        return load_settings(config)
    except BuzzwordError as error:
        return error


def _examine(loaded: Settings | BuzzwordError) -> Iterator[Check]:
    voltage, unit = Voltage(), find_unit()
    yield checks.check_board()
    if unit:
        yield check_unit(unit)
    settings = None
    if isinstance(loaded, BuzzwordError):
        yield _fault("Settings", loaded, "Correct the file; docs/settings.md lists the keys.")
    else:
        settings = loaded
        yield Check("Settings", str(settings.path or "No file, so the defaults"))
        yield _check_words(settings)
        yield check_storage(settings.data_folder)
        if has_hotspot(settings):
            yield check_hotspot()
    if unit and unit.is_running:
        ways = f"Use the self-test under More, or first run: {STOP_THE_SERVICE}"
        yield Check("Not tried", f"Buzzers, lamps, display and sound are the service's. {ways}")
    else:
        yield from _try_devices(settings, voltage)
    if settings:
        yield from _check_speech(settings, may_record=not (unit and unit.is_running))
    voltage.recall_earlier_dips()
    yield checks.check_power(voltage)


def _check_words(settings: Settings) -> Check:
    try:
        return Check("Words", open_words(settings, recall(settings)[0]).summary)
    except BuzzwordError as error:
        return _fault("Words", error, "Correct the file, or change word_list in the settings.")


def _check_speech(settings: Settings, *, may_record: bool) -> Iterator[Check]:
    preferences = recall(settings)[0]
    listens, speaks = preferences.listening != "off", preferences.voice != "off"
    yield _fault_only_if(listens or speaks, speech.check_extra())
    if not speech.has_extra():
        return
    for check in speech.check_priority():
        yield _fault_only_if(listens or speaks, check)
    yield _fault_only_if(speaks, speech.check_voice_model(settings))
    model = speech.check_hearing_model(settings)
    yield _fault_only_if(listens, model)
    if model.fix:
        return
    if may_record:
        with libraries_muted() as terminal:
            heard = try_microphone(settings, partial(print, file=terminal))
        for check in heard:
            yield _fault_only_if(listens, check)
    else:
        yield Check("Not tried", "The microphone, which is the service's too")


def _fault_only_if(is_switched_on: bool, check: Check) -> Check:
    """A box is not faulty for lacking what nobody has asked of it."""
    return check if is_switched_on else Check(check.name, check.finding)


def _try_devices(settings: Settings | None, voltage: Voltage) -> Iterator[Check]:
    yield _check_display(settings.screen_size if settings else None)
    yield _check_sound(recall(settings)[0].sound_output if settings else "auto")
    if settings:
        yield from _try_buzzers(settings, voltage)
    else:  # the default pins could be wired to anything
        yield Check("Not tried", "Buzzers and lamps, whose pins are in the settings")


def _check_display(size: tuple[int, int] | None) -> Check:
    try:
        with closing(open_display(size, fullscreen=is_raspberry_pi())) as display:
            return Check("Display", display.description)
    except NoDisplayError as error:
        return _fault("Display", error, "Connect a screen and switch it on.")


def _check_sound(chosen: str) -> Check:
    with libraries_muted(), closing(Speaker(volume=0, opens=False)) as speaker:
        # A desktop's sound server chooses for itself, whatever card ALSA is given.
        open_best(speaker, cards_to_try(chosen, connected_tvs()) if is_raspberry_pi() else ())
        return checks.check_sound(speaker)


def _try_buzzers(settings: Settings, voltage: Voltage) -> Iterator[Check]:
    try:
        buzzers = _open_buzzers(settings, usb_source(settings))
    except BuzzwordError as error:
        yield _fault("Buzzers", error, "Check pin_factory in the settings.")
        return
    with buzzers:
        if buzzers.backend != KEYS.name or (buzzers.usb and buzzers.usb.devices.controllers):
            prompt = f"For {LISTEN_FOR // SECOND} seconds, press each buzzer and watch the lamps."
            print(prompt, file=sys.stderr)
            yield from try_seats(buzzers, settings.pins, partial(_wait, voltage))
        yield checks.check_timing(buzzers)
        yield from checks.check_usb(buzzers)
        yield from checks.check_keyboards(buzzers)


def _open_buzzers(settings: Settings, usb: UsbSource | None = None) -> Buzzers:
    return open_buzzers(
        settings.backend, settings.pins, dead_heat_ns=settings.dead_heat_ns, usb=usb
    )


def _wait(voltage: Voltage, ns: int) -> None:
    time.sleep(ns / SECOND)
    voltage.look()  # a lamp may be what drags it down


def _fault(name: str, error: BuzzwordError, usual_fix: str) -> Check:
    """An error's second line, if it has one, is its fix."""
    finding, _, fix = str(error).partition("\n")
    return Check(name, finding, fix or usual_fix)
