"""`buzzword play`: puts the box together and runs it."""

import gc
import logging
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from itertools import chain, count
from pathlib import Path
from random import Random
from threading import Event

from appliance.app import App, LoopTask, new_table
from appliance.buzzers.chips import is_raspberry_pi
from appliance.buzzers.wiring import open_buzzers
from appliance.commands.loading_screen import LoadingScreen, StartUpNews
from appliance.commands.open_words import TerminalProgress
from appliance.history.journal import Journal
from appliance.phones.service import PhoneService
from appliance.screen.connectors import connected_tvs
from appliance.screen.display import Display, open_display
from appliance.screen.sound import Speaker
from appliance.services import LiveServices
from appliance.services.devices import Devices, PowerSwitch
from appliance.settings import Settings, load_settings, parse_listen
from appliance.settings.remembered import choices_file
from appliance.settings.usb import usb_seats_file, usb_source
from appliance.settings.words import open_words, terminal_reports, tv_reports
from appliance.speech.hearing.ears import Ears
from appliance.speech.speaking.announcer import Announcer
from appliance.storage.folder import DataFolder
from appliance.system import checks
from appliance.system.hotplug import Hotplug, SoundWatch, TvWatch
from appliance.system.hotspot_notes import PhonesOnHotspot, has_hotspot
from appliance.system.notify import Notifier, Watchdog
from appliance.system.power import switch_off
from appliance.system.start_up import keep_trying
from appliance.system.voltage import Voltage
from appliance.table.preferences import Preferences
from appliance.views.scenes import Check
from appliance.words.lexicon import Lexicon

log = logging.getLogger(__name__)


def run(config: Path | None, *, phones: bool, listen: str | None) -> None:
    wake, notifier, tries = Event(), Notifier(), count()
    watchdog: Watchdog = Watchdog(notifier, lambda: app.buzzers.is_healthy)
    with ExitStack() as stack:

        def start() -> App:
            is_retry = next(tries) > 0
            settings = _settings(config, listen)
            opening = open_app(settings, wake, phones=phones, is_retry=is_retry, watchdog=watchdog)
            return stack.enter_context(opening)

        before = signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        stack.callback(signal.signal, signal.SIGTERM, before)
        app = keep_trying(start, notifier) if _is_service() else start()
        signal.signal(signal.SIGTERM, lambda *_: _finish(app))
        app.tasks.append(watchdog)
        gc.freeze()  # or each full collection would scan all that was loaded, and delay a frame
        app.run(wake)


@contextmanager
def open_app(
    settings: Settings,
    wake: Event,
    *,
    phones: bool = False,
    is_retry: bool = False,
    watchdog: Watchdog | None = None,
) -> Iterator[App]:
    if phones:  # as if the file said so, or the flag would be remembered as a choice
        settings = replace(settings, preferences=settings.preferences._replace(phones=True))
    with ExitStack() as stack:
        # First, so that a second copy is refused before it takes a pin or opens a window.
        folder = stack.enter_context(closing(DataFolder(settings.data_folder)))
        preferences = choices_file(settings).value
        preferences = preferences._replace(phones=preferences.phones or phones)
        words = _open_words(settings, preferences, is_retry)
        expect_delay = watchdog.expect_delay if watchdog else lambda: None
        devices, display, tasks = _open_devices(
            stack, settings, folder, preferences, wake.set, expect_delay
        )
        table = new_table(LiveServices(words, preferences, devices), Random(), time.monotonic_ns())
        for line in terminal_reports(settings, words):
            log.warning(line)
        news = StartUpNews(chain(settings.reports, *tv_reports(settings, words)))
        print(f"Buzzers: {devices.buzzers.backend}, {devices.buzzers.timing}-timed.", flush=True)
        yield App(table, devices.buzzers, display, [*tasks, news])


def _open_words(settings: Settings, preferences: Preferences, is_retry: bool) -> Lexicon:
    terminal = TerminalProgress(preferences.word_list)
    screen = LoadingScreen(lambda: _open_display(settings))

    def progress(share: float) -> None:
        terminal(share)
        if not is_retry:  # then the TV is saying why the box cannot start
            screen.show(share)

    return open_words(settings, preferences, progress)


def _open_display(settings: Settings) -> Display:
    fullscreen = is_raspberry_pi() if settings.fullscreen is None else settings.fullscreen
    return open_display(settings.screen_size, fullscreen)


def _open_devices(
    stack: ExitStack,
    settings: Settings,
    folder: DataFolder,
    preferences: Preferences,
    wake: Callable[[], None],
    expect_delay: Callable[[], None],
) -> tuple[Devices, Display, list[LoopTask]]:
    """Also returns those that take a turn in the loop."""
    usb_seats = folder.open(usb_seats_file(folder.path))
    usb, dead_heat_ns = usb_source(settings, usb_seats), settings.dead_heat_ns
    buzzers = stack.enter_context(
        open_buzzers(settings.backend, settings.pins, dead_heat_ns=dead_heat_ns, usb=usb, wake=wake)
    )
    tvs = connected_tvs()  # first, so that no change is missed while the display opens
    display = stack.enter_context(closing(_open_display(settings)))
    has_desktop = not _is_service() and display.driver.lower() != "kmsdrm"
    speaker = stack.enter_context(closing(Speaker(preferences.volume, opens=has_desktop)))
    sound = None if has_desktop else SoundWatch(speaker, preferences.sound_output, expect_delay)
    hotplug = [Hotplug(TvWatch(display, tvs, expect_delay), sound)] if sound else []
    server = stack.enter_context(closing(PhoneService(settings, folder, wake)))
    ears = stack.enter_context(closing(Ears(settings, speaker)))
    voice = stack.enter_context(closing(Announcer(settings, speaker)))
    journal = stack.enter_context(closing(Journal(settings.data_folder)))
    power = PowerSwitch("Switch off", switch_off) if _is_service() else None
    voltage = Voltage()

    def examine() -> tuple[Check, ...]:
        return checks.examine(buzzers, display.description, speaker, settings.data_folder, voltage)

    def warnings() -> list[str]:
        return voltage.warnings() + (sound.notices() if sound else [])

    phones = PhonesOnHotspot(server) if has_hotspot(settings) else server
    parts = (speaker, phones, power, examine, warnings, ears, voice)
    devices = Devices(
        settings, buzzers, folder, journal, *parts, chooses_sound_output=not has_desktop
    )
    # The hotplug comes first, so that the others see any pause that it calls.
    return devices, display, [*hotplug, server, ears, voice]


def _settings(config: Path | None, listen: str | None) -> Settings:
    settings = load_settings(config)
    return settings if listen is None else replace(settings, listen=parse_listen(listen))


def _is_service() -> bool:
    return os.environ.get("BUZZWORD_SERVICE") == "1"


def _finish(app: App) -> None:
    """Between two turns, so that no move is cut in half."""
    app.table.services.box.is_on = False
