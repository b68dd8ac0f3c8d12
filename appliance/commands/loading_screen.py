"""What the TV shows about the word lists while the box starts."""

import sys
import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress

from appliance.menus.options import loading_page
from appliance.screen.display import Display, NoDisplayError
from appliance.screen.keyboard import Closed
from appliance.table.table import Table
from appliance.views.view import View


class LoadingScreen:
    """Opens the display early if a long list reports progress. The game takes its window over."""

    def __init__(self, open_display: Callable[[], Display]) -> None:
        self._open_display = open_display
        self._display: Display | None = None
        self._percent = -1

    def show(self, share: float) -> None:
        percent, is_first = int(share * 100), self._percent < 0
        if percent == self._percent:
            return
        self._percent = percent
        if is_first:
            with suppress(NoDisplayError):  # opening the game's own display will tell of it
                self._display = self._open_display()
        if self._display:
            if any(isinstance(event, Closed) for event in self._display.events()):
                sys.exit()
            self._display.draw(View(loading_page(percent)), time.monotonic_ns())


class StartUpNews:
    """Shows each line in turn, until a match begins."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._lines = deque(lines)

    def turn(self, table: Table) -> None:
        text, stale_at = table.message
        if table.is_playing:
            self._lines.clear()
        elif self._lines and (not text or table.real_now >= stale_at):
            table.show_message(self._lines.popleft())
