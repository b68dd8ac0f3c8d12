"""The guest's side of `living-room`."""

import os
import re
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from threading import Event

import pygame

from appliance.commands.play import open_app
from appliance.screen.connectors import connected_tvs
from appliance.screen.display import open_display
from appliance.settings import Settings
from appliance.system.start_up import trouble_view
from appliance.table.racing import OpenBuzzers

PATIENCE_SECONDS = 30


def run(*command):
    subprocess.run(command, check=True)


def tell_emulator(command):
    Path("/dev/ttyS1").write_text(command + "\n")


def plug(socket, is_in):
    Path(f"/sys/class/drm/card0-Virtual-{socket}/status").write_text("on" if is_in else "off")


def picture():
    """What the kernel is sending to the socket that has the cable, and whose picture it is."""
    state = Path("/sys/kernel/debug/dri/0/state").read_text()
    socket = connected_tvs()[0].socket.removeprefix("card0-")
    if not (route := re.search(rf"\]: {socket}\n\tcrtc=(crtc-\d)", state)):
        return f"{socket}: nothing"
    mode = re.search(rf'\]: {route[1]}\n.*?mode: "(\S*)": (\d+)', state, re.DOTALL)
    owner = re.search(rf"crtc={route[1]}\n\tfb=\d+\n\s+allocated by = (.*)", state)
    whose = "game" if owner and "fbcon" not in owner[1] else "console"
    return f"{socket}: {whose} at {mode[1]} {mode[2]} Hz"


def playing_cards():
    statuses = Path("/proc/asound").glob("card[0-9]/pcm0p/sub0/status")
    running = [status for status in statuses if "RUNNING" in status.read_text()]
    return [(status.parents[2] / "id").read_text().strip() for status in running]


def changes(modules):
    run("modprobe", "-a", "-d", modules, "xhci-pci", "snd-usb-audio")
    tell_emulator("device_add qemu-xhci")
    with open_app(Settings(data_folder=Path("/tmp/living-room")), Event()) as app:
        table, speaker = app.table, app.table.services.devices.speaker

        def until(what, is_so):
            started = time.monotonic()
            while not is_so():
                assert time.monotonic() < started + PATIENCE_SECONDS, f"MISSED: {what}. {picture()}"
                app.turn()
                time.sleep(0.02)
            print(f"met: {what}. {picture()}, sound on {playing_cards()}", flush=True)

        def race():
            if table.paused_step:
                until("the pause can be left", lambda: table.real_now >= table.step.ready_at)
                table.inputs.key("enter")
            until("the buzzers open", lambda: isinstance(table.step, OpenBuzzers))

        def is_paused_with(sound="", shown=""):
            is_heard = speaker.output == sound and len(playing_cards()) == 1
            return table.paused_step and is_heard and picture().startswith(shown)

        app.turn()
        until("the picture outgrows a small console", lambda: "game at 1280x720" in picture())
        run("modprobe", "-d", modules, "snd-dummy")
        until("a late card plays", lambda: playing_cards() == ["Dummy"])
        for seat in 1, 2, 3:
            table.join(seat)
        table.start_match("add-letters")
        race()
        tell_emulator("device_add usb-audio,id=speaker")
        until("a USB speaker takes over, in a pause", lambda: is_paused_with("USB speaker"))
        assert playing_cards() != ["Dummy"]
        race()
        tell_emulator("device_del speaker")
        until("the sound comes back without it", lambda: is_paused_with("Headphone jack"))
        race()
        for old, new in (1, 2), (2, 1):
            plug(old, False)
            plug(new, True)
            until(
                f"the picture follows the cable to socket {new}",
                lambda new=new: is_paused_with("Headphone jack", f"Virtual-{new}: game"),
            )
        until("it has its size again", lambda: "game at 1280x720" in picture())
        app.turn()
        run("screenshot", "reopened.png")
        run("sendkey", "ret")
        until("the keyboard still works", lambda: not table.paused_step)


def refresh_rate(_):
    print(picture())
    with closing(open_display(None, fullscreen=True)) as display:
        # The sound is opened now, before any frame is drawn.
        assert picture().endswith("game at 1920x1080 60 Hz"), f"MISSED: {picture()}"
        for frame in range(3):
            display.events()
            display.draw(trouble_view(str(frame)), time.monotonic_ns())
        assert picture().endswith("game at 1920x1080 60 Hz"), f"MISSED: {picture()}"
        print(f"met: {picture()}")


if __name__ == "__main__":
    os.environ.update(BUZZWORD_SERVICE="1", SDL_VIDEODRIVER="kmsdrm", SDL_AUDIODRIVER="alsa")
    print(f"pygame {pygame.version.ver}")
    run("mount", "-t", "debugfs", "debug", "/sys/kernel/debug")
    {"changes": changes, "refresh-rate": refresh_rate}[sys.argv[1]](sys.argv[2])
