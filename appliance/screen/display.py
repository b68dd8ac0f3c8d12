"""The display: a TV, a window, or an offscreen surface for screenshots."""

import os
import time
from contextlib import suppress
from pathlib import Path

import pygame

from appliance.errors import BuzzwordError
from appliance.screen.canvas import Canvas
from appliance.screen.connectors import connected_tvs, preferred_size
from appliance.screen.keyboard import Event, Keyboard
from appliance.screen.layout import lay_out
from appliance.screen.motion import Motion
from appliance.screen.pieces import Size
from appliance.screen.pointer import Pointers
from appliance.screen.refresh_rate import ask_for_refresh_rate
from appliance.screen.targets import Targets
from appliance.views.view import ANYWHERE, View

_WINDOW = 1280, 720
_WHOLE_MONITOR = 0, 0  # whichever the window is on, which may be a laptop's TV
_FULL_HD = 1920, 1080
_UNKNOWN_TV = 1024, 768  # the most that the kernel gives a TV that says nothing of itself
_HEADLESS_DRIVERS = ("offscreen", "dummy", "evdev")
_REDRAW_EVENTS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED)


class NoDisplayError(BuzzwordError):
    """There is nothing to draw on, at least for now."""


class Display:
    """A display that draws views on an offscreen surface. `_Window` also shows them."""

    driver = "offscreen"

    def __init__(self, surface: pygame.Surface) -> None:
        self._view: View | None
        self._draw_on(surface)

    @property
    def description(self) -> str:
        width, height = self._canvas.size
        return f"{self.driver}, {width}x{height}"

    @property
    def is_animating(self) -> bool:
        """Whether drawing the same view again, later, may change the picture."""
        return self._motion.is_moving

    @property
    def is_stale(self) -> bool:
        """Whether the picture has been lost, as when the window is resized or uncovered."""
        return self._view is None

    @property
    def targets(self) -> dict[str, pygame.Rect]:
        """Where each id can be clicked in the last frame drawn, in the window's pixels."""
        return dict(self._targets.placed)

    def draw(self, view: View, now_ns: int) -> bool:
        """Returns whether anything was redrawn."""
        if self._shows(view) and not self.is_animating:
            return False
        self._view = view
        self._motion.begin_frame(now_ns)
        pieces = lay_out(view, self._canvas.safe_area, self._motion)
        self._targets = Targets(pieces, self._canvas.sprites.scale)
        patches = self._canvas.show(pieces)
        if patches:
            self._present(patches)
        return bool(patches)

    def screenshot(self, path: Path | str) -> None:
        """Saves the last frame drawn, in the format that the name ends with."""
        try:
            pygame.image.save(self._canvas.surface, str(path))
        except (pygame.error, OSError) as error:
            raise BuzzwordError(f"Cannot save the screenshot {path}: {error}") from error

    def events(self) -> list[Event]:
        return []

    def reopen(self) -> None:
        """Starts afresh on whichever screen is there now. Raises `NoDisplayError`."""

    def close(self) -> None:
        pass

    def _draw_on(self, surface: pygame.Surface) -> None:
        self._canvas = Canvas(surface)
        self._motion = Motion()
        self._targets = Targets([], 1)
        self._view = None

    def _shows(self, view: View) -> bool:
        # Named tuples of different types can be equal.
        return self._view == view and type(self._view.scene) is type(view.scene)

    def _present(self, patches: list[pygame.Rect]) -> None:
        pass


class _Window(Display):
    """A visible display, in a window or full screen."""

    def __init__(self, size: Size | None, fullscreen: bool) -> None:
        super().__init__(_open(size, fullscreen))
        self.driver = pygame.display.get_driver()
        self._size, self._fullscreen = size, fullscreen
        self._other_size: Size | None = None  # for F11 to go back to
        self._keyboard, self._pointer = Keyboard(), Pointers()
        self._cursor: int | None = None

    def events(self) -> list[Event]:
        if not pygame.display.get_init():
            return []
        events = pygame.event.get(exclude=pygame.AUDIODEVICEREMOVED)  # that is the speaker's
        if not events:
            return []
        translated = [each for event in events for each in self._translate(event)]
        self._show_cursor()
        # On release, since a key that is still down would arrive again in the new window.
        if any(event.type == pygame.KEYUP and event.key == pygame.K_F11 for event in events):
            self._toggle_fullscreen()
        surface = pygame.display.get_surface()
        if surface is not self._canvas.surface or surface.get_size() != self._canvas.size:
            self._draw_on(surface)
        elif any(event.type in _REDRAW_EVENTS for event in events):
            self._canvas.invalidate()
            self._view = None
        return translated

    def reopen(self) -> None:
        self._draw_on(pygame.Surface(self._canvas.size, 0, 32))  # in case no window opens
        self.close()
        self._draw_on(_open(self._size, self._fullscreen))
        self._cursor = None
        pygame.event.post(pygame.event.Event(pygame.WINDOWFOCUSLOST))  # lets go of any held key

    def close(self) -> None:
        pygame.display.quit()

    def _present(self, patches: list[pygame.Rect]) -> None:
        if pygame.display.get_init():
            pygame.display.update(patches)

    def _translate(self, event: pygame.event.Event) -> list[Event]:
        clicks = self._pointer.translate(
            event, self._targets, self._canvas.size, time.monotonic_ns()
        )
        return clicks + self._keyboard.translate(event)

    def _show_cursor(self) -> None:
        if not (position := self._pointer.position):
            return
        is_idle = self._targets.at(position) == ANYWHERE
        cursor = pygame.SYSTEM_CURSOR_ARROW if is_idle else pygame.SYSTEM_CURSOR_HAND
        if cursor != self._cursor:
            self._cursor = cursor
            pygame.mouse.set_visible(True)
            with suppress(pygame.error):  # KMS has only its own arrow
                pygame.mouse.set_cursor(cursor)

    def _toggle_fullscreen(self) -> None:
        if _is_kms():
            return
        left = self._size if self._fullscreen else self._canvas.size
        self._size, self._other_size = self._other_size, left
        self._fullscreen = not self._fullscreen
        self._draw_on(_open_window(self._size, self._fullscreen))
        self._cursor = None


def offscreen_display(size: Size) -> Display:
    return Display(pygame.Surface(size, 0, 32))


def open_display(size: Size | None, fullscreen: bool) -> Display:
    """Opens a window, sized for the screen by default. Safe to call again after a failure."""
    return _Window(size, fullscreen)


def _open(size: Size | None, fullscreen: bool) -> pygame.Surface:
    try:
        _start_driver()
        return _open_window(size, fullscreen)
    except pygame.error as error:
        pygame.display.quit()
        raise NoDisplayError(
            f"Cannot open a display: {error}.\n"
            "Connect a screen and switch it on, or try: buzzword demo --headless"
        ) from error


def _start_driver() -> None:
    pygame.display.init()
    driver = pygame.display.get_driver().lower()
    if driver in _HEADLESS_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower():
        raise pygame.error("no screen was found")
    if _is_kms():
        # Left alone, SDL can choose desktop OpenGL, report success and show black.
        os.environ.setdefault("SDL_RENDER_DRIVER", "opengles2")
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "opengles2")
        # Otherwise it flips in mid-frame, which tears, and can show garbage on a Pi 5.
        os.environ.setdefault("SDL_RENDER_VSYNC", "1")


def _open_window(size: Size | None, fullscreen: bool) -> pygame.Surface:
    pygame.display.set_caption("Buzzword")
    flags = pygame.FULLSCREEN if fullscreen else pygame.RESIZABLE
    console_height = pygame.display.get_desktop_sizes()[0][1]
    surface = pygame.display.set_mode(size or _natural_size(fullscreen), flags)
    if fullscreen and _is_kms() and console_height > max(surface.get_height(), _FULL_HD[1]):
        # SDL would keep the console's rate, which on a 4K TV is often 30 Hz.
        ask_for_refresh_rate(surface.get_size(), 60)
        # The mode changes at a flip, and HDMI sound takes its clock from the mode that it opens in.
        pygame.display.flip()
    pygame.mouse.set_visible(False)
    pygame.key.start_text_input()
    return surface


def _natural_size(fullscreen: bool) -> Size:
    width, height = pygame.display.get_desktop_sizes()[0]
    if not fullscreen:
        shrink = min(1, 0.9 * width / _WINDOW[0], 0.9 * height / _WINDOW[1])
        return round(_WINDOW[0] * shrink), round(_WINDOW[1] * shrink)
    return _tv_size((width, height)) if _is_kms() else _WHOLE_MONITOR


def _tv_size(console: Size) -> Size:
    size, offered = console, pygame.display.list_modes()
    if console[0] <= _UNKNOWN_TV[0] and console[1] <= _UNKNOWN_TV[1]:
        # The console never outgrows the size that it had at boot, when the TV may have slept.
        sizes = map(preferred_size, connected_tvs())
        size = next((best for best in sizes if best and best in offered), console)
    # A Pi cannot fill a 4K TV quickly enough, and the TV scales 1080p well.
    return _FULL_HD if size[1] > _FULL_HD[1] and _FULL_HD in offered else size


def _is_kms() -> bool:
    return pygame.display.get_driver().lower() == "kmsdrm"
